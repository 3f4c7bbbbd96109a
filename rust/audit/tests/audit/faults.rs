//! The audit passes a sound project, and names each fault planted in it.

use std::process::Command;
use std::{env, fs};

use golden_queens_certificate::sums::sha256;
use serde_json::json;

use crate::scratch::{RUST_CHECKS, Scratch, assert_contains, built, exits, real, with_lean};

/// Leaves out every check that needs Lean.
const NO_LEAN: &str = "toolchain";

/// The small project, with the files of a folder in `planted/` and its claims.
fn planted(name: &str) -> Scratch {
    let project = Scratch::small_project();
    project.copy(&real("rust/audit/tests/audit/planted").join(name), "");
    let claims = project.read("claims.lean") + "end Queens";
    project.edit("lean/Challenge.lean", "end Queens", &claims);
    if project.path("lean/Queens/Theorems/Planted.lean").exists() {
        project.edit(
            "lean/Queens.lean",
            "import",
            "import Queens.Theorems.Planted\nimport",
        );
    }
    project
}

/// Audits a project that must fail. Each check must name its fault, in the output and the report.
#[track_caller]
fn assert_named(project: &Scratch, options: &[&str], faults: &[(&str, &str)]) {
    let output = project.run(1, &[&["audit", "--skip", RUST_CHECKS], options].concat());
    let (report, page) = (project.report(), project.read("build/audit.md"));
    assert_eq!(report.0["verdict"], "failed");
    for (check, fault) in faults {
        for text in [&output, report.detail(check, "failed"), &page] {
            assert_contains(text, fault);
        }
    }
}

#[test]
#[cfg_attr(not(feature = "lean"), ignore = "needs Lean: run `make test`")]
fn a_sound_project_passes() {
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
        0,
        audit.args(["audit", "--skip", RUST_CHECKS, "--keep-build"]),
    );
    assert_contains(&output, "Kernels: lean accepted, nanoda accepted.");
    assert_eq!(project.git("", &["status", "--porcelain"]), "");
    let mut lake = with_lean("lake");
    exits(
        0,
        lake.current_dir(project.path(""))
            .args(["build", "--no-build"]),
    );

    let (json, page) = (project.report().0, project.read("build/audit.md"));
    let steps = json["steps"].as_array().unwrap().iter();
    assert_eq!(steps.filter(|step| step["status"] != "passed").count(), 3);
    assert_eq!(json["verdict"], "incomplete");
    assert_eq!(
        json["commit"],
        project.git("", &["rev-parse", "HEAD"]).trim()
    );
    assert_eq!(json["clean"], true);
    let theorem = json!({
        "name": "Queens.even_or_not",
        "module": "Queens.Theorems",
        "statement": "Queens.even_or_not (n : Nat) : IsEven n ∨ ¬IsEven n",
        "definitions": ["Queens.IsEven", "Queens.double"],
        "axioms": ["Classical.choice", "Quot.sound", "propext"],
    });
    assert_eq!(json["theorems"][1], theorem);
    assert_eq!(json["table"]["sha256"], json["hashes"]["automaton.json"]);
    let export = project.read("build/proof.ndjson");
    assert_eq!(json["export"]["sha256"], sha256(export.as_bytes()));
    let edge = |from, to| json!({ "from": from, "to": to });
    let edges = json!([
        edge("automaton.json", "Queens.isEven_zero"),
        edge("Queens.isEven_zero", "Queens.zero_even"),
        edge("automaton.json", "Queens.one_state"),
    ]);
    assert_eq!(json["graph"]["edges"], edges);
    for fact in [
        "/commit",
        "/date",
        "/tools/lean",
        "/export/sha256",
        "/theorems/1/statement",
        "/warning",
    ] {
        assert_contains(&page, json.pointer(fact).unwrap().as_str().unwrap());
    }
    assert_contains(&page, "def double (n : Nat) : Nat := n + n");
}

#[test]
#[cfg_attr(not(feature = "lean"), ignore = "needs Lean: run `make test`")]
fn a_proof_of_something_else_is_named() {
    let project = planted("statements");
    let elsewhere =
        "[[lean_lib]]\nname = \"Odd\"\nsrcDir = \"elsewhere\"\nroots = [\"Queens.Statement.Odd\"]";
    project.write(
        "lakefile.toml",
        &(project.read("lakefile.toml") + elsewhere),
    );
    project.edit(
        "lean/Challenge.lean",
        "import",
        "import Queens.Statement.Odd\nimport",
    );
    project.edit("lean/Queens/Proof.lean", "nat_lit 1,", "Nat.add 0 1,");
    project.edit("lean/Queens/Theorems/Planted.lean", "ESCAPE", "\x1b");
    assert_named(
        &project,
        &[],
        &[
            ("snapshot", "theorem Queens.by_macro is new"),
            ("snapshot", "comparator.json does not match"),
            ("build", "Forgotten.lean:1:8: declaration uses `sorry`"),
            (
                "coverage",
                "Queens.unclaimed is public, but Challenge.lean lacks it",
            ),
            ("coverage", "\u{fffd}[8m"),
            ("coverage", "does not reach Queens.Theorems.Forgotten"),
            ("statements", "Queens.by_macro is another term"),
            ("statements", "Queens.by_instance is another term"),
            (
                "statements",
                "Queens.IsOdd (in Queens.by_folder) is another term",
            ),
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
                r#"behind_structure rests on Queens."size\u{60}<b>", through Queens.Box"#,
            ),
            ("axioms", "rests on Queens.by_native_decide._native"),
        ],
    );
    let report = project.report();
    assert!(!report.detail("coverage", "failed").contains("Box.mk"));
}

