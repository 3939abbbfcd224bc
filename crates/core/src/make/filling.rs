//! A random full grid for any size and rules. Effort is counted in guesses, so that seeds repeat.

use super::{Generator, Random, layouts};
use crate::general::{Mask, Model, Progress, Search};
use crate::grid::Rules;
use crate::solve::{Clock, TimedOut};

const GUESSES_BETWEEN_CLOCK_READINGS: u64 = 200;
/// A search for a full grid starts afresh this often, each time with more patience.
const RESTARTS: u64 = 40;
/// Regions are stirred over one solution, then over another, since each allows only some swaps.
const STIRS: usize = 4;

/// What became of a search for a full grid.
pub(super) enum Filling {
    Found(Vec<u8>),
    Impossible,
    GivenUp,
}

/// A solution of the rules, which gain the regions and the cages that were asked for.
pub(super) fn full_grid(
    request: &Generator,
    rules: &mut Rules,
    clock: &Clock,
    random: &mut Random,
) -> Result<Filling, TimedOut> {
    let mut solution = match fill(request, rules, RESTARTS, clock, random)? {
        Filling::Found(solution) => solution,
        Filling::Impossible if !request.is_jigsaw => return Ok(Filling::Impossible),
        Filling::Impossible | Filling::GivenUp => return Ok(Filling::GivenUp),
    };
    if request.is_jigsaw {
        let mut regions: Vec<u8> = (0..solution.len()).map(|cell| rules.geometry.region_of(cell) as u8).collect();
        for _ in 0..STIRS {
            layouts::stir_regions(&mut regions, &solution, rules.outline(), random);
            rules.geometry.regions = Rules::of_regions(&regions).ok().and_then(|numbered| numbered.geometry.regions);
            if let Filling::Found(another) = fill(request, rules, 4, clock, random)? {
                solution = another;
            }
        }
    }
    if request.is_killer {
        rules.list.extend(layouts::cages(&solution, rules.outline(), random));
    }
    Ok(Filling::Found(solution))
}

fn fill(
    request: &Generator,
    rules: &Rules,
    restarts: u64,
    clock: &Clock,
    random: &mut Random,
) -> Result<Filling, TimedOut> {
    let model = Model::new(rules);
    // Where any labelling will do for the first row, fixing it lets a search show that there is no grid.
    let fixed = if model.treats_digits_alike() { rules.size() } else { 0 };
    let mut masks: Vec<Mask> = vec![(1 << rules.size()) - 1; rules.cell_count()];
    masks.iter_mut().take(fixed).enumerate().for_each(|(digit, mask)| *mask = 1 << digit);
    for restart in 1..=restarts {
        random.shuffle(&mut masks[..fixed]);
        let mut search = Search::new(&model, &masks, request.solver.backend());
        for _ in 0..2 * restart {
            clock.check()?;
            match search.advance_with(GUESSES_BETWEEN_CLOCK_READINGS, Some(&mut |mask| random.bit(mask))) {
                Progress::Solved(solution) => return Ok(Filling::Found(solution.to_vec())),
                Progress::Exhausted => return Ok(Filling::Impossible),
                Progress::Paused => {}
            }
        }
    }
    Ok(Filling::GivenUp)
}
