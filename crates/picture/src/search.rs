//! Goes through the seeds of a picture, from coarse to fine, and keeps the grids that grow from them.

use crate::lattice::Lattice;
use crate::network::Sight;
use crate::outline::{Outline, outlines};
use crate::pixels::Pyramid;
use crate::point::{Frame, Point};
use crate::seeds::seeds;

/// The largest plane that is searched if a grid has been found, and if none has.
const MOST_PIXELS: [usize; 2] = [1_000_000, 5_000_000];
/// For the work that comes to nothing, in nodes: about a second. Reading a cell costs as much as ten.
const MOST_WASTE: usize = 60_000;
/// A lone cell is seldom part of a grid, so only this many of a plane are tried.
const MOST_LONE_SEEDS: usize = 40;

/// An upright grid, and what is in its cells.
pub(crate) struct Found {
    pub(crate) outline: Outline,
    pub(crate) sights: Vec<Sight>,
}

struct Search<'a> {
    pyramid: &'a Pyramid,
    found: Vec<Found>,
    /// The cells of lattices that held no grid.
    barren: Vec<Frame>,
    waste: usize,
}

pub(crate) fn search(pyramid: &Pyramid) -> Vec<Found> {
    let mut search = Search { pyramid, found: Vec::new(), barren: Vec::new(), waste: 0 };
    let mut lone_seeds = Vec::new();
    for plane in pyramid.0.iter().rev() {
        if plane.values.len() > MOST_PIXELS[usize::from(search.found.is_empty())] {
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
    fn is_taken(&self, point: Point) -> bool {
        self.found.iter().any(|found| found.outline.covers(point))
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
        let lattice = Lattice::grow(self.pyramid, seed);
        for outline in outlines(&lattice) {
            // The seed may be a box, in a grid whose thin lines it has missed.
            let finer = if outline.is_ruled { None } else { self.ruled(&outline) };
            let outline = finer.unwrap_or(outline);
            if outline.cells().any(|cell| !self.pyramid.contains(cell.origin) || self.is_taken(cell.origin)) {
                continue;
            }
            self.waste += 10 * outline.size * outline.size;
            if let Some(found) = self.read(outline) {
                self.waste -= 10 * found.sights.len();
                return self.found.push(found);
            }
        }
        self.waste += lattice.effort;
        self.barren.extend(lattice.closed_cells());
    }

    fn ruled(&mut self, boxes: &Outline) -> Option<Outline> {
        let lattice = Lattice::grow(self.pyramid, boxes.cells().nth(40)?);
        self.waste += lattice.effort;
        outlines(&lattice).find(|outline| outline.is_ruled && outline.size == 9)
    }

    /// `None` if what is in the cells is no Sudoku.
    fn read(&self, outline: Outline) -> Option<Found> {
        let look = |outline: &Outline| {
            let (mut sights, mut unreadable) = (Vec::new(), 0.0);
            for cell in outline.cells() {
                let sight = Sight::of(self.pyramid, cell);
                unreadable += sight.content[10];
                sights.push((unreadable < 3.0 + 0.25 * sights.len() as f32).then_some(sight)?);
            }
            Some(sights)
        };
        let sights = look(&outline)?;
        let support = |pose: usize| -> f32 {
            let vote = |sight: &Sight| sight.inked() * (sight.poses[pose] + 0.02).ln();
            sights.iter().map(vote).sum::<f32>() + if pose == 0 { 1.0 } else { 0.0 }
        };
        let pose = (0..8).max_by(|&a, &b| support(a).total_cmp(&support(b)))?;
        let outline = outline.upright(pose);
        let sights = if pose == 0 { sights } else { look(&outline)? };
        let total = |part: &dyn Fn(&Sight) -> f32| sights.iter().map(part).sum::<f32>();
        let digits = total(&|sight| sight.content[1..=outline.size].iter().sum());
        let is_sudoku = match outline.size {
            // A killer may have no digits at all.
            9 if outline.is_ruled => digits >= 4.0 || total(&|sight| sight.marked) >= 8.0,
            9 => digits >= 16.0,
            size => digits >= size as f32 - 1.0 && digits > 0.85 * total(&Sight::inked),
        };
        is_sudoku.then_some(Found { outline, sights })
    }
}
