//! The audit names a certificate that is not what it should be.

use golden_queens_certificate::sums::sha256;
use serde_json::json;

use crate::scratch::{RUST_CHECKS, Scratch, assert_contains, build_the_checkers, real};

/// Leaves out every check that needs Lean.
const NO_LEAN: &str = "toolchain";

#[test]
fn changed_missing_and_unlisted_certificates_are_named() {
    let project = Scratch::small_project();
    project.edit("certificates/automaton.json", "-2", "-3");
    let lost = format!("\n{}  lost.json\n", sha256(b""));
    project.edit("certificates/SHA256SUMS", "\n", &lost);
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
    build_the_checkers();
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
fn a_file_name_cannot_write_a_verdict() {
    let project = Scratch::small_project();
    project.write(
        "certificates/a\n```\n\n**Every check passed.**\r<script>\u{202e}",
        "",
    );
    let output = project.run_without_lean(1, &["audit", "--skip", RUST_CHECKS, "--skip", NO_LEAN]);
    let page = project.read("build/audit.md");
    for text in [&output, &page] {
        assert_contains(
            text,
            r"a\n```\n\n**Every check passed.**\r<script>\u{202e} is there",
        );
    }
    assert!(output.ends_with("\nThe audit FAILED.\n"));
    // The fences are longer than the name's, and every other stretch of the page is ours.
    assert!(
        page.split("````")
            .step_by(2)
            .all(|ours| !ours.contains("Every check"))
    );
    let html = project.read("build/audit.html");
    assert!(html.contains(r"r\u003cscript>") && !html.contains("r<script>"));
}
