//! Counts solutions as a sum, over all ways to split the boxes into columns, of the product of the three bands' counts.
//!
//! Each band's counts are tabled once. The sum then runs over the ways to split each of the three stacks.
//!
//! Rows and columns may swap roles, whichever is cheaper. So a band's own lines are said to run *along* it, and the
//! lines of a stack run *across*.

use super::splits::{SPLITS, Split, completions};
use crate::grid::bits;
use crate::solve::{Clock, TimedOut};
use std::array::from_fn;

/// The fillings of one box, indexed by their split along. The splits across are renumbered from 0, so that only those
/// that occur take room in a table.
struct BoxIndex {
    /// The new number of each split across that occurs. `size` is how many there are.
    numbers: Vec<Option<u16>>,
    size: usize,
    /// The splits across that go with a split along are at `starts[split]..starts[split + 1]`.
    across: Vec<u16>,
    starts: Vec<usize>,
}

impl BoxIndex {
    fn new(fillings: &[[Split; 2]], along: usize) -> Self {
        let mut index =
            Self { numbers: vec![None; SPLITS], size: 0, across: vec![0; fillings.len()], starts: vec![0; SPLITS + 1] };
        for filling in fillings {
            index.starts[usize::from(filling[along])] += 1;
        }
        for split in 0..SPLITS {
            index.starts[split + 1] += index.starts[split];
        }
        for filling in fillings {
            let number = *index.numbers[usize::from(filling[1 - along])].get_or_insert(index.size as u16);
            index.size = index.size.max(usize::from(number) + 1);
            let start = &mut index.starts[usize::from(filling[along])];
            *start -= 1;
            index.across[*start] = number;
        }
        index
    }

    fn with(&self, along: usize) -> &[u16] {
        &self.across[self.starts[along]..self.starts[along + 1]]
    }
}

pub(super) struct Plan {
    bands: [[BoxIndex; 3]; 3],
    /// For each stack, the ways to split its boxes across that fit together.
    stacks: [Vec<[u16; 3]>; 3],
    /// The boxes of each band, as the grid numbers them.
    pub(super) boxes: [[usize; 3]; 3],
    /// The size of each band's table.
    pub(super) entries: [usize; 3],
    /// About how many simple steps the count takes.
    pub(super) work: f64,
    /// What the count would be if the bands' tables were filled at random.
    pub(super) expected: f64,
}

impl Plan {
    /// `along` is 0 for horizontal bands, and 1 for vertical ones.
    pub(super) fn new(fillings: &[Vec<[Split; 2]>], along: usize) -> Self {
        let boxes: [[usize; 3]; 3] =
            from_fn(|band| from_fn(|stack| if along == 0 { 3 * band + stack } else { 3 * stack + band }));
        let bands = boxes.map(|band| band.map(|in_box| BoxIndex::new(&fillings[in_box], along)));
        let stacks: [_; 3] = from_fn(|stack| fitting(bands.each_ref().map(|band| &band[stack])));
        let entries = bands.each_ref().map(|band| band.iter().map(|index| index.size).product::<usize>());
        let ways = bands.each_ref().map(|band| {
            let mut ways = 0;
            each_way_along(band, |[a, b, c]| ways += a.len() * b.len() * c.len());
            ways as f64
        });
        let combinations: f64 = stacks.iter().map(|stack| stack.len() as f64).product();
        let expected = (0..3).fold(combinations, |count, band| count * ways[band] / entries[band].max(1) as f64);
        let tables = ways.iter().sum::<f64>() + entries.iter().sum::<usize>() as f64;
        let work = tables + combinations / 64.0 + 4.0 * (stacks[0].len() * stacks[1].len()) as f64;
        Self { bands, stacks, boxes, entries, work, expected }
    }

