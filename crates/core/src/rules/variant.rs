//! The public names of the rules that apply to the whole grid.

use super::KINDS;
use crate::grid::{Error, Shape};
use std::fmt;

/// A rule for the whole grid, which needs no cells. It prints and parses as the name of that rule.
///
/// The best known variants have constants here. Parse the name of any other, as in `"non-consecutive".parse()`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Variant(&'static str);

#[allow(non_upper_case_globals, reason = "they read as the choices of an enum")]
impl Variant {
    /// Both long diagonals hold every digit.
    pub const X: Self = Self("x");
    /// Extra box-shaped windows also hold every digit. They start at r2c2, lie one cell apart, and stay clear of the
    /// edges.
    pub const Windoku: Self = Self("windoku");
    /// Cells that are a knight's move apart must not hold the same digit.
    pub const Antiknight: Self = Self("antiknight");
    /// Cells that touch at a corner must not hold the same digit.
    pub const Antiking: Self = Self("antiking");
    /// The cells in the same position of every box hold different digits.
    pub const Disjoint: Self = Self("disjoint");

    /// Every variant, including those without a constant.
    pub const ALL: &[Self] = ALL_AND_COUNT.0.split_at(ALL_AND_COUNT.1).0;

    /// The name by which it prints and parses.
    pub fn name(self) -> &'static str {
        self.0
    }
}

/// The whole-grid kinds, picked out of [`KINDS`] at compile time, and how many of the array's items they fill.
static ALL_AND_COUNT: ([Variant; KINDS.len()], usize) = {
    let (mut all, mut count, mut at) = ([Variant::X; KINDS.len()], 0, 0);
    while at < KINDS.len() {
        if matches!(KINDS[at].shape, Shape::WholeGrid) {
            all[count] = Variant(KINDS[at].name);
            count += 1;
        }
        at += 1;
    }
    (all, count)
};

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }
}

/// Case and hyphens do not matter, since people write both `antiknight` and `Anti-Knight`.
impl std::str::FromStr for Variant {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        fn plain(name: &str) -> impl Iterator<Item = u8> {
            name.bytes().filter(|&byte| byte != b'-').map(|byte| byte.to_ascii_lowercase())
        }
        let names = || Vec::from_iter(Self::ALL.iter().map(|it| it.0)).join(", ");
        let found = Self::ALL.iter().copied().find(|it| plain(it.0).eq(plain(text)));
        found.ok_or_else(|| Error::expected(text, format!("one of: {}", names())))
    }
}
