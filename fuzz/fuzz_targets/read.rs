//! Any bytes, through any reader and any writer: no panic, and the same results however the bytes arrive.
//!
//! The first four bytes choose the options, and the rest is the input. See `fuzz/README.md`.

#![no_main]

use libfuzzer_sys::fuzz_target;
use ninefold_core::{Event, Format, Input, InputFormat, Reader, Solver, Status, Stream, Task};
use std::io::{self, Cursor, Read};
use std::time::Duration;

const INPUT_FORMATS: [InputFormat; 6] = [
    InputFormat::Line,
    InputFormat::Grid,
    InputFormat::Pencilmarks,
    InputFormat::Csv,
    InputFormat::Json,
    InputFormat::OpenSudoku,
];

const FORMATS: [Format; 13] = [
    Format::Same,
    Format::Csv,
    Format::Tsv,
    Format::Json,
    Format::Line,
    Format::Grid,
    Format::Pretty,
    Format::Sdk,
    Format::Sdm,
    Format::OpenSudoku,
    Format::Pencilmarks,
    Format::FPuzzles,
    Format::SudokuPad,
];

const COLUMNS: [&str; 4] = ["1", "2", "puzzle", "solution"];

/// Gives at most `size` bytes at a time, as a pipe may.
struct Trickle {
    bytes: Cursor<Vec<u8>>,
    size: usize,
}

impl Read for Trickle {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let size = self.size.min(buffer.len());
        self.bytes.read(&mut buffer[..size])
    }
}

#[derive(Debug, PartialEq)]
struct Results {
    output: String,
    problems: Vec<String>,
    counts: Vec<(Status, u64)>,
    is_cut_short: bool,
}

impl Results {
    /// A time limit, and a damaged gzip stream, stop the work at a point that is not fixed. And a pipe is not waited for
    /// to see if a jigsaw's layout follows its first grid.
    fn were_stopped(&self) -> bool {
        self.counts.iter().any(|&(status, _)| status == Status::Unknown)
            || self.problems.iter().any(|text| text.contains("cannot be read") || text.contains("late through a pipe"))
    }
}

fn run(input: Input, [reading, writing, doing]: [usize; 3]) -> Results {
    let input_format = INPUT_FORMATS.get(reading % 16).copied().unwrap_or(InputFormat::Auto);
    let mut reader = Reader::new([input]).format(input_format).ignore_end(doing >= 128);
    if let Some(column) = COLUMNS.get(reading / 16) {
        reader = reader.column(column);
    }
    let task = match (doing % 8, COLUMNS.get(writing / 16)) {
        (0 | 1, _) => Task::solve(),
        (2 | 3, None) => Task::check(),
        (2 | 3, Some(column)) => Task::check().with("answer_column", column).unwrap(),
        _ => Task::convert(),
    };
    let format = FORMATS[writing % 16 % FORMATS.len()];
    // The help for an unsolvable puzzle is dropped without a word at a time limit, so the limit is generous.
    let solver = Solver::new().threads(1).timeout(Some(Duration::from_secs(2)));

    let (mut output, mut problems) = (Vec::new(), Vec::new());
    let observe = |event: Event<'_>| match event {
        // A pipe is warned of text after `end` only if that text has arrived.
        Event::Problem(problem) if !problem.cause().contains("--ignore-end") => problems.push(problem.to_string()),
        _ => {}
    };
    // A verdict cannot be written as a grid.
    let is_for_grids = matches!(
        format,
        Format::Sdk | Format::Sdm | Format::OpenSudoku | Format::Pencilmarks | Format::FPuzzles | Format::SudokuPad
    );
    let format = if is_for_grids && matches!(doing % 8, 2 | 3) { Format::Line } else { format };
    let summary = Stream::new(solver, task).format(format).run(reader, &mut output, observe).unwrap();
    let output = String::from_utf8_lossy(&output).into_owned();
    if matches!(format, Format::Line | Format::Json) {
        assert_eq!(output.lines().count() as u64, summary.records(), "one line for each record");
    }
    Results { output, problems, counts: summary.counts().collect(), is_cut_short: summary.is_cut_short() }
}

fuzz_target!(|data: &[u8]| {
    let Some((&[reading, writing, doing, size], bytes)) = data.split_first_chunk() else { return };
    let options = [reading, writing, doing].map(usize::from);
    // Changes to a payload seldom leave it whole, so some inputs are packed here.
    let prefix = if size >= 240 { "scl" } else { "" };
    let packed =
        (size >= 224).then(|| prefix.to_owned() + &lz_str::compress_to_base64(&*String::from_utf8_lossy(bytes)));
    let bytes = packed.as_ref().map_or(bytes, String::as_bytes);
    let at_once = run(Input::text("input", bytes), options);
    let trickle = Trickle { bytes: Cursor::new(bytes.to_vec()), size: usize::from(size) + 1 };
    let in_parts = run(Input::stream("input", trickle), options);
    if !at_once.were_stopped() && !in_parts.were_stopped() {
        assert_eq!(at_once, in_parts);
    }
});
