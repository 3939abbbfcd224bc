//! Search on one node at a time, which learns a clause from each dead end once it has met some dozens.
//!
//! | module | job |
//! |---|---|
//! | `board`, `trail` | the candidates, and each change to them with its reason |
//! | `links`, `cage`, `sum`, `machine` | a propagator for each primitive |
//! | `analysis`, `clauses` | from a dead end to a clause, and applying those |
//! | `weights`, `chances`, `walk` | where to guess, and what |
//! | `path` | one random way down the tree, for estimates |

mod analysis;
mod board;
mod cage;
mod chances;
mod clauses;
mod links;
mod machine;
mod path;
mod sum;
mod trail;
mod walk;
mod weights;

pub(super) use board::Board;
pub(super) use cage::Cage;
pub(crate) use cage::sets_with_sum;
pub(super) use links::Links;
pub(crate) use machine::narrow_masks;
pub(crate) use path::Paths;
pub(super) use sum::Bounds;
pub(crate) use sum::Extremes;

use super::{Mask, Model, digit_of, lowest_candidate};
use analysis::Analysis;
use clauses::Literal;
use ninefold_kernel::Backend;
use trail::Reason;
use walk::Walk;
use weights::{Weights, is_loose, most_urgent};

/// So many solutions are each ruled out by a clause, which leaves the search free to start again.
const MOST_BLOCKED: usize = 32;

/// It begins to learn, and to start again, after this many dead ends without a solution. The clauses of an automaton
/// name all its cells, so those of a long one are worth little.
fn first_run(model: &Model) -> u64 {
    let longest = model.primitives.machines.iter().map(|machine| machine.cells.len()).max().unwrap_or(0);
    60 + (longest * longest / 4) as u64
}

pub(crate) enum Progress<'a> {
    Solved(&'a [u8]),
    /// The guesses that were allowed are used up.
    Paused,
    Exhausted,
}

pub(crate) struct Search<'a> {
    /// `None` when nothing is left to try.
    state: Option<State<'a>>,
    backend: Backend,
    solution: Vec<u8>,
}

struct State<'a> {
    board: Board<'a>,
    /// The candidates before any guess.
    root: Vec<Mask>,
    analysis: Analysis,
    weights: Weights,
    /// So many guesses stay until all below them has been searched, as only they keep solutions from coming twice.
    fixed: usize,
    solutions: usize,
    /// Whether the board is a solution that has been handed out.
    is_spent: bool,
    dead_ends: u64,
    restarts: u64,
    next_restart: u64,
    walk: Option<Walk>,
    /// The board's work when the walk last stopped.
    walked_at: u64,
}

impl<'a> Search<'a> {
    pub(crate) fn new(model: &'a Model, masks: &[Mask], backend: Backend) -> Self {
        let state = Board::new(model, masks, backend).ok().map(|board| State {
            root: board.cells.clone(),
            board,
            analysis: Analysis::default(),
            weights: Weights::new(model),
            fixed: 0,
            solutions: 0,
            is_spent: false,
            dead_ends: 0,
            restarts: 0,
            next_restart: first_run(model),
            walk: None,
            walked_at: 0,
        });
        Self { state, backend, solution: Vec::new() }
    }

    /// About how many nanoseconds it has worked, counted in a way that is the same on every machine.
    pub(super) fn work(&self) -> u64 {
        self.state.as_ref().map_or(0, |state| state.board.work)
    }

    /// The candidates that may be in a solution that it has not yet given.
    pub(super) fn root(&self) -> &[Mask] {
        self.state.as_ref().map_or(&[], |state| &state.root)
    }

    /// How much each cell has mattered.
    pub(super) fn weights(&self) -> &[f32] {
        self.state.as_ref().map_or(&[], |state| &state.weights.of_cells)
    }

    #[cfg(test)]
    pub(super) fn learn_at_once(&mut self) {
        self.state.iter_mut().for_each(|state| state.next_restart = 0);
    }

    /// Gives each cell some digits to try first.
    pub(super) fn prefer(&mut self, masks: &[Mask]) {
        if let Some(state) = &mut self.state {
            state.weights.preferred[..masks.len()].copy_from_slice(masks);
        }
    }

