//! A reply: what the command line would write to its output, and what it would tell besides.

use super::request::{Request, Result, refusal};
use crate::solve::Solver;
use crate::write::Format;
use serde_json::Value;
use std::io::{self, Write};

const USUAL_MOST_BYTES: usize = 256 << 20;
const MOST_MESSAGES: usize = 100;

/// Memory with a limit. It takes nothing after an interrupt, which ends the work on the puzzles still to come.
pub(super) struct Output {
    bytes: Vec<u8>,
    /// 0 is no limit.
    most_bytes: usize,
    solver: Solver,
}

impl Output {
    pub(super) fn new(request: &mut Request<'_>) -> Result<Self> {
        let most_bytes = request.take("max_bytes")?.unwrap_or(USUAL_MOST_BYTES);
        Ok(Self { bytes: Vec::new(), most_bytes, solver: request.solver.clone() })
    }

    pub(super) fn into_reply(self, format: Format, messages: Messages) -> Result<String> {
        let text = String::from_utf8(self.bytes).map_err(refusal)?;
        Ok(match format {
            // A line break can stand only between records.
            Format::JsonArray => messages.after("records", text.replace('\n', "")),
            _ => messages.after("text", Value::from(text)),
        })
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.solver.is_interrupted() {
            return Err(io::Error::other("the work was interrupted"));
        }
        if self.most_bytes > 0 && self.bytes.len() + bytes.len() > self.most_bytes {
            let most = self.most_bytes;
            return Err(io::Error::other(format!("the reply passes {most} bytes; ask for less, or raise max_bytes")));
        }
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[derive(Default)]
pub(super) struct Messages {
    first: Vec<String>,
    others: usize,
}

impl Messages {
    pub(super) fn push(&mut self, message: impl std::fmt::Display) {
        if self.first.len() < MOST_MESSAGES {
            self.first.push(message.to_string());
        } else {
            self.others += 1;
        }
    }

    pub(super) fn first(&self) -> Option<&str> {
        self.first.first().map(String::as_str)
    }

    /// The whole reply, with one more key and its JSON.
    pub(super) fn after(mut self, key: &str, json: impl std::fmt::Display) -> String {
        self.first.extend((self.others > 0).then(|| format!("{} more messages are not listed", self.others)));
        format!(r#"{{"{key}":{json},"messages":{}}}"#, Value::from(self.first))
    }
}
