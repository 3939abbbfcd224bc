//! The rules that a JSON record, or a row of a table, states for its puzzle.

use super::problem::{Flaw, quoted};
use crate::grid::{BadRules, Rules, Variant, check_size, usual_box};
use serde_json::Value;

/// The keys that change a puzzle's rules.
pub(crate) const RULE_KEYS: [&str; 4] = ["box", "variants", "regions", "cages"];

/// Keys that switch a variant on. Names are compared without case, punctuation or a final `s`.
const FLAGS: [(&str, Variant); 7] = [
    ("antiknight", Variant::Antiknight),
    ("antiking", Variant::Antiking),
    ("windoku", Variant::Windoku),
    ("disjoint", Variant::Disjoint),
    ("disjointgroup", Variant::Disjoint),
    ("diagonal", Variant::X),
    ("x", Variant::X),
];
/// The names of rules that are not read.
const UNREAD: &str = "thermo thermometer arrow kropki kropkidot xv whisper germanwhisper renban palindrome sandwich \
    sandwiche sandwichsum littlekiller littlekillersum killercage nonconsecutive extraregion quadruple betweenline xsum \
    greaterthan inequalitie regionsumline antidiagonal diagonal+ diagonal-";
/// The same, in words that have other uses. They state a rule only with `true`, or a list of cells.
const UNREAD_IF_LISTED: &str = "area dot clone odd even minimum maximum skyscraper ratio difference line constraint";
/// Keys whose values may name rules.
const LISTS: [&str; 6] = ["rule", "constraint", "option", "setting", "ruleset", "type"];

#[derive(Default)]
pub(super) struct Stated {
    /// The value of each of [`RULE_KEYS`], or null.
    values: [Value; 4],
    flags: Vec<Variant>,
    /// The places in [`RULE_KEYS`] of those that a word such as `killer` has promised.
    needs: Vec<usize>,
}

fn plain_name(key: &str) -> String {
    let name = key.trim().char_indices().filter(|&(at, it)| it.is_alphanumeric() || (at == 8 && key.len() == 9));
    let mut name: String = name.map(|(_, symbol)| symbol.to_ascii_lowercase()).collect();
    name.truncate(name.len() - usize::from(name.ends_with('s')));
    name
}

fn is_among(name: &str, names: &str) -> bool {
    name.len() > 1 && names.contains(name) && names.split(' ').any(|known| known == name)
}

/// Whether a key or a column may state a rule, depending on its value.
pub(super) fn may_state_rule(key: &str) -> bool {
    let name = plain_name(key);
    let is_known = is_among(&name, UNREAD) || is_among(&name, UNREAD_IF_LISTED) || LISTS.contains(&name.as_str());
    is_known || FLAGS.iter().any(|(flag, _)| *flag == name) || ["killer", "jigsaw"].contains(&name.as_str())
}

/// Refuses the label of a line that is a Python `dict` or the like, and states a rule.
pub(super) fn rule_in_label(label: &str) -> Option<Flaw> {
    label.match_indices(':').find_map(|(at, _)| {
        let key = label[..at].strip_suffix(['"', '\''])?.rsplit(['"', '\'']).next()?;
        let is_set = label[at + 1..].trim_start().starts_with(['[', 't', 'T'])
            && !label[at + 1..].trim_start().starts_with("[]");
        (is_set && (is_like_rule(key) || may_state_rule(key)))
            .then(|| Flaw::new(format!("the rule {} is read only in a JSON record", quoted(key))))
    })
}

impl Stated {
    /// Takes a member of a JSON object. Solving without a rule would give a wrong answer, so a near miss is refused.
    pub(super) fn add_member(&mut self, key: &str, json: &str) -> Result<(), Flaw> {
        let Some(at) = RULE_KEYS.iter().position(|rule| resembles(key, rule)) else {
            return if may_state_rule(key) {
                self.add_named(key, &serde_json::from_str(json).unwrap_or_default())
            } else {
                Ok(())
            };
        };
        let rule = RULE_KEYS[at];
        if key != rule {
            return Err(Flaw::new(format!(
                "the key {} is too like the rule \"{rule}\" to be passed over; rename it",
                quoted(key)
            )));
        }
        if !self.values[at].is_null() {
            return Err(Flaw::new(format!("the rule \"{rule}\" is stated twice")));
        }
        self.values[at] =
            serde_json::from_str(json).map_err(|_| Flaw::new(format!("the rule \"{rule}\" is not JSON")))?;
        Ok(())
    }

