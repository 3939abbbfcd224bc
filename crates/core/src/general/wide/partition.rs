//! One partition of the wide search's tree: a stack of open nodes, from which each round takes up to 512.

use super::circuit::Circuit;
use super::diagram::{Id, SETTLED};
use super::lanes::{self, Lanes};
use super::sweep::WideBoard;
use super::weights::ConflictWeights;

/// A round has at most this many sweeps.
const MOST_SWEEPS: usize = 5;
/// From the second sweep on, a round ends once no more than this fraction of its lanes are changing.
const FEW_CHANGING: f32 = 0.4;
/// If there are this many free lanes for each open node, each node makes two guesses at once.
const ROOM_FOR_TWO_GUESSES: usize = 4;

#[derive(Clone, Copy)]
struct Node {
    /// The fraction of the whole tree that lies below this node, if all children of a node are equally large.
    share: f32,
    /// The guessed candidates, which are applied when the node is loaded. [`SETTLED`] stands for no guess.
    guesses: [Id; 2],
}

pub(super) struct Partition {
    nodes: Vec<Node>,
    /// The nodes' candidates. Each column covers 64 candidates, and has a word for each node.
    columns: Vec<Vec<u64>>,
    weights: ConflictWeights,
    pub(super) solutions: Vec<Vec<u8>>,
    /// The work done in the current step, in units of about a nanosecond.
    pub(super) work: u64,
}

impl Partition {
    pub(super) fn new(circuit: &Circuit, inherited: &[f32]) -> Self {
        let weights = ConflictWeights::new(circuit, inherited);
        let mut partition = Self { nodes: Vec::new(), columns: Vec::new(), weights, solutions: Vec::new(), work: 0 };
        partition.restart(circuit);
        partition
    }

    /// Goes back to the root, but keeps the conflict weights.
    pub(super) fn restart(&mut self, circuit: &Circuit) {
        self.columns = circuit.candidates.chunks(64).map(|chunk| vec![u64::MAX >> (64 - chunk.len())]).collect();
        self.nodes = vec![Node { share: 1.0, guesses: [SETTLED; 2] }];
    }

    pub(super) fn len(&self) -> usize {
        self.nodes.len()
    }

    pub(super) fn bytes(&self) -> usize {
        self.len() * (size_of::<Node>() + 8 * self.columns.len())
    }

    pub(super) fn share_left(&self) -> f32 {
        self.nodes.iter().map(|node| node.share).sum()
    }

    /// Moves every second node to a new partition.
    pub(super) fn split(&mut self) -> Self {
        fn take_every_second<T: Copy>(all: &mut Vec<T>) -> Vec<T> {
            let [kept, given] = [0, 1].map(|first| all.iter().skip(first).step_by(2).copied().collect());
            *all = kept;
            given
        }
        let (nodes, columns) =
            (take_every_second(&mut self.nodes), self.columns.iter_mut().map(take_every_second).collect());
        Self { nodes, columns, weights: self.weights.clone(), solutions: Vec::new(), work: 0 }
    }

    /// Takes at most `width` nodes off the stack, propagates them, and stacks the children of those that stay open.
    #[inline(always)]
    pub(super) fn round(&mut self, circuit: &Circuit, board: &mut WideBoard, width: usize) {
        let nodes = self.load(circuit, board, width);
        let (loaded, mut sweeps) = (Lanes::first(nodes.len()), 0);
        let mut live = loaded;
        while live.any() && sweeps < MOST_SWEEPS {
            live = board.sweep(circuit, live);
            sweeps += 1;
            if sweeps > 1 && (live & board.changed).count() as f32 <= FEW_CHANGING * nodes.len() as f32 {
                break;
            }
        }
        self.work += 12_000 + 50 * nodes.len() as u64 + sweeps as u64 * circuit.work_of_a_sweep();
        (loaded & !live).for_each(|lane| self.weights.note_failed_guess(circuit, nodes[lane].guesses[0]));
        self.weights.learn(circuit, board);
        // A lane is a solution only if a whole sweep has seen it full.
        let open = live & (board.unsettled() | board.changed);
        (live & !open).for_each(|lane| self.solutions.push(circuit.solution(|id| board.may[id].has(lane))));
        // A node that is still changing gets another round before it guesses, unless that would leave lanes idle.
        let room = width.saturating_sub(self.len()) / open.count().max(1) as usize;
        let waiting = if room >= 2 { open } else { open & !board.changed };
        let chosen = self.weights.choose(circuit, board, waiting, room >= ROOM_FOR_TWO_GUESSES);
        let (mut parents, mut left) = (Vec::with_capacity(2 * Lanes::COUNT), Vec::new());
        for (lane, node) in nodes.iter().enumerate().filter(|it| open.has(it.0)) {
            let first = self.len();
            self.nodes.push(Node { share: node.share, guesses: [SETTLED; 2] });
            for (guess, &choice) in chosen[lane].iter().flatten().enumerate() {
                self.branch(first, guess, board.left_of(circuit.choices.get(choice.into()), lane, &mut left));
            }
            parents.extend(std::iter::repeat_n(lane as u16, self.len() - first));
        }
        for (column, tile) in self.columns.iter_mut().zip(board.tiles()) {
            lanes::transpose(tile);
            column.extend(parents.iter().map(|&lane| lanes::word_of(tile, lane.into())));
        }
    }

    /// Moves the top `width` nodes of the stack into the lanes.
    #[inline(always)]
    fn load(&mut self, circuit: &Circuit, board: &mut WideBoard, width: usize) -> Vec<Node> {
        let first = self.len().saturating_sub(width);
        board.reset(circuit);
        for (column, tile) in self.columns.iter_mut().zip(board.tiles()) {
            lanes::fill(tile, &column[first..]);
            column.truncate(first);
        }
        let nodes = self.nodes.split_off(first);
        for (lane, node) in nodes.iter().enumerate() {
            node.guesses.iter().filter(|&&id| id != SETTLED).for_each(|&id| board.must[usize::from(id)].insert(lane));
        }
        nodes
    }

    /// Replaces each node from index `first` on by a child for each of `candidates`. `guess` says which of a node's two
    /// guesses this is.
    #[inline(always)]
    fn branch(&mut self, first: usize, guess: usize, candidates: &[Id]) {
        // Vary the order: if all nodes tried low digits first, they would all get stuck in the same way.
        let rotation = first % candidates.len();
        for at in first..self.len() {
            self.nodes[at].share /= candidates.len() as f32;
            for &id in candidates[rotation + 1..].iter().chain(&candidates[..rotation]) {
                let mut node = self.nodes[at];
                node.guesses[guess] = id;
                self.nodes.push(node);
            }
            self.nodes[at].guesses[guess] = candidates[rotation];
        }
    }
}
