//! `--help`, the manual page and completions.

use crate::support::run;

const COMMANDS: [&str; 7] = ["solve", "check", "count", "convert", "trace", "completions", "manual"];

fn text(arguments: &[&str]) -> String {
    let outcome = run(arguments).says_nothing();
    assert_eq!(outcome.status, 0);
    outcome.stdout
}

/// The long options that the help of any command lists, without their dashes.
fn options() -> Vec<String> {
    let help = COMMANDS.map(|command| text(&[command, "--help"])).concat();
    let headings = help.lines().map(str::trim_start).filter(|line| line.starts_with('-'));
    let names = headings.filter_map(|line| line.split(' ').take(2).find_map(|word| word.strip_prefix("--")));
    let options: Vec<_> = names.filter(|&name| name != "help").map(str::to_owned).collect();
    assert!(options.iter().any(|name| name == "max-steps"), "{options:?}");
    options
}

#[test]
fn the_help_lists_each_command_and_each_has_examples() {
    let help = text(&["--help"]);
    assert!(help.contains("Examples:") && help.contains("Exit status:"));
    assert_eq!(text(&["help"]), help);
    for command in COMMANDS {
        assert!(help.contains(&format!("\n  {command} ")), "{command}");
        assert!(text(&[command, "--help"]).contains("Examples:\n  ninefold "), "{command}");
    }
}

#[test]
fn the_version_is_the_packages() {
    run(&["--version"]).gives(0, &[concat!("ninefold ", env!("CARGO_PKG_VERSION"))]);
}

#[test]
fn the_manual_has_every_command_and_option() {
    let page = text(&["manual"]).replace("\\-", "-");
    assert!(page.contains(".TH ninefold 1"));
    for command in COMMANDS {
        assert!(page.contains(&format!(".SH \"NINEFOLD {}\"", command.to_uppercase())), "{command}");
    }
    for option in options() {
        assert!(page.contains(&format!("\\fB--{option}\\fR")), "{option}");
    }
}

#[test]
fn each_shell_completes_every_command_and_option() {
    let options = options();
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        let script = text(&["completions", shell]);
        for word in options.iter().map(String::as_str).chain(COMMANDS) {
            assert!(script.contains(word), "{shell}: {word}");
        }
    }
}

#[test]
fn the_options_of_solve_are_completed_with_no_command() {
    let script = text(&["completions", "fish"]);
    assert!(script.lines().any(|line| line.contains("needs_command") && line.contains("-l unique")));
}
