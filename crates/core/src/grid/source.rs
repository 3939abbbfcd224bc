//! What the setter said: all that a puzzle brings besides its board, its givens and its stated rules.

use super::{Drawing, Error, Geometry, Rules};
use serde_json::{Map, Value, json};
use std::fmt;

/// The keys of a JSON record that hold a source's texts and its solution.
pub(crate) const SOURCE_KEYS: [&str; 4] = ["title", "author", "rules", "solution"];
/// In characters. The longest real rules have about 4,000.
const LONGEST_TEXT: usize = 50_000;
/// Of all drawings together. The most in a real puzzle are about 3,000.
const MOST_POINTS: usize = 50_000;

/// It stays with the rules, so that no copy of a puzzle escapes the test in `solve::confirm`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Source {
    pub(crate) title: String,
    pub(crate) author: String,
    pub(crate) prose: String,
    /// The stored solution as ranks, with 0 where it leaves a cell open. Empty if there is none.
    pub(crate) solution: Vec<u8>,
    /// Those that no stated rule explains. Rules may have been inferred from them.
    pub(crate) drawings: Vec<Drawing>,
    /// The rules that it is known to have, and that could not be read.
    pub(crate) unread: Vec<String>,
    /// It is another program's, and may have a rule that was lost.
    pub(crate) needs_test: bool,
    /// If it came from a picture. `unread` then says why that is in doubt, if it is.
    pub(crate) viewed: Option<Viewed>,
}

/// What a picture shows besides the givens.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Viewed {
    /// A player's digits, with 0 where there is none.
    pub(crate) entries: Vec<u8>,
    pub(crate) doubtful: Vec<usize>,
}

impl Source {
    /// For another program's puzzle. A title and an author alone cast no doubt.
    pub(crate) fn imported(self) -> Self {
        let has_solution = self.solution.iter().any(|&digit| digit != 0);
        let has_rules = !self.prose.trim().is_empty() || !self.drawings.is_empty() || !self.unread.is_empty();
        Self { needs_test: has_solution || has_rules, ..self }
    }

    /// The stored solution, if it fills the grid.
    pub(crate) fn full_solution(&self) -> Option<&[u8]> {
        (!self.solution.is_empty() && !self.solution.contains(&0)).then_some(&self.solution)
    }

    /// Why its picture has no clear reading, if it has none.
    pub(crate) fn unclear_picture(&self) -> Option<&str> {
        self.viewed.as_ref().and(self.unread.first()).map(String::as_str)
    }

    /// The title and the author, as a credit has them.
    pub(crate) fn credit(&self) -> String {
        let parts = [&self.title, &self.author].into_iter().filter(|part| !part.is_empty());
        parts.map(String::as_str).collect::<Vec<_>>().join(" – ")
    }

    /// The values of [`SOURCE_KEYS`].
    pub(crate) fn texts(&self, geometry: &Geometry) -> [String; 4] {
        let symbol = |&rank: &u8| {
            let digit = rank.checked_sub(1).map(|above| geometry.lowest_digit as u32 + u32::from(above));
            digit.and_then(|digit| char::from_digit(digit, 36)).map_or('.', |symbol| symbol.to_ascii_uppercase())
        };
        [self.title.clone(), self.author.clone(), self.prose.clone(), self.solution.iter().map(symbol).collect()]
    }

    /// The value of the key `imported_with`, which has all but the texts.
    pub(crate) fn to_json(&self) -> Value {
        let mut json = Map::new();
        if !self.drawings.is_empty() {
            json.insert("drawings".to_owned(), self.drawings.iter().map(Drawing::to_json).collect());
        }
        // Parquet cannot store an object without keys.
        if !self.unread.is_empty() || json.is_empty() {
            json.insert("unread".to_owned(), json!(self.unread));
        }
        json.into()
    }

