//! Reads JSON, JSON Lines and programs' arrays, from the line where a value starts until it closes.
//!
//! Text is buffered until it holds a whole value. A value that has several puzzles, or is too large for one, is
//! *opened*: its bracket is skipped, and its members are read one at a time. So a long document streams through, with
//! only one record in memory.

use crate::read::cells::array::{self, CLOSERS, OPENERS};
use crate::read::cells::names::{is_about_solutions, is_solution_name};
use crate::read::cells::symbols::{GridSize, SHORTEST_DAMAGED, count_symbols};
use crate::read::input::lines::Line;
use crate::read::input::normalise::normalise;
use crate::read::json::end_finder::{DEEPEST_NESTING, EndFinder, SEPARATORS, find_comment};
use crate::read::json::opening::value_start;
use crate::read::json::siblings::Siblings;
use crate::read::json::{ValueOutcome, holds_puzzle, is_object, last_line, list, object, text_of};
use crate::read::problem::{InputError, ProblemKind, quoted};
use crate::read::record::block::Block;
use crate::read::record::claim::is_empty;
use crate::read::record::rules::StatedRules;

const LARGEST_DOCUMENT: usize = 256 << 20;
/// Only one record is in memory at a time, and this bounds it.
pub(crate) const LARGEST_RECORD: usize = 2 << 20;
/// A bound on the records that one buffered value can give, and so on its messages. The smallest puzzle takes 16 bytes.
const MOST_RECORDS_AT_ONCE: usize = LARGEST_RECORD / 16;
/// The first item of a list starts within this many bytes.
const START_OF_A_LIST: usize = 128;

pub(crate) fn check_document(size: usize, depth: usize) -> Result<(), InputError> {
    if size > LARGEST_DOCUMENT {
        return Err(InputError::new("the document is larger than the limit of 256 MiB"));
    }
    if depth > DEEPEST_NESTING {
        return Err(InputError::new("the document is nested deeper than the limit of 64"));
    }
    Ok(())
}

/// A list or an object that has been opened. Such an object is a *wrapper*.
struct Container {
    closer: u8,
    is_wrapper: bool,
    /// The key whose value comes next, or else the nearest key above this list. It labels the puzzles.
    label: String,
    has_key: bool,
    /// The container is under a key such as `solutions`, so its grids must not be solved as puzzles.
    has_claims: bool,
}

#[derive(Default)]
pub(crate) struct Document {
    /// The open containers, from the outermost.
    around: Vec<Container>,
    /// The start of a value that is not yet whole, and its line.
    pending: Vec<u8>,
    line: u64,
    end_finder: EndFinder,
    siblings: Siblings,
    /// Where the value starts in the line that is about to come.
    start: Option<usize>,
    is_mid_line: bool,
    /// The text before the value on its line.
    before: String,
    /// The last value was an object on one line, so the next line is meant as a record too.
    pub(crate) is_json_lines: bool,
    pub(crate) has_good_record: bool,
    /// The bytes of the outermost value so far, its first line, and the records that the input had before it.
    size: usize,
    first_line: u64,
    records_before: usize,
    /// The input's record count, if the last value broke off inside a string.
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
    pub(crate) fn feed(&mut self, line: Line<'_>, block: &mut Block) -> Result<bool, InputError> {
        let (before, text) = line.text.split_at(self.start.unwrap_or(0).min(line.text.len()));
        if self.start.take().is_some() {
            (self.before, self.siblings) = (normalise(before).into(), Siblings::default());
            block.has_loose_text |= !self.before.trim().is_empty();
            (self.line, self.first_line) = (line.number, line.number);
            self.size = 0;
            self.records_before = block.total();
        } else if self.is_cut_before(line) {
            return self.read_pending(true, block).map(|()| false);
        }
        self.size += line.text.len() + 1;
        check_document(self.size, 0).map_err(|error| error.on_line(self.first_line))?;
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

    /// Whether the pending value was cut short, and this line starts a new one. Where each line is a record, a
    /// truncated record must not swallow the next.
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
            && value_start(next.text, GridSize::CLASSIC).is_some()
    }

