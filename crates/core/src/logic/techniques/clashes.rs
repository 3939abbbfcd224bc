//! Why two candidates cannot both be true, where no cell or house says so.

use super::{Clue, Origin, Position};
use crate::logic::step::Ground;
use crate::logic::{Candidate, Step};
use std::sync::Arc;

impl Position {
    pub(super) fn are_in_sight(&self, a: Candidate, b: Candidate) -> bool {
        a.digit == b.digit && self.plan.sight[a.cell].has(b.cell)
    }

    pub(super) fn clue_against(&self, a: Candidate, b: Candidate) -> Option<&Arc<Clue>> {
        self.plan.watchers[a.cell].iter().map(|&clue| &self.plan.clues[clue]).find(|clue| {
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

    /// A sum links two cells only once its others are settled.
    pub(super) fn settled_cells(&self, clue: &Clue) -> impl Iterator<Item = Ground> {
        clue.cells.iter().copied().filter(|&cell| self.options(cell).is_power_of_two()).map(Ground::Cell)
    }

    /// Notes in the step the rules by which each of `some` clashes with each of `others`.
    pub(super) fn name_rules(&self, step: &mut Step, some: &[Candidate], others: &[Candidate]) {
        let (plan, rules) = (&self.plan, self.rules());
        let pairs = some.iter().filter(|_| !plan.is_plain).flat_map(|&a| others.iter().map(move |&b| (a, b)));
        for (a, b) in pairs.filter(|(a, b)| a.cell != b.cell) {
            let origin = if self.are_in_sight(a, b) {
                let has_both = |set: &(_, Vec<usize>)| set.1.contains(&a.cell) && set.1.contains(&b.cell);
                let mut rules_to_try =
                    rules.list.iter().filter(|_| plan.houses_with([a.cell, b.cell]).next().is_none());
                let rule = rules_to_try.find(|rule| (rule.kind.sets)(rule, rules).iter().any(has_both));
                rule.map(|rule| Origin::Rule(Arc::new(rule.clone())))
            } else {
                let clue = self.clue_against(a, b);
                step.grounds.extend(clue.into_iter().flat_map(|clue| self.settled_cells(clue)));
                clue.map(|clue| clue.origin.clone())
            };
            let origin = origin.filter(|origin| !step.rules.contains(origin));
            step.rules.extend(origin);
        }
    }
}
