use crate::naive::Naive;
use crate::{puzzle, solver};
use ninefold_core::{Explanation, Generator, Hint, Order, Puzzle, Step, Technique};

const ORIGINAL: &str = ".2738..1..1...6735.......293.5692.8...........6.1745.364.......9518...7..8..6534.";
const SOLVED: &str = "527389416819426735436751829375692184194538267268174593643217958951843672782965341";

fn hint(position: &Puzzle) -> Hint {
    solver().hint(position, Some(&puzzle(ORIGINAL)), Order::Player).unwrap()
}

#[test]
fn a_wrong_entry_is_told_first() {
    assert_eq!(hint(&puzzle(&ORIGINAL.replacen('.', "4", 1))).to_string(), "Mistake: r1c1 is not 4.");
    assert!(matches!(hint(&puzzle(&ORIGINAL.replacen('.', "5", 1))), Hint::Step(_)));
    assert_eq!(hint(&puzzle(SOLVED)), Hint::Finished);
}

#[test]
fn a_true_candidate_that_was_removed_is_told_first() {
    let mut candidates = [0x1FF; 81];
    candidates[0] = 0b1_1110_1111;
    assert_eq!(hint(&Puzzle::from_candidates(candidates)).to_string(), "Mistake: r1c1 must keep the candidate 5.");
}

#[test]
fn a_digit_is_revealed_where_the_techniques_run_out() {
    let line = "86..7...4...8..............13.............1.............2.............97..45.....";
    let hard = puzzle(&format!(r#"{{"puzzle":"{line}","variants":["antiknight"]}}"#));
    assert!(!solver().explain(&hard, Order::Player).unwrap().complete);
    let Hint::Step(step) = solver().hint(&hard, None, Order::Player).unwrap() else { panic!("not one step") };
    let [placed] = step.placements() else { panic!("{step}") };
    assert_eq!(
        (step.technique(), placed.digit),
        (Technique::Revealed, solver().check(&hard).unwrap().digits()[placed.cell])
    );
    assert!(step.to_string().contains("taken from the solution, because no short deduction exists"), "{step}");
    let mut givens = hard.givens();
    givens[placed.cell] = placed.digit;
    assert!(solver().explain(&Puzzle::new(hard.rules().clone(), &givens).unwrap(), Order::Player).unwrap().complete);
}

/// The easiest step, again and again, takes 63 to place a digit.
#[test]
fn a_hint_takes_a_short_way_to_a_placement() {
    let thermo = puzzle(
        r#"{"puzzle":".........6..............3................................7.......................","constraints":[{"cells":[39,31,23,14,6,7],"type":"thermo"},
        {"cells":[44,43,33,32,41,42],"type":"thermo"},
        {"cells":[56,65,64,55,54,63],"type":"thermo"},
        {"cells":[46,45,36,28,19],"type":"thermo"},
        {"cells":[62,71,70,69,59],"type":"thermo"},
        {"cells":[78,77,67,57,48],"type":"thermo"},
        {"cells":[35,26,17,16],"type":"thermo"},
        {"cells":[1,10,20,21],"type":"thermo"},
        {"cells":[27,18,9],"type":"thermo"},
        {"cells":[61,52,53],"type":"thermo"}]}"#,
    );
    let (hint, solution) = (solver().hint(&thermo, None, Order::Player).unwrap(), solver().check(&thermo).unwrap());
    let [before @ .., last] = hint.steps() else { panic!("{hint}") };
    assert!(before.len() < 8 && last.technique() != Technique::Revealed, "{hint}");
    assert!(before.iter().flat_map(Step::removals).all(|it| solution.digits()[it.cell] != it.digit), "{hint}");
    assert_eq!(last.placements().iter().map(|it| solution.digits()[it.cell] == it.digit).collect::<Vec<_>>(), [true]);
}

#[test]
fn the_orders_differ_in_wording_only_by_the_rating() {
    let text = |order| solver().hint(&puzzle(&SOLVED.replacen('5', ".", 1)), None, order).unwrap().to_string();
    assert!(text(Order::default()).starts_with("Full house: r1c1 is 5. r1c1 is the last empty cell of "));
    assert!(text(Order::Se).starts_with("Full house (1.0): r1c1 is 5. r1c1 is the last empty cell of "));
}

#[test]
fn the_order_of_the_scale_is_for_classic_puzzles_only() {
    let small = puzzle(".42........1..4.");
    let refusal = solver().rate(&small).unwrap_err();
    assert_eq!(solver().explain(&small, Order::Se), Err(refusal.clone()));
    assert_eq!(solver().hint(&small, None, Order::Se), Err(refusal));
}

#[test]
fn steps_under_other_rules_are_sound() {
    let new = || Generator::new(solver(), 3);
    let (mut removals, mut unfinished) = (0, 0);
    for generator in [
        new().size(6),
        new().rule("x").unwrap(),
        new().size(7).rule("jigsaw").unwrap(),
        new().rule("antiknight").unwrap(),
    ] {
        for mut made in generator.take(4).unwrap() {
            made.puzzle = solver().minimize(&made.puzzle).unwrap();
            let Explanation { steps, complete, .. } = solver().explain(&made.puzzle, Order::Player).unwrap();
            let solution = made.solution.digits();
            assert!(Naive::of(&made.puzzle).is_solution(solution));
            assert!(steps.iter().flat_map(Step::placements).all(|it| solution[it.cell] == it.digit));
            assert!(steps.iter().flat_map(Step::removals).all(|it| solution[it.cell] != it.digit));
            let blanks = made.puzzle.givens().iter().filter(|&&given| given == 0).count();
            removals += steps.iter().flat_map(Step::removals).count();
            assert_eq!(complete, steps.iter().flat_map(Step::placements).count() == blanks);
            unfinished += usize::from(!complete);
        }
    }
    assert!(removals > 0 && (1..16).contains(&unfinished), "{removals} {unfinished}");
}
