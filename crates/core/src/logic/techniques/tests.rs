//! Each technique alone, on its bare pattern and on one that just misses.
//!
//! Positions are in the notation of `test_positions`. A rule is its type, any value, and its cells:
//! `cage/10/r1c12,r2c1`.

use super::Position;
use super::flow::GO_ON;
use super::ladder::LADDER;
use super::scan::{FinderContext, Scan};
use crate::grid::Puzzle;
use crate::logic::Technique::{self, *};
use crate::logic::test_positions::{has_effect, number, parse_position};
use crate::logic::{Language, Order, Resources, Step};
use crate::solve::{Clock, Solver, ThreadPool};
use serde_json::{Value, json};
use std::collections::BTreeSet;

const BLANK: &str = ".................................................................................";
/// The usual boxes, but r3c3 and r4c1 have changed places.
const REGIONS: &str = "111222333111222333114222333144555666444555666444555666777888999777888999777888999";

fn rule(item: &str) -> Value {
    let [kind, value, groups] = item.split('/').collect::<Vec<_>>().try_into().unwrap();
    let of_group = |(row, columns): (&str, &str)| -> Vec<_> {
        columns.bytes().map(|column| 9 * number(row.as_bytes()[1]) + number(column)).collect()
    };
    let cells: Vec<_> = groups.split(',').filter_map(|group| group.split_once('c')).flat_map(of_group).collect();
    let mut rule = json!({"type": kind, "cells": cells});
    if let Ok(value) = value.parse::<usize>() {
        rule["value"] = value.into();
    }
    rule
}

fn steps_in(givens: &str, items: &str, technique: Technique) -> Vec<Step> {
    let (rules, marks): (Vec<_>, Vec<_>) = items.split(' ').partition(|item| item.contains('/'));
    let mut record = json!({"puzzle": givens, "constraints": rules.into_iter().map(rule).collect::<Value>()});
    if technique == Leftovers {
        record["regions"] = REGIONS.into();
    }
    let puzzle = record.to_string().parse::<Puzzle>().unwrap();
    let (masks, placing) = parse_position(marks.into_iter());
    let mut position = Position::new(puzzle.as_ref(), puzzle.givens().to_vec(), &masks.map(u32::from));
    position.apply(&placing);
    let resources = Resources { clock: &Clock::start(None, None), pool: &ThreadPool::new(1) };
    let unique = puzzle.as_ref().masks();
    let scan = Scan { wants_all: true, ..Scan::new(&position, FinderContext { resources, unique: Some(&unique) }) };
    let mut steps = vec![];
    // This takes the first rung that has the technique. A later one has more kinds of link, and may find a near miss.
    let _ = (LADDER.iter().find(|rung| rung.techniques.contains(&technique)).unwrap().find)(&scan, &mut |step| {
        if step.technique == technique {
            steps.push(step);
        }
        GO_ON
    });
    steps
}

fn step_with(technique: Technique, items: &str, effect: &str) -> Option<Step> {
    steps_in(BLANK, items, technique).into_iter().find(|step| has_effect(step, effect))
}

