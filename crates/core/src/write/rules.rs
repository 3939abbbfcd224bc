//! A puzzle's rules, as the members of a JSON record.

use crate::grid::{Puzzle, Rules, Symbols, usual_box};
use serde_json::{Value, json};

/// Only those that the number of cells does not imply.
pub(crate) fn members(rules: &Rules) -> Vec<(&'static str, Value)> {
    let mut members = Vec::new();
    if rules.box_shape != usual_box(rules.size) {
        members.push(("box", json!(rules.box_shape)));
    }
    if !rules.variants.is_empty() {
        members.push(("variants", rules.variants.iter().map(|variant| variant.name()).collect()));
    }
    if let Some(regions) = &rules.regions {
        let label = |&region: &u8| char::from(Symbols::Digits.alphabet()[usize::from(region)]);
        members.push(("regions", regions.iter().map(label).collect::<String>().into()));
    }
    if !rules.cages.is_empty() {
        members.push(("cages", rules.cages.iter().map(|cage| json!({"sum": cage.sum, "cells": cage.cells})).collect()));
    }
    members
}

impl Puzzle {
    /// The JSON record of the puzzle and its rules. It parses back to the same, if it has the usual symbols or
    /// the [`Reader`](crate::Reader) is told its [`Puzzle::symbols`].
    pub fn to_json(&self) -> String {
        let rules: String = members(self.rules()).iter().map(|(key, value)| format!(r#","{key}":{value}"#)).collect();
        format!(r#"{{"puzzle":"{self}"{rules}}}"#)
    }
}
