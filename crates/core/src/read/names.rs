//! The names of columns and keys, and the words that stand for no value.

use super::normalise::normalise;

/// Content decides. Names only settle what a damaged record leaves open.
pub(super) const PUZZLE_NAMES: [&str; 8] =
    ["puzzle", "puzzles", "quizzes", "quiz", "question", "clues", "sudoku", "board"];
pub(super) const SOLUTION_NAMES: [&str; 5] = ["solution", "solutions", "answer", "answers", "result_solution"];
/// What programs, databases and spreadsheets write where they have no value.
pub(super) const NO_VALUES: [&str; 16] = [
    "NULL", "NaN", "None", "nil", "NA", "<NA>", "N/A", "\\N", "#N/A", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#DIV/0!",
    "#NULL!", "#ERROR!",
];

pub(super) fn is_named(name: &[u8], names: &[&str]) -> bool {
    let name = normalise(name);
    names.iter().any(|known| name.trim().eq_ignore_ascii_case(known))
}

/// Whether a field is the number of solutions, as in `"solutions": 1`, and so claims none.
pub(super) fn is_count(name: &[u8], value: &[u8]) -> bool {
    let is_number = value.len() < 16 && value.trim_ascii().iter().all(|byte| b"0123456789+".contains(byte));
    is_number && is_named(name, &["solutions", "answers"])
}
