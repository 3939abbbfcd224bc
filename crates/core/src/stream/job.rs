//! What is to be done with each record. `request` makes it from a command's options.

use super::sieve::{Passed, Sieve};
use crate::grid::{Puzzle, Symbols};
use crate::logic::{HintScope, Language, Order, Rating};
use crate::make::{Classes, Compared, Minimizing};
use crate::read::Setting;
use crate::solve::textbook::Walk;
use crate::solve::{Engine, Estimate, Question};
use crate::write::{EarlierResults, Format, Shape, Status, StepKeys};
use std::sync::Mutex;

/// A limit of 0 is no limit. A rating `has_fallback` if a puzzle that the scale is not for gets its difficulty.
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
    Trace(Walk),
    Totals(Walk),
}

/// What the threads of a stream share.
pub(crate) struct Job {
    pub(crate) kind: JobKind,
    pub(crate) format: Format,
    pub(crate) colour: bool,
    pub(crate) language: Language,
    pub(crate) step_keys: StepKeys,
    pub(crate) original: Option<Puzzle>,
    pub(crate) excluded: Classes,
    pub(crate) sieve: Option<Sieve>,
    /// A program gets the cause of a failure in its record alone, and with the keys of a request in place of flags.
    pub(crate) is_for_program: bool,
    pub(super) passed: Mutex<Passed>,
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
            sieve: None,
            is_for_program: false,
            passed: Mutex::default(),
        }
    }

    /// Whether it writes some records as they came, in place of answers.
    pub(crate) fn is_filter(&self) -> bool {
        self.sieve.is_some() || matches!(self.kind, JobKind::Filter { .. })
    }

    pub(crate) fn written_shape(&self) -> Shape {
        if self.is_filter() { Shape::Puzzle } else { self.kind.shape() }
    }

    /// Whether it writes other puzzles than it reads.
    pub(super) fn changes_puzzles(&self, setting: &Setting) -> bool {
        let is_copy = self.kind == JobKind::Convert(None) && !setting.adds_rules();
        self.kind.shape() == Shape::Puzzle && !self.is_filter() && !is_copy
    }

    pub(super) fn earlier_results(&self, setting: &Setting) -> EarlierResults {
        if self.changes_puzzles(setting) {
            EarlierResults::Dropped
        } else if self.written_shape() == Shape::Puzzle || self.format == Format::Same {
            EarlierResults::Kept
        } else {
            EarlierResults::Beside(self.written_shape())
        }
    }
}

impl JobKind {
    pub(super) fn shape(self) -> Shape {
        match self {
            Self::Solve(_) => Shape::Solution,
            Self::Trace(_) => Shape::Moves,
            Self::Totals(_) => Shape::Totals,
            Self::SolveAll { .. } => Shape::Solutions,
            Self::Check { scores: true, .. } => Shape::Score,
            Self::Check { .. } => Shape::Verdict,
            Self::Count(_) => Shape::Count,
            Self::Estimate => Shape::Estimate,
            Self::Candidates => Shape::Candidates,
            Self::Convert(_) | Self::Minimize(_) | Self::Canon | Self::Filter { .. } | Self::Shuffle { .. } => {
                Shape::Puzzle
            }
            Self::Key(_) => Shape::Key,
            Self::Rate { .. } => Shape::Grade,
            Self::Explain(_) => Shape::Steps,
            Self::Difficulty => Shape::Difficulty,
            Self::Hint { scope: HintScope::All, .. } => Shape::Hints,
            Self::Hint { .. } => Shape::Hint,
        }
    }

    /// What is asked of every puzzle, before anything else.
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

    /// To have no solution is a count like any other.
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
