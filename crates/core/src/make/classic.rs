//! One round of generating classic puzzles.
//!
//! A round draws many random full grids, *thins* each (removes givens while one solution remains), and keeps the
//! puzzles that fit the request. If none fits, it hill-climbs from the closest: it swaps a few givens at a time, and
//! moves to any puzzle that is no further from the request.

use super::singles::HiddenSingles;
use super::symmetry::Orbit;
use super::thin::{Thinning, houses_of, thin};
use super::{Generated, Generator, Random, Transform};
use crate::grid::{Classic, Digits, Puzzle, PuzzleRef, Rules, Solution};
use crate::logic::{ClassicPosition, Grade, Level, Rating, Resources, grade, level_up_to};
use crate::solve::{Clock, Question, Results, TimedOut, Worker};
use ninefold_kernel::Puzzles;
use std::sync::LazyLock;

const DRAWS: usize = 128;
/// Thinning several rounds together keeps the kernel's lanes full. More than this would not stay in the cache.
const MOST_ROUNDS_TOGETHER: u64 = 32;
/// A climb has this many steps. In each it looks at some neighbours, and thins and rates a few that are proper.
const CLIMB_STEPS: usize = 150;
const NEIGHBOURS: usize = 1024;
const PROPER_NEIGHBOURS: usize = 12;
/// A climb can find minimal puzzles with this many more givens than any that was drawn. If more are asked for, some
/// givens that are not needed are kept.
const CLIMB_RANGE_IN_GIVENS: usize = 2;
/// Up to this rating, a player's chains solve nearly every puzzle.
const SELDOM_EXTREME: Rating = Rating(82);

static SINGLES: LazyLock<HiddenSingles> = LazyLock::new(|| HiddenSingles::new(&Rules::default()));

pub(super) struct Round<'a> {
    pub(super) request: &'a Generator,
    pub(super) worker: &'a Worker<'a>,
    pub(super) clock: &'a Clock,
    pub(super) orbits: &'a [Orbit],
    pub(super) random: Random,
}

#[derive(Clone, Copy)]
pub(super) struct ClassicDraft {
    pub(super) givens: Digits,
    pub(super) solution: Digits,
    pub(super) grade: Option<Grade>,
    /// How far the puzzle is from the request. It is 0 if the puzzle fits.
    pub(super) distance: usize,
}

fn count(givens: &Digits) -> usize {
    PuzzleRef::Givens(givens).count_givens()
}

/// How many rounds a thread should take at a time, for all to make `puzzles` in equal shares.
pub(super) fn rounds_together(puzzles: u64, threads: usize) -> u64 {
    let rounds = puzzles.div_ceil(DRAWS as u64).div_ceil(threads as u64).max(1);
    rounds.div_ceil(rounds.div_ceil(MOST_ROUNDS_TOGETHER))
}

