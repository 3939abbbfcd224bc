//! The parts of a link, and the compressed payloads that links carry.

use crate::grid::Error;
use crate::read::cells::symbols::count_symbols;
use percent_encoding::percent_decode_str;

/// Unpacking has no limit of its own, and can give the square of what it takes.
pub(crate) const LONGEST_PAYLOAD: usize = 16 << 10;
const SITES: [&str; 5] = ["f-puzzles.com", "sudokupad.app", "crackingthecryptic.com", "sudokumaker.app", "tinyurl.com"];

/// Whether a text is one address. A payload may have spaces in place of its plus signs.
pub(super) fn is_link(text: &str) -> bool {
    let is_address = text.contains(['/', '?']) && !text.starts_with('{') && !text.contains([',', '\t']);
    is_address && text.split(' ').next().is_some_and(|first| first == text || first.contains("N4I"))
}

/// The value of a parameter, as it is written.
pub(super) fn parameter<'a>(link: &'a str, name: &str) -> Option<&'a str> {
    link.split(['?', '&', '#']).skip(1).find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
}

pub(super) fn decoded(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

/// What a link to one of the known sites carries, or a text that may be such a payload by itself.
pub(super) fn payload(text: &str) -> Option<&str> {
    let has_prefix = ["N4I", "fpuz", "scl", "ctc", "scf"].iter().any(|prefix| text.starts_with(prefix));
    let rest = if has_prefix && text.len() > 40 && !text.contains(['.', ',', '\t']) {
        Some(text).filter(|text| text.bytes().filter(u8::is_ascii_lowercase).count() > 10)?
    } else if is_link(text) {
        SITES.iter().find_map(|site| Some(text.split_once(site)?.1))?
    } else {
        return None;
    };
    let rest = ["?load=", "puzzleid="].iter().find_map(|key| Some(rest.split_once(key)?.1)).unwrap_or(rest);
    rest.trim_start_matches('/').trim_start_matches("sudoku/").split(['?', '&', '#']).next()
}

pub(super) fn unpack(payload: &str) -> Result<String, Error> {
    let payload = decoded(payload).replace(' ', "+");
    if payload.len() > LONGEST_PAYLOAD {
        return Err(Error::new("the payload is larger than the limit of 16 KiB; give its JSON instead"));
    }
    let units = lz_str::decompress_from_base64(&payload).filter(|units| units.len() <= 64 * LONGEST_PAYLOAD);
    units.map(|units| String::from_utf16_lossy(&units)).ok_or_else(damaged)
}

pub(super) fn damaged() -> Error {
    Error::new("the payload is cut short or damaged, or is not of f-puzzles; copy the whole link again")
}

/// For a link to a known site that no importer reads.
pub(super) fn why_unreadable(text: &str) -> Option<String> {
    const ADVICE: &str = "open it in f-puzzles, and export a link with ?load=";
    let payload = payload(text)?;
    if ["scl", "ctc", "scf", "pack"].iter().any(|prefix| payload.starts_with(prefix)) && payload.len() > 40 {
        return Some(format!("a payload of SudokuPad, whose rules are only drawings; {ADVICE}"));
    }
    // SudokuPad also takes the 81 cells of a classic puzzle, which are read as any labelled line is.
    (count_symbols(payload) < 81)
        .then(|| format!("a link with only an ID or another program's data, and nothing is fetched; {ADVICE}"))
}
