//! Value symmetry breaking, for drafts whose rules and givens treat some digits alike.
//!
//! If relabelling some digits turns every solution into another, the search need only find the solutions in which those
//! digits appear in ascending order in one house. All other solutions, their *images*, follow by relabelling. With `n`
//! interchangeable digits, that leaves one solution in `n!` to search for.

use super::{Mask, Model};
use crate::grid::{Pair, bits};
use std::ops::ControlFlow;

#[derive(Clone, Copy)]
pub(crate) enum Symmetry {
    /// These digits may be permuted in any way.
    Alike(Mask),
    /// With this many digits, every digit `d` may be replaced by `size + 1 - d`, all at once.
    Mirror(usize),
}

impl Symmetry {
    /// Finds a symmetry of the rules and candidates. Only drafts have one, since it rules out a unique solution.
    pub(crate) fn of(model: &Model, masks: &[Mask]) -> Option<Self> {
        if !model.has_only_binary_constraints() {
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

    /// The digits in `mask`, and all digits that the symmetry maps them to.
    pub(crate) fn images_of(self, mask: Mask) -> Mask {
        match self {
            Self::Alike(digits) if mask & digits != 0 => mask | digits,
            Self::Alike(_) => mask,
            Self::Mirror(size) => mask | mirrored(mask, size),
        }
    }

    /// The model with added constraints that put the symmetric digits in order in one house. `None` if it has no house.
    pub(super) fn ordered(self, model: &Model) -> Option<Model> {
        let layout = &model.layout;
        // Pick the house with the most peers: the sooner the search reaches it, the more the ordering saves.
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

    /// Calls `visit` with a solution and with each of its images.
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

/// Calls `show` with every permutation of the entries of `names` whose indices are in `places`.
fn each_order(names: &mut [u8], places: Mask, show: Show<'_>) -> ControlFlow<()> {
    let Some(first) = bits(places).next() else { return show(names) };
    for other in bits(places) {
        names.swap(first, other);
        each_order(names, places ^ (1 << first), show)?;
        names.swap(first, other);
    }
    ControlFlow::Continue(())
}
