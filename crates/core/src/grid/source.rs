//! What the setter said: the title, prose, drawings and stored solution that come with a puzzle.
//!
//! In a puzzle from another program, the prose or the drawings may state a rule that we did not understand. `infer`
//! guesses such rules from the source, and `solve::confirm` tests the puzzle before any command answers it.

use super::{Drawing, Error, Geometry};
use serde_json::{Map, Value, json};
use std::fmt;

/// The keys of a JSON record that hold a source's texts and its solution.
pub(crate) const SOURCE_KEYS: [&str; 4] = ["title", "author", "rules", "solution"];
/// The limit on all texts together, in characters. The longest real rules have about 4,000.
const LONGEST_TEXT: usize = 50_000;
/// The limit on the points of all drawings together. The most in a real puzzle is about 3,000.
const MOST_POINTS: usize = 50_000;

/// This is kept inside the puzzle's rules, so that no copy of a puzzle escapes the test in `solve::confirm`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Source {
    pub(crate) title: String,
    pub(crate) author: String,
    pub(crate) prose: String,
    /// The stored solution as ranks, with 0 where it leaves a cell open. Empty if there is none.
    pub(crate) solution: Vec<u8>,
    /// The drawings that no stated rule explains. Rules may have been inferred from them.
    pub(crate) drawings: Vec<Drawing>,
    /// The names of rules that the puzzle is known to have, and that could not be read.
    pub(crate) unread: Vec<String>,
    /// Whether the puzzle came from another program, and may have a rule that was lost.
    pub(crate) needs_test: bool,
    /// Set if the puzzle came from a picture. `unread` then holds the reason, if any, why the reading is in doubt.
    pub(crate) picture_details: Option<PictureDetails>,
}

/// What a picture shows besides the givens.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PictureDetails {
    /// A player's digits, with 0 where there is none.
    pub(crate) entries: Vec<u8>,
    /// The cells whose reading is uncertain.
    pub(crate) doubtful: Vec<usize>,
}

impl Source {
    /// Marks the source as another program's. It then needs the test, unless it has only a title and an author.
    pub(crate) fn imported(self) -> Self {
        let has_solution = self.solution.iter().any(|&digit| digit != 0);
        let has_rules = !self.prose.trim().is_empty() || !self.drawings.is_empty() || !self.unread.is_empty();
        Self { needs_test: has_solution || has_rules, ..self }
    }

    /// Checks the limits, and makes the texts safe for a terminal or a page. A solution of the wrong length is dropped.
    pub(super) fn tidied(mut self, cell_count: usize) -> Result<Self, Error> {
        let texts = [&self.title, &self.author, &self.prose].into_iter().chain(&self.unread);
        let length: usize = texts.chain(self.drawings.iter().map(|it| &it.text)).map(|it| it.chars().count()).sum();
        if length > LONGEST_TEXT {
            return Err(Error(format!("the setter's texts are past the limit of {LONGEST_TEXT} characters")));
        } else if self.drawings.iter().map(|drawing| drawing.points.len()).sum::<usize>() > MOST_POINTS {
            return Err(Error(format!("the setter's drawings are past the limit of {MOST_POINTS} points")));
        }
        let labels = self.drawings.iter_mut().map(|drawing| &mut drawing.text);
        for text in [&mut self.title, &mut self.author].into_iter().chain(&mut self.unread).chain(labels) {
            *text = printable(text).split_whitespace().collect::<Vec<_>>().join(" ");
        }
        self.prose = printable(&self.prose);
        self.drawings = self.drawings.into_iter().filter_map(Drawing::tidied).collect();
        if self.solution.len() != cell_count || self.solution.iter().all(|&digit| digit == 0) {
            self.solution.clear();
        }
        Ok(self)
    }

    /// The stored solution, if it fills the grid.
    pub(crate) fn full_solution(&self) -> Option<&[u8]> {
        (!self.solution.is_empty() && !self.solution.contains(&0)).then_some(&self.solution)
    }

    /// Why its picture has no clear reading, if it has none.
    pub(crate) fn unclear_picture(&self) -> Option<&str> {
        self.picture_details.as_ref().and(self.unread.first()).map(String::as_str)
    }

    /// The title and the author on one line.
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

    /// The value of a record's key `imported_with`: the drawings and the unread rules.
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

    /// Reads the value of `imported_with`. `texts` are the record's values for [`SOURCE_KEYS`], and any of those keys
    /// inside `imported_with` overrides them.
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
                picture_details: None,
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
    /// The rank of a digit, or 0 if the board has no such digit.
    pub(crate) fn rank_or_blank(&self, digit: usize) -> u8 {
        if self.digits().contains(&digit) { self.rank(digit) as u8 } else { 0 }
    }

    /// The rank of a digit that is written as one symbol, where A is 10. It is 0 if the board has no such digit.
    pub(crate) fn rank_of_symbol(&self, symbol: char) -> u8 {
        symbol.to_digit(36).map_or(0, |digit| self.rank_or_blank(digit as usize))
    }
}

/// Removes the characters that could control a terminal or change the direction of text, and those that XML forbids.
pub(crate) fn printable(text: &str) -> String {
    let is_hidden = |symbol: char| {
        symbol.is_control() && !symbol.is_whitespace()
            || matches!(symbol, '\r' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{FFFE}' | '\u{FFFF}')
    };
    let spaced = |symbol: char| if symbol.is_control() && symbol != '\n' { ' ' } else { symbol };
    text.chars().filter(|&symbol| !is_hidden(symbol)).map(spaced).collect::<String>().trim().to_owned()
}

/// Prints the end of a sentence that says where a lost rule may be.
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
