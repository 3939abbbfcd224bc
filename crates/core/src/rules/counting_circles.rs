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

struct Seat {
    is_counted: bool,
    ends_house: bool,
    has_every_digit: bool,
}

/// The cells of the houses that have circles, house by house. Each circle is counted once.
fn by_houses<'a>(rule: &Rule, rules: &Rules, houses: impl Iterator<Item = &'a [usize]>) -> (Vec<usize>, Vec<Seat>) {
    let (mut cells, mut seats, mut left) = (Vec::new(), Vec::new(), rule.cells.clone());
    for house in houses {
        if house.iter().any(|cell| left.contains(cell)) {
            cells.extend(house);
            seats.extend(house.iter().zip(1..).map(|(cell, place)| Seat {
                is_counted: left.contains(cell),
                ends_house: place == house.len(),
                has_every_digit: house.len() == rules.size(),
            }));
            left.retain(|cell| !house.contains(cell));
        }
    }
    (cells, seats)
}

/// Counting a digit house by house shows how many circles can still get it, and how many must.
fn lower(rule: &Rule, rules: &Rules, out: &mut Primitives) {
    let (digits, circles) = (rules.geometry.digits(), rule.cells.len());
    // Whether some of the digits besides one add up to a number.
    let can_make = |sum: usize, besides: usize| {
        let mut is_made: Vec<bool> = (0..=sum).map(|part| part == 0).collect();
        for digit in digits.clone().filter(|&digit| digit != besides) {
            (digit..=sum).rev().for_each(|part| is_made[part] |= is_made[part - digit]);
        }
        is_made[sum]
    };
    let houses = rules.geometry.houses();
    for kinds in [&[HouseKind::Row][..], &[HouseKind::Column], &[HouseKind::Box, HouseKind::Region]] {
        let of_kinds = houses.iter().filter(|(house, _)| kinds.contains(&house.kind));
        let (cells, seats) = by_houses(rule, rules, of_kinds.map(|(_, cells)| &cells[..]));
        for counted in digits.clone().filter(|_| !cells.is_empty()) {
            // The circles with the digit so far, and whether the house has had it.
            let step = |(times, has_it): (usize, usize), place: usize, digit: usize| {
                let (seat, is_it) = (&seats[place], usize::from(digit == counted));
                let (times, has_it) = (times + is_it * usize::from(seat.is_counted), has_it + is_it);
                let is_missing = seat.ends_house && seat.has_every_digit && has_it == 0;
                (times <= counted && has_it <= 1 && !is_missing)
                    .then_some((times, if seat.ends_house { 0 } else { has_it }))
            };
            let may_end = [can_make(circles, counted), circles >= counted && can_make(circles - counted, counted)];
            out.machine(&cells, (0, 0), step, |(times, _)| {
                (times == 0 && may_end[0]) || (times == counted && may_end[1])
            });
        }
    }
    // It follows that the different digits add up to the number of circles, which rules most of them out early.
    if rules.size() <= 9 {
        let sum = |used: usize| bits(used as u32).sum::<usize>();
        let step = |used: usize, _, digit: usize| Some(used | 1 << digit).filter(|&it| sum(it) <= rule.cells.len());
        out.machine(&rule.cells, 0, step, |used| sum(used) == rule.cells.len());
    }
}
