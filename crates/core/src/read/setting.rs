//! What cells mean: the size, symbols and rules that the options and the input so far have settled.

use super::cells::Cells;
use super::problem::Flaw;
use super::rules::Stated;
use super::written::Written;
use crate::grid::{General, Rules, Symbols, Variant, usual_box};
use std::sync::Arc;

#[derive(Clone, Default)]
pub(crate) struct Setting {
    pub(super) box_shape: Option<[usize; 2]>,
    pub(super) variants: Vec<Variant>,
    pub(super) symbols: Option<Symbols>,
    /// The records are answers, whose rules are those of their puzzles.
    pub(crate) is_for_answers: bool,
    /// The first good record fixes the size, so that a damaged line cannot pass as a smaller puzzle.
    size: Option<usize>,
    last_symbols: Option<Symbols>,
    last_rules: Option<Arc<Rules>>,
}

impl Setting {
    /// Whether the options make 81 digits something other than a classic puzzle.
    #[inline]
    pub(crate) fn adds_rules(&self) -> bool {
        !self.variants.is_empty() || self.box_shape.is_some_and(|shape| shape != [3, 3])
    }

    /// Whether the options leave 81 digits as the classic puzzle that they seem to be.
    #[inline]
    pub(super) fn allows_classic(&self) -> bool {
        !self.adds_rules() && self.symbols != Some(Symbols::Hex)
    }

    /// The size that `--box` asks for.
    pub(super) fn asked_size(&self) -> Option<usize> {
        self.box_shape.map(|[rows, columns]| rows.saturating_mul(columns))
    }

    /// Whether cells alone can make a puzzle of this size.
    pub(super) fn allows_bare(&self, size: usize) -> bool {
        self.asked_size().map_or(self.is_for_answers || usual_box(size).is_some(), |asked| asked == size)
    }

    /// Whether classic cells can be taken as they are.
    #[inline]
    pub(super) fn takes_classic(&mut self) -> bool {
        self.allows_classic() && *self.size.get_or_insert(9) == 9
    }

    /// Turns cells into a puzzle. A record that can state its own rules is `stated`, and may have any size.
    pub(super) fn interpret(&mut self, cells: Cells, stated: Option<&Stated>) -> Result<Cells, Flaw> {
        let size = cells.size();
        if let Some(fixed) = self.size.filter(|&fixed| fixed != size && stated.is_none()) {
            return Err(Flaw::new(format!("{} symbols, where a puzzle has {}", size * size, fixed * fixed)));
        }
        let rules =
            match self.last_rules.clone().filter(|last| last.size == size && stated.is_none_or(Stated::is_empty)) {
                Some(last) => last,
                None => self.rules(size, stated.filter(|stated| !stated.is_empty()))?,
            };
        let (digits, symbols) = match cells {
            Cells::Givens(_) | Cells::Pencilmarks(_) if self.symbols == Some(Symbols::Hex) => {
                return Err(Flaw::new("a 9x9 grid cannot be read as hex"));
            }
            Cells::Givens(_) | Cells::Pencilmarks(_) if rules.is_classic() => return Ok(cells),
            Cells::Pencilmarks(_) => return Err(Flaw::new("pencilmarks cannot be combined with further rules")),
            Cells::Givens(digits) => (digits.to_vec(), Symbols::Digits),
            Cells::Written(written) => {
                let symbols = self.symbols_of(&written, stated.is_some())?;
                (written.digits(symbols)?, symbols)
            }
            Cells::General(general) => (general.digits, general.symbols),
        };
        self.size = self.size.or(stated.is_none().then_some(size));
        Ok(Cells::General(General { rules, digits, symbols }))
    }

    fn rules(&mut self, size: usize, stated: Option<&Stated>) -> Result<Arc<Rules>, Flaw> {
        if self.is_for_answers {
            return Ok(Arc::new(Rules::plain(size, usual_box(size))));
        }
        if stated.is_none() && usual_box(size).is_none() {
            let cells = size * size;
            return Err(Flaw::new(format!(
                "{cells} symbols, where a puzzle has 81; a {size}x{size} grid needs regions"
            )));
        }
        let own = stated.unwrap_or(&Stated::default()).rules(size, self.box_shape);
        let rules = own.and_then(|own| self.variants.iter().try_fold(own, |rules, &variant| rules.variant(variant)));
        let rules = Arc::new(rules.map_err(|refusal| Flaw::new(refusal.0))?);
        if stated.is_none() {
            self.last_rules = Some(Arc::clone(&rules));
        }
        Ok(rules)
    }

    /// In JSON, which has a set of symbols laid down, a doubt goes that way.
    fn symbols_of(&mut self, written: &Written, prefers_digits: bool) -> Result<Symbols, Flaw> {
        let settle = |open: [Symbols; 2]| {
            let known =
                self.last_symbols.filter(|last| open.contains(last)).or(prefers_digits.then_some(Symbols::Digits));
            let [one, other] = open;
            known
                .ok_or_else(|| Flaw::new(format!("the symbols could be {one} or {other}; choose with --input-symbols")))
        };
        let symbols = self.symbols.map_or_else(|| written.symbols().or_else(settle), Ok)?;
        Ok(*self.last_symbols.insert(symbols))
    }
}
