//! Reading and writing rules as the members of a JSON record.
//!
//! Five variants go under `variants`, cages under `cages`, and every other rule under `constraints`. An error that is a
//! `String` here is the end of a sentence, which the caller starts with the item's name and number.

use super::add::{DEEPEST_NESTING, FIRST_VARIANTS};
use super::{CAGE, kind_named};
use crate::grid::{BREAK, Error, Outline, Payload, Rule, Rules, Shape, Symbols, Values, bits, list};
use serde_json::{Value, json};

/// The keys that hold a kind's payload.
fn keys_of(values: Values) -> &'static [&'static str] {
    match values {
        Values::None | Values::Required | Values::Optional(_) => &["value"],
        Values::Digits => &["digits"],
        Values::Pairs => &["pairs"],
        Values::Counts => &["counts"],
        Values::Equation => &["value", "coefficients"],
        Values::Pattern => &["pattern"],
        Values::Automaton => &["start", "accept", "moves"],
        Values::Rules => &["constraints"],
    }
}

/// An example of a valid item with this payload, for an error message.
fn example(values: Values) -> &'static str {
    match values {
        Values::Equation => r#"{"type": "weighted-sum", "cells": [0, 1], "coefficients": [2, -1], "value": 0}"#,
        Values::Pattern => r#"{"type": "pattern", "cells": [0, 1, 2], "pattern": "1.*2"}"#,
        Values::Automaton => {
            r#"{"type": "automaton", "cells": [0], "start": 0, "accept": [1], "moves": [[0, [2, 3], 1]]}"#
        }
        Values::Rules => r#"{"type": "any-of", "constraints": [{"type": "odd", "cells": [0]}]}"#,
        Values::Pairs => r#"{"type": "table", "cells": [0, 1], "pairs": [[1, 4], [2, 5]]}"#,
        Values::Counts => r#"{"type": "look-and-say", "cells": [0, 1], "counts": [[1, 4]]}"#,
        _ => r#"{"type": "thermo", "cells": [0, 1, 2]}"#,
    }
}

fn whole(value: &Value) -> Option<usize> {
    value.as_u64()?.try_into().ok()
}

fn signed(value: &Value) -> Option<isize> {
    value.as_i64()?.try_into().ok()
}

/// The items of a list. One value stands for a list of one, and null for none.
fn items(value: &Value) -> &[Value] {
    match value {
        Value::Null => &[],
        Value::Array(items) => items,
        _ => std::slice::from_ref(value),
    }
}

fn numbers(value: &Value) -> Option<Vec<usize>> {
    items(value).iter().map(whole).collect()
}

/// The number of the first row and column: 1 in a name such as `"r1c2"`, and 0 in a pair such as `[0, 1]`.
const USUAL_FIRSTS: [usize; 2] = [1, 0];

impl Outline {
    fn cells_from_json(&self, list: &Value) -> Result<Vec<usize>, String> {
        self.cells_counted_from(USUAL_FIRSTS, list)
    }

