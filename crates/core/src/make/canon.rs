//! The canonical ("minlex") form of a 9x9 grid: the smallest string among all its equivalents, with a blank before any
//! digit. Users store these forms, so the results must not change.
//!
//! Trying all 3,359,232 orders of the rows and columns would be slow. Instead the string is built a row at a time,
//! keeping only the arrangements that tie for the smallest so far. Digits are renumbered as they appear. A *stack* is
//! three columns that share their boxes. Columns that have been blank so far are *loose*: their order is left open,
//! which keeps the ties few.
//!
//! In a full grid, every row in every order ties as the first. Its columns are therefore ordered by the second row.

use super::Transform;
use crate::grid::{Digits, bits};

/// Beyond this many ties, those with the same future are merged. Only a very regular grid has so many.
const MANY: usize = 512;

/// The orders of up to three things: the first 1, 2 or 6 of these move only the last 1, 2 or 3.
const ORDERS: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
const ORDER_COUNTS: [usize; 4] = [1, 1, 2, 6];

/// The most blanks that can come first in a stack. It is indexed by the number of loose columns, and then by the
/// stack's filled cells, with the first column in the highest bit.
const LEADING_BLANKS: [[u8; 8]; 4] =
    [[3, 2, 1, 1, 0, 0, 0, 0], [3, 2, 1, 1, 0, 0, 0, 0], [3, 2, 1, 1, 1, 1, 0, 0], [3, 2, 2, 1, 2, 1, 1, 0]];

/// A choice of rows, order of columns and numbering of digits that gives the smallest rows so far.
#[derive(Clone, Copy)]
struct Arrangement {
    is_transposed: bool,
    used_rows: u16,
    stacks: [[u8; 3]; 3],
    /// How many columns at the start of each stack have been blank so far.
    loose: [u8; 3],
    labels: [u8; 10],
    next_label: u8,
    rows: [u8; 9],
}

/// The search for the smallest next row.
struct RowSearch {
    /// The smallest row so far, with four bits for a cell.
    best: u64,
    ties: Vec<Arrangement>,
}

/// The transform that gives the canonical form.
pub(super) fn canonical(digits: &Digits) -> Transform {
    let line =
        |row: usize, [down, across]: [usize; 2]| std::array::from_fn(|column| digits[down * row + across * column]);
    let grids: [[[u8; 9]; 9]; 2] = [[9, 1], [1, 9]].map(|strides| std::array::from_fn(|row| line(row, strides)));
    let start = |is_transposed| Arrangement {
        is_transposed,
        used_rows: 0,
        stacks: [[0, 1, 2], [3, 4, 5], [6, 7, 8]],
        loose: [3; 3],
        labels: [0; 10],
        next_label: 1,
        rows: [0; 9],
    };
    let mut ties = Vec::with_capacity(64);
    ties.extend([start(false), start(true)]);
    let mut search = RowSearch { best: 0, ties: Vec::with_capacity(64) };
    let filled = grids
        .each_ref()
        .map(|grid| grid.map(|row| row.iter().rev().fold(0u16, |filled, &digit| filled << 1 | u16::from(digit != 0))));
    let mut choices = Vec::with_capacity(128);
    let is_full = grids.as_flattened().iter().all(|line| line.iter().fold(0, |seen, digit| seen | 1 << digit) == 0x3FE);
    if is_full {
        ties = first_two_rows(&grids);
    }
    for depth in if is_full { 2 } else { 0 }..9 {
        // Without a bound to start from, a crowded row that came first would be arranged in every way.
        search.best = if depth == 0 {
            grids.as_flattened().iter().map(bound_as_first_row).fold(u64::MAX, u64::min)
        } else {
            u64::MAX
        };
        // Only the rows that can start with the most blanks are worth arranging.
        let mut most_blanks = 0;
        choices.clear();
        for (at, tie) in ties.iter().enumerate() {
            let allowed = if depth % 3 == 0 { 0o777 } else { 0o7 << (tie.rows[depth - 1] / 3 * 3) };
            for row in bits(allowed & !tie.used_rows) {
                let blanks = tie.leading_blanks(filled[usize::from(tie.is_transposed)][row]);
                most_blanks = most_blanks.max(blanks);
                choices.push((at as u32, row as u8, blanks));
            }
        }
        for &(at, row, _) in choices.iter().filter(|choice| choice.2 == most_blanks) {
            let mut next = ties[at as usize];
            (next.used_rows, next.rows[depth]) = (next.used_rows | 1 << row, row);
            search.arrange(&grids[usize::from(next.is_transposed)][usize::from(row)], next, 0, 0);
        }
        std::mem::swap(&mut ties, &mut search.ties);
        search.ties.clear();
        if ties.len() > MANY {
            merge(&mut ties, &grids);
        }
    }
    let Arrangement { is_transposed, rows, stacks, labels, .. } = &ties[0];
    Transform::new(*is_transposed, rows, stacks.as_flattened(), labels)
}

