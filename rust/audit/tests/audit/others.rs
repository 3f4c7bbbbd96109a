//! The real project, as others will fetch and build it.

use std::fs;
use std::process::Command;

use crate::scratch::{Scratch, assert_contains, exits, real, with_lean};

/// A theorem of someone else's, which applies `golden_ratio`.
const USER_THEOREM: &str = include_str!("user.lean");

/// All that a build reads.
const SOURCES: [&str; 9] = [
    ".gitattributes",
    ".ci",
    "Makefile",
    "scripts",
    "Cargo.*",
    "rust",
    "lake*",
    "lean*",
    "certificates",
];

/// Puts the sources in three folders: `origin`, a repository; `clone`, cloned from that with
/// `core.autocrlf=true`; and `archive`, unpacked from its `git archive`. Also lists the files.
fn three_copies() -> (Scratch, Vec<String>) {
    let scratch = Scratch::empty();
    scratch.write("origin/.gitignore", "");
    let work_tree = format!("--work-tree={}", real("").display());
    scratch.git("origin", &["init", "--initial-branch=main"]);
    scratch.git("origin", &[&[&work_tree, "add"], &SOURCES[..]].concat());
    scratch.git("origin", &["commit", "--message=Start"]);
    scratch.git(
        "",
        &["clone", "--config=core.autocrlf=true", "origin", "clone"],
    );
    scratch.git(
        "clone",
        &[
            "archive",
            "--prefix=archive/",
            "--output=../all.tar",
            "HEAD",
        ],
    );
    let mut tar = Command::new("tar");
    exits(
        0,
        tar.current_dir(scratch.path("")).args(["-xf", "all.tar"]),
    );
    let names = scratch.git("origin", &["ls-files", "-z"]);
    let names = names.split_terminator('\0').map(str::to_owned).collect();
    (scratch, names)
}

#[test]
fn autocrlf_and_git_archive_change_no_byte() {
    let (scratch, names) = three_copies();
    assert!(names.iter().any(|name| name == "certificates/states.json"));
    for name in &names {
        let original = fs::read(real(name)).unwrap();
        for copy in ["clone", "archive"] {
            let bytes = fs::read(scratch.path(copy).join(name)).unwrap();
            assert!(bytes == original, "{name} differs in the {copy}");
        }
    }
}

#[test]
#[ignore = "needs a cold build of the proof"]
fn another_package_applies_the_theorem_and_an_archive_builds() {
    let (scratch, _) = three_copies();
    let url = format!("file://{}", scratch.path("origin").display()).replace(' ', "%20");
    let lakefile = format!(
        "name = \"user\"\n\
         [[require]]\nname = \"golden-queens\"\ngit = \"{url}\"\nrev = \"main\"\n\
         [[lean_lib]]\nname = \"User\"\n"
    );
    scratch.write("user/lakefile.toml", &lakefile);
    scratch.write("user/User.lean", USER_THEOREM);
    scratch.copy(&real("lean-toolchain"), "user/lean-toolchain");
    scratch.write("gitconfig", "[core]\nautocrlf = true\n");
    let mut lake = with_lean("lake");
    lake.current_dir(scratch.path("user"));
    lake.env("GIT_CONFIG_GLOBAL", scratch.path("gitconfig"));
    exits(0, lake.args(["build", "--wfail", "User"]));

    // The archive has the same bytes, so it takes that build over. It must still load the lakefile,
    // and rebuild the module that reads every certificate.
    let built = scratch.path("user/.lake/packages/golden-queens/.lake/build");
    scratch.copy(&built, "archive/.lake/build");
    fs::remove_file(scratch.path("archive/.lake/build/lib/lean/Queens/Certify/Hashes.olean"))
        .unwrap();
    let mut make = Command::new("make");
    make.current_dir(scratch.path("archive"))
        .env_remove("MAKEFLAGS");
    assert_contains(&exits(0, make.arg("proof")), "Built Queens.Certify.Hashes");
}
