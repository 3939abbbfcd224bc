//! A deduction as data: what it does, and the evidence for it.

use super::group::{Id, cell_of, digit_of, id};
use super::{Rating, Technique};
use crate::grid::{House, Notation};
use std::sync::Arc;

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

    pub(super) fn of(id: Id) -> Self {
        Self::at(cell_of(id), digit_of(id))
    }

    pub(super) fn id(self) -> Id {
        id(self.cell, self.digit_index())
    }

    pub(crate) fn digit_index(self) -> usize {
        usize::from(self.digit) - 1
    }
}

/// One statement of a chain.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Link {
    /// What the statement is about.
    pub candidate: Candidate,
    /// Whether it says that the cell holds the digit, or that it does not.
    pub holds: bool,
    /// Why it follows.
    pub cause: Cause,
    /// The earlier links of the chain that it follows from.
    pub premises: Vec<usize>,
}

/// Why a [`Link`] follows from its premises.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Cause {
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
pub(super) enum Argument {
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
}

/// One deduction. It prints as a few sentences: the pattern, why it holds, and what follows.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub(super) technique: Technique,
    pub(super) rating: Rating,
    pub(super) argument: Argument,
    pub(super) placements: Vec<Candidate>,
    pub(super) removals: Vec<Candidate>,
    pub(super) pattern: Vec<Candidate>,
    /// Candidates with a second role, which each finder describes.
    pub(super) extras: Vec<Candidate>,
    /// A set that the pattern works with.
    pub(super) partners: Vec<Candidate>,
    pub(super) houses: Vec<House>,
    pub(super) chains: Vec<Vec<Link>>,
    /// The length of the proof, nested steps included.
    pub(super) complexity: usize,
    pub(super) notation: Notation,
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

    /// How hard it is.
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

    /// Each chain starts with an assumption, and ends with what it is there to show.
    pub fn chains(&self) -> impl Iterator<Item = &[Link]> {
        self.chains.iter().map(Vec::as_slice)
    }
}
