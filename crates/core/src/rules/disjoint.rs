use super::windoku::needs_boxes;
use crate::grid::{FPuzzles, HouseKind, Iss, Kind};

pub(super) static DISJOINT: Kind = Kind {
    name: "disjoint",
    words: "Cells in the same place of their boxes differ.",
    fpuzzles: FPuzzles::Flag("disjointgroups"),
    iss: Iss::Flag("DisjointSets"),
    objection: needs_boxes,
    sets: |_, rules| {
        let (size, [height, width]) = (rules.size, rules.box_shape.unwrap_or([1, rules.size]));
        rules.partition(HouseKind::Group, |cell| Some(cell / size % height * width + cell % size % width))
    },
    ..Kind::PLAIN
};
