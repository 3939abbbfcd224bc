//! Reading puzzles in the forms that people keep them in.
//!
//! ```text
//! input     bytes to lines of UTF-8
//! scanner   gives each line to its format; `detect` tells from the first lines if it is a table, and its size
//! text      one-line puzzles, and grids in rows among titles and comments
//! table     records from the rows of CSV and its kin
//! json      records from JSON and from arrays in programs, until the document closes
//! xml       records from OpenSudoku's files
//! workbook  the sheets of a spreadsheet, each as a text
//! picture   the grids of a photo or a screenshot
//! import    other programs' forms, which hold a puzzle and its rules in one text
//! cells     what all these share: symbols, and the cells of one puzzle as they were written
//! record    a puzzle with its rules and claims, in blocks that the solver takes
//! ```
//!
//! Every line is part of a record, or known decoration, or named in a message. A document that breaks is given up
//! from that line on.
//!
//! A format is fed lines, and only the parser of XML asks for them. That is why every finished record can be answered
//! before the reader waits for more. No result depends on when bytes arrive, with one exception in `text::parts`.

mod cells;
mod detect;
mod import;
mod input;
mod json;
mod listed;
#[cfg(feature = "pictures")]
mod picture;
mod problem;
mod reader;
mod record;
mod scanner;
mod table;
mod text;
#[cfg(feature = "workbooks")]
mod workbook;
#[cfg(feature = "xml")]
mod xml;

pub use input::Input;
pub use problem::{Problem, ProblemKind};
pub use reader::Reader;
pub use record::Record;
pub use record::setting::InputFormat;

pub(crate) use cells::marks::Marks;
pub(crate) use import::drawing::RULES_OF_A_DRAWING;
pub(crate) use import::fpuzzles::{OWN_KEY, USUAL_RULES};
pub(crate) use import::fpuzzles_keys::Spelling;
pub(crate) use import::lz::{LONGEST_PAYLOAD, LONGEST_UNPACKED};
pub(crate) use json::object::read as read_object;
pub(crate) use json::{Member, members, text_of};
pub(crate) use listed::Listed;
pub(crate) use problem::Flaw;
pub(crate) use record::block::{Block, Form, Original, RecordRef};
pub(crate) use record::board::Board;
pub(crate) use record::claim::Claim;
pub(crate) use record::rules::{ClueField, RULE_KEYS, may_state_rule};
pub(crate) use record::setting::Setting;
pub(crate) use table::columns::Columns;
pub(crate) use table::fields::Fields;
pub(crate) use table::formula::{as_text, is_formula, without_escape};
