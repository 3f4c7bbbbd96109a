//! The fewest pawns that let a given number of queens share a rectangle: by the theorems for the
//! ceiling, and otherwise by search.

pub mod flows;
mod proved;
pub mod windows;

use std::cmp::Ordering;
use std::fmt;

use crate::error::within;
use crate::sat::{Formula, Outcome, Solver};
use crate::{Board, Deadline, Error, Piece, Puzzle, ceiling, solve};

/// The most squares that the rectangle may have.
pub const MAX_AREA: usize = 4_000_000;

/// The most squares for a search, or for its formula.
pub const MAX_SEARCHED_AREA: usize = 2500;

const DIMACS_OPENING: &str = "c Satisfiable exactly when";

/// Queens to be placed on a rectangle.
#[derive(Clone, Copy, Debug)]
pub struct Problem {
    rows: usize,
    columns: usize,
    queens: usize,
}

/// What is known of the fewest pawns.
#[derive(Clone, Debug)]
pub struct Bounds {
    /// Fewer pawns than this are too few.
    pub lower: usize,
    /// The board with the fewest pawns found.
    pub board: Board,
}

impl Bounds {
    /// This many pawns are enough.
    pub fn upper(&self) -> usize {
        self.board.pawns().len()
    }

    /// Whether the bounds meet.
    pub fn is_final(&self) -> bool {
        self.lower == self.upper()
    }
}

impl Problem {
    /// The problem for `queens`, or for the [`ceiling`] if that is `None`.
    pub fn new(rows: usize, columns: usize, queens: Option<usize>) -> Result<Self, Error> {
        let (area, most) = (rows.saturating_mul(columns), ceiling(rows, columns));
        let queens = queens.unwrap_or(most);
        within("the number of squares", area, 1, MAX_AREA)?;
        if queens < most {
            let what = "for fewer queens than the ceiling, the number of squares";
            within(what, area, 1, MAX_SEARCHED_AREA)?;
        }
        Ok(Self {
            rows,
            columns,
            queens,
        })
    }

    /// The number of queens.
    pub fn queens(self) -> usize {
        self.queens
    }

