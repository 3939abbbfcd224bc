//! Checking what the programs print, with code that shares nothing with any of them.

use crate::programs::Job;
use crate::puzzles::SYMBOLS;
use anyhow::{Context, Result, ensure};

/// One number for each puzzle, on which all programs must agree: its count, or 1 for a valid solution.
/// Two valid solutions of a proper puzzle are the same, and those of any other need not be.
pub fn read(job: Job, puzzles: &str, output: &str) -> Result<Vec<u64>> {
    let (asked, answered) = (puzzles.lines().count(), output.lines().count());
    ensure!(asked == answered, "{answered} answers to {asked} puzzles");
    let read_one = |(puzzle, answer): (&str, &str)| {
        let number = match (job, answer) {
            (_, "unsolvable" | "conflict") => Some(0),
            (Job::Solve, _) => solves(puzzle.as_bytes(), answer.as_bytes()).then_some(1),
            // Other programs have other ratings and other canonical forms, so only the shape is checked.
            (Job::Rate, _) => (answer.starts_with(puzzle) && answer.contains("ED=")).then_some(1),
            (Job::Canon, _) => (answer.matches('.').count() == puzzle.matches('.').count()).then_some(1),
            (_, "unique") => Some(1),
            (_, "multiple") => Some(2),
            _ => answer.trim_end_matches('+').parse().ok(),
        };
        number.with_context(|| format!("{answer:?} is no answer to {puzzle}"))
    };
    puzzles.lines().zip(output.lines()).map(read_one).collect()
}

/// For grids with square boxes, in 1-9 and then A-P, and for pencilmarks.
fn solves(puzzle: &[u8], answer: &[u8]) -> bool {
    let (size, mut seen) = (answer.len().isqrt(), [[false; 25]; 75]);
    let (side, is_pencilmarks) = (size.isqrt(), puzzle.len() == 729);
    let fits = |(cell, &symbol): (usize, &u8)| {
        let (row, column) = (cell / size, cell % size);
        let houses = [row, size + column, 2 * size + row / side * side + column / side];
        SYMBOLS[..size].iter().position(|&known| known == symbol).is_some_and(|digit| {
            let is_allowed = if is_pencilmarks {
                puzzle[9 * cell + digit] == symbol
            } else {
                [b'.', symbol].contains(&puzzle[cell])
            };
            is_allowed && houses.iter().all(|&house| !std::mem::replace(&mut seen[house][digit], true))
        })
    };
    answer.len() == if is_pencilmarks { 81 } else { puzzle.len() } && answer.iter().enumerate().all(fits)
}

#[cfg(test)]
mod tests {
    use super::*;

    const PUZZLE: &str = ".2738..1..1...6735.......293.5692.8...........6.1745.364.......9518...7..8..6534.";
    const SOLUTION: &str = "527389416819426735436751829375692184194538267268174593643217958951843672782965341";
    const OF_ANOTHER: &str = "416837529982465371735129468571298643293746185864351297647913852359682714128574936";

    #[test]
    fn only_a_true_solution_passes() {
        assert_eq!(read(Job::Solve, PUZZLE, SOLUTION).unwrap(), [1]);
        for wrong in [OF_ANOTHER, PUZZLE, &SOLUTION.replacen('5', "4", 1), &SOLUTION[1..], ""] {
            assert!(read(Job::Solve, PUZZLE, wrong).is_err(), "{wrong}");
        }
    }

    #[test]
    fn verdicts_and_counts_compare() {
        let puzzles = [PUZZLE; 3].join("\n");
        assert_eq!(read(Job::Check, &puzzles, "unsolvable\nunique\nmultiple").unwrap(), [0, 1, 2]);
        assert_eq!(read(Job::Count(2), &puzzles, "0\n1\n2+").unwrap(), [0, 1, 2]);
    }
}
