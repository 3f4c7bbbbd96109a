//! The first board in a fixed order, so that certificates have the same bytes everywhere.

use crate::board::Man;
use crate::error::within;
use crate::{Board, Error, Piece, Puzzle, Square, walk};

/// The first square board with these numbers of pieces and pawns, or `None` if there is none.
///
/// The search is complete and uses no randomness. It is meant for small boards: past a side of
/// about 6 it is slow unless there are `side + pawns` pieces.
pub fn first(puzzle: Puzzle, pieces: usize) -> Result<Option<Board>, Error> {
    let Puzzle { piece, side, pawns } = puzzle;
    within("the side", side, 1, walk::MAX_SIDE)?;
    let found = if pieces.checked_sub(side) == Some(pawns) {
        walk::first(puzzle)?
    } else {
        let mut search = Search {
            piece,
            side,
            men: Vec::new(),
        };
        search
            .fill(pieces, pawns)
            .then(|| search.board())
            .transpose()?
    };
    let as_asked = |board: &Board| board.pieces().len() == pieces && board.pawns().len() == pawns;
    found.map(|board| board.checked(as_asked)).transpose()
}

/// A search that decides one square at a time, in reading order.
struct Search {
    piece: Piece,
    side: usize,
    men: Vec<Option<Man>>,
}

impl Search {
    fn fill(&mut self, pieces: usize, pawns: usize) -> bool {
        let men_left = pieces.saturating_add(pawns);
        if men_left == 0 || men_left > self.side * self.side - self.men.len() {
            return men_left == 0;
        }
        pieces > 0
            && !self.next_is_attacked()
            && self.fill_after(Some(Man::Piece), pieces - 1, pawns)
            || pawns > 0 && self.fill_after(Some(Man::Pawn), pieces, pawns - 1)
            || self.fill_after(None, pieces, pawns)
    }

    fn fill_after(&mut self, man: Option<Man>, pieces: usize, pawns: usize) -> bool {
        self.men.push(man);
        let filled = self.fill(pieces, pawns);
        if !filled {
            self.men.pop();
        }
        filled
    }

    fn square(&self, index: usize) -> Square {
        Square::new(index / self.side, index % self.side)
    }

    fn next_is_attacked(&self) -> bool {
        let Square { row, column } = self.square(self.men.len());
        let reach = self.piece.diagonal_reach().min(row);
        // For each direction back: the step in `men`, and how many steps can be taken.
        let rays = [
            (1, column),
            (self.side, row),
            (self.side + 1, reach.min(column)),
            (self.side - 1, reach.min(self.side - 1 - column)),
        ];
        rays.into_iter().any(|(step, steps)| {
            (1..=steps).find_map(|i| self.men[self.men.len() - i * step]) == Some(Man::Piece)
        })
    }

    fn board(&self) -> Result<Board, Error> {
        let squares = |man| {
            let indices = (0..self.men.len()).filter(|&index| self.men[index] == Some(man));
            indices.map(|index| self.square(index)).collect()
        };
        Board::new(
            self.side,
            self.side,
            self.piece,
            squares(Man::Piece),
            squares(Man::Pawn),
        )
    }
}
