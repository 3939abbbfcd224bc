//! The rules, applied to all lanes at once.

use super::circuit::Circuit;
use super::diagram::{END, Id, START};
use super::lanes::{Lanes, transpose};

#[derive(Default)]
pub(super) struct Board {
    /// By candidate: the lanes in which it may hold, and those in which it must.
    pub(super) may: Vec<Lanes>,
    pub(super) must: Vec<Lanes>,
    /// By choice and then by diagram: the lanes that it was the first to fail.
    pub(super) failures: Vec<Lanes>,
    /// The lanes in which the last sweep placed a digit, or a diagram removed one.
    pub(super) changed: Lanes,
    /// For the states of one diagram: the lanes that get there from the start, and from there to the end.
    reached: Vec<Lanes>,
    leading_on: Vec<Lanes>,
}

impl Board {
    /// Leaves `may` as it is.
    #[inline(always)]
    pub(super) fn reset(&mut self, circuit: &Circuit) {
        self.must.clear();
        self.must.resize(circuit.places.len(), Lanes::NONE);
        self.must[0] = Lanes::ALL;
        self.failures.clear();
        self.failures.resize(circuit.choices.len() + circuit.diagrams.all.len(), Lanes::NONE);
    }

    /// Applies every rule once or twice, and returns those of the `live` lanes that have not failed.
    #[inline(always)]
    pub(super) fn sweep(&mut self, circuit: &Circuit, mut live: Lanes) -> Lanes {
        self.changed = Lanes::NONE;
        live = self.apply_choices(circuit, live);
        self.apply_pairs(circuit);
        if !circuit.diagrams.all.is_empty() {
            live = self.apply_choices(circuit, live);
            live = self.apply_diagrams(circuit, live);
        }
        live
    }

    /// Puts a node, which is a bit for each candidate, into each of the first lanes.
    #[inline(always)]
    pub(super) fn load(&mut self, nodes: &[u64], words: usize) {
        self.may.resize(64 * words, Lanes::NONE);
        let tiles = self.may.as_chunks_mut::<64>().0;
        for (lane, node) in (0..Lanes::COUNT).zip(nodes.chunks_exact(words)) {
            tiles.iter_mut().zip(node).for_each(|(tile, &word)| tile[lane % 64].0[lane / 64] = word);
        }
        self.turn_over();
    }

    /// From lanes to nodes, or back.
    #[inline(always)]
    pub(super) fn turn_over(&mut self) {
        for tile in self.may.as_chunks_mut().0 {
            transpose(tile);
        }
    }

    /// The node of a lane, once the board is turned over.
    #[inline(always)]
    pub(super) fn node(&self, lane: usize) -> impl Iterator<Item = u64> {
        self.may.as_chunks::<64>().0.iter().map(move |tile| tile[lane % 64].0[lane / 64])
    }

    /// The lanes in which some candidate is neither gone nor known to hold.
    #[inline(always)]
    pub(super) fn unsettled(&self) -> Lanes {
        let mut unsettled = Lanes::NONE;
        self.may.iter().zip(&self.must).for_each(|(&may, &must)| unsettled |= may & !must);
        unsettled
    }

    #[inline(always)]
    fn apply_choices(&mut self, circuit: &Circuit, mut live: Lanes) -> Lanes {
        let (must, mut changed) = (&mut self.must[..], self.changed);
        let may = &mut self.may[..must.len()];
        for (choice, failures) in circuit.choices.iter().zip(&mut self.failures) {
            let [mut once, mut twice, mut taken, mut clash] = [Lanes::NONE; 4];
            for &id in choice {
                let (may, must) = (may[usize::from(id)], must[usize::from(id)]);
                (once, twice) = (once | may, twice | (once & may));
                (taken, clash) = (taken | must, clash | (taken & must));
            }
            changed |= !twice & !taken;
            *failures |= live & (clash | !once);
            live &= once & !clash;
            for &id in choice {
                let (may, must) = (&mut may[usize::from(id)], &mut must[usize::from(id)]);
                *may &= !taken | *must;
                *must |= *may & !twice;
            }
        }
        self.changed = changed;
        live
    }

    #[inline(always)]
    fn apply_pairs(&mut self, circuit: &Circuit) {
        let any = |lanes: &[Lanes], ids: &[Id]| ids.iter().fold(Lanes::NONE, |any, &id| any | lanes[usize::from(id)]);
        for list in circuit.rivals.iter() {
            self.may[usize::from(list[0])] &= !any(&self.must, &list[1..]);
        }
        for list in circuit.needs.iter() {
            let met = any(&self.may, &list[1..]);
            self.may[usize::from(list[0])] &= met;
        }
    }

    /// A candidate stays where it lies on a path.
    #[inline(always)]
    fn apply_diagrams(&mut self, circuit: &Circuit, mut live: Lanes) -> Lanes {
        let (diagrams, mut changed) = (&circuit.diagrams, self.changed);
        for (diagram, failures) in diagrams.all.iter().zip(&mut self.failures[circuit.choices.len()..]) {
            for (lanes, first) in [(&mut self.reached, START), (&mut self.leading_on, END)] {
                lanes.resize(lanes.len().max(diagram.states), Lanes::NONE);
                lanes[..diagram.states].fill(Lanes::NONE);
                lanes[first] = Lanes::ALL;
            }
            let (reached, leading_on) = (&mut self.reached[..diagram.states], &mut self.leading_on[..diagram.states]);
            let runs = &diagrams.runs[diagram.runs.clone()];
            for run in runs {
                let may = self.may[usize::from(run.candidate)];
                for &[from, to] in diagrams.edges_of(run) {
                    let arriving = reached[usize::from(from)] & may;
                    reached[usize::from(to)] |= arriving;
                }
            }
            *failures |= live & !reached[END];
            live &= reached[END];
            for run in runs.iter().rev() {
                let (may, mut used) = (self.may[usize::from(run.candidate)], Lanes::NONE);
                for &[from, to] in diagrams.edges_of(run) {
                    let onward = leading_on[usize::from(to)] & may;
                    used |= onward & reached[usize::from(from)];
                    leading_on[usize::from(from)] |= onward;
                }
                changed |= may & !used;
                self.may[usize::from(run.candidate)] = used;
            }
        }
        self.changed = changed;
        live
    }
}
