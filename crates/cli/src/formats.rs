//! The names of the formats.

use clap::ValueEnum;
use ninefold_core::{Format, InputFormat};

/// The extensions of files that other programs would refuse to open if they held plain text.
const NOT_TEXT: &str = "pdf svg png jpg jpeg gif webp bmp tif tiff html doc docx odt xls xlsx xlsb ods numbers \
    parquet arrow feather ipc orc avro npy npz pkl pickle pt h5 hdf5 mat rds rdata sqlite sqlite3 duckdb \
    zip zst zstd xz bz2 lz4 lzma br 7z rar tar tgz";

pub(crate) fn is_not_for_text(extension: &str) -> bool {
    NOT_TEXT.split(' ').any(|known| extension.eq_ignore_ascii_case(known))
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum FormatName {
    /// One line for each puzzle
    Line,
    /// Rows, with spaces between the cells
    Grid,
    /// A drawing, with help for a puzzle that fails
    Pretty,
    /// The layout that the puzzle came in
    Same,
    /// The input's columns, and the results after them
    Csv,
    /// The same, with tabs for commas
    Tsv,
    /// JSON Lines: the input's keys, and `result`
    Json,
    /// Rows, with nothing between the cells (for grids)
    Sdk,
    /// One line with 0 for a blank (for grids)
    Sdm,
    /// The XML of OpenSudoku (for grids)
    Opensudoku,
    /// One line of 729 symbols (for grids)
    Pencilmarks,
    /// A link of f-puzzles, with the rules (for grids)
    Fpuzzles,
    /// A picture of the search tree (for `trace`)
    Svg,
}

impl FormatName {
    /// Those that can hold a grid.
    pub(crate) fn for_grids() -> &'static [Self] {
        Self::value_variants().strip_suffix(&[Self::Svg]).unwrap_or_default()
    }

    /// Those that can hold a verdict or a count.
    pub(crate) const FOR_WORDS: &[Self] =
        &[Self::Line, Self::Grid, Self::Pretty, Self::Same, Self::Csv, Self::Tsv, Self::Json];

    pub(crate) fn of_extension(extension: &str) -> Option<Self> {
        Some(match extension.to_ascii_lowercase().as_str() {
            "csv" => Self::Csv,
            "tsv" => Self::Tsv,
            "json" | "jsonl" | "ndjson" => Self::Json,
            "sdk" => Self::Sdk,
            "sdm" => Self::Sdm,
            "opensudoku" => Self::Opensudoku,
            _ => return None,
        })
    }

    /// What must follow the last record, for a file that is ended early.
    pub(crate) fn closing(self) -> &'static str {
        if self == Self::Opensudoku { "</opensudoku>\n" } else { "" }
    }

    pub(crate) fn name(self) -> String {
        self.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
    }
}

impl From<FormatName> for Format {
    fn from(name: FormatName) -> Self {
        match name {
            FormatName::Line | FormatName::Svg => Self::Line,
            FormatName::Grid => Self::Grid,
            FormatName::Pretty => Self::Pretty,
            FormatName::Same => Self::Same,
            FormatName::Csv => Self::Csv,
            FormatName::Tsv => Self::Tsv,
            FormatName::Json => Self::Json,
            FormatName::Sdk => Self::Sdk,
            FormatName::Sdm => Self::Sdm,
            FormatName::Opensudoku => Self::OpenSudoku,
            FormatName::Pencilmarks => Self::Pencilmarks,
            FormatName::Fpuzzles => Self::FPuzzles,
        }
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum InputFormatName {
    /// Whatever the content shows
    Auto,
    /// A record on every line, and no title
    #[value(alias = "sdm")]
    Line,
    /// Plain text, never a table
    #[value(aliases = ["sdk", "ss"])]
    Grid,
    /// Plain text, where a grid may mix lists of candidates with blanks
    #[value(alias = "sdx")]
    Pencilmarks,
    /// A table with commas, tabs or semicolons
    #[value(alias = "tsv")]
    Csv,
    /// JSON, JSON Lines, or arrays as Python prints them
    #[value(alias = "jsonl")]
    Json,
    /// The XML of OpenSudoku
    Opensudoku,
}

impl From<InputFormatName> for InputFormat {
    fn from(name: InputFormatName) -> Self {
        match name {
            InputFormatName::Auto => Self::Auto,
            InputFormatName::Line => Self::Line,
            InputFormatName::Grid => Self::Grid,
            InputFormatName::Pencilmarks => Self::Pencilmarks,
            InputFormatName::Csv => Self::Csv,
            InputFormatName::Json => Self::Json,
            InputFormatName::Opensudoku => Self::OpenSudoku,
        }
    }
}
