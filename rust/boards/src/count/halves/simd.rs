//! The two inner loops, for each set of instructions. All `unsafe` of the crate is here.

#![allow(unsafe_code)]

use golden_queens_rows::{Instructions, Simd};

use super::pairs::{Split, Tables, WORDS, disjoint_pairs, probe};

/// Appends `a | b | extra` for each `a` of `upper` and `b` of `lower` such that `a`, `b` and
/// `taken` have no bit in common, two by two.
pub fn join_halves(
    simd: Simd,
    upper: &[u64],
    lower: &[u64],
    taken: u64,
    extra: u64,
    to: &mut Masks,
) {
    let room = to.room(upper.len() * lower.len() + WORDS);
    to.len += match simd.instructions() {
        // SAFETY: a `Simd` holds only instructions that were detected.
        #[cfg(target_arch = "x86_64")]
        Instructions::Avx512 => unsafe { x86::join_avx512(upper, lower, taken, extra, room) },
        _ => join(upper, lower, taken, extra, room),
    };
}

/// Counts the pairs of a west and an east mask with none of the low `bits` bits in common:
/// those of which neither is tied, one is, and both are.
pub fn count_pairs(
    simd: Simd,
    west: Split,
    east: Split,
    bits: usize,
    tables: &mut Tables,
) -> [u64; 3] {
    let tables = tables.for_bits(bits);
    match simd.instructions() {
        Instructions::Portable => disjoint_pairs(west, east, bits, tables, probe),
        // SAFETY: a `Simd` holds only instructions that were detected.
        #[cfg(target_arch = "x86_64")]
        Instructions::Avx2 => unsafe { x86::disjoint_pairs_avx2(west, east, bits, tables) },
        // SAFETY: a `Simd` holds only instructions that were detected.
        #[cfg(target_arch = "x86_64")]
        Instructions::Avx512 => unsafe { x86::disjoint_pairs_avx512(west, east, bits, tables) },
    }
}

/// A list with room past its end, so that a loop can write first and decide to keep later.
#[derive(Default)]
pub struct Masks {
    buffer: Vec<u64>,
    len: usize,
}

impl Masks {
    pub fn as_slice(&self) -> &[u64] {
        &self.buffer[..self.len]
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn clear(&mut self) {
        self.len = 0;
    }

    fn room(&mut self, least: usize) -> &mut [u64] {
        if self.buffer.len() < self.len + least {
            self.buffer.resize(self.len + least, 0);
        }
        &mut self.buffer[self.len..]
    }
}

fn join(upper: &[u64], lower: &[u64], taken: u64, extra: u64, room: &mut [u64]) -> usize {
    let mut len = 0;
    for &b in lower.iter().filter(|&b| b & taken == 0) {
        for &a in upper {
            room[len] = a | b | extra;
            len += usize::from(a & (b | taken) == 0);
        }
    }
    len
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::*;

    use super::super::pairs::{Lanes, Split, Table, WORDS, disjoint_pairs, entries, probe};

    #[target_feature(enable = "avx2,popcnt")]
    pub fn disjoint_pairs_avx2(
        west: Split,
        east: Split,
        bits: usize,
        tables: &mut [Table],
    ) -> [u64; 3] {
        // Unlike the function itself, a closure here is compiled with these instructions.
        disjoint_pairs(west, east, bits, tables, |probes, tables, part| {
            probe(probes, tables, part)
        })
    }

    #[target_feature(enable = "avx512f,avx512vpopcntdq,popcnt")]
    pub fn disjoint_pairs_avx512(
        west: Split,
        east: Split,
        bits: usize,
        tables: &mut [Table],
    ) -> [u64; 3] {
        // With its length spelt out, the loop over the tables is unrolled: for sides 14 to 23.
        disjoint_pairs(
            west,
            east,
            bits,
            tables,
            |probes, tables, part| match tables.len() {
                5 => probe_avx512::<5>(probes, tables, part),
                6 => probe_avx512::<6>(probes, tables, part),
                7 => probe_avx512::<7>(probes, tables, part),
                _ => probe_avx512::<0>(probes, tables, part),
            },
        )
    }

    /// The twin of [`probe`], for `LEN` tables, or for any number if that is 0.
    #[target_feature(enable = "avx512f,avx512vpopcntdq")]
    fn probe_avx512<const LEN: usize>(
        probes: &[u64],
        tables: &[Table],
        part: Option<Lanes>,
    ) -> [u64; 2] {
        let tables = if LEN == 0 { tables } else { &tables[..LEN] };
        // SAFETY: `Lanes` has the eight words that the load reads.
        let load = |lanes: &Lanes| unsafe { _mm512_loadu_epi64(lanes.0.as_ptr().cast()) };
        let ones = _mm512_set1_epi64(-1);
        let part = part.as_ref().map_or(ones, load);
        let [mut all, mut in_part] = [_mm512_setzero_si512(); 2];
        for &probe in probes {
            let mut free = ones;
            for entry in entries(probe, tables) {
                free = _mm512_and_si512(free, load(entry));
            }
            all = _mm512_add_epi64(all, _mm512_popcnt_epi64(free));
            in_part = _mm512_add_epi64(in_part, _mm512_popcnt_epi64(_mm512_and_si512(free, part)));
        }
        [
            _mm512_reduce_add_epi64(all) as u64,
            _mm512_reduce_add_epi64(in_part) as u64,
        ]
    }

    #[target_feature(enable = "avx512f,popcnt")]
    pub fn join_avx512(
        upper: &[u64],
        lower: &[u64],
        taken: u64,
        extra: u64,
        room: &mut [u64],
    ) -> usize {
        let (short, long) = if upper.len() < lower.len() {
            (upper, lower)
        } else {
            (lower, upper)
        };
        let (taken, extra) = (
            _mm512_set1_epi64(taken as i64),
            _mm512_set1_epi64(extra as i64),
        );
        let mut len = 0;
        for chunk in long.chunks(WORDS) {
            let present = u8::MAX >> (WORDS - chunk.len());
            // SAFETY: the load reads only the `present` words, which are those of `chunk`.
            let b = unsafe { _mm512_maskz_loadu_epi64(present, chunk.as_ptr().cast()) };
            let usable = _mm512_mask_testn_epi64_mask(present, b, taken);
            let (blocked, b) = (_mm512_or_si512(b, taken), _mm512_or_si512(b, extra));
            for &a in short {
                let a = _mm512_set1_epi64(a as i64);
                let keep = _mm512_mask_testn_epi64_mask(usable, a, blocked);
                let kept = _mm512_maskz_compress_epi64(keep, _mm512_or_si512(a, b));
                let target = &mut room[len..len + WORDS];
                // SAFETY: `target` has the eight words that the store writes.
                unsafe { _mm512_storeu_epi64(target.as_mut_ptr().cast(), kept) };
                len += keep.count_ones() as usize;
            }
        }
        len
    }
}
