//! A batch of records from one input. Their classic grids are stored contiguously, so the kernel can solve them without
//! copying, and everything else about a record is kept in side lists.

mod fill;

use crate::grid::{Digits, General, Masks, Notation, Puzzle, PuzzleRef};
use crate::read::input::normalise::normalise;
use crate::read::problem::{InputError, Problem};
use crate::read::record::claim::ClaimedSolution;
use crate::read::record::context::ReadContext;
use crate::read::table::columns::Columns;
use std::ops::Range;
use std::sync::Arc;

/// A block is full when its text and its larger puzzles take about this many bytes.
const MOST_TEXT: usize = 256 << 10;
/// An estimate of the bytes that a puzzle with its own rules takes.
const BYTES_PER_GENERAL: usize = 4 << 10;

/// What kind of text a record came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Form {
    /// Plain text. One slot holds the whole puzzle, or there is a slot for each cell.
    #[default]
    Text,
    /// A row of the block's table.
    Row,
    /// A JSON object, and which of its members are the puzzle and its claimed solution.
    Object { puzzle: Option<usize>, solution: Option<usize> },
}

/// A record as it was written, for the output formats that keep its layout or its other fields.
#[derive(Clone, Copy, Default)]
pub(crate) struct Original<'a> {
    pub(crate) form: Form,
    pub(crate) text: &'a [u8],
    /// The byte ranges in `text` where the cells are, which a writer can fill with the answer.
    pub(crate) slots: &'a [Range<usize>],
    pub(crate) label: &'a [u8],
    /// An empty line came before the record.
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
    General(u32),
    Invalid(u32),
}

/// The index of an original that was not kept.
const ABSENT: u32 = u32::MAX;

struct Entry {
    line: u64,
    content: Content,
    claims: Range<u32>,
    original: u32,
    /// The grid follows another with no line between them.
    is_unseparated: bool,
    /// Some of its rules are in the text of the puzzle itself, as in a link.
    has_rules_inside: bool,
    has_unread_text: bool,
}

impl Entry {
    #[inline]
    fn new(line: u64, content: Content) -> Self {
        Self {
            line,
            content,
            claims: 0..0,
            original: ABSENT,
            is_unseparated: false,
            has_rules_inside: false,
            has_unread_text: false,
        }
    }
}

#[derive(Default)]
pub(crate) struct Block {
    pub(crate) input: Arc<str>,
    pub(crate) columns: Option<Arc<Columns>>,
    pub(crate) givens: Vec<Digits>,
    pub(crate) pencilmarks: Vec<Masks>,
    /// The errors and warnings that belong to no single record. They are reported after the block's last record.
    pub(crate) problems: Vec<Problem>,
    /// The number of records in this input's earlier blocks.
    pub(crate) records_before: usize,
    /// The input was truncated, or was abandoned before its end.
    pub(crate) is_cut_short: bool,
    /// How many of the warnings are about an unread field. An output format with fields does not lose that field.
    pub(crate) field_warnings: usize,
    /// The input has text outside its records, such as a comment or a title, which no output will keep.
    pub(crate) has_loose_text: bool,
    /// How many records have text or fields that were not read as their puzzle.
    pub(crate) with_unread_text: usize,
    pub(crate) keeps_originals: bool,
    pub(crate) context: ReadContext,
    entries: Vec<Entry>,
    generals: Vec<General>,
    /// For a player's position that marks its givens, the record's line and those givens.
    marked_givens: Vec<(u64, Digits)>,
    errors: Vec<InputError>,
    claims: Vec<ClaimedSolution>,
    originals: Vec<StoredOriginal>,
    text: Vec<u8>,
    slots: Vec<Range<usize>>,
}

impl Block {
    pub(crate) fn new(keeps_originals: bool) -> Self {
        Self { keeps_originals, ..Self::default() }
    }

    pub(crate) fn clear(&mut self) {
        (self.columns, self.is_cut_short, self.field_warnings) = (None, false, 0);
        (self.has_loose_text, self.with_unread_text) = (false, 0);
        self.givens.clear();
        self.pencilmarks.clear();
        self.problems.clear();
        self.entries.clear();
        self.generals.clear();
        self.marked_givens.clear();
        self.errors.clear();
        self.claims.clear();
        self.originals.clear();
        self.text.clear();
        self.slots.clear();
    }

    pub(crate) fn len(&self) -> usize {
        self.entries.len()
    }

    pub(crate) fn has_claims(&self) -> bool {
        !self.claims.is_empty()
    }

    /// The number of records in the input so far, including earlier blocks.
    pub(crate) fn total(&self) -> usize {
        self.records_before + self.len()
    }

    /// Whether the block has anything to pass on.
    pub(crate) fn has_output(&self) -> bool {
        !self.entries.is_empty() || !self.problems.is_empty() || self.is_cut_short || self.has_loose_text
    }

