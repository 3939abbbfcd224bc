//! Splits bytes into lines. Only [`Lines::fill`] can block, so the caller decides when to wait for input.

use crate::read::input::Bytes;
use std::io;

/// The longest line of plain text or of a table.
pub(crate) const LONGEST_LINE: usize = 1 << 20;
/// JSON and XML are read in parts of this size, so that one long line cannot flood a block.
pub(crate) const DOCUMENT_PART: usize = 16 << 10;
/// Small enough to stay in the cache beside the block that is made from it.
const READ_SIZE: usize = 64 << 10;
const FIRST_READ_SIZE: usize = 4 << 10;
const BYTE_ORDER_MARK: &[u8] = "\u{FEFF}".as_bytes();
const DOS_END_OF_FILE: &[u8] = b"\x1A";

/// A line without its ending, or a part of a long one.
#[derive(Clone, Copy)]
pub(crate) struct Line<'a> {
    pub(crate) text: &'a [u8],
    pub(crate) number: u64,
    /// False if more of the line follows.
    pub(crate) is_complete: bool,
    /// The ending of the previous line. A quoted field that spans lines keeps it.
    pub(crate) ending_before: &'static [u8],
}

/// An owned copy of a line that is kept for later: its text, its number and the previous line's ending.
pub(crate) struct HeldLine(Vec<u8>, u64, &'static [u8]);

impl HeldLine {
    pub(crate) fn new(line: Line<'_>) -> Self {
        Self(line.text.to_vec(), line.number, line.ending_before)
    }

    pub(crate) fn line(&self) -> Line<'_> {
        Line { text: &self.0, number: self.1, is_complete: true, ending_before: self.2 }
    }
}

pub(crate) enum Next<'a> {
    Line(Line<'a>),
    /// No whole line is available until [`Lines::fill`] is called.
    NeedsInput,
    End,
}

#[derive(Clone, Copy)]
struct LinePosition {
    offset: usize,
    line: u64,
    /// A CR ends its line at once, so an LF that follows is skipped later.
    after_cr: bool,
    ending: &'static [u8],
}

pub(crate) struct Lines {
    source: Bytes,
    buffer: Vec<u8>,
    filled: usize,
    is_drained: bool,
    position: LinePosition,
    previous: LinePosition,
    /// How many bytes from the position are known to hold no line ending.
    searched: usize,
}

impl Default for Lines {
    fn default() -> Self {
        Self::new(Box::new(io::empty()))
    }
}

impl Lines {
    pub(crate) fn new(source: Bytes) -> Self {
        let position = LinePosition { offset: 0, line: 1, after_cr: false, ending: b"" };
        Self { source, buffer: Vec::new(), filled: 0, is_drained: false, position, previous: position, searched: 0 }
    }

    /// The bytes that have arrived and are not yet taken, and the number of the line that they start on.
    pub(crate) fn waiting(&mut self) -> (&[u8], u64) {
        let position = &mut self.position;
        if position.after_cr && position.offset < self.filled {
            if self.buffer[position.offset] == b'\n' {
                (position.offset, position.ending) = (position.offset + 1, b"\r\n");
            }
            position.after_cr = false;
        }
        (&self.buffer[position.offset..self.filled], position.line)
    }

    /// Takes whole lines from the start of [`Lines::waiting`].
    pub(crate) fn skip(&mut self, bytes: usize, lines: usize) {
        self.position.offset += bytes;
        self.position.line += lines as u64;
        self.searched = self.searched.saturating_sub(bytes);
    }

    /// A line of over `limit` bytes comes in parts.
    #[inline]
    pub(crate) fn next(&mut self, limit: usize) -> Next<'_> {
        let available = self.waiting().0.len();
        let LinePosition { offset, line: number, ending: ending_before, .. } = self.position;
        let window = &self.buffer[offset..offset + available.min(limit + 1)];
        let searched = self.searched.min(window.len());
        let ending = memchr::memchr2(b'\n', b'\r', &window[searched..]).map(|at| searched + at);
        let (length, is_complete) = match ending {
            Some(length) => (length, true),
            None if available > limit => (limit, false),
            None if !self.is_drained => {
                self.searched = available;
                return Next::NeedsInput;
            }
            None if available == 0 => return Next::End,
            None => (available, true),
        };
        self.searched = 0;
        self.previous = self.position;
        let after_cr = ending.is_some_and(|at| window[at] == b'\r');
        self.position = LinePosition {
            offset: offset + length + usize::from(ending.is_some()),
            line: number + u64::from(is_complete),
            after_cr,
            ending: if after_cr { b"\r" } else { b"\n" },
        };
        // Files that were concatenated have these marks in the middle too.
        let text = &window[..length];
        let text = text.strip_prefix(BYTE_ORDER_MARK).unwrap_or(text);
        let text = text.strip_suffix(DOS_END_OF_FILE).unwrap_or(text);
        Next::Line(Line { text, number, is_complete, ending_before })
    }

    /// Puts back the line that was just taken.
    pub(crate) fn unread(&mut self) {
        self.position = self.previous;
    }

    /// Reads from the source once. This may block.
    pub(crate) fn fill(&mut self) -> io::Result<()> {
        if self.position.offset > 0 {
            self.buffer.copy_within(self.position.offset..self.filled, 0);
            self.filled -= std::mem::take(&mut self.position.offset);
        }
        let read_size =
            if self.position.line == 1 && self.filled < FIRST_READ_SIZE { FIRST_READ_SIZE } else { READ_SIZE };
        let end = self.filled + read_size;
        if self.buffer.len() < end {
            self.buffer.resize(end, 0);
        }
        loop {
            match self.source.read(&mut self.buffer[self.filled..end]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
                Ok(length) => {
                    self.filled += length;
                    self.is_drained = length == 0;
                    return Ok(());
                }
            }
        }
    }
}
