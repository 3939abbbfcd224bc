//! From arguments to inputs.

use ninefold_core::Input;
use std::ffi::{OsStr, OsString};
use std::io::IsTerminal;
use std::path::{Path, PathBuf};

const STANDARD_INPUT: &str = "standard input";

/// Whether an argument was meant as a puzzle, whole or damaged, if no file has its name.
pub(crate) fn looks_like_puzzle(argument: &str) -> bool {
    let symbols = argument.chars().filter(|symbol| symbol.is_numeric() || "._*?-xX．。".contains(*symbol)).count();
    let letters = argument.chars().filter(|letter| letter.is_alphabetic() && !"xX".contains(*letter)).count();
    symbols >= 81 || (symbols >= 20 && symbols > 8 * letters)
}

pub(crate) enum Source {
    StandardInput,
    File(PathBuf),
    Puzzle { text: String, number: usize },
}

impl Source {
    pub(crate) fn all(arguments: &[OsString]) -> Vec<Self> {
        if arguments.is_empty() {
            return vec![Self::StandardInput];
        }
        arguments.iter().zip(1..).map(|(argument, number)| Self::new(argument, number)).collect()
    }

    pub(crate) fn new(argument: &OsStr, number: usize) -> Self {
        match argument.to_str() {
            Some("-") => Self::StandardInput,
            Some(text) if looks_like_puzzle(text) && !Path::new(text).exists() => {
                // The space before a dash is not the user's.
                let text = text.strip_prefix(' ').filter(|rest| rest.starts_with('-')).unwrap_or(text);
                Self::Puzzle { text: text.to_owned(), number }
            }
            _ => Self::File(argument.into()),
        }
    }

    pub(crate) fn is_keyboard(&self) -> bool {
        matches!(self, Self::StandardInput) && std::io::stdin().is_terminal()
    }

    /// The number of bytes, if it is known beforehand.
    pub(crate) fn size(&self) -> Option<u64> {
        let metadata = match self {
            Self::StandardInput => standard_input_file()?.metadata(),
            Self::File(path) => path.metadata(),
            Self::Puzzle { text, .. } => return Some(text.len() as u64),
        };
        metadata.ok().filter(std::fs::Metadata::is_file).map(|metadata| metadata.len())
    }

    /// Whether this is the file at `path`, under any name that leads there.
    pub(crate) fn is_file(&self, path: &Path) -> bool {
        let own = match self {
            Self::StandardInput => Path::new("/dev/stdin"),
            Self::File(own) => own,
            Self::Puzzle { .. } => return false,
        };
        matches!((own.canonicalize(), path.canonicalize()), (Ok(own), Ok(other)) if own == other)
    }

    pub(crate) fn to_input(&self) -> Input {
        match self {
            Self::StandardInput => match standard_input_file() {
                Some(file) => Input::file(STANDARD_INPUT, file),
                None => Input::stream(STANDARD_INPUT, std::io::stdin()),
            },
            Self::File(path) => Input::path(path),
            Self::Puzzle { text, number } => Input::text(&format!("argument {number}"), text.as_str()),
        }
    }
}

/// As a file, standard input has no buffer in the way, and can tell whether it may pause.
#[cfg(unix)]
fn standard_input_file() -> Option<std::fs::File> {
    std::os::fd::AsFd::as_fd(&std::io::stdin()).try_clone_to_owned().ok().map(Into::into)
}

#[cfg(not(unix))]
fn standard_input_file() -> Option<std::fs::File> {
    None
}