/// An upper bound on the first row: this row with its blanks first, and all its digits taken to be different.
fn bound_as_first_row(row: &[u8; 9]) -> u64 {
    let mut counts = [0, 3, 6].map(|start| row[start..start + 3].iter().filter(|&&digit| digit != 0).count());
    counts.sort_unstable();
    let (mut bound, mut label) = (0, 0);
    for (count, place) in counts.into_iter().flat_map(|count| (0..3).map(move |place| (count, place))) {
        let is_digit = u64::from(place + count >= 3);
        label += is_digit;
        bound = bound << 4 | (label * is_digit);
    }
    bound
}

impl Arrangement {
    /// The most blanks that a row can start with, if `filled` has a bit for each of its columns that is not blank.
    fn leading_blanks(&self, filled: u16) -> u8 {
        let in_stack = |slot: usize| {
            let pattern =
                self.stacks[slot].iter().fold(0, |pattern, &column| pattern << 1 | usize::from(filled >> column & 1));
            LEADING_BLANKS[usize::from(self.loose[slot])][pattern]
        };
        let [mut first, mut second, mut third] = [0, 1, 2].map(in_stack);
        if self.loose[2] == 3 {
            (second, third) = (second.max(third), second.min(third));
        }
        if self.loose[1] == 3 {
            (first, second) = (first.max(second), first.min(second));
        }
        if self.loose[2] == 3 {
            (second, third) = (second.max(third), second.min(third));
        }
        first + u8::from(first == 3) * (second + u8::from(second == 3) * third)
    }
}

impl RowSearch {
    /// Records an arrangement. Its `row` must be no greater than the best so far.
    fn keep(&mut self, arrangement: Arrangement, row: u64) {
        if row < self.best {
            self.best = row;
            self.ties.clear();
        }
        self.ties.push(arrangement);
    }

    /// Tries each stack, and each order of its columns, that could be smallest at `slot`.
    fn arrange(&mut self, row: &[u8; 9], arrangement: Arrangement, slot: usize, so_far: u64) {
        if slot == 3 {
            return self.keep(arrangement, so_far);
        }
        if arrangement.loose[slot] < 3 {
            return self.arrange_stack(row, arrangement, slot, so_far);
        }
        let givens = |at: usize| arrangement.stacks[at].iter().filter(|&&column| row[usize::from(column)] != 0).count();
        let loose_stacks = (slot..3).take_while(|&at| arrangement.loose[at] == 3);
        let fewest = loose_stacks.clone().map(givens).min().unwrap_or_default();
        // Stacks that are still blank stay loose, so any one of them will do.
        for at in loose_stacks.filter(|&at| givens(at) == fewest).take(if fewest == 0 { 1 } else { 3 }) {
            let mut swapped = arrangement;
            swapped.stacks.swap(slot, at);
            self.arrange_stack(row, swapped, slot, so_far);
        }
    }

    fn arrange_stack(&mut self, row: &[u8; 9], mut arrangement: Arrangement, slot: usize, so_far: u64) {
        let mut columns = arrangement.stacks[slot];
        let loose = usize::from(arrangement.loose[slot]);
        let mut blanks = 0;
        for at in 0..loose {
            if row[usize::from(columns[at])] == 0 {
                columns.swap(blanks, at);
                blanks += 1;
            }
        }
        arrangement.loose[slot] = blanks as u8;
        let moving = loose - blanks;
        for order in &ORDERS[..ORDER_COUNTS[moving]] {
            let (mut next, mut value) = (arrangement, so_far);
            for at in 0..3 {
                let from = if (blanks..loose).contains(&at) { order[at + 3 - loose] + loose - 3 } else { at };
                next.stacks[slot][at] = columns[from];
                let digit = usize::from(row[usize::from(columns[from])]);
                let is_new = u8::from(digit != 0) & u8::from(next.labels[digit] == 0);
                next.labels[digit] += is_new * next.next_label;
                next.next_label += is_new;
                value = value << 4 | u64::from(next.labels[digit]);
            }
            if value <= self.best >> (24 - 12 * slot) {
                self.arrange(row, next, slot + 1, value);
            }
        }
    }
}

