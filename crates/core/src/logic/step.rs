//! A deduction as data: what it does, and the evidence for it.

use super::techniques::{Chain, Clue, Origin};
use super::{Level, Rating, Technique};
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

/// A digit in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Candidate {
    /// The cell's place in reading order, from 0.
    pub cell: usize,
    /// From 1.
    pub digit: u8,
}

impl Candidate {
    /// `digit` counts from 0.
    pub(crate) fn at(cell: usize, digit: usize) -> Self {
        Self { cell, digit: digit as u8 + 1 }
    }

    pub(crate) fn digit_index(self) -> usize {
        usize::from(self.digit) - 1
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

/// The line of argument, for a technique that has several.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Argument {
    Plain,
    /// The four types of unique loop and of BUG, in order. The third has two forms.
    OneExtraCell,
    OneExtraDigit,
    NakedSet,
    HiddenSet,
    LockedDigit,
    /// One assumption leads to a statement and to its opposite.
    Contradiction,
    /// A candidate's being true, and its being false, lead to the same.
    Double,
    /// Every candidate of a cell leads to the same.
    EveryDigit,
    /// Every place for a digit in a house leads to the same.
    EveryPlace,
    /// Under an assumption, a cell, a house or a clue cannot be filled.
    DeadEnd,
}

/// The evidence of a step, beyond its candidates and houses.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Proof {
    Pattern,
    Chain(Chain),
    /// With the options that its cells had.
    Clue(Arc<Clue>, Vec<Mask>),
    /// What follows if the removed candidate is true. The last is a dead end.
    WhatIf(Vec<Step>),
}

/// Where a step relies on there being no further candidates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ground {
    Cell(usize),
    /// Both count from 0, the house among those of the rules.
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
    /// A set that the pattern works with.
    pub(super) partners: Vec<Candidate>,
    pub(super) houses: Vec<House>,
    /// The scale's chains. Each starts with an assumption, and ends with what it is there to show.
    pub(crate) chains: Vec<Vec<Link>>,
    /// The length of the proof, nested steps included.
    pub(super) complexity: usize,
    pub(crate) proof: Proof,
    pub(super) grounds: Vec<Ground>,
    /// The rules that make its candidates clash, where its proof does not name them.
    pub(super) rules: Vec<Origin>,
    /// Its level and its place on the players' ladder, if it is from there.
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
            grounds: Vec::new(),
            rules: Vec::new(),
            rung: None,
            notation: Notation::CLASSIC,
        }
    }

    pub(super) fn in_houses(self, houses: impl IntoIterator<Item = usize>) -> Self {
        Self { houses: houses.into_iter().map(House::at).collect(), ..self }
    }

    /// How it was found.
    pub fn technique(&self) -> Technique {
        self.technique
    }

    /// How hard it is. A technique that the scale lacks has a nominal rating, beside those that are like it.
    pub fn rating(&self) -> Rating {
        self.rating
    }

    /// The digits that it places. Each also leaves its cell's peers.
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
