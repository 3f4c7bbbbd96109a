//! The cost of a cold build, beside the cost of replaying Lean's own prelude.
//!
//! One scratch copy is built part by part, so that one build gives every figure.

use std::collections::BTreeMap;
use std::io::Write;

use anyhow::Result;

use crate::files;
use crate::lean::Package;
use crate::meter::{Cost, Meter};

/// The parts of the library, in the order in which they can be built.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Part {
    FirstProof,
    /// The automaton, what follows from it, and the games.
    Later,
    Boards,
    /// The modules that import the boards among other things.
    Leaves,
}

/// The imports of each module of the library.
type Imports = BTreeMap<String, Vec<String>>;

fn imports(package: &Package) -> Result<Imports> {
    let mut imports = Imports::new();
    for module in package.modules()? {
        let source = files::read(&package.source(&module))?;
        let named = source.lines().filter_map(|l| l.strip_prefix("import "));
        imports.insert(module, named.map(|name| name.trim().to_owned()).collect());
    }
    Ok(imports)
}

/// A module belongs to the latest part that its name or one of its imports calls for.
fn parts(imports: &Imports) -> BTreeMap<&String, Part> {
    let by_name = |module: &str| {
        let mentions = |words: &[&str]| words.iter().any(|word| module.contains(word));
        if mentions(&["Boards"]) {
            Part::Boards
        } else if mentions(&["Automaton", "Bounds", "Game", "Oeis"]) {
            Part::Later
        } else {
            Part::FirstProof
        }
    };
    let mut parts: BTreeMap<_, _> = imports.keys().map(|m| (m, by_name(m))).collect();
    // No chain of imports is longer than the number of modules.
    for _ in 0..imports.len() {
        for (module, imported) in imports {
            let all = imported.iter().chain([module]);
            let part = match all.filter_map(|name| parts.get(name)).max() {
                Some(Part::Boards) if by_name(module) != Part::Boards => Part::Leaves,
                latest => *latest.unwrap_or(&Part::FirstProof),
            };
            parts.insert(module, part);
        }
    }
    parts
}

/// Measures and prints.
pub fn run(package: &Package, first_proof_only: bool, out: &mut impl Write) -> Result<()> {
    let imports = imports(package)?;
    let parts = parts(&imports);
    let cold = package.scratch_copy(None)?;
    let build = |part: Part| {
        let modules: Vec<_> = imports.keys().filter(|m| parts[m] == part).collect();
        // With no target Lake would build everything.
        if modules.is_empty() {
            return Ok(Cost::default());
        }
        let (result, cost) = Meter::measure(|meter| cold.build(modules, meter));
        result.map(|()| cost)
    };

    let (replayed, baseline) = Meter::measure(|meter| package.replay_fresh("Init", meter));
    replayed?;
    writeln!(
        out,
        "{:34} {:>8} {:>9} {:>11} {:>6} {:>6}",
        "work", "CPU (s)", "wall (s)", "peak (MiB)", "ratio", "goal"
    )?;
    let mut row = |work: &str, cost: Cost, goal: &str| {
        let (cpu, wall, peak) = (cost.cpu_seconds, cost.wall_seconds, cost.peak_mib());
        let ratio = cpu / baseline.cpu_seconds;
        writeln!(
            out,
            "{work:34} {cpu:8.1} {wall:9.1} {peak:11} {ratio:6.2} {goal:>6}"
        )
    };
    row("leanchecker --fresh Init", baseline, "")?;
    let first = build(Part::FirstProof)?;
    row("cold build of the first proof", first, "≤ 1")?;
    if !first_proof_only {
        let later = build(Part::Later)?;
        let boards = build(Part::Boards)?;
        let most = first.then(later).then(build(Part::Leaves)?);
        row("cold build of all but the boards", most, "≤ 2.5")?;
        row("what the boards add", boards, "≤ 1")?;
        row("cold build of everything", most.then(boards), "≤ 3.5")?;
    }
    Ok(writeln!(
        out,
        "Ratios are of CPU time. The goal for the peak of any one process is 3072 MiB."
    )?)
}

#[cfg(test)]
mod tests {
    use super::{Imports, Part, parts};

    #[test]
    fn a_module_is_built_after_all_that_it_imports() {
        let modules = [
            ("Q.Step", vec!["Lean"], Part::FirstProof),
            ("Q.Game.Play", vec!["Q.Step"], Part::Later),
            ("Q.B", vec!["Q.Game.Play"], Part::Later),
            ("Q.A", vec!["Q.B", "Q.Step"], Part::Later),
            ("Q.Boards.Data", vec!["Q.Step"], Part::Boards),
            ("Q.Theorems.Boards", vec!["Q.Boards.Data"], Part::Boards),
            ("Q.Theorems", vec!["Q.Theorems.Boards"], Part::Leaves),
            ("Q", vec!["Q.Theorems"], Part::Leaves),
        ];
        let imports: Imports = modules
            .iter()
            .map(|(name, list, _)| (name.to_string(), list.iter().map(|&s| s.into()).collect()))
            .collect();
        let parts = parts(&imports);
        for (name, _, part) in modules {
            assert_eq!(parts[&name.to_owned()], part, "{name}");
        }
    }
}
