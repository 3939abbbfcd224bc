//! Propagation for the wide search: applies every rule of a circuit to all lanes at once.
//!
//! Each candidate has two sets of lanes: where it may be true, and where it must be. Every rule is a fixed sequence of
//! ANDs and ORs on those sets, so its cost does not depend on what the nodes hold.

use super::cage::CageScratch;
use super::circuit::Circuit;
use super::diagram::{END, Id, Run, START};
use super::lanes::{Lanes, Tile};

/// The nodes that are in the lanes.
#[derive(Default)]
pub(super) struct WideBoard {
    /// For each candidate, the lanes in which it may be true. `must` has the lanes in which it is known to be true.
    pub(super) may: Vec<Lanes>,
    pub(super) must: Vec<Lanes>,
    /// For each choice, then each cage, then each diagram: the lanes in which it was the first rule to fail.
    pub(super) failures: Vec<Lanes>,
    /// The lanes in which the last sweep placed a digit, or a cage or a diagram removed one.
    pub(super) changed: Lanes,
    /// For each state of the current diagram, the lanes in which it can be reached from the start. `leading_on` has the
    /// lanes in which the end can be reached from it.
    reached: Vec<Lanes>,
    leading_on: Vec<Lanes>,
    scratch: CageScratch,
}

impl WideBoard {
    /// Clears the board for a new round. The caller must then fill `may`.
    #[inline(always)]
    pub(super) fn reset(&mut self, circuit: &Circuit) {
        self.may.resize(circuit.candidates.len().next_multiple_of(64), Lanes::NONE);
        self.must.clear();
        self.must.resize(circuit.candidates.len(), Lanes::NONE);
        self.must[0] = Lanes::ALL;
        self.failures.clear();
        self.failures.resize(circuit.choices.len() + circuit.diagrams.all.len() + circuit.cages.len(), Lanes::NONE);
    }

    /// Applies every rule once or twice, and returns those of the `live` lanes that have not failed.
    #[inline(always)]
    pub(super) fn sweep(&mut self, circuit: &Circuit, mut live: Lanes) -> Lanes {
        self.changed = Lanes::NONE;
        live = self.apply_choices(circuit, live);
        self.apply_pairs(circuit);
        if !circuit.diagrams.all.is_empty() || !circuit.cages.is_empty() {
            live = self.apply_choices(circuit, live);
            live = self.apply_cages(circuit, live);
            live = self.apply_diagrams(circuit, live);
        }
        live
    }

    #[inline(always)]
    pub(super) fn tiles(&mut self) -> &mut [Tile] {
        self.may.as_chunks_mut().0
    }

    /// Those of `candidates` that are still possible in a lane. The result is stored in `buffer`.
    #[inline(always)]
    pub(super) fn left_of<'a>(&self, candidates: &[Id], lane: usize, buffer: &'a mut Vec<Id>) -> &'a [Id] {
        let mut count = 0;
        buffer.resize(buffer.len().max(candidates.len()), 0);
        for &id in candidates {
            buffer[count] = id;
            count += usize::from(self.may[usize::from(id)].has(lane));
        }
        &buffer[..count]
    }

    /// The lanes in which some candidate is still possible but not known to be true.
    #[inline(always)]
    pub(super) fn unsettled(&self) -> Lanes {
        let mut unsettled = Lanes::NONE;
        for (may, &must) in self.may.iter().zip(&self.must) {
            // Without `black_box`, the compiler vectorises across iterations of the loop, which is far slower.
            unsettled |= *std::hint::black_box(may) ^ must;
        }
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

    #[inline(always)]
    fn apply_cages(&mut self, circuit: &Circuit, mut live: Lanes) -> Lanes {
        for (cage, failures) in circuit.cages.iter().zip(&mut self.failures[circuit.choices.len()..]) {
            let holds = cage.apply(&mut self.may, live, &mut self.changed, &mut self.scratch);
            *failures |= live & !holds;
            live = holds;
        }
        live
    }

    /// Propagates each diagram by a forward and a backward pass. A candidate stays in the lanes where it is on a path.
    #[inline(always)]
    fn apply_diagrams(&mut self, circuit: &Circuit, mut live: Lanes) -> Lanes {
        let (diagrams, mut changed) = (&circuit.diagrams, self.changed);
        for (diagram, failures) in
            diagrams.all.iter().zip(&mut self.failures[circuit.choices.len() + circuit.cages.len()..])
        {
            for (lanes, first) in [(&mut self.reached, START), (&mut self.leading_on, END)] {
                lanes.resize(lanes.len().max(diagram.states), Lanes::NONE);
                lanes[..diagram.states].fill(Lanes::NONE);
                lanes[first] = Lanes::ALL;
            }
            let (reached, leading_on) = (&mut self.reached[..diagram.states], &mut self.leading_on[..diagram.states]);
            for alike in diagrams.groups_of(diagram) {
                let may = any_of(&self.may, alike);
                for &[from, to] in diagrams.edges_of(&alike[0]) {
                    let arriving = reached[usize::from(from)] & may;
                    reached[usize::from(to)] |= arriving;
                }
            }
            *failures |= live & !reached[END];
            live &= reached[END];
            for alike in diagrams.groups_of(diagram).rev() {
                let (may, mut used) = (any_of(&self.may, alike), Lanes::NONE);
                for &[from, to] in diagrams.edges_of(&alike[0]) {
                    let onward = leading_on[usize::from(to)] & may;
                    used |= onward & reached[usize::from(from)];
                    leading_on[usize::from(from)] |= onward;
                }
                changed |= may & !used;
                alike.iter().for_each(|run| self.may[usize::from(run.candidate)] &= used);
            }
        }
        self.changed = changed;
        live
    }
}

#[inline(always)]
fn any_of(may: &[Lanes], runs: &[Run]) -> Lanes {
    runs.iter().fold(Lanes::NONE, |any, run| any | may[usize::from(run.candidate)])
}
