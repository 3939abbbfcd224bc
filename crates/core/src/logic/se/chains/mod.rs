//! Chains of implications.
//!
//! A statement says that a candidate is true (*on*) or false (*off*). One that is on puts its *rivals*, the
//! other members of its groups, off. One that is off puts the last other member of a group on.
//!
//! | module | job |
//! |---|---|
//! | `rivals` | the implications of a position |
//! | `reach`, `leads`, `survey` | which assumptions are worth following |
//! | `propagate` | all that follows from one assumption: a trail |
//! | `helpers` | the patterns and inner chains that deeper levels call on when that runs dry |
//! | `trail` | the size and the links of a proof |
//! | `forcing` | steps from one trail or several |
//! | `static_chains` | cycles and chains in which each link has one premise |
//! | `collect` | which steps win |

mod collect;
pub(super) mod forcing;
mod helpers;
mod leads;
mod propagate;
mod reach;
mod rivals;
mod set;
pub(super) mod static_chains;
mod survey;
mod trail;

use super::group::{Id, house_of};
use super::{Candidate, Cause};
use crate::grid::House;

/// The finders that work by propagation.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Forcing {
    /// One digit, with deletions taken into account.
    Nishio,
    /// All digits, with the position as it stands.
    Multiple,
    /// All digits, with deletions. The level says which helpers it has: none; patterns; those and static
    /// chains; those and multiple chains; and from 4 on, patterns and the dynamic finder of 4 levels less.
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
