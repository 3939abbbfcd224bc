//! The finders of Sudoku Explainer's techniques other than chains, one family to a file, and their shared code.

pub(super) mod aligned;
pub(super) mod bug;
pub(super) mod fish;
pub(super) mod hidden_set;
pub(super) mod locked;
pub(super) mod naked_set;
pub(super) mod singles;
pub(super) mod unique_loop;
pub(super) mod wings;

use super::group::{BOXES, COLUMNS, ROWS, house_group};
use super::{ClassicPosition, Step, bits, count};
use crate::grid::subsets;
use std::ops::ControlFlow;

/// The callback of a finder that can list all its steps. It takes one step, and says whether to go on.
pub(super) type Found<'a> = &'a mut dyn FnMut(Step) -> ControlFlow<()>;

/// The first step that a finder lists.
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

fn union(masks: &[u16; 9], chosen: u16) -> u16 {
    bits(chosen).fold(0, |union, at| union | masks[at])
}

/// Which of the masks have from two to `most` bits.
fn open_up_to(masks: &[u16; 9], most: usize) -> u16 {
    (0..9).map(|at| u16::from((2..=most).contains(&count(masks[at]))) << at).sum()
}

/// The houses in which at least `size` digits have from two to `size` places, each with those digits. Boxes come first,
/// then columns, then rows.
fn houses_with_few_places(position: &ClassicPosition, size: usize) -> impl Iterator<Item = (usize, u16)> {
    [BOXES, COLUMNS, ROWS].into_iter().flat_map(move |houses| {
        let small = position.small_groups(house_group(houses.start, 0), size);
        let digits: [u16; 9] = std::array::from_fn(|at| (small >> (9 * at)) as u16 & 0x1FF);
        bits(with_enough(&digits, size)).map(move |at| (houses.start + at, digits[at]))
    })
}

/// Which of the masks have `size` bits or more.
#[inline]
fn with_enough(masks: &[u16; 9], size: usize) -> u16 {
    (0..9).map(|at| u16::from(count(masks[at]) >= size) << at).sum()
}

/// Visits each choice of `size` of the `open` masks whose union has only `size` bits. `visit` gets the choice and the
/// union, the smallest choice first. Naked sets, hidden sets and fish are all this search, on different masks.
fn locked_sets<T>(
    masks: &[u16; 9],
    open: u16,
    size: usize,
    mut visit: impl FnMut(u16, u16) -> ControlFlow<T>,
) -> ControlFlow<T> {
    // Each choice so far grows by a mask below those that it has.
    let grow = |(chosen, union): (u16, u16)| {
        let below = bits(open & (chosen & chosen.wrapping_neg()).wrapping_sub(1));
        below.map(move |at| (chosen | 1 << at, union | masks[at])).filter(move |&(_, union)| count(union) <= size)
    };
    let mut finish =
        |(chosen, union)| if count(union) == size { visit(chosen, union) } else { ControlFlow::Continue(()) };
    grow((0, 0)).try_for_each(|one| {
        grow(one).try_for_each(|two| match size {
            2 => finish(two),
            3 => grow(two).try_for_each(&mut finish),
            _ => grow(two).try_for_each(|three| grow(three).try_for_each(&mut finish)),
        })
    })
}
