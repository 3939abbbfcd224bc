//! Failed-literal probing at the root of the wide search.
//!
//! Each candidate is assumed true in a lane of its own. If propagation then reaches a contradiction, the candidate is
//! in no solution, and is removed from the circuit. With 512 lanes, one sweep tests hundreds of candidates.

use super::circuit::Circuit;
use super::lanes::Lanes;
use super::sweep::WideBoard;

/// Probing ends after this many sweeps in which nothing fails.
const QUIET_SWEEPS: usize = 2;

/// The circuit without the candidates that fail at once. `None` if there is no solution.
#[inline(always)]
pub(super) fn probe(whole: &Circuit, board: &mut WideBoard) -> Option<Circuit> {
    let circuit = whole.narrowed(&vec![true; whole.candidates.len()])?;
    let (mut is_left, mut waiting) = (vec![true; circuit.candidates.len()], 1..circuit.candidates.len());
    while !waiting.is_empty() {
        // Lane 0 assumes nothing.
        let assumed: Vec<usize> = waiting.by_ref().filter(|&id| is_left[id]).take(Lanes::COUNT - 1).collect();
        follow(&circuit, &assumed, &mut is_left, board)?;
    }
    circuit.narrowed(&is_left)
}

/// Probes the `assumed` candidates, and updates `is_left`. `None` if lane 0, which assumes nothing, fails too.
#[inline(always)]
fn follow(circuit: &Circuit, assumed: &[usize], is_left: &mut [bool], board: &mut WideBoard) -> Option<()> {
    board.reset(circuit);
    for (may, &is_left) in board.may.iter_mut().zip(&*is_left) {
        *may = if is_left { Lanes::ALL } else { Lanes::NONE };
    }
    assumed.iter().zip(1..).for_each(|(&id, lane)| board.must[id].insert(lane));
    let (mut live, mut quiet) = (Lanes::first(assumed.len() + 1), 0);
    while quiet < QUIET_SWEEPS {
        let surviving = Some(board.sweep(circuit, live)).filter(|lanes| lanes.has(0))?;
        // A candidate that fails in its own lane is false in every lane, which may make further candidates fail.
        (live & !surviving).for_each(|lane| board.may[assumed[lane - 1]] = Lanes::NONE);
        (live, quiet) = (surviving, if surviving == live { quiet + 1 } else { 0 });
    }
    is_left.iter_mut().zip(&board.may).for_each(|(is_left, may)| *is_left = may.has(0));
    Some(())
}