    /// Reads all the values that are whole, and if no more text is to come, the rest too.
    fn read_pending(&mut self, is_last: bool, block: &mut Block) -> Result<(), InputError> {
        let (mut text, mut done, records) = (std::mem::take(&mut self.pending), 0, block.len());
        while done < text.len()
            && let Some(length) = self.read_next(&text[done..], is_last, block).map_err(|it| it.on_line(self.line))?
        {
            self.line += memchr::memchr_iter(b'\n', &text[done..done + length]).count() as u64;
            (done, self.end_finder) = (done + length, EndFinder::default());
        }
        text.drain(..done);
        self.pending = text;
        self.has_good_record =
            self.has_good_record || (records..block.len()).any(|at| block.record(at).puzzle().is_ok());
        Ok(())
    }

    /// Takes a value, or a bracket, or what is between values. Returns its length, or `None` if it is not yet whole.
    fn read_next(&mut self, text: &[u8], is_last: bool, block: &mut Block) -> Result<Option<usize>, InputError> {
        let is_too_large = text.len() > LARGEST_RECORD;
        if self.around.is_empty() && text.len() > 1 && text[0] == b'\n' {
            // These lines were kept as part of a value that has turned out to end before them.
            return Err(broken("a bracket is missing or unmatched"));
        } else if self.around.is_empty() && block.total() > self.records_before && !b"[{\n".contains(&text[0]) {
            let end = match memchr::memchr3(b'[', b'{', b'\n', text) {
                Some(end) => end,
                None if is_last || is_too_large => text.len(),
                None => return Ok(None),
            };
            self.read_rest_of_statement(&normalise(&text[..end]), block);
            return Ok(Some(end));
        } else if SEPARATORS.contains(&text[0]) || CLOSERS.contains(&text[0]) {
            self.around.pop_if(|container| container.closer == text[0]);
            return Ok(Some(1));
        }
        let is_in_wrapper = self.around.last().is_some_and(|container| container.is_wrapper);
        let is_at_start = self.end_finder.length < START_OF_A_LIST && !is_in_wrapper;
        let end = self.end_finder.find_end(text);
        check_document(0, self.around.len() + self.end_finder.deepest)?;
        let mut value = &text[..end.unwrap_or(text.len())];
        let outcome = match end {
            // Give up, since the members that follow could be mistaken for records.
            Some(_) if self.end_finder.is_cut && is_object(value) && value.contains(&b'\n') => {
                return Err(broken(&format!("a quote on line {} is never closed", last_line(value, self.line))));
            }
            None if is_too_large && !is_object(value) && !list::holds_several(value) => return Err(too_large()),
            None if is_too_large || (is_at_start && list::starts_with_record(value)) => ValueOutcome::Several,
            None if !is_last => return Ok(None),
            _ if self.take_key(value)? => return Ok(Some(value.len())),
            _ => self.read_value(value, block)?,
        };
        match outcome {
            ValueOutcome::Several => return self.enter(value, block).map(|()| Some(1)),
            ValueOutcome::Malformed(error) => {
                // The rest of the line belongs to the same value, which a stray bracket ended early.
                if self.around.is_empty() {
                    value = &text[..value.len() + memchr::memchr(b'\n', &text[value.len()..]).unwrap_or(0)];
                }
                block.refuse(
                    self.line,
                    error.over_lines(self.line, last_line(value, self.line)),
                    value.trim_ascii_end(),
                );
            }
            ValueOutcome::Done => {}
        }
        self.records_at_cut = self.end_finder.is_cut.then(|| block.total());
        self.take_label(value, block).map(|_| Some(value.len()))
    }

    /// Opens a list or an object that holds several records.
    fn enter(&mut self, value: &[u8], block: &mut Block) -> Result<(), InputError> {
        let (label, has_claims) = self.take_label(value, block)?;
        let closer = CLOSERS[OPENERS.iter().position(|&it| it == value[0]).unwrap_or(0)];
        let is_wrapper = is_object(value);
        self.around.push(Container { closer, is_wrapper, label, has_key: false, has_claims });
        Ok(())
    }

