//! What a finder is given, and how it hands over its steps.

use super::Position;
use super::chains::Graphs;
use crate::general::Mask;
use crate::logic::Step;
use crate::logic::se::Resources;
use crate::solve::TimedOut;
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
pub(super) type Finder = fn(&Scan<'_>, Found<'_>) -> Flow;

/// What stays the same all the way through a puzzle.
#[derive(Clone, Copy)]
pub(crate) struct Setting<'a> {
    pub(crate) resources: Resources<'a>,
    /// The widest candidates that are known to have one solution. Without them, nothing is argued from uniqueness.
    pub(crate) unique: Option<&'a [Mask]>,
}

/// One look at one position.
pub(super) struct Scan<'a> {
    pub(super) position: &'a Position,
    pub(super) setting: Setting<'a>,
    /// If not, a finder that compares its steps gives just the best.
    pub(super) wants_all: bool,
    pub(super) graphs: Graphs,
}

impl<'a> Scan<'a> {
    pub(super) fn new(position: &'a Position, setting: Setting<'a>) -> Self {
        Self { position, setting, wants_all: false, graphs: Graphs::default() }
    }

    pub(super) fn check_clock(&self) -> Flow {
        self.setting.resources.clock.check().map_or(ControlFlow::Break(Stop::TimedOut), ControlFlow::Continue)
    }

    pub(super) fn first(&self, find: Finder) -> Result<Option<Step>, TimedOut> {
        Ok(self.up_to(1, find)?.pop())
    }

    /// The first so many steps of a finder.
    pub(super) fn up_to(&self, most: usize, find: Finder) -> Result<Vec<Step>, TimedOut> {
        let mut steps = Vec::new();
        let flow = find(self, &mut |step| {
            steps.push(step);
            if steps.len() < most { GO_ON } else { ControlFlow::Break(Stop::Enough) }
        });
        if matches!(flow, ControlFlow::Break(Stop::TimedOut)) { Err(TimedOut) } else { Ok(steps) }
    }
}

/// Visits each way to choose `size` of the masks, each of two bits or more, that have at most `most` bits between
/// them, with those bits. Subsets, fish and almost locked sets are all this, seen from different sides.
pub(super) fn each_choice(masks: &[Mask], size: usize, most: usize, visit: &mut dyn FnMut(Mask, Mask) -> Flow) -> Flow {
    fn grow(
        masks: &[Mask],
        open: Mask,
        [left, most]: [u32; 2],
        so_far: [Mask; 2],
        visit: &mut dyn FnMut(Mask, Mask) -> Flow,
    ) -> Flow {
        if left == 0 {
            return visit(so_far[0], so_far[1]);
        }
        let mut open = open;
        while open.count_ones() >= left {
            let (at, later) = (open.trailing_zeros(), open & (open - 1));
            let union = so_far[1] | masks[at as usize];
            if union.count_ones() <= most {
                grow(masks, later, [left - 1, most], [so_far[0] | 1 << at, union], visit)?;
            }
            open = later;
        }
        GO_ON
    }
    let open =
        masks.iter().rfold(0, |later, mask| 2 * later + Mask::from((2..=most as u32).contains(&mask.count_ones())));
    grow(masks, open, [size as u32, most as u32], [0, 0], visit)
}
