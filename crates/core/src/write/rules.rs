//! Writes a puzzle as a JSON record, with its rules and its setter's title, text and drawings.

use crate::grid::{Notation, PictureDetails, Puzzle, Rules, SOURCE_KEYS, Symbols};
use crate::read::may_state_rule;
use serde_json::Value;

impl Puzzle {
    /// Returns a JSON record of the puzzle and its rules. The record parses back to the same puzzle. If the puzzle has
    /// unusual symbols, give the [`Reader`](crate::Reader) its [`Puzzle::symbols`].
    pub fn to_json(&self) -> String {
        let members = members(self.rules(), &|_| false);
        let rules: String = members.iter().map(|(key, value)| format!(r#","{key}":{value}"#)).collect();
        format!(r#"{{"puzzle":"{self}"{rules}}}"#)
    }
}

/// Every member of a puzzle's record except its cells. `is_taken` says whether the record already uses a key such as
/// `title`; if so, the setter's text goes under `imported_with` instead.
pub(super) fn members(rules: &Rules, is_taken: &dyn Fn(&str) -> bool) -> Vec<(&'static str, Value)> {
    let Some(source) = &rules.source else { return rules.members() };
    let (mut members, mut imported) = (Vec::new(), source.to_json());
    for (key, text) in SOURCE_KEYS.into_iter().zip(source.texts(&rules.geometry)) {
        // A solution with blanks would be read back as a wrong solution, and such `rules` as the name of a rule.
        let is_misleading = (key == "solution" && text.contains('.')) || (key == "rules" && may_state_rule(&text));
        if is_taken(key) || is_misleading {
            imported[key] = text.into();
        } else if !text.is_empty() {
            members.push((key, text.into()));
        }
    }
    members.extend(rules.members());
    if let Some(PictureDetails { entries, doubtful }) = &source.picture_details {
        members.push(("entries", Notation::new(&rules.geometry, Symbols::Digits).line(entries).into()));
        members.push(("doubtful", doubtful.as_slice().into()));
    }
    if source.needs_test {
        members.push(("imported_with", imported));
    }
    members
}
