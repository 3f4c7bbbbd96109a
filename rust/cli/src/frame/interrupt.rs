//! Removes temporary files when the command is interrupted, as no destructor runs then.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

static TEMPORARIES: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

fn temporaries() -> MutexGuard<'static, Vec<PathBuf>> {
    TEMPORARIES.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Creates a file that Ctrl-C or `kill` removes, if it still has this name.
pub fn create_temporary(path: &Path) -> io::Result<File> {
    let mut temporaries = temporaries();
    #[cfg(unix)]
    if temporaries.is_empty() {
        watch_signals()?;
    }
    let file = File::create_new(path)?;
    temporaries.push(path.to_owned());
    Ok(file)
}

/// SIGHUP is left alone, since a handler would undo `nohup`.
#[cfg(unix)]
fn watch_signals() -> io::Result<()> {
    use signal_hook::consts::{SIGINT, SIGTERM};

    let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGTERM])?;
    let watch = move || {
        for signal in &mut signals {
            // The lock is kept, so that no new file appears before the process ends.
            let temporaries = temporaries();
            for path in temporaries.iter() {
                let _ = std::fs::remove_file(path);
            }
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    };
    std::thread::Builder::new().spawn(watch).map(drop)
}
