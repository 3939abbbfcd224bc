//! Sums that no cage states. Some whole houses have a known total; take away the cages that lie mostly
//! inside, and what is left is the few cells that stick in, less the few that stick out.

use crate::grid::{Rule, Rules};

/// A longer equation seldom tells anything before the search has passed it by.
const MOST_CELLS: usize = 7;

/// The cells that are added, less those that are subtracted, make the total.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Equation {
    pub(super) added: Vec<usize>,
    pub(super) subtracted: Vec<usize>,
    pub(super) total: isize,
}

impl Equation {
    pub(super) fn of_cage(cage: &Rule) -> Self {
        Self { added: cage.cell_set(), subtracted: Vec::new(), total: cage.value() as isize }
    }

    fn len(&self) -> usize {
        self.added.len() + self.subtracted.len()
    }
}

/// `houses` start with the rows, the columns and the regions.
pub(super) fn equations(rules: &Rules, houses: &[Vec<usize>], cages: &[Equation]) -> Vec<Equation> {
    let size = rules.size;
    let mut equations = Vec::new();
    for area in if cages.is_empty() { Vec::new() } else { areas(rules, houses) } {
        let mut is_inside = vec![false; size * size];
        area.iter().flat_map(|&house| &houses[house]).for_each(|&cell| is_inside[cell] = true);
        let total = (area.len() * size * (size + 1) / 2) as isize;
        let rules_of_taking: [fn(usize, usize) -> bool; 3] =
            [|inside, all| inside == all, |inside, _| inside > 0, |inside, all| 2 * inside > all];
        for is_taken in rules_of_taking {
            let equation = remainder(cages, &is_inside, total, is_taken);
            let is_in_one_house = area.len() == 1 && equation.subtracted.is_empty() && equation.len() < size;
            // Bounds on a difference are looser than those on a sum.
            let is_short = equation.len() + usize::from(!equation.subtracted.is_empty()) <= MOST_CELLS;
            equations.extend((equation.len() > 0 && (is_short || is_in_one_house)).then_some(equation));
        }
    }
    equations.sort_unstable_by(|a, b| (a.len(), a).cmp(&(b.len(), b)));
    equations.dedup();
    equations.retain(|equation| !cages.contains(equation));
    equations
}

/// Lists of houses that share no cell: each alone, runs of rows and of columns, and regions that touch.
fn areas(rules: &Rules, houses: &[Vec<usize>]) -> Vec<Vec<usize>> {
    let size = rules.size;
    let mut areas: Vec<Vec<usize>> = (0..houses.len()).map(|house| vec![house]).collect();
    for kind in [0, size] {
        areas.extend(
            (0..size).flat_map(|first| (first + 1..size).map(move |last| (kind + first..=kind + last).collect())),
        );
    }

    let touch =
        |a: usize, b: usize| a != b && houses[a].iter().any(|&a| houses[b].iter().any(|&b| rules.are_adjacent(a, b)));
    for middle in 2 * size..3 * size {
        let touching: Vec<usize> = (2 * size..3 * size).filter(|&other| touch(middle, other)).collect();
        for (at, &first) in touching.iter().enumerate() {
            areas.extend((first > middle).then(|| vec![middle, first]));
            areas.extend(touching[..at].iter().map(|&second| vec![middle, first, second]));
        }
    }
    areas
}

/// `is_taken` chooses cages by their cells inside and in all.
fn remainder(cages: &[Equation], is_inside: &[bool], mut total: isize, is_taken: fn(usize, usize) -> bool) -> Equation {
    let mut weights: Vec<i8> = is_inside.iter().map(|&inside| inside.into()).collect();
    for cage in cages {
        if is_taken(cage.added.iter().filter(|&&cell| is_inside[cell]).count(), cage.added.len()) {
            cage.added.iter().for_each(|&cell| weights[cell] -= 1);
            total -= cage.total;
        }
    }
    let [added, subtracted] =
        [1, -1].map(|weight| (0..weights.len()).filter(|&cell| weights[cell] == weight).collect::<Vec<_>>());
    if added.is_empty() {
        Equation { added: subtracted, subtracted: added, total: -total }
    } else {
        Equation { added, subtracted, total }
    }
}
