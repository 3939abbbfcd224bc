//! Runs a textbook search for the `trace` command: to its first solution or to its end, within a limit on steps.

use super::{Move, Totals, Trace};
use crate::grid::PuzzleRef;
use crate::solve::{Clock, Engine, Failure};
use std::ops::ControlFlow;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TraceOptions {
    /// The limit on placements and undos together. 0 means no limit.
    pub(crate) max_steps: u64,
    /// Whether to go on after the first solution.
    pub(crate) all: bool,
}

impl TraceOptions {
    /// Runs the search. Returns its first solution, or why there is none or it was stopped, and in either case its
    /// totals.
    pub(crate) fn take(
        self,
        puzzle: PuzzleRef<'_>,
        engine: Engine,
        clock: Clock,
        mut observe: impl FnMut(Move, &Trace, &mut Clock) -> ControlFlow<()>,
    ) -> (Result<Vec<u8>, Failure>, Totals) {
        let mut trace = match Trace::of(puzzle, engine) {
            Ok(trace) => trace,
            Err(failure) => {
                let complete = !matches!(failure, Failure::Unsupported(_));
                return (Err(failure), Totals { complete, ..Totals::default() });
            }
        };
        let (mut totals, mut first, mut is_out_of_steps) = (Totals::default(), None, false);
        let search = trace.run(clock, |made, trace, clock| {
            let now = trace.totals();
            is_out_of_steps = self.max_steps > 0 && now.placements + now.undos > self.max_steps;
            if is_out_of_steps {
                return ControlFlow::Break(());
            }
            totals = now;
            if made == Move::Solution {
                first.get_or_insert_with(|| trace.digits().to_vec());
            }
            observe(made, trace, clock)?;
            if first.is_some() && !self.all { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        let ending = match search {
            _ if is_out_of_steps => Err(Failure::OutOfSteps(self.max_steps)),
            Err(timed_out) => Err(timed_out.into()),
            Ok(()) => first.ok_or(Failure::Unsolvable),
        };
        (ending, Totals { complete: trace.totals().complete, ..totals })
    }
}
