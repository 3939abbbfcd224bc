//! How the cells and digits of a grid are written.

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
    /// Those to write, if these are asked for.
    pub(crate) fn for_size(self, size: usize) -> Result<Self, &'static str> {
        match self {
            // At any other size, a reader would take its zeros for blanks.
            Self::Hex if size != 16 => Err("hex is for 16x16 grids only"),
            // So few spaced numbers would be read as one row of a larger grid.
            Self::Numbers if size < 6 => Ok(Self::Digits),
            _ => Ok(self),
        }
    }

    /// The symbol of each digit in order. Numbers have none of one character.
    pub(crate) fn alphabet(self) -> &'static [u8] {
        match self {
            Self::Digits => b"123456789ABCDEFGHIJKLMNOP",
            Self::Letters => b"ABCDEFGHIJKLMNOPQRSTUVWXY",
            Self::Hex => b"0123456789ABCDEF",
            Self::Numbers => b"",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Notation {
    pub(crate) size: usize,
    pub(crate) symbols: Symbols,
}

impl Notation {
    pub(crate) const CLASSIC: Self = Self { size: 9, symbols: Symbols::Digits };

    /// `r1c2`
    pub(crate) fn cell(self, cell: usize) -> String {
        format!("r{}c{}", cell / self.size + 1, cell % self.size + 1)
    }

    /// `r1c2, r1c3 and r4c2`
    pub(crate) fn cells(self, cells: &[usize]) -> String {
        list(cells.iter().map(|&cell| self.cell(cell)), "and")
    }

    /// A dot for 0.
    pub(crate) fn digit(self, digit: u8) -> String {
        let Some(index) = digit.checked_sub(1) else { return ".".to_owned() };
        let symbol = self.symbols.alphabet().get(usize::from(index));
        symbol.map_or_else(|| digit.to_string(), |&symbol| char::from(symbol).to_string())
    }

    /// The characters of the widest digit.
    pub(crate) fn width(self) -> usize {
        self.digit(self.size as u8).len()
    }

    pub(crate) fn line(self, digits: &[u8]) -> String {
        let alphabet = self.symbols.alphabet();
        if alphabet.len() < self.size {
            return digits.iter().map(|&digit| self.digit(digit)).collect::<Vec<_>>().join(" ");
        }
        digits
            .iter()
            .map(|&digit| if digit == 0 { '.' } else { char::from(alphabet[usize::from(digit) - 1]) })
            .collect()
    }
}

/// `a`, `a and b`, `a, b and c`.
pub(crate) fn list<T: std::fmt::Display>(items: impl IntoIterator<Item = T>, last_joint: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {last_joint} {last}", items.join(", ")) }
}
