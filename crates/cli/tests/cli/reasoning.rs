//! `rate`, `explain` and `hint`.

use crate::puzzles::*;
use crate::support::{pipe, run};
use serde_json::json;

const MEDIUM: &str = "1.....7.47..9.5..........98....1.64.4.3.2.8.7.16.7....82..........8.6..16.7.....9";
const HARDEST: &str = "..8....2..1...7..3..3...4.9......9.4....8..6.4.61.......19.......93..6.7....25...";

#[test]
fn a_rating_follows_its_puzzle_and_a_failure_has_no_number() {
    let rated = format!("{MEDIUM} ED=2.0/1.2/1.2");
    run(&["rate", MEDIUM, SIX_WAYS, MISTYPED, CLASHING]).gives(1, &[&rated, "multiple", "unsolvable", "conflict"]);
    let expected = json!({
        "status": "solved", "er": 2.0, "ep": 1.2, "ed": 1.2, "level": "easy", "technique": "direct-hidden-pair",
        "effort": 256
    });
    assert_eq!(run(&["rate", "--format", "json", MEDIUM]).result(), expected);
    assert!(
        run(&["rate", "--format", "csv", MEDIUM])
            .stdout
            .ends_with(",solved,2.0,1.2,1.2,easy,direct-hidden-pair,256,\n")
    );
}

#[test]
fn rating_stops_at_either_limit() {
    let expected = [format!("{HARDEST} ED>2.0"), format!("{MEDIUM} ED=2.0/1.2/1.2")];
    run(&["rate", "--max", "2", HARDEST, MEDIUM]).gives(0, &[&expected[0], &expected[1]]);
    run(&["rate", "--timeout", "0.001", HARDEST]).gives(1, &["unknown"]).says("time limit");
}

#[test]
fn the_steps_of_an_explanation_fill_the_grid() {
    let mut grid = EASY.as_bytes().to_vec();
    for step in run(&["explain", "--format", "json", EASY]).result()["steps"].as_array().unwrap() {
        let placed = &step["placements"][0];
        grid[placed["cell"].as_u64().unwrap() as usize] = b'0' + placed["digit"].as_u64().unwrap() as u8;
    }
    assert_eq!(grid, EASY_SOLVED.as_bytes());
    assert_eq!(run(&["explain", EASY]).stdout.lines().count(), 45);
    assert_eq!(run(&["explain", "--format", "pretty", EASY]).stdout.matches('┌').count(), 45);
}

#[test]
fn a_hint_is_a_step_or_a_mistake_or_the_end() {
    run(&["hint", EASY]).gives(0, &["Hidden single: r3c3 is 6. In box 1, the 6 can go only in r3c3."]);
    run(&["hint", MISTYPED]).gives(1, &["unsolvable"]).says("--original");
    let hint = |position| run(&["hint", "--format", "json", "--original", EASY, position]).result();
    assert_eq!([EASY, MISTYPED, EASY_SOLVED].map(|it| hint(it)["kind"].clone()), ["step", "mistakes", "finished"]);
    assert_eq!(hint(MISTYPED)["wrong"], json!([{"cell": 0, "digit": 4}]));
}

#[test]
fn a_saved_game_distinguishes_its_givens_from_its_entries() {
    let cell = |(at, symbol): (usize, char)| match symbol {
        _ if at == 0 => "u4".to_owned(),
        '.' => "123456789".to_owned(),
        given => given.to_string(),
    };
    let cells: Vec<_> = EASY.chars().enumerate().map(cell).collect();
    let sdx: String = cells.chunks(9).map(|row| row.join(" ") + "\n").collect();
    pipe(&["hint"], &sdx).gives(0, &["Mistake: r1c1 is not 4."]);
}
