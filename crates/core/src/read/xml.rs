//! Reads OpenSudoku's XML, which has a puzzle in the `data` attribute of each `<game>`.

use crate::read::cells::Cells;
use crate::read::cells::field::read_field;
use crate::read::cells::symbols::{count_symbols, looks_like_puzzle};
use crate::read::input::lines::{DOCUMENT_PART, Lines, Next};
use crate::read::input::normalise::normalise;
use crate::read::json::document::{LARGEST_RECORD, broken, check_document};
use crate::read::problem::{InputError, ProblemKind};
use crate::read::record::block::Block;
use quick_xml::XmlVersion;
use quick_xml::events::{BytesStart, Event};
use std::io::{self, BufReader, Read, Write};

const NOT_READ: &str = "only OpenSudoku's XML is read, with a puzzle in the data of each <game>";

/// Gives the parser one line at a time, so that it takes none of the text after the document.
#[derive(Default)]
struct LineSource {
    lines: Lines,
    line: u64,
    size: usize,
    /// The value of `size` when the parser began its current tag, comment or text.
    size_before: usize,
}

impl Read for LineSource {
    fn read(&mut self, mut buffer: &mut [u8]) -> io::Result<usize> {
        if self.size - self.size_before > LARGEST_RECORD {
            return Err(io::Error::other("a tag, comment or text is larger than the limit of 2 MiB"));
        }
        loop {
            match self.lines.next(DOCUMENT_PART) {
                Next::NeedsInput => self.lines.fill()?,
                Next::End => return Ok(0),
                Next::Line(line) => {
                    // The parser wants UTF-8, and the name of a collection may be in any encoding.
                    let text = String::from_utf8_lossy(line.text) + if line.is_complete { "\n" } else { "" };
                    (self.line, self.size) = (line.number, self.size + text.len());
                    return buffer.write(text.as_bytes());
                }
            }
        }
    }
}

pub(super) struct Xml {
    reader: quick_xml::Reader<BufReader<LineSource>>,
    depth: usize,
    /// The document has had a declaration, but no element yet.
    awaits_root: bool,
    is_opensudoku: bool,
    /// The collection has a name or a description, which may state a rule. The name `ninefold`, which we write, does
    /// not count.
    has_title: bool,
    has_records: bool,
    /// The first line that no record has taken.
    unread_line: u64,
}

impl Xml {
    pub(super) fn new(line: u64) -> Self {
        // A byte that is not UTF-8 becomes a replacement character of three bytes, so the buffer needs room to spare.
        let source = BufReader::with_capacity(4 * DOCUMENT_PART, LineSource { line, ..LineSource::default() });
        let mut reader = quick_xml::Reader::from_reader(source);
        reader.config_mut().allow_dangling_amp = true;
        Self {
            reader,
            depth: 0,
            awaits_root: false,
            is_opensudoku: false,
            has_title: false,
            has_records: false,
            unread_line: line,
        }
    }

    /// Reads one tag, comment or text, and waits for it if need be. Returns false when the document has ended.
    pub(super) fn read(&mut self, lines: &mut Lines, block: &mut Block) -> Result<bool, InputError> {
        let source = self.reader.get_mut().get_mut();
        std::mem::swap(lines, &mut source.lines);
        let (line, mut bytes) = (source.line, Vec::new());
        source.size_before = source.size;
        let event = self.reader.read_event_into(&mut bytes);
        let source = self.reader.get_mut().get_mut();
        std::mem::swap(lines, &mut source.lines);
        let (span, size) = ([line, source.line], source.size);
        let broken = |cause: &str| broken(cause).on_line(line.min(self.unread_line));
        match event {
            Err(quick_xml::Error::Io(error)) => return Err(broken(&error.to_string())),
            Err(error) => return Err(broken(&format!("the XML is malformed or cut short: {error}"))),
            Ok(Event::Eof) if self.depth == 0 => return Ok(false),
            Ok(Event::Eof | Event::Decl(_)) if self.depth > 0 => return Err(broken("the XML is cut short")),
            Ok(Event::Decl(_) | Event::DocType(_)) => self.awaits_root = true,
            Ok(Event::Empty(tag)) => self.read_tag(&tag, span, block),
            Ok(Event::Start(tag)) => {
                self.depth += 1;
                self.read_tag(&tag, span, block);
            }
            Ok(Event::End(_)) => {
                self.depth = self.depth.saturating_sub(1);
                if self.depth == 0 && !self.has_records && !self.is_opensudoku {
                    block.report(ProblemKind::Input, InputError::new(NOT_READ).on_line(line));
                }
            }
            Ok(Event::Comment(text)) => block.warn_of_comment(line, &text),
            Ok(text) => self.read_text(&normalise(text.as_bytes()), span, block),
        }
        check_document(size, self.depth).map_err(|error| error.on_line(line))?;
        let rest = self.reader.get_ref().buffer();
        Ok(self.depth > 0 || self.awaits_root || !rest.ends_with(b"\n") || !normalise(rest).trim().is_empty())
    }

