//! A nondeterministic finite automaton that reads digits. A setter's `pattern` and `automaton` rules are stated as one.

use super::geometry::HIGHEST_DIGIT;

/// The symbol for the break between two parts of a rule's cells. Every other symbol is a digit.
pub(crate) const BREAK: usize = 31;
/// The symbol for any number that is too high to be a digit.
pub(crate) const NO_DIGIT: usize = HIGHEST_DIGIT + 1;

/// A transition between two states. `symbols` has a bit for each symbol on which it may be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Transition {
    pub(crate) from: usize,
    pub(crate) symbols: u32,
    pub(crate) to: usize,
}

#[derive(Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Automaton {
    pub(crate) starts: Vec<usize>,
    pub(crate) accepting: Vec<usize>,
    pub(crate) moves: Vec<Transition>,
}

impl Automaton {
    pub(crate) const MOST_STATES: usize = 10_000;
    pub(crate) const MOST_MOVES: usize = 200_000;

    pub(crate) fn state_count(&self) -> usize {
        let moved = self.moves.iter().map(|it| it.from.max(it.to));
        self.starts.iter().chain(&self.accepting).copied().chain(moved).max().map_or(0, |last| last.saturating_add(1))
    }

    /// For each state of the automaton, whether it is in `states`.
    pub(crate) fn marked(&self, states: &[usize]) -> Vec<bool> {
        let mut is_marked = vec![false; self.state_count()];
        for &state in states {
            is_marked[state] = true;
        }
        is_marked
    }

    /// Runs the automaton by tracking every state that it could be in.
    pub(crate) fn accepts(&self, symbols: &[usize]) -> bool {
        let mut is_reached = self.marked(&self.starts);
        for symbol in symbols {
            let mut next = vec![false; is_reached.len()];
            for step in &self.moves {
                next[step.to] |= is_reached[step.from] && step.symbols >> symbol & 1 == 1;
            }
            is_reached = next;
        }
        self.accepting.iter().any(|&state| is_reached[state])
    }
}
