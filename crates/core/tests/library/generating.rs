use crate::naive::Naive;
use crate::{puzzle, solver};
use ninefold_core::{
    GenerateError, Generated, Generator, Level, Order, Rating, Simd, Solver, Symmetry, Technique, Variant,
};
use std::collections::HashSet;
use std::time::Duration;

fn new(seed: u64) -> Generator {
    Generator::new(solver(), seed).time_limit(Duration::MAX)
}

fn rated(low: &str, high: &str) -> std::ops::RangeInclusive<Rating> {
    low.parse().unwrap()..=high.parse().unwrap()
}

/// `orbit` gives the cells that must go with one.
fn assert_minimal(made: &Generated, orbit: impl Fn(usize) -> Vec<usize>) {
    let naive = assert_proper(made);
    for cell in (0..naive.givens.len()).filter(|&cell| naive.givens[cell] != 0) {
        assert!(orbit(cell).iter().all(|&twin| naive.givens[twin] != 0), "{} is not symmetric", made.puzzle);
        assert_eq!(naive.count_without(&orbit(cell), 2), 2, "{} does not need cell {cell}", made.puzzle);
    }
}

fn assert_proper(made: &Generated) -> Naive {
    let naive = Naive::of(&made.puzzle);
    assert!(naive.is_solution(made.solution.digits()) && naive.count(2) == 1, "{}", made.puzzle.to_json());
    naive
}

#[test]
fn puzzles_are_unique_and_minimal_and_have_grids_of_their_own() {
    let made = new(1).take(200).unwrap();
    made[..12].iter().for_each(|made| assert_minimal(made, |cell| vec![cell]));
    assert_eq!(made.iter().map(|made| made.solution.to_grid().unwrap().canon()).collect::<HashSet<_>>().len(), 200);
}

#[test]
fn symmetric_puzzles_are_minimal_within_their_symmetry() {
    type Move = fn(usize) -> usize;
    let [turn, mirror, flip]: [Move; 3] =
        [|at| at % 9 * 9 + 8 - at / 9, |at| at / 9 * 9 + 8 - at % 9, |at| 72 - at / 9 * 9 + at % 9];
    let [half, diagonal, anti]: [Move; 3] = [|at| 80 - at, |at| at % 9 * 9 + at / 9, |at| 80 - (at % 9 * 9 + at / 9)];
    let moves: [&[Move]; 8] =
        [&[half], &[turn], &[mirror], &[flip], &[mirror, flip], &[diagonal], &[anti], &[diagonal, anti]];
    for (&symmetry, moves) in Symmetry::ALL[1..].iter().zip(moves) {
        let grow = |cells: Vec<usize>, _| {
            cells.iter().flat_map(|&at| moves.iter().map(move |it| it(at)).chain([at])).collect()
        };
        assert_minimal(&new(2).symmetry(symmetry).take(1).unwrap()[0], |cell| (0..3).fold(vec![cell], grow));
    }
}

#[test]
fn a_puzzle_has_the_rating_that_was_asked_for() {
    for ratings in [rated("0", "1.5"), rated("3.0", "3.2"), rated("5.0", "7.4"), rated("7.5", "20")] {
        for made in new(3).rating(ratings.clone()).graded(true).take(2).unwrap() {
            assert_proper(&made);
            let grade = solver().rate(&made.puzzle).unwrap();
            assert!(ratings.contains(&grade.er) && made.grade == Some(grade), "{grade} for {ratings:?}");
        }
    }
}

#[test]
fn a_technique_is_used_and_nothing_harder() {
    for technique in [Technique::NakedSingle, Technique::XWing, Technique::UniqueRectangle] {
        let made = &new(4).technique(technique).take(1).unwrap()[0];
        let steps = solver().explain(&made.puzzle, Order::Se).unwrap().steps;
        let of_technique = steps.iter().filter(|step| step.technique() == technique).map(|step| step.rating()).max();
        assert_eq!(of_technique, steps.iter().map(|step| step.rating()).max());
    }
}

#[test]
fn the_number_of_givens_is_kept() {
    for givens in [21..=21, 36..=40, 80..=80] {
        let naive = assert_proper(&new(5).givens(givens.clone()).take(1).unwrap()[0]);
        assert!(givens.contains(&naive.givens.iter().filter(|&&given| given != 0).count()));
    }
}

