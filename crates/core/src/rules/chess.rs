use crate::grid::{HouseKind, Kind};

pub(super) static ANTIKNIGHT: Kind = Kind {
    name: "antiknight",
    words: "Cells a knight's move apart differ.",
    sets: |_, rules| {
        rules
            .outline()
            .pairs(&[[1, -2], [1, 2], [2, -1], [2, 1]])
            .map(|it| (HouseKind::KnightsMove, it.into()))
            .collect()
    },
    ..Kind::PLAIN
};

pub(super) static ANTIKING: Kind = Kind {
    name: "antiking",
    words: "Cells that touch at a corner differ.",
    sets: |_, rules| rules.outline().pairs(&[[1, -1], [1, 1]]).map(|it| (HouseKind::KingsMove, it.into())).collect(),
    ..Kind::PLAIN
};
