//! Finds N+k boards, or shows that there is none.
//!
//! Each board is checked by [`Board::attack`] before it is returned. The answer "none" comes only
//! from a theorem, a counting argument or a complete search.

mod complete;
mod dragons;
pub(crate) mod frames;
mod goal;
mod obstacles;
mod rooks;
pub(crate) mod runs;
mod scatter;
mod stairs;

use std::ops::ControlFlow::{self, Break, Continue};
use std::time::Duration;

use crate::error::within;
use crate::walk::{self, Rules, Walk};
use crate::{Board, Deadline, Error, Piece, Puzzle, Symmetry};
use goal::Goal;

/// The longest side for listing every solution.
pub const MAX_LISTED_SIDE: usize = walk::MAX_SIDE;
/// The longest side for a board that no formula gives, and that must be searched for.
pub const MAX_SEARCHED_SIDE: usize = 2000;
/// The longest side for which the search is complete, given time.
pub const MAX_DECIDED_SIDE: usize = 40;

/// With up to this many pawns, queens fit every side from `pawns + 5` on.
pub(crate) const FEW_PAWNS: usize = 3;

/// A solution of the puzzle, in the given class if there is one; `None` if none exists.
///
/// The same question always gets the same board. The error is [`Error::Undecided`] if the deadline
/// passes first.
pub fn solve(
    puzzle: Puzzle,
    symmetry: Option<Symmetry>,
    deadline: Deadline,
) -> Result<Option<Board>, Error> {
    within("the side", puzzle.side, 1, Board::MAX_SIDE)?;
    let goal = Goal { puzzle, symmetry };
    if obstacles::rule_out(goal) {
        return Ok(None);
    }
    let Puzzle { piece, side, pawns } = puzzle;
    let found = match symmetry {
        Some(class) if piece == Piece::Dragon && frames::covers(side, pawns) => {
            frames::board(class, side, pawns)?
        }
        _ => match construct(puzzle)?.filter(|board| goal.is_met_by(board)) {
            Some(board) => Some(board),
            None => search(goal, deadline)?,
        },
    };
    found.map(|board| goal.check(board)).transpose()
}

/// The theorem of `Queens.Boards` from which [`solve`] takes its answer, if there is one.
pub fn theorem(puzzle: Puzzle, symmetry: Option<Symmetry>) -> Option<&'static str> {
    let Puzzle { piece, side, pawns } = puzzle;
    match (piece, symmetry) {
        (Piece::Queen, None) if pawns == 0 => Some("queens_iff"),
        (Piece::Queen, None) if side >= runs::least_side(pawns) || is_small(side, pawns) => {
            Some("n_plus_k_queens")
        }
        (Piece::Dragon, None) if side >= pawns.saturating_add(5) => Some("dragons_exist"),
        (Piece::Dragon, Some(_)) if frames::covers(side, pawns) => Some("dragons_symmetric"),
        _ => None,
    }
}

/// Whether these queens are one of the certified `small-boards`.
fn is_small(side: usize, pawns: usize) -> bool {
    (1..=FEW_PAWNS).contains(&pawns) && (pawns + 5..runs::least_side(pawns)).contains(&side)
}

/// Visits every solution of the puzzle, or those in one class, until `visit` breaks.
///
/// The error is [`Error::Unfinished`] if no further board is found within `patience`.
pub fn all<B>(
    puzzle: Puzzle,
    symmetry: Option<Symmetry>,
    patience: Duration,
    mut visit: impl FnMut(Board) -> ControlFlow<B>,
) -> Result<ControlFlow<B>, Error> {
    within(
        "the side for listing every board",
        puzzle.side,
        1,
        MAX_LISTED_SIDE,
    )?;
    let goal = Goal { puzzle, symmetry };
    if obstacles::rule_out(goal) {
        return Ok(Continue(()));
    }
    let rules = Rules::new(puzzle);
    for group in goal.class().groups() {
        let flow = Walk::new(&rules, group).run_within(patience, |rows| {
            match walk::board(puzzle.piece, rows).and_then(|b| b.checked(|b| goal.is_solved_by(b)))
            {
                Ok(board) if goal.is_met_by(&board) => visit(board).map_break(Ok),
                Ok(_) => Continue(()),
                Err(error) => Break(Err(error)),
            }
        });
        if let Break(reason) = flow {
            return reason.ok_or(Error::Unfinished)?.map(Break);
        }
    }
    Ok(Continue(()))
}

