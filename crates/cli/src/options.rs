//! The options that the commands share.

use crate::formats::{self, InputFormatName, is_not_for_text};
use crate::inputs::Source;
use crate::output::telling_extension;
use anyhow::{Context, Result, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueHint};
use ninefold_core::{Format, Language, Order, Reader, Rules, Simd, Solver, Stream, Symbols, UnknownName, Variant};
use std::ffi::{OsStr, OsString};
use std::fmt::Display;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

const COMMON: &str = "Common options";
const USUAL_TIMEOUT: Duration = Duration::from_secs(60);

/// Those of a command that answers each puzzle of its inputs.
#[derive(Args)]
pub(crate) struct Options {
    #[command(flatten)]
    pub(crate) writing: Writing,
    /// In a table or in JSON, keep the results of earlier commands, unless a new one has their name
    #[arg(long, help_heading = COMMON)]
    pub(crate) keep_results: bool,
    #[command(flatten)]
    pub(crate) reading: Reading,
    #[command(flatten)]
    pub(crate) running: Running,
}

#[derive(Args)]
#[command(next_help_heading = COMMON)]
pub(crate) struct Writing {
    /// The form of the output [default: line, or what the extension of --output says]
    #[arg(long, value_parser = formats::names())]
    pub(crate) format: Option<String>,

    /// Write to a file, which is replaced only when the run is complete; a name that ends in .gz is compressed
    #[arg(short, long, value_name = "FILE")]
    pub(crate) output: Option<PathBuf>,
}

#[derive(Args)]
#[command(next_help_heading = COMMON)]
pub(crate) struct Reading {
    /// A file, `-` for standard input, or a puzzle itself [default: standard input]
    #[arg(value_name = "INPUT", value_hint = ValueHint::FilePath, help_heading = "Arguments")]
    pub(crate) inputs: Vec<OsString>,

    /// The form of the input, where its content would mislead
    #[arg(long, value_name = "FORMAT", default_value = "auto")]
    input_format: InputFormatName,

    /// The symbols of the input, where its content leaves them open
    #[arg(long, value_name = "NAME", value_parser = one_of(Symbols::ALL))]
    input_symbols: Option<Symbols>,

    /// The column or JSON key that holds the puzzle: a name, or a number counted from 1
    #[arg(long)]
    column: Option<String>,

    /// Only `check` has an option for this.
    #[arg(skip)]
    pub(crate) answer_column: Option<String>,

    /// Read on past a line that says `end`
    #[arg(long)]
    ignore_end: bool,

    /// The rows and columns of a box [default: the squarest, wider than tall]
    #[arg(long = "box", value_name = "RxC", value_parser = parse_box)]
    box_shape: Option<[usize; 2]>,

    /// A further rule for every puzzle; may be repeated
    #[arg(long = "variant", value_name = "NAME", value_delimiter = ',', value_parser = one_of(Variant::ALL))]
    variants: Vec<Variant>,
}

#[derive(Args)]
#[command(next_help_heading = COMMON)]
pub(crate) struct Running {
    /// The most threads to use, reading and writing included [default: one for each core]
    #[arg(long, value_name = "N", value_parser = parse_threads)]
    pub(crate) threads: Option<usize>,

    /// The vector instructions to use; the answers are the same with all
    #[arg(long, value_name = "NAME", default_value = "auto", value_parser = ["auto", "avx512", "avx2", "neon", "portable"])]
    simd: String,

    /// Give a puzzle up as `unknown` after this long; 0 for no limit [default: 60, and none for `rate`]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds, allow_negative_numbers = true)]
    pub(crate) timeout: Option<Duration>,

    /// Report only errors that stop a whole input or the output
    #[arg(short, long)]
    pub(crate) quiet: bool,
}

/// Parses one of the library's names, and lists them in the help and the completions.
pub(crate) fn one_of<T>(all: &[T]) -> impl TypedValueParser<Value = T> + use<T>
where
    T: Display + FromStr<Err = UnknownName> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(all.iter().map(T::to_string)).try_map(|name| name.parse())
}

pub(crate) fn parse_box(text: &str) -> Result<[usize; 2], String> {
    let sides =
        text.split_once(['x', 'X']).and_then(|(rows, columns)| Some([rows.parse().ok()?, columns.parse().ok()?]));
    let [rows, columns] = sides.ok_or("expected rows by columns, like 2x3")?;
    Rules::of_box(rows, columns).map(|_| [rows, columns]).map_err(|refusal| refusal.to_string())
}

fn parse_threads(text: &str) -> Result<usize, &'static str> {
    text.parse().ok().filter(|&threads| threads > 0).ok_or("expected a whole number, 1 or more")
}

pub(crate) fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds: f64 = text.parse().map_err(|_| "expected a number of seconds")?;
    let time = Duration::try_from_secs_f64(seconds).map_err(|_| "expected a number of seconds, 0 or more")?;
    Ok(if seconds > 0.0 { time.max(Duration::from_nanos(1)) } else { time })
}

/// The options of `hint` and `explain`.
#[derive(Args, Clone, Copy)]
pub(crate) struct Reasoning {
    /// Whose steps: a player's, the scale's as a learner sees them, or those behind the rating [default: learner]
    #[arg(long, value_parser = one_of(Order::ALL))]
    pub(crate) order: Option<Order>,

