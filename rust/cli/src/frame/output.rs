//! Buffered output whose errors name their target, and files that appear whole or not at all.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use golden_queens_certificate::Draft;

use super::input::refuse_input;
use super::interrupt::clean_up_on_signals;

/// Standard output, or the file of an `-o` option.
pub struct Output {
    writer: BufWriter<File>,
    name: String,
    draft: Option<Draft>,
}

impl Output {
    /// Standard output, without the standard library's search of every write for line ends.
    pub fn stdout() -> io::Result<Self> {
        Ok(Self {
            writer: BufWriter::new(duplicate(io::stdout())?),
            name: "standard output".into(),
            draft: None,
        })
    }

    /// The target of an `-o` option: standard output if there is none, or if it is `-`.
    /// A file takes its name only in [`Output::finish`]. It replaces any file but the command's input.
    pub fn open(path: Option<&Path>) -> io::Result<Self> {
        let Some(path) = path.filter(|path| *path != Path::new("-")) else {
            return Self::stdout();
        };
        let name = path.display().to_string();
        let (file, draft) = create(path).map_err(|error| named(&name, error))?;
        let writer = BufWriter::new(file);
        Ok(Self {
            writer,
            name,
            draft,
        })
    }

    pub fn is_terminal(&self) -> bool {
        self.writer.get_ref().is_terminal()
    }

    /// Flushes, and gives a file its name. A reader that has left changes no verdict.
    pub fn finish(self) -> io::Result<()> {
        Self::finish_all(vec![self])
    }

    /// The same, but no file takes its name before all are whole.
    pub(super) fn finish_all(outputs: Vec<Self>) -> io::Result<()> {
        let mut drafts = Vec::new();
        for mut out in outputs {
            unless_reader_left(out.flush())?;
            if let Some(draft) = out.draft {
                // The input may have been read after the output was opened.
                refuse_input(draft.target()).map_err(|error| named(&out.name, error))?;
                drafts.push(draft);
            }
        }
        Draft::finish_all(drafts).map_err(|(path, error)| named(path.display(), error))
    }
}

/// A write's result, unless it only says that the reader has left, as `head` does.
pub(super) fn unless_reader_left(written: io::Result<()>) -> io::Result<()> {
    written.or_else(|error| match error.kind() {
        io::ErrorKind::BrokenPipe => Ok(()),
        _ => Err(error),
    })
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = self.writer.write(bytes);
        written.map_err(|error| named(&self.name, error))
    }

    // The buffer's own is much faster than the default, on the short pieces of `write!`.
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        let written = self.writer.write_all(bytes);
        written.map_err(|error| named(&self.name, error))
    }

    fn flush(&mut self) -> io::Result<()> {
        let flushed = self.writer.flush();
        flushed.map_err(|error| named(&self.name, error))
    }
}

#[cfg(unix)]
fn duplicate(stream: impl std::os::fd::AsFd) -> io::Result<File> {
    Ok(stream.as_fd().try_clone_to_owned()?.into())
}

#[cfg(windows)]
fn duplicate(stream: impl std::os::windows::io::AsHandle) -> io::Result<File> {
    Ok(stream.as_handle().try_clone_to_owned()?.into())
}

/// Whether the path stands for a file that this process holds open, as `/dev/fd/1` does.
fn is_descriptor(path: &Path) -> bool {
    let folder = path.parent().and_then(|folder| folder.canonicalize().ok());
    folder.is_some() && folder == fs::canonicalize("/dev/fd").ok()
}

/// Where symbolic links lead, whether or not a file is there yet. A shell's `>` writes there too.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    const MOST_LINKS: usize = 40;
    let mut path = std::path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        match fs::read_link(&path) {
            Ok(target) if !is_descriptor(&path) => path = path.with_file_name("").join(target),
            _ => return Ok(path),
        }
    }
    Err(io::Error::other("its symbolic links form a loop"))
}

/// The name that a file written to `path` takes, or `None` if the path stands for an open stream.
pub(super) fn destination(path: &Path) -> Option<PathBuf> {
    let target = follow_links(path).ok()?;
    (path != Path::new("-") && !is_descriptor(&target)).then_some(target)
}

fn create(path: &Path) -> io::Result<(File, Option<Draft>)> {
    let path = follow_links(path)?;
    let existing = fs::metadata(&path).ok();
    let append = || File::options().append(true).open(&path);
    if is_descriptor(&path) {
        // Others may write there before and after us, so share their place in the file.
        let file = match path.file_name().and_then(|name| name.to_str()) {
            Some("1") => duplicate(io::stdout()),
            Some("2") => duplicate(io::stderr()),
            _ => append(),
        };
        return Ok((file?, None));
    }
    let names_folder = path.to_string_lossy().ends_with(std::path::is_separator);
    if names_folder || existing.as_ref().is_some_and(|found| !found.is_file()) {
        // A device or a pipe must not be replaced, and a folder fails here.
        return Ok((File::create(path)?, None));
    }
    if existing.is_some() {
        refuse_input(&path)?;
        // A rename would succeed even on a file that is protected from writing.
        append()?;
    }
    clean_up_on_signals()?;
    let draft = Draft::new(&path)?;
    let file = draft.file().try_clone()?;
    if let Some(existing) = existing {
        file.set_permissions(existing.permissions())?;
    }
    Ok((file, Some(draft)))
}

fn named(name: impl Display, error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot write {name}: {error}"))
}

/// Whether the error only says that the reader of our output has left, as `head` does.
pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.chain().any(|cause| {
        let kind = match cause.downcast_ref::<serde_json::Error>() {
            Some(json) => json.io_error_kind(),
            None => cause.downcast_ref().map(io::Error::kind),
        };
        kind == Some(io::ErrorKind::BrokenPipe)
    })
}
