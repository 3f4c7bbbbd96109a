//! Arguments that are one of a few names.

use clap::builder::{PossibleValuesParser, TypedValueParser};

/// Reads one of `values` by its name.
pub fn one_of<T: Copy + Send + Sync>(
    values: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(values.iter().copied().map(name)).try_map(move |text| {
        let named = values
            .iter()
            .copied()
            .find(|&value| name(value).eq_ignore_ascii_case(&text));
        named.ok_or("it is none of the possible values")
    })
}
