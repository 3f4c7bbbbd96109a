//! The audit names each fault planted in the proof.

use std::fs;
use std::process::Command;

use serde_json::json;

use crate::scratch::{CHALLENGE, RUST_CHECKS, STATEMENT, Scratch, assert_contains, built, exits};

#[test]
#[cfg_attr(not(feature = "lean"), ignore = "needs Lean: run `make test`")]
fn a_proof_of_something_else_is_named() {
    let project = Scratch::planted("statements");
    let elsewhere =
        "[[lean_lib]]\nname = \"Odd\"\nsrcDir = \"elsewhere\"\nroots = [\"Queens.Statement.Odd\"]";
    project.write(
        "lakefile.toml",
        &(project.read("lakefile.toml") + elsewhere),
    );
    project.edit(CHALLENGE, "import", "import Queens.Statement.Odd\nimport");
    project.edit("lean/Queens/Proof.lean", "nat_lit 1,", "Nat.add 0 1,");
    project.edit("lean/Queens/Theorems/Planted.lean", "ESCAPE", "\x1b");
    project.assert_named(
        &[],
        &[
            ("snapshot", "theorem Queens.by_macro is new"),
            ("snapshot", "comparator.json does not match"),
            ("library", "Queens.Theorems.Forgotten holds a `sorry`"),
            ("library", "Queens.Unused holds a `sorry`"),
            ("library", "Queens.Assumed holds the axiom unused"),
            (
                "library",
                "Queens.Assumed holds the axiom Lean.trustCompiler",
            ),
            ("coverage", "declares Queens.IsEven.inj, but"),
            ("coverage", "declares Queens._all_even, but"),
            ("coverage", "Queens.by_macro._proof_1, but"),
            ("coverage", "declares Quot.sound, but"),
            ("coverage", "declares Queens.Far.IsEven, but"),
            (
                "coverage",
                "declares Queens.unclaimed, but Challenge.lean lacks it",
            ),
            ("coverage", r"\u{1b}[8m"),
            ("coverage", "does not reach Queens.Theorems.Forgotten"),
            ("statements", "Queens.by_macro is another term"),
            ("statements", "Queens.by_instance is another term"),
            ("statements", "Queens.IsOdd is another term"),
            ("statements", "Queens.Far.by_shadow is another term"),
            (
                "statements",
                "Queens.by_lookalike is in the claim, but not in the proof",
            ),
            (
                "statements",
                "Queens.by_definition is in the claim, but not in the proof",
            ),
            ("table", "Queens.rowTable is not a literal"),
            ("order", "b uses a, which rests on it: a circle"),
            ("replay", "the kernel rejects b"),
            (
                "axioms",
                "Queens.by_sorry rests on sorryAx, through _private",
            ),
            ("axioms", "Queens.by_axiom rests on \"Quot.sound\""),
            (
                "axioms",
                r#"behind_structure rests on Queens."size`<b>", through Queens.Box"#,
            ),
            ("axioms", "rests on Queens.by_native_decide._native"),
        ],
    );
    let report = project.report();
    let (failed, other) = (report.theorem("by_macro"), report.theorem("golden_ratio"));
    assert_eq!(
        (&failed["status"], &failed["axioms"]),
        (&json!("failed"), &json!(null))
    );
    assert_eq!(
        (&other["status"], &other["axioms"]),
        (&json!("unchecked"), &json!([]))
    );
    assert_eq!(report.theorem("by_circle")["status"], "failed");
    let page = project.read("build/audit.md");
    assert_contains(
        &page,
        "by_macro : 10 ≤ 4\n-- failed; no proof of this statement was found",
    );
}

#[test]
#[cfg_attr(not(feature = "lean"), ignore = "needs Lean: run `make test`")]
fn a_build_that_cheats_is_named() {
    let project = Scratch::planted("proofs");
    let folder = project.path("").display().to_string();
    project.edit("lean/Queens/Theorems/Planted.lean", "PROJECT", &folder);
    project.forge("automaton.json", "-2", "-3");
    project.program("kernel", "kill -KILL $$");
    project.assert_named(
        &["--kernel", "kernel", "--keep-build"],
        &[
            ("replay", "the kernel rejects Queens.unchecked"),
            ("nanoda", "SIGKILL"),
            ("table", "state 0 is [[0],1,-2] in Queens.rowTable"),
            ("untouched", "Challenge.lean\" changed while the audit ran"),
        ],
    );
    project.report().detail("statements", "passed");
    assert_eq!(project.report().theorem("unchecked")["status"], "failed");
    assert!(!project.path(".lake").exists());
}

