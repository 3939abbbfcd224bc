//! Translates Sudoku Maker's built-in constraints into our rules.

use crate::grid::{Rule, Rules, bits};
use crate::read::import::values::{list, text, whole_number};
use serde_json::Value;
use std::collections::BTreeMap;

/// For each type that matches one of our rules: its number, our name, and the key that holds its cells or clues.
const KINDS: [(usize, &str, &str); 30] = [
    (10, "falling-diagonal", ""),
    (11, "rising-diagonal", ""),
    (12, "antiking", ""),
    (13, "antiknight", ""),
    (14, "disjoint", ""),
    (100, "even", "cells"),
    (101, "odd", "cells"),
    (102, "maximum", "cells"),
    (103, "minimum", "cells"),
    (200, "white-dot", "clues"),
    (201, "black-dot", "clues"),
    (202, "sum", "clues"),
    (300, "thermo", "thermometers"),
    (301, "cage", "cages"),
    (303, "quadruple", "clues"),
    (305, "distinct", "cells"),
    (400, "renban", "lines"),
    (401, "whisper", "lines"),
    (402, "palindrome", "lines"),
    (403, "between", "lines"),
    (404, "region-sum", "lines"),
    (407, "lockout", "lines"),
    (409, "double-arrow", "lines"),
    (500, "little-killer", "clues"),
    (501, "sandwich", "clues"),
    (502, "x-sum", "clues"),
    (503, "skyscraper", "clues"),
    (504, "numbered-room", "clues"),
    (600, "row-indexer", "cells"),
    (601, "column-indexer", "cells"),
];
/// Sets of digits, with bit 1 for the digit 1, and our rules that have them: for lines, and for squares of four.
const CLASSES: [(&[usize], &str, &str); 3] = [
    (&[0b1110, 0b111_0000, 0b11_1000_0000], "entropic", "global-entropy"),
    (&[0b1001_0010, 0b1_0010_0100, 0b10_0100_1000], "modular", "modular-squares"),
    (&[0b1_0101_0100, 0b10_1010_1010], "parity-line", ""),
];

/// The constraints of one puzzle.
pub(crate) struct Constraints<'a> {
    pub(crate) all: &'a [&'a Value],
    pub(crate) board: &'a Rules,
}

fn numbers(values: &Value) -> Vec<usize> {
    list(values).iter().filter_map(whole_number).collect()
}

fn rule(name: &str, cells: &[usize], values: &[usize]) -> Option<Rule> {
    Some(Rule::named(name).ok()?.cells(cells).with_digits(values))
}

