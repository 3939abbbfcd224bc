//! The propagators for an automaton and for a disjunction of automata.
//!
//! An automaton reads the digits of some cells in order, and is stored unrolled, with a layer of edges for each cell.
//! As in the `regular` constraint, a forward pass marks the states that the candidates can reach, and a backward pass
//! keeps the candidates that lie on a path to acceptance. In a disjunction, a candidate stays if any branch keeps it.

use super::board::{AutomatonScratch, DeadEnd, NarrowBoard};
use crate::general::{Mask, is_single};
use crate::grid::{Disjunction, Formula, Machine};

const REACHED: u8 = 1;
const LEADS_TO_AN_END: u8 = 2;

/// About how many nanoseconds it takes to propagate the automaton.
fn work_of(machine: &Machine) -> u64 {
    3 * machine.layers.iter().map(Vec::len).sum::<usize>() as u64
}

/// The forward pass: marks each state that some choice of candidates leads to.
#[inline(always)]
fn mark_reached(machine: &Machine, marks: &mut Vec<u8>, mask_at: impl Fn(usize) -> Mask) {
    marks.clear();
    marks.resize(machine.states, 0);
    marks[0] = REACHED;
    for (place, edges) in machine.layers.iter().enumerate() {
        let mask = mask_at(place);
        edges
            .iter()
            .for_each(|edge| marks[edge.to as usize] |= marks[edge.from as usize] * u8::from(edge.digits & mask != 0));
    }
}

/// One step of the backward pass: returns the digits at `place` that lie on an accepting path. It must already have
/// been called for all later places.
#[inline(always)]
fn allowed_at(machine: &Machine, place: usize, mask: Mask, marks: &mut [u8]) -> Mask {
    let (needed, mut allowed) = (if place + 1 == machine.layers.len() { REACHED } else { LEADS_TO_AN_END }, 0);
    for edge in &machine.layers[place] {
        let is_used =
            (marks[edge.from as usize] != 0) & (marks[edge.to as usize] & needed != 0) & (edge.digits & mask != 0);
        allowed |= edge.digits * u32::from(is_used);
        marks[edge.from as usize] |= LEADS_TO_AN_END * u8::from(is_used);
    }
    allowed
}

pub(super) fn propagate(machine: &Machine, board: &mut NarrowBoard<'_>) -> Result<(), DeadEnd> {
    board.work += work_of(machine);
    let mut marks = std::mem::take(&mut board.scratch.marks);
    mark_reached(machine, &mut marks, |place| board.cells[machine.cells[place]]);
    let outcome =
        machine.cells.iter().enumerate().rev().try_for_each(|(place, &cell)| {
            board.restrict(cell, allowed_at(machine, place, board.cells[cell], &mut marks))
        });
    board.scratch.marks = marks;
    // The automaton need not see its own changes while a cell is unsolved: solving that cell will wake it again.
    if !machine.cells.iter().all(|&cell| is_single(board.cells[cell])) {
        board.skip_own_changes();
    }
    outcome
}

/// Propagates a formula on the last `count` masks of `scratch`, and returns whether the formula can still hold.
fn propagate_formula(formula: &Formula, count: usize, scratch: &mut AutomatonScratch) -> bool {
    let own = scratch.masks.len() - count;
    match formula {
        Formula::Machine(machine, places) => {
            scratch.work += 50 + work_of(machine);
            let (masks, marks) = (&mut scratch.masks[own..], &mut scratch.marks);
            mark_reached(machine, marks, |at| masks[places[at]]);
            places.iter().enumerate().rev().all(|(at, &place)| {
                masks[place] &= allowed_at(machine, at, masks[place], marks);
                masks[place] != 0
            })
        }
        Formula::All(parts) => parts.iter().all(|part| propagate_formula(part, count, scratch)),
        Formula::Any(branches) => {
            let (left, tried, mut can_hold) = (own + count, own + 2 * count, false);
            scratch.masks.resize(tried, 0);
            for branch in branches {
                scratch.masks.extend_from_within(own..left);
                if propagate_formula(branch, count, scratch) {
                    can_hold = true;
                    (0..count).for_each(|at| scratch.masks[left + at] |= scratch.masks[tried + at]);
                }
                scratch.masks.truncate(tried);
                if can_hold && scratch.masks[own..left] == scratch.masks[left..] {
                    break;
                }
            }
            scratch.masks.drain(own..left);
            can_hold
        }
    }
}

/// Removes from `masks` the candidates that the formula rules out. If it cannot hold, all masks become empty.
pub(crate) fn narrow_masks(formula: &Formula, masks: &mut [Mask]) {
    let mut scratch = AutomatonScratch { masks: masks.to_vec(), ..AutomatonScratch::default() };
    if propagate_formula(formula, masks.len(), &mut scratch) {
        masks.copy_from_slice(&scratch.masks)
    } else {
        masks.fill(0)
    }
}

pub(super) fn propagate_disjunction(disjunction: &Disjunction, board: &mut NarrowBoard<'_>) -> Result<(), DeadEnd> {
    let mut scratch = std::mem::take(&mut board.scratch);
    scratch.masks.clear();
    scratch.masks.extend(disjunction.cells.iter().map(|&cell| board.cells[cell]));
    let outcome = if propagate_formula(&disjunction.formula, disjunction.cells.len(), &mut scratch) {
        disjunction.cells.iter().zip(&scratch.masks).try_for_each(|(&cell, &allowed)| board.restrict(cell, allowed))
    } else {
        board.restrict(disjunction.cells.first().copied().unwrap_or(0), 0)
    };
    board.work += std::mem::take(&mut scratch.work);
    board.scratch = scratch;
    outcome
}
