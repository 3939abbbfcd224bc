use crate::{puzzle, seeded};
use ninefold_core::{Classes, Generator, Grid, Solver};
use proptest::prelude::*;

const FULL: &str = "527389416819426735436751829375692184194538267268174593643217958951843672782965341";

fn grid(line: &str) -> Grid {
    puzzle(line).to_grid().unwrap()
}

/// The 1,296 orders of nine lines that keep their bands.
fn orders() -> Vec<[usize; 9]> {
    let threes = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let order = |code: usize| {
        let part = |at: u32| threes[code / 6usize.pow(at) % 6];
        std::array::from_fn(|line| 3 * part(3)[line / 3] + part(line as u32 / 3)[line % 3])
    };
    (0..1296).map(order).collect()
}

/// Tries every arrangement, with the digits numbered as they appear.
fn brute_force(digits: &[u8; 81]) -> [u8; 81] {
    let (orders, mut best) = (orders(), [10; 81]);
    for source in [*digits, std::array::from_fn(|cell| digits[cell % 9 * 9 + cell / 9])] {
        for (rows, columns) in orders.iter().flat_map(|rows| orders.iter().map(move |columns| (rows, columns))) {
            let (mut labels, mut used, mut is_smaller) = ([0; 10], 0, false);
            for (cell, best) in best.iter_mut().enumerate() {
                let digit = usize::from(source[9 * rows[cell / 9] + columns[cell % 9]]);
                if digit != 0 && labels[digit] == 0 {
                    used += 1;
                    labels[digit] = used;
                }
                is_smaller |= labels[digit] < *best;
                if !is_smaller && labels[digit] > *best {
                    break;
                }
                *best = labels[digit];
            }
        }
    }
    best
}

/// A full grid with any share of it rubbed out, and perhaps digits that clash.
fn any_grid() -> impl Strategy<Value = Grid> {
    let typos = prop::collection::vec((0..81usize, 1..=9u8), 0..3);
    (any::<u64>(), 0..=100u8, prop::collection::vec(0..100u8, 81), typos).prop_map(|(seed, share, draws, typos)| {
        let full = grid(FULL).shuffle(seed);
        let mut digits = std::array::from_fn(|cell| if draws[cell] < share { full.digits()[cell] } else { 0 });
        typos.into_iter().for_each(|(cell, digit)| digits[cell] = digit);
        Grid::from_digits(digits).unwrap()
    })
}

proptest! {
    #![proptest_config(seeded(10))]

    #[test]
    fn the_form_is_the_smallest_of_all(grid in any_grid()) {
        prop_assert_eq!(*grid.canon().digits(), brute_force(grid.digits()));
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn equivalents_are_one_class(grid in any_grid(), seed: u64) {
        prop_assert_eq!(grid.shuffle(seed).canon(), grid.canon());
        let mut classes = Classes::new();
        prop_assert!(!classes.contains(&grid) && classes.insert(&grid) && !classes.insert(&grid.shuffle(seed)));
    }
}

/// Full grids take a way of their own. So does a Latin square that breaks the boxes.
#[test]
fn the_form_of_a_full_grid_is_the_smallest_of_all() {
    for (made, at) in Generator::new(Solver::new(), 3).take(8).unwrap().iter().zip(0..) {
        let mut digits: [u8; 81] = made.solution.digits().try_into().unwrap();
        if at % 2 == 1 {
            digits.rotate_left(9);
            digits.chunks_mut(9).for_each(|row| row.swap(at, 8 - at));
        }
        let full = Grid::from_digits(digits).unwrap();
        assert_eq!(*full.canon().digits(), brute_force(&digits));
        assert!((0..20).all(|seed| full.shuffle(seed).canon() == full.canon()));
    }
}

#[test]
fn the_most_symmetric_grids_have_their_forms() {
    let banded = "123456789456789123789123456231564897564897231897231564312645978645978312978312645";
    for grid in [Grid::EMPTY, grid(&"7".repeat(81)), grid(banded), grid(&"123456789".repeat(9))] {
        assert_eq!(grid.shuffle(5).canon(), grid.canon());
    }
    assert_eq!(*grid(banded).canon().digits(), brute_force(grid(banded).digits()));
    assert_eq!(grid(&"7".repeat(81)).canon(), grid(&"1".repeat(81)));
}

/// Users store canonical forms.
#[test]
fn the_form_is_what_it_always_was() {
    let canon = grid("45.....6......17..8...............92....7.1..5...36..........58..1..7............").canon();
    assert_eq!(canon, grid("................12..1..3..4.....1.3..5....6...7..4.8......7.......59...7..3......"));
}
