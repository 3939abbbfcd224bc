//! Testing a claimed solution against the rules, with no search.

use super::{Conflict, HouseKind, PuzzleRef};

/// Why `claimed` does not solve the puzzle, as the end of a sentence. `None` if it is a solution.
pub(crate) fn fault(puzzle: PuzzleRef<'_>, claimed: &[u8]) -> Option<String> {
    let masks = puzzle.masks();
    let notation = puzzle.notation();
    if claimed.len() != masks.len() {
        return Some(format!("has {} cells, where the puzzle has {}", claimed.len(), masks.len()));
    }
    if let Some(at) = (0..masks.len()).find(|&at| claimed[at] == 0 || masks[at] >> (claimed[at] - 1) & 1 == 0) {
        let (digit, cell) = (notation.digit(claimed[at]), notation.cell(at));
        return Some(match puzzle.digits()[at] {
            _ if claimed[at] == 0 => format!("leaves {cell} blank"),
            0 => format!("has {digit} in {cell}, which is not among that cell's candidates"),
            given => format!("has {digit} in {cell}, where the puzzle gives {}", notation.digit(given)),
        });
    }
    let rules = puzzle.rules();
    let broken_rule = || {
        let digits: Vec<u8> = claimed.iter().map(|&rank| notation.value(rank)).collect();
        let rule = rules.list.iter().find(|rule| !(rule.kind.holds)(rule, rules, &digits))?;
        let before = rules.list.iter().take_while(|other| *other != rule);
        let number = before.filter(|other| other.name() == rule.name()).count() + 1;
        let place = rule.cells.first().map_or(String::new(), |&cell| format!(" {number}, at {}", notation.cell(cell)));
        let sentence = rule.sentence(rule.kind.words, &notation.outline);
        Some(format!("breaks {}{place}. {}", rule.name(), sentence.strip_suffix('.').unwrap_or(&sentence)))
    };
    // A repeat on a line is left to `broken_rule`, since the rule's sentence says more than "line 3" would.
    let conflict =
        puzzle.with_digits(claimed, Conflict::find).filter(|conflict| conflict.house.kind != HouseKind::Line);
    let is_not_stored = rules.doubt().and_then(|source| source.full_solution()).is_some_and(|it| it != claimed);
    let not_stored = || is_not_stored.then(|| "is not the one that is stored with the puzzle".to_owned());
    conflict.map(|conflict| format!("has {conflict}")).or_else(broken_rule).or_else(not_stored)
}

/// Whether a wrong answer probably belongs to another puzzle: it obeys the rules, but changes most of the givens.
pub(crate) fn fits_another_puzzle(puzzle: PuzzleRef<'_>, claimed: &[u8]) -> bool {
    let givens = puzzle.digits();
    let changed = givens.iter().zip(claimed).filter(|&(&given, &digit)| given != 0 && given != digit).count();
    2 * changed > puzzle.count_givens()
        && puzzle.with_digits(&vec![0; givens.len()], |empty| fault(empty, claimed)).is_none()
}
