//! Writes the XML of the OpenSudoku app, whose importer needs zeros for blanks, and no version attribute.

use super::{Status, line, put};
use crate::grid::PuzzleRef;

pub(super) const FRAME: [&str; 2] =
    ["<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  <name>ninefold</name>\n", "</opensudoku>\n"];

/// A failure is written as a comment, since an invalid game would spoil the whole import.
pub(super) fn write(out: &mut Vec<u8>, cells: Result<PuzzleRef<'_>, Status>) {
    match cells {
        Ok(cells) => {
            out.extend_from_slice(b"  <game data=\"");
            line::write_symbols(out, cells, b'0');
            out.extend_from_slice(b"\" />\n");
        }
        Err(status) => put!(out, "  <!-- {status} -->\n"),
    }
}
