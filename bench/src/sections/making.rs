//! `generate` and `canon`.

use super::microseconds_each;
use super::peers::{UNITS, print_row, start_table};
use crate::Bench;
use crate::programs::Job;
use crate::puzzles::equivalents;
use crate::race::run_once;
use crate::table::{Table, figure};
use anyhow::{Result, ensure};

const MINIMAL_PUZZLES: usize = 5000;
const CANONICAL_FORMS: usize = 20_000;
const FULL_GRIDS: usize = 500;
const PATTERNS: usize = 10;
const ON_A_PATTERN: usize = 10_000;
const CLASSES: usize = 500_000;

/// What is asked of `generate`, and how many.
const REQUESTS: [(&str, usize); 16] = [
    ("--difficulty easy", 2000),
    ("--difficulty medium", 1000),
    ("--difficulty hard", 500),
    ("--difficulty expert", 500),
    ("--difficulty extreme", 50),
    ("--rating 9.0..9.5", 5),
    ("--technique swordfish", 10),
    ("--givens 20", 10),
    ("--variant killer", 50),
    ("--variant jigsaw", 50),
    ("--variant thermo", 50),
    ("--variant arrow", 50),
    ("--variant kropki", 50),
    ("--variant sandwich", 50),
    ("--difficulty easy..expert", 120),
    ("--box 4x4", 10),
];

/// The digit in a row and column.
type Pattern = fn(usize, usize) -> usize;

/// Grids on which a search for the canonical form has the most ties.
const REGULAR_GRIDS: [(&str, Pattern); 5] = [
    ("empty", |_, _| 0),
    ("all ones", |_, _| 1),
    ("every box alike", |row, column| 1 + row % 3 * 3 + column % 3),
    ("every row one digit", |row, _| 1 + row),
    ("the most symmetric solution", |row, column| 1 + (row % 3 * 3 + row / 3 + column) % 9),
];

pub fn run(bench: &Bench) -> Result<()> {
    let (nothing, entrants) =
        (bench.write("nothing", "")?, bench.entrants_on_back_ends(Job::Generate(MINIMAL_PUZZLES)));
    let table = start_table(&format!("Making puzzles on one core: {UNITS}."), &entrants);
    let mut able = Vec::new();
    for entrant in &entrants {
        let made = bench.output_of(entrant, &nothing)?.filter(|made| made.lines().count() == MINIMAL_PUZZLES);
        if let Some(made) = &made {
            let check = bench.programs.ninefold(Job::Check, 1).with("--minimal");
            let verdicts = bench.output_of(&check, &bench.write("made", made)?)?.unwrap_or_default();
            ensure!(
                verdicts.lines().all(|verdict| verdict == "unique"),
                "{} made a puzzle that is not minimal",
                entrant.name
            );
        }
        able.push(made.map(|_| (entrant, nothing.as_path())));
    }
    print_row(&table, "minimal puzzles", &entrants, &bench.alternate_able(&able)?, 1e6 / MINIMAL_PUZZLES as f64);
    let entrants = bench.entrants_on_back_ends(Job::Canon);
    for set in bench.ordinary_sets()? {
        let puzzles = equivalents(&set.puzzles, CANONICAL_FORMS, bench.options.seed);
        let runs = bench.race(Job::Canon, &puzzles, &entrants)?;
        print_row(&table, &format!("canon, {}", set.name), &entrants, &runs, microseconds_each(1.0, &puzzles));
    }
    let minimal =
        bench.output_of(&bench.programs.ninefold(Job::Generate(FULL_GRIDS), 1), &nothing)?.unwrap_or_default();
    let solver = bench.programs.ninefold(Job::Solve, 1);
    let full = bench.output_of(&solver, &bench.write("made", minimal)?)?.unwrap_or_default();
    let runs = bench.race(Job::Canon, &full, &entrants)?;
    print_row(&table, "canon, full grids", &entrants, &runs, microseconds_each(1.0, &full));

    let table = Table::start("Generating to order, on one core.", ["request", "puzzles a second"]);
    for (request, count) in REQUESTS {
        let run = run_once(&bench.programs.ninefold(Job::Generate(count), 1).with(request), &nothing)?;
        ensure!(run.status == 0, "generate {request} ended with status {}", run.status);
        table.row([request.to_owned(), figure(count as f64 / run.seconds)]);
    }

    let sparse = bench.programs.ninefold(Job::Generate(PATTERNS), 1).with("--givens 24");
    for puzzle in bench.output_of(&sparse, &nothing)?.unwrap_or_default().lines() {
        let request = format!("--pattern {}", puzzle.replace(|it: char| it.is_ascii_digit(), "x"));
        let run = run_once(&bench.programs.ninefold(Job::Generate(ON_A_PATTERN), 1).with(&request), &nothing)?;
        ensure!(run.status == 0, "generate {request} ended with status {}", run.status);
        table.row(["--pattern, of 24 givens (target: 1,000)".to_owned(), figure(ON_A_PATTERN as f64 / run.seconds)]);
    }

    let table = Table::start("The canonical form at its worst.", ["work", "figure"]);
    let canon = bench.programs.ninefold(Job::Canon, 1);
    for (name, digit) in REGULAR_GRIDS {
        let grid: String = (0..81).map(|cell| digit(cell / 9, cell % 9).to_string()).collect();
        let runs = bench.alternate(&[(&canon, &bench.write("grid", grid)?)])?;
        table.row([format!("{name}: ms"), figure(1e3 * runs[0].seconds)]);
    }
    let maker = bench.programs.ninefold_by_default(Job::Generate(CLASSES)).with("--givens 50");
    let distinct = bench.write("distinct", bench.output_of(&maker, &nothing)?.unwrap_or_default())?;
    let [with, without] = [run_once(&canon.clone().with("--dedupe"), &distinct)?, run_once(&canon, &distinct)?];
    table.row([
        "--dedupe: bytes a class".to_owned(),
        figure(1e6 * (with.megabytes - without.megabytes) / CLASSES as f64),
    ]);
    Ok(())
}