    /// Takes a key that is none of ours, but may plainly state a rule.
    fn add_named(&mut self, key: &str, value: &Value) -> Result<(), Flaw> {
        let name = plain_name(key);
        let word = value.as_str().map(|word| word.trim().to_ascii_lowercase());
        let is_on = *value == true || word.as_deref().is_some_and(|word| ["true", "yes", "on"].contains(&word));
        let is_off = word.as_deref().is_some_and(|it| {
            ["", "false", "no", "off", "none", "null", "nan"].contains(&it) || it.parse::<f64>().is_ok()
        });
        let has_cells =
            (value.is_array() || value.is_object()) && value.to_string().contains(|it: char| it.is_ascii_digit());
        let is_stated =
            is_on || has_cells || (word.is_some() && !is_off) || value.as_array().is_some_and(|it| !it.is_empty());
        let flag = FLAGS.iter().find(|(flag, _)| *flag == name).map(|&(_, variant)| variant);
        let is_one = name != "x" && (*value == 1 || word.as_deref() == Some("1"));
        match flag {
            Some(variant) if is_on || is_one => self.flags.push(variant),
            _ if LISTS.contains(&name.as_str()) => self.add_listed(value)?,
            None if is_on && ["jigsaw", "killer"].contains(&name.as_str()) => {
                self.needs.push(2 + usize::from(name == "killer"))
            }
            _ => {}
        }
        let is_unclear_flag = flag.is_some() && name != "x" && is_stated && !is_on;
        if is_unclear_flag
            || (is_stated && is_among(&name, UNREAD))
            || ((is_on || has_cells) && is_among(&name, UNREAD_IF_LISTED))
        {
            let cause = format!(
                "the key {} states a rule that is not read, and without it this is another puzzle",
                quoted(key)
            );
            return Err(Flaw::new(cause));
        }
        Ok(())
    }

    /// Takes what stands under a key such as `rules`: names of rules, or more keys.
    fn add_listed(&mut self, value: &Value) -> Result<(), Flaw> {
        let is_telling = |name: &str| !["x", "diagonal"].contains(&name) && !is_among(name, UNREAD_IF_LISTED);
        match value {
            Value::String(name) if is_telling(&plain_name(name)) => self.add_named(name, &Value::Bool(true)),
            Value::Array(items) => items.iter().try_for_each(|item| self.add_listed(item)),
            Value::Object(members) => {
                members.iter().try_for_each(|(key, value)| self.add_member(key, &value.to_string()))
            }
            _ => Ok(()),
        }
    }

    /// Takes a table's field, which holds JSON or bare text.
    pub(super) fn add_field(&mut self, key: &str, field: &str) -> Result<(), Flaw> {
        match field.trim() {
            "" => Ok(()),
            // A place on the map is too short to label the cells of any grid.
            text if key == "region" && text.len() < 16 => Ok(()),
            json if json.starts_with(['[', '{'])
                && (is_like_rule(key) || serde_json::from_str::<Value>(json).is_ok()) =>
            {
                self.add_member(key, json)
            }
            text => self.add_member(key, &Value::from(text).to_string()),
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.values.iter().all(Value::is_null) && self.flags.is_empty() && self.needs.is_empty()
    }

    /// The rules of a puzzle with `size` rows. `usual` is the box for a record that states none.
    pub(super) fn rules(&self, size: usize, usual: Option<[usize; 2]>) -> Result<Rules, BadRules> {
        check_size(size)?;
        if let Some(&at) = self.needs.iter().find(|&&at| self.values[at].is_null()) {
            return Err(BadRules(format!(
                "the record names a kind of puzzle that needs \"{}\", and has none",
                RULE_KEYS[at]
            )));
        }
        let [box_shape, variants, regions, cages] = &self.values;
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
        rules = self.flags.iter().try_fold(rules, |rules, &variant| rules.variant(variant))?;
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
