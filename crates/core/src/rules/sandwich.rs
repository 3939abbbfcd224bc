//! Sandwich sums. The lowest and the highest digit of a row or column are the *crusts*, and the clue is the sum of the
//! digits between them.

use super::lunchbox::{self, sandwiched_sum};
use crate::grid::{ClueGenerator, Clues, Rule, RuleKind, Rules, Shape, Values};

/// How far a machine has read, in relation to the two crusts.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Phase {
    Before,
    /// Between the crusts. It holds the first crust, and the sum since then.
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
        // A line that cannot hold every digit has crusts that are not known in advance, as a lunchbox does.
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
    holds: |clue, _, grid| sandwiched_sum(&clue.digits(grid)) == clue.value(),
    figures: |clue, rules| vec![rules.outside_clue(clue)],
    generator: Some(ClueGenerator { name: "sandwich", clues: Clues::Marks(clues_of_solution) }),
    ..RuleKind::PLAIN
};

/// A clue before every row and above every column.
fn clues_of_solution(rules: &Rules, solution: &[u8]) -> Vec<Rule> {
    let lines = (0..solution.len()).flat_map(|cell| rules.outline().outside_lines(cell));
    let clues = lines.filter(|line| line.is_sorted()).map(|line| Rule::new(&SANDWICH, line, []));
    clues.map(|clue| clue.clone().with_value(sandwiched_sum(&clue.digits(solution)))).collect()
}
