//! The finders for clues. Each applies one way of reading a clue to the clues of some kind and size.

use super::clue::{Clue, Demand};
use crate::general::{Mask, is_single};
use crate::grid::bits;
use crate::logic::Technique::{self, *};
use crate::logic::step::{Argument, Dependency, Proof};
use crate::logic::techniques::Position;
use crate::logic::techniques::flow::{Flow, Found, GO_ON};
use crate::logic::techniques::scan::Scan;
use crate::logic::{Candidate, Step};
use std::ops::RangeInclusive;
use std::sync::Arc;

/// A player can hold in mind the ways to fill so many cells.
const FEW: usize = 4;

/// A way to deduce something from a clue. Each has a bit in `Position::exhausted_readings`.
#[derive(Clone, Copy)]
enum Reading {
    Allowed,
    FromCell,
    LastCell,
    Bounds,
    Sets,
    DigitOfEverySet,
    Fillings,
}

/// Which clues a finder reads: those of rules, of areas or (with `None`) both; and how many open cells they may have.
struct ClueFilter(Option<bool>, RangeInclusive<usize>);

const RULE: Option<bool> = Some(false);
const AREA: Option<bool> = Some(true);
const ANY_RULE: ClueFilter = ClueFilter(RULE, 0..=usize::MAX);

macro_rules! finders {
    ($($name:ident: $reading:ident, $choice:expr;)+) => {$(
        pub(in crate::logic::techniques) fn $name(scan: &Scan<'_>, found: Found<'_>) -> Flow {
            read_each(scan, Reading::$reading, &$choice, found)
        }
    )+};
}

finders! {
    allowed_digits: Allowed, ANY_RULE;
    pair_rule: FromCell, ANY_RULE;
    last_cell: LastCell, ClueFilter(RULE, 0..=1);
    bounds: Bounds, ANY_RULE;
    combinations: Sets, ANY_RULE;
    needed_digit: DigitOfEverySet, ANY_RULE;
    rule_of_few_cells: Fillings, ClueFilter(RULE, 1..=FEW);
    rule_of_many_cells: Fillings, ClueFilter(RULE, FEW + 1..=usize::MAX);
    area_of_one_cell: LastCell, ClueFilter(AREA, 1..=1);
    area_of_few_cells: Fillings, ClueFilter(AREA, 2..=FEW);
    area_of_many_cells: Fillings, ClueFilter(AREA, FEW + 1..=usize::MAX);
    few_cells: Fillings, ClueFilter(None, 0..=FEW);
}

impl Reading {
    fn suits(self, clue: &Clue) -> bool {
        match (self, &clue.demand) {
            (Self::Allowed, Demand::Allowed(_))
            | (Self::FromCell, Demand::FromCell(_))
            | (Self::LastCell, Demand::Sum { .. }) => true,
            (Self::Bounds, &Demand::Tables { are_ordered, .. }) => are_ordered,
            (Self::Bounds, Demand::Sum { .. }) => clue.sets.is_none(),
            (Self::Sets | Self::DigitOfEverySet, _) => clue.sets.is_some(),
            (Self::Fillings, demand) => !matches!(demand, Demand::Allowed(_) | Demand::FromCell(_)),
            _ => false,
        }
    }

    /// Narrows the masks, and returns the digits that the clue must hold somewhere.
    fn read(self, clue: &Clue, masks: &mut [Mask]) -> Mask {
        match (self, &clue.demand) {
            (Self::Fillings, _) => match clue.fill(masks) {
                Some(needed) => return needed,
                None => clue.narrow_by_automata(masks),
            },
            (Self::DigitOfEverySet, _) => return clue.fitting_sets(masks).reduce(|a, b| a & b).unwrap_or(0),
            (Self::Sets, _) => {
                let in_any = clue.fitting_sets(masks).fold(0, |all, set| all | set);
                for mask in masks.iter_mut() {
                    *mask &= in_any;
                }
            }
            (_, Demand::Allowed(allowed)) => masks.iter_mut().zip(allowed).for_each(|(mask, allowed)| *mask &= allowed),
            (_, Demand::Sum { .. }) => clue.narrow_by_range(masks),
            _ => clue.narrow_by_tables(masks),
        }
        0
    }

