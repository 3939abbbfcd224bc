//! Follows one assumption until it contradicts itself or nothing more follows. This is unit propagation, breadth first.
//!
//! A statement's proof is the first way in which it was derived, so the order of work affects ratings and must be
//! Sudoku Explainer's. Statements that are on are handled first, and a candidate that is off is deleted only when its
//! turn in the queue has come.

use super::trail::{ASSUMED, Entry, NO_TRIGGER, Trail};
use super::weak_links::WeakLinks;
use super::{Forcing, Statement, inner_steps};
use crate::logic::se::group::{member, memberships};
use crate::logic::{ClassicPosition, lowest};
use crate::solve::{Clock, TimedOut};
use std::ops::ControlFlow;

pub(super) struct Propagator<'a> {
    position: &'a ClassicPosition,
    kind: Forcing,
    clock: &'a Clock,
    conflicts: WeakLinks,
}

impl<'a> Propagator<'a> {
    pub(super) fn new(position: &'a ClassicPosition, kind: Forcing, clock: &'a Clock) -> Self {
        Self { position, kind, clock, conflicts: WeakLinks::new(position) }
    }

    /// Statements whose proofs must be longer than `limit` may be left out.
    pub(super) fn follow(&self, assumption: Statement, limit: usize) -> Result<Trail, TimedOut> {
        let level = if let Forcing::Dynamic(level) = self.kind { level } else { 0 };
        // Inner steps are tried last and may still have short proofs, so the levels that have them cannot stop early.
        let deepest = if level == 0 { limit } else { usize::MAX };
        let mut trail = Trail { entries: [Vec::with_capacity(120), Vec::with_capacity(60)], ..Trail::default() };
        let side = usize::from(assumption.is_on);
        trail.entries[side].push(Entry { id: assumption.id, depth: 1, trigger: NO_TRIGGER, source: ASSUMED });
        trail.known[side].insert(assumption.id);

        let (mut working, mut next) = (self.position.clone(), [0; 2]);
        while self.exhaust(&mut trail, &mut working, &mut next, deepest).is_continue() && level > 0 {
            self.clock.check()?;
            if !inner_steps::add_removals(self.position, &working, level, self.clock, &mut trail)? {
                break;
            }
        }
        Ok(trail)
    }

    /// Applies weak and strong links until none is left, and breaks at a contradiction. The trail's two lists are the
    /// queues, and `next` has the index of the first waiting statement in each.
    fn exhaust(
        &self,
        trail: &mut Trail,
        working: &mut ClassicPosition,
        next: &mut [usize; 2],
        deepest: usize,
    ) -> ControlFlow<()> {
        let one_digit = self.kind == Forcing::Nishio;
        let Trail { entries: [offs, ons], known: [known_off, known_on], contradiction, .. } = trail;
        let [next_off, next_on] = next;
        loop {
            while let Some(&on) = ons.get(*next_on) {
                for &id in self.conflicts.of(on.id, one_digit) {
                    // A branch on whether it is new would be mispredicted, so it is always pushed, and then dropped if
                    // old.
                    offs.push(Entry { id, depth: on.depth + 1, trigger: *next_on as u16, source: 0 });
                    if known_on.contains(id) {
                        *contradiction = Some(Statement::off(id));
                        return ControlFlow::Break(());
                    }
                    offs.truncate(offs.len() - usize::from(!known_off.insert(id)));
                }
                *next_on += 1;
            }
            let Some(&off) = offs.get(*next_off).filter(|off| usize::from(off.depth) < deepest) else {
                return ControlFlow::Continue(());
            };
            for membership in &memberships(off.id)[usize::from(one_digit)..] {
                let others = working.group(usize::from(membership.group)) & !membership.bit;
                if !others.is_power_of_two() {
                    continue;
                }
                let id = member(usize::from(membership.group), lowest(others));
                if !known_on.contains(id) {
                    ons.push(Entry { id, depth: off.depth + 1, trigger: *next_off as u16, source: membership.group });
                    if known_off.contains(id) {
                        *contradiction = Some(Statement::on(id));
                        return ControlFlow::Break(());
                    }
                    known_on.insert(id);
                }
            }
            if self.kind != Forcing::Multiple {
                working.remove(off.id);
            }
            *next_off += 1;
        }
    }
}