    /// The language of the sentences: English, or Simplified Chinese (model-translated)
    #[arg(long, default_value = "en", value_parser = one_of(Language::ALL))]
    pub(crate) lang: Language,
}

impl Options {
    pub(crate) fn solver(&self) -> Result<Solver> {
        self.running.solver()
    }

    /// Takes `format` where lines would be written only for want of any wish.
    pub(crate) fn prefer(&mut self, format: Format) -> Result<()> {
        if self.writing.format(Format::ALL)? == Format::Line {
            self.writing.format.get_or_insert(format.to_string());
        }
        Ok(())
    }

    /// With any words of `--only`, the stream passes records on as they came.
    pub(crate) fn sift(&mut self, stream: Stream, only: &[String]) -> Result<Stream> {
        if !only.is_empty() {
            self.prefer(Format::Same)?;
        }
        only.iter().try_fold(stream, |stream, word| stream.only(word)).context("--only")
    }

    /// The input that an option names, unless the results would take its place.
    pub(crate) fn second_reader(&self, argument: &OsStr, what: &str) -> Result<Reader> {
        let is_output = |path: &PathBuf| Source::new(argument, 0).is_file(path);
        if self.writing.output.as_ref().is_some_and(is_output) {
            bail!("the output is also the file of {what}, which would be lost; write to another file");
        }
        self.reading.second_reader(argument, what)
    }
}

impl Writing {
    fn extension(&self) -> Option<&str> {
        self.output.as_deref().filter(|_| self.format.is_none()).and_then(telling_extension)
    }

    pub(crate) fn asks_for_svg(&self) -> bool {
        self.format.as_deref().or(self.extension()).is_some_and(|name| name.eq_ignore_ascii_case("svg"))
    }

    /// The one that is asked for, if it is among those that the command can write.
    pub(crate) fn format(&self, allowed: &[Format]) -> Result<Format> {
        if let Some(extension) = self.extension().filter(|extension| is_not_for_text(extension)) {
            bail!(
                "this command cannot write .{extension}; `ninefold print` writes PDF and SVG, and a spreadsheet opens .csv"
            );
        }
        let implied = self.extension().and_then(Format::of_extension).unwrap_or_default();
        let name = self.format.as_deref().unwrap_or(implied.name());
        allowed.iter().copied().find(|format| format.name() == name).with_context(|| {
            let names: Vec<_> = allowed.iter().map(|format| format.name()).collect();
            let origin = if self.format.is_none() { ", which the extension of --output asks for" } else { "" };
            format!("this command cannot write {name}{origin}; its --format is one of {}", names.join(", "))
        })
    }
}

impl Running {
    pub(crate) fn solver(&self) -> Result<Solver> {
        let simd =
            Simd::available().find(|simd| self.simd == "auto" || simd.name() == self.simd).with_context(|| {
                let names: Vec<_> = Simd::available().map(Simd::name).collect();
                format!("this processor cannot run --simd {}; it has {}", self.simd, names.join(", "))
            })?;
        let timeout = Some(self.timeout.unwrap_or(USUAL_TIMEOUT)).filter(|timeout| !timeout.is_zero());
        Ok(Solver::new().simd(simd).threads(self.threads.unwrap_or(0)).timeout(timeout))
    }
}

impl Reading {
    pub(crate) fn sources(&self) -> Result<Vec<Source>> {
        if self.inputs.iter().any(|input| input.is_empty()) {
            bail!("an argument is empty, where a file or a puzzle was expected");
        }
        Ok(Source::all(&self.inputs))
    }

    pub(crate) fn reader(&self, sources: &[Source]) -> Reader {
        let reader = self.with_rules(sources).format(self.input_format.into());
        let reader = self.answer_column.iter().fold(reader, |reader, column| reader.answer_column(column));
        self.column.iter().fold(reader, |reader, column| reader.column(column))
    }

    fn with_rules(&self, sources: &[Source]) -> Reader {
        let reader = Reader::new(sources.iter().map(Source::to_input)).ignore_end(self.ignore_end);
        let reader = self.box_shape.into_iter().fold(reader, |reader, [rows, columns]| reader.box_shape(rows, columns));
        let reader = self.input_symbols.into_iter().fold(reader, Reader::symbols);
        self.variants.iter().copied().fold(reader, Reader::variant)
    }

    /// The input that an option names. It has the same rules as the others, but a format of its own.
    fn second_reader(&self, argument: &OsStr, what: &str) -> Result<Reader> {
        let source = Source::new(argument, self.inputs.len() + 1);
        let is_standard_input = |source: &Source| matches!(source, Source::StandardInput);
        match &source {
            Source::StandardInput if self.sources()?.iter().any(is_standard_input) => {
                bail!("the puzzles and {what} cannot both come from standard input")
            }
            // Otherwise a mistyped name would be told as a failure of every puzzle.
            Source::File(path) => {
                let unreadable = || format!("{}: cannot be read", path.display());
                if path.metadata().with_context(unreadable)?.is_dir() {
                    bail!("{}: it is a directory, not a file", unreadable());
                }
            }
            _ => {}
        }
        Ok(self.with_rules(&[source]))
    }
}
