//! Files that appear whole or not at all.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// The temporary names of this process's drafts.
fn unfinished() -> MutexGuard<'static, BTreeSet<PathBuf>> {
    static NAMES: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
    NAMES.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A file under a temporary name, beside the one that it will replace. Dropping it removes it.
pub struct Draft {
    file: File,
    path: PathBuf,
    target: PathBuf,
}

impl Draft {
    /// An empty draft of `target`.
    pub fn new(target: &Path) -> io::Result<Self> {
        static MADE: AtomicU64 = AtomicU64::new(0);
        if target.is_dir() {
            return Err(io::ErrorKind::IsADirectory.into());
        }
        let mut unfinished = unfinished();
        loop {
            let number = MADE.fetch_add(1, Ordering::Relaxed);
            let path = folder_of(target).join(format!(".queens-{}-{number}.part", process::id()));
            let file = match File::create_new(&path) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => continue,
                created => created?,
            };
            unfinished.insert(path.clone());
            let target = target.to_owned();
            return Ok(Self { file, path, target });
        }
    }

    /// A draft that holds `bytes`, and has reached the disk. Its folder is made if need be.
    pub fn holding(target: &Path, bytes: &[u8]) -> io::Result<Self> {
        fs::create_dir_all(folder_of(target))?;
        let draft = Self::new(target)?;
        draft.file().write_all(bytes)?;
        draft.file().sync_all()?;
        Ok(draft)
    }

    /// The open file, to write to.
    pub fn file(&self) -> &File {
        &self.file
    }

    /// The name that it will take.
    pub fn target(&self) -> &Path {
        &self.target
    }

    /// Gives the file its name, at one stroke.
    pub fn finish(self) -> io::Result<()> {
        Self::finish_all(vec![self]).map_err(|(_, error)| error)
    }

    /// Gives the files their names, in order. [`Draft::abandon_all`] waits until the last has its
    /// name. An error comes with the name that could not be given.
    pub fn finish_all(drafts: Vec<Self>) -> Result<(), (PathBuf, io::Error)> {
        let mut unfinished = unfinished();
        for Self { path, target, .. } in &drafts {
            fs::rename(path, target).map_err(|error| (target.clone(), error))?;
            unfinished.remove(path);
        }
        Ok(())
    }

    /// Removes every draft, for a process that is about to end without running its destructors.
    /// None can be made or finished while the result lives.
    #[must_use]
    pub fn abandon_all() -> impl Sized {
        let unfinished = unfinished();
        for path in unfinished.iter() {
            let _ = fs::remove_file(path);
        }
        unfinished
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        let mut unfinished = unfinished();
        if unfinished.remove(&self.path) {
            let _ = fs::remove_file(&self.path);
        }
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

/// Replaces a file at one stroke. Its folder is made if need be.
pub fn write(path: &Path, bytes: impl AsRef<[u8]>) -> io::Result<()> {
    Draft::holding(path, bytes.as_ref())?.finish()
}

/// Locks a folder while the result lives, so that runs which write there take turns. A file system
/// that has no locks can still be written to.
#[must_use]
pub fn wait_for_turn(folder: &Path) -> Option<File> {
    File::open(folder)
        .ok()
        .filter(|folder| folder.lock().is_ok())
}
