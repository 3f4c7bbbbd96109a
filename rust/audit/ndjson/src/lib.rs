//! Writes and reads an export of millions of lines.
//!
//! The crate `olean-export` does both, in generic code, which is compiled with its caller. The audit
//! is compiled without optimisation, so these two calls have a crate of their own that is optimised.

use olean_export::{Env, Exporter, Record, Result, Sink, ndjson};

/// The export of those `constants` that exist, with all that they rest on.
pub fn write(env: &Env, constants: &[String]) -> Result<Vec<u8>> {
    let mut exporter = Exporter::new(env, Vec::new());
    exporter.meta()?;
    for name in constants.iter().filter_map(|name| env.find_name(name)) {
        exporter.constant(name)?;
    }
    exporter.finish()
}

/// Hands each record of an export to `take`.
pub fn read(export: &[u8], take: &mut dyn FnMut(&Record<'_>) -> Result<()>) -> Result<()> {
    ndjson::read(export, Taker(take))
}

struct Taker<'a>(&'a mut dyn FnMut(&Record<'_>) -> Result<()>);

impl Sink for Taker<'_> {
    type Output = ();

    fn record(&mut self, record: &Record<'_>) -> Result<()> {
        self.0(record)
    }

    fn finish(self) -> Result<()> {
        Ok(())
    }
}
