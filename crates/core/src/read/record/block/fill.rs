//! Adds records, errors and warnings to a block.

use crate::grid::{Digits, PuzzleRef};
use crate::read::cells::Cells;
use crate::read::cells::cell_rows::CellRows;
use crate::read::cells::likeness::hides_puzzle;
use crate::read::cells::symbols::digits_of_clean;
use crate::read::problem::{InputError, Problem, ProblemKind};
use crate::read::record::block::{Block, Content, Entry, Form, Original, RecordRef, StoredOriginal};
use crate::read::record::claim::{ClaimedSolution, is_empty};
use crate::read::record::rules::StatedRules;
use std::ops::Range;

/// A builder for the optional parts of the record that was just pushed.
pub(crate) struct PushedRecord<'a>(&'a mut Block);

impl Block {
    #[inline(always)]
    pub(crate) fn push_givens(&mut self, line: u64, digits: &Digits) -> PushedRecord<'_> {
        self.givens.push(*digits);
        self.push_entry(line, Content::Givens(self.givens.len() as u32 - 1))
    }

    /// The fast path, for consecutive lines of 81 digits and dots that start `stride` bytes apart.
    pub(crate) fn push_clean_lines(&mut self, first_line: u64, bytes: &[u8], stride: usize) {
        let (start, lines) = (self.givens.len(), bytes.chunks_exact(stride));
        if self.keeps_originals {
            for (text, line) in lines.filter_map(<[u8]>::first_chunk).zip(first_line..) {
                let pushed = self.push_givens(line, &digits_of_clean(text));
                // A line with dots can be written again from its digits alone.
                if text.contains(&b'0') {
                    pushed.original(Original { text, slots: std::slice::from_ref(&(0..81)), ..Original::default() });
                }
            }
            return;
        }
        self.givens.extend(lines.map(|line| line.first_chunk().map_or([0; 81], digits_of_clean)));
        self.entries.extend(
            (start..self.givens.len())
                .map(|at| Entry::new(first_line + (at - start) as u64, Content::Givens(at as u32))),
        );
    }

    #[inline]
    pub(crate) fn push(&mut self, line: u64, cells: Result<Cells, InputError>) -> PushedRecord<'_> {
        match cells {
            Ok(Cells::Givens(digits)) if self.context.takes_classic() => self.push_givens(line, &digits),
            Ok(Cells::Pencilmarks(_)) if self.context.takes_classic() => self.push_interpreted(line, cells),
            _ => self.push_with_rules(line, cells, None),
        }
    }

    pub(crate) fn push_with_rules(
        &mut self,
        line: u64,
        cells: Result<Cells, InputError>,
        stated: Option<&StatedRules>,
    ) -> PushedRecord<'_> {
        let mut has_title = false;
        if let Ok(Cells::WithRules(puzzle)) = &cells {
            has_title = puzzle.rules.source.is_some() || puzzle.has_unread_text;
            self.has_loose_text |= puzzle.has_unread_text;
        }
        let has_rules_inside = matches!(
            cells,
            Ok(Cells::WithRules(_) | Cells::Pencilmarks(_) | Cells::CellRows(CellRows { holds_board: true, .. }))
        );
        let cells = cells.and_then(|cells| self.context.interpret(cells, stated));
        let has_rules_inside = has_rules_inside && matches!(cells, Ok(Cells::General(_)));
        let pushed = self.push_interpreted(line, cells);
        if let Some(entry) = pushed.0.entries.last_mut() {
            entry.has_rules_inside = has_rules_inside;
        }
        pushed.unread_text(has_title)
    }

    /// Adds a puzzle that was read as rows of cells. The rows begin at byte `start` of the original text.
    pub(crate) fn push_cell_rows(
        &mut self,
        line: u64,
        cell_rows: Result<CellRows, InputError>,
        stated: &StatedRules,
        (original, start): (Original<'_>, usize),
    ) {
        let mut slots = Vec::new();
        let cells = cell_rows.and_then(|cell_rows| self.context.place_on_board(&cell_rows, Some(stated))).map(
            |(general, own)| {
                slots.extend(own.iter().map(|slot| start + slot.start..start + slot.end));
                Cells::General(general)
            },
        );
        self.push_interpreted(line, cells).original(Original { slots: &slots, ..original });
    }

    /// Adds cells that the context has already turned into a puzzle, or an error.
    pub(crate) fn push_interpreted(&mut self, line: u64, cells: Result<Cells, InputError>) -> PushedRecord<'_> {
        match cells {
            Ok(Cells::RawGrid(_) | Cells::WithRules(_) | Cells::CellRows(_)) => self.push_with_rules(line, cells, None),
            Ok(Cells::General(general)) => {
                self.generals.push(general);
                self.push_entry(line, Content::General(self.generals.len() as u32 - 1))
            }
            Ok(Cells::Givens(digits)) => self.push_givens(line, &digits),
            Ok(Cells::Pencilmarks(masks)) => {
                self.pencilmarks.push(masks);
                self.push_entry(line, Content::Pencilmarks(self.pencilmarks.len() as u32 - 1))
            }
            Err(error) => {
                self.errors.push(error.on_line(line));
                self.push_entry(line, Content::Invalid(self.errors.len() as u32 - 1))
            }
        }
    }

    #[inline]
    fn push_entry(&mut self, line: u64, content: Content) -> PushedRecord<'_> {
        self.entries.push(Entry::new(line, content));
        let is_under_text = std::mem::take(&mut self.context.is_under_text);
        PushedRecord(self).unread_text(is_under_text)
    }

    pub(crate) fn report(&mut self, kind: ProblemKind, error: InputError) {
        self.problems.push(Problem::new(kind, &self.input, error));
    }

    /// Adds an invalid record, so that the output still has one answer for each record.
    pub(crate) fn refuse(&mut self, line: u64, error: InputError, text: &[u8]) {
        self.push(line, Err(error)).original(Original { text, ..Original::default() });
    }

    /// Makes the last record invalid, because of something that came after it.
    pub(crate) fn refuse_last(&mut self, error: InputError) {
        let Some(entry) = self.entries.last_mut() else { return self.report(ProblemKind::Input, error) };
        // The kernel solves every grid in `givens`, so this one must leave the list.
        if let Content::Givens(_) = entry.content {
            self.givens.pop();
        }
        self.errors.push(error.on_line(entry.line));
        entry.content = Content::Invalid(self.errors.len() as u32 - 1);
    }

    /// Copies a record from another block, with `claim` in place of its own claims if there is one.
    pub(crate) fn adopt(&mut self, line: u64, record: RecordRef<'_>, claim: Option<&str>) {
        let cells = record.puzzle().map_err(InputError::clone).map(|puzzle| match puzzle {
            PuzzleRef::Givens(digits) => Cells::Givens(*digits),
            PuzzleRef::Pencilmarks(masks) => Cells::Pencilmarks(*masks),
            PuzzleRef::General(general) => Cells::General(general.clone()),
        });
        // A row's text means nothing without its table, so it is not copied.
        let original = Some(record.original()).filter(|original| original.form != Form::Row).unwrap_or_default();
        let pushed = self.push_interpreted(line, cells).marked_givens(record.marked_givens().copied());
        let pushed = pushed.unread_text(record.has_unread_text());
        let mut pushed = if claim.is_some() {
            pushed.answer(claim)
        } else {
            record.claims().iter().cloned().fold(pushed, PushedRecord::claim)
        };
        pushed.entry().has_rules_inside = record.has_rules_inside();
        pushed.original(original);
    }

    /// Notes that text above the next record was skipped. It may state a rule for that record.
    pub(crate) fn skip_text(&mut self) {
        (self.has_loose_text, self.context.is_under_text) = (true, true);
    }

    /// Gives a warning unless this input has already had it. Returns whether it was given.
    pub(crate) fn warn_once(&mut self, line: u64, cause: &'static str) -> bool {
        let is_new = !self.context.warnings.contains(&cause);
        if is_new {
            self.context.warnings.push(cause);
            self.report(ProblemKind::Warning, InputError::new(cause).on_line(line));
        }
        is_new
    }

    pub(crate) fn warn_of_field(&mut self, line: u64, cause: &'static str) {
        self.field_warnings += usize::from(self.warn_once(line, cause));
    }

    /// Skips a comment, with a warning if it seems to hold a puzzle.
    pub(crate) fn warn_of_comment(&mut self, line: u64, comment: &str) {
        self.skip_text();
        if hides_puzzle(comment, self.context.known_size().unwrap_or_default()) {
            self.warn_once(line, "a comment holds a puzzle; it is skipped, and so is any other such comment");
        }
    }
}

