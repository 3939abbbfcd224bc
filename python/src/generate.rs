//! The keywords of `generate` as a [`Generator`].

use crate::error::{invalid, named};
use crate::interrupt::Solver;
use crate::puzzle::Puzzle;
use ninefold_core::{self as library, GenerateError, Generator, Level, Rating};
use pyo3::prelude::*;
use std::ops::ControlFlow;
use std::time::Duration;

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub(crate) struct Request {
    seed: u64,
    difficulty: Option<String>,
    rating: Option<[f64; 2]>,
    technique: Option<String>,
    symmetry: String,
    givens: Option<[usize; 2]>,
    size: Option<usize>,
    #[pyo3(item("box"))]
    box_shape: Option<[usize; 2]>,
    variants: Vec<String>,
    time_limit: Option<f64>,
}

impl Request {
    fn generator(&self, solver: library::Solver) -> PyResult<Generator> {
        let mut generator = Generator::new(solver, self.seed).symmetry(named("symmetry", &self.symmetry)?);
        if let Some(level) = &self.difficulty {
            generator = generator.rating(named::<Level>("difficulty", level)?.ratings());
        }
        if let Some(ends) = self.rating {
            let [low, high] = ends.map(|end| named::<Rating>("rating", &end.to_string()));
            generator = generator.rating(low?..=high?);
        }
        if let Some(technique) = &self.technique {
            generator = generator.technique(named("technique", technique)?);
        }
        if let Some([fewest, most]) = self.givens {
            generator = generator.givens(fewest..=most);
        }
        if let Some(size) = self.size {
            generator = generator.size(size);
        }
        if let Some([rows, columns]) = self.box_shape {
            generator = generator.box_shape(rows, columns);
        }
        for name in &self.variants {
            generator = generator.rule(name).map_err(|error| invalid(format_args!("variants: {error}")))?;
        }
        if let Some(seconds) = self.time_limit {
            let limit = Duration::try_from_secs_f64(seconds).ok().filter(|_| seconds > 0.0);
            generator = generator.time_limit(limit.unwrap_or(Duration::MAX));
        }
        Ok(generator)
    }
}

/// The puzzles, and why there are too few if a limit was reached.
#[pyfunction]
pub(crate) fn generate(
    py: Python<'_>,
    solver: &Solver,
    number: usize,
    request: Request,
) -> PyResult<(Vec<Puzzle>, Option<String>)> {
    solver.run(py, |solver, _| {
        let (generator, mut puzzles) = (request.generator(solver.clone())?, Vec::new());
        // A request for none is still checked.
        let ending = if number == 0 {
            generator.take(0).map(drop)
        } else {
            generator.for_each(|made| {
                puzzles.push(Puzzle(made.puzzle));
                if puzzles.len() < number { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            })
        };
        match ending {
            Ok(()) => Ok((puzzles, None)),
            Err(limit @ (GenerateError::TimeLimit | GenerateError::NothingNew)) => {
                Ok((puzzles, Some(limit.to_string())))
            }
            Err(refusal) => Err(invalid(refusal)),
        }
    })?
}
