//! `queens board check`.

use std::path::PathBuf;

use golden_queens_boards::{Board, Piece};
use serde_json::json;

use super::{file, show, words};
use crate::frame::{Answer, Context, one_of};

/// Say whether no two pieces of a board attack each other, and give its symmetry class
///
/// A board is one row a line of Q (queen), D (dragon king) or R (rook), P (pawn) and dots; or cells
/// from a spreadsheet, FEN, JSON, a matrix of 1, -1 and 0, a permutation such as 2 4 1 3, or a list
/// of squares. Letter case, spaces, # comments and a title above it do not matter. Each board of a
/// file gets a verdict.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  queens board solve 8 --pawns 1 | queens board check -")]
pub struct Args {
    /// The board, or - for standard input
    file: PathBuf,

    /// Take the pieces to be of this kind [default: as their letter says, or queens in a matrix]
    #[arg(long, value_name = "P", ignore_case = true, value_parser = one_of(&Piece::ALL, Piece::name))]
    piece: Option<Piece>,
}

impl Args {
    pub fn run(self, context: &mut Context) -> anyhow::Result<Answer> {
        file::for_each(&self.file, |board, line| self.check(board, line, context))
    }

    fn check(
        &self,
        mut board: Board,
        line: Option<usize>,
        context: &mut Context,
    ) -> anyhow::Result<Answer> {
        if let Some(piece) = self.piece {
            let (pieces, pawns) = (board.pieces().to_vec(), board.pawns().to_vec());
            board = Board::new(board.rows(), board.columns(), piece, pieces, pawns)?;
        }
        let (attack, symmetry) = (board.attack(), board.symmetry());
        let place = line.map_or(String::new(), |line| {
            format!(", in the board at line {line}")
        });
        let text = match attack {
            Some(attack) => format!("invalid: {attack} (row,column from 0){place}"),
            None => format!("valid: {}\nsymmetry: {symmetry}", words::summary(&board)),
        };
        let json = json!({
            "valid": attack.is_none(),
            "attack": attack.map(|attack| show::pairs(&[attack.first, attack.second])),
            "piece": board.piece().name(),
            "height": board.rows(),
            "width": board.columns(),
            "pieces": board.pieces().len(),
            "pawns": board.pawns().len(),
            "symmetry": symmetry.name(),
        });
        context.print(text, json)?;
        Ok(attack.is_none().into())
    }
}
