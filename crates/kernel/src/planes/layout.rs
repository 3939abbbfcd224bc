//! How many planes there are, and which of them holds which fact about a node.

/// The number of lanes in one 128-bit block of a plane. As many planes are transposed into one block of a node.
pub(super) const LANES_OF_BLOCK: usize = 128;
/// The number of planes that are transposed: 324 for the permutations, some for the guess, and padding.
pub(super) const PLANES: usize = 3 * LANES_OF_BLOCK;

/// For each band and permutation, the plane of each digit.
pub(super) type Bands<V> = [[[V; 9]; 6]; 6];

#[inline(always)]
pub(super) fn bands_of<V>(nodes: &mut [V; PLANES]) -> &mut Bands<V> {
    let bands = nodes.as_chunks_mut().0.as_chunks_mut().0;
    bands.first_chunk_mut().expect("there are more than 324 planes")
}
