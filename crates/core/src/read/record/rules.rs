//! Reads the rules that a JSON record, or a row of a table, states for its puzzle.
//!
//! Ignoring a rule would give a wrong answer. So a key that looks like a rule is either understood or refused, even if
//! it is misspelt or in another program's form. All other keys are the user's own data.

use crate::grid::{Error, Geometry, Outline, Rule, Rules, SOURCE_KEYS, Source};
use crate::read::cells::raw_grid::{cells, symbol_of};
use crate::read::cells::regions::read_map;
use crate::read::import::areas::rules_of_map;
use crate::read::problem::{InputError, counted, quoted};
use crate::read::record::board_spec::{BoardSpec, pair};
use crate::rules::{CAGE, Variant};
use serde_json::Value;

/// The keys that change a puzzle's rules.
pub(crate) const RULE_KEYS: [&str; 6] = ["box", "variants", "regions", "cages", "constraints", "imported_with"];
// Indices into `RULE_KEYS`.
const BOX: usize = 0;
const REGIONS: usize = 2;
const CAGES: usize = 3;
const IMPORTED_WITH: usize = 5;

/// What a key may mean if it is not one of [`RULE_KEYS`].
#[derive(Clone, Copy, PartialEq)]
enum KeyMeaning {
    /// The key switches a variant on.
    Flag(Variant),
    /// The key names a kind of puzzle, which needs this one of [`RULE_KEYS`].
    Needs(&'static str),
    /// The rows (0) or the columns (1) of a box.
    Side(usize),
    /// A rule that is not read.
    Unread,
    /// A rule that is not read, under a word that has other uses. It counts only with `true`, or a list of cells.
    UnreadIfListed,
    /// Cages or regions, depending on the value.
    Areas,
    /// Its value may name rules.
    List,
}

/// Names are compared without case, punctuation, a leading `is` or `has`, or a final `s`.
fn meaning(key: &str) -> Option<KeyMeaning> {
    let mut name: Vec<u8> = Vec::with_capacity(key.len());
    name.extend(key.bytes().filter(u8::is_ascii_alphanumeric).map(|letter| letter.to_ascii_lowercase()));
    let name = name.strip_prefix(b"is").or(name.strip_prefix(b"has")).unwrap_or(&name);
    Some(match name.strip_suffix(b"s").unwrap_or(name) {
        b"diagonal" if key.ends_with(['+', '-']) => KeyMeaning::Unread,
        b"antiknight" | b"knightsmove" => KeyMeaning::Flag(Variant::Antiknight),
        b"antiking" | b"kingsmove" => KeyMeaning::Flag(Variant::Antiking),
        b"windoku" | b"hyper" => KeyMeaning::Flag(Variant::Windoku),
        b"disjoint" | b"disjointgroup" => KeyMeaning::Flag(Variant::Disjoint),
        b"diagonal" | b"x" => KeyMeaning::Flag(Variant::X),
        b"jigsaw" => KeyMeaning::Needs("regions"),
        b"killer" => KeyMeaning::Needs("cages"),
        b"boxheight" | b"boxrow" => KeyMeaning::Side(0),
        b"boxwidth" | b"boxcol" | b"boxcolumn" => KeyMeaning::Side(1),
        b"thermo" | b"thermometer" | b"arrow" | b"kropki" | b"kropkidot" | b"xv" | b"whisper" | b"germanwhisper"
        | b"renban" | b"palindrome" | b"sandwich" | b"sandwiche" | b"sandwichsum" | b"littlekiller"
        | b"littlekillersum" | b"extraregion" | b"quadruple" | b"betweenline" | b"xsum" | b"greaterthan"
        | b"inequalitie" | b"regionsumline" | b"oddcell" | b"evencell" | b"antidiagonal" => KeyMeaning::Unread,
        b"area" | b"killercage" => KeyMeaning::Areas,
        b"dot" | b"clone" | b"odd" | b"even" | b"minimum" | b"maximum" | b"skyscraper" | b"ratio" | b"difference"
        | b"line" | b"constraint" | b"visualelement" => KeyMeaning::UnreadIfListed,
        b"rule" | b"option" | b"setting" | b"ruleset" | b"type" => KeyMeaning::List,
        _ if key.len() > 4 => KeyMeaning::Flag(key.replace(['_', ' '], "").parse().ok()?),
        _ => return None,
    })
}

/// The rules of one record, collected key by key before the board is known.
#[derive(Default)]
pub(crate) struct StatedRules {
    /// The value of each of [`RULE_KEYS`], or null.
    values: [Value; 6],
    pub(crate) board: BoardSpec,
    /// A region map under some other key. The key `regions` overrides it.
    map: Value,
    other_cages: Vec<Value>,
    /// The text of each of [`SOURCE_KEYS`].
    texts: [String; 4],
    flags: Vec<Variant>,
    sides: [Option<usize>; 2],
    /// The keys that must be present because a word such as `killer` was found.
    needs: Vec<&'static str>,
}

/// Whether a key or a column may state a rule, depending on its value.
pub(crate) fn may_state_rule(key: &str) -> bool {
    meaning(key).is_some()
}

/// Whether a key or a column is fully understood: it is one that we write, or names a variant or a side of the boxes.
pub(crate) fn is_understood(key: &str) -> bool {
    RULE_KEYS.iter().any(|rule| key.eq_ignore_ascii_case(rule))
        || ["symbols", "result"].contains(&key)
        || key.starts_with("result_")
        || matches!(meaning(key), Some(KeyMeaning::Flag(_) | KeyMeaning::Side(_)))
}

/// The kinds of field that become untrue when clues are removed from the record's puzzle.
pub(crate) enum ClueField {
    Cages,
    Constraints,
    /// The setter's prose or drawings.
    Description,
    /// A field that may hold other rules too, as `options` may. Or it says that the puzzle is a killer, and no cage is
    /// left.
    Mixed,
}

impl ClueField {
    /// Classifies a field. `left` are the rules that remain after the clues are removed.
    pub(crate) fn of(key: &str, text: &str, left: &Rules) -> Option<Self> {
        let mut stated = StatedRules::default();
        stated.add_field(key, text).ok()?;
        let [.., cages, constraints, imported] = stated.values.each_ref().map(|value| !value.is_null());
        let has_cages = cages || !stated.other_cages.is_empty();
        let is_promise_broken = stated.needs.contains(&"cages") && left.of_kind(&CAGE).next().is_none();
        if matches!(meaning(key), Some(KeyMeaning::List)) && (has_cages || constraints || imported) || is_promise_broken
        {
            Some(Self::Mixed)
        } else if has_cages {
            Some(Self::Cages)
        } else if constraints {
            Some(Self::Constraints)
        } else {
            (imported || key == "rules" && stated.is_empty()).then_some(Self::Description)
        }
    }
}

/// An error if the label of a line states a rule. This happens when a Python `dict` is read as a labelled line.
pub(crate) fn rule_in_label(label: &str) -> Option<InputError> {
    label.match_indices(':').find_map(|(at, _)| {
        let key = label[..at].strip_suffix(['"', '\''])?.rsplit(['"', '\'']).next()?;
        let is_set = label[at + 1..].trim_start().starts_with(['[', 't', 'T'])
            && !label[at + 1..].trim_start().starts_with("[]");
        (is_set && (is_like_rule(key) || may_state_rule(key)))
            .then(|| InputError::new(format!("the rule {} is read only in a JSON record", quoted(key))))
    })
}

impl StatedRules {
    /// Takes a member of a JSON object. Solving without a rule would give a wrong answer, so a misspelt key is refused.
    pub(crate) fn add_member(&mut self, key: &str, json: &str) -> Result<(), InputError> {
        self.board.add_member(key, json);
        // Under `constraints`, only a list of objects is ours. Anything else may be prose or names.
        let is_ours = |rule: &&str| {
            resembles(key, rule)
                && (*rule != "constraints"
                    || json.trim_start_matches(['[', ' ', '\n', '\t']).starts_with('{') && json.starts_with('['))
        };
        let Some(at) = RULE_KEYS.iter().position(is_ours) else {
            if let Some(labels) = read_map(json)
                && !self.board.has(key)
            {
                let labels: Vec<_> = labels.into_iter().map(symbol_of).collect();
                if !rules_of_map(&labels).is_ok_and(|rules| rules.fits_line()) {
                    self.map = labels.into();
                }
                return Ok(());
            }
            let add = |meaning| self.add_named(key, meaning, &read_value(json).unwrap_or_default());
            return meaning(key).map_or(Ok(()), add);
        };
        let rule = RULE_KEYS[at];
        if !key.eq_ignore_ascii_case(rule) {
            return Err(InputError::new(format!(
                "the key {} looks like a misspelling of the rule \"{rule}\"; \
                 correct it, or rename it if it is not a rule",
                quoted(key)
            )));
        }
        if !self.values[at].is_null() {
            return Err(InputError::new(format!("the rule \"{rule}\" is stated twice")));
        }
        // We wrote `imported_with` ourselves, so its keys and numbers must not be normalised.
        let value = if at == IMPORTED_WITH { serde_json::from_str(json) } else { read_value(json) };
        self.values[at] = value.map_err(|_| InputError::new(format!("the rule \"{rule}\" is not JSON")))?;
        Ok(())
    }

