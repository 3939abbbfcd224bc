//! The wide search, which works on 512 nodes of the tree at once.
//!
//! It is bit-sliced: each candidate has a bit for each of 512 *lanes*, and each lane holds one node. A few vector
//! instructions then apply a rule to all the nodes, without a branch. A *sweep* applies every rule. A *round* loads
//! open nodes into the lanes, sweeps a few times, and stacks the children of the nodes that survive.
//!
//! | module | job |
//! |---|---|
//! | `lanes` | the set of 512 bits |
//! | `circuit`, `cage`, `diagram` | the rules, as lists of candidates and as decision diagrams |
//! | `compile`, `sums` | build those from the model |
//! | `sweep` | applies the rules to all lanes |
//! | `probe` | removes the candidates that fail at once, before the search starts |
//! | `weights` | chooses where to guess |
//! | `partition` | keeps a stack of open nodes, and runs rounds on it |
//!
//! To use several cores, the open nodes are divided into *partitions*. In each *step*, every partition runs a fixed
//! number of rounds, and then the solutions are collected in order. Partitions and steps depend on the puzzle alone,
//! and threads only decide who runs a partition. So solutions come in the same order on any number of cores.

mod cage;
mod circuit;
mod compile;
mod diagram;
mod lanes;
mod partition;
mod probe;
mod sums;
mod sweep;
mod weights;

use super::{Hardware, Mask, Model};
use circuit::Circuit;
use lanes::Lanes;
use ninefold_kernel::Backend;
use partition::Partition;
use std::sync::{Mutex, PoisonError};
use sweep::WideBoard;

/// A restart is considered after this many rounds, and again each time that their number has grown fourfold.
const FIRST_RESTART: usize = 20;
/// The search restarts only if more than this fraction of its tree is left.
const MOST_OF_THE_TREE: f32 = 0.6;
/// Each time that this many rounds have passed, one more partition is allowed, if there are nodes to fill its lanes.
const ROUNDS_FOR_A_PARTITION: usize = 64;
const MOST_PARTITIONS: usize = 64;
const ROUNDS_IN_A_STEP: usize = 8;
/// When the open nodes take more memory than this, a round uses only [`FEW_LANES`]. The search is then nearly depth
/// first, so its stacks stop growing fast.
const MOST_BYTES: usize = 64 << 20;
const FEW_LANES: usize = 16;

#[derive(Default)]
pub(super) struct WideSearch {
    circuit: Circuit,
    partitions: Vec<Partition>,
    /// Boards that no thread is using, kept so that their memory can be reused.
    boards: Mutex<Vec<WideBoard>>,
    rounds: usize,
    next_restart: usize,
}

impl WideSearch {
    /// `masks` must be fully propagated, and `weights` has the narrow search's conflict weight for each cell. Returns
    /// `None` if the rules cannot be compiled.
    pub(super) fn new(model: &Model, masks: &[Mask], weights: &[f32], backend: Backend) -> Option<Self> {
        let (whole, mut board) = (compile::compile(model, masks)?, WideBoard::default());
        let probed = backend.with_instructions(
            #[inline(always)]
            || probe::probe(&whole, &mut board),
        );
        let Some(circuit) = probed else { return Some(Self::default()) };
        let (partitions, boards) = (vec![Partition::new(&circuit, weights)], Mutex::new(vec![board]));
        Some(Self { circuit, partitions, boards, rounds: 0, next_restart: FIRST_RESTART })
    }

    pub(super) fn is_exhausted(&self) -> bool {
        self.partitions.is_empty()
    }

    /// An estimate of the fraction of the tree that is left, which assumes that all children of a node are equally
    /// large.
    pub(super) fn share_left(&self) -> f32 {
        self.partitions.iter().map(Partition::share_left).sum()
    }

    /// Goes back to the root if a restart is due and little progress has been made. Solutions may then be found again.
    pub(super) fn restart_if_due(&mut self) {
        if self.rounds >= self.next_restart {
            self.next_restart *= 4;
            if self.share_left() > MOST_OF_THE_TREE {
                self.partitions.truncate(1);
                self.partitions[0].restart(&self.circuit);
            }
        }
    }

    /// Runs every partition for one step. Returns their solutions, and their work in units of about a nanosecond.
    pub(super) fn step(&mut self, hardware: Hardware<'_>) -> (Vec<Vec<u8>>, u64) {
        let has_memory_left = self.partitions.iter().map(Partition::bytes).sum::<usize>() < MOST_BYTES;
        self.run_partitions(hardware, if has_memory_left { Lanes::COUNT } else { FEW_LANES });
        let solutions = self.partitions.iter_mut().flat_map(|partition| partition.solutions.drain(..)).collect();
        let work = self.partitions.iter_mut().map(|partition| std::mem::take(&mut partition.work)).sum();
        self.partitions.retain(|partition| partition.len() > 0);
        if has_memory_left && self.partitions.len() < MOST_PARTITIONS.min(1 + self.rounds / ROUNDS_FOR_A_PARTITION) {
            let largest = self.partitions.iter_mut().max_by_key(|partition| partition.len());
            if let Some(largest) = largest
                && largest.len() > 4 * Lanes::COUNT
            {
                let new = largest.split();
                self.partitions.push(new);
            }
        }
        (solutions, work)
    }

    fn run_partitions(&mut self, Hardware { backend, executor }: Hardware<'_>, width: usize) {
        let (circuit, count) = (&self.circuit, self.partitions.len());
        let rounds = if count == 1 { 1 } else { ROUNDS_IN_A_STEP };
        self.rounds += count * rounds;
        let waiting = Mutex::new(self.partitions.iter_mut());
        let next_partition = || waiting.lock().unwrap_or_else(PoisonError::into_inner).next();
        let spare = || self.boards.lock().unwrap_or_else(PoisonError::into_inner);
        executor.share(count.saturating_sub(1), &|| {
            let mut board = spare().pop().unwrap_or_default();
            while let Some(partition) = next_partition() {
                for _ in 0..rounds {
                    if partition.len() > 0 {
                        backend.with_instructions(
                            #[inline(always)]
                            || partition.round(circuit, &mut board, width),
                        );
                    }
                }
            }
            spare().push(board);
        });
    }
}