/// A solution, if a formula or a short search gives one. `None` proves nothing.
pub(crate) fn quickly(puzzle: Puzzle) -> Result<Option<Board>, Error> {
    let goal = Goal {
        puzzle,
        symmetry: None,
    };
    if obstacles::rule_out(goal) {
        return Ok(None);
    }
    match construct(puzzle)? {
        Some(board) => Ok(Some(board)),
        None => scatter::search(goal, SHORT_SEARCH, Deadline::NEVER),
    }
}

/// The board that a formula or a proof gives, if one applies. No obstacle may rule the puzzle out.
fn construct(puzzle: Puzzle) -> Result<Option<Board>, Error> {
    let Puzzle { piece, side, pawns } = puzzle;
    within("the number of pawns", pawns, 0, Board::MAX_SIDE)?;
    match piece {
        Piece::Queen if pawns == 0 && (side == 1 || side >= 4) => stairs::board(side).map(Some),
        Piece::Queen if side >= runs::least_side(pawns) => runs::board(side, pawns).map(Some),
        Piece::Queen if is_small(side, pawns) => {
            let symmetry = None;
            search(Goal { puzzle, symmetry }, Deadline::NEVER)
        }
        Piece::Dragon if side >= pawns + 5 => dragons::board(side, pawns).map(Some),
        Piece::Rook => rooks::board(side, pawns).map(Some),
        _ => Ok(None),
    }
}

/// How many sets of pawns are tried before a complete search takes over.
const SHORT_SEARCH: u64 = 300;

fn search(goal: Goal, deadline: Deadline) -> Result<Option<Board>, Error> {
    let Puzzle { piece, side, .. } = goal.puzzle;
    let longest = if scatter::has_a_chance(goal) {
        MAX_SEARCHED_SIDE
    } else {
        MAX_DECIDED_SIDE
    };
    within(
        "the side for these pawns and this symmetry",
        side,
        1,
        longest,
    )?;
    // Up to these sides, the walk through all boards ends within a second or so.
    let is_short = match (piece, goal.symmetry) {
        (Piece::Queen, _) | (_, None) => side <= 12,
        _ => side <= 7,
    };
    if is_short {
        return Ok(all(goal.puzzle, goal.symmetry, Duration::MAX, Break)?.break_value());
    }
    if side > MAX_DECIDED_SIDE {
        return scatter::search(goal, u64::MAX, deadline)?
            .ok_or(Error::Undecided)
            .map(Some);
    }
    match scatter::search(goal, SHORT_SEARCH, deadline)? {
        Some(board) => Ok(Some(board)),
        None => complete::search(goal, deadline),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_search_agrees(puzzle: Puzzle, symmetry: Option<Symmetry>) {
        assert!(theorem(puzzle, symmetry).is_some());
        let goal = Goal { puzzle, symmetry };
        let searched =
            !obstacles::rule_out(goal) && search(goal, Deadline::NEVER).unwrap().is_some();
        let built = solve(puzzle, symmetry, Deadline::NEVER).unwrap();
        assert_eq!(built.is_some(), searched, "{puzzle:?} {symmetry:?}");
    }

    #[test]
    fn the_search_finds_a_board_exactly_where_the_theorems_do() {
        for (pawns, spare) in (1..=4).flat_map(|k| (0..6).map(move |spare| (k, spare))) {
            let side = runs::least_side(pawns) + spare;
            assert_search_agrees(Puzzle::new(Piece::Queen, side, pawns), None);
        }
        for (side, pawns) in (5..=17).flat_map(|n| (0..=(n - 5) / 2).map(move |k| (n, k))) {
            for class in Symmetry::ALL {
                assert_search_agrees(Puzzle::new(Piece::Dragon, side, pawns), Some(class));
            }
        }
    }
}
