//! The manual page, and the shells' completions.

use crate::exit::Exit;
use crate::output::Output;
use anyhow::{Context, Result};
use clap::{Arg, ArgMatches, Command, value_parser};
use clap_complete::Shell;
use clap_mangen::Man;
use std::io::Write;

const DESCRIPTION: &str = "\
With no command, ninefold runs \\fBsolve\\fR.
An input is a file, \\fB\\-\\fR for standard input, or a puzzle typed as an argument.
With no input, ninefold reads standard input.
The format of each input is detected from its content.
Results go to standard output, one for each puzzle, in the order of the input.
Messages go to standard error.";

pub(crate) fn commands() -> [Command; 2] {
    let shell =
        Arg::new("shell").value_name("SHELL").required(true).value_parser(value_parser!(Shell)).help("Your shell");
    [
        Command::new("completions")
            .about("Print a script that adds tab completion to your shell")
            .arg(shell)
            .after_help(
                "\
Examples:
  ninefold completions bash > ~/.local/share/bash-completion/completions/ninefold
  ninefold completions fish > ~/.config/fish/completions/ninefold.fish",
            ),
        Command::new("manual").about("Print the manual page, in the format that `man` reads").after_help(
            "\
Examples:
  ninefold manual | man -l -
  ninefold manual > ~/.local/share/man/man1/ninefold.1",
        ),
    ]
}

/// Builds the options of every command. Normally only those of the command that is run are built.
fn with_all_options(cli: Command) -> Command {
    let mut cli = cli.disable_help_subcommand(true);
    cli.build();
    cli
}

fn print_text(text: &[u8]) -> Result<Exit> {
    let mut output = Output::open(None)?;
    output.write_all(text).map_err(|error| output.explain(error))?;
    Ok(Exit::Success)
}

pub(crate) fn completions(cli: Command, matches: &ArgMatches) -> Result<Exit> {
    let &shell = matches.get_one::<Shell>("shell").context("name a shell")?;
    // The default command is `solve`, so its options are also completed before any command.
    let whole = with_all_options(cli.clone());
    let of_solve = whole.find_subcommand("solve").into_iter().flat_map(Command::get_arguments);
    let options = of_solve.filter(|option| !option.is_positional() && option.get_id() != "help").cloned();
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut cli.args(options), "ninefold", &mut script);
    print_text(&script)
}

/// Prints one manual page for all commands, which lists their shared options only once.
pub(crate) fn manual(cli: Command) -> Result<Exit> {
    let cli = with_all_options(cli);
    let is_common = |option: &Arg| option.get_help_heading().is_some();
    let man = Man::new(cli.clone());
    let mut page = Vec::new();
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    writeln!(page, ".SH SYNOPSIS\n\\fBninefold\\fR [\\fICOMMAND\\fR] [\\fIOPTIONS\\fR] [\\fIINPUT\\fR]...")?;
    writeln!(page, ".SH DESCRIPTION\n{DESCRIPTION}")?;
    for command in cli.get_subcommands() {
        let about = command.get_about().unwrap_or_default();
        writeln!(page, ".SH \"NINEFOLD {}\"\n{about}", command.get_name().to_uppercase())?;
        write_options(
            &mut page,
            command
                .get_arguments()
                .filter(|option| !is_common(option) && option.get_id() != "help" && option.get_id() != "inputs"),
        )?;
        write_verbatim(&mut page, command)?;
    }
    writeln!(page, ".SH \"COMMON OPTIONS\"")?;
    write_options(
        &mut page,
        cli.get_subcommands()
            .take(1)
            .flat_map(Command::get_arguments)
            .filter(|option| is_common(option) && !option.is_positional()),
    )?;
    writeln!(page, ".SH NOTES")?;
    write_verbatim(&mut page, &cli)?;
    print_text(&page)
}

fn write_options<'a>(page: &mut Vec<u8>, options: impl Iterator<Item = &'a Arg>) -> Result<()> {
    let options = options.map(|option| {
        option
            .clone()
            .help_heading(None)
            .requires(clap::builder::Resettable::Reset)
            .conflicts_with(clap::builder::Resettable::Reset)
    });
    let mut section = Vec::new();
    Man::new(Command::new("ninefold").disable_help_flag(true).args(options)).render_options_section(&mut section)?;
    for line in String::from_utf8(section)?.lines().filter(|line| !line.starts_with(".SH")) {
        writeln!(page, "{line}")?;
    }
    Ok(())
}

fn write_verbatim(page: &mut Vec<u8>, command: &Command) -> Result<()> {
    let text = command.get_after_help().unwrap_or_default().to_string();
    Ok(writeln!(page, ".PP\n.nf\n{}\n.fi", text.replace('-', "\\-"))?)
}
