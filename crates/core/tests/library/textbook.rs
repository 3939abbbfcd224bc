//! The textbook engines against a naive solver, and against their tie-breaks as the manual states them.

use crate::naive::Naive;
use crate::{puzzle, solver};
use ninefold_core::{Engine, Failure, Generator, Move, Puzzle, SearchTrees, Trace};
use rand::{RngExt, SeedableRng};
use std::ops::ControlFlow;

const ENGINES: [Engine; 3] = [Engine::Backtrack, Engine::Mrv, Engine::Dlx];
const HARDER: &str = "9..5....78.6.1.2.9....6.........6......3...7......41..7..4213..4.1....5..93......";

/// What a student would write from the manual alone: a recursion that works everything out afresh.
struct Student {
    engine: Engine,
    size: usize,
    /// The cells of the rows, then of the columns, then of the boxes.
    houses: Vec<Vec<usize>>,
    grid: Vec<u8>,
    moves: Vec<Move>,
}

impl Student {
    fn moves(engine: Engine, grid: Vec<u8>) -> Vec<Move> {
        let size = grid.len().isqrt();
        let height = (1..=size.isqrt()).rfind(|&rows| size.is_multiple_of(rows)).unwrap();
        let numbers = |cell: usize| {
            let (row, column) = (cell / size, cell % size);
            [row, size + column, 2 * size + row / height * height + column / (size / height)]
        };
        let cells_of = |house| (0..grid.len()).filter(|&cell| numbers(cell).contains(&house)).collect();
        let mut student = Self { engine, size, houses: (0..3 * size).map(cells_of).collect(), grid, moves: Vec::new() };
        student.search();
        student.moves
    }

    fn fits(&self, &(cell, digit): &(usize, u8)) -> bool {
        let has_digit = |house: &Vec<usize>| house.contains(&cell) && house.iter().any(|&it| self.grid[it] == digit);
        self.grid[cell] == 0 && !self.houses.iter().any(has_digit)
    }

    fn choices(&self) -> Vec<(usize, u8)> {
        let digits = 1..=self.size as u8;
        let blanks = (0..self.grid.len()).filter(|&cell| self.grid[cell] == 0);
        let mut lists: Vec<Vec<_>> = blanks.map(|cell| digits.clone().map(|digit| (cell, digit)).collect()).collect();
        if self.engine == Engine::Backtrack {
            lists.truncate(1);
        }
        if self.engine == Engine::Dlx {
            for house in &self.houses {
                let missing = digits.clone().filter(|&digit| house.iter().all(|&cell| self.grid[cell] != digit));
                lists.extend(missing.map(|digit| house.iter().map(|&cell| (cell, digit)).collect()));
            }
        }
        for list in &mut lists {
            list.retain(|choice| self.fits(choice));
        }
        lists.into_iter().min_by_key(Vec::len).unwrap()
    }

    fn search(&mut self) {
        if !self.grid.contains(&0) {
            return self.moves.push(Move::Solution);
        }
        for (cell, digit) in self.choices() {
            self.grid[cell] = digit;
            self.moves.push(Move::Place { cell, digit });
            self.search();
            self.grid[cell] = 0;
            self.moves.push(Move::Undo { cell, digit });
        }
    }
}

