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
    /// In the order of their first cells.
    pub(super) fn orbits(self, size: usize) -> Vec<Orbit> {
        let orbit_of = |cell: usize| {
            let (row, column) = (cell / size, cell % size);
            let (up, back) = (size - 1 - row, size - 1 - column);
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
            let mut orbit: Orbit = images.iter().map(|(row, column)| row * size + column).chain([cell]).collect();
            orbit.sort_unstable();
            orbit.dedup();
            (orbit[0] == cell).then_some(orbit)
        };
        (0..size * size).filter_map(orbit_of).collect()
    }
}

pub(super) fn is_symmetric(digits: &[u8], orbits: &[Orbit]) -> bool {
    orbits.iter().all(|orbit| orbit[1..].iter().all(|&cell| (digits[cell] == 0) == (digits[orbit[0]] == 0)))
}
