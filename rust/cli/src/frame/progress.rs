//! A progress bar on standard error, drawn only on a terminal.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A bar of `steps` steps. Call `inc` from any thread; it clears itself when dropped.
pub fn bar(steps: u64, label: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} [{wide_bar}] {percent}%, {eta} left")
        .expect("the template is well formed")
        .progress_chars("=> ");
    ProgressBar::new(steps)
        .with_style(style)
        .with_message(label)
        .with_finish(ProgressFinish::AndClear)
}
