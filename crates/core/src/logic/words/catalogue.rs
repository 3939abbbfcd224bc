//! The sentences of each language: a file of lines `key = text`, with `{names}` for what is filled in.

use std::collections::HashMap;
use std::sync::LazyLock;

named! {
    /// The language of hints and explanations. It prints and parses as `en` or `zh`.
    #[derive(Default)]
    Language {
        /// English.
        #[default]
        English = "en",
        /// Simplified Chinese, translated by a language model.
        Chinese = "zh",
    }
}

type Catalogue = HashMap<&'static str, &'static str>;

static CATALOGUES: LazyLock<[Catalogue; 2]> = LazyLock::new(|| {
    // Quotes keep the spaces at the ends of a text.
    let entry = |line: &'static str| line.split_once(" = ").map(|(key, text)| (key, text.trim_matches('"')));
    [include_str!("en.txt"), include_str!("zh.txt")].map(|file| file.lines().filter_map(entry).collect())
});

impl Language {
    pub(super) fn look_up(self, key: &str) -> Option<&'static str> {
        CATALOGUES[self as usize].get(key).copied()
    }

    pub(super) fn fill(self, key: &str, values: &[(&str, String)]) -> String {
        let template = self.look_up(key);
        debug_assert!(template.is_some(), "{self} has no sentence {key}");
        let mut parts = template.unwrap_or(key).split(['{', '}']);
        let mut text = String::new();
        while let Some(literal) = parts.next() {
            text += literal;
            if let Some(name) = parts.next() {
                let value = values.iter().find(|value| value.0 == name);
                debug_assert!(value.is_some(), "{key} lacks {name}");
                text += value.map_or(name, |value| &value.1);
            }
        }
        text
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::Technique;
    use crate::rules::KINDS;
    use std::collections::BTreeSet;

    #[test]
    fn each_language_has_every_sentence_with_the_same_blanks() {
        let blanks = |text: &'static str| text.split(['{', '}']).skip(1).step_by(2).collect::<BTreeSet<_>>();
        for (key, text) in CATALOGUES[0].iter().filter(|(key, _)| !key.starts_with("noun.")) {
            assert_eq!(Language::Chinese.look_up(key).map(blanks), Some(blanks(text)), "{key}");
        }
        // English has these beside the techniques and the rules themselves.
        let titles = Technique::ALL.iter().map(|it| format!("title.{it}"));
        let rules = KINDS.iter().flat_map(|kind| ["noun", "rule"].map(|it| format!("{it}.{}", kind.name)));
        let expected: BTreeSet<_> =
            titles.chain(rules).chain(CATALOGUES[0].keys().map(|&key| key.to_owned())).collect();
        assert_eq!(CATALOGUES[1].keys().map(|&key| key.to_owned()).collect::<BTreeSet<_>>(), expected);
    }
}
