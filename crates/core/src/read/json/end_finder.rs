//! Finds where a value ends. serde_json does this for valid JSON that has all arrived. For a program's array, and for a
//! value that arrives line by line, the brackets and quotes are counted instead.

use crate::read::cells::array::{CLOSERS, OPENERS};
use serde::de::IgnoredAny;

pub(crate) const DEEPEST_NESTING: usize = 64;
/// The bytes that may separate two values.
pub(crate) const SEPARATORS: &[u8] = b" \t\n,:;";

#[derive(Default)]
pub(crate) struct EndFinder {
    /// The bytes that have been looked at.
    pub(crate) length: usize,
    pub(crate) deepest: usize,
    /// A line ended inside a string, which is taken as the end of the value.
    pub(crate) is_cut: bool,
    depth: usize,
    quote: Option<u8>,
    is_escaped: bool,
}

impl EndFinder {
    /// The length of the value that the text starts with. If it is `None`, ask again when the text has grown.
    pub(crate) fn find_end(&mut self, text: &[u8]) -> Option<usize> {
        if self.length == 0
            && let Some(length) = length_of_json(text)
        {
            return Some(length);
        }
        for &byte in &text[self.length..] {
            let is_outside = self.depth == 0 && self.quote.is_none();
            self.is_cut = byte == b'\n' && self.quote.is_some();
            if self.is_cut || (is_outside && (SEPARATORS.contains(&byte) || CLOSERS.contains(&byte))) {
                return Some(self.length);
            }
            self.take(byte);
            if !is_outside && self.depth == 0 && self.quote.is_none() {
                return Some(self.length);
            }
        }
        None
    }

    fn take(&mut self, byte: u8) {
        let is_escaped = std::mem::take(&mut self.is_escaped);
        match (self.quote, byte) {
            (Some(_), _) if is_escaped => {}
            (Some(_), b'\\') => self.is_escaped = true,
            (Some(quote), _) if byte == quote => self.quote = None,
            (None, b'"' | b'\'') => self.quote = Some(byte),
            (None, b'[' | b'{' | b'(') => self.depth += 1,
            (None, b']' | b'}' | b')') => self.depth = self.depth.saturating_sub(1),
            _ => {}
        }
        (self.length, self.deepest) = (self.length + 1, self.deepest.max(self.depth));
    }
}

fn length_of_json(text: &[u8]) -> Option<usize> {
    let mut values = serde_json::Deserializer::from_slice(text).into_iter::<IgnoredAny>();
    values.next()?.ok()?;
    let length = values.byte_offset();
    // A number at the very end of the text may be incomplete. And serde_json does not report depth, so a value with
    // many brackets is left to the slow path.
    let is_shallow = memchr::memchr2_iter(b'[', b'{', &text[..length]).nth(DEEPEST_NESTING).is_none();
    (length < text.len() && is_shallow).then_some(length)
}

/// The items of a list, as far as they are whole.
pub(crate) fn items(list: &[u8]) -> impl Iterator<Item = &[u8]> {
    let mut rest = list.split_first().filter(|(first, _)| OPENERS.contains(first)).map_or(&[][..], |(_, rest)| rest);
    std::iter::from_fn(move || {
        rest = &rest[rest.iter().position(|byte| !SEPARATORS.contains(byte))?..];
        let length = EndFinder::default().find_end(rest).filter(|&length| length > 0)?;
        rest.split_off(..length)
    })
}

/// Where a comment starts in a line. Before it, non-breaking spaces outside strings are made plain.
pub(crate) fn find_comment(line: &mut [u8]) -> Option<usize> {
    if line.is_ascii() && memchr::memchr3(b'#', b'/', b'%', line).is_none() {
        return None;
    }
    let mut end_finder = EndFinder::default();
    for at in 0..line.len() {
        match line[at..] {
            _ if end_finder.quote.is_some() => {}
            [0xC2 | 0xA0, ..] => line[at] = b' ',
            // `#` and `%` may also be a typo before a cell, so they need a space or a word after them.
            [b'/', b'/', ..] | [b'#' | b'%', b' ', ..] => return Some(at),
            [b'#' | b'%', a, b, c, ..] if [a, b, c].iter().all(u8::is_ascii_alphabetic) => return Some(at),
            _ => {}
        }
        end_finder.take(line[at]);
    }
    None
}
