//! Reading, checking and writing folders of certificates.

mod folder;
mod formats;
mod program;

use std::fs;
use std::path::{Path, PathBuf};

use golden_queens_certificate::Files;
use golden_queens_certificate::sums::{NAME as MANIFEST, sha256};
use golden_queens_families::holding;

fn committed_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../certificates")
}

/// Every file under a folder, by its name there.
fn files_in(folder: &Path) -> Files {
    let found = walkdir::WalkDir::new(folder)
        .into_iter()
        .map(Result::unwrap);
    let read = |file: walkdir::DirEntry| {
        let name = file.path().strip_prefix(folder).unwrap().to_str().unwrap();
        (name.to_owned(), fs::read(file.path()).unwrap())
    };
    found
        .filter(|file| file.path().is_file())
        .map(read)
        .collect()
}

/// The committed files of the family that has this file, with its text changed and fresh hashes.
fn edited(name: &str, edit: impl FnOnce(&str) -> String) -> Files {
    let names = holding(name).unwrap().file_names();
    let (mut files, mut sums) = (Files::new(), String::new());
    let (mut edit, mut renewed) = (Some(edit), Vec::<(String, String)>::new());
    // A family lists each file after those whose hashes it holds.
    for other in names {
        let old = fs::read_to_string(committed_folder().join(&other)).unwrap();
        let mut new = renewed.iter().fold(old.clone(), |text, (stale, fresh)| {
            text.replacen(stale, fresh, 1)
        });
        if let Some(edit) = edit.take_if(|_| other == name) {
            new = edit(&new);
        }
        renewed.push((sha256(old.as_bytes()), sha256(new.as_bytes())));
        sums += &format!("{}  {other}\n", sha256(new.as_bytes()));
        files.insert(other, new.into_bytes());
    }
    files.insert(MANIFEST.to_owned(), sums.into_bytes());
    files
}
