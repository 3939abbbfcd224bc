//! Adding rules to a board, with every check that a rule must pass, and changing the board under its rules.
//!
//! A check that fails returns the end of a sentence, such as "needs a pattern". [`Rules::with`] puts the rule's name
//! before it.

use super::{CAGE, DISTINCT, SUM, Variant};
use crate::grid::{Error, Geometry, Payload, Primitives, Rule, Rules, Shape, Values};
use std::ops::RangeInclusive;

/// A puzzle's rules may list this many cells in all, which bounds the size of its model.
const MOST_LISTED_CELLS: usize = 5000;
/// The budget for lowering all the costly rules of a puzzle, counted in moves of their automata.
const MOST_COST: usize = 8_000_000;
pub(crate) const DEEPEST_NESTING: usize = 16;
/// The limits on a setter's own name and sentence for a rule, in characters.
const LONGEST_NAME: usize = 200;
const LONGEST_SENTENCE: usize = 2000;
/// A puzzle's list starts with these kinds in this order, then has the cages, and then the others. JSON keeps the three
/// groups apart, so this order makes a puzzle equal to itself after it is written and read again.
pub(super) const FIRST_VARIANTS: [&str; 5] = ["x", "windoku", "antiknight", "antiking", "disjoint"];

impl Rules {
    /// Adds a rule for the whole grid.
    pub fn variant(self, variant: Variant) -> Result<Self, Error> {
        self.with(Rule::named(variant.name())?)
    }

    /// Adds a killer cage: its cells hold different digits that add up to `sum`. The cells need not touch.
    pub fn cage(self, sum: usize, cells: &[usize]) -> Result<Self, Error> {
        self.with(Rule::new(&CAGE, cells, [sum]))
    }

    /// Adds a rule of any kind. Adding the same rule twice changes nothing.
    ///
    /// It is an error if the rule does not fit the board, or takes the puzzle past a limit.
    pub fn with(mut self, mut rule: Rule) -> Result<Self, Error> {
        if let Err(why) = self.admit(&mut rule) {
            let number = self.list.iter().filter(|other| other.name() == rule.name()).count() + 1;
            return Err(Error(match rule.kind.shape {
                Shape::WholeGrid => format!("the variant {} {why}", rule.kind.name),
                _ => format!("{} {number} {why}", rule.name().chars().take(LONGEST_NAME).collect::<String>()),
            }));
        }
        Ok(self)
    }

    /// Sets the digits, such as `0..=8`. If there are more digits than a house has cells, the house only forbids
    /// repeats.
    pub fn digits(self, digits: RangeInclusive<usize>) -> Result<Self, Error> {
        self.on_other_board(|geometry| geometry.with_digits(digits))
    }

    /// Sets the rows and columns of each box. `None` removes the boxes.
    pub fn boxes(self, shape: Option<[usize; 2]>) -> Result<Self, Error> {
        self.on_other_board(|geometry| geometry.with_boxes(shape))
    }

    /// Replaces the boxes with regions. `labels` has an item for each cell, and cells with the same label form one
    /// region.
    pub fn regions<T: PartialEq + std::fmt::Display>(self, labels: &[T]) -> Result<Self, Error> {
        self.on_other_board(|geometry| geometry.with_regions(labels))
    }

    /// Repeats the grid to make several that overlap. `corners` has the row and column of each grid's top left cell,
    /// counted from 0. This renumbers the cells, so call it before adding any rule that has cells.
    pub fn grids(self, corners: &[[usize; 2]]) -> Result<Self, Error> {
        self.on_other_board(|geometry| geometry.with_grids(corners))
    }

    /// Changes the board, and then adds each rule again so that it is checked against the new board.
    fn on_other_board(self, change: impl FnOnce(Geometry) -> Result<Geometry, Error>) -> Result<Self, Error> {
        let empty = Self { source: self.source, ..Self::on(change(self.geometry)?) };
        self.list.into_iter().try_fold(empty, Self::with)
    }

