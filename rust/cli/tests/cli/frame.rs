//! What all subcommands share: help, exit statuses, pipes, full disks and files.

use std::fs;
use std::io::Read;
use std::process::{Command, Stdio};
use std::time::Duration;

use assert_cmd::assert::OutputAssertExt;

use crate::{assert_refused, queens, refusal, stdout, words};

const QUEENS: &str = env!("CARGO_BIN_EXE_queens");

/// The paths of the commands that do something, as `--help` lists them.
pub fn commands_under(path: &[&str]) -> Vec<Vec<String>> {
    let help = stdout(&[path, &["--help"]].concat(), 0);
    let Some((_, list)) = help.split_once("Commands:\n") else {
        return vec![path.iter().map(|&name| name.into()).collect()];
    };
    let names = list
        .lines()
        .map_while(|line| line.split_whitespace().next());
    let names = names.filter(|&name| name != "help");
    names
        .flat_map(|name| commands_under(&[path, &[name]].concat()))
        .collect()
}

#[test]
fn every_command_has_an_example_and_a_man_page() {
    let folder = tempfile::tempdir().unwrap();
    stdout(&["man", "--out", folder.path().to_str().unwrap()], 0);
    let commands = commands_under(&[]);
    assert!(commands.len() > 8);
    for path in commands {
        let help = queens(&[]).args(&path).arg("--help").unwrap().stdout;
        let help = String::from_utf8(help).unwrap();
        let examples = help.split_once("Example").unwrap_or_default().1;
        assert!(
            examples.contains(&format!("queens {}", path.join(" "))),
            "{path:?}"
        );
        let page = fs::read(folder.path().join(format!("queens-{}.1", path.join("-")))).unwrap();
        queens(&["man"]).args(&path).assert().success().stdout(page);
    }
    assert!(stdout(&["man"], 0).contains(".TH queens 1"));
    assert_refused(&["man", "castle"], "castle");
}

#[test]
fn completions_name_the_commands_and_options() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = stdout(&["completions", shell], 0);
        assert!(
            script.contains("checksum") && script.contains("shard"),
            "{shell}"
        );
    }
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    for threads in ["1", "3"] {
        let mut command = Command::new(QUEENS);
        command.args(["rows", "--count", "1e18", "--threads", threads]);
        let mut child = command
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let mut start = [0; 6];
        child.stdout.take().unwrap().read_exact(&mut start).unwrap();
        let ending = child.wait_with_output().unwrap();
        assert_eq!((&start, ending.status.code()), (b"0\n2\n4\n", Some(0)));
        assert_eq!(ending.stderr, b"");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    for args in [
        "row 5",
        "rows --count 1e12 --threads 2",
        "plot board",
        "man",
        "completions zsh",
        "--help",
    ] {
        let full = fs::File::create("/dev/full").unwrap();
        let run = Command::new(QUEENS).args(words(args)).stdout(full).assert();
        let run = run.code(2);
        let message = String::from_utf8_lossy(&run.get_output().stderr);
        assert!(message.contains("cannot write standard output: No space"));
    }
    assert_refused(&["rows", "--count", "3", "-o", "/dev/full"], "/dev/full");
}

#[test]
#[cfg(unix)]
fn an_interrupted_file_keeps_its_old_contents_and_leaves_nothing_else() {
    for signal in ["HUP", "INT", "TERM"] {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("rows.txt");
        let files = || fs::read_dir(&folder).unwrap().count();
        fs::write(&path, "old").unwrap();
        // The tests may have been started with these signals ignored, which a shell cannot undo.
        let mut child = Command::new("perl")
            .args([
                "-e",
                "$SIG{HUP} = $SIG{INT} = 'DEFAULT'; exec @ARGV",
                QUEENS,
            ])
            .args(["rows", "--count", "1e9", "-o"])
            .arg(&path)
            .spawn()
            .unwrap();
        while files() < 2 && child.try_wait().unwrap().is_none() {
            std::thread::sleep(Duration::from_millis(1));
        }
        let kill = format!("kill -{signal} {}", child.id());
        Command::new("sh").args(["-c", &kill]).status().unwrap();
        assert_eq!(child.wait().unwrap().code(), None);
        assert_eq!((fs::read(&path).unwrap(), files()), (b"old".into(), 1));
    }
}

#[test]
#[cfg(unix)]
fn a_hangup_under_nohup_stops_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let script = r#"
        trap "" HUP
        "$0" rows --count 1e9 -o rows.txt &
        until ls .queens-*.part > /dev/null 2>&1 || ! kill -0 $!; do :; done
        kill -HUP $!; sleep 0.1; ls -A | wc -l | tr -d " "
        kill -TERM $!; wait $!; echo $?; ls -A"#;
    let mut shell = Command::new("sh");
    shell.args(["-c", script, QUEENS]).current_dir(&folder);
    shell.assert().stdout("1\n143\n");
}

