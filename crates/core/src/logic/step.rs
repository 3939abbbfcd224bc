//! A deduction as data: what it does, and the evidence for it.

use super::techniques::{Chain, Clue, Origin};
use super::{Candidate, Level, Rating, Technique};
use crate::general::Mask;
use crate::grid::{House, Notation};
use std::sync::Arc;

named! {
    /// Which techniques to use. It prints and parses in lower case.
    #[derive(Default)]
    Order {
        /// The techniques that players use, by their usual names, for any size and rules.
        #[default]
        Player = "player",
        /// The steps behind Sudoku Explainer's rating, for classic 9x9 puzzles only.
        Se = "se",
    }
}

/// One statement of a chain.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Link {
    pub(crate) candidate: Candidate,
    /// Whether it says that the cell holds the digit, or that it does not.
    pub(crate) holds: bool,
    pub(crate) cause: Cause,
    /// The earlier links of the chain that it follows from.
    pub(crate) premises: Vec<usize>,
}

/// Why a [`Link`] follows from its premises.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Cause {
    /// It is what the chain supposes.
    Assumed,
    /// A cell holds exactly one digit.
    Cell,
    /// This house holds the digit exactly once.
    House(House),
    /// This step has become possible.
    Step(Arc<Step>),
}

/// Which form of a technique a step uses, for a technique that has several.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Argument {
    Plain,
    /// Type 1 of a unique loop or BUG: only one cell has extra candidates.
    OneExtraCell,
    /// Type 2: all the extra candidates are the same digit.
    OneExtraDigit,
    /// Type 3: the extra candidates form a naked set with other cells.
    NakedSet,
    /// Type 3, with a hidden set.
    HiddenSet,
    /// Type 4: a digit must be in one of the cells that have extras. For a clue: a digit must be in one of its cells.
    LockedDigit,
    /// One assumption leads to a statement and to its opposite.
    Contradiction,
    /// A candidate gives the same result whether it is true or false.
    Double,
    /// Every candidate of a cell gives the same result.
    EveryDigit,
    /// Every place for a digit in a house gives the same result.
    EveryPlace,
    /// Under an assumption, a cell, a house or a clue cannot be filled.
    DeadEnd,
}

/// The evidence of a step, beyond its candidates and houses.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Proof {
    Pattern,
    Chain(Chain),
    /// The clue, and the digits that each of its cells could hold before the step.
    Clue(Arc<Clue>, Vec<Mask>),
    /// What follows if the removed candidate is true. The last is a dead end.
    WhatIf(Vec<Step>),
}

/// A cell, or a digit's places in a house, where a step relies on the other candidates being gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Dependency {
    Cell(usize),
    /// Both count from 0. `house` is an index into the houses of the puzzle's rules.
    Places {
        house: usize,
        digit: usize,
    },
    Everything,
}

/// One deduction. It prints as a few sentences: what follows, and then why.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub(super) technique: Technique,
    pub(super) rating: Rating,
    pub(crate) argument: Argument,
    pub(super) placements: Vec<Candidate>,
    pub(super) removals: Vec<Candidate>,
    pub(super) pattern: Vec<Candidate>,
    /// Candidates with a second role, which each finder describes.
    pub(super) extras: Vec<Candidate>,
    /// Further candidates that the pattern works with, such as the naked set in a unique rectangle of type 3.
    pub(super) partners: Vec<Candidate>,
    pub(super) houses: Vec<House>,
    /// The chains of a step from `se`. Each starts with an assumption, and ends with the statement that it proves.
    pub(crate) chains: Vec<Vec<Link>>,
    /// The length of the proof, nested steps included.
    pub(super) complexity: usize,
    pub(crate) proof: Proof,
    pub(super) dependencies: Vec<Dependency>,
    /// The rules that make its candidates conflict, where its proof does not name them.
    pub(super) rules: Vec<Origin>,
    /// Its level and its index in the ladder of players' techniques. A step of [`Order::Se`] has none.
    pub(crate) rung: Option<(Level, u8)>,
    pub(crate) notation: Notation,
}

impl Step {
    pub(super) fn new(technique: Technique) -> Self {
        Self {
            technique,
            rating: technique.lowest_rating(),
            argument: Argument::Plain,
            placements: Vec::new(),
            removals: Vec::new(),
            pattern: Vec::new(),
            extras: Vec::new(),
            partners: Vec::new(),
            houses: Vec::new(),
            chains: Vec::new(),
            complexity: 0,
            proof: Proof::Pattern,
            dependencies: Vec::new(),
            rules: Vec::new(),
            rung: None,
            notation: Notation::CLASSIC,
        }
    }

    pub(super) fn in_houses(self, houses: impl IntoIterator<Item = usize>) -> Self {
        Self { houses: houses.into_iter().map(House::at).collect(), ..self }
    }

    /// The technique that found the step.
    pub fn technique(&self) -> Technique {
        self.technique
    }

    /// How hard the step is. A technique that Sudoku Explainer lacks has a nominal rating, near those of similar ones.
    pub fn rating(&self) -> Rating {
        self.rating
    }

    /// The digits that it places. Each is also removed from its cell's peers.
    pub fn placements(&self) -> &[Candidate] {
        &self.placements
    }

    /// The candidates that it removes.
    pub fn removals(&self) -> &[Candidate] {
        &self.removals
    }

    /// The candidates that make the pattern or lie on the chains, in reading order. A single is its own pattern.
    pub fn evidence(&self) -> Vec<Candidate> {
        let on_chains = self.chains.iter().flatten().map(|link| link.candidate);
        let mut all: Vec<_> = self.pattern.iter().chain(&self.extras).chain(&self.partners).copied().collect();
        all.extend(on_chains.chain(self.placements.iter().copied()));
        all.sort_unstable();
        all.dedup();
        all
    }

    /// The houses that the pattern lies in.
    pub fn houses(&self) -> &[House] {
        &self.houses
    }
}
