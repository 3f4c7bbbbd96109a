//! `queens oeis`, `queens ask` and `queens distances`, and the claims of `docs/oeis.md`.

use std::fs;
use std::process::Command;

use golden_queens::oeis::{Entry, ask};
use golden_queens_certificate::sums::sha256;
use serde_json::{Value, json};

use crate::docs::root;
use crate::{assert_refused, queens, run, stdout, words};

#[test]
fn b_files_have_the_bytes_of_sloanes() {
    let sums = "\
c98d83a859b45f2d798a2e507c8d4f35270adcf3734bc7c09a1ab47ca5236bd4  rows --count 10,000 --format bfile
c98d83a859b45f2d798a2e507c8d4f35270adcf3734bc7c09a1ab47ca5236bd4  oeis A275895 --terms 10000
f097095ab181b8a8ec0781c416b902ec550cf09a6b189461eb4fdb21ce7ff8dd  oeis A275884 --terms 30901
36a166ffcc5d98ea529cf36dfb1b38eb7d4bda1d6178c2e7308be06f9ee97414  oeis A275888 --terms 30900";
    for (hash, line) in sums.lines().map(|sum| sum.split_once("  ").unwrap()) {
        assert_eq!(sha256(stdout(&words(line), 0).as_bytes()), hash, "{line}");
    }
}

#[test]
fn a_b_file_is_right_wrong_or_unreadable() {
    let check = |text: &str| {
        queens(&["oeis", "A065188", "--check", "-", "--json"])
            .write_stdin(text)
            .assert()
    };
    check("\u{feff}Greedy queens\r\n1\t1\r\n\r\n2\t3\r\n")
        .code(0)
        .stdout("{\"right\":true,\"terms\":2}\n");
    let wrong = check("1 1\n2 4\n").code(1);
    let wrong: Value = serde_json::from_slice(&wrong.get_output().stdout).unwrap();
    assert_eq!(
        wrong,
        json!({"right": false, "line": 2, "found": "2 4", "index": 2, "term": 3})
    );
    check("1 1\n2\n").code(2).stdout("");
    check("").code(2).stdout("");
}

#[test]
fn a_no_outlives_a_closed_pipe() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("wrong.txt"), "0 1\n").unwrap();
    for line in [
        "oeis A275895 --check wrong.txt",
        "ask A275888 4,4",
        "distances A275887 10",
        "move 47 77",
    ] {
        let (_, closed) = std::io::pipe().unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_queens"));
        command
            .args(words(line))
            .current_dir(&folder)
            .stdout(closed);
        assert_eq!(command.status().unwrap().code(), Some(1), "{line}");
    }
}

#[test]
fn a_pattern_may_be_pasted_in_any_usual_form() {
    for pattern in [
        &["2,2,1"][..],
        &["2, 2, 1,"],
        &["2", "2", "1"],
        &["2,", "2,", "1"],
        &["[2, 2, 1]"],
    ] {
        assert!(
            stdout(&[&["ask", "A275888"], pattern].concat(), 0).starts_with("first at 8\n"),
            "{pattern:?}"
        );
    }
    assert_eq!(stdout(&["ask", "A275888", "4,4"], 1), "never\n");
    assert_eq!(
        stdout(&["distances", "A275887", "10", "--json"], 1),
        "{\"occurs\":false}\n"
    );
}

#[test]
fn bad_questions_are_refused() {
    assert_refused(&["ask", "A275888", "2,,1"], "term 2");
    assert_refused(&["ask", "A275888", "1e400000000"], "term 1");
    assert_refused(&["ask", "A275888", &"1,".repeat(257)], "1 to 256");
    assert_refused(&["distances", "A275895", "1"], "A275885 to A275889");
    assert_refused(&["oeis", "A000045", "--terms", "1"], "A275895");
    assert_refused(&["oeis", "A275895"], "--terms");
}

