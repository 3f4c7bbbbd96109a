//! `queens explore`, as far as it goes without a browser. `make test-page` does the rest.

use std::fs;

use serde_json::{Value, json};

use crate::docs::root;
use crate::{queens, refusal, stdout};

/// The JSON that a page carries.
fn data(html: &str) -> Value {
    let (_, rest) = html.split_once(r#"id="data">"#).unwrap();
    serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap()
}

fn report(verdict: &str) -> Value {
    json!({
        "format": "queens-audit", "version": 1, "verdict": verdict, "tools": {}, "theorems": [],
        "steps": [{"name": "build", "status": verdict, "detail": "</script>"}],
        "hashes": data(&stdout(&["explore"], 0))["hashes"],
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

    let statements = fs::read_dir(root().join("lean/Queens/Statement")).unwrap();
    let statements = statements.map(|file| {
        format!(
            "lean/Queens/Statement/{}",
            file.unwrap().file_name().display()
        )
    });
    let others = [
        "certificates/SHA256SUMS",
        "certificates/automaton.json",
        "certificates/history-graph.json",
        "certificates/states.json",
        "lean/Queens/Challenge.lean",
        "lean/Queens/Statement.lean",
    ];
    let files = &data(&html)["files"];
    for path in statements.chain(others.map(String::from)) {
        let committed = fs::read_to_string(root().join(&path)).unwrap();
        assert!(files[&path] == committed, "the page lacks today's {path}");
    }
}

#[test]
fn a_report_is_carried_whatever_its_verdict_and_however_it_was_saved() {
    for verdict in ["passed", "incomplete", "failed"] {
        let saved = format!("\u{feff}{:#}", report(verdict)).replace('\n', "\r\n");
        let bytes: Vec<u8> = saved.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let run = with_report(bytes).success();
        let audit = &data(text(&run.get_output().stdout))["audit"];
        assert_eq!(audit["verdict"], verdict);
        assert_eq!(audit["steps"][0]["detail"], "</script>");
    }
}

#[test]
fn a_pass_is_never_shown_beside_files_that_it_is_not_about() {
    let claim = json!([{"path": "lean/Queens/Challenge.lean", "text": "other"}]);
    for (key, value, cause) in [
        ("hashes", json!({}), "another certificates/"),
        ("claim", claim, "another lean/Queens/Challenge.lean"),
    ] {
        let mut report = report("passed");
        report[key] = value;
        let run = with_report(report.to_string()).code(2).stdout("");
        assert!(text(&run.get_output().stderr).contains(cause));
        report["verdict"] = "failed".into();
        with_report(report.to_string()).success();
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
