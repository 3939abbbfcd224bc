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

use crate::read::detect::{Detector, Verdict};
use crate::read::input::Opened;
use crate::read::input::lines::{DOCUMENT_PART, HeldLine, LONGEST_LINE, Line, Lines, Next};
use crate::read::input::normalise::normalise;
use crate::read::json::document::{Document, broken};
use crate::read::problem::{Flaw, ProblemKind};
use crate::read::record::block::Block;
use crate::read::record::rules::Stated;
use crate::read::record::setting::{InputFormat, Setting};
use crate::read::table::Table;
use crate::read::text::Text;
use crate::read::text::classify::Handover;
use crate::read::text::gather::{Gathered, Gatherer};
use crate::read::text::joiner::{Joined, Joiner};
use crate::read::text::literals::without_code;
use crate::read::text::parts::Parts;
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
    pub(super) setting: Setting,
    records: usize,
    formats: Formats,
}

/// The state of every format and stage. Plain text takes each line that no open document or table takes.
struct Formats {
    parts: Parts,
    joiner: Joiner,
    gatherer: Gatherer,
    /// It is dropped once the input has had a valid record.
    detector: Option<Box<Detector>>,
    text: Text,
    table: Option<Table>,
    document: Document,
    #[cfg(feature = "xml")]
    xml: Option<Xml>,
}

/// What to do after a line has been offered to the formats.
enum Step {
    Next,
    /// Offer the same line again, since the state has changed and another format may take it.
    Again,
    /// The line says `end`.
    End,
}

impl Scanner {
    pub(super) fn new(name: Arc<str>, opened: Opened, setting: Setting) -> Self {
        let formats = Formats {
            parts: Parts::default(),
            joiner: Joiner::default(),
            gatherer: Gatherer::default(),
            detector: Some(Box::new(Detector::new())),
            text: Text::default(),
            table: None,
            document: Document::default(),
            #[cfg(feature = "xml")]
            xml: None,
        };
        Self { name, lines: Lines::new(opened.bytes), may_pause: opened.may_pause, setting, records: 0, formats }
    }

    /// Adds records to an empty block. Breaks when the input is done.
    pub(super) fn read(&mut self, block: &mut Block, most: usize) -> ControlFlow<()> {
        (block.input, block.records_before) = (Arc::clone(&self.name), self.records);
        block.setting = std::mem::take(&mut self.setting);
        let flow = self.read_lines(block, most).unwrap_or_else(|flaw| {
            block.is_cut_short |= block.total() > 0 || flaw.line.is_some();
            block.report(ProblemKind::Input, flaw);
            ControlFlow::Break(())
        });
        (self.setting, self.records) = (block.setting.clone(), block.total());
        flow
    }

    fn read_lines(&mut self, block: &mut Block, most: usize) -> Result<ControlFlow<()>, Flaw> {
        loop {
            #[cfg(feature = "xml")]
            while let Some(xml) = &mut self.formats.xml {
                let may_wait = self.may_pause && !self.lines.waiting().0.contains(&b'>');
                if block.room(most) == 0 || (may_wait && block.has_news()) {
                    return Ok(ControlFlow::Continue(()));
                } else if !xml.read(&mut self.lines, block)? {
                    self.formats.xml = None;
                }
            }
            let is_in_document = self.formats.document.is_open();
            if block.setting.allows_classic()
                && !is_in_document
                && !self.formats.joiner.is_open()
                && !self.formats.parts.is_open()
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
                Next::Starved if self.may_pause && self.formats.parts.is_guessing() => {
                    self.formats.take_parts(block)?;
                    continue;
                }
                Next::Starved if self.may_pause && block.has_news() => return Ok(ControlFlow::Continue(())),
                Next::Starved => {
                    let filled = self.lines.fill();
                    block.is_cut_short |= filled.is_err();
                    filled.map_err(|error| Flaw::new(format!("cannot be read: {error}")))?;
                    continue;
                }
            };
            let is_plain_text = !is_in_document && self.formats.table.is_none() && line.is_complete;
            let bare = if is_plain_text { without_code(line.text) } else { None };
            block.has_loose_text |= bare.is_some();
            let (number, line) = (line.number, Line { text: bare.as_deref().unwrap_or(line.text), ..line });
            match self.formats.hold(line, block)? {
                Step::Again => self.lines.unread(),
                Step::End if !block.setting.ignore_end => {
                    let finished = self.formats.finish(block);
                    self.warn_of_more(number, block);
                    return finished.map(ControlFlow::Break);
                }
                Step::Next | Step::End => {}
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
                Next::Starved if self.may_pause => break is_text(self.lines.waiting().0),
                Next::Starved => {
                    if self.lines.fill().is_err() {
                        break is_text(self.lines.waiting().0);
                    }
                }
            }
        };
        if has_more {
            let cause = "`end` closes this input, and the text after it is not read; use --ignore-end to read on";
            block.report(ProblemKind::Warning, Flaw::new(cause).on_line(end_line));
        }
    }
}

