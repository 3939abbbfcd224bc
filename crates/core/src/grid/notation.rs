//! How the cells and digits of a grid are written.

use super::{Geometry, Outline};

named! {
    /// The symbols that stand for digits.
    #[derive(Default)]
    Symbols {
        /// 1 to 9, and then A to P.
        #[default]
        Digits = "digits",
        /// A for 1, B for 2, and so on.
        Letters = "letters",
        /// 0 to F, for a grid of up to 16 rows.
        Hex = "hex",
        /// 1 to 25, with spaces between.
        Numbers = "numbers",
    }
}

impl Symbols {
    /// The symbols to write on this board when these are asked for, or why they cannot be used.
    pub(crate) fn for_board(self, geometry: &Geometry) -> Result<Self, &'static str> {
        let size = geometry.digit_count;
        match self {
            Self::Letters | Self::Hex if geometry.lowest_digit != 1 => {
                Err("letters and hex can be used only when the digits start at 1")
            }
            // At any other size, a reader would take its zeros for blanks.
            Self::Hex if size != 16 => Err("hex is for 16x16 grids only"),
            // So few spaced numbers would be read as one row of a larger grid.
            Self::Numbers if size < 6 => Ok(Self::Digits),
            _ => Ok(self),
        }
    }

    /// The symbol of each digit, in order. It is empty for `Numbers`, which may take two characters.
    pub(crate) fn alphabet(self) -> &'static [u8] {
        match self {
            Self::Digits => b"123456789ABCDEFGHIJKLMNOP",
            Self::Letters => b"ABCDEFGHIJKLMNOPQRSTUVWXY",
            Self::Hex => b"0123456789ABCDEF",
            Self::Numbers => b"",
        }
    }
}

/// All that is needed to name a puzzle's cells and write its digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Notation {
    pub(crate) outline: Outline,
    pub(crate) lowest_digit: u8,
    pub(crate) digit_count: u8,
    pub(crate) symbols: Symbols,
}

impl Notation {
    pub(crate) const CLASSIC: Self = Self::of_square(9, Symbols::Digits);

    pub(crate) const fn of_square(size: usize, symbols: Symbols) -> Self {
        Self { outline: Outline::of_grid(size, size), lowest_digit: 1, digit_count: size as u8, symbols }
    }

    pub(crate) fn new(geometry: &Geometry, symbols: Symbols) -> Self {
        let (lowest_digit, digit_count) = (geometry.lowest_digit as u8, geometry.digit_count as u8);
        Self { outline: geometry.outline, lowest_digit, digit_count, symbols }
    }

    /// The number of digits.
    pub(crate) fn size(self) -> usize {
        self.digit_count.into()
    }

    /// A cell's name, such as `r1c2`.
    pub(crate) fn cell(self, cell: usize) -> String {
        self.outline.cell_name(cell)
    }

    /// A list of cells, such as `r1c2, r1c3 and r4c2`.
    pub(crate) fn cells(self, cells: &[usize]) -> String {
        list(cells.iter().map(|&cell| self.cell(cell)), "and")
    }

    /// The number that a rank stands for.
    pub(crate) fn value(self, rank: u8) -> u8 {
        rank + self.lowest_digit - 1
    }

    /// The character for a rank, or `None` if the digit is written as a number.
    fn symbol(self, rank: u8) -> Option<char> {
        match rank {
            0 => Some('.'),
            1 if self.lowest_digit == 0 => Some('0'),
            _ => self.symbols.alphabet().get(usize::from(self.value(rank)) - 1).map(|&symbol| symbol.into()),
        }
    }

    /// The digit of this rank, or a dot for 0.
    pub(crate) fn digit(self, rank: u8) -> String {
        self.symbol(rank).map_or_else(|| self.value(rank).to_string(), String::from)
    }

    /// The number of characters in the widest digit.
    pub(crate) fn width(self) -> usize {
        self.digit(self.digit_count).len()
    }

    /// A whole grid on one line.
    pub(crate) fn line(self, ranks: &[u8]) -> String {
        if self.symbol(self.digit_count).is_none() {
            return ranks.iter().map(|&rank| self.digit(rank)).collect::<Vec<_>>().join(" ");
        }
        ranks.iter().filter_map(|&rank| self.symbol(rank)).collect()
    }
}

/// Joins items as `a`, `a and b` or `a, b and c`, with `last_joint` in place of "and".
pub(crate) fn list<T: std::fmt::Display>(items: impl IntoIterator<Item = T>, last_joint: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {last_joint} {last}", items.join(", ")) }
}
