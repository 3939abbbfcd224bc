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
