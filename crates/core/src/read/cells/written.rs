//! The cells of a grid of any size as they were written, before it is known which digits they stand for.

use crate::grid::{Error, Symbols};
use crate::read::cells::names::{NO_VALUES, is_named};
use crate::read::cells::symbols::words;
use crate::read::problem::Flaw;

pub(crate) const BLANK: u8 = b'.';
/// A blank that is written `-1`.
pub(crate) const MINUS_ONE: u8 = b'~';
/// Added to a number of two digits.
pub(crate) const NUMBER: u8 = 128;

/// For each cell: a digit, a capital letter, [`BLANK`], or a number.
#[derive(Clone, Debug, Default)]
pub(crate) struct Written {
    pub(crate) codes: Vec<u8>,
    pub(crate) is_spaced: bool,
}

/// Reads one cell, as a person or a program writes it: `7`, `G`, `.`, `16`, `7.0`, `7.000e+00`, `-1`, `NaN`.
#[inline]
pub(crate) fn code_of(cell: &str) -> Option<u8> {
    let number = match *cell.as_bytes() {
        [b'.' | b'_' | b'*' | b'?' | b'-'] => return Some(BLANK),
        [symbol] => return symbol.is_ascii_alphanumeric().then(|| symbol.to_ascii_uppercase()),
        [b'0'..=b'9' | b'-', b'0'..=b'9'] | [b'0'..=b'9' | b'-', b'0'..=b'9', b'.', ..] | [b'0'..=b'9', b'.', ..] => {
            cell.parse::<f64>().ok().filter(|number| number.fract() == 0.0)?
        }
        _ => return (cell.len() < 8 && is_named(cell.as_bytes(), &NO_VALUES)).then_some(BLANK),
    };
    match number as i64 {
        -1 => Some(MINUS_ONE),
        digit @ 0..=9 => Some(b'0' + digit as u8),
        number @ 10..=99 => Some(NUMBER + number as u8),
        _ => None,
    }
}

/// Ten or more words that can be cells are a cell each, as numbers need. Otherwise each character is.
pub(crate) fn cells(text: &str) -> (Vec<&str>, bool) {
    if words(text).all(|word| word.len() <= 2 || code_of(word).is_some()) && words(text).nth(9).is_some() {
        return (words(text).collect(), true);
    }
    (groups(text).flat_map(|group| group.split_inclusive(|_| true)).collect(), false)
}

/// The runs of cells that are a character each. A slash may part the rows of a line.
fn groups(text: &str) -> impl Iterator<Item = &str> {
    words(text).flat_map(|word| word.split_terminator('/'))
}

impl Written {
    /// Among other blanks, `-1` is more likely a slip than a blank.
    pub(crate) fn new(mut codes: Vec<u8>, is_spaced: bool) -> Result<Self, Flaw> {
        if codes.contains(&MINUS_ONE) {
            if codes.contains(&BLANK) || codes.contains(&b'0') {
                return Err(Flaw::new("-1 stands for a blank only in a grid that has no other blanks"));
            }
            codes.iter_mut().filter(|code| **code == MINUS_ONE).for_each(|code| *code = BLANK);
        }
        Ok(Self { codes, is_spaced })
    }

    /// A whole grid of any size, if some set of symbols can write it.
    pub(crate) fn of_grid(text: &str) -> Option<Self> {
        if !(16..=32 * 625).contains(&text.len()) {
            return None;
        }
        let in_cells = || {
            let (cells, is_spaced) = cells(text);
            // Unequal groups could be a short puzzle and its label.
            if !is_spaced && groups(text).zip(groups(text).skip(1)).any(|(group, next)| group.len() != next.len()) {
                return None;
            }
            Self::new(cells.into_iter().map(code_of).collect::<Option<_>>()?, is_spaced).ok()
        };
        Self::of_word(text).or_else(in_cells).filter(|it| (4..=25).contains(&it.size()) && it.size().pow(2) == it.len())
    }

    /// The quick way, for digits, capitals and dots alone.
    pub(crate) fn of_word(word: &str) -> Option<Self> {
        let is_code = |symbol: u8| symbol.is_ascii_digit() | symbol.is_ascii_uppercase() | (symbol == BLANK);
        word.bytes()
            .fold(true, |all, symbol| all & is_code(symbol))
            .then(|| Self { codes: word.into(), is_spaced: false })
    }

    pub(crate) fn len(&self) -> usize {
        self.codes.len()
    }

