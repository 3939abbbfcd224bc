//! What a finder is given: a position, and the context that stays the same through a puzzle.

use super::Position;
use super::chains::Graphs;
use super::flow::{Flow, Found, GO_ON, Stop};
use crate::general::Mask;
use crate::logic::Step;
use crate::logic::se::Resources;
use crate::solve::TimedOut;
use std::ops::ControlFlow;

/// Looks for one technique, and passes each step to the callback.
pub(super) type Finder = fn(&Scan<'_>, Found<'_>) -> Flow;

/// What stays the same all the way through a puzzle.
#[derive(Clone, Copy)]
pub(crate) struct FinderContext<'a> {
    pub(crate) resources: Resources<'a>,
    /// The widest candidates that are known to have one solution. With `None`, no technique may assume uniqueness.
    pub(crate) unique: Option<&'a [Mask]>,
}

/// One search of one position, which caches the graphs that the chain finders share.
pub(super) struct Scan<'a> {
    pub(super) position: &'a Position,
    pub(super) context: FinderContext<'a>,
    /// Whether every step is wanted. If not, a finder that compares its steps reports just the best.
    pub(super) wants_all: bool,
    pub(super) graphs: Graphs,
}

impl<'a> Scan<'a> {
    pub(super) fn new(position: &'a Position, context: FinderContext<'a>) -> Self {
        Self { position, context, wants_all: false, graphs: Graphs::default() }
    }

    pub(super) fn check_clock(&self) -> Flow {
        self.context.resources.clock.check().map_or(ControlFlow::Break(Stop::TimedOut), ControlFlow::Continue)
    }

    pub(super) fn first(&self, find: Finder) -> Result<Option<Step>, TimedOut> {
        Ok(self.up_to(1, find)?.pop())
    }

    /// The first `most` steps of a finder.
    pub(super) fn up_to(&self, most: usize, find: Finder) -> Result<Vec<Step>, TimedOut> {
        let mut steps = Vec::new();
        let flow = find(self, &mut |step| {
            steps.push(step);
            if steps.len() < most { GO_ON } else { ControlFlow::Break(Stop::Enough) }
        });
        if matches!(flow, ControlFlow::Break(Stop::TimedOut)) { Err(TimedOut) } else { Ok(steps) }
    }
}
