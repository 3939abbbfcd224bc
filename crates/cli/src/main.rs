//! The `ninefold` binary.

fn main() -> std::process::ExitCode {
    ninefold_cli::run(std::env::args_os().skip(1)).into()
}
