//! Lets a solver settle what the picture leaves in doubt.
//!
//! That a reading has one solution is weak evidence: so have four in ten puzzles that have lost a given, and a broken
//! one can nearly always be mended in some wrong way. So readings are tried from the likeliest, and one is accepted only
//! if the picture makes it plausible, and it is far ahead of any other that has one solution.

use crate::Grid;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The cost of a reading is the logarithm of how much less likely it is than the likeliest, in hundredths.
type Cost = u32;

/// A repair may change a cell to what is a fiftieth as likely, and cost a five-hundredth in all.
const PLAUSIBLE_CHANGE: Cost = 390;
const PLAUSIBLE_READING: Cost = 620;
/// A reading must be a hundred times as likely as one with another solution, and five times as one with the same.
const LEAD: Cost = 460;
const LEAD_WITH_SAME_SOLUTION: Cost = 160;
const MOST_READINGS: usize = 1000;

/// How sure an entry must be. Players are mostly right, so one that differs from the solution needs more.
const SURE_OF_RIGHT_ENTRY: f32 = 0.6;
const SURE_OF_WRONG_ENTRY: f32 = 0.98;

/// What a grid says. Its lists of digits have 0 for an empty cell.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The puzzle.
    pub givens: Vec<u8>,
    /// What a player has added.
    pub entries: Vec<u8>,
    /// The cells to look at, counted from 0: entries that were left out, and givens that are in doubt.
    pub doubtful: Vec<usize>,
    /// Why the givens are only a best guess, if they are.
    pub doubt: Option<String>,
}

/// A cell's second thought: another given, or 0 for none.
#[derive(Clone, Copy)]
struct Change {
    cost: Cost,
    cell: usize,
    given: u8,
}

/// A reading with one solution.
struct Proper {
    cost: Cost,
    givens: Vec<u8>,
    solution: Vec<u8>,
    /// The cells in which close rivals differ from it.
    contested: Vec<usize>,
}

impl Grid {
    /// Chooses a reading. `only_solution` takes givens, and returns their solution if they have exactly one.
    pub fn settle(&self, mut only_solution: impl FnMut(&[u8]) -> Option<Vec<u8>>) -> Reading {
        let proper = self.splits.iter().filter(|_| !self.has_marks).find_map(|split| {
            let (likeliest, changes) = self.choices(split);
            best_proper(&likeliest, &changes, &mut only_solution)
        });
        if let Some(Proper { givens, solution, contested, .. }) = proper {
            let doubt = (!contested.is_empty()).then_some("the picture can be read in more than one way");
            return self.reading(givens, &solution, contested, doubt);
        }
        // No split is proved, so no digit is taken for an entry by its colour alone.
        let count = |givens: &[u8]| givens.iter().filter(|&&given| given != 0).count();
        let choices = self.splits.iter().map(|split| self.choices(split));
        let (givens, changes) = choices.max_by_key(|(givens, _)| count(givens)).unwrap_or_default();
        if self.has_marks {
            let doubt = "the picture has the cages, lines, dots or regions of a variant, which are not read";
            return self.reading(givens, &[], Vec::new(), Some(doubt));
        }
        let mut suspects = self.clashing(&givens);
        let doubt = if suspects.is_empty() {
            "the picture's puzzle has no single solution: a digit may be misread or hidden, or it has further rules"
        } else {
            "the picture's digits clash"
        };
        suspects.extend(changes.iter().filter(|change| change.cost <= PLAUSIBLE_CHANGE).map(|change| change.cell));
        self.reading(givens, &[], suspects, Some(doubt))
    }

    /// The likeliest givens, and the changes to them that matter, from the cheapest.
    fn choices(&self, split: &[f32]) -> (Vec<u8>, Vec<Change>) {
        let (mut likeliest, mut changes) = (Vec::new(), Vec::new());
        for (cell, (content, &entry)) in self.cells.iter().zip(split).enumerate() {
            // Whatever cannot be read may hide a given.
            let hidden = (1.0 - content.iter().sum::<f32>()).max(0.0) * 0.5 / self.size() as f32;
            let mut odds: Vec<f32> = content.iter().map(|digit| (digit + hidden) * (1.0 - entry)).collect();
            odds[0] = 1.0 - odds[1..].iter().sum::<f32>();
            let best = most_likely(&odds);
            likeliest.push(best as u8);
            for given in (0..odds.len()).filter(|&given| given != best) {
                let cost = (100.0 * (odds[best] / odds[given].max(1e-9)).ln()) as Cost;
                // Only ink can put a digit in a cell, though a mere rival may come from nothing.
                let cost = if content[given] < hidden && given != 0 { cost.max(PLAUSIBLE_CHANGE + 1) } else { cost };
                changes.push(Change { cost, cell, given: given as u8 });
            }
        }
        changes.retain(|change| change.cost <= PLAUSIBLE_READING + LEAD);
        changes.sort_by_key(|change| change.cost);
        (likeliest, changes)
    }

