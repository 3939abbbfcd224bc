//! A gzip file that can be ended at an earlier line, when the disk has no room for the rest.

use flate2::write::DeflateEncoder;
use flate2::{Compression, Crc};
use std::io::{self, Write};

/// With no name and no time, so that the same results give the same bytes.
const HEADER: [u8; 10] = [0x1F, 0x8B, 8, 0, 0, 0, 0, 0, 4, 255];
/// The file can be ended at the first line break after so many more bytes. That does not depend on how they came.
const BETWEEN_FLUSHES: usize = 64 << 10;

pub(crate) struct Packer {
    encoder: DeflateEncoder<Vec<u8>>,
    crc: Crc,
    unflushed: usize,
}

impl Packer {
    pub(crate) fn new() -> Self {
        Self { encoder: DeflateEncoder::new(HEADER.to_vec(), Compression::fast()), crc: Crc::new(), unflushed: 0 }
    }

    /// How many of these bytes come before the next flush, if one is due among them.
    pub(crate) fn next_flush(&self, bytes: &[u8]) -> Option<usize> {
        let due = BETWEEN_FLUSHES.saturating_sub(self.unflushed);
        bytes.get(due..)?.iter().position(|&byte| byte == b'\n').map(|at| due + at + 1)
    }

    /// Returns the packed bytes that are ready. With `flush`, those are all.
    pub(crate) fn pack(&mut self, bytes: &[u8], flush: bool) -> io::Result<Vec<u8>> {
        self.crc.update(bytes);
        self.encoder.write_all(bytes)?;
        self.unflushed += bytes.len();
        if flush {
            self.encoder.flush()?;
            self.unflushed = 0;
        }
        Ok(std::mem::take(self.encoder.get_mut()))
    }

    /// What ends the file just after a flush: a last block with this short text unpacked, the checksum and the length.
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
