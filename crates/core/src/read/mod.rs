//! Reading puzzles in the forms that people keep them in.
//!
//! Bytes go through `input` (gzip, UTF-16) and `lines`, `detect` picks a format, and the format adds
//! records to a `block`. A format is fed lines and never asks for one. That is why every finished record
//! can be answered before the reader waits for more, and why no result depends on when bytes arrive.

mod block;
mod cells;
mod detect;
mod input;
mod json;
mod lines;
mod normalise;
mod problem;
mod reader;
mod record;
mod rules;
mod scanner;
mod setting;
mod sized;
mod symbols;
mod table;
mod text;
mod written;
#[cfg(feature = "xml")]
mod xml;

pub use detect::InputFormat;
pub use input::Input;
pub use problem::{Problem, ProblemKind};
pub use reader::Reader;
pub use record::Record;

pub(crate) use block::{Block, Claim, Form, Original, RecordRef};
pub(crate) use detect::RULES_OF_A_DRAWING;
pub(crate) use json::{members, read_object};
pub(crate) use problem::Flaw;
pub(crate) use rules::RULE_KEYS;
pub(crate) use table::{Columns, Fields};