#[test]
fn a_word_of_digits_gets_no_bare_never() {
    let notes =
        "note: no term of A275888 exceeds 4\nnote: if each digit is a term, write 1,1,1,3\n";
    assert_eq!(
        run("ask A275888 1113", "", 1),
        ("never\n".into(), notes.into())
    );
    assert_refused(&["ask", "A275888", &"1".repeat(30)], "put commas");
    for entry in ["A275885", "A275886", "A275887", "A275888", "A275889"] {
        let entry: Entry = entry.parse().unwrap();
        let greatest = entry.terms().take(4000).max().unwrap();
        let (_, note) = run(&format!("ask {entry} {}", greatest + 1), "", 1);
        assert!(note.contains(&format!("exceeds {greatest}\n")), "{note}");
    }
}

#[test]
fn a_right_b_file_that_the_oeis_would_not_take_gets_a_note() {
    let check = "oeis A275895 --check -";
    let strict = "oeis A275895 --check - --strict";
    let right = "right: A275895, terms 0 to 1\n";
    assert_eq!(
        run(strict, "# q(n)\n0 0\n1 2\n\n", 0),
        (right.into(), String::new())
    );
    for (text, flaw) in [
        (
            "\u{feff}0 0\n1 2\n",
            "line 1: it starts with a byte-order mark",
        ),
        ("0 0\n1 2\r\n", "line 2: a line ends with a carriage return"),
        ("n a(n)\n0 0\n1 2\n", "line 1: a line that is no term"),
        ("0,0\n1,2\n", "line 1: a comma"),
        ("0 0\n1\t2\n", "line 2: a tab"),
        ("0 0\n1  2\n", "line 2: a space"),
        ("0 0 # first\n1 2\n", "line 1: a space or a comment"),
        ("0 0\n1 +02\n", "line 2: a number has a plus sign"),
        ("-0 0\n1 2\n", "line 1: a number has"),
        ("# φ\n0 0\n1 2\n", "line 1: a character is not ASCII"),
        ("0 0\n# \x1b[1m\n1 2\n", "line 2: a control character"),
        ("0 0\n1 2", "line 2: the last line does not end"),
    ] {
        let (out, notes) = run(check, text, 0);
        assert!(
            out == right && notes.contains(flaw) && notes.lines().count() == 1,
            "{notes}"
        );
        assert!(run(strict, text, 1).0.starts_with("no: "));
    }
}

#[test]
fn a_b_file_may_start_at_any_index() {
    for from in ["100", "2^127-2", "10^100"] {
        let rows = stdout(
            &words(&format!("rows --from {from} --count 70 --format bfile")),
            0,
        );
        assert_eq!(
            stdout(&words(&format!("oeis A275895 --from {from} --terms 70")), 0),
            rows
        );
        let index = rows.split(' ').next().unwrap();
        let (out, note) = run("oeis A275895 --check -", &*rows, 0);
        assert!(out.starts_with(&format!("right: A275895, terms {index} to")));
        assert!(note.contains("does not start at the entry's first index, 0"));
        let json =
            format!("{{\"acceptable\":false,\"from\":{index},\"right\":true,\"terms\":70}}\n");
        assert_eq!(
            run("oeis A275895 --check - --strict --json", &*rows, 1).0,
            json
        );
        let (out, _) = run("oeis A275895 --check -", rows.replacen('\n', "0\n", 1), 1);
        assert!(out.starts_with("wrong: -, line 1"));
    }
    assert_refused(
        &words("oeis A275888 --from 0 --terms 1"),
        "first index is 1",
    );
    assert_refused(
        &words("oeis A275888 --from 1e10 --terms 1"),
        "1000000000 is out of reach",
    );
    assert_refused(&words("oeis A274528 --from 1e8 --terms 1"), "table");
    assert_refused(&words("oeis A274528 --terms 1e9"), "at most 100000000");
    assert!(
        run("oeis A275888 --check -", "99999999999 1\n", 2)
            .1
            .contains("line 1")
    );
}

#[test]
fn every_entry_is_in_the_help_and_checks_its_own_b_file() {
    let help = stdout(&["oeis", "--help"], 0);
    for name in Entry::ALL.iter().map(Entry::to_string) {
        assert!(help.contains(&format!("  {name}  ")), "{name}");
        let check = || queens(&["oeis", &name, "--check", "-"]);
        let text = stdout(&["oeis", &name, "--terms", "300"], 0);
        check().write_stdin(text.as_str()).assert().code(0);
        let changed = format!("{}1\n", text.trim_end());
        check().write_stdin(changed).assert().code(1);
    }
}