impl Round<'_> {
    fn resources(&self) -> Resources<'_> {
        Resources { clock: self.clock, pool: self.worker.pool }
    }

    pub(super) fn run(mut self) -> Result<Vec<Generated>, TimedOut> {
        let grids = self.draw_grids();
        let mut keeps_givens = self.request.level_givens.is_some();
        let mut drafts = self.thinned(&grids, keeps_givens)?;
        let most_givens = drafts.iter().map(|draft| count(&draft.givens)).max().unwrap_or_default();
        if *self.request.givens.start() > most_givens + CLIMB_RANGE_IN_GIVENS {
            (drafts, keeps_givens) = (self.thinned(&grids, true)?, true);
        }
        drafts.iter_mut().try_for_each(|draft| self.judge(draft))?;
        if let Some(&closest) = drafts.iter().min_by_key(|draft| draft.distance).filter(|draft| draft.distance > 0) {
            drafts = vec![self.climb(closest, keeps_givens)?];
        }
        Ok(drafts.into_iter().filter(|draft| draft.distance == 0).map(Self::finish).collect())
    }

    /// Runs several rounds at once, with the same results as [`Round::run`] on each in turn. It is only for a request
    /// that [`Generator::takes_any_minimal`].
    pub(super) fn run_together(mut self, randoms: impl Iterator<Item = Random>) -> Result<Vec<Generated>, TimedOut> {
        let (mut grids, mut thinnings) = (Vec::new(), Vec::new());
        for random in randoms {
            self.random = random;
            grids.extend(self.draw_grids());
            thinnings.extend(self.start_thinning(&grids[thinnings.len()..], false));
        }
        Ok(self.finish_thinning(thinnings, &grids)?.into_iter().map(Self::finish).collect())
    }

    /// Random full grids, each paired with itself as a puzzle and its solution.
    fn draw_grids(&mut self) -> Vec<(Digits, Digits)> {
        (0..DRAWS).map(|_| full_grid(&mut self.random)).map(|grid| (grid, grid)).collect()
    }

    /// Thins each puzzle, given with its solution. With `keeps_givens`, it stops at a random count in the requested
    /// range.
    fn thinned(&mut self, puzzles: &[(Digits, Digits)], keeps_givens: bool) -> Result<Vec<ClassicDraft>, TimedOut> {
        let thinnings = self.start_thinning(puzzles, keeps_givens);
        self.finish_thinning(thinnings, puzzles)
    }

    fn start_thinning(&mut self, puzzles: &[(Digits, Digits)], keeps_givens: bool) -> Vec<Thinning> {
        let fewest = *self.request.givens.start();
        let most = (*self.request.givens.end()).min(80);
        let start = |&(givens, _): &(Digits, Digits)| {
            let mut order: Vec<u8> = (0..self.orbits.len() as u8).collect();
            self.random.shuffle(&mut order);
            Thinning::new(givens, order, if keeps_givens { fewest + self.random.below(most + 1 - fewest) } else { 0 })
        };
        puzzles.iter().map(start).collect()
    }

    fn finish_thinning(
        &self,
        mut thinnings: Vec<Thinning>,
        puzzles: &[(Digits, Digits)],
    ) -> Result<Vec<ClassicDraft>, TimedOut> {
        thin(self.worker, &mut thinnings, self.orbits)?;
        let draft = |(thinning, &(_, solution)): (&Thinning, _)| ClassicDraft {
            givens: thinning.digits,
            solution,
            grade: None,
            distance: 0,
        };
        Ok(thinnings.iter().zip(puzzles).map(draft).collect())
    }

    /// Sets the draft's distance from the request, and its grade if that was needed. A wrong number of givens outweighs
    /// any difference in rating, so such a draft is not rated.
    pub(super) fn judge(&self, draft: &mut ClassicDraft) -> Result<(), TimedOut> {
        let Generator { givens, ratings, technique, .. } = self.request;
        let outside = |value: usize, low: usize, high: usize| value.abs_diff(value.clamp(low, high));
        draft.distance = 1000 * outside(count(&draft.givens), *givens.start(), *givens.end());
        if let (0, Some(level)) = (draft.distance, self.request.level) {
            draft.distance = self.distance_from(level, &draft.givens)?;
        }
        if draft.distance > 0 || (ratings.is_none() && technique.is_none()) {
            return Ok(());
        }
        let (low, high) = self.request.rating_bounds();
        let mut of_technique = None;
        draft.grade =
            grade(ClassicPosition::of_puzzle(Classic::Givens(&draft.givens)), high, self.resources(), |step| {
                if Some(step.technique()) == *technique {
                    of_technique = of_technique.max(Some(step.rating()));
                }
            })?;
        let er = draft.grade.map(|grade| grade.er);
        let by_rating = er.map_or(3, |er| outside(er.0.into(), low.0.into(), high.0.into()));
        let by_technique = if technique.is_none() || (of_technique == er && er.is_some()) {
            0
        } else if of_technique.is_some() {
            1
        } else {
            5
        };
        draft.distance = by_rating + by_technique;
        Ok(())
    }

    fn distance_from(&self, level: Level, givens: &Digits) -> Result<usize, TimedOut> {
        let puzzle = PuzzleRef::Givens(givens);
        // A rating is far quicker to find than the level extreme, and gives a climb a slope to follow.
        if level == Level::Extreme
            && let Some(grade) =
                grade(ClassicPosition::of_puzzle(Classic::Givens(givens)), SELDOM_EXTREME, self.resources(), |_| {})?
        {
            return Ok(usize::from(SELDOM_EXTREME.0 - grade.er.0) + 2);
        }
        let fits = if self.request.forbids_bottlenecks(puzzle.rules()) {
            SINGLES.solve_without_bottleneck(givens)
        } else if SINGLES.solve(givens) {
            level == Level::Easy
        } else {
            level_up_to(puzzle, level, self.resources())? == level
        };
        Ok(usize::from(!fits))
    }

    fn climb(&mut self, mut here: ClassicDraft, keeps_givens: bool) -> Result<ClassicDraft, TimedOut> {
        let mut results = Results::default();
        for _ in 0..CLIMB_STEPS {
            self.clock.check()?;
            let neighbours: Vec<Digits> = (0..NEIGHBOURS).map(|_| self.neighbour(here.givens)).collect();
            let found = self.worker.ask_all(Puzzles::Givens(&neighbours), Question::UNIQUE, &mut results);
            found.iter().try_for_each(|found| TimedOut::check(found.into()).map(drop))?;
            let proper =
                neighbours.iter().zip(found).filter(|&(givens, found)| found.count == 1 && *givens != here.givens);
            let proper: Vec<_> =
                proper.map(|(givens, found)| (*givens, found.solution)).take(PROPER_NEIGHBOURS).collect();
            for mut draft in self.thinned(&proper, keeps_givens)? {
                self.judge(&mut draft)?;
                if draft.distance == 0 {
                    return Ok(draft);
                }
                // Moving on a tie lets the climb cross a plateau.
                if draft.distance <= here.distance {
                    here = draft;
                }
            }
        }
        Ok(here)
    }

    /// Takes one orbit of givens away and adds one or two. A new digit repeats none among its peers, if it can.
    fn neighbour(&mut self, mut givens: Digits) -> Digits {
        let mut pick = |givens: &Digits, is_given: bool| {
            let mut draws = (0..64).map(|_| &self.orbits[self.random.below(self.orbits.len())]);
            draws.find(|orbit| (givens[orbit[0]] != 0) == is_given).map_or(&[][..], Vec::as_slice)
        };
        for &cell in pick(&givens, true) {
            givens[cell] = 0;
        }
        let added = [pick(&givens, false), pick(&givens, false)];
        for &cell in added[..1 + self.random.below(4) / 3].iter().copied().flatten() {
            givens[cell] = self.random.bit(free_digits(&givens, cell)).ilog2() as u8;
        }
        givens
    }

    pub(super) fn finish(draft: ClassicDraft) -> Generated {
        let puzzle = Classic::Givens(&draft.givens);
        Generated {
            puzzle: Puzzle::of(puzzle.puzzle()),
            solution: Solution::of(puzzle.puzzle(), &draft.solution),
            grade: draft.grade,
            difficulty: None,
            effort: None,
        }
    }
}

