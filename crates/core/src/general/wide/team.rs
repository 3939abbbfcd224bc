//! A stack of open nodes, and the two ways to work on it: a few hundred nodes at once, or all the candidates of one.

use super::blame::{Blame, Choice};
use super::circuit::Circuit;
use super::lanes::Lanes;
use super::probe::{best_choice, probe};
use super::sweep::Board;

/// A round has at most so many sweeps. It ends sooner once few of its lanes still change.
const MOST_SWEEPS: usize = 5;
/// One lane in so many.
const FEW: usize = 5;

#[derive(Clone, Copy)]
struct Origin {
    /// The part of the whole tree that the node stands for.
    share: f32,
    guess: Option<Choice>,
}

pub(super) struct Team {
    /// For each node in turn, a bit for each candidate.
    nodes: Vec<u64>,
    origins: Vec<Origin>,
    words: usize,
    blame: Blame,
    pub(super) solutions: Vec<Vec<u8>>,
}

fn has(node: &[u64], id: usize) -> bool {
    node[id / 64] >> (id % 64) & 1 == 1
}

impl Team {
    pub(super) fn new(circuit: &Circuit) -> Self {
        let words = circuit.places.len().div_ceil(64);
        let mut team =
            Self { nodes: Vec::new(), origins: Vec::new(), words, blame: Blame::new(circuit), solutions: Vec::new() };
        team.restart(circuit);
        team
    }

    /// Goes back to the root, with what it has learned.
    pub(super) fn restart(&mut self, circuit: &Circuit) {
        self.nodes = (1..=self.words).map(|at| u64::MAX >> (64 * at).saturating_sub(circuit.places.len())).collect();
        self.origins = vec![Origin { share: 1.0, guess: None }];
    }

    pub(super) fn len(&self) -> usize {
        self.origins.len()
    }

    pub(super) fn bytes(&self) -> usize {
        8 * self.nodes.len()
    }

    pub(super) fn share_left(&self) -> f32 {
        self.origins.iter().map(|origin| origin.share).sum()
    }

    /// A new team, which takes every other node.
    pub(super) fn split(&mut self) -> Self {
        let dealt = |first: usize| {
            let nodes = self.nodes.chunks(self.words).skip(first).step_by(2).flatten().copied().collect();
            (nodes, self.origins.iter().skip(first).step_by(2).copied().collect())
        };
        let [kept, (nodes, origins)] = [0, 1].map(dealt);
        (self.nodes, self.origins) = kept;
        Self { nodes, origins, words: self.words, blame: self.blame.clone(), solutions: Vec::new() }
    }

    /// Works on at most `width` nodes.
    #[inline(always)]
    pub(super) fn round(&mut self, circuit: &Circuit, board: &mut Board, width: usize) {
        let first = self.len().saturating_sub(width);
        let origins = self.origins.split_off(first);
        board.load(&self.nodes[first * self.words..], self.words);
        self.nodes.truncate(first * self.words);
        board.reset(circuit);
        let loaded = Lanes::first(origins.len());
        let (mut live, mut unsettled) = (board.sweep(circuit, loaded), Lanes::ALL);
        for _ in 1..MOST_SWEEPS {
            // A lane is a solution only if a whole sweep has seen it full.
            unsettled = board.unsettled();
            live = board.sweep(circuit, live);
            if FEW * (live & board.changed).count() as usize <= origins.len() {
                break;
            }
        }
        (loaded & !live)
            .for_each(|lane| origins[lane].guess.into_iter().for_each(|it| self.blame.blame_guess(circuit, it)));
        self.blame.learn(circuit, board);
        // A lane that still changes has another round before any guess.
        let chosen = self.blame.choose(circuit, board, live & unsettled & !board.changed);
        board.turn_over();
        let mut left = Vec::new();
        live.for_each(|lane| {
            self.nodes.extend(board.node(lane));
            match chosen[lane] {
                Some(choice) => self.branch(circuit, choice, origins[lane].share, &mut left),
                None if unsettled.has(lane) => self.origins.push(origins[lane]),
                None => self.take_solution(circuit),
            }
        });
    }

    /// Works on the last node, with a lane for each of its candidates.
    #[inline(always)]
    pub(super) fn look_ahead(&mut self, circuit: &Circuit, board: &mut Board) {
        let Some(origin) = self.origins.pop() else { return };
        let start = self.nodes.len() - self.words;
        let mut is_left: Vec<bool> = (0..circuit.places.len()).map(|id| has(&self.nodes[start..], id)).collect();
        let sizes = probe(circuit, &mut is_left, board);
        self.nodes.truncate(start);
        let Some(sizes) = sizes else { return };
        self.nodes
            .extend(is_left.chunks(64).map(|bits| bits.iter().rfold(0, |later, &bit| 2 * later + u64::from(bit))));
        match best_choice(circuit, &is_left, &sizes) {
            Some(choice) => self.branch(circuit, choice, origin.share, &mut Vec::new()),
            None if circuit.narrowed(&is_left).is_some() => self.take_solution(circuit),
            None => self.nodes.truncate(start),
        }
    }

    /// Replaces the last node by one for each candidate of the choice.
    #[inline(always)]
    fn branch(&mut self, circuit: &Circuit, choice: Choice, share: f32, left: &mut Vec<usize>) {
        let start = self.nodes.len() - self.words;
        let node = &mut self.nodes[start..];
        left.clear();
        for id in circuit.choices.get(choice.into()).iter().map(|&id| usize::from(id)) {
            left.extend(has(node, id).then_some(id));
            node[id / 64] &= !(1 << (id % 64));
        }
        // Nodes that all tried low digits first would get lost in the same way.
        let turn = self.origins.len() % left.len();
        left.rotate_left(turn);
        (1..left.len()).for_each(|_| self.nodes.extend_from_within(start..start + self.words));
        for (id, child) in left.iter().zip(self.nodes[start..].chunks_exact_mut(self.words)) {
            child[id / 64] |= 1 << (id % 64);
            self.origins.push(Origin { share: share / left.len() as f32, guess: Some(choice) });
        }
    }

    fn take_solution(&mut self, circuit: &Circuit) {
        let (node, mut digits) = (self.nodes.split_off(self.nodes.len() - self.words), circuit.digits.clone());
        for (_, &(variable, value)) in circuit.places.iter().enumerate().filter(|&(id, _)| has(&node, id)) {
            digits.get_mut(usize::from(variable)).into_iter().for_each(|digit| *digit = value);
        }
        self.solutions.push(digits);
    }
}
