//! Chooses among the possible readings of a grid, with the help of a solver.
//!
//! A unique solution is only weak evidence that a reading is right. Four in ten puzzles that have lost a given still
//! have one, and a broken puzzle can nearly always be repaired in some wrong way. So readings are tried in order of
//! likelihood. One is accepted only if the picture makes it plausible, and it is far likelier than any other reading
//! with a unique solution.

use crate::Grid;
use crate::math::most_likely;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The cost of a reading is the logarithm of how much less likely it is than the likeliest, in hundredths.
type Cost = u32;
type Solver<'a> = dyn FnMut(&[u8]) -> Option<Vec<u8>> + 'a;

/// One change may make a reading at most 50 times less likely, and all changes together at most 500 times.
const PLAUSIBLE_CHANGE: Cost = 390;
const PLAUSIBLE_READING: Cost = 620;
/// A reading must be 100 times as likely as a rival with another solution, and 5 times as likely as one with the same.
const LEAD: Cost = 460;
const LEAD_WITH_SAME_SOLUTION: Cost = 160;
const MOST_READINGS: usize = 1000;

/// The probability that an entry needs to be kept. Players are mostly right, so one that differs from the solution
/// needs more.
const SURE_OF_RIGHT_ENTRY: f32 = 0.6;
const SURE_OF_WRONG_ENTRY: f32 = 0.98;

/// The digits that were read from a grid. Each list has 0 for an empty cell.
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

/// An alternative reading of one cell: another given, or 0 for none.
#[derive(Clone, Copy)]
struct Change {
    cost: Cost,
    cell: usize,
    given: u8,
}

/// A reading whose givens have exactly one solution.
struct ProperReading {
    cost: Cost,
    is_plausible: bool,
    givens: Vec<u8>,
    solution: Vec<u8>,
}

