//! All that followed from one assumption, and the proof of any part of it.

use super::set::Set;
use super::{Statement, cause_in};
use crate::logic::se::group::{Id, shared_group};
use crate::logic::{Cause, ClassicPosition, Link, Step, count};
use std::sync::Arc;

/// A statement, and how it was first derived.
#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    pub(super) id: Id,
    /// The number of statements on one path to it, which its proof cannot have fewer than.
    pub(super) depth: u16,
    /// The place, in the other list, of the statement that set it off; or [`NO_TRIGGER`].
    pub(super) trigger: u16,
    /// For one that is on, the group in which it was the last. For one without a trigger, its helper.
    pub(super) source: u16,
}

/// Marks an assumption, or what a helper removed.
pub(super) const NO_TRIGGER: u16 = u16::MAX;
pub(super) const ASSUMED: u16 = u16::MAX;

/// A step that became possible on the way, and the places of the removals that it needs.
pub(super) struct Helper {
    pub(super) step: Step,
    pub(super) premises: Vec<u16>,
    /// Equal for nested steps with the same proof.
    pub(super) fingerprint: u64,
}

/// A statement in a trail.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub(super) is_on: bool,
    pub(super) index: u16,
}

/// The lists and sets are those that are off, and then those that are on.
#[derive(Default)]
pub(super) struct Trail {
    pub(super) entries: [Vec<Entry>; 2],
    pub(super) known: [Set; 2],
    pub(super) helpers: Vec<Helper>,
    /// The statement that met its opposite and ended the trail. It is last in its list, and is not known.
    pub(super) clash: Option<Statement>,
}

/// The nested steps of a proof, each of which counts once.
pub(super) type Nested = Vec<u64>;

impl Trail {
    pub(super) fn entry(&self, place: Place) -> Entry {
        self.entries[usize::from(place.is_on)][usize::from(place.index)]
    }

    /// The statement must be in the trail.
    pub(super) fn find(&self, statement: Statement) -> Place {
        let index = self.entries[usize::from(statement.is_on)].iter().position(|entry| entry.id == statement.id);
        Place { is_on: statement.is_on, index: index.unwrap_or_default() as u16 }
    }

    fn helper(&self, entry: Entry) -> Option<&Helper> {
        self.helpers.get(usize::from(entry.source)).filter(|_| entry.trigger == NO_TRIGGER)
    }

    fn each_premise(&self, position: &ClassicPosition, place: Place, mut visit: impl FnMut(Place)) {
        let entry = self.entry(place);
        if let Some(helper) = self.helper(entry) {
            helper.premises.iter().for_each(|&index| visit(Place { is_on: false, index }));
        } else if entry.trigger != NO_TRIGGER {
            let trigger = Place { is_on: !place.is_on, index: entry.trigger };
            if place.is_on && count(position.group(usize::from(entry.source))) > 2 {
                let is_earlier = |&id: &Id| id != entry.id && id != self.entry(trigger).id;
                let earlier = position.members(usize::from(entry.source)).filter(is_earlier);
                earlier.for_each(|id| visit(self.find(Statement::off(id))));
            }
            visit(trigger);
        }
    }

    /// The statements in the proof of `place`, and the complexity of its nested steps that are not yet in `nested`.
    pub(super) fn complexity(&self, position: &ClassicPosition, place: Place, nested: &mut Nested) -> usize {
        self.count_new(position, place, &mut [Set::default(); 2], nested)
    }

    fn count_new(&self, position: &ClassicPosition, place: Place, seen: &mut [Set; 2], nested: &mut Nested) -> usize {
        if !seen[usize::from(place.is_on)].insert(place.index) {
            return 0;
        }
        let mut total = 1;
        if let Some(helper) = self.helper(self.entry(place)).filter(|helper| !nested.contains(&helper.fingerprint)) {
            nested.push(helper.fingerprint);
            total += helper.step.complexity;
        }
        self.each_premise(position, place, |premise| total += self.count_new(position, premise, seen, nested));
        total
    }

    /// The proof of `place`, each link after its premises. See [`spelled_out`].
    pub(super) fn chain(&self, position: &ClassicPosition, place: Place) -> Vec<Link> {
        let mut links = Vec::with_capacity(self.entry(place).depth.into());
        self.add_link(position, place, &mut links);
        links
    }

    fn add_link(&self, position: &ClassicPosition, place: Place, links: &mut Vec<Link>) -> usize {
        let entry = self.entry(place);
        if let Some(at) = links.iter().position(|link| link.holds == place.is_on && link.candidate.id() == entry.id) {
            return at;
        }
        let (mut premises, mut last) = (Vec::new(), None);
        self.each_premise(position, place, |premise| {
            premises.extend(last.replace(self.add_link(position, premise, links)))
        });
        let cause = match (self.helper(entry), last) {
            (Some(helper), _) => Cause::Step(Arc::new(spelled_out(helper.step.clone()))),
            (None, None) => Cause::Assumed,
            (None, Some(_)) if place.is_on => cause_in(usize::from(entry.source)),
            (None, Some(at)) => shared_group(entry.id, links[at].candidate.id()).map_or(Cause::Cell, cause_in),
        };
        let is_implied = premises.is_empty() && last == links.len().checked_sub(1);
        premises.extend(last.filter(|_| !is_implied));
        links.push(Statement { id: entry.id, is_on: place.is_on }.link(cause, premises));
        links.len() - 1
    }
}

/// Most steps are thrown away, so a link that follows from the one before it alone says so only now.
pub(super) fn spelled_out(mut step: Step) -> Step {
    for (at, link) in step.chains.iter_mut().flat_map(|chain| chain.iter_mut().enumerate()) {
        if link.premises.is_empty() && !matches!(link.cause, Cause::Assumed) {
            link.premises.extend(at.checked_sub(1));
        }
    }
    step
}
