//! Singles: the last empty cell of a house, a digit with one place in a house, and a cell with one candidate.

use super::boxes_columns_rows;
use crate::logic::se::group::{BOXES, COLUMNS, ROWS, cell_in, house_group};
use crate::logic::{Candidate, ClassicPosition, Rating, Step, Technique, bits, lowest};

fn only_place(position: &ClassicPosition, house: usize, technique: Technique) -> Option<Step> {
    let digit = (0..9).find(|&digit| position.places(house, digit).is_power_of_two())?;
    let cell = cell_in(house, lowest(position.places(house, digit)));
    Some(Step { placements: vec![Candidate::at(cell, digit)], ..Step::new(technique) }.in_houses([house]))
}

pub(crate) fn full_house(position: &ClassicPosition) -> Option<Step> {
    let mut nearly_full = boxes_columns_rows().filter(|&house| position.empty_cells(house) == 1);
    nearly_full.find_map(|house| only_place(position, house, Technique::FullHouse))
}

pub(crate) fn hidden(position: &ClassicPosition) -> Option<Step> {
    [(BOXES, 12), (COLUMNS, 15), (ROWS, 15)].into_iter().find_map(|(houses, tenths)| {
        let house = houses.start + bits(position.single_groups(house_group(houses.start, 0))).next()? / 9;
        only_place(position, house, Technique::HiddenSingle).map(|step| Step { rating: Rating(tenths), ..step })
    })
}

pub(crate) fn naked(position: &ClassicPosition) -> Option<Step> {
    let cell = bits(position.single_groups(0)).next()?;
    Some(Step { placements: position.among([cell], u16::MAX), ..Step::new(Technique::NakedSingle) })
}
