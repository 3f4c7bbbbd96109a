//! Having kernels check an export. Only one that counts every declaration has accepted it.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, thread};

use anyhow::{Result, ensure};
use serde_json::json;
use tempfile::TempDir;

use crate::fault::{Fault, none_of};
use crate::judge::{AXIOMS, Terms};
use crate::machine::files;
use crate::machine::meter::Meter;
use crate::machine::toolchain::Toolchain;

const REPLAY: &str = include_str!("../lean/Replay.lean");

/// A reference count of Lean's can overflow only in twice this memory.
const MOST_MIB: u64 = 8 << 10;

/// The dearest theorems take most of a GiB each, so more at once could pass that bound.
const MOST_THREADS: usize = 8;

/// An export that offers `Prop` as a proof of `∀ p : Prop, p`.
const FALSEHOOD: &str = r#"{"meta":{"exporter":{"name":"queens-audit","version":"1"},"format":{"version":"3.1.0"},"lean":{"githash":"","version":""}}}
{"in":1,"str":{"pre":0,"str":"falsehood"}}
{"ie":0,"sort":0}
{"bvar":0,"ie":1}
{"forallE":{"binderInfo":"default","body":1,"name":1,"type":0},"ie":2}
{"thm":{"all":[1],"levelParams":[],"name":1,"type":2,"value":0}}
"#;

/// A kernel has accepted the proof if it counted every declaration, within `most_mib` of memory.
fn accepted(output: &str, proof: &Terms, meter: &Meter, most_mib: u64) -> Result<usize> {
    let (count, peak) = (proof.constants.len(), meter.cost().peak_mib());
    ensure!(
        peak <= most_mib,
        "the kernel took {peak} MiB; past {most_mib} MiB it is not believed"
    );
    let last = output.lines().last().unwrap_or_default();
    ensure!(
        last == format!("Checked {count} declarations with no errors"),
        "the kernel did not say that it checked all {count} declarations; it ended with {last:?}"
    );
    Ok(count)
}

/// Lean's own kernel, in the order of the export and from an empty environment.
pub fn replay(lean: &Toolchain, proof: &Terms, meter: &mut Meter) -> Result<String> {
    let scratch = TempDir::with_prefix("queens-")?;
    let threads = thread::available_parallelism()?.get().min(MOST_THREADS);
    let options = [
        format!("--threads={threads}"),
        format!("--memory={MOST_MIB}"),
    ];
    let output = meter.feed(
        &mut lean.tool(REPLAY, &options, scratch.path())?,
        &proof.bytes,
    );
    // The line that names the constant at fault gives its place in the export.
    let blame = |fault: Fault| {
        let place = fault
            .text
            .strip_prefix("constant ")
            .and_then(|rest| rest.split_once(": "));
        let named = place.and_then(|(place, why)| {
            Some((proof.constants.get(place.parse::<usize>().ok()?)?, why))
        });
        named.map_or(fault.clone(), |(constant, why)| {
            Fault::of(&constant.name, why.to_owned())
        })
    };
    let output = output.or_else(|error| {
        none_of(Fault::all_in(error).into_iter().map(blame)).map(|()| String::new())
    })?;
    let count = accepted(&output, proof, meter, MOST_MIB)?;
    Ok(format!(
        "Lean's kernel accepts all {count} declarations, from an empty environment"
    ))
}

/// The nanoda that the user has named.
pub fn nanoda_at(path: &str) -> Result<PathBuf> {
    ensure!(
        Path::new(path).is_file(),
        "{path} is not a kernel: there is no such file"
    );
    Ok(std::path::absolute(path)?)
}

