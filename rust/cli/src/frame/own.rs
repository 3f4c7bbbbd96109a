//! Files that a command writes without `-o`. They replace only what that command wrote before.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context as _, ensure};
use golden_queens_certificate::wait_for_turn;

use super::Output;
use super::input::refuse_input;
use super::output::{destination, unless_reader_left};

/// How much of an older file is shown to the test that recognises it.
const START: u64 = 4 << 20;

type Recognise = dyn Fn(&[u8]) -> bool;

/// A place where a command may write. [`save`] writes there.
pub struct OwnFile {
    path: PathBuf,
    is_ours: Box<Recognise>,
}

impl OwnFile {
    /// Refuses the path unless it is free, or its file is empty or passes `is_ours`, which sees the
    /// first 4 MiB. Call it before the work, so that a bad path costs none. It leaves no file.
    pub fn claim(path: &Path, is_ours: impl Fn(&[u8]) -> bool + 'static) -> anyhow::Result<Self> {
        let file = Self {
            path: path.to_owned(),
            is_ours: Box::new(is_ours),
        };
        file.refuse_foreign()?;
        if !path.exists() || path.is_dir() {
            Output::open(Some(path))?;
        }
        Ok(file)
    }

    /// The file that would be replaced. A stream or a device loses nothing.
    fn older(&self) -> Option<PathBuf> {
        destination(&self.path).filter(|path| path.is_file())
    }

    fn refuse_foreign(&self) -> anyhow::Result<()> {
        let Some(older) = self.older() else {
            return Ok(());
        };
        let name = self.path.display();
        refuse_input(&older).with_context(|| format!("cannot write {name}"))?;
        let start = read_start(&older, START).with_context(|| format!("cannot read {name}"))?;
        ensure!(
            start.is_empty() || (self.is_ours)(&start),
            "{name} exists, and is not as this command writes it: move it away, or choose another name"
        );
        Ok(())
    }

    fn holds(&self, bytes: &[u8]) -> bool {
        let enough = bytes.len() as u64 + 1;
        let is_same = |older: PathBuf| read_start(&older, enough).is_ok_and(|old| old == bytes);
        self.older().is_some_and(is_same)
    }
}

fn read_start(path: &Path, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Writes files that belong together. None takes its name before all are whole, runs that write
/// beside the first file take turns, and a file that holds its bytes already is not touched.
///
/// Call it before the answer is printed: the reader may leave as soon as it has that.
pub fn save(files: &[(&OwnFile, &[u8])]) -> anyhow::Result<()> {
    let first = files.iter().find_map(|(file, _)| destination(&file.path));
    let _turn = first.and_then(|path| wait_for_turn(path.parent()?));
    // The work may have been long, and someone may have written there meanwhile.
    files
        .iter()
        .try_for_each(|(file, _)| file.refuse_foreign())?;
    let mut outputs = Vec::new();
    for (file, bytes) in files.iter().filter(|(file, bytes)| !file.holds(bytes)) {
        let mut out = Output::open(Some(&file.path))?;
        unless_reader_left(out.write_all(bytes))?;
        outputs.push(out);
    }
    Ok(Output::finish_all(outputs)?)
}

#[cfg(test)]
mod tests {
    use std::{fs, thread};

    use super::*;

    #[test]
    fn runs_at_once_leave_the_files_of_one() {
        let folder = tempfile::tempdir().unwrap();
        let paths = ["a.qcert", "a.lean"].map(|name| folder.path().join(name));
        let run = |bytes: &[u8]| {
            let [a, b] = [0, 1].map(|i| OwnFile::claim(&paths[i], |_| true).unwrap());
            save(&[(&a, bytes), (&b, bytes)]).unwrap();
        };
        for round in 0..50 {
            thread::scope(|scope| _ = [0, 1, 2].map(|n| scope.spawn(move || run(&[round, n]))));
            assert_eq!(fs::read(&paths[0]).unwrap(), fs::read(&paths[1]).unwrap());
        }
    }

    #[test]
    fn a_file_that_appears_during_the_work_stops_all() {
        let folder = tempfile::tempdir().unwrap();
        let paths = ["a.qcert", "a.lean"].map(|name| folder.path().join(name));
        let [a, b] = [0, 1].map(|i| OwnFile::claim(&paths[i], |_| false).unwrap());
        fs::write(&paths[1], "mine").unwrap();
        let error = save(&[(&a, b"new"), (&b, b"new")]).unwrap_err();
        assert!(error.to_string().contains("a.lean exists"));
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}
