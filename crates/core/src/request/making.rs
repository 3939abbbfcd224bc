//! The commands that write puzzles: `generate`, `convert`, `minimize`, `canon` and `shuffle`.

use super::context::{Context, Work};
use super::options::{option_error, refuse_together, set_if_given};
use super::values::{RuleName, Seed, TimeLimit};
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
    GenerateArgs {
        /// How many puzzles to make [default: 1]
        number: Option<u64> = "N",
        /// Make the run repeatable: the same seed gives the same puzzles. It can be any number or text, such as a date
        /// [default: random]
        seed: Option<Seed> = "SEED",
        /// The level of difficulty. A range such as easy..hard gives puzzles that get steadily harder
        /// [default: any for a plain puzzle, and at most medium for a variant]
        difficulty: Option<RangeInclusive<Level>> = "LEVEL",
        /// Make classic puzzles whose Sudoku Explainer rating is in this range, such as 2.5..4 or 7.. (both ends are
        /// included, and either may be left out)
        rating: Option<RangeInclusive<Rating>> = "LO..HI",
        /// Make puzzles that need this solving technique, and nothing harder
        technique: Option<Technique> = "NAME",
        /// Put the givens in exactly these cells. GRID is an existing puzzle, 81 characters with x for each given, or a
        /// file that holds either
        pattern: Option<Pattern> = "GRID",
        /// The symmetry of the givens, and of any cages, regions and lines
        /// [default: half-turn with --difficulty, or for a variant without --givens; otherwise none]
        symmetry: Option<Symmetry> = "NAME",
        /// How many givens each puzzle has, such as 24..28 (both ends are included). Without this option, a killer has
        /// no givens
        givens: Option<RangeInclusive<usize>> = "LO..HI",
        /// In CSV and JSON output, add each puzzle's level and its effort, a number that grows with the time that a
        /// person takes to solve it
        effort: bool,
        /// Stop the whole run after this many seconds, and keep the puzzles found so far; 0 for no limit
        /// [default: stop when --timeout seconds pass without a new puzzle]
        time_limit: Option<TimeLimit> = "SECONDS",
        /// The number of rows and columns, from 4 to 16 [default: 9]
        size: Option<usize> = "N",
        /// The shape of a box, as rows by columns, such as 2x3; this also sets the size
        r#box: Option<[usize; 2]> = "RxC",
        /// Make puzzles of overlapping 9x9 grids, such as samurai
        layout: Option<Layout> = "NAME",
        /// Add an extra rule such as `antiknight`, or a kind of clue such as `killer` cages; may be repeated
        variants: Vec<RuleName> = "NAME",
        /// How to write the digits: `digits` (1-9, then A-P), `letters` (A-Y), `hex` (0-F) or `numbers` (1 to 25, with
        /// spaces) [default: digits]
        symbols: Option<Symbols> = "NAME",
    }
}

