//! A puzzle, its rules and what its setter said, as a JSON record.

use crate::grid::{Notation, Puzzle, Rules, SOURCE_KEYS, Symbols, Viewed};
use crate::read::may_state_rule;
use serde_json::Value;

impl Puzzle {
    /// The JSON record of the puzzle and its rules. It parses back to the same, if it has the usual symbols or
    /// the [`Reader`](crate::Reader) is told its [`Puzzle::symbols`].
    pub fn to_json(&self) -> String {
        let members = members(self.rules(), &|_| false);
        let rules: String = members.iter().map(|(key, value)| format!(r#","{key}":{value}"#)).collect();
        format!(r#"{{"puzzle":"{self}"{rules}}}"#)
    }
}

/// All but the cells. Where the record has a `title` of its own, or the like, the setter's goes under `imported_with`.
pub(super) fn members(rules: &Rules, is_taken: &dyn Fn(&str) -> bool) -> Vec<(&'static str, Value)> {
    let Some(source) = &rules.source else { return rules.members() };
    let (mut members, mut imported) = (Vec::new(), source.to_json());
    for (key, text) in SOURCE_KEYS.into_iter().zip(source.texts(&rules.geometry)) {
        // These would be read as a wrong claim, and as the name of a rule.
        let is_misleading = (key == "solution" && text.contains('.')) || (key == "rules" && may_state_rule(&text));
        if is_taken(key) || is_misleading {
            imported[key] = text.into();
        } else if !text.is_empty() {
            members.push((key, text.into()));
        }
    }
    members.extend(rules.members());
    if let Some(Viewed { entries, doubtful }) = &source.viewed {
        members.push(("entries", Notation::new(&rules.geometry, Symbols::Digits).line(entries).into()));
        members.push(("doubtful", doubtful.as_slice().into()));
    }
    if source.needs_test {
        members.push(("imported_with", imported));
    }
    members
}
