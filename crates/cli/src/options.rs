//! The options that the commands share.

use anyhow::{Context, Result};
use clap::{Args, ValueEnum, ValueHint};
use ninefold_core::{Format, InputFormat, Simd, Solver};
use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

#[derive(Args)]
#[command(next_help_heading = "Common options")]
pub(crate) struct Options {
    /// A file, `-` for standard input, or a puzzle itself [default: standard input]
    #[arg(value_name = "INPUT", value_hint = ValueHint::FilePath, help_heading = "Arguments")]
    pub(crate) inputs: Vec<OsString>,

    /// The form of the output [default: line, or what the extension of --output says]
    #[arg(long)]
    pub(crate) format: Option<FormatName>,

    /// Write to a file, which is replaced only when the run is complete; a name that ends in .gz is compressed
    #[arg(short, long, value_name = "FILE")]
    pub(crate) output: Option<PathBuf>,

    /// The form of the input, where its content would mislead
    #[arg(long, value_name = "FORMAT", default_value = "auto")]
    pub(crate) input_format: InputFormatName,

    /// The column or JSON key that holds the puzzle: a name, or a number counted from 1
    #[arg(long)]
    pub(crate) column: Option<String>,

    /// Read on past a line that says `end`
    #[arg(long)]
    pub(crate) ignore_end: bool,

    /// The most threads to use, reading and writing included [default: one for each core]
    #[arg(long, value_name = "N", value_parser = parse_threads)]
    pub(crate) threads: Option<usize>,

    /// The vector instructions to use; the answers are the same with all
    #[arg(long, value_name = "NAME", default_value = "auto", value_parser = ["auto", "avx512", "avx2", "neon", "portable"])]
    simd: String,

    /// Give a puzzle up as `unknown` after this long; 0 for no limit
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = parse_seconds, allow_negative_numbers = true)]
    timeout: Duration,

    /// Report only errors that stop a whole input or the output
    #[arg(short, long)]
    pub(crate) quiet: bool,
}

fn parse_threads(text: &str) -> Result<usize, &'static str> {
    text.parse().ok().filter(|&threads| threads > 0).ok_or("expected a whole number, 1 or more")
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds: f64 = text.parse().map_err(|_| "expected a number of seconds")?;
    let time = Duration::try_from_secs_f64(seconds).map_err(|_| "expected a number of seconds, 0 or more")?;
    Ok(if seconds > 0.0 { time.max(Duration::from_nanos(1)) } else { time })
}

impl Options {
    pub(crate) fn solver(&self) -> Result<Solver> {
        let simd =
            Simd::available().find(|simd| self.simd == "auto" || simd.name() == self.simd).with_context(|| {
                let names: Vec<_> = Simd::available().map(Simd::name).collect();
                format!("this processor cannot run --simd {}; it has {}", self.simd, names.join(", "))
            })?;
        let timeout = Some(self.timeout).filter(|timeout| !timeout.is_zero());
        Ok(Solver::new().simd(simd).threads(self.threads.unwrap_or(0)).timeout(timeout))
    }
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum FormatName {
    /// One line for each puzzle
    Line,
    /// Nine rows, with spaces between the cells
    Grid,
    /// A drawing, with help for a puzzle that fails
    Pretty,
    /// The layout that the puzzle came in
    Same,
    /// The input's columns, and the results after them
    Csv,
    /// JSON Lines: the input's keys, and `result`
    Json,
    /// Nine rows of nine symbols (convert and solve)
    Sdk,
    /// One line with 0 for a blank (convert and solve)
    Sdm,
    /// The XML of OpenSudoku (convert and solve)
    Opensudoku,
    /// One line of 729 symbols (convert and solve)
    Pencilmarks,
}

impl FormatName {
    /// Those that can hold a verdict or a count.
    pub(crate) const FOR_WORDS: &[Self] = &[Self::Line, Self::Grid, Self::Pretty, Self::Same, Self::Csv, Self::Json];

    pub(crate) fn of_extension(extension: &str) -> Option<Self> {
        Some(match extension.to_ascii_lowercase().as_str() {
            "csv" => Self::Csv,
            "json" | "jsonl" | "ndjson" => Self::Json,
            "sdk" => Self::Sdk,
            "sdm" => Self::Sdm,
            "opensudoku" => Self::Opensudoku,
            _ => return None,
        })
    }

    pub(crate) fn name(self) -> String {
        self.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
    }
}

impl From<FormatName> for Format {
    fn from(name: FormatName) -> Self {
        match name {
            FormatName::Line => Self::Line,
            FormatName::Grid => Self::Grid,
            FormatName::Pretty => Self::Pretty,
            FormatName::Same => Self::Same,
            FormatName::Csv => Self::Csv,
            FormatName::Json => Self::Json,
            FormatName::Sdk => Self::Sdk,
            FormatName::Sdm => Self::Sdm,
            FormatName::Opensudoku => Self::OpenSudoku,
            FormatName::Pencilmarks => Self::Pencilmarks,
        }
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum InputFormatName {
    /// Whatever the content shows
    Auto,
    /// A record on every line, and no title
    #[value(alias = "sdm")]
    Line,
    /// Plain text, never a table
    #[value(aliases = ["sdk", "ss"])]
    Grid,
    /// Plain text, where a grid may mix lists of candidates with blanks
    #[value(alias = "sdx")]
    Pencilmarks,
    /// A table with commas, tabs or semicolons
    #[value(alias = "tsv")]
    Csv,
    /// JSON, JSON Lines, or arrays as Python prints them
    #[value(alias = "jsonl")]
    Json,
    /// The XML of OpenSudoku
    Opensudoku,
}

impl From<InputFormatName> for InputFormat {
    fn from(name: InputFormatName) -> Self {
        match name {
            InputFormatName::Auto => Self::Auto,
            InputFormatName::Line => Self::Line,
            InputFormatName::Grid => Self::Grid,
            InputFormatName::Pencilmarks => Self::Pencilmarks,
            InputFormatName::Csv => Self::Csv,
            InputFormatName::Json => Self::Json,
            InputFormatName::Opensudoku => Self::OpenSudoku,
        }
    }
}
