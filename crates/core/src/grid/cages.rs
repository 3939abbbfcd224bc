//! Where the outlines and the labels of cages go, in any kind of drawing.

use super::{Figure, Rules};

pub(crate) struct DrawnCage {
    pub(crate) cells: Vec<usize>,
    /// Cages that share a cell differ in this, and are drawn one inside the other.
    pub(crate) depth: usize,
    /// The cells that carry its label. Parts that do not touch each have it, with a letter.
    pub(crate) labels: Vec<(usize, String)>,
}

impl Rules {
    /// Whatever is drawn as a cage.
    pub(crate) fn outlines(&self) -> Vec<DrawnCage> {
        let (mut cages, mut shares) = (Vec::new(), vec![0; self.cell_count()]);
        for figure in self.untagged_figures() {
            if let Figure::Cage { cells, label } = figure {
                cells.iter().for_each(|&cell| shares[cell] += 1);
                cages.push((cells, label));
            }
        }
        let (mut depths, mut labels_in, mut letters) =
            (vec![0_u32; shares.len()], vec![0; shares.len()], ('a'..='z').cycle());
        let draw = |(cells, label): (Vec<usize>, String)| {
            let depth = cells.iter().fold(0, |taken, &cell| taken | depths[cell]).trailing_ones().min(31);
            cells.iter().for_each(|&cell| depths[cell] |= 1 << depth);
            let parts = self.connected_parts(&cells);
            let label: String = label.chars().chain(letters.by_ref().take(usize::from(parts.len() > 1))).collect();
            let mut labels = Vec::new();
            for part in parts.iter().filter(|_| !label.is_empty()) {
                // A label says most in a cell that no other cage has.
                let best = part.iter().copied().min_by_key(|&cell| (labels_in[cell], shares[cell], cell)).unwrap_or(0);
                labels_in[best] += 1;
                labels.push((best, label.clone()));
            }
            DrawnCage { cells, depth: depth as usize, labels }
        };
        cages.into_iter().map(draw).collect()
    }

    /// In the order of their first cells.
    fn connected_parts(&self, cells: &[usize]) -> Vec<Vec<usize>> {
        let (mut left, mut parts) = (std::collections::BTreeSet::from_iter(cells.iter().copied()), Vec::new());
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
