//! Finds the grids in a picture. It tries the seeds of each level of the pyramid, from coarse to fine: grows a lattice,
//! picks outlines from it, reads their cells, and keeps those that are Sudokus.

use crate::found::FoundGrid;
use crate::lattice::Lattice;
use crate::math::most_likely;
use crate::network::Prediction;
use crate::outline::{Outline, outlines};
use crate::pixels::Pyramid;
use crate::point::{Frame, Point};
use crate::seeds::seeds;

/// The largest level that is searched while no grid has been found.
const MOST_PIXELS: usize = 5_000_000;
const MOST_PIXELS_AFTER_A_FIND: usize = 1_000_000;
/// The limit on work that finds no clear grid, counted in lattice nodes. It is about a second.
const MOST_WASTED_WORK: usize = 60_000;
/// Reading one cell with the network counts as this many nodes.
const NODES_FOR_A_CELL: usize = 10;
/// In pixels. No digit can be read in a smaller cell.
const SMALLEST_CELL: f32 = 9.0;
/// A cell without neighbours is seldom part of a grid, so only this many are tried at each level.
const MOST_LONE_SEEDS: usize = 40;

struct Search<'a> {
    pyramid: &'a Pyramid,
    found: Vec<FoundGrid>,
    /// The cells of lattices that held no clear grid.
    failed_cells: Vec<Frame>,
    /// The outlines that were read, and held no clear grid.
    tried: Vec<Outline>,
    wasted_work: usize,
}

pub(crate) fn search(pyramid: &Pyramid) -> Vec<FoundGrid> {
    let mut search = Search { pyramid, found: Vec::new(), failed_cells: Vec::new(), tried: Vec::new(), wasted_work: 0 };
    let mut lone_seeds = Vec::new();
    for level in pyramid.0.iter().rev() {
        let most_pixels = if search.found.is_empty() { MOST_PIXELS } else { MOST_PIXELS_AFTER_A_FIND };
        if search.wasted_work > MOST_WASTED_WORK || level.values.len() > most_pixels {
            break;
        }
        let [paired, lone] = seeds(level);
        for seed in paired {
            search.try_seed(seed);
        }
        lone_seeds.extend(lone.into_iter().take(MOST_LONE_SEEDS));
    }
    for seed in lone_seeds {
        search.try_seed(seed);
    }
    search.found
}

impl Search<'_> {
    /// Whether a clear grid covers the point. An unclear grid may have been outlined wrongly, so it does not count.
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
        if self.wasted_work > MOST_WASTED_WORK
            || self.is_taken(seed.origin)
            || self.failed_cells.iter().filter(is_same).count() >= 2
        {
            return;
        }
        let (lattice, wasted_work) = (Lattice::grow(self.pyramid, seed), self.wasted_work);
        for outline in outlines(&lattice).flat_map(|outline| self.refined(outline)).collect::<Vec<_>>() {
            let is_unfit = |cell: Frame| {
                cell.pitch() < SMALLEST_CELL || !self.pyramid.contains(cell.origin) || self.is_taken(cell.origin)
            };
            if outline.cells().any(is_unfit) || self.tried.iter().any(|other| outline.is_close_to(other)) {
                continue;
            }
            let found = self.read(outline.clone());
            let is_clear = found.as_ref().is_some_and(|found| found.is_clear);
            if let Some(found) = found {
                self.keep(found);
            }
            if is_clear {
                self.wasted_work = wasted_work;
                return;
            }
            self.tried.push(outline);
        }
        self.wasted_work += lattice.effort;
        self.failed_cells.extend(lattice.closed_cells());
    }

    /// Adds a grid. Of grids that overlap, only the one with the best score is kept.
    fn keep(&mut self, new: FoundGrid) {
        let overlaps = |old: &FoundGrid| old.outline.cells().any(|cell| new.outline.covers(cell.origin));
        if !self.found.iter().any(|old| old.score >= new.score && overlaps(old)) {
            self.found.retain(|old| !overlaps(old));
            self.found.push(new);
        }
    }

    /// An outline of 3 x 3 boxes may come from a seed that missed the thin lines. This looks for those lines again from
    /// the middle cell, and returns the outlines to try.
    fn refined(&mut self, outline: Outline) -> Vec<Outline> {
        if outline.is_ruled {
            return vec![outline];
        }
        let Some(middle) = outline.cells().nth(40) else { return vec![outline] };
        let lattice = Lattice::grow(self.pyramid, middle);
        self.wasted_work += lattice.effort;
        match outlines(&lattice).find(|outline| outline.is_ruled && outline.size == 9) {
            Some(ruled) => vec![ruled],
            None if lattice.closed_cells().len() >= 81 => Vec::new(),
            // An app may draw no border, and then only the middle box has been measured well.
            None => vec![outline.extended_from(middle), outline],
        }
    }

    /// Reads an outline's cells, after turning it upright. `None` if the contents are not a Sudoku.
    fn read(&mut self, mut outline: Outline) -> Option<FoundGrid> {
        let (mut predictions, pose) = self.predict_cells(&outline, true)?;
        if pose != 0 {
            outline = outline.upright(pose);
            predictions = self.predict_cells(&outline, false)?.0;
        }
        FoundGrid::new(outline, predictions)
    }

    /// Runs the network on each cell, and returns the results and the pose that the digits vote for. It gives up if too
    /// many cells are unreadable. If `may_turn`, it also stops once the grid is clearly not upright.
    fn predict_cells(&mut self, outline: &Outline, may_turn: bool) -> Option<(Vec<Prediction>, usize)> {
        let (mut predictions, mut unreadable) = (Vec::new(), 0.0);
        // Most pictures are upright.
        let mut votes = [3.0, 0.0, 0.0, 0.0, -2.0, -2.0, -2.0, -2.0];
        for cell in outline.cells() {
            let prediction = Prediction::of(self.pyramid, cell);
            self.wasted_work += NODES_FOR_A_CELL;
            unreadable += prediction.unreadable();
            for (vote, pose) in votes.iter_mut().zip(prediction.poses) {
                *vote += prediction.digit_probability() * (pose + 0.01).ln();
            }
            predictions.push(prediction);
            let pose = most_likely(&votes);
            if unreadable > 4.0 + 0.25 * predictions.len() as f32 {
                return None;
            } else if may_turn && pose != 0 && votes.iter().filter(|&&vote| vote > votes[pose] - 15.0).count() == 1 {
                break;
            }
        }
        Some((predictions, most_likely(&votes)))
    }
}
