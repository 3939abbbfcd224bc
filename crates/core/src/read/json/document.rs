//! JSON, JSON Lines, and arrays as programs write them, from the line where a value starts until it has closed.
//!
//! Text is kept until it holds a whole value. A value that has several puzzles, or is too large for one, is *opened*:
//! its bracket is passed, and its members are read one at a time. So a document of any length streams.

use crate::read::cells::array::{self, CLOSERS, OPENERS};
use crate::read::cells::names::{is_about_solutions, is_solution_name};
use crate::read::cells::symbols::{SHORTEST_DAMAGED, Size, count_symbols};
use crate::read::input::lines::Line;
use crate::read::input::normalise::normalise;
use crate::read::json::collector::{Collector, DEEPEST_NESTING, PARTINGS, find_comment};
use crate::read::json::opening::value_start;
use crate::read::json::{Outcome, holds_puzzle, is_object, last_line, list, object, text_of};
use crate::read::problem::{Flaw, ProblemKind, quoted};
use crate::read::record::block::Block;
use crate::read::record::claim::is_empty;
use crate::read::record::rules::Stated;

const LARGEST_DOCUMENT: usize = 256 << 20;
/// Only one record is in memory at a time, and this bounds it.
pub(crate) const LARGEST_RECORD: usize = 2 << 20;
/// More than a value of that size has of the smallest puzzles. It bounds the messages about one that is opened.
const MOST_RECORDS_AT_ONCE: usize = LARGEST_RECORD / 16;
/// The first item of a list starts within this many bytes.
const START_OF_A_LIST: usize = 128;

pub(crate) fn check_document(size: usize, depth: usize) -> Result<(), Flaw> {
    if size > LARGEST_DOCUMENT {
        return Err(Flaw::new("the document is larger than the limit of 256 MiB"));
    }
    if depth > DEEPEST_NESTING {
        return Err(Flaw::new("the document is nested deeper than the limit of 64"));
    }
    Ok(())
}

/// A list or an object that has been opened. Such an object is a *wrapper*.
struct Container {
    closer: u8,
    is_wrapper: bool,
    /// The key whose value comes next, or else the last that the list stands under. It labels the puzzles.
    label: String,
    has_key: bool,
    /// It stands under a key such as `solutions`, and its grids must not be answered as puzzles.
    has_claims: bool,
}