/// The technique, its pattern, one of its effects, and the change that spoils it.
#[rustfmt::skip]
const CASES: &[(Technique, &str, &str, [&str; 2])] = &[
    (FullHouse, "r1c1=1 r1c2=2 r1c3=3 r1c4=4 r1c5=5 r1c6=6 r1c7=7 r1c8=8", "r1c9=9", [" r1c8=8", ""]),
    (HiddenSingle, "5@r1:3", "r1c3=5", [":3", ":34"]),
    (NakedSingle, "r1c1:5", "r1c1=5", [":5", ":56"]),
    (Pointing, "5@b1:12", "r1c9-5", [":12", ":124"]),
    (Claiming, "5@r1:12", "r2c1-5", [":12", ":124"]),
    (NakedPair, "r1c1:12 r1c5:12", "r1c9-1", ["c5:12", "c5:123"]),
    (LockedPair, "r1c1:12 r1c2:12", "r2c1-1", ["c2:", "c4:"]),
    (NakedTriple, "r1c1:12 r1c4:23 r1c7:13", "r1c9-1", [":13", ":134"]),
    (LockedTriple, "r1c1:12 r1c2:23 r1c3:13", "r2c1-1", ["c3:", "c4:"]),
    (NakedQuad, "r1c1:12 r1c2:23 r1c4:34 r1c7:14", "r1c9-1", [":14", ":145"]),
    (HiddenPair, "1@r1:15 2@r1:15", "r1c1-3", ["2@r1:15", "2@r1:159"]),
    (HiddenTriple, "1@r1:14 2@r1:47 3@r1:17", "r1c1-4", [":17", ":179"]),
    (HiddenQuad, "1@r1:12 2@r1:24 3@r1:47 4@r1:17", "r1c1-5", [":17", ":179"]),
    (XWing, "5@r1:15 5@r5:15", "r9c1-5", ["r5:15", "r5:159"]),
    (Swordfish, "5@r1:14 5@r4:47 5@r7:17", "r9c1-5", [":17", ":157"]),
    (Jellyfish, "5@r1:14 5@r2:47 5@r4:78 5@r7:18", "r9c1-5", [":18", ":158"]),
    (FinnedXWing, "5@r1:15 5@r5:156", "r4c5-5", [":156", ":1569"]),
    (SashimiXWing, "5@r1:15 5@r5:146", "r4c5-5", [":146", ":149"]),
    (FinnedSwordfish, "5@r1:14 5@r4:47 5@r7:178", "r9c7-5", [":178", ":1578"]),
    (SashimiSwordfish, "5@r1:14 5@r4:47 5@r7:189", "r9c7-5", [":189", ":1589"]),
    (FinnedJellyfish, "5@r1:14 5@r2:47 5@r4:78 5@r7:189", "r9c8-5", [":189", ":1589"]),
    (SashimiJellyfish, "5@r1:14 5@r2:47 5@r4:78 5@r7:19", "r9c8-5", [":19", ":159"]),
    (XyWing, "r1c1:12 r1c5:13 r5c1:23", "r5c5-3", ["r5c1", "r5c2"]),
    (XyzWing, "r1c1:123 r1c5:13 r2c2:23", "r1c2-3", ["r2c2", "r4c1"]),
    (UniqueRectangle1, "r1c1:12 r1c4:12 r2c1:12", "r2c4-1", ["r2c1:12", "r2c1:123"]),
    (UniqueRectangle2, "r1c1:12 r1c4:12 r2c1:123 r2c4:123", "r2c9-3", ["c4:123", "c4:124"]),
    (UniqueRectangle3, "r1c1:12 r1c4:12 r2c1:123 r2c4:124 r2c9:34", "r2c8-3", [":34", ":345"]),
    (UniqueRectangle4, "r1c1:12 r1c4:12 1@r2:14", "r2c1-2", [":14", ":149"]),
    (UniqueRectangle5, "r1c1:12 r2c4:12 r1c4:123 r2c1:123", "r1c2-3", ["r2c1:123", "r2c1:1234"]),
    (UniqueRectangle6, "r1c1:12 r2c4:12 1@r1:14 1@r2:14 1@c1:12 1@c4:12", "r1c4-1", ["r2:14", "r2:149"]),
    (HiddenRectangle, "r1c1:12 1@r2:14 1@c4:12", "r2c4-2", ["@c4:12", "@c4:129"]),
    (Skyscraper, "5@r1:15 5@r5:16", "r4c5-5", [":16", ":169"]),
    (TwoStringKite, "5@r1:27 5@c1:37", "r7c7-5", [":37", ":47"]),
    (TurbotFish, "5@b1:15 5@r7:28", "r1c8-5", [":28", ":289"]),
    (EmptyRectangle, "5@b1:12347 5@r7:18", "r1c8-5", [":12347", ":123479"]),
    (WWing, "r1c1:12 r9c9:12 2@r5:19", "r1c9-1", [":19", ":159"]),
    (RemotePair, "r1c1:12 r1c5:12 r5c5:12 r5c9:12", "r1c9-2", ["c9:12", "c9:13"]),
    (XChain, "5@r1:14 5@r4:47 5@r7:27", "r2c2-5", [":27", ":257"]),
    (XyChain, "r1c1:12 r1c5:23 r5c5:34 r5c9:14", "r1c9-1", [":14", ":145"]),
    (Aic, "r1c1:12 2@c5:15 3@r5:25 r6c2:13", "r2c2-1", [":13", ":134"]),
    (DiscontinuousLoop, "1@r1:15 2@c5:15 2@c1:59", "r9c1-1", [":59", ":579"]),
    (ContinuousLoop, "r1c1:12 r1c5:23 r5c5:34 r5c1:14", "r9c5-3", ["r5c1", "r5c2"]),
    (GroupedAic, "r1c1:12 r3c9:12 2@b2:129", "r1c9-1", [":129", ":1259"]),
    (GroupedDiscontinuousLoop, "5@b1:12347 5@r7:18", "r1c8-5", [":18", ":189"]),
    (GroupedContinuousLoop, "r1c1:12 r3c3:12 2@b2:129", "r1c9-2", [":129", ":1259"]),
    (AlsXz, "r1c1:13 r5c1:12 r5c4:24 r5c5:34", "r1c5-3", [":24", ":234"]),
    (AlsXyWing, "r1c1:12 r1c5:23 r5c5:34 r5c9:14", "r1c9-1", [":14", ":145"]),
    (AlsChain, "r1c1:12 r1c2:23 r4c2:34 r4c5:45 r7c5:56 r7c8:67 r5c8:78 r5c9:18", "r1c9-1", [":18", ":189"]),
    (LastCell, "cage/10/r1c123 r1c1=1 r1c2=2", "r1c3=7", [" r1c2=2", ""]),
    (AllowedDigits, "even//r1c1", "r1c1-1", ["even", "odd"]),
    (Combinations, "cage/4/r1c12", "r1c1-2", ["/4/", "/5/"]),
    (Bounds, "thermo//r1c123", "r1c1-8", ["c123", "c12"]),
    (Bounds, "arrow/1/r1c123", "r1c1-2", ["c123", "c12"]),
    (PairRule, "white-dot/1/r1c12 r1c1:12", "r1c2-4", [":12", ":125"]),
    (Innie, "cage/40/r1c12345678", "r1c9=5", ["40/r1c12345678", "35/r1c1234567"]),
    (Outie, "cage/20/r1c1234 cage/28/r1c56789,r2c9", "r2c9=3", ["r2c9", "r2c89"]),
    (InniesAndOuties, "cage/41/r1c1234567", "r1c9-2", ["41", "40"]),
    (NeededDigit, "cage/8/r1c123", "r1c9-1", ["/8/", "/9/"]),
    (Arrangements, "cage/10/r1c12 r1c1:123", "r1c2-6", [":123", ":1234"]),
    (Leftovers, "r3c3:12", "r4c1-3", [":12", ":123"]),
    (Aic, "white-dot/1/r5c12 r1c1:12 r5c1:23 r5c2:17", "r2c2-1", [":17", ":14"]),
    (WhatIf, "odd//r9c9 r1c5:13 r1c9:13", "r1c1-1", ["c9:13", "c9:134"]),
];