#[test]
#[cfg_attr(not(feature = "lean"), ignore = "needs Lean: run `make test`")]
fn a_build_that_cheats_is_named() {
    let project = planted("proofs");
    let folder = project.path("").display().to_string();
    project.edit("lean/Queens/Theorems/Planted.lean", "PROJECT", &folder);
    project.write("lean/Tools/Survey.lean", "");
    project.forge("automaton.json", "-2", "-3");
    project.program("kernel", "kill -KILL $$");
    assert_named(
        &project,
        &["--kernel", "kernel", "--keep-build"],
        &[
            ("replay", "the kernel rejects Queens.unchecked"),
            ("nanoda", "SIGKILL"),
            ("table", "state 0 is [[0],1,-2] in Queens.rowTable"),
            ("untouched", "Survey.lean\" changed while the audit ran"),
            ("untouched", "Challenge.lean\" changed"),
        ],
    );
    project.report().detail("statements", "passed");
    assert!(!project.path(".lake").exists());
}

#[test]
#[cfg_attr(not(feature = "lean"), ignore = "needs Lean: run `make test`")]
fn a_build_left_in_the_project_is_not_believed() {
    // Lake takes these compiled modules to be up to date, though the sources are not theirs.
    let project = Scratch::small_project();
    let build = |arguments: &[&str]| {
        exits(
            0,
            with_lean("lake")
                .current_dir(project.path(""))
                .args(arguments),
        )
    };
    build(&["build"]);
    let compiled = project.path(".lake/build/lib/lean/Queens/Proof.olean");
    let sound = fs::read(&compiled).unwrap();
    project.edit("lean/Queens/Proof.lean", "⟨half 0, rfl⟩", "sorry");
    project.edit(
        "lean/Queens/Proof.lean",
        "namespace",
        "set_option warn.sorry false\nnamespace",
    );
    build(&["build"]);
    fs::remove_file(&compiled).unwrap();
    fs::write(&compiled, sound).unwrap();
    build(&["build", "--no-build"]);
    // Nor may a compiled file write into the export: these bytes hold Lean's commit.
    let root = project.path(".lake/build/lib/lean/Queens.olean");
    let mut forged = fs::read(&root).unwrap();
    forged[40..45].copy_from_slice(b"\"}}}\n");
    fs::remove_file(&root).unwrap();
    fs::write(&root, forged).unwrap();
    assert_contains(&project.run(2, &["summary"]), "has a forged header");
    // The claim changes too, though no theorem's text does.
    project.edit("lean/Queens/Statement.lean", "n + n", "n * 0");
    project.edit("lean/Challenge.lean", "RowState := sorry", "RowState := []");
    assert_named(
        &project,
        &["--skip", "replay"],
        &[
            (
                "axioms",
                "zero_even rests on sorryAx, through Queens.isEven_zero",
            ),
            ("snapshot", "definition Queens.double has changed"),
            ("table", "the claim defines Queens.rowTable"),
        ],
    );
}

#[test]
#[cfg_attr(not(feature = "lean"), ignore = "needs Lean: run `make test`")]
fn a_false_definition_of_what_the_kernel_builds_in_is_named() {
    let project = planted("built-in");
    assert_named(&project, &[], &[("statements", "Nat.gcd is another term")]);
    project.report().detail("replay", "passed");
}

#[test]
#[cfg_attr(not(feature = "lean"), ignore = "needs Lean: run `make test`")]
fn a_claim_that_could_mislead_is_named() {
    let (challenge, statement) = ("lean/Challenge.lean", "lean/Queens/Statement.lean");
    for (file, from, to, fault) in [
        (
            statement,
            "/-!",
            "import Queens.Proof /-!",
            "imports Queens.Proof, which is no statement",
        ),
        (
            statement,
            "/-!",
            "import Queens.Statement /-!",
            "go round in a circle",
        ),
        (
            challenge,
            "import Queens.Statement",
            "",
            "does not import lean/Queens/Statement.lean",
        ),
        (
            statement,
            "end",
            "notation 4 => 40 end",
            "Statement.lean: line 14: `notation` may not",
        ),
        (
            statement,
            "end",
            "theorem bait : False := sorry end",
            "declaration uses `sorry`",
        ),
        (statement, "n + n", "n + m", "Statement.lean:5"),
        (
            challenge,
            "end",
            "def bait : False := sorry end",
            "Queens.bait in Challenge.lean is no public theorem",
        ),
    ] {
        let project = Scratch::small_project();
        project.edit(file, from, to);
        assert_named(&project, &[], &[("claim", fault)]);
        project.report().detail("build", "skipped");
    }

    let project = Scratch::small_project();
    let instance = "instance Queens.lax : OfNat Nat 0 := ⟨2⟩";
    project.write("lean/Queens/Statement/Far.lean", instance);
    project.edit(challenge, "import", "import Queens.Statement.Far\nimport");
    assert_named(
        &project,
        &[],
        &[("claim", "Queens.zero_even, reaches Queens.lax")],
    );
}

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
    // A test of the whole workspace has built the other programs already.
    let beside = |name| built(name).exists();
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
    assert_named(&project, &[], &[("build", "Proof.lean:8")]);
    project.report().detail("axioms", "skipped");
}