    fn technique(self, clue: &Clue, open: &[usize]) -> Technique {
        match (self, &clue.demand, open) {
            (_, Demand::Sum { weights, .. }, &[place]) if clue.is_area() => {
                if weights[place] > 0 {
                    Innie
                } else {
                    Outie
                }
            }
            _ if clue.is_area() => InniesAndOuties,
            (Self::Allowed, ..) => AllowedDigits,
            (Self::FromCell, ..) => PairRule,
            (Self::LastCell, ..) => LastCell,
            (Self::Bounds, ..) => Bounds,
            (Self::Sets | Self::DigitOfEverySet, ..) => Combinations,
            (Self::Fillings, ..) => Arrangements,
        }
    }
}

fn read_each(scan: &Scan<'_>, reading: Reading, ClueFilter(of_areas, sizes): &ClueFilter, found: Found<'_>) -> Flow {
    let position = scan.position;
    let bit = 1 << reading as u8;
    let mut kept = Vec::new();
    for (clue, exhausted_readings) in position
        .structure
        .clues
        .iter()
        .zip(&position.exhausted_readings)
        .filter(|(_, exhausted_readings)| exhausted_readings.get() & bit == 0)
    {
        let open = || (0..clue.cells.len()).filter(|&place| position.digits[clue.cells[place]] == 0);
        if reading.suits(clue) {
            if of_areas.is_some_and(|it| it != clue.is_area()) || !sizes.contains(&open().count()) {
                continue;
            }
            kept.clear();
            kept.extend(clue.cells.iter().map(|&cell| position.options(cell)));
            let needed = reading.read(clue, &mut kept);
            if let Some(step) = conclude(position, clue, &kept, needed) {
                let technique = match reading.technique(clue, &open().collect::<Vec<_>>()) {
                    _ if step.argument == Argument::LockedDigit && !clue.is_area() => NeededDigit,
                    technique => technique,
                };
                found(with_evidence(position, clue, Step { technique, rating: technique.lowest_rating(), ..step }))?;
                continue;
            }
            if clue.cells.len() > FEW {
                scan.check_clock()?;
            }
        }
        exhausted_readings.set(exhausted_readings.get() | bit);
    }
    GO_ON
}

/// The step that follows, if any, when the clue's cells can hold only the `kept` digits and must hold the `needed`
/// ones.
fn conclude(position: &Position, clue: &Clue, kept: &[Mask], needed: Mask) -> Option<Step> {
    let step = || Step::new(Arrangements);
    if kept.contains(&0) {
        return Some(Step { argument: Argument::DeadEnd, ..step() });
    }
    let mut removals = Vec::new();
    for (&cell, &kept) in clue.cells.iter().zip(kept) {
        removals.extend(bits(position.masks[cell] & !kept).map(|digit| Candidate::at(cell, digit)));
    }
    if removals.is_empty() {
        let placed = clue.cells.iter().fold(0, |all, &cell| all | (position.options(cell) ^ position.masks[cell]));
        let removals = position.excluded_by(clue.cells.iter().copied(), needed & !placed);
        return (!removals.is_empty()).then(|| Step { argument: Argument::LockedDigit, removals, ..step() });
    }
    removals.sort_unstable();
    removals.dedup();
    let mut open = clue.cells.iter().zip(kept).filter(|it| position.digits[*it.0] == 0);
    Some(match (open.next(), open.next()) {
        (Some((&cell, &digit)), None) if is_single(digit) && matches!(clue.demand, Demand::Sum { .. }) => {
            Step { placements: position.among([cell], digit), ..step() }
        }
        _ => Step { removals, ..step() },
    })
}

fn with_evidence(position: &Position, clue: &Arc<Clue>, step: Step) -> Step {
    let cells = match clue.demand {
        _ if step.argument == Argument::DeadEnd => &clue.cells[..],
        Demand::Allowed(_) => &[],
        Demand::FromCell(_) => &clue.cells[..1],
        _ => &clue.cells[..],
    };
    let options = |&cell: &usize| bits(position.options(cell)).map(move |digit| Candidate::at(cell, digit));
    // The digit that a sum leaves its last cell does not depend on that cell's candidates.
    let is_relied_on = |cell: &&usize| step.placements.iter().all(|placed| placed.cell != **cell);
    Step {
        pattern: cells.iter().flat_map(options).collect(),
        dependencies: cells.iter().filter(is_relied_on).map(|&cell| Dependency::Cell(cell)).collect(),
        proof: Proof::Clue(Arc::clone(clue), clue.cells.iter().map(|&cell| position.options(cell)).collect()),
        ..step
    }
}
