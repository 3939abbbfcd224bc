//! Helpers for bit masks, which hold sets of digits or cells.

/// The positions of the bits that are set, lowest first.
#[derive(Clone)]
pub(crate) struct Bits<T>(T);

#[inline]
pub(crate) fn bits<T>(mask: T) -> Bits<T> {
    Bits(mask)
}

macro_rules! iterate_bits {
    ($($mask:ty),+) => {$(
        impl Iterator for Bits<$mask> {
            type Item = usize;

            #[inline]
            fn next(&mut self) -> Option<usize> {
                let lowest = (self.0 != 0).then(|| self.0.trailing_zeros() as usize)?;
                self.0 &= self.0 - 1;
                Some(lowest)
            }
        }
    )+};
}
iterate_bits!(u16, u32, u64, u128);

/// The number of set bits in a mask of nine. It uses a table, because the baseline x86 target has no instruction for
/// it.
#[inline]
pub(crate) fn count(mask: u16) -> usize {
    static COUNTS: [u8; 512] = {
        let mut counts = [0; 512];
        let mut mask = 0;
        while mask < 512 {
            counts[mask] = mask.count_ones() as u8;
            mask += 1;
        }
        counts
    };
    usize::from(COUNTS[usize::from(mask) % 512])
}

/// The position of the lowest set bit.
#[inline]
pub(crate) fn lowest(mask: u16) -> usize {
    mask.trailing_zeros() as usize
}

/// The rank of a cell's only candidate, or 0 if it has none or several.
#[inline]
pub(crate) fn lone_rank(mask: u32) -> u8 {
    if mask.is_power_of_two() { mask.ilog2() as u8 + 1 } else { 0 }
}

/// The subsets of `whole` that have `size` bits, in rising order.
pub(crate) fn subsets(whole: u16, size: usize) -> impl Iterator<Item = u16> {
    let next = move |&part: &u16| (part != whole).then(|| part.wrapping_sub(whole) & whole);
    std::iter::successors((count(whole) >= size).then_some(0), next).filter(move |&part| count(part) == size)
}
