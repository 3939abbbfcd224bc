//! The commands that write puzzles: `generate`, `convert`, `minimize`, `canon` and `shuffle`.

use super::options::{RuleName, Seed, TimeLimit};
use super::stream::{Context, Work};
use super::{about, exclusive, given};
use crate::grid::{Error, Layout, Symbols};
use crate::logic::{Level, Rating, Technique};
use crate::make::{Compared, Generator, Minimizing, Pattern, Symmetry};
use crate::read::{ProblemKind, Record};
use crate::stream::{Event, Job, JobKind};
use std::num::NonZero;
use std::ops::RangeInclusive;
use std::time::Duration;

options! {
    /// New puzzles, each with exactly one solution.
    Generate {
        /// The number of puzzles [default: 1]
        number: Option<u64> = "N",
        /// Any number or text, such as a date; the same seed gives the same puzzles [default: a fresh one]
        seed: Option<Seed> = "SEED",
        /// The level for a player, or a range such as easy..hard for an even ramp in rising order
        /// [default: any for a plain puzzle, and at most medium for a variant]
        difficulty: Option<RangeInclusive<Level>> = "LEVEL",
        /// The range of Sudoku Explainer's ratings, ends included; either end may be left out
        rating: Option<RangeInclusive<Rating>> = "LO..HI",
        /// A technique that the solution needs, with nothing harder
        technique: Option<Technique> = "NAME",
        /// The very cells of the givens: a puzzle, or 81 symbols with x for a given, or a file with either
        pattern: Option<Pattern> = "GRID",
        /// The symmetry of the givens, cages, regions and lines
        /// [default: half-turn with --difficulty or for a variant without --givens, and otherwise none]
        symmetry: Option<Symmetry> = "NAME",
        /// The number of givens, ends included; a killer has none without it
        givens: Option<RangeInclusive<usize>> = "LO..HI",
        /// In csv and json, add each puzzle's effort, and its level if it has none yet
        effort: bool,
        /// End the run after this long, keeping what was found; 0 for no limit
        /// [default: when --timeout passes with no new puzzle]
        time_limit: Option<TimeLimit> = "SECONDS",
        /// The number of rows, from 4 to 16 [default: 9]
        size: Option<usize> = "N",
        /// The rows and columns of a box, which also give the size
        r#box: Option<[usize; 2]> = "RxC",
        /// Overlapping 9x9 grids, such as samurai
        layout: Option<Layout> = "NAME",
        /// A further rule; may be repeated
        variants: Vec<RuleName> = "NAME",
        /// The symbols to write: 1-9 and then A-P; A-Y; 0-F; or spaced numbers [default: digits]
        symbols: Option<Symbols> = "NAME",
    }
}

