//! OpenSudoku's XML: a puzzle in the `data` of each `<game>`.

use crate::read::cells::Cells;
use crate::read::cells::field::read_field;
use crate::read::cells::symbols::{count_symbols, looks_like_puzzle};
use crate::read::input::lines::Line;
use crate::read::input::normalise::normalise;
use crate::read::json::document::{LARGEST_RECORD, check_document};
use crate::read::problem::{Flaw, ProblemKind};
use crate::read::record::block::Block;
use quick_xml::XmlVersion;
use quick_xml::errors::Error;
use quick_xml::events::{BytesStart, Event};

const NOT_READ: &str = "only OpenSudoku's XML is read, with a puzzle in the data of each <game>";

#[derive(Default)]
pub(super) struct Xml {
    /// Markup that has begun and is not yet complete.
    pending: Vec<u8>,
    pending_line: u64,
    line: u64,
    /// The length of `pending` when it was last found incomplete.
    tried: usize,
    depth: usize,
    size: usize,
    /// A document has begun, and its root has not yet closed.
    is_open: bool,
    is_opensudoku: bool,
    /// It has a name or a description, which may state a rule. What we write has only our own name.
    has_title: bool,
    is_mid_line: bool,
    /// The line of the last game, after which anything may be lost.
    last_game: u64,
    /// The symbols of puzzles in the text since the last tag.
    loose_symbols: usize,
}

/// Short markup is tried again at every `>`. Longer waits until it has doubled, which keeps the time linear.
const ALWAYS_TRIED: usize = 1024;

impl Xml {
    pub(super) fn open(&mut self) {
        *self = Self { is_open: true, ..Self::default() };
    }

    #[inline]
    pub(super) fn is_open(&self) -> bool {
        self.is_open || self.is_mid_line || !self.pending.is_empty()
    }

    /// Returns false if the line is not taken, as it is no markup and no element is open.
    pub(super) fn feed(&mut self, line: Line<'_>, block: &mut Block) -> Result<bool, Flaw> {
        let is_in_tag = self.pending.starts_with(b"<") && !self.pending.starts_with(b"<!");
        if is_in_tag && !self.is_mid_line && line.text.trim_ascii_start().starts_with(b"<") {
            self.read_pending(block)?;
            if !std::mem::take(&mut self.pending).is_empty() {
                let flaw = Flaw::new("a tag that is never closed").over_lines(self.pending_line, line.number - 1);
                block.refuse(self.pending_line, flaw, b"");
            }
        }
        self.line = line.number;
        if self.pending.is_empty() {
            let start = normalise(line.text).trim_start().chars().next();
            if self.depth == 0 && !self.is_mid_line && self.size > 0 && start.is_some_and(|start| start != '<') {
                self.is_open = false;
                return Ok(false);
            }
            self.pending_line = line.number;
        }
        // The parser wants UTF-8, and the name of a collection may be in any encoding.
        self.pending.extend_from_slice(String::from_utf8_lossy(line.text).as_bytes());
        self.pending.extend(line.is_complete.then_some(b'\n'));
        (self.size, self.is_mid_line) = (self.size + line.text.len() + 1, !line.is_complete);
        check_document(self.size, self.depth).map_err(|flaw| flaw.on_line(line.number))?;
        if self.tried < ALWAYS_TRIED || self.pending.len() >= 2 * self.tried {
            self.read_pending(block)?;
        }
        if self.tried > LARGEST_RECORD {
            return Err(Flaw::new("a tag or comment is larger than the limit of 2 MiB").on_line(self.pending_line));
        }
        Ok(true)
    }

    /// Reads all the complete markup in `pending`.
    fn read_pending(&mut self, block: &mut Block) -> Result<(), Flaw> {
        let pending = std::mem::take(&mut self.pending);
        let mut reader = quick_xml::Reader::from_reader(pending.as_slice());
        let config = reader.config_mut();
        (config.check_end_names, config.allow_unmatched_ends, config.allow_dangling_amp) = (false, true, true);
        let mut done = 0;
        while done < pending.len() {
            let (line, event) = (self.pending_line, reader.read_event());
            let end = usize::try_from(reader.buffer_position()).unwrap_or(usize::MAX).clamp(done, pending.len());
            let text = normalise(&pending[done..end]);
            let last_line = line + text.trim_end().matches('\n').count() as u64;
            match event {
                Ok(Event::Eof) | Err(Error::Syntax(_)) => break,
                Err(error) => return Err(Flaw::new(format!("the XML is malformed: {error}")).on_line(line)),
                Ok(Event::Start(ref tag) | Event::Empty(ref tag)) => {
                    self.depth += usize::from(matches!(event, Ok(Event::Start(_))));
                    check_document(self.size, self.depth).map_err(|flaw| flaw.on_line(line))?;
                    self.read_tag(tag, &text, [line, last_line], block);
                }
                Ok(Event::End(_)) => self.end_element(line, block),
                Ok(Event::Comment(_)) => block.warn_of_comment(line, &text),
                Ok(_) => self.read_text(&text, last_line, block),
            }
            self.pending_line += text.matches('\n').count() as u64;
            done = end;
        }
        self.pending = pending;
        self.pending.drain(..done);
        self.tried = self.pending.len();
        Ok(())
    }

