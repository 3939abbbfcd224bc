//! Reads a claimed solution that is a list of moves: `r1c1: 5`, `R1C2 = 3`, `r1c3 is 9`, or our own
//! `{"cell": 3, "digit": 1}`.

use crate::grid::{Notation, PuzzleRef, Symbols};
use crate::read::problem::quoted;
use serde_json::Value;

/// What may stand between a cell and its digit, besides spaces, quotes and Markdown's marks.
const CONNECTORS: [&str; 8] = [":", "=", "->", "→", "is ", ",", "|", ""];

pub(crate) struct Move {
    /// The row and the column, counted from 1.
    place: [usize; 2],
    digit: String,
}

/// Returns the moves in a text, and the text without them, since their digits could be mistaken for a grid.
pub(crate) fn split(text: &str, notation: Notation) -> (Vec<Move>, String) {
    if let Some(moves) = of_json(text, notation) {
        return (moves, String::new());
    }
    let (mut moves, mut rest, mut copied) = (Vec::new(), String::new(), 0);
    for (at, _) in text.match_indices(['r', 'R']) {
        let before = if text[..at].ends_with("\\n") { "" } else { &text[..at] };
        // `r1c1 + r1c2 = 9` is about a sum.
        let is_apart = !before.ends_with(char::is_alphanumeric) && !before.ends_with('+') && !before.ends_with("+ ");
        if is_apart
            && at >= copied
            && let Some((found, after)) = first_move(&text[at + 1..], notation)
        {
            moves.push(found);
            rest.extend([&text[copied..at], "move"]);
            copied = text.len() - after.len();
        }
    }
    (moves, rest + &text[copied..])
}

fn of_json(text: &str, notation: Notation) -> Option<Vec<Move>> {
    if !text.contains(r#""digit""#) {
        return None;
    }
    let items: Vec<Value> = serde_json::from_str(text).ok()?;
    let whole = |value: &Value| value.to_string().trim_matches('"').trim_end_matches(".0").parse::<usize>().ok();
    let read = |item: &Value| {
        let cell = whole(&item["cell"]).filter(|&cell| cell < notation.outline.cell_count())?;
        let digit = u8::try_from(whole(&item["digit"])?).ok()?;
        let rank = (1..=notation.digit_count).find(|&rank| notation.value(rank) == digit);
        let place = notation.outline.place(cell).map(|at| at + 1);
        Some(Move { place, digit: rank.map_or_else(|| digit.to_string(), |rank| notation.digit(rank)) })
    };
    items.iter().map(read).collect()
}

/// Reads one move from the text that follows an `r`. Returns the move and the rest of the text.
fn first_move(text: &str, notation: Notation) -> Option<(Move, &str)> {
    let (row, text) = number(text)?;
    let (column, text) = number(text.strip_prefix(['c', 'C'])?)?;
    let is_padding = |symbol: char| " \t\"'*`$".contains(symbol);
    let text = text.trim_start_matches(is_padding);
    let connector = CONNECTORS.into_iter().find(|connector| text.starts_with(connector))?;
    let text = text[connector.len()..].trim_start_matches(is_padding);
    let (digit, after) = text.split_at(text.find(|it: char| !it.is_ascii_alphanumeric()).unwrap_or(text.len()));
    let has_letters = notation.size() > 9 || notation.symbols == Symbols::Letters;
    let is_digit = match digit.as_bytes() {
        [b'0'..=b'9'] | [b'0'..=b'9', b'0'..=b'9'] => true,
        [b'A'..=b'Y'] => has_letters,
        _ => false,
    };
    // `r1c1 is 5 or 6` and `r1c1: 5/6` name candidates.
    let has_another = [" or ", "/"].iter().any(|connector| after.strip_prefix(connector).and_then(number).is_some());
    // `In r1c1, 5 cannot go` is prose.
    let next_word = after.strip_prefix(' ').unwrap_or_default().as_bytes();
    let is_prose = matches!(connector, "," | "") && matches!(next_word, [b'a'..=b'z', b'a'..=b'z', ..]);
    (is_digit && !has_another && !is_prose).then(|| (Move { place: [row, column], digit: digit.to_owned() }, after))
}

fn number(text: &str) -> Option<(usize, &str)> {
    let (digits, after) = text.split_at(text.find(|it: char| !it.is_ascii_digit()).unwrap_or(text.len()));
    Some((digits.parse().ok()?, after))
}

/// Adds the moves to the givens, or says why one is impossible. Of several moves in one cell, the last counts.
pub(crate) fn apply(moves: &[Move], puzzle: PuzzleRef<'_>) -> Result<Vec<u8>, String> {
    let (notation, mut digits) = (puzzle.notation(), puzzle.digits().into_owned());
    let mut is_set = vec![false; digits.len()];
    for Move { place: [row, column], digit } in moves.iter().rev() {
        let refusal = |why: &str| format!("the claimed solution puts {} in r{row}c{column}, {why}", quoted(digit));
        let cell = notation.outline.cell_at([row.wrapping_sub(1), column.wrapping_sub(1)]);
        let cell = cell.ok_or_else(|| refusal("which is not on the grid"))?;
        if !std::mem::replace(&mut is_set[cell], true) {
            let ranks = || 1..=notation.digit_count;
            let by_symbol = ranks().find(|&rank| notation.digit(rank) == *digit);
            let by_number = || ranks().find(|&rank| digit.parse() == Ok(notation.value(rank)));
            digits[cell] = by_symbol.or_else(by_number).ok_or_else(|| refusal("and the grid has no such digit"))?;
        }
    }
    Ok(digits)
}
