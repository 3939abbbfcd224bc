//! The cells of a grid of another size as they were written, before it is known which digits they stand for.

use super::problem::Flaw;
use crate::grid::Symbols;

const BLANK: u8 = b'.';
/// Added to a number of two digits.
const NUMBER: u8 = 128;

/// For each cell: a digit, a capital letter, [`BLANK`], or a number.
#[derive(Clone, Debug, Default)]
pub(crate) struct Written {
    codes: Vec<u8>,
    is_spaced: bool,
}

fn code_of(cell: &str) -> Option<u8> {
    match *cell.as_bytes() {
        [b'.' | b'_' | b'*' | b'?' | b'-'] => Some(BLANK),
        [symbol] if symbol.is_ascii_alphanumeric() => Some(symbol.to_ascii_uppercase()),
        [b'0', ones @ b'0'..=b'9'] => Some(ones),
        [tens @ b'1'..=b'9', ones @ b'0'..=b'9'] => Some(NUMBER + 10 * (tens - b'0') + (ones - b'0')),
        _ => None,
    }
}

fn is_separator(symbol: char) -> bool {
    matches!(symbol, ' ' | '\t' | ',' | ';' | '"' | '\'' | '[' | ']' | '(' | ')' | '<' | '>')
        || matches!(symbol, '|' | '!' | '¦' | '‖' | '│' | '┃' | '║')
}

/// Ten or more short words are a cell each, as numbers need. Otherwise each character is.
pub(super) fn cells(text: &str) -> (Vec<&str>, bool) {
    let words = || text.split(is_separator).filter(|word| !word.is_empty());
    if words().all(|word| word.len() <= 2) && words().nth(9).is_some() {
        return (words().collect(), true);
    }
    (words().flat_map(|word| word.split_inclusive(|_| true)).collect(), false)
}

impl Written {
    /// The first cell that is no symbol at all is the error.
    pub(super) fn new<'a>(cells: &[&'a str], is_spaced: bool) -> Result<Self, &'a str> {
        Ok(Self { codes: cells.iter().map(|&cell| code_of(cell).ok_or(cell)).collect::<Result<_, _>>()?, is_spaced })
    }

    /// A whole grid of any size, if some set of symbols can write it.
    pub(super) fn of_grid(text: &str) -> Option<Self> {
        if !(16..=4 * 625).contains(&text.len()) {
            return None;
        }
        let in_cells = || {
            let (cells, is_spaced) = cells(text);
            Self::new(&cells, is_spaced).ok()
        };
        Self::of_word(text).or_else(in_cells).filter(|it| (4..=25).contains(&it.size()) && it.size().pow(2) == it.len())
    }

    /// The quick way, for digits, capitals and dots alone.
    pub(super) fn of_word(word: &str) -> Option<Self> {
        let is_code = |symbol: u8| symbol.is_ascii_digit() | symbol.is_ascii_uppercase() | (symbol == BLANK);
        word.bytes()
            .fold(true, |all, symbol| all & is_code(symbol))
            .then(|| Self { codes: word.into(), is_spaced: false })
    }

    pub(super) fn append(&mut self, row: &Self) {
        self.codes.extend(&row.codes);
        self.is_spaced |= row.is_spaced;
    }

    pub(super) fn len(&self) -> usize {
        self.codes.len()
    }

    pub(super) fn size(&self) -> usize {
        self.len().isqrt()
    }

    pub(super) fn is_full(&self) -> bool {
        !self.codes.contains(&BLANK) && (!self.codes.contains(&b'0') || self.is_full_hex())
    }

    fn is_full_hex(&self) -> bool {
        self.len() == 256
            && b"0123456789ABCDEF".iter().all(|symbol| self.codes.iter().filter(|&it| it == symbol).count() == 16)
    }

    pub(super) fn has_letters_or_numbers(&self) -> bool {
        self.codes.iter().any(|&code| code > b'9')
    }

    /// Whether the cells could be of a grid of this size. Up to 9x9, only digits are guessed at.
    pub(super) fn fits(&self, size: usize, asked: Option<Symbols>) -> bool {
        let guesses = if size <= 9 { &[Symbols::Digits] } else { Symbols::ALL };
        let fits = |&symbols: &Symbols| self.codes.iter().all(|&code| value_of(code, symbols, size).is_some());
        asked.map_or_else(|| guesses.iter().any(fits), |asked| fits(&asked))
    }

    /// The symbols that the cells show, or the two that they leave open.
    pub(super) fn symbols(&self) -> Result<Symbols, [Symbols; 2]> {
        let size = self.size();
        let has = |range: std::ops::RangeInclusive<u8>| self.codes.iter().any(|code| range.contains(code));
        let (has_digits, has_letters, has_zero) = (has(b'1'..=b'9'), has(b'A'..=b'Z'), has(b'0'..=b'0'));
        let may_be_hex = size == 16 && has_letters && self.fits(size, Some(Symbols::Hex));
        match () {
            () if has(NUMBER..=u8::MAX) || (self.is_spaced && size > 9 && !has_letters) => Ok(Symbols::Numbers),
            () if size > 9 && has_letters && !has_digits && self.fits(size, Some(Symbols::Digits)) => {
                Err([Symbols::Digits, Symbols::Letters])
            }
            () if size > 9 && has_letters && !has_digits => Ok(Symbols::Letters),
            () if may_be_hex && has_zero && (has(BLANK..=BLANK) || self.is_full_hex()) => Ok(Symbols::Hex),
            // More zeros than a digit can have are blanks.
            () if may_be_hex && self.codes.iter().filter(|&&code| code == b'0').count() <= 16 => {
                Err([Symbols::Digits, Symbols::Hex])
            }
            () => Ok(Symbols::Digits),
        }
    }

    pub(super) fn digits(&self, symbols: Symbols) -> Result<Vec<u8>, Flaw> {
        let size = self.size();
        let digit_of = |(cell, &code): (usize, &u8)| {
            value_of(code, symbols, size).ok_or_else(|| {
                let symbol = code.checked_sub(NUMBER).map_or_else(|| char::from(code).to_string(), |it| it.to_string());
                let place = format!("r{}c{}", cell / size + 1, cell % size + 1);
                Flaw::new(format!("{symbol} in {place} is not among the {symbols} of a {size}x{size} grid"))
            })
        };
        self.codes.iter().enumerate().map(digit_of).collect()
    }
}

fn value_of(code: u8, symbols: Symbols, size: usize) -> Option<u8> {
    let value = match (symbols, code) {
        (Symbols::Hex, b'0'..=b'9') => code - b'0' + 1,
        (Symbols::Hex, b'A'..=b'F') => code - b'A' + 11,
        (_, BLANK | b'0') => 0,
        (Symbols::Digits | Symbols::Numbers, b'1'..=b'9') => code - b'0',
        (Symbols::Digits, b'A'..=b'P') => code - b'A' + 10,
        (Symbols::Digits, b'X') if size <= 9 => 0,
        (Symbols::Letters, b'A'..=b'Y') => code - b'A' + 1,
        (Symbols::Numbers, NUMBER..) => code - NUMBER,
        _ => return None,
    };
    (usize::from(value) <= size).then_some(value)
}