    /// Takes the title, the prose and so on from the record's fields, if the puzzle was imported from another program.
    pub(crate) fn add_texts(&mut self, field: impl Fn(&str) -> Option<String>) {
        if self.values[IMPORTED_WITH].is_object() {
            self.texts = SOURCE_KEYS.map(|key| field(key).unwrap_or_default());
        }
    }

    /// Takes a key that is not one of [`RULE_KEYS`], but whose name suggests a rule.
    fn add_named(&mut self, key: &str, meaning: KeyMeaning, value: &Value) -> Result<(), InputError> {
        let word = value.as_str().map(|word| word.trim().to_ascii_lowercase());
        let is_among = |words: &[&str]| word.as_deref().is_some_and(|word| words.contains(&word));
        let number = value.as_f64().or_else(|| word.as_deref().filter(|word| word.len() < 8)?.parse().ok());
        let is_on = *value == true || is_among(&["true", "yes", "y", "t", "on"]);
        let is_off = number.is_some() || is_among(&["", "false", "no", "n", "f", "off", "none", "null"]);
        let has_cells =
            (value.is_array() || value.is_object()) && value.to_string().contains(|it: char| it.is_ascii_digit());
        let is_stated =
            is_on || has_cells || (word.is_some() && !is_off) || value.as_array().is_some_and(|it| !it.is_empty());
        let refusal = || {
            Err(InputError::new(format!(
                "the key {} states a rule in an unsupported form; write it under \"constraints\"",
                quoted(key)
            )))
        };
        // `x` is more often a coordinate.
        let is_x = key.trim().eq_ignore_ascii_case("x");
        match meaning {
            KeyMeaning::Flag(variant) if is_on || (number == Some(1.0) && !is_x) => self.flags.push(variant),
            KeyMeaning::Flag(_) | KeyMeaning::Unread if is_stated && !is_x => return refusal(),
            KeyMeaning::Needs(key) if is_stated => self.needs.push(key),
            KeyMeaning::Side(side) => self.sides[side] = number.map(|number| number as usize),
            KeyMeaning::Areas
                if has_cells && (value[0].is_object() || value[0][0].is_number() && value[0][1].is_array()) =>
            {
                self.other_cages.extend_from_slice(items(value, key)?);
            }
            KeyMeaning::Areas if has_cells && value[0].is_array() => self.map = value.clone(),
            KeyMeaning::UnreadIfListed | KeyMeaning::Areas if is_on || has_cells => return refusal(),
            KeyMeaning::UnreadIfListed if value.is_array() || value.is_object() => return self.add_listed(value),
            KeyMeaning::List => return self.add_listed(value),
            _ => {}
        }
        Ok(())
    }

