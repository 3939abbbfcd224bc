use super::{House, HouseKind, Rules};

named! {
    /// A rule that is added to the usual ones. It prints and parses in lower case.
    Variant {
        /// Both long diagonals hold every digit.
        X = "x",
        /// So do windows in the shape of a box, one cell apart, from r2c2 on and clear of the edges.
        Windoku = "windoku",
        /// Cells a knight's move apart differ.
        Antiknight = "antiknight",
        /// Cells that touch at a corner differ.
        Antiking = "antiking",
        /// The cells in the same place of each box hold every digit.
        Disjoint = "disjoint",
    }
}

impl Variant {
    pub(crate) fn houses(self, rules: &Rules) -> Vec<(House, Vec<usize>)> {
        let (size, [height, width]) = (rules.size, rules.box_shape.unwrap_or([1, rules.size]));
        let window_of = |at: usize, side: usize| {
            Some(at / (side + 1)).filter(|&window| !at.is_multiple_of(side + 1) && window < (size - 1) / (side + 1))
        };
        match self {
            Self::X => {
                let diagonal = |number, cells| (House::new(HouseKind::Diagonal, number), cells);
                let cells =
                    |column_of: &dyn Fn(usize) -> usize| (0..size).map(|row| row * size + column_of(row)).collect();
                vec![diagonal(0, cells(&|row| row)), diagonal(1, cells(&|row| size - 1 - row))]
            }
            Self::Windoku => rules.partition(HouseKind::Window, |cell| {
                Some(window_of(cell / size, height)? * ((size - 1) / (width + 1)) + window_of(cell % size, width)?)
            }),
            Self::Disjoint => {
                rules.partition(HouseKind::Group, |cell| Some(cell / size % height * width + cell % size % width))
            }
            Self::Antiknight | Self::Antiking => Vec::new(),
        }
    }

    pub(super) fn pairs(self, size: usize) -> Vec<(House, Vec<usize>)> {
        let (kind, moves): (_, &[(usize, isize)]) = match self {
            Self::Antiknight => (HouseKind::KnightsMove, &[(1, -2), (1, 2), (2, -1), (2, 1)]),
            Self::Antiking => (HouseKind::KingsMove, &[(1, -1), (1, 1)]),
            Self::X | Self::Windoku | Self::Disjoint => return Vec::new(),
        };
        let pair = move |cell: usize, (down, across): (usize, isize)| {
            let (row, column) = (cell / size + down, (cell % size).checked_add_signed(across)?);
            (row < size && column < size).then(|| (House::new(kind, 0), vec![cell, row * size + column]))
        };
        (0..size * size).flat_map(|cell| moves.iter().filter_map(move |&step| pair(cell, step))).collect()
    }
}
