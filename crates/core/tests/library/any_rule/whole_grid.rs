//! The rules that have no cells. Each is many small conditions, so that a search can find grids that obey it.

use super::board::{Board, Place};
use super::{differ, kind_of, numbers, sorted};
use serde_json::Value;
use std::rc::Rc;

pub(crate) const WHOLE_GRID: [&str; 15] = [
    "x",
    "falling-diagonal",
    "rising-diagonal",
    "windoku",
    "antiknight",
    "antiking",
    "disjoint",
    "no-white-dots",
    "no-black-dots",
    "non-consecutive",
    "no-xv",
    "global-entropy",
    "modular-squares",
    "anti-taxicab",
    "dutch-flatmates",
];

type Test = Box<dyn Fn(&[usize]) -> bool>;

/// A test of the digits in up to four cells.
pub(super) struct Condition {
    pub(super) cells: Vec<usize>,
    test: Test,
}

impl Condition {
    fn new(cells: impl Into<Vec<usize>>, test: impl Fn(&[usize]) -> bool + 'static) -> Self {
        Self { cells: cells.into(), test: Box::new(test) }
    }

    pub(super) fn holds(&self, digits: &[usize]) -> bool {
        let mut own = [0; 4];
        for (own, &cell) in own.iter_mut().zip(&self.cells) {
            *own = digits[cell];
        }
        (self.test)(&own[..self.cells.len()])
    }
}

fn all_differ(sets: Vec<Vec<usize>>) -> Vec<Condition> {
    let mut conditions = Vec::new();
    for set in sets {
        for (at, &a) in set.iter().enumerate() {
            conditions.extend(set[..at].iter().map(|&b| Condition::new([a, b], differ)));
        }
    }
    conditions
}

/// Along one axis, the window that a row or a column is in.
fn window(at: usize, length: usize, side: usize) -> Option<usize> {
    (1..side).step_by(length + 1).find(|&start| start + length < side && (start..start + length).contains(&at))
}

impl Board {
    /// Those of the rules for the whole grid among these.
    pub(super) fn conditions(&self, rules: &[Value]) -> Vec<Condition> {
        let kinds = rules.iter().map(kind_of).filter(|kind| WHOLE_GRID.contains(kind));
        kinds.flat_map(|kind| self.conditions_of(kind, rules)).collect()
    }

    fn pairs(&self, steps: &[Place]) -> Vec<Vec<usize>> {
        let from = |cell| steps.iter().filter_map(move |&step| Some(vec![cell, self.moved(cell, step)?]));
        (0..self.cell_count()).flat_map(from).collect()
    }

    fn conditions_of(&self, kind: &str, all: &[Value]) -> Vec<Condition> {
        let ([rows, columns], [height, width]) = (self.sides, self.boxes.unwrap_or_default());
        let unmarked = |marks: &[&str], is_banned: Rc<dyn Fn(usize, usize) -> bool>| {
            let marked = all.iter().filter(|rule| marks.contains(&kind_of(rule)));
            let marked: Vec<_> = marked.map(|rule| sorted(&numbers(&rule["cells"]))).collect();
            let condition = |wall| {
                let is_banned = is_banned.clone();
                Condition::new(wall, move |two| !is_banned(two[0], two[1]) && !is_banned(two[1], two[0]))
            };
            self.pairs(&[[0, 1], [1, 0]]).into_iter().filter(|wall| !marked.contains(wall)).map(condition).collect()
        };
        let in_each_square = |class: &dyn Fn(usize) -> usize| {
            let condition = |square| {
                let classes: Vec<_> = (0..=*self.digits.end()).map(class).collect();
                Condition::new(square, move |four| (0..3).all(|class| four.iter().any(|&it| classes[it] == class)))
            };
            (0..self.cell_count()).filter_map(|cell| self.square(cell)).map(condition).collect()
        };
        let dots = ["white-dot", "black-dot"];
        match kind {
            "x" => ["falling-diagonal", "rising-diagonal"].iter().flat_map(|it| self.conditions_of(it, all)).collect(),
            "falling-diagonal" => all_differ(self.sets(|row, column| (row == column).then_some([0, 0]))),
            "rising-diagonal" => all_differ(self.sets(|row, column| (row + column + 1 == rows).then_some([0, 0]))),
            "windoku" => {
                all_differ(self.sets(|row, column| Some([window(row, height, rows)?, window(column, width, columns)?])))
            }
            "disjoint" => all_differ(self.sets(|row, column| Some([row % height, column % width]))),
            "antiknight" => all_differ(self.pairs(&[[1, -2], [1, 2], [2, -1], [2, 1]])),
            "antiking" => all_differ(self.pairs(&[[1, -1], [1, 1]])),
            "non-consecutive" => unmarked(&[], Rc::new(|a, b| a + 1 == b)),
            "no-white-dots" => unmarked(&dots, Rc::new(|a, b| a + 1 == b)),
            "no-black-dots" => {
                let black = all.iter().filter(|rule| kind_of(rule) == "black-dot");
                let mut ratios: Vec<_> = black.map(|dot| dot["value"].as_u64().unwrap_or(2) as usize).collect();
                if ratios.is_empty() {
                    ratios.push(2);
                }
                unmarked(&dots, Rc::new(move |a, b| ratios.iter().any(|ratio| a * ratio == b)))
            }
            "no-xv" => unmarked(&["x-sign", "v-sign"], Rc::new(|a, b| a + b == 5 || a + b == 10)),
            "global-entropy" => in_each_square(&|digit| self.band(digit)),
            "modular-squares" => in_each_square(&|digit| digit % 3),
            "anti-taxicab" => {
                let pairs = (0..self.cell_count()).flat_map(|a| (0..a).map(move |b| (a, b, self.distance(a, b))));
                let near = pairs.filter(|(_, _, steps)| self.digits.contains(steps));
                near.map(|(a, b, steps)| Condition::new([a, b], move |two| two != [steps, steps])).collect()
            }
            "dutch-flatmates" => (0..self.cell_count()).map(|cell| self.flatmates(cell)).collect(),
            _ => panic!("no test of {kind}"),
        }
    }

    fn flatmates(&self, cell: usize) -> Condition {
        match [-1, 1].map(|down| self.moved(cell, [down, 0])) {
            [Some(above), Some(below)] => {
                Condition::new([cell, above, below], |own| own[0] != 5 || own[1] == 1 || own[2] == 9)
            }
            [Some(above), None] => Condition::new([cell, above], |own| own[0] != 5 || own[1] == 1),
            [None, Some(below)] => Condition::new([cell, below], |own| own[0] != 5 || own[1] == 9),
            [None, None] => unreachable!("a grid has two rows"),
        }
    }
}
