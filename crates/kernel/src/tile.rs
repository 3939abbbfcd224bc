//! A node as nine tiles, which `round::tiled` has a drawing of.

use crate::frame::{EMPTY_FRAME, Frame};
use crate::guess::lies_off;
use crate::vector::Tiles;
use std::ptr::{from_mut, from_ref};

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

/// For each lane of a node, its place in a frame; and the reverse.
static PLACES: ([u16; 9 * 16], [u16; 3 * 32]) = {
    let (mut in_frame, mut in_node, mut lane) = ([0; 9 * 16], [0; 3 * 32], 0);
    while lane < in_frame.len() {
        let cell = cell_at(lane / 16, lane % 16);
        let place = cell / 27 * 32 + cell % 27;
        (in_frame[lane], in_node[place]) = (place as u16, lane as u16);
        lane += 1;
    }
    (in_frame, in_node)
};

const _: () = assert!(size_of::<Tile>() == 32 && size_of_val(&TURNED_ACROSS_BYTES[0]) == 16);
const _: () =
    assert!(size_of::<Node>() == size_of::<[u16; 9 * 16]>() && size_of::<Frame>() == size_of::<[u16; 3 * 32]>());

#[inline(always)]
pub(crate) fn frame_to_node(cpu: impl Tiles, frame: &Frame, node: &mut Node) {
    // SAFETY: both are nothing but lanes, and as many as is asserted above.
    let (from, to) = unsafe { (&*from_ref(frame).cast::<[u16; 3 * 32]>(), &mut *from_mut(node).cast()) };
    cpu.rearrange(from, &PLACES.0, to);
}

#[inline(always)]
pub(crate) fn frame_of(cpu: impl Tiles, node: &Node) -> Frame {
    let mut frame = EMPTY_FRAME;
    // SAFETY: as above.
    let (from, to) = unsafe { (&*from_ref(node).cast::<[u16; 9 * 16]>(), &mut *from_mut(&mut frame).cast()) };
    cpu.rearrange(from, &PLACES.1, to);
    frame
}
