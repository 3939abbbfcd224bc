//! A node as the tiled layout stores it: nine tiles. `round::tiled` has a drawing.

use crate::frame::{EMPTY_FRAME, Frame};

/// Four rows of four lanes.
#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub(crate) struct Tile(pub(crate) [u16; 16]);

/// A tile for each place in a box, in reading order.
pub(crate) type TiledNode = [Tile; 9];

pub(crate) const EMPTY_NODE: TiledNode = [Tile([0; 16]); 9];

pub(crate) const fn cell_at(tile: usize, lane: usize) -> usize {
    27 * (lane / 4 % 3) + 9 * (tile / 3) + 3 * (lane % 4 % 3) + tile % 3
}

/// The byte shuffles that rotate two rows of a tile across, by one box and by two.
#[allow(dead_code, reason = "some targets have only the portable back end")]
pub(crate) const ROTATED_ACROSS_BYTES: [[u8; 16]; 2] =
    [[2, 3, 4, 5, 0, 1, 2, 3, 10, 11, 12, 13, 8, 9, 10, 11], [4, 5, 0, 1, 2, 3, 4, 5, 12, 13, 8, 9, 10, 11, 12, 13]];

const _: () = assert!(size_of::<Tile>() == 32 && size_of_val(&ROTATED_ACROSS_BYTES[0]) == 16);

// Every index in these two conversions is a constant, so the compiler turns them into shuffles.

#[inline(always)]
pub(crate) fn frame_to_node(frame: &Frame, node: &mut TiledNode) {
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
pub(crate) fn frame_of(node: &TiledNode) -> Frame {
    let mut frame = EMPTY_FRAME;
    unroll!(tile in [0, 1, 2, 3, 4, 5, 6, 7, 8] {
        unroll!(band in [0, 1, 2] {
            let (cells, row) = (&mut frame[band].0[tile / 3 * 9 + tile % 3..], &node[tile].0[4 * band..]);
            (cells[0], cells[3], cells[6]) = (row[0], row[1], row[2]);
        });
    });
    frame
}