impl GenerateArgs {
    pub(super) fn into_work(self, context: &mut Context<'_>) -> Result<Work, Error> {
        refuse_together(["difficulty", "rating"], self.difficulty.is_some() && self.rating.is_some())?;
        let mut generator =
            Generator::new(context.solver.clone(), context.seed_or_fresh(self.seed)).effort(self.effort);
        generator = set_if_given(generator, self.difficulty, Generator::ramp);
        generator = set_if_given(generator, self.rating, Generator::rating);
        generator = set_if_given(generator, self.technique, Generator::technique);
        generator = set_if_given(generator, self.pattern, Generator::pattern);
        generator = set_if_given(generator, self.symmetry, Generator::symmetry);
        generator = set_if_given(generator, self.givens, Generator::givens);
        generator =
            set_if_given(generator, self.time_limit.map(|it| it.0.unwrap_or(Duration::MAX)), Generator::time_limit);
        generator = set_if_given(generator, self.size, Generator::size);
        generator =
            set_if_given(generator, self.r#box, |generator, [rows, columns]| generator.box_shape(rows, columns));
        generator = set_if_given(generator, self.layout, Generator::layout);
        generator = set_if_given(generator, self.symbols, Generator::symbols);
        for RuleName(name) in &self.variants {
            generator = generator.rule(name).map_err(|error| option_error("variants", error))?;
        }
        Ok(Work::Generate(generator.into(), self.number.unwrap_or(1)))
    }
}

options! {
    /// Each puzzle in another format.
    ConvertArgs {
        /// How to write the digits: `digits` (1-9, then A-P), `letters` (A-Y), `hex` (0-F) or `numbers` (1 to 25, with
        /// spaces) [default: as in the input]
        symbols: Option<Symbols> = "NAME",
    }
}

impl ConvertArgs {
    pub(super) fn into_work(self, _: &mut Context<'_>) -> Result<Work, Error> {
        Ok(JobKind::Convert(self.symbols).into())
    }
}

options! {
    /// Each puzzle without the givens and clues that it does not need.
    MinimizeArgs {
        /// Try the givens, and then the clues, in a random order. SEED is any number or text; the order depends on it
        /// and on the puzzle's position in the input
        seed: Option<Seed> = "SEED",
        /// Keep this symmetry, by removing givens and clues in symmetric sets. The givens must already have the
        /// symmetry, as a full grid always does [default: none]
        symmetry: Option<Symmetry> = "NAME",
    }
}

impl MinimizeArgs {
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
    CanonArgs {
        /// Keep each puzzle as it is, and add its canonical form as a new field; the default format is then csv
        key: bool,
        /// Remove duplicates: keep only the first of each set of equivalent puzzles
        dedupe: bool,
        /// What --key, --dedupe and --exclude compare: the puzzles, or their solutions (different puzzles may share a
        /// solution) [default: puzzle]
        by: Option<Compared> = "GRID",
    }
}

impl CanonArgs {
    pub(super) fn into_work(self, context: &mut Context<'_>) -> Result<Work, Error> {
        let has_excluded = !context.extras.excluded.is_empty();
        refuse_together(["key", "dedupe"], self.key && self.dedupe)?;
        refuse_together(["key", "exclude"], self.key && has_excluded)?;
        let by = self.by.unwrap_or_default();
        if self.key {
            return Ok(JobKind::Key(by).into());
        } else if !self.dedupe && !has_excluded {
            return match by {
                Compared::Puzzle => Ok(JobKind::Canon.into()),
                Compared::Solution => Err(option_error("by", "this option needs --key, --dedupe or --exclude")),
            };
        }
        let mut job = Job::new(JobKind::Filter { dedupes: self.dedupe, by });
        let class_of = |record: Record| {
            let class = context.solver.with_worker(|worker| by.class(worker, record.puzzle().as_ref()));
            class.map_err(|failure| record.problem(failure))
        };
        // If we skipped an unreadable grid, its equivalents would not be excluded. So any failure is an error.
        for reader in std::mem::take(&mut context.extras.excluded) {
            for item in reader.with_rules_of(&context.reader) {
                match item.and_then(class_of) {
                    Ok(class) => _ = job.excluded.0.insert(class),
                    Err(problem) if problem.kind() == ProblemKind::Warning => {
                        (context.observe)(Event::Problem(&problem))
                    }
                    Err(problem) => return Err(option_error("exclude", problem)),
                }
            }
        }
        Ok(Work::Records(job.into()))
    }
}

options! {
    /// Random equivalents of each puzzle.
    ShuffleArgs {
        /// How many shuffled copies to make of each puzzle [default: 1]
        number: Option<NonZero<usize>> = "N",
        /// Make the run repeatable: the same seed and input give the same output. The seed can be any number or text
        /// [default: random]
        seed: Option<Seed> = "SEED",
    }
}

impl ShuffleArgs {
    pub(super) fn into_work(self, context: &mut Context<'_>) -> Result<Work, Error> {
        let copies = self.number.map_or(1, NonZero::get);
        Ok(JobKind::Shuffle { copies, seed: context.seed_or_fresh(self.seed) }.into())
    }
}
