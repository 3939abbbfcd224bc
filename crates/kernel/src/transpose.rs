//! Moving between frames, which hold one node's cells, and vectors, which hold one cell of many nodes.

use crate::frame::Slab;
use crate::vector::{BLOCK, Vector};

/// Turns each 8 x 8 tile of lanes about its diagonal.
#[inline(always)]
fn transpose_tiles<V: Vector>(rows: [V; BLOCK]) -> [V; BLOCK] {
    let mut columns = rows;
    let [ab, cd] = [rows[0].zip1(rows[1]), rows[2].zip1(rows[3])];
    let [ef, gh] = [rows[4].zip1(rows[5]), rows[6].zip1(rows[7])];
    unroll!(half in [0, 1] {
        let [top, bottom] = [ab[half].zip2(cd[half]), ef[half].zip2(gh[half])];
        unroll!(pair in [0, 1] {
            let first = 4 * half + 2 * pair;
            [columns[first], columns[first + 1]] = top[pair].zip4(bottom[pair]);
        });
    });
    columns
}

/// Which slab each lane stands for.
#[derive(Clone, Copy)]
pub(crate) struct Seating {
    /// How many lanes of each block are in use.
    pub(crate) lanes: usize,
    /// The distance between the slabs of neighbouring lanes.
    pub(crate) lane_stride: usize,
}

impl Seating {
    #[inline(always)]
    fn block_stride(self) -> usize {
        self.lanes * self.lane_stride
    }
}

/// One vector for each cell of a slab.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn slabs_to_lanes<V: Vector>(slabs: &[Slab], seating: Seating) -> [V; 27] {
    let mut cells = [V::filled(0); 27];
    let mut tiles = [[V::filled(0); BLOCK]; 4];
    unroll!(lane in [0, 1, 2, 3, 4, 5, 6, 7] {
        if lane < seating.lanes {
            let parts = V::gather(&slabs[lane * seating.lane_stride..], seating.block_stride());
            [tiles[0][lane], tiles[1][lane], tiles[2][lane], tiles[3][lane]] = parts;
        }
    });
    unroll!(part in [0, 1, 2, 3] {
        let columns = transpose_tiles(tiles[part]);
        unroll!(column in [0, 1, 2, 3, 4, 5, 6, 7] {
            if BLOCK * part + column < 27 {
                cells[BLOCK * part + column] = columns[column];
            }
        });
    });
    cells
}

/// The reverse of [`slabs_to_lanes`].
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn lanes_to_slabs<V: Vector>(cells: &[V], seating: Seating, slabs: &mut [Slab]) {
    let mut tiles = [[V::filled(0); BLOCK]; 4];
    unroll!(part in [0, 1, 2, 3] {
        // The padding takes copies of the last cell, which lets the compiler share shuffles.
        unroll!(column in [0, 1, 2, 3, 4, 5, 6, 7] {
            tiles[part][column] = cells[(BLOCK * part + column).min(26)];
        });
        tiles[part] = transpose_tiles(tiles[part]);
    });
    unroll!(lane in [0, 1, 2, 3, 4, 5, 6, 7] {
        if lane < seating.lanes {
            let parts = [tiles[0][lane], tiles[1][lane], tiles[2][lane], tiles[3][lane]];
            V::scatter(parts, &mut slabs[lane * seating.lane_stride..], seating.block_stride());
        }
    });
}
