//! A reply: what the command line would write to its output, and what it would tell besides.

use crate::grid::{Error, without_flags};
use crate::request::Limit;
use crate::solve::Solver;
use crate::stream::Event;
use crate::write::Format;
use serde_json::Value;
use std::io::{self, Write};

const USUAL_MOST_BYTES: Limit = Limit(256 << 20);
const MOST_MESSAGES: usize = 100;

/// Memory with a limit. It takes nothing after an interrupt, which ends the work on the puzzles still to come.
pub(super) struct Output {
    bytes: Vec<u8>,
    /// 0 is no limit.
    most_bytes: u64,
    solver: Solver,
}

impl Output {
    pub(super) fn new(most_bytes: Option<Limit>, solver: Solver) -> Self {
        Self { bytes: Vec::new(), most_bytes: most_bytes.unwrap_or(USUAL_MOST_BYTES).0, solver }
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.solver.is_interrupted() {
            return Err(io::Error::other("the work was interrupted"));
        }
        if self.most_bytes > 0 && (self.bytes.len() + bytes.len()) as u64 > self.most_bytes {
            let most = self.most_bytes;
            return Err(io::Error::other(format!("the reply passes {most} bytes; ask for less, or raise max_bytes")));
        }
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// All that a run tells besides its output.
#[derive(Default)]
pub(super) struct Notes {
    messages: Vec<String>,
    unlisted: usize,
    files: serde_json::Map<String, Value>,
}

impl Notes {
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

    pub(super) fn into_reply(mut self, output: Output, format: Format) -> Result<String, Error> {
        let text = || str::from_utf8(&output.bytes).map_err(Error::new);
        let (key, json) = match format {
            _ if !self.files.is_empty() => ("files", Value::Object(self.files).to_string()),
            // A line break can stand only between records.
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

    /// A document that has no puzzle is refused, and the first message says why it has none.
    pub(super) fn into_refusal(self, error: &io::Error) -> Error {
        match self.messages.first().filter(|_| error.kind() == io::ErrorKind::InvalidInput) {
            Some(message) => Error(format!("{message}; {error}")),
            None => Error::new(error),
        }
    }
}
