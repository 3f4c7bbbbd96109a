//! The real `lake build`, in a scratch copy of the package.

use golden_queens_mutate::{checkout, lake};

use super::*;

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
        package.build().unwrap();
        package
    }

    fn certificates(&self) -> std::path::PathBuf {
        self.0.path().join("certificates")
    }

    fn build(&self) -> anyhow::Result<String> {
        lake(self.0.path(), &["build"])
    }

    /// The build must fail with `message`. The committed certificates are then put back.
    fn assert_fails(&self, message: &str) {
        let log = self.build().unwrap_err().to_string();
        assert!(log.contains(message), "expected {message:?} in {log}");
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
    // Only a module that imports the file can complain of its version.
    for file in malformed::FILES {
        edit(&package.certificates().join(file), |text| {
            text.replace("\"version\":1", "\"version\":2")
        });
        package.assert_fails(&format!("{file}: unknown version 2"));
        package.build().unwrap();
    }

    edit(&package.certificates().join("SHA256SUMS"), |sums| {
        format!("{:064}  {STATES}\n{sums}", 0)
    });
    package.assert_fails("states.json: stale hash");

    let specimen = false_certificates::a_state_removed();
    specimen.write(&package.certificates()).unwrap();
    package.assert_fails("certificate.checkChunk");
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
    let log = package.build().unwrap();
    assert!(log.contains("Built Queens.Golden.Fast.Certified"), "{log}");
}
