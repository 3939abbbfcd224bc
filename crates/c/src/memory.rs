//! Reading and writing what C points to.

use crate::code::{NINEFOLD_INVALID, NINEFOLD_NULL_POINTER, NINEFOLD_SHORT_BUFFER};
use ninefold_core::{Puzzle, Solution};
use std::ffi::{CStr, c_char, c_int};
use std::fmt::{self, Write};
use std::ptr::NonNull;

/// # Safety
/// `pointer` is null, or a string that stays as it is for `'a`.
pub(crate) unsafe fn text<'a>(pointer: *const c_char) -> Result<&'a CStr, c_int> {
    // SAFETY: it is not null, and the caller vouches for the rest.
    (!pointer.is_null()).then(|| unsafe { CStr::from_ptr(pointer) }).ok_or(NINEFOLD_NULL_POINTER)
}

/// # Safety
/// `pointer` is null, or a string.
#[inline]
pub(crate) unsafe fn puzzle(pointer: *const c_char) -> Result<Puzzle, c_int> {
    // SAFETY: the caller vouches for it, and the text is not kept.
    let text = unsafe { text(pointer) }?;
    // Without its ending, a line from `fgets` is read at once.
    let parse = |text: &str| text.trim_end_matches(['\r', '\n']).parse().map_err(|_| NINEFOLD_INVALID);
    text.to_str().map_or_else(|_| parse(&text.to_string_lossy()), parse)
}

/// Room for a string. It may hold anything beforehand, so it is never read, nor made a slice.
pub(crate) struct Buffer {
    start: NonNull<u8>,
    capacity: usize,
    length: usize,
}

impl Buffer {
    /// # Safety
    /// `pointer` is null, or `capacity` bytes that nothing else uses while [`Buffer::fill`] runs.
    pub(crate) unsafe fn new(pointer: *mut c_char, capacity: usize) -> Result<Self, c_int> {
        Ok(Self { start: NonNull::new(pointer.cast()).ok_or(NINEFOLD_NULL_POINTER)?, capacity, length: 0 })
    }

    /// Leaves the solution there, or else the empty string.
    #[inline]
    pub(crate) fn fill(mut self, answer: Result<Solution, c_int>) -> Result<(), c_int> {
        let filled = answer.and_then(|solution| write!(self, "{solution}\0").map_err(|_| NINEFOLD_SHORT_BUFFER));
        if filled.is_err() {
            self.length = 0;
            // With no room at all, there is nothing to leave.
            let _ = self.write_str("\0");
        }
        filled
    }
}

impl Write for Buffer {
    #[inline]
    fn write_str(&mut self, text: &str) -> fmt::Result {
        if text.len() > self.capacity - self.length {
            return Err(fmt::Error);
        }
        // SAFETY: the bytes lie within the capacity that `new` was promised, and `text` is our own.
        unsafe { self.start.add(self.length).as_ptr().copy_from_nonoverlapping(text.as_ptr(), text.len()) };
        self.length += text.len();
        Ok(())
    }
}
