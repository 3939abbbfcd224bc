//! JSON, JSON Lines, and arrays as programs write them, from the line where a value starts until it has closed.
//!
//! This module only finds where records begin and end, so that a document streams and a damaged record costs no
//! other. A value that turns out to hold several puzzles is *opened*: its text is scanned again, a member at a time.

use super::array::{self, CLOSERS, OPENERS};
use super::block::{Block, Original};
use super::field::read_field;
use super::item::{Item, SYMBOLS_OF_NO_ROW, is_assignment, is_plain_text};
use super::lines::Line;
use super::names::{SOLUTION_NAMES, is_named};
use super::normalise::normalise;
use super::object::{self, Outcome, holds_puzzle, text_of};
use super::problem::{Flaw, ProblemKind, quoted};
use super::rules::Stated;
use super::symbols::{SHORTEST_DAMAGED, count_symbols, looks_like_puzzle};

const LARGEST_DOCUMENT: usize = 256 << 20;
const DEEPEST_NESTING: usize = 64;
/// Only one record is in memory at a time, and this bounds it.
pub(super) const LARGEST_RECORD: usize = 2 << 20;

pub(super) fn check_document(size: usize, depth: usize) -> Result<(), Flaw> {
    if size > LARGEST_DOCUMENT {
        return Err(Flaw::new("the document is larger than the limit of 256 MiB"));
    }
    if depth > DEEPEST_NESTING {
        return Err(Flaw::new("the document is nested deeper than the limit of 64"));
    }
    Ok(())
}

/// A list or an object that has been opened.
struct Container {
    closer: u8,
    is_wrapper: bool,
    /// In a wrapper, the key whose value comes next.
    key: Option<String>,
    /// The last key that it stands under, which labels its puzzles.
    label: String,
}

/// A bad record that stood alone. The lines after it may be more of it, cut off by a stray bracket.
struct Damaged {
    flaw: Flaw,
    item: Item,
    last_line: u64,
}

#[derive(Default)]
pub(super) struct Document {
    around: Vec<Container>,
    item: Item,
    damaged: Option<Damaged>,
    /// Where the value starts in the line that is about to come.
    start: Option<usize>,
    is_mid_line: bool,
    is_in_comment: bool,
    /// What the line holds outside any value.
    outside: Vec<u8>,
    /// The last value was an object on one line, so the next line is meant as a record too.
    pub(super) is_json_lines: bool,
    pub(super) has_good_record: bool,
    line: u64,
    indent: usize,
    /// The bytes of the outermost value so far, its first line, and the records that the input had before it.
    size: usize,
    first_line: u64,
    records_before: usize,
}

impl Document {
    pub(super) fn open(&mut self, offset: usize) {
        self.start = Some(offset);
    }

    #[inline]
    pub(super) fn is_open(&self) -> bool {
        self.start.is_some()
            || self.is_mid_line
            || self.damaged.is_some()
            || !self.around.is_empty()
            || !self.item.text.is_empty()
    }

    /// Returns false if the line is not taken, but has ended something that was open.
    pub(super) fn feed(&mut self, line: Line<'_>, block: &mut Block) -> Result<bool, Flaw> {
        let start = self.start.take();
        if start.is_some() {
            (self.size, self.first_line, self.records_before) = (0, line.number, block.total());
        } else if !self.is_mid_line && self.is_ended_by(line.text, block)? {
            return Ok(false);
        }
        if !std::mem::replace(&mut self.is_mid_line, !line.is_complete) {
            self.indent = line.text.len() - line.text.trim_ascii_start().len();
        }
        (self.line, self.size) = (line.number, self.size + line.text.len() + 1);
        check_document(self.size, 0).map_err(|flaw| flaw.on_line(self.first_line))?;
        let records = block.len();
        self.scan(line.text.get(start.unwrap_or(0)..).unwrap_or_default(), block)
            .map_err(|flaw| flaw.on_line(line.number))?;
        if line.is_complete {
            self.end_line(line.text, block)?;
        }
        while self.item.text.len().max(self.outside.len()) > LARGEST_RECORD {
            if self.item.depth == 0 || !(self.item.is_object() || self.item.holds_several()) {
                return Err(too_large().on_line(line.number));
            }
            self.open_item(block).map_err(|flaw| flaw.on_line(line.number))?;
        }
        self.has_good_record =
            self.has_good_record || (records..block.len()).any(|at| block.record(at).puzzle().is_ok());
        Ok(true)
    }