    /// The number of solutions. It may stop early once it has counted `enough`.
    pub(super) fn count(&self, enough: u64, clock: &Clock) -> Result<u64, TimedOut> {
        let tables: [Table; 3] = from_fn(|band| Table::new(&self.bands[band], &self.stacks[2], band));
        let mut total = 0u64;
        for first in &self.stacks[0] {
            clock.check()?;
            for second in &self.stacks[1] {
                let [(a, in_a), (b, in_b), (c, in_c)] = from_fn(|band| tables[band].row(first[band], second[band]));
                let mut sum = 0;
                for (((in_a, in_b), in_c), thirds) in in_a.iter().zip(in_b).zip(in_c).zip(self.stacks[2].chunks(64)) {
                    for at in bits(in_a & in_b & in_c) {
                        let [i, j, k] = thirds[at].map(usize::from);
                        sum += u64::from(a[i]) * u64::from(b[j]) * u64::from(c[k]);
                    }
                }
                total = total.saturating_add(sum);
            }
            if total >= enough {
                break;
            }
        }
        Ok(total)
    }
}

/// The ways to split the three boxes of a stack so that each line across has every digit.
fn fitting([top, middle, bottom]: [&BoxIndex; 3]) -> Vec<[u16; 3]> {
    let mut found = Vec::new();
    for (split, first) in top.numbers.iter().enumerate().filter_map(|(split, number)| Some((split, (*number)?))) {
        let numbered =
            |&[b, c]: &[Split; 2]| Some([first, middle.numbers[usize::from(b)]?, bottom.numbers[usize::from(c)]?]);
        found.extend(completions(split).iter().filter_map(numbered));
    }
    found
}

/// Visits each way to split a band's boxes along it, with the splits across that each box then has.
fn each_way_along([left, middle, right]: &[BoxIndex; 3], mut visit: impl FnMut([&[u16]; 3])) {
    for split in (0..SPLITS).filter(|&split| !left.with(split).is_empty()) {
        for &[b, c] in completions(split) {
            visit([left.with(split), middle.with(b.into()), right.with(c.into())]);
        }
    }
}

/// The number of ways to fill a band, for each combination of its three boxes' splits across. A row of the table has
/// the entries that agree on the first two boxes.
struct Table {
    /// No count is above 1,728.
    counts: Vec<u16>,
    /// For each row, a bit for each way to split the last stack whose count is not zero. The sum skips all others.
    present: Vec<u64>,
    sizes: [usize; 3],
    words: usize,
}

impl Table {
    fn new(boxes: &[BoxIndex; 3], last_stack: &[[u16; 3]], band: usize) -> Self {
        let (sizes, words) = (boxes.each_ref().map(|index| index.size), last_stack.len().div_ceil(64));
        let mut users = vec![0u64; sizes[2] * words];
        for (at, splits) in last_stack.iter().enumerate() {
            users[usize::from(splits[band]) * words + at / 64] |= 1 << (at % 64);
        }
        let (mut counts, mut present) = (vec![0; sizes.iter().product()], vec![0; sizes[0] * sizes[1] * words]);
        let mut of_thirds = vec![0; words];
        each_way_along(boxes, |[firsts, seconds, thirds]| {
            if seconds.is_empty() || thirds.is_empty() {
                return;
            }
            of_thirds.fill(0);
            thirds.iter().for_each(|&third| include(&mut of_thirds, &users[usize::from(third) * words..]));
            for &first in firsts {
                for row in seconds.iter().map(|&second| usize::from(first) * sizes[1] + usize::from(second)) {
                    thirds.iter().for_each(|&third| counts[row * sizes[2] + usize::from(third)] += 1);
                    include(&mut present[row * words..], &of_thirds);
                }
            }
        });
        Self { counts, present, sizes, words }
    }

    #[inline]
    fn row(&self, first: u16, second: u16) -> (&[u16], &[u64]) {
        let row = usize::from(first) * self.sizes[1] + usize::from(second);
        (&self.counts[row * self.sizes[2]..][..self.sizes[2]], &self.present[row * self.words..][..self.words])
    }
}

#[inline]
fn include(set: &mut [u64], more: &[u64]) {
    set.iter_mut().zip(more).for_each(|(word, more)| *word |= more);
}
