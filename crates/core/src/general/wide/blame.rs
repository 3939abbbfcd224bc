//! Where to guess: among few candidates, where there have been many dead ends.

use super::circuit::Circuit;
use super::diagram::SETTLED;
use super::lanes::Lanes;
use super::sweep::Board;

/// Choices with more candidates than this count as alike.
const LARGEST: usize = 7;
/// What is left of the blame after each round.
const FADING: f32 = 0.98;
/// A dead end is blamed on the rule that met it, and this much on the last guess.
const BLAME_OF_A_GUESS: f32 = 0.3;
/// How the two places of a digit in a house compare with the two digits of a cell.
const WORTH_OF_PLACES: f32 = 0.7;
const ROUNDS_BETWEEN_SORTINGS: usize = 4;

/// The index of a choice.
pub(super) type Choice = u16;

#[derive(Clone)]
pub(super) struct Blame {
    of_variables: Vec<f32>,
    /// Each choice with each number of candidates, the most urgent first.
    order: Vec<(f32, Choice, u8)>,
    rounds: usize,
}

impl Blame {
    /// Before any dead end, short diagrams are expected to matter most.
    pub(super) fn new(circuit: &Circuit) -> Self {
        let mut of_variables = vec![1.0; circuit.places[1..].last().map_or(0, |place| usize::from(place.0) + 1)];
        for diagram in &circuit.diagrams.all {
            let open = circuit.diagrams.runs[diagram.runs.clone()].iter().filter(|run| run.candidate != SETTLED);
            let mut variables: Vec<_> = open.map(|run| circuit.variable_of(run.candidate)).collect();
            variables.dedup();
            variables.iter().for_each(|&variable| of_variables[variable] += 100.0 / variables.len().pow(2) as f32);
        }
        circuit.needs.iter().for_each(|list| of_variables[circuit.variable_of(list[0])] += 2.0);
        Self { of_variables, order: Vec::new(), rounds: 0 }
    }

    #[inline(always)]
    pub(super) fn blame_guess(&mut self, circuit: &Circuit, choice: Choice) {
        let choice = circuit.choices.get(choice.into());
        for id in [choice[0], choice[choice.len() - 1]] {
            self.of_variables[circuit.variable_of(id)] += BLAME_OF_A_GUESS / 2.0;
        }
    }

    /// Takes in the failures of a round.
    #[inline(always)]
    pub(super) fn learn(&mut self, circuit: &Circuit, board: &Board) {
        // The floor keeps the numbers from becoming so small that they are slow.
        self.of_variables.iter_mut().for_each(|blame| *blame = *blame * FADING + 1e-6);
        for (choice, failures) in circuit.choices.iter().zip(&board.failures).filter(|it| *it.1 != Lanes::NONE) {
            let each = failures.count() as f32 / choice.len() as f32;
            choice.iter().for_each(|&id| self.of_variables[circuit.variable_of(id)] += each);
        }
        for (diagram, failures) in circuit.diagrams.all.iter().zip(&board.failures[circuit.choices.len()..]) {
            let runs = &circuit.diagrams.runs[diagram.runs.clone()];
            let each = failures.count() as f32 / runs.len() as f32;
            for run in runs.iter().filter(|run| run.candidate != SETTLED) {
                self.of_variables[circuit.variable_of(run.candidate)] += each;
            }
        }
        if self.rounds.is_multiple_of(ROUNDS_BETWEEN_SORTINGS) {
            self.sort(circuit);
        }
        self.rounds += 1;
    }

    fn sort(&mut self, circuit: &Circuit) {
        self.order.clear();
        for (choice, at) in circuit.choices.iter().zip(0..).filter(|(choice, _)| choice.len() > 1) {
            let is_of_places = circuit.variable_of(choice[0]) != circuit.variable_of(choice[1]);
            let (worth, largest) = if is_of_places { (WORTH_OF_PLACES, 2) } else { (1.0, LARGEST.min(choice.len())) };
            let blame =
                choice.iter().map(|&id| self.of_variables[circuit.variable_of(id)]).sum::<f32>() / choice.len() as f32;
            self.order.extend((2..=largest).map(|size| (worth * blame / (size * size) as f32, at, size as u8)));
        }
        self.order.sort_by_key(|&(urgency, ..)| std::cmp::Reverse(urgency.to_bits()));
    }

    /// The most urgent choice for each of the `waiting` lanes that has any left.
    #[inline(always)]
    pub(super) fn choose(
        &self,
        circuit: &Circuit,
        board: &Board,
        mut waiting: Lanes,
    ) -> [Option<Choice>; Lanes::COUNT] {
        let mut chosen = [None; Lanes::COUNT];
        for &(_, choice, size) in &self.order {
            if waiting == Lanes::NONE {
                break;
            }
            // The lanes with more than 0, 1, 2... of its candidates.
            let mut more_than = [Lanes::NONE; LARGEST];
            for &id in circuit.choices.get(choice.into()) {
                let mut carried = board.may[usize::from(id)];
                for lanes in &mut more_than {
                    (*lanes, carried) = (*lanes | carried, *lanes & carried);
                }
            }
            let picked = waiting & more_than[1] & !more_than.get(usize::from(size)).copied().unwrap_or(Lanes::NONE);
            picked.for_each(|lane| chosen[lane] = Some(choice));
            waiting &= !picked;
        }
        chosen
    }
}
