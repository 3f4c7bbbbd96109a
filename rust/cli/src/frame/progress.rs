//! A progress bar on standard error, drawn only on a terminal.

use std::thread;
use std::time::{Duration, Instant};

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

/// A bar for work that writes to `out` as it goes, as a function that takes the steps done.
///
/// It is never drawn if `out` is the terminal, and otherwise not at first: behind a pipe, `head`
/// or a pager needs the screen for itself, and by then has closed the pipe or let it fill.
pub fn beside(out: &Output, steps: u64, label: &'static str) -> impl FnMut(u64) + use<> {
    const DELAY: Duration = Duration::from_millis(500);
    let bar = (!out.is_terminal())
        .then(|| bar(steps, label))
        .filter(|bar| !bar.is_hidden());
    let (start, mut done) = (Instant::now(), 0);
    move |steps| {
        done += steps;
        if let Some(bar) = bar.as_ref().filter(|_| start.elapsed() > DELAY) {
            bar.set_position(done);
        }
    }
}

/// For a search with no known end. Like a bar, it shows only on a terminal and clears itself.
pub fn spinner(label: &'static str) -> ProgressBar {
    let spinner = ProgressBar::new_spinner().with_message(label);
    let spinner = spinner.with_finish(ProgressFinish::AndClear);
    keep_moving(&spinner);
    spinner
}

/// Keeps a bar moving, if a thread can be had. indicatif's own way panics when none can.
pub fn keep_moving(bar: &ProgressBar) {
    let weak = bar.downgrade();
    let tick = move || {
        while let Some(bar) = weak.upgrade().filter(|bar| !bar.is_finished()) {
            bar.tick();
            drop(bar);
            thread::sleep(Duration::from_millis(200));
        }
    };
    if !bar.is_hidden() {
        let _ = thread::Builder::new().spawn(tick);
    }
}
