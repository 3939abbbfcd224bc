//! The three families of static chain: on one digit, through cells with two candidates, and with any links.

use super::reachability::{EVERY_IMPLICATION, Implications};
use crate::logic::Technique;

/// A family of chains: which implications it uses, and how it is rated.
pub(super) struct Family {
    pub(super) implications: Implications,
    /// The technique and base rating of its cycles.
    pub(super) cycle: (Technique, f64),
    /// The technique and base rating of its forcing chains, if it has any.
    pub(super) chain: Option<(Technique, f64)>,
    /// Breaks ties between steps of equal rating and complexity. The lower wins.
    pub(super) kind: u8,
}

pub(super) const FAMILIES: [Family; 3] = [
    Family {
        implications: Implications { first_for_weak_links: 1, for_strong_links: 1..4 },
        cycle: (Technique::XCycle, 6.5),
        chain: Some((Technique::XChain, 6.6)),
        kind: 2,
    },
    Family {
        implications: Implications { first_for_weak_links: 0, for_strong_links: 0..1 },
        cycle: (Technique::YCycle, 6.5),
        chain: None,
        kind: 3,
    },
    Family {
        implications: EVERY_IMPLICATION,
        cycle: (Technique::Cycle, 7.0),
        chain: Some((Technique::ForcingChain, 7.0)),
        kind: 4,
    },
];
