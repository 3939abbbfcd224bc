//! Reads one input line by line, and sends each line to the format that it belongs to.
//!
//! An open JSON document or table takes its own lines. Any other line passes through these stages, each of which may
//! hold lines back until it knows what they are:
//!
//! 1. `PartsBuffer` looks for a jigsaw or a killer that is written in several parts.
//! 2. `OverlapBuffer` looks for the rows of overlapping grids.
//! 3. `IssJoiner` joins the lines of a file of Interactive Sudoku Solver.
//! 4. `Detector` looks for a table, or a grid size other than 9x9.
//! 5. `PlainText` reads what is left, and spots the start of JSON or XML.
//!
//! Runs of plain 81-symbol lines take a fast path around all of this.

use crate::read::detect::{Detection, Detector};
use crate::read::input::Opened;
use crate::read::input::lines::{DOCUMENT_PART, HeldLine, LONGEST_LINE, Line, Lines, Next};
use crate::read::input::normalise::normalise;
use crate::read::json::document::{Document, broken};
use crate::read::problem::{InputError, ProblemKind};
use crate::read::record::block::Block;
use crate::read::record::context::{InputFormat, ReadContext};
use crate::read::record::rules::StatedRules;
use crate::read::table::Table;
use crate::read::text::PlainText;
use crate::read::text::classify::FormatSwitch;
use crate::read::text::iss_joiner::{IssJoiner, Joined};
use crate::read::text::literals::without_code;
use crate::read::text::overlap_buffer::{OverlapBuffer, Released};
use crate::read::text::parts_buffer::PartsBuffer;
use crate::read::text::prose::{is_code_fence, is_end};
#[cfg(feature = "xml")]
use crate::read::xml::Xml;
use std::ops::ControlFlow;
use std::sync::Arc;

/// A line with `end` or a code fence is at most this long, however it is padded or encoded.
const LONGEST_END: usize = 64;

pub(super) struct Scanner {
    name: Arc<str>,
    lines: Lines,
    may_pause: bool,
    /// The options, and what has been learnt from this input so far.
    pub(super) context: ReadContext,
    records: usize,
    formats: Formats,
}

/// The state of every format and stage. Plain text takes each line that no open document or table takes.
struct Formats {
    parts_buffer: PartsBuffer,
    iss_joiner: IssJoiner,
    overlap_buffer: OverlapBuffer,
    /// It is dropped once the input has had a valid record.
    detector: Option<Box<Detector>>,
    text: PlainText,
    table: Option<Table>,
    document: Document,
    #[cfg(feature = "xml")]
    xml: Option<Xml>,
}

/// What to do after a line has been offered to the formats.
enum LineOutcome {
    Next,
    /// Offer the same line again, since the state has changed and another format may take it.
    Again,
    /// The line says `end`.
    End,
}

impl Scanner {
    pub(super) fn new(name: Arc<str>, opened: Opened, context: ReadContext) -> Self {
        let formats = Formats {
            parts_buffer: PartsBuffer::default(),
            iss_joiner: IssJoiner::default(),
            overlap_buffer: OverlapBuffer::default(),
            detector: Some(Box::new(Detector::new())),
            text: PlainText::default(),
            table: None,
            document: Document::default(),
            #[cfg(feature = "xml")]
            xml: None,
        };
        Self { name, lines: Lines::new(opened.bytes), may_pause: opened.may_pause, context, records: 0, formats }
    }

    /// Adds records to an empty block. Breaks when the input is done.
    pub(super) fn read(&mut self, block: &mut Block, most: usize) -> ControlFlow<()> {
        (block.input, block.records_before) = (Arc::clone(&self.name), self.records);
        block.context = std::mem::take(&mut self.context);
        let flow = self.read_lines(block, most).unwrap_or_else(|error| {
            block.is_cut_short |= block.total() > 0 || error.line.is_some();
            block.report(ProblemKind::Input, error);
            ControlFlow::Break(())
        });
        (self.context, self.records) = (block.context.clone(), block.total());
        flow
    }

