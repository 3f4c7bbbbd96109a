//! Files and processes. Nothing here judges.

pub mod files;
pub mod meter;
pub mod project;
pub mod toolchain;
