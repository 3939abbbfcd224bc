//! Distinguishes the records in a wrapper object from its other members, such as metadata.
//!
//! An object that has the same keys as a record is a record too, even if its puzzle is unreadable. It is then reported
//! rather than skipped.

use crate::read::json::members;
use crate::read::problem::InputError;
use crate::read::record::block::Block;
use rustc_hash::FxBuildHasher;
use std::hash::BuildHasher;

/// These limits bound the memory. Real data has only a few sets of keys, and few objects that are not records.
const MOST_KINDS: usize = 64;
const MOST_PASSED: usize = 1 << 17;

#[derive(Default)]
pub(crate) struct Siblings {
    /// A hash of each set of keys that records have had.
    kinds: Vec<u64>,
    /// The kind and the line of each object that was skipped, before any record like it.
    passed: Vec<(u64, u64)>,
}

impl Siblings {
    /// Whether a member is a record. If it shows that earlier members with the same keys were records too, those are
    /// refused.
    pub(crate) fn is_record(&mut self, value: &[u8], line: u64, has_puzzle: bool, block: &mut Block) -> bool {
        let Ok(members) = members(value) else { return has_puzzle };
        let kind = members.iter().fold(0u64, |sum, (key, _)| sum.wrapping_add(FxBuildHasher.hash_one(key)));
        if self.kinds.contains(&kind) {
            return true;
        }
        if has_puzzle && self.kinds.len() < MOST_KINDS {
            self.kinds.push(kind);
            for (_, line) in self.passed.extract_if(.., |(own, _)| *own == kind) {
                block.refuse(
                    line,
                    InputError::new("this record has the same keys as the others, but no readable puzzle"),
                    b"",
                );
            }
        } else if !has_puzzle && self.passed.len() < MOST_PASSED {
            self.passed.push((kind, line));
        }
        has_puzzle
    }
}
