//! The audit's options, and the program's other tasks.

use std::fs;

use crate::scratch::{RUST_CHECKS, Scratch, assert_contains, built, exits, real, with_lean};

#[test]
fn folders_that_will_not_do_are_refused() {
    let error = Scratch::empty().run_without_lean(2, &["audit"]);
    assert_contains(&error, "it has no lean-toolchain");
    let error = Scratch::small_project().run_without_lean(2, &["audit", "--lean", "nowhere"]);
    assert_contains(&error, "nowhere is not a Lean toolchain");
    let error = Scratch::small_project().run_without_lean(2, &["audit", "--kernel", "nowhere"]);
    assert_contains(&error, "nowhere is not a kernel");
}

#[test]
#[ignore = "replays Lean's prelude"]
fn a_chosen_toolchain_builds_elsewhere_and_can_replay_core() {
    let project = Scratch::small_project();
    let lean = project.toolchain();
    project.write("lean-toolchain", "leanprover/lean4:v4.1.0\n");
    let mut audit = with_lean(built("queens-audit"));
    audit
        .current_dir(real(""))
        .arg("--root")
        .arg(project.path(""));
    exits(
        3,
        audit.args(["audit", "--skip", RUST_CHECKS, "--fresh", "--lean", &lean]),
    );
    let report = project.report();
    let version = report.0["tools"]["lean"].as_str().unwrap();
    assert_contains(report.detail("toolchain", "passed"), version);
    report.detail("fresh", "passed");
    assert!(!project.path(".lake").exists());
}

#[test]
#[cfg_attr(not(feature = "lean"), ignore = "needs Lean: run `make test`")]
fn the_snapshot_is_renewed() {
    let project = Scratch::small_project();
    let names = [
        "lean/statements.snapshot",
        "comparator.json",
        "rust/page/claim.json",
    ];
    let committed = names.map(|name| project.read(name));
    for name in names {
        fs::remove_file(project.path(name)).unwrap();
    }
    assert_contains(
        &project.run(0, &["snapshot"]),
        "theorem Queens.golden_ratio is new",
    );
    assert_eq!(names.map(|name| project.read(name)), committed);
    assert!(!project.path(".lake").exists());
}
