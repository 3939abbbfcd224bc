//! Search with a bit for each of 512 nodes, so that one vector instruction applies a rule to all of them.
//!
//! | module | job |
//! |---|---|
//! | `lanes` | the bits |
//! | `circuit`, `cage`, `diagram` | the rules, as lists of candidates and graphs over them |
//! | `compile`, `sums` | from the model to those |
//! | `sweep` | applying them |
//! | `probe` | trying every candidate at the root |
//! | `weights`, `team` | where to guess, and the nodes that result |
//!
//! The nodes are dealt among teams, which work in shifts. Teams and shifts depend on the puzzle alone, and threads
//! only decide who runs a team's shift. So solutions come in the same order on any number of cores.

mod cage;
mod circuit;
mod compile;
mod diagram;
mod lanes;
mod probe;
mod sums;
mod sweep;
mod team;
mod weights;

use super::{Hardware, Mask, Model};
use circuit::Circuit;
use lanes::Lanes;
use ninefold_kernel::Backend;
use std::sync::{Mutex, PoisonError};
use sweep::Board;
use team::Team;

/// After this many rounds, and then after four times as many, a search that has most of its tree left starts again.
const FIRST_RESTART: usize = 20;
const MOST_OF_THE_TREE: f32 = 0.6;
/// There is one more team after so many rounds, as long as each has the nodes to fill its lanes.
const ROUNDS_FOR_A_TEAM: usize = 64;
const MOST_TEAMS: usize = 64;
const ROUNDS_IN_A_SHIFT: usize = 8;
/// Beyond this, a round fills few lanes, so that the nodes grow only as those of a plain search would.
const MOST_BYTES: usize = 64 << 20;
const FEW_LANES: usize = 16;

#[derive(Default)]
pub(super) struct Wide {
    circuit: Circuit,
    teams: Vec<Team>,
    /// Spare ones, for any thread.
    boards: Mutex<Vec<Board>>,
    rounds: usize,
    next_restart: usize,
}

impl Wide {
    /// `None` if the rules would be too large. They must have nothing left to remove from `masks`.
    /// `weights` tell how much each cell has mattered so far.
    pub(super) fn new(model: &Model, masks: &[Mask], weights: &[f32], backend: Backend) -> Option<Self> {
        let (whole, mut board) = (compile::compile(model, masks)?, Board::default());
        let probed = backend.with_instructions(
            #[inline(always)]
            || probe::probe(&whole, &mut board),
        );
        let Some(circuit) = probed else { return Some(Self::default()) };
        let (teams, boards) = (vec![Team::new(&circuit, weights)], Mutex::new(vec![board]));
        Some(Self { circuit, teams, boards, rounds: 0, next_restart: FIRST_RESTART })
    }

    pub(super) fn is_exhausted(&self) -> bool {
        self.teams.is_empty()
    }

    /// The part of the tree that is still to be searched, if all branches of a node were alike.
    pub(super) fn share_left(&self) -> f32 {
        self.teams.iter().map(Team::share_left).sum()
    }

    /// After this, solutions may come again.
    pub(super) fn restart_if_due(&mut self) {
        if self.rounds >= self.next_restart {
            self.next_restart *= 4;
            if self.share_left() > MOST_OF_THE_TREE {
                self.teams.truncate(1);
                self.teams[0].restart(&self.circuit);
            }
        }
    }

    /// Gives each team a turn. Returns their solutions, and about how many nanoseconds they worked.
    pub(super) fn shift(&mut self, hardware: Hardware<'_>) -> (Vec<Vec<u8>>, u64) {
        let is_roomy = self.teams.iter().map(Team::bytes).sum::<usize>() < MOST_BYTES;
        self.run_teams(hardware, if is_roomy { Lanes::COUNT } else { FEW_LANES });
        let solutions = self.teams.iter_mut().flat_map(|team| team.solutions.drain(..)).collect();
        let work = self.teams.iter_mut().map(|team| std::mem::take(&mut team.work)).sum();
        self.teams.retain(|team| team.len() > 0);
        if is_roomy && self.teams.len() < MOST_TEAMS.min(1 + self.rounds / ROUNDS_FOR_A_TEAM) {
            let largest = self.teams.iter_mut().max_by_key(|team| team.len());
            let new = largest.filter(|team| team.len() > 4 * Lanes::COUNT).map(Team::split);
            self.teams.extend(new);
        }
        (solutions, work)
    }

    fn run_teams(&mut self, Hardware { backend, helpers }: Hardware<'_>, width: usize) {
        let (circuit, count) = (&self.circuit, self.teams.len());
        let rounds = if count == 1 { 1 } else { ROUNDS_IN_A_SHIFT };
        self.rounds += count * rounds;
        let waiting = Mutex::new(self.teams.iter_mut());
        let next_team = || waiting.lock().unwrap_or_else(PoisonError::into_inner).next();
        let spare = || self.boards.lock().unwrap_or_else(PoisonError::into_inner);
        helpers.share(count.saturating_sub(1), &|| {
            let mut board = spare().pop().unwrap_or_default();
            while let Some(team) = next_team() {
                for _ in 0..rounds {
                    if team.len() > 0 {
                        backend.with_instructions(
                            #[inline(always)]
                            || team.round(circuit, &mut board, width),
                        );
                    }
                }
            }
            spare().push(board);
        });
    }
}
