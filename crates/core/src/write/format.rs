//! The table of formats: their names, and what each can hold.

use super::answer::AnswerShape;
use super::{fpuzzles, opensudoku};
use crate::grid::{Notation, PuzzleRef, Symbols};
use crate::read::RecordRef;

/// What a format can hold.
#[derive(Clone, Copy, PartialEq)]
enum Capacity {
    /// The cells of a grid, or the word for a failure.
    Grids,
    /// Any result, but none of the input record's fields.
    Words,
    /// Any result, and help in finding the mistake in a puzzle that fails.
    Help,
    /// The record's own text, with the result in place of its puzzle.
    Layout,
    /// The record's fields, and a column for each of the answer's.
    Columns,
    /// The record's fields, and all of the answer.
    Keys,
    /// One picture or book, of all the puzzles.
    Document,
}

macro_rules! formats {
    ($(
        $(#[$attribute:meta])* $format:ident = $name:literal, $extensions:expr, $capacity:ident, $description:literal;
    )+) => {
        named! {
            /// An output format. It prints and parses by its name on the command line.
            #[derive(Default)]
            Format { $(#[doc = $description] $(#[$attribute])* $format = $name,)+ }
        }

        const TABLE: &[(&[&str], Capacity, &str)] = &[$((&$extensions, Capacity::$capacity, $description)),+];
    };
}

formats! {
    #[default]
    Line = "line", [], Words, "One line for each puzzle";
    Grid = "grid", [], Words, "Rows of cells, separated by spaces";
    Pretty = "pretty", [], Help, "A grid drawn for people to read, with help in finding any mistake";
    Same = "same", [], Layout, "The same layout as the input";
    Csv = "csv", ["csv"], Columns, "A table with the input's columns, followed by the results";
    Tsv = "tsv", ["tsv"], Columns, "Like `csv`, but separated by tabs";
    Json = "json", ["jsonl", "ndjson"], Keys, "One JSON object a line, with the input's keys and a `result` key";
    Sdk = "sdk", ["sdk"], Grids, "Rows of cells, with no spaces (grids only)";
    Sdm = "sdm", ["sdm"], Grids, "One line for each grid, with 0 for a blank (grids only)";
    OpenSudoku = "opensudoku", ["opensudoku"], Grids, "XML for the OpenSudoku app (grids only)";
    Pencilmarks = "pencilmarks", [], Grids, "One line of 729 characters: the candidates of each cell (grids only)";
    FPuzzles = "fpuzzles", [], Grids, "A link that opens the puzzle and its rules in f-puzzles (grids only)";
    SudokuPad = "sudokupad", [], Grids, "A link that opens the puzzle and its rules in SudokuPad (grids only)";
    JsonArray = "json-array", ["json"], Keys, "Like `json`, but all in one JSON array";
    Svg = "svg", ["svg"], Document, "An SVG image (`print` and `trace` only)";
    Pdf = "pdf", ["pdf"], Document, "A PDF document (`print` only)";
}

impl Format {
    /// The format for a file's extension, in upper or lower case.
    pub fn of_extension(extension: &str) -> Option<Self> {
        let has_it = |format: &Self| TABLE[*format as usize].0.iter().any(|it| it.eq_ignore_ascii_case(extension));
        Self::ALL.iter().copied().find(has_it)
    }

    /// A one-line description, as shown in `--help`.
    pub fn description(self) -> &'static str {
        TABLE[self as usize].2
    }

    /// The text that must follow the last record, such as the `]` of a JSON array. A caller that cuts the output short
    /// can append it to keep the file well formed.
    pub fn closing(self) -> &'static str {
        self.frame()[1]
    }

    /// The text before the first record, and after the last.
    pub(crate) fn frame(self) -> [&'static str; 2] {
        match self {
            Self::OpenSudoku => opensudoku::FRAME,
            Self::JsonArray => ["[\n", "]\n"],
            _ => [""; 2],
        }
    }

    fn capacity(self) -> Capacity {
        TABLE[self as usize].1
    }

    pub(crate) fn can_hold(self, shape: AnswerShape) -> bool {
        match shape {
            _ if self.capacity() == Capacity::Document => false,
            AnswerShape::Moves => self == Self::Line || self.is_json(),
            AnswerShape::Totals | AnswerShape::Key => {
                self == Self::Line || matches!(self.capacity(), Capacity::Columns | Capacity::Keys)
            }
            AnswerShape::Candidates if self == Self::Pencilmarks => true,
            _ => shape.has_cells() || self.capacity() != Capacity::Grids,
        }
    }

    pub(crate) fn is_json(self) -> bool {
        self.capacity() == Capacity::Keys
    }

    pub(crate) fn is_link(self) -> bool {
        matches!(self, Self::FPuzzles | Self::SudokuPad)
    }

    pub(crate) fn is_table(self) -> bool {
        self.capacity() == Capacity::Columns
    }

    /// Whether the format needs more of an input record than its cells, so that the reader must keep the original text.
    pub(crate) fn needs_originals(self) -> bool {
        self.has_fields_in_place() || self.is_json() || self.is_link()
    }

    /// Whether a new puzzle is written into the old puzzle's field, where no rules can be added beside it.
    pub(crate) fn has_fields_in_place(self) -> bool {
        matches!(self.capacity(), Capacity::Layout | Capacity::Columns)
    }

    /// Whether the output has the record's puzzle, or the new one that was asked for.
    #[inline]
    pub(crate) fn keeps_puzzle(self, shape: AnswerShape, record: RecordRef<'_>, has_failed: bool) -> bool {
        let is_plain = || record.puzzle().is_ok_and(|puzzle| puzzle.rules().fits_line());
        match shape {
            _ if self.is_json() => true,
            // The rules of a drawing cannot be read back.
            AnswerShape::Puzzle => !has_failed && (self != Self::Pretty || is_plain()),
            _ if self.is_table() => true,
            AnswerShape::Grade | AnswerShape::Difficulty => !has_failed && self != Self::Pretty && is_plain(),
            _ => false,
        }
    }

    /// Whether the output has the record's label and other fields.
    #[inline]
    pub(crate) fn keeps_fields(self, shape: AnswerShape) -> bool {
        self.is_json() || self.is_table() || (self == Self::Same && shape == AnswerShape::Puzzle)
    }

    /// Whether the format can show help in finding the mistake in a puzzle that fails.
    pub(crate) fn shows_help(self) -> bool {
        matches!(self.capacity(), Capacity::Help | Capacity::Keys)
    }

    /// The reason why the format cannot hold the puzzle, or `None` if it can.
    pub(crate) fn objection(self, puzzle: PuzzleRef<'_>) -> Option<&'static str> {
        match (self, puzzle) {
            (Self::Sdk | Self::Sdm | Self::OpenSudoku, PuzzleRef::Pencilmarks(_)) => {
                Some("this format cannot hold pencilmarks")
            }
            _ if self.is_link() && puzzle.rules().geometry.is_usual_square() => {
                let source = puzzle.source().cloned().unwrap_or_default();
                fpuzzles::payload(puzzle, &source).is_none().then_some(fpuzzles::TOO_LARGE)
            }
            (_, PuzzleRef::General(_)) => self.objection_to(puzzle.notation(), puzzle.rules().fits_line()),
            _ => None,
        }
    }

    /// Like [`Format::objection`], for a puzzle of which only the notation is known. `is_plain` means that its number
    /// of cells implies all its rules.
    pub(crate) fn objection_to(self, notation: Notation, is_plain: bool) -> Option<&'static str> {
        match self {
            Self::OpenSudoku | Self::Pencilmarks if !is_plain || notation != Notation::CLASSIC => {
                Some("this format is for classic 9x9 puzzles only")
            }
            Self::FPuzzles | Self::SudokuPad if notation != Notation::of_square(notation.size(), notation.symbols) => {
                Some("f-puzzles has only one square grid, with the digits from 1 to its size; use --format json")
            }
            Self::Sdk | Self::Sdm if !is_plain => {
                Some("this format is for grids with the usual boxes and no extra rules")
            }
            Self::Sdm if notation.symbols == Symbols::Hex => {
                Some("this format writes a blank as 0, but in hex 0 is a digit")
            }
            _ => None,
        }
    }
}
