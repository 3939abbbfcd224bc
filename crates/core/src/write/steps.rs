//! Explanations and hints as answers, and as plain text.

use crate::logic::{Explanation, Hint, Language, Position};

named! {
    /// What each step has in JSON.
    #[derive(Default)]
    StepKeys {
        /// All that is known of it.
        #[default]
        Full = "full",
        /// Its technique, rating and sentences, what it places and removes, and the candidates of its evidence.
        Brief = "brief",
        /// Its technique, its sentences, and its moves as text.
        Compact = "compact",
    }
}

pub(crate) struct Lesson {
    pub(crate) explanation: Explanation,
    pub(crate) start: Position,
    pub(crate) language: Language,
    pub(crate) keys: StepKeys,
}

pub(crate) struct Advice {
    pub(crate) hint: Hint,
    /// The position that it speaks of.
    pub(crate) position: Position,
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
