//! The real `lake build`, in a scratch copy of the package.

use golden_queens_mutate::{checkout, lake};

use super::*;

const MAIN_THEOREM: &str = "Queens.Theorems.Golden";

/// A built copy of the Lean package. It starts from the checkout's build, to save time.
struct Package(TempDir);

impl Package {
    fn new() -> Self {
        lake(checkout(), &["build"]).unwrap();
        let package = Self(TempDir::new().unwrap());
        for name in [
            "lakefile.toml",
            "lake-manifest.json",
            "lean-toolchain",
            "lean",
            "certificates",
            ".lake/build",
        ] {
            copy(&checkout().join(name), &package.0.path().join(name));
        }
        package.build("Queens").unwrap();
        package
    }

    fn certificates(&self) -> std::path::PathBuf {
        self.0.path().join("certificates")
    }

    fn build(&self, target: &str) -> anyhow::Result<String> {
        lake(self.0.path(), &["build", target])
    }

    /// The build must fail with these messages. The committed certificates are then put back.
    fn assert_fails(&self, target: &str, messages: &[impl AsRef<str>]) {
        let log = self.build(target).unwrap_err().to_string();
        for message in messages.iter().map(AsRef::as_ref) {
            assert!(log.contains(message), "expected {message:?} in {log}");
        }
        copy(&checkout().join("certificates"), &self.certificates());
    }
}

fn copy(from: &Path, to: &Path) {
    if from.is_dir() {
        for entry in fs::read_dir(from).unwrap() {
            let name = entry.unwrap().file_name();
            copy(&from.join(&name), &to.join(&name));
        }
    } else {
        fs::create_dir_all(to.parent().unwrap()).unwrap();
        fs::copy(from, to).unwrap();
    }
}

#[test]
#[ignore = "builds the proof again: run `make test-full`"]
fn changing_a_certificate_makes_lake_build_check_it_again() {
    let package = Package::new();
    // Only a module that reads the file can complain of its version.
    let files = [STATES, WINDOWS, INTERVALS, NINE_QUEENS, FLOWS, SMALL];
    for file in files {
        edit(&package.certificates().join(file), |text| {
            text.replace("\"version\":1", "\"version\":2")
        });
    }
    let messages = files.map(|file| format!("{file}: unknown version 2"));
    package.assert_fails("Queens", &messages);

    // The same literal again needs no second run of the kernel.
    let log = package.build(MAIN_THEOREM).unwrap();
    assert!(log.contains("Built Queens.Golden.Fast.Data"), "{log}");
    assert!(!log.contains("Built Queens.Golden.Fast.Certified"), "{log}");

    edit(&package.certificates().join("SHA256SUMS"), |sums| {
        format!("{:064}  {STATES}\n{sums}", 0)
    });
    package.assert_fails("Queens.Certify.Hashes", &["states.json: stale hash"]);

    let specimen = false_certificates::a_state_removed();
    specimen.write(&package.certificates()).unwrap();
    package.assert_fails(MAIN_THEOREM, &["the kernel finds that this check is false"]);
}

#[test]
#[ignore = "builds the proof again: run `make test-full`"]
fn the_proof_builds_from_history_length_13_and_another_order_and_layout() {
    let package = Package::new();
    let folder = package.certificates();
    true_certificates::write_history_length_13(&folder);
    for family in in_json() {
        true_certificates::write_rearranged(Specimen::read(&folder, family).unwrap(), &folder);
    }
    let log = package.build("Queens").unwrap();
    assert!(log.contains("Built Queens.Golden.Fast.Certified"), "{log}");
}
