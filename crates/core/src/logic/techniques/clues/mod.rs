//! Steps that name a rule.
//!
//! A *clue* is one demand on a few cells: one of the primitives that a rule lowers to, or a sum that follows from the
//! totals of houses. The techniques are ways of reading a clue, from a glance to trying every way to fill it.

mod clue;
mod fill;
mod lower;
mod steps;

pub(crate) use clue::{Clue, Demand, Origin};
pub(super) use lower::of_model;
pub(super) use steps::{
    allowed_digits, area_of_few_cells, area_of_many_cells, area_of_one_cell, bounds, combinations, few_cells,
    last_cell, needed_digit, pair_rule, rule_of_few_cells, rule_of_many_cells,
};
