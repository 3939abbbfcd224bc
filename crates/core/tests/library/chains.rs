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