    /// Goes on to the next solution.
    pub(crate) fn advance(&mut self, most_guesses: u64) -> Progress<'_> {
        self.advance_with(most_guesses, None)
    }

    /// The same, but until the first restart `choose` picks which of a cell's candidates to try.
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
    /// Returns whether the board is solved. `None` if nothing is left.
    #[inline(always)]
    fn advance(&mut self, mut guesses_left: u64, mut choose: Choose<'_>) -> Option<bool> {
        if std::mem::take(&mut self.is_spent) {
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
            let Some(cell) = most_urgent(&self.board.cells, &self.weights.of_cells) else {
                self.is_spent = true;
                return Some(true);
            };
            if guesses_left == 0 {
                return Some(false);
            }
            guesses_left -= 1;
            let digit = match &mut choose {
                Some(choose) if self.restarts == 0 => choose(self.board.cells[cell]),
                None if self.restarts == 0 => lowest_candidate(self.weights.first_choice(&self.board, cell)),
                _ => self.weights.likeliest(&self.board, cell),
            };
            self.board.guess(cell, digit);
        }
    }

    #[inline(always)]
    fn leave_dead_end(&mut self) -> Option<()> {
        self.dead_ends += 1;
        if self.restarts == 0 {
            // Most searches end so soon that a clause would never repay its cost.
            let level = self.board.trail.level();
            self.weights.note_failure(&self.board, self.board.trail.guess(level.checked_sub(1)?).cell());
            return self.flip_guess(level);
        }
        self.weights.note_board(&self.board.cells);
        let lesson = self.analysis.learn(&mut self.board, &self.root, self.fixed);
        self.weights.note_cause(&self.analysis.involved);
        let Some(lesson) = lesson else { return self.flip_guess(self.fixed) };
        self.add_clause(lesson.level.max(self.fixed), lesson.spread)
    }

    fn leave_solution(&mut self) -> Option<()> {
        self.solutions += 1;
        if self.restarts == 0 {
            self.next_restart = self.dead_ends + first_run(self.board.model);
        }
        if self.solutions > MOST_BLOCKED {
            self.fixed = self.board.trail.level();
            return self.flip_guess(self.fixed);
        }
        let guesses = (0..self.board.trail.level()).rev().map(|earlier| self.board.trail.guess(earlier));
        self.analysis.clause = guesses.map(|it| Literal { cell: it.cell() as u32, digits: !it.allowed }).collect();
        self.add_clause(self.board.trail.level().checked_sub(1)?, 0)
    }

    /// Goes back to a level at which the analysis's clause forces its first literal.
    fn add_clause(&mut self, level: usize, spread: u32) -> Option<()> {
        let (board, clause) = (&mut self.board, &self.analysis.clause);
        board.back_to(level);
        let reason =
            if clause.len() > 1 { board.clauses.add(clause, spread, self.root.len()) } else { Reason::Assumed };
        board.infer(clause[0].cell as usize, clause[0].digits, reason).ok()
    }

    /// All below the guess that opened this level has been searched.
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
        self.weights.note_restart(&self.board, self.restarts);
        if self.board.clauses.len() as u64 > 1000 + 10 * self.dead_ends.isqrt() {
            self.board.clauses.forget_half(&mut self.board.trail.changes);
        }
        if self.fixed == 0 && self.board.model.has_only_pairs() && is_loose(&self.board) {
            self.take_a_walk();
        }
        // Runs grow, so that one is long enough in the end, whatever has been forgotten.
        self.next_restart = self.dead_ends + 100 + 10 * self.restarts;
    }

    /// It lasts as long as the run before it. If it comes to a solution, the next run goes straight there.
    #[inline(always)]
    fn take_a_walk(&mut self) {
        let (model, work) = (self.board.model, self.board.work - self.walked_at);
        self.board.work += work;
        self.walked_at = self.board.work;
        let walk = self.walk.get_or_insert_with(|| Walk::new(model, &self.root, self.walked_at));
        if walk.go_on(model, work) {
            self.weights.preferred = walk.digits.iter().map(|digit| 1 << digit).collect();
            self.walk = None;
        }
    }
}
