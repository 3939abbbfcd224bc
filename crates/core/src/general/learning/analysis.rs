//! From a dead end to a clause that forbids its cause, and to the candidates that are worth a guess.

use super::clauses::Clauses;
use super::trail::{Literal, Reason, Trail};

/// How far back to look for a proof that a literal adds nothing to its clause.
const DEEPEST_PROOF: usize = 24;
/// Each dead end counts this much more than the one before, so that old ones fade.
const GROWTH: f32 = 1.04;

pub(super) struct Lesson<'a> {
    /// The first is the one that the clause forces at `level`, and the second the last that it rests on.
    pub(super) literals: &'a [Literal],
    pub(super) level: usize,
    pub(super) spread: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Unseen,
    /// It is in the clause, or follows from literals that are.
    Covered,
    Uncovered,
}

pub(super) struct Analysis {
    /// By variable: its part in dead ends, the recent ones above all, times its chance.
    activity: Vec<f32>,
    next_activity: f32,
    chances: Vec<f32>,
    marks: Vec<Mark>,
    marked: Vec<usize>,
    clause: Vec<Literal>,
}

impl Analysis {
    pub(super) fn new(chances: Vec<f32>) -> Self {
        let (activity, marks) = (chances.clone(), vec![Mark::Unseen; chances.len()]);
        Self { chances, activity, next_activity: 1.0, marks, marked: Vec::new(), clause: Vec::new() }
    }

    /// A scan beats a heap here: there are about two guesses to a dead end, and hundreds of literals.
    pub(super) fn most_active(&self, trail: &Trail) -> Option<usize> {
        const SCANNED: usize = 64;
        let (truths, _) = trail.truth.as_chunks::<2>();
        // Positive numbers are in the order of their bits, which compare faster.
        let score = |(&truth, activity): (&[bool; 2], &f32)| {
            if u16::from_ne_bytes(truth.map(u8::from)) == 0 { activity.to_bits().cast_signed() } else { 0 }
        };
        let (mut best, mut highest) = (None, 0);
        for (at, (truths, activity)) in truths.chunks(SCANNED).zip(self.activity.chunks(SCANNED)).enumerate() {
            let scores = || truths.iter().zip(activity).map(score);
            let top = scores().fold(0, i32::max);
            if top > highest {
                (best, highest) = (scores().position(|score| score == top).map(|own| at * SCANNED + own), top);
            }
        }
        best
    }

    /// Replaces the literals since the last guess by their reasons, until one alone is left of them.
    pub(super) fn lesson(
        &mut self,
        (forced, reason): (Literal, Reason),
        trail: &Trail,
        clauses: &Clauses,
    ) -> Lesson<'_> {
        self.clause.clear();
        self.clause.push(forced);
        let mut recent = self.take_in(&[forced], trail) + self.take_in(clauses.premises(&reason), trail);
        for &literal in trail.literals.iter().rev() {
            if self.marks[literal.variable()] == Mark::Covered {
                self.clause[0] = !literal;
                if recent == 1 {
                    break;
                }
                recent = recent - 1 + self.take_in(clauses.premises(&trail.reason_of(literal)), trail);
            }
        }
        self.shorten(trail, clauses);
        self.marked.drain(..).for_each(|variable| self.marks[variable] = Mark::Unseen);
        self.age();
        self.clause[1..].sort_by_key(|&literal| std::cmp::Reverse(trail.level_of(literal)));
        let spread = self.clause.chunk_by(|&a, &b| trail.level_of(a) == trail.level_of(b)).count() as u32;
        Lesson { literals: &self.clause, level: self.clause.get(1).map_or(0, |&second| trail.level_of(second)), spread }
    }

    /// Earlier literals join the clause. Returns how many new ones came since the last guess.
    fn take_in(&mut self, literals: &[Literal], trail: &Trail) -> usize {
        let mut recent = 0;
        for &literal in literals {
            if self.marks[literal.variable()] == Mark::Unseen && trail.level_of(literal) > 0 {
                self.mark(literal, Mark::Covered);
                self.activity[literal.variable()] += self.next_activity * self.chances[literal.variable()];
                if trail.level_of(literal) == trail.level() {
                    recent += 1;
                } else {
                    self.clause.push(literal);
                }
            }
        }
        recent
    }

    fn mark(&mut self, literal: Literal, mark: Mark) {
        self.marks[literal.variable()] = mark;
        self.marked.push(literal.variable());
    }

    fn shorten(&mut self, trail: &Trail, clauses: &Clauses) {
        let mut clause = std::mem::take(&mut self.clause);
        let first = clause[0];
        clause.retain(|&literal| literal == first || !self.follows(literal, DEEPEST_PROOF, trail, clauses));
        self.clause = clause;
    }

    /// Whether the literal is false whenever the clause's others are.
    fn follows(&mut self, literal: Literal, depth: usize, trail: &Trail, clauses: &Clauses) -> bool {
        let reason = trail.reason_of(literal);
        let is_covered = |&premise: &Literal| {
            if self.marks[premise.variable()] == Mark::Unseen {
                let follows = trail.level_of(premise) == 0 || self.follows(premise, depth - 1, trail, clauses);
                self.mark(premise, if follows { Mark::Covered } else { Mark::Uncovered });
            }
            self.marks[premise.variable()] == Mark::Covered
        };
        depth > 0 && !matches!(reason, Reason::Assumed) && clauses.premises(&reason).iter().all(is_covered)
    }

    fn age(&mut self) {
        self.next_activity *= GROWTH;
        if self.next_activity > 1e20 {
            self.activity.iter_mut().for_each(|activity| *activity = (*activity / self.next_activity).max(1e-20));
            self.next_activity = 1.0;
        }
    }
}