    /// Gives up what cannot continue with this line, if anything.
    fn is_ended_by(&mut self, line: &[u8], block: &mut Block) -> Result<bool, Flaw> {
        if let Some(Damaged { item, .. }) = &self.damaged {
            let (start, is_row) = (line.trim_ascii_start(), count_symbols(&normalise(line)) < SYMBOLS_OF_NO_ROW);
            let is_more = match start {
                _ if item.is_object() => {
                    line.len() - start.len() > item.indent || start.starts_with(b"\"") || start.starts_with(b"}")
                }
                [b'[', b'[', ..] | [b'{', b'{' | b'"', ..] | [b'[' | b'{'] => false,
                [first, ..] => {
                    is_row && (b"[]{},".contains(first) || first.is_ascii_whitespace() || start.len() < line.len())
                }
                [] => false,
            };
            return Ok(!is_more && self.report_damage(block));
        }
        if self.item.text.is_empty() {
            return Ok((is_assignment(line) || is_plain_text(line) && !looks_like_puzzle(normalise(line).trim()))
                && self.close_all(block)?);
        }
        let is_ended = self.item.is_ended_by(line, self.is_json_lines);
        if is_ended {
            self.give_up_item(block)?;
            // The record that was given up has told of the cause.
            self.around.retain(|_| !is_plain_text(line));
            _ = !self.around.is_empty() && self.report_damage(block);
        }
        Ok(is_ended)
    }

    fn scan(&mut self, mut bytes: &[u8], block: &mut Block) -> Result<(), Flaw> {
        while let Some(&byte) = bytes.first().filter(|_| self.damaged.is_none()) {
            let is_in_wrapper = self.around.last().is_some_and(|container| container.is_wrapper);
            let (mut length, was_begun) = (1, self.item.depth > 0 || self.item.quote.is_some());
            // The bytes of a non-breaking space, as text copied from a web page has them, count as spaces.
            match (self.item.quote, if matches!(byte, 0xC2 | 0xA0) { b' ' } else { byte }) {
                (Some(quote), _) => length = self.item.push_quoted(bytes, quote, is_in_wrapper),
                (_, _) if self.is_in_comment => self.outside.push(byte),
                (_, b'#' | b'/' | b'%') if starts_comment(bytes) && !self.item.is_object() => {
                    self.end_outside(block);
                    self.is_in_comment = true;
                }
                // The rest of a statement, as in `.reshape(9, 9)`.
                (_, byte) if self.is_after_value(block) && !b"[{\n".contains(&byte) => self.outside.push(byte),
                (_, b' ' | b'\t' | b'\n' | b',' | b':' | b';' | b']' | b'}' | b')') if !was_begun => {
                    self.end_item(block)?;
                    self.around.pop_if(|container| container.closer == byte);
                }
                (_, byte) => {
                    if self.item.text.is_empty() {
                        (self.item.line, self.item.indent) = (self.line, self.indent);
                    }
                    self.item.push(byte, is_in_wrapper);
                    check_document(0, self.around.len() + self.item.depth)?;
                }
            }
            self.line += u64::from(length == 1 && byte == b'\n');
            // A string cannot hold a line break, so a quote was lost. That ends a record on one line.
            let is_cut = length == 0 && self.item.line == self.line && self.item.is_object();
            if self.item.is_list {
                self.open_item(block)?;
            } else if is_cut || (was_begun && self.item.depth == 0 && self.item.quote.is_none()) {
                self.end_item(block)?;
            }
            bytes = &bytes[length..];
        }
        Ok(())
    }

    fn is_after_value(&self, block: &Block) -> bool {
        self.item.text.is_empty() && self.around.is_empty() && block.total() > self.records_before
    }

