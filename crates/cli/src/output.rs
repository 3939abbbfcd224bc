//! Where the results go.

use crate::interrupt::Interrupt;
use crate::packer::Packer;
use crate::replacement::Replacement;
use crate::report::say;
use anyhow::{Context, Result, anyhow};
use std::fs::File;
use std::io::{self, IsTerminal, Seek, SeekFrom, Write};
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub(crate) struct Output {
    pub(crate) name: String,
    /// Shared with the thread that saves it at an interrupt.
    draft: Arc<Mutex<Draft>>,
    interrupt: Interrupt,
    pub(crate) is_terminal: bool,
}

/// What has been written so far.
struct Draft {
    sink: Box<dyn Write + Send>,
    packer: Option<Packer>,
    replacement: Option<Replacement>,
    length: u64,
    /// One long record may be written in parts.
    is_mid_line: bool,
    /// The last two places at which the file can be ended, each with the bytes that end it there. On a full disk,
    /// the earlier one leaves room for those.
    ends: [(u64, Vec<u8>); 2],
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
            return Ok(Self::new("standard output".to_owned(), standard_output(), io::stdout().is_terminal()));
        };
        let name = path.display().to_string();
        let (file, replacement) = open_file(path).with_context(|| format!("cannot write {name}"))?;
        let is_terminal = file.is_terminal();
        let output = Self::new(name, Box::new(file), is_terminal);
        lock(&output.draft).replacement = replacement;
        lock(&output.draft).packer = is_packed(path).then(Packer::new);
        Ok(output)
    }

    fn new(name: String, sink: Box<dyn Write + Send>, is_terminal: bool) -> Self {
        let (packer, replacement, ends) = Default::default();
        let draft = Draft { sink, packer, replacement, length: 0, is_mid_line: false, ends, closing: b"" };
        Self { name, draft: Arc::new(Mutex::new(draft)), interrupt: Interrupt::default(), is_terminal }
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
        let finished = self.uninterrupted().finish();
        finished.map_err(|error| self.abandon(error))?;
        self.uninterrupted().replacement.take().map_or(Ok(()), Replacement::commit).map_err(|error| self.explain(error))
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
        let mut draft = self.uninterrupted();
        if draft.replacement.is_none() {
            return self.explain(error);
        }
        draft.cut_to_whole_records();
        anyhow!(draft.set_aside(&self.name, &format!("it cannot be written: {error}")))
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
        if draft.packer.is_some() && !draft.is_mid_line {
            // If this fails, an earlier end serves.
            let _ = draft.put(b"", true);
        }
        draft.cut_to_whole_records();
        say(draft.set_aside(name, "the run was interrupted"));
    }
    interrupt.obey()
}

impl Draft {
    /// The file can be ended after these bytes, if `is_end`.
    fn put(&mut self, bytes: &[u8], is_end: bool) -> io::Result<()> {
        let packed = self.packer.as_mut().map(|packer| packer.pack(bytes, is_end)).transpose()?;
        let written = packed.as_deref().unwrap_or(bytes);
        self.sink.write_all(written)?;
        self.length += written.len() as u64;
        if is_end {
            let ending = self.packer.as_ref().map_or_else(|| self.closing.to_vec(), |it| it.ending(self.closing));
            self.ends = [std::mem::take(&mut self.ends[1]), (self.length, ending)];
        }
        Ok(())
    }

    fn finish(&mut self) -> io::Result<()> {
        if self.packer.is_some() {
            self.put(b"", true)?;
            self.sink.write_all(&self.ends[1].1)?;
        }
        // Some file systems tell only now that they are full.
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

    /// Returns what to tell the user.
    fn set_aside(&mut self, name: &str, why: &str) -> String {
        let left = format!("{name} is left as it was, since {why}");
        match self.replacement.take().filter(|_| self.length > 0).map(Replacement::set_aside) {
            Some(Ok(path)) => format!("{left}; the finished results are in {}", path.display()),
            Some(Err(error)) => format!("{left}; cannot write {name}.partial: {error}"),
            None => left,
        }
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let draft = &mut *lock(&self.draft);
        if bytes == draft.closing {
            draft.closing = b"";
        }
        let mut rest = bytes;
        while let Some(&last) = rest.last() {
            let end = match &draft.packer {
                Some(packer) => packer.next_flush(rest),
                None => rest.iter().rposition(|&byte| byte == b'\n').map(|at| at + 1),
            };
            let (part, after) = rest.split_at(end.unwrap_or(rest.len()));
            draft.put(part, end.is_some())?;
            (rest, draft.is_mid_line) = (after, last != b'\n');
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        lock(&self.draft).sink.flush()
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
