//! How hard a puzzle is: its level for a player, and its grade on Sudoku Explainer's scale.

use super::{Rating, Technique};
use std::fmt;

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
    /// The level of the hardest step.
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
