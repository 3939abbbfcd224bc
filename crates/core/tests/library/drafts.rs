use crate::{puzzle, solver};
use ninefold_core::{Failure, Puzzle, Solution};
use std::collections::BTreeSet;
use std::ops::ControlFlow;

/// Past a thousand solutions, they are no longer listed.
#[test]
fn true_candidates_are_those_of_all_solutions() {
    for rules in [r#""variants":["x"]"#, r#""cages":[{"sum":4,"cells":[7,8]},{"sum":15,"cells":[20,21,27]}]"#] {
        let draft = puzzle(&format!(r#"{{"puzzle":"{:.<36}",{rules}}}"#, "2"));
        let (mut seen, mut count) = (vec![BTreeSet::new(); 36], 0);
        let visit = |solution: Solution| {
            seen.iter_mut().zip(solution.digits()).for_each(|(seen, &digit)| _ = seen.insert(digit));
            count += 1;
            ControlFlow::Continue(())
        };
        solver().for_each_solution(&draft, visit).unwrap();
        assert!(count > 1000, "{count}");
        assert_eq!(solver().candidates(&draft).unwrap(), seen.into_iter().map(Vec::from_iter).collect::<Vec<_>>());
    }
}

/// Five cells of the last row share four digits, which the lanes see only by trying all else.
#[test]
fn pencilmarks_that_outlast_a_lane_are_answered() {
    let mut candidates = [0x1FF; 81];
    [72, 74, 76, 78, 80].into_iter().for_each(|cell| candidates[cell] = 0b1111);
    candidates[..27].iter_mut().step_by(4).for_each(|mask| *mask = 0b111_0000);
    let draft = Puzzle::from_candidates(candidates);
    assert_eq!(solver().solve(&draft), Err(Failure::Unsolvable));
    assert_eq!(solver().check(&draft), Err(Failure::Unsolvable));
}
