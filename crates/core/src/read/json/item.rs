//! One value of a document, while its end is being looked for.

use crate::read::cells::array::{self, CLOSERS, OPENERS};
use crate::read::cells::field::read_field;
use crate::read::cells::likeness::is_puzzle;
use crate::read::cells::overlap::WIDEST_LAYOUT;
use crate::read::cells::symbols::{LONGEST_ROW, count_symbols};
use crate::read::cells::written::code_of;
use crate::read::input::normalise::normalise;
use crate::read::json::holds_puzzle;
use crate::read::json::opening::has_key;

/// So many 9x9 arrays in a list may be the grids of one puzzle.
const MOST_SEPARATE_GRIDS: usize = 16;

#[derive(Default)]
pub(crate) struct Item {
    pub(crate) text: Vec<u8>,
    pub(crate) line: u64,
    /// The white space before its first line.
    pub(crate) indent: usize,
    pub(crate) depth: usize,
    pub(crate) quote: Option<u8>,
    is_escaped: bool,
    /// Where the member that is being read began.
    member: usize,
    /// Its members have shown themselves to be records, and not rows.
    pub(crate) is_list: bool,
    /// Whether all members so far could be small puzzles. `None` before the first.
    pub(crate) has_only_puzzles: Option<bool>,
    is_object: Option<bool>,
    /// Its members so far that are 9x9 arrays. They leave it open whether it is a list.
    pub(crate) grids: usize,
}

/// Braces also hold the arrays of C and Java, which start with a cell or a row and have no colon after it.
fn is_object(text: &[u8]) -> bool {
    let Some(inner) = text[..text.len().min(1024)].strip_prefix(b"{").map(<[u8]>::trim_ascii_start) else {
        return false;
    };
    if inner.starts_with(b"\"") && has_key(&inner[..inner.len().min(64)]) {
        return true;
    }
    let mut parts = inner.split(|byte| b",{}\n".contains(byte)).map(<[u8]>::trim_ascii);
    let first = normalise(parts.find(|part| !part.is_empty()).unwrap_or(b":"));
    let unquoted = first.trim_matches(['"', '\'']);
    let is_cells = code_of(unquoted).is_some() || count_symbols(unquoted) + 2 > unquoted.len();
    !inner.starts_with(b"{") && (first.contains(':') || (first.starts_with('"') && !is_cells))
}

impl Item {
    pub(crate) fn is_object(&self) -> bool {
        self.is_object.unwrap_or_else(|| is_object(&self.text))
    }

    /// Takes the bytes of an open string, up to its end or the line's. Returns how many.
    #[inline]
    pub(crate) fn push_quoted(&mut self, bytes: &[u8], quote: u8, is_in_wrapper: bool) -> usize {
        let skipped = usize::from(std::mem::take(&mut self.is_escaped) && bytes[0] != b'\n');
        let end = memchr::memchr3(quote, b'\\', b'\n', &bytes[skipped..]).map(|at| skipped + at);
        let length = end.map_or(bytes.len(), |end| end + usize::from(bytes[end] != b'\n'));
        self.text.extend_from_slice(&bytes[..length]);
        match end.map(|end| bytes[end]) {
            Some(b'\\') => self.is_escaped = true,
            Some(_) => {
                self.quote = None;
                if self.text[0] == b'[' {
                    self.end_member(is_in_wrapper);
                }
            }
            None => {}
        }
        length
    }

    /// Takes the bytes up to the next that could matter, where its members need not be told apart. Returns how many.
    #[inline]
    pub(crate) fn push_plain(&mut self, bytes: &[u8]) -> usize {
        let is_plain = |byte: &&u8| byte.is_ascii_alphanumeric() || matches!(byte, b' ' | b',' | b':' | b'.' | b'-');
        let may_skip = self.quote.is_none() && (self.depth > 1 || self.is_object == Some(true));
        let length = if may_skip { bytes.iter().take_while(is_plain).count() } else { 0 };
        self.text.extend_from_slice(&bytes[..length]);
        length
    }

    /// Empties it, and keeps its memory for the next.
    pub(crate) fn clear(&mut self) {
        self.text.clear();
        *self = Self { text: std::mem::take(&mut self.text), ..Self::default() };
    }

    /// Takes a byte that is in no string.
    #[inline]
    pub(crate) fn push(&mut self, byte: u8, is_in_wrapper: bool) {
        let is_closer = CLOSERS.contains(&byte);
        let is_parting = b", \t\n;".contains(&byte);
        if is_closer || is_parting {
            self.end_member(is_in_wrapper);
        }
        self.text.push(byte);
        self.quote = b"\"'".contains(&byte).then_some(byte);
        self.depth = self.depth + usize::from(OPENERS.contains(&byte)) - usize::from(is_closer);
        if is_closer {
            self.end_member(is_in_wrapper);
        } else if self.depth == 1 && (is_parting || OPENERS.contains(&byte)) {
            self.member = self.text.len();
        }
    }

    /// A list is told from a grid as soon as it can be, so that it may be of any length.
    #[inline]
    fn end_member(&mut self, is_in_wrapper: bool) {
        if self.depth != 1 || self.is_object == Some(true) || self.text[self.member..].trim_ascii().is_empty() {
            return;
        }
        if *self.is_object.get_or_insert_with(|| is_object(&self.text)) || !b"[{".contains(&self.text[0]) {
            return;
        }
        let member = self.text[std::mem::replace(&mut self.member, self.text.len())..].trim_ascii();
        let commas = memchr::memchr_iter(b',', member).count();
        let is_short_row =
            (3..15).contains(&commas) && member.len() < 8 * commas && !member[1..].contains(&b'[') && member[0] == b'[';
        if is_short_row || (member.len() < 16 && !is_object(member)) {
            self.has_only_puzzles = Some(false);
            return;
        }
        let text = normalise(member);
        let (is_good, (cells, depth)) = (read_field(&text).is_ok(), array::measure(&text));
        self.has_only_puzzles = Some(is_good && self.has_only_puzzles != Some(false));
        if is_good && (cells, depth) == (81, 2) && self.grids < MOST_SEPARATE_GRIDS {
            self.grids += 1;
            return;
        }
        let is_record = is_object(member)
            || (is_good && (cells > LONGEST_ROW || depth > 1))
            || (depth == 0 && cells > WIDEST_LAYOUT && is_puzzle(&text));
        self.is_list = (is_record || (depth > 0 && holds_records(&text))) && (!is_in_wrapper || holds_puzzle(&text));
    }

    /// Whether an array that is not one grid is a list after all.
    pub(crate) fn holds_several(&self) -> bool {
        OPENERS.contains(&self.text[0])
            && (self.has_only_puzzles == Some(true) || holds_records(&normalise(&self.text)))
    }
}

fn holds_records(text: &str) -> bool {
    has_key(text.as_bytes()) || array::holds_several(text)
}