    fn end_line(&mut self, text: &[u8], block: &mut Block) -> Result<(), Flaw> {
        let line = self.line;
        if std::mem::take(&mut self.is_in_comment) {
            let comment = std::mem::take(&mut self.outside);
            // In the middle of a grid it has cut that short, which is told in its turn.
            if self.item.depth == 0 || starts_comment(text.trim_ascii_start()) {
                block.warn_of_comment(line, &normalise(&comment));
            }
        }
        self.scan(b"\n", block)?;
        self.line = line;
        self.end_outside(block);
        if let Some(damaged) = &mut self.damaged {
            damaged.last_line = line;
            let lines = line - damaged.item.line + 1;
            let is_over = if damaged.item.is_object() {
                lines == 1
            } else {
                lines >= 9 && text.trim_ascii_end().ends_with(b"]]")
                    || lines > 25
                    || count_symbols(&normalise(text)) >= SYMBOLS_OF_NO_ROW
            };
            if is_over {
                self.report_damage(block);
            }
        }
        Ok(())
    }

    fn end_outside(&mut self, block: &mut Block) {
        let outside = std::mem::take(&mut self.outside);
        let text = normalise(&outside);
        if count_symbols(&text) >= SHORTEST_DAMAGED {
            block.refuse(self.line, Flaw::new(format!("{} is not a JSON record", quoted(&text))), b"");
        }
    }

    /// Scans the item again, as a container and its members.
    fn open_item(&mut self, block: &mut Block) -> Result<(), Flaw> {
        let (label, item) = (self.take_label(block)?, std::mem::take(&mut self.item));
        let closer = CLOSERS[OPENERS.iter().position(|opener| *opener == item.text[0]).unwrap_or(0)];
        self.around.push(Container { closer, is_wrapper: item.is_object(), key: None, label });
        let line = std::mem::replace(&mut self.line, item.line);
        self.scan(&item.text[1..], block)?;
        self.line = line;
        Ok(())
    }

    /// The key that the item stands under. An error if it is a rule, since the records around it would lack that.
    fn take_label(&mut self, block: &mut Block) -> Result<String, Flaw> {
        let Some(container) = self.around.last_mut() else { return Ok(String::new()) };
        let Some(key) = container.key.take() else { return Ok(container.label.clone()) };
        let (mut stated, text) = (Stated::default(), normalise(&self.item.text));
        if key == "puzzle" && text.starts_with('"') {
            return Err(too_large());
        } else if stated.add_member(&key, &text).is_err() || !stated.is_empty() {
            return Err(object::rule_outside_records());
        } else if is_claims(&key) && (self.item.is_list || holds_puzzle(&text)) {
            let cause = format!("{} is not tested; put each solution in a record with its puzzle", quoted(&key));
            block.report(ProblemKind::Input, Flaw::new(cause).on_line(self.item.line));
        }
        Ok(if is_claims(&container.label) { container.label.clone() } else { key })
    }

    fn end_item(&mut self, block: &mut Block) -> Result<(), Flaw> {
        let (is_alone, text) = (self.around.is_empty(), &self.item.text);
        let outcome = match self.around.last_mut() {
            _ if text.is_empty() => return Ok(()),
            Some(Container { is_wrapper: true, key: key @ None, .. }) => {
                *key = Some(text_of(&normalise(text)).into_owned());
                Outcome::Done
            }
            Some(Container { is_wrapper, key, label, .. })
                if is_claims(label)
                    || key.as_deref().is_some_and(is_claims)
                    || (*is_wrapper && !holds_puzzle(&normalise(text))) =>
            {
                self.take_label(block).map(|_| Outcome::Done)?
            }
            _ => self.read_item(block)?,
        };
        match outcome {
            Outcome::Several => return self.open_item(block),
            Outcome::Malformed(flaw) => self.give_up(flaw, self.line),
            Outcome::Done => self.item = Item::default(),
        }
        if !is_alone {
            self.report_damage(block);
        }
        Ok(())
    }

