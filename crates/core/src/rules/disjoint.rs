use super::windoku::needs_boxes;
use crate::grid::{HouseKind, Kind};

pub(super) static DISJOINT: Kind = Kind {
    name: "disjoint",
    words: "Cells in the same place of their boxes differ.",
    objection: needs_boxes,
    sets: |_, rules| {
        let [height, width] = rules.geometry.box_shape.unwrap_or([1, 1]);
        rules.sets_in_each_grid(HouseKind::Group, &|row, column| Some(row % height * width + column % width))
    },
    ..Kind::PLAIN
};
