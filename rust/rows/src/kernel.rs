//! The loops that turn blocks into 64-bit rows. All of the crate's unsafe code is here.
//!
//! Each widens a block's codes, adds the base that a code's sign picks, and stores. It stores all
//! the slots whatever the block's span, and the next block overwrites the excess.

use std::fmt;

use crate::block::{Block, Blocks, SLOTS};

/// A set of instructions that this processor is known to have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kernel(Instructions);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Instructions {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
}

impl Kernel {
    /// The kernels that this processor can run, slowest first. The first is the portable one.
    pub fn available() -> impl Iterator<Item = Self> {
        let detected = [
            (Instructions::Portable, true),
            #[cfg(target_arch = "x86_64")]
            (Instructions::Avx2, is_x86_feature_detected!("avx2")),
            #[cfg(target_arch = "x86_64")]
            (Instructions::Avx512, is_x86_feature_detected!("avx512f")),
        ];
        (detected.into_iter())
            .filter_map(|(instructions, found)| found.then_some(Self(instructions)))
    }

    /// The fastest of them.
    pub fn best() -> Self {
        Self::available()
            .last()
            .unwrap_or(Self(Instructions::Portable))
    }

    /// Writes the blocks' rows modulo 2^64, moves `bases` past them and returns how many there
    /// were. What follows them in `out` may be overwritten.
    pub(crate) fn fill(self, blocks: Blocks, bases: &mut [u64; 2], out: &mut [u64]) -> usize {
        match self.0 {
            Instructions::Portable => fill_with(blocks, bases, out, |block, bases, slots| {
                store(block, bases, slots)
            }),
            // SAFETY: only `available` makes this kernel, after it has detected AVX2.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2 => unsafe { x86::fill_avx2(blocks, bases, out) },
            // SAFETY: likewise for AVX-512.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512 => unsafe { x86::fill_avx512(blocks, bases, out) },
        }
    }
}

impl fmt::Display for Kernel {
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

#[inline(always)]
fn fill_with(
    blocks: Blocks,
    bases: &mut [u64; 2],
    out: &mut [u64],
    store_all: impl Fn(&Block, [u64; 2], &mut [u64; SLOTS]),
) -> usize {
    let ([mut lower, mut upper], mut filled) = (*bases, 0);
    for block in blocks.iter() {
        match out[filled..].first_chunk_mut() {
            Some(slots) => store_all(block, [lower, upper], slots),
            None => store(block, [lower, upper], &mut out[filled..]),
        }
        let growth = block.growth();
        (lower, upper) = (lower.wrapping_add(growth[0]), upper.wrapping_add(growth[1]));
        filled += usize::from(block.span);
    }
    *bases = [lower, upper];
    filled
}

/// The portable twin of the vector loops.
fn store(block: &Block, bases: [u64; 2], slots: &mut [u64]) {
    for (slot, (side, offset)) in slots.iter_mut().zip(block.columns()) {
        *slot = bases[side].wrapping_add(offset.into());
    }
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::*;

    use super::fill_with;
    use crate::block::{Blocks, UPPER};

    #[target_feature(enable = "avx2")]
    pub fn fill_avx2(blocks: Blocks, bases: &mut [u64; 2], out: &mut [u64]) -> usize {
        fill_with(blocks, bases, out, |block, [lower, upper], slots| {
            let lower = _mm256_castsi256_pd(_mm256_set1_epi64x(lower as i64));
            // Widened with its sign, an upper code is its offset less `UPPER`.
            let upper = _mm256_set1_epi64x(upper.wrapping_add(UPPER.into()) as i64);
            let upper = _mm256_castsi256_pd(upper);
            for (codes, slots) in block
                .codes
                .as_chunks()
                .0
                .iter()
                .zip(slots.as_chunks_mut::<4>().0)
            {
                let codes = _mm256_cvtepi8_epi64(_mm_cvtsi32_si128(i32::from_le_bytes(*codes)));
                let bases = _mm256_blendv_pd(lower, upper, _mm256_castsi256_pd(codes));
                let rows = _mm256_add_epi64(_mm256_castpd_si256(bases), codes);
                // SAFETY: `slots` is four words, the size of the vector.
                unsafe { _mm256_storeu_si256(slots.as_mut_ptr().cast(), rows) };
            }
        })
    }

    #[target_feature(enable = "avx512f")]
    pub fn fill_avx512(blocks: Blocks, bases: &mut [u64; 2], out: &mut [u64]) -> usize {
        fill_with(blocks, bases, out, |block, [lower, upper], slots| {
            let lower = _mm512_set1_epi64(lower as i64);
            let upper = _mm512_set1_epi64(upper.wrapping_add(UPPER.into()) as i64);
            for (codes, slots) in block
                .codes
                .as_chunks()
                .0
                .iter()
                .zip(slots.as_chunks_mut::<8>().0)
            {
                let codes = _mm512_cvtepi8_epi64(_mm_cvtsi64_si128(i64::from_le_bytes(*codes)));
                let uppers = _mm512_cmplt_epi64_mask(codes, _mm512_setzero_si512());
                let rows = _mm512_add_epi64(_mm512_mask_blend_epi64(uppers, lower, upper), codes);
                // SAFETY: `slots` is eight words, the size of the vector.
                unsafe { _mm512_storeu_si512(slots.as_mut_ptr().cast(), rows) };
            }
        })
    }
}
