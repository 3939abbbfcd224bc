//! Decides whether an argument is a file, standard input or a puzzle, and opens it as an input.

use ninefold_core::Input;
use std::ffi::OsStr;
use std::fs::{File, Metadata};
use std::io::IsTerminal;
use std::path::{Path, PathBuf};

const STANDARD_INPUT: &str = "standard input";

/// Whether an argument looks like a puzzle, even a damaged one. A file of the same name still takes precedence.
pub(crate) fn looks_like_puzzle(argument: &str) -> bool {
    let symbols = argument.chars().filter(|symbol| symbol.is_numeric() || "._*?-xX．。".contains(*symbol)).count();
    let letters = argument.chars().filter(|letter| letter.is_alphabetic() && !"xX".contains(*letter)).count();
    let is_cell = |symbol: char| symbol.is_ascii_digit() || symbol.is_ascii_uppercase() || ".-_".contains(symbol);
    let is_other_size =
        argument.len() >= 16 && argument.len().isqrt().pow(2) == argument.len() && argument.chars().all(is_cell);
    let is_record = argument.starts_with('{') && argument.contains(':');
    let has_rules = argument.contains("://")
        || argument.starts_with("N4Ig")
        || (argument.trim_start().starts_with('.') && argument.contains('~'));
    has_rules || symbols >= 81 || (symbols >= 20 && symbols > 8 * letters) || is_other_size || is_record
}

pub(crate) enum Source {
    StandardInput,
    File(PathBuf),
    Puzzle { text: String, number: usize },
}

impl Source {
    pub(crate) fn all(arguments: &[&OsStr]) -> Vec<Self> {
        if arguments.is_empty() {
            return vec![Self::StandardInput];
        }
        arguments.iter().zip(1..).map(|(argument, number)| Self::new(argument, number)).collect()
    }

    pub(crate) fn new(argument: &OsStr, number: usize) -> Self {
        match argument.to_str() {
            Some("-") => Self::StandardInput,
            Some(text) if looks_like_puzzle(text) && !Path::new(text).exists() => {
                // Remove the space that `escape_leading_dash` put before a leading dash.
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
        match self {
            Self::Puzzle { text, .. } => Some(text.len() as u64),
            _ => self.regular_file().map(|metadata| metadata.len()),
        }
    }

    fn regular_file(&self) -> Option<Metadata> {
        let metadata = match self {
            Self::StandardInput => as_file(std::io::stdin())?.metadata(),
            Self::File(path) => path.metadata(),
            Self::Puzzle { .. } => return None,
        };
        metadata.ok().filter(Metadata::is_file)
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

    /// Whether standard output goes to this very file, so that each answer would be read as a puzzle.
    #[cfg(unix)]
    pub(crate) fn is_standard_output(&self) -> bool {
        use std::os::unix::fs::MetadataExt;
        let identity = |metadata: Metadata| (metadata.dev(), metadata.ino());
        let output = || as_file(std::io::stdout())?.metadata().ok();
        self.regular_file().is_some_and(|own| Some(identity(own)) == output().map(identity))
    }

    #[cfg(not(unix))]
    pub(crate) fn is_standard_output(&self) -> bool {
        false
    }

    pub(crate) fn to_input(&self) -> Input {
        match self {
            Self::StandardInput => match as_file(std::io::stdin()) {
                Some(file) => Input::file(STANDARD_INPUT, file),
                None => Input::stream(STANDARD_INPUT, std::io::stdin()),
            },
            Self::File(path) => Input::path(path),
            Self::Puzzle { text, number } => Input::text(&format!("argument {number}"), text.as_str()),
        }
    }
}

/// A standard stream as a `File`, which has no buffer in the way, and has metadata.
#[cfg(unix)]
fn as_file(stream: impl std::os::fd::AsFd) -> Option<File> {
    stream.as_fd().try_clone_to_owned().ok().map(Into::into)
}

#[cfg(not(unix))]
fn as_file<Stream>(_stream: Stream) -> Option<File> {
    None
}
