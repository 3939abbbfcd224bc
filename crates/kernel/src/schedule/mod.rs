//! Which node goes where.
//!
//! | module | for | layout |
//! |---|---|---|
//! | `own` | more puzzles than lanes | wide |
//! | `shared` | fewer puzzles, or one with a large tree | wide |
//! | `counting` | one count with a large tree | wide |
//! | `alone` | one puzzle with few open nodes | tiled |

pub(crate) mod alone;
mod counting;
pub(crate) mod own;
pub(crate) mod shared;

use crate::Digits;
use crate::frame::Frame;
use crate::vector::{MAX_LANES, Vector};

/// The lanes of a set, lowest first.
struct Each(u32);

impl Iterator for Each {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let lane = (self.0 != 0).then_some(self.0.trailing_zeros() as usize % MAX_LANES);
        self.0 &= self.0.wrapping_sub(1);
        lane
    }
}

#[inline(always)]
fn read_solution<V: Vector>(cpu: V, frame: &Frame, solution: &mut Digits) {
    let bands = solution.as_chunks_mut::<27>().0;
    unroll!(band in [0, 1, 2] {
        cpu.slab_to_digits(&frame[band], &mut bands[band]);
    });
}