    /// Takes the value of a key such as `rules`: names of rules, or more keys.
    fn add_listed(&mut self, value: &Value) -> Result<(), InputError> {
        match value {
            Value::String(name) => match meaning(name)
                .filter(|it| !matches!(it, KeyMeaning::UnreadIfListed | KeyMeaning::Areas) && name.len() > 1)
            {
                Some(meaning) => self.add_named(name, meaning, &Value::Bool(true)),
                None => Ok(()),
            },
            Value::Array(items) => items.iter().try_for_each(|item| self.add_listed(item)),
            Value::Object(members) => {
                members.iter().try_for_each(|(key, value)| self.add_member(key, &value.to_string()))
            }
            _ => Ok(()),
        }
    }

    /// Takes a table's field, which holds JSON or bare text.
    pub(crate) fn add_field(&mut self, key: &str, field: &str) -> Result<(), InputError> {
        match field.trim() {
            "" => Ok(()),
            // A short value is a geographical region, and cannot be a label for each cell.
            text if key == "region" && text.len() < 16 => Ok(()),
            json if json.starts_with(['[', '{'])
                && (is_like_rule(key) || serde_json::from_str::<Value>(json).is_ok()) =>
            {
                self.add_member(key, json)
            }
            text => self.add_member(key, &Value::from(text).to_string()),
        }
    }