    fn read_tag(&mut self, tag: &BytesStart<'_>, text: &str, [line, last_line]: [u64; 2], block: &mut Block) {
        // No format has room for the name of a collection, or for a game's moves and notes.
        (self.loose_symbols, block.has_loose_text) = (0, true);
        self.is_opensudoku |= tag.local_name().as_ref() == "opensudoku";
        let has_puzzle = || text.split(['"', '\'', ' ', '\n']).any(|word| word.len() > 64 && looks_like_puzzle(word));
        let cells = match tag.try_get_attribute("data") {
            _ if tag.local_name().as_ref() != "game" && !has_puzzle() => return,
            Ok(Some(data)) if tag.local_name().as_ref() == "game" && !text[1..].contains('<') => {
                let value = data
                    .normalized_value(XmlVersion::Implicit1_0)
                    .map_err(|error| Flaw::new(format!("a malformed <game>: {error}")));
                value.and_then(|value| read_data(&normalise(value.as_bytes())))
            }
            Ok(None) => Err(Flaw::new(NOT_READ)),
            Ok(Some(_)) | Err(_) => Err(Flaw::new(format!("a malformed tag; {NOT_READ}"))),
        };
        self.last_game = last_line;
        block
            .push(line, cells.map_err(|flaw| Flaw::new(flaw.cause).over_lines(line, last_line)))
            .unread_text(self.has_title);
    }

    fn end_element(&mut self, line: u64, block: &mut Block) {
        (self.depth, self.loose_symbols) = (self.depth.saturating_sub(1), 0);
        if self.depth == 0 && std::mem::take(&mut self.is_open) && self.last_game == 0 && !self.is_opensudoku {
            block.report(ProblemKind::Input, Flaw::new(NOT_READ).on_line(line));
        }
    }

    /// Text between tags is not read, so a puzzle in it is named.
    fn read_text(&mut self, text: &str, line: u64, block: &mut Block) {
        self.has_title |= self.depth > 0 && !["", "ninefold"].contains(&text.trim());
        let is_dense = self.depth == 0 || 4 * count_symbols(text) > text.trim().len();
        self.loose_symbols =
            if is_dense || text.trim().is_empty() { self.loose_symbols + count_symbols(text) } else { 0 };
        if self.loose_symbols > 64 && text.contains(|symbol: char| symbol.is_ascii_digit()) {
            self.loose_symbols = 0;
            if self.is_opensudoku && self.depth > 1 && !text.contains("data=") {
                block.warn_once(line, "a puzzle outside a <game> is skipped, as is any other");
                return;
            }
            self.last_game = self.last_game.max(1);
            block.refuse(line, Flaw::new(NOT_READ), b"");
        }
    }

    pub(super) fn finish(&mut self, block: &mut Block) -> Result<(), Flaw> {
        self.read_pending(block)?;
        if self.depth > 0 || !self.pending.is_empty() {
            let flaw = Flaw::new("the XML is malformed or cut short here").on_line(self.pending_line.min(self.line));
            return Err(flaw.over_lines(self.last_game + 1, self.line));
        }
        Ok(())
    }
}

/// A game that has been played has a value, notes and a flag for each cell, and its givens are not editable.
fn read_data(data: &str) -> Result<Cells, Flaw> {
    let Some(rest) = data.trim_start().strip_prefix("version:") else { return read_field(data) };
    let fields: Vec<_> =
        rest.trim().trim_start_matches(|it: char| it.is_ascii_digit()).trim().split_terminator('|').collect();
    let given = |cell: &[&str]| match (cell[0].parse(), cell[cell.len() - 1]) {
        (Ok(digit @ 0..=9), "0") => Some(digit),
        (Ok(0..=9), "1") => Some(0),
        _ => None,
    };
    let cells = (fields.len() >= 3 * 81 && fields.len().is_multiple_of(81)).then(|| fields.chunks(fields.len() / 81));
    let givens: Option<Vec<u8>> = cells.and_then(|cells| cells.map(given).collect());
    givens
        .map(Cells::givens)
        .ok_or_else(|| Flaw::new("a saved game that has not a value, notes and a flag for each of 81 cells"))
}