    /// `imported_with` may have any of the [`SOURCE_KEYS`] too. Those take the place of the record's `texts`.
    pub(crate) fn from_json(imported: &Value, texts: [&str; 4], geometry: &Geometry) -> Result<Self, Error> {
        let list =
            |key: &str| if imported[key].is_null() { Some(&[][..]) } else { Some(&imported[key].as_array()?[..]) };
        let read = || {
            let [title, author, prose, solution] =
                [0, 1, 2, 3].map(|at| imported[SOURCE_KEYS[at]].as_str().unwrap_or(texts[at]).to_owned());
            Some(Self {
                title,
                author,
                prose,
                solution: solution.chars().map(|symbol| geometry.rank_of_symbol(symbol)).collect(),
                drawings: list("drawings")?.iter().map(Drawing::from_json).collect::<Option<_>>()?,
                unread: list("unread")?.iter().map(|it| Some(it.as_str()?.to_owned())).collect::<Option<_>>()?,
                needs_test: true,
                viewed: None,
            })
        };
        let like = r##"{"drawings": [{"type": "line", "points": [[0.5, 0.5], [1.5, 0.5]], "colour": "#f00"}]}"##;
        imported
            .as_object()
            .and_then(|_| read())
            .ok_or_else(|| Error(format!(r#""imported_with" must be like {like}"#)))
    }
}

impl Geometry {
    /// The rank of a digit of the board, or else 0.
    pub(crate) fn rank_or_blank(&self, digit: usize) -> u8 {
        if self.digits().contains(&digit) { self.rank(digit) as u8 } else { 0 }
    }

    /// The same for a digit that is written with one symbol, where A is 10.
    pub(crate) fn rank_of_symbol(&self, symbol: char) -> u8 {
        symbol.to_digit(36).map_or(0, |digit| self.rank_or_blank(digit as usize))
    }
}

impl Rules {
    /// Takes a source, with its texts made fit for a terminal or a page. One that says nothing is left out.
    pub(crate) fn with_source(mut self, mut source: Source) -> Result<Self, Error> {
        let texts = [&source.title, &source.author, &source.prose].into_iter().chain(&source.unread);
        let length: usize = texts.chain(source.drawings.iter().map(|it| &it.text)).map(|it| it.chars().count()).sum();
        if length > LONGEST_TEXT {
            return Err(Error(format!("the setter's texts are past the limit of {LONGEST_TEXT} characters")));
        } else if source.drawings.iter().map(|drawing| drawing.points.len()).sum::<usize>() > MOST_POINTS {
            return Err(Error(format!("the setter's drawings are past the limit of {MOST_POINTS} points")));
        }
        let labels = source.drawings.iter_mut().map(|drawing| &mut drawing.text);
        for text in [&mut source.title, &mut source.author].into_iter().chain(&mut source.unread).chain(labels) {
            *text = printable(text).split_whitespace().collect::<Vec<_>>().join(" ");
        }
        source.prose = printable(&source.prose);
        source.drawings = source.drawings.into_iter().filter_map(Drawing::tidied).collect();
        if source.solution.len() != self.cell_count() || source.solution.iter().all(|&digit| digit == 0) {
            source.solution.clear();
        }
        self.source = (source != Source::default()).then(|| source.into());
        Ok(self)
    }

    /// The rules alone. Those that were inferred count as stated.
    pub(crate) fn without_source(mut self) -> Self {
        self.list.iter_mut().for_each(|rule| rule.is_inferred = false);
        Self { source: None, ..self }
    }

    pub(crate) fn without_inferred(&self) -> Self {
        let list = self.list.iter().filter(|rule| !rule.is_inferred).cloned().collect();
        Self { list, geometry: self.geometry.clone(), source: self.source.clone(), ..*self }
    }

    /// The source, if it may have a rule that was lost.
    #[inline]
    pub(crate) fn doubt(&self) -> Option<&Source> {
        self.source.as_deref().filter(|source| source.needs_test)
    }

    pub(crate) fn drawings(&self) -> &[Drawing] {
        self.source.as_ref().map_or(&[], |source| &source.drawings)
    }

    /// The name of each kind of rule that was inferred.
    pub(crate) fn inferred_names(&self) -> Vec<&'static str> {
        let is_inferred = |kind: &&'static super::RuleKind| self.of_kind(kind).any(|rule| rule.is_inferred);
        self.kinds().filter(is_inferred).map(|kind| kind.name).collect()
    }
}

/// Without the characters that drive a terminal or turn the direction of text, and that XML forbids.
pub(crate) fn printable(text: &str) -> String {
    let is_hidden = |symbol: char| {
        symbol.is_control() && !symbol.is_whitespace()
            || matches!(symbol, '\r' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{FFFE}' | '\u{FFFF}')
    };
    let spaced = |symbol: char| if symbol.is_control() && symbol != '\n' { ' ' } else { symbol };
    text.chars().filter(|&symbol| !is_hidden(symbol)).map(spaced).collect::<String>().trim().to_owned()
}

/// Names what may hold a lost rule, as the end of a sentence.
impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut prose = self.prose.split_whitespace().collect::<Vec<_>>().join(" ");
        if let Some((end, _)) = prose.char_indices().nth(200) {
            prose.replace_range(end.., "...");
        }
        match (self.drawings.is_empty(), prose.is_empty()) {
            (false, true) => f.write_str("its drawings may hold a rule that was not understood"),
            (false, false) => write!(f, "its drawings or its prose may hold a rule that was not understood: {prose:?}"),
            (true, false) => write!(f, "its prose may hold a rule that was not understood: {prose:?}"),
            (true, true) => f.write_str("it may have a rule that it does not state"),
        }
    }
}
