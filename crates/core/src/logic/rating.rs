//! A number on Sudoku Explainer's scale of difficulty.

use crate::grid::Error;
use std::fmt;
use std::str::FromStr;

/// A difficulty on the scale of Sudoku Explainer, in steps of 0.1. It prints and parses as `7.2`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating(pub(crate) u8);

impl Rating {
    /// What the scale gives a position in which none of its techniques applies.
    pub(crate) const BEYOND: Self = Self(200);

    /// The rating in tenths: 72 for 7.2.
    pub fn tenths(self) -> u8 {
        self.0
    }

    pub(super) fn nearest(value: f64) -> Self {
        Self((10.0 * value).round() as u8)
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

impl FromStr for Rating {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let is_rating = |value: &f64| (0.0..=20.0).contains(value) && (10.0 * value).round() / 10.0 == *value;
        let value = text.parse().ok().filter(is_rating);
        value
            .map(Self::nearest)
            .ok_or_else(|| Error::expected(text, "a rating from 0 to 20 with one decimal, like 7.2"))
    }
}
