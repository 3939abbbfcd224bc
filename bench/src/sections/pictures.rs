//! Photos and screenshots: real ones with their truth, and our own pages through a made-up camera.

#[path = "../../../crates/core/tests/library/camera.rs"]
mod camera;

use crate::Bench;
use crate::programs::Job;
use crate::table::{Table, figure};
use anyhow::{Context, Result};
use chacha20::ChaCha8Rng;
use ninefold_core::{Booklet, Generator, Level, Solver};
use ninefold_picture::Pixels;
use rand::SeedableRng;
use serde_json::Value;
use std::collections::{BTreeMap, HashMap};
use std::path::Path;
use std::process::Command;
use std::time::Instant;

const OUTCOMES: [&str; 6] =
    ["exact", "exact but unsure", "an entry listed as doubtful", "unsure", "not found", "wrong with status 0"];

/// For each row of a table, how often each column has come up.
#[derive(Default)]
struct Tally(BTreeMap<String, HashMap<&'static str, usize>>);

impl Tally {
    fn add(&mut self, row: &str, column: &'static str) {
        *self.0.entry(row.to_owned()).or_default().entry(column).or_default() += 1;
    }

    fn print(self, title: &str, unit: &str, columns: &[&str]) {
        let table = Table::start(title, [unit, "number"].iter().chain(columns));
        for (name, counts) in self.0 {
            let cells = columns.iter().map(|column| counts.get(column).unwrap_or(&0).to_string());
            table.row([name, counts.values().sum::<usize>().to_string()].into_iter().chain(cells));
        }
    }
}

pub fn real(bench: &Bench) -> Result<()> {
    let Some(folder) = &bench.options.pictures else { return Ok(()) };
    let truth = std::fs::read_to_string(folder.join("TRUTH.tsv")).context("the folder needs a TRUTH.tsv")?;
    let mut lines = truth.lines().map(|line| line.split('\t'));
    let names: Vec<_> = lines.next().into_iter().flatten().collect();
    let (mut pictures, mut entries) = (Tally::default(), Tally::default());
    for line in lines {
        let row: HashMap<_, _> = names.iter().copied().zip(line).collect();
        let field = |name: &str| row.get(name).copied().unwrap_or_default();
        let kind = match field("tags") {
            _ if field("kind") == "screenshot" => "screenshots, all large digits",
            tags if tags.contains("handwriting") => "photos with handwriting, the givens",
            tags if tags.contains("wicht") => "Wicht's photos",
            _ => "other printed photos and scans",
        };
        let records = convert(bench, &folder.join(field("file")))?.0;
        let is_merged = field("kind") == "screenshot" || field("entries_separated") == "no";
        let digits = |givens: &str, entries: &str| if is_merged { merged(givens, entries) } else { givens.to_owned() };
        let record = records.first().unwrap_or(&Value::Null);
        let is_doubtful = |cell: usize| record["doubtful"].as_array().is_some_and(|cells| cells.contains(&cell.into()));
        let (read, real) =
            (digits(text(record, "puzzle"), text(record, "entries")), digits(field("givens"), field("entries")));
        let is_left_out = |cell: usize| is_merged && read.get(cell..=cell) == Some(".") && is_doubtful(cell);
        let has_no_error =
            (0..real.len()).all(|cell| read.get(cell..=cell) == real.get(cell..=cell) || is_left_out(cell));
        // A puzzle that is not proper can only be read as it is.
        let is_improper = !["", "unique"].contains(&field("verdict"));
        let outcome = match outcome(record, read == real) {
            "exact but unsure" if is_improper => "exact",
            "wrong with status 0" if has_no_error => "an entry listed as doubtful",
            other => other,
        };
        pictures.add(kind, outcome);
        if outcome != "exact" {
            eprintln!("{}: {outcome}", field("file"));
        }
        let pairs = field("entries").chars().zip(text(record, "entries").chars()).enumerate();
        for (cell, (true_entry, read)) in pairs.filter(|&(_, pair)| pair != ('.', '.')) {
            let outcome = match (true_entry, read) {
                _ if true_entry == read => "right",
                (_, '.') if is_doubtful(cell) => "doubtful",
                (_, '.') => "missed",
                ('.', _) => "extra",
                _ => "wrong",
            };
            entries.add(field("kind"), outcome);
        }
    }
    let targets =
        "198 of Wicht's are to be exact, 95% of other print, 90% of screenshots, 80% with handwriting; none wrong.";
    pictures.print(&format!("The first record of each picture, under `convert`. {targets}"), "pictures", &OUTCOMES);
    entries.print("The players' entries in them.", "entries", &["right", "doubtful", "missed", "extra", "wrong"]);
    Ok(())
}

pub fn made_up(bench: &Bench) -> Result<()> {
    let (mut rng, solver) = (ChaCha8Rng::seed_from_u64(bench.options.seed), Solver::new());
    let (mut grids, mut times) = (Tally::default(), BTreeMap::<_, Vec<_>>::new());
    for number in 0..bench.options.pages {
        let (per_page, size) = ([1, 1, 2, 4][number % 4], [9, 9, 9, 9, 9, 6, 4][number % 7]);
        let generator = Generator::new(solver.clone(), bench.options.seed << 32 | number as u64).size(size);
        let generator = if number % 3 == 0 { generator.difficulty(Level::Easy) } else { generator };
        let puzzles: Vec<_> = generator.take(per_page)?.into_iter().map(|made| made.puzzle).collect();
        let mut booklet = Booklet::new().per_page(per_page);
        puzzles.iter().try_for_each(|puzzle| booklet.add(&solver, puzzle.clone()))?;
        let (megapixels, side) = if number % 48 == 0 { (12, 3464) } else { (2, 1414) };
        let jpeg = camera::photograph(&camera::render(&booklet.to_svg()?, side * 6 / 10, number / 4), side, &mut rng);

        let (records, milliseconds) = convert(bench, &bench.write("page.jpg", &jpeg)?)?;
        let lines: Vec<_> = puzzles.iter().map(ToString::to_string).collect();
        let is_true = |record: &Value| lines.iter().any(|line| line == text(record, "puzzle"));
        // Where a grid was missed, the places of the others show nothing.
        for (at, line) in lines.iter().enumerate() {
            let record = records.get(at).unwrap_or(&Value::Null);
            let is_exact = if records.len() == lines.len() { line == text(record, "puzzle") } else { is_true(record) };
            let outcome = outcome(record, is_exact);
            grids.add(&format!("{size}x{size}"), outcome);
            if outcome != "exact" {
                eprintln!("page {number}, grid {}: {outcome}", at + 1);
            }
        }
        records
            .iter()
            .skip(lines.len())
            .for_each(|record| grids.add("grids that are not there", outcome(record, false)));
        if size == 9 && per_page != 2 {
            let (image, start) = (image::load_from_memory(&jpeg)?, Instant::now());
            ninefold_picture::read(Pixels::new(image.as_bytes(), side as usize, side as usize).context("no pixels")?);
            times.entry((megapixels, per_page)).or_default().push([1e3 * start.elapsed().as_secs_f64(), milliseconds]);
        }
    }
    grids.print("Our own pages, distorted. At most 1 in 1,000 pages may be wrong.", "grids", &OUTCOMES);
    let title = "Median times on one thread. One grid is to take 50 ms after decoding at 2 megapixels, and 300 ms in all at 12.";
    let table = Table::start(title, ["picture", "ms after decoding", "ms for the process"]);
    for ((megapixels, per_page), mut times) in times {
        let medians = [0, 1].map(|at| {
            times.sort_by(|a, b| a[at].total_cmp(&b[at]));
            figure(times[times.len() / 2][at])
        });
        table.row([format!("{megapixels} megapixels, {per_page} on the page")].into_iter().chain(medians));
    }
    Ok(())
}

/// The records and the milliseconds. A failure is a result here, so the exit status is not tested.
fn convert(bench: &Bench, path: &Path) -> Result<(Vec<Value>, f64)> {
    let (program, start) = (&bench.programs.ninefold(Job::Check, 1).command[0], Instant::now());
    let output = Command::new(program).args(["convert", "--format", "json", "--threads", "1"]).arg(path).output()?;
    let milliseconds = 1e3 * start.elapsed().as_secs_f64();
    Ok((serde_json::Deserializer::from_slice(&output.stdout).into_iter().collect::<Result<_, _>>()?, milliseconds))
}

fn outcome(record: &Value, is_exact: bool) -> &'static str {
    match (record["result"].is_null(), is_exact) {
        _ if record.is_null() => "not found",
        (true, true) => "exact",
        (true, false) => "wrong with status 0",
        (false, true) => "exact but unsure",
        (false, false) => "unsure",
    }
}

fn text<'a>(record: &'a Value, key: &str) -> &'a str {
    record[key].as_str().unwrap_or_default()
}

fn merged(givens: &str, entries: &str) -> String {
    let entries = entries.chars().chain(std::iter::repeat('.'));
    givens.chars().zip(entries).map(|(given, entry)| if given == '.' { entry } else { given }).collect()
}
