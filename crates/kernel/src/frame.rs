//! The basic form of a search node: a *frame*, with 16 bits for the candidates of each of the 81 cells.

/// A digit from 1 to 9 for each cell in reading order, or 0 for a blank.
/// Any other value leaves its cell without a candidate.
pub type Digits = [u8; 81];

/// The candidates of each cell in reading order. Bit 0 stands for the digit 1; bits above 8 are ignored.
pub type Masks = [u16; 81];

/// The bits of the nine digits. Four are in the low nibble of each byte, and the ninth is bit 4. That lets a byte
/// shuffle count them on processors that have no instruction to count bits.
pub(crate) const ALL_DIGITS: u16 = 0x0F1F;

/// The candidates of a cell, indexed by its given. 0 is a blank and has all of them, and a value above 9 has none.
pub(crate) const CANDIDATES_OF: [u16; 16] = {
    let mut table = [0; 16];
    table[0] = ALL_DIGITS;
    let mut digit = 1;
    while digit <= 9 {
        table[digit] = spread(1 << (digit - 1));
        digit += 1;
    }
    table
};

/// The low and the high bytes of [`CANDIDATES_OF`].
#[allow(dead_code, reason = "some targets have only the portable back end")]
pub(crate) const CANDIDATE_BYTES: [[u8; 16]; 2] = {
    let mut tables = [[0; 16]; 2];
    let mut given = 0;
    while given < 16 {
        [tables[0][given], tables[1][given]] = CANDIDATES_OF[given].to_le_bytes();
        given += 1;
    }
    tables
};

/// Multiplying a single bit by this puts a different number in the top four bits for each position.
pub(crate) const DE_BRUIJN: u16 = 0x09AF;

/// The digit of a solved cell, indexed by `cell * DE_BRUIJN >> 12`.
pub(crate) const DIGIT_OF: [u8; 16] = {
    let mut table = [0; 16];
    let mut digit = 1;
    while digit <= 9 {
        table[(CANDIDATES_OF[digit].wrapping_mul(DE_BRUIJN) >> 12) as usize] = digit as u8;
        digit += 1;
    }
    table
};

/// Moves nine adjacent bits to their places in [`ALL_DIGITS`].
#[inline(always)]
pub(crate) const fn spread(mask: u16) -> u16 {
    (mask & 0x1F) | ((mask << 3) & 0x0F00)
}

/// The 27 cells of a horizontal band in reading order, padded to a cache line.
#[derive(Clone, Copy, Debug)]
#[repr(C, align(64))]
pub(crate) struct Slab(pub(crate) [u16; 32]);

/// The three horizontal bands, top first.
pub(crate) type Frame = [Slab; 3];

// The back ends load each of these as one vector.
const _: () = assert!(size_of::<Slab>() == 64 && size_of_val(&CANDIDATES_OF) == 32 && size_of_val(&DIGIT_OF) == 16);

pub(crate) const EMPTY_FRAME: Frame = [Slab([0; 32]); 3];

#[inline(always)]
pub(crate) fn fill_from_masks(frame: &mut Frame, masks: &Masks) {
    for (slab, band) in frame.iter_mut().zip(masks.as_chunks::<27>().0) {
        for (cell, &mask) in slab.0.iter_mut().zip(band) {
            *cell = spread(mask);
        }
    }
}

/// The candidates that any of the frames has.
pub(crate) fn union(frames: &[Frame]) -> Masks {
    let mut masks = [0; 81];
    for frame in frames {
        for (band, slab) in masks.as_chunks_mut::<27>().0.iter_mut().zip(frame) {
            band.iter_mut().zip(slab.0).for_each(|(mask, cell)| *mask |= cell);
        }
    }
    masks.map(|spread| (spread & 0x1F) | (spread & 0x0F00) >> 3)
}
