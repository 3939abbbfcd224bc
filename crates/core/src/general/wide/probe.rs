//! Trying every candidate of one node, each in a lane of its own.

use super::blame::Choice;
use super::circuit::Circuit;
use super::diagram::{GONE, SETTLED};
use super::lanes::Lanes;
use super::sweep::Board;

/// Probing ends after this many sweeps in which nothing fails.
const QUIET_SWEEPS: usize = 2;
/// A subtree is taken to shrink by a factor of e for each such part of the candidates that it loses.
const PART_THAT_TELLS: f32 = 1.0 / 12.0;

/// Strikes out of `is_left` the candidates that fail at once. For each other, returns how large a part of the node's
/// tree it seems to leave. `None` if there is no solution.
#[inline(always)]
pub(super) fn probe(whole: &Circuit, is_left: &mut [bool], board: &mut Board) -> Option<Vec<f32>> {
    let (circuit, ids) = whole.narrowed(is_left)?;
    let count = circuit.places.len();
    let (mut is_alive, mut sizes, mut waiting) = (vec![true; count], vec![1.0; count], 1..count);
    while !waiting.is_empty() {
        // Lane 0 assumes nothing.
        let assumed: Vec<usize> = waiting.by_ref().filter(|&id| is_alive[id]).take(Lanes::COUNT - 1).collect();
        follow(&circuit, &assumed, &mut is_alive, board)?;
        board.turn_over();
        let left = |lane| board.node(lane).map(u64::count_ones).sum::<u32>() as f32;
        let (before, part) = (left(0), PART_THAT_TELLS * count as f32);
        for (&id, lane) in assumed.iter().zip(1..).filter(|&(&id, _)| is_alive[id]) {
            // A power in place of `exp`, whose last digit may differ from one system to another.
            sizes[id] = (0..5).fold(1.0 - (before - left(lane)) / part / 32.0, |root, _| root * root);
        }
    }
    is_left.iter_mut().zip(&ids).for_each(|(is_left, &id)| *is_left = id != GONE && is_alive[usize::from(id)]);
    Some(ids.iter().map(|&id| if id == GONE || id == SETTLED { 0.0 } else { sizes[usize::from(id)] }).collect())
}

#[inline(always)]
fn follow(circuit: &Circuit, assumed: &[usize], is_alive: &mut [bool], board: &mut Board) -> Option<()> {
    board.reset(circuit);
    board.may.clear();
    board.may.extend(is_alive.iter().map(|&is_alive| if is_alive { Lanes::ALL } else { Lanes::NONE }));
    board.may.resize(is_alive.len().next_multiple_of(64), Lanes::NONE);
    assumed.iter().zip(1..).for_each(|(&id, lane)| board.must[id].insert(lane));
    let (mut live, mut quiet) = (Lanes::first(assumed.len() + 1), 0);
    while quiet < QUIET_SWEEPS {
        let surviving = Some(board.sweep(circuit, live)).filter(|lanes| lanes.has(0))?;
        // What fails in its own lane is false in all, and the others go on from there.
        (live & !surviving).for_each(|lane| board.may[assumed[lane - 1]] = Lanes::NONE);
        (live, quiet) = (surviving, if surviving == live { quiet + 1 } else { 0 });
    }
    is_alive.iter_mut().zip(&board.may).for_each(|(is_alive, may)| *is_alive = may.has(0));
    Some(())
}

/// The choice whose candidates leave the least to search, if any has two.
pub(super) fn best_choice(circuit: &Circuit, is_left: &[bool], sizes: &[f32]) -> Option<Choice> {
    let weighed = circuit.choices.iter().zip(0..).filter_map(|(choice, at)| {
        let left = choice.iter().map(|&id| (usize::from(is_left[usize::from(id)]), sizes[usize::from(id)]));
        let (count, size) = left.fold((0, 0.0), |(count, all), (one, size)| (count + one, all + one as f32 * size));
        (count > 1).then_some((size, at))
    });
    weighed.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, at)| at)
}