    /// How many more records fit, if `most` are wanted.
    pub(crate) fn room(&self, most: usize) -> usize {
        let bulk = self.text.len() + size_of_val(&self.slots[..]) + self.generals.len() * BYTES_PER_GENERAL;
        if bulk >= MOST_TEXT || !self.problems.is_empty() { 0 } else { most.saturating_sub(self.len()) }
    }

    #[inline]
    pub(crate) fn record(&self, index: usize) -> RecordRef<'_> {
        RecordRef { block: self, entry: &self.entries[index], confirmed: None }
    }
}

/// A reference to one record of a block.
#[derive(Clone, Copy)]
pub(crate) struct RecordRef<'a> {
    pub(crate) block: &'a Block,
    entry: &'a Entry,
    /// Once the puzzle has been confirmed, that puzzle without its source and with it.
    confirmed: Option<[&'a Puzzle; 2]>,
}

impl<'a> RecordRef<'a> {
    pub(crate) fn line(self) -> u64 {
        self.entry.line
    }

    /// Whether some of its rules are in the text of its puzzle, as in a link.
    pub(crate) fn has_rules_inside(self) -> bool {
        self.entry.has_rules_inside && matches!(self.puzzle(), Ok(PuzzleRef::General(_)))
    }

    /// Whether it has a label or other fields. They may state a rule, and only some formats keep them.
    #[inline]
    pub(crate) fn has_unread_text(self) -> bool {
        self.entry.has_unread_text
    }

    /// Whether it has unread text that may state a rule, and the user has not asked to ignore such text.
    #[inline]
    pub(crate) fn may_state_rule(self) -> bool {
        self.has_unread_text() && !self.block.context.as_read
    }

    /// The record with its puzzle replaced by the result of `solve::confirm`, which tests a puzzle that may have lost a
    /// rule. `reading` has the setter's source, and `bare` does not.
    pub(crate) fn confirmed(self, bare: &'a Puzzle, reading: &'a Puzzle) -> Self {
        Self { confirmed: Some([bare, reading]), ..self }
    }

    /// The puzzle with the setter's source, even after it has been confirmed.
    pub(crate) fn with_source(self) -> Option<PuzzleRef<'a>> {
        self.confirmed.map(|[_, reading]| reading.as_ref()).or(self.puzzle().ok())
    }

    pub(crate) fn is_confirmed(self) -> bool {
        self.confirmed.is_some()
    }

    pub(crate) fn is_unseparated(self) -> bool {
        self.entry.is_unseparated
    }

    #[inline(always)]
    pub(crate) fn puzzle(self) -> Result<PuzzleRef<'a>, &'a InputError> {
        if let Some([puzzle, _]) = self.confirmed {
            return Ok(puzzle.as_ref());
        }
        match self.entry.content {
            Content::Givens(index) => Ok(PuzzleRef::Givens(&self.block.givens[index as usize])),
            Content::Pencilmarks(index) => Ok(PuzzleRef::Pencilmarks(&self.block.pencilmarks[index as usize])),
            Content::General(index) => Ok(PuzzleRef::General(&self.block.generals[index as usize])),
            Content::Invalid(index) => Err(&self.block.errors[index as usize]),
        }
    }

    /// The puzzle's place among the block's givens, or among its pencilmarks.
    #[inline]
    pub(crate) fn index_in_kind(self) -> usize {
        let (Content::Givens(index) | Content::Pencilmarks(index) | Content::General(index) | Content::Invalid(index)) =
            self.entry.content;
        index as usize
    }

    /// Every solution that the record claims.
    #[inline]
    pub(crate) fn claims(self) -> &'a [ClaimedSolution] {
        &self.block.claims[self.entry.claims.start as usize..self.entry.claims.end as usize]
    }

    #[inline]
    pub(crate) fn claim(self) -> Option<&'a ClaimedSolution> {
        self.claims().first()
    }

    /// Whether this field holds the record's claimed solution, and nothing else.
    pub(crate) fn is_claim(self, field: &[u8]) -> bool {
        let claimed = self.claim().and_then(ClaimedSolution::digits);
        claimed.is_some() && ClaimedSolution::of_grid(&normalise(field), self.notation()).digits() == claimed
    }

    #[inline]
    pub(crate) fn notation(self) -> Notation {
        self.puzzle().map_or(Notation::CLASSIC, PuzzleRef::notation)
    }

    /// The givens, if the record is a player's position that distinguishes them from the entries.
    pub(crate) fn marked_givens(self) -> Option<&'a Digits> {
        self.block.marked_givens.iter().find(|(line, _)| *line == self.line()).map(|(_, givens)| givens)
    }

    /// The record as it was written. It may be empty for a line that holds only its puzzle, with dots for blanks.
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
