use super::lunchbox::{self, filling};
use crate::grid::{ClueGenerator, Clues, Rule, RuleKind, Rules, Shape, Values};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Phase {
    Before,
    /// After this crust, with this sum so far.
    Inside(usize, usize),
    After,
}

pub(super) static SANDWICH: RuleKind = RuleKind {
    name: "sandwich",
    words: "A sandwich clue, outside the grid, is the sum of the digits placed between the lowest and the highest \
        digit (usually 1 and 9) of its row or column.",
    shape: Shape::Outside,
    values: Values::Required,
    lower: |clue, rules, out| {
        if clue.cells.len() < rules.size() {
            return lunchbox::lower(clue, out);
        }
        let (lowest, highest) = rules.geometry.digits().into_inner();
        let step = |phase, _, digit| match (phase, digit == lowest || digit == highest) {
            (Phase::Before, true) => Some(Phase::Inside(digit, 0)),
            (Phase::Inside(crust, sum), true) => (digit != crust && sum == clue.value()).then_some(Phase::After),
            (Phase::Inside(crust, sum), false) => {
                (sum + digit <= clue.value()).then_some(Phase::Inside(crust, sum + digit))
            }
            (Phase::After, true) => None,
            (phase, false) => Some(phase),
        };
        out.machine(&clue.cells, Phase::Before, step, |phase| phase == Phase::After);
    },
    holds: |clue, _, grid| filling(&clue.digits(grid)) == clue.value(),
    figures: |clue, rules| vec![rules.outside_clue(clue)],
    generator: Some(ClueGenerator { name: "sandwich", clues: Clues::Marks(clues_of_solution) }),
    ..RuleKind::PLAIN
};

/// A clue before every row and above every column.
fn clues_of_solution(rules: &Rules, solution: &[u8]) -> Vec<Rule> {
    let lines = (0..solution.len()).flat_map(|cell| rules.outline().outside_lines(cell));
    let clues = lines.filter(|line| line.is_sorted()).map(|line| Rule::new(&SANDWICH, line, []));
    clues.map(|clue| clue.clone().with_value(filling(&clue.digits(solution)))).collect()
}
