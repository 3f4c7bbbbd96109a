//! Both Rust checkers on a true certificate ten times the usual size, beside the usual one.

use std::path::Path;
use std::time::Instant;

use anyhow::Result;
use golden_queens_certificate::{Family, check};
use golden_queens_mutate::Specimen;
use golden_queens_recheck::recheck;
use serde_json::{Value, json};
use tempfile::TempDir;

const FACTOR: usize = 10;
const RUNS: usize = 5;

/// A checker's name, and whether it accepts a folder.
type Checker = (&'static str, fn(&Path) -> bool);

const CHECKERS: [Checker; 2] = [
    ("queens check", |folder| check(folder, None).is_ok()),
    ("queens-recheck", |folder| {
        recheck(folder, None).is_ok_and(|report| report.exit_status() == 0)
    }),
];

/// Adds distinct vertices without edges, and distinct states whose branch ends at once: their queue
/// is too short, and no edge leaves a word that ends in two upper rows.
fn enlarge_history(specimen: &mut Specimen) {
    let word = |number: usize| -> String {
        let digit = |place: usize| ['0', '1', '2', '3'][(number >> (2 * place)) & 3];
        (0..12).map(digit).collect()
    };
    let mut grow = |file, entry: fn(String) -> Value| {
        let entries = specimen.entries(file);
        entries.extend((0..(FACTOR - 1) * entries.len()).map(word).map(entry));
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
fn enlarge_automaton(specimen: &mut Specimen) {
    let (labels, windows) = ("automaton-labels.json", "automaton-windows.json");
    let (states, listed) = (
        specimen.entries(labels).clone(),
        specimen.entries(windows).clone(),
    );
    for copy in 1..FACTOR {
        let renumber = |id: &mut Value| {
            *id = json!(id.as_u64().map(|id| id as usize + copy * states.len()));
        };
        for mut state in states.iter().cloned() {
            renumber(&mut state["id"]);
            state["next"]
                .as_array_mut()
                .into_iter()
                .flatten()
                .for_each(renumber);
            specimen.entries(labels).push(state);
        }
        for mut window in listed.iter().cloned() {
            window
                .as_array_mut()
                .into_iter()
                .flatten()
                .for_each(renumber);
            specimen.entries(windows).push(window);
        }
    }
}

/// The best of several runs.
fn milliseconds(accepts: fn(&Path) -> bool, folder: &Path) -> f64 {
    let run = |_| {
        let start = Instant::now();
        assert!(accepts(folder), "the certificate is true");
        start.elapsed().as_secs_f64() * 1e3
    };
    (0..RUNS).map(run).fold(f64::INFINITY, f64::min)
}

fn main() -> Result<()> {
    println!(
        "{:<11}{:<16}{:>10}{:>12}{:>7}",
        "family", "checker", "usual", "ten times", "ratio"
    );
    let enlargements: [(_, fn(&mut Specimen)); 2] = [
        (Family::History, enlarge_history),
        (Family::Automaton, enlarge_automaton),
    ];
    for (family, enlarge) in enlargements {
        let folders = [TempDir::new()?, TempDir::new()?];
        let mut specimen = Specimen::committed(family)?;
        specimen.clone().write(folders[0].path())?;
        enlarge(&mut specimen);
        specimen.write(folders[1].path())?;
        for (name, accepts) in CHECKERS {
            let [usual, large] = folders.each_ref().map(|f| milliseconds(accepts, f.path()));
            let ratio = large / usual;
            println!("{family:<11}{name:<16}{usual:>7.1} ms{large:>9.1} ms{ratio:>7.1}");
        }
    }
    Ok(())
}
