//! The clauses, each watched at its first two literals: while neither is false, it can force nothing.

use super::trail::{Literal, Reason, Trail};
use std::ops::Range;

#[derive(Clone)]
struct Clause {
    /// In `Clauses::literals`.
    span: Range<u32>,
    /// The number of guesses that it spanned when it was learned. A rule has 0, and is never forgotten.
    spread: u32,
}

#[derive(Clone, Copy)]
struct Watch {
    clause: u32,
    /// Some other literal of the clause. If it is true, the clause need not be looked at.
    witness: Literal,
}

pub(super) struct Clauses {
    /// By variable: what its holding makes true.
    rivals: Vec<Vec<Literal>>,
    clauses: Vec<Clause>,
    literals: Vec<Literal>,
    /// By literal: the clauses to look at when it becomes false.
    watches: Vec<Vec<Watch>>,
}

impl Clauses {
    pub(super) fn new(rivals: Vec<Vec<Literal>>) -> Self {
        Self { watches: vec![Vec::new(); 2 * rivals.len()], rivals, clauses: Vec::new(), literals: Vec::new() }
    }

    /// There must be two literals at least, and the first two the last to become false.
    pub(super) fn add(&mut self, literals: &[Literal], spread: u32) -> Reason {
        let (clause, start) = (self.clauses.len() as u32, self.literals.len() as u32);
        self.literals.extend_from_slice(literals);
        self.clauses.push(Clause { span: start..self.literals.len() as u32, spread });
        self.watches[literals[0].index()].push(Watch { clause, witness: literals[1] });
        self.watches[literals[1].index()].push(Watch { clause, witness: literals[0] });
        Reason::Clause(clause)
    }

    /// The false literals that a reason consists of.
    #[inline]
    pub(super) fn premises<'a>(&'a self, reason: &'a Reason) -> &'a [Literal] {
        match reason {
            Reason::Assumed => &[],
            Reason::Rival(rival) => std::slice::from_ref(rival),
            Reason::Clause(clause) => {
                let span = &self.clauses[*clause as usize].span;
                &self.literals[span.start as usize + 1..span.end as usize]
            }
        }
    }

    /// Draws every consequence. A dead end is a false literal, with a reason why it must be true.
    pub(super) fn propagate(&mut self, trail: &mut Trail) -> Result<(), (Literal, Reason)> {
        while let Some(&literal) = trail.literals.get(trail.propagated) {
            trail.propagated += 1;
            if literal == Literal::holds(literal.variable()) {
                for &removal in &self.rivals[literal.variable()] {
                    if trail.is_true(!removal) {
                        return Err((removal, Reason::Rival(!literal)));
                    } else if !trail.is_true(removal) {
                        trail.assign(removal, Reason::Rival(!literal));
                    }
                }
            }
            let mut watches = std::mem::take(&mut self.watches[(!literal).index()]);
            let outcome = self.visit(&mut watches, !literal, trail);
            self.watches[(!literal).index()] = watches;
            outcome?;
        }
        Ok(())
    }

    /// Moves each watch on a literal that has become false to another, or makes the clause's last chance true.
    #[inline]
    fn visit(&mut self, watches: &mut Vec<Watch>, lost: Literal, trail: &mut Trail) -> Result<(), (Literal, Reason)> {
        let mut at = 0;
        while let Some(watch) = watches.get_mut(at) {
            at += 1;
            if trail.is_true(watch.witness) {
                continue;
            }
            let span = &self.clauses[watch.clause as usize].span;
            let [first, second, rest @ ..] = &mut self.literals[span.start as usize..span.end as usize] else {
                continue;
            };
            (*first, *second) = (if *first == lost { *second } else { *first }, lost);
            watch.witness = *first;
            if trail.is_true(*first) {
                continue;
            }
            if let Some(chance) = rest.iter_mut().find(|&&mut other| !trail.is_true(!other)) {
                std::mem::swap(second, chance);
                at -= 1;
                self.watches[second.index()].push(watches.swap_remove(at));
            } else if trail.is_true(!*first) {
                return Err((*first, Reason::Clause(watch.clause)));
            } else {
                trail.assign(*first, Reason::Clause(watch.clause));
            }
        }
        Ok(())
    }

    /// If there are more learned clauses than `most`, keeps half that many: the narrowest, then the newest.
    /// No guess may stand, as this changes the numbers by which reasons know their clauses.
    pub(super) fn forget_beyond(&mut self, most: usize) {
        let rules = self.clauses.iter().filter(|clause| clause.spread == 0).count();
        if self.clauses.len() > rules + most {
            let (mut clauses, literals) = (std::mem::take(&mut self.clauses), std::mem::take(&mut self.literals));
            clauses.reverse();
            clauses.sort_by_cached_key(|clause| clause.spread as usize);
            self.watches.iter_mut().for_each(Vec::clear);
            for Clause { span, spread } in clauses.into_iter().take(rules + most / 2) {
                self.add(&literals[span.start as usize..span.end as usize], spread);
            }
        }
    }
}
