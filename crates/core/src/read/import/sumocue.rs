//! Imports the strings of SumoCue, such as `SumoCueV1=11J0+0J0=7J1...`, which have an item for each cell.
//!
//! `=11` starts a cage with that sum, and `+0` joins the cage of cell 0. `J1` after either names the cell's region.

use crate::grid::{Error, Rules};
use crate::read::cells::PuzzleWithRules;
use crate::read::import::areas::{rules_of_map, with_cages};

const START: &str = "SumoCueV1";

pub(super) fn recognises(text: &str) -> bool {
    text.starts_with(START) && !text.contains([' ', '\t', ',', ';'])
}

pub(super) fn read(text: &str) -> Result<PuzzleWithRules, Error> {
    let text = &text[START.len()..];
    let items: Vec<_> = text.matches(['=', '+']).zip(text.split(['=', '+']).skip(1)).take(82).collect();
    if !text.starts_with('=') || items.len() != 81 {
        return Err(Error::new("the SumoCue string does not have the 81 cells of a 9x9 grid"));
    }
    let (mut cages, mut sums, mut regions) = (Vec::<usize>::new(), vec![0; 81], Vec::new());
    for (cell, (sign, item)) in items.into_iter().enumerate() {
        let (number, region) = item.split_once('J').unwrap_or((item, ""));
        match (sign, number.parse::<usize>()) {
            ("=", Ok(sum)) => {
                cages.push(cell);
                sums[cell] = sum;
            }
            ("+", Ok(first)) if first < cell => cages.push(cages[first]),
            _ => return Err(Error(format!("cell {} of the SumoCue string is damaged", cell + 1))),
        }
        regions.push(region);
    }
    // A cage of one cell is a given.
    let mut digits = [0; 81];
    for cell in (0..81).filter(|cell| cages.iter().filter(|&cage| cage == cell).count() == 1) {
        digits[cell] = std::mem::take(&mut sums[cell]);
    }
    let rules = if text.contains('J') { rules_of_map(&regions)? } else { Rules::default() };
    PuzzleWithRules::new(with_cages(rules, &cages, &sums)?, &digits)
}
