//! What the tests of the readers and writers share.

use ninefold_core::{Event, Format, Input, Problem, ProblemKind, Reader, Solver, Stream, Task};
use std::io::{self, Cursor, Read};

pub(crate) const A: &str = "1.....7.47..9.5..........98....1.64.4.3.2.8.7.16.7....82..........8.6..16.7.....9";
pub(crate) const B: &str = "......28.8..25.9...1........4.5.98.2.9...1...7..3....6.........5..19....6...72..3";
pub(crate) const C: &str = "..3..4.5..64..........3.7..75.....16......275....9...33.6.2.....1..7.3.......81..";
/// Each has one solution. The seventh row of the second is empty.
pub(crate) const PUZZLES: [&str; 3] = [A, B, C];

pub(crate) fn solved(puzzle: &str) -> String {
    Solver::new().check(&puzzle.parse().unwrap()).unwrap().to_string()
}

pub(crate) fn zeros(puzzle: &str) -> String {
    puzzle.replace('.', "0")
}

/// Puts a puzzle's symbols, one by one, in place of each `@` of a template.
pub(crate) fn fill(template: &str, puzzle: &str) -> String {
    let mut symbols = puzzle.chars();
    template.chars().map(|symbol| if symbol == '@' { symbols.next().unwrap() } else { symbol }).collect()
}

/// Nine lines that all follow one template.
pub(crate) fn rows(row: &str, puzzle: &str) -> String {
    fill(&format!("{row}\n").repeat(9), puzzle)
}

/// Nine lines with `between` between the cells.
pub(crate) fn grid(puzzle: &str, between: &str) -> String {
    rows(&["@"; 9].join(between), puzzle)
}

/// Three bands of lines that follow one template, with `divider` between them.
pub(crate) fn bands(row: &str, divider: &str, puzzle: &str) -> String {
    fill(&vec![format!("{row}\n").repeat(3); 3].join(&format!("{divider}\n")), puzzle)
}

pub(crate) fn without_line(text: &str, index: usize) -> String {
    text.split_inclusive('\n').enumerate().filter(|&(at, _)| at != index).map(|(_, line)| line).collect()
}

pub(crate) fn reader(bytes: impl AsRef<[u8]>) -> Reader {
    Reader::new([Input::text("", bytes.as_ref())])
}

/// Each item as a line: the puzzle, or the kind of problem and its message.
pub(crate) fn items(reader: Reader) -> Vec<String> {
    let describe = |problem: Problem| match problem.kind() {
        ProblemKind::Record => format!("invalid: {problem}"),
        ProblemKind::Warning => format!("warning: {problem}"),
        _ => format!("error: {problem}"),
    };
    reader.map(|item| item.map_or_else(describe, |record| record.puzzle().to_string())).collect()
}

pub(crate) fn read(bytes: impl AsRef<[u8]>) -> Vec<String> {
    items(reader(bytes))
}

/// Asserts that there are as many items as expected, and that each starts as expected.
#[track_caller]
pub(crate) fn assert_start(items: &[String], starts: &[&str]) {
    let all_match = items.iter().zip(starts).all(|(item, start)| item.starts_with(start));
    assert!(all_match && items.len() == starts.len(), "got {items:#?}, expected {starts:#?}");
}

/// The output of a task, and its messages.
pub(crate) fn run(task: Task, format: Format, reader: Reader) -> (String, Vec<String>) {
    let (mut output, mut messages) = (Vec::new(), Vec::new());
    let observe = |event: Event<'_>| {
        if let Event::Problem(problem) = event {
            messages.push(problem.to_string());
        }
    };
    Stream::new(Solver::new().threads(1), task).format(format).run(reader, &mut output, observe).unwrap();
    (String::from_utf8_lossy(&output).into_owned(), messages)
}

pub(crate) fn solve(format: Format, bytes: impl AsRef<[u8]>) -> String {
    run(Task::solve(), format, reader(bytes)).0
}

pub(crate) fn convert(format: Format, bytes: impl AsRef<[u8]>) -> String {
    run(Task::convert(), format, reader(bytes)).0
}

/// A reader of a pipe that gives the bytes in parts of these sizes, over and over.
pub(crate) fn trickle(bytes: impl Into<Vec<u8>>, sizes: Vec<usize>) -> Reader {
    struct Trickle(Cursor<Vec<u8>>, Vec<usize>);
    impl Read for Trickle {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.1.rotate_left(1);
            let size = self.1[0].min(buffer.len());
            self.0.read(&mut buffer[..size])
        }
    }
    Reader::new([Input::stream("", Trickle(Cursor::new(bytes.into()), sizes))])
}

/// The same cases on every run, and no files left behind.
pub(crate) fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(9);
    proptest::test_runner::Config { cases, rng_seed, failure_persistence: None, ..Default::default() }
}
