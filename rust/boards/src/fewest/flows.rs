//! The table by which blocks of 2×2 squares pass points to their neighbours, in the proof that two
//! even sides need their pawns. `docs/pawns.md` tells the proof, and `Fewest/Check.lean` is the twin
//! of this file.

use std::collections::BTreeMap;
use std::fmt::{self, Write};
use std::str::FromStr;

/// `2a + b` for a block whose queen is in its row `a` and column `b`, or [`OFF`].
pub(super) type Code = u8;

/// The code of a block that is off the board.
pub(super) const OFF: Code = 4;

/// The letter of each code.
pub(super) const LETTERS: [char; 5] = ['0', '1', '2', '3', '-'];

/// The codes of two blocks side by side and of the pairs above and below them, in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Seam(pub(super) [Code; 6]);

/// The points that cross a seam from left to right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Flow {
    /// What crosses in any case, for each colour of the right block.
    pub bases: [i32; 2],
    /// What a pawn adds on each of the four squares beside the seam, in reading order.
    pub tolls: [i32; 4],
}

/// Nothing crosses a seam that is not listed.
pub type Table = BTreeMap<Seam, Flow>;

/// The table of the proof. It was found by linear programming, and is kept as data.
pub fn table() -> Table {
    let lines = include_str!("flows.in").lines();
    lines
        .filter(|line| !line.starts_with('#'))
        .map(|line| parse(line).expect("each line is a seam and its numbers"))
        .flat_map(|entry| [entry, upside_down(entry)])
        .flat_map(|entry| [entry, mirrored(entry)])
        .collect()
}

fn parse(line: &str) -> Option<(Seam, Flow)> {
    let mut words = line.split(' ');
    let (seam, mut flow) = (words.next()?.parse().ok()?, Flow::default());
    for (number, word) in flow.bases.iter_mut().chain(&mut flow.tolls).zip(words) {
        *number = word.parse().ok()?;
    }
    Some((seam, flow))
}

/// The seam with the queens of its blocks in their other row (`bit` 2) or column (`bit` 1).
fn flipped(codes: [Code; 6], bit: Code) -> Seam {
    Seam(codes.map(|code| if code == OFF { OFF } else { code ^ bit }))
}

fn upside_down((Seam([a, b, c, d, e, f]), flow): (Seam, Flow)) -> (Seam, Flow) {
    let tolls = [2, 3, 0, 1].map(|square| flow.tolls[square]);
    (flipped([e, f, c, d, a, b], 2), Flow { tolls, ..flow })
}

fn mirrored((Seam([a, b, c, d, e, f]), flow): (Seam, Flow)) -> (Seam, Flow) {
    let bases = [1, 0].map(|colour| -flow.bases[colour]);
    let tolls = [1, 0, 3, 2].map(|square| -flow.tolls[square]);
    (flipped([b, a, d, c, f, e], 1), Flow { bases, tolls })
}

impl FromStr for Seam {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let code = |letter| (0..=OFF).find(|&code| LETTERS[usize::from(code)] == letter);
        let codes: Option<Vec<Code>> = text.chars().map(code).collect();
        match codes.and_then(|codes| <[Code; 6]>::try_from(codes).ok()) {
            None => Err("is not six codes, each 0 to 3 or -"),
            Some([_, _, OFF, ..] | [_, _, _, OFF, ..]) => Err("has its middle pair off the board"),
            Some(codes) => Ok(Self(codes)),
        }
    }
}

impl fmt::Display for Seam {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.0.iter()).try_for_each(|&code| f.write_char(LETTERS[usize::from(code)]))
    }
}
