//! The planes layout, for a large batch of givens. It is bit-sliced: a vector, or *plane*, holds one yes-or-no fact
//! about each of 128, 256 or 512 nodes.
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
//! has taken it. No bit is idle, and the rules need only AND and OR. But one node cannot be copied out of the planes
//! cheaply, so between rounds they are *transposed*, which brings each node's bits together in 48 bytes.

mod choice;
mod digits;
mod layout;
mod packed;
mod rules;
mod transpose;

pub(crate) use packed::Packed;

use crate::Digits;
use crate::vector::{Plane, blocks, blocks_mut};
use layout::{LANES_OF_BLOCK, PLANES, bands_of};
use rules::BoxState;

/// The verdicts on 64 lanes, with a bit for each. A lane that is neither open nor solved is dead.
pub(crate) struct PlaneVerdicts {
    pub(crate) solved: u64,
    pub(crate) open: u64,
    /// Open, and changed by the last full pass. The other open lanes are at the rules' fixed point.
    pub(crate) changing: u64,
    /// Open, and given a guess by the last call of [`Planes::choose`].
    pub(crate) guessing: u64,
}

/// The nodes in the lanes. Each step is taken in all lanes at once, and is out of line: inlined all together, the steps
/// take minutes to compile.
#[repr(C)]
pub(crate) struct Planes<V> {
    nodes: [V; PLANES],
    boxes: [BoxState<V>; 9],
    dead: V,
    unsolved: V,
    changed: V,
    guessing: V,
    /// Givens on their way in and solutions on their way out, with four bits for a cell.
    digits: [V; PLANES],
}

impl<V: Plane> Planes<V> {
    pub(crate) fn new(cpu: V) -> Self {
        let (nodes, boxes) = ([cpu; PLANES], [BoxState { open: [cpu; 9], unplaced: [cpu; 9] }; 9]);
        Self { nodes, boxes, dead: cpu, unsolved: cpu, changed: cpu, guessing: cpu, digits: nodes }
    }

    /// The indices of a lane's three blocks while the planes are transposed.
    #[inline(always)]
    fn blocks_of_lane(lane: usize) -> [usize; 3] {
        let first = lane % LANES_OF_BLOCK * (V::LANES / LANES_OF_BLOCK) + lane % V::LANES / LANES_OF_BLOCK;
        [first, first + V::LANES, first + 2 * V::LANES]
    }

    #[inline(always)]
    pub(crate) fn read_node(&self, lane: usize, node: &mut Packed) {
        unroll!(part in [0, 1, 2] {
            node.0[part] = blocks(&self.nodes)[Self::blocks_of_lane(lane)[part]];
        });
    }

    /// Reads a lane's node without the child that the lane will take next, and returns whether any child is left.
    #[inline(always)]
    pub(crate) fn read_other_children(&self, lane: usize, node: &mut Packed) -> bool {
        self.read_node(lane, node);
        node.keep_children_after_first(blocks(&self.nodes)[Self::blocks_of_lane(lane)[2]][packed::PERMUTATIONS % 16])
    }

    #[inline(always)]
    pub(crate) fn write_node(&mut self, lane: usize, node: &Packed) {
        unroll!(part in [0, 1, 2] {
            blocks_mut(&mut self.nodes)[Self::blocks_of_lane(lane)[part]] = node.0[part];
        });
    }

    #[inline(always)]
    pub(crate) fn write_givens(&mut self, lane: usize, givens: &Digits) {
        unroll!(band in [0, 1, 2] {
            blocks_mut(&mut self.digits)[Self::blocks_of_lane(lane)[band]] = digits::pack(&givens.as_chunks().0[band]);
        });
    }

    /// Reads what [`Planes::write_solutions`] has written.
    #[inline(always)]
    pub(crate) fn read_solution(&self, lane: usize, solution: &mut Digits) {
        unroll!(band in [0, 1, 2] {
            let block = blocks(&self.digits)[Self::blocks_of_lane(lane)[band]];
            digits::unpack(block, &mut solution.as_chunks_mut().0[band]);
        });
    }

    /// The verdicts on the 64 lanes from `64 * word` on, limited to those in `occupied`.
    #[inline(always)]
    pub(crate) fn verdicts(&self, word: usize, occupied: u64) -> PlaneVerdicts {
        let lanes = |plane| u64::from_le_bytes(blocks(std::slice::from_ref(plane)).as_flattened().as_chunks().0[word]);
        let alive = occupied & !lanes(&self.dead);
        let open = alive & lanes(&self.unsolved);
        let (changing, guessing) = (open & lanes(&self.changed), open & lanes(&self.guessing));
        PlaneVerdicts { solved: alive & !open, open, changing, guessing }
    }

    /// Converts the givens from [`Planes::write_givens`] into planes.
    pub(crate) fn load_givens(&mut self) {
        transpose::transpose(&mut self.digits);
        out_of_line!(self.dead, {
            self.dead = digits::read_givens(&self.digits, bands_of(&mut self.nodes), &mut self.boxes);
            self.changed = self.dead.filled(u8::MAX);
        });
    }

    /// Converts between the planes and the form in which single nodes can be read and written.
    pub(crate) fn transpose(&mut self) {
        transpose::transpose(&mut self.nodes);
    }

    /// Prepares for a round: takes the first child of each node that has a guess, and works out which cells are taken.
    pub(crate) fn resume(&mut self) {
        out_of_line!(self.dead, {
            choice::take_first_child(&mut self.nodes);
            rules::resume(bands_of(&mut self.nodes), &mut self.boxes);
            self.dead = self.dead.filled(0);
        });
    }

    /// Applies the cheap rules, which are all but naked singles and hidden triples.
    pub(crate) fn light_pass(&mut self) {
        out_of_line!(self.dead, rules::light_pass(&mut self.nodes, &mut self.boxes));
    }

    /// Applies all the rules, and watches for change.
    pub(crate) fn full_pass(&mut self) {
        out_of_line!(self.dead, {
            let (dead, changed) = rules::full_pass(&mut self.nodes, &mut self.boxes);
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

    /// Chooses a guess for each lane that has stalled. If `is_eager`, lanes that are still changing get one too.
    pub(crate) fn choose(&mut self, is_eager: bool) {
        out_of_line!(self.dead, {
            let waiting = self.changed.and(self.dead.filled(if is_eager { 0 } else { u8::MAX }));
            self.guessing = choice::choose(&mut self.nodes, waiting);
        });
    }

    /// Writes out the solution of each solved lane.
    pub(crate) fn write_solutions(&mut self) {
        out_of_line!(self.dead, digits::write_solutions(bands_of(&mut self.nodes), &mut self.digits));
        transpose::transpose(&mut self.digits);
    }
}
