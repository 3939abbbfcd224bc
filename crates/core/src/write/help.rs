//! Help with a puzzle that fails, in words.

use crate::grid::{Notation, list};
use crate::solve::diagnosis::Diagnosis;
use crate::solve::parts::Selection;

/// With more changes than these, only their cells are told.
const MOST_CHANGES: usize = 12;
pub(super) const ON_ITS_OWN_LINE: &str = "\n  ";

impl Selection {
    /// Why a puzzle is not minimal. A `joint` parts the clues.
    pub(crate) fn redundant_words(&self, notation: Notation, is_cut_short: bool, joint: &str) -> String {
        let caveat = if is_cut_short { " (the time ran out before all were tried)" } else { "" };
        format!("any one of {}", self.words(notation, &format!(" could go{caveat}"), joint))
    }

    /// `these givens could go: r1c1 and r1c2`, where ` could go` is `between`. A `joint` parts the clues.
    fn words(&self, notation: Notation, between: &str, joint: &str) -> String {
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
        format!("these {noun}{between}:{}{}", joint.trim_start_matches(';'), items.join(joint))
    }
}

impl Diagnosis {
    /// The cells of the typos, each once.
    pub(super) fn mistyped_cells(&self) -> Vec<usize> {
        let mut cells: Vec<_> = self.typos.iter().map(|typo| typo.0).collect();
        cells.dedup();
        cells
    }

    /// A line, or nothing if no typo was found.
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

    /// A line, or nothing if the search came to its end.
    pub(super) fn cut_words(&self) -> &'static str {
        if self.is_cut_short { "the search for a mistake was cut short, and may have missed some\n" } else { "" }
    }

    /// The lines about a puzzle without a solution, and the givens to mark in it.
    pub(super) fn unsolvable_words(&self, notation: Notation) -> (String, Vec<usize>) {
        let (mut text, mut marked) = (self.typo_words(notation), self.mistyped_cells());
        // The typos are the likely ones among the suspect givens, which can be most of the puzzle's. But only a whole
        // list of typos can stand in for those.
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
