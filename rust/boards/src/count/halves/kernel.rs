//! The two inner loops, portable and with vector instructions. All `unsafe` of the crate is here.

#![allow(unsafe_code)]

use std::array::from_fn;

/// A set of instructions that this processor has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kernel(Instructions);

/// Private, so that a value proves that the instructions were detected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Instructions {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
}

impl Kernel {
    /// The kernels that run here, from the portable one to the fastest.
    pub fn available() -> Vec<Self> {
        #[cfg_attr(not(target_arch = "x86_64"), allow(unused_mut))]
        let mut kernels = vec![Self(Instructions::Portable)];
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt") {
            kernels.push(Self(Instructions::Avx2));
            if is_x86_feature_detected!("avx512f") && is_x86_feature_detected!("avx512vpopcntdq") {
                kernels.push(Self(Instructions::Avx512));
            }
        }
        kernels
    }

    /// The fastest kernel that runs here.
    pub fn fastest() -> Self {
        Self::available()
            .pop()
            .unwrap_or(Self(Instructions::Portable))
    }

    /// `portable`, `avx2` or `avx512`.
    pub fn name(self) -> &'static str {
        match self.0 {
            Instructions::Portable => "portable",
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2 => "avx2",
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512 => "avx512",
        }
    }

    /// Appends `a | b | extra` for each `a` of `upper` and `b` of `lower` such that `a`, `b` and
    /// `taken` have no bit in common, two by two.
    pub(super) fn join(self, upper: &[u64], lower: &[u64], taken: u64, extra: u64, to: &mut Masks) {
        let room = to.room(upper.len() * lower.len() + WORDS);
        to.len += match self.0 {
            // SAFETY: `available` detected the instructions.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512 => unsafe { x86::join_avx512(upper, lower, taken, extra, room) },
            _ => join(upper, lower, taken, extra, room),
        };
    }

    /// Counts the pairs of a west and an east mask with none of the low `bits` bits in common:
    /// those of which neither is tied, one is, and both are.
    pub(super) fn disjoint_pairs(
        self,
        west: Split,
        east: Split,
        bits: usize,
        tables: &mut Tables,
    ) -> [u64; 3] {
        tables
            .0
            .resize(bits.div_ceil(CHUNK), [Lanes::default(); 1 << CHUNK]);
        let tables = tables.0.as_mut_slice();
        match self.0 {
            Instructions::Portable => disjoint_pairs(west, east, bits, tables),
            // SAFETY: `available` detected the instructions.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2 => unsafe { x86::disjoint_pairs_avx2(west, east, bits, tables) },
            // SAFETY: `available` detected the instructions.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512 => unsafe { x86::disjoint_pairs_avx512(west, east, bits, tables) },
        }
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

/// Masks of which all but the first `untied` are tied.
#[derive(Clone, Copy)]
pub struct Split<'a> {
    pub masks: &'a [u64],
    pub untied: usize,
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

const WORDS: usize = 8;
/// How many east masks one [`Lanes`] speaks for.
const BLOCK: usize = 64 * WORDS;
/// How many diagonals one table answers for. Five tables fit the first-level cache.
const CHUNK: usize = 6;

/// One bit for each mask of a block: mask `i` has bit `i / WORDS` of word `i % WORDS`.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Lanes([u64; WORDS]);

impl Lanes {
    #[inline(always)]
    fn zip(self, other: Self, f: impl Fn(u64, u64) -> u64) -> Self {
        let mut words = self.0;
        for (word, other) in words.iter_mut().zip(other.0) {
            *word = f(*word, other);
        }
        Self(words)
    }

    /// The first `count` masks of a block.
    fn first(count: usize) -> Self {
        let ones = |word| count.saturating_sub(word).div_ceil(WORDS) as u32;
        Self(from_fn(|word| !u64::MAX.unbounded_shl(ones(word))))
    }
}

/// For each set of [`CHUNK`] diagonals, the masks of a block that use none of them.
type Table = [Lanes; 1 << CHUNK];

/// The tables of a block, one for each chunk of the diagonals.
#[derive(Default)]
pub struct Tables(Vec<Table>);

#[inline(always)]
fn disjoint_pairs(west: Split, east: Split, bits: usize, tables: &mut [Table]) -> [u64; 3] {
    let mut pairs = [0; 3];
    let (plain, tied) = west.masks.split_at(west.untied);
    for (index, block) in east.masks.chunks(BLOCK).enumerate() {
        fill_tables(block, bits, tables);
        let untied = east.untied.saturating_sub(index * BLOCK);
        for (ties, probes) in [plain, tied].into_iter().enumerate() {
            if untied >= block.len() {
                pairs[ties] += probe(probes, tables, [Lanes::first(BLOCK)])[0];
            } else {
                let [all, plain] = probe(probes, tables, [BLOCK, untied].map(Lanes::first));
                pairs[ties] += plain;
                pairs[ties + 1] += all - plain;
            }
        }
    }
    pairs
}

#[inline(always)]
fn fill_tables(block: &[u64], bits: usize, tables: &mut [Table]) {
    let mut users = [Lanes::default(); 64];
    for (lanes, masks) in users.iter_mut().zip(block.chunks(WORDS)) {
        match masks.try_into() {
            Ok(whole) => lanes.0 = whole,
            Err(_) => lanes.0[..masks.len()].copy_from_slice(masks),
        }
    }
    transpose(&mut users);
    users[bits..].fill(Lanes::default());
    for (table, users) in tables.iter_mut().zip(users.chunks(CHUNK)) {
        table[0] = Lanes::first(block.len());
        for (bit, &users) in users.iter().enumerate() {
            let (without, with) = table.split_at_mut(1 << bit);
            for (with, without) in with.iter_mut().zip(without) {
                *with = without.zip(users, |free, users| free & !users);
            }
        }
    }
}

/// Transposes the 64×64 matrix of bits in each word position, by swapping ever smaller blocks.
#[inline(always)]
fn transpose(rows: &mut [Lanes; 64]) {
    for width in [32, 16, 8, 4, 2, 1] {
        let low_halves = u64::MAX / ((1 << width) + 1);
        for blocks in rows.chunks_exact_mut(2 * width) {
            let (upper, lower) = blocks.split_at_mut(width);
            for (a, b) in upper.iter_mut().zip(lower) {
                let swap = a.zip(*b, |a, b| (a >> width ^ b) & low_halves);
                *a = a.zip(swap, |a, swap| a ^ swap << width);
                *b = b.zip(swap, |b, swap| b ^ swap);
            }
        }
    }
}

/// For each of `parts`, counts the pairs of a probe and a mask in that part that are disjoint.
#[inline(always)]
fn probe<const N: usize>(probes: &[u64], tables: &[Table], parts: [Lanes; N]) -> [u64; N] {
    let mut counts = [Lanes::default(); N];
    for &probe in probes {
        let (mut free, mut rest) = (Lanes([u64::MAX; WORDS]), probe);
        for table in tables {
            free = free.zip(table[rest as usize % (1 << CHUNK)], |a, b| a & b);
            rest >>= CHUNK;
        }
        for (count, part) in counts.iter_mut().zip(parts) {
            let ones = free.zip(part, |free, part| (free & part).count_ones().into());
            *count = count.zip(ones, u64::wrapping_add);
        }
    }
    counts.map(|count| count.0.iter().sum())
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::*;

    use super::{Split, Table, WORDS, disjoint_pairs};

    #[target_feature(enable = "avx2,popcnt")]
    pub fn disjoint_pairs_avx2(
        west: Split,
        east: Split,
        bits: usize,
        tables: &mut [Table],
    ) -> [u64; 3] {
        disjoint_pairs(west, east, bits, tables)
    }

    #[target_feature(enable = "avx512f,avx512vpopcntdq,popcnt")]
    pub fn disjoint_pairs_avx512(
        west: Split,
        east: Split,
        bits: usize,
        tables: &mut [Table],
    ) -> [u64; 3] {
        disjoint_pairs(west, east, bits, tables)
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
