//! The words that a printed booklet uses: titles, labels, and the names of kinds of puzzle.

use super::Language;
use crate::grid::Rules;

impl Language {
    /// The text for the key `print.{name}`, or the name itself if there is no such key.
    pub(crate) fn printed(self, name: &str, values: &[(&str, &dyn std::fmt::Display)]) -> String {
        let key = format!("print.{name}");
        if self.look_up(&key).is_some() { self.fill(&key, values) } else { name.to_owned() }
    }

    /// The paragraphs in which a book explains a kind of rule to a beginner, if it has some.
    #[cfg(feature = "pdf")]
    pub(crate) fn lesson(self, topic: &str) -> Option<Vec<String>> {
        let [rules, tip] = ["lesson", "tip"].map(|part| self.look_up(&format!("print.{part}.{topic}")));
        Some([rules?].into_iter().chain(tip).map(str::to_owned).collect())
    }

    pub(crate) fn listed(self, names: impl IntoIterator<Item = String>) -> String {
        Vec::from_iter(names).join(&self.printed("comma", &[]))
    }

    /// The short names for the ways in which the rules differ from a plain grid's, such as `killer` or `samurai`.
    pub(crate) fn names_of(self, rules: &Rules) -> Vec<String> {
        let geometry = &rules.geometry;
        let mut names = Vec::new();
        let [rows, columns] = geometry.outline.sides();
        let count = geometry.outline.corners().count();
        match geometry.outline.layout() {
            Some(layout) => names.push(self.printed(layout.name(), &[])),
            None if count > 1 => names.push(self.printed("grids", &[("count", &count)])),
            None if rows != columns => names.push(format!("{rows}×{columns}")),
            None => {}
        }
        if !geometry.has_boxes_or_regions() {
            names.push(self.printed("no-boxes", &[]));
        }
        if let Some([rows, columns]) = rules.unusual_box() {
            names.push(self.printed("boxes", &[("shape", &format!("{rows}x{columns}"))]));
        }
        for name in rules.names() {
            let name = match name {
                "killer" | "jigsaw" => self.printed(name, &[]),
                "white-dot" | "black-dot" | "no-white-dots" | "no-black-dots" => self.printed("kropki", &[]),
                "x-sign" | "v-sign" | "no-xv" => "XV".to_owned(),
                _ if self == Self::English => name.to_owned(),
                _ => self.look_up(&format!("noun.{name}")).unwrap_or(name).to_owned(),
            };
            if !names.contains(&name) {
                names.push(name);
            }
        }
        names
    }
}
