//! The symmetries of a puzzle's layout, as permutations of its cells and as orbits.

use crate::grid::Outline;

named! {
    /// The symmetry of a generated puzzle's givens, cages, regions and lines. It prints and parses as `half-turn`.
    #[derive(Default)]
    Symmetry {
        /// No symmetry.
        #[default]
        None = "none",
        /// The same upside down, as in most newspapers.
        HalfTurn = "half-turn",
        /// The same from all four sides.
        QuarterTurn = "quarter-turn",
        /// Left mirrors right.
        Mirror = "mirror",
        /// Top mirrors bottom.
        Flip = "flip",
        /// Left mirrors right, and top mirrors bottom.
        Mirrors = "mirrors",
        /// Mirrored in the diagonal from the top left.
        Diagonal = "diagonal",
        /// Mirrored in the diagonal from the top right.
        Antidiagonal = "antidiagonal",
        /// Mirrored in both diagonals.
        Diagonals = "diagonals",
    }
}

/// Cells that the symmetry maps to each other. They are all given or all blank.
pub(super) type Orbit = Vec<usize>;

/// For each cell, where one turn or reflection takes it.
pub(super) type Image = Vec<usize>;

impl Symmetry {
    /// The symmetry's turns and reflections, starting with the identity. `None` if the board itself lacks the symmetry.
    pub(super) fn images(self, outline: &Outline) -> Option<Vec<Image>> {
        let [rows, columns] = outline.extent();
        let mut images = vec![Vec::from_iter(0..outline.cell_count())];
        for [row, column] in outline.places() {
            let (up, back) = (rows - 1 - row, columns - 1 - column);
            let places: &[(usize, usize)] = match self {
                Self::None => &[],
                Self::HalfTurn => &[(up, back)],
                Self::QuarterTurn => &[(column, up), (up, back), (back, row)],
                Self::Mirror => &[(row, back)],
                Self::Flip => &[(up, column)],
                Self::Mirrors => &[(row, back), (up, column), (up, back)],
                Self::Diagonal => &[(column, row)],
                Self::Antidiagonal => &[(back, up)],
                Self::Diagonals => &[(column, row), (back, up), (up, back)],
            };
            images.resize(1 + places.len(), Vec::new());
            for (image, &place) in images[1..].iter_mut().zip(places) {
                image.push(outline.cell_at(place.into())?);
            }
        }
        Some(images)
    }

    /// The orbits, in the order of their first cells. `None` if the board itself lacks the symmetry.
    pub(super) fn orbits(self, outline: &Outline) -> Option<Vec<Orbit>> {
        let images = self.images(outline)?;
        let mut orbits = Vec::new();
        for cell in 0..outline.cell_count() {
            let mut orbit: Orbit = images.iter().map(|image| image[cell]).collect();
            orbit.sort_unstable();
            orbit.dedup();
            if orbit[0] == cell {
                orbits.push(orbit);
            }
        }
        Some(orbits)
    }
}

pub(super) fn is_symmetric(digits: &[u8], orbits: &[Orbit]) -> bool {
    orbits.iter().all(|orbit| orbit[1..].iter().all(|&cell| (digits[cell] == 0) == (digits[orbit[0]] == 0)))
}