/// Full grids with some cells emptied, and in every third a given changed.
fn samples(size: usize, blanks: usize, count: usize) -> Vec<Puzzle> {
    let mut random = chacha20::ChaCha8Rng::seed_from_u64(size as u64);
    let made = Generator::new(solver(), 1).size(size).take(1).unwrap().remove(0);
    let sample = |number: usize| {
        let mut line = made.solution.to_string().into_bytes();
        (0..blanks).for_each(|_| line[random.random_range(0..size * size)] = b'.');
        if number % 3 == 2 {
            line[random.random_range(0..size * size)] = b'1';
        }
        puzzle(&format!(r#"{{"puzzle": "{}"}}"#, String::from_utf8(line).unwrap()))
    };
    (0..count).map(sample).collect()
}

fn all_samples() -> Vec<Puzzle> {
    [samples(4, 26, 30), samples(6, 40, 20), samples(8, 55, 6), samples(9, 75, 12), samples(16, 110, 3)].concat()
}

#[test]
fn every_engine_finds_the_solutions_of_the_naive_solver() {
    let mut counts = Vec::new();
    for puzzle in all_samples() {
        let naive = Naive::of(&puzzle);
        let expected = naive.count(u64::MAX);
        for engine in ENGINES {
            let (solver, mut found) = (solver().engine(engine), Vec::new());
            let _ = solver.for_each_solution(&puzzle, |solution| {
                found.push(solution.digits().to_vec());
                ControlFlow::Continue(())
            });
            assert_eq!(solver.solve(&puzzle).ok().map(|it| it.digits().to_vec()), found.first().cloned());
            assert!(found.iter().all(|solution| naive.is_solution(solution)), "{engine} on {puzzle}");
            assert!(engine != Engine::Backtrack || found.is_sorted());
            found.sort();
            found.dedup();
            assert_eq!([found.len() as u64, solver.count(&puzzle, 0).unwrap().solutions], [expected; 2], "{puzzle}");
        }
        counts.push(expected.min(2));
    }
    assert!([0, 1, 2].iter().all(|count| counts.contains(count)));
}

#[test]
fn the_stated_tie_breaks_give_the_same_moves() {
    let mut traced = 0;
    for (puzzle, engine) in all_samples().iter().step_by(2).flat_map(|puzzle| ENGINES.map(|engine| (puzzle, engine))) {
        match Trace::new(puzzle, engine) {
            Ok(trace) => assert_eq!(trace.collect::<Vec<_>>(), Student::moves(engine, Naive::of(puzzle).givens)),
            Err(failure) => assert!(matches!(failure, Failure::Conflict(_)), "{failure}"),
        }
        traced += usize::from(Trace::new(puzzle, engine).is_ok());
    }
    assert!(traced > 75);
}

#[test]
fn the_totals_never_change() {
    let totals = ENGINES.map(|engine| {
        let mut trace = Trace::new(&puzzle(HARDER), engine).unwrap();
        trace.find(|&made| made == Move::Solution);
        let first = trace.totals();
        trace.by_ref().for_each(drop);
        assert!(trace.totals().complete && !first.complete);
        (first.placements, first.undos, first.depth, trace.totals().placements)
    });
    assert_eq!(totals, [(16_259, 16_202, 57, 86_004), (149, 92, 57, 648), (79, 22, 57, 203)]);
}

#[test]
fn pencilmarks_limit_every_engine() {
    let mut candidates = [0x1FF; 81];
    candidates[..3].fill(0b1_1100_0000);
    for engine in ENGINES {
        let solution = solver().engine(engine).solve(&Puzzle::from_candidates(candidates)).unwrap().to_string();
        assert!(solution.starts_with("789"), "{engine}: {solution}");
        assert_eq!(Naive::of(&puzzle(&solution)).count(2), 1);
    }
}

#[test]
fn other_rules_are_refused() {
    let killer = puzzle(r#"{"puzzle": "................", "cages": [{"sum": 3, "cells": [0, 1]}]}"#);
    for engine in ENGINES {
        assert!(matches!(solver().engine(engine).solve(&killer), Err(Failure::Unsupported(_))));
    }
}

/// The placements that a picture shows, one by one or folded, and the number of its labels.
fn placements_shown(svg: &str) -> (u64, usize) {
    let labels = svg.split("</text>").filter_map(|piece| Some(piece.rsplit_once('>')?.1));
    let count = |label: &str| match label.split_once(" placement") {
        Some((folded, _)) => folded.parse::<u64>().ok(),
        None => (label.starts_with('r') && label.contains('=')).then_some(1),
    };
    let counts: Vec<_> = labels.filter_map(count).collect();
    (counts.iter().sum(), counts.len())
}

#[test]
fn a_tree_accounts_for_every_placement_and_stays_small() {
    for (text, engine, all) in [("12....1........4", Engine::Mrv, true), (HARDER, Engine::Backtrack, false)]
        .into_iter()
        .chain([("................", Engine::Dlx, true), (HARDER, Engine::Backtrack, true)])
    {
        let (mut trees, mut trace) = (SearchTrees::new().all(all), Trace::new(&puzzle(text), engine).unwrap());
        trees.add(&solver().engine(engine), &puzzle(text)).unwrap();
        trace.find(|&made| made == Move::Solution && !all);
        let (placements, labels) = placements_shown(&trees.to_svg());
        assert_eq!(placements, trace.totals().placements, "{text}");
        assert!(labels < 600, "{labels}");
    }
    let mut trees = SearchTrees::new().max_steps(9);
    assert_eq!(trees.add(&solver(), &puzzle(HARDER)), Err(Failure::OutOfSteps(9)));
    assert!(trees.to_svg().contains("where the search was stopped"));
}
