//! The kinds of rule, and the code that builds, checks and reads them.
//!
//! To add a kind, write a file here with its [`RuleKind`], and list that in [`KINDS`]. `thermo.rs` is a short example.

mod add;
mod build;
mod json;
mod variant;

mod anti_taxicab;
mod arrow;
mod automaton;
mod between;
mod cage;
mod candidates;
mod chess;
mod clone;
mod comparison;
mod contains;
mod count_distinct;
mod counting_circles;
mod diagonals;
mod disjoint;
mod distinct;
mod dots;
mod double_arrow;
mod dutch_flatmates;
mod entropic;
mod equal_sums;
mod equality_cage;
mod hidden_skyscraper;
mod indexer;
mod lunchbox;
mod modular;
mod nabner;
mod nested;
mod numbered_room;
mod palindrome;
mod parity;
mod parity_line;
mod pattern;
mod quadruple;
mod region_sum;
mod rellik;
mod renban;
mod sandwich;
mod skyscraper;
mod squares;
mod sum;
mod sum_line;
mod table;
mod thermo;
mod value_indexing;
mod weighted_sum;
mod whisper;
mod windoku;
mod x_sum;
mod xv;
mod zipper;

use crate::grid::{ClueGenerator, RuleKind};

pub use variant::Variant;

pub(crate) use add::DEEPEST_NESTING;
pub(crate) use cage::CAGE;
pub(crate) use candidates::CANDIDATES;
pub(crate) use distinct::DISTINCT;
use sum::SUM;

/// Every kind of rule.
pub(crate) const KINDS: &[&RuleKind] = &[
    &diagonals::X,
    &diagonals::FALLING,
    &diagonals::RISING,
    &windoku::WINDOKU,
    &chess::ANTIKNIGHT,
    &chess::ANTIKING,
    &disjoint::DISJOINT,
    &cage::CAGE,
    &candidates::CANDIDATES,
    &thermo::THERMO,
    &thermo::SLOW_THERMO,
    &arrow::ARROW,
    &dots::WHITE_DOT,
    &dots::BLACK_DOT,
    &dots::NO_WHITE_DOTS,
    &dots::NO_BLACK_DOTS,
    &dots::NON_CONSECUTIVE,
    &xv::X_SIGN,
    &xv::V_SIGN,
    &xv::NO_XV,
    &palindrome::PALINDROME,
    &whisper::WHISPER,
    &renban::RENBAN,
    &region_sum::REGION_SUM,
    &between::BETWEEN,
    &between::LOCKOUT,
    &entropic::ENTROPIC,
    &modular::MODULAR,
    &nabner::NABNER,
    &zipper::ZIPPER,
    &double_arrow::DOUBLE_ARROW,
    &sum::SUM,
    &sum::LITTLE_KILLER,
    &distinct::DISTINCT,
    &quadruple::QUADRUPLE,
    &parity::ODD,
    &parity::EVEN,
    &comparison::GREATER_THAN,
    &comparison::MINIMUM,
    &comparison::MAXIMUM,
    &clone::CLONE,
    &clone::SAME_DIGITS,
    &indexer::ROW_INDEXER,
    &indexer::COLUMN_INDEXER,
    &indexer::BOX_INDEXER,
    &sandwich::SANDWICH,
    &x_sum::X_SUM,
    &skyscraper::SKYSCRAPER,
    &table::TABLE,
    &table::ALL_PAIRS,
    &pattern::PATTERN,
    &automaton::AUTOMATON,
    &nested::ANY_OF,
    &nested::ALL_OF,
    &equal_sums::EQUAL_SUMS,
    &weighted_sum::WEIGHTED_SUM,
    &contains::CONTAINS,
    &contains::CONTAINS_EXACTLY,
    &contains::LOOK_AND_SAY,
    &counting_circles::COUNTING_CIRCLES,
    &count_distinct::COUNT_DISTINCT,
    &numbered_room::NUMBERED_ROOM,
    &hidden_skyscraper::HIDDEN_SKYSCRAPER,
    &sum_line::SUM_LINE,
    &lunchbox::LUNCHBOX,
    &value_indexing::VALUE_INDEXING,
    &rellik::RELLIK,
    &equality_cage::EQUALITY_CAGE,
    &parity_line::PARITY_LINE,
    &squares::GLOBAL_ENTROPY,
    &squares::MODULAR_SQUARES,
    &anti_taxicab::ANTI_TAXICAB,
    &dutch_flatmates::DUTCH_FLATMATES,
];

pub(crate) fn kind_named(name: &str) -> Option<&'static RuleKind> {
    KINDS.iter().copied().find(|kind| kind.name == name)
}

pub(crate) fn clue_generators() -> impl Iterator<Item = ClueGenerator> {
    KINDS.iter().filter_map(|kind| kind.generator)
}