    /// Checks the code that follows a value on its line, such as `.reshape(9, 9)`.
    fn read_rest_of_statement(&self, text: &str, block: &mut Block) {
        if count_symbols(text) >= SHORTEST_DAMAGED {
            block.refuse(self.line, InputError::new(format!("{} is not a JSON record", quoted(text))), b"");
        } else if array::is_rearranged(&self.before, text) {
            block.refuse_last(InputError::new(array::REARRANGED));
        }
    }

    /// Returns whether the value is the key of a wrapper's next member.
    fn take_key(&mut self, value: &[u8]) -> Result<bool, InputError> {
        let Some(wrapper) = self.around.last_mut().filter(|it| it.is_wrapper && !it.has_key) else { return Ok(false) };
        (wrapper.label, wrapper.has_key) = (text_of(&normalise(value)).trim_matches('\'').to_owned(), true);
        if matches!(value[0], b'"' | b'\'') { Ok(true) } else { Err(broken("an object lacks a key")) }
    }

    fn read_value(&mut self, value: &[u8], block: &mut Block) -> Result<ValueOutcome, InputError> {
        if block.len() > MOST_RECORDS_AT_ONCE {
            return Err(too_large());
        }
        if let Some(Container { is_wrapper, label, has_claims, .. }) = self.around.last() {
            let has_puzzle = || holds_puzzle(&normalise(value));
            let is_claim = *has_claims || is_solution_name(label.as_bytes());
            if is_claim || (*is_wrapper && !self.siblings.is_record(value, self.line, has_puzzle(), block)) {
                return Ok(ValueOutcome::Done);
            }
        }
        if self.around.iter().any(|container| container.is_wrapper) {
            block.skip_text();
        }
        let is_object = is_object(value);
        self.is_json_lines = is_object && self.around.is_empty() && !value.trim_ascii_end().contains(&b'\n');
        Ok(match self.around.last() {
            _ if is_object => object::read(value, self.line, block),
            Some(container) => list::read_item(value, self.line, &container.label, block),
            None => list::read_alone(value, self.line, block.total() > self.records_before, block),
        })
    }

    /// Returns the key above a value, and whether that key names solutions. It is an error if the key states a rule,
    /// since the records beside it would be solved without that rule.
    fn take_label(&mut self, value: &[u8], block: &mut Block) -> Result<(String, bool), InputError> {
        let Some(container) = self.around.last_mut() else { return Ok(Default::default()) };
        let (key, mut stated) = (&container.label, StatedRules::default());
        let is_claim = is_solution_name(key.as_bytes());
        if std::mem::take(&mut container.has_key) {
            let text = normalise(value);
            if key == "puzzle" && text.starts_with('"') {
                return Err(too_large());
            } else if stated.add_member(key, &text).is_err() || !stated.is_empty() {
                return Err(object::rule_outside_records());
            } else if is_claim && !is_empty(text_of(&text).as_bytes()) && !is_about_solutions(key.as_bytes(), value) {
                let cause = format!("{} is not checked; put each solution in a record with its puzzle", quoted(key));
                block.report(ProblemKind::Input, InputError::new(cause).on_line(self.line));
            }
        }
        Ok((key.clone(), container.has_claims || is_claim))
    }

    pub(crate) fn finish(&mut self, block: &mut Block) -> Result<(), InputError> {
        block.is_cut_short |=
            !self.around.is_empty() || !self.pending.is_empty() || self.records_at_cut == Some(block.total());
        self.read_pending(true, block)?;
        if std::mem::take(&mut self.around).is_empty() {
            return Ok(());
        }
        Err(InputError::new("an array that is never closed: the input may be cut short").on_line(self.first_line))
    }
}

/// An error after which the rest of the input cannot be read.
pub(crate) fn broken(cause: &str) -> InputError {
    InputError::new(format!("the rest of the input is skipped, because {cause}"))
}

fn too_large() -> InputError {
    broken("a record is never closed, or is larger than the limit of 2 MiB")
}
