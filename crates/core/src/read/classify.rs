//! What one line is, by itself. What it means beside its neighbours is for `text` to say.

use super::lines::Line;
use super::one_line::{OneLine, foreign_format, why_no_puzzle};
use super::opening::{has_key, starts_xml, value_start};
use super::problem::{Flaw, quoted};
use super::prose;
use super::row::{Row, has_foreign_blanks};
use super::setting::{InputFormat, Setting};
use super::symbols::{Size, count_symbols, is_rule};

/// How we start the drawing of a puzzle that has further rules.
pub(crate) const RULES_OF_A_DRAWING: &str = "rules: ";

pub(super) enum Kind<'a> {
    Gap,
    Rule,
    /// Whole or damaged.
    Row(Row),
    Record(OneLine),
    /// It stands for a puzzle, and is none.
    Refused(Flaw),
    Comment(&'a str),
    /// The name of a part of an `.sdk` file.
    Section(&'a str),
    /// What other programs print or save beside a puzzle.
    Bookkeeping,
    Prose,
    Fence,
    End,
    /// JSON or an array starts at this offset.
    Value(usize),
    Markup,
}

/// `text` is the line in ASCII, as far as it can be. An error refuses the rest of the input.
#[inline]
pub(super) fn classify<'a>(line: Line<'_>, text: &'a str, size: Size, setting: &Setting) -> Result<Kind<'a>, Flaw> {
    if size.is_classic && setting.format != InputFormat::Line {
        if let Some(row) = Row::read_plain(text.as_bytes(), line.number) {
            return Ok(Kind::Row(row));
        }
    } else if let Some(record) = OneLine::read_plain(text, size) {
        return Ok(Kind::Record(record));
    }
    if text.is_empty() {
        return Ok(Kind::Gap);
    }
    if text.starts_with(RULES_OF_A_DRAWING) {
        return Err(Flaw::new("the rules of a drawing cannot be read back; use --format json to keep them")
            .on_line(line.number));
    }
    Ok(opening(line, text.trim(), size, setting.format).unwrap_or_else(|| plain_text(text, line.number, size, setting)))
}

/// The kind of a line that starts a document, or is a part of one that has lost its start.
pub(super) fn opening(line: Line<'_>, trimmed: &str, size: Size, format: InputFormat) -> Option<Kind<'static>> {
    if !matches!(format, InputFormat::Auto | InputFormat::Json | InputFormat::OpenSudoku)
        || prose::comment(trimmed).is_some()
    {
        return None;
    }
    if starts_xml(trimmed) || (format == InputFormat::OpenSudoku && trimmed.starts_with('<')) {
        return Some(Kind::Markup);
    }
    // Read as a labelled line, it would be solved without its rules.
    if let Some(members) = trimmed.trim_end_matches(',').strip_suffix('}')
        && has_key(members.split('{').next().unwrap_or_default().as_bytes())
    {
        return Some(Kind::Refused(Flaw::new(format!("{} is not a JSON record", quoted(trimmed)))));
    }
    value_start(line.text, size).map(Kind::Value)
}

fn plain_text<'a>(text: &'a str, line: u64, size: Size, setting: &Setting) -> Kind<'a> {
    let (trimmed, lines_only) = (text.trim(), setting.format == InputFormat::Line);
    let is_highlighted_row = || {
        trimmed.split(' ').any(|word| word.len() > 2)
            && Row::read(text, line, size)
                .is_some_and(|row| row.is_whole && row.marks().all(|mark| mark.code() != b'0'))
            && matches!(trimmed.as_bytes(), [b'#', b'1'..=b'9', ..])
            && trimmed.split_whitespace().count() >= 9
    };
    match () {
        () if prose::is_end(trimmed) => return Kind::End,
        () if prose::is_code_fence(trimmed) => return Kind::Fence,
        () if trimmed.is_empty() && text.matches('\t').count() + 1 < size.rows => return Kind::Gap,
        () if prose::is_no_value(trimmed) => return Kind::Refused(why_no_puzzle(text, size)),
        () if is_rule(trimmed, size) && !lines_only => return Kind::Rule,
        () => {}
    }
    if let Some(name) = prose::section_name(trimmed) {
        return Kind::Section(name);
    }
    match prose::comment(trimmed).filter(|_| !has_foreign_blanks(trimmed) && !is_highlighted_row()) {
        // It is likelier that the first symbol was hit than that someone commented out a short puzzle.
        Some(comment) if comment.len() == 80 && count_symbols(comment) == 80 => {
            return Kind::Refused(Flaw::stray("#", 0));
        }
        Some(comment) => return Kind::Comment(comment),
        None => {}
    }
    if let Some(record) = OneLine::read(text, setting) {
        return Kind::Record(record);
    }
    if let Some(flaw) = foreign_format(trimmed) {
        return Kind::Refused(flaw);
    }
    let row = || Row::read(text, line, size).filter(|_| !prose::is_date(trimmed));
    match () {
        () if lines_only => Kind::Refused(why_no_puzzle(text, size)),
        () if prose::is_bookkeeping(trimmed) => Kind::Bookkeeping,
        () => row().map(Kind::Row).unwrap_or_else(|| {
            if prose::hides_puzzle(trimmed, size) { Kind::Refused(why_no_puzzle(text, size)) } else { Kind::Prose }
        }),
    }
}
