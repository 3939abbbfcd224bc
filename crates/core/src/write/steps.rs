//! Explanations and hints as answers, and as plain text.

use crate::logic::{Explanation, Hint, Language, Position};

named! {
    /// What each step has in JSON.
    #[derive(Default)]
    StepKeys {
        /// Everything that is known about the step.
        #[default]
        Full = "full",
        /// Its technique, rating and sentences, what it places and removes, and the candidates of its evidence.
        Brief = "brief",
        /// Its technique, its sentences, and its moves as text.
        Compact = "compact",
    }
}

/// The answer of `explain`, with all that is needed to write it.
pub(crate) struct ExplanationAnswer {
    pub(crate) explanation: Explanation,
    pub(crate) start: Position,
    pub(crate) language: Language,
    pub(crate) keys: StepKeys,
}

/// The answer of `hint`, with all that is needed to write it.
pub(crate) struct HintAnswer {
    pub(crate) hint: Hint,
    /// The position that the hint applies to.
    pub(crate) position: Position,
    pub(crate) language: Language,
    /// Whether to say only where to look, and hide the result.
    pub(crate) is_nudge: bool,
    pub(crate) keys: StepKeys,
}

impl ExplanationAnswer {
    /// The numbered steps. An incomplete explanation ends with the word `unknown`.
    pub(super) fn text(&self, links_on_own_lines: bool) -> String {
        let Explanation { steps, complete } = &self.explanation;
        let mut lines = self.language.numbered(steps, links_on_own_lines);
        if !complete {
            lines.push("unknown".to_owned());
        } else if steps.is_empty() {
            lines.push(Hint::Finished.text(self.language));
        }
        lines.join("\n")
    }
}

impl HintAnswer {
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