#[derive(Default)]
pub(crate) struct Document {
    around: Vec<Container>,
    /// The start of a value that is not yet whole, and its line.
    pending: Vec<u8>,
    line: u64,
    collector: Collector,
    /// Where the value starts in the line that is about to come.
    start: Option<usize>,
    is_mid_line: bool,
    /// What stood before the value on its line.
    before: String,
    /// The last value was an object on one line, so the next line is meant as a record too.
    pub(crate) is_json_lines: bool,
    pub(crate) has_good_record: bool,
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
        self.start.is_some() || self.is_mid_line || !self.around.is_empty() || !self.pending.is_empty()
    }

    /// Returns false if the line is not taken, but has ended the value before it.
    pub(crate) fn feed(&mut self, line: Line<'_>, block: &mut Block) -> Result<bool, Flaw> {
        let (before, text) = line.text.split_at(self.start.unwrap_or(0).min(line.text.len()));
        if self.start.take().is_some() {
            self.before = normalise(before).into();
            block.has_loose_text |= !self.before.trim().is_empty();
            (self.size, self.line, self.first_line, self.records_before) = (0, line.number, line.number, block.total());
        } else if self.is_cut_before(line) {
            return self.read_pending(true, block).map(|()| false);
        }
        self.size += line.text.len() + 1;
        check_document(self.size, 0).map_err(|flaw| flaw.on_line(self.first_line))?;
        let (from, mut comment) = (self.pending.len(), None);
        self.pending.extend_from_slice(text);
        if !std::mem::replace(&mut self.is_mid_line, !line.is_complete) && line.is_complete {
            comment = find_comment(&mut self.pending[from..]).map(|at| self.pending.split_off(from + at));
        }
        if line.is_complete {
            self.pending.push(b'\n');
        }
        self.read_pending(false, block)?;
        if let Some(comment) = comment {
            block.warn_of_comment(line.number, &normalise(&comment));
        }
        Ok(true)
    }

    /// Where each line is a record, one that is cut short must not swallow the next.
    fn is_cut_before(&self, next: Line<'_>) -> bool {
        let text = self.pending.trim_ascii_end();
        let may_go_on = matches!(
            text.strip_suffix(b"[").unwrap_or(text).trim_ascii_end(),
            [] | [.., b':'] | [.., b'}', b','] | [.., b']', b']', b',']
        );
        let is_second_line = self.around.is_empty() && !self.is_mid_line && self.first_line + 1 == next.number;
        is_second_line
            && (!may_go_on || (self.is_json_lines && is_object(&self.pending)))
            && next.text.first().is_some_and(|first| !b" \t\"'".contains(first))
            && !next.text.trim_ascii_end().ends_with(b",")
            && value_start(next.text, Size::CLASSIC).is_some()
    }

    /// Reads all the values that are whole, and if no more text is to come, the rest too.
    fn read_pending(&mut self, is_last: bool, block: &mut Block) -> Result<(), Flaw> {
        let (mut text, mut done, records) = (std::mem::take(&mut self.pending), 0, block.len());
        while done < text.len()
            && let Some(length) = self.read_next(&text[done..], is_last, block).map_err(|it| it.on_line(self.line))?
        {
            self.line += memchr::memchr_iter(b'\n', &text[done..done + length]).count() as u64;
            (done, self.collector) = (done + length, Collector::default());
        }
        text.drain(..done);
        self.pending = text;
        self.has_good_record =
            self.has_good_record || (records..block.len()).any(|at| block.record(at).puzzle().is_ok());
        Ok(())
    }

    /// Takes a value, or a bracket, or what is between values. Returns its length, or `None` if it is not yet whole.
    fn read_next(&mut self, text: &[u8], is_last: bool, block: &mut Block) -> Result<Option<usize>, Flaw> {
        let is_too_large = text.len() > LARGEST_RECORD;
        if self.around.is_empty() && text.len() > 1 && text[0] == b'\n' {
            // These lines were kept as part of a value that has turned out to end before them.
            return Err(broken("a bracket is missing, or is too many"));
        } else if self.around.is_empty() && block.total() > self.records_before && !b"[{\n".contains(&text[0]) {
            let end = memchr::memchr3(b'[', b'{', b'\n', text).or((is_last || is_too_large).then_some(text.len()));
            return Ok(end.inspect(|&end| self.read_rest_of_statement(&normalise(&text[..end]), block)));
        } else if PARTINGS.contains(&text[0]) || CLOSERS.contains(&text[0]) {
            self.around.pop_if(|container| container.closer == text[0]);
            return Ok(Some(1));
        }
        let is_in_wrapper = self.around.last().is_some_and(|container| container.is_wrapper);
        let is_at_start = self.collector.length < START_OF_A_LIST && !is_in_wrapper;
        let end = self.collector.find_end(text);
        check_document(0, self.around.len() + self.collector.deepest)?;
        let mut value = &text[..end.unwrap_or(text.len())];
        let outcome = match end {
            // The members that follow could pass for records.
            Some(_) if self.collector.is_cut && is_object(value) && value.contains(&b'\n') => {
                return Err(broken(&format!("a quote on line {} is never closed", last_line(value, self.line))));
            }
            None if is_too_large && !is_object(value) && !list::holds_several(value) => return Err(too_large()),
            None if is_too_large || (is_at_start && list::starts_with_record(value)) => Outcome::Several,
            None if !is_last => return Ok(None),
            _ if self.take_key(value)? => return Ok(Some(value.len())),
            _ => self.read_value(value, block)?,
        };
        match outcome {
            Outcome::Several => return self.enter(value, block).map(|()| Some(1)),
            Outcome::Malformed(flaw) => {
                // What follows on its line is more of it, cut off by a stray bracket.
                if self.around.is_empty() {
                    value = &text[..value.len() + memchr::memchr(b'\n', &text[value.len()..]).unwrap_or(0)];
                }
                block.refuse(
                    self.line,
                    flaw.over_lines(self.line, last_line(value, self.line)),
                    value.trim_ascii_end(),
                );
            }
            Outcome::Done => {}
        }
        self.records_at_cut = self.collector.is_cut.then(|| block.total());
        self.take_label(value, block).map(|_| Some(value.len()))
    }

    fn enter(&mut self, value: &[u8], block: &mut Block) -> Result<(), Flaw> {
        let (label, has_claims) = self.take_label(value, block)?;
        let (closer, is_wrapper) =
            (CLOSERS[OPENERS.iter().position(|&it| it == value[0]).unwrap_or(0)], is_object(value));
        self.around.push(Container { closer, is_wrapper, label, has_key: false, has_claims });
        Ok(())
    }

    /// Reads what follows a value on its line, as `.reshape(9, 9)` does.
    fn read_rest_of_statement(&self, text: &str, block: &mut Block) {
        if count_symbols(text) >= SHORTEST_DAMAGED {
            block.refuse(self.line, Flaw::new(format!("{} is not a JSON record", quoted(text))), b"");
        } else if array::is_rearranged(&self.before, text) {
            block.refuse_last(Flaw::new(array::REARRANGED));
        }
    }

    /// Returns whether the value is the key of a wrapper's next member.
    fn take_key(&mut self, value: &[u8]) -> Result<bool, Flaw> {
        let Some(wrapper) = self.around.last_mut().filter(|it| it.is_wrapper && !it.has_key) else { return Ok(false) };
        (wrapper.label, wrapper.has_key) = (text_of(&normalise(value)).trim_matches('\'').to_owned(), true);
        if matches!(value[0], b'"' | b'\'') { Ok(true) } else { Err(broken("an object lacks a key")) }
    }

    fn read_value(&mut self, value: &[u8], block: &mut Block) -> Result<Outcome, Flaw> {
        if block.len() > MOST_RECORDS_AT_ONCE {
            return Err(too_large());
        }
        if let Some(Container { is_wrapper, label, has_claims, .. }) = self.around.last()
            && (*has_claims || is_solution_name(label.as_bytes()) || (*is_wrapper && !holds_puzzle(&normalise(value))))
        {
            return Ok(Outcome::Done);
        }
        if self.around.iter().any(|container| container.is_wrapper) {
            block.pass_over_text();
        }
        let is_object = is_object(value);
        self.is_json_lines = is_object && self.around.is_empty() && !value.trim_ascii_end().contains(&b'\n');
        Ok(match self.around.last() {
            _ if is_object => object::read(value, self.line, block),
            Some(container) => list::read_item(value, self.line, &container.label, block),
            None => list::read_alone(value, self.line, block.total() > self.records_before, block),
        })
    }

    /// The key that a value stands under, and whether it has claims. An error if it is a rule, since the records
    /// around it would lack that.
    fn take_label(&mut self, value: &[u8], block: &mut Block) -> Result<(String, bool), Flaw> {
        let Some(container) = self.around.last_mut() else { return Ok(Default::default()) };
        let (key, mut stated) = (&container.label, Stated::default());
        let is_claim = is_solution_name(key.as_bytes());
        if std::mem::take(&mut container.has_key) {
            let text = normalise(value);
            if key == "puzzle" && text.starts_with('"') {
                return Err(too_large());
            } else if stated.add_member(key, &text).is_err() || !stated.is_empty() {
                return Err(object::rule_outside_records());
            } else if is_claim && !is_empty(text_of(&text).as_bytes()) && !is_about_solutions(key.as_bytes(), value) {
                let cause = format!("{} is not tested; put each solution in a record with its puzzle", quoted(key));
                block.report(ProblemKind::Input, Flaw::new(cause).on_line(self.line));
            }
        }
        Ok((key.clone(), container.has_claims || is_claim))
    }

    pub(crate) fn finish(&mut self, block: &mut Block) -> Result<(), Flaw> {
        block.is_cut_short |=
            !self.around.is_empty() || !self.pending.is_empty() || self.records_at_cut == Some(block.total());
        self.read_pending(true, block)?;
        if std::mem::take(&mut self.around).is_empty() {
            return Ok(());
        }
        Err(Flaw::new("an array that is never closed: the input may be cut short").on_line(self.first_line))
    }
}

pub(crate) fn broken(cause: &str) -> Flaw {
    Flaw::new(format!("the rest of the input is lost, as {cause}"))
}

fn too_large() -> Flaw {
    broken("a record is never closed, or is larger than the limit of 2 MiB")
}
