//! Output to links, pipes and devices.

use crate::puzzles::*;
use crate::support::{Folder, Listener, Running, lines};
use std::fs::{self, File, Permissions};
use std::io::Write;
use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};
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
fn a_circle_of_links_is_an_error() {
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
    let appended = File::options().append(true).open(folder.path("in.txt")).unwrap();
    let (status, messages) = Running::start(folder.command(&["in.txt"]), appended).ending();
    assert!(status == 2 && messages.contains("standard output is also an input"), "{messages}");
    assert_eq!(folder.read("in.txt"), lines(&[EASY, "end"]));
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