#[test]
fn each_technique_sees_its_pattern_and_not_a_near_miss() {
    let mut faults = Vec::new();
    for &(technique, pattern, effect, [from, to]) in CASES {
        match step_with(technique, pattern, effect) {
            Some(step) => assert!(Language::ALL.iter().all(|&it| !(step.text(it) + &step.nudge(it)).contains('{'))),
            None => faults.push(format!("no {technique}")),
        }
        faults.extend(step_with(technique, &pattern.replace(from, to), effect).map(|step| step.to_string()));
    }
    assert_eq!(faults, [""; 0]);
    // The scale's branching chains have their tests beside them.
    let is_tested = |it: &Technique| {
        *it == BugPlusOne || (it.is_in_sudoku_explainer() && *it >= Nishio) || CASES.iter().any(|case| case.0 == *it)
    };
    assert!(LADDER.iter().flat_map(|rung| rung.techniques).all(is_tested));
}

/// A finder that sees its bare pattern may still be shadowed by a lower rung, or miss it when asked for the best step.
#[test]
fn each_technique_is_reached_from_the_givens_of_a_puzzle() {
    let mut reached = BTreeSet::new();
    for line in include_str!("../../../tests/library/reached.txt").lines().filter(|line| !line.starts_with('#')) {
        let (names, record) = line.split_once(' ').unwrap();
        let way = Solver::new().threads(1).timeout(None).explain(&record.parse().unwrap(), Order::Player).unwrap();
        for technique in names.split(',').map(|name| name.parse::<Technique>().unwrap()) {
            assert!(way.steps.iter().any(|step| step.technique == technique), "no {technique} in {record}");
            reached.insert(technique);
        }
    }
    assert_eq!(reached, LADDER.iter().flat_map(|rung| rung.techniques).copied().collect());
}

