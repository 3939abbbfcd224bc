//! How a finder reports its steps: through a callback, which can tell it to stop.

use crate::logic::Step;
use std::ops::ControlFlow;

/// Why a finder stops early.
pub(super) enum Stop {
    Enough,
    TimedOut,
}

pub(super) type Flow = ControlFlow<Stop>;
pub(super) const GO_ON: Flow = ControlFlow::Continue(());

/// Takes a step, and says whether it wants more.
pub(super) type Found<'a> = &'a mut dyn FnMut(Step) -> Flow;