impl Constraints<'_> {
    /// `None` for a type that is not known, or a clue off the grid.
    pub(crate) fn rules_of(&self, item: &Value) -> Option<Vec<Rule>> {
        let lines = || list(&item["lines"]).iter().map(numbers).filter(|line| line.len() > 1);
        match whole_number(&item["type"])? {
            1 => self.further_regions(item),
            14 if self.board.geometry.box_shape.is_none() || self.board.geometry.regions.is_some() => {
                Some(self.board.groups_by_place_in_region())
            }
            15 => self.negative("non-consecutive", &self.edges(&[201], true), &|a, b| a.abs_diff(b) == 1),
            16 => self.squares(&numbers(&item["groups"])),
            302 => {
                let groups = list(&item["groups"]).iter().map(numbers);
                groups.flat_map(|cells| Vec::from_iter(cells.windows(2).map(|two| rule("clone", two, &[])))).collect()
            }
            304 => list(&item["cages"]).iter().filter(|it| !text(&it["value"]).is_empty()).map(look_and_say).collect(),
            404 if item["singleRegionTotals"] == true => Some(lines().filter_map(|it| self.totals(it)).collect()),
            405 => {
                let step = |three: &[usize]| Some(rule("weighted-sum", three, &[])?.equation([1, -2, 1], 0));
                lines().flat_map(|line| Vec::from_iter(line.windows(3).map(step))).collect()
            }
            406 => lines().flat_map(|line| self.cycle(&line, &numbers(&item["groups"]))).collect(),
            408 => list(&item["bulbsWithArrows"]).iter().flat_map(arrows).collect(),
            number => {
                let &(_, name, key) = KINDS.iter().find(|kind| kind.0 == number)?;
                let name = if number == 300 && item["slow"] == true { "slow-thermo" } else { name };
                Some([self.of_kind(name, key, item)?, self.negatives(number, item)?].concat())
            }
        }
    }

    /// The regions that are not houses of the board, because they have other sizes or belong to a second set.
    fn further_regions(&self, item: &Value) -> Option<Vec<Rule>> {
        let (mut regions, houses) = (BTreeMap::<usize, Vec<usize>>::new(), self.board.geometry.houses());
        for (cell, label) in list(&item["regions"]).iter().enumerate().take(self.board.cell_count()) {
            if let Some(label) = whole_number(label) {
                regions.entry(label).or_default().push(cell);
            }
        }
        let further = regions.values().filter(|cells| houses.iter().all(|(_, house)| house != *cells));
        further.map(|cells| rule("distinct", cells, &[])).collect()
    }

    fn of_kind(&self, name: &str, key: &str, item: &Value) -> Option<Vec<Rule>> {
        let (entries, value) = (list(&item[key]), Vec::from_iter(whole_number(&item["minDifference"])));
        match key {
            "" => Some(vec![rule(name, &[], &[])?]),
            _ if entries.is_empty() => Some(Vec::new()),
            "cells" => Some(vec![rule(name, &numbers(&item[key]), &[])?]),
            "cages" => {
                let cage = |it: &Value| rule(name, &numbers(&it["cells"]), &[whole_number(&it["value"]).unwrap_or(0)]);
                entries.iter().map(cage).collect()
            }
            "clues" => {
                let is_blank =
                    |clue: &Value| whole_number(&clue["value"]).is_none() && list(&clue["digits"]).is_empty();
                entries.iter().filter(|clue| !is_blank(clue)).map(|clue| self.clue(name, clue)).collect()
            }
            _ => entries.iter().map(numbers).filter(|it| it.len() > 1).map(|line| rule(name, &line, &value)).collect(),
        }
    }

    /// Reads a clue on an edge, on a corner or outside the grid.
    fn clue(&self, name: &str, clue: &Value) -> Option<Rule> {
        let outline = self.board.outline();
        let [rows, columns] = outline.sides();
        if let Some(corner) = whole_number(&clue["corner"]) {
            let top_left =
                outline.cell_at([corner / (columns + 1), corner % (columns + 1)].map(|it| it.wrapping_sub(1)));
            return rule(name, &outline.square(top_left?)?, &numbers(&clue["digits"]));
        }
        let value = whole_number(&clue["value"])?;
        let Some(outer) = whole_number(&clue["outerCell"]).filter(|&outer| outer < (rows + 2) * (columns + 2)) else {
            let cells = self.edge(clue)?;
            return match (name, value) {
                ("sum", 10) => rule("x-sign", &cells, &[]),
                ("sum", 5) => rule("v-sign", &cells, &[]),
                _ => rule(name, &cells, &[value]),
            };
        };
        let start = [outer / (columns + 2), outer % (columns + 2)].map(|at| at as isize - 1);
        let steps: &[[isize; 2]] = match clue["diagonal"].as_i64() {
            Some(1) => &[[-1, 1], [1, -1]],
            Some(-1) => &[[1, 1], [-1, -1]],
            _ => &[[0, 1], [1, 0], [0, -1], [-1, 0]],
        };
        rule(name, &steps.iter().map(|&step| outline.ray(start, step)).find(|cells| !cells.is_empty())?, &[value])
    }

    fn edge(&self, clue: &Value) -> Option<[usize; 2]> {
        let (outline, edge) = (self.board.outline(), whole_number(&clue["edge"])?);
        let width = outline.sides()[1];
        let (row, rest) = (edge / (2 * width), edge % (2 * width));
        let cell = outline.cell_at([row, rest % width])?;
        Some(if rest < width { [outline.moved(cell, [0, -1])?, cell] } else { [cell, outline.moved(cell, [1, 0])?] })
    }

    /// The edges with a clue of these types. With `overriding`, only the clues that exempt their edge from other items'
    /// negative constraints.
    fn edges(&self, types: &[usize], overriding: bool) -> Vec<[usize; 2]> {
        let overrides =
            |item: &Value| item["overrideNegativeRatios"] != false && item["overrideNegativeDifferences"] != false;
        let items =
            self.all.iter().filter(|it| types.iter().any(|&own| it["type"] == own) && (!overriding || overrides(it)));
        items.flat_map(|item| list(&item["clues"])).filter_map(|clue| self.edge(clue)).collect()
    }

    /// The negative constraint of an item of dots or sums: what it forbids to neighbours that have no clue between
    /// them.
    fn negatives(&self, number: usize, item: &Value) -> Option<Vec<Rule>> {
        let values = numbers(&item["negative"]);
        let free = |other: &[usize]| [self.edges(&[number], false), self.edges(other, true)].concat();
        let has_usual_ratios = || {
            let dots = self.all.iter().filter(|item| item["type"] == 201).flat_map(|item| list(&item["clues"]));
            values == [2] && dots.into_iter().all(|dot| dot["value"] == 2)
        };
        match number {
            _ if values.is_empty() => Some(Vec::new()),
            200 => {
                let name = if values == [1] { "no-white-dots" } else { "" };
                self.negative(name, &free(&[201]), &|a, b| values.contains(&a.abs_diff(b)))
            }
            201 => {
                let name = if has_usual_ratios() { "no-black-dots" } else { "" };
                self.negative(name, &free(&[200]), &|a, b| {
                    values.iter().any(|it| a.max(b) == a.min(b).saturating_mul(*it))
                })
            }
            _ => {
                let name = if values == [5, 10] || values == [10, 5] { "no-xv" } else { "" };
                self.negative(name, &free(&[]), &|a, b| values.contains(&(a + b)))
            }
        }
    }

    /// A negative constraint that spares the `free` edges. It is our rule of this name if that spares the same edges,
    /// and otherwise a table of allowed pairs on every other edge.
    fn negative(&self, name: &str, free: &[[usize; 2]], forbids: &dyn Fn(usize, usize) -> bool) -> Option<Vec<Rule>> {
        let is_alike = match name {
            "non-consecutive" => free.is_empty(),
            "no-white-dots" | "no-black-dots" => self.edges(&[200, 201], false).iter().all(|edge| free.contains(edge)),
            _ => name == "no-xv",
        };
        if is_alike {
            return Some(vec![rule(name, &[], &[])?]);
        }
        let table = rule("table", &[], &[])?.with_pairs(&self.pairs(&|a, b| !forbids(a, b)));
        let edges = self.board.outline().neighbours().filter(|edge| !free.contains(edge));
        Some(edges.map(|edge| table.clone().cells(edge)).collect())
    }

    fn pairs(&self, allows: &dyn Fn(usize, usize) -> bool) -> Vec<[usize; 2]> {
        let digits = || self.board.digit_range();
        digits().flat_map(|a| digits().map(move |b| [a, b])).filter(|&[a, b]| allows(a, b)).collect()
    }

    /// The names of our rules that have these sets of digits.
    fn known(&self, sets: &[usize]) -> Option<[&'static str; 2]> {
        let is_it = |known: &[usize]| known.len() == sets.len() && known.iter().all(|set| sets.contains(set));
        let found = CLASSES.iter().find(|(known, ..)| self.board.digit_range() == (1..=9) && is_it(known));
        found.map(|&(_, line, squares)| [line, squares])
    }

    /// The rules that every 2x2 square has a digit from each set.
    fn squares(&self, sets: &[usize]) -> Option<Vec<Rule>> {
        if let Some(known) = self.known(sets).and_then(|[_, name]| rule(name, &[], &[])) {
            return Some(vec![known]);
        }
        let symbol = |digit: usize| char::from_digit(digit as u32, 36).map(|symbol| symbol.to_ascii_uppercase());
        let class = |set: usize| bits(set as u32).filter(|it| self.board.digit_range().contains(it)).filter_map(symbol);
        let has_one = |square: [usize; 4], set: usize| {
            Some(rule("pattern", &square, &[])?.pattern(&format!(".*[{}].*", class(set).collect::<String>())))
        };
        let squares = (0..self.board.cell_count()).filter_map(|cell| self.board.outline().square(cell));
        squares.flat_map(|square| sets.iter().take(25).map(move |&set| has_one(square, set))).collect()
    }

    /// The rules for a line that cycles through the sets: any run of as many cells as there are sets has one digit from
    /// each.
    fn cycle(&self, line: &[usize], sets: &[usize]) -> Vec<Option<Rule>> {
        if let Some([name, _]) = self.known(sets) {
            return vec![rule(name, line, &[])];
        }
        let set_of = |digit: usize| sets.iter().position(|set| set >> digit & 1 == 1);
        let pairs = self.pairs(&|a, b| set_of(a).is_some() && set_of(b).is_some() && set_of(a) != set_of(b));
        let runs = line.windows(sets.len().clamp(2, line.len())).take(1000);
        runs.map(|run| Some(rule("all-pairs", run, &[])?.with_pairs(&pairs))).collect()
    }

    /// The rule for a region sum line on which all the cells in one region form a single total, even if the line leaves
    /// and returns.
    fn totals(&self, mut line: Vec<usize>) -> Option<Rule> {
        let region = |cell: usize| self.board.geometry.region_of(cell.min(self.board.cell_count() - 1));
        line.sort_by_cached_key(|&cell| region(cell) * 10_000 + cell % 10_000);
        line.dedup();
        let parts: Vec<_> = line.chunk_by(|&a, &b| region(a) == region(b)).map(<[usize]>::to_vec).collect();
        if parts.len() > 1 { Some(rule("equal-sums", &[], &[])?.parts(&parts)) } else { None }
    }
}

fn look_and_say(cage: &Value) -> Option<Rule> {
    let digits = text(&cage["value"]).chars().map(|it| Some(it.to_digit(10)? as usize)).collect::<Option<Vec<_>>>()?;
    rule("look-and-say", &numbers(&cage["cells"]), &digits)
}

fn arrows(item: &Value) -> Vec<Option<Rule>> {
    let bulb = numbers(&item["bulbCells"]);
    let shafts = list(&item["arrows"]).iter().map(numbers).filter(|cells| cells.len() > 1);
    shafts.map(|cells| rule("arrow", &[&bulb, &cells[1..]].concat(), &[bulb.len()])).collect()
}
