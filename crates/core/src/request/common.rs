//! The options that the commands share.

use super::options::set_if_given;
use super::values::TimeLimit;
use crate::grid::{Layout, Symbols};
use crate::read::{InputFormat, Reader};
use crate::rules::Variant;
use crate::solve::{Simd, Solver};
use std::num::NonZero;

options! {
    /// How the puzzles are read.
    ReadingOptions {
        /// The format of the input; needed only if it is detected wrongly [default: auto]
        input_format: Option<InputFormat> = "FORMAT",
        /// How the input writes its digits, if that is ambiguous: `digits` (1-9, then A-P), `letters` (A-Y), `hex`
        /// (0-F) or `numbers` (1 to 25)
        input_symbols: Option<Symbols> = "NAME",
        /// The table column or JSON key that holds the puzzle: a name, or a column number counted from 1
        column: Option<String> = "COLUMN",
        /// Keep reading after a line that says `end`, which normally ends its input
        ignore_end: bool,
        /// Use only the rules that were understood. Without this, a puzzle whose text, drawings or other fields might
        /// state more rules may fail as `unsure` or `multiple`
        as_read: bool,
        /// The shape of a box, as rows by columns, such as 2x3
        /// [default: as square as possible, and no taller than wide]
        r#box: Option<[usize; 2]> = "RxC",
        /// The arrangement of overlapping 9x9 grids, such as samurai; needed only if the input does not show it
        layout: Option<Layout> = "NAME",
        /// Add an extra rule to every puzzle, such as `x` for no repeats on the two diagonals; may be repeated
        variants: Vec<Variant> = "NAME",
    }
}

impl ReadingOptions {
    pub(super) fn apply(&self, mut reader: Reader) -> Reader {
        reader = set_if_given(reader, self.input_format, Reader::format);
        reader = set_if_given(reader, self.input_symbols, Reader::symbols);
        reader = set_if_given(reader, self.column.as_deref(), Reader::column);
        if self.ignore_end {
            reader = reader.ignore_end(true);
        }
        if self.as_read {
            reader = reader.as_read(true);
        }
        reader = set_if_given(reader, self.r#box, |reader, [rows, columns]| reader.box_shape(rows, columns));
        reader = set_if_given(reader, self.layout, Reader::layout);
        self.variants.iter().copied().fold(reader, Reader::variant)
    }
}

options! {
    /// The threads, instructions and time that the work may use.
    RunningOptions {
        /// Use at most this many threads, including those that read and write [default: one for each core]
        threads: Option<NonZero<usize>> = "N",
        /// Which of the processor's vector instructions to use; this affects only the speed [default: auto]
        simd: Option<Simd> = "NAME",
        /// Give up on a puzzle after this many seconds; 0 for no limit [default: 60]
        timeout: Option<TimeLimit> = "SECONDS",
    }
}

impl RunningOptions {
    pub(super) fn apply(&self, mut solver: Solver) -> Solver {
        solver = set_if_given(solver, self.threads.map(NonZero::get), Solver::threads);
        solver = set_if_given(solver, self.simd, Solver::simd);
        set_if_given(solver, self.timeout.map(|limit| limit.0), Solver::timeout)
    }
}
