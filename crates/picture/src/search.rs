//! Goes through the seeds of a picture, from coarse to fine, and keeps the grids that grow from them.

use crate::found::Found;
use crate::lattice::Lattice;
use crate::network::Sight;
use crate::outline::{Outline, outlines};
use crate::pixels::Pyramid;
use crate::point::{Frame, Point};
use crate::seeds::seeds;
use crate::settle::most_likely;

/// The largest plane that is searched if a grid has been found, and if none has.
const MOST_PIXELS: [usize; 2] = [1_000_000, 5_000_000];
/// For the work that comes to nothing, in nodes: about a second.
const MOST_WASTE: usize = 60_000;
const NODES_FOR_A_CELL: usize = 10;
/// In pixels. No digit can be read in less.
const SMALLEST_CELL: f32 = 9.0;
/// A lone cell is seldom part of a grid, so only this many of a plane are tried.
const MOST_LONE_SEEDS: usize = 40;

struct Search<'a> {
    pyramid: &'a Pyramid,
    found: Vec<Found>,
    /// The cells of lattices that held no clear grid.
    barren: Vec<Frame>,
    /// Those that were read, and held no clear grid.
    tried: Vec<Outline>,
    waste: usize,
}

pub(crate) fn search(pyramid: &Pyramid) -> Vec<Found> {
    let mut search = Search { pyramid, found: Vec::new(), barren: Vec::new(), tried: Vec::new(), waste: 0 };
    let mut lone_seeds = Vec::new();
    for plane in pyramid.0.iter().rev() {
        if search.waste > MOST_WASTE || plane.values.len() > MOST_PIXELS[usize::from(search.found.is_empty())] {
            break;
        }
        let [paired, lone] = seeds(plane);
        paired.into_iter().for_each(|seed| search.try_seed(seed));
        lone_seeds.extend(lone.into_iter().take(MOST_LONE_SEEDS));
    }
    lone_seeds.into_iter().for_each(|seed| search.try_seed(seed));
    search.found
}

impl Search<'_> {
    /// A grid that is not clear may have been found in the wrong place, so the search goes on over it.
    fn is_taken(&self, point: Point) -> bool {
        self.found.iter().any(|found| found.is_clear && found.outline.covers(point))
    }

    fn try_seed(&mut self, seed: Frame) {
        let is_same = |cell: &&Frame| {
            let distance = cell.origin - seed.origin;
            distance.dot(distance) < 0.1 * seed.across.dot(seed.across)
                && (cell.pitch() / seed.pitch() - 1.0).abs() < 0.2
        };
        // A lattice can go astray from one seed and not from another, so a place has two tries.
        if self.waste > MOST_WASTE || self.is_taken(seed.origin) || self.barren.iter().filter(is_same).count() >= 2 {
            return;
        }
        let (lattice, waste) = (Lattice::grow(self.pyramid, seed), self.waste);
        for outline in outlines(&lattice).flat_map(|outline| self.refined(outline)).collect::<Vec<_>>() {
            let is_unfit = |cell: Frame| {
                cell.pitch() < SMALLEST_CELL || !self.pyramid.contains(cell.origin) || self.is_taken(cell.origin)
            };
            if outline.cells().any(is_unfit) || self.tried.iter().any(|other| outline.is_close_to(other)) {
                continue;
            }
            let found = self.read(outline.clone());
            let is_clear = found.as_ref().is_some_and(|found| found.is_clear);
            found.into_iter().for_each(|found| self.keep(found));
            if is_clear {
                self.waste = waste;
                return;
            }
            self.tried.push(outline);
        }
        self.waste += lattice.effort;
        self.barren.extend(lattice.closed_cells());
    }

    /// Of grids that overlap, the best stays.
    fn keep(&mut self, new: Found) {
        let overlaps = |old: &Found| old.outline.cells().any(|cell| new.outline.covers(cell.origin));
        if !self.found.iter().any(|old| old.score >= new.score && overlaps(old)) {
            self.found.retain(|old| !overlaps(old));
            self.found.push(new);
        }
    }

    /// The seed may have been a box, in a grid whose thin lines it has missed. If those are there, they decide.
    fn refined(&mut self, outline: Outline) -> Vec<Outline> {
        let Some(middle) = outline.cells().nth(40).filter(|_| !outline.is_ruled) else { return vec![outline] };
        let lattice = Lattice::grow(self.pyramid, middle);
        self.waste += lattice.effort;
        match outlines(&lattice).find(|outline| outline.is_ruled && outline.size == 9) {
            Some(ruled) => vec![ruled],
            None if lattice.closed_cells().len() >= 81 => Vec::new(),
            // An app may draw no border, and then only the middle box has been measured well.
            None => vec![outline.extended_from(middle), outline],
        }
    }

    /// `None` if what is in the cells is no Sudoku.
    fn read(&mut self, mut outline: Outline) -> Option<Found> {
        let (mut sights, pose) = self.look(&outline, true)?;
        if pose != 0 {
            outline = outline.upright(pose);
            sights = self.look(&outline, false)?.0;
        }
        Found::new(outline, sights)
    }

    /// What is in the cells, and the pose that their digits vote for. It stops early where reading on is of no use.
    fn look(&mut self, outline: &Outline, may_turn: bool) -> Option<(Vec<Sight>, usize)> {
        let (mut sights, mut unreadable) = (Vec::new(), 0.0);
        // Most pictures are upright.
        let mut votes = [3.0, 0.0, 0.0, 0.0, -2.0, -2.0, -2.0, -2.0];
        for cell in outline.cells() {
            let sight = Sight::of(self.pyramid, cell);
            self.waste += NODES_FOR_A_CELL;
            unreadable += sight.unreadable();
            votes.iter_mut().zip(sight.poses).for_each(|(vote, pose)| *vote += sight.inked() * (pose + 0.01).ln());
            sights.push(sight);
            let pose = most_likely(&votes);
            if unreadable > 4.0 + 0.25 * sights.len() as f32 {
                return None;
            } else if may_turn && pose != 0 && votes.iter().filter(|&&vote| vote > votes[pose] - 15.0).count() == 1 {
                break;
            }
        }
        Some((sights, most_likely(&votes)))
    }
}
