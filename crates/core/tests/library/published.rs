//! Variants as they are published, effort, and ramps.

use crate::any_rule::Board;
use crate::naive::Naive;
use crate::{puzzle, solver};
use ninefold_core::{GenerateError, Generated, Generator, Level, Solver, Symmetry};
use serde_json::Value;
use std::collections::BTreeSet;
use std::time::Duration;

fn new(rule: &str) -> Generator {
    Generator::new(solver(), 1).time_limit(Duration::MAX).rule(rule).unwrap()
}

fn record(made: &Generated) -> Value {
    serde_json::from_str(&made.puzzle.to_json()).unwrap()
}

/// The cells of each cage, region and line. Only a line's have an order.
fn shapes(made: &Generated) -> Vec<(Vec<usize>, bool)> {
    let record = record(made);
    let cells = |clue: &Value| serde_json::from_value::<Vec<usize>>(clue["cells"].clone()).unwrap();
    let of_key = |key: &str, has_order| {
        Vec::from_iter(record[key].as_array().into_iter().flatten().map(|clue| (cells(clue), has_order)))
    };
    let regions = made.puzzle.rules().houses().into_iter().skip(18).map(|(_, cells)| (cells, false));
    of_key("cages", false).into_iter().chain(of_key("constraints", true)).chain(regions).collect()
}

#[test]
fn every_level_is_met_and_a_killer_has_neither_givens_nor_lone_cells() {
    for rule in ["killer", "jigsaw", "thermo", "arrow", "kropki"] {
        for &level in &Level::ALL[..4] {
            let made = &new(rule).difficulty(level).take(1).unwrap()[0];
            assert_eq!(solver().check(&made.puzzle).unwrap(), made.solution, "{rule} {level}");
            assert_eq!(solver().difficulty(&made.puzzle).unwrap().level, level, "{rule}");
            if rule == "killer" {
                assert_eq!(made.puzzle.givens(), [0; 81]);
                assert!(shapes(made).iter().all(|(cells, _)| cells.len() > 1));
            }
        }
    }
}

#[test]
fn small_variants_have_one_solution_by_a_naive_count() {
    for made in new("killer").size(6).take(4).unwrap().iter().chain(&new("jigsaw").size(6).take(4).unwrap()) {
        let naive = Naive::of(&made.puzzle);
        assert!(naive.is_solution(made.solution.digits()) && naive.count(2) == 1, "{}", made.puzzle.to_json());
    }
    let board = Board::usual(4, 2);
    for rule in ["thermo", "arrow", "whisper", "renban", "kropki", "xv", "sandwich", "greater-than"] {
        for made in new(rule).size(4).take(4).unwrap() {
            let record = record(&made);
            let mut rules = record["constraints"].as_array().cloned().unwrap_or_default();
            rules.extend(record["variants"].as_array().into_iter().flatten().map(|it| serde_json::json!({"type": it})));
            let mut obeying = board.solutions(&made.puzzle.givens(), usize::MAX);
            obeying.retain(|grid| board.obeys(grid, &rules));
            assert_eq!(obeying, [made.solution.digits()], "{record}");
        }
    }
}

#[test]
fn a_killer_has_givens_if_they_are_asked_for() {
    let made = &new("killer").givens(9..=12).difficulty(Level::Easy).take(1).unwrap()[0];
    assert!((9..=12).contains(&made.puzzle.givens().iter().filter(|&&given| given != 0).count()));
}

#[test]
fn with_no_level_a_variant_is_at_most_medium() {
    for rule in ["killer", "jigsaw", "thermo", "arrow", "kropki", "sandwich", "x", "antiknight"] {
        for made in new(rule).take(4).unwrap() {
            assert!(solver().difficulty(&made.puzzle).unwrap().level <= Level::Medium, "{}", made.puzzle.to_json());
        }
    }
}

#[test]
fn cages_regions_and_lines_follow_the_symmetry() {
    type Move = fn(usize) -> usize;
    let cases: [(Option<Symmetry>, Move); 4] = [
        (None, |at| 80 - at),
        (Some(Symmetry::QuarterTurn), |at| at % 9 * 9 + 8 - at / 9),
        (Some(Symmetry::Mirror), |at| at / 9 * 9 + 8 - at % 9),
        (Some(Symmetry::Diagonal), |at| at % 9 * 9 + at / 9),
    ];
    for (symmetry, image) in cases {
        for rule in ["killer", "jigsaw", "thermo", "arrow"] {
            let made = &symmetry.into_iter().fold(new(rule), Generator::symmetry).take(1).unwrap()[0];
            let moved = |image: Move| {
                let moved = |(cells, has_order): (Vec<usize>, bool)| {
                    let mut cells = Vec::from_iter(cells.into_iter().map(image));
                    if !has_order {
                        cells.sort_unstable();
                    }
                    cells
                };
                BTreeSet::from_iter(shapes(made).into_iter().map(moved))
            };
            assert_eq!(moved(image), moved(|at| at), "{rule} {symmetry:?}");
            let givens = made.puzzle.givens();
            assert!((0..81).all(|cell| (givens[cell] == 0) == (givens[image(cell)] == 0)), "{rule} {symmetry:?}");
        }
    }
}