#[test]
fn other_sizes_are_unique_and_minimal_and_other_rules_unique() {
    for generator in [new(6).size(4), new(6).box_shape(3, 2)] {
        generator.take(2).unwrap().iter().for_each(|made| assert_minimal(made, |cell| vec![cell]));
    }
    let six = || new(6).size(6);
    let variants = [Variant::X, Variant::Windoku, Variant::Antiknight, Variant::Antiking, Variant::Disjoint]
        .into_iter()
        .map(|variant| six().rule(variant.name()).unwrap());
    let shapes = [new(6).size(5).rule("jigsaw"), six().rule("killer").unwrap().rule("jigsaw").unwrap().rule("x")];
    for generator in variants.chain(shapes.map(Result::unwrap)) {
        generator.take(2).unwrap().iter().for_each(|made| _ = assert_proper(made));
    }
    assert_proper(&new(6).size(10).givens(45..=100).take(1).unwrap()[0]);
}

/// Such rules tell the digits apart, so the first row cannot simply be fixed.
#[test]
fn any_rule_without_cells_can_be_asked_for() {
    let board = crate::any_rule::Board::usual(6, 2);
    for name in ["non-consecutive", "no-xv", "global-entropy", "anti-taxicab"] {
        let made = &new(6).size(6).givens(6..=36).rule(name).unwrap().take(1).unwrap()[0];
        let mut obeying = board.solutions(&made.puzzle.givens(), usize::MAX);
        obeying.retain(|grid| board.obeys(grid, &[serde_json::json!({"type": name})]));
        assert_eq!(obeying, [made.solution.digits()], "{name}");
    }
}

#[test]
fn a_seed_gives_the_same_on_any_threads_and_back_end_and_a_longer_run_begins_alike() {
    let expected = Generator::new(Solver::new().threads(8), 7).take(700).unwrap();
    for (simd, threads) in Simd::available().zip(1..) {
        assert_eq!(Generator::new(Solver::new().simd(simd).threads(threads), 7).take(600).unwrap(), expected[..600]);
    }
    for (size, rule) in [(6, "killer"), (7, "jigsaw"), (6, "thermo"), (10, "x")] {
        let made = |solver| Generator::new(solver, 7).size(size).rule(rule).unwrap().take(3).unwrap();
        let expected = made(solver());
        for (simd, threads) in Simd::available().zip(1..) {
            assert_eq!(made(Solver::new().simd(simd).threads(threads)), expected, "{rule}");
        }
    }
}

#[test]
fn a_seed_gives_other_grids_for_another_request_and_the_same_however_it_is_put() {
    let solutions = |request: Generator| request.take(30).unwrap().into_iter().map(|made| made.solution.to_string());
    let plain: HashSet<_> = solutions(new(8)).collect();
    assert!(solutions(new(8).symmetry(Symmetry::Mirror)).all(|solution| !plain.contains(&solution)));
    assert!(solutions(new(8).givens(0..=625).box_shape(3, 3)).all(|solution| plain.contains(&solution)));
    let easy = || new(8).difficulty(Level::Easy);
    assert!(solutions(easy()).eq(solutions(easy().symmetry(Symmetry::HalfTurn))));
}

/// The cells that a digit must go in, as the only place for it in a row, a column or a box.
fn hidden_singles(grid: &[u8]) -> Vec<usize> {
    let houses: [fn(usize) -> usize; 3] = [|at| at / 9, |at| at % 9, |at| at / 27 * 3 + at % 9 / 3];
    let sees = |a: usize, b: usize| houses.iter().any(|house| house(a) == house(b));
    let fits = |cell: usize, digit: u8| grid[cell] == 0 && (0..81).all(|it| grid[it] != digit || !sees(it, cell));
    let is_only_place = |cell: usize, digit: u8| {
        houses.iter().any(|house| (0..81).all(|it| it == cell || house(it) != house(cell) || !fits(it, digit)))
    };
    (0..81).filter(|&cell| (1..=9).any(|digit| fits(cell, digit) && is_only_place(cell, digit))).collect()
}

