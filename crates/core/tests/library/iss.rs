//! The text of Interactive Sudoku Solver: each item must mean what the plain check says of our own rule.

use crate::any_rule::{Board, rule_of};
use crate::constraints::solutions;
use crate::puzzle;
use ninefold_core::{Puzzle, Rules};
use serde_json::{Value, json};

const BASE64: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// Six bits to a character, the lowest first.
fn bit_string(set: impl IntoIterator<Item = usize>) -> String {
    let mut sixes = Vec::new();
    for bit in set {
        sixes.resize(sixes.len().max(bit / 6 + 1), 0);
        sixes[bit / 6] |= 1 << (bit % 6);
    }
    sixes.into_iter().map(|six: usize| char::from(BASE64[six])).collect()
}

/// Numbers with their widths, the highest bit first, as whole bytes in base64.
fn fields(fields: &[(usize, usize)]) -> String {
    let mut bits: String = fields.iter().map(|&(number, width)| format!("{number:0width$b}")).collect();
    for unit in [8, 6] {
        bits += &"0".repeat(bits.len().next_multiple_of(unit) - bits.len());
    }
    let six = |at: usize| char::from(BASE64[usize::from_str_radix(&bits[at..at + 6], 2).unwrap()]);
    (0..bits.len()).step_by(6).map(six).collect()
}

fn code(pattern: &str) -> String {
    fields(&Vec::from_iter(pattern.bytes().map(|byte| (byte.into(), 8))))
}

/// On an empty 4x4 grid whose digits start at `lowest`.
#[track_caller]
fn assert_means_from(lowest: usize, items: &str, rules: Value) {
    let (board, rules) = (Board::usual(4, 2).with_digits(lowest..=lowest + 3), rules.as_array().unwrap());
    let mut expected = board.solutions(&[0; 16], usize::MAX);
    expected.retain(|grid| board.obeys(grid, rules));
    assert!((1..288).contains(&expected.len()), "{items} tells nothing: {}", expected.len());
    let text = format!(".Shape~4x4~{lowest}-{}{items}", lowest + 3);
    assert!(solutions(&puzzle(&text)) == expected, "{text}");
}

#[track_caller]
fn assert_means(items: &str, rules: Value) {
    assert_means_from(1, items, rules);
}

/// The text states just these rules, and no givens.
#[track_caller]
fn assert_states(text: &str, board: Rules, rules: Value) {
    let expected = rules.as_array().unwrap().iter().map(rule_of).try_fold(board, Rules::with).unwrap();
    assert_eq!(*puzzle(text).rules(), expected, "{text}");
}

fn refusal(text: &str) -> String {
    text.parse::<Puzzle>().unwrap_err().to_string()
}

#[test]
fn items_with_a_list_of_cells() {
    let (names, cells) = ("~R1C2~R2C3~R3C3~R4C1", [1, 6, 10, 12]);
    for (item, mut rule) in [
        ("ContainAtLeast~1_1_3", json!({"type": "contains", "digits": [1, 1, 3]})),
        ("ContainExact~2_4", json!({"type": "contains-exactly", "digits": [2, 4]})),
        ("LookAndSay~2103", json!({"type": "look-and-say", "counts": [[2, 1], [0, 3]]})),
        ("CountingCircles", json!({"type": "counting-circles"})),
        ("CountDistinct", json!({"type": "count-distinct"})),
        ("SumLine~5", json!({"type": "sum-line", "value": 5})),
        ("Lunchbox~3", json!({"type": "lunchbox", "value": 3})),
        ("ValueIndexing", json!({"type": "value-indexing"})),
        ("EqualityCage", json!({"type": "equality-cage"})),
        ("Sum~-2_=_1_2_-3_1", json!({"type": "weighted-sum", "coefficients": [1, 2, -3, 1], "value": -2})),
    ] {
        rule["cells"] = json!(cells);
        assert_means(&format!(".{item}{names}"), json!([rule]));
    }
    assert_means(".RellikCage~4~R1C2~R2C3", json!([{"type": "rellik", "cells": [1, 6], "value": 4}]));
    assert_means(
        &format!(".SumLine~5{names}~LOOP"),
        json!([{"type": "sum-line", "cells": [1, 6, 10, 12, 1], "value": 5}]),
    );
    assert_means(
        ".EqualSum~R1C1~R1C2~-~R3C3~-~R4C1~R2C4",
        json!([{"type": "equal-sums", "parts": [[0, 1], [10], [12, 7]]}]),
    );
    let cages = json!([{"type": "cage", "cells": [0, 6], "value": 5}, {"type": "cage", "cells": [6, 15], "value": 4}]);
    assert_means(".Cage~5~R1C1~R2C3.Cage~4~R2C3~R4C4", cages);
}

