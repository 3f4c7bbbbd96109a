//! Reading, writing and checking boards.

use golden_queens_boards::{Board, Error, Piece, Square, Symmetry};
use proptest::prelude::*;

use crate::{boards, can_move, seeded};

fn read(text: &str) -> Board {
    text.parse().unwrap()
}

#[test]
fn a_board_as_people_type_it_reads_like_a_clean_one() {
    let clean = read(".Q..\n...Q\nQP..\n..Q.");
    for body in [
        ".q..\n...q\nqp..\n..q.\n",
        " . Q . .\r\n\r\n.\t.\t.\tQ\r\nQ P . .  \r\n# the last row\r\n. . Q .\r\n\r\n",
        "1Q2/3Q/QP2/2Q1",
        "1q2/3q/qp2/2q1 w - - 0 1\n",
        "1Q2 / 3Q / QP2 / 2Q1 # with spaces",
        ".Q.. # first row\n…Q\nQP..\t# a pawn\n..Q.",
        " 0  1  0  0\n0 0 0 +1\n 1 -1  0  0\n 0  0  1  0\n",
    ] {
        for title in [
            "",
            "\u{feff}",
            "\n\n",
            "Four queens\n",
            "Quad\n",
            "4x4\n",
            "22\n",
            "N=4.\n",
            "Q4\n",
            "Q\u{a0}and P\n",
            "2024/01/02\n",
            "Puzzle 1/2.\n",
            "# Q and P.\n",
            "Queens\n======\n\n",
            "Four queens...\n",
            "Proper\n",
            "Prop. 3\n",
            "Q/A\n",
            "Four\n====\n",
            "a b c d\n",
        ] {
            assert_eq!(
                format!("{title}{body}").parse().as_ref(),
                Ok(&clean),
                "{title}{body}"
            );
        }
    }
}

#[test]
fn a_title_as_wide_as_a_rectangle_is_still_a_title() {
    for (title, rows) in [
        ("5x3", "Q..\n...\n.Q.\n...\n..."),
        ("Board", "Q....\n..Q.."),
        ("0", "Q\n."),
    ] {
        let clean = Board::from_rows(&rows.lines().collect::<Vec<_>>());
        assert_eq!(format!("{title}\n{rows}").parse(), clean, "{title}");
    }
}

#[test]
fn a_fault_is_named_by_line_and_column() {
    for (text, line, column, cause) in [
        ("Title\n\n.Q.\n..\n...", 4, 3, "ragged row"),
        (". Q\n. . P", 2, 5, "ragged row"),
        ("...\n.K.", 2, 2, "unknown piece 'K'"),
        ("Q.\n.D", 2, 2, "a dragon king among queens"),
        ("3/1K1", 1, 4, "unknown piece 'K'"),
        ("3/2", 1, 4, "ragged row"),
        ("3//3", 1, 3, "an empty row"),
        ("Q2/3\nQ2/3", 2, 1, "more text"),
        ("99999999999999999999999/1", 1, 1, "past the limit"),
        ("", 1, 1, "no board"),
        ("Four queens", 1, 1, "no board"),
        ("0 2\n1 0", 1, 3, "an entry of a matrix"),
        ("0 1 0\n1 0", 2, 4, "ragged row"),
        // A wrong first row must not pass for a title or a comment.
        ("Q.X.\n....", 1, 3, "unknown piece 'X'"),
        ("Q.1.\n....", 1, 3, "unknown piece '1'"),
        (".KN.\n....", 1, 2, "unknown piece 'K'"),
        ("-Q--\nQ...", 1, 1, "unknown piece '-'"),
        ("KN..\n...Q\nQ...\n..Q.", 1, 1, "unknown piece 'K'"),
        ("0Q00\n...Q\nQ...\n..Q.", 1, 1, "unknown piece '0'"),
        ("QKB\n...\n.Q.", 1, 2, "unknown piece 'K'"),
        ("QPW\nPPP\nQPQ", 1, 3, "unknown piece 'W'"),
        ("Q.. first\n...\n.Q.", 1, 5, "unknown piece 'f'"),
        ("Q . #\n. . #", 1, 5, "unknown piece '#'"),
        ("1Q2/3Q and more", 1, 8, "unknown piece 'a'"),
        ("1 .Q.\n2 ...\n3 Q..", 1, 1, "unknown piece '1'"),
        ("1.Q.\n2...\n3Q..", 2, 1, "more text"),
        ("#..Q\n....", 1, 1, "unknown piece '#'"),
    ] {
        let error = text.parse::<Board>().unwrap_err();
        assert_eq!(
            (error.line, error.column),
            (line, column),
            "{text}: {error}"
        );
        assert!(error.cause.contains(cause), "{text}: {error}");
    }
}

#[test]
fn each_symmetry_class_is_told_apart() {
    let boards = [
        "QP1/3/3",
        "Q2/P1P/2Q",
        "1Q2/3Q/Q3/2Q1",
        "2Q/3/3",
        "Q2/3/2Q",
        "3/Q2/3",
        "Q1Q/3/Q1Q/3/Q1Q",
        "Q",
    ];
    assert_eq!(boards.map(|fen| read(fen).symmetry()), Symmetry::ALL);
}

#[test]
fn men_must_have_squares_of_their_own() {
    let (corner, outside) = (Square::new(0, 0), Square::new(0, 2));
    let board = |pawn| Board::new(2, 2, Piece::Queen, vec![corner], vec![pawn]);
    assert_eq!(board(corner), Err(Error::TakenTwice(corner)));
    assert_eq!(board(outside), Err(Error::OffBoard(outside)));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn grid_fen_and_matrix_read_back(board in boards("QP...")) {
        prop_assume!(!board.pieces().is_empty());
        prop_assert_eq!(&read(&board.to_string()), &board);
        prop_assert_eq!(&read(&board.fen()), &board);
        let matrix = read(&board.matrix().collect::<Vec<_>>().join("\n"));
        prop_assert_eq!((matrix.pieces(), matrix.pawns()), (board.pieces(), board.pawns()));
    }

    #[test]
    fn the_check_follows_the_rule_of_movement(board in boards("QPP......")) {
        let attacks = |from, to| can_move(board.piece(), board.pawns(), from, to);
        match board.attack() {
            Some(attack) => prop_assert!(attacks(attack.first, attack.second)),
            None => for &from in board.pieces() {
                prop_assert!(board.pieces().iter().all(|&to| !attacks(from, to)));
            },
        }
    }

    #[test]
    fn any_text_is_a_board_or_an_error_inside_it(text in "[QDPqx.#/0-9é \n]{0,30}") {
        if let Err(error) = text.parse::<Board>() {
            let line = text.lines().nth(error.line - 1).unwrap_or_default();
            prop_assert!(error.column <= line.chars().count() + 1);
        }
    }
}
