//! A stack of open nodes, which is worked on a few hundred at a time.

use super::circuit::Circuit;
use super::diagram::{Id, SETTLED};
use super::lanes::{self, Lanes};
use super::sweep::Board;
use super::weights::Weights;

/// A round has at most so many sweeps. After the second, it ends once no more than this part of its lanes change.
const MOST_SWEEPS: usize = 5;
const FEW: f32 = 0.4;
/// With so many idle lanes for each node, it makes two guesses at once.
const ROOM_FOR_TWO_GUESSES: usize = 4;

#[derive(Clone, Copy)]
struct Node {
    /// The part of the whole tree that it stands for.
    share: f32,
    /// Candidates that hold in it, though its bits do not show that yet. [`SETTLED`] stands for none.
    guesses: [Id; 2],
}

pub(super) struct Team {
    nodes: Vec<Node>,
    /// For each 64 candidates, a word from each node, with a bit for those that it has left.
    columns: Vec<Vec<u64>>,
    weights: Weights,
    pub(super) solutions: Vec<Vec<u8>>,
    /// About how many nanoseconds it has worked.
    pub(super) work: u64,
}

impl Team {
    pub(super) fn new(circuit: &Circuit, inherited: &[f32]) -> Self {
        let weights = Weights::new(circuit, inherited);
        let mut team = Self { nodes: Vec::new(), columns: Vec::new(), weights, solutions: Vec::new(), work: 0 };
        team.restart(circuit);
        team
    }

    /// Goes back to the root, with what it has learned.
    pub(super) fn restart(&mut self, circuit: &Circuit) {
        self.columns = circuit.places.chunks(64).map(|places| vec![u64::MAX >> (64 - places.len())]).collect();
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

    /// A new team, which takes every other node.
    pub(super) fn split(&mut self) -> Self {
        fn deal<T: Copy>(all: &mut Vec<T>) -> Vec<T> {
            let [kept, given] = [0, 1].map(|first| all.iter().skip(first).step_by(2).copied().collect());
            *all = kept;
            given
        }
        let (nodes, columns) = (deal(&mut self.nodes), self.columns.iter_mut().map(deal).collect());
        Self { nodes, columns, weights: self.weights.clone(), solutions: Vec::new(), work: 0 }
    }

    /// Works on at most `width` nodes.
    #[inline(always)]
    pub(super) fn round(&mut self, circuit: &Circuit, board: &mut Board, width: usize) {
        let nodes = self.load(circuit, board, width);
        let (loaded, mut sweeps) = (Lanes::first(nodes.len()), 0);
        let mut live = loaded;
        while live.any() && sweeps < MOST_SWEEPS {
            live = board.sweep(circuit, live);
            sweeps += 1;
            if sweeps > 1 && (live & board.changed).count() as f32 <= FEW * nodes.len() as f32 {
                break;
            }
        }
        self.work += 12_000 + 50 * nodes.len() as u64 + sweeps as u64 * circuit.work_of_a_sweep();
        (loaded & !live).for_each(|lane| self.weights.note_failed_guess(circuit, nodes[lane].guesses[0]));
        self.weights.learn(circuit, board);
        // A lane is a solution only if a whole sweep has seen it full.
        let open = live & (board.unsettled() | board.changed);
        (live & !open).for_each(|lane| self.solutions.push(circuit.solution(|id| board.may[id].has(lane))));
        // Unless lanes would be idle, one that still changes has another round before any guess.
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
            lanes::turn_over(tile);
            column.extend(parents.iter().map(|&lane| lanes::word_of(tile, lane.into())));
        }
    }

    /// Moves the last nodes into the lanes.
    #[inline(always)]
    fn load(&mut self, circuit: &Circuit, board: &mut Board, width: usize) -> Vec<Node> {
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

    /// Replaces each node from the `first` on by one for each of the candidates, as one of its two guesses.
    #[inline(always)]
    fn branch(&mut self, first: usize, guess: usize, candidates: &[Id]) {
        // Nodes that all tried low digits first would get lost in the same way.
        let turn = first % candidates.len();
        for at in first..self.len() {
            self.nodes[at].share /= candidates.len() as f32;
            for &id in candidates[turn + 1..].iter().chain(&candidates[..turn]) {
                let mut node = self.nodes[at];
                node.guesses[guess] = id;
                self.nodes.push(node);
            }
            self.nodes[at].guesses[guess] = candidates[turn];
        }
    }
}
