//! What clap cannot do alone: the default command, and puzzles that start with a dash.

use crate::commands::Command;
use crate::inputs::looks_like_puzzle;
use anyhow::{Context, Result, bail};
use clap::{CommandFactory, Parser};
use std::ffi::OsString;
use std::path::Path;

/// The least Jaro similarity at which a command is suggested.
const LIKENESS_OF_A_TYPO: f64 = 0.8;

const EXAMPLES: &str = "\
Examples:
  ninefold < puzzles.txt                      Solve each puzzle; with no command, it is `solve`
  ninefold --format pretty PUZZLE             Draw the solution of 81 symbols given as an argument
  ninefold check data.csv.gz -o audit.csv     Audit a data set, keeping its columns
  ninefold check in.txt --answers out.txt     Test the output of your own solver
  ninefold hint --format pretty PUZZLE        Show the next step that a person would take
  ninefold generate -n 24 --difficulty medium | ninefold print --answers -o book.pdf
  ninefold solve --help                       See the options of a command

A puzzle that fails keeps its place in the output, as one word:
  invalid     It could not be read
  conflict    Two givens clash
  unsolvable  It has no solution
  multiple    It has several, where one is required
  unknown     A limit was reached first

Exit status:
  0  All went well
  1  Some puzzle was conflict, unsolvable, multiple, wrong-solution, not-minimal or unknown
  2  Unreadable input, wrong usage, or an I/O error";

/// Solve, check, rate, explain, generate and print Sudoku puzzles, in whatever form they are kept
#[derive(Parser)]
#[command(name = "ninefold", version, max_term_width = 110, after_help = EXAMPLES)]
#[command(override_usage = "ninefold [COMMAND] [OPTIONS] [INPUT]...")]
pub(crate) struct Cli {
    #[command(subcommand)]
    command: Command,
}

/// `None` if the arguments ask for the help or the version, which has then been printed.
pub(crate) fn parse(arguments: impl IntoIterator<Item = OsString>) -> Result<Option<Command>> {
    let mut arguments: Vec<OsString> = arguments.into_iter().map(shield_puzzle).collect();
    let asks_about_program =
        arguments.first().is_some_and(|first| ["-h", "--help", "-V", "--version"].iter().any(|flag| first == flag));
    if !asks_about_program {
        let command = take_command(&mut arguments)?;
        arguments.insert(0, command);
    }
    match Cli::try_parse_from([OsString::from("ninefold")].into_iter().chain(arguments)) {
        Ok(cli) => Ok(Some(cli.command)),
        Err(mistake) if mistake.use_stderr() => mistake.exit(),
        // Left to itself, clap would not tell that the text was lost.
        Err(help) => help.print().map(|()| None).context("cannot write standard output"),
    }
}

/// A space in front keeps a puzzle with `-` for blanks from being taken for options.
fn shield_puzzle(argument: OsString) -> OsString {
    let is_name = |name: &str| name.strip_prefix("--").is_some_and(|name| name.split('-').all(is_bare_word));
    match argument.to_str() {
        Some(text) if text.split_once('=').is_some_and(|(name, _)| is_name(name)) => argument,
        Some(text) if text.starts_with('-') && looks_like_puzzle(text) => format!(" {text}").into(),
        _ => argument,
    }
}

/// Removes the command from the arguments, where it is the first that is no option, or gives the default.
fn take_command(arguments: &mut Vec<OsString>) -> Result<OsString> {
    let is_command = |word: &str| word == "help" || <Command as clap::Subcommand>::has_subcommand(word);
    let operands = operands(arguments);
    let word_at = |&at: &usize| arguments[at].to_str().filter(|word| is_bare_word(word));
    match operands.first().and_then(word_at) {
        Some(word) if is_command(word) => Ok(arguments.remove(operands[0])),
        Some(word) => bail!("'{word}' is not a command; {}", advice(word)),
        None => match operands.iter().filter_map(word_at).find(|word| is_command(word)) {
            Some(word) => bail!("the command '{word}' must come before the inputs; a file is written './{word}'"),
            None => Ok("solve".into()),
        },
    }
}

/// What the user may have meant by a word that is not a command.
fn advice(word: &str) -> String {
    if Path::new(word).exists() {
        return format!("write './{word}' for the file of that name");
    }
    let cli = Cli::command();
    let names = cli.get_subcommands().map(clap::Command::get_name).chain(["help"]);
    match names.map(|name| (strsim::jaro(name, word), name)).max_by(|a, b| a.0.total_cmp(&b.0)) {
        Some((likeness, name)) if likeness >= LIKENESS_OF_A_TYPO => format!("did you mean '{name}'?"),
        _ => "see 'ninefold --help'".to_owned(),
    }
}

/// The places of the arguments that are neither options nor their values, as far as that can be told.
fn operands(arguments: &[OsString]) -> Vec<usize> {
    let mut places = Vec::new();
    let mut rest = arguments.iter().enumerate();
    while let Some((at, argument)) = rest.next() {
        match argument.to_str() {
            Some("--") => break,
            Some(flag) if flag.starts_with('-') && flag != "-" => match takes_next_argument(flag) {
                Some(true) => _ = rest.next(),
                Some(false) => {}
                // What follows a mistyped option may be its value, and clap has the better message.
                None => break,
            },
            _ => {
                places.push(at);
                // Whatever follows a command is clap's business.
                if places.len() == 1 && argument.to_str().is_some_and(is_bare_word) {
                    break;
                }
            }
        }
    }
    places
}

/// `None` for an option that no command has.
fn takes_next_argument(flag: &str) -> Option<bool> {
    let cli = Cli::command();
    let options = || cli.get_subcommands().flat_map(clap::Command::get_arguments);
    if let Some(long) = flag.strip_prefix("--") {
        let name = long.split('=').next();
        let option = options().find(|option| option.get_long() == name)?;
        return Some(option.get_action().takes_values() && !long.contains('='));
    }
    // In a cluster such as `-qoFILE`, the first option that takes a value takes all the rest.
    let mut letters = flag.chars().skip(1);
    while let Some(letter) = letters.next() {
        if options().find(|option| option.get_short() == Some(letter))?.get_action().takes_values() {
            return Some(letters.next().is_none());
        }
    }
    Some(false)
}

fn is_bare_word(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|letter| letter.is_ascii_lowercase()) && !looks_like_puzzle(word)
}
