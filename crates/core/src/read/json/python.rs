//! Converts a `dict`, as Python prints it, to JSON.

use crate::read::json::end_finder::{EndFinder, items};
use std::borrow::Cow;

/// Converts a complete `dict`. Any other text is returned unchanged, for the JSON parser to read or refuse.
pub(crate) fn as_json(text: &[u8]) -> Cow<'_, [u8]> {
    let is_dict = text.starts_with(b"{'") && EndFinder::default().find_end(text).is_some();
    if is_dict { convert(text).into_bytes().into() } else { text.into() }
}

fn convert(value: &[u8]) -> String {
    let inner = || items(value).map(convert).collect::<Vec<_>>();
    match value {
        [b'{', .., b'}'] => format!("{{{}}}", Vec::from_iter(inner().chunks(2).map(|pair| pair.join(": "))).join(", ")),
        [b'[', .., b']'] | [b'(', .., b')'] => format!("[{}]", inner().join(", ")),
        [b'\'', text @ .., b'\''] => format!("\"{}\"", String::from_utf8_lossy(text).replace('"', "\\\"")),
        b"None" => "null".into(),
        b"True" => "true".into(),
        b"False" => "false".into(),
        _ => String::from_utf8_lossy(value).into(),
    }
}
