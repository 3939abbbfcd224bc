//! The canonical form of a 4x4 or 6x6 grid, by brute force. There are at most 3,456 orders of the rows and columns.

use super::Transform;
use std::cmp::Ordering;

pub(super) const LARGEST: usize = 6;

/// The transform that gives the smallest line, with a blank before any digit.
pub(super) fn canonical(digits: &[u8], [height, width]: [usize; 2]) -> Transform {
    let size = height * width;
    let row_orders = line_orders(size, height);
    let column_orders = line_orders(size, width);
    let mut smallest = vec![u8::MAX; digits.len()];
    let mut best = (false, &row_orders[0], &column_orders[0], [0; LARGEST + 1]);
    // Transposing would turn oblong boxes on their side.
    for &is_transposed in if height == width { &[false, true][..] } else { &[false] } {
        let [down, across] = if is_transposed { [1, size] } else { [size, 1] };
        for rows in &row_orders {
            for columns in &column_orders {
                let digit_at = |row: u8, column: u8| digits[down * usize::from(row) + across * usize::from(column)];
                let cells = rows.iter().flat_map(|&row| columns.iter().map(move |&column| digit_at(row, column)));
                if let Some(labels) = improve(&mut smallest, cells) {
                    best = (is_transposed, rows, columns, labels);
                }
            }
        }
    }
    let (is_transposed, rows, columns, labels) = best;
    Transform::new(is_transposed, rows, columns, &labels)
}

/// Numbers the digits as they appear. If that gives a smaller line, it is kept, and the numbering is returned.
fn improve(smallest: &mut [u8], cells: impl Iterator<Item = u8>) -> Option<[u8; LARGEST + 1]> {
    let (mut labels, mut highest, mut is_smaller) = ([0; LARGEST + 1], 0, false);
    for (digit, kept) in cells.map(usize::from).zip(smallest) {
        if digit != 0 && labels[digit] == 0 {
            highest += 1;
            labels[digit] = highest;
        }
        match labels[digit].cmp(kept) {
            Ordering::Greater if !is_smaller => return None,
            Ordering::Equal => {}
            _ => (*kept, is_smaller) = (labels[digit], true),
        }
    }
    is_smaller.then_some(labels)
}

/// Every order of the lines that keeps those of a band together.
fn line_orders(size: usize, band: usize) -> Vec<Vec<u8>> {
    let mut orders = vec![Vec::new()];
    for place in 0..size {
        let mut longer = Vec::new();
        for order in &orders {
            for line in (0..size as u8).filter(|line| !order.contains(line)) {
                if place % band == 0 || order[place - 1] / band as u8 == line / band as u8 {
                    longer.push([order, &[line][..]].concat());
                }
            }
        }
        orders = longer;
    }
    orders
}
