//! `minimize`, `canon` and `shuffle`.

use crate::puzzles::*;
use crate::support::{Folder, pipe, run};

#[test]
fn a_minimised_puzzle_keeps_its_solution() {
    let minimal = run(&["minimize", EASY]).stdout;
    pipe(&["check", "--minimal"], &minimal).gives(0, &["unique"]);
    pipe(&["solve"], &minimal).gives(0, &[EASY_SOLVED]);
    run(&["minimize", SPARSE, SIX_WAYS]).gives(1, &[SPARSE, "multiple"]);
}

#[test]
fn equivalents_differ_and_share_a_form_and_their_solutions_follow() {
    let table = format!("id,puzzle,solution\n7,{EASY},{EASY_SOLVED}\n");
    let shuffled = pipe(&["shuffle", "-n", "3", "--seed", "1", "--format", "csv"], &table).stdout;
    assert!(!shuffled.contains(EASY) && shuffled.matches("\n7,").count() == 3);
    pipe(&["check"], &shuffled).gives(0, &["unique"; 3]).says("3 of 3 claimed solutions right");
    pipe(&["canon"], &shuffled).gives(0, &[run(&["canon", EASY]).stdout.trim(); 3]);
}

#[test]
fn the_filters_pass_records_through_as_they_came() {
    let twin = run(&["shuffle", "--seed", "1", EASY]).stdout;
    let [first, second, third] = [format!("{EASY} a"), format!("{} b", twin.trim()), format!("{SPARSE} c")];
    let folder = Folder::new().with("all.txt", &[&first, &second, &third]).with("seen.txt", &[twin.trim()]);
    for threads in ["1", "3"] {
        folder
            .run(&["canon", "--dedupe", "--threads", threads, "all.txt"])
            .gives(0, &[&first, &third])
            .says("1 duplicate");
    }
    folder.run(&["canon", "--exclude", "seen.txt", "all.txt"]).gives(0, &[&third]).says("2 excluded");
    folder.run(&["canon", "--exclude", "missing.txt", "all.txt"]).gives(2, &[]).says("missing.txt");
}