impl Formats {
    /// Whether the input has had a valid plain grid or JSON record, which settles what it holds.
    #[inline]
    fn has_good_record(&self, block: &Block) -> bool {
        block.setting.size.is_some() || self.document.has_good_record
    }

    /// The first stage: holds back the lines that may be the parts of a jigsaw or a killer.
    #[inline]
    fn hold(&mut self, line: Line<'_>, block: &mut Block) -> Result<Step, Flaw> {
        let Setting { format, board, .. } = &block.setting;
        let is_plain_text = self.table.is_none() && !self.document.is_open() && !self.joiner.is_open();
        let may_hold = is_plain_text && board.is_none() && matches!(format, InputFormat::Auto | InputFormat::Grid);
        if may_hold && self.parts.watch(line, self.has_good_record(block)) {
            Ok(Step::Next)
        } else if self.parts.is_open() {
            self.take_parts(block).map(|()| Step::Again)
        } else {
            self.gather(line, block)
        }
    }

    /// Empties the parts buffer, either as one puzzle or as lines for the next stage.
    fn take_parts(&mut self, block: &mut Block) -> Result<(), Flaw> {
        let (lines, puzzle) = self.parts.finish();
        if let (Some(text), Some(first)) = (puzzle, lines.first()) {
            self.gatherer.finish(&block.setting);
            self.take_gathered(block)?;
            self.release_held(block)?;
            self.text.add_parts(first.line().number, &text, block);
            return Ok(());
        }
        for held in lines {
            while matches!(self.gather(held.line(), block)?, Step::Again) {}
        }
        Ok(())
    }

    /// The second and third stages: hold back lines that may be overlapping grids, or the items of one ISS puzzle.
    #[inline(always)]
    fn gather(&mut self, line: Line<'_>, block: &mut Block) -> Result<Step, Flaw> {
        let Setting { format, board, .. } = &block.setting;
        let may_overlap = block.setting.known_size().is_none() || board.is_some();
        if self.table.is_some() || self.document.is_open() || !matches!(format, InputFormat::Auto | InputFormat::Grid) {
            return self.take(line, true, block);
        }
        let may_start = self.detector.as_ref().is_none_or(|detector| detector.held.len() <= 2);
        let is_taken = may_overlap && self.gatherer.watch(line, may_start && !self.joiner.is_open(), &block.setting);
        if !self.gatherer.ready.is_empty() || is_taken {
            return self.take_gathered(block).map(|()| if is_taken { Step::Next } else { Step::Again });
        }
        match self.joiner.watch(line)? {
            Joined::Taken => Ok(Step::Next),
            Joined::Passed => self.take(line, true, block),
            Joined::Puzzle(puzzle) => self.take_all(&[puzzle], true, block).map(|()| Step::Again),
        }
    }

