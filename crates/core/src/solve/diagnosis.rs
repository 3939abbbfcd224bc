//! Finds where the mistake may be in a puzzle that has no solution, or several.
//!
//! It looks for three things: a *typo*, which is a given that leaves exactly one solution when it is changed; a
//! *suspect*, which is a given or clue whose removal makes the puzzle solvable; and a small set of parts that
//! contradict each other.
//!
//! Everything that it reports has been proved. What could not be decided within the [`Budget`] is left out.

use super::Worker;
use super::budget::{Budget, MILLISECONDS, WORK_IN_EACH_ROUND};
use super::contradiction::{Contradiction, farthest_first};
use super::parts::{Parts, Selection};
use crate::general::Mask;
use crate::grid::{Classic, Digits, PuzzleRef, bits};

/// Most puzzles with several solutions are drafts and have no typo, so that search gets little.
const WORK_FOR_TYPOS: u64 = 100 * MILLISECONDS;
const WORK_FOR_A_CONTRADICTION: u64 = 250 * MILLISECONDS;
const WORK_FOR_SUSPECTS: u64 = 250 * MILLISECONDS;
/// No classic puzzle with fewer givens has a unique solution.
const FEWEST_CLASSIC_GIVENS: usize = 17;

#[derive(Default)]
pub(crate) struct Diagnosis {
    /// Cells that have a given, each with another digit that would leave exactly one solution. In reading order.
    pub(crate) typos: Vec<(usize, u8)>,
    /// The parts whose removal alone makes the puzzle solvable.
    pub(crate) suspects: Selection,
    /// Parts that contradict each other. Each of them is needed for that, unless `is_cut_short` is set.
    pub(crate) contradiction: Selection,
    /// The work ran out, so there may be further typos and suspects, or a smaller contradiction.
    pub(crate) is_cut_short: bool,
}

impl Diagnosis {
    pub(crate) fn of_multiple(worker: &Worker<'_>, puzzle: PuzzleRef<'_>) -> Self {
        let (digits, mut diagnosis) = (puzzle.digits(), Self::default());
        let givens: Vec<_> = (0..digits.len()).filter(|&cell| digits[cell] != 0).collect();
        diagnosis.find_typos(&mut Budget::new(worker, puzzle, WORK_FOR_TYPOS), puzzle, &givens);
        diagnosis
    }

    pub(crate) fn of_unsolvable(worker: &Worker<'_>, puzzle: PuzzleRef<'_>) -> Self {
        let (parts, mut diagnosis) = (Parts::independent(puzzle), Self::default());
        let budget = &mut Budget::new(worker, puzzle, WORK_FOR_A_CONTRADICTION);
        let mut smallest = Contradiction::find(budget, &parts, (0..parts.len()).collect(), Vec::new());

        // A suspect is in every contradiction, and a typo is a suspect.
        budget.left += WORK_FOR_SUSPECTS;
        let (mut suspects, mut open) = (Vec::new(), smallest.parts.clone());
        for most in &WORK_IN_EACH_ROUND[1..] {
            open.retain(|&part| {
                let answer = budget.is_solvable(&parts, &[part], *most);
                if answer == Some(true) {
                    suspects.push(part);
                }
                answer.is_none()
            });
        }
        diagnosis.suspects = parts.select(&suspects);
        budget.left += WORK_FOR_TYPOS;
        diagnosis.find_typos(budget, puzzle, &diagnosis.suspects.givens.clone());

        // The clues around the mistake often contradict each other in a shorter way.
        if parts.len() > parts.given_count && (1..smallest.parts.len()).contains(&suspects.len()) {
            let near = Contradiction::find(budget, &parts, farthest_first(puzzle, &parts, &suspects), suspects.clone());
            if near.parts.len() < smallest.parts.len() {
                smallest = near;
            }
        }
        diagnosis.contradiction = parts.select(&smallest.parts);
        diagnosis.is_cut_short |= !smallest.is_minimal || !open.is_empty();
        diagnosis
    }

    /// Tries every other digit in each of these cells.
    fn find_typos(&mut self, budget: &mut Budget<'_>, puzzle: PuzzleRef<'_>, cells: &[usize]) {
        let substitutions = match puzzle.classic() {
            Some(Classic::Givens(givens)) => classic_substitutions(budget, givens, cells),
            _ => substitutions(budget, puzzle, cells),
        };
        for Substitution { cell, digit, solutions } in substitutions {
            self.is_cut_short |= solutions.is_none();
            if solutions == Some(1) {
                self.typos.push((cell, digit));
            }
        }
    }
}

/// Another digit in place of a given.
struct Substitution {
    cell: usize,
    digit: u8,
    /// The number of solutions that it leaves, up to 2. `None` if the budget ran out.
    solutions: Option<u64>,
}

/// The substitutions in a classic puzzle that could leave one solution. They go to the kernel as one batch.
fn classic_substitutions(budget: &Budget<'_>, givens: &Digits, cells: &[usize]) -> Vec<Substitution> {
    let (mut substitutions, mut puzzles) = (Vec::new(), Vec::new());
    if PuzzleRef::Givens(givens).count_givens() < FEWEST_CLASSIC_GIVENS {
        return substitutions;
    }
    let (mut rows, mut columns) = ([0_u16; 9], [0_u16; 9]);
    for (cell, digit) in givens.iter().enumerate() {
        rows[cell / 9] |= 1 << digit;
        columns[cell % 9] |= 1 << digit;
    }
    for &cell in cells {
        for digit in (1..=9).filter(|digit| (rows[cell / 9] | columns[cell % 9]) >> digit & 1 == 0) {
            let mut changed = *givens;
            changed[cell] = digit;
            puzzles.push(changed);
            substitutions.push(Substitution { cell, digit, solutions: None });
        }
    }
    for (substitution, count) in substitutions.iter_mut().zip(budget.count_in_kernel(&puzzles, 2)) {
        substitution.solutions = count;
    }
    substitutions
}

/// The substitutions that could leave one solution, for a puzzle of any size and rules.
fn substitutions(budget: &mut Budget<'_>, puzzle: PuzzleRef<'_>, cells: &[usize]) -> Vec<Substitution> {
    let (mut substitutions, masks, size) = (Vec::new(), puzzle.masks(), puzzle.rules().size());
    let (model, all) = (budget.compile(puzzle.rules()), (1 << size) - 1);
    // Two digits that appear nowhere can be swapped in any solution, and a substitution brings in only one digit.
    let named = masks.iter().filter(|&&mask| mask != all).fold(0, |seen, mask| seen | mask);
    if model.treats_digits_alike() && named.count_ones() as usize + 2 < size {
        return substitutions;
    }
    let with = |cell: usize, mask: Mask| {
        let mut changed = masks.clone();
        changed[cell] = mask;
        changed
    };
    for &cell in cells {
        let mut others = all ^ masks[cell];
        if !budget.is_spent() {
            others = budget.propagate(&model, &with(cell, others)).map_or(0, |settled| settled[cell]);
        }
        for bit in bits(others) {
            let solutions = budget.count(&model, &with(cell, 1 << bit), 2, WORK_IN_EACH_ROUND[1]);
            substitutions.push(Substitution { cell, digit: bit as u8 + 1, solutions });
        }
    }
    for most in &WORK_IN_EACH_ROUND[2..] {
        for substitution in substitutions.iter_mut().filter(|substitution| substitution.solutions.is_none()) {
            substitution.solutions =
                budget.count(&model, &with(substitution.cell, 1 << (substitution.digit - 1)), 2, *most);
        }
    }
    substitutions
}
