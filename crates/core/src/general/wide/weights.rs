//! Chooses where the wide search guesses, by conflict weights as in dom/wdeg.
//!
//! Each dead end adds weight to the variables of the rule that failed, and all weights fade with each round. A guess
//! goes to the choice with much weight and few candidates. The number of candidates differs from lane to lane, so every
//! pair of a choice and a size is ranked once, and each lane takes the first pair that matches it.

use super::circuit::Circuit;
use super::diagram::{Id, SETTLED};
use super::lanes::Lanes;
use super::sweep::WideBoard;

/// A guess at a variable is considered if it has at most this many values left.
const MOST_VALUES: usize = 7;
/// A guess at the place of a digit in a house is considered if at most this many places are left.
const MOST_PLACES: usize = 3;
/// What is left of a weight after each round.
const DECAY: f32 = 0.96;
/// A dead end shares a weight of 1 among the variables of the rule that failed, and adds this much to the variable that
/// was guessed.
const WEIGHT_OF_A_GUESS: f32 = 0.4;
/// The weight of a digit's places in a house is the mean weight of their cells times `WEIGHT_OF_CELLS`, plus that
/// choice's own dead ends times `WEIGHT_OF_OWN_DEAD_END`.
const WEIGHT_OF_CELLS: f32 = 0.4;
const WEIGHT_OF_OWN_DEAD_END: f32 = 0.8;
/// The extra weight that a cell starts with if it had average weight in the narrow search. That search has seen few
/// dead ends, so trusting it much more would mislead.
const INHERITED: f32 = 0.3;
const ROUNDS_BETWEEN_SORTINGS: usize = 2;

/// An index into [`Circuit::choices`].
pub(super) type ChoiceId = u16;

#[derive(Clone)]
pub(super) struct ConflictWeights {
    of_variables: Vec<f32>,
    of_choices: Vec<f32>,
    /// The variables of each rule, in the order of [`WideBoard::failures`].
    scopes: Vec<Vec<u16>>,
    /// Every pair of a choice and a number of candidates, the most urgent first. Each is packed into one integer, which
    /// sorts quickest: 32 bits for the urgency, 16 for the choice and 16 for the number.
    order: Vec<u64>,
    rounds: usize,
}

impl ConflictWeights {
    /// Before any dead end, short cages and diagrams are expected to matter most.
    pub(super) fn new(circuit: &Circuit, inherited: &[f32]) -> Self {
        let scope = |ids: &mut dyn Iterator<Item = Id>| {
            let mut scope: Vec<_> = ids.filter(|&id| id != SETTLED).map(|id| circuit.variable_of(id) as u16).collect();
            scope.dedup();
            scope
        };
        let mut scopes: Vec<_> = circuit.choices.iter().map(|choice| scope(&mut choice.iter().copied())).collect();
        for cage in &circuit.cages {
            scopes.push(scope(&mut cage.cells.iter().filter_map(|row| row.iter().copied().min())));
        }
        for diagram in &circuit.diagrams.all {
            scopes.push(scope(&mut circuit.diagrams.runs[diagram.runs.clone()].iter().map(|run| run.candidate)));
        }
        let mut of_variables = vec![1.0; circuit.candidates[1..].last().map_or(0, |place| usize::from(place.0) + 1)];
        for scope in &scopes[circuit.choices.len()..] {
            for &at in scope {
                of_variables[usize::from(at)] += 100.0 / scope.len().pow(2) as f32;
            }
        }
        for list in circuit.needs.iter() {
            of_variables[circuit.variable_of(list[0])] += 2.0;
        }
        let mean = inherited.iter().sum::<f32>() / inherited.len() as f32;
        for (own, weight) in of_variables.iter_mut().zip(inherited) {
            *own += INHERITED * weight / mean;
        }
        Self { of_variables, of_choices: vec![0.0; circuit.choices.len()], scopes, order: Vec::new(), rounds: 0 }
    }

