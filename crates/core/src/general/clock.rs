//! The limits on a search: a deadline, flags that interrupt it, and a budget of counted work.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;
use web_time::Instant;

/// The search was stopped by its [`Clock`] before it finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TimedOut;

#[derive(Clone)]
pub(crate) struct Clock {
    deadline: Option<Instant>,
    /// Setting any of these flags stops the search, as the deadline does.
    stops: Vec<Arc<AtomicBool>>,
    /// The work that the general engine may still do, in its own units of about a nanosecond.
    pub(crate) work_left: u64,
}

impl Clock {
    pub(crate) fn start(limit: Option<Duration>, stops: impl IntoIterator<Item = Arc<AtomicBool>>) -> Self {
        let deadline = limit.and_then(|limit| Instant::now().checked_add(limit));
        Self { deadline, stops: stops.into_iter().collect(), work_left: u64::MAX }
    }

    pub(crate) fn check(&self) -> Result<(), TimedOut> {
        let is_late = self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        if is_late || self.stops.iter().any(|stop| stop.load(Relaxed)) { Err(TimedOut) } else { Ok(()) }
    }

    /// Subtracts `work` from the budget, and fails once the budget is used up.
    pub(super) fn spend(&mut self, work: u64) -> Result<(), TimedOut> {
        self.work_left = self.work_left.saturating_sub(work);
        if self.work_left == 0 { Err(TimedOut) } else { Ok(()) }
    }

    /// Moves the deadline to `time` from now, unless it is earlier already.
    pub(crate) fn end_within(&mut self, time: Duration) {
        self.deadline = self.deadline.into_iter().chain(Instant::now().checked_add(time)).min();
    }

    /// Runs `deliver` off the clock: a slow reader of our output is not the puzzle's fault.
    pub(crate) fn paused<T>(&mut self, deliver: impl FnOnce() -> T) -> T {
        let Some(deadline) = self.deadline else { return deliver() };
        let start = Instant::now();
        let result = deliver();
        self.deadline = deadline.checked_add(start.elapsed());
        result
    }
}
