//! JSON, JSON Lines, and arrays as programs write them, from the line where a value starts until it has closed.
//!
//! This module only finds where records begin and end, so that a document streams and a damaged record costs no
//! other. A value that turns out to hold several puzzles is *opened*: its text is scanned again, a member at a time.

use crate::read::cells::array::{self, Array, CLOSERS, OPENERS};
use crate::read::cells::field::{may_overlap, read_field};
use crate::read::cells::names::{is_about_solutions, is_solution_name};
use crate::read::cells::overlap;
use crate::read::cells::picture::Picture;
use crate::read::cells::symbols::{SHORTEST_DAMAGED, count_symbols};
use crate::read::input::lines::Line;
use crate::read::input::normalise::normalise;
use crate::read::json::item::Item;
use crate::read::json::object::{self, Outcome};
use crate::read::json::recovery::{Damaged, ends_item, ends_list, indent};
use crate::read::json::{self, holds_puzzle, text_of};
use crate::read::problem::{Flaw, ProblemKind, quoted};
use crate::read::record::block::{Block, Original};
use crate::read::record::claim::is_empty;
use crate::read::record::rules::Stated;

const LARGEST_DOCUMENT: usize = 256 << 20;
const DEEPEST_NESTING: usize = 64;
/// Only one record is in memory at a time, and this bounds it.
pub(crate) const LARGEST_RECORD: usize = 2 << 20;
/// More than a value of that size has of the smallest puzzles. It bounds the messages about one that is opened.
const MOST_RECORDS_AT_ONCE: usize = LARGEST_RECORD / 16;

