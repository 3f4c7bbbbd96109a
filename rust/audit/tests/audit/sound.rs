//! The audit passes a sound project, and its reports say what was done.

use std::{env, fs};

use golden_queens_certificate::sums::sha256;
use serde_json::json;

use crate::scratch::{
    RUST_CHECKS, Scratch, assert_contains, build_the_checkers, built, exits, real, with_lean,
};

#[test]
#[cfg_attr(not(feature = "lean"), ignore = "needs Lean: run `make test`")]
fn an_audit_with_skipped_checks_is_incomplete_and_reports_the_rest() {
    let project = Scratch::small_project();
    project.copy(&real(".gitignore"), ".gitignore");
    project.program("bin/nanoda_bin", include_str!("kernel.sh"));
    project.commit("");
    let mut audit = with_lean(built("queens-audit"));
    let path = format!(
        "{}:{}",
        project.path("bin").display(),
        env::var("PATH").unwrap()
    );
    audit.current_dir(project.path("")).env("PATH", path);
    let output = exits(
        3,
        audit.args(["audit", "--skip", RUST_CHECKS, "--keep-build"]),
    );
    assert_eq!(project.git("", &["status", "--porcelain"]), "");
    project.lake(&["build", "--no-build"]);

    let (report, page) = (project.report(), project.read("build/audit.md"));
    let json = &report.0;
    let steps = json["steps"].as_array().unwrap().iter();
    assert_eq!(steps.filter(|step| step["status"] != "passed").count(), 3);
    assert_eq!(json["verdict"], "incomplete");
    for text in [&output, &page] {
        assert_contains(text, "Kernels: lean accepted, nanoda accepted.");
        assert_contains(text, "The audit is INCOMPLETE");
        assert_contains(text, json["warning"].as_str().unwrap());
    }
    assert_eq!(
        json["commit"],
        project.git("", &["rev-parse", "HEAD"]).trim()
    );
    assert_eq!(json["clean"], true);
    // conda-forge's Lean has GMP as a library of its own.
    let has_gmp = fs::exists(project.toolchain() + "/lib/libgmp.so").unwrap();
    assert_eq!(
        json["tools"]["gmp"].as_str().unwrap().starts_with("6."),
        has_gmp
    );
    let theorem = report.theorem("even_or_not");
    assert_eq!(theorem["status"], "unchecked");
    assert_eq!(theorem["section"], "The others");
    assert_eq!(theorem["module"], "Queens.Theorems.Table");
    assert_eq!(theorem["text"][1], json!(["IsEven", "Queens.IsEven"]));
    assert_eq!(
        theorem["definitions"],
        json!(["Queens.double", "Queens.IsEven"])
    );
    assert_eq!(
        theorem["axioms"],
        json!(["Classical.choice", "Quot.sound", "propext"])
    );
    assert_eq!(json["table"]["sha256"], json["hashes"]["automaton.json"]);
    let export = project.read("build/proof.ndjson");
    assert_eq!(json["export"]["sha256"], sha256(export.as_bytes()));

    // One module reads both certificates, and each theorem gets the one that it uses.
    let edge = |from, to| json!({ "from": from, "to": to });
    let edges = json!([
        edge("states.json", "Queens.isEven_zero"),
        edge("Queens.isEven_zero", "Queens.golden_ratio"),
        edge("automaton.json", "Queens.one_state"),
    ]);
    assert_eq!(json["graph"]["edges"], edges);
    assert_eq!(
        report.theorem("one_state")["certificates"],
        json!(["automaton.json"])
    );

    let (screen, rest) = page.split_once("\n---\n").unwrap();
    assert!(screen.lines().count() <= 40, "{screen}");
    for fact in [
        "/commit",
        "/date",
        "/tools/lean",
        "/tools/gmp",
        "/export/sha256",
    ] {
        assert_contains(screen, json.pointer(fact).unwrap().as_str().unwrap());
    }
    assert_contains(screen, "def Queens.double (n : Nat) : Nat :=\n  n + n");
    assert_contains(screen, "theorem Queens.golden_ratio : IsEven 0");
    assert_contains(rest, "| n.succ => triple n + 3");
    assert_contains(&output, "there is no page, since it audits another");
}

#[test]
#[cfg_attr(not(feature = "lean"), ignore = "needs Lean: run `make test`")]
fn the_main_theorem_is_audited_alone() {
    build_the_checkers();
    let project = Scratch::small_project();
    fs::remove_dir_all(project.path("certificates")).unwrap();
    project.copy(&real("certificates"), "certificates");
    // Neither is needed, so neither may be looked at.
    project.write("lean/Queens/Theorems/Table.lean", "not Lean");
    project.write("certificates/automaton.json", "not JSON");
    let output = project.run(0, &["audit", "--only", "history"]);
    for text in [output, project.read("build/audit.md")] {
        assert_contains(
            &text,
            "Every check passed. Only the golden-ratio theorem and its guards",
        );
        assert_contains(&text, "Kernels: lean accepted, nanoda not run.");
    }
    let report = project.report();
    let export = report.0["export"]["sha256"].as_str().unwrap();
    assert_contains(&project.read("build/audit.html"), export);
    assert_eq!(report.0["scope"], "history");
    assert_eq!(report.0["theorems"].as_array().unwrap().len(), 7);
    assert_eq!(report.0["hashes"].as_object().unwrap().len(), 2);
    assert_eq!(report.theorem("golden_ratio")["status"], "passed");
}
