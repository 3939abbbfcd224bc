//! Imports other programs' forms, in which one text holds a puzzle and its rules.
//!
//! Each form has a file, and a line in [`IMPORTERS`]. Nothing is fetched, and no code is run.

pub(crate) mod areas;
pub(crate) mod cage_line;
pub(crate) mod drawing;
pub(crate) mod fpuzzles;
mod fpuzzles_drawings;
pub(crate) mod fpuzzles_keys;
pub(crate) mod iss;
mod iss_codes;
mod iss_items;
mod jsudoku;
pub(crate) mod link;
pub(crate) mod lz;
mod sudokumaker;
mod sudokumaker_rules;
mod sudokupad;
mod sudokupad_short;
mod sudokuwiki;
mod sumocue;
mod svg_path;
pub(crate) mod typed;
mod values;

use crate::grid::Error;
use crate::read::cells::PuzzleWithRules;
use crate::read::cells::symbols::is_clean;
use crate::read::problem::InputError;
use std::cell::Cell;

struct Importer {
    /// Whether a text is meant as this form, whole or damaged. It is asked of many texts, and must be quick.
    recognises: fn(&str) -> bool,
    read: fn(&str) -> Result<PuzzleWithRules, Error>,
}

/// The first that recognises a text reads it.
const IMPORTERS: &[Importer] = &[
    Importer { recognises: iss::recognises, read: iss::read },
    Importer { recognises: sudokupad::recognises, read: sudokupad::read },
    Importer { recognises: sudokumaker::recognises, read: sudokumaker::read },
    Importer { recognises: fpuzzles::recognises, read: fpuzzles::read },
    Importer { recognises: sudokuwiki::recognises, read: sudokuwiki::read },
    Importer { recognises: sumocue::recognises, read: sumocue::read },
    Importer { recognises: jsudoku::recognises, read: jsudoku::read },
    Importer { recognises: drawing::recognises, read: drawing::read },
    Importer { recognises: typed::recognises, read: typed::read },
];

fn importer_of(text: &str) -> Option<&'static Importer> {
    // Most texts are a classic line, so skip the importers for those.
    if text.as_bytes().try_into().is_ok_and(is_clean) {
        return None;
    }
    IMPORTERS.iter().find(|importer| (importer.recognises)(text))
}

/// Whether an importer recognises the text. A link with only an ID does not count.
pub(crate) fn has_puzzle(text: &str) -> bool {
    importer_of(text).is_some()
}

/// The words of a line that have a puzzle in them.
pub(crate) fn in_line(text: &str) -> impl Iterator<Item = &str> {
    text.split(|symbol: char| symbol.is_whitespace() || "\"',;|<>()[]".contains(symbol)).filter(|word| has_puzzle(word))
}

/// `None` if the text is in none of these forms.
pub(crate) fn read(text: &str) -> Option<Result<PuzzleWithRules, InputError>> {
    // Cache the last result. A line is read several times before its role in the input is known, and checking its rules
    // may be slow.
    thread_local! {
        static LAST: Cell<Option<(String, Result<PuzzleWithRules, InputError>)>> = const { Cell::new(None) };
    }
    let Some(importer) = importer_of(text) else {
        return link::why_unreadable(text).map(|cause| Err(InputError::new(cause)));
    };
    let kept = LAST.try_with(Cell::take).ok().flatten().filter(|(last, _)| last == text);
    let (text, imported) = kept.unwrap_or_else(|| (text.to_owned(), (importer.read)(text).map_err(InputError::from)));
    let _ = LAST.try_with(|last| last.set(Some((text, imported.clone()))));
    Some(imported)
}
