//! Ctrl-C and SIGTERM, for a run that has results to save first.

use signal_hook::consts::{SIGINT, SIGTERM};
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::time::Duration;

const POLL: Duration = Duration::from_millis(50);

/// The signal that has come, or 0.
#[derive(Clone, Default)]
pub(crate) struct Interrupt(Arc<AtomicUsize>);

impl Interrupt {
    /// Calls `save` on another thread when a signal comes, as the others may be deep in one puzzle.
    pub(crate) fn watch(&self, save: impl FnOnce() + Send + 'static) -> io::Result<()> {
        let interrupt = self.clone();
        std::thread::Builder::new().spawn(move || {
            while !interrupt.has_come() {
                std::thread::sleep(POLL);
            }
            save();
        })?;
        [SIGINT, SIGTERM].into_iter().try_for_each(|signal| {
            signal_hook::flag::register_usize(signal, Arc::clone(&self.0), signal as usize).map(drop)
        })
    }

    pub(crate) fn has_come(&self) -> bool {
        self.0.load(SeqCst) != 0
    }

    /// Ends the process as the signal would have, so that a calling script stops too.
    pub(crate) fn obey(&self) -> ! {
        let signal = self.0.load(SeqCst) as i32;
        let _ = signal_hook::low_level::emulate_default_handler(signal);
        std::process::exit(128 + signal)
    }
}
