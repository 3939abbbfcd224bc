//! A setter's prose, split into sentences and normalised so that it can be searched for phrases.

use super::colours;

/// Later sentences are ignored. Real rules have far fewer.
const MOST_SENTENCES: usize = 300;
/// Each word, with the synonyms that it replaces, so that a phrase needs only one spelling.
const SYNONYMS: [(&str, &str); 16] = [
    ("not", "cannot never no nor neither t cant dont without"),
    ("grey", "gray silver"),
    ("adjacent", "neighbouring neighboring neighbour neighbours neighbor neighbors touching surrounding"),
    ("sum", "sums summing summed add adds adding added total totals totalling totaling"),
    ("same", "identical equal"),
    ("given", "shown marked indicated displayed provided"),
    ("1", "one"),
    ("2", "two"),
    ("3", "three"),
    ("4", "four"),
    ("5", "five"),
    ("6", "six"),
    ("7", "seven"),
    ("8", "eight"),
    ("9", "nine"),
    ("10", "ten"),
];

pub(super) struct Sentence {
    /// In lower case, with one space before and after each word, and no punctuation.
    text: String,
    pub(super) colours: Vec<String>,
    /// Whether it names several colours. Its clauses are then listed as sentences too.
    pub(super) is_split: bool,
}

pub(super) struct Prose {
    pub(super) sentences: Vec<Sentence>,
}

impl Prose {
    /// Where there is no prose, a title such as "Anti-Knight" may stand for it.
    pub(super) fn new(prose: &str, title: &str) -> Self {
        let text = if prose.is_empty() { title } else { prose }.to_lowercase();
        // A heading belongs to the line below it.
        let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
        let text: String = lines.flat_map(|line| [line, if line.ends_with(':') { " " } else { "\n" }]).collect();
        let mut sentences = Vec::new();
        for text in text.split(['.', '!', ';', '\n']).filter(|text| !text.trim().is_empty()) {
            let whole = Sentence::new(text);
            let is_split = whole.colours.iter().any(|colour| *colour != whole.colours[0]);
            sentences.push(Sentence { is_split, ..whole });
            if is_split {
                sentences.extend(clauses(text).iter().map(|clause| Sentence::new(clause)));
            }
        }
        sentences.truncate(MOST_SENTENCES);
        Self { sentences }
    }

    pub(super) fn mentions<'a>(&'a self, phrase: &'a str) -> impl Iterator<Item = &'a Sentence> {
        self.sentences.iter().filter(move |sentence| sentence.has(phrase))
    }

    pub(super) fn has(&self, phrase: &str) -> bool {
        self.mentions(phrase).next().is_some()
    }
}

/// Cuts a sentence at a comma or an "and" wherever another colour follows.
fn clauses(text: &str) -> Vec<String> {
    let mut clauses: Vec<String> = Vec::new();
    for part in text.split(',').flat_map(|part| part.split(" and ")).flat_map(|part| part.split(" while ")) {
        match clauses.last_mut() {
            Some(clause) if Sentence::new(part).colours.is_empty() => clause.extend([" ", part]),
            _ => clauses.push(part.to_owned()),
        }
    }
    clauses
}

impl Sentence {
    fn new(text: &str) -> Self {
        let usual = |word| SYNONYMS.iter().find(|(_, all)| all.split(' ').any(|it| it == word)).map_or(word, |it| it.0);
        let words = text.split(|symbol: char| !symbol.is_alphanumeric()).filter(|word| !word.is_empty());
        let words: Vec<&str> = words.map(usual).collect();
        let colours = words.iter().filter(|word| colours::is_name(word)).map(|&word| word.to_owned()).collect();
        Self { text: format!(" {} ", words.join(" ")), colours, is_split: false }
    }

    /// Whether the sentence matches a phrase.
    ///
    /// A phrase is alternatives separated by `|`, of which one must match. An alternative is terms separated by `&`,
    /// which must all be present, or absent if they start with `!`. A term is spellings separated by `/`, of which any
    /// will do. A spelling matches inside a word, unless it has spaces around it. So `cage/killer&!may repeat` matches
    /// a sentence that has "cage" or "killer", and does not have "may repeat".
    pub(super) fn has(&self, phrase: &str) -> bool {
        let is_met = |term: &str| {
            let spellings = term.trim_start_matches('!');
            spellings.split('/').any(|spelling| self.text.contains(spelling)) != term.starts_with('!')
        };
        phrase.split('|').any(|alternative| alternative.split('&').all(is_met))
    }

    /// The number in the first of these patterns that the sentence contains. `#` stands for a number from 2 to 25.
    pub(super) fn number(&self, patterns: &[&str]) -> Option<usize> {
        let has = |pattern: &str, number: usize| self.text.contains(&pattern.replace('#', &format!(" {number} ")));
        patterns.iter().find_map(|pattern| (2..=25).find(|&number| has(pattern, number)))
    }
}