/// The digits that no peer of the cell holds, or all digits if the peers hold them all. Bit 1 is the digit 1.
pub(super) fn free_digits(givens: &Digits, cell: usize) -> u32 {
    let corner = cell / 27 * 27 + cell % 9 / 3 * 3;
    let peers = (0..9).flat_map(|at| [cell / 9 * 9 + at, 9 * at + cell % 9, corner + at / 3 * 9 + at % 3]);
    let free = peers.fold(0x3FE, |free, peer| free & !(1 << givens[peer]));
    if free == 0 { 0x3FE } else { free }
}

/// A random full grid, by backtracking with a random digit for each cell. A random transform then evens out the bias
/// that filling in reading order has.
pub(super) fn full_grid(random: &mut Random) -> Digits {
    let (mut digits, mut untried, mut taken) = ([0; 81], [0x3FE_u32; 82], [0u32; 27]);
    let mut cell = 0;
    while cell < 81 {
        let free = houses_of(cell).iter().fold(untried[cell], |free, &house| free & !taken[house]);
        let (changed, bit) = if free == 0 { (cell - 1, 1 << digits[cell - 1]) } else { (cell, random.bit(free)) };
        for house in houses_of(changed) {
            taken[house] ^= bit;
        }
        (digits[changed], untried[changed], untried[changed + 1]) = (bit.ilog2() as u8, untried[changed] & !bit, 0x3FE);
        cell = if free == 0 { cell - 1 } else { cell + 1 };
    }
    Transform::random([3, 3], random).classic(&digits)
}
