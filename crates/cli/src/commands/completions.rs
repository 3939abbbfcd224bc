use crate::Exit;
use crate::arguments::Cli;
use anyhow::Result;
use clap::CommandFactory;

/// Print a shell's completion script
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ninefold completions bash > ~/.local/share/bash-completion/completions/ninefold
  ninefold completions fish > ~/.config/fish/completions/ninefold.fish")]
pub(crate) struct Completions {
    /// The shell
    shell: clap_complete::Shell,
}

impl Completions {
    pub(crate) fn run(self) -> Result<Exit> {
        // With no command it is `solve`, so its options are offered at the top too.
        let cli = Cli::command();
        let of_solve = cli.find_subcommand("solve").into_iter().flat_map(clap::Command::get_arguments);
        let options: Vec<_> = of_solve.filter(|option| !option.is_positional()).cloned().collect();
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut cli.args(options), "ninefold", &mut script);
        super::print_text(&script)
    }
}
