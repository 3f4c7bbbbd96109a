//! A progress bar on standard error, drawn only on a terminal.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::Output;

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

/// The same for work that writes to `out` as it goes. It is hidden if `out` is the terminal too.
pub fn bar_beside(out: &Output, steps: u64, label: &'static str) -> ProgressBar {
    if out.is_terminal() {
        return ProgressBar::hidden();
    }
    bar(steps, label)
}
