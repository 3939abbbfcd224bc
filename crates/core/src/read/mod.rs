//! Reading puzzles in the forms that people keep them in.
//!
//! ```text
//! input, lines     bytes to lines of UTF-8
//! joiner, gather   the lines of one ISS puzzle, or the rows of overlapping grids, held until they are whole
//! detect           the first lines: is this a table, and what size are its grids?
//! classify         what one line is: a record, a row, decoration, or the start of a document
//! text, assemble   records from classified lines; grids of any size from rows
//! document, xml    records from JSON, arrays and XML, until the document closes
//! table            records from rows
//! picture, overlap cells on any other board than a usual square, and which overlapping grids they show
//! block            the records, as the solver takes them
//! ```
//!
//! Every line is part of a record, or known decoration, or named in a message. After damage there is one way on: a
//! line that starts a record ends whatever cannot continue with it.
//!
//! A format is fed lines and never asks for one. That is why every finished record can be answered before the reader
//! waits for more, and why no result depends on when bytes arrive.

mod array;
mod assemble;
mod block;
mod board;
mod cells;
mod claim;
mod classify;
mod columns;
mod detect;
mod document;
mod drawn;
mod field;
mod fields;
mod formula;
mod fpuzzles;
mod fpuzzles_keys;
mod gather;
mod input;
mod iss;
mod iss_codes;
mod iss_items;
mod item;
mod joiner;
mod json;
mod lines;
mod link;
mod listed;
mod names;
mod normalise;
mod object;
mod one_line;
mod opening;
mod overlap;
mod picture;
mod problem;
mod prose;
mod reader;
mod record;
mod recovery;
mod refusal;
mod row;
mod rules;
mod scanner;
mod separate;
mod setting;
mod symbols;
mod table;
mod text;
mod written;
#[cfg(feature = "xml")]
mod xml;

pub use input::Input;
pub use problem::{Problem, ProblemKind};
pub use reader::Reader;
pub use record::Record;
pub use setting::InputFormat;

pub(crate) use block::{Block, Form, Original, RecordRef};
pub(crate) use board::Board;
pub(crate) use claim::Claim;
pub(crate) use classify::RULES_OF_A_DRAWING;
pub(crate) use columns::Columns;
pub(crate) use fields::Fields;
pub(crate) use formula::{as_text, is_formula, without_escape};
pub(crate) use fpuzzles::USUAL_RULES;
pub(crate) use fpuzzles_keys::Spelling;
pub(crate) use json::{Member, members, text_of};
pub(crate) use link::LONGEST_PAYLOAD;
pub(crate) use listed::Listed;
pub(crate) use object::read_object;
pub(crate) use problem::Flaw;
pub(crate) use rules::RULE_KEYS;
pub(crate) use setting::Setting;
