//! What each rule that has cells demands of a full grid.

use super::patterns::{accepts, matches};
use super::{Board, LOOPS, differ, items, kind_of, number, numbers, sorted};
use serde_json::Value;

fn sum(digits: &[usize]) -> usize {
    digits.iter().sum()
}

fn times(digit: usize, digits: &[usize]) -> usize {
    digits.iter().filter(|&&own| own == digit).count()
}

fn in_a_row(digits: &[usize], test: impl Fn(usize, usize) -> bool) -> bool {
    digits.windows(2).all(|two| test(two[0], two[1]))
}

/// The Nth, from 1.
fn nth(digits: &[usize], n: usize) -> Option<usize> {
    digits.get(n.checked_sub(1)?).copied()
}

/// The sum between the lowest and the highest.
pub(super) fn filling(digits: &[usize]) -> usize {
    let crusts = [digits.iter().min(), digits.iter().max()];
    let crusts = sorted(&crusts.map(|crust| digits.iter().position(|digit| Some(digit) == crust).unwrap()));
    (crusts[0] + 1..crusts[1]).map(|at| digits[at]).sum()
}

fn can_be_cut(digits: &[usize], total: usize) -> bool {
    let is_a_cut = |end| sum(&digits[..end]) == total && can_be_cut(&digits[end..], total);
    digits.is_empty() || (1..=digits.len()).any(is_a_cut)
}

fn has_subset(digits: &[usize], total: usize) -> bool {
    let sum_of = |subset: usize| (0..digits.len()).map(|at| digits[at] * (subset >> at & 1)).sum::<usize>();
    (1..1 << digits.len()).any(|subset| sum_of(subset) == total)
}

/// Where grids overlap, a cell has several houses of a sort. That of the first grid counts.
fn first_with(cell: usize, houses: &[Vec<usize>]) -> &[usize] {
    houses.iter().find(|house| house.contains(&cell)).unwrap()
}

impl Board {
    /// Its own, or the usual one of its kind.
    fn value_of(&self, rule: &Value) -> usize {
        match kind_of(rule) {
            _ if !rule["value"].is_null() => rule["value"].as_u64().unwrap_or(0) as usize,
            "arrow" | "white-dot" => 1,
            "black-dot" | "same-digits" => 2,
            "modular" => 3,
            "whisper" => self.digit_count().div_ceil(2),
            "lockout" => self.digit_count() / 2,
            _ => 0,
        }
    }