#[test]
fn a_closed_pipe_leaves_a_no_a_no() {
    let folder = tempfile::tempdir().unwrap();
    // The only invalid board comes long after the first write has failed.
    let boards = "2 4 1 3\n\n".repeat(5000) + "1 2 3 4\n";
    fs::write(folder.path().join("boards"), boards).unwrap();
    for line in ["board check boards", "board fewest-pawns 4 4 --queens 9"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = Command::new(QUEENS);
        command.args(words(line)).current_dir(&folder);
        command.stdout(writer).assert().code(1);
    }
}

#[test]
fn no_command_replaces_its_own_input() {
    let folder = tempfile::tempdir().unwrap();
    let (path, claim) = (folder.path().join("c.txt"), "q 1 = 2");
    fs::write(&path, claim).unwrap();
    for source in ["c.txt", "./c.txt", "-"] {
        let mut command = Command::new(QUEENS);
        command.args(["decide", "-f", source, "--certificate", "c.txt"]);
        command.stdin(fs::File::open(&path).unwrap());
        let message = command.current_dir(&folder).output().unwrap().stderr;
        assert!(String::from_utf8_lossy(&message).contains("c.txt"));
        assert_eq!(fs::read_to_string(&path).unwrap(), claim);
    }
}

#[test]
fn only_the_option_o_replaces_what_the_command_did_not_write() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine");
    let name = path.to_str().unwrap();
    let dimacs = |side| ["board", "fewest-pawns", side, side, "--dimacs", name];
    fs::write(&path, "p cnf 1 1\n1 0\n").unwrap();
    assert_refused(&dimacs("3"), "is not as this command writes it");
    assert_eq!(fs::read(&path).unwrap(), b"p cnf 1 1\n1 0\n");

    stdout(&["rows", "--count", "0", "-o", name], 0);
    for (side, size) in [("3", "3x3"), ("4", "4x4")] {
        stdout(&dimacs(side), 0);
        assert!(fs::read_to_string(&path).unwrap().contains(size));
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
#[cfg(unix)]
fn a_file_is_replaced_through_its_link_and_keeps_its_mode() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempfile::tempdir().unwrap();
    let (file, link) = (folder.path().join("file"), folder.path().join("link"));
    fs::write(&file, "old").unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&file, &link).unwrap();
    assert_eq!(
        stdout(&["rows", "--count", "3", "-o", link.to_str().unwrap()], 0),
        ""
    );
    assert_eq!(fs::read_to_string(&file).unwrap(), "0\n2\n4\n");
    assert_eq!(
        fs::metadata(&file).unwrap().permissions().mode() & 0o777,
        0o640
    );
    assert!(link.is_symlink());
}

#[test]
fn a_file_that_cannot_be_made_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let names = ["", "missing/rows.txt", "missing/"];
    for path in names.map(|name| folder.path().join(name)) {
        let path = path.to_str().unwrap();
        let message = refusal(&["rows", "--count", "1e9", "-o", path]);
        assert!(
            message.contains(path) && !message.contains(".part"),
            "{message}"
        );
    }
}

#[test]
#[cfg(unix)]
fn links_and_descriptors_are_written_through() {
    let folder = tempfile::tempdir().unwrap();
    let script = r#"
        ln -s new dangling; ln -s loop loop
        "$0" rows --count 2 -o dangling; cat new
        "$0" rows --count 2 -o loop 2> /dev/null; echo "status $?"
        for name in /dev/stdout /dev/fd/1 /dev/stderr; do
            (echo a; "$0" rows --count 1 -o $name; echo b) > log 2>&1; cat log
        done"#;
    let mut shell = Command::new("sh");
    shell.args(["-c", script, QUEENS]).current_dir(&folder);
    let printed = format!("0\n2\nstatus 2\n{}", "a\n0\nb\n".repeat(3));
    shell.assert().stdout(printed);
}

#[test]
fn bad_usage_is_refused_by_name() {
    for (args, cause) in [
        ("castle", "castle"),
        ("trace -5", "negative"),
        ("rows --count 1 --threads -2", "negative"),
        ("board count -8", "negative"),
        ("plot board --json", "does not apply"),
        ("export table --json", "does not apply"),
        ("man --json", "does not apply"),
        ("completions zsh --json", "does not apply"),
    ] {
        assert_refused(&words(args), cause);
    }
}
