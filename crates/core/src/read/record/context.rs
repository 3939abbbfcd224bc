//! The context in which an input is read: the user's options, and the size and symbols that earlier records have
//! settled. It turns the cells that a format has found into a puzzle with rules.

use crate::grid::{Conflict, General, Geometry, Notation, PuzzleRef, Rules, Symbols, check_size, usual_box};
use crate::infer::likeliest;
use crate::read::cells::cell_rows::CellRows;
use crate::read::cells::raw_grid::RawGrid;
use crate::read::cells::symbols::GridSize;
use crate::read::cells::{Cells, PuzzleWithRules};
use crate::read::problem::InputError;
use crate::read::record::board_spec::BoardSpec;
use crate::read::record::rules::StatedRules;
use crate::rules::Variant;
use std::ops::Range;
use std::sync::Arc;

named! {
    /// The format that a [`Reader`](crate::Reader) is to expect. It prints and parses in lower case.
    #[derive(Default)]
    InputFormat {
        /// Whatever the content shows.
        #[default]
        Auto = "auto",
        /// A puzzle on each line. Nothing is taken for a title, so every line that is not empty or a comment
        /// is a record.
        Line = "line",
        /// Plain text, never a table: grids in rows, and lines.
        Grid = "grid",
        /// Plain text in which a grid may mix lists of candidates with blanks.
        Pencilmarks = "pencilmarks",
        /// A table with commas, tabs or semicolons.
        Csv = "csv",
        /// JSON, JSON Lines, or arrays as programs write them.
        Json = "json",
        /// The XML of OpenSudoku.
        OpenSudoku = "opensudoku",
    }
}

#[derive(Clone, Default)]
pub(crate) struct ReadContext {
    pub(crate) format: InputFormat,
    pub(crate) column: Option<Arc<str>>,
    pub(crate) answer_column: Option<Arc<str>>,
    pub(crate) ignore_end: bool,
    /// Ignore whatever was not understood, rather than doubt the puzzle because of it.
    pub(crate) as_read: bool,
    pub(crate) box_shape: Option<[usize; 2]>,
    /// The board for records that state none: from `--layout`, or from the puzzle that they are answers or positions
    /// for.
    pub(crate) board: Option<Box<BoardSpec>>,
    pub(crate) variants: Vec<Variant>,
    pub(crate) symbols: Option<Symbols>,
    /// The records are answers, whose rules are those of their puzzles.
    pub(crate) is_for_answers: bool,
    /// The first good record fixes the size, so that a damaged line cannot pass as a smaller puzzle.
    pub(crate) size: Option<GridSize>,
    /// A heading or a comment has come since the last record, and may state a rule for the next.
    pub(crate) is_under_text: bool,
    /// The warnings already given, among those that are given only once for each input.
    pub(crate) warnings: Vec<&'static str>,
    last_symbols: Option<Symbols>,
    last_rules: Option<Arc<Rules>>,
}

impl ReadContext {
    /// Whether the options make 81 digits something other than a classic puzzle.
    #[inline]
    pub(crate) fn adds_rules(&self) -> bool {
        !self.variants.is_empty() || self.board.is_some() || self.box_shape.is_some_and(|shape| shape != [3, 3])
    }

    /// Whether, under these options, 81 digits are a classic puzzle.
    #[inline]
    pub(crate) fn allows_classic(&self) -> bool {
        !self.adds_rules() && self.symbols != Some(Symbols::Hex)
    }

    /// The size that the input has fixed, or else the size that `--box` implies if that is not 9x9.
    #[inline]
    pub(crate) fn known_size(&self) -> Option<GridSize> {
        let asked = || self.box_shape.map(|[rows, columns]| rows.saturating_mul(columns));
        self.size.or_else(|| asked().filter(|&rows| rows != 9 && check_size(rows).is_ok()).map(GridSize::other))
    }

    /// Whether the first puzzle of an input may be a bare grid of this size. A 9x9 grid counts only in symbols other
    /// than digits.
    pub(crate) fn may_start_with(&self, size: usize) -> bool {
        let has_boxes = self.box_shape.map_or(self.is_for_answers || usual_box(size).is_some(), |_| size == 9);
        has_boxes && (size != 9 || self.symbols.is_some_and(|symbols| symbols != Symbols::Digits))
    }

