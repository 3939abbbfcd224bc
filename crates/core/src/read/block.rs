//! Records from one input, laid out so that the kernel can take their puzzles as they lie.

use super::problem::{Flaw, Problem, ProblemKind};
use super::table::Columns;
use crate::grid::{Digits, Masks, PuzzleRef};
use std::ops::Range;
use std::sync::Arc;

/// A block that keeps text is closed when it has this much.
const MOST_TEXT: usize = 256 << 10;

/// The cells of a record.
#[derive(Clone, Copy)]
pub(crate) enum Cells {
    Givens(Digits),
    Pencilmarks(Masks),
}

impl Cells {
    /// From 81 values of 0 to 9.
    pub(super) fn givens(values: impl IntoIterator<Item = u8>) -> Self {
        let mut digits = [0; 81];
        digits.iter_mut().zip(values).for_each(|(digit, value)| *digit = value);
        Self::Givens(digits)
    }

    pub(super) fn as_ref(&self) -> PuzzleRef<'_> {
        match self {
            Self::Givens(digits) => PuzzleRef::Givens(digits),
            Self::Pencilmarks(masks) => PuzzleRef::Pencilmarks(masks),
        }
    }

    pub(super) fn is_full(&self) -> bool {
        matches!(self, Self::Givens(digits) if !digits.contains(&0))
    }
}

/// What a record or a file of answers says the solution is.
#[derive(Clone, Debug)]
pub(crate) enum Claim {
    Grid(Digits),
    Unreadable(String),
    /// It was compared when it was read, and this is why it fails.
    Wrong(String),
}

/// How a record's text is to be understood.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Form {
    /// One slot holds the whole puzzle, or there is one for each cell.
    #[default]
    Text,
    /// A row of the block's table.
    Row,
    /// A JSON object, and which of its members is the puzzle.
    Object { puzzle: Option<usize> },
}

/// A record as it was written, for the formats that carry something of it through.
#[derive(Clone, Copy, Default)]
pub(crate) struct Original<'a> {
    pub(crate) form: Form,
    pub(crate) text: &'a [u8],
    /// Where in the text the cells are.
    pub(crate) slots: &'a [Range<usize>],
    pub(crate) label: &'a [u8],
    /// An empty line stood before it.
    pub(crate) after_gap: bool,
}

struct StoredOriginal {
    form: Form,
    text: Range<usize>,
    slots: Range<usize>,
    label: Range<usize>,
    after_gap: bool,
}

/// An index into one of the block's lists.
#[derive(Clone, Copy)]
enum Content {
    Givens(u32),
    Pencilmarks(u32),
    Flaw(u32),
}

/// Stands for no index.
const ABSENT: u32 = u32::MAX;

struct Entry {
    line: u64,
    content: Content,
    claim: u32,
    original: u32,
    is_unseparated: bool,
}

#[derive(Default)]
pub(crate) struct Block {
    pub(crate) input: Arc<str>,
    pub(crate) columns: Option<Arc<Columns>>,
    pub(crate) givens: Vec<Digits>,
    pub(crate) pencilmarks: Vec<Masks>,
    /// What went wrong with the input as a whole, after the last record.
    pub(crate) problems: Vec<Problem>,
    /// Whether the block starts its input.
    pub(crate) is_first: bool,
    pub(super) keeps_originals: bool,
    entries: Vec<Entry>,
    flaws: Vec<Flaw>,
    claims: Vec<Claim>,
    originals: Vec<StoredOriginal>,
    text: Vec<u8>,
    slots: Vec<Range<usize>>,
}

/// Adds what else is known to the record that was just pushed.
pub(super) struct Pushed<'a>(&'a mut Block);

impl Block {
    pub(crate) fn new(keeps_originals: bool) -> Self {
        Self { keeps_originals, ..Self::default() }
    }

    pub(crate) fn clear(&mut self) {
        self.columns = None;
        self.givens.clear();
        self.pencilmarks.clear();
        self.problems.clear();
        self.entries.clear();
        self.flaws.clear();
        self.claims.clear();
        self.originals.clear();
        self.text.clear();
        self.slots.clear();
    }

    pub(crate) fn len(&self) -> usize {
        self.entries.len()
    }

    pub(super) fn has_news(&self) -> bool {
        !self.entries.is_empty() || !self.problems.is_empty()
    }

    /// How many more records fit, if `most` are wanted.
    pub(super) fn room(&self, most: usize) -> usize {
        let bulk = self.text.len() + size_of_val(&self.slots[..]);
        if bulk >= MOST_TEXT || !self.problems.is_empty() { 0 } else { most.saturating_sub(self.len()) }
    }

