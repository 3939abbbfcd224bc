//! Writes the results to standard output or a file, without ever leaving a file half written.
//!
//! Results for a file go to a temporary file, which replaces the target when the run is complete. As we write, we note
//! where whole records end. After an interrupt or on a full disk, the temporary file is cut back to such a point,
//! closed properly, and kept as `FILE.partial`.

use crate::atomic_file::AtomicFile;
use crate::gzip::Compressor;
use crate::interrupt::Interrupt;
use crate::report::say;
use anyhow::{Context, Result, anyhow};
use std::fs::File;
use std::io::{self, IsTerminal, Seek, SeekFrom, Write};
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub(crate) struct Output {
    pub(crate) name: String,
    /// Shared with the thread that saves it at an interrupt.
    state: Arc<Mutex<OutputState>>,
    interrupt: Interrupt,
    pub(crate) is_terminal: bool,
}

/// The open output, and the points at which it can be cut.
struct OutputState {
    sink: Box<dyn Write + Send>,
    compressor: Option<Compressor>,
    replacement: Option<AtomicFile>,
    length: u64,
    /// Whether the last write ended inside a line. A long record may be written in parts.
    is_mid_line: bool,
    /// The last two offsets at which the file can be cut, each with the bytes that must then be added to close it. On a
    /// full disk, cutting at the earlier offset makes room for those bytes.
    ends: [(u64, Vec<u8>); 2],
    /// What the format still needs after its last record.
    closing: &'static [u8],
}

/// The extension before any `.gz`.
pub(crate) fn format_extension(path: &Path) -> Option<&str> {
    let path = if is_compressed(path) { Path::new(path.file_stem()?) } else { path };
    path.extension()?.to_str()
}

fn is_compressed(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("gz"))
}

/// Opening `/dev/stdout` afresh would lose the place in a file that other programs write to as well.
pub(crate) fn is_standard_output(path: &Path) -> bool {
    path == Path::new("-") || path == Path::new("/dev/stdout")
}

impl Output {
    pub(crate) fn open(path: Option<&Path>) -> Result<Self> {
        let Some(path) = path.filter(|path| !is_standard_output(path)) else {
            return Ok(Self::new("standard output".to_owned(), standard_output(), io::stdout().is_terminal()));
        };
        let name = path.display().to_string();
        let (file, replacement) = open_file(path).with_context(|| format!("cannot write {name}"))?;
        let is_terminal = file.is_terminal();
        let output = Self::new(name, Box::new(file), is_terminal);
        lock(&output.state).replacement = replacement;
        lock(&output.state).compressor = is_compressed(path).then(Compressor::new);
        Ok(output)
    }

    fn new(name: String, sink: Box<dyn Write + Send>, is_terminal: bool) -> Self {
        let (compressor, replacement, ends) = Default::default();
        let state = OutputState { sink, compressor, replacement, length: 0, is_mid_line: false, ends, closing: b"" };
        Self { name, state: Arc::new(Mutex::new(state)), interrupt: Interrupt::default(), is_terminal }
    }

    /// From now on, an interrupt keeps the finished records beside the file, with `closing` after them.
    pub(crate) fn keep_at_interrupt(&self, closing: &'static str) -> Result<()> {
        if !self.replaces_file() {
            return Ok(());
        }
        lock(&self.state).closing = closing.as_bytes();
        let (state, interrupt, name) = (Arc::clone(&self.state), self.interrupt.clone(), self.name.clone());
        self.interrupt
            .watch(move || end_interrupted(&mut lock(&state), &name, &interrupt))
            .context("cannot watch for Ctrl-C")
    }

    pub(crate) fn replaces_file(&self) -> bool {
        lock(&self.state).replacement.is_some()
    }

    /// Adds the output's name to a write error.
    pub(crate) fn explain(&self, error: io::Error) -> anyhow::Error {
        anyhow::Error::new(error).context(format!("cannot write {}", self.name))
    }

    pub(crate) fn commit(self) -> Result<()> {
        let finished = self.uninterrupted().finish();
        finished.map_err(|error| self.abandon(error))?;
        self.uninterrupted().replacement.take().map_or(Ok(()), AtomicFile::commit).map_err(|error| self.explain(error))
    }

    /// Leaves the file as it was, and returns the error that says why and where the complete results are.
    pub(crate) fn set_aside(self, why: &str) -> anyhow::Error {
        let finished = self.uninterrupted().finish();
        match finished {
            Ok(()) => anyhow!(self.uninterrupted().set_aside(&self.name, why)),
            Err(error) => self.abandon(error),
        }
    }