#[test]
fn several_kinds_of_line_share_a_symmetric_grid() {
    let kinds = ["arrow", "renban", "thermo", "whisper"];
    let request = kinds.into_iter().try_fold(new("arrow"), Generator::rule).unwrap().symmetry(Symmetry::QuarterTurn);
    let record = request.take(1).unwrap()[0].puzzle.to_json();
    assert!(kinds.iter().all(|kind| record.contains(kind)), "{record}");
}

#[test]
fn a_jigsaw_has_left_its_boxes() {
    for made in new("jigsaw").take(4).unwrap() {
        let is_a_box =
            |cells: &[usize]| cells.iter().all(|it| (it / 27, it % 9 / 3) == (cells[0] / 27, cells[0] % 9 / 3));
        assert!(shapes(&made).iter().filter(|(cells, _)| is_a_box(cells)).count() < 4, "{}", made.puzzle.to_json());
    }
}

#[test]
fn a_rule_that_goes_by_the_regions_holds_in_a_jigsaw() {
    for made in new("jigsaw").rule("disjoint").unwrap().size(6).take(10).unwrap() {
        assert_eq!(solver().check(&made.puzzle), Ok(made.solution));
    }
}

#[test]
fn a_level_that_a_small_grid_lacks_is_refused() {
    let plain = Generator::new(solver(), 1).ramp(Level::Easy..=Level::Hard);
    for request in [plain, new("x").difficulty(Level::Medium), new("thermo").difficulty(Level::Expert)] {
        assert!(matches!(request.size(4).take(3), Err(GenerateError::Impossible(_))));
    }
}

#[test]
fn a_ramp_has_equal_shares_and_rises_in_level_and_effort() {
    let ramp = |solver| Generator::new(solver, 2).time_limit(Duration::MAX).ramp(Level::Easy..=Level::Hard);
    for (request, share) in [(ramp(solver()), 10), (ramp(solver()).rule("jigsaw").unwrap(), 3)] {
        let made = request.take(3 * share).unwrap();
        let efforts = Vec::from_iter(made.iter().map(|made| solver().effort(&made.puzzle).unwrap()));
        for (at, made) in made.iter().enumerate() {
            assert_eq!(solver().difficulty(&made.puzzle).unwrap().level, Level::ALL[at / share]);
            assert_eq!(made.effort, Some(efforts[at]));
        }
        assert!(efforts.is_sorted(), "{efforts:?}");
        assert!(share < 10 || efforts.windows(2).all(|two| 2 * two[1] <= 3 * two[0]), "a jump in {efforts:?}");
    }
    assert_eq!(ramp(solver()).take(7).unwrap(), ramp(Solver::new().threads(3)).take(7).unwrap());
    assert!(matches!(ramp(solver()).take(1_000_001), Err(GenerateError::Impossible(_))));
}

#[test]
fn effort_is_the_cost_of_the_steps() {
    let full = "527389416819426735436751829375692184194538267268174593643217958951843672782965341";
    assert_eq!(solver().effort(&puzzle(full)), Ok(0));
    // One open cell, which is a single in a box, in two lines and by itself: 10 * sqrt(1 / 2.5).
    assert_eq!(solver().effort(&puzzle(&full.replacen('5', ".", 1))), Ok(6));
    assert!(solver().effort(&puzzle(&".".repeat(81))).is_err());
}

#[test]
fn effort_grows_with_the_level() {
    let median = |&level: &Level| {
        let made = Generator::new(solver(), 3).time_limit(Duration::MAX).difficulty(level).take(5).unwrap();
        let mut efforts = Vec::from_iter(made.iter().map(|made| solver().effort(&made.puzzle).unwrap()));
        efforts.sort_unstable();
        efforts[2]
    };
    let medians = Vec::from_iter(Level::ALL.iter().map(median));
    assert!(medians.is_sorted_by(|easier, harder| easier < harder), "{medians:?}");
}
