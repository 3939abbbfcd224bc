//! What a caller gives a search besides the rules: its starting candidates, its hardware, and a callback for solutions.

use super::{Clock, Mask};
use ninefold_kernel::Backend;
use std::ops::ControlFlow;

/// Receives each solution, and says whether to go on.
pub(super) type Visit<'a> = &'a mut dyn FnMut(&[u8], &mut Clock) -> ControlFlow<()>;

/// A way to run work on cores that are idle.
pub(crate) trait Executor {
    /// Runs `work` on this thread and, at the same time, on at most `most` other threads.
    fn share(&self, most: usize, work: &(dyn Fn() + Sync));
}

/// What a search runs on. No answer depends on it.
#[derive(Clone, Copy)]
pub(crate) struct Hardware<'a> {
    pub(crate) backend: Backend,
    pub(crate) executor: &'a dyn Executor,
}

/// The candidates from which a search begins.
#[derive(Clone, Copy)]
pub(crate) struct Start<'a> {
    pub(crate) masks: &'a [Mask],
    /// The digits to try first in each cell. It may be empty.
    pub(crate) preferred: &'a [Mask],
}

impl<'a> Start<'a> {
    pub(crate) fn at(masks: &'a [Mask]) -> Self {
        Self { masks, preferred: &[] }
    }
}
