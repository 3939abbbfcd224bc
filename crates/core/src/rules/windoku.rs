//! Windoku: extra houses in the shape of a box. They start at r2c2, lie one cell apart, and stay clear of the edges.

use crate::grid::{HouseKind, Rule, RuleKind, Rules};

pub(super) static WINDOKU: RuleKind = RuleKind {
    name: "windoku",
    words: "Each shaded window holds every digit.",
    objection: needs_boxes,
    sets: |_, rules| {
        let sides = rules.outline().sides();
        let box_shape = rules.geometry.box_shape.unwrap_or([1, 1]);
        let windows = |axis: usize| (sides[axis] - 1) / (box_shape[axis] + 1);
        let window_of = |at: usize, axis: usize| {
            let period = box_shape[axis] + 1;
            (!at.is_multiple_of(period) && at / period < windows(axis)).then_some(at / period)
        };
        let number_of = |row, column| Some(window_of(row, 0)? * windows(1) + window_of(column, 1)?);
        rules.sets_in_each_grid(HouseKind::Window, &number_of)
    },
    ..RuleKind::PLAIN
};

pub(super) fn needs_boxes(_: &Rule, rules: &Rules) -> Option<String> {
    rules.geometry.box_shape.is_none().then(|| format!("needs boxes, and this {} grid has none", rules.outline()))
}

pub(super) fn needs_regions(_: &Rule, rules: &Rules) -> Option<String> {
    (!rules.geometry.has_boxes_or_regions()).then(|| "needs boxes or regions, and the grid has none".to_owned())
}
