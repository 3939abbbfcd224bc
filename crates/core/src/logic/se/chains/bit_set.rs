//! A set of small numbers, with one bit for each.

use crate::logic::se::group::{CANDIDATES, Id, member, memberships};
use std::sync::LazyLock;

/// A set of candidates, of groups, or of indices into a trail.
#[derive(Clone, Copy, Default)]
pub(super) struct BitSet([u64; CANDIDATES.div_ceil(64)]);

impl BitSet {
    pub(super) const FULL: Self = Self([u64::MAX; _]);

    /// The other members of a candidate's groups, whether or not a position has them.
    #[inline]
    pub(super) fn conflicts_of(id: Id) -> &'static Self {
        static CONFLICTS: LazyLock<Vec<BitSet>> = LazyLock::new(|| {
            let members = |id| {
                memberships(id).iter().flat_map(|membership| (0..9).map(|place| member(membership.group.into(), place)))
            };
            (0..CANDIDATES as Id).map(|id| members(id).filter(|&other| other != id).collect()).collect()
        });
        &CONFLICTS[usize::from(id)]
    }

    #[inline]
    pub(super) fn contains(&self, member: u16) -> bool {
        self.0[usize::from(member / 64)] >> (member % 64) & 1 == 1
    }

    /// Returns whether the member is new.
    #[inline]
    pub(super) fn insert(&mut self, member: u16) -> bool {
        let is_new = !self.contains(member);
        self.0[usize::from(member / 64)] |= 1 << (member % 64);
        is_new
    }

    #[inline]
    pub(super) fn keep(&mut self, other: &Self) {
        for (word, other) in self.0.iter_mut().zip(other.0) {
            *word &= other;
        }
    }

    #[inline]
    pub(super) fn include(&mut self, other: &Self) {
        for (word, other) in self.0.iter_mut().zip(other.0) {
            *word |= other;
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }
}

impl FromIterator<u16> for BitSet {
    fn from_iter<I: IntoIterator<Item = u16>>(members: I) -> Self {
        let mut set = Self::default();
        for member in members {
            set.0[usize::from(member / 64)] |= 1 << (member % 64);
        }
        set
    }
}