    /// The theorem of `Queens.Boards` that gives the answer, or else the bounds to start from.
    pub fn theorem(self) -> Option<&'static str> {
        match self.queens.cmp(&ceiling(self.rows, self.columns)) {
            Ordering::Less => None,
            Ordering::Equal if self.rows == self.columns => Some("fewest_pawns"),
            Ordering::Equal => Some("fewest_pawns_oblong"),
            Ordering::Greater => Some("ceiling"),
        }
    }

    /// Whether that theorem leaves two values.
    pub fn is_open(self) -> bool {
        self.queens == ceiling(self.rows, self.columns) && proved::is_open(self.rows, self.columns)
    }

    /// Whether the rectangle is small enough for a search, and for [`Problem::dimacs`].
    pub fn is_searchable(self) -> bool {
        self.rows * self.columns <= MAX_SEARCHED_AREA
    }

    /// Narrows the bounds until they meet or time is up, if the rectangle can be searched, and shows
    /// each step to `report`. `None` means that no number of pawns is enough.
    pub fn solve(
        self,
        deadline: Deadline,
        mut report: impl FnMut(&Bounds),
    ) -> Result<Option<Bounds>, Error> {
        if self.queens > ceiling(self.rows, self.columns) {
            return Ok(None);
        }
        let mut bounds = self.first_bounds()?;
        if bounds.is_final() || !self.is_searchable() {
            return Ok(Some(bounds));
        }
        let mut formula = self.formula();
        let more_than = formula.tally(&formula.pawns(), bounds.upper(), false);
        let mut solver = Solver::new(&formula, deadline);
        let mut effort = 1 << 12;
        while !bounds.is_final() && !deadline.has_passed() {
            report(&bounds);
            let gap = bounds.upper() - bounds.lower;
            // Work at both ends, so that both have moved if time runs out.
            for (pawns, effort) in [(bounds.upper() - 1, effort), (bounds.lower, effort / 4)] {
                match solver.solve(&[-more_than[pawns]], effort)? {
                    Outcome::Found(board) => bounds.board = self.tidy(&board)?,
                    Outcome::Impossible => bounds.lower = pawns + 1,
                    Outcome::Unknown => continue,
                }
                break;
            }
            if bounds.upper() - bounds.lower == gap {
                effort += effort / 2;
            }
        }
        Ok(Some(bounds))
    }

    /// The bounds before any search.
    fn first_bounds(self) -> Result<Bounds, Error> {
        let Self { rows, columns, .. } = self;
        if self.queens == ceiling(rows, columns) {
            let (lower, board) = (proved::lower(rows, columns), proved::board(rows, columns)?);
            return Ok(Bounds { lower, board });
        }
        // Each pawn cuts one row in two, and each piece of a row holds at most one queen.
        let lower = self.queens.saturating_sub(rows.min(columns));
        let guess = solve::quickly(Puzzle::new(Piece::Queen, rows.min(columns), lower))?;
        let board = self.tidy(&guess.map_or_else(|| proved::board(rows, columns), Ok)?)?;
        Ok(Bounds { lower, board })
    }

    /// Drops spare queens and then each pawn that is not needed, and checks what is left.
    fn tidy(self, found: &Board) -> Result<Board, Error> {
        let queens: Vec<_> = found.pieces().iter().copied().take(self.queens).collect();
        let with = |pawns| Board::new(self.rows, self.columns, Piece::Queen, queens.clone(), pawns);
        let mut board = with(found.pawns().to_vec())?;
        for pawn in found.pawns() {
            let without = with(
                board
                    .pawns()
                    .iter()
                    .copied()
                    .filter(|p| p != pawn)
                    .collect(),
            )?;
            if without.attack().is_none() {
                board = without;
            }
        }
        board.checked(|board| board.pieces().len() == self.queens)
    }

    /// Says that the queens fit. A 2×2 block holds at most one, so it is blocks that are counted.
    fn formula(self) -> Formula {
        let mut formula = Formula::peaceful(self.rows, self.columns, Piece::Queen, false);
        let blocks = ceiling(self.rows, self.columns);
        let empty: Vec<_> = (0..blocks).map(|_| formula.variable()).collect();
        let mut clauses: Vec<_> = empty.iter().map(|&empty| vec![empty]).collect();
        for square in formula.squares() {
            let block = square.row / 2 * self.columns.div_ceil(2) + square.column / 2;
            clauses[block].push(formula.piece(square));
        }
        clauses.into_iter().for_each(|clause| formula.add(clause));
        match blocks.checked_sub(self.queens) {
            Some(spare) => formula.at_most(&empty, spare),
            None => formula.add([]),
        }
        formula
    }

    /// Whether a file starts as those of [`Problem::dimacs`] do.
    pub fn is_dimacs(start: &[u8]) -> bool {
        start.starts_with(DIMACS_OPENING.as_bytes())
    }

    /// In DIMACS, the claim that the queens fit with fewer than `pawns` pawns. It is unsatisfiable
    /// exactly when `pawns` is a lower bound.
    pub fn dimacs(self, pawns: usize) -> impl fmt::Display {
        let mut formula = self.formula();
        match pawns.checked_sub(1) {
            Some(most) => formula.at_most(&formula.pawns(), most.min(MAX_SEARCHED_AREA)),
            None => formula.add([]),
        }
        let (rows, columns, queens) = (self.rows, self.columns, self.queens);
        let first_pawn = 1 + rows * columns;
        formula.comment = format!(
            "{DIMACS_OPENING} {queens} queens fit {rows}x{columns} with fewer than {pawns} pawns.\n\
             c For row r and column c, from 0: variable 1 + {columns}r + c is a queen there,\n\
             c and variable {first_pawn} + {columns}r + c is a pawn. The others are auxiliary.\n"
        );
        formula
    }
}
