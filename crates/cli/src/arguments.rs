//! Declares and parses the arguments. Two things need work beyond clap's: the default command, and puzzles that start
//! with a dash.

use crate::commands::COMMANDS;
use crate::inputs::looks_like_puzzle;
use anyhow::{Context, Result, bail};
use clap::builder::{PossibleValue, PossibleValuesParser, StringValueParser, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, Command, ValueHint, value_parser};
use ninefold_core::{Format, Task, TaskOption};
use std::ffi::{OsStr, OsString};
use std::path::Path;

/// The least Jaro similarity at which a command is suggested.
const MIN_TYPO_SIMILARITY: f64 = 0.8;

const EXAMPLES: &str = "\
Examples:
  ninefold puzzles.txt                     Solve every puzzle in a file (`solve` is the default)
  ninefold --format pretty PUZZLE          Draw the solution of one puzzle
  ninefold photo.jpg                       Solve the puzzle in a JPEG, PNG or WebP picture
  ninefold check data.csv.gz -o audit.csv  Check a data set, and add the verdicts as new columns
  ninefold check in.txt --answers out.txt  Test the output of your own solver
  ninefold hint --format pretty PUZZLE     Show the next step that a person would take
  ninefold generate -n 24 --difficulty medium | ninefold print --answers -o sheet.pdf
                                           Make 24 puzzles, and lay them out for printing
  ninefold solve --help                    See the options of a command

PUZZLE stands for a puzzle typed as one argument: its 81 cells row by row, with . or 0 for a blank.
The digits that a puzzle starts with are its givens.

If a puzzle fails, one of these words is printed in place of its result, and the run continues:
  invalid     The puzzle could not be read, or the command does not support it
  conflict    Two givens clash, such as two 9s in one row
  unsolvable  The puzzle has no solution
  multiple    The puzzle has several solutions, and exactly one is required
  unsure      The puzzle seems to have a rule that was not understood, or its picture is unclear
  unknown     A limit, such as --timeout, was reached before the answer was found

Exit status:
  0  All went well
  1  A puzzle got conflict, unsolvable, multiple, unsure, unknown, wrong-solution or not-minimal
  2  A puzzle was invalid, a file could not be read or written, or the arguments were wrong";

const COMMON: &str = "Common options";

/// An option that names a second file for a command to read. The library takes its content, and not its name.
struct FileOption {
    command: &'static str,
    name: &'static str,
    value_name: &'static str,
    may_repeat: bool,
    help: &'static str,
}

const FILE_OPTIONS: [FileOption; 4] = [
    FileOption {
        command: "check",
        name: "answers",
        value_name: "FILE",
        may_repeat: false,
        help: "Test the solutions in this file, which has one for each puzzle, in the same order; \
            any valid solution passes",
    },
    FileOption {
        command: "hint",
        name: "original",
        value_name: "PUZZLE",
        may_repeat: false,
        help: "The puzzle that the player started from, or a file that holds it; \
            this lets ninefold point out the player's mistakes",
    },
    FileOption {
        command: "canon",
        name: "exclude",
        value_name: "FILE",
        may_repeat: true,
        help: "Drop every puzzle that is equivalent to one in this file; may be repeated",
    },
    FileOption {
        command: "print",
        name: "font",
        value_name: "FILE",
        may_repeat: true,
        help: "A TrueType or OpenType font for the PDF, preferred to the built-in and system fonts; may be repeated",
    },
];

pub(crate) fn cli() -> Command {
    Command::new("ninefold")
        .about("Solve, check, rate, explain, generate and print Sudoku puzzles, in many formats")
        .version(env!("CARGO_PKG_VERSION"))
        .max_term_width(110)
        .after_help(EXAMPLES)
        .override_usage("ninefold [COMMAND] [OPTIONS] [INPUT]...")
        .subcommand_required(true)
        .subcommands(
            COMMANDS.iter().map(|it| Command::new(it.name).about(it.about).after_help(it.notes).defer(with_options)),
        )
        .subcommands(crate::manual::commands())
}

fn with_options(command: Command) -> Command {
    let Ok(task) = Task::new(command.get_name()) else { return command };
    let (common, own): (Vec<_>, Vec<_>) = task.options().into_iter().partition(|option| option.is_common);
    let path = |name| Arg::new(name).value_parser(value_parser!(OsString)).value_hint(ValueHint::FilePath);
    let file = FILE_OPTIONS.iter().find(|option| option.command == command.get_name()).map(|option| {
        let action = if option.may_repeat { ArgAction::Append } else { ArgAction::Set };
        path(option.name).long(option.name).value_name(option.value_name).help(option.help).action(action)
    });
    let inputs = path("inputs")
        .value_name("INPUT")
        .action(ArgAction::Append)
        .help("A file of puzzles, `-` for standard input, or a puzzle typed as an argument [default: standard input]");
    let formats = Format::ALL.iter().map(|format| PossibleValue::new(format.name()).help(format.description()));
    let format = Arg::new("format")
        .long("format")
        .value_name("FORMAT")
        .value_parser(PossibleValuesParser::new(formats).try_map(|name| name.parse::<Format>()))
        .help(
            "The output format. Those marked `grids only` work only when the result is a puzzle or a solution \
            [default: chosen by the extension of --output; otherwise line, for most commands]",
        );
    let output = path("output").short('o').long("output").value_name("FILE").help(
        "Write to this file instead of standard output. An existing file is replaced only when the run is complete. \
        If the name ends in .gz, the output is compressed",
    );
    let quiet = Arg::new("quiet").short('q').long("quiet").action(ArgAction::SetTrue).help(
        "Hide warnings, progress and messages about single puzzles; \
            still report an input that cannot be read, or output that cannot be written",
    );
    let common = [format, output].into_iter().chain(common.into_iter().map(argument)).chain([quiet]);
    command
        .args(task.reads_puzzles().then_some(inputs))
        .args(file)
        .args(own.into_iter().map(argument))
        .args(common.map(|option| option.help_heading(COMMON)))
}