    #[inline(always)]
    pub(super) fn note_failed_guess(&mut self, circuit: &Circuit, guess: Id) {
        if guess != SETTLED {
            self.of_variables[circuit.variable_of(guess)] += WEIGHT_OF_A_GUESS;
        }
    }

    /// Fades the weights, and adds the failures of the last round.
    #[inline(always)]
    pub(super) fn learn(&mut self, circuit: &Circuit, board: &WideBoard) {
        for weights in [&mut self.of_variables, &mut self.of_choices] {
            // The small constant keeps the weights from becoming subnormal floats, which are slow.
            weights.iter_mut().for_each(|weight| *weight = *weight * DECAY + 1e-6);
        }
        for (rule, (scope, failures)) in self.scopes.iter().zip(&board.failures).enumerate() {
            if failures.any() {
                let count = failures.count() as f32;
                scope.iter().for_each(|&at| self.of_variables[usize::from(at)] += count / scope.len() as f32);
                if let Some(weight) = self.of_choices.get_mut(rule) {
                    *weight += count;
                }
            }
        }
        let of_diagrams = &board.failures[circuit.choices.len() + circuit.cages.len()..];
        for (diagram, failures) in circuit.diagrams.all.iter().zip(of_diagrams) {
            if let Some(weight) = diagram.branch.and_then(|at| self.of_variables.get_mut(usize::from(at))) {
                *weight += failures.count() as f32;
            }
        }
        if self.rounds.is_multiple_of(ROUNDS_BETWEEN_SORTINGS) {
            self.sort(circuit);
        }
        self.rounds += 1;
    }

    fn sort(&mut self, circuit: &Circuit) {
        self.order.clear();
        for (((choice, scope), own), at) in circuit.choices.iter().zip(&self.scopes).zip(&self.of_choices).zip(0..) {
            let mean = scope.iter().map(|&at| self.of_variables[usize::from(at)]).sum::<f32>() / scope.len() as f32;
            let (weight, most) = match scope.len() {
                1 => (mean, MOST_VALUES),
                _ => (WEIGHT_OF_CELLS * mean + WEIGHT_OF_OWN_DEAD_END * own, MOST_PLACES),
            };
            let urgency = |size: usize| weight / (size * (size + 3)) as f32;
            let entry = |size: usize| u64::from(!urgency(size).to_bits()) << 32 | at << 16 | size as u64;
            self.order.extend((2..=most.min(choice.len())).map(entry));
        }
        self.order.sort_unstable();
    }

    /// For each of the `waiting` lanes, its most urgent open choice and, if `wants_two`, the next most urgent.
    #[inline(always)]
    pub(super) fn choose(
        &self,
        circuit: &Circuit,
        board: &WideBoard,
        waiting: Lanes,
        wants_two: bool,
    ) -> Vec<[Option<ChoiceId>; 2]> {
        let mut chosen = vec![[None; 2]; Lanes::COUNT];
        let (mut first, mut second) = (waiting, Lanes::NONE);
        for (choice, size) in self.order.iter().map(|&entry| ((entry >> 16) as ChoiceId, entry as u16)) {
            if !(first | second).any() {
                break;
            }
            // Entry `n` has the lanes in which more than `n` of the choice's candidates are left.
            let mut more_than = [Lanes::NONE; MOST_VALUES];
            for &id in circuit.choices.get(choice.into()) {
                let mut carried = board.may[usize::from(id)];
                for lanes in &mut more_than {
                    (*lanes, carried) = (*lanes | carried, *lanes & carried);
                }
            }
            let larger = more_than.get(usize::from(size)).copied().unwrap_or(Lanes::NONE);
            let fitting = more_than[usize::from(size) - 1] & !larger;
            (first & fitting).for_each(|lane| chosen[lane][0] = Some(choice));
            if wants_two {
                (second & fitting).for_each(|lane| chosen[lane][1] = Some(choice));
                second = (second & !fitting) | (first & fitting);
            }
            first &= !fitting;
        }
        chosen
    }
}
