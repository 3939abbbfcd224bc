//! The commands that search: `solve`, `check`, `count`, `candidates` and `trace`.

use super::context::{Context, Work};
use super::documents::TreeArgs;
use super::options::{option_error, refuse_together, set_if_given};
use super::values::Limit;
use crate::grid::Error;
use crate::solve::textbook::TraceOptions;
use crate::solve::{Engine, Question, Solver};
use crate::stream::{Job, JobKind, OnlyFilter};
use crate::write::{Format, Status};

options! {
    /// The solution of each puzzle.
    SolveArgs {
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

impl SolveArgs {
    pub(super) fn into_work(self, context: &mut Context<'_>) -> Result<Work, Error> {
        refuse_together(["unique", "all"], self.unique && self.all)?;
        context.solver = set_if_given(context.solver.clone(), self.engine, Solver::engine);
        Ok(Work::from(match self.limit {
            limit if self.all => JobKind::SolveAll { limit: limit.map_or(1000, |it| it.0) },
            Some(_) => return Err(option_error("limit", "this option needs --all")),
            None => JobKind::Solve(if self.unique { Question::UNIQUE } else { Question::ANY }),
        }))
    }
}

options! {
    /// A verdict on each puzzle, and on any solution that is claimed for it.
    CheckArgs {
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

impl CheckArgs {
    pub(super) fn into_work(self, context: &mut Context<'_>) -> Result<Work, Error> {
        refuse_together(
            ["answer_column", "answers"],
            self.answer_column.is_some() && context.extras.answers.is_some(),
        )?;
        context.reader.context.answer_column = self.answer_column.as_deref().map(Into::into);
        let scores = self.answer_column.is_some() || context.extras.has_claims;
        let mut job = Job::new(JobKind::Check { minimal: self.minimal, scores });
        let mut verdicts = vec![Status::Unique, Status::WrongSolution];
        if self.minimal {
            verdicts.push(Status::NotMinimal);
        }
        job.only = parse_only(&self.only, verdicts.into_iter().map(Status::word))?;
        Ok(Work::Records(job.into()))
    }
}

/// Parses `--only`. `results` are the words that the command can give, besides the failure words.
pub(super) fn parse_only(
    only: &[String],
    results: impl Iterator<Item = &'static str>,
) -> Result<Option<OnlyFilter>, Error> {
    if only.is_empty() {
        Ok(None)
    } else {
        OnlyFilter::new(only, results).map(Some).map_err(|error| option_error("only", error))
    }
}

options! {
    /// The number of solutions of each puzzle.
    CountArgs {
        /// Stop counting at N solutions, and print `N+`; 0 for no limit [default: 1000000]
        limit: Option<Limit> = "N",
        /// Estimate the number of solutions, with a standard error, when there are too many to count
        estimate: bool,
    }
}

impl CountArgs {
    pub(super) fn into_work(self, _: &mut Context<'_>) -> Result<Work, Error> {
        refuse_together(["estimate", "limit"], self.estimate && self.limit.is_some())?;
        let question = Question::how_many(self.limit.map_or(1_000_000, |it| it.0));
        Ok(Work::from(if self.estimate { JobKind::Estimate } else { JobKind::Count(question) }))
    }
}

options! {
    /// The digits that each cell has in some solution.
    CandidatesArgs {}
}

impl CandidatesArgs {
    pub(super) fn into_work(self, _: &mut Context<'_>) -> Result<Work, Error> {
        Ok(JobKind::Candidates.into())
    }
}

options! {
    /// A textbook algorithm's search: move by move, as totals, or as a tree.
    TraceArgs {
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

impl TraceArgs {
    pub(super) fn into_work(self, context: &mut Context<'_>) -> Result<Work, Error> {
        let Self { engine, all, summary, max_steps } = self;
        if context.extras.format == Some(Format::Svg) && !summary {
            return TreeArgs { engine, all, max_steps, legend: None }.into_work(context);
        }
        context.solver = set_if_given(context.solver.clone(), engine, Solver::engine);
        let trace_options = |usual_steps| TraceOptions { max_steps: max_steps.map_or(usual_steps, |it| it.0), all };
        Ok(Work::from(if summary { JobKind::Totals(trace_options(0)) } else { JobKind::Trace(trace_options(10_000)) }))
    }
}
