//! Sets of digits as bit masks.

/// A set of digits, such as a cell's candidates. Bit 0 stands for the lowest digit.
pub(crate) type Mask = u32;

/// Whether at most one digit is in the set.
#[inline]
pub(crate) fn is_single(mask: Mask) -> bool {
    mask & mask.wrapping_sub(1) == 0
}

#[inline]
pub(crate) fn lowest_candidate(mask: Mask) -> Mask {
    mask & mask.wrapping_neg()
}

/// The lowest digit in the set, counting from 1.
#[inline]
pub(crate) fn digit_of(mask: Mask) -> usize {
    mask.trailing_zeros() as usize + 1
}
