//! The kernel's input: puzzles as givens or as candidates.

use crate::frame::{Digits, Frame, Masks, fill_from_masks};
use crate::vector::Vector;

/// Puzzles in either form. Givens that clash are simply a puzzle with no solution.
#[derive(Clone, Copy, Debug)]
pub enum Puzzles<'a> {
    /// Given digits and blanks.
    Givens(&'a [Digits]),
    /// The candidates of every cell.
    Candidates(&'a [Masks]),
}

impl Puzzles<'_> {
    /// Whether there are none.
    pub fn is_empty(self) -> bool {
        self.len() == 0
    }

    /// How many there are.
    pub fn len(self) -> usize {
        match self {
            Self::Givens(puzzles) => puzzles.len(),
            Self::Candidates(puzzles) => puzzles.len(),
        }
    }

    pub(crate) fn kind(self) -> InputKind {
        if matches!(self, Self::Givens(_)) { InputKind::Givens } else { InputKind::Candidates }
    }

    #[inline(always)]
    pub(crate) fn load<V: Vector>(self, cpu: V, index: usize, frame: &mut Frame) {
        match self {
            Self::Givens(puzzles) => {
                let bands = puzzles[index].as_chunks::<27>().0;
                unroll!(band in [0, 1, 2] {
                    cpu.givens_to_slab(&bands[band], &mut frame[band]);
                });
            }
            Self::Candidates(puzzles) => fill_from_masks(frame, &puzzles[index]),
        }
    }
}

/// The form in which a puzzle came, which decides the rules of its rounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum InputKind {
    Givens,
    Candidates,
}
