//! Removes temporary files when a signal ends the command, as no destructor runs then.

use std::io;

/// From now on, a signal that ends the command removes its unfinished files first.
#[cfg(unix)]
pub fn clean_up_on_signals() -> io::Result<()> {
    use std::sync::atomic::{AtomicBool, Ordering};

    use golden_queens_certificate::Draft;
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXCPU};

    static WATCHING: AtomicBool = AtomicBool::new(false);
    if WATCHING.swap(true, Ordering::Relaxed) {
        return Ok(());
    }
    // A handler for a signal that is ignored would undo `nohup`.
    let fatal = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXCPU]
        .into_iter()
        .filter(|&signal| !is_ignored(signal));
    let mut signals = signal_hook::iterator::Signals::new(fatal)?;
    let watch = move || {
        for signal in &mut signals {
            let _no_more = Draft::abandon_all();
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    };
    std::thread::Builder::new().spawn(watch).map(drop)
}

#[cfg(not(unix))]
pub fn clean_up_on_signals() -> io::Result<()> {
    Ok(())
}

#[cfg(unix)]
#[expect(unsafe_code, reason = "no safe call asks without changing the handler")]
fn is_ignored(signal: libc::c_int) -> bool {
    // SAFETY: zeros are a valid `sigaction`, and with no new action the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}
