//! `queens man --out`. What the pages hold is tested with the frame.

use std::fs;

use crate::{assert_refused, stdout};

#[test]
fn only_the_commands_own_pages_are_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let (args, page) = (
        ["man", "--out", folder.path().to_str().unwrap()],
        folder.path().join("queens-rows.1"),
    );
    let foreign = ".TH queens-rows 1 \"another program\"\n";
    fs::write(&page, foreign).unwrap();
    assert_refused(&args, "queens-rows.1 exists");
    assert_eq!(fs::read_to_string(&page).unwrap(), foreign);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);

    let current = stdout(&["man", "rows"], 0);
    fs::write(&page, current.replace(env!("CARGO_PKG_VERSION"), "0.0.1")).unwrap();
    stdout(&args, 0);
    assert_eq!(fs::read_to_string(&page).unwrap(), current);
}
