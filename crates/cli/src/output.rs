//! Where the results go.

use crate::interrupt::Interrupt;
use crate::replacement::Replacement;
use crate::report::say;
use anyhow::{Context, Result};
use flate2::Compression;
use flate2::write::GzEncoder;
use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

enum Sink {
    Plain(Box<dyn Write + Send>),
    Packed(GzEncoder<File>),
}

pub(crate) struct Output {
    name: String,
    /// Shared with the thread that saves it at an interrupt.
    draft: Arc<Mutex<Draft>>,
    interrupt: Interrupt,
    pub(crate) is_terminal: bool,
}

/// What has been written so far.
struct Draft {
    sink: Sink,
    replacement: Option<Replacement>,
    length: u64,
    /// The length up to the end of the last line. One long record may be written in parts.
    whole_length: u64,
    /// What the format still needs after its last record.
    closing: &'static [u8],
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
            return Ok(Self::new(
                "standard output".to_owned(),
                Sink::Plain(standard_output()),
                None,
                io::stdout().is_terminal(),
            ));
        };
        let name = path.display().to_string();
        let (file, replacement) = open_file(path).with_context(|| format!("cannot write {name}"))?;
        let is_terminal = file.is_terminal();
        let sink = if is_packed(path) {
            Sink::Packed(GzEncoder::new(file, Compression::fast()))
        } else {
            Sink::Plain(Box::new(file))
        };
        Ok(Self::new(name, sink, replacement, is_terminal))
    }

    fn new(name: String, sink: Sink, replacement: Option<Replacement>, is_terminal: bool) -> Self {
        let draft = Arc::new(Mutex::new(Draft { sink, replacement, length: 0, whole_length: 0, closing: b"" }));
        Self { name, draft, interrupt: Interrupt::default(), is_terminal }
    }

    /// From now on, an interrupt keeps the finished records beside the file, with `closing` after them.
    pub(crate) fn keep_at_interrupt(&self, closing: &'static str) -> Result<()> {
        if !self.replaces_file() {
            return Ok(());
        }
        lock(&self.draft).closing = closing.as_bytes();
        let (draft, interrupt, name) = (Arc::clone(&self.draft), self.interrupt.clone(), self.name.clone());
        self.interrupt
            .watch(move || end_interrupted(&mut lock(&draft), &name, &interrupt))
            .context("cannot watch for Ctrl-C")
    }

    pub(crate) fn replaces_file(&self) -> bool {
        lock(&self.draft).replacement.is_some()
    }

    pub(crate) fn explain(&self, error: io::Error) -> anyhow::Error {
        anyhow::Error::new(error).context(format!("cannot write {}", self.name))
    }

    pub(crate) fn commit(self) -> Result<()> {
        let mut draft = self.uninterrupted();
        let finished = draft.sink.finish();
        finished
            .and_then(|()| draft.replacement.take().map_or(Ok(()), Replacement::commit))
            .map_err(|error| self.explain(error))
    }

    /// Leaves the file as it was, and returns the error that says why and where the results are.
    pub(crate) fn set_aside(self, why: &str) -> anyhow::Error {
        let kept = self.uninterrupted().set_aside(&self.name, why);
        kept.map_or_else(|error| self.explain(error), anyhow::Error::msg)
    }

    /// Ctrl-C ends the program that feeds ours too, so an input may only seem to be complete.
    fn uninterrupted(&self) -> MutexGuard<'_, Draft> {
        let mut draft = lock(&self.draft);
        if self.interrupt.has_come() {
            end_interrupted(&mut draft, &self.name, &self.interrupt);
        }
        draft
    }
}

fn lock(draft: &Mutex<Draft>) -> MutexGuard<'_, Draft> {
    draft.lock().unwrap_or_else(PoisonError::into_inner)
}

fn end_interrupted(draft: &mut Draft, name: &str, interrupt: &Interrupt) {
    if draft.replacement.is_some() {
        say(draft
            .set_aside(name, "the run was interrupted")
            .unwrap_or_else(|error| format!("cannot write {name}.partial: {error}")));
    }
    interrupt.obey()
}

impl Draft {
    /// Returns what to tell the user.
    fn set_aside(&mut self, name: &str, why: &str) -> io::Result<String> {
        let Some(replacement) = self.replacement.take().filter(|_| self.whole_length > 0) else {
            return Ok(format!("{name} is left as it was, since {why}"));
        };
        if self.whole_length < self.length && matches!(self.sink, Sink::Plain(_)) {
            replacement.file()?.set_len(self.whole_length)?;
        }
        self.sink.writer().write_all(self.closing)?;
        self.sink.finish()?;
        Ok(format!(
            "{name} is left as it was, since {why}; the finished results are in {}",
            replacement.set_aside()?.display()
        ))
    }
}

impl Sink {
    fn writer(&mut self) -> &mut dyn Write {
        match self {
            Self::Plain(sink) => sink,
            Self::Packed(packer) => packer,
        }
    }

    fn finish(&mut self) -> io::Result<()> {
        if let Self::Packed(packer) = self { packer.try_finish() } else { Ok(()) }
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let draft = &mut *lock(&self.draft);
        draft.sink.writer().write_all(bytes)?;
        draft.whole_length =
            bytes.iter().rposition(|&byte| byte == b'\n').map_or(draft.whole_length, |at| draft.length + at as u64 + 1);
        draft.length += bytes.len() as u64;
        if bytes == draft.closing {
            draft.closing = b"";
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        match &mut lock(&self.draft).sink {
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
