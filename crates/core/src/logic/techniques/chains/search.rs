//! Searches for the shortest chains that remove something. A chain's length is its number of strong links.
//!
//! A breadth-first search from every node would be slow, and most find nothing. So a [`Prefilter`] first follows all
//! candidates at once with bit sets, one length at a time, and names the nodes at which a useful chain of that length
//! ends. The search starts only from those. When every chain is wanted, it starts from every node.

use super::graph::{Graph, Strong};
use super::shape::Path;
use super::spec::ChainSpec;
use crate::logic::techniques::flow::{Flow, Found, GO_ON, Stop};
use crate::logic::techniques::scan::Scan;
use crate::logic::{Candidate, Technique};
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::ControlFlow;

/// Past this length, a player would first try short chains of a harder technique.
const USUAL: usize = 6;

pub(in crate::logic::techniques) fn find(scan: &Scan<'_>, spec: &ChainSpec, found: Found<'_>) -> Flow {
    let graph = scan.graphs.with(scan.position, spec.kinds.iter().fold(0, |all, kinds| all | kinds));
    let mut search = Search { scan, graph, spec, marks: vec![Mark::default(); graph.len()], round: 0 };
    if scan.wants_all {
        return search.all(found);
    }
    let mut prefilter = Prefilter::new(graph);
    for length in 1..=if spec.is_last { *spec.lengths.end() } else { USUAL.min(*spec.lengths.end()) } {
        scan.check_clock()?;
        let Some(ends) = prefilter.advance(graph, spec, length) else { break };
        if let Some(path) = search.best(if spec.lengths.contains(&length) { &ends } else { &[] }, length)? {
            return found(path.to_step());
        }
    }
    GO_ON
}

/// Assumes every candidate to be true at once, with a bit for each, to find the nodes where useful chains end.
struct Prefilter {
    /// For each node in turn, the candidates that make it false.
    off: Vec<u64>,
    /// The part of `off` that the last advance added.
    newly_off: Vec<u64>,
}

impl Prefilter {
    fn new(graph: &Graph) -> Self {
        Self { off: graph.conflicts.clone(), newly_off: graph.conflicts.clone() }
    }

    /// Follows one more strong link. Returns the nodes that some candidate now both makes true and conflicts with, or
    /// `None` if longer chains can find nothing either.
    fn advance(&mut self, graph: &Graph, spec: &ChainSpec, length: usize) -> Option<Vec<usize>> {
        // The search starts from the nodes where the prefilter ends, so the kinds of link are read backwards here.
        let words = graph.words;
        let kinds = spec.kinds[spec.kinds.len().saturating_sub(length)];
        let (mut on, mut next, mut ends) = (vec![0; words], vec![0; self.off.len()], Vec::new());
        for node in 0..graph.len() {
            on.fill(0);
            for link in graph.strong.of(node).iter().filter(|link| link.kind & kinds != 0) {
                for (on, off) in on.iter_mut().zip(&self.newly_off[link.to as usize * words..]) {
                    *on |= off;
                }
            }
            if on.iter().any(|&word| word != 0) {
                if on.iter().zip(graph.conflicts_of(node)).any(|(on, conflicts)| on & conflicts != 0) {
                    ends.push(node);
                }
                for other in spec.weak_links(graph, node) {
                    for (off, on) in next[other * words..].iter_mut().zip(&on) {
                        *off |= on;
                    }
                }
            }
        }
        for (next, off) in next.iter_mut().zip(&mut self.off) {
            (*next, *off) = (*next & !*off, *off | *next);
        }
        self.newly_off = next;
        (!ends.is_empty() || self.newly_off.iter().any(|&word| word != 0)).then_some(ends)
    }
}

/// The last round of the search in which a node was made false, and true, each with the node that it came from.
#[derive(Clone, Copy, Default)]
struct Mark {
    off: (u32, u32),
    on: (u32, u32, Strong),
}

struct Search<'a> {
    scan: &'a Scan<'a>,
    graph: &'a Graph,
    spec: &'a ChainSpec,
    marks: Vec<Mark>,
    round: u32,
}

