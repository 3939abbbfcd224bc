//! `check --minimal` and `minimize` on puzzles with clues.

use crate::support::{pipe, run};
use serde_json::{Value, json};

const GIVENS: &str = "........2......1";
const SOLUTION: &str = "1234341221434321";

/// It needs the two thermometers, and neither its cage nor its dot.
fn record() -> Value {
    json!({
        "puzzle": GIVENS,
        "cages": [{"sum": 3, "cells": [0, 1]}],
        "constraints": [
            {"type": "white-dot", "cells": [2, 3]},
            {"type": "thermo", "cells": [0, 1, 2, 3]},
            {"type": "thermo", "cells": [15, 14, 13, 12]},
        ],
    })
}

fn assert_is_minimized(text: &str) {
    let record = &pipe(&["convert", "--format", "json"], text).records()[0];
    assert!(!record.to_string().contains("white-dot") && !record.to_string().contains("sum"), "{text}");
    pipe(&["check", "--minimal"], text).gives(0, &["unique"]);
    pipe(&["solve"], text).gives(0, &[SOLUTION]);
}

#[test]
fn needless_clues_are_named_with_their_cells() {
    let result = run(&["check", "--minimal", "--format", "json", &record().to_string()]).result();
    let clues = json!([
        {"type": "cage", "cells": [0, 1], "value": 3},
        {"type": "white-dot", "cells": [2, 3], "value": 1},
    ]);
    assert_eq!((&result["status"], &result["redundant_clues"]), (&json!("not-minimal"), &clues));
    assert!(result["message"].as_str().unwrap().ends_with("cage 3: r1c1 r1c2; white-dot: r1c3 r1c4"), "{result}");
    let drawing = run(&["check", "--minimal", "--format", "pretty", &record().to_string()]).stdout;
    assert!(drawing.contains("\n  cage 3: r1c1 r1c2\n  white-dot: r1c3 r1c4\n"), "{drawing}");
}

#[test]
fn a_removed_clue_is_gone_in_every_format() {
    let mut record = record();
    record["rules"] = json!("The cage adds up to three.");
    let table = pipe(&["convert", "--format", "csv"], &record.to_string()).stdout;
    for input in [record.to_string(), table] {
        for format in ["line", "grid", "json", "same", "csv", "tsv", "fpuzzles", "sudokupad"] {
            let minimal = pipe(&["minimize", "--format", format], &input).says_nothing().stdout;
            assert_is_minimized(&minimal);
            assert!(!pipe(&["convert", "--format", "json"], &minimal).stdout.contains("three"), "{minimal}");
        }
    }
}

#[test]
fn cages_under_other_keys_go_too() {
    for key in ["killerCages", "areas", "Cages"] {
        let mut record = record();
        record[key] = record.as_object_mut().unwrap().remove("cages").unwrap();
        for format in ["json", "csv"] {
            assert_is_minimized(&pipe(&["minimize", "--format", format], &record.to_string()).stdout);
        }
    }
}

#[test]
fn a_table_that_cannot_say_what_is_left_is_refused() {
    let mut record = record();
    record["type"] = json!("killer");
    pipe(&["minimize", "--format", "csv"], &record.to_string()).says("use --format json");
    assert_is_minimized(&pipe(&["minimize", "--format", "json"], &record.to_string()).stdout);
}

#[test]
fn symmetric_clues_go_together_and_others_alone() {
    let marks = json!([{"type": "odd", "cells": [0, 15]}, {"type": "even", "cells": [1, 14, 3]}]);
    let thermos = [[4, 5], [11, 10]].map(|cells| json!({"type": "thermo", "cells": cells}));
    let mut record = json!({"puzzle": SOLUTION, "constraints": marks});
    record["constraints"].as_array_mut().unwrap().extend(thermos);
    let (mut pairs_kept, mut halves_kept) = (0, 0);
    for (seed, symmetry) in (1..=12).flat_map(|seed| [(seed, "half-turn"), (seed, "none")]) {
        let arguments = ["minimize", "--format", "json", "--seed", &seed.to_string(), "--symmetry", symmetry];
        let minimal = pipe(&arguments, &record.to_string()).says_nothing();
        pipe(&["solve", "--unique"], &minimal.stdout).gives(0, &[SOLUTION]);
        let clues = minimal.records()[0]["constraints"].as_array().cloned().unwrap_or_default();
        let has = |cell: usize| clues.iter().any(|clue| clue["cells"].as_array().unwrap().contains(&json!(cell)));
        for [one, other] in [[0, 15], [1, 14], [4, 11]].map(|pair| pair.map(has)) {
            assert!(one == other || symmetry == "none", "{}", minimal.stdout);
            pairs_kept += usize::from(one && symmetry != "none");
            halves_kept += usize::from(one != other);
        }
    }
    assert!(pairs_kept > 0 && halves_kept > 0);
}

#[test]
fn a_link_loses_the_drawings_and_the_prose_of_its_clues() {
    let link = include_str!("../../../../examples/link.txt");
    let solution = pipe(&["solve"], link).stdout;
    let mut record = pipe(&["convert", "--format", "json"], link).records().remove(0);
    let sum = solution.bytes().take(2).map(|digit| digit - b'0').sum::<u8>();
    record["cages"] = json!([{"sum": sum, "cells": [0, 1]}]);
    for format in ["json", "csv", "sudokupad"] {
        let minimal = pipe(&["minimize", "--format", format], &record.to_string()).says_nothing().stdout;
        let read_back = pipe(&["convert", "--format", "json"], &minimal).stdout;
        assert!(!read_back.contains("drawings") && !read_back.contains("inferred"), "{read_back}");
        pipe(&["check", "--minimal"], &minimal).gives(0, &["unique"]);
        pipe(&["solve"], &minimal).gives(0, &[solution.trim()]);
    }
}
