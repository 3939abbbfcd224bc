//! A node as nine tiles, which `round::tiled` has a drawing of.

use crate::frame::{EMPTY_FRAME, Frame};
use crate::guess::lies_off;

/// Four rows of four lanes.
#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub(crate) struct Tile(pub(crate) [u16; 16]);

/// A tile for each place in a box, in reading order.
pub(crate) type Node = [Tile; 9];

pub(crate) const EMPTY_NODE: Node = [Tile([0; 16]); 9];

const fn cell_at(tile: usize, lane: usize) -> usize {
    27 * (lane / 4 % 3) + 9 * (tile / 3) + 3 * (lane % 4 % 3) + tile % 3
}

#[allow(dead_code, reason = "some targets have only the portable back end")]
/// For each byte of two rows, the one that it takes when a tile is turned across once, and twice.
pub(crate) const TURNED_ACROSS_BYTES: [[u8; 16]; 2] =
    [[2, 3, 4, 5, 0, 1, 2, 3, 10, 11, 12, 13, 8, 9, 10, 11], [4, 5, 0, 1, 2, 3, 4, 5, 12, 13, 8, 9, 10, 11, 12, 13]];

/// For each band and permutation, all ones in the cells that lie off it.
pub(crate) static OFF_PERMUTATION: [[Node; 6]; 6] = {
    let mut table = [[EMPTY_NODE; 6]; 6];
    let mut entry = 0;
    while entry < 36 * 9 * 16 {
        let (band, permutation, tile, lane) = (entry / 144 / 6, entry / 144 % 6, entry / 16 % 9, entry % 16);
        if lies_off(band, permutation, cell_at(tile, lane)) {
            table[band][permutation][tile].0[lane] = u16::MAX;
        }
        entry += 1;
    }
    table
};

const _: () = assert!(size_of::<Tile>() == 32 && size_of_val(&TURNED_ACROSS_BYTES[0]) == 16);

// With every index a constant, the compiler makes shuffles of these two.

#[inline(always)]
pub(crate) fn frame_to_node(frame: &Frame, node: &mut Node) {
    unroll!(tile in [0, 1, 2, 3, 4, 5, 6, 7, 8] {
        let mut rows = [[0; 4]; 4];
        unroll!(row in [0, 1, 2, 3] {
            let cells = &frame[row % 3].0[tile / 3 * 9 + tile % 3..];
            rows[row] = [cells[0], cells[3], cells[6], cells[0]];
        });
        node[tile].0.copy_from_slice(rows.as_flattened());
    });
}

#[inline(always)]
pub(crate) fn frame_of(node: &Node) -> Frame {
    let mut frame = EMPTY_FRAME;
    unroll!(tile in [0, 1, 2, 3, 4, 5, 6, 7, 8] {
        unroll!(band in [0, 1, 2] {
            let (cells, row) = (&mut frame[band].0[tile / 3 * 9 + tile % 3..], &node[tile].0[4 * band..]);
            (cells[0], cells[3], cells[6]) = (row[0], row[1], row[2]);
        });
    });
    frame
}
