//! Board files: a grid, a matrix, FEN, or the JSON of a command or a certificate.

use std::path::Path;

use anyhow::{Context, bail};
use golden_queens_boards::Board;

use crate::frame::input::read_text;

/// Enough for the largest grid that `solve` prints, and for its FEN of the largest board.
const MAX_BYTES: u64 = 256 << 20;

#[derive(serde::Deserialize)]
struct Json {
    rows: Option<Vec<String>>,
    fen: Option<String>,
    /// Where a command's result holds its board.
    board: Option<Box<Json>>,
}

pub fn read(path: &Path) -> anyhow::Result<Board> {
    let text = read_text(path, MAX_BYTES)?;
    let board = if text.trim_start().starts_with('{') {
        serde_json::from_str(&text)
            .context("not a board in JSON")
            .and_then(from_json)
    } else {
        text.parse().map_err(Into::into)
    };
    let is_piped = path == Path::new("-");
    board.with_context(|| {
        if is_piped {
            "standard input".into()
        } else {
            path.display().to_string()
        }
    })
}

fn from_json(json: Json) -> anyhow::Result<Board> {
    match json {
        Json {
            board: Some(board), ..
        } => from_json(*board),
        Json {
            rows: Some(rows), ..
        } => Board::from_rows(&rows).context("in \"rows\""),
        Json { fen: Some(fen), .. } => fen.parse().context("in \"fen\""),
        _ => bail!("the JSON has neither \"rows\" nor \"fen\""),
    }
}
