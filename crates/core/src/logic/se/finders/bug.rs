//! The bivalue universal grave. If every open cell had two candidates, and every digit two places in each
//! house, solutions would come in pairs. So one of the extra candidates that prevent this is true.

use super::naked_set::candidates_in;
use super::{open_up_to, subsets, union};
use crate::logic::se::group::{
    BOXES, COLUMNS, GROUPS, ROWS, cell_in, cell_of, cells_of, common_peers, house_group, houses_of,
};
use crate::logic::step::Argument;
use crate::logic::{Candidate, Position, Rating, Step, Technique, bits, count};

/// The candidates without which the position is a grave, if there are such.
fn find_extras(position: &Position) -> Option<Vec<Candidate>> {
    let (mut grave, mut extras) = (position.clone(), Vec::new());
    for group in BOXES.chain(ROWS).chain(COLUMNS).flat_map(|house| (0..9).map(move |digit| house_group(house, digit))) {
        if !matches!(count(position.group(group)), 0 | 2) {
            let mut in_large_cells = position.members(group).filter(|&id| count(position.candidates(cell_of(id))) >= 3);
            let extra = in_large_cells.next()?;
            if in_large_cells.next().is_none() && !extras.contains(&Candidate::of(extra)) {
                extras.push(Candidate::of(extra));
                grave.remove(extra);
            }
        }
    }
    let is_in_order = |group| count(grave.group(group)) == 2 || position.group(group) == 0;
    (0..GROUPS).all(is_in_order).then_some(extras)
}

pub(crate) fn find(position: &Position) -> Option<Step> {
    let mut extras = find_extras(position).filter(|extras| !extras.is_empty())?;
    extras.sort_unstable();
    let cells = extras.iter().fold(0u128, |cells, extra| cells | 1 << extra.cell);
    let digits = extras.iter().fold(0u16, |digits, extra| digits | 1 << extra.digit_index());
    let removing = |argument, tenths, removals: Vec<Candidate>| {
        let step = Step { argument, rating: Rating(tenths), extras: extras.clone(), ..Step::new(Technique::Bug) };
        (!removals.is_empty()).then_some(Step { removals, ..step })
    };
    if cells.is_power_of_two() {
        return removing(Argument::OneExtraCell, 56, position.among(bits(cells), !digits));
    }
    let shared = || houses_of(extras[0].cell).into_iter().filter(|&house| cells & !cells_of(house) == 0);

    let one_digit = || removing(Argument::OneExtraDigit, 57, position.among(bits(common_peers(bits(cells))), digits));
    let locked_digit = || {
        let common = bits(cells).fold(!digits, |common, cell| common & position.candidates(cell));
        let house = shared().next().filter(|_| cells.count_ones() == 2 && count(common) == 1)?;
        let mut removals = position.among(bits(cells), !common);
        removals.retain(|candidate| !extras.contains(candidate));
        let step = removing(Argument::LockedDigit, 57, removals)?;
        Some(Step { pattern: position.among(bits(cells), common), ..step }.in_houses([house]))
    };
    let naked_set = |house: usize, size: usize| {
        let own: u16 = (0..9).map(|at| ((cells >> cell_in(house, at)) as u16 & 1) << at).sum();
        let candidates = candidates_in(position, house);
        subsets(open_up_to(&candidates, size) & !own, size - 1).find_map(|places| {
            let set = Some(union(&candidates, places)).filter(|&set| count(set) == size && digits & !set == 0)?;
            let step = removing(Argument::NakedSet, 56 + size as u8, position.in_house(house, !(places | own), set))?;
            Some(Step { partners: position.in_house(house, places, set), ..step }.in_houses([house]))
        })
    };
    if count(digits) == 1 {
        one_digit().or_else(locked_digit)
    } else {
        locked_digit().or_else(|| shared().find_map(|house| (2..=6).find_map(|size| naked_set(house, size))))
    }
}
