//! One puzzle of another size, with further rules, or for the players' scale.

use super::aim::Aim;
use super::filling::{Filling, full_grid};
use super::singles::Singles;
use super::symmetry::Orbit;
use super::{Generated, Generator, Random};
use crate::general::{Mask, Model, Progress, Search};
use crate::grid::{General, Puzzle, PuzzleRef, Rules, Sketch, Solution, Symbols};
use crate::logic::{Level, Means};
use crate::solve::{Clock, TimedOut, Worker};
use std::sync::Arc;

/// Above 9x9, a given stays if this many guesses do not show that it can go.
const GUESSES_FOR_A_GIVEN: u64 = 24;

/// `None` if the rules have no solution at all.
pub(super) fn round(
    request: &Generator,
    aim: Option<Aim>,
    worker: &Worker<'_>,
    mut rules: Rules,
    orbits: &[Orbit],
    clock: &Clock,
    random: &mut Random,
) -> Result<Option<Vec<Generated>>, TimedOut> {
    let solution = match full_grid(request, &mut rules, clock, random)? {
        Filling::Found(solution) => solution,
        Filling::Impossible => return Ok(None),
        Filling::GivenUp => return Ok(Some(Vec::new())),
    };
    let (mut fewest, size) = (*request.givens.start(), rules.size());
    if let Some(band) = &request.band {
        fewest = band.start() + random.below(band.clone().count());
    }
    let rules = Arc::new(with_clues(request, rules, &solution, random));
    let means = Means { clock, crew: worker.crew };
    let digits = if let Some(aim) = aim {
        // A search refuses most givens far sooner than the harder techniques give up. On large grids it may not end.
        let (searches, clock) = (size <= 9 && aim.level() >= Level::Hard, &mut clock.clone());
        thin(&solution, size, orbits, fewest, random, |masks, cell| {
            let has_another = searches && worker.solve_masks(&rules, masks, clock)?.is_some();
            Ok(has_another || !aim.finds(&rules, masks, cell, searches, means)?)
        })?
    } else if size > 9 && request.inventions.is_empty() {
        let model = Model::new(&rules);
        thin(&solution, size, orbits, fewest, random, |masks, _| {
            clock.check()?;
            let mut search = Search::new(&model, masks, worker.backend());
            Ok(!matches!(search.advance(GUESSES_FOR_A_GIVEN), Progress::Exhausted))
        })?
    } else {
        // With clues on a large grid, effort is bounded by keeping some givens.
        let percent = request.inventions.iter().map(|it| it.percent_kept).min().unwrap_or(0);
        let fewest = fewest.max(solution.len() * size.saturating_sub(9) * percent / 100).min(*request.givens.end());
        let clock = &mut clock.clone();
        thin(&solution, size, orbits, fewest, random, |masks, _| {
            Ok(worker.solve_masks(&rules, masks, clock)?.is_some())
        })?
    };
    if request.never_hangs(&rules) && !Singles::new(&rules).never_hang(&digits) {
        return Ok(Some(Vec::new()));
    }
    if request.layout.is_some() && grids_stand_alone(worker, &rules, &digits) {
        return Ok(Some(Vec::new()));
    }
    let puzzle = PuzzleRef::General(&General { rules, digits, symbols: Symbols::Digits });
    let has_its_givens = request.givens.contains(&puzzle.count_givens());
    let difficulty = aim.filter(|_| has_its_givens).map(|aim| aim.judge(puzzle, means)).transpose()?.flatten();
    let made =
        Generated { puzzle: Puzzle::of(puzzle), solution: Solution::of(puzzle, &solution), grade: None, difficulty };
    Ok(Some(Vec::from_iter((has_its_givens && aim.is_some() == difficulty.is_some()).then_some(made))))
}

/// Whether each of the overlapping grids has only one solution, by its own givens.
fn grids_stand_alone(worker: &Worker<'_>, rules: &Rules, digits: &[u8]) -> bool {
    let stands_alone = |cells: &Vec<usize>| {
        worker.only_solution(PuzzleRef::Givens(&std::array::from_fn(|at| digits[cells[at]]))).is_ok()
    };
    rules.outline().grids().iter().all(stands_alone)
}

fn with_clues(request: &Generator, rules: Rules, solution: &[u8], random: &mut Random) -> Rules {
    let (kinds, draw) = (request.inventions.iter().filter(|it| it.has_lines).count(), &mut |bound| random.below(bound));
    let mut sketch = Sketch::new(&rules, solution, kinds, draw);
    let clues: Vec<_> = request.inventions.iter().flat_map(|it| (it.clues)(&mut sketch)).collect();
    // No grid that is generated has room for clues beyond the limits.
    clues.into_iter().try_fold(rules.clone(), Rules::with).unwrap_or(rules)
}

/// The givens that are left of a solution, when each orbit goes unless one of its cells is needed.
/// `is_needed` gets the candidates in which that cell has every digit but its own.
fn thin(
    solution: &[u8],
    digit_count: usize,
    orbits: &[Orbit],
    fewest_givens: usize,
    random: &mut Random,
    mut is_needed: impl FnMut(&[Mask], usize) -> Result<bool, TimedOut>,
) -> Result<Vec<u8>, TimedOut> {
    let (all, mut order) = ((1 << digit_count) - 1, orbits.iter().collect::<Vec<_>>());
    random.shuffle(&mut order);
    let (mut digits, mut spare) = (solution.to_vec(), solution.len() - fewest_givens);
    let mut masks: Vec<Mask> = solution.iter().map(|digit| 1 << (digit - 1)).collect();
    'orbits: for orbit in order {
        if orbit.len() > spare {
            continue;
        }
        let mut without = masks.clone();
        for &cell in orbit {
            without[cell] ^= all;
            if is_needed(&without, cell)? {
                continue 'orbits;
            }
            without[cell] = all;
        }
        orbit.iter().for_each(|&cell| digits[cell] = 0);
        (masks, spare) = (without, spare - orbit.len());
    }
    Ok(digits)
}
