//! Searches one tree depth first, in the tiled layout. Where a vector holds two nodes, the second slot works ahead on
//! the next open node.

use super::read_solution;
use crate::Digits;
use crate::guess::{Guess, OFF_PERMUTATION_IN_TILES};
use crate::puzzles::InputKind;
use crate::round::tiled::{self, RoundResult};
use crate::tile::{EMPTY_NODE, TiledNode, frame_of, frame_to_node};
use crate::tree::{Goal, Tree};
use crate::vector::{Tiles, Vector};

/// Two nodes have no more children than this.
const MOST_CHILDREN: usize = 12;

/// The open nodes, with the next one on top. It grows only between rounds, since a call to the allocator during a round
/// would spill every register.
struct Stack<'a> {
    nodes: &'a mut Vec<TiledNode>,
    height: usize,
}

impl Stack<'_> {
    #[inline(always)]
    fn make_room(&mut self, more: usize) {
        if self.nodes.len() < self.height + more {
            self.nodes.resize(2 * (self.height + more), EMPTY_NODE);
        }
    }

    #[inline(always)]
    fn push<T: Tiles>(&mut self, cells: &[T; 9], slot: usize) {
        let node = &mut self.nodes[self.height];
        unroll!(tile in [0, 1, 2, 3, 4, 5, 6, 7, 8] {
            node[tile] = cells[tile].tile(slot);
        });
        self.height += 1;
    }

    /// Stacks what is left of the node in a slot: nothing if it is dead, its children if it has stalled, or else
    /// itself.
    #[inline(always)]
    fn put_back<T: Tiles>(&mut self, cells: &[T; 9], result: &RoundResult<T>, slot: usize) {
        if result.verdicts.stalled >> slot & 1 == 1 {
            let Guess { digit, band, permutations: mut left } = result.guess(slot);
            while left != 0 {
                let last = left.ilog2();
                left ^= 1 << last;
                let (off, digit, mut child) =
                    (&OFF_PERMUTATION_IN_TILES[usize::from(band)][last as usize], cells[0].splat(digit), *cells);
                unroll!(tile in [0, 1, 2, 3, 4, 5, 6, 7, 8] {
                    child[tile] = child[tile].without(digit.load_tiles([&off[tile]; 2]).and(digit));
                });
                self.push(&child, slot);
            }
        } else if result.verdicts.dead >> slot & 1 == 0 {
            self.push(cells, slot);
        }
    }
}

/// Searches until the tree is finished or `rounds` have passed. `scratch` is working memory.
///
/// If `solutions` is given, every solution is added to it in order, and the tree's goal is ignored.
pub(crate) fn alone<V: Vector, T: Tiles>(
    cpu: (V, T),
    scratch: &mut Vec<TiledNode>,
    tree: &mut Tree,
    rounds: usize,
    solutions: Option<&mut Vec<Digits>>,
) {
    match tree.kind {
        InputKind::Givens => out_of_line!(cpu.0, tree => walk::<V, T, false>(cpu, scratch, tree, rounds, solutions)),
        InputKind::Candidates => out_of_line!(cpu.0, tree => walk::<V, T, true>(cpu, scratch, tree, rounds, solutions)),
    }
}

#[inline(always)]
fn walk<V: Vector, T: Tiles, const PAIRS: bool>(
    (vector, cpu): (V, T),
    scratch: &mut Vec<TiledNode>,
    tree: &mut Tree,
    rounds: usize,
    mut solutions: Option<&mut Vec<Digits>>,
) {
    let mut stack = Stack { nodes: scratch, height: 0 };
    stack.make_room(tree.open.len());
    for frame in &tree.open {
        frame_to_node(frame, &mut stack.nodes[stack.height]);
        stack.height += 1;
    }
    tree.open.clear();
    for _ in 0..rounds {
        let Some(first) = stack.height.checked_sub(1) else { return };
        stack.make_room(MOST_CHILDREN);
        let (last, mut cells) = (stack.height.saturating_sub(T::NODES), [cpu; 9]);
        unroll!(tile in [0, 1, 2, 3, 4, 5, 6, 7, 8] {
            cells[tile] = cpu.load_tiles([&stack.nodes[first][tile], &stack.nodes[last][tile]]);
        });
        stack.height = last;
        let result = tiled::round::<T, PAIRS>(&mut cells, tree.goal);
        if T::NODES == 2 && last != first {
            // A solution in the second slot must wait for its turn, so it goes back on the stack too.
            stack.put_back(&cells, &result, 1);
        }
        stack.put_back(&cells, &result, 0);
        if result.verdicts.solved & 1 == 1 {
            stack.height -= 1;
            read_solution(vector, &frame_of(&stack.nodes[stack.height]), &mut tree.found.solution);
            if let Some(solutions) = &mut solutions {
                solutions.push(tree.found.solution);
                continue;
            }
            tree.found.count = (tree.found.count + 1).min(tree.goal.limit());
            if tree.goal == Goal::First || tree.found.count == tree.goal.limit() {
                return;
            }
        }
    }
    for node in &stack.nodes[..stack.height] {
        tree.open.push(frame_of(node));
    }
}
