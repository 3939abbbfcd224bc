//! The parts of the benchmark. Each prints a table.

mod boards;
mod c;
mod data_sets;
mod drafts;
mod effort;
mod formats;
mod global;
mod hints;
mod ladder;
mod links;
mod making;
mod peers;
mod pictures;
mod players;
mod python;
mod rating;
mod scale;
mod sizes;
mod variants;
mod worst;

use crate::Bench;
use crate::programs::{Entrant, Job};
use crate::puzzles::equivalents;
use crate::race::run_once;
use crate::sets::Set;
use anyhow::Result;

/// Long enough that starting the process counts for little.
const SECONDS_FOR_NINEFOLD: f64 = 0.15;
const MOST_PUZZLES: usize = 1_000_000;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Section {
    /// Each set against the peers, on one core
    Sets,
    /// The library with one puzzle a call, and with small batches, against the peers
    Library,
    /// Ten million solutions of one puzzle
    Counting,
    /// Two threads against one
    Threads,
    /// What it costs to know every format, and a CSV against plain lines
    Reading,
    /// Time and memory as the input grows, in each format
    Growth,
    /// Sparse puzzles that send a search astray, and a search for worse ones
    Worst,
    /// The speed of `rate`, and its agreement with reference ratings
    Rating,
    /// `generate` and `canon`
    Making,
    /// Other sizes and variants
    Sizes,
    /// Thermometers, arrows and the like, if there is a file of them
    Variants,
    /// Puzzles with clues dropped or wrong, and a search for the slowest
    Drafts,
    /// Empty and sparse grids under rules for the whole grid. It takes some minutes
    Global,
    /// The first hint of published puzzles
    Hints,
    /// Overlapping grids, and setters' own rules
    Boards,
    /// Real links, with rules that must be inferred
    Links,
    /// Real photos and screenshots, against their truth
    Pictures,
    /// Our own printed pages, through a made-up camera
    Pages,
    /// The players' techniques and levels
    Players,
    /// Effort against players' times, if there is a file of them
    Effort,
    /// The textbook searches, propagation and lanes. Choose its sets with --only, as it is slow
    Ladder,
    /// One puzzle a call from C, against the same from Rust
    C,
    /// `solve_many` on a NumPy array, against the command line
    Python,
    /// Python's calls for data sets, against the command line
    DataSets,
}

impl Section {
    pub fn run(self, bench: &Bench) -> Result<()> {
        match self {
            Self::Sets => peers::sets(bench),
            Self::Library => peers::library(bench),
            Self::Counting => peers::counting(bench),
            Self::Threads => scale::threads(bench),
            Self::Reading => formats::reading(bench),
            Self::Growth => scale::growth(bench),
            Self::Worst => worst::run(bench),
            Self::Rating => rating::run(bench),
            Self::Making => making::run(bench),
            Self::Sizes => sizes::run(bench),
            Self::Variants => variants::run(bench),
            Self::Drafts => drafts::run(bench),
            Self::Global => global::run(bench),
            Self::Hints => hints::run(bench),
            Self::Boards => boards::run(bench),
            Self::Links => links::run(bench),
            Self::Pictures => pictures::real(bench),
            Self::Pages => pictures::made_up(bench),
            Self::Players => players::run(bench),
            Self::Effort => effort::run(bench),
            Self::Ladder => ladder::run(bench),
            Self::C => c::run(bench),
            Self::Python => python::run(bench),
            Self::DataSets => data_sets::run(bench),
        }
    }
}

impl Bench {
    /// Equivalents of the set, as many as keep ninefold busy for `stretch` times the usual span.
    fn workload(&self, set: &Set, job: Job, stretch: f64) -> Result<String> {
        let mut count = 100;
        loop {
            let sample = self.write("sample", equivalents(&set.puzzles, count, self.options.seed))?;
            // One stall of the machine must not pass for slow puzzles.
            let time = || run_once(&self.programs.ninefold(job, 1), &sample).map(|run| run.seconds);
            let seconds = time()?.min(time()?).min(time()?);
            if seconds > SECONDS_FOR_NINEFOLD / 10.0 {
                let fitting = (count as f64 * stretch * SECONDS_FOR_NINEFOLD / seconds) as usize;
                return Ok(equivalents(&set.puzzles, fitting.clamp(100, MOST_PUZZLES), self.options.seed));
            }
            count *= 5;
        }
    }

    /// Ninefold on one thread, and then the peers.
    fn entrants(&self, job: Job) -> Vec<Entrant> {
        [self.programs.ninefold(job, 1)].into_iter().chain(self.programs.peers(job)).collect()
    }

    /// As `entrants`, with the earlier release after ninefold, and then both on each back end that was asked for.
    fn entrants_on_back_ends(&self, job: Job) -> Vec<Entrant> {
        self.on_back_ends(self.programs.ninefold(job, 1), job, "--simd")
    }

    /// `ours`, the release and the peers, and then the first two on each back end, whose name goes after `option`.
    fn on_back_ends(&self, ours: Entrant, job: Job, option: &str) -> Vec<Entrant> {
        let mut both = vec![ours];
        both.extend(self.options.release.iter().map(|path| both[0].as_release(path)).collect::<Vec<_>>());
        let on = |simd: &String| {
            let names = [simd.clone(), format!("release, {simd}")];
            both.iter().zip(names).map(|(it, name)| it.clone().with(option).with(simd).named(&name)).collect::<Vec<_>>()
        };
        let back_ends = if job == Job::Rate { Vec::new() } else { self.options.simd.iter().flat_map(on).collect() };
        both.into_iter().chain(self.programs.peers(job)).chain(back_ends).collect()
    }

    /// Whether most of the set's puzzles have one solution.
    fn is_proper(&self, set: &Set) -> Result<bool> {
        let sample = self.write("sample", equivalents(&set.puzzles, 20, self.options.seed))?;
        let verdicts = self.output_of(&self.programs.ninefold(Job::Check, 1), &sample)?.unwrap_or_default();
        Ok(verdicts.matches("unique").count() > 10)
    }

    /// The sets of givens with one solution.
    fn ordinary_sets(&self) -> Result<Vec<&Set>> {
        let mut sets = Vec::new();
        for set in self.sets.iter().filter(|set| !set.has_pencilmarks()) {
            if self.is_proper(set)? {
                sets.push(set);
            }
        }
        Ok(sets)
    }
}

fn name_of(path: &std::path::Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

fn records_in(path: &std::path::Path) -> Result<Vec<serde_json::Value>> {
    Ok(std::fs::read_to_string(path)?.lines().map(serde_json::from_str).collect::<Result<_, _>>()?)
}

fn microseconds_each(seconds: f64, puzzles: &str) -> f64 {
    1e6 * seconds / puzzles.lines().count() as f64
}
