//! Working without the GIL, and stopping on Ctrl-C.
//!
//! Python runs signal handlers only when its main thread asks. So long work goes to another thread,
//! while the caller keeps asking.

use ninefold_core::{self as library, Failure};
use pyo3::prelude::*;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

const BETWEEN_SIGNAL_CHECKS: Duration = Duration::from_millis(20);
const FIRST_ATTEMPT: Duration = Duration::from_millis(1);

/// The threads and the time that one call may use.
#[pyclass(frozen, module = "ninefold._native")]
pub(crate) struct Solver {
    threads: usize,
    timeout: Option<Duration>,
}

#[pymethods]
impl Solver {
    /// 0 stands for all cores, and for no time limit.
    #[new]
    fn new(threads: usize, timeout: f64) -> Self {
        Self { threads, timeout: Duration::try_from_secs_f64(timeout).ok().filter(|_| timeout > 0.0) }
    }
}

impl Solver {
    fn with_timeout(&self, timeout: Option<Duration>) -> library::Solver {
        library::Solver::new().threads(self.threads).timeout(timeout)
    }

    /// Runs `work`, unless a signal handler raises. That sets the flag, which also stops the solver.
    pub(crate) fn run<T: Send>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&library::Solver, &AtomicBool) -> T + Send,
    ) -> PyResult<T> {
        let stop = &Arc::new(AtomicBool::new(false));
        let solver = &self.with_timeout(self.timeout).interrupt(Arc::clone(stop));
        py.detach(|| {
            std::thread::scope(|scope| {
                let (working, until_done) = mpsc::channel::<()>();
                let worker = std::thread::Builder::new().spawn_scoped(scope, move || {
                    let _working = working;
                    work(solver, stop)
                })?;
                while until_done.recv_timeout(BETWEEN_SIGNAL_CHECKS) == Err(RecvTimeoutError::Timeout) {
                    if let Some(Err(raised)) = Python::try_attach(|py| py.check_signals()) {
                        stop.store(true, Relaxed);
                        return Err(raised);
                    }
                }
                Ok(worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            })
        })
    }

    /// [`Solver::run`] for one puzzle. Most take less time than starting a thread, so the caller tries first.
    pub(crate) fn ask<T: Send>(
        &self,
        py: Python<'_>,
        question: impl Fn(&library::Solver) -> Result<T, Failure> + Sync,
    ) -> PyResult<Result<T, Failure>> {
        let hasty = self.with_timeout(Some(self.timeout.unwrap_or(FIRST_ATTEMPT).min(FIRST_ATTEMPT)));
        match py.detach(|| question(&hasty)) {
            Err(Failure::Unknown) => self.run(py, |solver, _| question(solver)),
            answer => Ok(answer),
        }
    }
}
