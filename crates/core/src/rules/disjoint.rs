//! Disjoint groups: the cells in the same position of every box form a house.

use super::DISTINCT;
use super::windoku::needs_boxes;
use crate::grid::{HouseKind, Rule, RuleKind, Rules};

pub(super) static DISJOINT: RuleKind = RuleKind {
    name: "disjoint",
    words: "Digits that are in the same position within their boxes must all differ.",
    objection: needs_boxes,
    sets: |_, rules| {
        let [height, width] = rules.geometry.box_shape.unwrap_or([1, 1]);
        rules.sets_in_each_grid(HouseKind::Group, &|row, column| Some(row % height * width + column % width))
    },
    ..RuleKind::PLAIN
};

impl Rules {
    /// What other programs mean by disjoint groups in a jigsaw: the first cells of all regions differ, and so do the
    /// second cells, and so on in reading order.
    pub(crate) fn groups_by_place_in_region(&self) -> Vec<Rule> {
        let regions: Vec<_> = self.geometry.houses().into_iter().filter(|it| it.0.kind >= HouseKind::Box).collect();
        let group = |place: usize| regions.iter().filter_map(|(_, cells)| cells.get(place).copied()).collect();
        let groups = (0..self.size()).map(group).filter(|cells: &Vec<usize>| !cells.is_empty());
        groups.map(|cells| Rule::new(&DISTINCT, cells, [])).collect()
    }
}
