//! How time and memory follow the threads and the size of the input.

use super::microseconds_each;
use crate::Bench;
use crate::programs::Job;
use crate::puzzles::equivalents;
use crate::race::run_once;
use crate::table::{Table, figure};
use anyhow::{Context, Result, ensure};
use std::fs::File;
use std::io::Write;
use std::path::PathBuf;

/// The records of the smaller input. The larger has ten times as many.
const RECORDS: usize = 20_000;
/// A piece of input is repeated to make a longer one.
const PIECE: usize = 10_000;

pub fn threads(bench: &Bench) -> Result<()> {
    let table = Table::start("Threads: microseconds a puzzle.", ["set", "one", "two", "gain"]);
    let entrants = [1, 2].map(|threads| bench.programs.ninefold(Job::Solve, threads));
    for set in bench.ordinary_sets()? {
        let puzzles = bench.workload(set, Job::Solve, 3.0)?;
        let runs = bench.race(Job::Solve, &puzzles, &entrants)?;
        let times: Vec<_> = runs.iter().flatten().map(|run| microseconds_each(run.seconds, &puzzles)).collect();
        table.row([set.name.clone(), figure(times[0]), figure(times[1]), format!("{:.2}x", times[0] / times[1])]);
    }
    Ok(())
}

/// A format's name, what stands before and after its records, and how it writes one.
type Form = (&'static str, [&'static str; 2], fn(&str) -> String);

pub fn rows(puzzle: &str, between: &str) -> Vec<String> {
    puzzle
        .as_bytes()
        .chunks(9)
        .map(|row| row.iter().map(|&it| char::from(it).to_string()).collect::<Vec<_>>().join(between))
        .collect()
}

const FORMS: [Form; 9] = [
    ("lines", ["", ""], |puzzle| format!("{puzzle}\n")),
    ("labelled lines", ["", ""], |puzzle| format!("{puzzle} ED=1.2/1.2/1.2\n")),
    ("grids", ["", ""], |puzzle| rows(puzzle, " ").join("\n") + "\n\n"),
    ("pencilmarks", ["", ""], |puzzle| {
        let marks =
            |given: char| ('1'..='9').map(move |digit| if given == '.' || given == digit { digit } else { '.' });
        puzzle.chars().flat_map(marks).chain(['\n']).collect()
    }),
    ("CSV", ["id,puzzle\n", ""], |puzzle| format!("7,\"{puzzle}\"\n")),
    ("JSON Lines", ["", ""], |puzzle| format!("{{\"puzzle\":\"{puzzle}\"}}\n")),
    ("JSON document", ["[", "]"], |puzzle| format!("{{\"puzzle\":\"{puzzle}\"}},")),
    ("arrays", ["", ""], |puzzle| format!("[[{}]]\n", rows(&puzzle.replace('.', "0"), ",").join("],["))),
    ("OpenSudoku", ["<opensudoku>\n", "</opensudoku>\n"], |puzzle| format!("<game data=\"{puzzle}\"/>\n")),
];

pub fn growth(bench: &Bench) -> Result<()> {
    let sets = bench.ordinary_sets()?;
    let set = sets.first().context("there is no set of ordinary puzzles")?;
    let puzzles = equivalents(&set.puzzles, PIECE, bench.options.seed);
    let title =
        format!("{RECORDS} records of {} and ten times as many, good and one cell short, on one core.", set.name);
    let table = Table::start(&title, ["format", "µs each", "growth", "µs each if bad", "growth", "peak MB"]);
    let solve = bench.programs.ninefold(Job::Solve, 1);
    for (name, frame, write) in FORMS {
        let (mut cells, mut peak) = (vec![name.to_owned()], 0.0);
        for (length, status) in [(81, 0), (80, 2)] {
            let piece: String = puzzles.lines().map(|puzzle| write(&puzzle[..length])).collect();
            let small = repeat(bench, "small", frame, &piece, RECORDS / PIECE)?;
            let large = repeat(bench, "large", frame, &piece, 10 * RECORDS / PIECE)?;
            // The best of short runs is luckier than the best of long ones, so ten short ones count as one.
            let (mut of_ten_small, mut of_large) = (f64::INFINITY, f64::INFINITY);
            for _ in 0..bench.options.runs {
                let ten: Result<f64> = (0..10).map(|_| Ok(run_once(&solve, &small)?.seconds)).sum();
                let run = run_once(&solve, &large)?;
                ensure!(run.status == status, "{name} gave status {}", run.status);
                (of_ten_small, of_large, peak) =
                    (ten?.min(of_ten_small), run.seconds.min(of_large), run.megabytes.max(peak));
            }
            cells.push(figure(1e5 * of_large / RECORDS as f64));
            cells.push(format!("{:.1}x", 10.0 * of_large / of_ten_small));
        }
        table.row(cells.into_iter().chain([format!("{peak:.1}")]));
    }

    let table = Table::start("Long inputs, on all cores.", ["input", "status", "seconds", "peak MB"]);
    let endless = ".".repeat(1_000_000);
    for (name, piece, times) in [
        ("1 million puzzles", &puzzles, 100),
        ("10 million puzzles", &puzzles, 1000),
        ("a line of 1 GB", &endless, 1000),
    ] {
        let input = repeat(bench, "large", ["", ""], piece, times)?;
        let run = run_once(&bench.programs.ninefold_by_default(Job::Solve), &input)?;
        table.row([name.to_owned(), run.status.to_string(), figure(run.seconds), format!("{:.1}", run.megabytes)]);
    }
    Ok(())
}

fn repeat(bench: &Bench, name: &str, [before, after]: [&str; 2], piece: &str, times: usize) -> Result<PathBuf> {
    let path = bench.scratch.path().join(name);
    let mut file = File::create(&path)?;
    for part in [before].into_iter().chain(std::iter::repeat_n(piece, times)).chain([after]) {
        file.write_all(part.as_bytes())?;
    }
    Ok(path)
}
