//! Numbers of any size in JSON. They are written as plain numbers, with every digit.

use golden_queens::{BigUint, Square};
use serde::ser::{Error, Serialize, SerializeStruct, Serializer};
use serde_json::value::RawValue;

/// A JSON number. It must not pass through `json!`, which would round it.
pub struct Exact<'a>(pub &'a BigUint);

impl Serialize for Exact<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let digits = RawValue::from_string(self.0.to_string()).map_err(S::Error::custom)?;
        digits.serialize(serializer)
    }
}

/// `{"column":…,"row":…}`.
pub struct Place<'a>(pub &'a Square);

impl Serialize for Place<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_struct("Square", 2)?;
        object.serialize_field("column", &Exact(&self.0.column))?;
        object.serialize_field("row", &Exact(&self.0.row))?;
        object.end()
    }
}
