//! Search that learns a clause from each dead end, with a variable for each candidate that the rules leave open.
//!
//! On half-filled 25x25 grids, restarts with learned weights alone still stall. A library for any clauses
//! does not, but meets about four times as many dead ends, as it cannot be told which candidates are likely.

mod analysis;
mod chances;
mod clauses;
mod trail;

use super::board::{digit_of, is_single};
use super::layout::Layout;
use super::{Clock, Mask, Model, Seen, TimedOut};
use crate::grid::bits;
use analysis::Analysis;
use clauses::Clauses;
use trail::{Literal, Reason, Trail};

const DEAD_ENDS_BETWEEN_CLOCK_READINGS: u64 = 64;

pub(super) struct Learner {
    masks: Vec<Mask>,
    /// Each variable's cell and digit.
    candidates: Vec<(usize, u8)>,
    trail: Trail,
    clauses: Clauses,
    analysis: Analysis,
    is_exhausted: bool,
    dead_ends: u64,
    restarts: u64,
}

impl Learner {
    /// It finds the solutions that are not among the `avoided`. The rules must have nothing left to remove from `masks`.
    pub(super) fn new(model: &Model, masks: Vec<Mask>, avoided: &Seen) -> Self {
        let Layout { size, ref peers, ref houses, .. } = model.layout;
        let open = (0..masks.len()).filter(|&cell| !is_single(masks[cell]));
        let candidates: Vec<_> = open.flat_map(|cell| bits(masks[cell]).map(move |at| (cell, at as u8 + 1))).collect();
        let mut literals = vec![None; masks.len() * size];
        for (variable, &(cell, digit)) in candidates.iter().enumerate() {
            literals[cell * size + usize::from(digit) - 1] = Some(Literal::holds(variable));
        }
        let of_cell = |cell: usize| literals[cell * size..][..size].iter().flatten().copied();
        let places = |cells: &[usize], digit: u8| -> Vec<Literal> {
            cells.iter().filter_map(|cell| literals[cell * size + usize::from(digit) - 1]).collect()
        };
        let rivals = candidates.iter().enumerate().map(|(variable, &(cell, digit))| {
            let others = of_cell(cell).filter(|other| other.variable() != variable);
            let excluded = model.tables_of(cell).flat_map(|(other, table)| {
                bits(masks[other] & !table[usize::from(digit) - 1]).map(move |at| other * size + at)
            });
            let excluded = excluded.filter_map(|at| literals[at]);
            others.chain(places(&peers[cell], digit)).chain(excluded).map(|rival| !rival).collect()
        });
        let mut clauses = Clauses::new(rivals.collect());
        let of_houses = houses.iter().flat_map(|house| (1..=size as u8).map(|digit| places(house, digit)));
        // The rules have left no need with just one way: it is met already, or has two at least.
        let of_cells = (0..masks.len()).map(|cell| of_cell(cell).collect());
        let needs: Vec<Vec<Literal>> = of_cells.chain(of_houses).filter(|need| need.len() >= 2).collect();
        needs.iter().for_each(|need| _ = clauses.add(need, 0));
        let (trail, analysis) =
            (Trail::new(candidates.len()), Analysis::new(chances::estimate(candidates.len(), &needs)));
        let mut this =
            Self { masks, candidates, trail, clauses, analysis, is_exhausted: false, dead_ends: 0, restarts: 0 };
        avoided.iter().for_each(|solution| this.avoid(solution));
        this
    }

    fn avoid(&mut self, solution: &[u8]) {
        self.trail.back_to(0);
        let held = self.candidates.iter().enumerate().filter(|&(_, &(cell, digit))| solution[cell] == digit);
        let ways_out = held.map(|(variable, _)| !Literal::holds(variable));
        let ways_out: Vec<_> = ways_out.filter(|&way| !self.trail.is_true(!way)).collect();
        match ways_out[..] {
            _ if ways_out.iter().any(|&way| self.trail.is_true(way)) => {}
            [] => self.is_exhausted = true,
            [only] => self.trail.assign(only, Reason::Assumed),
            _ => _ = self.clauses.add(&ways_out, 0),
        }
    }

    pub(super) fn next_solution(&mut self, clock: &Clock) -> Result<Option<Vec<u8>>, TimedOut> {
        let mut next_restart = self.restart();
        while !self.is_exhausted {
            if let Err(broken) = self.clauses.propagate(&mut self.trail) {
                self.learn_from(broken);
                if self.dead_ends.is_multiple_of(DEAD_ENDS_BETWEEN_CLOCK_READINGS) {
                    clock.check()?;
                }
            } else if self.dead_ends >= next_restart {
                next_restart = self.restart();
            } else if let Some(variable) = self.analysis.most_active(&self.trail) {
                // Placing a digit settles far more than removing one.
                self.trail.guess(Literal::holds(variable));
            } else {
                let mut solution: Vec<u8> = self.masks.iter().map(|&mask| digit_of(mask) as u8).collect();
                let held = self.candidates.iter().enumerate().filter(|&(at, _)| self.trail.is_true(Literal::holds(at)));
                held.for_each(|(_, &(cell, digit))| solution[cell] = digit);
                self.avoid(&solution);
                return Ok(Some(solution));
            }
        }
        Ok(None)
    }

    fn learn_from(&mut self, broken: (Literal, Reason)) {
        self.dead_ends += 1;
        self.is_exhausted = self.trail.level() == 0;
        if !self.is_exhausted {
            let lesson = self.analysis.lesson(broken, &self.trail, &self.clauses);
            self.trail.back_to(lesson.level);
            let is_fact = lesson.literals.len() == 1;
            let reason = if is_fact { Reason::Assumed } else { self.clauses.add(lesson.literals, lesson.spread) };
            self.trail.assign(lesson.literals[0], reason);
        }
    }

    /// Takes back every guess, and returns the number of dead ends at which to do so again.
    fn restart(&mut self) -> u64 {
        self.trail.back_to(0);
        self.clauses.forget_beyond(1000 + 10 * self.dead_ends.isqrt() as usize);
        self.restarts += 1;
        // Runs grow, so that one is long enough in the end, whatever has been forgotten.
        self.dead_ends + 200 + 20 * self.restarts
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Nine cells of a row share eight digits, which takes thousands of dead ends to see.
    #[test]
    fn a_proof_outlasts_restarts_and_forgetting() {
        let masks: Vec<Mask> = (0..256).map(|cell| if cell < 9 { 0xFF } else { 0xFFFF }).collect();
        let mut learner = Learner::new(&Model::new(&crate::Rules::of_size(16).unwrap()), masks, &Seen::default());
        assert_eq!(learner.next_solution(&Clock::start(None, None)), Ok(None));
        assert!(learner.dead_ends > 2000, "{}", learner.dead_ends);
    }
}
