use crate::naive::Naive;
use crate::{puzzle, solver};
use ninefold_core::{Explanation, Generator, Hint, Order, Puzzle, Step};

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
        for made in generator.take(4).unwrap() {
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
