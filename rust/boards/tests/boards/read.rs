//! Reading, writing and checking boards.

use golden_queens_boards::{Board, Boards, Error, Piece, Square, Symmetry};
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
        "1Q2/3Q/QP2/2Q1;",
        ".♛..\n...♕\n♛♟\u{fe0f}..\n..♛.",
        "0,1,0,0\n0, 0, 0, 1\n,,,\n1;-1;0;0;\n\"0\",\"0\",\"1\",\"0\"",
        "[[0, 1, 0, 0],\n [0, 0, 0, 1],\n [1, -1, 0, 0],\n [0, 0, 1, 0]]",
        "0100\n0 0 0 1\n1 -1 0 0\n0010",
        "\t1\t\t\n\t\t\t1\n1\t-1\t\t\n\t\t1\t\n",
        "\tQ\t\t\r\n\t\t\tQ\r\nQ\tP\t\t\r\n\t\tQ\t\r\n",
        ",♛,,\n,,,♛\n♛,♟\u{fe0f},,\n,,♛,",
        ";1;;\n;;;1\n1;-1;;\n;;1;",
        ".,Q,.,.\n.,.,.,Q\n,,,\nQ,P,.,.\n.,.,Q,.",
        "\t0\t1\t0\t0\n\t0\t0\t0\t1\n\t1\t-1\t0\t0\n\t0\t0\t1\t0",
        "0.0,1.0,0.0,0.0\n0.0,0.0,0.0,1.0\n1.0,-1.0,-0.0,0.0\n0.0,0.0,1.0,0.0",
        "[[ 0.  1.  0.  0.]\n [ 0.  0.  0.  1.]\n [ 1. -1.  0.  0.]\n [ 0.  0.  1.  0.]]",
        "0 1.000e+00 0 0\n0 0 0 1\n1 −1 0 0\n0 0 1 0",
        " 0  1  0  0\n0 0 0 +1\n 1 -1  0  0\n 0  0  1  0\n",
    ] {
        for title in [
            "",
            "\n\n",
            "Four queens\n",
            "Quad\n",
            "4x4\n",
            "22\n",
            "N=4.\n",
            "Order 4, 10x10\n",
            "FOUR QUEENS\n-----------\n",
            "--- Solution 1 ---\n2024-01-02\n",
            "Четыре ферзя.\n",
            "Q\u{a0}and P\n",
            "Puzzle 1/2.\n",
            "# Q and P.\n",
            "Queens\n======\n\n",
            "Four queens...\n",
            "Proper\n",
            "Prop. 3\n",
            "Q/A\n",
            "Four\n====\n",
            "a b c d\n",
            "My board,,,\n",
            ",,,\n\t\t\t\nMy board\n",
            "My board\t\t\t\n",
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
fn a_title_as_wide_as_a_board_with_enough_rows_is_still_a_title() {
    for (title, rows) in [
        ("5x3", "Q..\n...\n.Q.\n...\n..."),
        ("Third", "Q....\n..Q..\n.....\n.....\n....."),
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
        ("3/1K1\n3/1Q1", 1, 4, "unknown piece 'K'"),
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
        ("-Q--\nQ...", 1, 1, "one mark for its empty squares"),
        ("QQ.X\n.Q..\n...Q\nQ...\n..Q.", 1, 4, "unknown piece 'X'"),
        ("QQQK\n.Q..\n...Q\nQ...\n..Q.", 1, 4, "unknown piece 'K'"),
        ("Q-Q-\n.Q..\n...Q\nQ...\n..Q.", 1, 2, "one mark"),
        ("Output: .Q..\n.Q..\n...Q\nQ...", 1, 1, "put # before it"),
        (
            "Output: . Q . .\n.Q..\n...Q\nQ...",
            1,
            1,
            "unknown piece 'O'",
        ),
        ("Output: 0 1 0\n1 0 0\n0 0 1", 1, 1, "an entry of a matrix"),
        ("1Q2/3Q/X3/2Q1\n1Q2/3Q/Q3/2Q1", 1, 8, "unknown piece 'X'"),
        ("1Q2/3Q/A3/2Q1\n1Q2/3Q/Q3/2Q1", 1, 8, "unknown piece 'A'"),
        ("1Q2/3Q/Q2/2Q1\n1Q2/3Q/Q3/2Q1", 1, 10, "ragged row"),
        ("2 4 1 x\n2 4 1 3", 1, 7, "\"x\" is not a whole number"),
        ("1 x 3\n2 4 1 3", 1, 3, "not a whole number"),
        ("1,3.0,2", 1, 3, "is it a comma?"),
        ("2\t\t1\t3", 1, 3, "a blank cell"),
        ("2\n4\n1\n3", 1, 1, "stands on one line"),
        (
            "(1,2)(2,5)(3,1)",
            1,
            9,
            "3 squares holds numbers from 1 to 3",
        ),
        ("(1,2)2,1)(3,3)", 1, 6, "outside the brackets"),
        ("[1,3,0,2] [2,0,1]", 1, 12, "has length 3"),
        ("[2] [] [1]", 1, 6, "missing"),
        ("0\t\t1\n\t1\t0", 2, 1, "some empty squares are blank"),
        ("\t1\n\t\t\t1\n1\n\t\t1", 2, 3, "ragged row"),
        ("\tx\t\n\t\t1\n1\t\t", 1, 2, "not \"x\""),
        (",Q\nQ,\n,\nQ,\n,Q", 3, 1, "a row or a gap"),
        ("Board\nQ....\n..Q..", 1, 1, "put # before it"),
        ("2024/01/02\n1Q2/3Q/Q3/2Q1", 1, 6, "put # before it"),
        ("[1, 4, 0, 2]", 1, 5, "from 0 to 3"),
        // Neither several rows on one line nor empty cells may pass for one short row.
        ("0 1 0\n0 1; 1 0", 2, 1, "an entry of a matrix"),
        ("0,1\n[[0,1],[1,0]]", 2, 5, "one row a line"),
        ("0,1,0\n,1,", 2, 1, "some empty squares are blank"),
        ("Q.\n..\n\nThe end", 4, 1, "more text"),
        ("KN..\n...Q\nQ...\n..Q.", 1, 1, "unknown piece 'K'"),
        ("0Q00\n...Q\nQ...\n..Q.", 1, 1, "unknown piece '0'"),
        ("QKB\n...\n.Q.", 1, 2, "unknown piece 'K'"),
        ("QPW\nPPP\nQPQ", 1, 3, "unknown piece 'W'"),
        ("Q.. first\n...\n.Q.", 1, 5, "unknown piece 'f'"),
        ("Q . #\n. . #", 1, 5, "unknown piece '#'"),
        ("1Q2/3Q and more", 1, 8, "unknown piece 'a'"),
        ("1 .Q.\n2 ...\n3 Q..", 1, 1, "unknown piece '1'"),
        ("1.Q.\n2...\n3Q..", 2, 1, "more text"),
        ("OQOQ\n...Q\nQ...\n..Q.", 1, 1, "unknown piece 'O'"),
        ("KKKK\n...Q\nQ...\n..Q.", 1, 1, "unknown piece 'K'"),
        ("0000\n...Q\nQ...\n..Q.", 1, 1, "unknown piece '0'"),
        ("NaN,1,0\n0,0,1\n1,0,0", 1, 1, "an entry of a matrix"),
        ("0 1 none\n0 0 1\n1 0 0", 1, 5, "an entry of a matrix"),
        ("#DIV/0!,1,0\n0,0,1\n1,0,0", 1, 1, "an entry of a matrix"),
        ("NaN 4 1 3\n2 4 1 3", 1, 1, "not a whole number"),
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
fn a_permutation_or_another_mark_for_empty_squares_is_read() {
    for text in [
        "2 4 1 3",
        "[1, 3, 0, 2]",
        "(2,4,1,3);",
        "Solution 1\n2413 # of 2",
        "1302",
        "[[0,1,0,0],[0,0,0,1],[1,0,0,0],[0,0,1,0]]",
        "[2] [4] [1] [3]",
        "(1,2)(2,4)(3,1)(4,3)",
        "[(0, 1), (1, 3), (2, 0), (3, 2)]",
        "{{4, 3}, {1, 2}, {2, 4}, {3, 1}}",
        "2.0\t4.0\t1.0\t3.0\t\t",
        "-Q--\n---Q\nQ---\n--Q-",
        "Four queens\n_ ♕ _ _\n_ _ _ ♕\n♕ _ _ _\n_ _ ♕ _",
    ] {
        assert_eq!(text.parse(), Ok(read("1Q2/3Q/Q3/2Q1")), "{text}");
    }
    assert_eq!(read("15863724").fen(), "Q7/4Q3/7Q/5Q2/2Q5/6Q1/1Q6/3Q4");
    assert_eq!(read("\t\t\n\tP\t\n\t\t").fen(), "3/1P1/3");
    assert_eq!(read("Q\tP\tQ\n\t\t\nQ\tP\tQ").fen(), "QPQ/3/QPQ");
    assert_eq!(read("---\n-Q-").fen(), "3/1Q1");
    assert!(read("1 4 1 3").attack().is_some());
}

#[test]
fn a_text_may_hold_several_boards() {
    let all = |text| -> Vec<_> {
        let boards = Boards::new(text).map(Result::unwrap);
        boards
            .map(|found| (found.line, found.board.fen(), found.gap))
            .collect()
    };
    let whole = |line, fen: &str| (line, fen.to_owned(), None);
    assert_eq!(
        all("Q.\n..\n\n\nSecond\n...\n.Q.\n\n"),
        [whole(1, "Q1/2"), whole(6, "3/1Q1")]
    );
    assert_eq!(
        all("1 0\n0 0\n\n0 0\n0 1"),
        [whole(1, "Q1/2"), whole(4, "2/1Q")]
    );
    assert_eq!(all("2/2\nQ1/2"), [whole(1, "2/2"), whole(2, "Q1/2")]);
    assert_eq!(
        all("[[1,3,0,2],[2,0,3,1]]"),
        [whole(1, "1Q2/3Q/Q3/2Q1"), whole(1, "2Q1/Q3/3Q/1Q2")]
    );
    // Double spacing divides nothing, but the reader is told of it.
    assert_eq!(all("Q.\n\n..\n"), [(1, "Q1/2".to_owned(), Some(2))]);
    assert_eq!(all("Q.\n\n..\n\n.Q"), [(1, "Q1/2/1Q".to_owned(), Some(2))]);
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
    fn any_text_is_a_board_or_an_error_inside_it(text in "[QDPqxa.#/0-9é,;\\[\\]()_ \t\n]{0,30}") {
        if let Err(error) = text.parse::<Board>() {
            let line = text.lines().nth(error.line - 1).unwrap_or_default();
            prop_assert!(error.column <= line.chars().count() + 1);
        }
    }
}
