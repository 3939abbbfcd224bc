//! A *ramp*: a series of puzzles whose difficulty rises evenly through several levels.
//!
//! Each level has an equal share of the puzzles, and a range of effort that starts where the level before it ended. A
//! level makes more puzzles than its share, and keeps those nearest to even steps through its range.

use super::{GenerateError, Generated, Generator};
use crate::logic::Level;
use std::ops::ControlFlow;
use web_time::Instant;

/// A level's puzzles are all in memory before the first is handed out.
const LONGEST: u64 = 1_000_000;
/// The fewest and the most puzzles that are made to learn what effort a level has.
const SAMPLE: [usize; 2] = [5, 16];
/// A level has twice its share to choose from, but no more than this many spare ones.
const MOST_SPARE: usize = 256;
/// After this many puzzles in a row whose effort is out of range, a level takes any puzzle.
const PATIENCE: usize = 300;

struct Ramp<'a> {
    request: &'a Generator,
    start: Instant,
}

pub(super) fn run(
    request: &Generator,
    levels: &[Level],
    count: u64,
    visit: &mut dyn FnMut(Generated) -> ControlFlow<()>,
) -> Result<(), GenerateError> {
    if count > LONGEST {
        return Err(GenerateError::Impossible(format!("at most {LONGEST} puzzles can be made for a range of levels")));
    }
    let mut shares: Vec<(Level, usize)> = levels.iter().map(|&level| (level, 0)).collect();
    for at in 0..count {
        shares[((2 * at + 1) * levels.len() as u64 / (2 * count)) as usize].1 += 1;
    }
    shares.retain(|&(_, share)| share > 0);
    let ramp = Ramp { request, start: Instant::now() };
    let (mut floor, mut next_sample) = (0, None);
    for (at, &(level, share)) in shares.iter().enumerate() {
        let sample = next_sample.unwrap_or_else(|| ramp.sample(level, share))?;
        next_sample = shares.get(at + 1).map(|&(level, share)| ramp.sample(level, share));
        // Two levels meet halfway between the harder puzzles of the one and the easier ones of the other.
        let ceiling = match &next_sample {
            Some(Ok(next)) => quartile(&sample, 3).midpoint(quartile(next, 1)).max(quartile(&sample, 2)),
            _ => quartile(&sample, 4),
        };
        let (pool, ending) = ramp.pool(level, share + share.min(MOST_SPARE), [floor, ceiling.max(floor + floor / 4)]);
        for made in evenly(pool, share) {
            floor = effort(&made);
            if visit(made).is_break() {
                return Ok(());
            }
        }
        ending?;
    }
    Ok(())
}

impl Ramp<'_> {
    /// The efforts of a few puzzles of a level, sorted.
    fn sample(&self, level: Level, share: usize) -> Result<Vec<u32>, GenerateError> {
        let (pool, ending) = self.pool(level, share.clamp(SAMPLE[0], SAMPLE[1]), [0, u32::MAX]);
        ending.map(|()| pool.iter().map(effort).collect())
    }

    /// Makes `count` puzzles with an effort from `low` to `high`, sorted by effort. If generating fails, it returns
    /// those that it has, and the error.
    fn pool(&self, level: Level, count: usize, [low, high]: [u32; 2]) -> (Vec<Generated>, Result<(), GenerateError>) {
        let time_limit = self.request.time_limit.map(|limit| limit.saturating_sub(self.start.elapsed()));
        let (mut pool, mut misses) = (Vec::new(), 0);
        let ending = Generator { time_limit, ..self.request.at_level(level) }.in_rounds(count as u64, &mut |made| {
            if misses == PATIENCE {
                pool.push(made);
            } else if (low..=high).contains(&effort(&made)) {
                pool.push(made);
                misses = 0;
            } else {
                misses += 1;
            }
            if pool.len() < count { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        pool.sort_by_cached_key(|made| effort(made) as usize);
        (pool, ending)
    }
}

fn effort(made: &Generated) -> u32 {
    made.effort.unwrap_or_default()
}

fn quartile(efforts: &[u32], number: usize) -> u32 {
    efforts[(efforts.len() - 1) * number / 4]
}

/// At most `share` of the puzzles, whose efforts rise in steps that are as nearly equal as can be.
fn evenly(pool: Vec<Generated>, share: usize) -> Vec<Generated> {
    let [low, high] = [pool.first(), pool.last()].map(|end| u64::from(end.map_or(0, effort)));
    let (mut chosen, mut spare) = (Vec::new(), pool.len().saturating_sub(share));
    for made in pool {
        let target = low + (high - low) * chosen.len() as u64 / share as u64;
        if spare > 0 && u64::from(effort(&made)) < target {
            spare -= 1;
        } else if chosen.len() < share {
            chosen.push(made);
        }
    }
    chosen
}
