//! The shortest chains that have a result. Lengths count strong links.

use super::graph::{Graph, Strong};
use super::recipe::Recipe;
use super::shape::Path;
use crate::logic::techniques::scan::{Flow, Found, GO_ON, Scan, Stop};
use crate::logic::{Candidate, Technique};
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::ControlFlow;

/// A recipe's usual limit, after which the player tries short chains of richer links.
const USUAL: usize = 6;

pub(in crate::logic::techniques) fn find(scan: &Scan<'_>, recipe: &Recipe, found: Found<'_>) -> Flow {
    let graph = scan.graphs.with(scan.position, recipe.kinds.iter().fold(0, |all, kinds| all | kinds));
    let mut search = Search { scan, graph, recipe, marks: vec![Mark::default(); graph.len()], round: 0 };
    if scan.wants_all {
        return search.all(found);
    }
    let mut screen = Screen::new(graph);
    for length in 1..=if recipe.is_last { *recipe.lengths.end() } else { USUAL.min(*recipe.lengths.end()) } {
        scan.check_clock()?;
        let Some(ends) = screen.advance(graph, recipe, length) else { break };
        if let Some(path) = search.best(if recipe.lengths.contains(&length) { &ends } else { &[] }, length)? {
            return found(path.to_step());
        }
    }
    GO_ON
}

/// Follows the assumption of every candidate at once, with a bit for each, to see where chains with a result end.
struct Screen {
    /// For each node in turn, the candidates that make it false, and those that have only just come to.
    off: Vec<u64>,
    newly_off: Vec<u64>,
}

impl Screen {
    fn new(graph: &Graph) -> Self {
        Self { off: graph.rivals.clone(), newly_off: graph.rivals.clone() }
    }

    /// Takes one more strong link. Gives the nodes that some candidate now both makes true and clashes with.
    fn advance(&mut self, graph: &Graph, recipe: &Recipe, length: usize) -> Option<Vec<usize>> {
        // The search starts from these nodes, so the screen must read the recipe backwards.
        let (words, kinds) = (graph.words, recipe.kinds[recipe.kinds.len().saturating_sub(length)]);
        let (mut on, mut next, mut ends) = (vec![0; words], vec![0; self.off.len()], Vec::new());
        for node in 0..graph.len() {
            on.fill(0);
            for link in graph.strong.of(node).iter().filter(|link| link.kind & kinds != 0) {
                on.iter_mut().zip(&self.newly_off[link.to as usize * words..]).for_each(|(on, off)| *on |= off);
            }
            if on.iter().any(|&word| word != 0) {
                ends.extend(on.iter().zip(graph.rivals_of(node)).any(|(on, rivals)| on & rivals != 0).then_some(node));
                for other in recipe.weak_links(graph, node) {
                    next[other * words..].iter_mut().zip(&on).for_each(|(off, on)| *off |= on);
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

/// In which round a node was last made false and true, and from where.
#[derive(Clone, Copy, Default)]
struct Mark {
    off: (u32, u32),
    on: (u32, u32, Strong),
}

struct Search<'a> {
    scan: &'a Scan<'a>,
    graph: &'a Graph,
    recipe: &'a Recipe,
    marks: Vec<Mark>,
    round: u32,
}

impl<'a> Search<'a> {
    /// Of chains that are equally long, a player wants one that makes a single, is plain, and removes much.
    fn best(&mut self, starts: &[usize], length: usize) -> ControlFlow<Stop, Option<Path<'a>>> {
        let (position, mut best) = (self.scan.position, None::<(_, Path<'_>)>);
        for &start in starts {
            self.scan.check_clock()?;
            self.each_from(start, length, &mut |path| {
                let rank = (!position.is_fruitful(&path.removals), path.weight(), Reverse(path.removals.len()));
                if best.as_ref().is_none_or(|best| rank < best.0) {
                    best = Some((rank, path));
                }
            });
        }
        ControlFlow::Continue(best.map(|best| best.1))
    }

    /// For each name and result, the simplest chain; but none where one as simple removes the same and more.
    fn all(&mut self, found: Found<'_>) -> Flow {
        let mut simplest = BTreeMap::<(Technique, Vec<Candidate>), Path<'_>>::new();
        for start in 0..self.graph.len() {
            self.scan.check_clock()?;
            self.each_from(start, *self.recipe.lengths.end(), &mut |path| {
                let key = (path.technique, path.removals.clone());
                if simplest.get(&key).is_none_or(|known| path.weight() < known.weight()) {
                    simplest.insert(key, path);
                }
            });
        }
        let (mut paths, mut told): (Vec<_>, Vec<Path<'_>>) = (simplest.into_values().collect(), Vec::new());
        paths.sort_by_key(|path| (path.weight(), Reverse(path.removals.len())));
        for path in paths {
            let covers = |known: &Path<'_>| path.removals.iter().all(|it| known.removals.binary_search(it).is_ok());
            if !told.iter().any(|known| known.technique == path.technique && covers(known)) {
                self.scan.check_clock()?;
                found(path.to_step())?;
                told.push(path);
            }
        }
        GO_ON
    }

    /// Supposes that `start` is false, and goes breadth first to each node that then is true.
    fn each_from(&mut self, start: usize, longest: usize, visit: &mut dyn FnMut(Path<'a>)) {
        let (position, graph, recipe) = (self.scan.position, self.graph, self.recipe);
        // The first way to a node is the shortest, but another may have the shape, or close a better loop.
        let tries_every_last_link = self.scan.wants_all || recipe.lengths.start() == recipe.lengths.end();
        self.round += 1;
        self.marks[start].off = (self.round, 0);
        let (mut off, mut on) = (vec![start], Vec::new());
        for length in 1..=longest {
            for from in off.drain(..) {
                for &link in
                    graph.strong.of(from).iter().filter(|link| recipe.takes(position, graph, start, length, link))
                {
                    let (end, is_new) = (link.to as usize, self.marks[link.to as usize].on.0 != self.round);
                    if is_new {
                        self.marks[end].on = (self.round, from as u32, link);
                        on.push(end);
                    }
                    if (is_new || tries_every_last_link)
                        && recipe.lengths.contains(&length)
                        && self.may_tell(start, end)
                    {
                        let (nodes, links) = self.trace(start, from, link);
                        recipe.path(position, graph, nodes, links).into_iter().for_each(&mut *visit);
                    }
                }
            }
            for end in on.drain(..).filter(|_| length < longest) {
                for other in recipe.weak_links(graph, end) {
                    if self.marks[other].off.0 != self.round {
                        self.marks[other].off = (self.round, end as u32);
                        off.push(other);
                    }
                }
            }
        }
    }

    fn may_tell(&self, start: usize, end: usize) -> bool {
        let mut rivals = self.graph.rivals_of(start).iter().zip(self.graph.rivals_of(end));
        rivals.any(|(a, b)| a & b != 0) || (self.scan.wants_all && self.graph.clash(start, end))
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
