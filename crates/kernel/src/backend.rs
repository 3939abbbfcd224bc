//! A handle on the search as compiled for one kind of processor. `vector::dispatch` finds those that can run here.

use crate::schedule::AnyScheduler;

/// The search, compiled for one kind of processor.
///
/// A back end comes only from detection, so holding one proves that this processor can run it.
/// All of them give the same answers.
#[derive(Clone, Copy, Debug)]
pub struct Backend {
    pub(crate) name: &'static str,
    pub(crate) new_scheduler: fn() -> Box<dyn AnyScheduler>,
}