    fn read_lines(&mut self, block: &mut Block, most: usize) -> Result<ControlFlow<()>, InputError> {
        loop {
            #[cfg(feature = "xml")]
            while let Some(xml) = &mut self.formats.xml {
                let may_wait = self.may_pause && !self.lines.waiting().0.contains(&b'>');
                if block.room(most) == 0 || (may_wait && block.has_output()) {
                    return Ok(ControlFlow::Continue(()));
                } else if !xml.read(&mut self.lines, block)? {
                    self.formats.xml = None;
                }
            }
            let is_in_document = self.formats.document.is_open();
            if block.context.allows_classic()
                && !is_in_document
                && !self.formats.iss_joiner.is_open()
                && !self.formats.parts_buffer.is_open()
            {
                let (bytes, line) = self.lines.waiting();
                let room = block.room(most);
                let (bytes, lines) = match &mut self.formats.table {
                    Some(table) => table.take_clean_lines(bytes, line, room, block),
                    None => self.formats.text.take_clean_lines(bytes, line, room, block),
                };
                self.lines.skip(bytes, lines);
            }
            if block.room(most) == 0 {
                return Ok(ControlFlow::Continue(()));
            }
            let line = match self.lines.next(if is_in_document { DOCUMENT_PART } else { LONGEST_LINE }) {
                Next::Line(line) => line,
                Next::End => return self.formats.finish(block).map(ControlFlow::Break),
                Next::NeedsInput if self.may_pause && self.formats.parts_buffer.is_guessing() => {
                    self.formats.take_parts(block)?;
                    continue;
                }
                Next::NeedsInput if self.may_pause && block.has_output() => return Ok(ControlFlow::Continue(())),
                Next::NeedsInput => {
                    let filled = self.lines.fill();
                    block.is_cut_short |= filled.is_err();
                    filled.map_err(|error| InputError::new(format!("cannot be read: {error}")))?;
                    continue;
                }
            };
            let is_plain_text = !is_in_document && self.formats.table.is_none() && line.is_complete;
            let bare = if is_plain_text { without_code(line.text) } else { None };
            block.has_loose_text |= bare.is_some();
            let (number, line) = (line.number, Line { text: bare.as_deref().unwrap_or(line.text), ..line });
            match self.formats.offer_to_parts_buffer(line, block)? {
                LineOutcome::Again => self.lines.unread(),
                LineOutcome::End if !block.context.ignore_end => {
                    let finished = self.formats.finish(block);
                    self.warn_of_more(number, block);
                    return finished.map(ControlFlow::Break);
                }
                LineOutcome::Next | LineOutcome::End => {}
            }
        }
    }

    /// Warns if there is text after `end`, but never waits for more input.
    fn warn_of_more(&mut self, end_line: u64, block: &mut Block) {
        let is_text = |bytes: &[u8]| normalise(bytes).chars().any(|symbol| symbol > ' ');
        let has_more = loop {
            match self.lines.next(LONGEST_LINE) {
                Next::Line(line) if is_text(line.text) && !is_code_fence(&normalise(line.text)) => break true,
                Next::Line(_) => {}
                Next::End => break false,
                Next::NeedsInput if self.may_pause => break is_text(self.lines.waiting().0),
                Next::NeedsInput => {
                    if self.lines.fill().is_err() {
                        break is_text(self.lines.waiting().0);
                    }
                }
            }
        };
        if has_more {
            let cause = "`end` closes this input, and the text after it is not read; use --ignore-end to read on";
            block.report(ProblemKind::Warning, InputError::new(cause).on_line(end_line));
        }
    }
}

impl Formats {
    /// Whether the input has had a valid plain grid or JSON record, which settles what it holds.
    #[inline]
    fn has_good_record(&self, block: &Block) -> bool {
        block.context.size.is_some() || self.document.has_good_record
    }

    /// The first stage: holds back the lines that may be the parts of a jigsaw or a killer.
    #[inline]
    fn offer_to_parts_buffer(&mut self, line: Line<'_>, block: &mut Block) -> Result<LineOutcome, InputError> {
        let ReadContext { format, board, .. } = &block.context;
        let is_plain_text = self.table.is_none() && !self.document.is_open() && !self.iss_joiner.is_open();
        let may_hold = is_plain_text && board.is_none() && matches!(format, InputFormat::Auto | InputFormat::Grid);
        if may_hold && self.parts_buffer.watch(line, self.has_good_record(block)) {
            Ok(LineOutcome::Next)
        } else if self.parts_buffer.is_open() {
            self.take_parts(block).map(|()| LineOutcome::Again)
        } else {
            self.offer_to_overlap_buffer(line, block)
        }
    }

    /// Empties the parts buffer, either as one puzzle or as lines for the next stage.
    fn take_parts(&mut self, block: &mut Block) -> Result<(), InputError> {
        let (lines, puzzle) = self.parts_buffer.finish();
        if let (Some(text), Some(first)) = (puzzle, lines.first()) {
            self.overlap_buffer.finish(&block.context);
            self.take_released(block)?;
            self.release_held(block)?;
            self.text.add_parts(first.line().number, &text, block);
            return Ok(());
        }
        for held in lines {
            while matches!(self.offer_to_overlap_buffer(held.line(), block)?, LineOutcome::Again) {}
        }
        Ok(())
    }

    /// The second and third stages: hold back lines that may be overlapping grids, or the items of one ISS puzzle.
    #[inline(always)]
    fn offer_to_overlap_buffer(&mut self, line: Line<'_>, block: &mut Block) -> Result<LineOutcome, InputError> {
        let ReadContext { format, board, .. } = &block.context;
        let may_overlap = block.context.known_size().is_none() || board.is_some();
        if self.table.is_some() || self.document.is_open() || !matches!(format, InputFormat::Auto | InputFormat::Grid) {
            return self.take(line, true, block);
        }
        let may_start = self.detector.as_ref().is_none_or(|detector| detector.held.len() <= 2);
        let is_taken =
            may_overlap && self.overlap_buffer.watch(line, may_start && !self.iss_joiner.is_open(), &block.context);
        if !self.overlap_buffer.ready.is_empty() || is_taken {
            return self.take_released(block).map(|()| if is_taken { LineOutcome::Next } else { LineOutcome::Again });
        }
        match self.iss_joiner.watch(line)? {
            Joined::Taken => Ok(LineOutcome::Next),
            Joined::Passed => self.take(line, true, block),
            Joined::Puzzle(puzzle) => self.take_all(&[puzzle], true, block).map(|()| LineOutcome::Again),
        }
    }

