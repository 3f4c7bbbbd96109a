//! Boards as text: a grid, FEN, or a matrix.

use std::fmt::{self, Write};

use crate::Board;
use crate::board::Man;

impl Board {
    fn letter(&self, man: Man) -> char {
        match man {
            Man::Piece => self.piece().letter(),
            Man::Pawn => 'P',
        }
    }

    /// Every square of each row in turn.
    fn dense_rows(&self) -> impl Iterator<Item = Vec<Option<Man>>> {
        let mut men = self.men().peekable();
        (0..self.rows()).map(move |row| {
            let mut squares = vec![None; self.columns()];
            while let Some((square, man)) = men.next_if(|(square, _)| square.row == row) {
                squares[square.column] = Some(man);
            }
            squares
        })
    }

    /// The rows, each a string of the piece's letter, `P` and `.`.
    pub fn grid(&self) -> impl Iterator<Item = String> {
        let mark = |square: Option<Man>| square.map_or('.', |man| self.letter(man));
        self.dense_rows()
            .map(move |row| row.into_iter().map(mark).collect())
    }

    /// The rows of the matrix with 1 for a piece and −1 for a pawn. That of an N+k board is an
    /// alternating sign matrix.
    pub fn matrix(&self) -> impl Iterator<Item = String> {
        let entry = |square| match square {
            Some(Man::Piece) => " 1",
            Some(Man::Pawn) => "-1",
            None => " 0",
        };
        self.dense_rows()
            .map(move |row| row.into_iter().map(entry).collect::<Vec<_>>().join(" "))
    }

    /// The first field of FEN, whose length grows only with the number of men and rows.
    pub fn fen(&self) -> String {
        let mut fen = String::new();
        let push_run = |fen: &mut String, run: usize| {
            if run > 0 {
                write!(fen, "{run}").expect("a string takes any text");
            }
        };
        let mut men = self.men().peekable();
        for row in 0..self.rows() {
            if row > 0 {
                fen.push('/');
            }
            let mut filled = 0;
            while let Some((square, man)) = men.next_if(|(square, _)| square.row == row) {
                push_run(&mut fen, square.column - filled);
                fen.push(self.letter(man));
                filled = square.column + 1;
            }
            push_run(&mut fen, self.columns() - filled);
        }
        fen
    }
}

/// The grid, with no newline after the last row.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, row) in self.grid().enumerate() {
            write!(f, "{}{row}", if index > 0 { "\n" } else { "" })?;
        }
        Ok(())
    }
}