    #[inline]
    pub(super) fn push_givens(&mut self, line: u64, digits: &Digits) -> Pushed<'_> {
        self.givens.push(*digits);
        self.push_entry(line, Content::Givens(self.givens.len() as u32 - 1))
    }

    pub(super) fn push(&mut self, line: u64, cells: Result<Cells, Flaw>) -> Pushed<'_> {
        match cells {
            Ok(Cells::Givens(digits)) => self.push_givens(line, &digits),
            Ok(Cells::Pencilmarks(masks)) => {
                self.pencilmarks.push(masks);
                self.push_entry(line, Content::Pencilmarks(self.pencilmarks.len() as u32 - 1))
            }
            Err(flaw) => {
                self.flaws.push(flaw.on_line(line));
                self.push_entry(line, Content::Flaw(self.flaws.len() as u32 - 1))
            }
        }
    }

    #[inline]
    fn push_entry(&mut self, line: u64, content: Content) -> Pushed<'_> {
        self.entries.push(Entry { line, content, claim: ABSENT, original: ABSENT, is_unseparated: false });
        Pushed(self)
    }

    #[inline]
    pub(crate) fn set_claim(&mut self, index: usize, claim: Claim) {
        self.entries[index].claim = self.claims.len() as u32;
        self.claims.push(claim);
    }

    pub(crate) fn report(&mut self, kind: ProblemKind, flaw: Flaw) {
        self.problems.push(Problem::new(kind, &self.input, flaw));
    }

    #[inline]
    pub(crate) fn record(&self, index: usize) -> RecordRef<'_> {
        RecordRef { block: self, entry: &self.entries[index] }
    }
}

impl Pushed<'_> {
    #[inline]
    pub(super) fn claim(self, claim: Option<Claim>) -> Self {
        if let Some(claim) = claim {
            self.0.set_claim(self.0.len() - 1, claim);
        }
        self
    }

    /// Marks a grid that follows another with nothing between.
    pub(super) fn unseparated(self, is_unseparated: bool) -> Self {
        let last = self.0.len() - 1;
        self.0.entries[last].is_unseparated = is_unseparated;
        self
    }

    #[inline]
    pub(super) fn original(self, original: Original<'_>) {
        let block = self.0;
        if block.keeps_originals {
            let last = block.len() - 1;
            block.entries[last].original = block.originals.len() as u32;
            block.originals.push(StoredOriginal {
                form: original.form,
                text: append(&mut block.text, original.text),
                label: append(&mut block.text, original.label),
                slots: append(&mut block.slots, original.slots),
                after_gap: original.after_gap,
            });
        }
    }
}

fn append<T: Clone>(store: &mut Vec<T>, items: &[T]) -> Range<usize> {
    store.extend_from_slice(items);
    store.len() - items.len()..store.len()
}

/// A record that lies in a block.
#[derive(Clone, Copy)]
pub(crate) struct RecordRef<'a> {
    pub(crate) block: &'a Block,
    entry: &'a Entry,
}

impl<'a> RecordRef<'a> {
    pub(crate) fn line(self) -> u64 {
        self.entry.line
    }

    pub(crate) fn is_unseparated(self) -> bool {
        self.entry.is_unseparated
    }

    #[inline]
    pub(crate) fn puzzle(self) -> Result<PuzzleRef<'a>, &'a Flaw> {
        match self.entry.content {
            Content::Givens(index) => Ok(PuzzleRef::Givens(&self.block.givens[index as usize])),
            Content::Pencilmarks(index) => Ok(PuzzleRef::Pencilmarks(&self.block.pencilmarks[index as usize])),
            Content::Flaw(index) => Err(&self.block.flaws[index as usize]),
        }
    }

    /// The puzzle's place among the block's givens, or among its pencilmarks.
    #[inline]
    pub(crate) fn index_in_kind(self) -> usize {
        let (Content::Givens(index) | Content::Pencilmarks(index) | Content::Flaw(index)) = self.entry.content;
        index as usize
    }

    #[inline]
    pub(crate) fn claim(self) -> Option<&'a Claim> {
        self.block.claims.get(self.entry.claim as usize)
    }

    /// May be empty for a line that holds nothing but its puzzle, with dots for blanks.
    pub(crate) fn original(self) -> Original<'a> {
        let Block { originals, text, slots, .. } = self.block;
        originals.get(self.entry.original as usize).map_or_else(Original::default, |stored| Original {
            form: stored.form,
            text: &text[stored.text.clone()],
            slots: &slots[stored.slots.clone()],
            label: &text[stored.label.clone()],
            after_gap: stored.after_gap,
        })
    }
}
