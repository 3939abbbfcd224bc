//! Unique rectangles and BUG+1: patterns that would allow a second solution, and so cannot arise.
//!
//! Four cells in two rows, two columns and two regions cannot end as a,b over b,a, since the digits could swap. A
//! *plain* corner has just the candidates a and b. Any other candidate of a corner is an *extra*, and the corners that
//! have extras are the *roof*.

use super::Position;
use super::choices::each_choice;
use super::flow::{Flow, Found, GO_ON};
use super::scan::Scan;
use crate::general::Mask;
use crate::grid::bits;
use crate::logic::Technique::{self, *};
use crate::logic::step::{Argument, Dependency};
use crate::logic::{Candidate, Step};

struct Rectangle<'a> {
    position: &'a Position,
    /// A plain corner, the other corner in its row, the other in its column, and the opposite one.
    corners: [usize; 4],
    pair: Mask,
    /// The corners that are not plain.
    roof: Vec<usize>,
}

pub(super) fn rectangles(scan: &Scan<'_>, found: Found<'_>) -> Flow {
    let Some(unique) = scan.context.unique else { return GO_ON };
    if !scan.position.structure.is_plain {
        return GO_ON;
    }
    let all = all_rectangles(scan.position, unique);
    let types = [
        Rectangle::one_roof_cell,
        Rectangle::one_extra_digit,
        Rectangle::locked_digit,
        Rectangle::with_subset,
        Rectangle::opposite_roof,
    ];
    // `all` lists a rectangle once for each of its plain corners, and these types need it only once.
    let once =
        || all.iter().filter(|it| it.corners.iter().all(|cell| *cell >= it.corners[0] || it.roof.contains(cell)));
    for of_type in types {
        for rectangle in once() {
            of_type(rectangle, found)?;
        }
    }
    all.iter().try_for_each(|rectangle| rectangle.hidden(found))
}

/// A cell's row and column, which are its first houses in a plain grid.
fn lines_through(position: &Position, cell: usize) -> [usize; 2] {
    [0, 1].map(|at| position.structure.houses_of[cell][at].0)
}

fn all_rectangles<'a>(position: &'a Position, unique: &[Mask]) -> Vec<Rectangle<'a>> {
    let geometry = &position.rules().geometry;
    let mut all = Vec::new();
    for plain in position.cells_of_size(2) {
        let pair = position.masks[plain];
        // A corner may already have lost one of the two digits. What counts is that the puzzle allowed both.
        let fits = |cell: usize| {
            position.masks[cell] & pair != 0 && pair & !(unique[cell] & position.structure.marks[cell]) == 0
        };
        let others = |house: usize| position.cells_at(house, !0).filter(move |&cell| cell != plain && fits(cell));
        let [row, column] = lines_through(position, plain);
        for beside in others(row) {
            for below in others(column).filter(|below| fits(below + beside - plain)) {
                let corners = [plain, beside, below, below + beside - plain];
                let [a, b, c, d] = corners.map(|cell| geometry.region_of(cell));
                if (a == b && c == d) != (a == c && b == d) {
                    let roof = corners.into_iter().filter(|&cell| position.masks[cell] & !pair != 0).collect();
                    all.push(Rectangle { position, corners, pair, roof });
                }
            }
        }
    }
    all
}

