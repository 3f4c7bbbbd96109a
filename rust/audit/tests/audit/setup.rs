//! How `scripts/with-lean` finds Lean, on a path that holds only stand-ins.

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::Command;

use tempfile::TempDir;

use crate::scratch::{Scratch, assert_contains, exits, real};

/// A stand-in for conda, which installs a `lake` and then fails if `$INTERRUPT` is set.
const INSTALLER: &str = r#"
echo "installer: $*"
while [ "$1" != --prefix ]; do shift; done
mkdir -p "$2/bin"
printf '#!/bin/sh\necho "installed (Lean version 4.9.0)"' >"$2/bin/lake"
chmod +x "$2/bin/lake"
[ -z "$INTERRUPT" ]
"#;

fn machine(programs: &[(&str, &str)]) -> Scratch {
    let machine = Scratch::empty();
    machine.copy(&real("scripts"), "scripts");
    machine.write("lean-toolchain", "leanprover/lean4:v4.9.0\r\n");
    fs::create_dir(machine.path("bin")).unwrap();
    for tool in ["cat", "chmod", "dirname", "grep", "mkdir", "rm", "sed"] {
        let path = exits(0, Command::new("sh").args(["-c", "command -v $0", tool]));
        symlink(path.trim(), machine.path("bin").join(tool)).unwrap();
    }
    for (name, script) in programs {
        let name = format!("bin/{name}");
        machine.write(&name, &format!("#!/bin/sh\n{script}"));
        fs::set_permissions(machine.path(&name), Permissions::from_mode(0o755)).unwrap();
    }
    machine
}

fn lake(machine: &Scratch) -> Command {
    let mut command = Command::new("/bin/sh");
    command.arg(machine.path("scripts/with-lean")).arg("lake");
    command.env_clear().env("HOME", machine.path("home"));
    command.env("PATH", machine.path("bin"));
    command
}

#[test]
fn the_lake_on_the_path_is_used_if_it_is_the_pinned_one() {
    let script = "echo \"$LEAN_NUM_THREADS jobs (Lean version 4.9.0)\"";
    let machine = machine(&[("lake", script), ("conda", INSTALLER)]);
    assert_eq!(
        exits(0, &mut lake(&machine)),
        "2 jobs (Lean version 4.9.0)\n"
    );
}

#[test]
fn otherwise_lean_is_installed_until_that_has_succeeded_once() {
    let other = "echo '(Lean version 4.9.0-rc1)'";
    let machine = machine(&[("lake", other), ("conda", INSTALLER)]);
    let home = TempDir::new().unwrap();
    let lake = || {
        let mut command = lake(&machine);
        command.env("HOME", home.path());
        command
    };
    exits(1, lake().env("INTERRUPT", "yes"));
    let output = exits(0, &mut lake());
    assert_contains(&output, "/.cache/golden-queens/lean-4.9.0");
    assert_contains(&output, "conda-forge lean4=4.9.0");
    assert_eq!(exits(0, &mut lake()), "installed (Lean version 4.9.0)\n");
}

#[test]
fn with_no_installer_it_says_how_to_get_elan() {
    assert_contains(&exits(2, &mut lake(&machine(&[]))), "Install elan");
}

#[test]
fn a_cache_folder_with_a_space_is_refused_before_the_download() {
    let error = exits(2, &mut lake(&machine(&[("conda", INSTALLER)])));
    assert_contains(&error, "Set XDG_CACHE_HOME");
    assert!(!error.contains("installer:"));
}
