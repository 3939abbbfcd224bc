//! OpenSudoku's XML: a puzzle in the `data` of each `<game>`.

use super::block::Block;
use super::json::{LARGEST_RECORD, check_document};
use super::lines::Line;
use super::normalise::normalise;
use super::problem::Flaw;
use super::scanner::Format;
use super::symbols::read_field;
use quick_xml::errors::Error;
use quick_xml::events::{BytesStart, Event};

#[derive(Default)]
pub(super) struct Xml {
    /// Markup that has begun and is not yet complete.
    pending: Vec<u8>,
    pending_line: u64,
    /// The length of `pending` when it was last found incomplete.
    tried: usize,
    depth: usize,
    size: usize,
}

/// Short markup is tried again at every `>`. Longer waits until it has doubled, which keeps the time linear.
const ALWAYS_TRIED: usize = 1024;

impl Xml {
    /// Reads all the complete markup in `pending`.
    fn read_pending(&mut self, block: &mut Block) -> Result<(), Flaw> {
        let mut reader = quick_xml::Reader::from_reader(self.pending.as_slice());
        let config = reader.config_mut();
        (config.check_end_names, config.allow_unmatched_ends, config.allow_dangling_amp) = (false, true, true);
        let mut done = 0;
        while done < self.pending.len() {
            let line = self.pending_line;
            match reader.read_event() {
                Ok(Event::Start(tag)) => {
                    self.depth += 1;
                    check_document(self.size, self.depth).map_err(|flaw| flaw.on_line(line))?;
                    read_game(&tag, line, block);
                }
                Ok(Event::Empty(tag)) => read_game(&tag, line, block),
                Ok(Event::End(_)) => self.depth = self.depth.saturating_sub(1),
                Ok(Event::Eof) | Err(Error::Syntax(_)) => break,
                Ok(_) => {}
                Err(error) => return Err(Flaw::new(format!("the XML is malformed: {error}")).on_line(line)),
            }
            let position =
                usize::try_from(reader.buffer_position()).unwrap_or(usize::MAX).clamp(done, self.pending.len());
            self.pending_line += memchr::memchr_iter(b'\n', &self.pending[done..position]).count() as u64;
            done = position;
        }
        self.pending.drain(..done);
        self.tried = self.pending.len();
        Ok(())
    }
}

fn read_game(tag: &BytesStart<'_>, line: u64, block: &mut Block) {
    if tag.local_name().as_ref() == "game" {
        let cells = match tag.try_get_attribute("data") {
            Ok(Some(data)) => {
                read_field(&normalise(data.value.as_bytes())).map_err(|flaw| Flaw { column: None, ..flaw })
            }
            Ok(None) => Err(Flaw::new("a <game> without data")),
            Err(error) => Err(Flaw::new(format!("a malformed <game>: {error}"))),
        };
        block.push(line, cells);
    }
}

impl Format for Xml {
    fn feed(&mut self, line: Line<'_>, block: &mut Block) -> Result<(), Flaw> {
        if self.pending.is_empty() {
            self.pending_line = line.number;
        }
        // The parser wants UTF-8, and the name of a collection may be in any encoding.
        self.pending.extend_from_slice(String::from_utf8_lossy(line.text).as_bytes());
        self.pending.extend(line.is_complete.then_some(b'\n'));
        self.size += line.text.len() + usize::from(line.is_complete);
        check_document(self.size, self.depth).map_err(|flaw| flaw.on_line(line.number))?;
        if self.tried < ALWAYS_TRIED || self.pending.len() >= 2 * self.tried {
            self.read_pending(block)?;
        }
        if self.tried > LARGEST_RECORD {
            return Err(Flaw::new("a tag or comment is larger than the limit of 2 MiB").on_line(self.pending_line));
        }
        Ok(())
    }

    fn finish(&mut self, block: &mut Block) -> Result<(), Flaw> {
        self.read_pending(block)?;
        if self.depth > 0 || !self.pending.is_empty() {
            return Err(Flaw::new("the XML is malformed or cut short here").on_line(self.pending_line));
        }
        Ok(())
    }

    fn is_document(&self) -> bool {
        true
    }

    fn is_inside_record(&self) -> bool {
        self.depth > 0
    }
}