#[test]
fn outside_clues() {
    for (item, kind) in [("NumberedRoom", "numbered-room"), ("HiddenSkyscraper", "hidden-skyscraper")] {
        let clue = |cells: [usize; 4], value: usize| json!({"type": kind, "cells": cells, "value": value});
        assert_means(&format!(".{item}~R2~3"), json!([clue([4, 5, 6, 7], 3)]));
        assert_means(&format!(".{item}~C2~~2"), json!([clue([13, 9, 5, 1], 2)]));
        assert_means(&format!(".{item}~R1~1~3"), json!([clue([0, 1, 2, 3], 1), clue([3, 2, 1, 0], 3)]));
    }
}

#[test]
fn rules_for_the_whole_grid() {
    for (item, kind) in [
        ("GlobalEntropy", "global-entropy"),
        ("GlobalMod", "modular-squares"),
        ("AntiTaxicab", "anti-taxicab"),
        ("DutchFlatmates", "dutch-flatmates"),
    ] {
        assert_states(&format!(".{item}"), Rules::default(), json!([{"type": kind}]));
    }
}

#[test]
fn a_key_lists_pairs_by_their_place_among_the_digits() {
    let places = [[0, 1], [0, 2], [1, 2], [1, 3], [2, 0], [2, 3], [3, 3], [3, 0]];
    let key = bit_string(places.map(|[a, b]| 4 * a + b));
    for lowest in [0, 1] {
        let rule = |kind, cells: &[usize]| json!({"type": kind, "cells": cells, "pairs": places.map(|it| it.map(|at| at + lowest))});
        assert_means_from(lowest, &format!(".Pair~{key}~~R1C1~R2C3~R4C4"), json!([rule("table", &[0, 6, 15])]));
        assert_means_from(lowest, &format!(".PairX~{key}~~R1C1~R2C3~R4C4"), json!([rule("all-pairs", &[0, 6, 15])]));
        let two_lists = json!([rule("table", &[0, 6]), rule("table", &[9, 15])]);
        assert_means_from(lowest, &format!(".Pair~{key}~_one~R1C1~R2C3~~R3C2~R4C4"), two_lists);
    }
}

#[test]
fn the_old_names_swap_two_characters_of_a_key() {
    for (old, new) in [("Binary", "Pair"), ("BinaryX", "PairX")] {
        let read = |item: &str, key: &str| puzzle(&format!(".Shape~4x4.{item}~{key}~~R1C1~R2C3~R4C4"));
        assert_eq!(read(old, "-_B"), read(new, "_-B"));
        assert_ne!(read(old, "-_B"), read(new, "-_B"));
    }
}

#[test]
fn a_name_is_percent_encoded() {
    let rule = json!({"type": "table", "cells": [0, 1], "pairs": [[1, 2]], "name": "one, two"});
    assert_states(".Pair~C~_one%2C%20two~R1C1~R1C2", Rules::default(), json!([rule]));
}

#[test]
fn a_pattern_is_in_base64() {
    let pattern = "(1|[34]{2}).*2?";
    let rule = |cells: &[usize]| json!({"type": "pattern", "cells": cells, "pattern": pattern});
    let text = format!(".Regex~{}~R1C1~R2C3~R4C4~~R3C1~R3C2", code(pattern));
    assert_means(&text, json!([rule(&[0, 6, 15]), rule(&[8, 9])]));
}

/// State 0 starts, and state 1 accepts. The symbols are four digits, and the break.
#[test]
fn an_automaton_is_plain_or_packed() {
    let head = |form| vec![(form, 2), (1, 4), (4, 4), (1, 2), (1, 2), (0, 1)];
    // Each state's moves, as a symbol and a target.
    let states: [&[(usize, usize)]; 3] = [&[(0, 2), (1, 0), (3, 2)], &[(0, 1), (2, 1)], &[(1, 2), (2, 1), (4, 1)]];
    let (mut plain, mut packed) = ([head(0), vec![(2, 4)]].concat(), head(1));
    for moves in states {
        plain.push((moves.len(), 2));
        plain.extend(moves.iter().flat_map(|&(symbol, to)| [(symbol, 3), (to, 2)]));
        packed.push((moves.iter().map(|(symbol, _)| 1 << symbol).sum(), 5));
        packed.extend(moves.iter().map(|&(_, to)| (to, 2)));
    }
    for (lowest, code) in [(1, fields(&plain)), (1, fields(&packed)), (0, fields(&packed))] {
        let mut moves = Vec::new();
        for (from, own) in states.iter().enumerate() {
            let symbol = |at: usize| if at == 4 { json!("-") } else { json!(at + lowest) };
            moves.extend(own.iter().map(|&(at, to)| json!([from, [symbol(at)], to])));
        }
        let rule = |parts| json!([{"type": "automaton", "parts": parts, "start": 0, "accept": [1], "moves": moves}]);
        assert_means_from(lowest, &format!(".NFA~{code}~_n~R1C1~R2C3~R4C4~R1C1"), rule(json!([[0, 6, 15, 0]])));
        assert_means_from(lowest, &format!(".NFA~{code}~~R1C1~R2C3~-~R4C4"), rule(json!([[0, 6], [15]])));
    }
}

