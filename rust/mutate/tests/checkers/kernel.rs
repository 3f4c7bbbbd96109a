//! Lean's kernel on a planted certificate. The files in `kernel/` import it as the proof does, and
//! prove that its check is false by evaluating the one piece at fault.

use golden_queens_mutate::{checkout, lake};

use super::*;

/// Has the kernel prove that `part` of `check` fails.
pub fn refute(planted: &Planted, check: &str, part: &str) -> anyhow::Result<()> {
    let template = match check {
        "history" => include_str!("kernel/history.lean"),
        "labels" => include_str!("kernel/labels.lean"),
        "intervals" => include_str!("kernel/intervals.lean"),
        "flows" => include_str!("kernel/flows.lean"),
        "board" => include_str!("kernel/board.lean"),
        "small" => include_str!("kernel/small.lean"),
        other => panic!("unknown check {other}"),
    };
    elaborate(planted, &template.replace("PART", part))
}

/// Runs Lean on a file beside the planted certificates.
fn elaborate(planted: &Planted, text: &str) -> anyhow::Result<()> {
    let source = planted.root.path().join("Planted.lean");
    fs::write(&source, text)?;
    let source = source.to_str().unwrap();
    // Lake builds what the file imports. A `sorry` would be a warning, so nothing may be printed.
    let printed = lake(checkout(), &["--quiet", "lean", source])?;
    anyhow::ensure!(printed.is_empty(), printed);
    Ok(())
}

#[test]
#[cfg_attr(not(feature = "lean"), ignore = "needs Lean: run `make test`")]
fn a_true_certificate_cannot_be_refuted() {
    let planted = Planted::new(family_of(NINE_QUEENS));
    let error = refute(&planted, "board", "13").unwrap_err().to_string();
    assert!(error.contains("is false"), "{error}");
}

#[test]
#[cfg_attr(not(feature = "lean"), ignore = "needs Lean: run `make test`")]
fn the_importer_and_the_tactics_say_why_they_reject() {
    let planted = Planted::new(family_of(FLOWS));
    elaborate(&planted, include_str!("kernel/tactics.lean")).unwrap();
}

#[test]
#[cfg_attr(not(feature = "lean"), ignore = "needs Lean: run `make test`")]
fn a_package_of_modules_uses_the_theorem_in_a_challenge_of_its_own() {
    let user = TempDir::new().unwrap();
    let lakefile = format!(
        "name = 'user'\n\
         require = [{{ name = 'golden-queens', path = '{}' }}]\n\
         lean_lib = [{{ name = 'Challenge' }}, {{ name = 'User' }}]\n",
        checkout().display()
    );
    let challenge = "module\npublic import Queens\npublic theorem own : ∃ q, Queens.IsGreedy q := \
                     Queens.greedy_exists\n";
    for (name, text) in [
        ("lakefile.toml", lakefile.as_str()),
        ("Challenge.lean", challenge),
        ("User.lean", "import Challenge\nexample := own\n"),
    ] {
        fs::write(user.path().join(name), text).unwrap();
    }
    let toolchain = "lean-toolchain";
    fs::copy(checkout().join(toolchain), user.path().join(toolchain)).unwrap();
    lake(user.path(), &["build", "--wfail", "User"]).unwrap();
}
