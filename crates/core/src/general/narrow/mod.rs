//! The narrow search: depth first, on one node at a time, with conflict-driven clause learning.
//!
//! It starts as plain backtracking with propagation, which is quickest for easy puzzles. After a few dozen dead ends it
//! works like a SAT solver: it learns a clause from each dead end, backjumps, and restarts from time to time. The
//! *decision level* is the number of guesses in force.
//!
//! | module | job |
//! |---|---|
//! | `board`, `trail` | hold the candidates, and each change to them with its reason |
//! | `propagate` | applies singles, clauses and constraints until nothing changes |
//! | `links`, `cage`, `sum`, `automaton` | a propagator for each kind of constraint |
//! | `analysis`, `clauses` | learn a clause from a dead end, and store it |
//! | `heuristics`, `belief`, `tabu` | choose the cell and the digit to guess |
//! | `path` | follows random paths down the tree, to estimate the number of solutions |

mod analysis;
mod automaton;
mod belief;
mod board;
mod cage;
mod clauses;
mod heuristics;
mod links;
mod path;
mod propagate;
mod sum;
mod tabu;
mod trail;

pub(crate) use automaton::narrow_masks;
pub(crate) use path::Paths;
pub(crate) use propagate::propagated;
pub(crate) use sum::Extremes;

use super::{Mask, Model, digit_of, lowest_candidate};
use analysis::Analysis;
use board::NarrowBoard;
use clauses::Literal;
use heuristics::{Heuristics, has_many_candidates, most_urgent};
use ninefold_kernel::Backend;
use tabu::TabuSearch;
use trail::Reason;

/// Up to this many solutions are each ruled out by a blocking clause, so that a restart cannot find them again. After
/// that, the search avoids repeats by keeping its guesses fixed.
const MOST_BLOCKED: usize = 32;

/// The number of dead ends without a solution after which learning and restarts begin. It is higher with a long
/// automaton, whose clauses name all its cells and so are worth little.
fn dead_ends_before_learning(model: &Model) -> u64 {
    let longest = model.primitives.machines.iter().map(|machine| machine.cells.len()).max().unwrap_or(0);
    60 + (longest * longest / 4) as u64
}

pub(crate) enum Progress<'a> {
    Solved(&'a [u8]),
    /// The allowed number of guesses is used up.
    Paused,
    Exhausted,
}

/// A narrow search of one puzzle, which can be paused and resumed.
pub(crate) struct NarrowSearch<'a> {
    /// `None` when nothing is left to try.
    state: Option<State<'a>>,
    backend: Backend,
    solution: Vec<u8>,
}

struct State<'a> {
    board: NarrowBoard<'a>,
    /// The candidates before any guess.
    root: Vec<Mask>,
    analysis: Analysis,
    heuristics: Heuristics,
    /// How many of the earliest guesses must stay until their subtree is exhausted. No clause records the solutions
    /// found under them, so undoing those guesses could report a solution twice.
    fixed: usize,
    solutions: usize,
    /// Whether the board holds a solution that has been reported.
    is_reported: bool,
    dead_ends: u64,
    restarts: u64,
    next_restart: u64,
    tabu: Option<TabuSearch>,
    /// The board's work when the tabu search last stopped.
    work_at_last_tabu: u64,
}

impl<'a> NarrowSearch<'a> {
    pub(crate) fn new(model: &'a Model, masks: &[Mask], backend: Backend) -> Self {
        let state = NarrowBoard::new(model, masks, backend).ok().map(|board| State {
            root: board.cells.clone(),
            board,
            analysis: Analysis::default(),
            heuristics: Heuristics::new(model),
            fixed: 0,
            solutions: 0,
            is_reported: false,
            dead_ends: 0,
            restarts: 0,
            next_restart: dead_ends_before_learning(model),
            tabu: None,
            work_at_last_tabu: 0,
        });
        Self { state, backend, solution: Vec::new() }
    }

    /// The work done so far, in units of about a nanosecond. The count is the same on every machine.
    pub(super) fn work(&self) -> u64 {
        self.state.as_ref().map_or(0, |state| state.board.work)
    }

    /// The candidates before any guess. They include every solution that has not been reported yet.
    pub(super) fn root(&self) -> &[Mask] {
        self.state.as_ref().map_or(&[], |state| &state.root)
    }

    /// The conflict weight of each cell.
    pub(super) fn weights(&self) -> &[f32] {
        self.state.as_ref().map_or(&[], |state| &state.heuristics.of_cells)
    }

    #[cfg(test)]
    pub(super) fn learn_at_once(&mut self) {
        if let Some(state) = &mut self.state {
            state.next_restart = 0;
        }
    }

    /// Gives each cell some digits to try first.
    pub(super) fn prefer(&mut self, masks: &[Mask]) {
        if let Some(state) = &mut self.state {
            state.heuristics.preferred[..masks.len()].copy_from_slice(masks);
        }
    }

    /// Searches on until the next solution, or until it has made `most_guesses` guesses.
    pub(crate) fn advance(&mut self, most_guesses: u64) -> Progress<'_> {
        self.advance_with(most_guesses, None)
    }

    /// Like [`NarrowSearch::advance`], but until the first restart `choose` picks which of a cell's candidates to try.
    pub(crate) fn advance_with(&mut self, most_guesses: u64, choose: Choose<'_>) -> Progress<'_> {
        let outcome = self.state.as_mut().and_then(|state| {
            self.backend.with_instructions(
                #[inline(always)]
                || state.advance(most_guesses, choose),
            )
        });
        match (outcome, &self.state) {
            (Some(true), Some(state)) => {
                self.solution.clear();
                self.solution.extend(state.board.cells.iter().map(|&mask| digit_of(mask) as u8));
                Progress::Solved(&self.solution)
            }
            (Some(_), _) => Progress::Paused,
            (None, _) => {
                self.state = None;
                Progress::Exhausted
            }
        }
    }
}