/// The ties after two rows of a grid whose every line has all nine digits.
fn first_two_rows(grids: &[[[u8; 9]; 9]; 2]) -> Vec<Arrangement> {
    let mut search = RowSearch { best: u64::MAX, ties: Vec::new() };
    for (grid, is_transposed) in grids.iter().zip([false, true]) {
        for first in 0..9 {
            let mut column_of = [0; 10];
            for (&digit, column) in grid[first].iter().zip(0..) {
                column_of[usize::from(digit)] = column;
            }
            for second in [1, 2].map(|step| first / 3 * 3 + (first + step) % 3) {
                let sources = grid[second].map(|digit| column_of[usize::from(digit)]);
                let pair = RowPair { is_transposed, rows: [first, second], first: grid[first], sources };
                pair.order(&mut search, ColumnOrder::NONE, 0, 0);
            }
        }
    }
    search.ties
}

/// The first two rows of a full grid. The first is renumbered to read 1 to 9, so a digit in the second becomes the
/// place of the column that has it in the first.
struct RowPair {
    is_transposed: bool,
    rows: [usize; 2],
    first: [u8; 9],
    /// For each cell of the second row, the column in which the first row has its digit.
    sources: [u8; 9],
}

const UNPLACED: u8 = u8::MAX;

/// An order of some of the columns. Each goes to the earliest place that its stack allows.
#[derive(Clone, Copy)]
struct ColumnOrder {
    columns: [u8; 9],
    places: [u8; 9],
    /// For each stack, the place of its next column.
    next_places: [u8; 3],
    /// The place of the next stack.
    next_stack: u8,
}

impl ColumnOrder {
    const NONE: Self =
        Self { columns: [UNPLACED; 9], places: [UNPLACED; 9], next_places: [UNPLACED; 3], next_stack: 0 };

    /// Gives the column a place if it has none.
    fn place(&mut self, column: u8) -> u8 {
        let place = &mut self.places[usize::from(column)];
        let next = &mut self.next_places[usize::from(column / 3)];
        if *place == UNPLACED {
            if *next == UNPLACED {
                (*next, self.next_stack) = (self.next_stack, self.next_stack + 3);
            }
            (*place, self.columns[usize::from(*next)]) = (*next, column);
            *next += 1;
        }
        *place
    }
}

impl RowPair {
    /// Tries each column that can come at `at`. The column that its label stands for then goes as early as it can.
    fn order(&self, search: &mut RowSearch, order: ColumnOrder, at: u8, so_far: u64) {
        let Some(&placed) = order.columns.get(usize::from(at)) else {
            return search.keep(self.arrangement(order), so_far);
        };
        let columns = match (placed, order.columns[usize::from(at / 3 * 3)]) {
            (UNPLACED, UNPLACED) => 0..9,
            (UNPLACED, of_stack) => of_stack / 3 * 3..of_stack / 3 * 3 + 3,
            _ => placed..placed + 1,
        };
        for column in columns {
            let mut next = order;
            if next.place(column) == at {
                let value = so_far << 4 | u64::from(next.place(self.sources[usize::from(column)]));
                if value <= search.best >> (32 - 4 * at) {
                    self.order(search, next, at + 1, value);
                }
            }
        }
    }

    fn arrangement(&self, order: ColumnOrder) -> Arrangement {
        let ([first, second], mut labels) = (self.rows, [0; 10]);
        for (&digit, place) in self.first.iter().zip(order.places) {
            labels[usize::from(digit)] = place + 1;
        }
        Arrangement {
            is_transposed: self.is_transposed,
            used_rows: 1 << first | 1 << second,
            stacks: std::array::from_fn(|slot| order.columns.as_chunks().0[slot]),
            loose: [0; 3],
            labels,
            next_label: 10,
            rows: [first as u8, second as u8, 0, 0, 0, 0, 0, 0, 0],
        }
    }
}

/// Keeps one of each set of ties that will give the same later rows. Neither the order of the rows that are used nor
/// the label of a digit that will not come again matters.
fn merge(ties: &mut Vec<Arrangement>, grids: &[[[u8; 9]; 9]; 2]) {
    let digits = grids.map(|grid| grid.map(|row| row.iter().fold(0u16, |digits, digit| digits | 1 << digit)));
    let mut seen = std::collections::HashSet::with_capacity(ties.len());
    ties.retain(|tie| {
        let unused = bits(0o777 & !tie.used_rows);
        let to_come = unused.fold(0, |to_come, row| to_come | digits[usize::from(tie.is_transposed)][row]);
        let labels = bits(to_come).map(|digit| u128::from(tie.labels[digit]) << (4 * digit)).sum::<u128>();
        let columns = tie.stacks.as_flattened().iter().fold(0, |columns, &column| columns << 4 | u128::from(column));
        seen.insert(labels | columns << 40 | u128::from(tie.used_rows) << 80 | u128::from(tie.is_transposed) << 90)
    });
}