impl<'a> Search<'a> {
    /// The best chain from any of `starts`. A player prefers one that makes a single, then a simpler one, and then one
    /// that removes more.
    fn best(&mut self, starts: &[usize], length: usize) -> ControlFlow<Stop, Option<Path<'a>>> {
        let position = self.scan.position;
        let mut best = None::<(_, Path<'_>)>;
        for &start in starts {
            self.scan.check_clock()?;
            self.each_from(start, length, &mut |path| {
                let rank = (!position.makes_single(&path.removals), path.weight(), Reverse(path.removals.len()));
                if best.as_ref().is_none_or(|best| rank < best.0) {
                    best = Some((rank, path));
                }
            });
        }
        ControlFlow::Continue(best.map(|best| best.1))
    }

    /// Reports the simplest chain for each technique and set of removals. A chain is left out if another of the same
    /// technique, and no harder, removes all that it does.
    fn all(&mut self, found: Found<'_>) -> Flow {
        let mut simplest = BTreeMap::<(Technique, Vec<Candidate>), Path<'_>>::new();
        for start in 0..self.graph.len() {
            self.scan.check_clock()?;
            self.each_from(start, *self.spec.lengths.end(), &mut |path| {
                let key = (path.technique, path.removals.clone());
                if simplest.get(&key).is_none_or(|known| path.weight() < known.weight()) {
                    simplest.insert(key, path);
                }
            });
        }
        let (mut paths, mut reported): (Vec<_>, Vec<Path<'_>>) = (simplest.into_values().collect(), Vec::new());
        paths.sort_by_key(|path| (path.weight(), Reverse(path.removals.len())));
        for path in paths {
            let covers = |known: &Path<'_>| path.removals.iter().all(|it| known.removals.binary_search(it).is_ok());
            if !reported.iter().any(|known| known.technique == path.technique && covers(known)) {
                self.scan.check_clock()?;
                found(path.to_step())?;
                reported.push(path);
            }
        }
        GO_ON
    }

    /// Supposes that `start` is false, and goes breadth first to each node that then is true.
    fn each_from(&mut self, start: usize, longest: usize, visit: &mut dyn FnMut(Path<'a>)) {
        let (position, graph, spec) = (self.scan.position, self.graph, self.spec);
        // The first path to a node is the shortest, but another may have the right shape, or close a better loop.
        let tries_every_last_link = self.scan.wants_all || spec.lengths.start() == spec.lengths.end();
        self.round += 1;
        self.marks[start].off = (self.round, 0);
        let (mut off, mut on) = (vec![start], Vec::new());
        for length in 1..=longest {
            for from in off.drain(..) {
                for &link in
                    graph.strong.of(from).iter().filter(|link| spec.takes(position, graph, start, length, link))
                {
                    let end = link.to as usize;
                    let is_new = self.marks[link.to as usize].on.0 != self.round;
                    if is_new {
                        self.marks[end].on = (self.round, from as u32, link);
                        on.push(end);
                    }
                    if (is_new || tries_every_last_link)
                        && spec.lengths.contains(&length)
                        && self.may_remove(start, end)
                    {
                        let (nodes, links) = self.trace(start, from, link);
                        if let Some(path) = spec.path(position, graph, nodes, links) {
                            visit(path);
                        }
                    }
                }
            }
            if length == longest {
                break;
            }
            for end in on.drain(..) {
                for other in spec.weak_links(graph, end) {
                    if self.marks[other].off.0 != self.round {
                        self.marks[other].off = (self.round, end as u32);
                        off.push(other);
                    }
                }
            }
        }
    }

    /// A quick test for whether a chain with these ends can remove anything.
    fn may_remove(&self, start: usize, end: usize) -> bool {
        let mut conflicts = self.graph.conflicts_of(start).iter().zip(self.graph.conflicts_of(end));
        conflicts.any(|(a, b)| a & b != 0) || (self.scan.wants_all && self.graph.in_conflict(start, end))
    }

    /// The nodes and strong links from `start` to the end of `last`, which leaves `from`.
    fn trace(&self, start: usize, mut from: usize, last: Strong) -> (Vec<usize>, Vec<Strong>) {
        let (mut nodes, mut links) = (vec![last.to as usize, from], vec![last]);
        while from != start {
            let (_, before, link) = self.marks[self.marks[from].off.1 as usize].on;
            from = before as usize;
            nodes.extend([link.to as usize, from]);
            links.push(link);
        }
        nodes.reverse();
        links.reverse();
        (nodes, links)
    }
}