    fn take_released(&mut self, block: &mut Block) -> Result<(), InputError> {
        for released in std::mem::take(&mut self.overlap_buffer.ready) {
            match released {
                Released::Lines(lines) => self.take_all(&lines, true, block)?,
                Released::CellRows(line, rows, cell_rows, board) => {
                    self.release_held(block)?;
                    let mut stated = StatedRules::default();
                    stated.board = board.unwrap_or_default();
                    self.text.add_cell_rows(line, &rows, cell_rows, &stated, block);
                }
            }
        }
        Ok(())
    }

    fn take_all(&mut self, lines: &[HeldLine], are_new: bool, block: &mut Block) -> Result<(), InputError> {
        for held in lines {
            while matches!(self.take(held.line(), are_new, block)?, LineOutcome::Again) {}
        }
        Ok(())
    }

    /// The last stages: gives the line to the open document or table, the detector, or plain text. A line that is not
    /// `is_new` has been shown to the detector already.
    #[inline]
    fn take(&mut self, line: Line<'_>, is_new: bool, block: &mut Block) -> Result<LineOutcome, InputError> {
        if self.document.is_open() {
            let is_taken = self.document.feed(line, block)?;
            self.text.after_one_line = self.document.is_json_lines;
            return Ok(if is_taken { LineOutcome::Next } else { LineOutcome::Again });
        }
        if let Some(table) = &mut self.table {
            let short = (line.text.len() <= LONGEST_END && !table.is_inside_row()).then(|| normalise(line.text));
            return match short {
                Some(text) if is_end(&text) => Ok(LineOutcome::End),
                Some(text) if is_code_fence(&text) => Ok(LineOutcome::Next),
                _ => table.feed(line, block).map(|()| LineOutcome::Next),
            };
        }
        if is_new && self.has_good_record(block) {
            self.detector = None;
        }
        let detector = match &mut self.detector {
            Some(detector) if is_new => detector,
            _ => return self.read_text(line, block),
        };
        match detector.watch(line, &block.context)? {
            Detection::Pass => self.read_text(line, block),
            Detection::Hold => Ok(LineOutcome::Next),
            Detection::Release(size) => {
                block.context.size = size;
                self.release_held(block).map(|()| LineOutcome::Again)
            }
            Detection::Table { delimiter } => {
                self.text.yield_to_table(block);
                let table = self.table.insert(Table::new(delimiter));
                detector.passed.iter().try_for_each(|passed| table.feed(passed.line(), block))?;
                Ok(LineOutcome::Again)
            }
        }
    }

    #[inline]
    fn read_text(&mut self, line: Line<'_>, block: &mut Block) -> Result<LineOutcome, InputError> {
        let records = block.len();
        match self.text.feed(line, block)? {
            Some(FormatSwitch::End) => return Ok(LineOutcome::End),
            Some(FormatSwitch::Json(offset)) => self.document.open(offset),
            #[cfg(feature = "xml")]
            Some(FormatSwitch::Xml) if self.xml.is_none() => self.xml = Some(Xml::new(line.number)),
            // The XML parser reads straight from the input, so it cannot start at a line that was held back.
            Some(FormatSwitch::Xml) if cfg!(feature = "xml") => {
                return Err(broken("XML starts in the middle of a grid").on_line(line.number));
            }
            Some(FormatSwitch::Xml) => return Err(InputError::new("it is XML, which this build cannot read")),
            None => {
                if let Some(detector) = &mut self.detector
                    && block.len() == records
                {
                    detector.note_passed(line);
                }
                return Ok(LineOutcome::Next);
            }
        }
        Ok(LineOutcome::Again)
    }

    fn release_held(&mut self, block: &mut Block) -> Result<(), InputError> {
        let held = self.detector.as_mut().map(|detector| std::mem::take(&mut detector.held));
        self.take_all(&held.unwrap_or_default(), false, block)
    }

    /// At the end of the input, empties every stage in order.
    fn finish(&mut self, block: &mut Block) -> Result<(), InputError> {
        self.take_parts(block)?;
        self.overlap_buffer.finish(&block.context);
        self.take_released(block)?;
        let joined = self.iss_joiner.finish();
        self.take_all(joined.as_slice(), true, block)?;
        self.release_held(block)?;
        self.document.finish(block)?;
        match &mut self.table {
            Some(table) => table.finish(block),
            None => self.text.finish(block),
        }
    }
}
