//! Times ninefold and its peers as whole processes, in turn, on the same files. See docs/performance.md.

mod answers;
mod chart;
mod launch;
mod programs;
mod puzzles;
mod race;
mod sections;
mod sets;
mod table;

use anyhow::Result;
use clap::{Parser, ValueEnum};
use programs::Programs;
use sections::Section;
use std::path::PathBuf;

/// Time ninefold and its peers alternately, and check that their answers agree
#[derive(Parser)]
struct Options {
    /// A folder of .txt files with a puzzle on each line [default: puzzles made on the spot]
    folder: Option<PathBuf>,

    /// Another solver. It is run as `COMMAND solve`, `count LIMIT`, `rate`, `canon` and `generate N`, reads a puzzle
    /// on each line, and writes a line for each. It is left out of any job at which it exits with an error
    #[arg(long = "peer", value_name = "NAME=COMMAND")]
    peers: Vec<String>,

    /// The binary of an earlier release, to be timed as a peer on each back end. The section on the library needs its
    /// examples beside it
    #[arg(long, value_name = "PATH")]
    release: Option<PathBuf>,

    /// A file of `PUZZLE ER/EP/ED` lines, for the section on rating [default: the minimal and hardest-11plus sets]
    #[arg(long, value_name = "FILE")]
    rated: Vec<PathBuf>,

    /// A file of 16x16 or 25x25 lines to solve, or of JSON records (.jsonl) to check, for the section on sizes
    #[arg(long, value_name = "FILE")]
    other: Vec<PathBuf>,

    /// JSON records with `name`, `puzzle` and, where known, `count` and `iss_ms` or `iss_cpu_ms`, for the sections on
    /// variants, drafts and hints. In the first a peer is run as `COMMAND time`, and writes for each line its solutions
    /// up to 2, a space, and its milliseconds. For global rules it is run as `COMMAND any` on a record, and counts to 1
    #[arg(long, value_name = "FILE")]
    variants: Vec<PathBuf>,

    /// JSON records of slow drafts, each with a `note`, for the section on drafts
    #[arg(long, value_name = "FILE")]
    stalls: Option<PathBuf>,

    /// JSON records of overlapping grids, each with one solution and its `layout`, for the section on boards
    #[arg(long, value_name = "FILE")]
    overlapping: Option<PathBuf>,

    /// JSON records with `name`, `puzzle` and `count`, whose rules may be a setter's own, for the section on boards
    #[arg(long, value_name = "FILE")]
    setters: Option<PathBuf>,

    /// JSON records with a link as `puzzle` and, where known, its `kind` and `solution`, for the sections on links and hints
    #[arg(long, value_name = "FILE")]
    links: Option<PathBuf>,

    /// Pictures and their TRUTH.tsv, for the section on pictures. Its columns are `file`, `givens` and `entries`, and
    /// may include `kind` (photo or screenshot), `tags`, `entries_separated` and `verdict`
    #[arg(long, value_name = "FOLDER")]
    pictures: Option<PathBuf>,

    /// How many pages to make, for the section on pages
    #[arg(long, default_value_t = 100)]
    pages: usize,

    /// A file with a puzzle of any kind on each line, for the section on the players' techniques
    #[arg(long, value_name = "FILE")]
    explained: Vec<PathBuf>,

    /// A CSV with a header, a puzzle in its second column and players' time in its third, for the section on effort
    #[arg(long, value_name = "FILE")]
    timed: Option<PathBuf>,

    /// An interpreter that has ninefold and pandas installed, for the sections on Python and on data sets
    #[arg(long, value_name = "PATH")]
    python: Option<PathBuf>,

    /// The parts to run [default: all]
    #[arg(long = "section", value_delimiter = ',')]
    sections: Vec<Section>,

    /// Use only the sets whose names hold one of these
    #[arg(long, value_name = "TEXT", value_delimiter = ',')]
    only: Vec<String>,

    /// Time ninefold on this back end too
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    simd: Vec<String>,

    /// The runs of each program, of which the fastest counts
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u32).range(1..))]
    runs: u32,

    /// The seed of the random equivalents
    #[arg(long, default_value_t = 1)]
    seed: u64,

    /// Draw the table of sets in this SVG file, with the first back end of --simd if there is one
    #[arg(long, value_name = "FILE")]
    chart: Option<PathBuf>,
}

/// What every section needs.
struct Bench {
    options: Options,
    programs: Programs,
    sets: Vec<sets::Set>,
    scratch: tempfile::TempDir,
}

fn main() -> Result<()> {
    if launch::is_launcher() {
        return launch::act_as_launcher();
    }
    let options = Options::parse();
    let programs = Programs::build(&options.peers)?;
    let mut sets = match &options.folder {
        Some(folder) => sets::read(folder)?,
        None => sets::make(options.seed),
    };
    sets.retain(|set| options.only.is_empty() || options.only.iter().any(|text| set.name.contains(text)));
    let bench = Bench { options, programs, sets, scratch: tempfile::tempdir()? };
    let chosen = &bench.options.sections;
    for section in Section::value_variants().iter().filter(|section| chosen.is_empty() || chosen.contains(section)) {
        section.run(&bench)?;
    }
    Ok(())
}
