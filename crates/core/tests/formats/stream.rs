//! What a stream promises to the program that embeds it: events in order, and errors of the writer.

use ninefold_core::{Event, Input, Reader, Solver, Status, Stream, Task};
use std::io::{ErrorKind, Read};

const EASY: &str = ".2738..1..1...6735.......293.5692.8...........6.1745.364.......9518...7..8..6534.";

/// The same puzzle for ever.
struct Endless(usize);

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        for byte in &mut *buffer {
            *byte = *EASY.as_bytes().get(self.0).unwrap_or(&b'\n');
            self.0 = (self.0 + 1) % (EASY.len() + 1);
        }
        Ok(buffer.len())
    }
}

#[test]
fn events_come_in_the_order_of_the_input_and_agree_with_the_summary() {
    let text = format!("{EASY}\n{EASY}\n{}\n", &EASY[1..]).repeat(2000);
    for threads in [1, 5] {
        let (mut bad_lines, mut progress) = (Vec::new(), Vec::new());
        let observe = |event: Event<'_>| match event {
            Event::Problem(problem) => bad_lines.extend(problem.line()),
            Event::Progress { records, bytes, .. } => progress.push((records, bytes)),
            _ => {}
        };
        let summary = Stream::new(Solver::new().threads(threads), Task::solve())
            .run(Reader::new([Input::text("text", text.as_str())]), std::io::sink(), observe)
            .unwrap();
        assert!(bad_lines.into_iter().eq((3..=6000).step_by(3)));
        assert!(progress.is_sorted());
        assert_eq!(progress.last(), Some(&(6000, text.len() as u64)));
        assert!(summary.counts().eq([(Status::Solved, 4000), (Status::Invalid, 2000)]));
    }
}

#[test]
fn a_writer_that_fails_ends_a_run_that_has_no_end() {
    for threads in [1, 5] {
        let empty_grids = || Input::text("empty grids", format!("{}\n", ".".repeat(81)).repeat(200));
        let jobs = [
            (Task::solve(), Input::stream("endless", Endless(0))),
            (Task::solve().with("all", true).unwrap().with("limit", 0).unwrap(), empty_grids()),
            (Task::new("trace").unwrap().with("all", true).unwrap().with("max_steps", 0).unwrap(), empty_grids()),
        ];
        for (task, input) in jobs {
            let mut room = vec![0; 1 << 20];
            let stream = Stream::new(Solver::new().threads(threads).timeout(None), task.clone());
            let error = stream.run(Reader::new([input]), &mut room[..], |_| {}).unwrap_err();
            assert_eq!(error.kind(), ErrorKind::WriteZero, "{task:?}");
        }
    }
}
