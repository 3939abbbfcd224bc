//! Trying every candidate of the root, each in a lane of its own.

use super::circuit::Circuit;
use super::lanes::Lanes;
use super::sweep::Board;

/// Probing ends after this many sweeps in which nothing fails.
const QUIET_SWEEPS: usize = 2;

/// The circuit without the candidates that fail at once. `None` if there is no solution.
#[inline(always)]
pub(super) fn probe(whole: &Circuit, board: &mut Board) -> Option<Circuit> {
    let circuit = whole.narrowed(&vec![true; whole.places.len()])?;
    let (mut is_left, mut waiting) = (vec![true; circuit.places.len()], 1..circuit.places.len());
    while !waiting.is_empty() {
        // Lane 0 assumes nothing.
        let assumed: Vec<usize> = waiting.by_ref().filter(|&id| is_left[id]).take(Lanes::COUNT - 1).collect();
        follow(&circuit, &assumed, &mut is_left, board)?;
    }
    circuit.narrowed(&is_left)
}

#[inline(always)]
fn follow(circuit: &Circuit, assumed: &[usize], is_left: &mut [bool], board: &mut Board) -> Option<()> {
    board.reset(circuit);
    for (may, &is_left) in board.may.iter_mut().zip(&*is_left) {
        *may = if is_left { Lanes::ALL } else { Lanes::NONE };
    }
    assumed.iter().zip(1..).for_each(|(&id, lane)| board.must[id].insert(lane));
    let (mut live, mut quiet) = (Lanes::first(assumed.len() + 1), 0);
    while quiet < QUIET_SWEEPS {
        let surviving = Some(board.sweep(circuit, live)).filter(|lanes| lanes.has(0))?;
        // What fails in its own lane is false in all, and the others go on from there.
        (live & !surviving).for_each(|lane| board.may[assumed[lane - 1]] = Lanes::NONE);
        (live, quiet) = (surviving, if surviving == live { quiet + 1 } else { 0 });
    }
    is_left.iter_mut().zip(&board.may).for_each(|(is_left, may)| *is_left = may.has(0));
    Some(())
}
