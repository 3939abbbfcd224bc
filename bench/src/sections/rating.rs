//! `rate`, against other programs and against reference ratings.

use super::peers::{UNITS, print_row, start_table};
use super::{microseconds_each, name_of};
use crate::Bench;
use crate::programs::Job;
use crate::table::Table;
use anyhow::Result;

/// The sets that are rated when no file has references, and how many of each.
const SAMPLES: [(&str, usize); 2] = [("minimal", 3000), ("hardest-11plus", 20)];

pub fn run(bench: &Bench) -> Result<()> {
    // A rating depends on the order of the cells, so these are not shuffled.
    let mut sets = Vec::new();
    for path in &bench.options.rated {
        sets.push((name_of(path), std::fs::read_to_string(path)?));
    }
    if sets.is_empty() {
        for (name, count) in SAMPLES {
            for set in bench.sets.iter().filter(|set| set.name == name) {
                let sample = set.puzzles.iter().step_by(set.puzzles.len().div_ceil(count));
                sets.push((set.name.clone(), sample.flat_map(|puzzle| [puzzle, "\n"]).collect()));
            }
        }
    }
    let entrants = bench.entrants_on_back_ends(Job::Rate);
    let speeds = start_table(&format!("Rating on one core: {UNITS}."), &entrants);
    let mut agreements = Vec::new();
    for (name, text) in sets {
        let puzzles: String =
            text.lines().flat_map(|line| [line.split(' ').next().unwrap_or_default(), "\n"]).collect();
        let runs = bench.race(Job::Rate, &puzzles, &entrants)?;
        print_row(&speeds, &name, &entrants, &runs, microseconds_each(1.0, &puzzles));

        let (references, input): (Vec<_>, _) =
            (text.lines().filter_map(|line| line.split_once(' ')).collect(), bench.write("input", &puzzles)?);
        if references.is_empty() {
            continue;
        }
        let mut row = vec![format!("{name}, of {}", references.len())];
        for entrant in &entrants {
            let is_same =
                |(line, (_, grade)): &(&str, &(&str, &str))| line.trim_end().ends_with(&format!("ED={grade}"));
            let same =
                bench.output_of(entrant, &input)?.map(|output| output.lines().zip(&references).filter(is_same).count());
            row.push(same.map_or("-".to_owned(), |same| same.to_string()));
        }
        agreements.push(row);
    }
    if !agreements.is_empty() {
        let names = entrants.iter().map(|entrant| entrant.name.as_str());
        let table =
            Table::start("Puzzles on which all three numbers equal the reference.", ["set"].into_iter().chain(names));
        agreements.into_iter().for_each(|row| table.row(row));
    }
    Ok(())
}
