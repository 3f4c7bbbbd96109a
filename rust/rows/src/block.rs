//! Blocks: the 34 or 55 columns eight levels below a state, at one byte a column.
//!
//! If a block starts at column `n`, each row in it is a small offset from one of two bases:
//! `G(n) − BIAS` for a lower queen and `G(n) + n − BIAS` for an upper one.

use std::ops::Range;
use std::sync::LazyLock;

use crate::fibonacci::g;
use crate::table::{STRIDE, State};

/// The levels between a block's state and its columns.
pub const HEIGHT: usize = 2 * STRIDE;

/// The most columns in a block, rounded up to whole vectors.
pub const SLOTS: usize = 56;

/// Makes every offset positive.
pub const BIAS: u8 = 8;

/// The bit of a code that marks an upper queen. The bits below it are the offset.
pub const UPPER: u8 = 0x80;

/// Consecutive columns, in one cache line.
#[derive(Clone)]
#[repr(C, align(64))]
pub struct Block {
    /// One code a column, then padding.
    pub codes: [u8; SLOTS],
    /// How many columns it has.
    pub span: u8,
    /// How much `G` grows across them.
    pub rise: u8,
}

static BLOCKS: LazyLock<Vec<Block>> = LazyLock::new(|| State::all().map(Block::below).collect());

impl Block {
    fn below(top: State) -> Self {
        let mut codes = [0; SLOTS];
        let (mut place, mut g) = (0, 0);
        for state in top.members().iter().flat_map(|member| member.members()) {
            let upper = u8::from(state.is_upper()) * (UPPER + place);
            codes[usize::from(place)] = (upper + g + BIAS).wrapping_add_signed(state.offset());
            (place, g) = (place + 1, g + state.rise(0) as u8);
        }
        Self {
            codes,
            span: place,
            rise: g,
        }
    }

    /// Some of the columns below a state, as a block that starts at the first of them.
    pub fn part(top: State, places: Range<u64>) -> Self {
        let (skipped, risen) = (places.start as u8, g(places.start) as u8);
        let source = &BLOCKS[top.index()].codes[places.start as usize..places.end as usize];
        let mut codes = [0; SLOTS];
        for (code, &old) in codes.iter_mut().zip(source) {
            *code = old - risen - old / UPPER * skipped;
        }
        let (span, rise) = (source.len() as u8, g(places.end) as u8 - risen);
        Self { codes, span, rise }
    }

    /// For each column, its base (0 for lower, 1 for upper) and its offset.
    #[inline]
    pub fn columns(&self) -> impl Iterator<Item = (usize, u8)> {
        let codes = self.codes[..self.span.into()].iter();
        codes.map(|code| ((code / UPPER).into(), code % UPPER))
    }

    /// How much the lower and the upper base grow across the block.
    #[inline]
    pub fn growth(&self) -> [u64; 2] {
        growth(self.span.into(), self.rise.into())
    }
}

/// How much the two bases grow across `span` columns, over which `G` grows by `rise`.
#[inline]
pub fn growth(span: u64, rise: u64) -> [u64; 2] {
    [rise, rise + span]
}

/// Consecutive blocks, as indices into a table.
#[derive(Clone, Copy)]
pub struct Blocks<'a> {
    table: &'a [Block],
    states: &'a [State],
}

impl<'a> Blocks<'a> {
    /// The whole blocks below these states.
    pub fn below(states: &'a [State]) -> Self {
        Self {
            table: &BLOCKS,
            states,
        }
    }

    /// One block.
    pub fn only(block: &'a Block) -> Self {
        Self {
            table: std::slice::from_ref(block),
            states: &[State::START],
        }
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = &'a Block> {
        self.states.iter().map(|state| &self.table[state.index()])
    }
}
