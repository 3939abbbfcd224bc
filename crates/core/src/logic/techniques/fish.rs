//! Fish: X-Wing, swordfish and jellyfish, and their finned and sashimi forms.
//!
//! A digit's places in `n` *base* lines lie in `n` crossing *cover* lines, except perhaps for a few *fins*. Unless a
//! fin is true, each cover line has the digit in a base line. So a candidate that is in a cover line but no base line,
//! and sees every fin, is false.

use super::Position;
use super::cells::Cells;
use super::choices::each_choice;
use super::flow::{Flow, Found, GO_ON};
use super::scan::Scan;
use crate::general::Mask;
use crate::grid::bits;
use crate::logic::Step;
use crate::logic::Technique::*;
use crate::logic::step::Dependency;

/// A choice of base lines for a digit.
struct Base<'a> {
    position: &'a Position,
    digit: usize,
    /// The first house of the base's direction, and of the cover's.
    firsts: [usize; 2],
    lines: Mask,
    /// For each line of the base's direction, the crossing lines in which it has the digit.
    places: &'a [Mask],
}

pub(super) fn plain(scan: &Scan<'_>, size: usize, found: Found<'_>) -> Flow {
    each_base(scan, size, size, &mut |base, crossing| base.finish(crossing, Cells::ALL, found))
}

pub(super) fn finned(scan: &Scan<'_>, size: usize, found: Found<'_>) -> Flow {
    // The fins share a box with the removed candidate, and one line of that box is a cover line.
    let most_fin_lines =
        scan.position.structure.rules.geometry.box_shape.map_or(3, |[rows, columns]| rows.max(columns).min(4) - 1);
    each_base(scan, size, size + most_fin_lines, &mut |base, crossing| {
        let spare = crossing.count_ones().saturating_sub(size as u32);
        if spare == 0 {
            GO_ON
        } else {
            base.choose_fins(crossing, crossing, spare, base.position.cells_with[base.digit], found)
        }
    })
}

fn each_base(scan: &Scan<'_>, size: usize, most: usize, visit: &mut dyn FnMut(&Base<'_>, Mask) -> Flow) -> Flow {
    let position = scan.position;
    let lines = scan.position.structure.size;
    let mut places = Vec::new();
    let directions = || position.structure.grids.iter().flat_map(|&[row, column]| [[row, column], [column, row]]);
    for (digit, firsts) in (0..lines).flat_map(|digit| directions().map(move |firsts| (digit, firsts))) {
        places.clear();
        places.extend((0..lines).map(|line| position.places_in(firsts[0] + line)[digit]));
        // The other lines make a smaller fish with the same result, if they are fewer.
        let least_lines = if scan.wants_all { size + 1 } else { 2 * size };
        if places.iter().filter(|&&places| places != 0).count() >= least_lines {
            each_choice(&places, size, most, &mut |lines, crossing| {
                visit(&Base { position, digit, firsts, lines, places: &places }, crossing)
            })?;
        }
    }
    GO_ON
}

impl Base<'_> {
    /// The cells where the base lines meet these crossing lines and the digit is a candidate.
    fn cells(&self, crossing: Mask) -> impl Iterator<Item = usize> {
        bits(self.lines)
            .flat_map(move |line| self.position.cells_at(self.firsts[0] + line, self.places[line] & crossing))
    }

    /// Tries each way to move `spare` more of the `open` lines from the cover to the fins. `targets` are the cells that
    /// see all the fins so far.
    fn choose_fins(&self, cover: Mask, open: Mask, spare: u32, targets: Cells, found: Found<'_>) -> Flow {
        if spare == 0 {
            return self.finish(cover, targets, found);
        }
        for line in bits(open) {
            let targets = targets & self.position.structure.common_peers(self.cells(1 << line));
            let targets = targets - self.position.structure.houses[self.firsts[1] + line].set;
            if !targets.is_empty() {
                self.choose_fins(cover ^ 1 << line, open & !0 << line << 1, spare - 1, targets, found)?;
            }
        }
        GO_ON
    }

    fn finish(&self, cover: Mask, seeing_fins: Cells, found: Found<'_>) -> Flow {
        let position = self.position;
        let digit = self.digit;
        let [base_first, cover_first] = self.firsts;
        let beyond =
            |line| position.cells_at(cover_first + line, position.places_in(cover_first + line)[digit] & !self.lines);
        let mut removals =
            position.among(bits(cover).flat_map(beyond).filter(|&cell| seeing_fins.has(cell)), 1 << digit);
        if removals.is_empty() {
            return GO_ON;
        }
        let fewest = bits(self.lines).map(|line| (self.places[line] & cover).count_ones()).min().unwrap_or(0);
        let [mut pattern, mut extras] = [cover, !cover].map(|lines| position.among(self.cells(lines), 1 << digit));
        if fewest == 0 {
            return GO_ON;
        }
        let names = if extras.is_empty() {
            [XWing, Swordfish, Jellyfish]
        } else if fewest == 1 {
            [SashimiXWing, SashimiSwordfish, SashimiJellyfish]
        } else {
            [FinnedXWing, FinnedSwordfish, FinnedJellyfish]
        };
        removals.sort_unstable();
        pattern.sort_unstable();
        extras.sort_unstable();
        let base = bits(self.lines).map(|line| base_first + line);
        let houses = base.clone().chain(bits(cover).map(|line| cover_first + line));
        found(Step {
            removals,
            pattern,
            extras,
            houses: houses.map(|house| position.structure.houses[house].name).collect(),
            dependencies: base.map(|house| Dependency::Places { house, digit }).collect(),
            ..Step::new(names[self.lines.count_ones() as usize - 2])
        })
    }
}
