//! Ways to run the binary: to its end, or in conversation.

use serde_json::Value;
use std::io::{BufRead, BufReader, Read, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::{Duration, Instant};
use tempfile::TempDir;

/// Only a test that fails waits this long.
pub(crate) const PATIENCE: Duration = Duration::from_secs(120);

/// Each item on a line of its own.
pub(crate) fn lines(items: &[&str]) -> String {
    items.iter().flat_map(|item| [item, "\n"]).collect()
}

pub(crate) fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ninefold"));
    command.args(arguments).env_remove("NO_COLOR").env_remove("CLICOLOR").env_remove("CLICOLOR_FORCE");
    command
}

/// Runs with nothing on standard input.
pub(crate) fn run(arguments: &[&str]) -> Outcome {
    pipe(arguments, "")
}

pub(crate) fn pipe(arguments: &[&str], input: &str) -> Outcome {
    Outcome::of(command(arguments), input)
}

#[derive(Debug, PartialEq)]
pub(crate) struct Outcome {
    pub(crate) status: i32,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl Outcome {
    fn of(command: Command, input: &str) -> Self {
        let output = assert_cmd::Command::from_std(command).write_stdin(input).timeout(PATIENCE).output().unwrap();
        Self {
            status: output.status.code().expect("the run was killed, or did not end"),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    /// Asserts the exit status, and all of standard output.
    #[track_caller]
    pub(crate) fn gives(self, status: i32, stdout: &[&str]) -> Self {
        assert_eq!((self.status, &self.stdout), (status, &lines(stdout)), "{}", self.stderr);
        self
    }

    /// Asserts a part of standard error.
    #[track_caller]
    pub(crate) fn says(self, message: &str) -> Self {
        assert!(self.stderr.contains(message), "{message:?} is not in {:?}", self.stderr);
        self
    }

    #[track_caller]
    pub(crate) fn says_nothing(self) -> Self {
        assert_eq!(self.stderr, "");
        self
    }

    /// Standard output, as JSON Lines.
    pub(crate) fn records(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// The `result` of the only record.
    #[track_caller]
    pub(crate) fn result(&self) -> Value {
        let [mut record] = self.records().try_into().unwrap();
        record["result"].take()
    }
}

/// A working folder of one test's own.
pub(crate) struct Folder(TempDir);

impl Folder {
    pub(crate) fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub(crate) fn with(self, name: &str, content: &[&str]) -> Self {
        std::fs::write(self.path(name), lines(content)).unwrap();
        self
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub(crate) fn names(&self) -> Vec<String> {
        let entries = std::fs::read_dir(&self.0).unwrap();
        let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    pub(crate) fn command(&self, arguments: &[&str]) -> Command {
        let mut command = command(arguments);
        command.current_dir(&self.0);
        command
    }

    pub(crate) fn run(&self, arguments: &[&str]) -> Outcome {
        self.pipe(arguments, "")
    }

    pub(crate) fn pipe(&self, arguments: &[&str], input: &str) -> Outcome {
        Outcome::of(self.command(arguments), input)
    }
}

/// A process that is killed when its test ends.
pub(crate) struct Running(pub(crate) Child);

impl Running {
    /// Standard input and standard error are pipes.
    pub(crate) fn start(mut command: Command, stdout: impl Into<Stdio>) -> Self {
        Self(command.stdin(Stdio::piped()).stdout(stdout).stderr(Stdio::piped()).spawn().unwrap())
    }

    pub(crate) fn send(&mut self, text: &str) {
        self.0.stdin.as_mut().unwrap().write_all(text.as_bytes()).unwrap();
    }

    /// The exit status and standard error. Unlike `Child::wait`, this leaves standard input open.
    pub(crate) fn ending(&mut self) -> (i32, String) {
        let start = Instant::now();
        let status = loop {
            if let Some(status) = self.0.try_wait().unwrap() {
                break status;
            }
            assert!(start.elapsed() < PATIENCE, "the run did not end");
            std::thread::sleep(Duration::from_millis(5));
        };
        let mut messages = String::new();
        if let Some(stderr) = &mut self.0.stderr {
            stderr.read_to_string(&mut messages).unwrap();
        }
        (status.code().expect("the run was killed"), messages)
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        // These fail only if it has ended already.
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// Lines as they arrive, read on another thread so that a missing one fails its test and does not hang it.
pub(crate) struct Listener(Receiver<String>);

impl Listener {
    pub(crate) fn new(source: impl Read + Send + 'static) -> Self {
        let (sender, receiver) = channel();
        let mut lines = BufReader::new(source).lines().map_while(Result::ok);
        std::thread::spawn(move || lines.try_for_each(|line| sender.send(line)));
        Self(receiver)
    }

    /// `None` when the source is closed.
    #[track_caller]
    pub(crate) fn line(&self) -> Option<String> {
        let line = self.0.recv_timeout(PATIENCE);
        assert_ne!(line, Err(RecvTimeoutError::Timeout), "no line came");
        line.ok()
    }
}
