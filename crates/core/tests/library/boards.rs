//! Every kind of rule on overlapping grids, oblong ones, other digits, regions and no boxes.

use crate::any_rule::{
    Board, Case, KINDS, Tally, WHOLE_GRID, cases, layout_boards, random_boards, rule_of, seeded_random,
};
use crate::constraints::solutions;
use crate::solver;
use ninefold_core::{Puzzle, Rule, Rules, Variant};
use serde_json::json;
use std::collections::BTreeSet;

#[test]
fn every_kind_of_rule_has_a_plain_check() {
    assert_eq!(BTreeSet::from_iter(Rule::names()), KINDS.split_whitespace().collect());
}

#[test]
fn the_variants_are_the_rules_without_cells() {
    let variants: BTreeSet<_> = Variant::ALL.iter().map(|variant| variant.name()).collect();
    assert_eq!(variants, WHOLE_GRID.into());
    for name in Rule::names() {
        assert_eq!(Rules::default().with(Rule::named(name).unwrap()).is_ok(), variants.contains(name), "{name}");
        assert_eq!(name.parse::<Variant>().is_ok(), variants.contains(name), "{name}");
    }
}

#[test]
fn a_board_has_the_cells_and_the_peers_that_follow_from_its_grids() {
    let mut boards = random_boards(&mut seeded_random(1));
    for (layout, board) in layout_boards() {
        assert_eq!(Rules::of_layout(layout), board.rules(&[]));
        boards.push(board);
    }
    for board in boards {
        let (rules, houses) = (board.rules(&[]), board.houses());
        assert!(rules.places().iter().map(|place| place.map(|at| at as isize)).eq(board.places.clone()), "{board:?}");
        assert_eq!(rules.digit_range(), board.digits);
        for (cell, peers) in rules.peers().into_iter().enumerate() {
            let seen = houses.iter().filter(|house| house.contains(&cell)).flatten().filter(|&&other| other != cell);
            assert_eq!(BTreeSet::from_iter(&peers), seen.collect(), "{board:?}");
        }
        let full: BTreeSet<_> = houses.into_iter().filter(|house| house.len() == board.digit_count()).collect();
        assert_eq!(full, rules.houses().into_iter().map(|(_, cells)| cells).collect(), "{board:?}");
    }
}

#[test]
fn a_rule_is_refused_on_a_board_that_lacks_what_it_is_about() {
    let oblong = Board::new([3, 7], None, &[[0, 0]]);
    let refused: Vec<_> = KINDS.split_whitespace().filter(|kind| !oblong.takes(kind)).collect();
    assert_eq!(refused.len(), 8);
    for kind in refused {
        let cells = if WHOLE_GRID.contains(&kind) { vec![] } else { vec![0, 1] };
        let why = oblong.rules(&[]).with(rule_of(&json!({"type": kind, "cells": cells}))).unwrap_err().to_string();
        assert!(why.contains(kind) && why.contains(" needs "), "{why}");
    }
}

fn assert_answers(case: &Case<'_>) {
    let (puzzle, good) = (case.puzzle(), &case.good);
    assert!(solutions(&puzzle) == *good, "{case}");
    assert_eq!(solver().count(&puzzle, 0).unwrap().solutions, good.len() as u64, "{case}");
    assert_eq!(solver().check(&puzzle).is_ok(), good.len() == 1, "{case}");
    let digits = |cell: usize| Vec::from_iter(BTreeSet::from_iter(good.iter().map(|grid| grid[cell])));
    match solver().candidates(&puzzle) {
        Ok(candidates) => assert!(candidates.into_iter().eq((0..case.givens.len()).map(digits)), "{case}"),
        Err(_) => assert!(good.is_empty(), "{case}"),
    }
}

#[test]
fn a_rule_or_two_leave_the_solutions_that_obey_them_on_any_board() {
    let (random, mut tally) = (&mut seeded_random(2), Tally::default());
    for board in random_boards(random) {
        for case in cases(&board, &board.kinds(), random) {
            assert_answers(&case);
            tally.add(&case);
        }
    }
    tally.assert_enough(2);
}

/// The large layouts take turns at the kinds.
#[test]
fn a_rule_or_two_leave_the_solutions_that_obey_them_in_each_layout() {
    let (random, mut tally) = (&mut seeded_random(3), Tally::default());
    for (at, (_, board)) in layout_boards().into_iter().enumerate() {
        let kinds: Vec<_> = board.kinds().into_iter().skip(at % 4).step_by(4).collect();
        for case in cases(&board, &kinds, random) {
            assert_answers(&case);
            tally.add(&case);
        }
    }
    tally.assert_enough(0);
}

#[test]
fn an_x_sum_cannot_start_with_zero() {
    let clue = json!({"type": "x-sum", "cells": [0, 1, 2, 3], "value": 0});
    let rules = Board::usual(4, 2).with_digits(0..=3).rules(&[clue]);
    assert!(solutions(&Puzzle::new(rules, &[0; 16]).unwrap()).is_empty());
}
