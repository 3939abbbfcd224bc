//! Collects overlapping grids from JSON that has a separate 9x9 array for each, in a list or under names such as
//! `topLeft`.

use crate::grid::PuzzleRef;
use crate::read::cells::Cells;
use crate::read::cells::cell_rows::LONGEST_TEXT;
use crate::read::cells::field::read_field;
use crate::read::cells::names::is_solution_name;
use crate::read::json::{members, text_of};
use crate::read::record::rules::is_like_rule;
use serde_json::value::RawValue;

/// Each grid as a line, after its position from [`position_of`].
type Grids = Vec<(usize, String)>;

/// The grids in an object, a line for each: those of the puzzle, and those of its solution.
pub(crate) fn grids(json: &str) -> Option<[String; 2]> {
    let mut found = [Grids::new(), Grids::new()];
    if json.len() > LONGEST_TEXT {
        return None;
    }
    collect(json, 0, 4, false, &mut found)?;
    Some(found.map(|mut grids| {
        grids.sort_by_cached_key(|(position, _)| *position);
        grids.into_iter().map(|(_, line)| line + "\n").collect()
    }))
}

/// Adds every grid in the JSON to `found`. `None` if there are too many, or some have rules of their own.
fn collect(json: &str, depth: usize, position: usize, is_solution: bool, found: &mut [Grids; 2]) -> Option<()> {
    if json.starts_with('{') {
        for (key, value) in members(json.as_bytes()).ok()? {
            if depth > 0 && is_like_rule(&key) {
                return None;
            }
            let is_solution = is_solution || is_solution_name(key.as_bytes());
            collect(value.get(), depth + 1, position_of(&key).unwrap_or(position), is_solution, found)?;
        }
    } else if json.len() > 81 {
        if let Ok(Cells::Givens(digits)) = read_field(&text_of(json)) {
            found[usize::from(is_solution)].push((position, PuzzleRef::Givens(&digits).to_string()));
        } else {
            for item in serde_json::from_str::<Vec<&RawValue>>(json).unwrap_or_default() {
                collect(item.get(), depth + 1, position, is_solution, found)?;
            }
        }
    }
    (found[0].len() <= 16).then_some(())
}

/// The position that a name such as `topLeft`, `TL` or `nw` stands for, from 0 to 8 in reading order. `None` for the
/// centre and for any other name.
fn position_of(key: &str) -> Option<usize> {
    let key = key.to_ascii_lowercase();
    let has = |words: &str| words.split(' ').any(|word| if word.len() > 2 { key.contains(word) } else { key == word });
    let third = |low, high| if has(low) { 0 } else { 1 + usize::from(has(high)) };
    let row = third("top upper north tl tr nw ne", "bottom lower south bl br sw se");
    Some(3 * row + third("left west tl bl nw sw", "right east tr br ne se")).filter(|&position| position != 4)
}
