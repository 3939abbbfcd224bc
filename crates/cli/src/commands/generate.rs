use crate::options::{Running, Writing, one_of, parse_box, parse_seconds};
use crate::output::Output;
use crate::report::{Progress, say};
use crate::{Exit, job};
use anyhow::{Context, Result, bail};
use ninefold_core::{Format, GenerateError, Generator, Level, Pattern, Rating, Symbols, Symmetry, Technique};
use std::ffi::{OsStr, OsString};
use std::fmt::Display;
use std::fs::File;
use std::io::Read;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

const LONGEST_PATTERN: u64 = 1 << 20;

/// Make puzzles that have exactly one solution
#[derive(clap::Args)]
#[command(mut_arg("timeout", |timeout| timeout.hide(true)), after_help = "\
A seed gives the same puzzles on any machine, and a longer run begins with the shorter one.

Examples:
  ninefold generate -n 100 --difficulty hard --seed 1 -o hard.csv  With solutions and ratings
  ninefold generate -n 5 --technique w-wing --symmetry half-turn
  ninefold generate -n 10 --size 6 --difficulty easy               For a child
  ninefold generate -n 20 --givens 36..40                          For beginners
  ninefold generate --size 16 --symbols letters --format sdk       Rows, as a judge has them
  ninefold generate -n 100 --pattern shape.txt --rating 7..        All on the same cells, none equivalent
  ninefold generate --box 2x3 --variant killer --format pretty
  ninefold generate --variant thermo --format fpuzzles             A link to play")]
pub(crate) struct Generate {
    /// The number of puzzles
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1)]
    number: u64,

    /// Any whole number [default: a fresh one]
    #[arg(long)]
    seed: Option<u64>,

    /// The level: for classic puzzles up to 1.5, 2.5, 4.9 or 7.4, or above; for others as in `rate --scale player`
    #[arg(long, value_name = "LEVEL", value_parser = one_of(Level::ALL), conflicts_with = "rating")]
    difficulty: Option<Level>,

    /// The range of ratings, ends included; either end may be left out
    #[arg(long, value_name = "LO..HI", value_parser = |text: &str| parse_range::<Rating>(text, ["0", "20"]))]
    rating: Option<RangeInclusive<Rating>>,

    /// A technique that the solution needs, with nothing harder
    #[arg(long, value_name = "NAME", value_parser = one_of(Technique::ALL))]
    technique: Option<Technique>,

    /// The very cells of the givens: a puzzle, or 81 symbols with x for a given, or a file with either
    #[arg(long, value_name = "GRID")]
    pattern: Option<OsString>,

    /// The symmetry of the givens
    #[arg(long, value_name = "NAME", default_value = "none", value_parser = one_of(Symmetry::ALL))]
    symmetry: Symmetry,

    /// The number of givens, ends included; puzzles stay minimal where they can
    #[arg(long, value_name = "LO..HI", value_parser = |text: &str| parse_range::<usize>(text, ["0", "625"]))]
    givens: Option<RangeInclusive<usize>>,

    /// End the run after this long, keeping what was found; 0 for no limit [default: a minute with nothing new]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    time_limit: Option<Duration>,

    /// The number of rows, from 4 to 16 [default: 9]
    #[arg(long, value_name = "N")]
    size: Option<usize>,

    /// The rows and columns of a box, which also give the size
    #[arg(long = "box", value_name = "RxC", value_parser = parse_box)]
    box_shape: Option<[usize; 2]>,

    /// A further rule; may be repeated
    #[arg(long = "variant", value_name = "NAME", value_delimiter = ',', value_parser = Generator::rule_names())]
    variants: Vec<String>,

    /// The symbols to write: 1-9 and then A-P; A-Y; 0-F; or spaced numbers
    #[arg(long, value_name = "NAME", default_value = "digits", value_parser = one_of(Symbols::ALL))]
    symbols: Symbols,

    #[command(flatten)]
    writing: Writing,

    #[command(flatten)]
    running: Running,
}

impl Generate {
    pub(crate) fn run(self) -> Result<Exit> {
        if self.running.timeout.is_some() {
            bail!("generate has no --timeout for each puzzle; use --time-limit for the whole run");
        }
        let format = self.writing.format(Format::ALL)?;
        let (generator, mut output) = (self.generator()?, Output::open(self.writing.output.as_deref())?);
        output.keep_at_interrupt(format.closing())?;
        let progress = Progress::on_terminal(|| Some(self.number), self.running.threads != Some(1))
            .filter(|_| !self.running.quiet);
        let (guarded, mut made) = (job::Guarded { output: &mut output, progress: progress.clone() }, 0);
        let ending = generator.write(self.number, format, guarded, |written| {
            made = written;
            progress.iter().for_each(|progress| progress.show(written, written));
        });
        progress.iter().for_each(Progress::clear);
        match ending {
            Ok(()) => output.commit().map(|()| Exit::Success),
            Err(GenerateError::Io(error)) => Err(output.explain(error)),
            Err(limit @ (GenerateError::TimeLimit | GenerateError::NothingNew)) => {
                say(format_args!("{limit}; {made} of {} puzzles were found", self.number));
                if made > 0 { output.commit() } else { Ok(()) }.map(|()| Exit::Failure)
            }
            Err(refusal) => Err(refusal.into()),
        }
    }

    fn generator(&self) -> Result<Generator> {
        let seed = super::seed_or_fresh(self.seed, self.running.quiet);
        let mut generator = Generator::new(self.running.solver()?, seed).symmetry(self.symmetry).symbols(self.symbols);
        generator = self.variants.iter().try_fold(generator, |generator, name| generator.rule(name))?;
        generator =
            self.difficulty.map(Level::ratings).or(self.rating.clone()).into_iter().fold(generator, Generator::rating);
        generator = self.technique.into_iter().fold(generator, Generator::technique);
        generator =
            self.pattern.as_deref().map(read_pattern).transpose()?.into_iter().fold(generator, Generator::pattern);
        generator = self.givens.clone().into_iter().fold(generator, Generator::givens);
        generator = self.size.into_iter().fold(generator, Generator::size);
        generator =
            self.box_shape.into_iter().fold(generator, |generator, [rows, columns]| generator.box_shape(rows, columns));
        let limit = self.time_limit.map(|limit| if limit.is_zero() { Duration::MAX } else { limit });
        Ok(limit.into_iter().fold(generator, Generator::time_limit))
    }
}

fn read_pattern(argument: &OsStr) -> Result<Pattern> {
    let mut text = String::new();
    match File::open(argument) {
        Ok(file) => _ = file.take(LONGEST_PATTERN).read_to_string(&mut text).context("--pattern")?,
        Err(error) if argument.len() < 50 => bail!("--pattern: it is too short for a grid, and as a file: {error}"),
        Err(_) => text = argument.to_string_lossy().into_owned(),
    }
    text.parse().context("--pattern")
}

/// `LO..HI`, `LO..`, `..HI`, or one value for both ends.
fn parse_range<T: FromStr<Err: Display> + Ord>(text: &str, open_ends: [&str; 2]) -> Result<RangeInclusive<T>, String> {
    let (low, high) = text.split_once("..").unwrap_or((text, text));
    let parse = |end: &str, open: &str| {
        if end.is_empty() { open } else { end }
            .parse::<T>()
            .map_err(|error| format!("{error}; a range is written LO..HI"))
    };
    let range = parse(low, open_ends[0])?..=parse(high, open_ends[1])?;
    if range.is_empty() { Err("the low end must come first".to_owned()) } else { Ok(range) }
}