/// The nanoda in the toolchain or on the path. There, plain `nanoda` may be an unrelated program.
pub fn find_nanoda(lean: &Toolchain) -> Option<PathBuf> {
    let shipped = ["bin/nanoda_bin", "bin/nanoda"].map(|name| lean.0.join(name));
    let path = env::var_os("PATH").unwrap_or_default();
    // A relative entry could name a program that the project has brought along.
    let folders = env::split_paths(&path).filter(|folder| folder.is_absolute());
    let installed = folders.map(|folder| folder.join("nanoda_bin"));
    shipped
        .into_iter()
        .chain(installed)
        .find(|path| path.is_file())
}

/// nanoda, or a kernel that takes the same settings.
pub fn nanoda(program: &Path, proof: &Terms, meter: &mut Meter) -> Result<String> {
    let mut run = |bytes: &[u8]| {
        let scratch = TempDir::with_prefix("queens-")?;
        let [export, path] = ["proof.ndjson", "nanoda.json"].map(|name| scratch.path().join(name));
        let settings = json!({
            "export_file_path": export,
            "permitted_axioms": AXIOMS,
            "unpermitted_axiom_hard_error": true,
            "nat_extension": true,
            "string_extension": true,
            "print_axioms": false,
            "print_success_message": true,
        });
        files::write(&export, bytes)?;
        files::write(&path, settings.to_string())?;
        meter.run(Command::new(program).arg(path))
    };
    let name = program.display();
    ensure!(
        run(FALSEHOOD.as_bytes()).is_err(),
        "{name} checks nothing: it accepts a false proof"
    );
    let count = accepted(&run(&proof.bytes)?, proof, meter, MOST_MIB)?;
    Ok(format!(
        "{name} accepts all {count} declarations, and rejects a false proof"
    ))
}

#[cfg(test)]
mod tests {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::PermissionsExt;

    use super::*;

    /// The verdict on a stand-in that runs `script`, when there is one declaration to check.
    fn verdict(script: &str) -> Result<String, String> {
        let folder = TempDir::new().unwrap();
        let program = folder.path().join("kernel");
        // A file that this process had open for writing could be busy in another test's child.
        let mut write = Command::new("sh");
        write.args(["-c", "printf '#!/bin/sh\\n%s' \"$1\" >\"$0\""]);
        assert!(write.arg(&program).arg(script).status().unwrap().success());
        fs::set_permissions(&program, Permissions::from_mode(0o755)).unwrap();
        nanoda(&program, &proof(), &mut Meter::default()).map_err(|fault| fault.to_string())
    }

    fn proof() -> Terms {
        Terms::read(FALSEHOOD.replace("falsehood", "other").into(), "").unwrap()
    }

    #[test]
    fn a_kernel_that_passes_the_bound_on_memory_fails() {
        let (meter, mut kernel) = (&mut Meter::default(), Command::new("echo"));
        let said = meter
            .run(kernel.arg("Checked 1 declarations with no errors"))
            .unwrap();
        let peak = meter.cost().peak_mib();
        assert_eq!(accepted(&said, &proof(), meter, peak).unwrap(), 1);
        let fault = accepted(&said, &proof(), meter, peak - 1).unwrap_err();
        assert!(fault.to_string().contains("it is not believed"), "{fault}");
    }

    #[test]
    fn only_a_kernel_that_checks_everything_passes() {
        let honest = include_str!("../tests/audit/kernel.sh");
        assert!(verdict(honest).unwrap().contains("accepts all 1 "));
        for (script, fault) in [
            ("exit 101", "exit status: 101"),
            ("kill -KILL $$", "SIGKILL"),
            ("exit 0", "checks nothing"),
            (
                "echo Checked 1 declarations with no errors",
                "checks nothing",
            ),
            (&format!("{honest}kill -TERM $$"), "SIGTERM"),
            (&honest.replace("echo", ":"), "did not say"),
            (
                &honest.replace("levelParams", "none"),
                "Checked 0 declarations",
            ),
            (
                &honest.replace("errors", "errors, skipping axioms"),
                "did not say",
            ),
        ] {
            assert!(verdict(script).unwrap_err().contains(fault), "{script}");
        }
    }
}
