//! The shortest chains that have a result. Lengths count strong links.

use super::graph::{Graph, Strong, each_bit};
use super::shape::{Path, Recipe};
use crate::logic::techniques::scan::{Flow, Found, GO_ON, Scan};
use crate::logic::{Candidate, Technique};
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// No chain is longer.
pub(super) const LONGEST: usize = 14;
/// A recipe's usual limit, after which the player tries short chains of richer links.
const USUAL: usize = 6;

pub(in crate::logic::techniques) fn find(scan: &Scan<'_>, recipe: &Recipe, found: Found<'_>) -> Flow {
    let graph = scan.graphs.with(scan.sheet, recipe.kinds.iter().fold(0, |all, kinds| all | kinds));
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
        let (words, kinds) = (graph.words, recipe.kinds_at(length));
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
    fn best(
        &mut self,
        starts: &[usize],
        length: usize,
    ) -> std::ops::ControlFlow<crate::logic::techniques::scan::Stop, Option<Path<'a>>> {
        let (sheet, mut best) = (self.scan.sheet, None::<(_, Path<'_>)>);
        for &start in starts {
            self.scan.check_clock()?;
            self.each_from(start, length, &mut |path| {
                let rank = (!sheet.is_fruitful(&path.removals), path.weight(), Reverse(path.removals.len()));
                if best.as_ref().is_none_or(|best| rank < best.0) {
                    best = Some((rank, path));
                }
            });
        }
        std::ops::ControlFlow::Continue(best.map(|best| best.1))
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
        let (graph, recipe) = (self.graph, self.recipe);
        self.round += 1;
        self.marks[start].off = (self.round, 0);
        let (mut off, mut on) = (vec![start], Vec::new());
        for length in 1..=longest {
            for from in off.drain(..) {
                for &link in graph.strong.of(from).iter().filter(|link| recipe.takes(graph, start, length, link)) {
                    let mark = &mut self.marks[link.to as usize].on;
                    if mark.0 != self.round {
                        *mark = (self.round, from as u32, link);
                        on.push(link.to as usize);
                    }
                }
            }
            for end in on.drain(..) {
                let common = graph.rivals_of(start).iter().zip(graph.rivals_of(end)).map(|(a, b)| a & b);
                let may_tell = each_bit(common).next().is_some() || (self.scan.wants_all && graph.clash(start, end));
                if may_tell && recipe.lengths.contains(&length) {
                    let (nodes, links) = self.trace(start, end);
                    Path::new(self.scan.sheet, graph, recipe, nodes, links).into_iter().for_each(&mut *visit);
                }
                for other in recipe.weak_links(graph, end).filter(|_| length < longest) {
                    if self.marks[other].off.0 != self.round {
                        self.marks[other].off = (self.round, end as u32);
                        off.push(other);
                    }
                }
            }
        }
    }

    fn trace(&self, start: usize, mut end: usize) -> (Vec<usize>, Vec<Strong>) {
        let (mut nodes, mut links) = (Vec::new(), Vec::new());
        while nodes.last() != Some(&start) {
            let (_, from, link) = self.marks[end].on;
            nodes.extend([end, from as usize]);
            links.push(link);
            end = self.marks[from as usize].off.1 as usize;
        }
        nodes.reverse();
        links.reverse();
        (nodes, links)
    }
}
