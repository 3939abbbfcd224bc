use crate::grid::{HouseKind, Iss, Kind, Rule, Rules};

pub(super) static WINDOKU: Kind = Kind {
    name: "windoku",
    words: "Each shaded window holds every digit.",
    iss: Iss::Flag("Windoku"),
    objection: needs_boxes,
    sets: |_, rules| {
        let (size, [height, width]) = (rules.size, rules.box_shape.unwrap_or([1, rules.size]));
        let windows = |side: usize| (size - 1) / (side + 1);
        let window_of = |at: usize, side: usize| Some(at / (side + 1)).filter(|&it| !at.is_multiple_of(side + 1) && it < windows(side));
        rules.partition(HouseKind::Window, |cell| Some(window_of(cell / size, height)? * windows(width) + window_of(cell % size, width)?))
    },
    ..Kind::PLAIN
};

pub(super) fn needs_boxes(_: &Rule, rules: &Rules) -> Option<String> {
    rules.box_shape.is_none().then(|| format!("needs boxes, and {0}x{0} has none", rules.size))
}