impl Grid {
    /// Chooses a reading. `only_solution` takes givens, and returns their solution if they have exactly one.
    pub fn settle(&self, mut only_solution: impl FnMut(&[u8]) -> Option<Vec<u8>>) -> Reading {
        if !self.has_marks {
            for split in &self.splits {
                let Some((best, contested)) = self.choose(split, &mut only_solution) else { continue };
                let doubt =
                    if contested.is_empty() { None } else { Some("the picture can be read in more than one way") };
                return self.reading(best.givens, &best.solution, contested, doubt);
            }
        }
        // No split gave a proper puzzle, so take the one with the most givens: colour alone does not make an entry.
        let count = |givens: &[u8]| givens.iter().filter(|&&given| given != 0).count();
        let choices = self.splits.iter().map(|split| self.choices(split));
        let (givens, changes) = choices.max_by_key(|(givens, _)| count(givens)).unwrap_or_default();
        if self.has_marks || self.is_irregular {
            let doubt = "the picture seems to have the cages, lines, dots or regions of a variant, which are not read";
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

    /// The best reading with one solution, if that is plausible, and the cells in which it has close rivals.
    fn choose(&self, split: &[f32], only_solution: &mut Solver<'_>) -> Option<(ProperReading, Vec<usize>)> {
        let (likeliest, changes) = self.choices(split);
        let mut readings = proper_readings(&likeliest, &changes, only_solution);
        // A stray mark would match the solution's digit only one time in `size`. So a mark that does match is probably
        // a given, and a reading pays for each cell that it leaves blank.
        let cost_of_blank = |cell: usize| {
            let (blank, entry) = (self.cells[cell][0], self.digit_probability(cell) * split[cell] + 1e-9);
            cost(blank + entry, blank / self.size() as f32 + entry)
        };
        for reading in &mut readings {
            reading.cost += (0..split.len()).filter(|&cell| reading.givens[cell] == 0).map(cost_of_blank).sum::<Cost>();
        }
        readings.sort_by_key(|reading| Reverse(reading.cost));
        let best = readings.pop().filter(|best| best.is_plausible)?;
        let is_close = |rival: &ProperReading| {
            rival.cost < best.cost + if rival.solution == best.solution { LEAD_WITH_SAME_SOLUTION } else { LEAD }
        };
        readings.retain(is_close);
        let may_be_hidden =
            |cell: usize| (1.0 - self.cells[cell][0] - self.digit_probability(cell)) * (1.0 - split[cell]) > 0.5;
        let is_contested =
            |&cell: &usize| may_be_hidden(cell) || readings.iter().any(|rival| rival.givens[cell] != best.givens[cell]);
        let contested = (0..split.len()).filter(is_contested).collect();
        Some((best, contested))
    }

    fn digit_probability(&self, cell: usize) -> f32 {
        self.cells[cell][1..].iter().sum()
    }

    /// The likeliest givens under a split, and the changes to them that are likely enough to matter, cheapest first.
    fn choices(&self, split: &[f32]) -> (Vec<u8>, Vec<Change>) {
        let (mut likeliest, mut changes) = (Vec::new(), Vec::new());
        for (cell, (content, &entry)) in self.cells.iter().zip(split).enumerate() {
            let mut odds: Vec<f32> = content.iter().map(|digit| digit * (1.0 - entry)).collect();
            odds[0] = 1.0 - odds[1..].iter().sum::<f32>();
            let best = most_likely(&odds);
            likeliest.push(best as u8);
            let others = (0..odds.len()).filter(|&given| given != best);
            changes.extend(others.map(|given| Change {
                cost: cost(odds[best], odds[given]),
                cell,
                given: given as u8,
            }));
        }
        changes.retain(|change| change.cost <= PLAUSIBLE_READING + LEAD);
        changes.sort_by_key(|change| change.cost);
        (likeliest, changes)
    }

    /// Completes a reading with the entries and the text of its doubt. `solution` is empty if there is none.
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

fn cost(likelier: f32, other: f32) -> Cost {
    (100.0 * (likelier / other.max(1e-12)).ln()) as Cost
}

/// The likeliest reading with one solution, and all others that may be its rivals.
fn proper_readings(likeliest: &[u8], changes: &[Change], only_solution: &mut Solver<'_>) -> Vec<ProperReading> {
    let mut readings: Vec<ProperReading> = Vec::new();
    for (tried, (cost, chosen)) in cheapest_sets(changes).enumerate() {
        if cost > readings.first().map_or(PLAUSIBLE_READING, |first| first.cost + LEAD) {
            break;
        } else if tried == MOST_READINGS {
            // With so much in doubt, a close rival may be among those that are left.
            let is_clear = readings.first().is_some_and(|first| cost > first.cost + LEAD_WITH_SAME_SOLUTION);
            return if is_clear { readings } else { Vec::new() };
        } else if (1..chosen.len()).any(|at| chosen[..at].iter().any(|other| other.cell == chosen[at].cell)) {
            continue;
        }
        let mut givens = likeliest.to_vec();
        for change in &chosen {
            givens[change.cell] = change.given;
        }
        let is_plausible = cost <= PLAUSIBLE_READING && chosen.iter().all(|change| change.cost <= PLAUSIBLE_CHANGE);
        if let Some(solution) = only_solution(&givens) {
            readings.push(ProperReading { cost, is_plausible, givens, solution });
        }
    }
    readings
}

/// Every subset of `changes`, which must be sorted by cost, in order of total cost. Each subset has two successors in
/// the queue: one adds the change after its last, and the other replaces its last with that change.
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

#[cfg(test)]
mod tests {
    use super::*;

    /// A 4x4 grid whose digits are certain, except in the cells that `doubts` gives probabilities for.
    fn grid(line: &str, doubts: &[(usize, [f32; 5])]) -> Grid {
        let sure = |symbol: char| (0..5).map(|it| f32::from(symbol.to_digit(10).unwrap_or(0) == it)).collect();
        let mut cells: Vec<Vec<f32>> = line.chars().map(sure).collect();
        for (cell, content) in doubts {
            cells[*cell] = content.to_vec();
        }
        Grid {
            box_shape: [2, 2],
            corners: [[0.0; 2]; 4],
            cells,
            splits: vec![vec![0.0; 16]],
            has_marks: false,
            is_irregular: false,
        }
    }

    /// Settles with a solver that knows just two full grids.
    fn settled(grid: &Grid) -> Reading {
        let full = [b"1234341221434321", b"1243342121344312"].map(|line| line.map(|symbol| symbol - b'0').to_vec());
        grid.settle(|givens| {
            let fits = |full: &&Vec<u8>| givens.iter().zip(*full).all(|(&given, &digit)| given == 0 || given == digit);
            if let [only] = full.iter().filter(fits).collect::<Vec<_>>()[..] { Some(only.clone()) } else { None }
        })
    }

    #[test]
    fn a_plausible_repair_is_made_and_a_confident_digit_is_kept() {
        let repaired = settled(&grid("1.3.............", &[(1, [0.0, 0.0, 0.1, 0.9, 0.0])]));
        assert_eq!((repaired.givens[1], repaired.doubt), (2, None));
        let kept = settled(&grid("1.3.............", &[(1, [0.0, 0.0, 0.005, 0.995, 0.0])]));
        assert_eq!((kept.givens[1], kept.doubtful, kept.doubt.is_some()), (3, vec![1, 2], true));
    }

    #[test]
    fn a_close_rival_makes_it_unsure() {
        for content in [[0.0, 0.0, 0.0, 0.95, 0.05], [0.0, 0.0, 0.0, 0.05, 0.95]] {
            assert!(settled(&grid("12..............", &[(2, content)])).doubt.unwrap().contains("look at r1c3"));
        }
        // With or without the 4 the solution is the same, but the puzzle is not.
        assert_eq!(settled(&grid("123.............", &[(3, [0.9, 0.0, 0.0, 0.0, 0.1])])).doubtful, [3]);
    }

    #[test]
    fn no_digit_is_invented() {
        for content in [[0.995, 0.0, 0.0, 0.005, 0.0], [0.1, 0.0, 0.0, 0.0, 0.0]] {
            let reading = settled(&grid("12..............", &[(2, content)]));
            assert_eq!((reading.givens[2], reading.doubt.is_some()), (0, true));
        }
    }

    #[test]
    fn an_entry_is_never_bent_to_the_solution() {
        let mut grid = grid("123.1...........", &[(5, [0.0, 0.0, 0.0, 0.7, 0.3])]);
        grid.splits[0][4..].fill(1.0);
        let reading = settled(&grid);
        assert_eq!((&reading.entries[4..6], reading.doubtful, reading.doubt), (&[1, 0][..], vec![5], None));
    }
}
