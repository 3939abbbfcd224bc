//! Working without the GIL, and stopping on Ctrl-C.
//!
//! Python runs signal handlers only when its main thread asks. So long work goes to another thread,
//! while the caller keeps asking.

use crate::error::{PuzzleError, named, task};
use ninefold_core as library;
use pyo3::prelude::*;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

const BETWEEN_SIGNAL_CHECKS: Duration = Duration::from_millis(20);
const FIRST_ATTEMPT: Duration = Duration::from_millis(1);

/// The threads and the time that one call may use.
#[pyclass(frozen, module = "ninefold._native")]
pub(crate) struct Solver(library::Solver);

#[pymethods]
impl Solver {
    #[new]
    fn new(options: Vec<(String, String)>, engine: Option<&str>) -> PyResult<Self> {
        let engine = engine.map(|name| named("engine", name)).transpose()?.unwrap_or_default();
        Ok(Self(task(options)?.solver(library::Solver::new().engine(engine))))
    }
}

impl Solver {
    /// Runs `work`, unless a signal handler raises. That sets the flag, which also stops the solver.
    pub(crate) fn run<T: Send>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&library::Solver, &AtomicBool) -> T + Send,
    ) -> PyResult<T> {
        let stop = &Arc::new(AtomicBool::new(false));
        let solver = &self.0.clone().interrupt(Arc::clone(stop));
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
        question: impl Fn(&library::Solver) -> T + Sync,
        needs_longer: impl FnOnce(&T) -> bool,
    ) -> PyResult<T> {
        let hasty = self.0.clone().timeout(Some(FIRST_ATTEMPT));
        let answer = py.detach(|| question(&hasty));
        if needs_longer(&answer) { self.run(py, |solver, _| question(solver)) } else { Ok(answer) }
    }
}

/// Runs a JSON request. Set `is_quick` only for a request about one puzzle whose reply says `unknown` if the time runs
/// out. It is then tried briefly on the caller's thread first.
#[pyfunction]
pub(crate) fn call(py: Python<'_>, solver: &Solver, request: &str, is_quick: bool) -> PyResult<String> {
    let question = |solver: &library::Solver| solver.call(request);
    let reply = if is_quick {
        solver.ask(py, question, |reply| reply.as_ref().is_ok_and(|reply| reply.contains("unknown")))
    } else {
        solver.run(py, |solver, _| question(solver))
    };
    reply?.map_err(|error| PuzzleError::new_err(error.to_string()))
}