    fn read_tag(&mut self, tag: &BytesStart<'_>, [line, last_line]: [u64; 2], block: &mut Block) {
        // No format has room for the name of a collection, or for a game's moves and notes.
        block.has_loose_text = true;
        self.awaits_root = false;
        self.is_opensudoku |= tag.local_name().as_ref() == "opensudoku";
        let is_game = tag.local_name().as_ref() == "game";
        let has_puzzle = || tag.split(['"', '\'', ' ', '\n']).any(|word| word.len() > 64 && looks_like_puzzle(word));
        let cells = match tag.try_get_attribute("data") {
            _ if !is_game && !has_puzzle() && !tag.contains('<') => return,
            Ok(Some(data)) if is_game && !tag.contains('<') => match data.normalized_value(XmlVersion::Implicit1_0) {
                Ok(value) => read_data(&normalise(value.as_bytes())),
                Err(error) => Err(InputError::new(format!("a malformed <game>: {error}"))),
            },
            Ok(None) => Err(InputError::new(NOT_READ)),
            Ok(Some(_)) | Err(_) => Err(InputError::new(format!("a malformed tag; {NOT_READ}"))),
        };
        (self.has_records, self.unread_line) = (true, last_line + 1);
        let cells = cells.map_err(|error| InputError::new(error.cause).over_lines(line, last_line));
        block.push(line, cells).unread_text(self.has_title);
    }

    /// Text between tags is not read, so a puzzle there is reported rather than silently dropped.
    fn read_text(&mut self, text: &str, [line, last_line]: [u64; 2], block: &mut Block) {
        self.has_title |= self.depth > 0 && !["", "ninefold"].contains(&text.trim());
        let symbols = count_symbols(text);
        let is_prose = self.depth > 1 && 4 * symbols <= text.split_whitespace().map(str::len).sum();
        if symbols <= 64 || is_prose || !text.contains(|symbol: char| symbol.is_ascii_digit()) {
            return;
        }
        if self.is_opensudoku && self.depth > 1 && !text.contains("data=") {
            block.warn_once(line, "a puzzle outside a <game> is skipped, and so is any later one");
        } else {
            (self.has_records, self.unread_line) = (true, last_line + 1);
            block.refuse(line, InputError::new(NOT_READ).over_lines(line, last_line), b"");
        }
    }
}

/// Reads a `data` attribute. A game that has been played has a value, notes and an "editable" flag for each cell, and
/// its givens are the cells that are not editable.
fn read_data(data: &str) -> Result<Cells, InputError> {
    let Some(rest) = data.trim_start().strip_prefix("version:") else { return read_field(data) };
    let fields: Vec<_> =
        rest.trim().trim_start_matches(|it: char| it.is_ascii_digit()).trim().split_terminator('|').collect();
    let given = |cell: &[&str]| match (cell[0].parse(), cell[cell.len() - 1]) {
        (Ok(digit @ 0..=9), "0") => Some(digit),
        (Ok(0..=9), "1") => Some(0),
        _ => None,
    };
    let is_complete = fields.len() >= 3 * 81 && fields.len().is_multiple_of(81);
    let givens: Option<Vec<u8>> =
        if is_complete { fields.chunks(fields.len() / 81).map(given).collect() } else { None };
    let cause = "the saved game is damaged: it needs a value, notes and a flag for each of its 81 cells";
    givens.map(Cells::givens).ok_or_else(|| InputError::new(cause))
}