fn argument(option: TaskOption) -> Arg {
    let argument = Arg::new(option.name).long(option.flag).help(option.help);
    if option.value_name.is_empty() {
        return argument.action(ArgAction::SetTrue);
    }
    let argument = argument
        .action(if option.is_list { ArgAction::Append } else { ArgAction::Set })
        .value_name(option.value_name)
        .value_parser(UncheckedChoices(option.choices))
        .allow_negative_numbers(true);
    match option.name {
        "number" => argument.short('n'),
        "sections" => argument.num_args(0..=1).require_equals(true).default_missing_value("both"),
        _ => argument,
    }
}

/// A value parser that lists an option's choices in the help and the completions, but accepts any value. The library
/// does the checking, so that the bindings get the same messages.
#[derive(Clone)]
struct UncheckedChoices(Vec<&'static str>);

impl TypedValueParser for UncheckedChoices {
    type Value = String;

    fn parse_ref(&self, command: &Command, argument: Option<&Arg>, value: &OsStr) -> Result<String, clap::Error> {
        StringValueParser::new().parse_ref(command, argument, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        if self.0.is_empty() { None } else { Some(Box::new(self.0.iter().map(PossibleValue::new))) }
    }
}

/// Returns the command and its arguments, or `None` after printing the help or the version.
pub(crate) fn parse(arguments: impl IntoIterator<Item = OsString>) -> Result<Option<(String, ArgMatches)>> {
    let mut arguments: Vec<OsString> = arguments.into_iter().map(escape_leading_dash).collect();
    let asks_about_program =
        arguments.first().is_some_and(|first| ["-h", "--help", "-V", "--version"].iter().any(|flag| first == flag));
    if !asks_about_program {
        let command = take_command(&mut arguments)?;
        arguments.insert(0, command);
    }
    match cli().try_get_matches_from([OsString::from("ninefold")].into_iter().chain(arguments)) {
        Ok(mut matches) => Ok(matches.remove_subcommand()),
        Err(mistake) if mistake.use_stderr() => mistake.exit(),
        // clap's own `exit` would ignore a failure to print the text.
        Err(help) => help.print().map(|()| None).context("cannot write standard output"),
    }
}

/// Puts a space before a puzzle that starts with `-` for a blank, so that clap does not take it for an option.
fn escape_leading_dash(argument: OsString) -> OsString {
    let is_name = |name: &str| name.strip_prefix("--").is_some_and(|name| name.split('-').all(is_bare_word));
    match argument.to_str() {
        Some(text) if text.split_once('=').is_some_and(|(name, _)| is_name(name)) => argument,
        Some(text) if text.starts_with('-') && looks_like_puzzle(text) => format!(" {text}").into(),
        _ => argument,
    }
}

/// Removes and returns the command, which is the first argument that is not an option. The default is `solve`.
fn take_command(arguments: &mut Vec<OsString>) -> Result<OsString> {
    let is_command = |word: &str| word == "help" || cli().find_subcommand(word).is_some();
    let operands = operands(arguments);
    let word_at = |&at: &usize| arguments[at].to_str().filter(|word| is_bare_word(word));
    match operands.first().and_then(word_at) {
        Some(word) if is_command(word) => Ok(arguments.remove(operands[0])),
        Some(word) => bail!("'{word}' is not a command; {}", advice(word)),
        None => match operands.iter().filter_map(word_at).find(|word| is_command(word)) {
            Some(word) => {
                bail!("the command '{word}' must come before the inputs; for a file of that name, write './{word}'")
            }
            None => Ok("solve".into()),
        },
    }
}

/// What the user may have meant by a word that is not a command.
fn advice(word: &str) -> String {
    if Path::new(word).exists() {
        return format!("write './{word}' for the file of that name");
    }
    let cli = cli();
    let names = cli.get_subcommands().map(Command::get_name).chain(["help"]);
    match names.map(|name| (strsim::jaro(name, word), name)).max_by(|a, b| a.0.total_cmp(&b.0)) {
        Some((similarity, name)) if similarity >= MIN_TYPO_SIMILARITY => format!("did you mean '{name}'?"),
        _ => "see 'ninefold --help'".to_owned(),
    }
}

/// The indices of the arguments that are neither options nor their values. It stops at a command or an unknown option.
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

/// Whether this option takes the next argument as its value, or `None` if no command has the option.
fn takes_next_argument(flag: &str) -> Option<bool> {
    // Building the options of all commands takes longer than solving a puzzle. This builds them lazily, and those of
    // the first command are usually enough.
    let options = || {
        COMMANDS.iter().flat_map(|it| with_options(Command::new(it.name)).get_arguments().cloned().collect::<Vec<_>>())
    };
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

/// Whether this is a word of lower-case letters only. Such words are reserved for commands.
fn is_bare_word(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|letter| letter.is_ascii_lowercase()) && !looks_like_puzzle(word)
}
