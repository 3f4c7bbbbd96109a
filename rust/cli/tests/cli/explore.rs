//! `queens explore`, as far as it goes without a browser. `make test-page` does the rest.

use std::fs;

use serde_json::{Value, json};

use crate::docs::root;
use crate::{queens, refusal};

/// The JSON that a page carries.
fn data(html: &str) -> Value {
    let (_, rest) = html.split_once(r#"id="data">"#).unwrap();
    serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap()
}

fn report(verdict: &str) -> Value {
    let sums = fs::read_to_string(root().join("certificates/SHA256SUMS")).unwrap();
    let lines = sums.lines().map(|line| line.split_once("  ").unwrap());
    let hashes: Value = lines.map(|(hash, name)| (name, hash)).collect();
    json!({
        "format": "queens-audit", "version": 2, "scope": "all", "verdict": verdict,
        "steps": [{"name": "build", "status": verdict, "detail": "</script>"}],
        "theorems": [], "definitions": [], "kernels": [], "hashes": hashes,
    })
}

fn with_report(bytes: impl Into<Vec<u8>>) -> assert_cmd::assert::Assert {
    (queens(&["explore", "--audit", "-"]).write_stdin(bytes)).assert()
}

fn text(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap()
}

#[test]
fn the_page_is_one_small_file_with_the_committed_certificates_and_statements() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = queens(&["explore", "-o", "page.html"]);
    command
        .current_dir(&folder)
        .assert()
        .success()
        .stdout("")
        .stderr("");
    let html = fs::read_to_string(folder.path().join("page.html")).unwrap();
    assert!(html.len() < 2_000_000, "{} bytes", html.len());

    let data = data(&html);
    let states = fs::read_to_string(root().join("certificates/states.json")).unwrap();
    assert!(data["files"]["states.json"] == states.split('\n').collect::<Value>());
    assert_eq!(data["claim"]["theorems"][0]["name"], "Queens.golden_ratio");
}

#[test]
fn a_report_is_carried_whatever_its_verdict_and_however_it_was_saved() {
    for (verdict, version) in [("passed", 1), ("incomplete", 2), ("failed", 2)] {
        let mut report = report(verdict);
        report["version"] = version.into();
        let saved = format!("\u{feff}{report:#}").replace('\n', "\r\n");
        let bytes: Vec<u8> = saved.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let run = with_report(bytes).success();
        assert_eq!(data(text(&run.get_output().stdout))["report"], report);
    }
}

#[track_caller]
fn assert_refused(report: &Value, cause: &str) {
    let run = with_report(report.to_string()).code(2).stdout("");
    let error = text(&run.get_output().stderr);
    assert!(error.contains(cause), "{error}");
}

#[test]
fn a_pass_is_never_shown_beside_certificates_that_it_is_not_about() {
    let mut report = report("passed");
    report["hashes"]["automaton.json"].take();
    assert_refused(&report, "another certificates/automaton.json");
    report["scope"] = "history".into();
    with_report(report.to_string()).success();
    report["hashes"]["states.json"] = "0".repeat(64).into();
    assert_refused(&report, "another certificates/states.json");
    report["verdict"] = "failed".into();
    with_report(report.to_string()).success();
}

#[test]
fn a_report_with_a_wrong_header_is_refused() {
    for (key, value, cause) in [
        ("version", json!(3), "version 3"),
        ("verdict", json!("fine"), "its verdict is \"fine\""),
        ("theorems", json!(57), "no list of theorems"),
    ] {
        let mut report = report("failed");
        report[key] = value;
        assert_refused(&report, cause);
    }
}

#[test]
fn what_is_no_report_is_refused_by_name() {
    for (file, cause) in [
        (
            "certificates/states.json",
            "its format is \"queens-states\"",
        ),
        ("README.md", "line 1 column 1"),
        ("absent.json", "cannot read"),
    ] {
        let error = refusal(&["explore", "--audit", root().join(file).to_str().unwrap()]);
        assert!(error.contains(file) && error.contains(cause), "{error}");
    }
    assert!(refusal(&["explore", "--json"]).contains("does not apply"));
}
