//! Recognises the names of columns and keys, and the words that stand for a missing value.

use crate::read::input::normalise::normalise;

/// The usual names for a puzzle. A field is chosen by its content, and its name matters only if that leaves a doubt.
pub(crate) const PUZZLE_NAMES: [&str; 8] =
    ["puzzle", "puzzles", "quizzes", "quiz", "question", "clues", "sudoku", "board"];
pub(crate) const SOLUTION_NAMES: [&str; 5] = ["solution", "solutions", "answer", "answers", "result_solution"];
/// A field of this many bytes may hold a puzzle in a form that we do not know. A date or a UUID is shorter.
pub(crate) const SHORTEST_PACKED_PUZZLE: usize = 41;
/// The column that `canon --key` writes, which is neither a second puzzle nor a claimed solution.
pub(crate) const KEY_NAME: &str = "result_canon";
/// What programs, databases and spreadsheets write where they have no value.
pub(crate) const NO_VALUES: [&str; 16] = [
    "NULL", "NaN", "None", "nil", "NA", "<NA>", "N/A", "\\N", "#N/A", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#DIV/0!",
    "#NULL!", "#ERROR!",
];

pub(crate) fn is_named(name: &[u8], names: &[&str]) -> bool {
    let name = normalise(name);
    let name = name.trim();
    names.iter().any(|known| name.eq_ignore_ascii_case(known))
}

/// Whether a name may be that of a puzzle. This accepts vaguer names than [`PUZZLE_NAMES`].
pub(crate) fn may_name_puzzle(name: &[u8]) -> bool {
    let others = ["grid", "givens", "problem", "input", "initial", "start", "task", "prompt", "image"];
    is_named(name, &PUZZLE_NAMES) || is_named(name, &others)
}

/// Matches `solution`, `answer`, and names like `model_answer` and `solutionGrid`.
pub(crate) fn is_solution_name(name: &[u8]) -> bool {
    let name = name.trim_ascii();
    let strip = |text: &'_ [u8], end: &str| {
        text.len().checked_sub(end.len()).filter(|&at| text[at..].eq_ignore_ascii_case(end.as_bytes()))
    };
    let stem = ["str", "string", "grid", "text"].iter().find_map(|end| strip(name, end)).map_or(name, |at| &name[..at]);
    let stem = stem.strip_suffix(b"_").unwrap_or(stem);
    SOLUTION_NAMES.iter().any(|end| strip(stem, end).is_some())
        || (stem.len() < name.len() && is_named(stem, &["solved"]))
}

/// Whether a field is named like a solution but holds something else: `"solutions": 1`, `"has_solution": true`,
/// `"time_to_answer": 0.5`, or a `partial_solution` that is mostly blanks.
pub(crate) fn is_about_solutions(name: &[u8], value: &[u8]) -> bool {
    let count = |signs: &[u8]| value.iter().filter(|byte| signs.contains(byte)).count();
    let is_short = value.len() < 16 || (value.len() < 25 && count(b".") == 1);
    let is_number = is_short && normalise(value).trim().trim_end_matches('+').parse::<f64>().is_ok();
    if is_named(name, &SOLUTION_NAMES) {
        is_number && name.trim_ascii().to_ascii_lowercase().ends_with(b"s")
    } else {
        is_number || (is_short && is_named(value, &["true", "false", "yes", "no"])) || 8 * count(b".0") > value.len()
    }
}
