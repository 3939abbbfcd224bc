//! Rules as the members of a JSON record. Variants and cages have keys of their own; all others are `constraints`.

use super::{CAGE, KINDS, kind_named};
use crate::grid::{Error, Rule, Rules, Symbols, Values, list, usual_box};
use serde_json::{Value, json};

fn key_of(values: Values) -> &'static str {
    match values {
        Values::None | Values::Required | Values::Optional(_) => "value",
        Values::Digits => "digits",
        Values::Pairs => "pairs",
    }
}

/// A whole number, or all those in lists.
fn numbers(value: &Value) -> Option<Vec<usize>> {
    match value {
        Value::Null => Some(Vec::new()),
        Value::Array(items) => items.iter().map(numbers).collect::<Option<Vec<_>>>().map(|lists| lists.concat()),
        number => Some(vec![number.as_u64()?.try_into().ok()?]),
    }
}

impl Rule {
    /// Reads the item of `constraints` that has this number.
    pub(crate) fn from_json(item: &Value, number: usize) -> Result<Self, Error> {
        let refuse = |why: &str| Error(format!("constraint {number} {why}"));
        let like = || refuse("must be like {\"type\": \"thermo\", \"cells\": [0, 1, 2]}, with whole numbers");
        let (members, name) = item.as_object().zip(item["type"].as_str()).ok_or_else(like)?;
        let names = || list(KINDS.iter().map(|kind| kind.name), "or");
        let kind =
            kind_named(name).ok_or_else(|| refuse(&format!("has the type {name:?}, where a type is {}", names())))?;
        let key =
            if members.contains_key("sum") && !members.contains_key("value") { "sum" } else { key_of(kind.values) };
        if let Some(other) = members.keys().find(|other| !["type", "cells", key].contains(&other.as_str())) {
            return Err(refuse(&format!("has the key {other:?}, which a {name} does not take")));
        }
        let is_flat = |cells: &Value| cells.as_array().is_none_or(|cells| cells.iter().all(Value::is_number));
        let is_pairs = |pairs: &Value| {
            pairs.as_array().is_some_and(|all| all.iter().all(|it| it.as_array().is_some_and(|it| it.len() == 2)))
        };
        let is_regular = is_flat(&item["cells"]) && (key != "pairs" || is_pairs(&item[key]));
        let (cells, values) =
            numbers(&item["cells"]).zip(numbers(&item[key])).filter(|_| is_regular).ok_or_else(like)?;
        Ok(Self { kind, cells, values })
    }

    pub(crate) fn to_json(&self) -> Value {
        let mut item = json!({"type": self.kind.name});
        if !self.cells.is_empty() {
            item["cells"] = json!(self.cells);
        }
        item[key_of(self.kind.values)] = match self.kind.values {
            Values::None => return item,
            Values::Required | Values::Optional(_) => json!(self.value()),
            Values::Digits => json!(self.values),
            Values::Pairs => self.values.chunks(2).collect(),
        };
        item
    }
}

impl Rules {
    /// Only those that the number of cells does not imply.
    pub(crate) fn members(&self) -> Vec<(&'static str, Value)> {
        let label = |&region: &u8| char::from(Symbols::Digits.alphabet()[usize::from(region)]);
        let listed = |items: Vec<Value>| Some(items).filter(|items| !items.is_empty()).map(Value::from);
        let members = [
            ("box", (self.box_shape != usual_box(self.size)).then(|| json!(self.box_shape))),
            ("variants", listed(self.list.iter().filter_map(Rule::variant).map(|it| it.name().into()).collect())),
            ("regions", self.regions.as_ref().map(|regions| regions.iter().map(label).collect::<String>().into())),
            ("cages", listed(self.of_kind(&CAGE).map(|it| json!({"sum": it.value(), "cells": it.cells})).collect())),
            ("constraints", listed(self.constraints().map(Rule::to_json).collect())),
            ("unread_rules", self.unread.as_ref().map(|unread| unread.to_json())),
        ];
        members.into_iter().filter_map(|(key, value)| Some((key, value?))).collect()
    }

    /// The rules that are neither a variant nor a cage.
    pub(crate) fn constraints(&self) -> impl Iterator<Item = &Rule> {
        self.list.iter().filter(|rule| rule.variant().is_none() && *rule.kind != CAGE)
    }

    /// What sets it apart from a plain grid, such as `jigsaw, x`.
    pub(crate) fn summary(&self) -> String {
        let shape = self.unusual_box().map(|[rows, columns]| format!("boxes of {rows}x{columns}"));
        let names = self.names().chain(self.unread.as_ref().map(|_| "perhaps some that are not read"));
        shape.into_iter().chain(names.map(str::to_owned)).collect::<Vec<_>>().join(", ")
    }

    pub(crate) fn unusual_box(&self) -> Option<[usize; 2]> {
        self.box_shape.filter(|&shape| Some(shape) != usual_box(self.size))
    }

    /// One for each kind of further rule.
    pub(crate) fn names(&self) -> impl Iterator<Item = &'static str> {
        let shapes = [self.regions.as_ref().map(|_| "jigsaw"), self.of_kind(&CAGE).next().map(|_| "killer")];
        shapes.into_iter().flatten().chain(self.kinds().filter(|&kind| *kind != CAGE).map(|kind| kind.name))
    }
}
