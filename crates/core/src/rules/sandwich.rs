use crate::grid::{FPuzzles, Iss, Kind, Shape, Values};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Phase {
    Before,
    /// After this crust, with this sum so far.
    Inside(usize, usize),
    After,
}

pub(super) static SANDWICH: Kind = Kind {
    name: "sandwich",
    words: "A sandwich clue is the sum of the digits between the lowest and the highest of its row or column.",
    shape: Shape::Outside,
    values: Values::Required,
    fpuzzles: FPuzzles::Outside("sandwichsum"),
    iss: Iss::Outside("Sandwich"),
    lower: |clue, rules, out| {
        let step = |phase, _, digit| match (phase, digit == 1 || digit == rules.size) {
            (Phase::Before, true) => Some(Phase::Inside(digit, 0)),
            (Phase::Inside(crust, sum), true) => (digit != crust && sum == clue.value()).then_some(Phase::After),
            (Phase::Inside(crust, sum), false) => (sum + digit <= clue.value()).then_some(Phase::Inside(crust, sum + digit)),
            (Phase::After, true) => None,
            (phase, false) => Some(phase),
        };
        out.machine(&clue.cells, Phase::Before, step, |phase| phase == Phase::After);
    },
    holds: |clue, rules, grid| {
        let digits = clue.digits(grid);
        let filling = digits.split(|&digit| digit == 1 || digit == rules.size).nth(1);
        filling.is_some_and(|filling| filling.iter().sum::<usize>() == clue.value())
    },
    figures: |clue, rules| vec![rules.outside_clue(clue)],
    ..Kind::PLAIN
};
