//! Where the outlines and labels of cages go, so that overlapping cages can be told apart. Text and SVG drawings share
//! this.

use super::{Figure, Rules};

pub(crate) struct DrawnCage {
    pub(crate) cells: Vec<usize>,
    /// How far inside its cells the outline lies. Cages that share a cell have different depths, so that both show.
    pub(crate) depth: usize,
    /// Each label, with its cell. A cage in several separate parts has a label in each, with a letter to link them.
    pub(crate) labels: Vec<(usize, String)>,
}

impl Rules {
    /// Lays out everything that is drawn as a cage, whatever its rule.
    pub(crate) fn drawn_cages(&self) -> Vec<DrawnCage> {
        let mut cages = Vec::new();
        let mut cages_in = vec![0; self.cell_count()];
        for figure in self.untagged_figures() {
            if let Figure::Cage { cells, label } = figure {
                for &cell in &cells {
                    cages_in[cell] += 1;
                }
                cages.push((cells, label));
            }
        }
        // Each cell has a bit for every depth that is taken there.
        let mut depths = vec![0_u32; self.cell_count()];
        let mut labels_in = vec![0; self.cell_count()];
        let mut letters = ('a'..='z').cycle();
        let draw = |(cells, mut label): (Vec<usize>, String)| {
            let depth = cells.iter().fold(0, |taken, &cell| taken | depths[cell]).trailing_ones().min(31);
            for &cell in &cells {
                depths[cell] |= 1 << depth;
            }
            let parts = self.connected_parts(&cells);
            if parts.len() > 1 {
                label.extend(letters.next());
            }
            let mut labels = Vec::new();
            if !label.is_empty() {
                for part in &parts {
                    // A label is clearest in a cell that has no other label, and is in no other cage.
                    let crowding = |&cell: &usize| (labels_in[cell], cages_in[cell], cell);
                    let best = part.iter().copied().min_by_key(crowding).unwrap_or(0);
                    labels_in[best] += 1;
                    labels.push((best, label.clone()));
                }
            }
            DrawnCage { cells, depth: depth as usize, labels }
        };
        cages.into_iter().map(draw).collect()
    }

    /// Splits cells into connected parts by flood fill. The parts are in the order of their first cells.
    fn connected_parts(&self, cells: &[usize]) -> Vec<Vec<usize>> {
        let mut left = std::collections::BTreeSet::from_iter(cells.iter().copied());
        let mut parts = Vec::new();
        while let Some(first) = left.pop_first() {
            let (mut part, mut at) = (vec![first], 0);
            while let Some(&cell) = part.get(at) {
                part.extend(self.outline().around(cell).filter(|next| left.remove(next)));
                at += 1;
            }
            parts.push(part);
        }
        parts
    }
}
