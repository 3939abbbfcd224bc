//! Choosing among the steps of a chain finder.

use super::Statement;
use crate::logic::se::group::{CANDIDATES, cell_of, digit_of};
use crate::logic::{Candidate, ClassicPosition, Rating, Step, count, lowest};
use std::cmp::Ordering;

/// Lower is better, and among equals the first that was found.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) struct Rank {
    /// Not rounded: ties between kinds of chain are settled by the errors of floating point, in the scale too.
    rating: f64,
    complexity: usize,
    kind: u8,
}

/// The greatest complexity that gets no bonus, one tenth, two tenths and so on, with that bonus.
fn bands() -> impl Iterator<Item = (usize, f64)> {
    let widen = |top: usize| if top.is_power_of_two() { top / 2 * 3 } else { top / 3 * 4 };
    let tops = std::iter::successors(Some((4, 0.0)), move |&(top, bonus)| Some((widen(top), bonus + 0.1)));
    tops.map(|(top, bonus)| (top + 2, bonus)).take(50)
}

impl Rank {
    pub(super) fn new(base: f64, complexity: usize, kind: u8) -> Self {
        let bonus = bands().find(|&(top, _)| complexity <= top).map_or(5.0, |(_, bonus)| bonus);
        Self { rating: base + bonus, complexity, kind }
    }

    /// The greatest complexity with which a step of this base and kind would be better.
    fn to_beat(self, base: f64, kind: u8) -> usize {
        let mut limit = 0;
        for (top, bonus) in bands().take_while(|&(_, bonus)| base + bonus <= self.rating) {
            let if_tied = (self.complexity - usize::from(kind >= self.kind)).min(top);
            limit = if base + bonus < self.rating { top } else { if_tied.max(limit) };
        }
        limit
    }
}

enum Effect {
    One(Statement),
    Removals(Vec<Candidate>),
}

struct Kept<P> {
    rank: Rank,
    /// The number of steps that were kept before it.
    turn: usize,
    effect: Effect,
    proof: P,
}

/// Keeps the best step, or for a helper the best for each effect. A `P` is what a step is later made from.
pub(super) struct Collector<'a, P> {
    position: &'a ClassicPosition,
    /// For a helper, the place in `steps` of the best removal of each candidate, and then of the best placement.
    places: Option<Vec<u16>>,
    steps: Vec<Kept<P>>,
    kept: usize,
    /// A step of this rank is known to be on its way.
    expected: Option<Rank>,
}

const NOWHERE: u16 = u16::MAX;

impl<'a, P> Collector<'a, P> {
    pub(super) fn best(position: &'a ClassicPosition) -> Self {
        Self { position, places: None, steps: Vec::new(), kept: 0, expected: None }
    }

    pub(super) fn all(position: &'a ClassicPosition) -> Self {
        Self { places: Some(vec![NOWHERE; 2 * CANDIDATES]), ..Self::best(position) }
    }

    /// Placing one digit of a pair has the effect of removing the other.
    fn effect(&self, conclusion: Statement) -> usize {
        let cell = cell_of(conclusion.id);
        let others = self.position.candidates(cell) & !(1 << digit_of(conclusion.id));
        match conclusion.is_on {
            true if count(others) == 1 => 9 * cell + lowest(others),
            is_on => usize::from(conclusion.id) + CANDIDATES * usize::from(is_on),
        }
    }

    /// The place of the step that one with this conclusion, or any if `None`, would have to beat.
    fn holder(&self, conclusion: Option<Statement>) -> Option<usize> {
        let place = match &self.places {
            Some(places) => usize::from(places[self.effect(conclusion?)]),
            None => 0,
        };
        (place < self.steps.len()).then_some(place)
    }

    /// No step with a greater complexity than this is worth offering.
    pub(super) fn limit(&self, base: f64, kind: u8, conclusion: Option<Statement>) -> usize {
        let held = self.holder(conclusion).map(|place| self.steps[place].rank).into_iter().chain(self.expected);
        held.fold(usize::MAX / 2, |limit, rank| limit.min(rank.to_beat(base, kind)))
    }

    /// Says that a step of this rank will be offered, so that worse ones need not be. Only for the best step.
    pub(super) fn expect(&mut self, rank: Rank) {
        // Its equals are still wanted, since the first of them wins.
        let just_worse = Rank { kind: rank.kind + 1, ..rank };
        self.expected = self.expected.filter(|&known| known < just_worse).or(Some(just_worse));
    }

    /// Takes a step that proves one statement.
    pub(super) fn offer(&mut self, rank: Rank, conclusion: Statement, proof: impl FnOnce() -> P) {
        let holder = self.holder(Some(conclusion));
        if holder.is_none_or(|place| rank < self.steps[place].rank) {
            let (place, effect) = (self.keep(holder, rank, Effect::One(conclusion), proof()), self.effect(conclusion));
            self.places.iter_mut().for_each(|places| places[effect] = place as u16);
        }
    }

    /// Takes a step that removes several candidates.
    pub(super) fn offer_removals(&mut self, rank: Rank, removals: Vec<Candidate>, proof: impl FnOnce() -> P) {
        if let [only] = removals[..] {
            return self.offer(rank, Statement::off(only.id()), proof);
        }
        let is_same = |kept: &Kept<P>| matches!(&kept.effect, Effect::Removals(others) if *others == removals);
        let holder = self.holder(None).or_else(|| self.steps.iter().position(is_same));
        if holder.is_none_or(|place| rank < self.steps[place].rank) {
            self.keep(holder, rank, Effect::Removals(removals), proof());
        }
    }

    fn keep(&mut self, place: Option<usize>, rank: Rank, effect: Effect, proof: P) -> usize {
        let kept = Kept { rank, turn: self.kept, effect, proof };
        self.kept += 1;
        match place {
            Some(place) => self.steps[place] = kept,
            None => self.steps.push(kept),
        }
        place.unwrap_or(self.steps.len() - 1)
    }

    /// Best first.
    pub(super) fn into_steps(mut self, build: impl Fn(P) -> Step) -> Vec<Step> {
        self.steps.sort_unstable_by(|a, b| (a.rank, a.turn).partial_cmp(&(b.rank, b.turn)).unwrap_or(Ordering::Equal));
        let finish = |Kept { rank, effect, proof, .. }| {
            let mut step = Step { rating: Rating::nearest(rank.rating), complexity: rank.complexity, ..build(proof) };
            match effect {
                Effect::One(Statement { id, is_on: true }) => step.placements = vec![Candidate::of(id)],
                Effect::One(Statement { id, is_on: false }) => step.removals = vec![Candidate::of(id)],
                Effect::Removals(removals) => step.removals = removals,
            }
            step
        };
        self.steps.into_iter().map(finish).collect()
    }
}
