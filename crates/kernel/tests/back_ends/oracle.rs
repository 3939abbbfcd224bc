//! A naive solver that shares nothing with the real one.

use std::sync::LazyLock;

/// The digits that each cell may hold.
pub(crate) type Candidates = Vec<Vec<u8>>;

static PEERS: LazyLock<Vec<Vec<usize>>> =
    LazyLock::new(|| (0..81).map(|cell| (0..81).filter(|&other| sees(cell, other)).collect()).collect());

fn sees(a: usize, b: usize) -> bool {
    a != b && (a / 9 == b / 9 || a % 9 == b % 9 || (a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3))
}

pub(crate) fn is_solution(candidates: &Candidates, digits: &[u8]) -> bool {
    digits.len() == 81
        && (0..81).all(|a| candidates[a].contains(&digits[a]) && PEERS[a].iter().all(|&b| digits[a] != digits[b]))
}

/// Up to `limit` solutions, sorted.
pub(crate) fn solutions(candidates: &Candidates, limit: usize) -> Vec<Vec<u8>> {
    let allowed = std::array::from_fn(|cell| candidates[cell].iter().map(|digit| 1 << digit).sum());
    let mut found = Vec::new();
    search(&allowed, &mut [0; 81], limit, &mut found);
    found.sort();
    found
}

/// `allowed` has a bit for each digit.
fn search(allowed: &[u16; 81], grid: &mut [u8; 81], limit: usize, found: &mut Vec<Vec<u8>>) {
    let (mut cell, mut fewest) = (0, u32::MAX);
    for (other, digits) in allowed.iter().enumerate() {
        if grid[other] == 0 && digits.count_ones() < fewest {
            (cell, fewest) = (other, digits.count_ones());
            if fewest < 2 {
                break;
            }
        }
    }
    if fewest == u32::MAX {
        return found.push(grid.to_vec());
    }
    for digit in 1..10 {
        if allowed[cell] >> digit & 1 == 1 && found.len() < limit {
            let mut rest = *allowed;
            PEERS[cell].iter().for_each(|&other| rest[other] &= !(1 << digit));
            grid[cell] = digit;
            search(&rest, grid, limit, found);
            grid[cell] = 0;
        }
    }
}
