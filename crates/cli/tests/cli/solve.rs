use crate::puzzles::*;
use crate::support::{lines, pipe, run};

#[test]
fn the_judges_sample_gives_its_exact_output_and_nothing_else() {
    for arguments in [&[][..], &["solve"], &["-"]] {
        pipe(arguments, &lines(&[EASY, SPARSE, "end"])).gives(0, &[EASY_SOLVED, SPARSE_SOLVED]).says_nothing();
    }
}

#[test]
fn no_puzzles_give_no_output() {
    for input in ["", "end\n"] {
        pipe(&[], input).gives(0, &[]).says_nothing();
    }
}

#[test]
fn ignore_end_reads_on() {
    let input = lines(&[EASY, "end", SPARSE]);
    pipe(&[], &input).gives(0, &[EASY_SOLVED]);
    pipe(&["--ignore-end"], &input).gives(0, &[EASY_SOLVED, SPARSE_SOLVED]).says_nothing();
}

#[test]
fn several_solutions_fail_only_with_unique() {
    let trusting = run(&[SIX_WAYS]).says_nothing();
    assert!(trusting.status == 0 && SIX_SOLUTIONS.contains(&trusting.stdout.trim_end()), "{trusting:?}");
    for engine in ["auto", "backtrack"] {
        run(&["--unique", "--engine", engine, SIX_WAYS, EASY])
            .gives(1, &["multiple", EASY_SOLVED])
            .says("more than one solution");
    }
}

#[test]
fn all_lists_every_solution_once_and_starts_with_the_usual_one() {
    let all = run(&["--all", SIX_WAYS]).says_nothing();
    assert!(all.stdout.starts_with(&run(&[SIX_WAYS]).stdout));
    let mut solutions: Vec<_> = all.stdout.lines().collect();
    solutions.sort_unstable();
    assert_eq!(solutions, SIX_SOLUTIONS);
}

#[test]
fn all_puts_an_empty_line_between_puzzles() {
    run(&["--all", EASY, CLASHING, MISTYPED, TOO_SHORT, SPARSE])
        .gives(2, &[EASY_SOLVED, "", "conflict", "", "unsolvable", "", "invalid", "", SPARSE_SOLVED]);
}

#[test]
fn the_limit_is_reported_only_when_it_hides_solutions() {
    let list = |limit| run(&["--all", "--engine", "backtrack", "--limit", limit, SIX_WAYS]);
    list("5").gives(0, &SIX_SOLUTIONS[..5]).says("more solutions than the limit of 5");
    list("6").gives(0, &SIX_SOLUTIONS).says_nothing();
    list("0").gives(0, &SIX_SOLUTIONS).says_nothing();
    assert_eq!(run(&["--all", EMPTY]).says("--limit").stdout.lines().count(), 1000);
}

#[test]
fn backtracking_gives_the_smallest_solution() {
    run(&["--engine", "backtrack", SIX_WAYS, CLASHING, MISTYPED])
        .gives(1, &[SIX_SOLUTIONS[0], "conflict", "unsolvable"]);
}

#[test]
fn a_list_that_runs_out_of_time_ends_in_unknown() {
    for engine in ["auto", "backtrack"] {
        let list = run(&["--all", "--limit", "0", "--timeout", "0.001", "--engine", engine, EMPTY]).says("time limit");
        assert_eq!((list.status, list.stdout.lines().last()), (1, Some("unknown")));
    }
}

#[test]
fn output_and_messages_are_the_same_on_any_number_of_threads() {
    let input = lines(&[EASY, SIX_WAYS, CLASHING, SPARSE, TOO_SHORT, MISTYPED, EMPTY]).repeat(300);
    for task in [&["solve"][..], &["--all", "--limit", "9"], &["count", "--limit", "9", "--format", "csv"]] {
        let on_threads = |threads| pipe(&[task, &["--threads", threads]].concat(), &input);
        let alone = on_threads("1");
        assert!(alone.stdout.lines().count() >= 2100);
        assert!(on_threads("2") == alone && on_threads("7") == alone, "{task:?}");
    }
}

#[test]
fn each_set_of_instructions_gives_the_same_answers_or_is_refused() {
    let expected = run(&["--simd", "portable", SIX_WAYS, EMPTY, EASY]);
    assert!(expected.stdout.ends_with(&lines(&[EASY_SOLVED])));
    let mut refused = 0;
    for simd in ["auto", "avx512", "avx2", "neon"] {
        let outcome = run(&["--simd", simd, SIX_WAYS, EMPTY, EASY]);
        if outcome != expected {
            outcome.gives(2, &[]).says(&format!("cannot run {simd:?}")).says("portable");
            refused += 1;
        }
    }
    assert!(refused > 0, "no processor has them all");
}
