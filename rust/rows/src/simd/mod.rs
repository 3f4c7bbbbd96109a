//! The inner loops, and the choice among them at run time. All of the crate's unsafe code is here.

mod lines;
#[cfg(target_arch = "x86_64")]
mod shuffles;
mod stencils;
mod words;

use std::fmt;

use crate::block::Blocks;
pub use lines::{Lows, OVERRUN};
pub use stencils::Stencils;

/// A set of instructions that this processor is known to have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Simd(Instructions);

/// A set of instructions. Only a [`Simd`] that holds it shows that the processor has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Instructions {
    /// Those of every processor.
    Portable,
    /// AVX2 and POPCNT.
    #[cfg(target_arch = "x86_64")]
    Avx2,
    /// Those, and AVX-512 with VBMI and VPOPCNTDQ.
    #[cfg(target_arch = "x86_64")]
    Avx512,
}

impl Simd {
    /// The sets that this processor can run, slowest first. The first is the portable one.
    pub fn available() -> impl Iterator<Item = Self> {
        #[cfg(target_arch = "x86_64")]
        use std::arch::is_x86_feature_detected as has;
        let detected = [
            (Instructions::Portable, true),
            #[cfg(target_arch = "x86_64")]
            (Instructions::Avx2, has!("avx2") && has!("popcnt")),
            #[cfg(target_arch = "x86_64")]
            (
                Instructions::Avx512,
                has!("avx512vbmi") && has!("avx512vpopcntdq"),
            ),
        ];
        (detected.into_iter())
            .map_while(|(instructions, found)| found.then_some(Self(instructions)))
    }

    /// The fastest of them.
    pub fn best() -> Self {
        Self::available()
            .last()
            .unwrap_or(Self(Instructions::Portable))
    }

    /// Which set it is, for choosing an inner loop.
    pub fn instructions(self) -> Instructions {
        self.0
    }

    /// Writes the blocks' rows modulo 2^64, moves `bases` past them and returns how many there
    /// were. What follows them in `out` may be overwritten.
    pub(crate) fn fill(self, blocks: Blocks, bases: &mut [u64; 2], out: &mut [u64]) -> usize {
        match self.0 {
            Instructions::Portable => words::fill_portable(blocks, bases, out),
            // SAFETY: only `available` makes this value, after it has detected AVX2.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2 => unsafe { words::x86::fill_avx2(blocks, bases, out) },
            // SAFETY: likewise for AVX-512.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512 => unsafe { words::x86::fill_avx512(blocks, bases, out) },
        }
    }
}

impl fmt::Display for Simd {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self.0 {
            Instructions::Portable => "portable",
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2 => "AVX2",
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512 => "AVX-512",
        })
    }
}