    /// Adds the entries. `solution` is empty if there is none to go by.
    fn reading(&self, givens: Vec<u8>, solution: &[u8], mut doubtful: Vec<usize>, doubt: Option<&str>) -> Reading {
        let size = self.size();
        doubtful.sort_unstable();
        doubtful.dedup();
        let names: Vec<_> = doubtful.iter().map(|cell| format!("r{}c{}", cell / size + 1, cell % size + 1)).collect();
        let advice = if names.is_empty() { String::new() } else { format!("; look at {}", names.join(", ")) };
        let line: String =
            givens.iter().map(|&given| if given == 0 { '.' } else { char::from(b'0' + given) }).collect();
        let doubt = doubt.map(|doubt| format!("{doubt}{advice}; the best reading is {line}"));

        let mut entries = vec![0; givens.len()];
        for (cell, content) in self.cells.iter().enumerate().filter(|&(cell, _)| givens[cell] == 0) {
            let digit = most_likely(content);
            let is_right = digit == 0 || solution.get(cell) == Some(&(digit as u8));
            if content[digit] >= if is_right { SURE_OF_RIGHT_ENTRY } else { SURE_OF_WRONG_ENTRY } {
                entries[cell] = digit as u8;
            } else if let Err(place) = doubtful.binary_search(&cell) {
                doubtful.insert(place, cell);
            }
        }
        Reading { givens, entries, doubtful, doubt }
    }

    fn clashing(&self, givens: &[u8]) -> Vec<usize> {
        let (size, [rows, columns]) = (self.size(), self.box_shape);
        let houses = |cell: usize| [cell / size, cell % size, cell / size / rows * size + cell % size / columns];
        let are_peers =
            |a: usize, b: usize| a != b && houses(a).iter().zip(houses(b)).any(|(&own, other)| own == other);
        let clashes = |cell: usize| (0..givens.len()).any(|it| givens[it] == givens[cell] && are_peers(cell, it));
        (0..givens.len()).filter(|&cell| givens[cell] != 0 && clashes(cell)).collect()
    }
}

/// The likeliest reading with one solution, if that is plausible.
fn best_proper(
    likeliest: &[u8],
    changes: &[Change],
    only_solution: &mut impl FnMut(&[u8]) -> Option<Vec<u8>>,
) -> Option<Proper> {
    let mut best: Option<Proper> = None;
    for (tried, (cost, chosen)) in cheapest_sets(changes).enumerate() {
        if cost > best.as_ref().map_or(PLAUSIBLE_READING, |best| best.cost + LEAD) {
            break;
        } else if tried == MOST_READINGS {
            // With so much in doubt, a rival may be among those that are left.
            return best.filter(|best| cost > best.cost + LEAD_WITH_SAME_SOLUTION || !best.contested.is_empty());
        }
        let mut givens = likeliest.to_vec();
        chosen.iter().for_each(|change| givens[change.cell] = change.given);
        let Some(solution) = only_solution(&givens) else { continue };
        match &mut best {
            None if chosen.iter().any(|change| change.cost > PLAUSIBLE_CHANGE) => return None,
            None => best = Some(Proper { cost, givens, solution, contested: Vec::new() }),
            Some(best) if solution == best.solution && cost > best.cost + LEAD_WITH_SAME_SOLUTION => {}
            Some(best) if givens == best.givens => {}
            Some(best) => best.contested.extend((0..givens.len()).filter(|&cell| givens[cell] != best.givens[cell])),
        }
    }
    best
}

/// Every set of changes, in order of cost. A set leads on to two: its last change is followed, or replaced, by the next.
fn cheapest_sets(changes: &[Change]) -> impl Iterator<Item = (Cost, Vec<Change>)> {
    let mut queue = BinaryHeap::from([Reverse((0, Vec::<usize>::new()))]);
    std::iter::from_fn(move || {
        let Reverse((cost, set)) = queue.pop()?;
        let next = set.last().map_or(0, |last| last + 1);
        if let Some(change) = changes.get(next) {
            queue.push(Reverse((cost + change.cost, [&set[..], &[next]].concat())));
            if let Some((&last, rest)) = set.split_last() {
                queue.push(Reverse((cost + change.cost - changes[last].cost, [rest, &[next]].concat())));
            }
        }
        Some((cost, set.into_iter().map(|at| changes[at]).collect()))
    })
}

pub(crate) fn most_likely(probabilities: &[f32]) -> usize {
    (0..probabilities.len()).max_by(|&a, &b| probabilities[a].total_cmp(&probabilities[b])).unwrap_or_default()
}
