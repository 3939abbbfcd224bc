//! What the rows of one table share, which the writers need too.

#[derive(Debug)]
pub(crate) struct Columns {
    pub(crate) delimiter: u8,
    /// The header's, or made up if there is none.
    pub(crate) names: Vec<Vec<u8>>,
    pub(crate) has_header: bool,
    pub(crate) puzzle: usize,
}

impl Columns {
    /// Empty for a field beyond the header.
    pub(crate) fn name(&self, column: usize) -> &[u8] {
        self.names.get(column).map_or(&[], Vec::as_slice)
    }
}
