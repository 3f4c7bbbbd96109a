//! Renews this crate's `certificates.json` from `certificates/`. `make generate` runs it.

use std::path::Path;
use std::{fs, io};

fn main() -> io::Result<()> {
    let home = Path::new(env!("CARGO_MANIFEST_DIR"));
    let packed = golden_queens_page::certificates::pack(&home.join("../../certificates"))?;
    fs::write(home.join("certificates.json"), packed)
}
