//! Where the results go.

use crate::replacement::Replacement;
use anyhow::{Context, Result};
use flate2::Compression;
use flate2::write::GzEncoder;
use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::path::Path;

enum Sink {
    Plain(Box<dyn Write + Send>),
    Packed(GzEncoder<File>),
}

pub(crate) struct Output {
    name: String,
    sink: Sink,
    replacement: Option<Replacement>,
    pub(crate) is_terminal: bool,
}

/// The extension before any `.gz`.
pub(crate) fn telling_extension(path: &Path) -> Option<&str> {
    let path = if is_packed(path) { Path::new(path.file_stem()?) } else { path };
    path.extension()?.to_str()
}

fn is_packed(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("gz"))
}

/// Opening `/dev/stdout` afresh would lose the place in a file that other programs write to as well.
pub(crate) fn is_standard_output(path: &Path) -> bool {
    path == Path::new("-") || path == Path::new("/dev/stdout")
}

impl Output {
    pub(crate) fn open(path: Option<&Path>) -> Result<Self> {
        let Some(path) = path.filter(|path| !is_standard_output(path)) else {
            let (name, is_terminal) = ("standard output".to_owned(), io::stdout().is_terminal());
            return Ok(Self { name, sink: Sink::Plain(standard_output()), replacement: None, is_terminal });
        };
        let name = path.display().to_string();
        let (file, replacement) = open_file(path).with_context(|| format!("cannot write {name}"))?;
        let is_terminal = file.is_terminal();
        let sink = if is_packed(path) {
            Sink::Packed(GzEncoder::new(file, Compression::fast()))
        } else {
            Sink::Plain(Box::new(file))
        };
        Ok(Self { name, sink, replacement, is_terminal })
    }

    pub(crate) fn replaces_file(&self) -> bool {
        self.replacement.is_some()
    }

    pub(crate) fn explain(&self, error: io::Error) -> anyhow::Error {
        anyhow::Error::new(error).context(format!("cannot write {}", self.name))
    }

    pub(crate) fn commit(mut self) -> Result<()> {
        if let Sink::Packed(packer) = &mut self.sink {
            packer.try_finish().map_err(|error| self.explain(error))?;
        }
        self.replacement.take().map_or(Ok(()), Replacement::commit).map_err(|error| self.explain(error))
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match &mut self.sink {
            Sink::Plain(sink) => sink.write(bytes),
            Sink::Packed(packer) => packer.write(bytes),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        match &mut self.sink {
            Sink::Plain(sink) => sink.flush(),
            // Flushing would make the packed bytes depend on how the records fell into blocks.
            Sink::Packed(_) => Ok(()),
        }
    }
}

/// A device, a pipe or one of our own descriptors is written straight to. Anything else is replaced.
fn open_file(path: &Path) -> io::Result<(File, Option<Replacement>)> {
    let is_descriptor = ["/dev/stderr", "/dev/fd", "/proc/self/fd"].iter().any(|start| path.starts_with(start));
    if is_descriptor || path.metadata().is_ok_and(|metadata| !metadata.is_file()) {
        return Ok((File::options().append(true).open(path)?, None));
    }
    let replacement = Replacement::new(path)?;
    Ok((replacement.file()?, Some(replacement)))
}

/// The standard library's own handle would search every block for its last line ending.
#[cfg(unix)]
fn standard_output() -> Box<dyn Write + Send> {
    match std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned() {
        Ok(descriptor) => Box::new(File::from(descriptor)),
        Err(_) => Box::new(io::stdout()),
    }
}

#[cfg(not(unix))]
fn standard_output() -> Box<dyn Write + Send> {
    Box::new(anstream::stdout())
}
