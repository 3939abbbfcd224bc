//! The canonical form and the equivalents of grids that are not 9x9.

use crate::{seeded, solver};
use ninefold_core::{Compared, Generator, Puzzle, Rules, Transform};
use proptest::prelude::*;
use std::collections::BTreeSet;

fn form(puzzle: &Puzzle, by: Compared) -> Vec<u8> {
    solver().canonical_forms(std::slice::from_ref(puzzle), by).remove(0).unwrap().givens()
}

/// The digits numbered as they appear.
fn numbered(grid: &[u8]) -> Vec<u8> {
    let mut seen = vec![0];
    let number = |digit: &u8| {
        if !seen.contains(digit) {
            seen.push(*digit);
        }
        seen.iter().position(|it| it == digit).unwrap() as u8
    };
    grid.iter().map(number).collect()
}

/// All that swaps of neighbouring lines and bands reach, and transposing if the boxes are square.
fn equivalents(grid: &[u8], [height, width]: [usize; 2]) -> BTreeSet<Vec<u8>> {
    let size = height * width;
    let swaps = |band: usize| {
        let lines = (1..size).filter(move |line| line % band != 0).map(|line| (line - 1, 1));
        lines.chain((band..size).step_by(band).map(move |line| (line - band, band)))
    };
    let swapped = |line: usize, (start, length): (usize, usize)| {
        if (start..start + 2 * length).contains(&line) { start + (line - start + length) % (2 * length) } else { line }
    };
    let cells = || (0..size * size).map(|cell| (cell / size, cell % size));
    let mut moves: Vec<Vec<usize>> = Vec::new();
    moves.extend(swaps(height).map(|swap| cells().map(|(row, column)| swapped(row, swap) * size + column).collect()));
    moves.extend(swaps(width).map(|swap| cells().map(|(row, column)| row * size + swapped(column, swap)).collect()));
    if height == width {
        moves.push(cells().map(|(row, column)| column * size + row).collect());
    }
    let (mut found, mut open) = (BTreeSet::new(), vec![numbered(grid)]);
    while let Some(grid) = open.pop() {
        if found.insert(grid.clone()) {
            open.extend(moves.iter().map(|sources| numbered(&Vec::from_iter(sources.iter().map(|&at| grid[at])))));
        }
    }
    found
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn the_form_is_the_smallest_equivalent_and_a_shuffle_is_one(
        shape in prop::sample::select(vec![[2, 2], [2, 3], [3, 2]]),
        draws in prop::collection::vec(0..10u8, 36),
        seed: u64,
    ) {
        let rules = Rules::of_box(shape[0], shape[1]).unwrap();
        let size = rules.size();
        let grid: Vec<u8> = draws[..size * size].iter().map(|&draw| if draw > size as u8 { 0 } else { draw }).collect();
        let (puzzle, all) = (Puzzle::new(rules.clone(), &grid).unwrap(), equivalents(&grid, shape));
        prop_assert_eq!(&form(&puzzle, Compared::Puzzle), all.first().unwrap());
        for transform in Transform::shuffles(&rules, seed, 0).unwrap().take(20) {
            prop_assert!(all.contains(&numbered(&transform.puzzle(&puzzle).unwrap().givens())));
        }
    }
}

/// There are 288 full 4x4 grids in 2 classes, and 49 classes of 6x6.
#[test]
fn solutions_fall_into_the_known_number_of_classes() {
    for (size, count, classes) in [(4, 50, 2), (6, 8000, 49)] {
        let made = Generator::new(solver(), 1).size(size).givens(size * size - 1..=size * size).take(count).unwrap();
        let forms: BTreeSet<_> = made.iter().map(|made| form(&made.puzzle, Compared::Solution)).collect();
        assert!(forms.len() <= classes && forms.len() >= classes - classes / 10, "{}", forms.len());
    }
}

#[test]
fn shuffles_reach_every_equivalent() {
    let puzzle: Puzzle = ".42........1..4.".parse().unwrap();
    let shuffles = Transform::shuffles(puzzle.rules(), 1, 0).unwrap().take(3000);
    let reached: BTreeSet<_> = shuffles.map(|it| numbered(&it.puzzle(&puzzle).unwrap().givens())).collect();
    assert_eq!(reached, equivalents(&puzzle.givens(), [2, 2]));
}

/// Users store canonical forms.
#[test]
fn the_forms_are_what_they_always_were() {
    let line =
        |text: &str| solver().canonical_forms(&[crate::puzzle(text)], Compared::Puzzle).remove(0).unwrap().to_string();
    assert_eq!(line(".42........1..4."), ".......1.1.23...");
    assert_eq!(line("3....2.5..1....4..2......6..5.1....3"), ".....1..2.....3.2..4.5....5.3..6.4..");
}