impl Rectangle<'_> {
    fn extras(&self) -> Mask {
        self.roof.iter().fold(0, |all, &cell| all | self.position.masks[cell]) & !self.pair
    }

    /// The houses that both cells of a roof of two lie in, if they share a row or a column.
    fn roof_houses(&self) -> Vec<usize> {
        let houses: Vec<_> = self.position.structure.houses_with(self.roof.iter().copied()).collect();
        let is_line = houses.first().is_some_and(|&first| !self.position.structure.houses[first].is_box());
        if self.roof.len() == 2 && is_line { houses } else { Vec::new() }
    }

    fn is_confined(&self, house: usize, digit: usize) -> bool {
        let places = self.position.places_in(house)[digit];
        places != 0 && self.position.cells_at(house, places).all(|cell| self.corners.contains(&cell))
    }

    fn step(&self, technique: Technique, argument: Argument, removals: Vec<Candidate>) -> Step {
        let mut corners = self.corners;
        corners.sort_unstable();
        Step {
            argument,
            removals,
            pattern: self.position.among(corners, self.pair),
            extras: self.position.among(corners, !self.pair),
            dependencies: corners.map(Dependency::Cell).into(),
            ..Step::new(technique)
        }
    }

    /// Reports the step if, in each of these houses, the digit can go only in the corners.
    fn confining(&self, mut step: Step, houses: &[usize], digit: usize, found: Found<'_>) -> Flow {
        if step.removals.is_empty() || !houses.iter().all(|&house| self.is_confined(house, digit)) {
            return GO_ON;
        }
        for &house in houses {
            step.houses.push(self.position.structure.houses[house].name);
            step.partners.extend(self.position.in_house(house, !0, 1 << digit));
            step.dependencies.push(Dependency::Places { house, digit });
        }
        step.partners.sort_unstable();
        step.partners.dedup();
        found(step)
    }

    /// Type 1: the only corner with extras must hold one of them.
    fn one_roof_cell(&self, found: Found<'_>) -> Flow {
        let [cell] = self.roof[..] else { return GO_ON };
        found(self.step(UniqueRectangle1, Argument::OneExtraCell, self.position.among([cell], self.pair)))
    }

    /// Types 2 and 5: all the extras are one digit, so some cell of the roof holds it.
    fn one_extra_digit(&self, found: Found<'_>) -> Flow {
        if self.roof.len() < 2 || !self.extras().is_power_of_two() {
            return GO_ON;
        }
        let removals = self.position.excluded_by(self.roof.iter().copied(), self.extras());
        if removals.is_empty() {
            return GO_ON;
        }
        let technique = if self.roof_houses().is_empty() { UniqueRectangle5 } else { UniqueRectangle2 };
        found(self.step(technique, Argument::OneExtraDigit, removals))
    }

    /// Type 4: one digit of the pair must be in the roof, so the other cannot be.
    fn locked_digit(&self, found: Found<'_>) -> Flow {
        for house in self.roof_houses() {
            for digit in bits(self.pair).filter(|&digit| self.is_confined(house, digit)) {
                let removals = self.position.among(self.roof.iter().copied(), self.pair ^ 1 << digit);
                self.confining(self.step(UniqueRectangle4, Argument::LockedDigit, removals), &[house], digit, found)?;
            }
        }
        GO_ON
    }

    /// Type 3: the roof's extras act as one cell of a naked subset.
    fn with_subset(&self, found: Found<'_>) -> Flow {
        let (position, extras) = (self.position, self.extras());
        if extras.is_power_of_two() {
            return GO_ON;
        }
        for house in self.roof_houses() {
            let with_extras = |cell: &usize| {
                if self.roof.contains(cell) || position.masks[*cell] == 0 { 0 } else { position.masks[*cell] | extras }
            };
            let masks: Vec<Mask> = position.structure.houses[house].cells.iter().map(with_extras).collect();
            for size in 1..=4 {
                each_choice(&masks, size, size + 1, &mut |places, digits| {
                    let partners = position.cells_at(house, places);
                    let mut removals = position.excluded_by(partners.clone().chain(self.roof.iter().copied()), digits);
                    removals.retain(|removed| !self.corners.contains(&removed.cell));
                    if removals.is_empty() {
                        return GO_ON;
                    }
                    let mut step = self.step(UniqueRectangle3, Argument::NakedSet, removals);
                    step.dependencies.extend(partners.clone().map(Dependency::Cell));
                    found(Step {
                        partners: position.among(partners, !0),
                        houses: vec![position.structure.houses[house].name],
                        ..step
                    })
                })?;
            }
        }
        GO_ON
    }

    fn lines_through(&self, corner: usize) -> [usize; 2] {
        lines_through(self.position, self.corners[corner])
    }

    /// Type 6: the roof is two opposite corners, and all four lines have one digit of the pair only in the corners.
    fn opposite_roof(&self, found: Found<'_>) -> Flow {
        if self.roof != self.corners[1..3] {
            return GO_ON;
        }
        bits(self.pair).try_for_each(|digit| {
            let step = self.step(
                UniqueRectangle6,
                Argument::Plain,
                self.position.among(self.roof.iter().copied(), 1 << digit),
            );
            self.confining(step, &[self.lines_through(0), self.lines_through(3)].concat(), digit, found)
        })
    }

    /// The hidden rectangle: both lines through the corner opposite a plain one have one digit of the pair only in the
    /// corners. That corner then cannot hold the other digit.
    fn hidden(&self, found: Found<'_>) -> Flow {
        let lines = self.lines_through(3);
        for digit in bits(self.pair).filter(|&digit| lines.iter().all(|&line| self.is_confined(line, digit))) {
            let removals = self.position.among([self.corners[3]], self.pair ^ 1 << digit);
            self.confining(self.step(HiddenRectangle, Argument::Plain, removals), &lines, digit, found)?;
        }
        GO_ON
    }
}

/// BUG+1. If every open cell had two candidates, and every open digit two places in each house, then the candidates
/// that one solution does not use would form a second. So if a single extra candidate prevents that, it is true.
pub(super) fn bug_plus_one(Scan { position, context, .. }: &Scan<'_>, found: Found<'_>) -> Flow {
    let mut odd = (0..position.masks.len()).filter(|&cell| !matches!(position.masks[cell].count_ones(), 0 | 2));
    let (Some(cell), None, Some(_), true) = (odd.next(), odd.next(), context.unique, position.structure.is_plain)
    else {
        return GO_ON;
    };
    let is_grave_without = |&extra: &usize| {
        position.structure.houses.iter().enumerate().all(|(house, info)| {
            let expected = |digit| 2 + u32::from(digit == extra && info.set.has(cell));
            bits(position.missing[house]).all(|digit| position.places_in(house)[digit].count_ones() == expected(digit))
        })
    };
    let Some(extra) = bits(position.masks[cell]).find(is_grave_without) else { return GO_ON };
    found(Step {
        argument: Argument::OneExtraCell,
        placements: position.among([cell], 1 << extra),
        removals: position.among([cell], !(1 << extra)),
        extras: position.among([cell], 1 << extra),
        dependencies: vec![Dependency::Everything],
        ..Step::new(BugPlusOne)
    })
}
