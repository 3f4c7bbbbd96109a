//! Complete search by SAT, for boards too large to walk through and too crowded to guess.

use super::goal::Goal;
use crate::sat::{Formula, Outcome, Solver};
use crate::symmetry::Motion;
use crate::{Board, Deadline, Error, Puzzle};

pub fn search(goal: Goal, deadline: Deadline) -> Result<Option<Board>, Error> {
    match Solver::new(&formula(goal), deadline).solve(&[], u64::MAX)? {
        Outcome::Found(board) => Ok(Some(board)),
        Outcome::Impossible => Ok(None),
        Outcome::Unknown => Err(Error::Undecided),
    }
}

/// The formula of a goal that has fewer pawns than squares.
fn formula(goal: Goal) -> Formula {
    let Puzzle { piece, side, pawns } = goal.puzzle;
    let mut formula = Formula::peaceful(side, side, piece, true);
    let more_than = formula.tally(&formula.pawns(), pawns + 1, true);
    formula.add([-more_than[pawns]]);
    if pawns > 0 {
        formula.add([more_than[pawns - 1]]);
    }
    if let Some(class) = goal.symmetry {
        for &motion in &Motion::ALL[1..] {
            if class.group().contains(&motion) {
                require(&mut formula, motion, side);
            } else {
                forbid(&mut formula, motion, side);
            }
        }
    }
    formula
}

/// Each man of the board, with the same man on the image of its square.
fn images(formula: &Formula, motion: Motion, side: usize) -> Vec<[i32; 2]> {
    let pairs = formula
        .squares()
        .map(|square| [square, motion.apply(square, side)]);
    pairs
        .flat_map(|pair| {
            [
                pair.map(|s| formula.piece(s)),
                pair.map(|s| formula.pawn(s)),
            ]
        })
        .collect()
}

fn require(formula: &mut Formula, motion: Motion, side: usize) {
    for [man, image] in images(formula, motion, side) {
        formula.add([-man, image]);
    }
}

fn forbid(formula: &mut Formula, motion: Motion, side: usize) {
    let mut witnesses = Vec::new();
    for [man, image] in images(formula, motion, side) {
        let lacks_image = formula.variable();
        formula.add([-lacks_image, man]);
        formula.add([-lacks_image, -image]);
        witnesses.push(lacks_image);
    }
    formula.add(witnesses);
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::convert::Infallible;
    use std::ops::ControlFlow::Continue;

    use super::*;
    use crate::solve::obstacles;
    use crate::walk::{self, Rules, Walk};
    use crate::{Piece, Symmetry};

    /// The classes of all solutions, found with no use of symmetry.
    fn classes(puzzle: Puzzle) -> HashSet<&'static str> {
        let (rules, mut classes) = (Rules::new(puzzle), HashSet::new());
        let Continue(()) =
            Walk::new(&rules, Symmetry::None.group()).run(&[], rules.start(), |rows| {
                classes.insert(walk::board(puzzle.piece, rows).unwrap().symmetry().name());
                Continue::<Infallible>(())
            });
        classes
    }

    #[test]
    fn no_obstacle_hides_a_mirrored_rook_board() {
        for side in [3, 5, 7, 9] {
            for pawns in 0..=obstacles::most_pawns(side) {
                for class in [Symmetry::Mirror, Symmetry::Mirrors, Symmetry::Full] {
                    let goal = Goal {
                        puzzle: Puzzle::new(Piece::Rook, side, pawns),
                        symmetry: Some(class),
                    };
                    if obstacles::rule_out(goal) {
                        assert_eq!(
                            search(goal, Deadline::NEVER),
                            Ok(None),
                            "{side} {pawns} {class}"
                        );
                    }
                }
            }
        }
    }

    #[test]
    fn the_formula_and_the_obstacles_agree_with_the_walk() {
        for (piece, longest) in [(Piece::Queen, 8), (Piece::Dragon, 8), (Piece::Rook, 6)] {
            for (side, pawns) in (2..=longest).flat_map(|n| (0..=n).map(move |k| (n, k))) {
                let puzzle = Puzzle::new(piece, side, pawns);
                let classes = classes(puzzle);
                for class in Symmetry::ALL {
                    let goal = Goal {
                        puzzle,
                        symmetry: Some(class),
                    };
                    let found = search(goal, Deadline::NEVER).unwrap();
                    let exists = classes.contains(class.name());
                    assert_eq!(found.is_some(), exists, "{puzzle:?} {class}");
                    assert!(!(exists && obstacles::rule_out(goal)), "{puzzle:?} {class}");
                    assert!(found.is_none_or(|board| goal.check(board).is_ok()));
                }
            }
        }
    }
}
