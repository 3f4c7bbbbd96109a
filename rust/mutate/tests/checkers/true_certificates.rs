//! True certificates that are not the committed bytes. Every checker must accept them.

use golden_queens_certificate::certify;
use golden_queens_greedy::family::History;
use serde_json::{Value, json};

use super::*;

in_rust_and_in_lean! {
    rust_accepts, lean_accepts;
    another_order_and_layout => in_json().count(),
    history_length_13 => 1,
    a_vertex_listed_in_two_parts => 1,
    stray_states_on_the_bounds => 2,
    anything_under_an_unknown_key => 4,
    files_of_every_length_modulo_a_hash_block => 64,
}

fn rust_accepts(folders: Vec<Planted>, count: usize) {
    assert_eq!(folders.len(), count);
    for verdict in folders.iter().flat_map(Planted::in_rust) {
        assert_eq!(verdict.status, 0, "{verdict}");
    }
}

fn lean_accepts(folders: Vec<Planted>, count: usize) {
    let verdicts: Vec<_> = folders.iter().map(Planted::in_lean).collect();
    let accepted = verdicts.iter().filter(|&v| *v == LeanVerdict::Accepted);
    assert_eq!(accepted.count(), count, "{verdicts:?}");
}

/// Writes the family as another program might: entries reversed, keys sorted, a key of its own,
/// indented, with CRLF and a byte-order mark.
pub fn write_rearranged(mut specimen: Specimen, folder: &Path) {
    for file in specimen.family().file_names() {
        specimen.entries(&file).reverse();
        specimen[&file]["written_by"] = json!({ "name": "another program" });
    }
    let print = |document: &Value| format!("\u{feff}{document:#}\n").replace('\n', "\r\n");
    specimen.write_as(folder, print).unwrap();
}

pub fn write_history_length_13(folder: &Path) {
    let history = History { length: 13 };
    certify(folder, golden_queens_families::ALL, Some(&history)).unwrap();
}

fn another_order_and_layout() -> Vec<Planted> {
    let rearranged = |family| {
        let planted = Planted::empty(family);
        write_rearranged(Specimen::committed(family).unwrap(), &planted.folder());
        planted
    };
    in_json().map(rearranged).collect()
}

fn history_length_13() -> Vec<Planted> {
    let planted = Planted::empty(HISTORY);
    write_history_length_13(&planted.folder());
    vec![planted]
}

fn a_vertex_listed_in_two_parts() -> Vec<Planted> {
    let mut specimen = family_of(GRAPH);
    let vertices = specimen.entries(GRAPH);
    vertices.retain(|vertex| vertex["word"] != "322301212122");
    vertices
        .extend([[0, 0], [3, 3]].map(|edges| json!({ "word": "322301212122", "edges": edges })));
    vec![Planted::new(specimen)]
}

/// `Y` is exactly 1 in the first, and exactly `φ − 3` in the second.
fn stray_states_on_the_bounds() -> Vec<Planted> {
    let stray = |(w, z)| Planted::new(false_certificates::with_stray_state(w, z, &[1, 4]));
    [(0, 0), (-3, -1)].map(stray).into()
}

fn anything_under_an_unknown_key() -> Vec<Planted> {
    let notes = [
        "[1e400000000, -2.5E-3, 1e+9, true, false]".to_owned(),
        format!("0.{}", "3".repeat(1_000_000)),
        format!(r#"["\\", "\"{}"]"#, "[".repeat(100)),
        malformed::nested(63),
    ];
    notes
        .map(|note| malformed::respelled(NINE_QUEENS, "/note", &note).1)
        .into()
}

/// Lean has its own SHA-256, and the padding is where one goes wrong.
fn files_of_every_length_modulo_a_hash_block() -> Vec<Planted> {
    let padded = |spaces| {
        let print = |document: &Value| document.to_string() + &" ".repeat(spaces);
        Planted::printed(family_of(NINE_QUEENS), print)
    };
    (0..64).map(padded).collect()
}
