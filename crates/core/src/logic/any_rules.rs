//! The techniques that hold under any houses: singles, locked candidates and subsets.
//!
//! A placed digit leaves all its peers, those of cages and chess moves too. The sums of cages are not used.

use super::{Rating, Sheet, Step, Technique, bits};
use crate::grid::{House, HouseKind};
use crate::solve::{Clock, TimedOut};

/// A house, and where in it each digit can go.
struct View<'a> {
    sheet: &'a Sheet,
    house: House,
    cells: &'a [usize],
    places: Vec<u32>,
}

pub(super) fn explain(mut sheet: Sheet, clock: &Clock) -> Result<(Vec<Step>, bool), TimedOut> {
    let mut steps = Vec::new();
    while let Some(step) = next_step(&sheet) {
        clock.check()?;
        sheet.apply(&step);
        steps.push(step);
    }
    Ok((steps, sheet.is_full()))
}

pub(super) fn next_step(sheet: &Sheet) -> Option<Step> {
    let mut views: Vec<View<'_>> = sheet.houses.iter().map(|(house, cells)| View::new(sheet, *house, cells)).collect();
    views.sort_by_key(|view| !view.is_box());
    let in_any = |find: &dyn Fn(&View<'_>) -> Option<Step>| views.iter().find_map(find);
    let naked_single = || {
        let cell = sheet.masks.iter().position(|mask| mask.is_power_of_two())?;
        Some(Step { placements: sheet.among([cell], u32::MAX), ..Step::new(Technique::NakedSingle) })
    };
    let step = in_any(&|view| view.hidden_single().filter(|step| step.technique == Technique::FullHouse))
        .or_else(|| in_any(&|view| view.hidden_single()))
        .or_else(naked_single)
        .or_else(|| in_any(&|view| views.iter().find_map(|second| view.locked_in(second))))
        .or_else(|| {
            (2..=4)
                .find_map(|size| in_any(&|view| view.naked_set(size)).or_else(|| in_any(&|view| view.hidden_set(size))))
        });
    step.map(|step| Step { notation: sheet.notation, ..step })
}

impl<'a> View<'a> {
    fn new(sheet: &'a Sheet, house: House, cells: &'a [usize]) -> Self {
        let mut places = vec![0; cells.len()];
        for (place, &cell) in cells.iter().enumerate() {
            bits(sheet.masks[cell]).for_each(|digit| places[digit] |= 1 << place);
        }
        Self { sheet, house, cells, places }
    }

    fn is_box(&self) -> bool {
        matches!(self.house.kind, HouseKind::Box | HouseKind::Region)
    }

    fn at(&self, places: u32, digits: u32) -> Vec<super::Candidate> {
        self.sheet.among(bits(places).map_while(|place| self.cells.get(place).copied()), digits)
    }

    fn step(&self, technique: Technique) -> Step {
        Step { houses: vec![self.house], ..Step::new(technique) }
    }

    fn hidden_single(&self) -> Option<Step> {
        let digit = self.places.iter().position(|places| places.is_power_of_two())?;
        let step = match self.cells.iter().filter(|&&cell| self.sheet.digits[cell] == 0).count() {
            1 => self.step(Technique::FullHouse),
            _ => Step { rating: Rating(if self.is_box() { 12 } else { 15 }), ..self.step(Technique::HiddenSingle) },
        };
        Some(Step { placements: self.at(u32::MAX, 1 << digit), ..step })
    }

    fn locked_in(&self, second: &Self) -> Option<Step> {
        let shared = |of: &Self, with: &Self| -> u32 {
            of.cells.iter().enumerate().map(|(place, cell)| u32::from(with.cells.contains(cell)) << place).sum()
        };
        let (here, there) = (shared(self, second), shared(second, self));
        let is_locked = |&digit: &usize| self.places[digit] != 0 && self.places[digit] & !here == 0;
        let digit = (0..self.places.len()).filter(is_locked).find(|&digit| second.places[digit] & !there != 0)?;
        Some(Step {
            removals: second.at(!there, 1 << digit),
            pattern: self.at(here, 1 << digit),
            houses: vec![self.house, second.house],
            ..Step::new(if self.is_box() { Technique::Pointing } else { Technique::Claiming })
        })
    }

    fn naked_set(&self, size: usize) -> Option<Step> {
        let technique = [Technique::NakedPair, Technique::NakedTriple, Technique::NakedQuad][size - 2];
        let masks: Vec<u32> = self.cells.iter().map(|&cell| self.sheet.masks[cell]).collect();
        find_set(&masks, size, (0, 0), &|places, digits| {
            self.removing(technique, self.at(!places, digits), places, digits)
        })
    }

    fn hidden_set(&self, size: usize) -> Option<Step> {
        let technique = [Technique::HiddenPair, Technique::HiddenTriple, Technique::HiddenQuad][size - 2];
        find_set(&self.places, size, (0, 0), &|digits, places| {
            self.removing(technique, self.at(places, !digits), places, digits)
        })
    }

    fn removing(
        &self,
        technique: Technique,
        removals: Vec<super::Candidate>,
        places: u32,
        digits: u32,
    ) -> Option<Step> {
        (!removals.is_empty()).then(|| Step { removals, pattern: self.at(places, digits), ..self.step(technique) })
    }
}

/// Extends a choice of masks, with its union, to `size` masks that have `size` bits between them.
fn find_set(
    masks: &[u32],
    size: usize,
    (chosen, union): (u32, u32),
    to_step: &dyn Fn(u32, u32) -> Option<Step>,
) -> Option<Step> {
    if union.count_ones() as usize > size {
        return None;
    }
    if chosen.count_ones() as usize == size {
        return to_step(chosen, union);
    }
    let mut later = (32 - chosen.leading_zeros() as usize..masks.len()).filter(|&at| masks[at] != 0);
    later.find_map(|at| find_set(masks, size, (chosen | 1 << at, union | masks[at]), to_step))
}
