//! A finite board. Every pair of its pieces is put to the rules of chess: do they stand in line,
//! with no pawn between?

use super::demand::Demand;
use crate::fault::{Fault, ensure};
use crate::json;

pub const QUEEN: char = 'Q';
pub const DRAGON_KING: char = 'D';
const PAWN: char = 'P';
const EMPTY: char = '.';

/// A row and a column, counted from 1.
pub type Square = (i32, i32);

/// The squares of a finite board that are not empty.
pub struct Position {
    side: usize,
    pub occupied: Vec<(Square, char)>,
}

impl Position {
    pub fn read(rows: Vec<String>) -> Result<Self, Fault> {
        let side = rows.len();
        json::count_in(side, "rows", 1..=64)?;
        let rows = json::each(rows, "row", |row| {
            for letter in row.chars() {
                ensure!(
                    [QUEEN, DRAGON_KING, PAWN, EMPTY].contains(&letter),
                    "{letter:?} is none of Q, D, P and ."
                );
            }
            json::count_in(row.len(), "squares", side..=side)?;
            Ok(row)
        })?;
        let occupied = (1..)
            .zip(&rows)
            .flat_map(|(y, row)| (1..).zip(row.chars()).map(move |(x, c)| ((y, x), c)))
            .filter(|&(_, letter)| letter != EMPTY)
            .collect();
        Ok(Self { side, occupied })
    }

    fn squares_of(&self, letter: char) -> Vec<Square> {
        let holding = self.occupied.iter().filter(|(_, found)| *found == letter);
        holding.map(|&(square, _)| square).collect()
    }

    pub fn check(&self, demand: &Demand) -> Result<(), Fault> {
        let (pieces, pawns) = (self.squares_of(demand.piece), self.squares_of(PAWN));
        ensure!(
            pieces.len() + pawns.len() == self.occupied.len(),
            "its name demands that every piece be {}",
            demand.piece
        );
        for (things, found, due) in [
            ("rows", self.side, demand.side),
            ("pawns", pawns.len(), demand.pawns),
            ("pieces", pieces.len(), demand.pieces),
        ] {
            ensure!(found == due, "has {found} {things}, its name demands {due}");
        }
        for (index, &a) in pieces.iter().enumerate() {
            for &b in &pieces[index + 1..] {
                ensure!(
                    !attacks(demand.piece, a, b, &pawns),
                    "the pieces at (row, column) {a:?} and {b:?}, counted from 1, attack each other"
                );
            }
        }
        Ok(())
    }
}

/// Only pawns block here: a piece in the way would itself be attacked.
fn attacks(piece: char, from: Square, to: Square, pawns: &[Square]) -> bool {
    let (down, across) = (to.0 - from.0, to.1 - from.1);
    let distance = down.abs().max(across.abs());
    let straight = down == 0 || across == 0;
    let diagonal = down.abs() == across.abs() && (piece == QUEEN || distance == 1);
    let mut between =
        (1..distance).map(|i| (from.0 + i * down.signum(), from.1 + i * across.signum()));
    (straight || diagonal) && !between.any(|square| pawns.contains(&square))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dragon_king_reaches_one_square_along_a_diagonal() {
        assert!(attacks(DRAGON_KING, (1, 2), (2, 1), &[]));
        assert!(!attacks(DRAGON_KING, (1, 3), (3, 1), &[]));
        assert!(attacks(QUEEN, (1, 3), (3, 1), &[]));
    }

    #[test]
    fn a_pawn_blocks_only_from_between() {
        assert!(!attacks(QUEEN, (1, 1), (1, 3), &[(1, 2)]));
        assert!(attacks(QUEEN, (1, 1), (1, 3), &[(1, 4), (2, 2)]));
    }
}
