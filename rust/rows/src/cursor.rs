//! A place in the tree of columns that moves forward. Its cost does not depend on how far out it is.

use num_bigint::{BigInt, BigUint};

use crate::block::{self, Block, Blocks};
use crate::fibonacci::{FIBONACCI, WORD_DIGITS, g, take_digit};
use crate::square::Square;
use crate::table::{FAMILY, STRIDE, State};
use crate::zeckendorf::{self, digits_by_place};

/// The levels below a *branch*, the node that the cursor unfolds at once: up to 17,711 columns.
const HEIGHT: usize = block::HEIGHT + 3 * STRIDE;

/// The most blocks below a branch, and room to copy a whole family over the end.
const ROOM: usize = FIBONACCI[HEIGHT - block::HEIGHT + 2] as usize + FAMILY;

/// The states met while reading digits that are given lowest first, from the start on.
pub fn path_to(digits: &[bool]) -> Vec<State> {
    let mut path = vec![State::START];
    for &digit in digits.iter().rev() {
        path.push(path[path.len() - 1].read(digit));
    }
    path
}

/// A column, held as the path to its branch and its place below that. It can pass 2^64 more.
#[derive(Clone, Debug)]
pub struct Cursor {
    path: Vec<State>,
    place: u64,
}

impl Cursor {
    pub fn new(column: &BigUint) -> Self {
        let mut digits = digits_by_place(column);
        // Leading zeros for carries to run into.
        digits.resize(digits.len() + WORD_DIGITS + STRIDE, false);
        let (low, high) = digits.split_at(HEIGHT);
        let worth = low.iter().zip(&FIBONACCI[2..]);
        let place = worth.map(|(&digit, worth)| u64::from(digit) * worth).sum();
        Self {
            path: path_to(high),
            place,
        }
    }

    fn branch(&self) -> State {
        self.path[self.path.len() - 1]
    }

    /// The state of the current column.
    pub fn state(&self) -> State {
        self.branch().descend(HEIGHT, self.place)
    }

    /// Moves on by `count` columns, one branch at a time, and returns how much `G` grew.
    pub fn advance(&mut self, count: u64) -> u64 {
        let (before, mut passed) = (g(self.place), 0);
        self.place += count;
        while self.place >= self.branch().span(HEIGHT) {
            self.place -= self.branch().span(HEIGHT);
            passed += self.branch().rise(HEIGHT);
            self.next_branch();
        }
        passed + g(self.place) - before
    }

    /// Adds 1 to the digits of the path: the last 0 that follows a 0 becomes 1, and the rest 0.
    fn next_branch(&mut self) {
        let parent = (self.path.windows(2))
            .rposition(|pair| pair[0].is_wide() && pair[1].is_wide())
            .expect("the path starts with spare zeros");
        for depth in parent..self.path.len() - 1 {
            self.path[depth + 1] = self.path[depth].read(depth == parent);
        }
    }

    /// Moves on by `count` columns, and shows them to `visit` as blocks, in order.
    pub fn walk(&mut self, mut count: u64, mut visit: impl FnMut(Blocks)) {
        while count > 0 {
            let taken = count.min(self.branch().span(HEIGHT) - self.place);
            let states = unfold(self.branch());
            let (mut first, start) = locate(self.place);
            let (last, end) = locate(self.place + taken);
            if first == last {
                visit(Blocks::only(&Block::part(states[first], start..end)));
            } else {
                if start > 0 {
                    let span = states[first].span(block::HEIGHT);
                    visit(Blocks::only(&Block::part(states[first], start..span)));
                    first += 1;
                }
                visit(Blocks::below(&states[first..last]));
                if end > 0 {
                    visit(Blocks::only(&Block::part(states[last], 0..end)));
                }
            }
            self.advance(taken);
            count -= taken;
        }
    }
}

/// The queens of a few consecutive columns, for the price of one.
pub fn queens(from: BigUint, count: u64) -> Vec<Square> {
    let mut cursor = Cursor::new(&from);
    let (mut column, mut g) = (from.clone(), zeckendorf::g(&from));
    let mut queens = Vec::new();
    for _ in 0..count {
        let state = cursor.state();
        let line = &g + &column * u8::from(state.is_upper());
        let row = (BigInt::from(line) + state.offset()).into_parts().1;
        queens.push(Square::new(column.clone(), row));
        column += 1u8;
        g += cursor.advance(1);
    }
    queens
}

/// The states of the blocks below a branch, then padding.
///
/// Every family is shaped like the start's, or like its first five. So the loops follow that shape,
/// and nothing that they do depends on the states.
fn unfold(branch: State) -> [State; ROOM] {
    const SIZES: [usize; FAMILY] = {
        let (mut sizes, mut place) = ([0; FAMILY], 0);
        while place < FAMILY {
            sizes[place] = State::START.descend(STRIDE, place as u64).span(STRIDE) as usize;
            place += 1;
        }
        sizes
    };
    let mut states = [State::START; ROOM];
    let mut len = 0;
    for (elder, parents) in branch.family().iter().zip(SIZES) {
        for (parent, size) in elder.family()[..parents].iter().zip(SIZES) {
            states[len..len + FAMILY].copy_from_slice(parent.family());
            len += size;
        }
    }
    states
}

/// The block that holds a place below a branch, and the place within that block.
fn locate(mut place: u64) -> (usize, u64) {
    let mut index = 0;
    for level in (block::HEIGHT..=HEIGHT).rev() {
        index += u64::from(take_digit(&mut place, level)) * FIBONACCI[level - block::HEIGHT + 2];
    }
    (index as usize, place)
}