    /// Other programs allow a cage with no sum, or with a sum that its cells cannot make. Our `cage` allows neither, so
    /// such a cage becomes a `distinct` rule, and a `sum` if it has one. Any other rule is returned as it is.
    pub(crate) fn split_foreign_cage(&self, rule: Rule) -> Vec<Rule> {
        if *rule.kind != CAGE || (rule.value() > 0 && self.check(&mut rule.clone(), 0).is_ok()) {
            return vec![rule];
        }
        let mut rules = vec![Rule::new(&DISTINCT, rule.cell_set(), [])];
        if rule.value() > 0 {
            rules.push(Rule { kind: &SUM, ..rule });
        }
        rules
    }

    /// Adds a rule that was read from another program.
    pub(crate) fn with_foreign(self, rule: Rule) -> Result<Self, Error> {
        self.split_foreign_cage(rule).into_iter().try_fold(self, Self::with)
    }

    /// Checks a rule, alone and against the puzzle's limits, and inserts it in the list.
    fn admit(&mut self, rule: &mut Rule) -> Result<(), String> {
        // A rule that only holds other rules counts as one cell, since its own list repeats theirs.
        let listed = |rule: &Rule| match rule.inner() {
            [] => rule.cells.len(),
            _ => rule.with_all_inner().iter().map(|it| if it.inner().is_empty() { it.cells.len() } else { 1 }).sum(),
        };
        if self.list.iter().map(listed).sum::<usize>() + listed(rule) > MOST_LISTED_CELLS {
            return Err(format!("takes the rules past the limit of {MOST_LISTED_CELLS} cells in all"));
        }
        self.check(rule, 0)?;
        let is_same = |other: &Rule| {
            other.cells == rule.cells && *other == Rule { is_inferred: other.is_inferred, ..rule.clone() }
        };
        if self.list.iter().any(is_same) {
            return Ok(());
        }
        if rule.kind.shape == Shape::Outside && self.of_kind(rule.kind).any(|other| other.cells == rule.cells) {
            return Err("is in the same place as another clue of its kind".to_owned());
        }
        if rule.kind.is_costly {
            let mut trial = Primitives::new(&self.geometry, MOST_COST - self.cost);
            (rule.kind.lower)(rule, self, &mut trial);
            if trial.budget == 0 {
                return Err(format!("is too complex: it takes the rules past the limit of {MOST_COST} moves in all"));
            }
            self.cost = MOST_COST - trial.budget;
        }
        let rank = |rule: &Rule| match FIRST_VARIANTS.iter().position(|&name| name == rule.kind.name) {
            Some(at) => at,
            None if *rule.kind == CAGE => usize::MAX - 1,
            None => usize::MAX,
        };
        self.list.insert(self.list.partition_point(|other| rank(other) <= rank(rule)), rule.clone());
        Ok(())
    }

    /// Fills in the rule's defaults, and checks it against the board. `depth` is the number of rules that it is nested
    /// in.
    fn check(&self, rule: &mut Rule, depth: usize) -> Result<(), String> {
        if let (Values::Optional(usual), Payload::Numbers(values)) = (rule.kind.values, &mut rule.payload)
            && values.is_empty()
        {
            values.push(usual(self.size()));
        }
        if let (Shape::Nested, Payload::Rules(inner)) = (rule.kind.shape, &mut rule.payload) {
            if depth == DEEPEST_NESTING {
                return Err(format!("is nested past the limit of {DEEPEST_NESTING} levels"));
            }
            for part in inner.iter_mut() {
                let outcome = match part.kind.shape {
                    Shape::WholeGrid => Err("is for the whole grid, and cannot be nested".to_owned()),
                    _ => self.check(part, depth + 1),
                };
                let is_nested = part.kind.shape == Shape::Nested;
                outcome.map_err(|why| if is_nested { why } else { format!("has a {} that {why}", part.kind.name) })?;
            }
            rule.cells = inner.iter().flat_map(|part| &part.cells).copied().collect();
            rule.cells = rule.cell_set();
        }
        let objection = self.objection_to_cells(rule).or_else(|| self.objection_to_payload(rule));
        objection.or_else(|| (rule.kind.objection)(rule, self)).map_or(Ok(()), Err)
    }

