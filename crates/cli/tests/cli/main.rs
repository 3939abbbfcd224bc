//! Tests that run the real binary. They are one program, so that they are linked once.

mod answers;
mod arguments;
mod boards;
mod cases;
mod check;
mod clues;
mod conversation;
mod convert;
mod count;
mod generate;
mod help;
mod messages;
mod output_file;
#[cfg(unix)]
mod output_unix;
mod patterns;
mod pipes;
mod players;
mod print;
mod puzzles;
mod reasoning;
mod released;
mod reshape;
mod rules;
mod solve;
mod support;
#[cfg(target_os = "linux")]
mod terminal;
mod trace;
mod typos;