#[test]
fn a_level_is_the_players_and_looks_as_in_a_newspaper() {
    let mut means = Vec::new();
    for &level in Level::ALL {
        let made = new(9).difficulty(level).graded(true).take(6).unwrap();
        for made in &made {
            let givens = assert_proper(made).givens;
            assert!((0..81).all(|cell| (givens[cell] == 0) == (givens[80 - cell] == 0)), "{}", made.puzzle);
            assert_eq!(solver().difficulty(&made.puzzle).unwrap().level, level);
            assert_eq!(made.grade, solver().rate(&made.puzzle).ok());
        }
        means.push(made.iter().flat_map(|made| made.puzzle.givens()).filter(|&given| given != 0).count());
    }
    assert!(means.is_sorted_by(|easier, harder| easier > harder), "{means:?}");
    let is_symmetric = |givens: Vec<u8>| (0..81).all(|cell| (givens[cell] == 0) == (givens[80 - cell] == 0));
    let free = new(9).difficulty(Level::Medium).symmetry(Symmetry::None).take(3).unwrap();
    assert!(!free.iter().any(|made| is_symmetric(made.puzzle.givens())));
}

#[test]
fn an_easy_puzzle_has_many_givens_and_never_hangs_on_one_step() {
    for made in new(10).difficulty(Level::Easy).take(12).unwrap() {
        let givens = made.puzzle.givens();
        assert!((34..=40).contains(&givens.iter().filter(|&&given| given != 0).count()));
        // A player who keeps overlooking one cell is the one who would be left with nothing else.
        for overlooked in (0..81).filter(|&cell| givens[cell] == 0) {
            let mut grid = givens.clone();
            while grid.iter().filter(|&&digit| digit == 0).count() > 1 {
                let open = Vec::from_iter(hidden_singles(&grid).into_iter().filter(|&cell| cell != overlooked));
                assert!(!open.is_empty(), "{} hangs on cell {overlooked}", made.puzzle);
                open.into_iter().for_each(|cell| grid[cell] = made.solution.digits()[cell]);
            }
        }
    }
}

#[test]
fn an_impossible_request_is_refused() {
    let requests = [
        (new(0).givens(0..=16), "from 17"),
        (new(0).rating(rated("13", "13")), "above 11.9"),
        (new(0).rating(rated("1.8", "1.9")), "no rating in that range"),
        (new(0).technique(Technique::XWing).rating(rated("1", "2")), "x-wing"),
        (new(0).technique(Technique::DirectClaiming), "direct claiming"),
        (new(0).symmetry(Symmetry::QuarterTurn).givens(26..=27), "symmetry"),
        (new(0).size(4).givens(3..=3), "from 4"),
        (new(0).size(5), "jigsaw"),
        (new(0).size(25), "up to 16x16"),
        (new(0).size(4).rule("antiking").unwrap(), "no grid"),
        (new(0).size(6).rating(rated("2", "3")), "ask for a level"),
        (new(0).size(4).difficulty(Level::Medium), "all are easy"),
        (new(0).technique(Technique::Innie), "no use for"),
        (new(0).rule("x").unwrap().technique(Technique::UniqueRectangle1), "no use for"),
        (new(0).technique(Technique::WWing).difficulty(Level::Easy), "does not belong to the level easy"),
    ];
    for (request, cause) in requests {
        let refusal = request.take(1).unwrap_err();
        assert!(matches!(&refusal, GenerateError::Impossible(why) if why.contains(cause)), "{refusal}");
    }
}

#[test]
fn a_hopeless_request_ends_at_the_time_limit() {
    let request = new(0).rating(rated("11.9", "11.9")).time_limit(Duration::from_millis(50));
    assert!(matches!(request.take(1), Err(GenerateError::TimeLimit)));
}

#[test]
fn minimizing_keeps_the_solution_and_only_the_givens_that_are_needed() {
    let full =
        ["527389416819426735436751829375692184194538267268174593643217958951843672782965341", "1423231442313142"];
    for solution in full.map(puzzle) {
        let naive = Naive::of(&solver().minimize(&solution).unwrap());
        assert!(naive.is_solution(&solution.givens()) && naive.count(2) == 1);
        assert!((0..naive.givens.len()).all(|cell| naive.givens[cell] == 0 || naive.count_without(&[cell], 2) == 2));
    }
}