#[test]
fn the_sign_of_a_term_counts() {
    let text = stdout(&["oeis", "A065185", "--terms", "4"], 0);
    assert_eq!(text, "1 0\n2 1\n3 2\n4 -2\n");
    let mut check = queens(&["oeis", "A065185", "--check", "-"]);
    check.write_stdin(text.replace('-', "")).assert().code(1);
}

fn page() -> String {
    fs::read_to_string(root().join("docs/oeis.md")).unwrap()
}

/// The cells of each row of the page's table that has this header.
fn table(header: &str) -> Vec<Vec<String>> {
    let page = page();
    let lines = page
        .lines()
        .skip_while(|line| !line.starts_with(header))
        .skip(2);
    let rows = lines.map_while(|line| line.strip_prefix("| ")?.strip_suffix(" |"));
    rows.map(|row| row.split(" | ").map(str::to_owned).collect())
        .collect()
}

#[test]
fn the_python_program_computes_the_sequence() {
    let page = page();
    let program = page
        .split("```python\n")
        .nth(1)
        .unwrap()
        .split("```")
        .next()
        .unwrap();
    assert!(program.lines().count() < 20);
    let script = format!("{program}for n in [*range(5000), 10**100]: print(a(n))");
    let run = Command::new("python3")
        .args(["-c", &script])
        .current_dir(root().join("docs"))
        .output();
    let printed = String::from_utf8(run.expect("this test needs python3").stdout).unwrap();
    let first: Vec<i128> = Entry::A275895.terms().take(30).collect();
    let rows = stdout(&["rows", "--count", "5000"], 0) + &stdout(&["row", "10^100"], 0);
    assert!(printed == format!("{first:?}\n{rows}"));
}

#[test]
fn the_bounds_on_the_page_hold_and_are_nearly_reached() {
    let phi = (1.0 + 5_f64.sqrt()) / 2.0;
    let rows = table("| entry | when |");
    assert_eq!(rows.len(), 9);
    for row in rows {
        let entry: Entry = row[0].parse().unwrap();
        let terms = (i128::from(entry.first_index())..)
            .zip(entry.terms())
            .take(200_000);
        let chosen = terms.filter(|(n, a)| match row[1].as_str() {
            "`a(n) > n`" => a > n,
            "`a(n) < n`" => a < n,
            _ => a >= n,
        });
        let slope = if row[2].contains("n/φ") {
            1.0 / phi
        } else {
            phi
        };
        let errors = chosen.map(|(n, a)| a as f64 - n as f64 * slope);
        let (least, most) = errors.fold((0.0, 0.0), |(least, most), error| {
            (error.min(least), error.max(most))
        });
        let slack = [
            least - row[3].parse::<f64>().unwrap(),
            row[4].parse::<f64>().unwrap() - most,
        ];
        assert!(
            slack.iter().all(|slack| (0.0..0.01).contains(slack)),
            "{row:?}: {slack:?}"
        );
    }
}

#[test]
fn the_periods_on_the_page_are_those_of_the_command() {
    let rows = table("| least period |");
    assert_eq!(rows.len(), 11);
    for row in rows {
        let printed = stdout(&["grundy", "--period", &row[1]], 0);
        assert_eq!(printed, format!("{} {}\n", row[0], row[2]));
        let number = |cell: usize| row[cell].parse::<u32>().unwrap();
        assert_eq!([number(3), number(4)], [number(1) + 1, number(2) + 1]);
    }
}

#[test]
fn the_values_on_the_page_first_occur_where_it_says() {
    let rows = table("| entry | the values");
    assert_eq!(rows.len(), 5);
    for row in rows {
        let entry: Entry = row[0].parse().unwrap();
        let found =
            (0..=12).filter_map(|value: u64| Some((value, ask(entry, &[value]).unwrap()?.first)));
        let (values, firsts): (Vec<_>, Vec<_>) = found
            .map(|(value, first)| (value.to_string(), first.to_string()))
            .unzip();
        assert_eq!([values.join(", "), firsts.join(", ")], row[1..]);
    }
}
