//! The fewest pawns that give a square board a chosen diameter, by a theorem or by trying every
//! set in turn.

use rayon::prelude::*;

use super::graph::Graph;
use super::{MAX_SIDE, proved, refuse_dragon};
use crate::error::within;
use crate::symmetry::Motion;
use crate::{Board, Deadline, Error, Piece, Square, ceiling};

/// The longest side for [`fewest_pawns`], where no theorem gives the answer.
pub const MAX_PAWN_SEARCH_SIDE: usize = 32;

/// The end of a search for the fewest pawns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fewest {
    /// A board of pawns with that diameter; none with fewer has it.
    Found(Board),
    /// No set of pawns gives that diameter.
    Impossible,
    /// Time ran out, when all smaller sets than this had been tried.
    AtLeast(usize),
}

/// The fewest pawns that give the board diameter exactly `moves`. `report` hears of each number of
/// pawns as the search reaches it.
pub fn fewest_pawns(
    side: usize,
    moves: usize,
    piece: Piece,
    deadline: Deadline,
    report: impl FnMut(usize),
) -> Result<Fewest, Error> {
    within("the side", side, 1, MAX_SIDE)?;
    refuse_dragon(piece)?;
    let Some(pawns) = proved::pawns(side, moves, piece) else {
        return search(side, moves, piece, deadline, report);
    };
    proved::checked(Board::new(side, side, piece, Vec::new(), pawns)?, moves).map(Fewest::Found)
}

pub(super) fn search(
    side: usize,
    moves: usize,
    piece: Piece,
    deadline: Deadline,
    mut report: impl FnMut(usize),
) -> Result<Fewest, Error> {
    within("the side for this diameter", side, 1, MAX_PAWN_SEARCH_SIDE)?;
    let search = Search {
        side,
        moves,
        piece,
        deadline,
        squares: Square::all(side, side).collect(),
    };
    if moves <= 1 {
        return search.widest_clique();
    }
    // A shortest trip has no shortcut, so it meets a 2×2 block at most three times; a queen's twice.
    let per_block = if piece == Piece::Queen { 2 } else { 3 };
    if moves >= per_block * ceiling(side, side) {
        return Ok(Fewest::Impossible);
    }
    for pawns in 0..(side * side).saturating_sub(moves) {
        report(pawns);
        match search.with_pawns(pawns) {
            Some(Stop::Found(pawns)) => return search.found(pawns),
            Some(Stop::Late) => return Ok(Fewest::AtLeast(pawns)),
            None => {}
        }
    }
    Ok(Fewest::Impossible)
}

enum Stop {
    Found(Vec<Square>),
    Late,
}

struct Search {
    side: usize,
    moves: usize,
    piece: Piece,
    deadline: Deadline,
    squares: Vec<Square>,
}

impl Search {
    /// Sets are tried in order of their last pawn, so those near the first corner come early.
    fn with_pawns(&self, pawns: usize) -> Option<Stop> {
        let Some(others) = pawns.checked_sub(1) else {
            return self.choose(&mut [], 0, 0);
        };
        (others..self.squares.len())
            .into_par_iter()
            .by_exponential_blocks()
            .find_map_first(|last| self.choose(&mut vec![self.squares[last]; pawns], others, last))
    }

    /// Tries each way to fill the first `open` of `pawns` from the first `end` squares.
    fn choose(&self, pawns: &mut [Square], open: usize, end: usize) -> Option<Stop> {
        let Some(slot) = open.checked_sub(1) else {
            if self.deadline.has_passed() {
                return Some(Stop::Late);
            }
            let is_answer = self.is_first_image(pawns) && self.has_diameter(pawns);
            return is_answer.then(|| Stop::Found(pawns.to_vec()));
        };
        (slot..end).find_map(|index| {
            pawns[slot] = self.squares[index];
            self.choose(pawns, slot, index)
        })
    }

    /// Whether no turn or reflection of these pawns is tried before them.
    fn is_first_image(&self, pawns: &[Square]) -> bool {
        let mut image = Vec::with_capacity(pawns.len());
        Motion::ALL[1..].iter().all(|motion| {
            image.clear();
            image.extend(pawns.iter().map(|&pawn| motion.apply(pawn, self.side)));
            image.sort_unstable();
            pawns.iter().rev().le(image.iter().rev())
        })
    }

    fn has_diameter(&self, pawns: &[Square]) -> bool {
        let graph = Graph::new(self.side, self.side, self.piece, pawns);
        !graph.is_empty() && graph.most_moves() == self.moves && graph.unjoined().is_none()
    }

    /// Diameters 0 and 1 take nearly all squares, so it is the free ones that are chosen. As many
    /// as can all attack each other are a row, or on the smallest boards a block or a cross.
    fn widest_clique(&self) -> Result<Fewest, Error> {
        let shapes: [fn(&Square) -> bool; 4] = [
            |s| s.row + s.column == 0,
            |s| s.row == 0,
            |s| s.row < 2 && s.column < 2,
            |s| s.row.abs_diff(1) + s.column.abs_diff(1) <= 1,
        ];
        let pawns = shapes.map(|is_free| {
            self.squares
                .iter()
                .copied()
                .filter(|s| !is_free(s))
                .collect()
        });
        let fewest = pawns
            .into_iter()
            .filter(|pawns: &Vec<_>| self.has_diameter(pawns))
            .min_by_key(Vec::len);
        fewest.map_or(Ok(Fewest::Impossible), |pawns| self.found(pawns))
    }

    fn found(&self, pawns: Vec<Square>) -> Result<Fewest, Error> {
        Board::new(self.side, self.side, self.piece, Vec::new(), pawns).map(Fewest::Found)
    }
}
