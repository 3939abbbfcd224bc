//! What is held to be true, in the order in which it was found, and why.

use std::ops::Not;

/// That a candidate holds, or that it does not.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Literal(u16);

impl Literal {
    /// The largest board has 1,024 cells of 25 candidates, which leaves a bit to spare.
    pub(super) fn holds(variable: usize) -> Self {
        Self(2 * variable as u16)
    }

    pub(super) fn variable(self) -> usize {
        self.index() / 2
    }

    pub(super) fn index(self) -> usize {
        self.0.into()
    }
}

impl Not for Literal {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

#[derive(Clone, Copy)]
pub(super) enum Reason {
    /// A guess; or, before any guess, a fact.
    Assumed,
    /// This literal is false, since a rival holds.
    Rival(Literal),
    /// All the other literals of this clause are false.
    Clause(u32),
}

pub(super) struct Trail {
    pub(super) literals: Vec<Literal>,
    /// How many of them have had their consequences drawn.
    pub(super) propagated: usize,
    /// Where each guess stands among them.
    guesses: Vec<usize>,
    /// By literal.
    pub(super) truth: Vec<bool>,
    /// By variable: the number of guesses that it rests on at most, and its reason.
    origins: Vec<(u16, Reason)>,
}

impl Trail {
    pub(super) fn new(variables: usize) -> Self {
        let (truth, origins) = (vec![false; 2 * variables], vec![(0, Reason::Assumed); variables]);
        Self { literals: Vec::new(), propagated: 0, guesses: Vec::new(), truth, origins }
    }

    #[inline]
    pub(super) fn is_true(&self, literal: Literal) -> bool {
        self.truth[literal.index()]
    }

    pub(super) fn level(&self) -> usize {
        self.guesses.len()
    }

    #[inline]
    pub(super) fn level_of(&self, literal: Literal) -> usize {
        self.origins[literal.variable()].0.into()
    }

    #[inline]
    pub(super) fn reason_of(&self, literal: Literal) -> Reason {
        self.origins[literal.variable()].1
    }

    #[inline]
    pub(super) fn assign(&mut self, literal: Literal, reason: Reason) {
        self.truth[literal.index()] = true;
        self.origins[literal.variable()] = (self.guesses.len() as u16, reason);
        self.literals.push(literal);
    }

    pub(super) fn guess(&mut self, literal: Literal) {
        self.guesses.push(self.literals.len());
        self.assign(literal, Reason::Assumed);
    }

    /// Keeps this many guesses.
    pub(super) fn back_to(&mut self, level: usize) {
        if let Some(&kept) = self.guesses.get(level) {
            self.literals.drain(kept..).for_each(|literal| self.truth[literal.index()] = false);
            self.guesses.truncate(level);
            self.propagated = kept;
        }
    }
}
