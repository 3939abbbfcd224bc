//! Taking one input from its first line to its end.

use super::detect::{Detector, Family, InputFormat};
use super::input::Opened;
use super::json::Json;
use super::lines::{LONGEST_LINE, Line, Lines, Next};
use super::normalise::normalise;
use super::setting::Setting;
use super::sized::{Sized, Sniffer, Verdict};
use super::table::Table;
use super::text::Text;
use super::{Block, Flaw, ProblemKind};
use crate::grid::Conflict;
use std::ops::ControlFlow;
use std::sync::Arc;

/// JSON and XML are fed in parts of this size, so that one long line cannot flood a block.
const DOCUMENT_PART: usize = 16 << 10;
/// The line is at most this long, however it is padded or encoded.
const LONGEST_END: usize = 64;

#[derive(Clone, Default)]
pub(super) struct Options {
    pub(super) format: InputFormat,
    pub(super) column: Option<String>,
    pub(super) ignore_end: bool,
    /// It learns from an input as that is read.
    pub(super) setting: Setting,
}

/// A way of turning lines into records. An error refuses the rest of the input.
pub(super) trait Format: Send {
    fn feed(&mut self, line: Line<'_>, block: &mut Block) -> Result<(), Flaw>;

    /// The fast path, for up to `room` whole lines of the commonest kind. Returns the bytes and lines taken.
    fn take_clean_lines(&mut self, _bytes: &[u8], _line: u64, _room: usize, _block: &mut Block) -> (usize, usize) {
        (0, 0)
    }

    /// Closes whatever is open.
    fn finish(&mut self, block: &mut Block) -> Result<(), Flaw>;

    /// Whether lines may be of any length, and come in parts.
    fn is_document(&self) -> bool {
        false
    }

    /// Whether a line now would be part of a record that has begun, and so cannot be `end`.
    fn is_inside_record(&self) -> bool {
        false
    }
}

pub(super) struct Scanner {
    name: Arc<str>,
    lines: Lines,
    may_pause: bool,
    options: Options,
    /// Plain text reads every input until the detector finds that it is something else.
    text: Text,
    detector: Detector,
    sniffer: Sniffer,
    other: Option<Box<dyn Format>>,
    has_text: bool,
    has_records: bool,
}

impl Scanner {
    pub(super) fn new(name: Arc<str>, opened: Opened, options: Options) -> Self {
        Self {
            name,
            lines: Lines::new(opened.bytes),
            may_pause: opened.may_pause,
            text: Text::new(options.format),
            detector: Detector::new(&options),
            sniffer: Sniffer::default(),
            other: None,
            options,
            has_text: false,
            has_records: false,
        }
    }

    /// Adds records to an empty block. Breaks when the input is done.
    pub(super) fn read(&mut self, block: &mut Block, most: usize) -> ControlFlow<()> {
        block.input = Arc::clone(&self.name);
        block.is_first = !self.has_records;
        block.setting = std::mem::take(&mut self.options.setting);
        let flow = self.read_lines(block, most).unwrap_or_else(|flaw| {
            block.report(ProblemKind::Input, flaw);
            ControlFlow::Break(())
        });
        self.options.setting = block.setting.clone();
        self.has_records |= block.len() > 0;
        flow
    }

    fn read_lines(&mut self, block: &mut Block, most: usize) -> Result<ControlFlow<()>, Flaw> {
        loop {
            if block.setting.allows_classic() {
                let (bytes, line) = self.lines.waiting();
                let format = self.other.as_deref_mut().unwrap_or(&mut self.text);
                let (bytes, lines) = format.take_clean_lines(bytes, line, block.room(most), block);
                self.lines.skip(bytes, lines);
            }
            if block.room(most) == 0 {
                return Ok(ControlFlow::Continue(()));
            }
            let format = self.other.as_deref_mut().unwrap_or(&mut self.text);
            let is_document = format.is_document();
            let line = match self.lines.next(if is_document { DOCUMENT_PART } else { LONGEST_LINE }) {
                Next::Line(line) => line,
                Next::End => return self.finish(block).map(ControlFlow::Break),
                Next::Starved if self.may_pause && block.has_news() => return Ok(ControlFlow::Continue(())),
                Next::Starved => {
                    self.lines.fill().map_err(|error| Flaw::new(format!("cannot be read: {error}")))?;
                    continue;
                }
            };
            let number = line.number;
            if !self.sniffer.held.is_empty() {
                let verdict = self.sniffer.watch(line, &block.setting)?;
                self.follow(verdict, block)?;
                continue;
            }
            if is_end(line) && !format.is_inside_record() {
                if self.options.ignore_end {
                    self.text.close_grid(block);
                    continue;
                }
                let finished = self.finish(block);
                self.warn_of_more(number, block);
                return finished.map(ControlFlow::Break);
            }
            if is_code_fence(line) && !format.is_inside_record() {
                self.text.close_grid(block);
                continue;
            }
            self.has_text = self.has_text || !normalise(line.text).trim().is_empty();

            if self.other.is_none()
                && let Some(family) = self.detector.watch(line, self.text.has_puzzle())?
            {
                self.lines.unread();
                self.switch_to(family, block)?;
                continue;
            }
            if !line.is_complete && !is_document {
                self.text.close_grid(block);
                return Err(Flaw::new("the line is longer than the limit of 1 MiB").on_line(number));
            }
            match &mut self.other {
                Some(format) => format.feed(line, block)?,
                None if self.text.has_puzzle() => self.text.feed(line, block)?,
                None => match self.sniffer.watch(line, &block.setting)? {
                    Verdict::Pass => feed_first_text(&mut self.text, &mut self.detector, line, block)?,
                    Verdict::Line(size) => {
                        self.text.close_grid(block);
                        self.other = feed_first_line_of(size, line, block)?;
                    }
                    verdict => self.follow(verdict, block)?,
                },
            }
        }
    }

