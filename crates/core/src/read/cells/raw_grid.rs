//! The cells of a square grid of any size, before it is known which digits their symbols stand for.
//!
//! The same letter means different digits in different sets of symbols: A is 10 after the digits 1 to 9, 11 in hex, and
//! 1 in letters. So each cell is first stored as a one-byte *code*, and the set is chosen for the grid as a whole.

use crate::grid::{Error, Symbols};
use crate::read::cells::names::{NO_VALUES, is_named};
use crate::read::cells::symbols::words;
use crate::read::problem::InputError;

pub(crate) const BLANK: u8 = b'.';
/// A blank that is written `-1`.
pub(crate) const MINUS_ONE: u8 = b'~';
/// The code of a two-digit number is the number plus this.
pub(crate) const NUMBER: u8 = 128;

/// A square grid whose symbols are not yet interpreted.
#[derive(Clone, Debug, Default)]
pub(crate) struct RawGrid {
    /// For each cell: an ASCII digit, a capital letter, [`BLANK`], or [`NUMBER`] plus a number.
    pub(crate) codes: Vec<u8>,
    /// The cells were written with separators between them.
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

/// Splits a text into cells, and says whether they had separators between them. Ten or more short words are a cell
/// each, which two-digit numbers need. Otherwise each character is a cell.
pub(crate) fn cells(text: &str) -> (Vec<&str>, bool) {
    if words(text).all(|word| word.len() <= 2 || code_of(word).is_some()) && words(text).nth(9).is_some() {
        return (words(text).collect(), true);
    }
    (groups(text).flat_map(|group| group.split_inclusive(|_| true)).collect(), false)
}

/// The runs of cells that are a character each. A slash may separate the rows on one line.
fn groups(text: &str) -> impl Iterator<Item = &str> {
    words(text).flat_map(|word| word.split_terminator('/'))
}

impl RawGrid {
    /// Refuses `-1` among other kinds of blank, where it is more likely a typo.
    pub(crate) fn new(mut codes: Vec<u8>, is_spaced: bool) -> Result<Self, InputError> {
        if codes.contains(&MINUS_ONE) {
            if codes.contains(&BLANK) || codes.contains(&b'0') {
                return Err(InputError::new("-1 stands for a blank only in a grid that has no other blanks"));
            }
            for code in codes.iter_mut().filter(|code| **code == MINUS_ONE) {
                *code = BLANK;
            }
        }
        Ok(Self { codes, is_spaced })
    }

    /// Reads a whole square grid, from 4x4 to 25x25.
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

    /// The fast path, for a word of only digits, capitals and dots.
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

    /// The set of symbols that the cells are written in, or the two sets that both fit.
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
            // A digit occurs at most 16 times, so more zeros than that must be blanks.
            _ if may_be_hex && self.codes.iter().filter(|&&code| code == b'0').count() <= 16 => {
                Err([Symbols::Digits, Symbols::Hex])
            }
            _ => Ok(Symbols::Digits),
        }
    }

    /// The digits in the likeliest set of symbols, for an imported form to which `--input-symbols` does not apply.
    pub(crate) fn guess_digits(&self) -> Result<Vec<usize>, Error> {
        let digits = self.digits(self.symbols().unwrap_or(Symbols::Digits)).map_err(|error| Error(error.cause))?;
        Ok(digits.into_iter().map(usize::from).collect())
    }

    pub(crate) fn digits(&self, symbols: Symbols) -> Result<Vec<u8>, InputError> {
        let size = self.size();
        let digit_of = |(cell, &code): (usize, &u8)| {
            value_of(code, symbols, size).ok_or_else(|| {
                let (symbol, place) = (symbol_of(code), format!("r{}c{}", cell / size + 1, cell % size + 1));
                InputError::new(format!("{symbol} in {place} is not among the {symbols} of a {size}x{size} grid"))
            })
        };
        self.codes.iter().enumerate().map(digit_of).collect()
    }
}

/// Whether the cells could belong to a grid of this size, in the symbols asked for or else in any. Up to 9x9, letters
/// must be asked for.
pub(crate) fn fit(codes: &[u8], size: usize, asked: Option<Symbols>) -> bool {
    let guesses = if size <= 9 { &[Symbols::Digits] } else { Symbols::ALL };
    let fits = |&symbols: &Symbols| codes.iter().all(|&code| value_of(code, symbols, size).is_some());
    asked.map_or_else(|| guesses.iter().any(fits), |asked| fits(&asked))
}

/// The text of a code, for a message.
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
