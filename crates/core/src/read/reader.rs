//! The public [`Reader`], which opens each input in turn and passes it to the code for text, workbooks or pictures.

use crate::grid::{Grid, Layout, Puzzle, Symbols};
use crate::read::cells::symbols::read_clean;
use crate::read::input::Input;
#[cfg(feature = "pictures")]
use crate::read::picture;
use crate::read::problem::{InputError, Problem, ProblemKind};
use crate::read::puzzle_list::PuzzleList;
use crate::read::record::block::Block;
use crate::read::record::board_spec::BoardSpec;
use crate::read::record::context::{InputFormat, ReadContext};
use crate::read::record::{Record, unnamed};
use crate::read::scanner::Scanner;
#[cfg(feature = "workbooks")]
use crate::read::workbook;
use crate::rules::Variant;
use std::collections::VecDeque;
use std::str::FromStr;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;

const RECORDS_PER_STEP: usize = 256;

/// Reads the puzzles of several inputs in turn, each in the format that its content shows.
///
/// It yields every record in order, as a [`Record`] or as a [`Problem`], and goes on after a problem.
///
/// ```
/// use ninefold_core::{Input, Reader};
///
/// let text = format!("first {}\n12345\nend\n", ".".repeat(81));
/// let mut reader = Reader::new([Input::text("mine.txt", text)]);
/// assert_eq!(reader.next().unwrap()?.label(), "first");
/// let problem = reader.next().unwrap().unwrap_err();
/// assert_eq!(problem.to_string(), "mine.txt: line 2: 5 symbols, where a puzzle has 81");
/// assert!(reader.next().is_none());
/// # Ok::<(), ninefold_core::Problem>(())
/// ```
pub struct Reader {
    inputs: VecDeque<Input>,
    list: PuzzleList,
    pub(crate) context: ReadContext,
    current: Option<Scanner>,
    pub(crate) bytes_read: Arc<AtomicU64>,
    ready: VecDeque<Result<Record, Problem>>,
    is_cut_short: bool,
}

impl Reader {
    /// Nothing is opened or read until it is needed.
    pub fn new(inputs: impl IntoIterator<Item = Input>) -> Self {
        Self {
            inputs: inputs.into_iter().collect(),
            list: PuzzleList::default(),
            context: ReadContext::default(),
            current: None,
            bytes_read: Arc::default(),
            ready: VecDeque::new(),
            is_cut_short: false,
        }
    }

    /// Takes every input to be in this format, whatever it looks like.
    #[must_use]
    pub fn format(mut self, format: InputFormat) -> Self {
        self.context.format = format;
        self
    }

    /// Names the column of a table, or the key of a JSON record, that holds the puzzle.
    /// A column may also be given by its number, counted from 1.
    #[must_use]
    pub fn column(mut self, column: &str) -> Self {
        self.context.column = Some(column.into());
        self
    }

    /// Reads on past a line that says `end`.
    #[must_use]
    pub fn ignore_end(mut self, ignore: bool) -> Self {
        self.context.ignore_end = ignore;
        self
    }

    /// Takes each puzzle [as read](Puzzle::as_read), whatever else its record has.
    #[must_use]
    pub fn as_read(mut self, as_read: bool) -> Self {
        self.context.as_read = as_read;
        self
    }

    /// The rows and columns of a box, for records that do not state theirs. This fixes the size too.
    #[must_use]
    pub fn box_shape(mut self, rows: usize, columns: usize) -> Self {
        self.context.box_shape = Some([rows, columns]);
        self
    }

    /// The overlapping grids of records that do not state theirs.
    #[must_use]
    pub fn layout(mut self, layout: Layout) -> Self {
        self.expect_board(Some(BoardSpec::of_layout(layout)));
        self
    }

    /// Sets the board of the records to come, if they state none.
    pub(crate) fn expect_board(&mut self, board: Option<BoardSpec>) {
        self.context.board = board.map(Box::new);
        if let Some(scanner) = &mut self.current {
            scanner.context.board.clone_from(&self.context.board);
        }
    }

    /// Adds a variant's rule to every puzzle.
    #[must_use]
    pub fn variant(mut self, variant: Variant) -> Self {
        self.context.variants.push(variant);
        self
    }

    /// The symbols that grids are written in, where their content leaves that open.
    #[must_use]
    pub fn symbols(mut self, symbols: Symbols) -> Self {
        self.context.symbols = Some(symbols);
        self
    }