    pub(crate) fn size(&self) -> usize {
        self.len().isqrt()
    }

    pub(crate) fn is_full(&self) -> bool {
        !self.codes.contains(&BLANK) && (!self.codes.contains(&b'0') || self.is_full_hex())
    }

    fn is_full_hex(&self) -> bool {
        self.len() == 256
            && b"0123456789ABCDEF".iter().all(|symbol| self.codes.iter().filter(|&it| it == symbol).count() == 16)
    }

    pub(crate) fn fits(&self, asked: Option<Symbols>) -> bool {
        fit(&self.codes, self.size(), asked)
    }

    /// The symbols that the cells show, or the two that they leave open.
    pub(crate) fn symbols(&self) -> Result<Symbols, [Symbols; 2]> {
        let size = self.size();
        let has = |range: std::ops::RangeInclusive<u8>| self.codes.iter().any(|code| range.contains(code));
        let (has_digits, has_letters, has_zero) = (has(b'1'..=b'9'), has(b'A'..=b'Z'), has(b'0'..=b'0'));
        let may_be_hex = size == 16 && has_letters && self.fits(Some(Symbols::Hex));
        match size {
            _ if has(NUMBER..=u8::MAX) || (self.is_spaced && size > 9 && !has_letters) => Ok(Symbols::Numbers),
            _ if size > 9 && has_letters && !has_digits && self.fits(Some(Symbols::Digits)) => {
                Err([Symbols::Digits, Symbols::Letters])
            }
            _ if size > 9 && has_letters && !has_digits => Ok(Symbols::Letters),
            _ if may_be_hex && has_zero && (has(BLANK..=BLANK) || self.is_full_hex()) => Ok(Symbols::Hex),
            // More zeros than a digit can have are blanks.
            _ if may_be_hex && self.codes.iter().filter(|&&code| code == b'0').count() <= 16 => {
                Err([Symbols::Digits, Symbols::Hex])
            }
            _ => Ok(Symbols::Digits),
        }
    }

    /// For a form that no option can say more about.
    pub(crate) fn guess_digits(&self) -> Result<Vec<usize>, Error> {
        let digits = self.digits(self.symbols().unwrap_or(Symbols::Digits)).map_err(|flaw| Error(flaw.cause))?;
        Ok(digits.into_iter().map(usize::from).collect())
    }

    pub(crate) fn digits(&self, symbols: Symbols) -> Result<Vec<u8>, Flaw> {
        let size = self.size();
        let digit_of = |(cell, &code): (usize, &u8)| {
            value_of(code, symbols, size).ok_or_else(|| {
                let (symbol, place) = (symbol_of(code), format!("r{}c{}", cell / size + 1, cell % size + 1));
                Flaw::new(format!("{symbol} in {place} is not among the {symbols} of a {size}x{size} grid"))
            })
        };
        self.codes.iter().enumerate().map(digit_of).collect()
    }
}

/// Whether the cells could be of a grid of this size. Up to 9x9, only digits are guessed at.
pub(crate) fn fit(codes: &[u8], size: usize, asked: Option<Symbols>) -> bool {
    let guesses = if size <= 9 { &[Symbols::Digits] } else { Symbols::ALL };
    let fits = |&symbols: &Symbols| codes.iter().all(|&code| value_of(code, symbols, size).is_some());
    asked.map_or_else(|| guesses.iter().any(fits), |asked| fits(&asked))
}

/// As a message shows it.
pub(crate) fn symbol_of(code: u8) -> String {
    code.checked_sub(NUMBER).map_or_else(|| char::from(code).to_string(), |number| number.to_string())
}

pub(crate) fn value_of(code: u8, symbols: Symbols, size: usize) -> Option<u8> {
    let value = match (symbols, code) {
        (Symbols::Hex, b'0'..=b'9') => code - b'0' + 1,
        (Symbols::Hex, b'A'..=b'F') => code - b'A' + 11,
        (_, BLANK | MINUS_ONE | b'0') => 0,
        (Symbols::Digits | Symbols::Numbers, b'1'..=b'9') => code - b'0',
        (Symbols::Digits, b'A'..=b'P') => code - b'A' + 10,
        (Symbols::Digits, b'X') if size <= 9 => 0,
        (Symbols::Letters, b'A'..=b'Y') => code - b'A' + 1,
        (Symbols::Numbers, NUMBER..) => code - NUMBER,
        _ => return None,
    };
    (usize::from(value) <= size).then_some(value)
}
