//! Converts between frames, which hold all cells of one node, and the wide layout's vectors, which hold one cell of
//! many nodes.

use crate::frame::Slab;
use crate::vector::{BLOCK, Vector};

/// Transposes each 8 x 8 square of lanes.
#[inline(always)]
fn transpose_blocks<V: Vector>(rows: [V; BLOCK]) -> [V; BLOCK] {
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

/// Fills one vector for each of a band's 27 cells. The slabs of neighbouring lanes are a frame apart in `slabs`.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn slabs_to_lanes<V: Vector>(cpu: V, slabs: &[Slab], cells: &mut [V]) {
    let mut squares = [[cpu; BLOCK]; 4];
    unroll!(lane in [0, 1, 2, 3, 4, 5, 6, 7] {
        let parts = cpu.gather(&slabs[3 * lane..], 3 * BLOCK);
        [squares[0][lane], squares[1][lane], squares[2][lane], squares[3][lane]] = parts;
    });
    unroll!(part in [0, 1, 2, 3] {
        let columns = transpose_blocks(squares[part]);
        unroll!(column in [0, 1, 2, 3, 4, 5, 6, 7] {
            if BLOCK * part + column < 27 {
                cells[BLOCK * part + column] = columns[column];
            }
        });
    });
}

/// The reverse of [`slabs_to_lanes`].
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn lanes_to_slabs<V: Vector>(cells: &[V], slabs: &mut [Slab]) {
    let mut squares = [[cells[0]; BLOCK]; 4];
    unroll!(part in [0, 1, 2, 3] {
        // The padding takes copies of the last cell, which lets the compiler share shuffles.
        unroll!(column in [0, 1, 2, 3, 4, 5, 6, 7] {
            squares[part][column] = cells[(BLOCK * part + column).min(26)];
        });
        squares[part] = transpose_blocks(squares[part]);
    });
    unroll!(lane in [0, 1, 2, 3, 4, 5, 6, 7] {
        let parts = [squares[0][lane], squares[1][lane], squares[2][lane], squares[3][lane]];
        V::scatter(parts, &mut slabs[3 * lane..], 3 * BLOCK);
    });
}