    /// Reads a list of cells. Each is a number, a name such as `"r1c2"`, or a row and a column.
    fn cells_counted_from(&self, [in_name, in_pair]: [usize; 2], list: &Value) -> Result<Vec<usize>, String> {
        let named = |name: &str| {
            let (row, column) = name.trim().strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
            Some([row.parse::<usize>().ok()?, column.parse().ok()?])
        };
        let cell = |value: &Value| {
            let shown = || value.to_string().chars().take(40).collect::<String>();
            let (place, first) = match value {
                Value::String(name) => (named(name), in_name),
                Value::Array(_) => (numbers(value).and_then(|place| place.try_into().ok()), in_pair),
                _ => (
                    whole(&value["row"]).zip(whole(&value["col"]).or(whole(&value["column"]))).map(Into::into),
                    in_pair,
                ),
            };
            match (whole(value), place) {
                (Some(cell), _) => Ok(cell),
                (_, Some(place)) => self.cell_at(place.map(|index| index.wrapping_sub(first))).ok_or_else(|| {
                    let advice = if value.is_array() { "; a row and a column in a list count from 0" } else { "" };
                    format!("has the cell {}, which is off the grid{advice}", shown())
                }),
                _ => Err(format!(r#"has {}, where a cell is like 10, "r2c2" or [1, 1]"#, shown())),
            }
        };
        items(list).iter().map(cell).collect()
    }

    /// Reads the cells of cages or regions. If the usual counting puts a cell off the grid, names are tried from 0 and
    /// pairs from 1.
    pub(crate) fn groups_from_json(&self, noun: &str, lists: &[&Value]) -> Result<Vec<Vec<usize>>, Error> {
        let read = |firsts: [usize; 2]| {
            let group = |(list, number): (&&Value, usize)| {
                self.cells_counted_from(firsts, list).map_err(|why| Error(format!("{noun} {number} {why}")))
            };
            lists.iter().zip(1..).map(group).collect::<Result<Vec<_>, _>>()
        };
        read(USUAL_FIRSTS).or_else(|error| read([0, 1]).map_err(|_| error))
    }
}

impl Rule {
    /// Reads an item of `constraints`. `number` is its place in that list, for messages.
    pub(crate) fn from_json(item: &Value, number: usize, outline: &Outline) -> Result<Self, Error> {
        Self::read(item, outline, 0).map_err(|why| Error(format!("constraint {number} {why}")))
    }

    /// Reads the items of `cages`. Each is an object that may have other keys besides, or a pair of a sum and cells.
    pub(crate) fn cages_from_json(items: &[Value], outline: &Outline) -> Result<Vec<Self>, Error> {
        let (mut sums, mut lists) = (Vec::new(), Vec::new());
        for (item, number) in items.iter().zip(1..) {
            let parts =
                [&item["sum"], &item["total"], &item["target"], &item["value"], &item["cells"], &item[0], &item[1]];
            let sum = parts.into_iter().find_map(whole).zip(parts[4..].iter().find(|part| part.is_array()));
            let like = || Error(format!(r#"cage {number} must be like {{"sum": 3, "cells": [0, 1]}}"#));
            if !item[2].is_null() {
                return Err(like());
            }
            let (sum, &list) = sum.ok_or_else(like)?;
            sums.push(sum);
            lists.push(list);
        }
        let groups = outline.groups_from_json("cage", &lists)?;
        Ok(groups.into_iter().zip(sums).map(|(cells, sum)| Self::new(&CAGE, cells, [sum])).collect())
    }

    fn read(item: &Value, outline: &Outline, depth: usize) -> Result<Self, String> {
        let like = |values| format!("must be like {}, with whole numbers", example(values));
        let (members, name) = item.as_object().zip(item["type"].as_str()).ok_or_else(|| like(Values::None))?;
        let kind = kind_named(name)
            .ok_or_else(|| format!("has the unknown type {name:?}; the types are {}", list(Self::names(), "and")))?;
        let mut keys = keys_of(kind.values).to_vec();
        if keys[0] == "value" && !members.contains_key("value") {
            keys[0] = "sum";
        }
        let has_parts = matches!(kind.shape, Shape::Parts(_)) && members.contains_key("parts");
        keys.extend(["type", "name", "sentence", "inferred"]);
        if kind.shape != Shape::Nested {
            keys.push(if has_parts { "parts" } else { "cells" });
        }
        if let Some(other) = members.keys().find(|other| !keys.contains(&other.as_str())) {
            return Err(format!("has the key {other:?}, which a {name} does not take"));
        }
        let mut rule = Self::new(kind, outline.cells_from_json(&item["cells"])?, []);
        if has_parts {
            let parts: Result<Vec<_>, _> = items(&item["parts"]).iter().map(|it| outline.cells_from_json(it)).collect();
            rule = rule.parts(&parts?);
        }
        let text = |key: &str| if item[key].is_null() { Some("") } else { item[key].as_str() };
        let (name, sentence) = text("name").zip(text("sentence")).ok_or("needs text for its name and its sentence")?;
        let rule = Self { is_inferred: depth == 0 && item["inferred"] == true, ..rule.called(name, sentence) };
        if kind.shape != Shape::Nested {
            return rule.with_payload(item, &item[keys[0]]).ok_or_else(|| like(kind.values));
        } else if depth == DEEPEST_NESTING {
            return Err(format!("is nested past the limit of {DEEPEST_NESTING} levels"));
        }
        let inner = items(&item["constraints"]).iter().map(|inner| Self::read(inner, outline, depth + 1));
        Ok(rule.of(inner.collect::<Result<Vec<_>, _>>()?))
    }

    /// Reads the payload. `first` is the value under the first of its keys.
    fn with_payload(self, item: &Value, first: &Value) -> Option<Self> {
        let symbol = |value: &Value| if value == "-" { Some(Self::BREAK) } else { whole(value) };
        let step = |step: &Value| match items(step) {
            [from, on, to] => Some((whole(from)?, items(on).iter().map(symbol).collect::<Option<_>>()?, whole(to)?)),
            _ => None,
        };
        Some(match self.kind.values {
            Values::Pairs | Values::Counts => {
                let pairs = first.as_array()?.iter().map(|pair| numbers(pair)?.try_into().ok());
                self.with_pairs(&pairs.collect::<Option<Vec<_>>>()?)
            }
            Values::Equation => {
                let coefficients: Option<Vec<_>> = item["coefficients"].as_array()?.iter().map(signed).collect();
                self.equation(coefficients?, signed(first)?)
            }
            Values::Pattern => self.pattern(first.as_str()?),
            Values::Automaton => {
                let moves: Option<Vec<_>> = item["moves"].as_array()?.iter().map(step).collect();
                if first.is_null() || item["accept"].is_null() {
                    return None;
                }
                self.automaton(&numbers(first)?, &numbers(&item["accept"])?, &moves?)
            }
            _ => self.with_digits(numbers(first)?),
        })
    }

    pub(crate) fn to_json(&self) -> Value {
        let mut item = json!({"type": self.kind.name});
        if !self.breaks.is_empty() {
            item["parts"] = self.each_part().collect();
        } else if !self.cells.is_empty() && self.kind.shape != Shape::Nested {
            item["cells"] = json!(self.cells);
        }
        let payload = match (&self.payload, self.kind.values) {
            (_, Values::None) => Vec::new(),
            (Payload::Numbers(values), Values::Digits) => vec![json!(values)],
            (Payload::Numbers(values), Values::Pairs | Values::Counts) => vec![values.chunks(2).collect()],
            (Payload::Numbers(_), _) => vec![json!(self.value())],
            (Payload::Equation { coefficients, total }, _) => vec![json!(total), json!(coefficients)],
            (Payload::Pattern(pattern), _) => vec![json!(**pattern)],
            (Payload::Automaton(automaton), _) => {
                let symbols =
                    |symbols: u32| bits(symbols).map(|bit| if bit == BREAK { json!("-") } else { json!(bit) });
                let moves =
                    automaton.moves.iter().map(|it| json!([it.from, symbols(it.symbols).collect::<Value>(), it.to]));
                vec![json!(automaton.starts), json!(automaton.accepting), moves.collect()]
            }
            (Payload::Rules(rules), _) => vec![rules.iter().map(Self::to_json).collect()],
        };
        for (key, value) in keys_of(self.kind.values).iter().zip(payload) {
            item[key] = value;
        }
        let texts = self.label.iter().flat_map(|label| [("name", &label.name), ("sentence", &label.sentence)]);
        for (key, text) in texts.filter(|(_, text)| !text.is_empty()) {
            item[key] = json!(text);
        }
        if self.is_inferred {
            item["inferred"] = json!(true);
        }
        item
    }

    /// The key of a record that it is written under.
    fn key(&self) -> &'static str {
        match self.label {
            _ if self.is_inferred => "constraints",
            None if FIRST_VARIANTS.contains(&self.kind.name) => "variants",
            None if *self.kind == CAGE => "cages",
            _ => "constraints",
        }
    }
}

impl Rules {
    /// The members of a record that state these rules. What the number of cells implies is left out.
    pub(crate) fn members(&self) -> Vec<(&'static str, Value)> {
        if self.is_classic() {
            return Vec::new();
        }
        let (geometry, outline) = (&self.geometry, self.outline());
        let mut members = Vec::new();
        let [rows, columns] = outline.sides();
        if rows != columns || (!outline.is_one_grid() && rows != 9) {
            members.push(("shape", json!([rows, columns])));
        }
        match outline.layout() {
            Some(layout) => members.push(("layout", json!(layout.name()))),
            None if outline.is_one_grid() => {}
            None => members.push(("grids", outline.corners().map(Vec::from).collect())),
        }
        if !geometry.has_usual_digits() {
            members.push(("digits", json!([geometry.lowest_digit, geometry.highest_digit()])));
        }
        if geometry.box_shape != geometry.usual_box() || !geometry.has_boxes_or_regions() {
            members.push(("box", geometry.box_shape.map_or(json!("none"), |shape| json!(shape))));
        }
        let under = |key: &'static str, item: &dyn Fn(&Rule) -> Value| {
            let items: Vec<_> = self.list.iter().filter(|rule| rule.key() == key).map(item).collect();
            (!items.is_empty()).then(|| (key, items.into()))
        };
        members.extend(under("variants", &|rule| json!(rule.kind.name)));
        if let Some(regions) = &geometry.regions {
            let label = |&region: &u8| Symbols::Digits.alphabet().get(usize::from(region)).copied().map(char::from);
            members.push((
                "regions",
                regions.iter().map(label).collect::<Option<String>>().map_or(json!(regions), Value::from),
            ));
        }
        members.extend(under("cages", &|cage| json!({"sum": cage.value(), "cells": cage.cells})));
        members.extend(under("constraints", &Rule::to_json));
        members
    }

    /// The rules that have no key of their own.
    pub(crate) fn constraints(&self) -> impl Iterator<Item = &Rule> {
        self.list.iter().filter(|rule| rule.key() == "constraints")
    }

    /// What sets these rules apart from a plain grid's, such as `jigsaw, x`.
    pub(crate) fn summary(&self) -> String {
        let geometry = &self.geometry;
        let mut names = Vec::new();
        let [rows, columns] = geometry.outline.sides();
        if rows != columns || !geometry.outline.is_one_grid() {
            names.push(geometry.outline.to_string());
        }
        if !geometry.has_usual_digits() {
            names.push(format!("digits {} to {}", geometry.lowest_digit, geometry.highest_digit()));
        }
        if !geometry.has_boxes_or_regions() {
            names.push("no boxes".to_owned());
        }
        names.extend(self.unusual_box().map(|[rows, columns]| format!("boxes of {rows}x{columns}")));
        names.extend(self.names().into_iter().map(str::to_owned));
        if self.doubt().is_some() {
            names.push("perhaps some that are not read".to_owned());
        }
        names.join(", ")
    }

    pub(crate) fn unusual_box(&self) -> Option<[usize; 2]> {
        self.geometry.box_shape.filter(|&shape| Some(shape) != self.geometry.usual_box())
    }

    /// A name for each kind of further rule, or the setter's own name for it. Regions are `jigsaw`, and cages `killer`.
    pub(crate) fn names(&self) -> Vec<&str> {
        let mut names = Vec::new();
        if self.geometry.regions.is_some() {
            names.push("jigsaw");
        }
        let (cages, others): (Vec<&Rule>, Vec<&Rule>) =
            self.list.iter().partition(|rule| *rule.kind == CAGE && rule.label.is_none());
        if !cages.is_empty() {
            names.push("killer");
        }
        for name in others.into_iter().map(Rule::name) {
            if !names.contains(&name) {
                names.push(name);
            }
        }
        names
    }
}
