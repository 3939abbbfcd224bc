//! A booklet's own words.

use super::Language;
use crate::grid::Rules;

impl Language {
    /// A name that has no entry stands for itself.
    pub(crate) fn printed(self, name: &str, values: &[(&str, &dyn std::fmt::Display)]) -> String {
        let key = format!("print.{name}");
        if self.look_up(&key).is_some() { self.fill(&key, values) } else { name.to_owned() }
    }

    pub(crate) fn listed(self, names: impl IntoIterator<Item = String>) -> String {
        Vec::from_iter(names).join(&self.printed("comma", &[]))
    }

    /// What sets the rules apart from those of a plain grid.
    pub(crate) fn names_of(self, rules: &Rules) -> Vec<String> {
        let shape = rules
            .unusual_box()
            .map(|[rows, columns]| self.printed("boxes", &[("shape", &format!("{rows}x{columns}"))]));
        let translated = |name| match self.look_up(&format!("noun.{name}")) {
            Some(noun) if self != Self::English => noun.to_owned(),
            _ => self.printed(name, &[]),
        };
        shape.into_iter().chain(rules.names().map(translated)).collect()
    }
}
