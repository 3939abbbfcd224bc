//! Minimises a puzzle: removes each given, and then each clue, if the puzzle keeps its one solution without it.
//!
//! One pass over the givens is enough, since a given that is needed stays needed when others go.

use super::Random;
use super::symmetry::{Orbit, Symmetry, is_symmetric};
use super::thin::{Thinning, thin};
use crate::grid::{Digits, Outline, Puzzle, PuzzleRef, Rules, Shape};
use crate::solve::parts::{Parts, has_negative_rule};
use crate::solve::questions::{allows_another_digit, has_only_solution};
use crate::solve::{Failure, TimedOut, Worker};

/// Which givens and clues may go together, and in what order they are tried.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Minimizing {
    pub(crate) symmetry: Symmetry,
    /// The seed of a random order. Without one, they are tried in reading order.
    pub(crate) seed: Option<u64>,
}

impl Minimizing {
    /// The order in which to try the orbits, reversed. `number` is the record's, so that each gets its own shuffle.
    fn order<T>(self, orbits: impl DoubleEndedIterator<Item = T>, number: u64) -> Vec<T> {
        let mut order: Vec<T> = orbits.rev().collect();
        if let Some(seed) = self.seed {
            Random::for_purpose(seed, number, "minimize").shuffle(&mut order);
        }
        order
    }

    /// Minimises many classic puzzles together. Each must have one solution, and comes with its record's number.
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

    /// Minimises one puzzle of any kind, given its only solution.
    pub(crate) fn of_one(
        self,
        worker: &Worker<'_>,
        puzzle: PuzzleRef<'_>,
        solution: &[u8],
        number: u64,
    ) -> Result<Puzzle, Failure> {
        let worker = &worker.for_one_puzzle();
        let orbits = self
            .symmetry
            .orbits(&puzzle.rules().outline())
            .ok_or(Failure::Unsupported("its board does not have that symmetry"))?;
        check_symmetry(&puzzle.digits(), &orbits)?;
        let mut rest = Puzzle::of(puzzle);
        loop {
            rest = self.without_needless_givens(worker, rest.as_ref(), &orbits, number)?;
            let Some(rules) = self.without_needless_clues(worker, rest.as_ref(), solution, &orbits, number)? else {
                return Ok(rest);
            };
            rest = Puzzle::of(PuzzleRef::General(&rest.as_ref().under(rules)));
            // Under a negative rule, such as "all dots are shown", a missing clue is itself a constraint. So erasing
            // one may make other givens or clues needless.
            if !has_negative_rule(rest.rules()) {
                return Ok(rest);
            }
        }
    }

    fn without_needless_givens(
        self,
        worker: &Worker<'_>,
        puzzle: PuzzleRef<'_>,
        orbits: &[Orbit],
        number: u64,
    ) -> Result<Puzzle, TimedOut> {
        let mut masks = puzzle.masks();
        let mut digits = puzzle.digits().into_owned();
        let mut clock = worker.start_clock();
        'orbits: for orbit in self.order(orbits.iter(), number).into_iter().rev() {
            let mut without = masks.clone();
            for &cell in orbit {
                if digits[cell] == 0 || allows_another_digit(worker, puzzle, &without, cell, &mut clock)? {
                    continue 'orbits;
                }
                without[cell] = (1 << puzzle.rules().size()) - 1;
            }
            for &cell in orbit {
                digits[cell] = 0;
            }
            masks = without;
        }
        Ok(match puzzle {
            PuzzleRef::Pencilmarks(_) => {
                Puzzle::of(PuzzleRef::Pencilmarks(&std::array::from_fn(|cell| masks[cell] as u16)))
            }
            _ => puzzle.with_digits(&digits, Puzzle::of),
        })
    }

    /// The rules that are left, if any clue can go.
    fn without_needless_clues(
        self,
        worker: &Worker<'_>,
        puzzle: PuzzleRef<'_>,
        solution: &[u8],
        orbits: &[Orbit],
        number: u64,
    ) -> Result<Option<Rules>, TimedOut> {
        let parts = Parts::of(puzzle);
        let mut gone = Vec::new();
        for set in self.order(self.symmetric_clues(&parts, orbits).iter(), number).into_iter().rev() {
            let more = [&gone[..], set].concat();
            if has_only_solution(worker, puzzle, parts.rules_without(&more), solution)? {
                gone = more;
            }
        }
        if gone.is_empty() {
            return Ok(None);
        }
        // The rules are added afresh, so that they equal the rules that are read back from the output.
        let left = parts.rules_without(&gone);
        let board = Rules::on(puzzle.rules().geometry.clone());
        Ok(left.list.iter().cloned().try_fold(board, Rules::with).ok())
    }

    /// The sets of clues that have one shape, and lie on cells that are each other's images. A clue may be alone.
    fn symmetric_clues(self, parts: &Parts<'_>, orbits: &[Orbit]) -> Vec<Orbit> {
        let clues = parts.given_count..parts.len();
        if self.symmetry == Symmetry::None {
            return clues.map(|clue| vec![clue]).collect();
        }
        let mut orbit_of = vec![0; orbits.iter().map(Vec::len).sum()];
        for (at, orbit) in orbits.iter().enumerate() {
            for &cell in orbit {
                orbit_of[cell] = at;
            }
        }
        let (mut places, mut sets) = (Vec::new(), Vec::<Orbit>::new());
        for clue in clues {
            let mut place: Vec<usize> = parts.cells(clue).iter().map(|&cell| orbit_of[cell]).collect();
            // The two ends of a row are different places for a clue.
            if parts.shape(clue) != Some(Shape::Outside) {
                place.sort_unstable();
            }
            let place = (parts.shape(clue), place);
            match places.iter().position(|other| *other == place) {
                Some(at) => sets[at].push(clue),
                None => {
                    places.push(place);
                    sets.push(vec![clue]);
                }
            }
        }
        sets
    }
}

fn check_symmetry(digits: &[u8], orbits: &[Orbit]) -> Result<(), Failure> {
    let refusal =
        Failure::Unsupported("its givens do not have that symmetry; minimize its solution to get one that does");
    if is_symmetric(digits, orbits) { Ok(()) } else { Err(refusal) }
}
