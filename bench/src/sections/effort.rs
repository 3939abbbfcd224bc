//! How well `effort` follows players' times, and what it costs.

use crate::Bench;
use crate::table::{Table, figure};
use anyhow::{Context, Result};
use ninefold_core::{Level, Puzzle, Solver};
use std::time::Instant;

pub fn run(bench: &Bench) -> Result<()> {
    let Some(path) = &bench.options.timed else { return Ok(()) };
    let (solver, text) = (Solver::new().threads(1), std::fs::read_to_string(path)?);
    let [mut times, mut efforts, mut ratings, mut blanks, mut milliseconds] = [const { Vec::new() }; 5];
    for line in text.lines().skip(1) {
        let mut fields = line.split(',').skip(1);
        let puzzle: Puzzle = fields.next().context("a row has no puzzle")?.parse()?;
        times.push(fields.next().context("a row has no time")?.parse()?);
        let (grade, mut best) = (solver.rate(&puzzle)?, f64::INFINITY);
        for _ in 0..bench.options.runs {
            let start = Instant::now();
            solver.effort(&puzzle)?;
            best = best.min(1e3 * start.elapsed().as_secs_f64());
        }
        if grade.level == Level::Easy {
            milliseconds.push(best);
        }
        efforts.push(solver.effort(&puzzle)?.into());
        ratings.push(grade.er.tenths().into());
        blanks.push(puzzle.givens().iter().filter(|&&given| given == 0).count() as f64);
    }
    let table =
        Table::start(&format!("Effort, on {} puzzles with players' times.", times.len()), ["", "figure", "target"]);
    for (name, values, target) in [("effort", efforts, "0.82"), ("rating", ratings, ""), ("blanks", blanks, "")] {
        let value = correlation(&ranks(&values), &ranks(&times));
        table.row([format!("rank correlation of {name}"), format!("{value:.3}"), target.to_owned()]);
    }
    milliseconds.sort_by(f64::total_cmp);
    let slowest = *milliseconds.last().context("no puzzle is easy")?;
    table.row(["ms for an easy one, median".to_owned(), figure(milliseconds[milliseconds.len() / 2]), String::new()]);
    table.row(["slowest".to_owned(), figure(slowest), "1".to_owned()]);
    Ok(())
}

/// Centred on 0. Equal values share their mean rank.
fn ranks(values: &[f64]) -> Vec<f64> {
    values.iter().map(|value| values.iter().map(|other| f64::from(value.total_cmp(other) as i8)).sum()).collect()
}

/// Of values whose mean is 0.
fn correlation(one: &[f64], other: &[f64]) -> f64 {
    let product = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    product(one, other) / (product(one, one) * product(other, other)).sqrt()
}
