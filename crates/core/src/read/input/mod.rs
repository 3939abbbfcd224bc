//! Opens an input: recognises workbooks and pictures, decompresses gzip, and converts UTF-16 to UTF-8.

pub(crate) mod lines;
pub(crate) mod normalise;

use std::fmt;
use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

pub(crate) type Bytes = Box<dyn Read + Send>;

/// A named source of puzzles, for a [`Reader`](crate::Reader).
pub struct Input {
    pub(crate) name: Arc<str>,
    source: Origin,
}

enum Origin {
    Path(PathBuf),
    File(File),
    Text(Vec<u8>),
    Stream(Bytes),
}

/// An input that is ready to be read.
pub(crate) struct Opened {
    pub(crate) bytes: Bytes,
    /// Whether a read may wait for a person or another program.
    pub(crate) may_pause: bool,
    #[cfg_attr(not(feature = "workbooks"), expect(dead_code))]
    pub(crate) is_zip: bool,
    #[cfg_attr(not(feature = "pictures"), expect(dead_code))]
    pub(crate) is_picture: bool,
}

impl Input {
    /// A file, which is opened when its turn comes.
    pub fn path(path: impl Into<PathBuf>) -> Self {
        let path = path.into();
        Self { name: path.display().to_string().into(), source: Origin::Path(path) }
    }

    /// An open file, pipe or device.
    pub fn file(name: &str, file: File) -> Self {
        Self { name: name.into(), source: Origin::File(file) }
    }

    /// Text that is already in memory, or the content of any other file that can be read.
    pub fn text(name: &str, text: impl Into<Vec<u8>>) -> Self {
        Self { name: name.into(), source: Origin::Text(text.into()) }
    }

    /// Any source of bytes. All that it has given is answered before it is asked for more.
    pub fn stream(name: &str, bytes: impl Read + Send + 'static) -> Self {
        Self { name: name.into(), source: Origin::Stream(Box::new(bytes)) }
    }

    /// Adds the number of bytes read to `tally`, counted before any decompression.
    pub(crate) fn open(self, tally: &Arc<AtomicU64>) -> io::Result<Opened> {
        let (bytes, may_pause): (Bytes, bool) = match self.source {
            Origin::Path(path) if path.is_dir() => return Err(io::Error::other("it is a directory, not a file")),
            Origin::Path(path) => return Self { source: Origin::File(File::open(path)?), ..self }.open(tally),
            Origin::File(file) => {
                let is_regular = file.metadata().is_ok_and(|metadata| metadata.is_file());
                (Box::new(file), !is_regular)
            }
            Origin::Text(text) => (Box::new(Cursor::new(text)), false),
            Origin::Stream(bytes) => (bytes, true),
        };
        let (start, bytes) = peek(Box::new(CountingReader { bytes, tally: Arc::clone(tally) }))?;
        let is_picture =
            start == b"\x89PNG" || start.starts_with(b"\xFF\xD8\xFF") || start.ends_with(b"WEBP") && start.len() > 4;
        Ok(Opened { bytes: to_utf8(unpack(&start, bytes)?), may_pause, is_zip: start == b"PK\x03\x04", is_picture })
    }
}

impl fmt::Debug for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Input").field(&self.name).finish()
    }
}

struct CountingReader {
    bytes: Bytes,
    tally: Arc<AtomicU64>,
}

impl Read for CountingReader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.bytes.read(buffer)?;
        self.tally.fetch_add(length as u64, Relaxed);
        Ok(length)
    }
}

/// Returns the first four bytes (twelve for RIFF, to recognise WebP), and a reader that starts from the beginning
/// again.
fn peek(mut bytes: Bytes) -> io::Result<(Vec<u8>, Bytes)> {
    let mut start = Vec::new();
    bytes.by_ref().take(4).read_to_end(&mut start)?;
    if start == b"RIFF" {
        bytes.by_ref().take(8).read_to_end(&mut start)?;
    }
    // Do not read again after the end of the input, since a terminal would wait for more.
    let rest = if start.len() < 4 { Box::new(io::empty()) } else { bytes };
    Ok((start.clone(), Box::new(Cursor::new(start).chain(rest))))
}

fn unpack(start: &[u8], bytes: Bytes) -> io::Result<Bytes> {
    match start {
        #[cfg(feature = "gzip")]
        [0x1F, 0x8B, ..] => Ok(Box::new(flate2::read::MultiGzDecoder::new(bytes))),
        #[cfg(not(feature = "gzip"))]
        [0x1F, 0x8B, ..] => Err(io::Error::other("it is gzip, which this build cannot read")),
        #[cfg(not(feature = "utf16"))]
        [0xFE, 0xFF, ..] | [0xFF, 0xFE, ..] => Err(io::Error::other("it is UTF-16, which this build cannot read")),
        _ => Ok(bytes),
    }
}

/// Decodes text that has a byte-order mark. Any other bytes pass unchanged.
fn to_utf8(bytes: Bytes) -> Bytes {
    #[cfg(feature = "utf16")]
    let bytes = Box::new(encoding_rs_io::DecodeReaderBytesBuilder::new().utf8_passthru(true).build(bytes));
    bytes
}
