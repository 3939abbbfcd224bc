//! What another program's puzzle says besides the rules that we read.

use super::{Error, Rules};
use serde_json::{Value, json};
use std::fmt;

/// Any of this may stand for a rule that was lost. It stays with the rules, so that no copy of the puzzle escapes the
/// test in `solve::confirm`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Unread {
    pub(crate) prose: String,
    /// Drawings or colours that no rule explains.
    pub(crate) has_drawings: bool,
    /// The stored solution, with 0 where it leaves a cell open. Empty if there is none.
    pub(crate) stored: Vec<u8>,
}

impl Unread {
    /// The stored solution, if it fills the grid.
    pub(crate) fn solution(&self, rules: &Rules) -> Option<&[u8]> {
        (self.stored.len() == rules.cell_count() && !self.stored.contains(&0)).then_some(&self.stored)
    }

    pub(crate) fn to_json(&self) -> Value {
        json!({"prose": self.prose, "drawings": self.has_drawings, "stored": self.stored})
    }

    pub(crate) fn from_json(json: &Value) -> Result<Self, Error> {
        let read = || {
            let (prose, has_drawings) = (json["prose"].as_str()?.to_owned(), json["drawings"].as_bool()?);
            Some(Self { prose, has_drawings, stored: serde_json::from_value(json["stored"].clone()).ok()? })
        };
        read().ok_or_else(|| Error::new(r#""unread_rules" must be like {"prose": "", "drawings": true, "stored": []}"#))
    }
}

/// Names what was not understood, as the end of a sentence.
impl fmt::Display for Unread {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut prose = self.prose.split_whitespace().collect::<Vec<_>>().join(" ");
        if let Some((end, _)) = prose.char_indices().nth(200) {
            prose.replace_range(end.., "...");
        }
        match (self.has_drawings, prose.is_empty()) {
            (true, true) => f.write_str("its drawings or colours may be rules that are not read"),
            (true, false) => write!(f, "its drawings or colours are not read, nor its rules in prose: {prose:?}"),
            (false, false) => write!(f, "its rules in prose are not read: {prose:?}"),
            (false, true) => f.write_str("it may have a rule that it does not state"),
        }
    }
}