    /// Reads exactly one puzzle. It is a problem if there is none, or a second.
    pub fn only_puzzle(mut self) -> Result<Puzzle, Problem> {
        self.only_record(|_| {}).map(Record::into_puzzle)
    }

    /// Reads exactly one record, and passes any warnings to `warn`.
    pub(crate) fn only_record(&mut self, mut warn: impl FnMut(&Problem)) -> Result<Record, Problem> {
        let mut records = self.filter(|item| match item {
            Err(problem) if problem.kind() == ProblemKind::Warning => {
                warn(problem);
                false
            }
            _ => true,
        });
        let first = records.next().ok_or_else(|| unnamed(InputError::no_puzzle()))??;
        match records.next().transpose()? {
            Some(second) => Err(unnamed(InputError::second_puzzle(second.line()))),
            None => Ok(first),
        }
    }

    /// Whether any input so far was truncated, or was abandoned before its end.
    pub(crate) fn is_cut_short(&self) -> bool {
        self.is_cut_short
    }

    pub(crate) fn of_list(list: PuzzleList) -> Self {
        Self { list, ..Self::new([]) }
    }

    /// Copies the options of another reader, except the format and the columns, which describe its own inputs.
    pub(crate) fn with_rules_of(mut self, other: &Self) -> Self {
        let (format, column) = (self.context.format, self.context.column);
        self.context = other.context.clone();
        (self.context.format, self.context.column, self.context.answer_column) = (format, column, None);
        self
    }

    /// Treats the records as answers to other puzzles, so they need no rules of their own.
    pub(crate) fn of_answers(mut self) -> Self {
        self.context.is_for_answers = true;
        self
    }

    /// Refills `block` with about `most` records of one input. It returns fewer rather than wait for more bytes.
    /// Returns false when all inputs are done.
    pub(crate) fn read_block(&mut self, block: &mut Block, most: usize) -> bool {
        block.clear();
        if !self.list.is_empty() {
            self.list.read(block, most, &self.context);
        }
        while !block.has_output() {
            if let Some(scanner) = &mut self.current {
                if scanner.read(block, most).is_break() {
                    self.current = None;
                }
                continue;
            }
            let Some(input) = self.inputs.pop_front() else { return false };
            block.input = Arc::clone(&input.name);
            match input.open(&self.bytes_read) {
                #[cfg(feature = "workbooks")]
                Ok(opened) if opened.is_zip => match workbook::read(opened.bytes, block) {
                    Ok(sheets) => {
                        for sheet in sheets.into_iter().rev() {
                            self.inputs.push_front(sheet);
                        }
                    }
                    Err(error) => block.report(ProblemKind::Input, error),
                },
                #[cfg(feature = "pictures")]
                Ok(opened) if opened.is_picture => {
                    (block.context, block.records_before) = (self.context.clone(), 0);
                    if let Err(error) = picture::read(opened.bytes, block) {
                        block.report(ProblemKind::Input, error);
                    }
                }
                Ok(opened) => self.current = Some(Scanner::new(Arc::clone(&block.input), opened, self.context.clone())),
                Err(error) => {
                    block.is_cut_short = error.kind() == std::io::ErrorKind::UnexpectedEof;
                    block.report(ProblemKind::Input, InputError::new(format!("cannot be read: {error}")));
                }
            }
        }
        true
    }

    /// Skips the rest of the current input.
    pub(crate) fn abandon_input(&mut self) {
        self.current = None;
    }

    /// Whether more records may follow.
    pub(crate) fn has_more(&self) -> bool {
        self.current.is_some() || !self.inputs.is_empty() || !self.list.is_empty()
    }
}

impl Iterator for Reader {
    type Item = Result<Record, Problem>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.is_empty() && self.has_more() {
            let mut block = Block::new(true);
            self.read_block(&mut block, RECORDS_PER_STEP);
            self.is_cut_short |= block.is_cut_short;
            self.ready.extend((0..block.len()).map(|index| Record::from_block(block.record(index))));
            self.ready.extend(block.problems.into_iter().map(Err));
        }
        self.ready.pop_front()
    }
}

impl FromStr for Puzzle {
    type Err = Problem;

    /// Reads exactly one puzzle, in any form.
    fn from_str(text: &str) -> Result<Self, Problem> {
        if let Some(digits) = text.as_bytes().try_into().ok().and_then(read_clean) {
            return Ok(Grid(digits).into());
        }
        Reader::new([Input::text("", text)]).only_puzzle()
    }
}

impl std::fmt::Debug for Reader {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Reader").field("inputs", &self.inputs).finish_non_exhaustive()
    }
}
