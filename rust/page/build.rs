//! Lists the files that the page is made of. One that is missing is left out and fails no build:
//! the same program has to write the certificates.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// Adds a module of Lean, and all of ours that it imports.
fn add_module(shown: &Path, module: &str, paths: &mut BTreeSet<String>) {
    let path = format!("lean/{}.lean", module.replace('.', "/"));
    let text = fs::read_to_string(shown.join(&path)).unwrap_or_default();
    if paths.insert(path) {
        let imports = text.lines().filter_map(|line| line.split_once("import "));
        for (_, module) in imports.filter(|(_, module)| module.starts_with("Queens.")) {
            add_module(shown, module.trim(), paths);
        }
    }
}

fn add_folder(shown: &Path, folder: &str, paths: &mut BTreeSet<String>) {
    for entry in fs::read_dir(shown.join(folder))
        .into_iter()
        .flatten()
        .flatten()
    {
        let path = format!("{folder}/{}", entry.file_name().display());
        if entry.path().is_dir() {
            add_folder(shown, &path, paths);
        } else {
            paths.insert(path);
        }
    }
}

fn main() -> io::Result<()> {
    let shown = env::current_dir()?.join("shown");
    let certificates = [
        "SHA256SUMS",
        "automaton.json",
        "history-graph.json",
        "states.json",
    ];
    let mut paths = BTreeSet::from(certificates.map(|name| format!("certificates/{name}")));
    add_module(&shown, "Queens.Challenge", &mut paths);
    add_folder(&shown, "page", &mut paths);

    println!("cargo::rerun-if-changed=shown/page");
    let mut entries = String::new();
    for path in paths {
        println!("cargo::rerun-if-changed=shown/{path}");
        let bytes = if shown.join(&path).is_file() {
            format!(
                r#"Some(include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/shown/", {path:?})))"#
            )
        } else {
            "None".to_owned()
        };
        entries += &format!("({path:?}, {bytes}),\n");
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    fs::write(out.join("files.rs"), format!("&[\n{entries}]"))
}
