//! Takes links apart. A link's *payload* is the compressed puzzle that it carries.

use crate::grid::Error;
use crate::read::cells::symbols::count_symbols;
use crate::read::import::lz;
use percent_encoding::percent_decode_str;

const SITES: [&str; 5] = ["f-puzzles.com", "sudokupad.app", "crackingthecryptic.com", "sudokumaker.app", "tinyurl.com"];
/// How a payload starts: `N4I` for compressed JSON, and `N4S` for SudokuPad's short form.
const STARTS: [&str; 2] = ["N4I", "N4S"];

/// Whether a text is one address. A payload may have spaces in place of its plus signs.
pub(crate) fn is_link(text: &str) -> bool {
    let is_address = text.contains(['/', '?']) && !text.starts_with('{') && !text.contains([',', '\t']);
    is_address
        && text.split(' ').next().is_some_and(|first| first == text || STARTS.iter().any(|it| first.contains(it)))
}

/// The value of a parameter, as it is written.
pub(crate) fn parameter<'a>(link: &'a str, name: &str) -> Option<&'a str> {
    link.split(['?', '&', '#']).skip(1).find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
}

pub(crate) fn decoded(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

/// The payload or the ID in a link to a known site, or the whole text if it looks like a bare payload.
fn carried(text: &str) -> Option<&str> {
    let has_prefix = ["N4", "fpuz", "scl", "ctc", "scf"].iter().any(|prefix| text.starts_with(prefix));
    let rest = if has_prefix && text.len() > 40 && !text.contains(['.', ',', '\t']) {
        Some(text).filter(|text| text.bytes().filter(u8::is_ascii_lowercase).count() > 10)?
    } else if text.contains('.') && is_link(text) {
        SITES.iter().find_map(|site| Some(text.split_once(site)?.1))?
    } else {
        return None;
    };
    let named = ["load", "puzzleid", "puzzle"].iter().find_map(|name| parameter(rest, name));
    named.or_else(|| rest.trim_start_matches('/').trim_start_matches("sudoku/").split(['?', '&', '#']).next())
}

/// The compressed payload of a link, after one of these prefixes.
pub(crate) fn payload<'a>(text: &'a str, prefixes: &[&str]) -> Option<&'a str> {
    if text.len() <= 16 || !text.contains('N') {
        return None;
    }
    let carried = carried(text)?;
    let mut payloads = prefixes.iter().filter_map(|prefix| carried.strip_prefix(prefix));
    payloads.find(|payload| STARTS.iter().any(|start| payload.starts_with(start)))
}

/// Decompresses the payload. Without one, the text is already JSON, and is returned as it is.
pub(crate) fn unpacked(payload: Option<&str>, text: &str) -> Result<String, Error> {
    payload.map_or_else(|| Ok(text.to_owned()), |payload| lz::unpack(&decoded(payload)))
}

/// The error message for a link to a known site that no importer reads.
pub(crate) fn why_unreadable(text: &str) -> Option<&'static str> {
    let carried = carried(text)?;
    if ["scf", "pack"].iter().any(|prefix| carried.starts_with(prefix)) && carried.len() > 40 {
        return Some(
            "SudokuPad's compact links and puzzle packs are not supported; use the long link of a single puzzle",
        );
    }
    // SudokuPad also takes the 81 cells of a classic puzzle, which are read as any labelled line is.
    let is_address = count_symbols(carried) < 81 && carried != text;
    is_address.then_some(
        "this link has only an ID, not the puzzle itself, and ninefold does not download anything; \
        ask for the long link, which holds the whole puzzle, or draw the puzzle on ninefold's web page",
    )
}