    fn objection_to_cells(&self, rule: &Rule) -> Option<String> {
        let (cells, count) = (&rule.cells, rule.cells.len());
        let last = self.cell_count() - 1;
        if let Some(cell) = cells.iter().find(|&&cell| cell > last) {
            return Some(format!("has the cell {cell}, where cells count from 0 to {last}"));
        }
        let repeated = || (0..count).find(|&at| cells[..at].contains(&cells[at]));
        Some(match rule.kind.shape {
            Shape::Parts(least) if rule.each_part().filter(|part| !part.is_empty()).count() < least => {
                format!("needs {least} or more parts that have cells")
            }
            Shape::Parts(_) if rule.breaks.len() > MOST_LISTED_CELLS => {
                format!("has more than {MOST_LISTED_CELLS} parts")
            }
            Shape::Parts(_) => return None,
            _ if !rule.breaks.is_empty() => "takes one list of cells, and no parts".to_owned(),
            Shape::WholeGrid if count > 0 => "is for the whole grid, and takes no cells".to_owned(),
            Shape::Set(least) | Shape::Line(least) if count < least => {
                format!("has {count} cells, where it needs {least} or more")
            }
            Shape::Line(_) if count > last + 2 && !rule.kind.is_costly => {
                "is longer than the grid has cells".to_owned()
            }
            Shape::Exactly(needed) if count != needed => format!("has {count} cells, where it needs {needed}"),
            Shape::Set(_) | Shape::Exactly(_) => format!("has the cell {} twice", cells[repeated()?]),
            Shape::Outside if count == 0 || !self.outline().outside_lines(cells[0]).contains(cells) => {
                "must have a whole row or column, in order from its clue".to_owned()
            }
            Shape::Outside if self.size() > 16 => "is for grids of up to 16x16".to_owned(),
            _ => return None,
        })
    }

    fn objection_to_payload(&self, rule: &Rule) -> Option<String> {
        if let Some(label) = &rule.label
            && (label.name.chars().count() > LONGEST_NAME || label.sentence.chars().count() > LONGEST_SENTENCE)
        {
            return Some(format!(
                "is past the limit of {LONGEST_NAME} characters in a name, or {LONGEST_SENTENCE} in a sentence"
            ));
        }
        let digits = self.geometry.digits();
        let values = rule.values();
        let are_digits =
            |first: usize, step: usize| values.iter().skip(first).step_by(step).all(|it| digits.contains(it));
        let no_digits = || format!("needs digits from {} to {}", digits.start(), digits.end());
        Some(match (rule.kind.values, &rule.payload) {
            (Values::Equation, Payload::Equation { .. }) | (Values::Pattern, Payload::Pattern(_)) => return None,
            (Values::Automaton, Payload::Automaton(_)) => return None,
            (Values::Rules, _) if !rule.inner().is_empty() => return None,
            (Values::Equation, _) => "needs coefficients and a value".to_owned(),
            (Values::Pattern, _) => "needs a pattern".to_owned(),
            (Values::Automaton, _) => "needs states and moves".to_owned(),
            (Values::Rules, _) => "needs one or more rules".to_owned(),
            (_, Payload::Equation { .. } | Payload::Pattern(_) | Payload::Automaton(_) | Payload::Rules(_)) => {
                "takes only cells and numbers".to_owned()
            }
            (Values::None, _) if !values.is_empty() => "takes no value".to_owned(),
            (Values::Required | Values::Optional(_), _) if values.len() != 1 => {
                r#"needs one number as its "value" or "sum""#.to_owned()
            }
            (Values::Pairs | Values::Counts, _) if values.len() % 2 == 1 => "needs pairs of numbers".to_owned(),
            (Values::Digits | Values::Pairs, _) if !are_digits(0, 1) => no_digits(),
            (Values::Counts, _) if !are_digits(1, 2) => no_digits(),
            _ if values.len() > MOST_LISTED_CELLS => format!("has more than {MOST_LISTED_CELLS} numbers"),
            _ => format!("has the value {}, which is too large", values.iter().find(|&&it| it > Rule::LARGEST_VALUE)?),
        })
    }
}
