//! `make certify` says "Certified" of what is proved, and of nothing else.

use std::env;
use std::process::Command;

use crate::scratch::{Scratch, assert_contains, exits, real};

/// Runs it on the small project, with a stand-in for the Rust programs.
fn certify(project: &Scratch, cargo: &str, status: i32) -> String {
    for name in ["Makefile", "scripts"] {
        project.copy(&real(name), name);
    }
    project.program("bin/cargo", cargo);
    let path = format!(
        "{}:{}",
        project.path("bin").display(),
        env::var("PATH").unwrap()
    );
    let mut make = Command::new("make");
    make.current_dir(project.path(""))
        .env("PATH", path)
        .env_remove("MAKEFLAGS");
    exits(status, make.arg("certify"))
}

#[test]
#[cfg_attr(not(feature = "lean"), ignore = "needs Lean: run `make test`")]
fn the_main_theorem_comes_first_and_a_sorry_is_not_certified() {
    let project = Scratch::small_project();
    // The other tests plant plain files below these three, which a `module` could not import.
    for name in ["Queens", "Queens/Theorems", "Queens/Theorems/Table"] {
        let path = format!("lean/{name}.lean");
        let text = project.read(&path).replace("import", "public import");
        let text = text.replace("namespace", "public section\nnamespace");
        project.write(&path, &format!("module\n{text}"));
    }
    let output = certify(&project, "", 0);
    let (first, rest) = output.split_once(" s: golden_ratio, from propext").unwrap();
    assert!(first.contains("proved  7  The main theorem") && !first.contains("Theorems.Table"));
    assert_contains(rest, "proved  2  The others");
    assert_contains(rest, " s: every theorem, from propext");

    // Lake lets this through.
    let table = "lean/Queens/Theorems/Table.lean";
    project.edit(table, "Classical.em _", "sorry");
    project.edit(table, "namespace", "set_option warn.sorry false\nnamespace");
    let output = certify(&project, "", 2);
    assert_contains(&output, "'Queens.even_or_not' depends on axioms: [sorryAx]");
    assert_contains(&output, "NOT certified: every theorem.");
    assert!(!output.contains(" s: every theorem"));

    let output = certify(&project, "exit 1", 2);
    assert_contains(&output, "NOT certified: golden_ratio.");
    assert!(!output.contains("Certified"));
}
