//! What clap cannot do alone: the default command, and puzzles that start with a dash.

use crate::commands::Command;
use crate::inputs::looks_like_puzzle;
use anyhow::{Result, bail};
use clap::{CommandFactory, Parser};
use std::ffi::{OsStr, OsString};
use std::path::Path;

const EXAMPLES: &str = "\
Examples:
  ninefold < puzzles.txt                      Solve each puzzle; with no command, it is `solve`
  ninefold --format pretty PUZZLE             Draw the solution of 81 symbols given as an argument
  ninefold check data.csv.gz -o audit.csv     Audit a data set, keeping its columns
  ninefold check in.txt --answers out.txt     Test the output of your own solver
  ninefold solve --help                       See the options of a command

Exit status:
  0  All went well
  1  Some puzzle was conflict, unsolvable, multiple, wrong-solution, not-minimal or unknown
  2  Unreadable input, wrong usage, or an I/O error";

/// Solve, check, count and convert Sudoku puzzles, in whatever form they are kept
#[derive(Parser)]
#[command(name = "ninefold", version, max_term_width = 110, after_help = EXAMPLES, propagate_version = true)]
#[command(override_usage = "ninefold [COMMAND] [OPTIONS] [INPUT]...")]
pub(crate) struct Cli {
    #[command(subcommand)]
    command: Command,
}

pub(crate) fn parse() -> Result<Command> {
    let mut arguments: Vec<OsString> = std::env::args_os().skip(1).map(shield_puzzle).collect();
    let asks_about_program =
        arguments.first().is_some_and(|first| ["-h", "--help", "-V", "--version"].iter().any(|flag| first == flag));
    if !asks_about_program {
        let command = take_command(&mut arguments)?;
        arguments.insert(0, command);
    }
    Ok(Cli::parse_from([OsString::from("ninefold")].into_iter().chain(arguments)).command)
}

/// A space in front keeps a puzzle with `-` for blanks from being taken for options.
fn shield_puzzle(argument: OsString) -> OsString {
    match argument.to_str() {
        Some(text) if text.starts_with('-') && looks_like_puzzle(text) => format!(" {text}").into(),
        _ => argument,
    }
}

/// Removes the command from the arguments, where it is the first that is no option, or gives the default.
fn take_command(arguments: &mut Vec<OsString>) -> Result<OsString> {
    let Some(at) = first_operand(arguments).filter(|&at| is_bare_word(&arguments[at])) else {
        return Ok("solve".into());
    };
    let word = arguments.remove(at).to_string_lossy().into_owned();
    if word == "help" || <Command as clap::Subcommand>::has_subcommand(&word) {
        return Ok(word.into());
    }
    let cli = Cli::command();
    let likeness = |name: &&str| (100.0 * strsim::jaro(name, &word)) as u32;
    let closest =
        cli.get_subcommands().map(clap::Command::get_name).max_by_key(likeness).filter(|name| likeness(name) > 70);
    match closest {
        _ if Path::new(&word).exists() => {
            bail!("'{word}' is not a command; write './{word}' for the file of that name")
        }
        Some(name) => bail!("'{word}' is not a command; did you mean '{name}'?"),
        None => bail!("'{word}' is not a command, and there is no file './{word}'; see 'ninefold --help'"),
    }
}

fn first_operand(arguments: &[OsString]) -> Option<usize> {
    let takes_value = |flag: &str| {
        let is_flag = |option: &clap::Arg| match flag.strip_prefix("--") {
            Some(long) => option.get_long() == Some(long),
            None => option.get_short().is_some_and(|short| flag.ends_with(short)),
        };
        let cli = Cli::command();
        cli.get_subcommands()
            .flat_map(clap::Command::get_arguments)
            .any(|option| is_flag(option) && option.get_action().takes_values())
    };
    let mut at = 0;
    loop {
        match arguments.get(at)?.to_str() {
            Some("--") => return None,
            Some(flag) if flag.starts_with('-') && flag != "-" => at += 1 + usize::from(takes_value(flag)),
            _ => return Some(at),
        }
    }
}

fn is_bare_word(argument: &OsStr) -> bool {
    let is_lower_case = |word: &str| !word.is_empty() && word.bytes().all(|letter| letter.is_ascii_lowercase());
    argument.to_str().is_some_and(|word| is_lower_case(word) && !looks_like_puzzle(word))
}
