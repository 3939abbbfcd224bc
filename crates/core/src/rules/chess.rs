//! Rules for the whole grid under which cells a chess move apart must differ.

use crate::grid::{HouseKind, RuleKind};

pub(super) static ANTIKNIGHT: RuleKind = RuleKind {
    name: "antiknight",
    words: "Cells that are a knight's move apart must not hold the same digit.",
    sets: |_, rules| {
        let pairs = rules.outline().pairs(&[[1, -2], [1, 2], [2, -1], [2, 1]]);
        pairs.map(|pair| (HouseKind::KnightsMove, pair.into())).collect()
    },
    ..RuleKind::PLAIN
};

pub(super) static ANTIKING: RuleKind = RuleKind {
    name: "antiking",
    words: "Cells that touch at a corner must not hold the same digit.",
    sets: |_, rules| rules.outline().pairs(&[[1, -1], [1, 1]]).map(|it| (HouseKind::KingsMove, it.into())).collect(),
    ..RuleKind::PLAIN
};
