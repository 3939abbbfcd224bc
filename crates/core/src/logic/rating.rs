//! The numbers of the scale, and the names of its ranges.

use super::Technique;
use crate::grid::UnknownName;
use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// A difficulty on the scale of Sudoku Explainer, in steps of 0.1. It prints and parses as `7.2`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating(pub(crate) u8);

impl Rating {
    /// What the scale gives a position in which none of its techniques applies.
    pub(crate) const BEYOND: Self = Self(200);

    /// 72 for 7.2.
    pub fn tenths(self) -> u8 {
        self.0
    }

    /// The named range that it lies in.
    pub fn level(self) -> Level {
        Level::ALL.iter().copied().find(|level| self <= *level.ratings().end()).unwrap_or(Level::Extreme)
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
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let is_rating = |value: &f64| (0.0..=20.0).contains(value) && (10.0 * value).round() / 10.0 == *value;
        let value = text.parse().ok().filter(is_rating);
        value
            .map(Self::nearest)
            .ok_or_else(|| UnknownName::new(text, "a rating from 0 to 20 with one decimal, like 7.2"))
    }
}

named! {
    /// A range of ratings. It prints and parses in lower case.
    Level {
        /// Up to 1.5: hidden singles.
        Easy = "easy",
        /// Up to 2.5: all that can be seen without pencilmarks.
        Medium = "medium",
        /// Up to 4.9: subsets, fish, wings and unique rectangles.
        Hard = "hard",
        /// Up to 7.4: the larger patterns, and chains.
        Expert = "expert",
        /// Anything above.
        Extreme = "extreme",
    }
}

impl Level {
    /// The ratings that it covers.
    pub fn ratings(self) -> RangeInclusive<Rating> {
        let (lowest, highest) = [(0, 15), (16, 25), (26, 49), (50, 74), (75, Rating::BEYOND.0)][self as usize];
        Rating(lowest)..=Rating(highest)
    }
}

/// How hard a puzzle of any size and rules is for a player. It prints as `hard (w-wing)`.
///
/// Here the levels stand for techniques: singles are easy, subsets medium, fish and wings hard, and chains expert.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Difficulty {
    /// That of the hardest step.
    pub level: Level,
    /// The technique of the hardest step. A full grid has none.
    pub technique: Option<Technique>,
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.level.fmt(f)?;
        self.technique.map_or(Ok(()), |technique| write!(f, " ({technique})"))
    }
}

/// How hard a puzzle is. It prints as the forums write it: `7.2/1.2/1.2`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Grade {
    /// The rating of the hardest step, and so of the puzzle.
    pub er: Rating,
    /// The rating of the hardest step up to the first placement.
    pub ep: Rating,
    /// The rating of the first step.
    pub ed: Rating,
    /// The technique of the first of the hardest steps. A full grid has none.
    pub technique: Option<Technique>,
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}/{}", self.er, self.ep, self.ed)
    }
}