    /// `grid` has digits here, and no ranks. `all` are the puzzle's rules, whose marks may exempt a neighbour.
    pub(super) fn holds(&self, grid: &[usize], rule: &Value, all: &[Value]) -> bool {
        let (kind, value, mut cells) = (kind_of(rule), self.value_of(rule), numbers(&rule["cells"]));
        let is_loop = LOOPS.contains(&kind) && cells.len() > 1 && cells.first() == cells.last();
        if is_loop {
            cells.pop();
        }
        let digits_in = |cells: &[usize]| cells.iter().map(|&cell| grid[cell]).collect::<Vec<_>>();
        let (own, count) = (digits_in(&cells), cells.len());
        let parts = || match items(&rule["parts"]) {
            [] => vec![own.clone()],
            parts => parts.iter().map(|part| digits_in(&numbers(part))).collect(),
        };
        let (listed, ends) = (numbers(&rule["digits"]), || sorted(&[own[0], own[count - 1]]));
        let is_listed = |a, b| items(&rule["pairs"]).iter().any(|pair| number(&pair[0]) == a && number(&pair[1]) == b);
        let in_turn = |width: usize, class: &dyn Fn(usize) -> usize| {
            let steps = |a: usize, b: usize| if is_loop { (b - a).min(a + count - b) } else { b - a };
            (0..count).all(|b| (0..b).all(|a| steps(a, b) >= width || class(own[a]) != class(own[b])))
        };
        let indexes = |houses: Vec<Vec<usize>>| {
            cells.iter().all(|&cell| {
                let house = first_with(cell, &houses);
                let place = house.iter().position(|&other| other == cell).unwrap() + 1;
                nth(&digits_in(house), grid[cell]) == Some(place)
            })
        };
        let beats_neighbours = |beats: fn(usize, usize) -> bool| {
            let marks = all.iter().filter(|other| kind_of(other) == kind).flat_map(|other| numbers(&other["cells"]));
            let marked: Vec<_> = marks.chain(cells.iter().copied()).collect();
            cells.iter().all(|&cell| {
                self.neighbours(cell).iter().all(|&other| marked.contains(&other) || beats(grid[cell], grid[other]))
            })
        };
        let are_half = |test: &dyn Fn(usize) -> bool| 2 * own.iter().filter(|&&digit| test(digit)).count() == count;
        match kind {
            // Single cells and pairs.
            "candidates" => own.iter().all(|digit| listed.contains(digit)),
            "odd" => own.iter().all(|digit| digit % 2 == 1),
            "even" => own.iter().all(|digit| digit % 2 == 0),
            "minimum" => beats_neighbours(|own, other| own < other),
            "maximum" => beats_neighbours(|own, other| own > other),
            "row-indexer" => indexes(self.lines(1)),
            "column-indexer" => indexes(self.lines(0)),
            "box-indexer" => indexes(self.boxes()),
            "white-dot" => ends()[1] - ends()[0] == value,
            "black-dot" => ends()[1] == ends()[0] * value,
            "x-sign" => sum(&own) == 10,
            "v-sign" => sum(&own) == 5,
            "greater-than" => own[0] > own[1],

            // Lines.
            "thermo" => in_a_row(&own, |a, b| a < b),
            "slow-thermo" => in_a_row(&own, |a, b| a <= b),
            "arrow" => sum(&own[value..]) == own[..value].iter().fold(0, |number, digit| 10 * number + digit),
            "palindrome" => own.iter().eq(own.iter().rev()),
            "whisper" => in_a_row(&own, |a, b| a.abs_diff(b) >= value) && (!is_loop || ends()[1] - ends()[0] >= value),
            "renban" => in_a_row(&sorted(&own), |a, b| b == a + 1),
            "nabner" => in_a_row(&sorted(&own), |a, b| b > a + 1),
            "region-sum" => {
                let boxes = self.boxes();
                let share_a_box = |a: usize, b: usize| first_with(a, &boxes) == first_with(b, &boxes);
                let mut sums: Vec<_> =
                    cells.chunk_by(|&a, &b| share_a_box(a, b)).map(|run| sum(&digits_in(run))).collect();
                if is_loop && sums.len() > 1 && share_a_box(cells[0], cells[count - 1]) {
                    sums[0] += sums.pop().unwrap();
                }
                in_a_row(&sums, |a, b| a == b)
            }
            "between" => own[1..count - 1].iter().all(|&digit| ends()[0] < digit && digit < ends()[1]),
            "lockout" => {
                ends()[1] - ends()[0] >= value
                    && own[1..count - 1].iter().all(|&digit| digit < ends()[0] || ends()[1] < digit)
            }
            "entropic" => in_turn(3, &|digit| self.band(digit)),
            "modular" => in_turn(value, &|digit| digit % value),
            "parity-line" => in_a_row(&own, |a, b| a % 2 != b % 2),
            "zipper" => {
                let pair = |at: usize| if 2 * at + 1 == count { own[at] } else { own[at] + own[count - 1 - at] };
                (0..count).all(|at| pair(at) == pair(0))
            }
            "double-arrow" => 2 * sum(&ends()) == sum(&own),
            "sum-line" if is_loop => (0..count).any(|at| can_be_cut(&[&own[at..], &own[..at]].concat(), value)),
            "sum-line" => can_be_cut(&own, value),
            "lunchbox" => differ(&own) && filling(&own) == value,
            "value-indexing" => nth(&own[2..], own[1]) == Some(own[0]),

            // Sets.
            "cage" => differ(&own) && sum(&own) == value,
            "sum" | "little-killer" => sum(&own) == value,
            "distinct" => differ(&own),
            "quadruple" | "contains" => listed.iter().all(|&digit| times(digit, &own) >= times(digit, &listed)),
            "contains-exactly" => listed.iter().all(|&digit| times(digit, &own) == times(digit, &listed)),
            "look-and-say" => items(&rule["counts"]).iter().all(|it| times(number(&it[1]), &own) == number(&it[0])),
            "clone" => own[..count / 2] == own[count / 2..],
            "same-digits" => own.chunks(count / value).all(|part| sorted(part) == sorted(&own[..count / value])),
            "counting-circles" => own.iter().all(|&digit| times(digit, &own) == digit),
            "count-distinct" => sorted(&own[1..]).chunk_by(|a, b| a == b).count() == own[0],
            "rellik" => differ(&own) && !has_subset(&own, value),
            "equality-cage" => {
                let twice_the_middle = self.digits.start() + self.digits.end();
                differ(&own)
                    && are_half(&|digit| digit % 2 == 1)
                    && are_half(&|digit| 2 * digit < twice_the_middle)
                    && are_half(&|digit| 2 * digit > twice_the_middle)
            }

            // Outside clues.
            "sandwich" => filling(&own) == value,
            "x-sum" => (1..=count).contains(&own[0]) && sum(&own[..own[0]]) == value,
            // One of height 0 is not seen.
            "skyscraper" => (0..count).filter(|&at| own[at] > *own[..at].iter().max().unwrap_or(&0)).count() == value,
            "numbered-room" => nth(&own, own[0]) == Some(value),
            "hidden-skyscraper" => own.windows(2).find(|two| two[1] < two[0]).is_some_and(|two| two[1] == value),

            // General rules.
            "table" => in_a_row(&own, is_listed),
            "all-pairs" => (0..count).all(|b| (0..b).all(|a| is_listed(own[a], own[b]))),
            "pattern" => matches(rule["pattern"].as_str().unwrap(), &own),
            "automaton" => accepts(rule, &parts()),
            "any-of" => items(&rule["constraints"]).iter().any(|inner| self.holds(grid, inner, all)),
            "all-of" => items(&rule["constraints"]).iter().all(|inner| self.holds(grid, inner, all)),
            "equal-sums" => parts().windows(2).all(|two| sum(&two[0]) == sum(&two[1])),
            "weighted-sum" => {
                let terms = items(&rule["coefficients"]).iter().zip(&own);
                rule["value"] == terms.map(|(times, &digit)| times.as_i64().unwrap() * digit as i64).sum::<i64>()
            }
            _ => panic!("no test of {kind}"),
        }
    }
}