    /// Whether it adds nothing to a classic puzzle.
    pub(crate) fn is_empty(&self) -> bool {
        self.values.iter().all(Value::is_null)
            && self.map.is_null()
            && self.other_cages.is_empty()
            && self.board.is_plain(9)
            && self.flags.is_empty()
            && self.needs.is_empty()
            && self.sides.contains(&None)
    }

    fn regions(&self) -> &Value {
        if self.values[REGIONS].is_null() { &self.map } else { &self.values[REGIONS] }
    }

    /// Whether it has boxes or regions of its own.
    pub(crate) fn divides_grid(&self) -> bool {
        !self.values[BOX].is_null() || !self.regions().is_null() || !self.sides.contains(&None)
    }

    /// Gives a board its boxes or regions. `usual` is the box shape for a record that states none.
    pub(crate) fn divide(&self, board: Geometry, usual: Option<[usize; 2]>) -> Result<Geometry, Error> {
        // Other data may look like a region map by chance, but is unlikely to have the puzzle's size too.
        let is_of_other_size = |labels: &Vec<Value>| labels.len().abs_diff(board.outline.cell_count()) > 1;
        let is_other_data = self.values[REGIONS].is_null()
            && self.map[0].is_string()
            && self.map.as_array().is_some_and(is_of_other_size);
        let own = &self.values[BOX];
        let regions = if is_other_data { &Value::Null } else { self.regions() };
        let (size, is_square) = (board.digit_count, board.is_usual_square());
        let usual = self.sides[0].zip(self.sides[1]).map(<[usize; 2]>::from).or(usual);
        let has_none = own.as_str().is_some_and(|name| name.eq_ignore_ascii_case("none"));
        let board = match if own.is_null() || has_none { usual } else { Some(read_box(own)?) } {
            _ if has_none => board.with_boxes(None)?,
            None if is_square && regions.is_null() => Rules::of_size(size)?.geometry,
            None => board,
            Some([rows, columns]) => {
                // Boxes with fewer cells than there are digits are probably a mistake, unless the record's own `box`
                // asks for them.
                let boxed = board.with_boxes(Some([rows, columns]));
                if is_square && (boxed.is_err() || (own.is_null() && rows * columns != size)) {
                    let (cells, other) = (size * size, Rules::of_box(rows, columns)?.cell_count());
                    return Err(Error(format!(
                        "{cells} cells, where a box of {rows}x{columns} makes a grid of {other}"
                    )));
                }
                boxed?
            }
        };
        let outline = board.outline;
        if regions.is_null() { Ok(board) } else { board.with_regions(&read_labels(regions, &outline)?) }
    }

    /// Builds the variants, cages and constraints on a board whose boxes or regions are already set.
    pub(crate) fn rules(&self, board: Geometry) -> Result<Rules, Error> {
        let has_cages = !self.values[CAGES].is_null() || !self.other_cages.is_empty();
        if let Some(key) =
            self.needs.iter().find(|&&key| if key == "cages" { !has_cages } else { self.regions().is_null() })
        {
            return Err(Error(format!("this kind of puzzle needs \"{key}\", but the record has none")));
        }
        let [_, variants, _, cages, constraints, imported] = &self.values;
        let mut rules = Rules::on(board);
        for variant in items(variants, "variants")? {
            let name = variant.as_str().ok_or_else(|| Error("\"variants\" must be a list of names".to_owned()))?;
            rules = rules.variant(name.parse::<Variant>().map_err(|why| Error(format!("the variant {why}")))?)?;
        }
        rules = self.flags.iter().try_fold(rules, |rules, &variant| rules.variant(variant))?;
        let outline = rules.outline();
        for cages in [items(cages, "cages")?, &self.other_cages] {
            rules = Rule::cages_from_json(cages, &outline)?.into_iter().try_fold(rules, Rules::with)?;
        }
        if imported.is_object() {
            let source = Source::from_json(imported, self.texts.each_ref().map(String::as_str), &rules.geometry)?;
            rules = rules.with_source(source)?;
        }
        let mut constraints = items(constraints, "constraints")?.iter().zip(1..);
        constraints.try_fold(rules, |rules, (item, number)| rules.with(Rule::from_json(item, number, &outline)?))
    }
}

/// Whether a key is one of [`RULE_KEYS`], or a misspelling of one.
pub(crate) fn is_like_rule(key: &str) -> bool {
    RULE_KEYS.iter().any(|rule| resembles(key, rule))
}

/// The items of a list. A lone string counts as a list of one.
fn items<'a>(value: &'a Value, key: &str) -> Result<&'a [Value], Error> {
    match value {
        Value::Null => Ok(&[]),
        Value::Array(items) => Ok(items),
        Value::String(_) => Ok(std::slice::from_ref(value)),
        _ => Err(Error(format!("\"{key}\" must be a list"))),
    }
}