#[test]
fn a_grave_needs_every_other_cell_to_have_two_candidates() {
    let givens = "3.9.126.881..96.32562387941231964..5785123469496...2139..2.13.612364..9765..39124";
    assert!(has_effect(&steps_in(givens, "r6c4:78", BugPlusOne)[0], "r7c3=7"));
    assert_eq!(steps_in(givens, "r6c4:578", BugPlusOne), []);
}

#[test]
fn a_rectangle_needs_two_boxes_and_no_further_rule() {
    for items in ["r1c1:12 r1c4:12 r4c1:12", "r1c1:12 r1c4:12 r2c1:12 thermo//r2c45"] {
        assert_eq!(steps_in(BLANK, items, UniqueRectangle1), []);
    }
}

#[test]
fn a_chain_is_told_by_its_conclusion_its_shape_and_its_links() {
    let step = step_with(WWing, "r1c1:12 r9c9:12 2@r5:19", "r1c9-1").unwrap();
    let expected = [
        "Remove 1 from r1c9 and r9c1.",
        "r1c1 and r9c9 can each hold only 1 and 2, and each sees one of the two places for the 2 in row 5.",
        "(1=2)r1c1 - (2)r5c1 = (2)r5c9 - (2=1)r9c9 => r1c9,r9c1<>1",
        "Suppose that r1c1 is not 1.",
        "Then r1c1 is 2, its only other candidate.",
        "Then r5c1 is not 2, since it is also in column 1.",
        "Then r5c9 is 2, as row 5 has no other place for it.",
        "Then r9c9 is not 2, since it is also in column 9.",
        "Then r9c9 is 1, its only other candidate.",
        "So r1c1 or r9c9 is 1, and no cell that sees both can be 1.",
    ];
    assert_eq!(step.paragraphs(Language::English), expected);
    let with_set = step_with(AlsXz, "r1c1:13 r5c1:12 r5c4:24 r5c5:34", "r1c5-3").unwrap();
    assert_eq!(with_set.eureka().unwrap(), "(3=1)r1c1 - (1=243)r5c145 => r1c5<>3");
}

#[test]
fn a_step_names_the_rules_that_it_relies_on() {
    let text = |technique, items, effect| step_with(technique, items, effect).unwrap().to_string();
    assert!(text(Aic, "white-dot/1/r5c12 r1c1:12 r5c1:23 r5c2:17", "r2c2-1").contains("by the white dot at r5c1"));
    assert!(text(XyWing, "distinct//r1c1,r5c2 r1c1:12 r1c5:13 r5c2:23", "r5c5-3").contains("relies on the cage"));
}