    fn read_item(&mut self, block: &mut Block) -> Result<Outcome, Flaw> {
        let is_alone = self.around.is_empty();
        self.is_json_lines = is_alone && self.item.is_object() && self.item.line == self.line;
        let (item, container) = (&self.item, self.around.last());
        let label = container.map_or("", |it| it.key.as_ref().unwrap_or(&it.label)).as_bytes();
        let outcome = if item.is_object() {
            object::read(&item.text, item.line, block)
        } else {
            let text = normalise(&item.text);
            match array::read(&text, item.line) {
                _ if !array::is_bracketed(&text) && !is_alone => {
                    let cells = read_field(&normalise(text_of(&text).as_bytes())).map_err(|flaw| Flaw::new(flaw.cause));
                    block.push(item.line, cells).original(Original { label, ..Original::default() });
                    Outcome::Done
                }
                Ok(array) if array::is_bracketed(&text) => {
                    let original =
                        Original { text: text.as_bytes(), slots: &array.slots, label, ..Original::default() };
                    block
                        .push_with_rules(item.line, Ok(array.cells), array.has_rows.then(Stated::default).as_ref())
                        .original(original);
                    Outcome::Done
                }
                _ if item.holds_several() => Outcome::Several,
                // An empty list, or an index after a value.
                _ if is_alone
                    && count_symbols(&text)
                        < if block.total() > self.records_before { SHORTEST_DAMAGED } else { 1 } =>
                {
                    Outcome::Done
                }
                read => Outcome::Malformed(read.err().unwrap_or_else(|| Flaw::new("text before an array"))),
            }
        };
        if !matches!(outcome, Outcome::Several) {
            self.take_label(block)?;
        }
        Ok(outcome)
    }

    fn give_up(&mut self, flaw: Flaw, last_line: u64) {
        self.damaged = Some(Damaged { flaw, item: std::mem::take(&mut self.item), last_line });
    }

    /// Returns whether there was any.
    fn report_damage(&mut self, block: &mut Block) -> bool {
        let Some(Damaged { flaw, item, last_line }) = self.damaged.take() else { return false };
        block.refuse(item.line, flaw.over_lines(item.line, last_line), item.text.trim_ascii_end());
        true
    }

    /// Makes a bad record of a value that has not closed, or of its last member if it is a list.
    fn give_up_item(&mut self, block: &mut Block) -> Result<(), Flaw> {
        while !self.item.text.is_empty() && !self.item.is_object() && self.item.holds_several() && self.item.depth > 1 {
            self.open_item(block)?;
        }
        let Item { text, line, .. } = &self.item;
        if !text.is_empty() {
            let error = object::members(text).err().filter(|_| self.item.is_object());
            let flaw = error
                .map_or_else(|| Flaw::new("an array that is never closed"), |it| object::malformed(&it, text, *line));
            self.give_up(flaw, line + memchr::memchr_iter(b'\n', text.trim_ascii_end()).count() as u64);
        }
        Ok(())
    }

    /// Returns whether anything was open.
    fn close_all(&mut self, block: &mut Block) -> Result<bool, Flaw> {
        let (was_open, records) = (!self.around.is_empty() || !self.item.text.is_empty(), block.len());
        self.give_up_item(block)?;
        self.report_damage(block);
        if !std::mem::take(&mut self.around).is_empty() && block.len() == records {
            let cause = "an array that is never closed: the input may be cut short";
            block.report(ProblemKind::Input, Flaw::new(cause).on_line(self.first_line));
        }
        Ok(was_open)
    }

    pub(super) fn finish(&mut self, block: &mut Block) -> Result<(), Flaw> {
        block.is_cut_short |= self.close_all(block)?;
        Ok(())
    }
}

fn too_large() -> Flaw {
    Flaw::new("a record is larger than the limit of 2 MiB")
}

/// Solutions in a list of their own would be answered as puzzles, and their puzzles would pass untested.
fn is_claims(key: &str) -> bool {
    is_named(key.as_bytes(), &SOLUTION_NAMES)
}

fn starts_comment(text: &[u8]) -> bool {
    matches!(text, [b'#' | b'%', b' ', ..] | [b'/', b'/', ..] | [b'#' | b'%', b'A'..=b'Z' | b'a'..=b'z', b'a'..=b'z', b'a'..=b'z', ..])
}
