//! Thins classic puzzles: tries each orbit of givens in turn, and removes it if one solution remains.
//!
//! Each try is a *question* to the solver, and depends on the answer before it. The kernel is quickest on many puzzles
//! at once, so many are thinned side by side, and each batch has one question from each.

use super::symmetry::Orbit;
use crate::grid::{Digits, PuzzleRef};
use crate::solve::{Question, Results, TimedOut, Worker};
use ninefold_kernel::Puzzles;

/// A classic puzzle with one solution, and the orbits that are still to be tried.
pub(super) struct Thinning {
    pub(super) digits: Digits,
    /// The indices of the orbits to try. The next one is at the end.
    untried: Vec<u8>,
    /// How many more givens may go.
    spare: usize,
    /// The digits in each row, column and box.
    houses: [u16; 27],
}

pub(super) fn houses_of(cell: usize) -> [usize; 3] {
    [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3]
}

impl Thinning {
    /// The orbits are tried from the end of `order`.
    pub(super) fn new(digits: Digits, order: Vec<u8>, fewest_givens: usize) -> Self {
        let spare = PuzzleRef::Givens(&digits).count_givens().saturating_sub(fewest_givens);
        let mut thinning = Self { digits, untried: order, spare, houses: [0; 27] };
        for cell in (0..81).filter(|&cell| digits[cell] != 0) {
            thinning.toggle(cell);
        }
        thinning
    }

    fn toggle(&mut self, cell: usize) {
        for house in houses_of(cell) {
            self.houses[house] ^= 1 << self.digits[cell];
        }
    }

    fn remove(&mut self, orbit: &Orbit) {
        for &cell in orbit {
            self.toggle(cell);
            self.digits[cell] = 0;
        }
        self.spare -= orbit.len();
    }

    /// Whether a lone given would come straight back as a naked single. That saves a third of the questions.
    fn is_plainly_needless(&self, orbit: &Orbit) -> bool {
        matches!(orbit[..], [cell] if houses_of(cell).iter().fold(0, |seen, &house| seen | self.houses[house]) == 0x3FE)
    }

    /// Goes on to the next orbit that needs a search, and returns the puzzle without it.
    fn next_question(&mut self, orbits: &[Orbit]) -> Option<Digits> {
        while let Some(orbit) = self.untried.last().map(|&at| &orbits[usize::from(at)]) {
            if self.digits[orbit[0]] != 0 && orbit.len() <= self.spare {
                if !self.is_plainly_needless(orbit) {
                    let mut without = self.digits;
                    for &cell in orbit {
                        without[cell] = 0;
                    }
                    return Some(without);
                }
                self.remove(orbit);
            }
            self.untried.pop();
        }
        None
    }
}

/// Thins all the puzzles in step, so that their questions fill the kernel's lanes.
pub(super) fn thin(worker: &Worker<'_>, puzzles: &mut [Thinning], orbits: &[Orbit]) -> Result<(), TimedOut> {
    let (mut asking, mut questions): (Vec<_>, _) = (puzzles.iter_mut().collect(), Vec::new());
    let mut results = Results::default();
    while !asking.is_empty() {
        questions.clear();
        asking.retain_mut(|puzzle| {
            let question = puzzle.next_question(orbits);
            questions.extend(question);
            question.is_some()
        });
        for (puzzle, found) in
            asking.iter_mut().zip(worker.ask_all(Puzzles::Givens(&questions), Question::UNIQUE, &mut results))
        {
            let is_unique = TimedOut::check(found.into())?.count == 1;
            let tried = puzzle.untried.pop();
            if is_unique && let Some(at) = tried {
                puzzle.remove(&orbits[usize::from(at)]);
            }
        }
    }
    Ok(())
}
