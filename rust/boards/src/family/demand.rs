//! What the name of a certified board demands of it: how to find such a board, and to check one.

use golden_queens_certificate::json::each;
use golden_queens_certificate::{Problem, excerpt};

use crate::solve::frames::{self, FRAMES, Frame};
use crate::solve::{self, FEW_PAWNS, runs};
use crate::symmetry::Motion;
use crate::{Board, Deadline, Error, Piece, Puzzle, Square, Symmetry, walk};

/// A board that some theorem starts from.
pub struct Demand {
    pub name: String,
    pub puzzle: Puzzle,
    pub pieces: usize,
    symmetry: Option<Symmetry>,
    origin: Origin,
}

/// Where our board comes from. Any other that meets the demand is as good.
enum Origin {
    /// The first in the order of the walk through all boards.
    First,
    /// The one that `queens board solve` prints.
    Solved,
    /// The one with this FEN.
    Given(&'static str),
    /// This frame, whose middle lines must be free.
    Frame(Frame),
}

impl Demand {
    fn new(name: String, puzzle: Puzzle, symmetry: Option<Symmetry>, origin: Origin) -> Self {
        let pieces = puzzle.side + puzzle.pawns;
        Self {
            name,
            puzzle,
            pieces,
            symmetry,
            origin,
        }
    }

    /// The boards of `dragons_exist`, `nine_queens` and `six_on_five`.
    pub fn named() -> Vec<Self> {
        let first = |name, puzzle| Self::new(name, puzzle, None, Origin::First);
        let dragons = |n, k| first(format!("dragons-{k:02}"), Puzzle::new(Piece::Dragon, n, k));
        let others = [
            dragons(12, 12),
            first("nine-queens".into(), Puzzle::new(Piece::Queen, 8, 1)),
            Self {
                pieces: 6,
                origin: Origin::Given("QPQPQ/5/1QPQ1/5/2Q2"),
                ..first("six-on-five".into(), Puzzle::new(Piece::Queen, 5, 3))
            },
        ];
        (0..12).map(|k| dragons(k + 5, k)).chain(others).collect()
    }

    /// The boards of `n_plus_k_queens` and `dragons_symmetric`: the queens, the dragon kings that
    /// come from no smaller board, and the frames.
    pub fn small() -> Vec<Self> {
        let queens = |n, k| {
            let puzzle = Puzzle::new(Piece::Queen, n, k);
            Self::new(format!("queens-{n}-{k}"), puzzle, None, Origin::Solved)
        };
        let dragons = |kind, n, k, class, origin| {
            let puzzle = Puzzle::new(Piece::Dragon, n, k);
            Self::new(
                format!("{kind}-{n}-{k}-{class}"),
                puzzle,
                Some(class),
                origin,
            )
        };
        let mut all = Vec::new();
        for k in 1..=FEW_PAWNS {
            all.extend((k + 5..runs::least_side(k)).map(|n| queens(n, k)));
        }
        for class in Symmetry::ALL {
            // Lean proves that every board past these sizes has a frame.
            let sizes = (0..6).flat_map(|k| (2 * k + 5..2 * k + 12).map(move |n| (n, k)));
            let seeds = sizes.filter(|&(n, k)| {
                frames::admits(class, n, k) && frames::outermost(class, n, k).is_none()
            });
            all.extend(seeds.map(|(n, k)| dragons("dragons", n, k, class, Origin::Solved)));
        }
        all.extend(FRAMES.map(|f| dragons("frame", f.side, f.pawns, f.class, Origin::Frame(f))));
        all
    }

    /// Such a board: always the same one.
    pub fn find(&self) -> Result<Board, Error> {
        let found = match self.origin {
            Origin::First => walk::first(self.puzzle)?,
            Origin::Solved => solve::solve(self.puzzle, self.symmetry, Deadline::NEVER)?,
            Origin::Given(fen) => Board::from_fen(fen).ok(),
            Origin::Frame(frame) => Some(frame.board()),
        };
        found.ok_or_else(|| Error::Internal(format!("there is no board {}", self.name)))
    }

    /// Checks that the board with these rows meets the demand.
    pub fn check(&self, rows: Vec<String>) -> Result<(), Problem> {
        each(&rows, "row", |row| self.check_row(row))?;
        expect("rows", rows.len(), self.puzzle.side)?;
        let board = Board::from_rows(&rows).map_err(Problem::rejected)?;
        if let Some(attack) = board.attack() {
            return Err(Problem::rejected(attack));
        }
        expect("pieces", board.pieces().len(), self.pieces)?;
        expect("pawns", board.pawns().len(), self.puzzle.pawns)?;
        self.fault_of_shape(&board)
            .map(Problem::rejected)
            .map_or(Ok(()), Err)
    }

    /// Stricter than a board that people type: one piece, in capitals, and no spaces.
    fn check_row(&self, row: &str) -> Result<(), Problem> {
        let letter = self.puzzle.piece.letter();
        let mut marks = (1..).zip(row.chars());
        if let Some((column, mark)) = marks.find(|&(_, c)| ![letter, 'P', '.'].contains(&c)) {
            let mark = excerpt(&mark.to_string());
            let cause = format!("column {column}: \"{mark}\" is not {letter}, P or a dot");
            return Err(Problem::rejected(cause));
        }
        expect("squares", row.len(), self.puzzle.side)
    }

    fn fault_of_shape(&self, board: &Board) -> Option<String> {
        let (wanted, found) = (self.symmetry?, board.symmetry());
        if found != wanted {
            return Some(format!(
                "its symmetry class is {found}, but its name demands {wanted}"
            ));
        }
        if wanted == Symmetry::Diagonal && !Motion::TRANSPOSE.fixes(board) {
            return Some("its mirror is not the main diagonal".into());
        }
        let Origin::Frame(frame) = self.origin else {
            return None;
        };
        let middle = frame.side / 2;
        let centre = Square::new(middle, middle);
        let in_middle = |square: &Square| square.row == middle || square.column == middle;
        let men = board.men().map(|(square, _)| square);
        let is_frame = men.filter(in_middle).eq([centre]) && board.pieces().contains(&centre);
        (!is_frame).then(|| "a frame's middle lines hold a piece in the centre, and no more".into())
    }
}

fn expect(what: &str, found: usize, demanded: usize) -> Result<(), Problem> {
    if found == demanded {
        return Ok(());
    }
    let cause = format!("it has {found} {what}, but its name demands {demanded}");
    Err(Problem::rejected(cause))
}
