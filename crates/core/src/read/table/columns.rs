//! A table's delimiter and column names, which the writers need too.

#[derive(Debug)]
pub(crate) struct Columns {
    pub(crate) delimiter: u8,
    /// The names in the header, or made-up ones if there is no header.
    pub(crate) names: Vec<Vec<u8>>,
    pub(crate) has_header: bool,
    pub(crate) puzzle: usize,
}

impl Columns {
    /// The column's name, which is empty for a field beyond the header.
    pub(crate) fn name(&self, column: usize) -> &[u8] {
        self.names.get(column).map_or(&[], Vec::as_slice)
    }
}
