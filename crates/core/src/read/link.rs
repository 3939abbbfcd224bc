//! A puzzle that brings its own rules in one word: a link or payload of f-puzzles, or the text of ISS.
//!
//! Nothing is fetched. A link that is only an ID, or holds only drawings, is refused with what to do instead.

use super::cells::Whole;
use super::fpuzzles;
use super::iss;
use super::problem::Flaw;
use super::symbols::count_symbols;
use percent_encoding::percent_decode_str;

/// Unpacking has no limit of its own, and can give the square of what it takes.
pub(crate) const LONGEST_PAYLOAD: usize = 16 << 10;
const SITES: [&str; 5] = ["f-puzzles.com", "sudokupad.app", "crackingthecryptic.com", "sudokumaker.app", "tinyurl.com"];
const ADVICE: &str = "open it in f-puzzles, and export a link with ?load=";

/// Whether a word has a puzzle in it, and is no mere address of one.
pub(super) fn has_puzzle(word: &str) -> bool {
    (word.contains("N4I") || word.contains(['~', '{']) || word.contains("%7E") || word.starts_with('.'))
        && read(word).is_some()
}

/// The words of a line that have a puzzle in them.
pub(super) fn in_line(text: &str) -> impl Iterator<Item = &str> {
    text.split(|symbol: char| symbol.is_whitespace() || "\"',;|<>()[]".contains(symbol)).filter(|word| has_puzzle(word))
}

/// `None` if the text is nothing of the kind.
pub(super) fn read(text: &str) -> Option<Result<Whole, Flaw>> {
    let has_prefix = |text: &str| {
        ["N4I", "fpuz", "scl", "ctc", "scf"].iter().any(|prefix| text.starts_with(prefix)) && text.len() > 40
    };
    let is_bare = has_prefix(text)
        && text.bytes().filter(u8::is_ascii_lowercase).count() > 10
        && !text.contains(['.', ',', '\t']);
    let is_link = text.contains(['/', '?']) && !text.starts_with('{') && !text.contains([',', '\t']);
    let is_link = is_link && text.split(' ').next().is_some_and(|first| first == text || first.contains("N4I"));
    let after_site = SITES.iter().filter(|_| is_link).find_map(|site| Some(text.split_once(site)?.1));
    let in_query = text
        .split_once("q=")
        .filter(|_| is_link)
        .map(|(_, query)| decoded(query.split('&').next().unwrap_or_default()));
    let whole = if iss::is_text(text) {
        iss::read(text)
    } else if let Some(text) = in_query.filter(|text| iss::is_text(text)) {
        iss::read(&text)
    } else if let Some(rest) = after_site.or(is_bare.then_some(text)) {
        let rest = ["?load=", "puzzleid="].iter().find_map(|key| Some(rest.split_once(key)?.1)).unwrap_or(rest);
        let rest = rest.trim_start_matches('/').trim_start_matches("sudoku/");
        // SudokuPad also takes the 81 cells of a classic puzzle, which are read as any labelled line is.
        if !has_prefix(rest) && count_symbols(rest) >= 81 && !rest.contains("N4I") {
            return None;
        }
        return Some(read_payload(&decoded(rest.split(['?', '&', '#']).next().unwrap_or_default()).replace(' ', "+")));
    } else {
        let json =
            serde_json::from_str(Some(text).filter(|text| text.starts_with('{') && text.contains("\"size\""))?).ok()?;
        fpuzzles::read(Some(&json).filter(|json| fpuzzles::is_puzzle(json))?)
    };
    Some(whole.map_err(|refusal| Flaw::new(refusal.0)))
}

fn decoded(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

fn read_payload(text: &str) -> Result<Whole, Flaw> {
    let payload = text.strip_prefix("fpuzzles").or(text.strip_prefix("fpuz")).unwrap_or(text);
    if ["scl", "ctc", "scf", "pack"].iter().any(|prefix| payload.starts_with(prefix)) && payload.len() > 40 {
        return Err(Flaw::new(format!("a payload of SudokuPad, whose rules are only drawings; {ADVICE}")));
    } else if !payload.starts_with("N4I") {
        return Err(Flaw::new(format!(
            "a link with only an ID or another program's data, and nothing is fetched; {ADVICE}"
        )));
    } else if payload.len() > LONGEST_PAYLOAD {
        return Err(Flaw::new("the payload is larger than the limit of 16 KiB; give its JSON instead"));
    }
    let units = lz_str::decompress_from_base64(payload).filter(|units| units.len() <= 64 * LONGEST_PAYLOAD);
    let json = units
        .and_then(|units| serde_json::from_str(&String::from_utf16_lossy(&units)).ok())
        .filter(fpuzzles::is_puzzle);
    let json = json.ok_or_else(|| {
        Flaw::new("the payload is cut short or damaged, or is not of f-puzzles; copy the whole link again")
    })?;
    fpuzzles::read(&json).map_err(|refusal| Flaw::new(refusal.0))
}
