//! A full grid, and the test of a given. All effort is counted in guesses, so that seeds repeat.

use super::layouts;
use super::model::Model;
use super::search::Search;
use crate::general::{Mask, Progress, lowest_candidate};
use crate::grid::Rules;
use crate::make::{Generator, Random};
use crate::solve::{Clock, TimedOut};

/// Above 9x9, a given stays if this many guesses do not show that it can go.
const GUESSES_FOR_A_GIVEN: u64 = 24;
const GUESSES_BETWEEN_CLOCK_READINGS: u64 = 200;
/// A search for a full grid starts afresh this often, each time with more patience.
const RESTARTS: u64 = 40;
/// Regions are stirred over one solution, then over another, since each allows only some swaps.
const STIRS: usize = 4;

/// What became of a search for a full grid.
pub(crate) enum Filling {
    Found(Vec<u8>),
    Impossible,
    GivenUp,
}

/// A solution of the rules, which gain the regions and the cages that were asked for.
pub(crate) fn full_grid(
    request: &Generator,
    rules: &mut Rules,
    clock: &Clock,
    random: &mut Random,
) -> Result<Filling, TimedOut> {
    let mut solution = match fill(rules, RESTARTS, clock, random)? {
        Filling::Found(solution) => solution,
        Filling::Impossible if !request.is_jigsaw => return Ok(Filling::Impossible),
        Filling::Impossible | Filling::GivenUp => return Ok(Filling::GivenUp),
    };
    if request.is_jigsaw {
        let mut regions: Vec<u8> = (0..solution.len()).map(|cell| rules.region_of(cell) as u8).collect();
        for _ in 0..STIRS {
            layouts::stir_regions(&mut regions, &solution, random);
            rules.regions = Rules::of_regions(&regions).ok().and_then(|numbered| numbered.regions);
            if let Filling::Found(another) = fill(rules, 4, clock, random)? {
                solution = another;
            }
        }
    }
    if request.is_killer {
        rules.list.extend(layouts::cages(&solution, random));
    }
    Ok(Filling::Found(solution))
}

fn fill(rules: &Rules, restarts: u64, clock: &Clock, random: &mut Random) -> Result<Filling, TimedOut> {
    let model = Model::new(rules);
    // Any labelling will do for the first row, and fixing it lets a search show that there is no grid.
    let mut masks: Vec<Mask> = vec![(1 << rules.size) - 1; rules.cell_count()];
    masks.iter_mut().take(rules.size).enumerate().for_each(|(digit, mask)| *mask = 1 << digit);
    for restart in 1..=restarts {
        random.shuffle(&mut masks[..rules.size]);
        let mut search = Search::new(&model, &masks);
        for _ in 0..2 * restart {
            clock.check()?;
            match search.advance(GUESSES_BETWEEN_CLOCK_READINGS, |mask| random.bit(mask)) {
                Progress::Solved(solution) => return Ok(Filling::Found(solution.to_vec())),
                Progress::Exhausted => return Ok(Filling::Impossible),
                Progress::Paused => {}
            }
        }
    }
    Ok(Filling::GivenUp)
}

/// Whether the candidates have a solution, or above 9x9 may have one.
pub(crate) fn may_be_solved(model: &Model, masks: &[Mask], clock: &Clock) -> Result<bool, TimedOut> {
    let mut search = Search::new(model, masks);
    loop {
        clock.check()?;
        match search.advance(GUESSES_FOR_A_GIVEN, lowest_candidate) {
            Progress::Paused if model.size <= 9 => {}
            progress => return Ok(!matches!(progress, Progress::Exhausted)),
        }
    }
}
