//! A puzzle and its rules, as a JSON record.

use crate::grid::Puzzle;

impl Puzzle {
    /// The JSON record of the puzzle and its rules. It parses back to the same, if it has the usual symbols or
    /// the [`Reader`](crate::Reader) is told its [`Puzzle::symbols`].
    pub fn to_json(&self) -> String {
        let rules: String = self.rules().members().iter().map(|(key, value)| format!(r#","{key}":{value}"#)).collect();
        format!(r#"{{"puzzle":"{self}"{rules}}}"#)
    }
}
