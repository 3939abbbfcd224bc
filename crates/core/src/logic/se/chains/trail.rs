//! A *trail* records every statement that followed from one assumption, in order, each with its cause.
//!
//! Following the causes backwards gives the proof of any statement in it, and the size of that proof.

use super::bit_set::BitSet;
use super::{Statement, cause_in};
use crate::logic::se::group::{Id, shared_group};
use crate::logic::{Cause, ClassicPosition, Link, Step, count};
use std::sync::Arc;

/// A statement, and how it was first derived.
#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    pub(super) id: Id,
    /// The number of statements on one path from the assumption. It is a lower bound on the size of the proof.
    pub(super) depth: u16,
    /// The index, in the opposite list, of the statement that caused this one; or [`NO_TRIGGER`].
    pub(super) trigger: u16,
    /// For a statement that is on, the group in which it was the last member. For one without a trigger, the index of
    /// its inner step, or [`ASSUMED`].
    pub(super) source: u16,
}

/// Marks an assumption, or a removal by an inner step.
pub(super) const NO_TRIGGER: u16 = u16::MAX;
pub(super) const ASSUMED: u16 = u16::MAX;

/// A step that the assumption made possible. Its premises are the indices of the removals that it needs.
pub(super) struct InnerStep {
    pub(super) step: Step,
    pub(super) premises: Vec<u16>,
    /// Equal for nested steps with the same proof.
    pub(super) fingerprint: u64,
}

/// Where a statement is in a trail.
#[derive(Clone, Copy)]
pub(super) struct TrailIndex {
    pub(super) is_on: bool,
    pub(super) index: u16,
}

/// Index 0 of `entries` and `known` is for the statements that are off, and index 1 for those that are on.
#[derive(Default)]
pub(super) struct Trail {
    pub(super) entries: [Vec<Entry>; 2],
    pub(super) known: [BitSet; 2],
    pub(super) inner_steps: Vec<InnerStep>,
    /// The statement that met its opposite and ended the trail. It is last in `entries`, and is not in `known`.
    pub(super) contradiction: Option<Statement>,
}

/// The fingerprints of the nested steps that a proof has counted so far. Each counts only once.
pub(super) type Nested = Vec<u64>;

impl Trail {
    pub(super) fn entry(&self, place: TrailIndex) -> Entry {
        self.entries[usize::from(place.is_on)][usize::from(place.index)]
    }

    /// The statement must be in the trail.
    pub(super) fn find(&self, statement: Statement) -> TrailIndex {
        let index = self.entries[usize::from(statement.is_on)].iter().position(|entry| entry.id == statement.id);
        TrailIndex { is_on: statement.is_on, index: index.unwrap_or_default() as u16 }
    }

    fn inner_step(&self, entry: Entry) -> Option<&InnerStep> {
        if entry.trigger == NO_TRIGGER { self.inner_steps.get(usize::from(entry.source)) } else { None }
    }

    fn each_premise(&self, position: &ClassicPosition, place: TrailIndex, mut visit: impl FnMut(TrailIndex)) {
        let entry = self.entry(place);
        if let Some(inner_step) = self.inner_step(entry) {
            for &index in &inner_step.premises {
                visit(TrailIndex { is_on: false, index });
            }
        } else if entry.trigger != NO_TRIGGER {
            let trigger = TrailIndex { is_on: !place.is_on, index: entry.trigger };
            if place.is_on && count(position.group(usize::from(entry.source))) > 2 {
                let is_earlier = |&id: &Id| id != entry.id && id != self.entry(trigger).id;
                let earlier = position.members(usize::from(entry.source)).filter(is_earlier);
                for id in earlier {
                    visit(self.find(Statement::off(id)));
                }
            }
            visit(trigger);
        }
    }

    /// The number of statements in the proof of `place`, plus the complexity of its nested steps that are not yet in
    /// `nested`.
    pub(super) fn complexity(&self, position: &ClassicPosition, place: TrailIndex, nested: &mut Nested) -> usize {
        self.count_new(position, place, &mut [BitSet::default(); 2], nested)
    }

    fn count_new(
        &self,
        position: &ClassicPosition,
        place: TrailIndex,
        seen: &mut [BitSet; 2],
        nested: &mut Nested,
    ) -> usize {
        if !seen[usize::from(place.is_on)].insert(place.index) {
            return 0;
        }
        let mut total = 1;
        if let Some(inner_step) =
            self.inner_step(self.entry(place)).filter(|inner_step| !nested.contains(&inner_step.fingerprint))
        {
            nested.push(inner_step.fingerprint);
            total += inner_step.step.complexity;
        }
        self.each_premise(position, place, |premise| total += self.count_new(position, premise, seen, nested));
        total
    }

    /// The proof of `place`, each link after its premises. See [`with_implied_premises`].
    pub(super) fn chain(&self, position: &ClassicPosition, place: TrailIndex) -> Vec<Link> {
        let mut links = Vec::with_capacity(self.entry(place).depth.into());
        self.add_link(position, place, &mut links);
        links
    }

    fn add_link(&self, position: &ClassicPosition, place: TrailIndex, links: &mut Vec<Link>) -> usize {
        let entry = self.entry(place);
        if let Some(at) = links.iter().position(|link| link.holds == place.is_on && link.candidate.id() == entry.id) {
            return at;
        }
        let (mut premises, mut last) = (Vec::new(), None);
        self.each_premise(position, place, |premise| {
            premises.extend(last.replace(self.add_link(position, premise, links)))
        });
        let cause = match (self.inner_step(entry), last) {
            (Some(inner_step), _) => Cause::Step(Arc::new(with_implied_premises(inner_step.step.clone()))),
            (None, None) => Cause::Assumed,
            (None, Some(_)) if place.is_on => cause_in(usize::from(entry.source)),
            (None, Some(at)) => shared_group(entry.id, links[at].candidate.id()).map_or(Cause::Cell, cause_in),
        };
        let is_implied = premises.is_empty() && last == links.len().checked_sub(1);
        if !is_implied {
            premises.extend(last);
        }
        links.push(Statement { id: entry.id, is_on: place.is_on }.link(cause, premises));
        links.len() - 1
    }
}

/// Fills in the premise of each link that follows from the link before it alone. Searches leave those premises out,
/// since most of their steps are thrown away.
pub(super) fn with_implied_premises(mut step: Step) -> Step {
    for (at, link) in step.chains.iter_mut().flat_map(|chain| chain.iter_mut().enumerate()) {
        if link.premises.is_empty() && !matches!(link.cause, Cause::Assumed) {
            link.premises.extend(at.checked_sub(1));
        }
    }
    step
}