    fn take_gathered(&mut self, block: &mut Block) -> Result<(), Flaw> {
        for gathered in std::mem::take(&mut self.gatherer.ready) {
            match gathered {
                Gathered::Lines(lines) => self.take_all(&lines, true, block)?,
                Gathered::Picture(line, rows, picture, board) => {
                    self.release_held(block)?;
                    let mut stated = Stated::default();
                    stated.board = board.unwrap_or_default();
                    self.text.add_picture(line, &rows, picture, &stated, block);
                }
            }
        }
        Ok(())
    }

    fn take_all(&mut self, lines: &[HeldLine], are_new: bool, block: &mut Block) -> Result<(), Flaw> {
        for held in lines {
            while matches!(self.take(held.line(), are_new, block)?, Step::Again) {}
        }
        Ok(())
    }

    /// The last stages: gives the line to the open document or table, the detector, or plain text. A line that is not
    /// `is_new` has been shown to the detector already.
    #[inline]
    fn take(&mut self, line: Line<'_>, is_new: bool, block: &mut Block) -> Result<Step, Flaw> {
        if self.document.is_open() {
            let is_taken = self.document.feed(line, block)?;
            self.text.after_one_line = self.document.is_json_lines;
            return Ok(if is_taken { Step::Next } else { Step::Again });
        }
        if let Some(table) = &mut self.table {
            let short = (line.text.len() <= LONGEST_END && !table.is_inside_row()).then(|| normalise(line.text));
            return match short {
                Some(text) if is_end(&text) => Ok(Step::End),
                Some(text) if is_code_fence(&text) => Ok(Step::Next),
                _ => table.feed(line, block).map(|()| Step::Next),
            };
        }
        if is_new && self.has_good_record(block) {
            self.detector = None;
        }
        let detector = match &mut self.detector {
            Some(detector) if is_new => detector,
            _ => return self.read_text(line, block),
        };
        match detector.watch(line, &block.setting)? {
            Verdict::Pass => self.read_text(line, block),
            Verdict::Hold => Ok(Step::Next),
            Verdict::Release(size) => {
                block.setting.size = size;
                self.release_held(block).map(|()| Step::Again)
            }
            Verdict::Table { delimiter } => {
                self.text.give_way(block);
                let table = self.table.insert(Table::new(delimiter));
                detector.passed.iter().try_for_each(|passed| table.feed(passed.line(), block))?;
                Ok(Step::Again)
            }
        }
    }

    #[inline]
    fn read_text(&mut self, line: Line<'_>, block: &mut Block) -> Result<Step, Flaw> {
        let records = block.len();
        match self.text.feed(line, block)? {
            Some(Handover::End) => return Ok(Step::End),
            Some(Handover::Value(offset)) => self.document.open(offset),
            #[cfg(feature = "xml")]
            Some(Handover::Markup) if self.xml.is_none() => self.xml = Some(Xml::new(line.number)),
            // The XML parser reads straight from the input, so it cannot start at a line that was held back.
            Some(Handover::Markup) if cfg!(feature = "xml") => {
                return Err(broken("XML starts in the middle of a grid").on_line(line.number));
            }
            Some(Handover::Markup) => return Err(Flaw::new("it is XML, which this build cannot read")),
            None => {
                if let Some(detector) = &mut self.detector
                    && block.len() == records
                {
                    detector.note_passed(line);
                }
                return Ok(Step::Next);
            }
        }
        Ok(Step::Again)
    }

    fn release_held(&mut self, block: &mut Block) -> Result<(), Flaw> {
        let held = self.detector.as_mut().map(|detector| std::mem::take(&mut detector.held));
        self.take_all(&held.unwrap_or_default(), false, block)
    }

    /// At the end of the input, empties every stage in order.
    fn finish(&mut self, block: &mut Block) -> Result<(), Flaw> {
        self.take_parts(block)?;
        self.gatherer.finish(&block.setting);
        self.take_gathered(block)?;
        let joined = self.joiner.finish();
        self.take_all(joined.as_slice(), true, block)?;
        self.release_held(block)?;
        self.document.finish(block)?;
        match &mut self.table {
            Some(table) => table.finish(block),
            None => self.text.finish(block),
        }
    }
}
