//! Loads and fills in the sentences of each language. Each has a file of lines `key = text`, with `{name}` for a blank.

use std::collections::HashMap;
use std::fmt::Display;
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

#[cfg(not(feature = "pdf"))]
const FILES: [&str; 2] = [include_str!("en.txt"), include_str!("zh.txt")];
/// Books are always PDFs, so a build without that feature leaves out their sentences.
#[cfg(feature = "pdf")]
const FILES: [&str; 2] = [
    concat!(include_str!("en.txt"), include_str!("book-en.txt")),
    concat!(include_str!("zh.txt"), include_str!("book-zh.txt")),
];

static CATALOGUES: LazyLock<[Catalogue; 2]> = LazyLock::new(|| {
    // Quotes keep the spaces at the ends of a text.
    let entry = |line: &'static str| line.split_once(" = ").map(|(key, text)| (key, text.trim_matches('"')));
    FILES.map(|file| file.lines().filter_map(entry).collect())
});

impl Language {
    pub(super) fn look_up(self, key: &str) -> Option<&'static str> {
        CATALOGUES[self as usize].get(key).copied()
    }

    pub(super) fn fill(self, key: &str, values: &[(&str, &dyn Display)]) -> String {
        let template = self.look_up(key);
        debug_assert!(template.is_some(), "{self} has no sentence {key}");
        let mut parts = template.unwrap_or(key).split(['{', '}']);
        let mut text = String::new();
        while let Some(literal) = parts.next() {
            text += literal;
            if let Some(name) = parts.next() {
                let value = values.iter().find(|value| value.0 == name);
                debug_assert!(value.is_some(), "{key} lacks {name}");
                text += &value.map_or(&name as &dyn Display, |value| value.1).to_string();
            }
        }
        text
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::{Level, Technique};
    use crate::rules::KINDS;
    use std::collections::BTreeSet;

    fn blanks(text: &str) -> BTreeSet<&str> {
        text.split(['{', '}']).skip(1).step_by(2).collect()
    }

    /// The arguments of each call in a folder's sources that starts with `opening`.
    fn calls(folder: &str, opening: &str) -> Vec<Vec<String>> {
        let files = std::fs::read_dir(format!("{}/src/{folder}", env!("CARGO_MANIFEST_DIR"))).unwrap();
        let sources = files.filter_map(|file| std::fs::read_to_string(file.unwrap().path()).ok());
        let code: String = sources.map(|source| source.split("#[cfg(test)]").next().unwrap().to_owned()).collect();
        let arguments = |(at, _)| {
            let mut depth = 0;
            let is_end = |symbol| {
                depth += i32::from("([{".contains(symbol)) - i32::from(")]}".contains(symbol));
                depth < 0 || (depth == 0 && symbol == ',')
            };
            let parts = code[at + opening.len()..].split(is_end).map(|part| part.trim().trim_matches('"').to_owned());
            parts.take_while(|part| !part.is_empty()).collect()
        };
        code.match_indices(opening).map(arguments).collect()
    }

    #[test]
    fn the_code_uses_exactly_the_sentences_that_there_are_and_fills_their_blanks() {
        let mut unused: BTreeSet<_> = CATALOGUES[0].keys().copied().collect();
        // A booklet's words and the rules' nouns are looked up by the names of things.
        unused.retain(|key| !key.starts_with("print.") && !key.starts_with("noun."));
        for call in calls("logic/words", "say!(").iter().filter(|call| !call[0].starts_with('@')) {
            let filled = call[2..].iter().map(|value| value.split(' ').next().unwrap()).collect();
            assert_eq!(Language::English.look_up(&call[1]).map(blanks), Some(filled), "{call:?}");
            unused.remove(&call[1][..]);
        }
        assert_eq!(unused, BTreeSet::new());
        let of_booklet = |name: &str| Language::English.look_up(&format!("print.{name}")).map(blanks);
        assert!(Level::ALL.iter().all(|level| of_booklet(level.name()).is_some()));
        for call in ["render", "render/book", "logic/words"].map(|folder| calls(folder, ".printed(\"")).concat() {
            let is_filled = |blank: &&str| call[1].contains(&format!("\"{blank}\""));
            assert!(of_booklet(&call[0]).is_some_and(|blanks| blanks.iter().all(is_filled)), "{call:?}");
        }
    }

    #[test]
    fn each_language_has_every_sentence_with_the_same_blanks() {
        for (key, text) in CATALOGUES[0].iter().filter(|(key, _)| !key.starts_with("noun.")) {
            assert_eq!(Language::Chinese.look_up(key).map(blanks), Some(blanks(text)), "{key}");
        }
        // English has these beside the techniques and the rules themselves.
        let titles = Technique::ALL.iter().map(|it| format!("title.{it}"));
        let rules = KINDS.iter().flat_map(|kind| ["noun", "rule"].map(|it| format!("{it}.{}", kind.name)));
        let expected: BTreeSet<_> = titles
            .chain(rules)
            .chain(crate::grid::BEARINGS.map(|it| format!("bearing.{it}")))
            .chain(CATALOGUES[0].keys().map(|&key| key.to_owned()))
            .collect();
        assert_eq!(CATALOGUES[1].keys().map(|&key| key.to_owned()).collect::<BTreeSet<_>>(), expected);
    }
}
