//! Boards and rules in the library's own types, by its public builders.

use super::super::{Layout, Puzzle, Rule, Rules};
use super::patterns::starts_of;
use super::{Board, Case, items, kind_of, number, numbers};
use serde_json::Value;

pub(crate) fn rule_of(item: &Value) -> Rule {
    let lists = |key: &str| items(&item[key]).iter().map(numbers).collect::<Vec<_>>();
    let pairs = |key: &str| lists(key).iter().map(|pair| [pair[0], pair[1]]).collect::<Vec<_>>();
    let (signed, text) =
        (|value: &Value| value.as_i64().unwrap() as isize, |key: &str| item[key].as_str().unwrap_or(""));
    let rule = Rule::named(kind_of(item)).unwrap().called(text("name"), text("sentence"));
    let rule = if item["parts"].is_null() { rule.cells(numbers(&item["cells"])) } else { rule.parts(&lists("parts")) };
    match kind_of(item) {
        "any-of" | "all-of" => rule.of(Vec::from_iter(items(&item["constraints"]).iter().map(rule_of))),
        "table" | "all-pairs" => rule.with_pairs(&pairs("pairs")),
        "look-and-say" => rule.with_pairs(&pairs("counts")),
        "pattern" => rule.pattern(text("pattern")),
        "weighted-sum" => {
            rule.equation(Vec::from_iter(items(&item["coefficients"]).iter().map(signed)), signed(&item["value"]))
        }
        "automaton" => {
            let symbol = |symbol: &Value| if symbol == "-" { Rule::BREAK } else { number(symbol) };
            let step = |it: &Value| (number(&it[0]), items(&it[1]).iter().map(symbol).collect(), number(&it[2]));
            let moves: Vec<_> = items(&item["moves"]).iter().map(step).collect();
            rule.automaton(&starts_of(item), &numbers(&item["accept"]), &moves)
        }
        _ if !item["value"].is_null() => rule.with_value(number(&item["value"])),
        _ => rule.with_digits(numbers(&item["digits"])),
    }
}

impl Board {
    pub(crate) fn rules(&self, stated: &[Value]) -> Rules {
        let grid = Rules::of_shape(self.sides[0], self.sides[1]).unwrap();
        let mut rules =
            grid.digits(self.digits.clone()).unwrap().boxes(self.boxes).unwrap().grids(&self.corners).unwrap();
        if let Some(labels) = &self.regions {
            rules = rules.regions(labels).unwrap();
        }
        for item in stated {
            rules = rules.with(rule_of(item)).unwrap_or_else(|why| panic!("{why}: {item} on {self:?}"));
        }
        rules
    }
}

impl Case<'_> {
    pub(crate) fn puzzle(&self) -> Puzzle {
        Puzzle::new(self.board.rules(&self.rules), &self.givens).unwrap()
    }
}

/// Each named layout, with the offsets that publishers give it.
pub(crate) fn layout_boards() -> Vec<(Layout, Board)> {
    let across = |rows: &[usize], columns: &[usize]| -> Vec<[usize; 2]> {
        rows.iter().flat_map(|&row| columns.iter().map(move |&column| [row, column])).collect()
    };
    let corners = |layout: Layout| match layout.name() {
        "twodoku" => vec![[0, 0], [6, 6]],
        "butterfly" => across(&[0, 3], &[0, 3]),
        "flower" => vec![[0, 3], [3, 0], [3, 3], [3, 6], [6, 3]],
        "sohei" => vec![[0, 6], [6, 0], [6, 12], [12, 6]],
        "windmill" => vec![[0, 3], [3, 12], [6, 6], [9, 0], [12, 9]],
        "samurai" => [across(&[0, 12], &[0, 12]), vec![[6, 6]]].concat(),
        "gattai-8" => [across(&[0, 12], &[0, 12, 24]), across(&[6], &[6, 18])].concat(),
        "shogun" => [across(&[0, 12], &[0, 12, 24, 36]), across(&[6], &[6, 18, 30])].concat(),
        "sumo" => [across(&[0, 12, 24], &[0, 12, 24]), across(&[6, 18], &[6, 18])].concat(),
        other => panic!("no offsets for {other}"),
    };
    Layout::ALL.iter().map(|&layout| (layout, Board::new([9, 9], Some([3, 3]), &corners(layout)))).collect()
}
