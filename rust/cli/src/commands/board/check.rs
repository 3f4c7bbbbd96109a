//! `queens board check`.

use std::path::PathBuf;

use serde_json::json;

use super::{file, show};
use crate::frame::{Answer, Context};

/// Say whether no two pieces of a board attack each other, and give its symmetry class
///
/// A board is one row a line of Q (queen), D (dragon king) or R (rook), P (pawn) and dots; or FEN;
/// or JSON. Letter case, spaces, blank lines, # comments and a title above it do not matter.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  queens board solve 8 --pawns 1 | queens board check -")]
pub struct Args {
    /// The board, or - for standard input
    file: PathBuf,
}

impl Args {
    pub fn run(self, context: &mut Context) -> anyhow::Result<Answer> {
        let board = file::read(&self.file)?;
        let (attack, symmetry) = (board.attack(), board.symmetry());
        let text = match attack {
            Some(attack) => format!("invalid: {attack} (row,column from 0)"),
            None => format!("valid: {}\nsymmetry: {symmetry}", show::summary(&board)),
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