impl Generate {
    pub(super) fn into_work(self, context: &mut Context<'_>) -> Result<Work, Error> {
        exclusive(["difficulty", "rating"], self.difficulty.is_some() && self.rating.is_some())?;
        let mut generator =
            Generator::new(context.solver.clone(), context.seed_or_fresh(self.seed)).effort(self.effort);
        generator = given(generator, self.difficulty, Generator::ramp);
        generator = given(generator, self.rating, Generator::rating);
        generator = given(generator, self.technique, Generator::technique);
        generator = given(generator, self.pattern, Generator::pattern);
        generator = given(generator, self.symmetry, Generator::symmetry);
        generator = given(generator, self.givens, Generator::givens);
        generator = given(generator, self.time_limit.map(|it| it.0.unwrap_or(Duration::MAX)), Generator::time_limit);
        generator = given(generator, self.size, Generator::size);
        generator = given(generator, self.r#box, |generator, [rows, columns]| generator.box_shape(rows, columns));
        generator = given(generator, self.layout, Generator::layout);
        generator = given(generator, self.symbols, Generator::symbols);
        for RuleName(name) in &self.variants {
            generator = generator.rule(name).map_err(|error| about("variants", error))?;
        }
        Ok(Work::Generate(generator.into(), self.number.unwrap_or(1)))
    }
}

options! {
    /// Each puzzle in another format.
    Convert {
        /// The symbols to write: 1-9 and then A-P; A-Y; 0-F; or spaced numbers [default: the puzzle's own]
        symbols: Option<Symbols> = "NAME",
    }
}

impl Convert {
    pub(super) fn into_work(self, _: &mut Context<'_>) -> Result<Work, Error> {
        Ok(JobKind::Convert(self.symbols).into())
    }
}

options! {
    /// Each puzzle without the givens and clues that it does not need.
    Minimize {
        /// Try the givens, and then the clues, in a random order, which depends on this number or text and the record's place
        seed: Option<Seed> = "SEED",
        /// Remove givens and clues in symmetric sets; the givens must have that symmetry, as any full grid does
        /// [default: none]
        symmetry: Option<Symmetry> = "NAME",
    }
}

impl Minimize {
    pub(super) fn into_work(self, _: &mut Context<'_>) -> Result<Work, Error> {
        Ok(JobKind::Minimize(Minimizing {
            symmetry: self.symmetry.unwrap_or_default(),
            seed: self.seed.map(|it| it.0),
        })
        .into())
    }
}

options! {
    /// The canonical form of each grid, or only the grids that are not equivalent to others.
    Canon {
        /// Leave the puzzle as it is, and add its canonical form as a result; the format is then csv by default
        key: bool,
        /// Keep only the first record of each class of equivalent grids
        dedupe: bool,
        /// For --key, --dedupe and --exclude, the grid that is compared; puzzles with other givens may share a solution
        /// [default: puzzle]
        by: Option<Compared> = "GRID",
    }
}

impl Canon {
    pub(super) fn into_work(self, context: &mut Context<'_>) -> Result<Work, Error> {
        let has_excluded = !context.stream.excluded.is_empty();
        exclusive(["key", "dedupe"], self.key && self.dedupe)?;
        exclusive(["key", "exclude"], self.key && has_excluded)?;
        let by = self.by.unwrap_or_default();
        if self.key {
            return Ok(JobKind::Key(by).into());
        } else if !self.dedupe && !has_excluded {
            return match by {
                Compared::Puzzle => Ok(JobKind::Canon.into()),
                Compared::Solution => Err(about("by", "it goes with --key, --dedupe or --exclude")),
            };
        }
        let mut job = Job::new(JobKind::Filter { dedupes: self.dedupe, by });
        let class_of = |record: Record| {
            let class = context.solver.with_worker(|worker| by.class(worker, record.puzzle().as_ref()));
            class.map_err(|failure| record.problem(failure))
        };
        // A grid that was passed over would let its equivalents through, so every one must be read.
        for reader in std::mem::take(&mut context.stream.excluded) {
            for item in reader.with_rules_of(&context.reader) {
                match item.and_then(class_of) {
                    Ok(class) => _ = job.excluded.0.insert(class),
                    Err(problem) if problem.kind() == ProblemKind::Warning => {
                        (context.observe)(Event::Problem(&problem))
                    }
                    Err(problem) => return Err(about("exclude", problem)),
                }
            }
        }
        Ok(Work::Records(job.into()))
    }
}

options! {
    /// Random equivalents of each puzzle.
    Shuffle {
        /// The number of equivalents of each puzzle [default: 1]
        number: Option<NonZero<usize>> = "N",
        /// Any number or text; the same seed and input give the same output [default: a fresh one]
        seed: Option<Seed> = "SEED",
    }
}

impl Shuffle {
    pub(super) fn into_work(self, context: &mut Context<'_>) -> Result<Work, Error> {
        let copies = self.number.map_or(1, NonZero::get);
        Ok(JobKind::Shuffle { copies, seed: context.seed_or_fresh(self.seed) }.into())
    }
}
