//! The layout for a batch of givens: a bit for each node, so that a vector, or *plane*, holds 128, 256 or 512 of them.
//!
//! ```text
//!                                       node 0 1 2 3 4 5 6 7 ...
//!   band 0, permutation E0, digit 1        [ 1 0 0 1 1 0 1 0 ... ]
//!   band 0, permutation E0, digit 2        [ 0 0 1 1 0 0 0 1 ... ]
//!    ...
//!   band 5, permutation O2, digit 9        [ 1 1 0 0 1 0 1 1 ... ]
//! ```
//!
//! A node is nothing but these 324 bits: a cell offers a digit if both of its triads can hold it, and no other digit
//! has taken it. No bit is idle, and the rules need only AND and OR. But a node cannot be read from the planes, so
//! between rounds they are *turned*, which brings each node's bits together in 48 bytes.

mod choice;
mod digits;
mod packed;
mod rules;
mod turn;

pub(crate) use packed::Packed;

use crate::Digits;
use crate::vector::{Plane, blocks, blocks_mut};
use rules::BoxState;

/// The nodes in one block of a plane, and the planes that turn into one block of a node.
const LANES_OF_BLOCK: usize = 128;
/// The planes that are turned.
const TURNED: usize = 3 * LANES_OF_BLOCK;

/// For each band and permutation, the plane of each digit.
type Bands<V> = [[[V; 9]; 6]; 6];

/// Sets of 64 lanes. A lane that is neither open nor solved is dead.
pub(crate) struct Verdicts {
    pub(crate) solved: u64,
    pub(crate) open: u64,
    /// Open, and changed by the last sweep. The other open lanes are at the rules' fixed point.
    pub(crate) changing: u64,
    /// Open, and given a guess by the last choice.
    pub(crate) guessing: u64,
}

/// The nodes in the lanes. Each step is taken in all lanes at once, and is out of line: inlined all together, the steps
/// take minutes to compile.
#[repr(C)]
pub(crate) struct Planes<V> {
    nodes: [V; TURNED],
    boxes: [BoxState<V>; 9],
    dead: V,
    unsolved: V,
    changed: V,
    guessing: V,
    /// Givens on their way in and solutions on their way out, with four bits for a cell.
    digits: [V; TURNED],
}

impl<V: Plane> Planes<V> {
    pub(crate) fn new(cpu: V) -> Self {
        let (nodes, boxes) = ([cpu; TURNED], [BoxState { open: [cpu; 9], loose: [cpu; 9] }; 9]);
        Self { nodes, boxes, dead: cpu, unsolved: cpu, changed: cpu, guessing: cpu, digits: nodes }
    }

    /// Where a lane's three blocks lie while the planes are turned.
    #[inline(always)]
    fn seat(lane: usize) -> [usize; 3] {
        let first = lane % LANES_OF_BLOCK * (V::LANES / LANES_OF_BLOCK) + lane % V::LANES / LANES_OF_BLOCK;
        [first, first + V::LANES, first + 2 * V::LANES]
    }

    #[inline(always)]
    pub(crate) fn read_node(&self, lane: usize, node: &mut Packed) {
        unroll!(part in [0, 1, 2] {
            node.0[part] = blocks(&self.nodes)[Self::seat(lane)[part]];
        });
    }

    /// Reads a lane's node without the child that the lane will take, and returns whether it has another.
    #[inline(always)]
    pub(crate) fn read_other_children(&self, lane: usize, node: &mut Packed) -> bool {
        self.read_node(lane, node);
        node.keep_children_after_first(blocks(&self.nodes)[Self::seat(lane)[2]][packed::PERMUTATIONS % 16])
    }

    #[inline(always)]
    pub(crate) fn seat_node(&mut self, lane: usize, node: &Packed) {
        unroll!(part in [0, 1, 2] {
            blocks_mut(&mut self.nodes)[Self::seat(lane)[part]] = node.0[part];
        });
    }

