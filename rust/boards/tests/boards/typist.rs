//! Boards with one slip of the keys: each is read as meant, or refused by place and cause.

use golden_queens_boards::{Board, Boards, Square};
use proptest::prelude::*;

use crate::{boards, seeded};

/// What a finger may hit that is no square in any notation.
const STRAYS: &str = "aOXk#/;,[)é*|";
/// What is a square in some notation, so that the slip may spell another board of the same size.
const SQUARES: &str = "012-.";

/// Each text in which one of the places is left out, replaced, or has a character before it, with
/// whether that may spell another square.
fn slips(places: &[String], at: usize) -> impl Iterator<Item = (Vec<String>, bool)> {
    let keys = STRAYS.chars().chain(SQUARES.chars());
    let typos = keys.flat_map(move |c| [c.to_string(), format!("{c}{}", places[at])]);
    typos.chain([String::new()]).map(move |typo| {
        let mut typed = places.to_vec();
        let may_spell = typo.is_empty() || typo.starts_with(|c| SQUARES.contains(c));
        typed[at] = typo;
        (typed, may_spell)
    })
}

/// The text is refused at one of its lines, or is the board but for the square that was retyped.
fn assert_meant(text: &str, board: &Board, retyped: Option<Square>) {
    let found: Vec<_> = match Boards::new(text).collect() {
        Ok(found) => found,
        Err(error) => return assert!(error.line <= text.lines().count(), "{text}: {error}"),
    };
    let essence = |board: &Board| {
        let others =
            |men: &[Square]| Vec::from_iter(men.iter().copied().filter(|&s| Some(s) != retyped));
        (
            board.rows(),
            board.columns(),
            others(board.pieces()),
            others(board.pawns()),
        )
    };
    let read: Vec<_> = found.iter().map(|found| essence(&found.board)).collect();
    assert_eq!(read, [essence(board)], "{text:?}");
}

fn permutations() -> impl Strategy<Value = Vec<usize>> {
    (4..13_usize).prop_flat_map(|side| Just(Vec::from_iter(1..=side)).prop_shuffle())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 32, ..seeded() })]

    #[test]
    fn in_a_grid_a_matrix_or_a_sheet(board in boards("QP..."), title in "(My board\n)?") {
        // In a single row or column, nothing shows what the size should be.
        prop_assume!(board.rows() > 1 && board.columns() > 1);
        // Some row besides the mistyped one shows how men and empty squares are written.
        let is_mixed = |row: &String| row.contains('.') && row.contains(|c| c != '.');
        prop_assume!(board.grid().filter(is_mixed).count() > 1);
        let letter = board.piece().letter().to_string();
        for (marks, separator) in [
            ([".", &letter, "P"], ""),
            ([".", &letter, "P"], " "),
            ([".", &letter, "P"], ","),
            (["_", &letter, "P"], ""),
            (["", &letter, "P"], "\t"),
            (["", "1", "-1"], "\t"),
            (["", "1", "-1"], ","),
            (["0", "1", "-1"], " "),
            (["0", "1", "-1"], ","),
            (["0", "1", "-1"], "\t"),
            (["0.0", "1.0", "-1.0"], ","),
        ] {
            let mark = |c| marks[match c { '.' => 0, 'P' => 2, _ => 1 }].to_owned();
            let rows: Vec<Vec<_>> = board.grid().map(|row| row.chars().map(mark).collect()).collect();
            let has_blank_line = rows.iter().any(|row| row.concat().is_empty())
                || (0..board.columns()).any(|c| rows.iter().all(|row| row[c].is_empty()));
            let ends = |length: usize| [0, 1, length - 1];
            for (row, column) in ends(board.rows()).into_iter().flat_map(|r| ends(board.columns()).map(|c| (r, c))) {
                for (typed, may_spell) in slips(&rows[row], column) {
                    let mut lines: Vec<_> = rows.iter().map(|row| row.join(separator)).collect();
                    lines[row] = typed.join(separator);
                    let text = title.clone() + &lines.join("\n");
                    // With a `#` before it, a whole row is a comment. With a dot, `_` is no square.
                    let is_comment = typed[0] == format!("#{}", rows[row][0]);
                    // Beside a mark for empty squares, a line of blank cells is a margin.
                    let makes_margin = has_blank_line && ["0", ".", "-"].contains(&&typed[column][..]);
                    if !(is_comment || makes_margin || text.contains('_') && text.contains('.')) {
                        assert_meant(&text, &board, may_spell.then_some(Square::new(row, column)));
                    }
                }
            }
        }
    }

    #[test]
    fn in_fen(board in boards("QP..."), title in "(My board\n)?") {
        prop_assume!(board.rows() > 2 && !board.pieces().is_empty());
        let places: Vec<_> = board.fen().chars().map(String::from).collect();
        for at in 1..places.len() {
            // A digit or a dot may spell another row.
            for (typed, _) in slips(&places, at).filter(|(_, may_spell)| !may_spell) {
                assert_meant(&(title.clone() + &typed.concat()), &board, None);
            }
        }
    }

    #[test]
    fn in_a_list(columns in permutations(), title in "(Solution 1\n)?") {
        let numbers: Vec<_> = columns.iter().map(usize::to_string).collect();
        let board: Board = numbers.join(" ").parse().unwrap();
        // Without its last entry, a permutation may be a shorter one.
        let forms: [fn(&[String]) -> String; 4] = [
            |entries| entries.join(" "),
            |entries| format!("[{}]", entries.join(", ")),
            |entries| format!("[{}]", entries.join("] [")),
            |entries| (1..).zip(entries).map(|(row, column)| format!("({row},{column})")).collect(),
        ];
        for (form, at) in forms.into_iter().flat_map(|form| (1..columns.len() - 1).map(move |at| (form, at))) {
            for (typed, _) in slips(&numbers, at).filter(|(_, may_spell)| !may_spell) {
                // After a space, `#` starts a comment.
                if !typed[at].starts_with('#') {
                    assert_meant(&(title.clone() + &form(&typed)), &board, None);
                }
            }
        }
    }
}