    /// Acts on what the sniffer says of the line that was just taken.
    fn follow(&mut self, verdict: Verdict, block: &mut Block) -> Result<(), Flaw> {
        match verdict {
            Verdict::Hold => return Ok(()),
            Verdict::Found(size) => {
                self.text.close_grid(block);
                self.other = Some(Box::new(Sized::new(size)));
            }
            Verdict::Pass | Verdict::Line(_) | Verdict::Release => {}
        }
        self.lines.unread();
        self.release_held(block)
    }

    fn release_held(&mut self, block: &mut Block) -> Result<(), Flaw> {
        for (number, text) in std::mem::take(&mut self.sniffer.held) {
            let line = Line { text: &text, number, is_complete: true };
            match &mut self.other {
                Some(format) => format.feed(line, block)?,
                None => feed_first_text(&mut self.text, &mut self.detector, line, block)?,
            }
        }
        Ok(())
    }

    fn switch_to(&mut self, family: Family, block: &mut Block) -> Result<(), Flaw> {
        let column = self.options.column.clone();
        self.other = Some(match family {
            Family::Table { delimiter } => {
                self.text = Text::new(self.options.format);
                let mut table = Table::new(delimiter, column);
                for (number, text) in self.detector.take_held() {
                    table.feed(Line { text: &text, number, is_complete: true }, block)?;
                }
                Box::new(table)
            }
            Family::Json => {
                self.text.close_grid(block);
                Box::new(Json::new(column))
            }
            #[cfg(feature = "xml")]
            Family::Xml => Box::new(super::xml::Xml::default()),
            #[cfg(not(feature = "xml"))]
            Family::Xml => return Err(Flaw::new("it is XML, which this build leaves out")),
        });
        Ok(())
    }

    fn finish(&mut self, block: &mut Block) -> Result<(), Flaw> {
        self.release_held(block)?;
        self.other.as_deref_mut().unwrap_or(&mut self.text).finish(block)?;
        if self.has_text && !self.has_records && block.len() == 0 && !self.text.promises_nothing() {
            return Err(Flaw::new("it has text but no puzzle"));
        }
        Ok(())
    }

    /// Looks for text after `end`, but never waits for it.
    fn warn_of_more(&mut self, end_line: u64, block: &mut Block) {
        let is_text = |bytes: &[u8]| normalise(bytes).chars().any(|symbol| symbol > ' ');
        let has_more = loop {
            match self.lines.next(LONGEST_LINE) {
                Next::Line(line) if is_text(line.text) && !is_code_fence(line) => break true,
                Next::Line(_) => {}
                Next::End => break false,
                Next::Starved => {
                    if self.may_pause || self.lines.fill().is_err() {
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

/// Until there is a good puzzle, a line that makes no record may turn out to be a table's header.
fn feed_first_text(text: &mut Text, detector: &mut Detector, line: Line<'_>, block: &mut Block) -> Result<(), Flaw> {
    let records = block.len();
    text.feed(line, block)?;
    if block.len() == records && !text.has_puzzle() {
        detector.hold(line);
    }
    Ok(())
}

/// Returns the format for the lines that follow. A grid whose givens clash may be a classic line that was cut
/// short, and so does not fix the size.
fn feed_first_line_of(size: usize, line: Line<'_>, block: &mut Block) -> Result<Option<Box<dyn Format>>, Flaw> {
    let (mut format, setting, index) = (Sized::new(size), block.setting.clone(), block.len());
    format.feed(line, block)?;
    if size < 9
        && block.len() > index
        && block.record(index).puzzle().is_ok_and(|puzzle| Conflict::find(puzzle).is_some())
    {
        block.setting = setting;
        return Ok(None);
    }
    Ok(Some(Box::new(format)))
}

/// Markdown puts these around text of any format.
fn is_code_fence(line: Line<'_>) -> bool {
    line.text.strip_prefix(b"```").is_some_and(|language| language.trim_ascii().iter().all(u8::is_ascii_alphabetic))
}

fn is_end(line: Line<'_>) -> bool {
    line.text.len() <= LONGEST_END
        && normalise(line.text).trim_matches([' ', '\t', ',', ';', '"']).eq_ignore_ascii_case("end")
}
