//! The sets of puzzles: read from a folder, or made.

use crate::puzzles::{Random, seeded, shuffled, to_line};
use anyhow::{Context, Result, ensure};
use ninefold_kernel::{Backend, Digits, Found, Goal, Puzzles, Search, Tree};
use std::path::Path;

const MADE_PUZZLES: usize = 5000;
const GIVENS_WHEN_EASY: usize = 38;

pub struct Set {
    pub name: String,
    /// Lines of 81 or 729 symbols, with dots for blanks.
    pub puzzles: Vec<String>,
}

impl Set {
    pub fn has_pencilmarks(&self) -> bool {
        self.puzzles.iter().any(|puzzle| puzzle.len() != 81)
    }
}

pub fn read(folder: &Path) -> Result<Vec<Set>> {
    let mut sets = Vec::new();
    for entry in folder.read_dir().with_context(|| folder.display().to_string())? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "txt") {
            let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            let set = parse(name, &std::fs::read_to_string(&path)?);
            sets.push(set.with_context(|| path.display().to_string())?);
        }
    }
    ensure!(!sets.is_empty(), "{} has no .txt file", folder.display());
    sets.sort_by(|a, b| a.name.cmp(&b.name));
    Ok(sets)
}

/// A puzzle may have a note after it.
pub fn parse(name: String, text: &str) -> Result<Set> {
    let mut puzzles = Vec::new();
    for (line, number) in text.lines().zip(1..) {
        let word = line.split([' ', '\t', ':', ',']).next().unwrap_or_default().replace('0', ".");
        if !(word.is_empty() || word.starts_with('#') || word == "end") {
            let is_puzzle = matches!(word.len(), 81 | 729) && word.bytes().all(|it| it == b'.' || it.is_ascii_digit());
            ensure!(is_puzzle, "line {number} does not start with a puzzle");
            puzzles.push(word);
        }
    }
    ensure!(!puzzles.is_empty(), "there is no puzzle");
    Ok(Set { name, puzzles })
}

pub fn make(seed: u64) -> Vec<Set> {
    let (search, random) = (&mut Search::new(Backend::best()), &mut seeded(seed));
    let mut sets =
        ["easy", "minimal", "several-solutions"].map(|name| Set { name: name.to_owned(), puzzles: Vec::new() });
    for _ in 0..MADE_PUZZLES {
        let mut puzzle = full_grid(search, random);
        thin(&mut puzzle, GIVENS_WHEN_EASY, search, random);
        sets[0].puzzles.push(to_line(&puzzle));
        thin(&mut puzzle, 0, search, random);
        sets[1].puzzles.push(to_line(&puzzle));
        if let Some(cell) = shuffled::<81>(random).into_iter().find(|&cell| puzzle[cell] != 0) {
            puzzle[cell] = 0;
        }
        sets[2].puzzles.push(to_line(&puzzle));
    }
    sets.into()
}

fn search_alone(puzzle: &Digits, goal: Goal, search: &mut Search) -> Found {
    let mut tree = Tree::new(Puzzles::Givens(&[*puzzle]), 0, goal);
    search.advance(&mut tree, usize::MAX);
    tree.take_found()
}

/// The three boxes on the diagonal share no house, and can always be completed.
fn full_grid(search: &mut Search, random: &mut Random) -> Digits {
    let mut givens = [0; 81];
    for corner in [0, 30, 60] {
        let cells = (0..9).map(|at| corner + at / 3 * 9 + at % 3);
        cells.zip(shuffled::<9>(random)).for_each(|(cell, digit)| givens[cell] = digit as u8 + 1);
    }
    search_alone(&givens, Goal::First, search).solution
}

/// Removes givens that are not needed, while there are more than `fewest`.
fn thin(puzzle: &mut Digits, fewest: usize, search: &mut Search, random: &mut Random) {
    for cell in shuffled::<81>(random) {
        if puzzle[cell] != 0 && puzzle.iter().filter(|&&digit| digit != 0).count() > fewest {
            let digit = std::mem::take(&mut puzzle[cell]);
            if search_alone(puzzle, Goal::Count(2), search).count > 1 {
                puzzle[cell] = digit;
            }
        }
    }
}
