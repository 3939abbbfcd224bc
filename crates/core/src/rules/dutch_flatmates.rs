//! Dutch flatmates: every 5 has a 1 above it or a 9 below it. A machine reads each column from the top.

use crate::grid::RuleKind;

pub(super) static DUTCH_FLATMATES: RuleKind = RuleKind {
    name: "dutch-flatmates",
    words: "Every 5 has a 1 just above it, or a 9 just below it, or both.",
    objection: |_, rules| {
        let digits = rules.geometry.digits();
        (!digits.contains(&1) || !digits.contains(&9)).then(|| "needs the digits 1 to 9".to_owned())
    },
    lower: |_, rules, out| {
        const BELOW_A_ONE: usize = 1;
        const NEEDS_A_NINE: usize = 2;
        let step = |state: usize, _, digit: usize| match (state, digit) {
            (NEEDS_A_NINE, _) => (digit == 9).then_some(0),
            (_, 1) => Some(BELOW_A_ONE),
            (0, 5) => Some(NEEDS_A_NINE),
            _ => Some(0),
        };
        let outline = rules.outline();
        for top in (0..rules.cell_count()).filter(|&cell| outline.moved(cell, [-1, 0]).is_none()) {
            let [row, column] = outline.position(top);
            out.machine(&outline.ray([row - 1, column], [1, 0]), 0, step, |state| state != NEEDS_A_NINE);
        }
    },
    holds: |_, rules, grid| {
        let has = |cell: usize, down: isize, digit: u8| {
            rules.outline().moved(cell, [down, 0]).is_some_and(|it| grid[it] == digit)
        };
        (0..grid.len()).all(|cell| grid[cell] != 5 || has(cell, -1, 1) || has(cell, 1, 9))
    },
    ..RuleKind::PLAIN
};
