//! What a claim may not exceed.

/// The bytes of its text, comments included.
pub const MAX_BYTES: usize = 65_536;

/// Its nesting, with definitions written out. Each operator of a chain counts.
pub const MAX_DEPTH: usize = 100;

/// Its symbols, with definitions written out.
pub const MAX_SYMBOLS: usize = 2_000;

/// The decimal digits of a constant.
pub const MAX_DIGITS: usize = 101;

/// The number in a multiple such as `3 * n`, and a divisor.
pub const MAX_FACTOR: u32 = 10_000;

/// The characters of a pattern.
pub const MAX_PATTERN: usize = 200;

/// The predicates and functions that it defines.
pub const MAX_DEFINITIONS: usize = 100;
