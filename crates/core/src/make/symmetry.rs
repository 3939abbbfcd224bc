use crate::grid::Outline;

named! {
    /// The pattern that a generated puzzle's givens have. It prints and parses as `half-turn`.
    #[derive(Default)]
    Symmetry {
        /// No pattern.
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
        /// Both of those.
        Mirrors = "mirrors",
        /// Mirrored in the diagonal from the top left.
        Diagonal = "diagonal",
        /// Mirrored in the diagonal from the top right.
        Antidiagonal = "antidiagonal",
        /// Mirrored in both diagonals.
        Diagonals = "diagonals",
    }
}

/// Cells that are all given or all blank.
pub(super) type Orbit = Vec<usize>;

impl Symmetry {
    /// In the order of their first cells. `None` if the board itself lacks the symmetry.
    pub(super) fn orbits(self, outline: &Outline) -> Option<Vec<Orbit>> {
        let ([rows, columns], mut orbits) = (outline.extent(), Vec::new());
        for (cell, [row, column]) in outline.places().enumerate() {
            let (up, back) = (rows - 1 - row, columns - 1 - column);
            let images: &[(usize, usize)] = match self {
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
            let mut orbit: Orbit =
                images.iter().map(|&place| outline.cell_at(place.into())).chain([Some(cell)]).collect::<Option<_>>()?;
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
