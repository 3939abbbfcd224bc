//! Lines that end with their first cell.

use crate::any_rule::{Board, LOOPS};
use crate::constraints::{LOOSE, line, output, solutions};
use crate::{puzzle, solver, with_fewest_givens};
use chacha20::ChaCha8Rng;
use ninefold_core::{Format, Order, Task};
use rand::prelude::*;
use serde_json::{Value, json};

/// Each kind of line, with its key in f-puzzles and its name in Interactive Sudoku Solver, if it has one.
const LINES: [[&str; 3]; 14] = [
    ["whisper", "whispers", "Whisper~2"],
    ["renban", "renban", "Renban"],
    ["nabner", "nabner", ""],
    ["region-sum", "regionsumline", "RegionSumLine"],
    ["entropic", "entropicline", "Entropic"],
    ["modular", "modularline", "Modular~3"],
    ["thermo", "thermometer", "Thermo"],
    ["slow-thermo", "slowthermometer", ""],
    ["arrow", "arrow", "Arrow"],
    ["palindrome", "palindrome", "Palindrome"],
    ["between", "betweenline", "Between"],
    ["lockout", "lockout", "Lockout~2"],
    ["zipper", "zipperline", "Zipper"],
    ["double-arrow", "doublearrow", "DoubleArrow"],
];

/// The rule in our JSON, and the puzzle as a record, as f-puzzles writes it, as its link, and as the text of ISS.
fn forms(givens: &str, [kind, key, iss]: [&str; 3], ring: &[usize]) -> (Value, Vec<String>) {
    let (size, cells) = (givens.len().isqrt(), [ring, &ring[..1]].concat());
    let name = |cell: usize| format!("R{}C{}", cell / size + 1, cell % size + 1);
    let names: Vec<_> = cells.iter().map(|&cell| name(cell)).collect();
    let (mut rule, mut item) = (json!({"type": kind, "cells": cells}), json!({"lines": [names], "cells": names[..1]}));
    if let Some((_, value)) = iss.split_once('~') {
        (rule["value"], item["value"]) = (value.parse().unwrap(), value.into());
    }
    if kind == "arrow" {
        rule["value"] = json!(1);
    }
    let grid: Vec<_> = givens.chars().map(|it| json!({"given": it != '.', "value": it.to_digit(10)})).collect();
    let foreign = json!({"size": size, "grid": Vec::from_iter(grid.chunks(size)), key: [item]}).to_string();
    let link = format!("https://f-puzzles.com/?load={}", lz_str::compress_to_base64(&foreign));
    let mut forms = vec![json!({"puzzle": givens, "constraints": [rule]}).to_string(), foreign, link];
    if !iss.is_empty() {
        let placed = givens.char_indices().filter(|it| it.1 != '.').map(|(at, it)| format!(".~{}_{it}", name(at)));
        forms.push(format!(".Shape~{size}x{size}.{iss}~{}{}", names.join("~"), String::from_iter(placed)));
    }
    (rule, forms)
}

#[test]
fn a_loop_has_the_solutions_that_obey_it_in_every_form_and_sound_steps() {
    let random = &mut ChaCha8Rng::seed_from_u64(3);
    for kind in LINES {
        let mut steps_by_rule = 0;
        for (givens, height) in LOOSE {
            let (board, all) = (Board::usual(givens.len().isqrt(), height), solutions(&puzzle(givens)));
            let longest = if ["renban", "nabner"].contains(&kind[0]) { board.digit_count() } else { 7 };
            for length in 2..=longest.min(7) {
                // Cells of the last three rows, which share boxes often, and if possible a loop that can be filled.
                let cells = Vec::from_iter(givens.len() - 3 * board.digit_count()..givens.len());
                let mut draw = || forms(givens, kind, &Vec::from_iter(cells.sample(random, length).copied()));
                let fits = |rule: &Value| all.iter().take(30).any(|grid| board.obeys(grid, std::slice::from_ref(rule)));
                let (rule, forms) = (0..40).map(|_| draw()).find(|it| fits(&it.0)).unwrap_or_else(draw);
                let obeys = |grid: &&Vec<u8>| board.obeys(grid, std::slice::from_ref(&rule));
                let (good, stated) = (Vec::from_iter(all.iter().filter(obeys).cloned()), puzzle(&forms[0]));
                assert!(solutions(&stated) == good, "{}", forms[0]);
                for form in forms.iter().chain([&output(Task::convert(), Format::FPuzzles, &forms[0])]) {
                    assert_eq!(puzzle(form).rules(), stated.rules(), "{form}");
                }
                for grid in all.iter().take(30) {
                    assert_eq!(stated.verify(&line(grid)).is_ok(), obeys(&grid), "{} for {rule}", line(grid));
                }
                let Some(grid) = good.first() else { continue };
                let full = puzzle(&json!({"puzzle": line(grid), "constraints": [rule]}).to_string());
                let sparse = with_fewest_givens(&full);
                let way = solver().explain(&sparse, Order::Player).unwrap();
                for step in &way.steps {
                    assert!(step.placements().iter().all(|it| grid[it.cell] == it.digit), "{step} for {rule}");
                    assert!(step.removals().iter().all(|it| grid[it.cell] != it.digit), "{step} for {rule}");
                    steps_by_rule += usize::from(step.to_json().contains(&format!("\"type\":\"{}\"", kind[0])));
                }
            }
        }
        // Of the lines whose ends matter, some have no solution when those are one cell.
        assert!(steps_by_rule > 0 || !LOOPS.contains(&kind[0]), "{kind:?}");
    }
}

#[test]
fn a_region_sum_loop_is_the_same_wherever_it_starts() {
    let mut ring = [5, 1, 2, 6];
    for _ in 0..4 {
        assert_eq!(solutions(&puzzle(&forms(LOOSE[0].0, LINES[3], &ring).1[0])).len(), 128, "{ring:?}");
        ring.rotate_left(1);
    }
}

#[test]
fn a_sum_still_counts_a_repeated_cell_twice() {
    let record = json!({"puzzle": LOOSE[0].0, "constraints": [{"type": "sum", "cells": [0, 1, 0], "value": 4}]});
    let all = solutions(&puzzle(&record.to_string()));
    assert!(all.len() == 24 && all.iter().all(|grid| grid[..2] == [1, 2]));
}
