//! The choice of search algorithm.

named! {
    /// The search algorithm. All but `Auto` are from the textbooks. Those are slow and handle only grids with boxes and
    /// no further rule, but their moves can be [traced](crate::Trace).
    #[derive(Default)]
    Engine {
        /// The fastest for the puzzle.
        #[default]
        Auto = "auto",
        /// Cell by cell in reading order. It finds solutions smallest first.
        Backtrack = "backtrack",
        /// The cell with the fewest candidates first.
        Mrv = "mrv",
        /// Knuth's Algorithm X, on dancing links.
        Dlx = "dlx",
    }
}
