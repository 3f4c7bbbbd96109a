//! Both Rust checkers on a true certificate ten times the usual size, beside the usual one.

use divan::Bencher;
use golden_queens_certificate::{Family, check};
use golden_queens_families::{ALL, HISTORY};
use golden_queens_greedy::family::Automata;
use golden_queens_mutate::Specimen;
use golden_queens_recheck::recheck;
use serde_json::{Value, json};
use tempfile::TempDir;

/// Adds distinct vertices without edges, and distinct states whose branch ends at once: their queue
/// is too short, and no edge leaves a word that ends in two upper rows.
fn enlarge_history(specimen: &mut Specimen, size: usize) {
    let word = |number: usize| -> String {
        let digit = |place: usize| ['0', '1', '2', '3'][(number >> (2 * place)) & 3];
        (0..12).map(digit).collect()
    };
    let mut grow = |file, entry: fn(String) -> Value| {
        let entries = specimen.entries(file);
        entries.extend((0..(size - 1) * entries.len()).map(word).map(entry));
    };
    grow(
        "history-graph.json",
        |word| json!({ "word": word, "edges": [] }),
    );
    grow(
        "states.json",
        |word| json!({ "w": 0, "z": 0, "R": [], "D": [], "A": [], "h_in": word, "queue": "11", "h_out": word }),
    );
}

/// Adds copies of the labelled automaton under new ids, each with all its windows, so that every
/// copy is stepped in full. The row automaton must be reachable, so it cannot grow.
fn enlarge_automaton(specimen: &mut Specimen, size: usize) {
    let (labels, windows) = ("automaton-labels.json", "automaton-windows.json");
    let (states, listed) = (
        specimen.entries(labels).clone(),
        specimen.entries(windows).clone(),
    );
    for copy in 1..size {
        let renumber = |id: &mut Value| {
            *id = json!(id.as_u64().map(|id| id as usize + copy * states.len()));
        };
        let renumber_all =
            |ids: &mut Value| ids.as_array_mut().unwrap().iter_mut().for_each(renumber);
        for mut state in states.iter().cloned() {
            renumber(&mut state["id"]);
            renumber_all(&mut state["next"]);
            specimen.entries(labels).push(state);
        }
        for mut window in listed.iter().cloned() {
            renumber_all(&mut window);
            specimen.entries(windows).push(window);
        }
    }
}

/// A folder with the family at `size` times its usual size.
fn folder(family: &'static dyn Family, size: usize) -> TempDir {
    let (mut specimen, folder) = (
        Specimen::committed(family).unwrap(),
        TempDir::new().unwrap(),
    );
    match family.name() {
        "history" => enlarge_history(&mut specimen, size),
        _ => enlarge_automaton(&mut specimen, size),
    }
    specimen.write(folder.path()).unwrap();
    folder
}

#[divan::bench(consts = [1, 10], args = [HISTORY, &Automata], sample_count = 10)]
fn queens_check<const SIZE: usize>(bencher: Bencher, family: &'static dyn Family) {
    let folder = folder(family, SIZE);
    bencher.bench(|| check(folder.path(), ALL, None).unwrap());
}

#[divan::bench(consts = [1, 10], args = [HISTORY, &Automata], sample_count = 10)]
fn queens_recheck<const SIZE: usize>(bencher: Bencher, family: &'static dyn Family) {
    let folder = folder(family, SIZE);
    bencher.bench(|| assert_eq!(recheck(folder.path(), None).unwrap().exit_status(), 0));
}

fn main() {
    divan::main();
}
