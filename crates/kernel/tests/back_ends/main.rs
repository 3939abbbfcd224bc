//! Tests each back end against a naive solver and the others. This is quick enough to run under emulation.

mod cases;
mod oracle;

use cases::{AWKWARD_LENGTHS, CASES, Case, GIVENS_CASES, MOST_LISTED, candidates_of, equivalent, seeded, thinned};
use ninefold_kernel::{Backend, Digits, Found, Goal, Masks, Puzzles, Search, Tree};

const GOALS: [Goal; 3] = [Goal::First, Goal::Count(2), Goal::Count(MOST_LISTED as u64)];

fn searches() -> impl Iterator<Item = Search> {
    Backend::available().map(Search::new)
}

fn masks(case: &Case) -> Masks {
    std::array::from_fn(|cell| case.candidates[cell].iter().map(|digit| 1 << (digit - 1)).sum())
}

/// Hands over the cases as givens if they all have them, and else as candidates.
fn with_puzzles<T>(cases: &[&Case], work: impl FnOnce(Puzzles<'_>) -> T) -> T {
    match cases.iter().map(|case| case.givens).collect::<Option<Vec<_>>>() {
        Some(givens) => work(Puzzles::Givens(&givens)),
        None => work(Puzzles::Candidates(&cases.iter().map(|case| masks(case)).collect::<Vec<_>>())),
    }
}

fn run(search: &mut Search, puzzles: Puzzles<'_>, goal: Goal) -> Vec<Found> {
    let mut spare = Search::new(search.backend());
    let mut finish = |mut tree: Tree| {
        spare.advance(&mut tree, usize::MAX);
        tree.take_found()
    };
    let mut results = vec![Found::NONE; puzzles.len()];
    search.run(puzzles, goal, &mut results, &mut finish);
    results
}

fn first_solutions(search: &mut Search, puzzles: Puzzles<'_>) -> Vec<Option<Digits>> {
    run(search, puzzles, Goal::First).iter().map(|found| (found.count > 0).then_some(found.solution)).collect()
}

/// Bypasses the test harness's capture of output, so that every run says which back ends it could not test.
#[test]
fn every_back_end_of_this_processor_is_found() {
    let names: Vec<_> = Backend::available().map(Backend::name).collect();
    std::io::Write::write_all(&mut std::io::stderr(), format!("back ends under test: {names:?}\n").as_bytes()).unwrap();
    assert_eq!(names.last(), Some(&"portable"));
    assert_eq!(names.contains(&"neon"), cfg!(target_arch = "aarch64"));
    #[cfg(target_arch = "x86_64")]
    assert_eq!(names.contains(&"avx2"), is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi2"));
}

#[test]
fn batches_of_every_awkward_length() {
    for mut search in searches() {
        for (length, goal) in AWKWARD_LENGTHS.into_iter().flat_map(|length| GOALS.map(|goal| (length, goal))) {
            for kind in [&CASES[..GIVENS_CASES], &CASES[GIVENS_CASES..]] {
                let cases: Vec<_> = kind.iter().cycle().skip(3 * length).take(length).collect();
                let results = with_puzzles(&cases, |puzzles| run(&mut search, puzzles, goal));
                for (at, (case, found)) in cases.iter().zip(results).enumerate() {
                    let place = format!("{at} of {length}, {goal:?} on {}", search.backend().name());
                    assert_eq!(found.count, goal.limit().min(case.solutions.len() as u64), "{place}");
                    assert!(found.count == 0 || oracle::is_solution(&case.candidates, &found.solution), "{place}");
                }
            }
        }
    }
}

#[test]
fn enumeration_lists_each_solution_once() {
    for mut search in searches() {
        for case in CASES.iter().filter(|case| case.solutions.len() < MOST_LISTED) {
            let mut tree = with_puzzles(&[case], |puzzles| Tree::new(puzzles, 0, Goal::First));
            let mut solutions = Vec::new();
            while !tree.is_finished() {
                search.enumerate(&mut tree, 3, &mut solutions);
            }
            solutions.sort();
            assert_eq!(case.solutions, solutions, "{:?} on {}", case.candidates, search.backend().name());
        }
    }
}

#[test]
fn all_choose_the_same_of_many_solutions() {
    let rng = &mut seeded(6);
    let many: Vec<_> = CASES.iter().filter(|case| case.solutions.len() > 1).collect();
    let givens: Vec<_> = many.iter().filter_map(|case| case.givens).map(|givens| equivalent(&givens, rng)).collect();
    let candidates: Vec<_> = many.iter().map(|case| masks(case)).collect();
    for puzzles in [Puzzles::Givens(&givens), Puzzles::Candidates(&candidates)] {
        let answers: Vec<_> = searches().map(|mut search| first_solutions(&mut search, puzzles)).collect();
        assert!(answers[0].iter().all(Option::is_some));
        assert!(answers.iter().all(|answer| *answer == answers[0]));
    }
}

#[test]
fn a_lone_puzzle_gets_the_solution_that_it_gets_among_others() {
    let many: Vec<_> = CASES.iter().filter(|case| case.solutions.len() > 1).collect();
    let (givens, candidates): (Vec<_>, Vec<_>) = many.into_iter().partition(|case| case.givens.is_some());
    for mut search in searches() {
        for cases in [&givens, &candidates] {
            let mut solve = |cases: &[&Case]| with_puzzles(cases, |puzzles| first_solutions(&mut search, puzzles));
            let alone: Vec<_> = cases.chunks(1).flat_map(&mut solve).collect();
            assert_eq!(solve(&cases.repeat(4)), alone.repeat(4));
        }
    }
}

/// The puzzles lose more and more givens, so that the trees have every depth and any different guess would show.
#[test]
fn every_layout_finds_the_same_first_solution() {
    let rng = &mut seeded(7);
    let sources = CASES.iter().filter(|case| case.solutions.len() == 1).filter_map(|case| case.givens).cycle();
    let givens: Vec<_> =
        sources.zip(0..1500).map(|(givens, at)| thinned(equivalent(&givens, rng), at % 24, rng)).collect();
    let mut answers = Vec::new();
    for mut search in searches() {
        for length in [1, 6, 70, givens.len()] {
            let solve = |givens| first_solutions(&mut search, Puzzles::Givens(givens));
            answers.push(givens.chunks(length).flat_map(solve).collect::<Vec<_>>());
            assert!(answers.last() == answers.first(), "batches of {length} on {}", search.backend().name());
        }
    }
    for (givens, solution) in givens.iter().zip(&answers[0]) {
        assert!(oracle::is_solution(&candidates_of(givens), &solution.unwrap()));
    }
}

#[test]
fn a_cell_above_nine_leaves_no_solution() {
    let solution: Digits = CASES[0].solutions[0].clone().try_into().unwrap();
    let mut givens = Vec::new();
    for (cell, value) in (0..81).flat_map(|cell| [10, 12, 15, 16, 17, 128, 255].map(|value| (cell, value))) {
        givens.extend([[0; 81], solution, solution]);
        givens.iter_mut().rev().skip(1).take(2).for_each(|spoilt| spoilt[cell] = value);
    }
    for mut search in searches() {
        for batch in [3, 60, givens.len()].into_iter().flat_map(|length| givens.chunks(length)) {
            let found = first_solutions(&mut search, Puzzles::Givens(batch));
            assert!(found.chunks(3).all(|found| found == [None, None, Some(solution)]), "{}", search.backend().name());
        }
    }
}

#[test]
fn a_count_that_is_shared_among_lanes_loses_nothing() {
    let rng = &mut seeded(8);
    let proper = CASES[0].givens.unwrap();
    let mut givens = vec![proper; 512];
    givens.iter_mut().step_by(2).for_each(|givens| *givens = thinned(proper, 3, rng));
    let goal = Goal::Count(3000);
    for mut search in searches() {
        let alone: Vec<_> = givens.chunks(1).flat_map(|one| run(&mut search, Puzzles::Givens(one), goal)).collect();
        let together = run(&mut search, Puzzles::Givens(&givens), goal);
        assert!(alone.iter().zip(&together).all(|(alone, together)| alone.count == together.count));
    }
}
