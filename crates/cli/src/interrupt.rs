//! Catches Ctrl-C, SIGTERM and SIGHUP, so that a run can save its finished results before it ends.

use signal_hook::consts::{SIGINT, SIGTERM};
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::time::Duration;

const POLL: Duration = Duration::from_millis(50);

/// The number of the signal that has arrived, or 0.
#[derive(Clone, Default)]
pub(crate) struct Interrupt(Arc<AtomicUsize>);

impl Interrupt {
    /// Calls `save` when a signal arrives. It runs on a thread of its own, since the others may be busy with a slow
    /// puzzle.
    pub(crate) fn watch(&self, save: impl FnOnce() + Send + 'static) -> io::Result<()> {
        let interrupt = self.clone();
        std::thread::Builder::new().spawn(move || {
            while !interrupt.has_arrived() {
                std::thread::sleep(POLL);
            }
            save();
        })?;
        // With SIGXFSZ caught, passing a limit on file size is a write error, like a full disk, and does not kill us.
        #[cfg(unix)]
        signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Arc::default())?;
        for signal in [SIGINT, SIGTERM].into_iter().chain(hang_up()) {
            signal_hook::flag::register_usize(signal, Arc::clone(&self.0), signal as usize)?;
        }
        Ok(())
    }

    pub(crate) fn has_arrived(&self) -> bool {
        self.0.load(SeqCst) != 0
    }

    /// Ends the process as the signal would have, so that a calling script stops too.
    pub(crate) fn exit_by_signal(&self) -> ! {
        let signal = self.0.load(SeqCst) as i32;
        let _ = signal_hook::low_level::emulate_default_handler(signal);
        std::process::exit(128 + signal)
    }
}

/// SIGHUP, unless the run is meant to outlive its terminal, as under `nohup`. Linux tells us whether the signal is
/// ignored. Elsewhere, we catch it only if standard error is a terminal.
#[cfg(unix)]
fn hang_up() -> Option<i32> {
    let signal = signal_hook::consts::SIGHUP;
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status.lines().find_map(|line| u64::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    let is_heeded =
        ignored.map_or_else(|| io::IsTerminal::is_terminal(&io::stderr()), |it| it >> (signal - 1) & 1 == 0);
    is_heeded.then_some(signal)
}

#[cfg(not(unix))]
fn hang_up() -> Option<i32> {
    None
}
