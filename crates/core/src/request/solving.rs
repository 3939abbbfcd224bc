//! The commands that search: `solve`, `check`, `count`, `candidates` and `trace`.

use super::documents::Tree;
use super::stream::{Context, Work};
use super::{Limit, about, exclusive, given};
use crate::grid::Error;
use crate::solve::textbook::Walk;
use crate::solve::{Engine, Question, Solver};
use crate::stream::{Job, JobKind, Sieve};
use crate::write::{Format, Status};

options! {
    /// The solution of each puzzle.
    Solve {
        /// Require exactly one solution, and print `multiple` for a puzzle that has more
        unique: bool,
        /// Print every solution, with an empty line between puzzles
        all: bool,
        /// With --all, print at most this many solutions of each puzzle; 0 for no limit [default: 1000]
        limit: Option<Limit> = "N",
        /// The search algorithm: `auto` (the fastest, and the default), `backtrack` (cells in reading order), `mrv`
        /// (the cell with the fewest candidates first) or `dlx` (dancing links)
        engine: Option<Engine> = "NAME",
    }
}

impl Solve {
    pub(super) fn into_work(self, context: &mut Context<'_>) -> Result<Work, Error> {
        exclusive(["unique", "all"], self.unique && self.all)?;
        context.solver = given(context.solver.clone(), self.engine, Solver::engine);
        Ok(Work::from(match self.limit {
            limit if self.all => JobKind::SolveAll { limit: limit.map_or(1000, |it| it.0) },
            Some(_) => return Err(about("limit", "it goes with --all")),
            None => JobKind::Solve(if self.unique { Question::UNIQUE } else { Question::ANY }),
        }))
    }
}

options! {
    /// A verdict on each puzzle, and on any solution that is claimed for it.
    Check {
        /// Test the solutions in this table column or JSON key. Each may be a grid, text that contains a grid, or moves
        /// such as `r1c1: 5`. CSV and JSON output then also count the correct cells
        answer_column: Option<String> = "NAME",
        /// Print `not-minimal` if a given or a clue could be removed without allowing a second solution
        minimal: bool,
        /// Act as a filter: print the puzzles that get this verdict, unchanged, instead of the verdicts. Separate
        /// several with commas
        only: Vec<String> = "VERDICT",
    }
}

impl Check {
    pub(super) fn into_work(self, context: &mut Context<'_>) -> Result<Work, Error> {
        exclusive(["answer_column", "answers"], self.answer_column.is_some() && context.stream.answers.is_some())?;
        context.reader.setting.answer_column = self.answer_column.as_deref().map(Into::into);
        let scores = self.answer_column.is_some() || context.stream.has_claims;
        let mut job = Job::new(JobKind::Check { minimal: self.minimal, scores });
        let verdicts = [Status::Unique, Status::WrongSolution, Status::NotMinimal].map(Status::word);
        job.sieve = sieve(&self.only, verdicts.into_iter().take(2 + usize::from(self.minimal)))?;
        Ok(Work::Records(job.into()))
    }
}

pub(super) fn sieve(only: &[String], results: impl Iterator<Item = &'static str>) -> Result<Option<Sieve>, Error> {
    if only.is_empty() { Ok(None) } else { Sieve::new(only, results).map(Some).map_err(|error| about("only", error)) }
}

options! {
    /// The number of solutions of each puzzle.
    Count {
        /// Stop counting at N solutions, and print `N+`; 0 for no limit [default: 1000000]
        limit: Option<Limit> = "N",
        /// Estimate the number of solutions, with a standard error, when there are too many to count
        estimate: bool,
    }
}

impl Count {
    pub(super) fn into_work(self, _: &mut Context<'_>) -> Result<Work, Error> {
        exclusive(["estimate", "limit"], self.estimate && self.limit.is_some())?;
        let question = Question::how_many(self.limit.map_or(1_000_000, |it| it.0));
        Ok(Work::from(if self.estimate { JobKind::Estimate } else { JobKind::Count(question) }))
    }
}

options! {
    /// The digits that each cell has in some solution.
    Candidates {}
}

impl Candidates {
    pub(super) fn into_work(self, _: &mut Context<'_>) -> Result<Work, Error> {
        Ok(JobKind::Candidates.into())
    }
}

options! {
    /// A textbook's search: move by move, as totals, or as a tree.
    Trace {
        /// The search algorithm: `backtrack` (cells in reading order, the default), `mrv` (the cell with the fewest
        /// candidates first) or `dlx` (dancing links)
        engine: Option<Engine> = "NAME",
        /// Keep searching after the first solution, to find them all
        all: bool,
        /// Print only the totals: digits placed, digits undone, greatest depth and solutions found
        summary: bool,
        /// Stop after this many moves, counting placements and undos; 0 for no limit
        /// [default: 10000, or no limit with --summary or SVG output]
        max_steps: Option<Limit> = "N",
    }
}

impl Trace {
    pub(super) fn into_work(self, context: &mut Context<'_>) -> Result<Work, Error> {
        let Self { engine, all, summary, max_steps } = self;
        if context.stream.format == Some(Format::Svg) && !summary {
            return Tree { engine, all, max_steps, legend: None }.into_work(context);
        }
        context.solver = given(context.solver.clone(), engine, Solver::engine);
        let walk = |usual_steps| Walk { max_steps: max_steps.map_or(usual_steps, |it| it.0), all };
        Ok(Work::from(if summary { JobKind::Totals(walk(0)) } else { JobKind::Trace(walk(10_000)) }))
    }
}
