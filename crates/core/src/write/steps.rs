//! Explanations and hints as answers, and as plain text.

use crate::logic::{Explanation, Hint, Language, Sheet};

/// What each step has in JSON.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum StepKeys {
    All,
    /// Its technique, its sentences and its moves.
    Compact,
    /// Those, its rating, and the candidates that are its evidence.
    CompactWithEvidence,
}

pub(crate) struct Lesson {
    pub(crate) explanation: Explanation,
    pub(crate) start: Sheet,
    pub(crate) language: Language,
    pub(crate) keys: StepKeys,
}

pub(crate) struct Advice {
    pub(crate) hint: Hint,
    /// The position that it speaks of.
    pub(crate) sheet: Sheet,
    pub(crate) language: Language,
    /// Whether the results are kept from the player.
    pub(crate) is_nudge: bool,
    pub(crate) keys: StepKeys,
}

impl Lesson {
    /// One that stops short ends with the word for that.
    pub(super) fn text(&self, parts_links: bool) -> String {
        let Explanation { steps, complete } = &self.explanation;
        let mut lines = self.language.numbered(steps, parts_links);
        lines.extend(if *complete {
            steps.is_empty().then(|| Hint::Finished.text(self.language))
        } else {
            Some("unknown".to_owned())
        });
        lines.join("\n")
    }
}

impl Advice {
    pub(super) fn text(&self) -> String {
        if self.is_nudge { self.hint.nudges(self.language) } else { self.hint.text(self.language) }
    }
}

pub(super) fn kind(hint: &Hint, is_nudge: bool) -> &'static str {
    match hint {
        Hint::Step(_) | Hint::Steps(_) | Hint::Open(_) if is_nudge => "nudge",
        Hint::Step(_) | Hint::Steps(_) | Hint::Open(_) => "step",
        Hint::Mistakes(_) => "mistakes",
        Hint::Finished => "finished",
        Hint::Stuck => "stuck",
    }
}
