//! Checking b-files as people save them.

use golden_queens_oeis::Entry::A275895;
use golden_queens_oeis::bfile::{self, Flaw, Unreadable, Verdict};

fn check(text: &str) -> Result<Verdict, Unreadable> {
    bfile::check(A275895, text, &|_| {})
}

#[test]
fn comments_titles_and_separators_are_no_fault() {
    for text in [
        "0 0\n1 2\n2 4",
        "# A275895\r\n\r\n  0\t0\r\n1   2 # upper\r\n2 4\r\n\r\n",
        "Table of n, a(n) for n = 0..2\n3 terms\n0 0\n1 2\n2 4\n",
        "# no #N/A here\n0 0\n1 2\n2 4\n",
        "0 to 2\n0 0\n1 2\n2 4\n",
        "n,a(n)\n\"0\",\"0\"\n,\n1;2;\n2, 4\n",
    ] {
        let verdict = check(text);
        assert!(
            matches!(verdict, Ok(Verdict::Right { terms: 3, .. })),
            "{text:?}"
        );
    }
}

#[test]
fn the_first_wrong_line_is_named() {
    for (text, line, found, index, term) in [
        ("# c\n0 0\n1 3\n2 5", 3, "1 3", 1, 2),
        ("0 0\n2 4", 2, "2 4", 1, 2),
        ("1 0\n2 2", 1, "1 0", 1, 2),
        ("-1 0\n0 0", 1, "-1 0", 0, 0),
        ("0 0\n1 -2", 2, "1 -2", 1, 2),
        ("0 18446744073709551616", 1, "0 18446744073709551616", 0, 0),
    ] {
        assert_eq!(
            check(text),
            Ok(Verdict::Wrong {
                line,
                found: found.to_owned(),
                index: i128::into(index),
                term: i128::into(term)
            })
        );
    }
}

#[test]
fn a_text_that_is_no_b_file_is_never_right() {
    for text in ["", "# nothing\n", "<html>"] {
        assert_eq!(check(text), Err(Unreadable::NoTerms));
    }
    for line in ["1", "1 2 3", "1 2.0", "one two", "#REF!,2", "1,#N/A"] {
        assert_eq!(
            check(&format!("0 0\n{line}\n")),
            Err(Unreadable::Line(2, line.to_owned()))
        );
    }
}

#[test]
fn a_damaged_first_term_is_not_taken_for_a_title() {
    for line in [
        "0",
        "O 0",
        "0 n/a",
        "0 0 7",
        "0, 2, 4, 1, 3",
        "0.0,0.0",
        "#REF!,0",
        "about 0,0",
    ] {
        for rest in ["", "1 2\n", "1 2 7\n"] {
            assert_eq!(
                check(&format!("n a(n)\n{line}\n{rest}")),
                Err(Unreadable::Line(2, line.to_owned()))
            );
        }
    }
}

#[test]
fn a_comment_may_hold_printable_ascii_alone() {
    for character in ('\u{1}'..='\u{a0}').filter(|&character| character != '\n') {
        let Ok(Verdict::Right { flaws, .. }) = check(&format!("0 0\n# a{character}b\n1 2\n"))
        else {
            panic!("{character:?}");
        };
        let expected = match character {
            ' '..='~' => None,
            '\u{80}'.. => Some((Flaw::NotAscii, 2)),
            _ => Some((Flaw::Control, 2)),
        };
        assert!(flaws.into_iter().eq(expected), "{character:?}");
    }
}