    /// Whether classic cells need no further interpretation. If no size is fixed yet, this may fix it at 9x9.
    #[inline]
    pub(crate) fn takes_classic(&mut self) -> bool {
        self.allows_classic() && self.size.get_or_insert(GridSize::CLASSIC).rows == 9
    }

    /// Turns cells into a puzzle. `stated` is present for a record that can state its own rules, and such a record may
    /// have any size.
    pub(crate) fn interpret(&mut self, cells: Cells, stated: Option<&StatedRules>) -> Result<Cells, InputError> {
        if let Cells::WithRules(with_rules) = cells {
            return self.join(*with_rules, stated);
        } else if let Cells::CellRows(cell_rows) = cells {
            return self.place_on_board(&cell_rows, stated).map(|(general, _)| Cells::General(general));
        } else if let Some(board) = &self.board {
            let (size, outline) = (cells.size(), board.geometry(&CellRows::default(), true)?.outline);
            return Err(InputError::new(format!("a grid of {size}x{size}, where the board is {outline}")));
        }
        let (size, is_classic) = (cells.size(), matches!(cells, Cells::Givens(_) | Cells::Pencilmarks(_)));
        if let Some(fixed) = self.size.map(|fixed| fixed.rows).filter(|&fixed| fixed != size && stated.is_none()) {
            return Err(InputError::new(format!("{} symbols, where a puzzle has {}", size * size, fixed * fixed)));
        }
        let rules = match self
            .last_rules
            .clone()
            .filter(|last| last.size() == size && stated.is_none_or(StatedRules::is_empty))
        {
            Some(last) => last,
            None => self.rules(size, stated.filter(|stated| !stated.is_empty()))?,
        };
        let (digits, symbols) = match cells {
            Cells::Givens(_) | Cells::Pencilmarks(_) if self.symbols == Some(Symbols::Hex) => {
                return Err(InputError::new("a 9x9 grid cannot be read as hex"));
            }
            Cells::Givens(_) | Cells::Pencilmarks(_) if rules.is_classic() => {
                self.size.get_or_insert(GridSize::CLASSIC);
                return Ok(cells);
            }
            Cells::Pencilmarks(masks) => {
                return self.join(PuzzleWithRules::of_pencilmarks(&masks).map_err(|it| InputError::new(it.0))?, stated);
            }
            Cells::WithRules(_) | Cells::CellRows(_) => return self.interpret(cells, stated),
            Cells::Givens(digits) => (digits.to_vec(), Symbols::Digits),
            Cells::RawGrid(raw_grid) => {
                let symbols = self.symbols_of(&raw_grid, stated.is_some())?;
                (raw_grid.digits(symbols)?, symbols)
            }
            Cells::General(general) => (general.digits, general.symbols),
        };
        let general = General { rules, digits, symbols };
        // A small grid whose givens clash may be a classic line that was cut short.
        if self.size.is_none()
            && stated.is_none()
            && (size >= 9 || Conflict::find(PuzzleRef::General(&general)).is_none())
        {
            self.size = Some(GridSize { rows: size, is_classic });
        }
        Ok(Cells::General(general))
    }

    /// The board of a record, as far as it or an option states one.
    pub(crate) fn board_for(&self, stated: &StatedRules) -> BoardSpec {
        stated.board.or(self.board.as_deref())
    }

    /// Places rows of cells on the stated board, or else on the board that their shape suggests. Also returns where
    /// each cell is in the text.
    pub(crate) fn place_on_board(
        &self,
        cell_rows: &CellRows,
        stated: Option<&StatedRules>,
    ) -> Result<(General, Vec<Range<usize>>), InputError> {
        if let (Some(GridSize { rows, .. }), None, None) = (self.size, stated, &self.board) {
            return Err(InputError::new(format!(
                "{} symbols, where a puzzle has {}",
                cell_rows.cells.len(),
                rows * rows
            )));
        }
        let nothing = StatedRules::default();
        let stated = stated.unwrap_or(&nothing);
        // A square that has boxes or regions of its own is one grid.
        let is_divided = stated.divides_grid() || self.box_shape.is_some_and(|shape| shape != [3, 3]);
        let is_one_grid = is_divided && cell_rows.sides().is_some_and(|[rows, columns]| rows == columns);
        let board = stated.divide(self.board_for(stated).geometry(cell_rows, !is_one_grid)?, self.box_shape)?;
        let symbols = self.symbols.unwrap_or(cell_rows.symbols());
        symbols.for_board(&board).map_err(InputError::new)?;
        let (digits, slots) = cell_rows.place_on_board(Notation::new(&board, symbols))?;
        Ok((General { rules: Arc::new(self.rules_on(board, stated)?), digits, symbols }, slots))
    }

