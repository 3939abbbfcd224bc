//! Following one assumption until it clashes with itself or nothing more follows.
//!
//! A proof is the first derivation, so the order is part of the scale: whatever is on goes first, and a
//! candidate that is off is deleted only when its turn has come.

use super::rivals::Rivals;
use super::trail::{ASSUMED, Entry, NO_TRIGGER, Trail};
use super::{Forcing, Statement, helpers};
use crate::logic::se::group::{member, seats};
use crate::logic::{ClassicPosition, lowest};
use crate::solve::{Clock, TimedOut};
use std::ops::ControlFlow;

pub(super) struct Propagator<'a> {
    position: &'a ClassicPosition,
    kind: Forcing,
    clock: &'a Clock,
    rivals: Rivals,
}

impl<'a> Propagator<'a> {
    pub(super) fn new(position: &'a ClassicPosition, kind: Forcing, clock: &'a Clock) -> Self {
        Self { position, kind, clock, rivals: Rivals::new(position) }
    }

    /// Statements whose proofs must be longer than `limit` may be left out.
    pub(super) fn follow(&self, assumption: Statement, limit: usize) -> Result<Trail, TimedOut> {
        let level = if let Forcing::Dynamic(level) = self.kind { level } else { 0 };
        // A helper comes only after all else, and what it finds may have a short proof.
        let deepest = if level == 0 { limit } else { usize::MAX };
        let mut trail = Trail { entries: [Vec::with_capacity(120), Vec::with_capacity(60)], ..Trail::default() };
        let side = usize::from(assumption.is_on);
        trail.entries[side].push(Entry { id: assumption.id, depth: 1, trigger: NO_TRIGGER, source: ASSUMED });
        trail.known[side].insert(assumption.id);

        let (mut working, mut next) = (self.position.clone(), [0; 2]);
        while self.exhaust(&mut trail, &mut working, &mut next, deepest).is_continue() && level > 0 {
            self.clock.check()?;
            if !helpers::add_removals(self.position, &working, level, self.clock, &mut trail)? {
                break;
            }
        }
        Ok(trail)
    }

    /// Breaks at a clash. `next` has the places of the first statements, off and on, that still wait.
    fn exhaust(
        &self,
        trail: &mut Trail,
        working: &mut ClassicPosition,
        next: &mut [usize; 2],
        deepest: usize,
    ) -> ControlFlow<()> {
        let one_digit = self.kind == Forcing::Nishio;
        let Trail { entries: [offs, ons], known: [known_off, known_on], clash, .. } = trail;
        let [next_off, next_on] = next;
        loop {
            while let Some(&on) = ons.get(*next_on) {
                for &id in self.rivals.of(on.id, one_digit) {
                    // Whether it is new cannot be predicted, so each is written, and kept or not.
                    offs.push(Entry { id, depth: on.depth + 1, trigger: *next_on as u16, source: 0 });
                    if known_on.contains(id) {
                        *clash = Some(Statement::off(id));
                        return ControlFlow::Break(());
                    }
                    offs.truncate(offs.len() - usize::from(!known_off.insert(id)));
                }
                *next_on += 1;
            }
            let Some(&off) = offs.get(*next_off).filter(|off| usize::from(off.depth) < deepest) else {
                return ControlFlow::Continue(());
            };
            for seat in &seats(off.id)[usize::from(one_digit)..] {
                let others = working.group(usize::from(seat.group)) & !seat.bit;
                if !others.is_power_of_two() {
                    continue;
                }
                let id = member(usize::from(seat.group), lowest(others));
                if !known_on.contains(id) {
                    ons.push(Entry { id, depth: off.depth + 1, trigger: *next_off as u16, source: seat.group });
                    if known_off.contains(id) {
                        *clash = Some(Statement::on(id));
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
