//! Sudoku Maker's types of rule, each beside ours.

use crate::sudokupad::record;
use crate::{puzzle, solver};
use ninefold_core::{Failure, Task};
use serde_json::{Value, json};

const BOXES: [u8; 16] = [0, 0, 1, 1, 0, 0, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3];

fn file(regions: [u8; 16], cells: Value, item: Value) -> Value {
    let constraints = json!([{"type": 0}, {"type": 1, "regions": regions}, item, {"type": 13, "disabled": true}]);
    json!({"formatVersion": "1.5.0", "puzzle": {"size": 4, "cells": cells, "constraints": constraints}})
}

fn link(file: &Value) -> String {
    format!("https://sudokumaker.app/?puzzle={}", lz_str::compress_to_encoded_uri_component(&file.to_string()))
}

/// Of all 4x4 grids, those that the rule leaves are those that the plain test does.
#[test]
fn each_type_allows_the_grids_that_it_should() {
    type Test = fn(&[i32]) -> bool;
    let lines = |kind: u32, line: &[u32]| json!({"type": kind, "lines": [line]});
    let outside =
        |kind: u32, value: u32| json!({"type": kind, "clues": [{"outerCell": 11, "value": value}, {"outerCell": 1}]});
    let cases: Vec<(Value, Test)> = vec![
        (json!({"type": 10}), |g| (1..=4).all(|digit| [0, 5, 10, 15].iter().any(|&it| g[it] == digit))),
        (json!({"type": 16, "groups": [0b10, 0b1_1100]}), |g| {
            [1, 4, 5, 6, 9].iter().all(|&it| [0, 1, 4, 5].iter().any(|more| g[it + more] == 1))
        }),
        (json!({"type": 100, "cells": [0, 6]}), |g| g[0] % 2 == 0 && g[6] % 2 == 0),
        (json!({"type": 102, "cells": [0]}), |g| g[0] > g[1] && g[0] > g[4]),
        (json!({"type": 200, "clues": [{"edge": 1, "value": 2}]}), |g| (g[0] - g[1]).abs() == 2),
        (json!({"type": 200, "clues": [{"edge": 5, "value": 3}], "negative": [3]}), |g| {
            let pairs =
                (0..16).flat_map(|a| [[a, a + 1], [a, a + 4]]).filter(|&[a, b]| b < 16 && (b - a == 4 || b % 4 > 0));
            pairs.into_iter().all(|[a, b]| ((g[a] - g[b]).abs() == 3) == ([a, b] == [1, 5]))
        }),
        (json!({"type": 201, "clues": [{"edge": 13, "value": 3}]}), |g| g[5] * g[9] == 3),
        (json!({"type": 202, "clues": [{"edge": 2, "value": 5}]}), |g| g[1] + g[2] == 5),
        (json!({"type": 300, "thermometers": [[1, 6, 9]], "slow": true}), |g| g[1] <= g[6] && g[6] <= g[9]),
        (json!({"type": 301, "cages": [{"cells": [1, 6], "value": 0}, {"cells": [8, 9], "value": 4}]}), |g| {
            g[1] != g[6] && g[8] + g[9] == 4
        }),
        (json!({"type": 302, "groups": [[0, 6, 9]]}), |g| g[0] == g[6] && g[6] == g[9]),
        (json!({"type": 303, "clues": [{"corner": 12, "digits": [1, 1]}]}), |g| {
            [5, 6, 9, 10].iter().filter(|&&it| g[it] == 1).count() > 1
        }),
        (json!({"type": 304, "cages": [{"cells": [1, 6, 7], "value": "23"}]}), |g| {
            g[1] == 3 && (g[6] == 3 || g[7] == 3)
        }),
        (json!({"type": 401, "lines": [[0, 1]], "minDifference": 3}), |g| (g[0] - g[1]).abs() == 3),
        (lines(404, &[1, 2, 6, 5]), |g| g[1] == g[2] + g[6] && g[1] == g[5]),
        (json!({"type": 404, "lines": [[1, 2, 6, 5]], "singleRegionTotals": true}), |g| g[1] + g[5] == g[2] + g[6]),
        (lines(405, &[1, 6, 11]), |g| g[1] - g[6] == g[6] - g[11]),
        (json!({"type": 406, "lines": [[0, 1, 6]], "groups": [0b110, 0b1_1000]}), |g| {
            (g[0] < 3) != (g[1] < 3) && (g[1] < 3) != (g[6] < 3)
        }),
        (json!({"type": 408, "bulbsWithArrows": [{"bulbCells": [0], "arrows": [[0, 1, 6]]}]}), |g| g[0] == g[1] + g[6]),
        (lines(409, &[0, 1, 6, 7]), |g| g[0] + g[7] == g[1] + g[6]),
        (json!({"type": 500, "clues": [{"outerCell": 2, "value": 5, "diagonal": -1}]}), |g| g[2] + g[7] == 5),
        (outside(502, 5), |g| [3, 2, 1, 0].iter().take(g[3] as usize).map(|&it| g[it]).sum::<i32>() == 5),
        (outside(504, 2), |g| g[4 - g[3] as usize] == 2),
        (json!({"type": 601, "cells": [1]}), |g| g[g[1] as usize - 1] == 2),
    ];
    let solutions = |text: &str| {
        let mut all = Vec::new();
        let keep = |it: ninefold_core::Solution| {
            all.push(Vec::from_iter(it.digits().iter().map(|&digit| i32::from(digit))));
            std::ops::ControlFlow::Continue(())
        };
        solver().for_each_solution(&puzzle(text), keep).unwrap();
        all.sort();
        all
    };
    let all = solutions(&".".repeat(16));
    for (item, test) in cases {
        let file = file(BOXES, json!([]), item);
        let expected: Vec<_> = all.iter().filter(|grid| test(grid)).cloned().collect();
        assert!(expected.len() < all.len());
        assert_eq!(solutions(&link(&file)), expected, "{file}");
        assert_eq!(puzzle(&format!("{file:#}")), puzzle(&link(&file)));
    }
}

