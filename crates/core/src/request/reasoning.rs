//! The commands that reason as a person does: `rate`, `explain` and `hint`.

use super::context::{Context, Work};
use super::options::{option_error, refuse_together};
use super::solving::parse_only;
use super::values::{RatingLimit, Scale};
use crate::grid::Error;
use crate::logic::{HintScope, Language, Level, Order, Rating};
use crate::stream::{Job, JobKind};
use crate::write::StepKeys;

options! {
    /// How hard each puzzle is.
    RateArgs {
        /// Save time on hard puzzles: stop at the first step rated above RATING, and print `PUZZLE ED>RATING`
        max: Option<RatingLimit> = "RATING",
        /// How to express difficulty: `se` for Sudoku Explainer's numbers (classic 9x9 only), or `player` for a level
        /// and the hardest technique needed [default: se for classic 9x9 puzzles, otherwise player]
        scale: Option<Scale> = "SCALE",
        /// Act as a filter: print the puzzles of this level, unchanged, instead of their ratings. A failure word such
        /// as `multiple` works too. Separate several with commas. It cannot be combined with --max
        only: Vec<String> = "LEVEL",
    }
}

impl RateArgs {
    pub(super) fn into_work(self, _: &mut Context<'_>) -> Result<Work, Error> {
        let max = self.max.and_then(|limit| limit.0);
        refuse_together(["only", "max"], max.is_some() && !self.only.is_empty())?;
        let mut job = Job::new(match (self.scale, max) {
            (Some(Scale::Player), Some(_)) => {
                return Err(option_error("max", "this option works only with --scale se"));
            }
            (Some(Scale::Player), None) => JobKind::Difficulty,
            (None, None) => JobKind::Rate { most: Rating::BEYOND, has_fallback: true },
            (_, most) => JobKind::Rate { most: most.unwrap_or(Rating::BEYOND), has_fallback: false },
        });
        job.only = parse_only(&self.only, Level::ALL.iter().map(|level| level.name()))?;
        Ok(Work::Records(job.into()))
    }
}

options! {
    /// Every step of the solution.
    ExplainArgs {
        /// Which techniques to use: `player` (the default), or `se` for the steps behind Sudoku Explainer's rating
        order: Option<Order> = "ORDER",
        /// The language of the explanations: `en` for English (the default), or `zh` for Simplified Chinese
        /// (model-translated)
        lang: Option<Language> = "LANG",
        /// How much JSON output says about each step: `full` (everything, the default), `brief` (the explanation, the
        /// result and the candidates involved) or `compact` (only the explanation and the moves)
        detail: Option<StepKeys> = "LEVEL",
    }
}

impl ExplainArgs {
    pub(super) fn into_work(self, _: &mut Context<'_>) -> Result<Work, Error> {
        let mut job = Job::new(JobKind::Explain(self.order.unwrap_or_default()));
        job.language = self.lang.unwrap_or_default();
        job.step_keys = self.detail.unwrap_or_default();
        Ok(Work::Records(job.into()))
    }
}

options! {
    /// The next step from a player's position, or the player's mistakes.
    HintArgs {
        /// Give a gentler hint: name the technique and where to look, but not the result
        nudge: bool,
        /// List every step that is available in the position, instead of only the next
        all: bool,
        /// Which techniques to use: `player` (the default), or `se` for the steps behind Sudoku Explainer's rating
        order: Option<Order> = "ORDER",
        /// The language of the explanations: `en` for English (the default), or `zh` for Simplified Chinese
        /// (model-translated)
        lang: Option<Language> = "LANG",
        /// How much JSON output says about each step: `full` (everything, the default), `brief` (the explanation, the
        /// result and the candidates involved) or `compact` (only the explanation and the moves)
        detail: Option<StepKeys> = "LEVEL",
    }
}

impl HintArgs {
    pub(super) fn into_work(self, context: &mut Context<'_>) -> Result<Work, Error> {
        let scope = match (self.all, self.order.unwrap_or_default()) {
            (false, order) => HintScope::Next(order),
            (true, Order::Player) => HintScope::All,
            (true, _) => return Err(Error::new("--all works only with --order player")),
        };
        let mut job = Job::new(JobKind::Hint { scope, is_nudge: self.nudge });
        job.language = self.lang.unwrap_or_default();
        job.step_keys = self.detail.unwrap_or_default();
        job.original = context.original()?;
        Ok(Work::Records(job.into()))
    }
}