    /// After a failure to write, as to a full disk, keeps the records that are whole.
    pub(crate) fn abandon(&self, error: io::Error) -> anyhow::Error {
        let mut state = self.uninterrupted();
        if state.replacement.is_none() {
            return self.explain(error);
        }
        state.cut_to_whole_records();
        anyhow!(state.set_aside(&self.name, &format!("it cannot be written: {error}")))
    }

    /// Locks the state, but ends the process if a signal has arrived. Ctrl-C also stops the program that feeds our
    /// input, so reaching the end of the input does not prove that the run is complete.
    fn uninterrupted(&self) -> MutexGuard<'_, OutputState> {
        let mut state = lock(&self.state);
        if self.interrupt.has_arrived() {
            end_interrupted(&mut state, &self.name, &self.interrupt);
        }
        state
    }
}

fn lock(state: &Mutex<OutputState>) -> MutexGuard<'_, OutputState> {
    state.lock().unwrap_or_else(PoisonError::into_inner)
}

fn end_interrupted(state: &mut OutputState, name: &str, interrupt: &Interrupt) {
    if state.replacement.is_some() {
        if state.compressor.is_some() && !state.is_mid_line {
            // Flush the compressor. If that fails, the file is cut at an earlier point.
            let _ = state.put(b"", true);
        }
        state.cut_to_whole_records();
        say(state.set_aside(name, "the run was interrupted"));
    }
    interrupt.exit_by_signal()
}

impl OutputState {
    /// Writes the bytes. `is_end` says that a record ends with them, so the file can be cut there.
    fn put(&mut self, bytes: &[u8], is_end: bool) -> io::Result<()> {
        let compressed = self.compressor.as_mut().map(|compressor| compressor.compress(bytes, is_end)).transpose()?;
        let written = compressed.as_deref().unwrap_or(bytes);
        self.sink.write_all(written)?;
        self.length += written.len() as u64;
        if is_end {
            let ending = self.compressor.as_ref().map_or_else(|| self.closing.to_vec(), |it| it.ending(self.closing));
            self.ends = [std::mem::take(&mut self.ends[1]), (self.length, ending)];
        }
        Ok(())
    }

    fn finish(&mut self) -> io::Result<()> {
        if self.compressor.is_some() {
            self.put(b"", true)?;
            self.sink.write_all(&self.ends[1].1)?;
        }
        // Some file systems report a full disk only on a sync.
        self.replacement.as_ref().map_or(Ok(()), |replacement| replacement.file()?.sync_all())
    }

    fn cut_to_whole_records(&mut self) {
        let end_at = |(length, ending): &(u64, Vec<u8>)| {
            let mut file = self.replacement.as_ref()?.file().ok()?;
            let ended =
                file.set_len(*length).and_then(|()| file.seek(SeekFrom::End(0))).and_then(|_| file.write_all(ending));
            ended.ok().map(|()| *length)
        };
        self.length = self.ends.iter().rev().find_map(end_at).unwrap_or(0);
    }

    /// Keeps any results as `FILE.partial`, and returns the message for the user.
    fn set_aside(&mut self, name: &str, why: &str) -> String {
        let left = format!("{name} is left as it was, since {why}");
        let replacement = self.replacement.take();
        if self.length == 0 {
            return left;
        }
        match replacement.map(AtomicFile::set_aside) {
            Some(Ok(path)) => format!("{left}; the finished results are in {}", path.display()),
            Some(Err(error)) => format!("{left}; cannot write {name}.partial: {error}"),
            None => left,
        }
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let state = &mut *lock(&self.state);
        if bytes == state.closing {
            state.closing = b"";
        }
        let mut rest = bytes;
        while let Some(&last) = rest.last() {
            let end = match &state.compressor {
                Some(compressor) => compressor.next_flush(rest),
                None => rest.iter().rposition(|&byte| byte == b'\n').map(|at| at + 1),
            };
            let (part, after) = rest.split_at(end.unwrap_or(rest.len()));
            state.put(part, end.is_some())?;
            rest = after;
            state.is_mid_line = last != b'\n';
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        lock(&self.state).sink.flush()
    }
}

/// Opens a device, a pipe or one of our own descriptors directly. Any other file is written through a temporary file.
fn open_file(path: &Path) -> io::Result<(File, Option<AtomicFile>)> {
    let is_descriptor = ["/dev/stderr", "/dev/fd", "/proc/self/fd"].iter().any(|start| path.starts_with(start));
    if is_descriptor || path.metadata().is_ok_and(|metadata| !metadata.is_file()) {
        return Ok((File::options().append(true).open(path)?, None));
    }
    let replacement = AtomicFile::new(path)?;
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
