//! A short notation in which the tests of the finders describe a position.
//!
//! A position starts with every candidate everywhere. `r1c2=3` places a digit, `r1c2:345` leaves a cell those
//! candidates, and `5@r1:27` leaves the 5 those places in a row (or in a column `c1`, or a box `b1`).

use super::{Candidate, Step, Technique};

pub(super) fn number(symbol: u8) -> usize {
    usize::from(symbol - b'1')
}

fn mask(digits: &[u8]) -> u16 {
    digits.iter().map(|&digit| 1 << number(digit)).sum()
}

/// Returns the candidates of each cell, and a step that places the digits.
pub(super) fn parse_position<'a>(items: impl Iterator<Item = &'a str>) -> ([u16; 81], Step) {
    let (mut masks, mut placing) = ([0x1FF; 81], Step::new(Technique::FullHouse));
    for item in items {
        match *item.as_bytes() {
            [b'r', row, b'c', column, b':', ref digits @ ..] => masks[9 * number(row) + number(column)] &= mask(digits),
            [b'r', row, b'c', column, b'=', digit] => {
                placing.placements.push(Candidate::at(9 * number(row) + number(column), number(digit)));
            }
            [digit, b'@', kind, house, b':', ref places @ ..] => {
                let house = number(house);
                for place in (0..9).filter(|place| mask(places) >> place & 1 == 0) {
                    let cell = match kind {
                        b'r' => 9 * house + place,
                        b'c' => 9 * place + house,
                        _ => house / 3 * 27 + house % 3 * 3 + place / 3 * 9 + place % 3,
                    };
                    masks[cell] &= !mask(&[digit]);
                }
            }
            _ => panic!("{item}"),
        }
    }
    (masks, placing)
}

/// Whether the step has the effect: `r1c2=3` is a placement, and `r1c2-3` a removal.
pub(super) fn has_effect(step: &Step, effect: &str) -> bool {
    let tell = |sign: char| move |it: &Candidate| format!("r{}c{}{sign}{}", it.cell / 9 + 1, it.cell % 9 + 1, it.digit);
    step.placements.iter().map(tell('=')).chain(step.removals.iter().map(tell('-'))).any(|it| it == effect)
}
