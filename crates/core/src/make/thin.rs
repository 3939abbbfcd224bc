//! Removing givens while one solution remains.

use super::Random;
use super::symmetry::{Orbit, Symmetry, is_symmetric};
use crate::grid::{Digits, Outline, Puzzle, PuzzleRef};
use crate::solve::questions::allows_another_digit;
use crate::solve::{Failure, Question, Results, TimedOut, Worker};
use ninefold_kernel::Puzzles;

/// A classic puzzle with one solution, and the orbits that are still to be tried.
pub(super) struct Thinning {
    pub(super) digits: Digits,
    /// Last first.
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
    /// `order` is last first.
    pub(super) fn new(digits: Digits, order: Vec<u8>, fewest_givens: usize) -> Self {
        let spare = PuzzleRef::Givens(&digits).count_givens().saturating_sub(fewest_givens);
        let mut thinning = Self { digits, untried: order, spare, houses: [0; 27] };
        (0..81).filter(|&cell| digits[cell] != 0).for_each(|cell| thinning.toggle(cell));
        thinning
    }

    fn toggle(&mut self, cell: usize) {
        houses_of(cell).into_iter().for_each(|house| self.houses[house] ^= 1 << self.digits[cell]);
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
                    orbit.iter().for_each(|&cell| without[cell] = 0);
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
        asking.retain_mut(|puzzle| puzzle.next_question(orbits).map(|question| questions.push(question)).is_some());
        for (puzzle, found) in
            asking.iter_mut().zip(worker.ask_all(Puzzles::Givens(&questions), Question::UNIQUE, &mut results))
        {
            let is_unique = TimedOut::check(found.into())?.count == 1;
            if let Some(at) = puzzle.untried.pop().filter(|_| is_unique) {
                puzzle.remove(&orbits[usize::from(at)]);
            }
        }
    }
    Ok(())
}

/// Which givens may go together, and in what order they are tried.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Minimizing {
    pub(crate) symmetry: Symmetry,
    /// Without one, the order is that of reading.
    pub(crate) seed: Option<u64>,
}

impl Minimizing {
    /// Last first, for the record with this number.
    fn order<T>(self, orbits: impl DoubleEndedIterator<Item = T>, number: u64) -> Vec<T> {
        let mut order: Vec<T> = orbits.rev().collect();
        self.seed.into_iter().for_each(|seed| Random::for_purpose(seed, number, "minimize").shuffle(&mut order));
        order
    }

    /// For classic puzzles that have one solution each, and their numbers.
    pub(crate) fn of_all(
        self,
        worker: &Worker<'_>,
        puzzles: impl Iterator<Item = (Digits, u64)>,
    ) -> Result<Vec<Result<Digits, Failure>>, TimedOut> {
        let orbits = self.symmetry.orbits(&Outline::of_grid(9, 9)).unwrap_or_default();
        let start = |(digits, number): (Digits, u64)| {
            let order = check_symmetry(&digits, &orbits).map(|()| self.order(0..orbits.len() as u8, number));
            Thinning::new(digits, order.unwrap_or_default(), 0)
        };
        let mut puzzles: Vec<_> = puzzles.map(start).collect();
        thin(worker, &mut puzzles, &orbits)?;
        Ok(puzzles.into_iter().map(|it| check_symmetry(&it.digits, &orbits).map(|()| it.digits)).collect())
    }

    /// The same for one puzzle of any kind.
    pub(crate) fn of_one(self, worker: &Worker<'_>, puzzle: PuzzleRef<'_>, number: u64) -> Result<Puzzle, Failure> {
        let (worker, size) = (&worker.for_one_puzzle(), puzzle.rules().size());
        let (mut masks, mut digits, mut clock) = (puzzle.masks(), puzzle.digits().into_owned(), worker.start_clock());
        let orbits = self
            .symmetry
            .orbits(&puzzle.rules().outline())
            .ok_or(Failure::Unsupported("its board does not have that symmetry"))?;
        check_symmetry(&digits, &orbits)?;
        'orbits: for orbit in self.order(orbits.iter(), number).into_iter().rev() {
            let mut without = masks.clone();
            for &cell in orbit {
                if digits[cell] == 0 || allows_another_digit(worker, puzzle, &without, cell, &mut clock)? {
                    continue 'orbits;
                }
                without[cell] = (1 << size) - 1;
            }
            orbit.iter().for_each(|&cell| digits[cell] = 0);
            masks = without;
        }
        Ok(match puzzle {
            PuzzleRef::Pencilmarks(_) => {
                Puzzle::of(PuzzleRef::Pencilmarks(&std::array::from_fn(|cell| masks[cell] as u16)))
            }
            _ => puzzle.with_digits(&digits, Puzzle::of),
        })
    }
}

fn check_symmetry(digits: &[u8], orbits: &[Orbit]) -> Result<(), Failure> {
    let refusal =
        Failure::Unsupported("its givens do not have that symmetry; minimize its solution to get one that does");
    is_symmetric(digits, orbits).then_some(()).ok_or(refusal)
}
