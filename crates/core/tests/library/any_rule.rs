//! Random rules of every kind as JSON, and a plain test of each that shares nothing with the library.

use rand::prelude::*;
use serde_json::{Value, json};

pub(crate) const KINDS: &str = "falling-diagonal rising-diagonal candidates thermo slow-thermo arrow white-dot black-dot \
    no-white-dots no-black-dots non-consecutive x-sign v-sign no-xv palindrome whisper renban region-sum between lockout \
    entropic modular nabner zipper double-arrow sum little-killer distinct quadruple odd even greater-than minimum \
    maximum clone same-digits row-indexer column-indexer box-indexer sandwich x-sum skyscraper table";

/// The kinds of line that have no ends if they are a loop. In any other, its first cell is then both ends.
pub(crate) const LOOPS: [&str; 6] = ["whisper", "renban", "nabner", "region-sum", "entropic", "modular"];

/// A grid with boxes of this height.
#[derive(Clone, Copy)]
pub(crate) struct Shape {
    pub(crate) size: usize,
    pub(crate) height: usize,
}

fn numbers(list: &Value) -> Vec<usize> {
    list.as_array().into_iter().flatten().map(|number| number.as_u64().unwrap() as usize).collect()
}

fn sorted(digits: &[usize]) -> Vec<usize> {
    let mut digits = digits.to_vec();
    digits.sort_unstable();
    digits
}

impl Shape {
    /// Mostly one that `grid` obeys, if some tries find that.
    pub(crate) fn rule_for(self, kind: &str, grid: &[u8], random: &mut impl Rng) -> Value {
        let tries = if random.random_ratio(1, 8) { 0 } else { 300 };
        let fitting =
            (0..tries).map(|_| self.any_rule(kind, random)).find(|rule| self.obeys(grid, std::slice::from_ref(rule)));
        fitting.unwrap_or_else(|| self.any_rule(kind, random))
    }

    fn any_rule(self, kind: &str, random: &mut impl Rng) -> Value {
        let (size, length) = (self.size, random.random_range(3..=self.size.min(6)));
        let mut walk = vec![random.random_range(0..size * size)];
        while walk.len() < 6 {
            let next = random.random_range(0..size * size);
            let is_near =
                self.distance(next, walk[walk.len() - 1]).iter().all(|&steps| steps < 2) || random.random_ratio(1, 20);
            walk.extend((is_near && !walk.contains(&next)).then_some(next));
        }
        let (wall, corner) =
            (*self.walls().choose(random).unwrap(), walk[0] / size % (size - 1) * size + walk[0] % (size - 1));
        let (at, is_reversed) = (walk[0] % size, random.random());
        let mut line: Vec<_> =
            (0..size).map(|step| if walk[1] % 2 == 0 { at * size + step } else { step * size + at }).collect();
        let mut diagonal: Vec<_> = (at..size)
            .map(|step| step * size + if walk[1] % 2 == 0 { step - at } else { size - 1 + at - step })
            .collect();
        if is_reversed {
            line.reverse();
            diagonal.reverse();
        }
        let digits: Vec<_> = (0..2 * size * size).map(|_| random.random_range(1..=size)).collect();
        let (some, few, total) =
            (&walk[..length], random.random_range(1..=3), |count| digits[..count].iter().sum::<usize>());
        let mut rule = match kind {
            _ if kind.starts_with("no") || kind.ends_with("diagonal") => json!({}),
            "candidates" => json!({"cells": some[..2], "digits": digits[..size]}),
            "arrow" => json!({"cells": some, "value": 1 + usize::from(length > 4 && is_reversed)}),
            "white-dot" | "black-dot" => json!({"cells": wall, "value": few}),
            "x-sign" | "v-sign" | "greater-than" => {
                json!({"cells": [wall[usize::from(is_reversed)], wall[usize::from(!is_reversed)]]})
            }
            "whisper" | "lockout" => json!({"cells": some, "value": few}),
            "modular" => json!({"cells": some, "value": few + 1}),
            "sum" => {
                json!({"cells": some.iter().chain(&some[..few - 1]).collect::<Vec<_>>(), "value": total(length + few - 1)})
            }
            "little-killer" => json!({"cells": diagonal, "value": total(diagonal.len())}),
            "quadruple" => {
                json!({"cells": [corner, corner + 1, corner + size, corner + size + 1], "digits": digits[..few + 1]})
            }
            "clone" => json!({"cells": walk[..2 * few]}),
            "same-digits" => json!({"cells": walk, "value": 2 + few % 2}),
            "sandwich" | "x-sum" => json!({"cells": line, "value": total(length) * usize::from(few > 1)}),
            "skyscraper" => json!({"cells": line, "value": digits[0]}),
            "table" => json!({"cells": some[..2], "pairs": digits.chunks(2).take(size * few).collect::<Vec<_>>()}),
            _ if kind.ends_with("indexer") || kind.ends_with("imum") || kind == "odd" || kind == "even" => {
                json!({"cells": some[..few]})
            }
            _ => json!({"cells": some}),
        };
        rule["type"] = json!(kind);
        rule
    }

