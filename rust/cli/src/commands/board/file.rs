//! Board files: the notations of [`Boards`], or the JSON of a command or a certificate.

use std::path::Path;

use anyhow::{Context, bail};
use golden_queens_boards::{Board, Boards, Found};

use crate::frame::input::read_text;
use crate::frame::{Answer, note};

/// Enough for any one board that `solve` prints. The longest is the JSON of 10^7 + 10^7 rooks.
const MAX_BYTES: u64 = 1 << 30;

/// Shows `judge` each board of a file, with the line on which it starts if there are several. The
/// answer is yes if each of its answers is.
pub fn for_each(
    path: &Path,
    mut judge: impl FnMut(Board, Option<usize>) -> anyhow::Result<Answer>,
) -> anyhow::Result<Answer> {
    let mut text = read_text(path, MAX_BYTES)?;
    let name = match path == Path::new("-") {
        true => "standard input".into(),
        false => path.display().to_string(),
    };
    let is_comment = |line: &&str| line.trim_start().chars().next().is_none_or(|c| c == '#');
    let head: String = text.split_inclusive('\n').take_while(is_comment).collect();
    // Braces may also hold a list of numbers.
    let inside = text[head.len()..]
        .trim_start()
        .strip_prefix('{')
        .map(str::trim_start);
    let is_json =
        inside.is_some_and(|rest| !rest.starts_with(|c: char| c == '{' || c.is_numeric()));
    if is_json {
        // JSON has no comments. Their lines stay, so that a fault has the right number.
        text.replace_range(..head.len(), &head.replace(|c| c != '\n', ""));
    }
    let boards: Box<dyn Iterator<Item = anyhow::Result<(Board, usize)>>> = match is_json {
        true => Box::new(json_boards(&text)),
        false => Box::new(Boards::new(&text).map(|found| Ok(remark(&name, found?)))),
    };

    let mut boards = boards
        .map(|board| board.with_context(|| name.clone()))
        .peekable();
    let (mut answer, mut several) = (Answer::Yes, false);
    while let Some((board, line)) = boards.next().transpose()? {
        // What cannot be read after a board may be a part of it.
        boards.next_if(Result::is_err).transpose()?;
        several |= boards.peek().is_some();
        if judge(board, several.then_some(line))? == Answer::No {
            answer = Answer::No;
        }
    }
    Ok(answer)
}

/// Tells the user of each choice that the reader made.
fn remark(name: &str, found: Found) -> (Board, usize) {
    for (line, title) in found.titles {
        let start: String = title.chars().take(60).collect();
        note(format_args!(
            "note: {name}: line {line} is skipped as a title: {start:?}"
        ));
    }
    if let Some(line) = found.gap {
        note(format_args!(
            "note: {name}: the blank line {line} does not end the board, which is not square there"
        ));
    }
    (found.board, found.line)
}

#[derive(serde::Deserialize)]
struct Json {
    rows: Option<Vec<String>>,
    fen: Option<String>,
    /// Where a command's result holds its board.
    board: Option<Box<Json>>,
}

/// The objects of a text, each with its first line.
fn json_boards(text: &str) -> impl Iterator<Item = anyhow::Result<(Board, usize)>> {
    let mut objects = serde_json::Deserializer::from_str(text).into_iter();
    let (mut counted, mut line) = (0, 1);
    std::iter::from_fn(move || {
        let start = text.len() - text[objects.byte_offset()..].trim_start().len();
        line += text[counted..start].matches('\n').count();
        counted = start;
        let json = objects.next()?.context("not a board in JSON");
        let board = json.and_then(|json| from_json(json).context(format!("line {line}")));
        Some(board.map(|board| (board, line)))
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
        Json { fen: Some(fen), .. } => Board::from_fen(&fen).context("in \"fen\""),
        _ => bail!("the JSON has neither \"rows\" nor \"fen\""),
    }
}
