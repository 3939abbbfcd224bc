//! The chains and cycles of Sudoku Explainer, which it rates from 6.5 upwards.
//!
//! A *statement* says that a candidate is true (*on*) or false (*off*). Each candidate is in four groups (see `group`),
//! and exactly one member of a group is true. So there are two kinds of implication:
//!
//! - A candidate that is on puts off its *conflicts*: the other members of its groups. That is a *weak link*.
//! - A candidate that is off puts on its *partner*: the only other member of a group. That is a *strong link*.
//!
//! A rating depends on which proof is found first, so proofs must come from the same slow, ordered search as Sudoku
//! Explainer's. Speed comes from first working out with bit sets which assumptions lead anywhere, and searching only
//! from those.
//!
//! | module | job |
//! |---|---|
//! | `static_chains`, `family` | cycles and chains in which each statement follows from the one before it |
//! | `forcing` | chains that branch |
//! | `reachability`, `starts`, `assumptions` | which assumptions are worth following |
//! | `weak_links` | the conflicts of each candidate in a position |
//! | `propagate`, `trail` | all that follows from one assumption, and the proofs in it |
//! | `inner_steps` | the patterns and nested chains that the deeper levels use |
//! | `collect` | which of the steps wins |

mod assumptions;
mod bit_set;
mod collect;
mod family;
pub(super) mod forcing;
mod inner_steps;
mod propagate;
mod reachability;
mod starts;
pub(super) mod static_chains;
mod trail;
mod weak_links;

use super::group::{Id, house_of};
use super::{Candidate, Cause};
use crate::grid::House;

/// The finders of chains that branch.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Forcing {
    /// Follows one digit only. A candidate that is off is deleted, which may make new strong links.
    Nishio,
    /// Follows all digits, with only the strong links that the position already has.
    Multiple,
    /// Follows all digits, and deletes candidates as Nishio does. The number says which inner steps are allowed: 0 has
    /// none, 1 has patterns, 2 adds static chains, and 3 adds multiple chains. From 4 on, level `n` has patterns and
    /// the dynamic chains of level `n - 4`.
    Dynamic(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Statement {
    id: Id,
    is_on: bool,
}

impl Statement {
    fn on(id: Id) -> Self {
        Self { id, is_on: true }
    }

    fn off(id: Id) -> Self {
        Self { id, is_on: false }
    }

    fn link(self, cause: Cause, premises: Vec<usize>) -> super::Link {
        super::Link { candidate: Candidate::of(self.id), holds: self.is_on, cause, premises }
    }
}

fn cause_in(group: usize) -> Cause {
    house_of(group).map_or(Cause::Cell, |house| Cause::House(House::at(house)))
}
