//! Collects a run's output and messages, and turns them into the reply to a request.

use crate::grid::{Error, without_flags};
use crate::request::Limit;
use crate::solve::Solver;
use crate::stream::Event;
use crate::write::Format;
use serde_json::Value;
use std::io::{self, Write};

const DEFAULT_MAX_BYTES: Limit = Limit(256 << 20);
const MOST_MESSAGES: usize = 100;

/// An output buffer with a size limit. Writing fails after an interrupt, which stops the work on the remaining puzzles.
pub(super) struct LimitedBuffer {
    bytes: Vec<u8>,
    /// 0 is no limit.
    most_bytes: u64,
    solver: Solver,
}

impl LimitedBuffer {
    pub(super) fn new(most_bytes: Option<Limit>, solver: Solver) -> Self {
        Self { bytes: Vec::new(), most_bytes: most_bytes.unwrap_or(DEFAULT_MAX_BYTES).0, solver }
    }
}

impl Write for LimitedBuffer {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.solver.is_interrupted() {
            return Err(io::Error::other("the work was interrupted"));
        }
        if self.most_bytes > 0 && (self.bytes.len() + bytes.len()) as u64 > self.most_bytes {
            let most = self.most_bytes;
            return Err(io::Error::other(format!("the reply exceeds {most} bytes; ask for less, or raise max_bytes")));
        }
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// What a run produces besides its output: messages, and the images of `print --split`.
#[derive(Default)]
pub(super) struct SideOutput {
    messages: Vec<String>,
    unlisted: usize,
    files: serde_json::Map<String, Value>,
}

impl SideOutput {
    pub(super) fn observe(&mut self, event: Event<'_>) {
        match event {
            Event::Problem(problem) if self.messages.len() < MOST_MESSAGES => {
                self.messages.push(without_flags(&problem.to_string()));
            }
            Event::Problem(_) => self.unlisted += 1,
            Event::File(ending, image) => _ = self.files.insert(ending.to_owned(), image.into()),
            Event::Progress { .. } | Event::Seed(_) => {}
        }
    }

    pub(super) fn into_reply(mut self, output: LimitedBuffer, format: Format) -> Result<String, Error> {
        let text = || str::from_utf8(&output.bytes).map_err(Error::new);
        let (key, json) = match format {
            _ if !self.files.is_empty() => ("files", Value::Object(self.files).to_string()),
            // JSON escapes line breaks in strings, so these are only the ones between records.
            Format::JsonArray => ("records", text()?.replace('\n', "")),
            #[cfg(feature = "pdf")]
            Format::Pdf => {
                use base64::prelude::{BASE64_STANDARD, Engine};
                ("base64", Value::from(BASE64_STANDARD.encode(&output.bytes)).to_string())
            }
            _ => ("text", Value::from(text()?).to_string()),
        };
        if self.unlisted > 0 {
            self.messages.push(format!("{} more messages are not listed", self.unlisted));
        }
        Ok(format!(r#"{{"{key}":{json},"messages":{}}}"#, Value::from(self.messages)))
    }

    /// The error for a run that failed. If a document was refused for having no puzzle, the first message says why, so
    /// it is included.
    pub(super) fn into_refusal(self, error: &io::Error) -> Error {
        match self.messages.first() {
            Some(message) if error.kind() == io::ErrorKind::InvalidInput => Error(format!("{message}; {error}")),
            _ => Error::new(error),
        }
    }
}
