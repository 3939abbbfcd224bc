//! Puzzles as lines of text, and their equivalents.

use ninefold_kernel::Digits;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

pub const SYMBOLS: &[u8] = b"123456789ABCDEFGHIJKLMNOP";

pub type Random = chacha20::ChaCha8Rng;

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

/// The boxes must be square.
fn push_equivalent(puzzle: &[u8], random: &mut Random, text: &mut String) {
    let size = if puzzle.len() == 729 { 9 } else { puzzle.len().isqrt() };
    let (side, [down, across]) = (size.isqrt(), if random.random() { [size, 1] } else { [1, size] });
    let mut order = |count: usize| rand::seq::index::sample(random, count, count).into_vec();
    let mut lines = || -> Vec<usize> {
        order(side).into_iter().flat_map(|band| order(side).into_iter().map(move |line| side * band + line)).collect()
    };
    let (rows, columns) = (lines(), lines());
    let labels = order(size);
    let symbol = |digit: usize| char::from(SYMBOLS[digit]);
    for cell in rows.iter().flat_map(|row| columns.iter().map(move |column| down * row + across * column)) {
        if puzzle.len() == 729 {
            text.extend((0..9).map(|digit| if puzzle[9 * cell + labels[digit]] == b'.' { '.' } else { symbol(digit) }));
        } else {
            text.push(SYMBOLS.iter().position(|&it| it == puzzle[cell]).map_or('.', |digit| symbol(labels[digit])));
        }
    }
}