type Choose<'a> = Option<&'a mut dyn FnMut(Mask) -> Mask>;

impl State<'_> {
    /// Returns `Some(true)` at a solution, `Some(false)` when out of guesses, and `None` when the tree is exhausted.
    #[inline(always)]
    fn advance(&mut self, mut guesses_left: u64, mut choose: Choose<'_>) -> Option<bool> {
        if std::mem::take(&mut self.is_reported) {
            self.leave_solution()?;
        }
        loop {
            while self.board.propagate().is_err() {
                self.leave_dead_end()?;
            }
            if self.board.trail.level() == 0 {
                self.root.copy_from_slice(&self.board.cells);
            }
            if self.dead_ends >= self.next_restart {
                self.restart();
            }
            let Some(cell) = most_urgent(&self.board.cells, &self.heuristics.of_cells) else {
                self.is_reported = true;
                return Some(true);
            };
            if guesses_left == 0 {
                return Some(false);
            }
            guesses_left -= 1;
            let digit = match &mut choose {
                Some(choose) if self.restarts == 0 => choose(self.board.cells[cell]),
                None if self.restarts == 0 => lowest_candidate(self.heuristics.first_choice(&self.board, cell)),
                _ => self.heuristics.likeliest(&self.board, cell),
            };
            self.board.guess(cell, digit);
        }
    }

    /// Backtracks from a conflict. Like the other steps below, it returns `None` if the tree is exhausted.
    #[inline(always)]
    fn leave_dead_end(&mut self) -> Option<()> {
        self.dead_ends += 1;
        if self.restarts == 0 {
            // Most searches end so soon that a clause would never repay its cost.
            let level = self.board.trail.level();
            self.heuristics.note_failure(&self.board, self.board.trail.guess(level.checked_sub(1)?).cell());
            return self.flip_guess(level);
        }
        self.heuristics.save_best_phase(&self.board.cells);
        let backjump = self.analysis.learn(&mut self.board, &self.root, self.fixed);
        self.heuristics.note_cause(&self.analysis.involved);
        let Some(backjump) = backjump else { return self.flip_guess(self.fixed) };
        self.add_clause(backjump.level.max(self.fixed), backjump.lbd)
    }

    /// Backtracks from a solution, in a way that keeps the search from finding it again.
    fn leave_solution(&mut self) -> Option<()> {
        self.solutions += 1;
        if self.restarts == 0 {
            self.next_restart = self.dead_ends + dead_ends_before_learning(self.board.model);
        }
        if self.solutions > MOST_BLOCKED {
            self.fixed = self.board.trail.level();
            return self.flip_guess(self.fixed);
        }
        let guesses = (0..self.board.trail.level()).rev().map(|earlier| self.board.trail.guess(earlier));
        self.analysis.clause = guesses.map(|it| Literal { cell: it.cell() as u32, digits: !it.allowed }).collect();
        self.add_clause(self.board.trail.level().checked_sub(1)?, 0)
    }

    /// Backjumps to `level`, stores the analysis's clause, and makes its first literal true.
    fn add_clause(&mut self, level: usize, lbd: u32) -> Option<()> {
        let (board, clause) = (&mut self.board, &self.analysis.clause);
        board.back_to(level);
        let reason = if clause.len() > 1 { board.clauses.add(clause, lbd, self.root.len()) } else { Reason::Assumed };
        board.infer(clause[0].cell as usize, clause[0].digits, reason).ok()
    }

    /// Backtracks chronologically: undoes the guess that opened `level`, whose subtree is exhausted, and rules it out.
    fn flip_guess(&mut self, level: usize) -> Option<()> {
        let earlier = level.checked_sub(1)?;
        let guess = self.board.trail.guess(earlier);
        self.fixed = self.fixed.min(earlier);
        self.board.back_to(earlier);
        self.board.infer(guess.cell(), !guess.allowed, Reason::Assumed).ok()
    }

    #[inline(always)]
    fn restart(&mut self) {
        self.board.back_to(self.fixed);
        self.restarts += 1;
        self.heuristics.note_restart(&self.board, self.restarts);
        if self.board.clauses.len() as u64 > 1000 + 10 * self.dead_ends.isqrt() {
            self.board.clauses.forget_half(&mut self.board.trail.changes);
        }
        if self.fixed == 0 && self.board.model.has_only_binary_constraints() && has_many_candidates(&self.board) {
            self.run_tabu_search();
        }
        // Each run is longer than the last, so the search finishes however many clauses are forgotten.
        self.next_restart = self.dead_ends + 100 + 10 * self.restarts;
    }

    /// Runs the tabu search for as long as the last run took. If it finds a solution, those digits become the preferred
    /// guesses, so the next run goes straight to that solution.
    #[inline(always)]
    fn run_tabu_search(&mut self) {
        let (model, work) = (self.board.model, self.board.work - self.work_at_last_tabu);
        self.board.work += work;
        self.work_at_last_tabu = self.board.work;
        let tabu = self.tabu.get_or_insert_with(|| TabuSearch::new(model, &self.root, self.work_at_last_tabu));
        if tabu.run(model, work) {
            self.heuristics.preferred = tabu.digits.iter().map(|digit| 1 << digit).collect();
            self.tabu = None;
        }
    }
}
