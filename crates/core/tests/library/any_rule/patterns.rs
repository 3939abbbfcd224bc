//! Regular expressions and automata, followed in the plainest way.

use super::{items, number, numbers};
use serde_json::Value;

/// That of a digit.
pub(crate) fn symbol(digit: usize) -> char {
    char::from_digit(digit as u32, 36).unwrap().to_ascii_uppercase()
}

pub(super) fn matches(pattern: &str, digits: &[usize]) -> bool {
    let line: Vec<char> = digits.iter().map(|&digit| symbol(digit)).collect();
    ends(pattern, &line, 1) >> line.len() & 1 == 1
}

/// Where the first of these symbols is that no brackets enclose.
fn find_outside(pattern: &str, symbols: &str) -> Option<usize> {
    let mut depth = 0;
    pattern.find(|symbol| {
        depth += i32::from(symbol == '(') - i32::from(symbol == ')');
        depth == 0 && symbols.contains(symbol)
    })
}

/// The positions in the line at which a match can end, if it starts at one of `starts`. Each is a bit.
fn ends(pattern: &str, line: &[char], starts: u64) -> u64 {
    if let Some(bar) = find_outside(pattern, "|") {
        return ends(&pattern[..bar], line, starts) | ends(&pattern[bar + 1..], line, starts);
    }
    let (atom, rest) = pattern.split_at(match pattern.chars().next() {
        None => return starts,
        Some('(') => find_outside(pattern, ")").unwrap() + 1,
        Some('[') => pattern.find(']').unwrap() + 1,
        Some(_) => 1,
    });
    let (fewest, most, rest) = match rest.chars().next() {
        Some('*') => (0, line.len(), &rest[1..]),
        Some('+') => (1, line.len(), &rest[1..]),
        Some('?') => (0, 1, &rest[1..]),
        Some('{') => {
            let (counts, rest) = rest[1..].split_once('}').unwrap();
            let (fewest, most) = counts.split_once(',').unwrap_or((counts, counts));
            let fewest: usize = fewest.parse().unwrap();
            (fewest, most.parse().unwrap_or(fewest + line.len()), rest)
        }
        _ => (1, 1, rest),
    };
    let (mut reached, mut all) = (starts, if fewest == 0 { starts } else { 0 });
    for count in 1..=most {
        reached = match atom.strip_prefix('(') {
            Some(group) => ends(&group[..group.len() - 1], line, reached),
            None => {
                (0..line.len()).filter(|&at| reached >> at & 1 == 1 && allows(atom, line[at])).map(|at| 2 << at).sum()
            }
        };
        if count >= fewest {
            all |= reached;
        }
    }
    ends(rest, line, all)
}

/// For a digit, a dot or a class.
fn allows(atom: &str, symbol: char) -> bool {
    let class: Vec<char> = atom.chars().collect();
    let is_in_a_range = class.windows(3).any(|three| three[1] == '-' && (three[0]..=three[2]).contains(&symbol));
    atom == "." || (class.contains(&symbol) || is_in_a_range) != atom.starts_with("[^")
}

pub(super) fn starts_of(automaton: &Value) -> Vec<usize> {
    let start = &automaton["start"];
    if start.is_array() { numbers(start) } else { vec![number(start)] }
}

pub(super) fn accepts(automaton: &Value, parts: &[Vec<usize>]) -> bool {
    let parts: Vec<Vec<Value>> = parts.iter().map(|part| part.iter().map(|&digit| digit.into()).collect()).collect();
    let mut states = starts_of(automaton);
    for symbol in parts.join(&Value::from("-")) {
        let is_open = |step: &&Value| states.contains(&number(&step[0])) && items(&step[1]).contains(&symbol);
        states = items(&automaton["moves"]).iter().filter(is_open).map(|step| number(&step[2])).collect();
    }
    numbers(&automaton["accept"]).iter().any(|state| states.contains(state))
}
