use crate::Exit;
use crate::arguments::Cli;
use anyhow::Result;
use clap::{Arg, CommandFactory};
use clap_mangen::Man;
use std::io::Write;

const DESCRIPTION: &str = "\
With no command, it is \\fBsolve\\fR.
An input is a file, \\fB\\-\\fR for standard input, or a puzzle itself; with none, standard input is read.
Its format is recognised from its content.
Results go to standard output, one record for each puzzle, in the order of the input.
All else goes to standard error.";

/// Print the manual page
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ninefold manual | man -l -
  ninefold manual > ~/.local/share/man/man1/ninefold.1")]
pub(crate) struct Manual;

/// One page for all commands, in which the options that they share stand once.
pub(super) fn run() -> Result<Exit> {
    let cli = Cli::command();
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
        write_options(&mut page, command.get_arguments().filter(|option| !is_common(option)))?;
        write_verbatim(&mut page, command)?;
    }
    writeln!(page, ".SH \"COMMON OPTIONS\"")?;
    write_options(
        &mut page,
        cli.get_subcommands()
            .take(1)
            .flat_map(clap::Command::get_arguments)
            .filter(|option| is_common(option) && !option.is_positional()),
    )?;
    writeln!(page, ".SH NOTES")?;
    write_verbatim(&mut page, &cli)?;
    super::print_text(&page)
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
    Man::new(clap::Command::new("ninefold").disable_help_flag(true).args(options))
        .render_options_section(&mut section)?;
    for line in String::from_utf8(section)?.lines().filter(|line| !line.starts_with(".SH")) {
        writeln!(page, "{line}")?;
    }
    Ok(())
}

fn write_verbatim(page: &mut Vec<u8>, command: &clap::Command) -> Result<()> {
    let text = command.get_after_help().unwrap_or_default().to_string();
    Ok(writeln!(page, ".PP\n.nf\n{}\n.fi", text.replace('-', "\\-"))?)
}
