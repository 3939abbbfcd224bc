//! The sentences that help a user to find the mistake in a puzzle that fails.

use crate::grid::{Notation, list};
use crate::solve::diagnosis::Diagnosis;
use crate::solve::parts::Selection;

/// If more than this many changes would fix a puzzle, only their cells are listed.
const MOST_CHANGES: usize = 12;
pub(super) const ON_ITS_OWN_LINE: &str = "\n  ";

impl Selection {
    /// Says why a puzzle is not minimal. `separator` separates the clues.
    pub(crate) fn redundant_words(&self, notation: Notation, is_cut_short: bool, separator: &str) -> String {
        let caveat = if is_cut_short { " (the time ran out before all were tried)" } else { "" };
        format!("any one of {}", self.words(notation, &format!(" could be removed{caveat}"), separator))
    }

    /// Gives a phrase like `these givens could be removed: r1c1 and r1c2`, where `between` is ` could be removed`.
    /// `separator` separates the clues.
    fn words(&self, notation: Notation, between: &str, separator: &str) -> String {
        let givens = notation.cells(&self.givens);
        let noun = match (self.givens.is_empty(), self.clues.is_empty()) {
            (false, true) => return format!("these givens{between}: {givens}"),
            (false, false) => "givens and clues",
            (true, _) => "clues",
        };
        let mut items: Vec<_> = self.clues.iter().map(|clue| clue.listing(&notation.outline)).collect();
        if !self.givens.is_empty() {
            items.insert(0, format!("givens: {givens}"));
        }
        format!("these {noun}{between}:{}{}", separator.trim_start_matches(';'), items.join(separator))
    }
}

impl Diagnosis {
    /// The cells of the typos, each once.
    pub(super) fn mistyped_cells(&self) -> Vec<usize> {
        let mut cells: Vec<_> = self.typos.iter().map(|typo| typo.0).collect();
        cells.dedup();
        cells
    }

    /// A line about the possible typos, or nothing if none was found.
    pub(super) fn typo_words(&self, notation: Notation) -> String {
        let cells = self.mistyped_cells();
        if cells.is_empty() {
            return String::new();
        } else if self.typos.len() > MOST_CHANGES {
            let cells = notation.cells(&cells);
            return format!(
                "a given may be mistyped; another digit in any one of these leaves one solution: {cells}\n"
            );
        }
        let change = |&cell: &usize| {
            let digits = self.typos.iter().filter(|typo| typo.0 == cell).map(|typo| notation.digit(typo.1));
            format!("{} to {}", notation.cell(cell), list(digits, "or"))
        };
        let changes = cells.iter().map(change).collect::<Vec<_>>().join("; ");
        format!("a given may be mistyped; any one of these changes leaves one solution: {changes}\n")
    }

    /// A line to say that the search for mistakes was cut short, or nothing if it finished.
    pub(super) fn cut_words(&self) -> &'static str {
        if self.is_cut_short { "the search for a mistake was cut short, and may have missed some\n" } else { "" }
    }

    /// The lines about a puzzle without a solution, and the givens to mark in it.
    pub(super) fn unsolvable_words(&self, notation: Notation) -> (String, Vec<usize>) {
        let (mut text, mut marked) = (self.typo_words(notation), self.mistyped_cells());
        // Most of a puzzle's givens can be suspects, and the typos are the likely ones among them. So we list only the
        // typos, unless there are none or their list may be incomplete.
        let givens = if marked.is_empty() || self.is_cut_short { self.suspects.givens.clone() } else { Vec::new() };
        let suspects = Selection { givens, clues: self.suspects.clues.clone() };
        if !suspects.is_empty() {
            text += &format!("it can be solved without any one of {}\n", suspects.words(notation, "", ON_ITS_OWN_LINE));
            marked.extend(suspects.givens);
        }
        if self.contradiction.is_empty() {
            text += "it has no solution even without its givens and clues\n";
        } else if self.suspects.is_empty() || !self.contradiction.clues.is_empty() {
            if self.suspects.is_empty() && !self.is_cut_short {
                text += "no single given or clue is to blame\n";
            }
            text += &format!("{}\n", self.contradiction.words(notation, " cannot all hold", ON_ITS_OWN_LINE));
            if marked.is_empty() {
                marked.clone_from(&self.contradiction.givens);
            }
        }
        text += self.cut_words();
        (text, marked)
    }
}
