//! Generated puzzles of overlapping grids.

use crate::any_rule::{Board, layout_boards};
use crate::solver;
use ninefold_core::{Generator, Layout, Level, Puzzle, Rules};

/// Those of one of its grids.
fn givens_at(board: &Board, givens: &[u8], [top, left]: [usize; 2]) -> Vec<u8> {
    let cell = |at: usize| board.cell_at([top + at / 9, left + at % 9].map(|it| it as isize)).unwrap();
    (0..81).map(|at| givens[cell(at)]).collect()
}

#[test]
fn a_generated_layout_has_one_solution_and_needs_its_overlaps() {
    let classic = Board::usual(9, 3);
    for (layout, board) in layout_boards() {
        // The plain search would take long over the largest ones, unless they are easy.
        let level = if board.corners.len() > 5 { Level::Easy } else { Level::Medium };
        let made = &Generator::new(solver(), 4).layout(layout).difficulty(level).take(1).unwrap()[0];
        let givens = made.puzzle.givens();
        assert_eq!(*made.puzzle.rules(), board.rules(&[]));
        assert_eq!(board.solutions(&givens, 2), [made.solution.digits()], "{layout}");
        let is_open = |&corner: &[usize; 2]| classic.solutions(&givens_at(&board, &givens, corner), 2).len() > 1;
        assert!(board.corners.iter().any(is_open), "{layout}");
        assert_eq!(solver().difficulty(&made.puzzle).unwrap().level, level, "{layout}");
    }
}

/// Filling one takes more guesses than a single grid is allowed, with no dead end among them.
#[test]
fn an_empty_layout_is_filled() {
    for &layout in Layout::ALL {
        let rules = Rules::of_layout(layout);
        let empty = Puzzle::new(rules.clone(), &vec![0; rules.places().len()]).unwrap();
        empty.verify(&solver().solve(&empty).unwrap().to_string()).unwrap();
    }
}
