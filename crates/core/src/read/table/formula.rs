//! Guards against formula injection. A field that a spreadsheet would run as a formula is written with a `'` in front,
//! which is removed again when it is read.

use crate::read::cells::Cells;
use crate::read::cells::field::read_field;
use std::borrow::Cow;

/// The signs that start a formula. In East Asian locales, the full-width signs do so too.
const SIGNS: [&str; 8] = ["=", "+", "-", "@", "＝", "＋", "－", "＠"];

/// Whether a spreadsheet would take the text for a formula. Numbers and grids are harmless, and do not count.
#[inline]
pub(crate) fn is_formula(text: &[u8]) -> bool {
    // Between tabs, a stray quote stays in the field, and a spreadsheet looks past it.
    let start = text.strip_prefix(b"\"").unwrap_or(text).trim_ascii_start();
    let has_sign = text.starts_with(b"\t") || SIGNS.iter().any(|sign| start.starts_with(sign.as_bytes()));
    has_sign && !str::from_utf8(text).is_ok_and(|text| is_number(text.trim()) || is_grid(text))
}

/// Whether the text is a number in any country's notation, or a lone dash that stands for a missing one.
fn is_number(text: &str) -> bool {
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    unsigned.chars().all(|it| it.is_ascii_digit() || ".,% ".contains(it)) || text.parse().is_ok_and(f64::is_finite)
}

/// Whether the text is a plain grid. An array in parentheses does not count, since it could be inside any function
/// call.
fn is_grid(text: &str) -> bool {
    !text.contains('(') && read_field(text).is_ok_and(|cells| !matches!(cells, Cells::WithRules(_)))
}

/// A text that only looks escaped is escaped again, so that it comes back as it was.
fn needs_escape(text: &[u8]) -> bool {
    is_formula(&text[text.iter().take_while(|&&byte| byte == b'\'').count()..])
}

/// Escapes a field, if a spreadsheet would take it for a formula.
pub(crate) fn as_text(text: &[u8]) -> Cow<'_, [u8]> {
    if needs_escape(text) { [b"'", text].concat().into() } else { text.into() }
}

pub(crate) fn without_escape(field: &[u8]) -> &[u8] {
    field.strip_prefix(b"'").filter(|text| needs_escape(text)).unwrap_or(field)
}
