//! How hard a puzzle is: its level for a player, and its numbers on the scale of Sudoku Explainer.

use super::Technique;
use crate::grid::Error;
use std::fmt;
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

named! {
    /// How hard a puzzle is for a player, by the techniques that it needs. It prints and parses in lower case.
    #[derive(Default)]
    Level {
        /// Singles.
        #[default]
        Easy = "easy",
        /// Locked candidates, pairs and triples.
        Medium = "medium",
        /// Fish, wings, short chains and unique rectangles.
        Hard = "hard",
        /// Finned fish, and alternating chains.
        Expert = "expert",
        /// Anything more.
        Extreme = "extreme",
    }
}

/// How hard a puzzle of any size and rules is for a player. It prints as `hard (w-wing)`.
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

/// How hard a classic puzzle is. It prints as the forums write its ratings: `7.2/1.2/1.2`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Grade {
    /// The rating of the hardest step, and so of the puzzle.
    pub er: Rating,
    /// The rating of the hardest step up to the first placement.
    pub ep: Rating,
    /// The rating of the first step.
    pub ed: Rating,
    /// The level for a player, which does not follow from the ratings.
    pub level: Level,
    /// The technique of the first of the steps that are rated highest. A full grid has none.
    pub technique: Option<Technique>,
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}/{}", self.er, self.ep, self.ed)
    }
}