    /// Adds the rules of the record and of the options to those that came in the puzzle's own text.
    fn join(
        &mut self,
        PuzzleWithRules { rules: own, digits, .. }: PuzzleWithRules,
        stated: Option<&StatedRules>,
    ) -> Result<Cells, InputError> {
        let mut rules = own.clone();
        if self.adds_rules() || stated.is_some_and(|stated| !stated.is_empty()) {
            let nothing = StatedRules::default();
            let (stated, mut board) = (stated.unwrap_or(&nothing), own.geometry.clone());
            if !self.board_for(stated).admits(&board) {
                return Err(InputError::new(
                    "the puzzle's own board differs from the one that its record or --layout gives",
                ));
            } else if board.box_shape.is_some() && board == Rules::plain(own.size()).geometry {
                board = stated.divide(board, self.box_shape)?;
            }
            let around = self.rules_on(board, stated)?;
            let start = Rules { geometry: around.geometry, source: own.source.clone().or(around.source), ..rules };
            let mut further = around.list.into_iter().filter(|rule| !own.list.contains(rule));
            rules = further.try_fold(start, Rules::with)?;
        }
        rules = if self.is_for_answers { rules.without_source() } else { likeliest(rules) };
        if self.as_read {
            rules = rules.without_source();
        }
        Ok(match digits.first_chunk() {
            Some(digits) if rules.is_classic() => Cells::Givens(*digits),
            _ => Cells::General(General { rules: Arc::new(rules), digits, symbols: Symbols::Digits }),
        })
    }

    fn rules(&mut self, size: usize, stated: Option<&StatedRules>) -> Result<Arc<Rules>, InputError> {
        if self.is_for_answers {
            return Ok(Arc::new(Rules::plain(size)));
        }
        if stated.is_none() && usual_box(size).is_none() {
            let cells = size * size;
            return Err(InputError::new(format!(
                "{cells} symbols, where a puzzle has 81; a {size}x{size} grid needs regions"
            )));
        }
        let nothing = StatedRules::default();
        let own = stated.unwrap_or(&nothing);
        let rules = Arc::new(self.rules_on(own.divide(Geometry::of_grid(size, size)?, self.box_shape)?, own)?);
        if stated.is_none() {
            self.last_rules = Some(Arc::clone(&rules));
        }
        Ok(rules)
    }

    fn rules_on(&self, board: Geometry, stated: &StatedRules) -> Result<Rules, InputError> {
        let mut rules =
            self.variants.iter().try_fold(stated.rules(board)?, |rules, &variant| rules.variant(variant))?;
        if rules.list.iter().all(|rule| !rule.is_inferred) {
            rules = likeliest(rules);
        }
        Ok(if self.as_read || rules.source.is_none() { rules.without_source() } else { rules })
    }

    /// Decides which symbols a grid is written in. If its cells leave that open, the previous record decides. Failing
    /// that, a JSON record is taken to be in digits, which is its documented default.
    fn symbols_of(&mut self, raw_grid: &RawGrid, prefers_digits: bool) -> Result<Symbols, InputError> {
        let settle = |open: [Symbols; 2]| {
            let known = self.last_symbols.filter(|last| open.contains(last));
            let [one, other] = open;
            match known {
                Some(symbols) => Ok(symbols),
                None if prefers_digits => Ok(Symbols::Digits),
                None => {
                    Err(InputError::new(format!("the symbols could be {one} or {other}; choose with --input-symbols")))
                }
            }
        };
        let symbols = self.symbols.map_or_else(|| raw_grid.symbols().or_else(settle), Ok)?;
        Ok(*self.last_symbols.insert(symbols))
    }
}
