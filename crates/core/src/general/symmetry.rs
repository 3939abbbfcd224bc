//! Digits that nothing tells apart. A search need find only the solutions in which they stand in order in one house;
//! all others are those with the digits exchanged.

use super::{Mask, Model};
use crate::grid::{Pair, bits};
use std::ops::ControlFlow;

#[derive(Clone, Copy)]
pub(crate) enum Symmetry {
    /// Any of these digits may stand for any other.
    Alike(Mask),
    /// Each digit may stand for the one that is as far from the other end of so many.
    Mirror(usize),
}

impl Symmetry {
    /// Only a draft has one, since with it no solution is unique.
    pub(crate) fn of(model: &Model, masks: &[Mask]) -> Option<Self> {
        if !model.has_only_pairs() {
            return None;
        }
        let (size, all) = (model.layout.size, model.layout.all_digits());
        let masks = || masks.iter().zip(&model.allowed).map(|(own, allowed)| own & allowed);
        let tables = || model.links.iter().flat_map(|links| &links.tables);
        let keeps_rules = |image: &dyn Fn(Mask) -> Mask| {
            let row = |digit: usize| image(1 << digit).trailing_zeros() as usize;
            masks().all(|mask| image(mask) == mask)
                && tables().all(|table| (0..size).all(|digit| table[row(digit)] == image(table[digit])))
        };
        let ungiven = masks().fold(all, |left, mask| if mask.is_power_of_two() { left & !mask } else { left });
        let are_alike =
            |both: Mask| keeps_rules(&|mask| if (mask & both).count_ones() == 1 { mask ^ both } else { mask });
        let first = ungiven & ungiven.wrapping_neg();
        let alike = bits(ungiven ^ first).map(|at| 1 << at).filter(|other| are_alike(first | other)).sum::<Mask>();
        if alike != 0 {
            return Some(Self::Alike(alike | first));
        }
        (size > 1 && keeps_rules(&|mask| mirrored(mask, size))).then_some(Self::Mirror(size))
    }

    /// These digits, and all that may stand for them.
    pub(crate) fn images_of(self, mask: Mask) -> Mask {
        match self {
            Self::Alike(digits) if mask & digits != 0 => mask | digits,
            Self::Alike(_) => mask,
            Self::Mirror(size) => mask | mirrored(mask, size),
        }
    }

    /// The model with the demand for that order. `None` if there is no house.
    pub(super) fn ordered(self, model: &Model) -> Option<Model> {
        let layout = &model.layout;
        // The sooner that the search comes to the house, the more it saves.
        let weight = |house: &&Vec<usize>| house.iter().map(|&cell| layout.peers[cell].len()).sum::<usize>();
        let house = layout.houses.iter().rev().max_by_key(weight)?;
        let digits = match self {
            Self::Alike(digits) => digits,
            Self::Mirror(_) => self.images_of(1),
        };
        let earlier = |digit: usize| if digits >> digit & 1 == 1 { digits & ((1 << digit) - 1) } else { 0 };
        let table: Vec<_> = (0..layout.size).map(|digit| layout.all_digits() & !earlier(digit)).collect();
        let mut pairs = Vec::new();
        for (at, &cell) in house.iter().enumerate() {
            pairs.extend(house[at + 1..].iter().map(|&later| Pair { cells: [cell, later], table: table.clone() }));
        }
        Some(model.with_pairs(pairs))
    }

    /// Shows `visit` a solution, and all that come from it by exchanging digits.
    pub(super) fn each_image(self, solution: &[u8], visit: Show<'_>) -> ControlFlow<()> {
        let mut show = |names: &[u8]| visit(&solution.iter().map(|&it| names[usize::from(it) - 1]).collect::<Vec<_>>());
        let mut names: Vec<u8> = (1..=Mask::BITS as u8).collect();
        match self {
            Self::Alike(digits) => each_order(&mut names, digits, &mut show),
            Self::Mirror(size) => {
                show(&names)?;
                names[..size].reverse();
                show(&names)
            }
        }
    }
}

type Show<'a> = &'a mut dyn FnMut(&[u8]) -> ControlFlow<()>;

fn mirrored(mask: Mask, size: usize) -> Mask {
    mask.reverse_bits() >> (32 - size)
}

/// Shows the names with those at some places in each order.
fn each_order(names: &mut [u8], places: Mask, show: Show<'_>) -> ControlFlow<()> {
    let Some(first) = bits(places).next() else { return show(names) };
    for other in bits(places) {
        names.swap(first, other);
        each_order(names, places ^ (1 << first), show)?;
        names.swap(first, other);
    }
    ControlFlow::Continue(())
}