#[test]
#[cfg_attr(not(feature = "lean"), ignore = "needs Lean: run `make test`")]
fn a_build_left_in_the_project_is_not_believed() {
    // Lake takes these compiled modules to be up to date, though the sources are not theirs.
    let project = Scratch::small_project();
    project.lake(&["build"]);
    let compiled = project.path(".lake/build/lib/lean/Queens/Theorems/Table.olean");
    let (source, sound) = (
        "lean/Queens/Theorems/Table.lean",
        fs::read(&compiled).unwrap(),
    );
    project.edit(source, "Classical.em _", "sorry");
    project.edit(
        source,
        "namespace",
        "set_option warn.sorry false\nnamespace",
    );
    project.lake(&["build"]);
    fs::remove_file(&compiled).unwrap();
    fs::write(&compiled, sound).unwrap();
    project.lake(&["build", "--no-build"]);
    // The claim changes too, though no theorem's text does.
    project.edit(STATEMENT, "n + n", "n * 0");
    project.edit(CHALLENGE, "RowState := sorry", "RowState := []");
    project.assert_named(
        &["--skip", "replay"],
        &[
            ("axioms", "even_or_not rests on sorryAx"),
            ("snapshot", "definition Queens.double has changed"),
            ("snapshot", "claim.json does not match"),
            ("table", "the claim defines Queens.rowTable"),
        ],
    );
}

#[test]
#[cfg_attr(not(feature = "lean"), ignore = "needs Lean: run `make test`")]
fn types_outside_the_fragment_are_named_before_any_kernel_runs() {
    let project = Scratch::planted("fragment");
    let faults = [
        "sort: Unsorted is not literally",
        "uniform: Veiled.mk has",
        "uniform: Erased.mk has",
        "uniform: Other.mk has",
        "uniform: Wrapped.mk has",
    ];
    project.assert_named(&[], &faults.map(|fault| ("fragment", fault)));
    let report = project.report();
    assert_eq!(
        report.detail("fragment", "failed").lines().count(),
        faults.len()
    );
    assert_eq!(report.theorem("with_types")["status"], "failed");
    report.detail("replay", "skipped");
}

#[test]
#[cfg_attr(not(feature = "lean"), ignore = "needs Lean: run `make test`")]
fn a_compiled_recursor_that_the_kernel_did_not_make_is_named() {
    let fault = ("replay", "the kernel derives another Pair.rec");
    Scratch::planted("recursor").assert_named(&[], &[fault]);
}

#[test]
#[cfg_attr(not(feature = "lean"), ignore = "needs Lean: run `make test`")]
fn a_false_definition_of_what_the_kernel_builds_in_is_named() {
    let project = Scratch::planted("built-in");
    fs::remove_dir_all(project.path("lean/Queens/Theorems")).unwrap();
    fs::remove_file(project.path("lean/Queens/Theorems.lean")).unwrap();
    project.assert_named(&[], &[("statements", "Nat.gcd is another term")]);
    project.report().detail("replay", "passed");
}

#[test]
#[cfg_attr(not(feature = "lean"), ignore = "needs Lean: run `make test`")]
fn a_lean_that_is_not_the_pinned_one_is_named() {
    let project = Scratch::small_project();
    let lean = project.toolchain();
    project.write("lean-toolchain", "leanprover/lean4:v4.1.0\n");
    // With the toolchain alone on the path, elan cannot step in and fetch the other version.
    let mut audit = Command::new(built("queens-audit"));
    audit
        .current_dir(project.path(""))
        .env("PATH", format!("{lean}/bin"));
    exits(1, audit.args(["audit", "--skip", RUST_CHECKS]));
    let report = project.report();
    assert_contains(report.detail("toolchain", "failed"), "pins 4.1.0, but");
    report.detail("build", "skipped");

    project.write("lean-toolchain", "someone/lean4:v4.33.0\n");
    exits(1, &mut audit);
    assert_contains(
        project.report().detail("toolchain", "failed"),
        "no release of leanprover",
    );
}

#[test]
#[cfg_attr(not(feature = "lean"), ignore = "needs Lean: run `make test`")]
fn a_proof_that_does_not_build_is_named() {
    let project = Scratch::small_project();
    project.edit("lean/Queens/Proof.lean", "n / 2", "n / m");
    project.assert_named(&[], &[("build", "Proof.lean:14")]);
    project.report().detail("axioms", "skipped");
}
