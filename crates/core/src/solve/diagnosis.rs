//! Where to look for the mistake in a puzzle that has no solution, or several.
//!
//! All that is named has been proved. What could not be decided within the [`Budget`] is left out.

use super::Worker;
use super::budget::{Budget, MILLISECONDS, ROUNDS};
use super::contradiction::{Contradiction, farthest_first};
use super::parts::{Parts, Selection};
use crate::grid::{PuzzleRef, bits};

/// Most puzzles with several solutions are drafts and have no typo, so that search gets little.
const WORK_FOR_TYPOS: u64 = 100 * MILLISECONDS;
const WORK_FOR_A_CONTRADICTION: u64 = 250 * MILLISECONDS;
const WORK_FOR_SUSPECTS: u64 = 250 * MILLISECONDS;
/// No classic puzzle with fewer has one solution.
const FEWEST_CLASSIC_GIVENS: usize = 17;

#[derive(Default)]
pub(crate) struct Diagnosis {
    /// Cells that have a given, each with another digit that would leave exactly one solution. In reading order.
    pub(crate) typos: Vec<(usize, u8)>,
    /// The parts whose removal alone makes the puzzle solvable.
    pub(crate) suspects: Selection,
    /// Parts that have no solution even without the others. None of them can be spared, unless it was cut short.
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
        for most in &ROUNDS[1..] {
            open.retain(|&part| {
                let answer = budget.is_solvable(&parts, &[part], *most);
                if answer == Some(true) {
                    suspects.push(part);
                }
                answer.is_none()
            });
        }
        // The clues around the mistake often contradict each other in a shorter way.
        if parts.len() > parts.given_count && (1..smallest.parts.len()).contains(&suspects.len()) {
            let near = Contradiction::find(budget, &parts, farthest_first(puzzle, &parts, &suspects), suspects.clone());
            if near.parts.len() < smallest.parts.len() {
                smallest = near;
            }
        }
        diagnosis.suspects = parts.select(&suspects);
        diagnosis.contradiction = parts.select(&smallest.parts);
        diagnosis.is_cut_short = !smallest.is_minimal || !open.is_empty();
        budget.left = WORK_FOR_TYPOS;
        diagnosis.find_typos(budget, puzzle, &diagnosis.suspects.givens.clone());
        diagnosis
    }

    /// Tries every other digit in each of these cells.
    fn find_typos(&mut self, budget: &mut Budget<'_>, puzzle: PuzzleRef<'_>, cells: &[usize]) {
        let (changes, counts) = if budget.is_for_kernel {
            count_classic_changes(budget, puzzle, cells)
        } else {
            count_changes(budget, puzzle, cells)
        };
        self.is_cut_short |= counts.contains(&None);
        self.typos = changes.into_iter().zip(counts).filter(|it| it.1 == Some(1)).map(|it| it.0).collect();
    }
}

/// Some changes of one given, and for each the number of solutions, up to 2, if that is known.
type Changes = (Vec<(usize, u8)>, Vec<Option<u64>>);

fn count_classic_changes(budget: &Budget<'_>, puzzle: PuzzleRef<'_>, cells: &[usize]) -> Changes {
    let (mut changes, mut puzzles) = (Vec::new(), Vec::new());
    let Some(givens) = puzzle.digits().first_chunk::<81>().copied() else { return Changes::default() };
    if puzzle.count_givens() < FEWEST_CLASSIC_GIVENS {
        return Changes::default();
    }
    let (mut rows, mut columns) = ([0_u16; 9], [0_u16; 9]);
    for (cell, digit) in givens.iter().enumerate() {
        rows[cell / 9] |= 1 << digit;
        columns[cell % 9] |= 1 << digit;
    }
    for &cell in cells {
        for digit in (1..=9).filter(|digit| (rows[cell / 9] | columns[cell % 9]) >> digit & 1 == 0) {
            let mut changed = givens;
            changed[cell] = digit;
            changes.push((cell, digit));
            puzzles.push(changed);
        }
    }
    (changes, budget.count_in_kernel(&puzzles, 2))
}

fn count_changes(budget: &mut Budget<'_>, puzzle: PuzzleRef<'_>, cells: &[usize]) -> Changes {
    let (mut changes, mut masks, size) = (Vec::new(), puzzle.masks(), puzzle.rules().size());
    let model = budget.compile(puzzle.rules());
    // Two digits that no cell tells apart can change places in any solution, and one change brings in only one digit.
    let all = (1 << size) - 1;
    let mentioned = masks.iter().filter(|&&mask| mask != all).fold(0, |seen, mask| seen | mask);
    let has_pencilmarks = matches!(puzzle, PuzzleRef::Pencilmarks(_));
    if model.treats_digits_alike() && !has_pencilmarks && mentioned.count_ones() as usize + 2 < size {
        return Changes::default();
    }
    for &cell in cells {
        let given = masks[cell];
        masks[cell] = all ^ given;
        let others =
            if budget.is_spent() { masks[cell] } else { budget.settle(&model, &masks).map_or(0, |it| it[cell]) };
        changes.extend(bits(others).map(|bit| (cell, bit as u8 + 1)));
        masks[cell] = given;
    }
    let mut counts = vec![None; changes.len()];
    for most in &ROUNDS[1..] {
        for (&(cell, digit), count) in changes.iter().zip(&mut counts).filter(|it| it.1.is_none()) {
            let given = std::mem::replace(&mut masks[cell], 1 << (digit - 1));
            *count = budget.count(&model, &masks, 2, *most);
            masks[cell] = given;
        }
    }
    (changes, counts)
}
