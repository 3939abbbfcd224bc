//! What is to be done with each record. `request` makes it from a command's options.

use super::selection::{FilterState, OnlyFilter};
use crate::grid::{Puzzle, Symbols};
use crate::logic::{HintScope, Language, Order, Rating};
use crate::make::{Classes, Compared, Minimizing};
use crate::read::ReadContext;
use crate::solve::textbook::TraceOptions;
use crate::solve::{Engine, Estimate, Question};
use crate::write::{AnswerShape, EarlierResults, Format, Status, StepKeys};
use std::sync::Mutex;

/// What is to be found for each record. A `limit` of 0 means no limit. With `has_fallback`, a puzzle that is not a
/// classic 9x9 gets its level, where it would otherwise be refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum JobKind {
    Solve(Question),
    SolveAll { limit: u64 },
    Check { minimal: bool, scores: bool },
    Count(Question),
    Estimate,
    Candidates,
    Convert(Option<Symbols>),
    Rate { most: Rating, has_fallback: bool },
    Difficulty,
    Explain(Order),
    Hint { scope: HintScope, is_nudge: bool },
    Minimize(Minimizing),
    Canon,
    Key(Compared),
    Filter { dedupes: bool, by: Compared },
    Shuffle { copies: usize, seed: u64 },
    Trace(TraceOptions),
    Totals(TraceOptions),
}

/// A command with its checked options, shared by all the threads of a stream.
pub(crate) struct Job {
    pub(crate) kind: JobKind,
    pub(crate) format: Format,
    pub(crate) colour: bool,
    pub(crate) language: Language,
    pub(crate) step_keys: StepKeys,
    /// For `hint`, the puzzle that the player started from.
    pub(crate) original: Option<Puzzle>,
    pub(crate) excluded: Classes,
    /// For `--only`, the results whose records are kept.
    pub(crate) only: Option<OnlyFilter>,
    /// Whether the request came from a binding. The cause of a failure then goes only into its record, and names
    /// options by their keys and not their flags.
    pub(crate) is_for_program: bool,
    pub(super) filter_state: Mutex<FilterState>,
}

impl Job {
    pub(crate) fn new(kind: JobKind) -> Self {
        Self {
            kind,
            format: Format::Line,
            colour: false,
            language: Language::English,
            step_keys: StepKeys::Full,
            original: None,
            excluded: Classes::new(),
            only: None,
            is_for_program: false,
            filter_state: Mutex::default(),
        }
    }

    /// Whether the job writes a selection of its input records unchanged, instead of answers.
    pub(crate) fn is_filter(&self) -> bool {
        self.only.is_some() || matches!(self.kind, JobKind::Filter { .. })
    }

    pub(crate) fn written_shape(&self) -> AnswerShape {
        if self.is_filter() { AnswerShape::Puzzle } else { self.kind.shape() }
    }

    /// Whether the puzzles that the job writes differ from those that it reads.
    pub(super) fn changes_puzzles(&self, context: &ReadContext) -> bool {
        let is_copy = self.kind == JobKind::Convert(None) && !context.adds_rules();
        self.kind.shape() == AnswerShape::Puzzle && !self.is_filter() && !is_copy
    }

    pub(super) fn earlier_results(&self, context: &ReadContext) -> EarlierResults {
        if self.changes_puzzles(context) {
            EarlierResults::Dropped
        } else if self.written_shape() == AnswerShape::Puzzle || self.format == Format::Same {
            EarlierResults::Kept
        } else {
            EarlierResults::Beside(self.written_shape())
        }
    }
}

impl JobKind {
    pub(super) fn shape(self) -> AnswerShape {
        match self {
            Self::Solve(_) => AnswerShape::Solution,
            Self::Trace(_) => AnswerShape::Moves,
            Self::Totals(_) => AnswerShape::Totals,
            Self::SolveAll { .. } => AnswerShape::Solutions,
            Self::Check { scores: true, .. } => AnswerShape::Score,
            Self::Check { .. } => AnswerShape::Verdict,
            Self::Count(_) => AnswerShape::Count,
            Self::Estimate => AnswerShape::Estimate,
            Self::Candidates => AnswerShape::Candidates,
            Self::Convert(_) | Self::Minimize(_) | Self::Canon | Self::Filter { .. } | Self::Shuffle { .. } => {
                AnswerShape::Puzzle
            }
            Self::Key(_) => AnswerShape::Key,
            Self::Rate { .. } => AnswerShape::Grade,
            Self::Explain(_) => AnswerShape::Steps,
            Self::Difficulty => AnswerShape::Difficulty,
            Self::Hint { scope: HintScope::All, .. } => AnswerShape::Hints,
            Self::Hint { .. } => AnswerShape::Hint,
        }
    }

    /// The search that is run on every puzzle first, if the job needs one. A whole block can share this search.
    pub(super) fn question(self, engine: Engine) -> Option<Question> {
        match self {
            Self::Solve(question) | Self::Count(question) => Some(question),
            Self::Check { .. } | Self::Minimize(_) | Self::Candidates => Some(Question::UNIQUE),
            Self::Rate { .. } | Self::Difficulty | Self::Explain(_) => Some(Question::UNIQUE),
            Self::Estimate => Some(Estimate::question()),
            // Most puzzles have one solution, and need no search of their own after this.
            Self::SolveAll { .. } if engine == Engine::Auto => Some(Question::UNIQUE),
            _ => None,
        }
    }

    /// Whether this status counts as a failure of the job. For `count`, having no solution is an ordinary result.
    #[inline]
    pub(super) fn is_failure(self, status: Status) -> bool {
        match status {
            Status::Solved | Status::Unique => false,
            Status::Unsolvable | Status::Conflict => !matches!(self, Self::Count(_) | Self::Estimate),
            _ => true,
        }
    }

    /// Whether one classic puzzle may well take as long as starting a thread.
    pub(super) fn is_slow(self) -> bool {
        let is_reasoning = matches!(self, Self::Rate { .. } | Self::Difficulty | Self::Explain(_) | Self::Hint { .. });
        is_reasoning || matches!(self, Self::Trace(_) | Self::Totals(_) | Self::Estimate | Self::Candidates)
    }
}
