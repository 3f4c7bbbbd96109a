//! The independent check. It shares no code with the solvers, and every board they find passes it.

use std::fmt;

use crate::board::Man;
use crate::{Board, Error, Piece, Puzzle, Square};

/// Two pieces that attack each other, in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attack {
    /// The kind of the two pieces.
    pub piece: Piece,
    /// The earlier square.
    pub first: Square,
    /// The later square.
    pub second: Square,
}

impl fmt::Display for Attack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            piece,
            first,
            second,
        } = self;
        write!(f, "the {piece}s at {first} and {second} attack each other")
    }
}

impl Board {
    /// Two pieces that attack each other, if there are any.
    pub fn attack(&self) -> Option<Attack> {
        let reach = self.piece().diagonal_reach();
        let columns = self.columns();
        self.attack_along(usize::MAX, |s| s.row)
            .or_else(|| self.attack_along(usize::MAX, |s| s.column))
            .or_else(|| self.attack_along(reach, |s| s.row + s.column))
            .or_else(|| self.attack_along(reach, |s| s.row + columns - s.column))
    }

    /// Two pieces at most `reach` rows apart that follow each other on a line. Reading order
    /// meets the men of any line in order, so it is enough to remember the last on each.
    fn attack_along(&self, reach: usize, line: impl Fn(Square) -> usize) -> Option<Attack> {
        // For each line, how many pieces were read up to its last man; 0 if that is no piece.
        let mut last = vec![0; self.rows() + self.columns()];
        let mut pieces_read = 0;
        for (second, man) in self.men() {
            let last = &mut last[line(second)];
            if man == Man::Pawn {
                *last = 0;
                continue;
            }
            if *last > 0 {
                let first = self.pieces()[*last - 1];
                if second.row - first.row <= reach {
                    return Some(Attack {
                        piece: self.piece(),
                        first,
                        second,
                    });
                }
            }
            pieces_read += 1;
            *last = pieces_read;
        }
        None
    }

    /// The N+k puzzle that has this board's shape and numbers of men, if any does.
    pub fn puzzle(&self) -> Option<Puzzle> {
        let (side, pawns) = (self.rows(), self.pawns().len());
        (self.columns() == side && self.pieces().len() == side + pawns)
            .then(|| Puzzle::new(self.piece(), side, pawns))
    }

    /// Passes on a board that a search found, if it is `as_asked` and no two pieces attack.
    pub(crate) fn checked(self, as_asked: impl Fn(&Self) -> bool) -> Result<Self, Error> {
        match self.attack() {
            Some(attack) => Err(Error::Internal(attack.to_string())),
            None if as_asked(&self) => Ok(self),
            None => Err(Error::Internal(
                "the board found is not the one asked for".into(),
            )),
        }
    }
}