fn read_box(value: &Value) -> Result<[usize; 2], Error> {
    let json = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    pair(&json).ok_or_else(|| Error::new(r#""box" must be rows and columns, like [2, 3], or "none""#))
}

/// Reads `regions` as a label for each cell. The value is a text, rows or lists of labels, or a list of each region's
/// cells.
fn read_labels(value: &Value, outline: &Outline) -> Result<Vec<String>, Error> {
    let (count, lists) = (outline.cell_count(), Vec::from_iter(value.as_array().into_iter().flatten()));
    let (mut by_cell, groups) = (vec![String::new(); count], outline.groups_from_json("region", &lists));
    for (cells, number) in groups.unwrap_or_default().iter().zip(1..).filter(|(cells, _)| cells.len() > 1) {
        for &cell in cells.iter().filter(|&&cell| cell < count) {
            by_cell[cell] = format!("{number}");
        }
    }
    let in_text = |text: &str| cells(text).0.into_iter().map(String::from).collect();
    let labels: Vec<String> = match value {
        _ if !by_cell.contains(&String::new()) => by_cell,
        Value::String(labels) if labels.chars().count() == count => labels.chars().map(String::from).collect(),
        Value::String(labels) => in_text(labels),
        Value::Array(labels) if labels.len() == count => labels.iter().map(Value::to_string).collect(),
        Value::Array(_) => in_text(&value.to_string()),
        _ => return Err(Error("\"regions\" must be a text with a label for each cell".to_owned())),
    };
    if labels.len() != count {
        let labelled = counted(labels.len(), "cell");
        return Err(Error(format!("\"regions\" labels {labelled}, where the puzzle has {count}")));
    }
    Ok(labels)
}

/// Parses a rule's JSON, which may be wrapped in a string, and normalises it.
fn read_value(json: &str) -> serde_json::Result<Value> {
    let value: Value = serde_json::from_str(json)?;
    let inner = value.as_str().filter(|text| text.starts_with('[')).and_then(|text| serde_json::from_str(text).ok());
    Ok(plain(inner.unwrap_or(value)))
}

/// Undoes what people and spreadsheets do to JSON: keys and types become lower case, and `3.0` or a sum `"3"` becomes
/// 3.
fn plain(value: Value) -> Value {
    let member = |(key, value): (String, Value)| {
        let key = key.to_ascii_lowercase();
        let value = match (&key[..], value) {
            ("type", Value::String(name)) => name.to_ascii_lowercase().into(),
            ("sum" | "total" | "target" | "value", Value::String(text)) => {
                text.trim().parse::<f64>().map_or_else(|_| text.into(), Value::from)
            }
            (_, value) => value,
        };
        (key, plain(value))
    };
    match value {
        Value::Object(members) => Value::Object(members.into_iter().map(member).collect()),
        Value::Array(items) => items.into_iter().map(plain).collect(),
        number if number.is_f64() => {
            let is_whole = |float: &f64| float.fract() == 0.0 && float.abs() < 1e9;
            number.as_f64().filter(is_whole).map_or(number, |float| (float as i64).into())
        }
        other => other,
    }
}

/// Whether a key is a rule's name, apart from case or plural. A typo of one letter counts too, except in the short
/// names, where it could make a real word such as `pages`.
fn resembles(key: &str, rule: &str) -> bool {
    let foreign = key.trim_ascii().bytes().filter(|letter| !rule.as_bytes().contains(&letter.to_ascii_lowercase()));
    if key.len().abs_diff(rule.len()) > 2 || foreign.count() > 1 + usize::from(rule == "box") {
        return false;
    }
    let (key, stem) = (key.trim().to_ascii_lowercase(), rule.trim_end_matches('s'));
    matches!(key.strip_prefix(stem), Some("" | "s" | "es")) || (rule.len() > 5 && strsim::osa_distance(&key, rule) == 1)
}
