//! Puzzles as lines of text, and their equivalents.

use ninefold_kernel::Digits;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

pub type Random = rand_chacha::ChaCha8Rng;

pub fn seeded(seed: u64) -> Random {
    Random::seed_from_u64(seed)
}

pub fn shuffled<const N: usize>(random: &mut Random) -> [usize; N] {
    let mut order = std::array::from_fn(|at| at);
    order.shuffle(random);
    order
}

pub fn to_line(digits: &Digits) -> String {
    digits.iter().map(|&digit| char::from(b".123456789"[usize::from(digit)])).collect()
}

pub fn to_digits(line: &str) -> Digits {
    std::array::from_fn(|cell| line.as_bytes()[cell].saturating_sub(b'0'))
}

/// `count` lines that go round and round `puzzles`, each time as another random equivalent.
/// Many public sets are sorted or canonical, which a branch predictor would learn.
pub fn equivalents(puzzles: &[String], count: usize, seed: u64) -> String {
    let random = &mut seeded(seed);
    let mut order: Vec<_> = puzzles.iter().collect();
    order.shuffle(random);
    let mut text = String::new();
    for puzzle in order.iter().cycle().take(count) {
        push_equivalent(puzzle.as_bytes(), random, &mut text);
        text.push('\n');
    }
    text
}

fn push_equivalent(puzzle: &[u8], random: &mut Random, text: &mut String) {
    let mut lines = || shuffled::<3>(random).map(|band| shuffled::<3>(random).map(|line| 3 * band + line));
    let (rows, columns) = (lines(), lines());
    let (labels, [down, across]) = (shuffled::<9>(random), if random.random() { [9, 1] } else { [1, 9] });
    let symbol = |digit: usize| char::from(b'1' + digit as u8);
    for row in rows.as_flattened() {
        for cell in columns.as_flattened().iter().map(|column| down * row + across * column) {
            if puzzle.len() == 81 {
                text.push(if puzzle[cell] == b'.' { '.' } else { symbol(labels[usize::from(puzzle[cell] - b'1')]) });
            } else {
                text.extend(
                    (0..9).map(|digit| if puzzle[9 * cell + labels[digit]] == b'.' { '.' } else { symbol(digit) }),
                );
            }
        }
    }
}
