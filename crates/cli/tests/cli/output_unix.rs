//! Output to links, pipes and devices.

use crate::puzzles::*;
use crate::support::{Folder, Listener, Running, lines};
use std::fs::{self, File, Permissions};
use std::io::Write;
use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};

#[test]
fn a_link_is_followed_whether_or_not_its_target_exists() {
    for folder in [Folder::new(), Folder::new().with("target.txt", &["earlier"])] {
        symlink("target.txt", folder.path("link.txt")).unwrap();
        folder.run(&[EASY, "-o", "link.txt"]).gives(0, &[]);
        assert!(folder.path("link.txt").is_symlink());
        assert_eq!(folder.read("target.txt"), lines(&[EASY_SOLVED]));
    }
}

#[test]
fn a_loop_of_symbolic_links_is_an_error() {
    let folder = Folder::new();
    symlink("link.txt", folder.path("link.txt")).unwrap();
    folder.run(&[EASY, "-o", "link.txt"]).gives(2, &[]).says("symbolic links");
}

#[test]
fn a_file_that_is_replaced_keeps_its_permissions() {
    let folder = Folder::new().with("out.txt", &["earlier"]);
    fs::set_permissions(folder.path("out.txt"), Permissions::from_mode(0o640)).unwrap();
    folder.run(&[EASY, "-o", "out.txt"]).gives(0, &[]);
    assert_eq!(folder.path("out.txt").metadata().unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn a_named_pipe_is_written_straight_to() {
    let folder = Folder::new();
    assert!(Command::new("mkfifo").arg(folder.path("pipe")).status().unwrap().success());
    // Opening it for writing too does not wait for the other end.
    let answers = Listener::new(File::options().read(true).write(true).open(folder.path("pipe")).unwrap());
    let mut running = Running::start(folder.command(&["-o", "pipe"]), Stdio::null());
    running.send(&lines(&[EASY]));
    assert_eq!(answers.line().unwrap(), EASY_SOLVED);
    running.send("end\n");
    assert_eq!(running.ending(), (0, String::new()));
    assert!(folder.path("pipe").metadata().unwrap().file_type().is_fifo());
}

#[test]
fn dev_stdout_shares_its_place_in_a_file_with_other_writers() {
    let folder = Folder::new();
    let mut log = File::create(folder.path("log.txt")).unwrap();
    Running::start(folder.command(&[EASY, "-o", "/dev/stdout"]), log.try_clone().unwrap()).ending();
    log.write_all(b"done\n").unwrap();
    assert_eq!(folder.read("log.txt"), lines(&[EASY_SOLVED, "done"]));
}

#[test]
fn appending_to_an_input_is_refused_since_it_would_never_end() {
    let folder = Folder::new().with("in.txt", &[EASY, "end"]);
    for command in ["solve", "print"] {
        let appended = File::options().append(true).open(folder.path("in.txt")).unwrap();
        let (status, messages) = Running::start(folder.command(&[command, "in.txt"]), appended).ending();
        assert!(status == 2 && messages.contains("output is also an input"), "{messages}");
        assert_eq!(folder.read("in.txt"), lines(&[EASY, "end"]));
    }
}

#[test]
fn an_interrupted_run_keeps_its_finished_records() {
    let signals = [("-INT", 2, "out.csv"), ("-TERM", 15, "out.opensudoku"), ("-TERM", 15, "out.json.gz")];
    for (signal, number, name) in signals {
        let folder = Folder::new().with(name, &["earlier"]);
        let mut running = Running::start(folder.command(&["convert", "-o", name]), Stdio::null());
        // This is far more than a pipe holds, so most of it has been answered when the last is taken.
        running.send(&lines(&[EASY]).repeat(50_000));
        assert!(
            Command::new("sh").args(["-c", &format!("kill {signal} {}", running.0.id())]).status().unwrap().success()
        );
        // `wait` ends the input, as it does when Ctrl-C stops the program that feeds it.
        assert_eq!(running.0.wait().unwrap().signal(), Some(number));
        let messages = std::io::read_to_string(running.0.stderr.take().unwrap()).unwrap();
        assert!(messages.contains(&format!("interrupted; the finished results are in {name}.partial")), "{messages}");
        assert_eq!(folder.read(name), "earlier\n");
        let kept = folder.run(&["convert", &format!("{name}.partial")]).says_nothing();
        assert!(kept.stdout.lines().count() > 10_000 && kept.stdout.lines().all(|line| line == EASY));
    }
}

/// Starts the binary from a shell, after a command of that shell.
#[cfg(target_os = "linux")]
fn start_after(preparation: &str, folder: &Folder, arguments: &[&str]) -> Running {
    let mut command = Command::new("env");
    command.args(["--default-signal", "sh", "-c", &format!(r#"{preparation}; exec "$0" "$@""#)]);
    command.arg(env!("CARGO_BIN_EXE_ninefold")).args(arguments).current_dir(folder.path(""));
    Running::start(command, Stdio::null())
}

#[cfg(target_os = "linux")]
#[test]
fn a_hang_up_keeps_the_finished_records_unless_it_is_ignored() {
    for (preparation, kept) in [("true", "out.txt.partial"), ("trap '' HUP", "out.txt")] {
        let folder = Folder::new();
        let mut running = start_after(preparation, &folder, &["convert", "-o", "out.txt"]);
        running.send(&lines(&[EASY]).repeat(50_000));
        assert!(Command::new("sh").args(["-c", &format!("kill -HUP {}", running.0.id())]).status().unwrap().success());
        assert_eq!(running.0.wait().unwrap().signal(), (kept != "out.txt").then_some(1));
        assert_eq!(folder.names(), [kept]);
        assert!(folder.read(kept).lines().count() > 10_000);
    }
}

/// A limit on the size of a file fails a write midway, as a full disk does.
#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_keeps_the_finished_records() {
    for name in ["out.txt", "out.json", "out.opensudoku", "out.csv.gz"] {
        let folder = Folder::new().with(name, &["earlier"]);
        let endless = ["shuffle", "-n", "100000000", EASY, "-o", name];
        let (status, messages) = start_after("ulimit -f 3000", &folder, &endless).ending();
        assert!(status == 2 && messages.contains(&format!("the finished results are in {name}.partial")), "{messages}");
        assert_eq!(folder.read(name), "earlier\n");
        let kept = folder.run(&["check", "-q", &format!("{name}.partial")]).says_nothing();
        assert!(kept.status == 0 && kept.stdout.lines().count() > 1000, "{name}");
    }
}

#[test]
fn control_characters_in_messages_are_escaped() {
    let folder = Folder::new().with("\u{1b}[2J.txt", &["\u{1b}[31m\u{9b}", EASY, "\u{7}oops"]);
    for arguments in [&["\u{1b}[2J.txt"][..], &["./\u{1b}[1m"], &[EASY, "-o", "no/\u{1b}[1m"]] {
        let messages = folder.run(arguments).says("\\u{1b}[").stderr;
        assert!(!messages.contains(|symbol: char| symbol.is_control() && symbol != '\n'), "{messages:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_device_is_an_error() {
    let endless = ["--all", "--limit", "0", "--timeout", "0", EMPTY];
    for arguments in [&[EASY][..], &endless, &["check", EASY], &["--help"], &["manual"], &["completions", "bash"]] {
        let full = File::options().write(true).open("/dev/full").unwrap();
        let (status, messages) = Running::start(crate::support::command(arguments), full).ending();
        assert_eq!(status, 2, "{arguments:?}");
        assert!(messages.starts_with("ninefold: cannot write standard output: No space left"), "{messages}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_device_is_an_error_as_a_named_output_too() {
    let folder = Folder::new();
    let full = File::options().write(true).open("/dev/full").unwrap();
    let (status, messages) = Running::start(folder.command(&[EASY, "-o", "/dev/fd/1"]), full).ending();
    assert!(status == 2 && messages.contains("cannot write /dev/fd/1: No space left"), "{messages}");
}
