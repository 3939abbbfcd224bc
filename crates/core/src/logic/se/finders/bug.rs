//! The bivalue universal grave (BUG), in its four types.
//!
//! A position is a *grave* if every open cell has two candidates, and every digit has two places in each house that
//! lacks it. The solutions of a grave come in pairs, so a puzzle with one solution never reaches one. If a few *extra*
//! candidates are all that keeps a position from being a grave, one of them is true.

use super::naked_set::candidates_in;
use super::{open_up_to, subsets, union};
use crate::logic::se::group::{GROUPS, cell_in, cell_of, cells_of, common_peers, house_group, houses_of};
use crate::logic::step::Argument;
use crate::logic::{Candidate, ClassicPosition, Rating, Step, Technique, bits, count};

/// The candidates whose removal would make the position a grave, if there are any such.
fn find_extras(position: &ClassicPosition) -> Option<Vec<Candidate>> {
    let is_irregular = |&group: &usize| !matches!(count(position.group(group)), 0 | 2);
    let irregular = |digit| (0..27).map(move |house| house_group(house, digit)).filter(is_irregular);
    let is_one_digit = (0..9).filter(|&digit| irregular(digit).next().is_some()).count() == 1;
    let mut grave = position.clone();
    for group in (0..9).flat_map(irregular) {
        let in_large_cells = || position.members(group).filter(|&id| count(position.candidates(cell_of(id))) >= 3);
        in_large_cells().next()?;
        // Of several large cells, any may owe its size to another digit, unless no other digit is irregular.
        if is_one_digit || in_large_cells().count() == 1 {
            for extra in in_large_cells() {
                grave.remove(extra);
            }
        }
    }
    let is_grave = (0..GROUPS).all(|group| count(grave.group(group)) == 2 || position.group(group) == 0);
    is_grave.then(|| (0..81).flat_map(|cell| position.among([cell], !grave.candidates(cell))).collect())
}

pub(crate) fn find(position: &ClassicPosition) -> Option<Step> {
    let extras = find_extras(position).filter(|extras| !extras.is_empty())?;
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
        let house = shared().next()?;
        if cells.count_ones() != 2 || count(common) != 1 {
            return None;
        }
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
        locked_digit().or_else(|| (2..=6).find_map(|size| shared().find_map(|house| naked_set(house, size))))
    }
}