#[test]
fn a_setters_code_is_named_and_gives_unsure() {
    let cell = |(at, digit): (usize, char)| json!({"value": digit.to_digit(10), "given": at > 0});
    let cells: Value = "1423231442313142".chars().enumerate().map(cell).collect();
    let fog = link(&file(BOXES, cells.clone(), json!({"type": 4000, "cells": [0]})));
    assert_eq!(record(Task::convert(), &fog)["solution"], "1423231442313142");
    assert!(solver().solve(&puzzle(&fog)).is_ok());
    for (item, named) in [
        (json!({"type": 1000, "definition": {"name": "no roping"}}), "JavaScript \"no roping\""),
        (json!({"type": 77}), "type 77"),
    ] {
        let failure = solver().solve(&puzzle(&link(&file(BOXES, cells.clone(), item)))).unwrap_err();
        assert!(matches!(&failure, Failure::Unsure(why) if why.contains(named)), "{failure}");
    }
}

#[test]
fn disjoint_groups_in_a_jigsaw_are_by_place_in_the_region() {
    let regions = [0, 0, 0, 0, 1, 1, 2, 2, 1, 3, 3, 2, 1, 3, 3, 2];
    let groups = [[0, 4, 6, 9], [1, 5, 7, 10], [2, 8, 11, 13], [3, 12, 15, 14]]
        .map(|it| json!({"type": "distinct", "cells": it}));
    let ours = puzzle(&json!({"puzzle": ".".repeat(16), "regions": regions, "constraints": groups}).to_string());
    let grid: Vec<Vec<_>> = regions.chunks(4).map(|row| row.iter().map(|it| json!({"region": it})).collect()).collect();
    assert_eq!(puzzle(&link(&file(regions, json!([]), json!({"type": 14})))), ours);
    assert_eq!(puzzle(&json!({"size": 4, "grid": grid, "disjointgroups": true}).to_string()), ours);
}
