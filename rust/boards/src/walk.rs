//! Complete search for N+k boards, a row at a time, on bit masks.
//!
//! With `n + k` pieces, every stretch of a row or column between pawns holds exactly one. So each
//! line reads piece, pawn, …, piece, and what the rows so far mean for the rest is a [`Front`].

use std::collections::HashSet;
use std::convert::Infallible;
use std::ops::ControlFlow::{self, Continue};
use std::time::Duration;

use crate::symmetry::Motion;
use crate::{Board, Deadline, Error, Piece, Puzzle, Square};

/// The widest board that the masks hold.
pub const MAX_SIDE: usize = 32;

/// The positions of the set bits, lowest first.
pub fn bits(mut mask: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        bit
    })
}

/// The men of one row, as sets of columns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Row {
    pub pieces: u32,
    pub pawns: u32,
}

/// The rows so far, as the next row sees them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Front {
    /// Columns whose last man is a piece.
    covered: u32,
    /// Squares attacked along the diagonals that run toward higher columns.
    rising: u32,
    /// Squares attacked along the diagonals that run toward lower columns.
    falling: u32,
    rows_left: u16,
    pawns_left: u16,
}

impl Front {
    pub fn covered(self) -> u32 {
        self.covered
    }

    pub fn is_complete(self) -> bool {
        self.rows_left == 0
    }
}

/// The legal rows of one puzzle.
pub struct Rules {
    puzzle: Puzzle,
    columns: u32,
    /// `room[j]` bounds the pawns that the last `j` rows can hold.
    room: [u16; MAX_SIDE + 1],
}

impl Rules {
    /// The rules of a puzzle whose side is from 1 to [`MAX_SIDE`].
    pub fn new(puzzle: Puzzle) -> Self {
        let side = puzzle.side;
        let mut room = [0; MAX_SIDE + 1];
        for j in 2..=side {
            // A row has no more pawns than there are rows above it, or below it.
            room[j] = room[j - 1] + (j - 1).min(side - j) as u16;
            if puzzle.piece != Piece::Rook {
                // Two adjacent rows have at most one piece in each 2×2 block.
                room[j] = room[j].min(room[j - 2] + side.div_ceil(2).saturating_sub(2) as u16);
            }
        }
        Self {
            puzzle,
            columns: u32::MAX >> (MAX_SIDE - side),
            room,
        }
    }

    /// The front above the first row.
    pub fn start(&self) -> Front {
        Front {
            covered: 0,
            rising: 0,
            falling: 0,
            rows_left: self.puzzle.side as u16,
            pawns_left: self.puzzle.pawns.try_into().unwrap_or(u16::MAX),
        }
    }

    /// Visits each row that can follow `front`, with the front after it. Rows rich in pawns come
    /// early. After the last row, no pawn is left and the board is a solution.
    #[inline]
    pub fn rows<B>(
        &self,
        front: Front,
        visit: &mut impl FnMut(Row, Front) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let open = self.columns & !(front.covered | front.rising | front.falling);
        self.extend(front, Row::default(), open, visit)
    }

    /// [`Self::rows`], for a visitor that never stops early.
    #[inline]
    pub fn each_row(&self, front: Front, mut visit: impl FnMut(Row, Front)) {
        let Continue(()) = self.rows(front, &mut |row, next| {
            visit(row, next);
            Continue::<Infallible>(())
        });
    }

    /// Adds a piece from `open` to `row`, and then either a pawn and more, or nothing.
    fn extend<B>(
        &self,
        front: Front,
        row: Row,
        mut open: u32,
        visit: &mut impl FnMut(Row, Front) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let may_end = front.pawns_left <= self.room[usize::from(front.rows_left - 1)];
        let above = |column: usize| (u32::MAX << column) << 1;
        for column in bits(open) {
            let row = Row {
                pieces: row.pieces | 1 << column,
                ..row
            };
            open &= above(column);
            if front.pawns_left > 0 {
                let front = Front {
                    pawns_left: front.pawns_left - 1,
                    ..front
                };
                for pawn in bits(front.covered & above(column)) {
                    if open & above(pawn) == 0 {
                        break;
                    }
                    let row = Row {
                        pawns: row.pawns | 1 << pawn,
                        ..row
                    };
                    self.extend(front, row, open & above(pawn), visit)?;
                }
            }
            if may_end {
                visit(row, self.after(front, row))?;
            }
        }
        Continue(())
    }

    #[inline]
    fn after(&self, front: Front, row: Row) -> Front {
        let onward = |attacked: u32| match self.puzzle.piece {
            Piece::Queen => attacked & !row.pawns | row.pieces,
            Piece::Dragon => row.pieces,
            Piece::Rook => 0,
        };
        Front {
            covered: front.covered ^ row.pieces ^ row.pawns,
            rising: onward(front.rising) << 1 & self.columns,
            falling: onward(front.falling) >> 1,
            rows_left: front.rows_left - 1,
            pawns_left: front.pawns_left,
        }
    }
}

