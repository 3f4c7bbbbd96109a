//! The audit passes a sound project, and names each fault planted in it.

use std::path::Path;
use std::process::Command;

use serde_json::json;

use crate::scratch::{AUDIT, RUST_CHECKS, Scratch, assert_contains, exits, real};

/// Leaves out every check that needs Lean.
const NO_LEAN: &str = "toolchain";

#[test]
#[cfg_attr(not(feature = "lean"), ignore = "needs Lean: run `make test`")]
fn a_sound_project_passes_until_it_is_changed() {
    let project = Scratch::small_project();
    project.copy(&real(".gitignore"), ".gitignore");
    project.commit("");
    project.run(0, &["audit", "--skip", RUST_CHECKS]);
    assert_eq!(project.git("", &["status", "--porcelain"]), "");

    let report = project.report();
    for check in "hashes toolchain build survey axioms statements table snapshot replay".split(' ')
    {
        report.detail(check, "passed");
    }
    let (json, page) = (report.0, project.read("build/audit.md"));
    let commit = project.git("", &["rev-parse", "HEAD"]);
    assert_eq!(json["verdict"], "incomplete");
    assert_eq!(json["commit"], commit.trim());
    assert_eq!(json["clean"], true);
    let theorem = json!({
        "name": "Queens.even_or_not",
        "module": "Queens.Theorems",
        "statement": "Queens.even_or_not (n : Nat) : IsEven n ∨ ¬IsEven n",
        "axioms": ["Classical.choice", "Quot.sound", "propext"],
    });
    assert_eq!(json["theorems"][2], theorem);
    assert_eq!(json["theorems"][0]["name"], "Queens.one_state");
    assert_eq!(json["table"]["sha256"], json["hashes"]["automaton.json"]);
    for fact in [
        &json["commit"],
        &json["tools"]["lean"],
        &json["table"]["sha256"],
    ] {
        assert_contains(&page, fact.as_str().unwrap());
    }
    assert_contains(&page, theorem["statement"].as_str().unwrap());

    // No theorem's text changes here, and the certificate changes after the build.
    project.edit("lean/Queens/Statement.lean", "n + n", "n * 0");
    project.forge("automaton.json", "-2", "-3");
    project.run(1, &["audit", "--skip", RUST_CHECKS, "--skip", "replay"]);
    let report = project.report();
    assert_eq!(report.0["clean"], false);
    report.detail("hashes", "passed");
    assert_contains(
        report.detail("snapshot", "failed"),
        "definition Queens.double has changed",
    );
    let fault = report.detail("table", "failed");
    assert_contains(fault, "state 0 is");
    assert_contains(fault, "in automaton.json");
}

#[test]
#[cfg_attr(not(feature = "lean"), ignore = "needs Lean: run `make test`")]
fn each_planted_fault_is_named() {
    let project = Scratch::small_project();
    project.write(
        "lean/Queens/Theorems/Planted.lean",
        include_str!("planted.lean"),
    );
    project.write("lean/Queens/Theorems/Forgotten.lean", "");
    project.write("lean/Queens/Statement/Leaky.lean", "import Queens.Theorems");
    let imports = "import Queens.Theorems.Planted\nimport Queens.Statement.Leaky\nimport";
    project.edit("lean/Queens.lean", "import", imports);
    project.edit("lean/Queens/Proof.lean", "nat_lit 1,", "Nat.add 0 1,");

    let output = project.run(1, &["audit", "--skip", RUST_CHECKS]);
    let (report, page) = (project.report(), project.read("build/audit.md"));
    assert_eq!(report.0["verdict"], "failed");
    report.detail("build", "passed");
    for (check, fault) in [
        (
            "axioms",
            "by_sorry rests on the axiom sorryAx (a sorry), through",
        ),
        ("axioms", "by_axiom rests on the axiom Queens.cheat"),
        (
            "axioms",
            "behind_structure rests on the axiom Queens.size, through Queens.Box.mk",
        ),
        (
            "axioms",
            "by_native_decide rests on the axiom Queens.by_native_decide._native",
        ),
        ("replay", "while replaying declaration 'Queens.unchecked'"),
        (
            "statements",
            "Queens.half is defined in Queens.Proof, which is no statement file",
        ),
        ("statements", "the statement of Queens.uses_proof_file"),
        (
            "statements",
            "Queens.Statement.Leaky imports Queens.Theorems",
        ),
        ("statements", "does not reach Queens.Theorems.Forgotten"),
        ("table", "Queens.rowTable is not a literal"),
        ("snapshot", "theorem Queens.unchecked is new"),
    ] {
        for text in [report.detail(check, "failed"), &output, &page] {
            assert_contains(text, fault);
        }
    }
    assert_contains(&page, "Queens.disguised : IsEven 2");
}

#[test]
fn changed_missing_and_unlisted_certificates_are_named() {
    let project = Scratch::small_project();
    project.edit("certificates/automaton.json", "-2", "-3");
    project.edit("certificates/SHA256SUMS", "\n", "\n00  lost.json\n");
    project.write("certificates/boards/stray.json", "{}");
    project.run_without_lean(1, &["audit", "--skip", RUST_CHECKS, "--skip", NO_LEAN]);
    let report = project.report();
    assert_eq!(report.0["commit"], json!(null));
    for fault in [
        "automaton.json has the hash",
        "lost.json is missing",
        "boards/stray.json is there, but SHA256SUMS does not give it",
    ] {
        assert_contains(report.detail("hashes", "failed"), fault);
    }
}

#[test]
fn a_false_certificate_with_fresh_hashes_is_named_three_times() {
    // A test of the whole workspace has built the other programs already.
    let beside = |name| Path::new(AUDIT).with_file_name(name).exists();
    if !beside("queens") || !beside("queens-recheck") {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.current_dir(real("")).arg("build");
        cargo.args(["--bin=queens", "--bin=queens-recheck"]);
        exits(
            0,
            cargo.args((!cfg!(debug_assertions)).then_some("--release")),
        );
    }
    let project = Scratch::small_project();
    project.copy(&real("certificates"), "certificates");
    project.forge("states.json", r#""w":0"#, r#""w":5"#);
    project.run_without_lean(1, &["audit", "--skip", NO_LEAN]);
    let report = project.report();
    report.detail("hashes", "passed");
    for check in ["emit", "check", "recheck"] {
        assert_contains(report.detail(check, "failed"), "states.json");
    }
}

#[test]
#[cfg_attr(not(feature = "lean"), ignore = "needs Lean: run `make test`")]
fn a_lean_that_is_not_the_pinned_one_is_named() {
    let project = Scratch::small_project();
    let lean = project.toolchain();
    project.write("lean-toolchain", "leanprover/lean4:v4.1.0\n");
    // With the toolchain alone on the path, elan cannot step in and fetch the other version.
    let mut audit = Command::new(AUDIT);
    audit
        .current_dir(project.path(""))
        .env("PATH", format!("{lean}/bin"));
    exits(1, audit.args(["audit", "--skip", RUST_CHECKS]));
    let report = project.report();
    assert_contains(report.detail("toolchain", "failed"), "pins 4.1.0, but");
    report.detail("build", "skipped");
}

#[test]
#[cfg_attr(not(feature = "lean"), ignore = "needs Lean: run `make test`")]
fn a_proof_that_does_not_build_is_named() {
    let project = Scratch::small_project();
    project.edit("lean/Queens/Statement.lean", "n + n", "n + m");
    project.run(1, &["audit", "--skip", RUST_CHECKS]);
    let report = project.report();
    assert_contains(report.detail("build", "failed"), "Statement.lean:5");
    report.detail("axioms", "skipped");
}
