//! The roles that candidates and houses have in a step, such as pivot or fin, and where a player should look for it.

use super::Technique::*;
use super::step::Proof;
use super::{Candidate, Origin, Step};
use crate::grid::House;

/// The candidates or the houses that have one role in a step.
#[derive(Clone, Copy)]
pub(crate) enum RoleMembers<'a> {
    Candidates(&'a [Candidate]),
    Houses(&'a [House]),
}

/// Where a player should look for a step. It does not give the result away.
#[derive(Default)]
pub(crate) struct Focus {
    pub(crate) houses: Vec<House>,
    pub(crate) cells: Vec<usize>,
    pub(crate) digits: Vec<u8>,
}

pub(super) fn distinct<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items: Vec<T> = items.into_iter().collect();
    items.sort_unstable();
    items.dedup();
    items
}

impl Step {
    /// The name and the members of each role that the step fills. There is at least one.
    pub(crate) fn roles(&self) -> Vec<(&'static str, RoleMembers<'_>)> {
        let [pattern, extras, partners] =
            [&self.pattern, &self.extras, &self.partners].map(|it| RoleMembers::Candidates(it));
        let (first, second) = self.houses.split_at(self.houses.len().div_ceil(2));
        let base = ("base", RoleMembers::Houses(first));
        let cover = ("cover", RoleMembers::Houses(second));
        let mut roles = match (self.technique, &self.proof) {
            (_, Proof::Chain(chain)) => {
                let ends = [chain.nodes.first(), chain.nodes.last()]
                    .map(|node| RoleMembers::Candidates(node.map_or(&[], |it| it)));
                vec![("start", ends[0]), ("end", ends[1]), ("set", partners)]
            }
            (_, Proof::Clue(..)) => vec![("clue", pattern)],
            (_, Proof::WhatIf(_)) => vec![("assumption", RoleMembers::Candidates(&self.removals))],
            (technique, _) if technique.is_fish() => vec![base, cover, ("body", pattern), ("fin", extras)],
            (Pointing | Claiming, _) => vec![base, cover, ("body", pattern)],
            (XyWing | XyzWing, _) => vec![("pivot", pattern), ("pincer", extras)],
            (Leftovers, _) => vec![("innie", pattern), ("outie", extras)],
            (technique, _) if technique.needs_uniqueness() => {
                vec![("corner", pattern), ("extra", extras), ("partner", partners)]
            }
            _ => vec![("set", pattern)],
        };
        roles.retain(|(_, part)| !matches!(part, RoleMembers::Candidates([]) | RoleMembers::Houses([])));
        // Parquet cannot store an object without keys.
        if roles.is_empty() {
            let found = if self.placements.is_empty() { &self.removals } else { &self.placements };
            roles.push(("conclusion", RoleMembers::Candidates(found)));
        }
        roles
    }

    pub(crate) fn focus(&self) -> Focus {
        let evidence = self.evidence();
        let digits = || distinct(self.pattern.iter().map(|it| it.digit));
        let houses =
            |count: usize| Focus { houses: self.houses.iter().copied().take(count).collect(), ..Focus::default() };
        let at =
            |start: &[Candidate]| Focus { cells: start.iter().take(1).map(|it| it.cell).collect(), ..Focus::default() };
        let row_of = |cell: usize| Focus { houses: vec![self.notation.outline.row_of(cell)], ..Focus::default() };
        match (self.technique, &self.proof) {
            (_, Proof::Clue(clue, _)) => match &clue.origin {
                Origin::Area { houses, .. } => Focus { houses: houses.clone(), ..Focus::default() },
                Origin::Rule(_) => Focus { cells: distinct(clue.cells.iter().copied()), ..Focus::default() },
            },
            (Skyscraper | TwoStringKite | TurbotFish | EmptyRectangle, _) => Focus { digits: digits(), ..houses(1) },
            (_, Proof::Chain(chain)) if self.placements.is_empty() => at(&chain.nodes[0]),
            (_, Proof::Chain(chain)) => at(&chain.nodes[2]),
            (_, Proof::WhatIf(_)) => row_of(self.removals[0].cell),
            (Revealed, _) => at(&self.placements),
            (NakedSingle | BugPlusOne, _) => row_of(self.placements[0].cell),
            (Pointing | Claiming, _) => Focus { digits: digits(), ..houses(1) },
            (Leftovers, _) => houses(self.houses.len() / 2),
            (technique, _) if technique.is_fish() => Focus { digits: digits(), ..houses(self.houses.len() / 2) },
            (technique, _) if technique.needs_uniqueness() && !self.pattern.is_empty() => at(&self.pattern),
            _ if !self.houses.is_empty() => houses(1),
            _ if !self.pattern.is_empty() => at(&self.pattern),
            _ => evidence.first().map_or_else(Focus::default, |first| row_of(first.cell)),
        }
    }
}
