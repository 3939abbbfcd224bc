use super::KINDS;
use crate::grid::{Error, Shape};
use std::fmt;

/// A rule for the whole grid, which needs no cells. It prints and parses as the name of that rule.
///
/// The best known have constants here. Any other is parsed, as in `"non-consecutive".parse()`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Variant(&'static str);

#[allow(non_upper_case_globals, reason = "they read as the choices of an enum")]
impl Variant {
    /// Both long diagonals hold every digit.
    pub const X: Self = Self("x");
    /// So do windows in the shape of a box, one cell apart, from r2c2 on and clear of the edges.
    pub const Windoku: Self = Self("windoku");
    /// Cells a knight's move apart differ.
    pub const Antiknight: Self = Self("antiknight");
    /// Cells that touch at a corner differ.
    pub const Antiking: Self = Self("antiking");
    /// The cells in the same place of each box hold every digit.
    pub const Disjoint: Self = Self("disjoint");

    /// All of them.
    pub const ALL: &[Self] = ALL_AND_COUNT.0.split_at(ALL_AND_COUNT.1).0;

    /// The name by which it prints and parses.
    pub fn name(self) -> &'static str {
        self.0
    }
}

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
