//! The names of the formats.

use clap::ValueEnum;
use clap::builder::PossibleValue;
use ninefold_core::{Format, InputFormat};

/// The extensions of files that other programs would refuse to open if they held plain text.
const NOT_TEXT: &str = "pdf svg png jpg jpeg gif webp bmp tif tiff html doc docx odt xls xlsx xlsb ods numbers \
    parquet arrow feather ipc orc avro npy npz pkl pickle pt h5 hdf5 mat rds rdata sqlite sqlite3 duckdb \
    zip zst zstd xz bz2 lz4 lzma br 7z rar tar tgz";

pub(crate) fn is_not_for_text(extension: &str) -> bool {
    NOT_TEXT.split(' ').any(|known| extension.eq_ignore_ascii_case(known))
}

/// The values of `--format`: the library's, and one for a picture.
pub(crate) fn names() -> Vec<PossibleValue> {
    let records = Format::ALL.iter().map(|format| PossibleValue::new(format.name()).help(format.description()));
    records.chain([PossibleValue::new("svg").help("A picture of the search tree (for `trace`)")]).collect()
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
