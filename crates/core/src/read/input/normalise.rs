//! Undoes the substitutions that editors and input methods make in plain text.

use std::borrow::Cow;

/// Turns full-width forms, unusual spaces, and typographic dots, dashes and quotes into ASCII.
#[inline]
pub(crate) fn normalise(bytes: &[u8]) -> Cow<'_, str> {
    if let Ok(text) = str::from_utf8(bytes)
        && text.is_ascii()
    {
        return Cow::Borrowed(text);
    }
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        for symbol in chunk.valid().chars() {
            match symbol {
                '\u{FF01}'..='\u{FF5E}' => text.extend(char::from_u32(u32::from(symbol) - 0xFEE0)),
                '\u{A0}' | '\u{2000}'..='\u{200A}' | '\u{202F}' | '\u{3000}' => text.push(' '),
                '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' => {}
                '。' | '｡' | '·' | '・' | '•' | '∙' | '⋅' => text.push('.'),
                '…' => text.push_str("..."),
                '‐'..='―' | '−' => text.push('-'),
                '‘' | '’' => text.push('\''),
                '“' | '”' => text.push('"'),
                '×' => text.push('x'),
                '、' => text.push(','),
                other => text.push(other),
            }
        }
        match chunk.invalid() {
            [] => {}
            // The non-breaking space of Latin-1 and similar encodings.
            [0xA0] => text.push(' '),
            _ => text.push(char::REPLACEMENT_CHARACTER),
        }
    }
    Cow::Owned(text)
}