pub(crate) fn check_document(size: usize, depth: usize) -> Result<(), Flaw> {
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

#[derive(Default)]
pub(crate) struct Document {
    around: Vec<Container>,
    item: Item,
    damaged: Option<Damaged>,
    /// Where the value starts in the line that is about to come.
    start: Option<usize>,
    is_mid_line: bool,
    is_in_comment: bool,
    /// What stood before the value on its line.
    before: String,
    /// What the line holds outside any value.
    outside: Vec<u8>,
    /// The last value was an object on one line, so the next line is meant as a record too.
    pub(crate) is_json_lines: bool,
    pub(crate) has_good_record: bool,
    line: u64,
    indent: usize,
    /// The bytes of the outermost value so far, its first line, and the records that the input had before it.
    size: usize,
    first_line: u64,
    records_before: usize,
    /// The records of the input, if the last value broke off inside a string.
    records_at_cut: Option<usize>,
}

impl Document {
    pub(crate) fn open(&mut self, offset: usize) {
        self.start = Some(offset);
    }

    #[inline]
    pub(crate) fn is_open(&self) -> bool {
        self.start.is_some()
            || self.is_mid_line
            || self.damaged.is_some()
            || !self.around.is_empty()
            || !self.item.text.is_empty()
    }

    /// Returns false if the line is not taken, but has ended something that was open.
    pub(crate) fn feed(&mut self, line: Line<'_>, block: &mut Block) -> Result<bool, Flaw> {
        let start = self.start.take();
        if let Some(start) = start {
            self.before = normalise(line.text.get(..start).unwrap_or_default()).into();
            block.has_loose_text |= !self.before.trim().is_empty();
            (self.size, self.first_line, self.records_before) = (0, line.number, block.total());
        } else if !self.is_mid_line && self.is_ended_by(line.text, block)? {
            return Ok(false);
        }
        if !std::mem::replace(&mut self.is_mid_line, !line.is_complete) {
            self.indent = indent(line.text);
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
        if let Some(damaged) = &self.damaged {
            return Ok(!damaged.goes_on_with(line) && self.report_damage(block));
        }
        if self.item.text.is_empty() {
            return Ok(ends_list(line) && self.close_all(block)?);
        }
        let is_ended = ends_item(line, &self.item, self.is_json_lines);
        if is_ended && self.item.grids > 0 {
            // Its grids may be those of one puzzle, unless the list goes on with something else.
            if self.item.depth == 1 && line.trim_ascii_start().starts_with(b"[") {
                return Ok(false);
            }
            self.open_item(block)?;
            return self.is_ended_by(line, block);
        } else if is_ended {
            self.give_up_item(block)?;
            // The record that was given up has told of the cause.
            self.around.retain(|_| !ends_list(line));
            if !self.around.is_empty() {
                self.report_damage(block);
            }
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
                self.records_at_cut = is_cut.then(|| block.total() + usize::from(self.damaged.is_some()));
            }
            bytes = &bytes[length..];
            bytes = &bytes[if self.is_in_comment { 0 } else { self.item.push_plain(bytes) }..];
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
        if self.damaged.as_mut().is_some_and(|damaged| damaged.ends_with(line, text)) {
            self.report_damage(block);
        }
        Ok(())
    }

    fn end_outside(&mut self, block: &mut Block) {
        let outside = std::mem::take(&mut self.outside);
        let text = normalise(&outside);
        if count_symbols(&text) >= SHORTEST_DAMAGED {
            block.refuse(self.line, Flaw::new(format!("{} is not a JSON record", quoted(&text))), b"");
        } else if self.is_after_value(block) && array::is_rearranged(&self.before, &text) {
            block.refuse_last(Flaw::new(array::REARRANGED));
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
        } else if is_claims(&key)
            && !is_empty(text_of(&text).as_bytes())
            && !is_about_solutions(key.as_bytes(), text.as_bytes())
        {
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
            Outcome::Done => self.item.clear(),
        }
        if !is_alone {
            self.report_damage(block);
        }
        Ok(())
    }

    fn read_item(&mut self, block: &mut Block) -> Result<Outcome, Flaw> {
        if block.len() > MOST_RECORDS_AT_ONCE {
            return Err(too_large());
        }
        self.is_json_lines = self.around.is_empty() && self.item.is_object() && self.item.line == self.line;
        if self.around.iter().any(|container| container.is_wrapper) {
            block.pass_over_text();
        }
        let (item, container) = (&self.item, self.around.last());
        let label = container.map_or("", |it| it.key.as_ref().unwrap_or(&it.label)).as_bytes();
        let outcome =
            if item.is_object() { object::read(&item.text, item.line, block) } else { self.read_array(label, block) };
        if !matches!(outcome, Outcome::Several) {
            self.take_label(block)?;
        }
        Ok(outcome)
    }

    /// Reads an array, or in a list any other value but an object.
    fn read_array(&self, label: &[u8], block: &mut Block) -> Outcome {
        let (item, is_alone, text) = (&self.item, self.around.is_empty(), normalise(&self.item.text));
        let original = Original { label, ..Original::default() };
        if !array::is_bracketed(&text) && !is_alone {
            let text = text_of(&text);
            let as_usual = || read_field(&normalise(text.as_bytes()));
            let cells = block.setting.board.as_ref().map_or_else(as_usual, |board| board.read(&text, &as_usual));
            let cells = cells.map_err(|flaw| Flaw::new(flaw.cause));
            block.push(item.line, cells).original(original);
            return Outcome::Done;
        }
        // An empty list holds nothing, and nor does an index after a value.
        let fewest_symbols = if block.total() > self.records_before { SHORTEST_DAMAGED } else { 1 };
        let array = array::read(&text, item.line);
        let picture = if block.setting.board.is_some() {
            let fits = |picture: &Picture| block.setting.lay(picture, None).is_ok();
            Picture::read(&text).ok().filter(|it| fits(it) || (!it.spots.is_empty() && !item.holds_several()))
        } else {
            array.as_ref().ok().is_none_or(|array| may_overlap(&array.cells)).then(|| overlap::read(&text)).flatten()
        };
        if let Some(picture) = picture {
            let original = Original { text: text.as_bytes(), ..original };
            block.push_picture(item.line, Ok(picture), &Stated::default(), (original, 0));
            return Outcome::Done;
        }
        match array {
            // Sixteen puzzles of 4x4 have the shape of one of 16x16.
            Ok(_) if item.has_only_puzzles == Some(true) && text.contains(['1', '2', '3', '4']) => Outcome::Several,
            Ok(Array { cells, slots, has_rows }) => {
                let original = Original { text: text.as_bytes(), slots: &slots, ..original };
                block.push_with_rules(item.line, Ok(cells), has_rows.then(Stated::default).as_ref()).original(original);
                Outcome::Done
            }
            Err(_) if item.holds_several() => Outcome::Several,
            Err(_) if is_alone && count_symbols(&text) < fewest_symbols => {
                if array::is_rearranged("", &text) {
                    block.refuse_last(Flaw::new(array::REARRANGED));
                }
                Outcome::Done
            }
            Err(flaw) => Outcome::Malformed(flaw),
        }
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
        let is_list =
            |item: &Item| !item.text.is_empty() && !item.is_object() && item.holds_several() && item.depth > 1;
        while self.item.grids > 0 || is_list(&self.item) {
            self.open_item(block)?;
        }
        let Item { text, line, .. } = &self.item;
        if !text.is_empty() {
            let error = json::members(text).err().filter(|_| self.item.is_object());
            let flaw = error
                .map_or_else(|| Flaw::new("an array that is never closed"), |it| json::malformed(&it, text, *line));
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

    pub(crate) fn finish(&mut self, block: &mut Block) -> Result<(), Flaw> {
        block.is_cut_short |= self.close_all(block)? || self.records_at_cut == Some(block.total());
        Ok(())
    }
}

fn too_large() -> Flaw {
    Flaw::new("a record is larger than the limit of 2 MiB")
}

/// Solutions in a list of their own would be answered as puzzles, and their puzzles would pass untested.
fn is_claims(key: &str) -> bool {
    is_solution_name(key.as_bytes())
}

/// `#` and `%` may also be a slip before a cell.
fn starts_comment(text: &[u8]) -> bool {
    let is_word = |text: &[u8]| text.get(..3).is_some_and(|start| start.iter().all(u8::is_ascii_alphabetic));
    text.starts_with(b"//") || matches!(text, [b'#' | b'%', rest @ ..] if rest.starts_with(b" ") || is_word(rest))
}
