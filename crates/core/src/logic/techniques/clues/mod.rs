//! The techniques for variant rules, such as cages, thermometers and dots.
//!
//! A *clue* is one constraint on a few cells. It is either one of the primitives that a rule is compiled to, or a sum
//! that follows from the totals of houses (the "rule of 45"). So no technique knows any particular rule. Each is a way
//! of *reading* a clue, from a glance at its bounds to trying every way to fill it.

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
