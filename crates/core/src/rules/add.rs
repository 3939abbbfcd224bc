//! Adding a rule to a grid's, if it makes sense there.

use super::{CAGE, DISTINCT, SUM, kind_named};
use crate::grid::{Error, Rule, Rules, Shape, Values, Variant};

/// A puzzle's rules may list this many cells in all, which bounds the size of its model.
const MOST_LISTED_CELLS: usize = 5000;
/// No sum of a grid's cells comes near this.
const LARGEST_VALUE: usize = 1_000_000;

impl Rules {
    /// Adds a variant's rule.
    pub fn variant(self, variant: Variant) -> Result<Self, Error> {
        kind_named(variant.name()).into_iter().try_fold(self, |rules, kind| rules.with(Rule::new(kind, [], [])))
    }

    /// Adds a killer cage: its cells hold different digits, with this sum. They need not touch.
    pub fn cage(self, sum: usize, cells: &[usize]) -> Result<Self, Error> {
        self.with(Rule::new(&CAGE, cells, [sum]))
    }

    pub(crate) fn with(mut self, mut rule: Rule) -> Result<Self, Error> {
        if let (Values::Optional(usual), []) = (rule.kind.values, &rule.values[..]) {
            rule.values.push(usual(self.size));
        }
        if let Some(why) = self.objection(&rule).or_else(|| (rule.kind.objection)(&rule, &self)) {
            let (name, number) = (rule.kind.name, self.of_kind(rule.kind).count() + 1);
            let subject = if rule.kind.shape == Shape::WholeGrid {
                format!("the variant {name}")
            } else {
                format!("{name} {number}")
            };
            return Err(Error(format!("{subject} {why}")));
        }
        // Equal rules compare equal: the variants come first and in order, then the cages, then the others.
        let rank = |rule: &Rule| rule.variant().map_or(usize::MAX - usize::from(*rule.kind == CAGE), |it| it as usize);
        if !self.list.contains(&rule) {
            self.list.insert(self.list.partition_point(|other| rank(other) <= rank(&rule)), rule);
        }
        Ok(self)
    }

    /// Other programs let cages overlap or lack a sum. Those are a sum and a set of cells that differ.
    pub(crate) fn with_foreign(self, rule: Rule) -> Result<Self, Error> {
        if *rule.kind != CAGE || (self.objection(&rule).is_none() && (CAGE.objection)(&rule, &self).is_none()) {
            return self.with(rule);
        }
        let sum = (rule.value() > 0).then(|| Rule::new(&SUM, rule.cells.clone(), [rule.value()]));
        sum.into_iter().try_fold(self.with(Rule::new(&DISTINCT, rule.cell_set(), []))?, Self::with)
    }

    /// What is wrong with its cells or values, whatever its kind.
    fn objection(&self, rule: &Rule) -> Option<String> {
        let (cells, count, last) = (&rule.cells, rule.cells.len(), self.cell_count() - 1);
        if self.list.iter().map(|rule| rule.cells.len()).sum::<usize>() + count > MOST_LISTED_CELLS {
            return Some(format!("takes the rules past the limit of {MOST_LISTED_CELLS} cells in all"));
        } else if let Some(cell) = cells.iter().find(|&&cell| cell > last) {
            return Some(format!("has the cell {cell}, where cells count from 0 to {last}"));
        }
        let repeated = (0..count).find(|&at| cells[..at].contains(&cells[at]));
        let is_digit = |digit: &usize| (1..=self.size).contains(digit);
        Some(match (rule.kind.shape, rule.kind.values, &rule.values[..]) {
            (Shape::WholeGrid, ..) if count > 0 => "is for the whole grid, and takes no cells".to_owned(),
            (Shape::Set(least) | Shape::Line(least), ..) if count < least => {
                format!("has {count} cells, where it needs {least} or more")
            }
            (Shape::Line(_), ..) if count > self.cell_count() + 1 => "is longer than the grid has cells".to_owned(),
            (Shape::Exactly(needed), ..) if count != needed => format!("has {count} cells, where it needs {needed}"),
            (Shape::Set(_) | Shape::Exactly(_), ..) if repeated.is_some() => {
                format!("has the cell {} twice", cells[repeated?])
            }
            (Shape::Outside, ..) if !self.outside_lines().any(|line| line == *cells) => {
                "must have a whole row or column, in order from its clue".to_owned()
            }
            (Shape::Outside, ..) if self.size > 16 => "is for grids of up to 16x16".to_owned(),
            (Shape::Outside, ..) if self.of_kind(rule.kind).any(|it| it.cells == *cells && it != rule) => {
                "is a second clue in one place".to_owned()
            }
            (_, Values::None, [_, ..]) => "takes no value".to_owned(),
            (_, Values::Required | Values::Optional(_), [] | [_, _, ..]) => "needs one value".to_owned(),
            (_, _, &[value]) if value > LARGEST_VALUE => format!("has the value {value}, which is too large"),
            (_, Values::Digits | Values::Pairs, digits) if !digits.iter().all(is_digit) => {
                format!("needs digits from 1 to {}", self.size)
            }
            _ => return None,
        })
    }
}
