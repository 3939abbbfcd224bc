//! The arguments, and what clap cannot do alone: the default command, and puzzles that start with a dash.

use crate::commands::COMMANDS;
use crate::inputs::looks_like_puzzle;
use anyhow::{Context, Result, bail};
use clap::builder::{PossibleValue, PossibleValuesParser, StringValueParser, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, Command, ValueHint, value_parser};
use ninefold_core::{Format, Task, TaskOption};
use std::ffi::{OsStr, OsString};
use std::path::Path;

/// The least Jaro similarity at which a command is suggested.
const LIKENESS_OF_A_TYPO: f64 = 0.8;

const EXAMPLES: &str = "\
Examples:
  ninefold < puzzles.txt                      Solve each puzzle; with no command, it is `solve`
  ninefold --format pretty PUZZLE             Draw the solution of 81 symbols given as an argument
  ninefold photo.jpg                          Solve the puzzle in a JPEG, PNG or WebP picture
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
  unsure      Some of its rules seem not to have been read, or its picture has no clear reading
  unknown     A limit was reached first

Exit status:
  0  All went well
  1  Some puzzle was conflict, unsolvable, multiple, wrong-solution, not-minimal, unsure or unknown
  2  Unreadable input, wrong usage, or an I/O error";

const COMMON: &str = "Common options";

/// For four commands, an option that names a further file: the command, the option, its value and its help.
const FILES: [[&str; 4]; 4] = [
    ["check", "answers", "FILE", "Test these solutions, one for each puzzle in turn; any valid solution passes"],
    ["hint", "original", "PUZZLE", "The puzzle that the player began with, or a file that holds it"],
    ["canon", "exclude", "FILE", "Drop the records that are equivalent to any grid in this file; may be repeated"],
    [
        "print",
        "font",
        "FILE",
        "For a PDF, a TrueType or OpenType font to use before ours and the system's; may be repeated",
    ],
];

pub(crate) fn cli() -> Command {
    Command::new("ninefold")
        .about("Solve, check, rate, explain, generate and print Sudoku puzzles, in whatever form they are kept")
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
    let file = FILES.iter().find(|[name, ..]| *name == command.get_name()).map(|&[_, name, value, help]| {
        let action = if matches!(name, "exclude" | "font") { ArgAction::Append } else { ArgAction::Set };
        path(name).long(name).value_name(value).help(help).action(action)
    });
    let inputs = path("inputs")
        .value_name("INPUT")
        .action(ArgAction::Append)
        .help("A file, `-` for standard input, or a puzzle itself [default: standard input]");
    let formats = Format::ALL.iter().map(|format| PossibleValue::new(format.name()).help(format.description()));
    let format = Arg::new("format")
        .long("format")
        .value_name("FORMAT")
        .value_parser(PossibleValuesParser::new(formats).try_map(|name| name.parse::<Format>()))
        .help("The form of the output [default: what the extension of --output says, or else the command's own]");
    let output = path("output").short('o').long("output").value_name("FILE").help(
        "Write to a file, which is replaced only when the run is complete; a name that ends in .gz is compressed",
    );
    let quiet = Arg::new("quiet")
        .short('q')
        .long("quiet")
        .action(ArgAction::SetTrue)
        .help("Report only errors that stop a whole input or the output");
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
        .value_parser(Unchecked(option.choices))
        .allow_negative_numbers(true);
    match option.name {
        "number" => argument.short('n'),
        "sections" => argument.num_args(0..=1).require_equals(true).default_missing_value("both"),
        _ => argument,
    }
}

/// Lists an option's choices in the help and the completions, and leaves it to the library to refuse any other value.
#[derive(Clone)]
struct Unchecked(Vec<&'static str>);

impl TypedValueParser for Unchecked {
    type Value = String;

    fn parse_ref(&self, command: &Command, argument: Option<&Arg>, value: &OsStr) -> Result<String, clap::Error> {
        StringValueParser::new().parse_ref(command, argument, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        if self.0.is_empty() { None } else { Some(Box::new(self.0.iter().map(PossibleValue::new))) }
    }
}

/// `None` if the arguments ask for the help or the version, which has then been printed.
pub(crate) fn parse(arguments: impl IntoIterator<Item = OsString>) -> Result<Option<(String, ArgMatches)>> {
    let mut arguments: Vec<OsString> = arguments.into_iter().map(shield_puzzle).collect();
    let asks_about_program =
        arguments.first().is_some_and(|first| ["-h", "--help", "-V", "--version"].iter().any(|flag| first == flag));
    if !asks_about_program {
        let command = take_command(&mut arguments)?;
        arguments.insert(0, command);
    }
    match cli().try_get_matches_from([OsString::from("ninefold")].into_iter().chain(arguments)) {
        Ok(mut matches) => Ok(matches.remove_subcommand()),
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
    let is_command = |word: &str| word == "help" || cli().find_subcommand(word).is_some();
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
    let cli = cli();
    let names = cli.get_subcommands().map(Command::get_name).chain(["help"]);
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
    // Making the options of all commands takes longer than solving a puzzle, and those of the first mostly do.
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

fn is_bare_word(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|letter| letter.is_ascii_lowercase()) && !looks_like_puzzle(word)
}
