//! Chains on boards and under rules where what they take for granted in a classic puzzle is not so.

use crate::any_rule::{Board, seeded_random, symbol};
use crate::solver;
use ninefold_core::{Puzzle, Step};
use rand::prelude::*;
use serde_json::{Value, json};

/// A pattern over all the cells makes `grid` the only solution, and leaves the candidates as the givens have them.
fn open_steps(board: &Board, rules: &[Value], givens: &[u8], grid: &[u8]) -> Vec<Step> {
    let pattern: String = board.digits_of(grid).into_iter().map(symbol).collect();
    let pin = json!({"type": "pattern", "cells": Vec::from_iter(0..grid.len()), "pattern": pattern});
    let puzzle = Puzzle::new(board.rules(&[rules, &[pin]].concat()), givens).unwrap();
    let steps = solver().all_hints(&puzzle, None).unwrap().steps().to_vec();
    for step in &steps {
        assert!(step.removals().iter().all(|it| grid[it.cell] != it.digit), "{step} for {grid:?}");
    }
    steps
}

#[test]
fn a_chain_of_cells_needs_no_house_that_holds_every_digit() {
    let (board, random, mut chains) = (Board::usual(6, 2).with_digits(1..=7), &mut seeded_random(1), 0);
    for _ in 0..10 {
        let grid = board.random_grid(&[], random).unwrap();
        let givens: Vec<_> = grid.iter().map(|&digit| if random.random() { digit } else { 0 }).collect();
        chains += open_steps(&board, &[], &givens, &grid)
            .iter()
            .filter(|it| it.to_string().contains("its only other candidate"))
            .count();
    }
    assert!(chains > 0);
}

/// The table keeps r3c4 and r4c2 from both being 1, but they may both be 2.
#[test]
fn the_cells_of_a_remote_pair_must_differ_in_both_digits() {
    let pairs: Vec<_> = (1..=4).flat_map(|a| (1..=4).map(move |b| [a, b])).filter(|&pair| pair != [1, 1]).collect();
    let board = Board::usual(4, 2);
    let rules = [json!({"type": "x"}), json!({"type": "table", "cells": [11, 13], "pairs": pairs})];
    let givens = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 4, 3];
    let mut grids = board.solutions(&givens, usize::MAX);
    grids.retain(|grid| board.obeys(grid, &rules));
    assert!(grids.iter().any(|grid| grid[11] == grid[13]));
    for grid in grids {
        open_steps(&board, &rules, &givens, &grid);
    }
}
