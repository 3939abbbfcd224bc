//! Decompresses the payloads of links, which use the lz-string format, a variant of LZW.
//!
//! The data is a stream of codes. Each is a new character, or names a word in a dictionary, and each step adds the
//! previous word plus one character to that dictionary. The crate `lz-str` compresses our own links, but is not used
//! here: it has no limit on its output, which can grow as the square of its input.

use crate::grid::Error;
use std::ops::Range;

/// The longest real payload has 32 KiB, and unpacks to 220,000 characters.
pub(crate) const LONGEST_PAYLOAD: usize = 512 << 10;
pub(crate) const LONGEST_UNPACKED: usize = 4 << 20;

pub(crate) fn damaged() -> Error {
    Error::new("the link's data is cut short or damaged; copy the whole link again")
}

/// Accepts both of lz-string's base64 alphabets, and a space in place of a plus sign.
pub(crate) fn unpack(payload: &str) -> Result<String, Error> {
    if payload.len() > LONGEST_PAYLOAD {
        return Err(Error::new("the link's data is larger than the limit of 512 KiB"));
    }
    let six_bits = |symbol: u8| match symbol {
        b'A'..=b'Z' => Some(symbol - b'A'),
        b'a'..=b'z' => Some(symbol - b'a' + 26),
        b'0'..=b'9' => Some(symbol - b'0' + 52),
        b'+' | b' ' => Some(62),
        b'/' | b'-' => Some(63),
        _ => None,
    };
    let mut bits = payload.bytes().filter_map(six_bits).flat_map(|six| (0..6).rev().map(move |at| six >> at & 1));
    let mut read = |width: u32| (0..width).try_fold(0, |number, at| Some(number | usize::from(bits.next()?) << at));
    // A word of the dictionary is a range of the text. The first three codes are for commands.
    let (mut text, mut words) = (Vec::<u16>::new(), vec![0..0; 3]);
    let mut last: Option<Range<usize>> = None;
    while text.len() <= LONGEST_UNPACKED {
        // The next dictionary word is the last word plus one character. A code may name it before that character is
        // known.
        let pending = last.map(|last| last.start..last.end + 1);
        let (start, width) = (text.len(), (words.len() - usize::from(pending.is_none())).ilog2() + 1);
        match read(width).ok_or_else(damaged)? {
            2 => return Ok(String::from_utf16_lossy(&text)),
            code @ (0 | 1) => {
                text.push(read(8 << code).ok_or_else(damaged)? as u16);
                words.push(start..start + 1);
            }
            code => {
                let word = if code == words.len() { pending.clone() } else { words.get(code).cloned() };
                for at in word.ok_or_else(damaged)? {
                    text.push(text[at]);
                }
            }
        }
        words.extend(pending);
        last = Some(start..text.len());
    }
    Err(Error::new("the link's data unpacks to more than the limit of 4 MiB"))
}

#[test]
fn a_short_payload_that_unpacks_to_too_much_is_refused() {
    // After the letter `a`, each code names the newest word, which is one longer than the last.
    let codes = [(0, 2), (97, 8)].into_iter().chain((4..4000_usize).map(|code| (code, code.ilog2() + 1)));
    let bits: Vec<usize> = codes.flat_map(|(code, width)| (0..width).map(move |at| code >> at & 1)).collect();
    let alphabet = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let symbol = |six: &[usize]| char::from(alphabet[six.iter().fold(0, |number, bit| 2 * number + bit)]);
    let payload: String = bits.chunks_exact(6).map(symbol).collect();
    assert!(payload.len() < 8000 && unpack(&payload).unwrap_err().to_string().contains("limit of 4 MiB"));
}
