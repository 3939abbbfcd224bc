//! Steps in plain sentences: the pattern, why it holds, and what follows.

use super::step::Argument;
use super::{Candidate, Cause, Hint, Link, Mistakes, Step, Technique};
use crate::grid::{Notation, list};
use std::fmt::{self, Display};

fn distinct<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut items: Vec<T> = items.collect();
    items.sort_unstable();
    items.dedup();
    items
}

/// Names for candidates, in a puzzle's own symbols.
#[derive(Clone, Copy)]
struct Names(Notation);

impl Names {
    fn cells(self, candidates: &[Candidate], joint: &str) -> String {
        list(distinct(candidates.iter().map(|it| it.cell)).into_iter().map(|cell| self.0.cell(cell)), joint)
    }

    fn digits(self, candidates: &[Candidate], joint: &str) -> String {
        list(distinct(candidates.iter().map(|it| it.digit)).into_iter().map(|digit| self.0.digit(digit)), joint)
    }

    /// `r1c2 (3 or 5)`, for each cell.
    fn cells_with_digits(self, candidates: &[Candidate]) -> Vec<String> {
        let describe = |of_cell: &[Candidate]| format!("{} ({})", self.cells(of_cell, ""), self.digits(of_cell, "or"));
        candidates.chunk_by(|a, b| a.cell == b.cell).map(describe).collect()
    }

    /// `the 3 in r1c2`, for each candidate.
    fn each(self, candidates: &[Candidate], joint: &str) -> String {
        list(candidates.iter().map(|it| format!("the {} in {}", self.0.digit(it.digit), self.0.cell(it.cell))), joint)
    }

    fn statement(self, candidate: Candidate, holds: bool) -> String {
        format!(
            "{} is {}{}",
            self.0.cell(candidate.cell),
            if holds { "" } else { "not " },
            self.0.digit(candidate.digit)
        )
    }
}

impl Step {
    /// `Hidden single (1.2)`
    pub(crate) fn heading(&self) -> String {
        format!("{} ({})", self.technique.title(), self.rating)
    }

    /// The reasoning and its conclusion, with each chain apart.
    pub(crate) fn paragraphs(&self) -> Vec<String> {
        let mut paragraphs = if self.chains.is_empty() { vec![self.pattern_reason()] } else { self.chain_reason() };
        if let Some(last) = paragraphs.last_mut() {
            *last += &format!(" So {}.", self.conclusion());
        }
        paragraphs
    }

    fn conclusion(&self) -> String {
        let names = Names(self.notation);
        if let [placed] = self.placements[..] {
            return names.statement(placed, true);
        }
        let of_digit = |digit| self.removals.iter().copied().filter(|it| it.digit == digit).collect::<Vec<_>>();
        let mut parts: Vec<(Vec<String>, String)> = Vec::new();
        for digit in distinct(self.removals.iter().map(|candidate| candidate.digit)) {
            let cells = names.cells(&of_digit(digit), "and");
            match parts.iter_mut().find(|(_, same)| *same == cells) {
                Some((digits, _)) => digits.push(names.0.digit(digit)),
                None => parts.push((vec![names.0.digit(digit)], cells)),
            }
        }
        let parts: Vec<_> =
            parts.into_iter().map(|(digits, cells)| format!("{} from {cells}", list(digits, "and"))).collect();
        format!("remove {}", parts.join("; "))
    }

    fn house(&self, at: usize) -> String {
        self.houses.get(at).map(ToString::to_string).unwrap_or_default()
    }

    fn pattern_reason(&self) -> String {
        use Technique::*;
        let names = Names(self.notation);
        let (house, second) = (self.house(0), self.house(1));
        let (set, places) = (names.digits(&self.pattern, "and"), names.cells(&self.pattern, "and"));
        let (placed, target) = (names.digits(&self.placements, ""), names.cells(&self.placements, ""));
        let lock = || {
            let places = names.cells(&self.pattern, "or");
            format!("In {house}, the {set} can go only in {places}, which also lie in {second}")
        };
        let hidden_set = || format!("In {house}, the digits {set} can go only in {places}, so they fill those cells");
        match self.technique {
            FullHouse => format!("{target} is the last empty cell of {house}, which lacks {placed}."),
            HiddenSingle => format!("In {house}, the {placed} can go only in {target}."),
            NakedSingle => format!("Every digit but {placed} is ruled out of {target}."),
            Pointing | Claiming => format!("{}. No other cell of {second} can then hold it.", lock()),
            DirectPointing | DirectClaiming => {
                format!(
                    "{}. That rules out the rest of {second}, and leaves the {set} one place in {}.",
                    lock(),
                    self.house(2)
                )
            }
            NakedPair | NakedTriple | NakedQuad => {
                format!(
                    "In {house}, {places} can hold only {set} between them, and leave none of those for its other cells."
                )
            }
            HiddenPair | HiddenTriple | HiddenQuad => format!("{}, and leave no room for others.", hidden_set()),
            DirectHiddenPair | DirectHiddenTriple => {
                format!("{}. That leaves the {placed} one place there.", hidden_set())
            }
            XWing | Swordfish | Jellyfish => {
                let (base, cover) = self.houses.split_at(self.houses.len() / 2);
                let (base, cover) = (list(base, "and"), list(cover, "and"));
                format!(
                    "In {base}, the {set} can go only where they cross {cover}. Each crossing line gets one of those {set}s, \
                     and has no room for another."
                )
            }
            XyWing | XyzWing => {
                let (pivot, pincers) = (
                    names.cells_with_digits(&self.pattern).concat(),
                    list(names.cells_with_digits(&self.extras), "and"),
                );
                let (digit, which) = (
                    names.digits(&self.removals, ""),
                    if self.technique == XyWing { "those two" } else { "the three" },
                );
                format!(
                    "{pivot} sees {pincers}. Whatever it holds, one of {which} is {digit}, and no cell that sees them all can be."
                )
            }
            AlignedPair | AlignedTriple => format!(
                "Try each way to fill {}. None may repeat a digit in a house, or use up the candidates of {}, which they all \
                 see. No way is left with {}.",
                list(names.cells_with_digits(&self.pattern), "and"),
                list(names.cells_with_digits(&self.extras), "or"),
                names.each(&self.removals, "or"),
            ),
            Bug => format!(
                "Without {}, every open cell would have two candidates and every digit two places in each house, and such a \
                 grid never has just one solution. {}",
                names.each(&self.extras, "and"),
                self.use_of_extras(),
            ),
            _ => format!(
                "If {places} held only {set}, the two digits could change places, and the puzzle would have two solutions. {}",
                self.use_of_extras(),
            ),
        }
    }

