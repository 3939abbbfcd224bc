//! Finds the rule that makes two candidates conflict when they share no cell or house, so that a step can name it.

use super::{Clue, Origin, Position};
use crate::logic::step::Dependency;
use crate::logic::{Candidate, Step};
use std::sync::Arc;

impl Position {
    pub(super) fn is_same_digit_in_peers(&self, a: Candidate, b: Candidate) -> bool {
        a.digit == b.digit && self.structure.peers[a.cell].has(b.cell)
    }

    /// The first clue that forbids `a` and `b` together.
    pub(super) fn clue_against(&self, a: Candidate, b: Candidate) -> Option<&Arc<Clue>> {
        self.structure.clues_of[a.cell].iter().map(|&clue| &self.structure.clues[clue]).find(|clue| {
            let mut forbids = false;
            clue.each_table(
                |cell| self.options(cell),
                |table| {
                    let is_between = [table.from, table.to].map(|place| clue.cells[place]) == [a.cell, b.cell];
                    forbids |= is_between && table.rows[a.digit_index()] >> b.digit_index() & 1 == 0;
                },
            );
            forbids
        })
    }

    /// The clue's cells that have one digit left. A link through a sum depends on them, since a sum links two cells
    /// only when all its other cells are known.
    pub(super) fn settled_cells(&self, clue: &Clue) -> impl Iterator<Item = Dependency> {
        clue.cells.iter().copied().filter(|&cell| self.options(cell).is_power_of_two()).map(Dependency::Cell)
    }

    /// Records in the step the rules by which each of `some` conflicts with each of `others`.
    pub(super) fn name_rules(&self, step: &mut Step, some: &[Candidate], others: &[Candidate]) {
        let (structure, rules) = (&self.structure, self.rules());
        if structure.is_plain {
            return;
        }
        let pairs = some.iter().flat_map(|&a| others.iter().map(move |&b| (a, b)));
        for (a, b) in pairs.filter(|(a, b)| a.cell != b.cell) {
            let origin = if self.is_same_digit_in_peers(a, b) {
                if structure.houses_with([a.cell, b.cell]).next().is_some() {
                    continue;
                }
                let has_both = |set: &(_, Vec<usize>)| set.1.contains(&a.cell) && set.1.contains(&b.cell);
                let rule = rules.list.iter().find(|rule| (rule.kind.sets)(rule, rules).iter().any(has_both));
                rule.map(|rule| Origin::Rule(Arc::new(rule.clone())))
            } else {
                let clue = self.clue_against(a, b);
                step.dependencies.extend(clue.into_iter().flat_map(|clue| self.settled_cells(clue)));
                clue.map(|clue| clue.origin.clone())
            };
            if let Some(origin) = origin
                && !step.rules.contains(&origin)
            {
                step.rules.push(origin);
            }
        }
    }
}
