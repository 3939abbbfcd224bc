//! A puzzle as a list of parts, of which any may be left out: its givens, and then its clues.
//!
//! A *clue* is a rule with cells of its own, such as a cage or a dot. The board, its houses, rules for the whole grid
//! and the pencilmarks of a classic grid are not parts, and always stay.

use crate::general::Mask;
use crate::grid::{Pair, Primitives, PuzzleRef, Rule, RuleKind, Rules, Shape, Values};
use crate::rules::{DISTINCT, kind_named};
use std::sync::Arc;

/// In these kinds of rule each cell has its own mark, so each cell is a separate clue, however the record groups them.
const MARKS: &[&str] =
    &["odd", "even", "minimum", "maximum", "candidates", "row-indexer", "column-indexer", "box-indexer"];
/// These kinds of rule also constrain neighbouring cells that have no mark, so erasing a mark adds a constraint.
const NEGATIVE: &[&str] = &["no-white-dots", "no-black-dots", "no-xv", "minimum", "maximum"];

/// The constraint that a negative rule puts on the wall between two neighbours, as a rule of its own. Its values are
/// the [`Pair::table`], and it is called by the negative rule's name.
static WALL: RuleKind = RuleKind {
    name: "wall",
    shape: Shape::Exactly(2),
    values: Values::Digits,
    lower: |wall, _, out| {
        let table = wall.values().iter().map(|&mask| mask as Mask).collect();
        out.pairs.push(Pair { cells: [wall.cells[0], wall.cells[1]], table });
    },
    ..RuleKind::PLAIN
};

#[derive(Clone, Copy)]
enum Part {
    Given(usize),
    /// An index into the list of rules.
    Rule(usize),
    /// The index of a rule whose kind is in [`MARKS`], and one of its cells.
    Mark(usize, usize),
}

/// The parts of a puzzle. Each is identified by its index, and the givens come first.
pub(crate) struct Parts<'a> {
    puzzle: PuzzleRef<'a>,
    rules: Arc<Rules>,
    list: Vec<Part>,
    pub(crate) given_count: usize,
}

/// Some of a puzzle's parts, in the form in which they are reported to a setter.
#[derive(Default)]
pub(crate) struct Selection {
    pub(crate) givens: Vec<usize>,
    pub(crate) clues: Vec<Rule>,
}

impl Selection {
    pub(crate) fn is_empty(&self) -> bool {
        self.givens.is_empty() && self.clues.is_empty()
    }
}

impl<'a> Parts<'a> {
    /// Parts that behave as on paper: leaving one out erases it, even where that triggers a negative rule.
    pub(crate) fn of(puzzle: PuzzleRef<'a>) -> Self {
        Self::under(puzzle, Arc::clone(puzzle.rules()))
    }

    /// Parts that are independent: leaving one out only removes a constraint, and never adds one. For that, a negative
    /// rule is split into a clue for each wall that it constrains.
    pub(super) fn independent(puzzle: PuzzleRef<'a>) -> Self {
        let rules = puzzle.rules();
        if !has_negative_rule(rules) {
            return Self::of(puzzle);
        }
        let mut list = Vec::new();
        for rule in &rules.list {
            if !NEGATIVE.contains(&rule.kind.name) {
                list.push(rule.clone());
                continue;
            }
            let mut demands = Primitives::new(&rules.geometry, usize::MAX);
            (rule.kind.lower)(rule, rules, &mut demands);
            for Pair { cells, table } in demands.pairs {
                let table: Vec<_> = table.into_iter().map(|mask| mask as usize).collect();
                list.push(Rule::new(&WALL, cells, table).called(rule.kind.name, ""));
            }
        }
        Self::under(puzzle, Arc::new(with_list(rules, list)))
    }

    fn under(puzzle: PuzzleRef<'a>, rules: Arc<Rules>) -> Self {
        let digits = puzzle.digits();
        let mut list: Vec<_> = (0..digits.len()).filter(|&cell| digits[cell] != 0).map(Part::Given).collect();
        let given_count = list.len();
        for (at, rule) in rules.list.iter().enumerate() {
            let is_house = *rule.kind == DISTINCT && rule.cells.len() == rules.size();
            if MARKS.contains(&rule.kind.name) {
                list.extend(rule.cells.iter().map(|&cell| Part::Mark(at, cell)));
            } else if !rule.cells.is_empty() && !is_house {
                list.push(Part::Rule(at));
            }
        }
        Self { puzzle, rules, list, given_count }
    }

    pub(crate) fn len(&self) -> usize {
        self.list.len()
    }

    pub(crate) fn cells(&self, part: usize) -> &[usize] {
        match &self.list[part] {
            Part::Given(cell) | Part::Mark(_, cell) => std::slice::from_ref(cell),
            Part::Rule(at) => &self.rules.list[*at].cells,
        }
    }

    /// `None` for a given.
    pub(crate) fn shape(&self, part: usize) -> Option<Shape> {
        match self.list[part] {
            Part::Given(_) => None,
            Part::Rule(at) | Part::Mark(at, _) => Some(self.rules.list[at].kind.shape),
        }
    }

    /// The candidates of each cell, once the parts in `gone` are left out.
    pub(super) fn masks_without(&self, gone: &[usize]) -> Vec<Mask> {
        let mut masks = self.puzzle.masks();
        for &part in gone {
            if let Part::Given(cell) = self.list[part] {
                masks[cell] = (1 << self.rules.size()) - 1;
            }
        }
        masks
    }

    pub(crate) fn rules_without(&self, gone: &[usize]) -> Arc<Rules> {
        if gone.iter().all(|&part| part < self.given_count) {
            return Arc::clone(&self.rules);
        }
        let mut list = self.rules.list.clone();
        for &part in gone {
            match self.list[part] {
                Part::Given(_) => {}
                Part::Rule(at) => list[at].cells.clear(),
                Part::Mark(at, cell) => list[at].cells.retain(|&other| other != cell),
            }
        }
        list.retain(|rule| !rule.cells.is_empty() || rule.kind.shape == Shape::WholeGrid);
        Arc::new(with_list(&self.rules, list))
    }

    /// These parts, in the puzzle's order.
    pub(crate) fn select(&self, chosen: &[usize]) -> Selection {
        let mut selection = Selection::default();
        for part in (0..self.len()).filter(|part| chosen.contains(part)) {
            match self.list[part] {
                Part::Given(cell) => selection.givens.push(cell),
                Part::Rule(at) | Part::Mark(at, _) => {
                    let (rule, cells) = (&self.rules.list[at], self.cells(part).to_vec());
                    selection.clues.push(match kind_named(rule.name()) {
                        Some(negative) if *rule.kind == WALL => Rule::new(negative, cells, []),
                        _ => Rule { cells, ..rule.clone() },
                    });
                }
            }
        }
        selection
    }
}

pub(crate) fn has_negative_rule(rules: &Rules) -> bool {
    rules.list.iter().any(|rule| NEGATIVE.contains(&rule.kind.name))
}

fn with_list(rules: &Rules, list: Vec<Rule>) -> Rules {
    Rules { list, cost: rules.cost, ..Rules::on(rules.geometry.clone()) }
}
