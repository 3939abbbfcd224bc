//! Classifies one line of plain text, without looking at its neighbours.

use crate::read::cells::likeness::hides_puzzle;
use crate::read::cells::symbols::{GridSize, LONGEST_ROW, count_symbols, is_divider};
use crate::read::import::drawing::{DRAWING_PREFIX, NOT_READ_BACK};
use crate::read::input::lines::Line;
use crate::read::json::opening::{has_key, starts_xml, value_start};
use crate::read::problem::{InputError, quoted};
use crate::read::record::context::{InputFormat, ReadContext};
use crate::read::text::one_line::OneLine;
use crate::read::text::parts_buffer::is_stray_part;
use crate::read::text::prose;
use crate::read::text::refusal::{foreign_format, has_payload, why_no_puzzle};
use crate::read::text::row::{Row, has_foreign_blanks};

/// The kinds of line in plain text.
pub(crate) enum LineKind<'a> {
    /// An empty line.
    Gap,
    /// A horizontal line, such as `------+------`.
    Divider,
    /// A row of a grid, valid or damaged.
    Row(Row),
    /// A puzzle on one line.
    Record(OneLine),
    /// The line was meant as a puzzle, but cannot be read.
    Refused(InputError),
    /// A cage, or a row of a region map in letters, that was not joined to its puzzle.
    StrayPart,
    Comment(&'a str),
    /// The name of a part of an `.sdk` file.
    Section(&'a str),
    /// What other programs print or save beside a puzzle.
    Bookkeeping,
    Prose,
    /// A Markdown code fence.
    Fence,
    FormatSwitch(FormatSwitch),
}

/// A line at which plain text stops.
pub(crate) enum FormatSwitch {
    /// The word `end`.
    End,
    /// JSON or an array starts at this offset.
    Json(usize),
    Xml,
}

/// Classifies a line. `text` is the line after `normalise`. An error refuses the rest of the input.
#[inline]
pub(crate) fn classify<'a>(
    line: Line<'_>,
    text: &'a str,
    size: GridSize,
    context: &ReadContext,
) -> Result<LineKind<'a>, InputError> {
    if let Some(record) = OneLine::read_plain(text, size) {
        return Ok(LineKind::Record(record));
    }
    if let Some(row) = Row::read_plain(text.as_bytes(), line.number, size)
        && context.format != InputFormat::Line
    {
        return Ok(LineKind::Row(row));
    }
    if text.is_empty() {
        return Ok(LineKind::Gap);
    }
    if text.starts_with(DRAWING_PREFIX) {
        return Err(InputError::new(NOT_READ_BACK).on_line(line.number));
    }
    Ok(opening(line, text.trim(), size, context.format).unwrap_or_else(|| plain_text(text, line.number, size, context)))
}

/// Classifies a line that starts JSON or XML, or is the tail of a JSON record whose start is lost. `None` for any other
/// line.
pub(crate) fn opening(line: Line<'_>, trimmed: &str, size: GridSize, format: InputFormat) -> Option<LineKind<'static>> {
    if !matches!(format, InputFormat::Auto | InputFormat::Json | InputFormat::OpenSudoku)
        || prose::comment(trimmed).is_some()
    {
        return None;
    }
    if starts_xml(trimmed) || (format == InputFormat::OpenSudoku && trimmed.starts_with('<')) {
        return Some(LineKind::FormatSwitch(FormatSwitch::Xml));
    }
    // If the tail of a record were read as a labelled puzzle, it would be solved without its rules.
    if let Some(members) = trimmed.trim_end_matches(',').strip_suffix('}')
        && has_key(members.split('{').next().unwrap_or_default().as_bytes())
    {
        return Some(LineKind::Refused(InputError::new(format!("{} is not a JSON record", quoted(trimmed)))));
    }
    value_start(line.text, size).map(FormatSwitch::Json).map(LineKind::FormatSwitch)
}

fn plain_text<'a>(text: &'a str, line: u64, size: GridSize, context: &ReadContext) -> LineKind<'a> {
    let (trimmed, lines_only) = (text.trim(), context.format == InputFormat::Line && size.is_classic);
    let row = || {
        let row = Row::read(text, line, size)?;
        if prose::is_date(trimmed) || prose::is_screen_size(trimmed, size) { None } else { Some(row) }
    };
    // `#` may also mark the first cell of a row of pencilmarks.
    let is_marked = || matches!(trimmed.as_bytes(), [b'#', b'1'..=b'9', ..]) && trimmed.split_whitespace().count() >= 9;
    let is_row = || has_foreign_blanks(trimmed) || (is_marked() && row().is_some_and(|row| row.is_whole));
    let refused = || LineKind::Refused(why_no_puzzle(text, size));
    if prose::is_end(trimmed) {
        LineKind::FormatSwitch(FormatSwitch::End)
    } else if prose::is_code_fence(trimmed) {
        LineKind::Fence
    } else if trimmed.is_empty() && text.matches('\t').count() + 1 < size.rows {
        LineKind::Gap
    } else if prose::is_no_value(trimmed) {
        refused()
    } else if is_divider(trimmed, size) && !lines_only {
        LineKind::Divider
    } else if let Some(name) = prose::section_name(trimmed) {
        LineKind::Section(name)
    } else if let Some(comment) = prose::comment(trimmed)
        && !is_row()
    {
        // A `#` before exactly 80 symbols is more likely a mistyped first cell than a short puzzle that was commented
        // out.
        let is_hit = comment.len() == 80 && count_symbols(comment) == 80;
        if is_hit { LineKind::Refused(InputError::stray("#", 0)) } else { LineKind::Comment(comment) }
    } else if let Some(record) = OneLine::read(text, context) {
        LineKind::Record(record)
    } else if !context.is_for_answers && is_stray_part(trimmed, size) {
        LineKind::StrayPart
    } else if let Some(error) = foreign_format(trimmed) {
        LineKind::Refused(error)
    } else if lines_only {
        refused()
    } else if prose::is_bookkeeping(trimmed) {
        LineKind::Bookkeeping
    } else {
        match row() {
            Some(row) if size.is_classic && row.used > LONGEST_ROW => refused(),
            Some(row) => LineKind::Row(row),
            None if hides_puzzle(trimmed, size) || has_payload(trimmed) => refused(),
            None => LineKind::Prose,
        }
    }
}
