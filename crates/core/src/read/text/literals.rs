//! Recognises rows that are written as string literals in a program: `solve("53..7...." "6..195..." ...)`, with or
//! without `+` between them.

use crate::read::cells::raw_grid::code_of;
use crate::read::cells::symbols::{SHORTEST_DAMAGED, count_symbols};

/// Three rows of the largest grid.
const LONGEST_LITERAL: usize = 75;
const LONGEST_LINE: usize = 1024;

/// If the line is such literals, replaces the code around them with spaces. The cells keep their columns.
#[inline]
pub(crate) fn without_code(line: &[u8]) -> Option<Vec<u8>> {
    // The last byte rules out most lines. A non-breaking space ends in A0.
    if line.len() > LONGEST_LINE
        || !matches!(line.last()?, b'"' | b'\'' | b'+' | b'\\' | b')' | b';' | b' ' | b'\t' | 0xA0)
    {
        return None;
    }
    let start = memchr::memchr2(b'"', b'\'', line)?;
    let parts: Vec<&str> = str::from_utf8(line).ok()?.split(char::from(line[start])).collect();
    let [before, inner @ .., after] = &parts[..] else { return None };
    let is_cells = |text: &&str| {
        let is_cell =
            |symbol: &str| !symbol.contains(|it: char| it.is_lowercase() && it != 'x') && code_of(symbol).is_some();
        (4..=LONGEST_LITERAL).contains(&text.len()) && text.split_inclusive(|_| true).all(|it| it == " " || is_cell(it))
    };
    let is_connector = |text: &&str| matches!(text.trim(), "" | "+" | "\\");
    let is_call =
        before.trim_end().ends_with('(') || before.ends_with("= ") || (before.contains('(') && before.ends_with(", "));
    let opens = is_call && count_symbols(before) < SHORTEST_DAMAGED && !before.contains(['[', '{', '#', '/']);
    let closes = after.trim().chars().all(|symbol| ");".contains(symbol));
    // A single literal in a complete statement is not part of a grid.
    let is_joined =
        inner.len() > 1 || (opens && is_connector(after)) || before.trim() == "+" || matches!(after.trim(), "+" | "\\");
    let has_code = opens || line.contains(&b'+') || line.contains(&b'\\');
    let are_literals = inner.len() % 2 == 1
        && inner.iter().step_by(2).all(is_cells)
        && inner.iter().skip(1).step_by(2).all(is_connector);
    if !(has_code && is_joined && are_literals && (opens || is_connector(before)) && (closes || is_connector(after))) {
        return None;
    }
    let keep =
        |(at, part): (usize, &&str)| if at % 2 == 1 { format!("\"{part}\"") } else { " ".repeat(part.chars().count()) };
    Some(parts.iter().enumerate().map(keep).collect::<String>().trim_end().into())
}
