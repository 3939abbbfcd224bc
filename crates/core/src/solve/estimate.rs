//! Knuth's estimate of a number of solutions, from random paths down the search tree.

use super::{Failure, Outcome, Question, Worker};
use crate::general::{self, Paths};
use crate::grid::PuzzleRef;
use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};
use std::fmt;

/// Fewer solutions than this are counted.
const MOST_COUNTED: u64 = 10_000;
/// Paths are followed until their number times the grid's cells reaches `CELLS`, and at least `FEWEST_SOLUTIONS` of
/// them have ended in a solution.
const CELLS: usize = 1_000_000;
const FEWEST_SOLUTIONS: usize = 100;

/// A number of solutions, and its standard error. It prints as `6.67e21 +- 6.5e19`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    /// `mean` and `error` are in units of ten to the `power`, since the numbers may be too large for a float.
    mean: f64,
    error: f64,
    power: i32,
}

impl Estimate {
    /// The number of solutions. It is infinite if a float cannot hold it, as for an empty 25x25 grid.
    pub fn solutions(self) -> f64 {
        self.mean * 10_f64.powi(self.power)
    }

    /// The standard error, which is 0 if the solutions were counted.
    pub fn error(self) -> f64 {
        self.error * 10_f64.powi(self.power)
    }

    pub(crate) fn question() -> Question {
        Question::how_many(MOST_COUNTED)
    }

    /// `counted` is the answer to [`Estimate::question`].
    pub(crate) fn new(worker: &Worker<'_>, puzzle: PuzzleRef<'_>, counted: Outcome<'_>) -> Result<Self, Failure> {
        let count = Self::question().count(counted)?;
        if count.complete {
            return Ok(Self { mean: count.solutions as f64, error: 0.0, power: 0 });
        }
        let (model, masks, clock) = (general::model_of(puzzle.rules()), puzzle.masks(), worker.start_clock());
        let mut paths = Paths::new(&model, &masks, worker.backend()).ok_or(Failure::Unsolvable)?;
        let (mut random, mut followed, mut magnitudes) = (ChaCha8Rng::from_seed([0; 32]), 0, Vec::new());
        while followed * masks.len() < CELLS || magnitudes.len() < FEWEST_SOLUTIONS {
            clock.check()?;
            let magnitude = paths.follow(|bound| random.next_u32() as usize % bound);
            if magnitude.is_finite() {
                magnitudes.push(magnitude);
            }
            followed += 1;
        }
        let power = magnitudes.iter().copied().fold(0.0, f64::max).floor();
        let mean_of = |exponent: f64| {
            magnitudes.iter().map(|it| 10_f64.powf(exponent * (it - power))).sum::<f64>() / followed as f64
        };
        let error = ((mean_of(2.0) - mean_of(1.0).powi(2)).max(0.0) / (followed - 1) as f64).sqrt();
        Ok(Self { mean: mean_of(1.0), error, power: power as i32 })
    }

    /// The mean and the error, written as JSON numbers.
    pub(crate) fn numbers(self) -> [String; 2] {
        [(self.mean, 2), (self.error, 1)].map(|(value, decimals)| {
            let text = format!("{value:.decimals$e}");
            let parts = text.split_once('e').and_then(|(digits, power)| Some((digits, power.parse::<i32>().ok()?)));
            match parts {
                Some((digits, power)) if self.power > 0 && value > 0.0 => format!("{digits}e{}", power + self.power),
                _ => value.round().to_string(),
            }
        })
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.numbers().join(" +- "))
    }
}