/// A depth-first search for the solutions that a group of motions fixes.
pub struct Walk<'a> {
    rules: &'a Rules,
    group: &'a [Motion],
    path: Vec<Row>,
    found: u64,
    /// How long it may go without a solution, and when that will be.
    patience: Duration,
    deadline: Deadline,
    rows_tried: u64,
    /// Fronts that lead nowhere. Those of queens seldom recur, and under a group the front is not
    /// all that matters, so these keep none.
    dead: Option<HashSet<Front>>,
}

impl<'a> Walk<'a> {
    const MAX_DEAD: usize = 1 << 22;

    pub fn new(rules: &'a Rules, group: &'a [Motion]) -> Self {
        let dead = (rules.puzzle.piece != Piece::Queen && group.len() == 1).then(HashSet::new);
        Self {
            rules,
            group,
            path: Vec::new(),
            found: 0,
            patience: Duration::MAX,
            deadline: Deadline::NEVER,
            rows_tried: 0,
            dead,
        }
    }

    /// Visits each solution that starts with `prefix`, which leads to `front`.
    pub fn run<B>(
        mut self,
        prefix: &[Row],
        front: Front,
        mut visit: impl FnMut(&[Row]) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        self.path.extend(prefix);
        (self.descend(front, &mut visit)).map_break(|reason| reason.expect("there is no deadline"))
    }

    /// Visits each solution, but breaks with `None` if the next is not found in this time.
    pub fn run_within<B>(
        mut self,
        patience: Duration,
        mut visit: impl FnMut(&[Row]) -> ControlFlow<B>,
    ) -> ControlFlow<Option<B>> {
        (self.patience, self.deadline) = (patience, Deadline::after(patience));
        self.descend(self.rules.start(), &mut visit)
    }

    fn descend<B>(
        &mut self,
        front: Front,
        visit: &mut impl FnMut(&[Row]) -> ControlFlow<B>,
    ) -> ControlFlow<Option<B>> {
        if front.is_complete() {
            self.found += 1;
            visit(&self.path).map_break(Some)?;
            if self.patience < Duration::MAX {
                self.deadline = Deadline::after(self.patience);
            }
            return Continue(());
        }
        if self.dead.as_ref().is_some_and(|dead| dead.contains(&front)) {
            return Continue(());
        }
        let found_before = self.found;
        self.rules.rows(front, &mut |row, next| {
            self.rows_tried += 1;
            // The clock costs more than a row.
            if self.rows_tried.is_multiple_of(1 << 12) && self.deadline.has_passed() {
                return ControlFlow::Break(None);
            }
            self.path.push(row);
            if self.group.len() == 1 || self.is_symmetric_so_far() {
                self.descend(next, visit)?;
            }
            self.path.pop();
            Continue(())
        })?;
        if let Some(dead) = &mut self.dead
            && self.found == found_before
            && dead.len() < Self::MAX_DEAD
        {
            dead.insert(front);
        }
        Continue(())
    }

    /// Whether each square of the newest row agrees with those of its images that are decided.
    fn is_symmetric_so_far(&self) -> bool {
        let (side, row) = (self.rules.puzzle.side, self.path.len() - 1);
        let man = |Square { row, column }| {
            let row: &Row = self.path.get(row)?;
            Some((row.pieces >> column & 1, row.pawns >> column & 1))
        };
        self.group[1..].iter().all(|motion| {
            (0..side)
                .map(|column| Square::new(row, column))
                .all(|square| {
                    man(motion.apply(square, side)).is_none_or(|image| Some(image) == man(square))
                })
        })
    }
}

/// The squares of one kind of man in these rows.
pub fn squares(rows: &[Row], men: fn(&Row) -> u32) -> impl Iterator<Item = Square> {
    let rows = rows.iter().enumerate();
    rows.flat_map(move |(index, row)| bits(men(row)).map(move |column| Square::new(index, column)))
}

/// Whether no turn or reflection of a solution comes before it.
pub fn is_least_image(rows: &[Row]) -> bool {
    let side = rows.len();
    Motion::ALL[1..].iter().all(|motion| {
        let mut image = [Row::default(); MAX_SIDE];
        for square in squares(rows, |row| row.pieces).map(|s| motion.apply(s, side)) {
            image[square.row].pieces |= 1 << square.column;
        }
        for square in squares(rows, |row| row.pawns).map(|s| motion.apply(s, side)) {
            image[square.row].pawns |= 1 << square.column;
        }
        rows <= &image[..side]
    })
}

/// The square board with these rows.
pub fn board(piece: Piece, rows: &[Row]) -> Result<Board, Error> {
    let pieces = squares(rows, |row| row.pieces).collect();
    let pawns = squares(rows, |row| row.pawns).collect();
    Board::new(rows.len(), rows.len(), piece, pieces, pawns)
}

/// The first solution of a puzzle in the order of [`Rules::rows`].
pub fn first(puzzle: Puzzle) -> Result<Option<Board>, Error> {
    let rules = Rules::new(puzzle);
    let walk = Walk::new(&rules, crate::Symmetry::None.group());
    let found = walk.run(&[], rules.start(), |rows| {
        ControlFlow::Break(board(puzzle.piece, rows))
    });
    found.break_value().transpose()
}
