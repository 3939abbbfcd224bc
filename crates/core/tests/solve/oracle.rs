//! A naive solver that shares nothing with the real one.

/// The digits that each cell may hold.
pub(crate) type Candidates = Vec<Vec<u8>>;

fn sees(a: usize, b: usize) -> bool {
    a != b && (a / 9 == b / 9 || a % 9 == b % 9 || (a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3))
}

pub(crate) fn is_solution(candidates: &Candidates, digits: &[u8]) -> bool {
    digits.len() == 81
        && (0..81).all(|a| candidates[a].contains(&digits[a]) && (0..a).all(|b| !sees(a, b) || digits[a] != digits[b]))
}

/// Up to `limit` solutions, sorted.
pub(crate) fn solutions(candidates: &Candidates, limit: usize) -> Vec<Vec<u8>> {
    let mut allowed = [[false; 10]; 81];
    for (cell, digits) in candidates.iter().enumerate() {
        digits.iter().for_each(|&digit| allowed[cell][usize::from(digit)] = true);
    }
    let mut found = Vec::new();
    search(&allowed, &mut [0; 81], limit, &mut found);
    found.sort();
    found
}

fn search(allowed: &[[bool; 10]; 81], grid: &mut [u8; 81], limit: usize, found: &mut Vec<Vec<u8>>) {
    let empty = (0..81).filter(|&cell| grid[cell] == 0);
    let Some(cell) = empty.min_by_key(|&cell| allowed[cell].iter().filter(|&&yes| yes).count()) else {
        return found.push(grid.to_vec());
    };
    for digit in (1..=9).filter(|&digit| allowed[cell][digit]) {
        if found.len() < limit {
            let mut rest = *allowed;
            (0..81).filter(|&other| sees(cell, other)).for_each(|other| rest[other][digit] = false);
            grid[cell] = digit as u8;
            search(&rest, grid, limit, found);
            grid[cell] = 0;
        }
    }
}
