//! Reads puzzles in the many forms that people keep them in.
//!
//! ```text
//! reader       the public `Reader`, which takes each input in turn
//! input        opens an input, and splits its bytes into lines of UTF-8
//! scanner      sends each line to its format
//! detect       finds from the first lines whether the input is a table, and the grid size
//! text         one-line puzzles, and grids in rows among titles and comments
//! table        CSV and similar tables
//! json         JSON, and arrays in programs
//! xml          OpenSudoku's files
//! workbook     spreadsheets, whose sheets are converted to text
//! picture      photos and screenshots
//! puzzle_list  the puzzles in a program's request
//! import       other programs' forms, which hold a puzzle and its rules in one text
//! cells        what the formats share: symbols, and the cells of one puzzle as they were written
//! record       puzzles with their rules and claimed solutions, in the blocks that the solver takes
//! problem      errors and warnings
//! ```
//!
//! No puzzle is dropped silently: every line is part of a record, or known decoration, or named in a message. If a
//! JSON or XML document is broken beyond recovery, the input is abandoned from that line on.
//!
//! The scanner pushes lines to the formats, and only the XML parser pulls them. So every finished record can be
//! answered before the reader waits for more input. No result depends on when bytes arrive, with one exception that
//! `text::parts_buffer` describes.

mod cells;
mod detect;
mod import;
mod input;
mod json;
#[cfg(feature = "pictures")]
mod picture;
mod problem;
mod puzzle_list;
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
pub use record::context::InputFormat;

pub(crate) use cells::marks::PlayerMarks;
pub(crate) use import::drawing::DRAWING_PREFIX;
pub(crate) use import::fpuzzles::{OWN_KEY, USUAL_RULES};
pub(crate) use import::fpuzzles_keys::Spelling;
pub(crate) use import::lz::{LONGEST_PAYLOAD, LONGEST_UNPACKED};
pub(crate) use json::object::read as read_object;
pub(crate) use json::{Member, members, text_of};
pub(crate) use problem::InputError;
pub(crate) use puzzle_list::PuzzleList;
pub(crate) use record::block::{Block, Form, Original, RecordRef};
pub(crate) use record::board_spec::BoardSpec;
pub(crate) use record::claim::ClaimedSolution;
pub(crate) use record::context::ReadContext;
pub(crate) use record::rules::{ClueField, RULE_KEYS, may_state_rule};
pub(crate) use table::columns::Columns;
pub(crate) use table::fields::Fields;
pub(crate) use table::formula::{as_text, is_formula, without_escape};