impl PushedRecord<'_> {
    #[inline(always)]
    fn entry(&mut self) -> &mut Entry {
        let last = self.0.len() - 1;
        &mut self.0.entries[last]
    }

    /// Adds the texts that the record gives as its solution. Empty ones are ignored.
    #[inline]
    pub(crate) fn claims(self, texts: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Self {
        texts.into_iter().filter(|text| !is_empty(text.as_ref())).fold(self, |pushed, text| pushed.answer(Some(text)))
    }

    /// Adds a text that the user asked to have checked as the solution. An empty one counts as wrong.
    #[inline]
    pub(crate) fn answer(self, text: Option<impl AsRef<[u8]>>) -> Self {
        let Some(text) = text else { return self };
        let puzzle = self.0.record(self.0.len() - 1).puzzle().unwrap_or(PuzzleRef::Givens(&[0; 81]));
        let claim = ClaimedSolution::read(text.as_ref(), puzzle);
        self.claim(claim)
    }

    #[inline(always)]
    pub(crate) fn claim(mut self, claim: ClaimedSolution) -> Self {
        self.0.claims.push(claim);
        let (end, claims) = (self.0.claims.len() as u32, &mut self.entry().claims);
        *claims = end - 1 - claims.len() as u32..end;
        self
    }

    /// Marks a record that has text or fields besides its puzzle and its rules.
    #[inline(always)]
    pub(crate) fn unread_text(mut self, has_some: bool) -> Self {
        if has_some && !std::mem::replace(&mut self.entry().has_unread_text, true) {
            self.0.with_unread_text += 1;
        }
        self
    }

    pub(crate) fn marked_givens(mut self, givens: Option<Digits>) -> Self {
        let line = self.entry().line;
        self.0.has_loose_text |= givens.is_some();
        self.0.marked_givens.extend(givens.map(|givens| (line, givens)));
        self
    }

    /// Marks a grid that follows another with nothing between.
    pub(crate) fn unseparated(mut self, is_unseparated: bool) -> Self {
        self.entry().is_unseparated = is_unseparated;
        self
    }

    #[inline]
    pub(crate) fn original(mut self, original: Original<'_>) {
        if self.0.keeps_originals {
            self.entry().original = self.0.originals.len() as u32;
            let block = self.0;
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