    /// What follows, in a unique loop or a BUG, from one of the extra candidates' being true.
    fn use_of_extras(&self) -> String {
        let names = Names(self.notation);
        let (house, holders, extra) =
            (self.house(0), names.cells(&self.extras, "or"), names.digits(&self.extras, "or"));
        let partners = names.cells(&self.partners, "and");
        let rest = match self.argument {
            Argument::OneExtraDigit => ", and no cell that sees them all can".to_owned(),
            Argument::NakedSet => {
                let set = names.digits(&[&self.partners[..], &self.extras].concat(), "and");
                format!(", and with {partners} it uses up {set} in {house}")
            }
            Argument::HiddenSet => {
                let set = names.digits(&[&self.partners[..], &self.pattern].concat(), "and");
                format!(". In {house}, the digits {set} then need the other of the two cells, and {partners}")
            }
            Argument::LockedDigit => {
                let is_kept = |it: &&Candidate| self.removals.iter().all(|removed| removed.digit != it.digit);
                let locked: Vec<_> = self.pattern.iter().filter(is_kept).copied().collect();
                format!(", and the other holds {}, which has no further place in {house}", names.digits(&locked, "and"))
            }
            _ => String::new(),
        };
        format!("Therefore {holders} must hold {extra}{rest}.")
    }

    fn chain_reason(&self) -> Vec<String> {
        let names = Names(self.notation);
        let assumed: Vec<Candidate> = self.chains.iter().map(|chain| chain[0].candidate).collect();
        let opening = match self.argument {
            Argument::Double => Some(format!("Either {} or it is not.", names.statement(assumed[0], true))),
            Argument::EveryDigit => {
                Some(format!("{} must be {}.", names.cells(&assumed, ""), names.digits(&assumed, "or")))
            }
            Argument::EveryPlace => Some(format!(
                "In {}, the {} must go in {}.",
                self.house(0),
                names.digits(&assumed, ""),
                names.cells(&assumed, "or")
            )),
            _ => None,
        };
        let closing = match (self.argument, self.technique) {
            (Argument::Contradiction, _) => "These two end in opposite statements, so the assumption is wrong.",
            (Argument::Plain, Technique::XChain | Technique::ForcingChain) => "That contradicts the assumption.",
            (Argument::Plain, _) => {
                "The chain closes, so its statements are all true or all false. Either way, wherever it passes a digit \
                 between two cells, one of them holds it, and no cell that sees both can."
            }
            _ => "Every case leads to the same.",
        };
        opening
            .into_iter()
            .chain(self.chains.iter().map(|chain| tell_chain(chain)))
            .chain([closing.to_owned()])
            .collect()
    }
}

fn tell_chain(chain: &[Link]) -> String {
    let names = Names(Notation::CLASSIC);
    let tell = |link: &Link| {
        let why = match (&link.cause, link.holds) {
            (Cause::Cell, true) => " (its last candidate)".to_owned(),
            (Cause::House(house), true) => format!(" (the last place in {house})"),
            (Cause::House(house), false) => format!(" ({house})"),
            (Cause::Step(step), _) => format!(" [{}: {}]", step.technique.title(), step.paragraphs().join(" ")),
            (Cause::Cell, false) => " (the same cell)".to_owned(),
            (Cause::Assumed, _) => String::new(),
        };
        names.statement(link.candidate, link.holds) + &why
    };
    let mut text = String::new();
    for (at, link) in chain.iter().enumerate() {
        // A statement that does not follow from the one before it starts another branch.
        text += match at {
            0 => "If ",
            1 => ", then ",
            _ if link.premises.contains(&(at - 1)) => ", so ",
            _ => "; also, ",
        };
        text += &tell(link);
    }
    text + if chain.len() == 1 { ", there is nothing to show." } else { "." }
}

impl Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.heading(), self.paragraphs().join(" "))
    }
}

impl Display for Mistakes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = Names(self.notation);
        let wrong = self.wrong.iter().map(|&entry| names.statement(entry, false));
        let must_keep =
            |it: &Candidate| format!("{} must keep the candidate {}", names.0.cell(it.cell), names.0.digit(it.digit));
        write!(f, "Mistake: {}.", wrong.chain(self.removed.iter().map(must_keep)).collect::<Vec<_>>().join("; "))
    }
}

impl Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Step(step) => step.fmt(f),
            Self::Mistakes(mistakes) => mistakes.fmt(f),
            Self::Finished => f.write_str("Finished: the grid is full, and right."),
            Self::Stuck => f.write_str("Stuck: nothing is wrong, but none of the techniques applies here."),
        }
    }
}
