//! Emitting and writing folders. Damaged ones go to both Rust checkers, in `rust/mutate`.

use std::fs;
use std::path::Path;
use std::time::UNIX_EPOCH;

use golden_queens_certificate::ErrorKind::{Rejected, Unreadable};
use golden_queens_certificate::sums::{NAME as MANIFEST, sha256};
use golden_queens_certificate::{Error, Files, Report, certify, check, emit};
use golden_queens_families::ALL;
use golden_queens_greedy::family::History;

use crate::{committed_folder, edited, files_in};

fn history() -> Files {
    edited("states.json", str::to_owned)
}

fn certify_length(folder: &Path, length: usize) -> Result<Report, Error> {
    certify(folder, ALL, Some(&History { length }))
}

#[test]
fn emitting_gives_the_committed_bytes() {
    let hashes = |files: Files| {
        files
            .into_iter()
            .map(|(name, bytes)| (name, sha256(&bytes)))
            .collect::<Vec<_>>()
    };
    assert_eq!(
        hashes(emit(ALL).unwrap()),
        hashes(files_in(&committed_folder()))
    );
}

#[test]
fn the_committed_folder_is_valid_and_needs_no_note() {
    let report = check(committed_folder().as_path(), ALL, None).unwrap();
    assert!(report.absent.is_empty());
    assert!(report.notes.is_empty() && report.checked.iter().all(|family| family.notes.is_empty()));
}

#[test]
fn claims_are_hashed_and_left_to_lean() {
    let (name, hash) = ("claims/a-b.qcert", sha256(b"\xff\0"));
    let list = format!("{hash}  {name}\n{hash}  claims/../x.qcert\n");
    let mut files = Files::from([(MANIFEST.into(), list.into()), (name.into(), vec![255, 0])]);
    let report = check(&files, ALL, None).unwrap();
    assert!(report.checked[0].hashes_only && report.notes[0].starts_with("claims/../x.qcert"));
    files.insert(name.into(), vec![255]);
    let error = check(&files, ALL, None).unwrap_err();
    assert_eq!((error.kind(), error.file()), (Rejected, name));
}

#[test]
fn writing_one_family_keeps_the_others() {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in edited("automaton.json", str::to_owned) {
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    certify_length(folder.path(), 12).unwrap();
    certify_length(folder.path(), 13).unwrap();
    let report = check(folder.path(), ALL, None).unwrap();
    let states: Vec<_> = report
        .checked
        .iter()
        .map(|family| family.count("states"))
        .collect();
    assert_eq!(states, [Some(7774), Some(1632)]);
}

#[test]
fn a_file_that_has_its_bytes_keeps_its_date() {
    let folder = tempfile::tempdir().unwrap();
    let open = |name| fs::File::open(folder.path().join(name)).unwrap();
    certify_length(folder.path(), 12).unwrap();
    let names = ["states.json", MANIFEST];
    for name in names {
        open(name).set_modified(UNIX_EPOCH).unwrap();
    }
    certify_length(folder.path(), 12).unwrap();
    let dates = names.map(|name| open(name).metadata().unwrap().modified().unwrap());
    assert_eq!(dates, [UNIX_EPOCH; 2]);
}

#[test]
fn a_run_waits_for_another_and_keeps_its_lines() {
    let folder = tempfile::tempdir().unwrap();
    let other = fs::File::open(folder.path()).unwrap();
    other.lock().unwrap();
    std::thread::scope(|scope| {
        let run = scope.spawn(|| certify_length(folder.path(), 12));
        emit(&[&History { length: 14 }]).unwrap(); // Takes longer than the run would.
        assert!(!run.is_finished());
        for (name, bytes) in edited("automaton.json", str::to_owned) {
            fs::write(folder.path().join(name), bytes).unwrap();
        }
        drop(other);
    });
    assert_eq!(check(folder.path(), ALL, None).unwrap().checked.len(), 2);
}

#[test]
fn a_failed_search_or_write_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    certify_length(folder.path(), 12).unwrap();
    assert_eq!(
        certify_length(folder.path(), 11).unwrap_err().kind(),
        Rejected
    );
    assert_eq!(
        certify_length(folder.path(), 19).unwrap_err().kind(),
        Unreadable
    );
    assert!(files_in(folder.path()) == history());

    // The graph is written before the states, which cannot be.
    fs::remove_file(folder.path().join("states.json")).unwrap();
    fs::create_dir(folder.path().join("states.json")).unwrap();
    let before = files_in(folder.path());
    assert_eq!(
        certify_length(folder.path(), 13).unwrap_err().file(),
        "states.json"
    );
    assert!(files_in(folder.path()) == before);
}
