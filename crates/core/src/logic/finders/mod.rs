//! The patterns, one family to a file.

pub(super) mod aligned;
pub(super) mod bug;
pub(super) mod fish;
pub(super) mod hidden_set;
pub(super) mod locked;
pub(super) mod naked_set;
pub(super) mod singles;
pub(super) mod unique_loop;
pub(super) mod wings;

use super::group::{BOXES, COLUMNS, ROWS};
use super::{Step, bits, count};
use std::ops::ControlFlow;

/// Takes the steps of a finder that can list them all, and says whether it wants more.
pub(super) type Found<'a> = &'a mut dyn FnMut(Step) -> ControlFlow<()>;

pub(super) fn first(each: impl FnOnce(Found<'_>) -> ControlFlow<()>) -> Option<Step> {
    let mut first = None;
    let _ = each(&mut |step| {
        first = Some(step);
        ControlFlow::Break(())
    });
    first
}

fn boxes_columns_rows() -> impl Iterator<Item = usize> {
    BOXES.chain(COLUMNS).chain(ROWS)
}

/// The parts of `whole` that have `size` bits, smallest first.
fn subsets(whole: u16, size: usize) -> impl Iterator<Item = u16> {
    let next = move |&part: &u16| (part != whole).then(|| part.wrapping_sub(whole) & whole);
    std::iter::successors((count(whole) >= size).then_some(0), next).filter(move |&part| count(part) == size)
}

fn union(masks: &[u16; 9], chosen: u16) -> u16 {
    bits(chosen).fold(0, |union, at| union | masks[at])
}

/// Which of the masks have from two to `most` bits.
fn open_up_to(masks: &[u16; 9], most: usize) -> u16 {
    (0..9).map(|at| u16::from((2..=most).contains(&count(masks[at]))) << at).sum()
}

/// Each way to choose `size` masks, of two or more bits, that have only `size` bits between them; and those bits.
/// Subsets and fish are all this, seen from different sides.
fn locked_sets(masks: [u16; 9], size: usize) -> impl Iterator<Item = (u16, u16)> {
    let with_union = subsets(open_up_to(&masks, size), size).map(move |chosen| (chosen, union(&masks, chosen)));
    with_union.filter(move |&(_, union)| count(union) == size)
}
