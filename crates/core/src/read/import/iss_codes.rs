//! Decodes what Interactive Sudoku Solver packs into base64: bit strings, patterns and automata.

use crate::grid::{Automaton, Geometry, Rule};

const ALPHABET: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// Decodes six bits from each character. `order` lists them in the order in which they are returned.
fn unpack(code: &str, order: [u8; 6]) -> Option<Vec<bool>> {
    let mut bits = Vec::new();
    for symbol in code.trim_end_matches('=').bytes() {
        let value = ALPHABET.iter().position(|&known| known == symbol)?;
        bits.extend(order.map(|bit| value >> bit & 1 == 1));
    }
    Some(bits)
}

pub(crate) fn bit_string(code: &str) -> Option<Vec<bool>> {
    unpack(code, [0, 1, 2, 3, 4, 5])
}

/// Reads numbers of any width from whole bytes, highest bit first.
struct BitReader(std::vec::IntoIter<bool>);

impl BitReader {
    fn new(code: &str) -> Option<Self> {
        let mut bits = unpack(code, [5, 4, 3, 2, 1, 0])?;
        bits.truncate(bits.len() / 8 * 8);
        Some(Self(bits.into_iter()))
    }

    fn take(&mut self, width: usize) -> Option<usize> {
        (0..width).try_fold(0, |number, _| Some(2 * number + usize::from(self.0.next()?)))
    }

    /// The bits that are set in a number of any width, lowest first.
    fn take_set(&mut self, width: usize) -> Option<Vec<usize>> {
        let bits: Vec<bool> = (0..width).map(|_| self.0.next()).collect::<Option<_>>()?;
        Some((0..width).filter(|bit| bits[width - 1 - bit]).collect())
    }
}

pub(crate) fn text(code: &str) -> Option<String> {
    let mut reader = BitReader::new(code)?;
    String::from_utf8(std::iter::from_fn(|| reader.take(8).map(|byte| byte as u8)).collect()).ok()
}

/// Decodes the automaton of an `NFA` item, and gives it to the rule.
pub(crate) fn with_automaton(rule: Rule, code: &str, geometry: &Geometry) -> Option<Rule> {
    let mut reader = BitReader::new(code)?;
    let is_packed = match reader.take(2)? {
        0 => false,
        1 => true,
        _ => return None,
    };
    let (state_width, symbol_count) = (reader.take(4)? + 1, reader.take(4)? + 1);
    let (starts, ends) = (reader.take(state_width)?, reader.take(state_width)?);
    let mut accepting = reader.take_set(starts)?;
    accepting.extend(starts..starts + ends);
    let count_width = if is_packed { symbol_count } else { reader.take(4)? };
    let symbol_width = (usize::BITS - (symbol_count - 1).leading_zeros()).max(1) as usize;
    let mut moves: Vec<(usize, Vec<usize>, usize)> = Vec::new();
    // One move past the limit is enough for the rule to be refused.
    for from in 0.. {
        if count_width == 0 || reader.0.len() < count_width || moves.len() > Automaton::MOST_MOVES {
            break;
        }
        let (first, listed) = (moves.len(), reader.take(count_width)?);
        let mut marked = (0..symbol_count).filter(|symbol| listed >> symbol & 1 == 1);
        for _ in 0..if is_packed { listed.count_ones() as usize } else { listed } {
            let symbol = if is_packed { marked.next() } else { reader.take(symbol_width) }?;
            let to = reader.take(state_width)?;
            let digit = match symbol.cmp(&geometry.digit_count) {
                std::cmp::Ordering::Less => geometry.lowest_digit + symbol,
                std::cmp::Ordering::Equal => Rule::BREAK,
                std::cmp::Ordering::Greater => continue,
            };
            match moves[first..].iter_mut().rev().take(symbol_count).find(|known| known.2 == to) {
                Some(known) => known.1.push(digit),
                None => moves.push((from, vec![digit], to)),
            }
        }
    }
    Some(rule.automaton(&Vec::from_iter(0..starts), &accepting, &moves))
}
