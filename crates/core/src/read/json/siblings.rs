//! Telling a wrapper's records from its other members. An object with the keys of a record is one, whatever it holds.

use crate::read::json::members;
use crate::read::problem::Flaw;
use crate::read::record::block::Block;
use rustc_hash::FxBuildHasher;
use std::hash::BuildHasher;

/// These bound the memory. Real data has a few sets of keys, and few objects that are no records.
const MOST_KINDS: usize = 64;
const MOST_PASSED: usize = 1 << 17;

#[derive(Default)]
pub(crate) struct Siblings {
    /// A hash of each set of keys that records have had.
    kinds: Vec<u64>,
    /// The kind and the line of each object that was passed over, before any record like it.
    passed: Vec<(u64, u64)>,
}

impl Siblings {
    /// Whether a member is to be read. Earlier ones that it shows to have been records are refused.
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
                    Flaw::new("the record has the keys of the others, but no puzzle that can be read"),
                    b"",
                );
            }
        } else if !has_puzzle && self.passed.len() < MOST_PASSED {
            self.passed.push((kind, line));
        }
        has_puzzle
    }
}
