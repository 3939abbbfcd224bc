//! The rules that a JSON record, or a row of a table, states for its puzzle.

use super::problem::{Flaw, quoted};
use crate::grid::{BadRules, Rules, Variant, check_size, usual_box};
use serde_json::Value;

/// The keys that change a puzzle's rules.
pub(crate) const RULE_KEYS: [&str; 4] = ["box", "variants", "regions", "cages"];

/// The value of each of [`RULE_KEYS`], or null.
#[derive(Default)]
pub(super) struct Stated([Value; 4]);

impl Stated {
    /// Takes a member of a JSON object. Solving without a rule would give a wrong answer, so a near miss is refused.
    pub(super) fn add_member(&mut self, key: &str, json: &str) -> Result<(), Flaw> {
        let Some(at) = RULE_KEYS.iter().position(|rule| resembles(key, rule)) else { return Ok(()) };
        let rule = RULE_KEYS[at];
        if key != rule {
            return Err(Flaw::new(format!(
                "the key {} is too like the rule \"{rule}\" to be passed over; rename it",
                quoted(key)
            )));
        }
        if !self.0[at].is_null() {
            return Err(Flaw::new(format!("the rule \"{rule}\" is stated twice")));
        }
        self.0[at] = serde_json::from_str(json).map_err(|_| Flaw::new(format!("the rule \"{rule}\" is not JSON")))?;
        Ok(())
    }

    /// Takes a table's field, which holds JSON or bare text.
    pub(super) fn add_field(&mut self, key: &str, field: &str) -> Result<(), Flaw> {
        match field.trim() {
            "" => Ok(()),
            // A place on the map is too short to label the cells of any grid.
            text if key == "region" && text.len() < 16 => Ok(()),
            json if json.starts_with('[') => self.add_member(key, json),
            text => self.add_member(key, &Value::from(text).to_string()),
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.iter().all(Value::is_null)
    }

    /// The rules of a puzzle with `size` rows. `usual` is the box for a record that states none.
    pub(super) fn rules(&self, size: usize, usual: Option<[usize; 2]>) -> Result<Rules, BadRules> {
        check_size(size)?;
        let [box_shape, variants, regions, cages] = &self.0;
        let box_shape = if box_shape.is_null() { usual } else { Some(read_box(box_shape)?) };
        let boxed = box_shape.map(|[rows, columns]| Rules::of_box(rows, columns)).transpose()?;
        if let (Some([rows, columns]), Some(other)) = (box_shape, boxed.as_ref().filter(|it| it.size != size)) {
            let cells = other.cell_count();
            return Err(BadRules(format!(
                "{} cells, where a box of {rows}x{columns} makes a grid of {cells}",
                size * size
            )));
        }
        let mut rules = match regions {
            Value::Null => boxed.map_or_else(|| Rules::of_size(size), Ok)?,
            labels => Rules { box_shape: box_shape.or(usual_box(size)), ..read_regions(labels, size)? },
        };
        for variant in items(variants, "variants")? {
            let name = variant.as_str().ok_or_else(|| BadRules("\"variants\" must be a list of names".to_owned()))?;
            rules = rules.variant(name.parse::<Variant>()?)?;
        }
        for (cage, number) in items(cages, "cages")?.iter().zip(1..) {
            let cells = cage["cells"].as_array().and_then(|cells| cells.iter().map(whole).collect::<Option<Vec<_>>>());
            let refusal = || BadRules(format!("cage {number} must be like {{\"sum\": 3, \"cells\": [0, 1]}}"));
            let (sum, cells) = whole(&cage["sum"]).zip(cells).ok_or_else(refusal)?;
            rules = rules.cage(sum, &cells)?;
        }
        Ok(rules)
    }
}

pub(super) fn is_like_rule(key: &str) -> bool {
    RULE_KEYS.iter().any(|rule| resembles(key, rule))
}

fn whole(value: &Value) -> Option<usize> {
    value.as_u64()?.try_into().ok()
}

/// A list, or one item that stands for a list of one.
fn items<'a>(value: &'a Value, key: &str) -> Result<&'a [Value], BadRules> {
    match value {
        Value::Null => Ok(&[]),
        Value::Array(items) => Ok(items),
        Value::String(_) => Ok(std::slice::from_ref(value)),
        _ => Err(BadRules(format!("\"{key}\" must be a list"))),
    }
}

fn read_box(value: &Value) -> Result<[usize; 2], BadRules> {
    let sides: Option<Vec<usize>> = match value {
        Value::Array(sides) => sides.iter().map(whole).collect(),
        _ => value.as_str().and_then(|text| text.split('x').map(|side| side.parse().ok()).collect()),
    };
    sides
        .and_then(|sides| sides.try_into().ok())
        .ok_or_else(|| BadRules("\"box\" must be rows and columns, like [2, 3]".to_owned()))
}

fn read_regions(value: &Value, size: usize) -> Result<Rules, BadRules> {
    let labels: Vec<String> = match value {
        Value::String(labels) => labels.chars().map(String::from).collect(),
        Value::Array(labels) => labels.iter().map(Value::to_string).collect(),
        _ => return Err(BadRules("\"regions\" must be a text with a label for each cell".to_owned())),
    };
    if labels.len() != size * size {
        return Err(BadRules(format!(
            "\"regions\" labels {} cells, where the puzzle has {}",
            labels.len(),
            size * size
        )));
    }
    Rules::of_regions(&labels)
}

/// The same word in another case or number. A slip of one letter counts too, except in the short keys,
/// where it would make a word such as `pages`.
fn resembles(key: &str, rule: &str) -> bool {
    if key.len().abs_diff(rule.len()) > 2 {
        return false;
    }
    let (key, stem) = (key.trim().to_ascii_lowercase(), rule.trim_end_matches('s'));
    matches!(key.strip_prefix(stem), Some("" | "s" | "es")) || (rule.len() > 5 && strsim::osa_distance(&key, rule) == 1)
}
