//! The row automaton, built into the crate.

use crate::fibonacci::FIBONACCI;

/// For each state: its successors on the digits 0 and 1, then its outputs `u` and `c`.
static STATES: &[(u16, Option<u16>, bool, i8)] = &include!("states.in");

/// A state of the row automaton, numbered as in `certificates/automaton.json`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct State(u16);

impl State {
    /// The state of column 0. It loops on the digit 0, so leading zeros change nothing.
    pub const START: Self = Self(0);

    /// How many states there are.
    pub const COUNT: usize = STATES.len();

    /// Every state, in order of its number.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u16).map(Self)
    }

    /// Its number, below [`State::COUNT`].
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The state after one more digit. There is none for a 1 after a 1, or for a digit above 1.
    pub const fn child(self, digit: u8) -> Option<Self> {
        match (digit, STATES[self.index()]) {
            (0, (next, ..)) | (1, (_, Some(next), ..)) => Some(Self(next)),
            _ => None,
        }
    }

    /// Its one or two children, in order of their columns.
    pub fn children(self) -> impl Iterator<Item = Self> {
        (0..2).filter_map(move |digit| self.child(digit))
    }

    /// The output `u`: whether the queen is above the diagonal. It is false for column 0.
    pub const fn is_upper(self) -> bool {
        STATES[self.index()].2
    }

    /// The output `c` in `q(n) = G(n) + c + u·n`.
    pub const fn offset(self) -> i8 {
        STATES[self.index()].3
    }

    /// Whether it has two children, which is whether its last digit is 0.
    pub(crate) const fn is_wide(self) -> bool {
        STATES[self.index()].1.is_some()
    }

    /// The state after a digit that is known to be allowed.
    pub(crate) const fn read(self, digit: bool) -> Self {
        self.child(digit as u8).expect("a 1 never follows a 1")
    }

    /// How many columns lie `height` levels below it.
    pub(crate) const fn span(self, height: usize) -> u64 {
        FIBONACCI[height + 1 + self.is_wide() as usize]
    }

    /// How much `G` grows across those columns.
    pub(crate) const fn rise(self, height: usize) -> u64 {
        FIBONACCI[height + self.is_wide() as usize]
    }

    /// The state of the column at `place` among those `height` levels below it.
    pub(crate) const fn descend(mut self, mut height: usize, mut place: u64) -> Self {
        while height > 0 {
            let digit = place >= FIBONACCI[height + 1];
            place -= digit as u64 * FIBONACCI[height + 1];
            self = self.read(digit);
            height -= 1;
        }
        self
    }

    /// Its descendants [`STRIDE`] levels down. A state with one child has five, then padding.
    pub(crate) fn family(self) -> &'static [Self; FAMILY] {
        &FAMILIES[self.index()]
    }

    /// The same without the padding.
    pub(crate) fn members(self) -> &'static [Self] {
        &self.family()[..self.span(STRIDE) as usize]
    }
}

/// The digits that one look-up in [`State::family`] reads.
pub(crate) const STRIDE: usize = 4;

/// The most states in a family: 16 bytes, which one instruction copies.
pub(crate) const FAMILY: usize = FIBONACCI[STRIDE + 2] as usize;

static FAMILIES: [[State; FAMILY]; State::COUNT] = {
    let mut families = [[State::START; FAMILY]; State::COUNT];
    let mut slot = 0;
    while slot < FAMILY * State::COUNT {
        let (state, place) = (State((slot / FAMILY) as u16), slot % FAMILY);
        if (place as u64) < state.span(STRIDE) {
            families[state.index()][place] = state.descend(STRIDE, place as u64);
        }
        slot += 1;
    }
    families
};
