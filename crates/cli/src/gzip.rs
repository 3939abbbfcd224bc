//! Writes gzip so that the file can be cut at an earlier line and still be valid, as when the disk is full.
//!
//! Every so often, at the end of a line, the compressor is flushed to a byte boundary. From such a point, a few bytes
//! complete the file: a final stored block, and gzip's trailer.

use flate2::write::DeflateEncoder;
use flate2::{Compression, Crc};
use std::io::{self, Write};

/// The gzip header has no file name or time, so that the same results give the same bytes.
const HEADER: [u8; 10] = [0x1F, 0x8B, 8, 0, 0, 0, 0, 0, 4, 255];
/// We flush at the first line break after this many bytes. So the output does not depend on how the writes were split.
const BETWEEN_FLUSHES: usize = 64 << 10;

pub(crate) struct Compressor {
    encoder: DeflateEncoder<Vec<u8>>,
    crc: Crc,
    unflushed: usize,
}

impl Compressor {
    pub(crate) fn new() -> Self {
        Self { encoder: DeflateEncoder::new(HEADER.to_vec(), Compression::fast()), crc: Crc::new(), unflushed: 0 }
    }

    /// How many of these bytes come before the next flush, if one is due among them.
    pub(crate) fn next_flush(&self, bytes: &[u8]) -> Option<usize> {
        let due = BETWEEN_FLUSHES.saturating_sub(self.unflushed);
        bytes.get(due..)?.iter().position(|&byte| byte == b'\n').map(|at| due + at + 1)
    }

    /// Compresses the bytes, and returns the output that is ready. With `flush`, nothing is held back.
    pub(crate) fn compress(&mut self, bytes: &[u8], flush: bool) -> io::Result<Vec<u8>> {
        self.crc.update(bytes);
        self.encoder.write_all(bytes)?;
        self.unflushed += bytes.len();
        if flush {
            self.encoder.flush()?;
            self.unflushed = 0;
        }
        Ok(std::mem::take(self.encoder.get_mut()))
    }

    /// The bytes that complete the file just after a flush: a final block with this short text uncompressed, then the
    /// checksum and the length.
    pub(crate) fn ending(&self, text: &[u8]) -> Vec<u8> {
        let (mut crc, length) = (Crc::new(), text.len() as u16);
        crc.combine(&self.crc);
        crc.update(text);
        let parts: [&[u8]; 6] = [
            &[1],
            &length.to_le_bytes(),
            &(!length).to_le_bytes(),
            text,
            &crc.sum().to_le_bytes(),
            &crc.amount().to_le_bytes(),
        ];
        parts.concat()
    }
}
