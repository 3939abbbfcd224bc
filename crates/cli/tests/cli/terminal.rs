//! What a person at a terminal sees: the hint, colour and progress.

use crate::puzzles::*;
use crate::support::{Listener, PATIENCE, Running, command, lines};
use rustix::pty::{OpenptFlags, grantpt, ioctl_tiocgptpeer, openpt, unlockpt};
use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

const ESCAPE: char = '\x1b';

/// Starts the command with its output on a new terminal, and gives the person's side of that.
fn start(mut command: Command, is_typed: bool) -> (Running, File) {
    let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
    let person = openpt(flags).unwrap();
    grantpt(&person).and_then(|()| unlockpt(&person)).unwrap();
    let terminal = || ioctl_tiocgptpeer(&person, flags).unwrap();
    let stdin = if is_typed { terminal().into() } else { Stdio::piped() };
    let child = command.env("TERM", "xterm").stdin(stdin).stdout(terminal()).stderr(terminal()).spawn().unwrap();
    (Running(child), person.into())
}

/// All that a run shows, if these keys are pressed.
fn screen(command: Command, keys: &str) -> String {
    let (_running, mut person) = start(command, true);
    person.write_all(keys.as_bytes()).unwrap();
    let shown = Listener::new(person);
    std::iter::from_fn(|| shown.line()).map(|line| line + "\n").collect()
}

#[test]
fn with_no_input_a_hint_comes_first_and_then_each_answer() {
    let (mut running, mut person) = start(command(&[]), true);
    let shown = Listener::new(person.try_clone().unwrap());
    assert!(shown.line().unwrap().starts_with("ninefold: type or paste puzzles"));
    person.write_all(lines(&[EASY]).as_bytes()).unwrap();
    assert_eq!([shown.line().unwrap(), shown.line().unwrap()], [EASY, EASY_SOLVED]);
    person.write_all(b"end\n").unwrap();
    assert_eq!(running.ending().0, 0);
}

#[test]
fn one_control_d_ends_the_input() {
    assert_eq!(screen(command(&[]), "\x04").lines().count(), 1);
    assert!(screen(command(&[]), &format!("{EASY}\n\x04")).contains(EASY_SOLVED));
}

#[test]
fn there_is_no_hint_for_one_who_needs_none() {
    for arguments in [["-"], ["--quiet"]] {
        assert_eq!(screen(command(&arguments), "end\n"), "end\n");
    }
}

#[test]
fn a_drawing_has_colour_on_a_terminal_unless_no_color_is_set() {
    // Puzzles are also taken from the keyboard, so that no progress is drawn however slow the machine.
    let arguments = ["--format", "pretty", EASY, "-"];
    assert!(screen(command(&arguments), "end\n").contains(ESCAPE));
    let mut without_colour = command(&arguments);
    without_colour.env("NO_COLOR", "1");
    let plain = screen(without_colour, "end\n");
    assert!(plain.contains("5 [2][7]") && !plain.contains(ESCAPE), "{plain}");
    assert!(!crate::support::run(&arguments).stdout.contains(ESCAPE));
}

#[test]
fn long_work_shows_its_progress() {
    let (mut running, person) = start(command(&["check", "--threads", "2"]), false);
    running.send(&lines(&[EASY]).repeat(3));
    let (sender, progress_was_shown) = std::sync::mpsc::channel();
    // The bar is redrawn in place, and so never ends a line.
    std::thread::spawn(move || {
        let mut frames = BufReader::new(person).split(b'\r').map_while(Result::ok);
        sender.send(frames.any(|frame| String::from_utf8_lossy(&frame).contains("3 puzzles")))
    });
    assert_eq!(progress_was_shown.recv_timeout(PATIENCE), Ok(true));
}
