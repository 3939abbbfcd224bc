//! Looks up a record's other fields by name: a player's entries and pencilmarks, and the setter's title and rules.

use crate::grid::{PictureDetails, PuzzleRef, Source};
use crate::read::cells::marks::{PlayerMarks, rank_of};
use crate::read::input::normalise::normalise;
use crate::read::json::{members, text_of};
use crate::read::problem::InputError;
use crate::read::record::block::{Form, Original, RecordRef};
use crate::read::record::claim::ClaimedSolution;
use crate::read::table::fields::Fields;

impl RecordRef<'_> {
    /// The text of a column or of a JSON key.
    pub(crate) fn field(self, name: &str) -> Option<String> {
        let Original { form, text, .. } = self.original();
        match (form, &self.block.columns) {
            (Form::Object { .. }, _) => {
                members(text).ok()?.iter().find(|(key, _)| key == name).map(|(_, value)| text_of(value.get()).into())
            }
            (Form::Row, Some(columns)) => {
                let at = columns.names.iter().position(|it| it == name.as_bytes())?;
                let mut fields = Fields::new(columns.delimiter);
                fields.split(text);
                fields.get(text, at).map(|field| normalise(field).into())
            }
            _ => None,
        }
    }

    /// The player's entries and the uncertain cells of a picture. A record that was written from a picture has them in
    /// its fields `entries` and `doubtful`.
    pub(crate) fn picture_details(self) -> Result<Option<PictureDetails>, InputError> {
        let Some(puzzle) = self.with_source() else { return Ok(None) };
        if let Some(picture_details) = puzzle.picture_details() {
            return Ok(Some(picture_details.clone()));
        }
        let rules = puzzle.rules();
        let line = if self.has_unread_text() { self.field("entries") } else { None };
        // A short value, such as a count, is the user's own data under the same name.
        let Some(line) = line.filter(|line| line.len() > rules.cell_count() / 2) else { return Ok(None) };
        let entries: Option<Vec<u8>> = if line.starts_with('[') {
            let values = line.split(['[', ']', ',']).map(str::trim).filter(|value| !value.is_empty());
            values.map(|value| rank_of(value, &rules.geometry)).collect()
        } else {
            Some(line.trim().chars().map(|symbol| rules.geometry.rank_of_symbol(symbol)).collect())
        };
        let Some(entries) = entries.filter(|entries| entries.len() == rules.cell_count()) else {
            return Err(InputError::new("\"entries\" must be a line or a list, with a digit or a blank for each cell"));
        };
        let mut doubtful: Vec<usize> =
            self.field("doubtful").and_then(|it| serde_json::from_str(&it).ok()).unwrap_or_default();
        doubtful.retain(|&cell| cell < entries.len());
        Ok(Some(PictureDetails { entries, doubtful }))
    }

    /// A player's digits, if there are any.
    pub(crate) fn entries(self) -> Result<Option<Vec<u8>>, InputError> {
        Ok(self
            .picture_details()?
            .map(|picture_details| picture_details.entries)
            .filter(|entries| entries.iter().any(|&entry| entry != 0)))
    }

    /// A player's candidates, from the field `pencilmarks`. A value that is not a list is the user's own data, and is
    /// ignored.
    pub(crate) fn marks_beside_puzzle(self) -> Result<Option<PlayerMarks>, InputError> {
        let field = if self.has_unread_text() { self.field("pencilmarks") } else { None };
        match (field, self.puzzle()) {
            (Some(json), Ok(puzzle)) if json.starts_with('[') => {
                PlayerMarks::beside(&json, &puzzle.rules().geometry).map(Some)
            }
            _ => Ok(None),
        }
    }

    /// A player's candidates: the lists that the puzzle itself was read from, or else the field `pencilmarks`.
    pub(crate) fn marks(self) -> Result<Option<PlayerMarks>, InputError> {
        let (Original { form, text, .. }, Ok(puzzle)) = (self.original(), self.puzzle()) else { return Ok(None) };
        let own = match form {
            _ if matches!(puzzle, PuzzleRef::Givens(_)) => None,
            Form::Object { puzzle: Some(at), .. } => members(text).ok().map(|members| members[at].1.get()),
            _ => str::from_utf8(text).ok(),
        };
        match own.and_then(|json| PlayerMarks::as_puzzle(json, Some(&puzzle.rules().geometry))) {
            Some(read) => read.map(|(marks, _)| Some(marks)),
            None => self.marks_beside_puzzle(),
        }
    }

    /// Whether the record may have a field with a title, an author or rules in prose. This is quicker than parsing it.
    pub(crate) fn has_texts(self) -> bool {
        let has = |name: &str| match &self.block.columns {
            Some(columns) => columns.names.iter().any(|own| own == name.as_bytes()),
            None => memchr::memmem::find(self.original().text, name.as_bytes()).is_some(),
        };
        self.has_unread_text() && ["title", "author", "rules"].into_iter().any(has)
    }

    /// The setter's title, author, prose and solution: from the puzzle's own text, or else from the record's fields.
    pub(crate) fn source(self) -> Source {
        let field =
            |name: &str| if self.has_unread_text() { self.field(name).unwrap_or_default() } else { String::new() };
        let in_fields = || Source {
            title: field("title"),
            author: field("author"),
            prose: Some(field("rules")).filter(|text| !text.starts_with(['[', '{'])).unwrap_or_default(),
            solution: self.claim().and_then(ClaimedSolution::digits).unwrap_or_default().to_vec(),
            ..Source::default()
        };
        self.with_source().and_then(PuzzleRef::source).cloned().unwrap_or_else(in_fields)
    }
}