    fn distance(self, a: usize, b: usize) -> [usize; 2] {
        [(a / self.size).abs_diff(b / self.size), (a % self.size).abs_diff(b % self.size)]
    }

    fn walls(self) -> Vec<[usize; 2]> {
        let pairs = (0..self.size * self.size).flat_map(|cell| [[cell, cell + 1], [cell, cell + self.size]]);
        pairs.filter(|&[a, b]| b < self.size * self.size && self.distance(a, b).iter().sum::<usize>() == 1).collect()
    }

    fn box_of(self, cell: usize) -> [usize; 2] {
        [cell / self.size / self.height, cell % self.size / (self.size / self.height)]
    }

    pub(crate) fn obeys(self, grid: &[u8], rules: &[Value]) -> bool {
        let grid: Vec<usize> = grid.iter().map(|&digit| digit.into()).collect();
        rules.iter().all(|rule| self.holds(&grid, rule, rules))
    }

    fn holds(self, grid: &[usize], rule: &Value, all: &[Value]) -> bool {
        let (size, kind, mut cells) = (self.size, rule["type"].as_str().unwrap(), numbers(&rule["cells"]));
        let is_loop = LOOPS.contains(&kind) && cells.first() == cells.last();
        cells.truncate(cells.len() - usize::from(is_loop));
        let (own, value) =
            (cells.iter().map(|&cell| grid[cell]).collect::<Vec<_>>(), rule["value"].as_u64().unwrap_or(0) as usize);
        let (count, sum) = (own.len(), |digits: &[usize]| digits.iter().sum::<usize>());
        let in_a_row =
            |digits: &[usize], test: &dyn Fn(usize, usize) -> bool| digits.windows(2).all(|two| test(two[0], two[1]));
        let differ = |digits: Vec<usize>| in_a_row(&sorted(&digits), &|a, b| a < b);
        let in_turn = |width: usize, class: &dyn Fn(usize) -> usize| {
            let steps = |a: usize, b: usize| if is_loop { (b - a).min(a + count - b) } else { b - a };
            (0..count).all(|b| (0..b).all(|a| steps(a, b) >= width || class(own[a]) != class(own[b])))
        };
        let of_kinds =
            |kinds: &[&str]| all.iter().filter(|it| kinds.iter().any(|kind| it["type"] == *kind)).collect::<Vec<_>>();
        let unmarked = |kinds: &[&str], test: &dyn Fn(usize, usize) -> bool| {
            let is_marked = |wall: &[usize; 2]| of_kinds(kinds).iter().any(|it| sorted(&numbers(&it["cells"])) == wall);
            self.walls()
                .iter()
                .all(|wall| test(grid[wall[0]].min(grid[wall[1]]), grid[wall[0]].max(grid[wall[1]])) || is_marked(wall))
        };
        let indexes = |is_with: &dyn Fn(usize, usize) -> bool| {
            cells.iter().all(|&cell| {
                let house: Vec<_> = (0..grid.len()).filter(|&other| is_with(cell, other)).collect();
                house[grid[house[grid[cell] - 1]] - 1] == cell
            })
        };
        let ends = || sorted(&[own[0], own[count - 1]]);
        match kind {
            "falling-diagonal" => differ((0..size).map(|at| grid[at * size + at]).collect()),
            "rising-diagonal" => differ((0..size).map(|at| grid[at * size + size - 1 - at]).collect()),
            "candidates" => own.iter().all(|digit| numbers(&rule["digits"]).contains(digit)),
            "thermo" => in_a_row(&own, &|a, b| a < b),
            "slow-thermo" => in_a_row(&own, &|a, b| a <= b),
            "arrow" => sum(&own[value..]) == if value == 1 { own[0] } else { 10 * own[0] + own[1] },
            "white-dot" => ends()[1] - ends()[0] == value,
            "black-dot" => ends()[1] == ends()[0] * value,
            "no-white-dots" => unmarked(&["white-dot", "black-dot"], &|low, high| high != low + 1),
            "no-black-dots" => {
                let ratios = numbers(&of_kinds(&["black-dot"]).iter().map(|dot| dot["value"].clone()).collect());
                let ratios = if ratios.is_empty() { vec![2] } else { ratios };
                unmarked(&["white-dot", "black-dot"], &|low, high| ratios.iter().all(|ratio| high != low * ratio))
            }
            "non-consecutive" => unmarked(&[], &|low, high| high != low + 1),
            "x-sign" => sum(&own) == 10,
            "v-sign" => sum(&own) == 5,
            "no-xv" => unmarked(&["x-sign", "v-sign"], &|low, high| ![5, 10].contains(&(low + high))),
            "palindrome" => (0..count).all(|at| own[at] == own[count - 1 - at]),
            "whisper" => in_a_row(&own, &|a, b| a.abs_diff(b) >= value) && (!is_loop || ends()[1] - ends()[0] >= value),
            "renban" => in_a_row(&sorted(&own), &|a, b| b == a + 1),
            "nabner" => in_a_row(&sorted(&own), &|a, b| b > a + 1),
            "region-sum" => {
                let runs = cells.chunk_by(|&a, &b| self.box_of(a) == self.box_of(b));
                let mut sums: Vec<usize> = runs.map(|run| run.iter().map(|&cell| grid[cell]).sum()).collect();
                if is_loop && sums.len() > 1 && self.box_of(cells[0]) == self.box_of(cells[count - 1]) {
                    sums[0] += sums.pop().unwrap();
                }
                in_a_row(&sums, &|a, b| a == b)
            }
            "between" => own[1..count - 1].iter().all(|&digit| ends()[0] < digit && digit < ends()[1]),
            "lockout" => {
                ends()[1] - ends()[0] >= value
                    && own[1..count - 1].iter().all(|&digit| digit < ends()[0] || ends()[1] < digit)
            }
            "entropic" => {
                let outer = (size as f64 / 3.0).round() as usize;
                in_turn(3, &|digit| [digit <= outer, digit <= size - outer, true].iter().position(|&it| it).unwrap())
            }
            "modular" => in_turn(value, &|digit| digit % value),
            "zipper" => {
                let pair = |at: usize| if 2 * at + 1 == count { own[at] } else { own[at] + own[count - 1 - at] };
                (0..count).all(|at| pair(at) == pair(0))
            }
            "double-arrow" => 2 * sum(&ends()) == sum(&own),
            "sum" | "little-killer" => sum(&own) == value,
            "distinct" => differ(own),
            "quadruple" => {
                let mut left = sorted(&own).into_iter();
                sorted(&numbers(&rule["digits"])).into_iter().all(|digit| left.any(|own| own == digit))
            }
            "odd" | "even" => own.iter().all(|digit| digit % 2 == usize::from(kind == "odd")),
            "greater-than" => own[0] > own[1],
            "minimum" | "maximum" => self.walls().iter().flat_map(|&[a, b]| [[a, b], [b, a]]).all(|[cell, other]| {
                let is_marked = of_kinds(&[kind]).iter().any(|it| numbers(&it["cells"]).contains(&other));
                !cells.contains(&cell) || is_marked || (grid[cell] < grid[other]) == (kind == "minimum")
            }),
            "clone" => own[..count / 2] == own[count / 2..],
            "same-digits" => own.chunks(count / value).all(|part| sorted(part) == sorted(&own[..count / value])),
            "row-indexer" => indexes(&|a, b| a % size == b % size),
            "column-indexer" => indexes(&|a, b| a / size == b / size),
            "box-indexer" => indexes(&|a, b| self.box_of(a) == self.box_of(b)),
            "sandwich" => {
                let crusts = sorted(&[1, size].map(|crust| own.iter().position(|&digit| digit == crust).unwrap()));
                sum(&own[crusts[0] + 1..crusts[1]]) == value
            }
            "x-sum" => sum(&own[..own[0]]) == value,
            "skyscraper" => (1..=count).filter(|&end| own[..end].iter().max() == Some(&own[end - 1])).count() == value,
            "table" => rule["pairs"].as_array().unwrap().iter().any(|pair| numbers(pair) == own),
            _ => panic!("no test of {kind}"),
        }
    }
}
