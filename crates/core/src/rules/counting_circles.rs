//! Counting circles: a digit N that is in any of the circles is in exactly N of them.
//!
//! Each digit gets a machine that counts it in the circles. The machine reads whole houses and not only the circles, so
//! it also knows that a house has the digit at most once. That shows early how many circles can still get the digit,
//! and how many must. This is done three times: by rows, by columns, and by boxes or regions.

use crate::grid::{HouseKind, Primitives, Rule, RuleKind, Rules, Shape, WHITE, bits};

pub(super) static COUNTING_CIRCLES: RuleKind = RuleKind {
    name: "counting-circles",
    words: "A digit in a coloured ring tells how many rings of that colour hold that digit.",
    shape: Shape::Set(1),
    is_costly: true,
    lower,
    holds: |rule, _, grid| {
        let digits = rule.digits(grid);
        digits.iter().all(|digit| digits.iter().filter(|&other| other == digit).count() == *digit)
    },
    figures: |rule, rules| {
        let number = rules.of_kind(rule.kind).position(|other| other == rule).unwrap_or(0) % 4;
        let colour = [0x28_A0_50, 0xA0_3C_C8, 0xE6_8C_14, 0x14_A0_B4][number];
        rule.cells.iter().map(|&cell| rules.disc(&[cell], 0.43, [WHITE, colour])).collect()
    },
    ..RuleKind::PLAIN
};

/// What a machine needs to know about one cell of a house.
struct HouseCell {
    /// Whether the cell is a circle that no earlier house has counted.
    is_counted: bool,
    ends_house: bool,
    /// Whether the house must contain every digit.
    has_every_digit: bool,
}

/// The cells of the houses that have circles, house by house. Each circle is counted once.
fn by_houses<'a>(
    rule: &Rule,
    rules: &Rules,
    houses: impl Iterator<Item = &'a [usize]>,
) -> (Vec<usize>, Vec<HouseCell>) {
    let (mut cells, mut house_cells) = (Vec::new(), Vec::new());
    let mut left = rule.cells.clone();
    for house in houses {
        if house.iter().any(|cell| left.contains(cell)) {
            cells.extend(house);
            house_cells.extend(house.iter().zip(1..).map(|(cell, place)| HouseCell {
                is_counted: left.contains(cell),
                ends_house: place == house.len(),
                has_every_digit: house.len() == rules.size(),
            }));
            left.retain(|cell| !house.contains(cell));
        }
    }
    (cells, house_cells)
}

fn lower(rule: &Rule, rules: &Rules, out: &mut Primitives) {
    let digits = rules.geometry.digits();
    let circles = rule.cells.len();
    // Whether `sum` can be made from different digits, without using `besides`.
    let can_make = |sum: usize, besides: usize| {
        let mut is_made: Vec<bool> = (0..=sum).map(|part| part == 0).collect();
        for digit in digits.clone().filter(|&digit| digit != besides) {
            for part in (digit..=sum).rev() {
                is_made[part] |= is_made[part - digit];
            }
        }
        is_made[sum]
    };
    let houses = rules.geometry.houses();
    for kinds in [&[HouseKind::Row][..], &[HouseKind::Column], &[HouseKind::Box, HouseKind::Region]] {
        let of_kinds = houses.iter().filter(|(house, _)| kinds.contains(&house.kind));
        let (cells, house_cells) = by_houses(rule, rules, of_kinds.map(|(_, cells)| &cells[..]));
        if cells.is_empty() {
            continue;
        }
        for counted in digits.clone() {
            // The state is the number of circles with the digit so far, and whether the current house has it.
            let step = |(times, has_it): (usize, usize), place: usize, digit: usize| {
                let (house_cell, is_it) = (&house_cells[place], usize::from(digit == counted));
                let (times, has_it) = (times + is_it * usize::from(house_cell.is_counted), has_it + is_it);
                let is_missing = house_cell.ends_house && house_cell.has_every_digit && has_it == 0;
                (times <= counted && has_it <= 1 && !is_missing)
                    .then_some((times, if house_cell.ends_house { 0 } else { has_it }))
            };
            // The digit is in no circle or in `counted` of them, and the other digits must fill the rest.
            let may_end = [can_make(circles, counted), circles >= counted && can_make(circles - counted, counted)];
            out.machine(&cells, (0, 0), step, |(times, _)| {
                (times == 0 && may_end[0]) || (times == counted && may_end[1])
            });
        }
    }
    // The different digits in the circles add up to the number of circles. This machine is redundant, but rules out
    // most digits early.
    if rules.size() <= 9 {
        let sum = |used: usize| bits(used as u32).sum::<usize>();
        let step = |used: usize, _, digit: usize| Some(used | 1 << digit).filter(|&it| sum(it) <= rule.cells.len());
        out.machine(&rule.cells, 0, step, |used| sum(used) == rule.cells.len());
    }
}
