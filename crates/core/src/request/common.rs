//! The options that the commands share.

use super::given;
use super::options::TimeLimit;
use crate::grid::{Layout, Symbols};
use crate::read::{InputFormat, Reader};
use crate::rules::Variant;
use crate::solve::{Simd, Solver};
use std::num::NonZero;

options! {
    /// How the puzzles are read.
    Reading {
        /// The form of the input, where its content would mislead [default: auto]
        input_format: Option<InputFormat> = "FORMAT",
        /// The symbols of the input, where its content leaves them open
        input_symbols: Option<Symbols> = "NAME",
        /// The column or JSON key that holds the puzzle: a name, or a number counted from 1
        column: Option<String> = "COLUMN",
        /// Read on past a line that says `end`
        ignore_end: bool,
        /// Answer the puzzle as it was read, even if its prose, drawings or other fields may state further rules
        as_read: bool,
        /// The rows and columns of a box [default: the squarest, wider than tall]
        r#box: Option<[usize; 2]> = "RxC",
        /// Overlapping 9x9 grids, such as samurai, where the input does not show which
        layout: Option<Layout> = "NAME",
        /// A further rule for every puzzle; may be repeated
        variants: Vec<Variant> = "NAME",
    }
}

impl Reading {
    pub(super) fn apply(&self, mut reader: Reader) -> Reader {
        reader = given(reader, self.input_format, Reader::format);
        reader = given(reader, self.input_symbols, Reader::symbols);
        reader = given(reader, self.column.as_deref(), Reader::column);
        reader = given(reader, self.ignore_end.then_some(true), Reader::ignore_end);
        reader = given(reader, self.as_read.then_some(true), Reader::as_read);
        reader = given(reader, self.r#box, |reader, [rows, columns]| reader.box_shape(rows, columns));
        reader = given(reader, self.layout, Reader::layout);
        self.variants.iter().copied().fold(reader, Reader::variant)
    }
}

options! {
    /// What the work may use.
    Running {
        /// The most threads to use, reading and writing included [default: one for each core]
        threads: Option<NonZero<usize>> = "N",
        /// The vector instructions to use; the answers are the same with all [default: auto]
        simd: Option<Simd> = "NAME",
        /// Give a puzzle up after this long; 0 for no limit [default: 60]
        timeout: Option<TimeLimit> = "SECONDS",
    }
}

impl Running {
    pub(super) fn apply(&self, mut solver: Solver) -> Solver {
        solver = given(solver, self.threads.map(NonZero::get), Solver::threads);
        solver = given(solver, self.simd, Solver::simd);
        given(solver, self.timeout.map(|limit| limit.0), Solver::timeout)
    }
}
