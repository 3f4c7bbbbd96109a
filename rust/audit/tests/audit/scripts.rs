//! How the scripts find and install programs, on a path that holds only stand-ins.

use std::fs::{self, Permissions};
use std::io::{BufRead, BufReader};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::PathBuf;
use std::process::{Command, Stdio};

use assert_cmd::assert::OutputAssertExt;
use tempfile::TempDir;

use crate::scratch::real;

/// A stand-in for conda. It installs a `lake` and a `dot`, waits for the end of its input, and
/// then fails if `$INTERRUPT` is set.
const INSTALLER: &str = r#"
echo "installer: $*"
while [ "$1" != --prefix ]; do shift; done
mkdir -p "$2/bin"
printf '#!/bin/sh\necho "installed (Lean version 4.9.0)"' >"$2/bin/lake"
printf '#!/bin/sh\necho "installed dot"' >"$2/bin/dot"
chmod +x "$2"/bin/*
echo "installer: half done"
cat >/dev/null
[ -z "$INTERRUPT" ]
"#;

const INSTALLED: &str = "installed (Lean version 4.9.0)\n";

struct Machine(TempDir);

impl Machine {
    fn new(programs: &[(&str, &str)]) -> Self {
        let machine = Self(TempDir::new().unwrap());
        for folder in ["bin", "scripts"] {
            fs::create_dir(machine.path(folder)).unwrap();
        }
        for script in ["scripts/install", "scripts/with-lean", "scripts/with-tools"] {
            fs::copy(real(script), machine.path(script)).unwrap();
        }
        let toolchain = "leanprover/lean4:v4.9.0\r\n";
        fs::write(machine.path("lean-toolchain"), toolchain).unwrap();
        for tool in "cat chmod dirname flock grep mkdir perl rm sed".split(' ') {
            let found = Command::new("sh")
                .args(["-c", "command -v $0", tool])
                .output()
                .unwrap();
            if found.status.success() {
                let path = String::from_utf8(found.stdout).unwrap();
                symlink(path.trim(), machine.path("bin").join(tool)).unwrap();
            }
        }
        for (name, script) in programs {
            // Written by another process: one that this one forks meanwhile would hold it open.
            let path = machine.path("bin").join(name);
            let mut write = Command::new("sh");
            write.args(["-c", r#"printf '#!/bin/sh\n%s' "$0" >"$1""#, script]);
            write.arg(&path).assert().success();
            fs::set_permissions(path, Permissions::from_mode(0o755)).unwrap();
        }
        machine
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn script(&self, name: &str, args: &[&str]) -> Command {
        let mut command = Command::new("/bin/sh");
        command.arg(self.path("scripts").join(name)).args(args);
        command.env_clear().env("HOME", self.path("home"));
        command.env("PATH", self.path("bin"));
        command
    }

    fn lake(&self) -> Command {
        self.script("with-lean", &["lake"])
    }

    fn dot(&self) -> Command {
        self.script("with-tools", &["dot", "--", "dot"])
    }
}

#[track_caller]
fn stderr(command: &mut Command, status: i32) -> String {
    String::from_utf8(command.assert().code(status).get_output().stderr.clone()).unwrap()
}

#[test]
fn the_lake_on_the_path_is_used_if_it_is_the_pinned_one() {
    let script = "echo \"$LEAN_NUM_THREADS jobs (Lean version 4.9.0)\"";
    let machine = Machine::new(&[("lake", script), ("conda", INSTALLER)]);
    let run = machine.lake().assert();
    run.stdout("2 jobs (Lean version 4.9.0)\n").stderr("");
}

#[test]
fn otherwise_lean_is_installed_until_that_has_succeeded_once() {
    let other = "echo '(Lean version 4.9.0-rc1)'";
    let machine = Machine::new(&[("lake", other), ("conda", INSTALLER)]);
    stderr(machine.lake().env("INTERRUPT", "yes"), 2);
    let log = stderr(&mut machine.lake(), 0);
    assert!(log.contains("/.cache/golden-queens/lean-4.9.0"), "{log}");
    assert!(log.contains("conda-forge lean4=4.9.0"), "{log}");
    machine.lake().assert().stdout(INSTALLED).stderr("");
}

#[test]
fn a_second_run_waits_for_the_installation_of_the_first() {
    for has_flock in [true, false] {
        let machine = Machine::new(&[("conda", INSTALLER)]);
        if !has_flock {
            let _ = fs::remove_file(machine.path("bin/flock"));
        }
        let start_until = |words| {
            let mut lake = machine.lake();
            lake.stdin(Stdio::piped()).stdout(Stdio::piped());
            let mut child = lake.stderr(Stdio::piped()).spawn().unwrap();
            let mut log = BufReader::new(child.stderr.as_mut().unwrap()).lines();
            let line = log.find(|line| {
                let line = line.as_ref().unwrap();
                line.contains("Waiting") || line.contains("half done")
            });
            assert!(line.unwrap().unwrap().contains(words));
            child
        };
        // Closing the first one's input lets its installer finish.
        for child in [start_until("half done"), start_until("Waiting")] {
            let run = child.wait_with_output().unwrap().assert();
            run.success().stdout(INSTALLED).stderr("");
        }
    }
}

#[test]
fn with_no_installer_it_says_what_to_install() {
    let machine = Machine::new(&[]);
    assert!(stderr(&mut machine.lake(), 2).contains("Install elan"));
    assert!(stderr(&mut machine.dot(), 2).contains("Install the package graphviz"));
}

#[test]
fn a_cache_folder_with_a_space_is_refused_before_the_download() {
    let machine = Machine::new(&[("conda", INSTALLER)]);
    let error = stderr(machine.lake().env("HOME", machine.path("my home")), 2);
    assert!(error.contains("Set XDG_CACHE_HOME") && !error.contains("installer:"));
}

#[test]
fn where_conda_has_no_lean_it_points_to_elan() {
    let machine = Machine::new(&[("conda", "echo 'nothing provides lean4'; exit 1")]);
    let error = stderr(&mut machine.lake(), 2);
    assert!(
        error.contains("nothing provides lean4") && error.contains("Install elan"),
        "{error}"
    );
}

#[test]
fn a_tool_is_installed_unless_it_is_there() {
    let machine = Machine::new(&[("dot", "echo own"), ("conda", INSTALLER)]);
    machine.dot().assert().success().stdout("own\n");
    let machine = Machine::new(&[("conda", INSTALLER)]);
    machine.dot().assert().success().stdout("installed dot\n");
}
