//! Lists the ways to fill a box, as splits.
//!
//! A *split* says which three digits of a box lie in each of its rows, or in each of its columns. There are 1,680.

use crate::grid::{Masks, bits, count, subsets};
use std::sync::LazyLock;

pub(super) const SPLITS: usize = 1680;
const ALL: u16 = 0x1FF;

/// The number of a split, below [`SPLITS`].
pub(super) type Split = u16;

struct Tables {
    /// The number of each split, indexed by the [`key`] of its first two lines.
    numbers: Vec<Split>,
    completions: Vec<Vec<[Split; 2]>>,
}

static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    let with_first = |first: u16| subsets(ALL & !first, 3).map(move |second| [first, second, ALL & !first & !second]);
    let splits: Vec<[u16; 3]> = subsets(ALL, 3).flat_map(with_first).collect();
    let mut numbers = vec![0; 1 << 18];
    for (number, &[first, second, _]) in (0..).zip(&splits) {
        numbers[key(first, second)] = number;
    }
    let complete = |&[a, b, c]: &[u16; 3]| {
        let seconds = |first: u16| subsets(a, 3 - count(c & !first)).map(move |from_a| [first, from_a | c & !first]);
        let both = |[first, second]: [u16; 2]| {
            [numbers[key(first, second)], numbers[key(ALL & !a & !first, ALL & !b & !second)]]
        };
        subsets(b | c, 3).flat_map(seconds).map(both).collect()
    };
    Tables { completions: splits.iter().map(complete).collect(), numbers }
});

fn key(first: u16, second: u16) -> usize {
    usize::from(first) << 9 | usize::from(second)
}

/// The 56 ways to split the other two boxes of a band so that each line has every digit.
pub(super) fn completions(split: usize) -> &'static [[Split; 2]] {
    &TABLES.completions[split]
}

/// The cells of a box in reading order.
pub(super) fn cells_of(in_box: usize) -> [usize; 9] {
    std::array::from_fn(|at| in_box / 3 * 27 + in_box % 3 * 3 + at / 3 * 9 + at % 3)
}

/// Each way to fill a box, as its splits into rows and into columns; or `None` if there are more than `most`.
pub(super) fn fillings(masks: &Masks, in_box: usize, most: usize) -> Option<Vec<[Split; 2]>> {
    let candidates = cells_of(in_box).map(|cell| masks[cell]);
    let mut order: [usize; 9] = std::array::from_fn(|place| place);
    order.sort_by_cached_key(|&place| count(candidates[place]));
    let mut found = Vec::new();
    fill(&order, &candidates, [0; 3], [0; 3], &mut found, most);
    (found.len() <= most).then_some(found)
}

fn fill(
    places: &[usize],
    candidates: &[u16; 9],
    rows: [u16; 3],
    columns: [u16; 3],
    found: &mut Vec<[Split; 2]>,
    most: usize,
) {
    let Some((&place, rest)) = places.split_first() else {
        return found.push([rows, columns].map(|[first, second, _]| TABLES.numbers[key(first, second)]));
    };
    for digit in bits(candidates[place] & !(rows[0] | rows[1] | rows[2])) {
        if found.len() <= most {
            let (mut rows, mut columns) = (rows, columns);
            rows[place / 3] |= 1 << digit;
            columns[place % 3] |= 1 << digit;
            fill(rest, candidates, rows, columns, found, most);
        }
    }
}