#[test]
fn or_and_and_nest_and_may_hold_givens_cages_and_outside_clues() {
    let given = json!({"type": "candidates", "cells": [0], "digits": [3]});
    let cage = json!({"type": "cage", "cells": [1, 6], "value": 4});
    let clue = json!({"type": "x-sum", "cells": [8, 9, 10, 11], "value": 6});
    let both = json!({"type": "all-of", "constraints": [cage, clue]});
    let text = ".Or.~R1C1_3.And.Cage~4~R1C2~R2C3.XSum~R3~6.End.End";
    assert_means(text, json!([{"type": "any-of", "constraints": [given, both]}]));
    assert_means(".And.~R1C1_3.Cage~4~R1C2~R2C3.End", json!([given, cage]));
    assert!(refusal(".Or.Thermo~R1C1~R1C2").contains("no End"));
    assert!(refusal(".Thermo~R1C1~R1C2.End").contains("has no matching"));
}

#[test]
fn replicate_moves_its_items_by_each_bit() {
    let rise = |from: usize| json!({"type": "thermo", "cells": [from, from + 1]});
    let copies = |bits: &[usize], rest: &str| format!(".Replicate~{}{rest}.End", bit_string(bits.iter().copied()));
    assert_means(&copies(&[0, 6, 9], ".Thermo~R1C1~R1C2"), json!([rise(0), rise(6), rise(9)]));
    // The unmoved copy holds only with bit 0, and a later cell may lie to the left.
    assert_means(&copies(&[2, 7], "~R1C3.Thermo~R1C3~R1C4"), json!([rise(4), rise(9)]));
    let either = |from| json!({"type": "any-of", "constraints": [rise(from), rise(from + 4)]});
    assert_means(&copies(&[0, 10], ".Or.Thermo~R1C1~R1C2.Thermo~R2C1~R2C2.End"), json!([either(0), either(10)]));
    assert!(refusal(&copies(&[8], ".Thermo~R1C1~R1C2")).contains("off the grid"));
}

#[test]
fn a_shape_may_be_oblong_or_have_other_digits() {
    let shape = |rows, columns| Rules::of_shape(rows, columns).unwrap();
    assert_states(".Shape~4x6", shape(4, 6), json!([]));
    assert_states(".Shape~6x6~9", shape(6, 6).digits(1..=9).unwrap(), json!([]));
    assert_states(".Shape~9x9~0-8.NoBoxes", shape(9, 9).digits(0..=8).unwrap().boxes(None).unwrap(), json!([]));
    assert_eq!(puzzle(".Shape~4x4~0-3.~R1C1_0~R1C2_3").givens()[..3], [1, 4, 0]);
    assert!(".Shape~4x4~0-3.~R1C1_4".parse::<Puzzle>().is_err());
}

#[test]
fn rows_from_ten_on_are_decimal_in_clues_and_letters_in_cells() {
    let (board, row) = (Rules::of_size(16).unwrap(), |row: usize| Vec::from_iter(16 * (row - 1)..16 * row));
    let column = Vec::from_iter((11..256).step_by(16));
    let rules = json!([
        {"type": "sandwich", "cells": row(10), "value": 20},
        {"type": "x-sum", "cells": column, "value": 30},
        {"type": "numbered-room", "cells": row(16), "value": 12},
        {"type": "thermo", "cells": [153, 187, 255]},
    ]);
    assert_states(".Shape~16x16.Sandwich~20~R10.XSum~C12~30.NumberedRoom~R16~12.Thermo~RaCa~RcCc~RgCg", board, rules);
}

#[test]
fn a_region_sum_line_needs_regions() {
    let line = ".RegionSumLine~R1C1~R1C2~R2C2";
    for board in [".NoBoxes", ".Shape~5x5"] {
        assert!(refusal(&format!("{board}{line}")).contains("needs boxes or regions"), "{board}");
    }
    assert!(format!(".Shape~4x4.NoBoxes.Jigsaw~0001021122133233{line}").parse::<Puzzle>().is_ok());
}

#[test]
fn what_cannot_be_solved_is_refused_by_name() {
    for (name, text) in [
        ("Var", ".Var~X~extra~2.Thermo~VX1~VX2"),
        ("ConnectedValues", ".ConnectedValues~~1_2"),
        ("ChaosConstruction", ".NoBoxes.ChaosConstruction"),
        ("ChaosConstruction", ".ChaosConstruction.NoBoxes"),
        ("FullRank", ".Or.FullRank~R2~3.End"),
        ("Raw", ".Shape~4x4~4~Raw"),
    ] {
        assert!(refusal(text).contains(name), "{}", refusal(text));
    }
}