    #[inline(always)]
    pub(crate) fn seat_givens(&mut self, lane: usize, givens: &Digits) {
        unroll!(band in [0, 1, 2] {
            blocks_mut(&mut self.digits)[Self::seat(lane)[band]] = digits::pack(&givens.as_chunks().0[band]);
        });
    }

    /// Reads what [`Planes::leave`] has written.
    #[inline(always)]
    pub(crate) fn read_solution(&self, lane: usize, solution: &mut Digits) {
        unroll!(band in [0, 1, 2] {
            digits::unpack(blocks(&self.digits)[Self::seat(lane)[band]], &mut solution.as_chunks_mut().0[band]);
        });
    }

    /// The verdicts on those of the lanes from `64 * word` on that are `seated`.
    #[inline(always)]
    pub(crate) fn verdicts(&self, word: usize, seated: u64) -> Verdicts {
        let lanes = |plane| u64::from_le_bytes(blocks(std::slice::from_ref(plane)).as_flattened().as_chunks().0[word]);
        let alive = seated & !lanes(&self.dead);
        let open = alive & lanes(&self.unsolved);
        let (changing, guessing) = (open & lanes(&self.changed), open & lanes(&self.guessing));
        Verdicts { solved: alive & !open, open, changing, guessing }
    }

    /// Makes planes of the givens that were seated.
    pub(crate) fn enter_givens(&mut self) {
        turn::turn(&mut self.digits);
        out_of_line!(self.dead, {
            self.dead = digits::read_givens(&self.digits, bands_of(&mut self.nodes), &mut self.boxes);
            self.changed = self.dead.filled(u8::MAX);
        });
    }

    /// Makes planes of the nodes that were seated, or the reverse.
    pub(crate) fn turn(&mut self) {
        turn::turn(&mut self.nodes);
    }

    /// Takes the first child of each node that has a guess, and works out which cells are taken.
    pub(crate) fn recall(&mut self) {
        out_of_line!(self.dead, {
            choice::take_first_child(&mut self.nodes);
            rules::recall(bands_of(&mut self.nodes), &mut self.boxes);
            self.dead = self.dead.filled(0);
        });
    }

    /// Applies the rules that are cheap: all but naked singles and triples.
    pub(crate) fn skim(&mut self) {
        out_of_line!(self.dead, rules::skim(&mut self.nodes, &mut self.boxes));
    }

    /// Applies all the rules, and watches for change.
    pub(crate) fn sweep(&mut self) {
        out_of_line!(self.dead, {
            let (dead, changed) = rules::sweep(&mut self.nodes, &mut self.boxes);
            (self.dead, self.changed) = (self.dead.or(dead), changed);
        });
    }

    /// Finds the lanes that are dead or solved.
    pub(crate) fn judge(&mut self) {
        out_of_line!(self.dead, {
            self.dead = self.dead.or(rules::unplaceable(bands_of(&mut self.nodes)));
            self.unsolved = rules::unsolved(&self.boxes);
        });
    }

    /// Gives a guess to each lane that has stalled or, if `is_eager`, that has any.
    pub(crate) fn choose(&mut self, is_eager: bool) {
        out_of_line!(self.dead, {
            let waiting = self.changed.and(self.dead.filled(if is_eager { 0 } else { u8::MAX }));
            self.guessing = choice::choose(&mut self.nodes, waiting);
        });
    }

    /// Writes out the solution of each solved lane.
    pub(crate) fn leave(&mut self) {
        out_of_line!(self.dead, digits::write_solutions(bands_of(&mut self.nodes), &mut self.digits));
        turn::turn(&mut self.digits);
    }
}

#[inline(always)]
fn bands_of<V>(nodes: &mut [V; TURNED]) -> &mut Bands<V> {
    let bands = nodes.as_chunks_mut().0.as_chunks_mut().0;
    bands.first_chunk_mut().expect("324 planes are fewer than are turned")
}
