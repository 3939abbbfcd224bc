//! Chooses among the steps that a chain finder offers, as Sudoku Explainer does.
//!
//! A chain's rating is a *base* for its technique, plus a bonus that grows with its *complexity*: the number of
//! statements in its proof. The lowest rating wins, then the lowest complexity, then the lowest `kind`. A search asks
//! the collector how complex a winning chain could still be, and so stops early.

use super::Statement;
use crate::logic::se::group::{CANDIDATES, cell_of, digit_of};
use crate::logic::{Candidate, ClassicPosition, Rating, Step, count, lowest};
use std::cmp::Ordering;

/// How good a step is. Lower is better, and among equals the step that was found first wins.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) struct Score {
    /// The rating is not rounded, since Sudoku Explainer lets floating-point errors settle ties between kinds of chain.
    rating: f64,
    complexity: usize,
    kind: u8,
}

/// Each bonus for length (0, 0.1, 0.2 and so on), after the greatest complexity that gets it.
fn length_bonuses() -> impl Iterator<Item = (usize, f64)> {
    let widen = |top: usize| if top.is_power_of_two() { top / 2 * 3 } else { top / 3 * 4 };
    let tops = std::iter::successors(Some((4, 0.0)), move |&(top, bonus)| Some((widen(top), bonus + 0.1)));
    tops.map(|(top, bonus)| (top + 2, bonus)).take(50)
}

impl Score {
    pub(super) fn new(base: f64, complexity: usize, kind: u8) -> Self {
        let bonus = length_bonuses().find(|&(top, _)| complexity <= top).map_or(5.0, |(_, bonus)| bonus);
        Self { rating: base + bonus, complexity, kind }
    }

    /// The greatest complexity at which a step of this base and kind would beat this score.
    fn to_beat(self, base: f64, kind: u8) -> usize {
        let mut limit = 0;
        for (top, bonus) in length_bonuses().take_while(|&(_, bonus)| base + bonus <= self.rating) {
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
    score: Score,
    /// The number of steps that were kept before it.
    turn: usize,
    effect: Effect,
    proof: P,
}

/// Keeps the best step, or for a nested chain the best step for each effect. `P` is the proof, from which a [`Step`] is
/// built only at the end.
pub(super) struct Collector<'a, P> {
    position: &'a ClassicPosition,
    /// If a step is kept for each effect: the index in `steps` of the best removal of each candidate, and then of the
    /// best placement of each.
    places: Option<Vec<u16>>,
    steps: Vec<Kept<P>>,
    kept: usize,
    /// The score of a step that the search is known to offer later.
    expected: Option<Score>,
}

const NOWHERE: u16 = u16::MAX;

impl<'a, P> Collector<'a, P> {
    pub(super) fn best(position: &'a ClassicPosition) -> Self {
        Self { position, places: None, steps: Vec::new(), kept: 0, expected: None }
    }

    pub(super) fn all(position: &'a ClassicPosition) -> Self {
        Self { places: Some(vec![NOWHERE; 2 * CANDIDATES]), ..Self::best(position) }
    }

    /// The conclusion's index in `places`. Placing one of a cell's two candidates counts as removing the other.
    fn effect(&self, conclusion: Statement) -> usize {
        let cell = cell_of(conclusion.id);
        let others = self.position.candidates(cell) & !(1 << digit_of(conclusion.id));
        match conclusion.is_on {
            true if count(others) == 1 => 9 * cell + lowest(others),
            is_on => usize::from(conclusion.id) + CANDIDATES * usize::from(is_on),
        }
    }

    /// The index of the kept step that a new step with this conclusion must beat. `None` stands for any conclusion.
    fn incumbent(&self, conclusion: Option<Statement>) -> Option<usize> {
        let place = match &self.places {
            Some(places) => usize::from(places[self.effect(conclusion?)]),
            None => 0,
        };
        (place < self.steps.len()).then_some(place)
    }

    /// No step with a greater complexity than this is worth offering.
    pub(super) fn limit(&self, base: f64, kind: u8, conclusion: Option<Statement>) -> usize {
        let held = self.incumbent(conclusion).map(|place| self.steps[place].score).into_iter().chain(self.expected);
        held.fold(usize::MAX / 2, |limit, score| limit.min(score.to_beat(base, kind)))
    }

    /// Promises that a step with this score will be offered, so that worse ones can be skipped. Call it only on a
    /// collector of the single best step.
    pub(super) fn expect(&mut self, score: Score) {
        // Steps with an equal score are still wanted, since the first of them wins.
        let just_worse = Score { kind: score.kind + 1, ..score };
        self.expected = self.expected.filter(|&known| known < just_worse).or(Some(just_worse));
    }

    /// Takes a step that proves one statement.
    pub(super) fn offer(&mut self, score: Score, conclusion: Statement, proof: impl FnOnce() -> P) {
        let incumbent = self.incumbent(Some(conclusion));
        if incumbent.is_none_or(|place| score < self.steps[place].score) {
            let place = self.keep(incumbent, score, Effect::One(conclusion), proof());
            let effect = self.effect(conclusion);
            if let Some(places) = &mut self.places {
                places[effect] = place as u16;
            }
        }
    }

    /// Takes a step that removes several candidates.
    pub(super) fn offer_removals(&mut self, score: Score, removals: Vec<Candidate>, proof: impl FnOnce() -> P) {
        if let [only] = removals[..] {
            return self.offer(score, Statement::off(only.id()), proof);
        }
        let is_same = |kept: &Kept<P>| matches!(&kept.effect, Effect::Removals(others) if *others == removals);
        let incumbent = self.incumbent(None).or_else(|| self.steps.iter().position(is_same));
        if incumbent.is_none_or(|place| score < self.steps[place].score) {
            self.keep(incumbent, score, Effect::Removals(removals), proof());
        }
    }

    fn keep(&mut self, place: Option<usize>, score: Score, effect: Effect, proof: P) -> usize {
        let kept = Kept { score, turn: self.kept, effect, proof };
        self.kept += 1;
        match place {
            Some(place) => self.steps[place] = kept,
            None => self.steps.push(kept),
        }
        place.unwrap_or(self.steps.len() - 1)
    }

    /// Builds the steps that were kept, the best first.
    pub(super) fn into_steps(mut self, build: impl Fn(P) -> Step) -> Vec<Step> {
        self.steps
            .sort_unstable_by(|a, b| (a.score, a.turn).partial_cmp(&(b.score, b.turn)).unwrap_or(Ordering::Equal));
        let finish = |Kept { score, effect, proof, .. }| {
            let mut step = Step { rating: Rating::nearest(score.rating), complexity: score.complexity, ..build(proof) };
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
