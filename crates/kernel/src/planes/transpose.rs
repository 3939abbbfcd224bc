//! Converts between planes, which hold one bit of many nodes, and blocks, which hold many bits of one node.

use super::layout::{LANES_OF_BLOCK, PLANES};
use crate::vector::{Plane, exchange};

/// Transposes each 128 x 128 square of bits: first its bytes, and then the bits within them.
pub(super) fn transpose<V: Plane>(planes: &mut [V; PLANES]) {
    out_of_line!(planes[0], transpose_squares(planes));
}

#[inline(always)]
fn transpose_squares<V: Plane>(planes: &mut [V; PLANES]) {
    for square in planes.as_chunks_mut::<LANES_OF_BLOCK>().0 {
        let eights = square.as_chunks_mut::<8>().0;
        for bit in 0..8 {
            let mut rows = [eights[0][0]; 16];
            for (row, eight) in rows.iter_mut().zip(&*eights) {
                *row = eight[bit];
            }
            for (column, eight) in V::transposed_bytes(rows).into_iter().zip(&mut *eights) {
                eight[bit] = column;
            }
        }
        for eight in eights {
            unroll!(distance in [4, 2, 1] {
                let even_runs = eight[0].filled(u8::MAX / ((1 << distance) + 1));
                unroll!(pair in [0, 1, 2, 3] {
                    let low = pair / distance * 2 * distance + pair % distance;
                    [eight[low], eight[low + distance]] =
                        exchange(eight[low], eight[low + distance], distance as u32, even_runs);
                });
            });
        }
    }
}
