//! What each reader accepts, and what it says about the rest.

use golden_queens_certificate::ErrorKind::{self, Rejected, Unreadable};
use golden_queens_certificate::check;
use golden_queens_families::ALL;

use crate::edited;

const GRAPH: &str = "history-graph.json";
const STATES: &str = "states.json";
const WINDOWS: &str = "automaton-windows.json";

#[track_caller]
fn assert_fails(file: &str, edit: impl FnOnce(&str) -> String, kind: ErrorKind, cause: &str) {
    let error = check(&edited(file, edit), ALL, None).unwrap_err();
    assert!(
        (error.file(), error.kind()) == (file, kind) && error.cause().contains(cause),
        "{error:?}"
    );
}

/// A line of the table names a file, or is `old | new | cause`: a change to it, and its message.
fn assert_each_fails(kind: ErrorKind, table: &str) {
    let mut file = "";
    for line in table.trim().lines() {
        match line.split('|').map(str::trim).collect::<Vec<_>>()[..] {
            [name] => file = name,
            [old, new, cause] => assert_fails(file, |text| text.replacen(old, new, 1), kind, cause),
            _ => panic!("{line}"),
        }
    }
}

#[test]
fn a_value_out_of_range_is_rejected_and_never_wraps() {
    let table = r#"
    history-graph.json
        :12,           | :19,                     | history_length: 19 is outside the range 4 to 18
        [3]            | [7]                      | vertex 1: edges: 7 is outside
        "001230232032  | "01230232032             | is not 12 digits from 0 to 3
        "001230232032  | "401230232032            | is not 12 digits from 0 to 3
    states.json
        "w":-4         | "w":60                   | state 1: w: 60 is outside the range -32 to 31
        "w":-4         | "w":18446744073709551612 | is outside
        "z":-4         | "z":340282366920938463463374607431768211452 | is outside
        "R":[]         | "R":[16]                 | state 1: R: 16 is outside
        "A":[]         | "A":[-1]                 | state 1: A: -1 is outside
        "queue":"0"    | "queue":""               | state 1: queue: "" is not 1 to 32 digits
        _sha256":"     | _sha256":"0              | stale hash: graph_sha256
    automaton.json
        "id":1,        | "id":0,                  | state 2: the id 0 is given twice
        [0,1]          | [0,1632]                 | next: 1632 is outside the range 0 to 1631
        [0,1]          | []                       | next: it has 0 entries, not 1 to 2
        "offset":0     | "offset":16              | offset: 16 is outside
        "states":      | "states":[],"other":     | it has 0 entries, not 1 to 65536
    automaton-labels.json
        "shift":0      | "shift":-4               | shift: -4 is outside
        "choice":0     | "choice":"lower"         | choice: the only word
        "row_state":0  | "row_state":1632         | row_state: 1632 is outside
    automaton-windows.json
        [0,1,          | [1,                      | window 1: it has 11 entries, not 12
        [0,1,          | [2406,1,                 | window 1: 2406 is outside
    pawn-flows.json
        [6,4]          | [262,4]                  | flow 1: bases: 262 is outside the range -100 to 100
        [0,0,0,0]      | [0,0,0]                  | flow 1: tolls: it has 3 entries, not 4
        "000000"       | "000004"                 | flow 1: seam "000004" is not six codes
        "000000"       | "-0-0-0"                 | flow 1: seam "-0-0-0" has its middle pair off
        "000001"       | "000000"                 | flow 2: seam "000000" is given twice
    automaton-intervals.json
        :28514435      | :0                       | denominator: 0 is outside
        [0,0]          | [0,1267650600228229401496703205376] | interval 1: lo: 1267"#;
    assert_each_fails(Rejected, table);
}

#[test]
fn a_false_certificate_is_blamed_on_its_file() {
    let table = r#"
    history-graph.json
        [3]        | [0,3]      | which is not a vertex
    states.json
        "w":-4     | "w":5      | w is 5, the bound is 4
    automaton.json
        "offset":0 | "offset":1 | the state with id 0
    automaton-labels.json
        "symbol":0 | "symbol":1 | labels column 0
    automaton-windows.json
        [0,1,      | [1,1,      | columns 0 to 11 is not listed
    pawn-flows.json
        [6,4]      | [5,4]      | may score 9, but is due 10
    automaton-intervals.json
        [0,0]      | [1,0]      | must hold 0
    boards/six-on-five.json
        QPQPQ      | Q.QPQ      | the queens at (0,0) and (0,2) attack each other
        QPQPQ      | .PQPQ      | it has 5 pieces, but its name demands 6
        .QPQ.      | PQPQ.      | it has 4 pawns, but its name demands 3
        QPQPQ      | QPQP       | row 1: it has 4 squares, but its name demands 5
        "QPQPQ",   |            | it has 4 rows, but its name demands 5
        QPQPQ      | QPDPQ      | row 1: column 3: "D" is not Q, P or a dot
        QPQPQ      | qPQPQ      | row 1: column 1: "q" is not Q, P or a dot
    small-boards.json
        queens-6-1       | queens-5-1       | board 1: the name "queens-5-1" is unknown or repeated
        queens-7-1       | queens-6-1       | board 2: the name "queens-6-1" is unknown or repeated
        queens-6-1       | queens-7-1       | board 1: queens-7-1: row 1: it has 6 squares, but its name demands 7
        dragons-8-0-none | dragons-8-0-half | its symmetry class is none, but its name demands half"#;
    assert_each_fails(Rejected, table);
}

#[test]
fn a_file_that_does_not_parse_is_unreadable() {
    let table = r#"
    states.json
        "version":1   | "version":2           | unknown version 2
        queens-states | kings                 | unknown format "kings"
        "w":-4        | "w":-4.0              | state 1: w: expected an integer, found -4.0
        "w":-4        | "w":"-4"              | expected an integer
        "w":-4,       |                       | state 1: missing field `w`
        "w":-4        | "w":0,"w":-4          | state 1: duplicate field `w`
        "R":[]        | "R":null              | state 1: R: invalid type: null
        [             | [[0,0,[],[],[],"","",""], | state 1: invalid type: sequence
        },            | }                     | line 3"#;
    assert_each_fails(Unreadable, table);
    assert_fails(STATES, |text| text[..5000].into(), Unreadable, "cut off");
    assert_fails(STATES, |_| "[]".into(), Unreadable, "expected an object");
}

#[test]
fn repeated_and_unreachable_entries_pass_with_a_note() {
    let notes = |file, entry: &str| {
        let files = edited(file, |text| {
            text.replacen("[\n", &format!("[\n{entry},{entry},"), 1)
        });
        check(&files, ALL, None).unwrap().checked.remove(0).notes
    };
    let zeros = "000000000000";
    let vertex = format!(r#"{{"word":"{zeros}","edges":[0,0]}}"#);
    assert_eq!(
        notes(GRAPH, &vertex),
        ["repeated vertices: 1", "unreachable vertices: 1"]
    );
    // The step needs a second symbol, and a word that is no vertex offers none.
    let state = format!(
        r#"{{"w":0,"z":2,"R":[],"D":[],"A":[],"h_in":"{zeros}","queue":"0","h_out":"{zeros}"}}"#
    );
    assert_eq!(
        notes(STATES, &state),
        ["repeated states: 1", "unreachable states: 1"]
    );
    assert_eq!(
        notes(WINDOWS, "[0,1,2,3,4,5,6,7,8,9,10,11]"),
        ["repeated windows: 2"]
    );
}
