use crate::naive::Naive;
use crate::{puzzle, solver};
use ninefold_core::{Digit, DigitSet, Explanation, Generator, Hint, Order, Puzzle, Step, Technique, Variant};

const ORIGINAL: &str = ".2738..1..1...6735.......293.5692.8...........6.1745.364.......9518...7..8..6534.";
const SOLVED: &str = "527389416819426735436751829375692184194538267268174593643217958951843672782965341";

fn hint(position: &Puzzle) -> Hint {
    solver().hint(position, Some(&puzzle(ORIGINAL)), Order::Learner).unwrap()
}

#[test]
fn a_wrong_entry_is_told_first() {
    assert_eq!(hint(&puzzle(&ORIGINAL.replacen('.', "4", 1))).to_string(), "Mistake: r1c1 is not 4.");
    assert!(matches!(hint(&puzzle(&ORIGINAL.replacen('.', "5", 1))), Hint::Step(_)));
    assert_eq!(hint(&puzzle(SOLVED)), Hint::Finished);
}

#[test]
fn a_true_candidate_that_was_removed_is_told_first() {
    let mut candidates = [DigitSet::ALL; 81];
    candidates[0] = Digit::all().filter(|digit| digit.get() != 5).collect();
    assert_eq!(hint(&Puzzle::from_candidates(candidates)).to_string(), "Mistake: r1c1 must keep the candidate 5.");
}

#[test]
fn a_learner_takes_a_naked_single_before_a_direct_hidden_pair() {
    let techniques = |puzzle: &Puzzle, order| {
        solver().explain(puzzle, order).unwrap().steps.into_iter().map(|step| step.technique())
    };
    let mut partings = Generator::new(solver(), 1).take(60).unwrap().into_iter().filter_map(|made| {
        techniques(&made.puzzle, Order::Learner).zip(techniques(&made.puzzle, Order::Se)).find(|(a, b)| a != b)
    });
    assert!(partings.any(|parting| parting == (Technique::NakedSingle, Technique::DirectHiddenPair)));
}

#[test]
fn steps_under_other_rules_are_sound() {
    let new = || Generator::new(solver(), 3);
    let (mut removals, mut unfinished) = (0, 0);
    for generator in
        [new().size(6), new().variant(Variant::X), new().size(7).jigsaw(true), new().variant(Variant::Antiknight)]
    {
        for made in generator.take(4).unwrap() {
            let Explanation { steps, complete, .. } = solver().explain(&made.puzzle, Order::Learner).unwrap();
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
