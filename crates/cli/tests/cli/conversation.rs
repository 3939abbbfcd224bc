//! Pipes that stay open, and pipes that close.

use crate::puzzles::*;
use crate::support::{Listener, Running, command, lines};
use std::io::Read;
use std::process::Stdio;

const THREADS: [&str; 2] = ["1", "4"];

fn start(arguments: &[&str]) -> (Running, Listener) {
    let mut running = Running::start(command(arguments), Stdio::piped());
    let answers = Listener::new(running.0.stdout.take().unwrap());
    (running, answers)
}

#[test]
fn each_answer_comes_before_the_next_line_and_end_does_not_wait() {
    for threads in THREADS {
        let (mut running, answers) = start(&["--threads", threads]);
        let turns = [(EASY, EASY_SOLVED), (CLASHING, "conflict"), (TOO_SHORT, "invalid"), (SPARSE, SPARSE_SOLVED)];
        for (puzzle, answer) in turns.repeat(3) {
            running.send(&lines(&[puzzle]));
            assert_eq!(answers.line().unwrap(), answer);
        }
        running.send("end\n");
        assert_eq!(answers.line(), None);
        assert_eq!(running.ending().0, 2);
    }
}

#[test]
fn every_pending_answer_comes_when_a_burst_pauses_in_the_middle_of_a_line() {
    for threads in THREADS {
        let (mut running, answers) = start(&["check", "--quiet", "--threads", threads]);
        running.send(&(lines(&[EASY]).repeat(2000) + &SIX_WAYS[..40]));
        for _ in 0..2000 {
            assert_eq!(answers.line().unwrap(), "unique");
        }
        running.send(&lines(&[&SIX_WAYS[40..]]));
        assert_eq!(answers.line().unwrap(), "multiple");
        running.0.stdin = None;
        assert_eq!(running.ending(), (1, String::new()));
    }
}

#[test]
fn a_grid_is_answered_at_its_last_row() {
    let (mut running, answers) = start(&[]);
    for (puzzle, solution) in [(EASY, EASY_SOLVED), (SPARSE, SPARSE_SOLVED)] {
        (0..9).for_each(|row| running.send(&lines(&[&puzzle[9 * row..][..9]])));
        assert_eq!(answers.line().unwrap(), solution);
        running.send("\n");
    }
}

#[test]
fn a_closed_pipe_quietly_stops_output_that_has_no_end() {
    for threads in THREADS {
        let arguments = ["--all", "--limit", "0", "--timeout", "0", "--threads", threads, EMPTY];
        let mut running = Running::start(command(&arguments), Stdio::piped());
        running.0.stdout.take().unwrap().read_exact(&mut [0; 82]).unwrap();
        assert_eq!(running.ending(), (0, String::new()));
    }
}

#[test]
fn a_closed_pipe_stops_the_run_though_the_input_stays_open() {
    for threads in THREADS {
        let mut running = Running::start(command(&["--threads", threads]), Stdio::piped());
        running.send(&lines(&[EASY]));
        running.0.stdout.take().unwrap().read_exact(&mut [0; 82]).unwrap();
        // A process that another test is starting may hold the pipe open a moment longer, so one line may not do.
        let mut stdin = running.0.stdin.take().unwrap();
        std::thread::spawn(move || {
            while std::io::Write::write_all(&mut stdin, lines(&[EASY]).as_bytes()).is_ok() {
                std::thread::sleep(std::time::Duration::from_millis(100));
            }
        });
        assert_eq!(running.ending(), (0, String::new()));
    }
}
