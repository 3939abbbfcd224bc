//! `generate --pattern`, and `minimize` with a seed or a symmetry.

use crate::puzzles::*;
use crate::support::{Folder, pipe, run};

const PATTERN: &str = "..xx......x...xxx.x...x.....x.x.x..xx...x...x.......xx..x.............x.x...xx.xx";

fn shape(puzzle: &str) -> String {
    puzzle.replace(|it: char| it.is_ascii_alphanumeric(), "x")
}

#[test]
fn the_puzzles_lie_on_the_pattern_and_are_proper_and_inequivalent() {
    let made = run(&["generate", "-n", "3000", "--seed", "1", "--pattern", PATTERN, "--threads", "1"]).stdout;
    assert!(made.lines().all(|puzzle| shape(puzzle) == PATTERN));
    pipe(&["count", "--limit", "2"], &made).gives(0, &["1"; 3000]);
    pipe(&["canon", "--dedupe"], &made).says("3,000 kept, 0 duplicate");
    assert_eq!(run(&["generate", "-n", "3000", "--seed", "1", "--pattern", PATTERN, "--threads", "3"]).stdout, made);
}

#[test]
fn a_pattern_is_the_same_however_it_is_written() {
    let rows: Vec<_> = PATTERN.as_bytes().chunks(9).map(|row| str::from_utf8(row).unwrap().replace('x', "X")).collect();
    let folder = Folder::new().with("shape.txt", &[&format!("\u{FEFF}{}", rows.join("\r\n"))]);
    let first = |pattern: &str| folder.run(&["generate", "--seed", "1", "--pattern", pattern]).says_nothing().stdout;
    let expected = first(PATTERN);
    for other in ["shape.txt", &PATTERN.replace('x', "*"), &PATTERN.replace('x', "1").replace('.', "0")] {
        assert_eq!(first(other), expected, "{other}");
    }
}

#[test]
fn a_pattern_goes_with_a_rating() {
    let made = run(&["generate", "-n", "5", "--seed", "1", "--pattern", PATTERN, "--difficulty", "hard"]).stdout;
    let rated = pipe(&["rate", "--format", "json"], &made).records();
    assert_eq!(rated.iter().filter(|record| record["result"]["level"] == "hard").count(), 5);
    assert!(made.lines().all(|puzzle| shape(puzzle) == PATTERN));
}

#[test]
fn what_is_plainly_impossible_is_refused() {
    let (sixteen, two_rows) = (shape(&SPARSE.replacen('5', ".", 1)), "x".repeat(63) + &".".repeat(18));
    let two_columns = "x.x.xx.x.".replacen('x', ".", 1).repeat(9);
    for (options, cause) in [
        (&["--pattern", &sixteen][..], "the pattern has 16"),
        (&["--pattern", &two_rows], "rows 8 and 9"),
        (&["--pattern", &two_columns], "columns 1 and 2"),
        (&["--pattern", &PATTERN[1..]], "80 symbols"),
        (&["--pattern", "missing.txt"], "as a file"),
        (&["--pattern", PATTERN, "--givens", "30"], "that number of givens"),
        (&["--pattern", PATTERN, "--symmetry", "mirror"], "does not have the symmetry"),
        (&["--pattern", PATTERN, "--variant", "x"], "for classic"),
        (&["--givens", "80", "--difficulty", "hard"], "so few blanks"),
        (&["--givens", "76..", "--technique", "w-wing"], "so few blanks"),
        (&["--givens", "78", "--rating", "1.2"], "so few blanks"),
    ] {
        run(&[&["generate"], options].concat()).gives(2, &[]).says(cause);
    }
    assert_eq!(run(&["generate", "--givens", "80", "--difficulty", "easy"]).status, 0);
}

#[test]
fn a_seed_gives_each_record_its_own_minimal_puzzle() {
    let grids = format!("{EASY_SOLVED}\n").repeat(3);
    let [first, again, other] = ["1", "1", "2"].map(|seed| pipe(&["minimize", "--seed", seed], &grids).stdout);
    assert!(first == again && first != other && first[..81] != first[82..163]);
    pipe(&["check", "--minimal"], &first).gives(0, &["unique"; 3]);
    pipe(&["solve"], &first).gives(0, &[EASY_SOLVED; 3]);
}

#[test]
fn a_symmetry_is_kept_and_no_further_pair_can_go() {
    for grid in [EASY_SOLVED, "253146641532564321132654326415415263"] {
        let made = run(&["minimize", "--symmetry", "half-turn", "--seed", "1", grid]).stdout.trim().to_owned();
        assert_eq!(shape(&made), shape(&made).chars().rev().collect::<String>());
        run(&["solve", "--unique", &made]).gives(0, &[grid]);
        let without = |cell: usize| {
            let is_gone = |at: usize| at == cell || at == made.len() - 1 - cell;
            made.char_indices().map(|(at, it)| if is_gone(at) { '.' } else { it }).chain(['\n']).collect::<String>()
        };
        let thinner: String = made.match_indices(|it| it != '.').map(|(cell, _)| without(cell)).collect();
        pipe(&["check"], &thinner).gives(1, &vec!["multiple"; thinner.lines().count()]);
    }
    run(&["minimize", "--symmetry", "mirror", EASY]).gives(2, &["invalid"]).says("do not have that symmetry");
}
