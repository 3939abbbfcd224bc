//! Reads rows in which a blank is a space, so that only a digit's column shows which cell it is in.

use crate::read::cells::symbols::is_bar;

/// The characters from one cell to the next, at most.
const WIDEST_CELL: usize = 4;

/// Splits a row at its bars, if that gives boxes of one width. Without a frame, the boxes at the ends may lack their
/// outer margin.
fn boxes(row: &str) -> Option<Vec<&str>> {
    let framed = row.trim().strip_prefix(is_bar).and_then(|rest| rest.strip_suffix(is_bar));
    // Two bars are a frame only if no blank box stands outside them.
    let mut boxes: Vec<_> = framed.filter(|inner| inner.contains(is_bar)).unwrap_or(row).split(is_bar).collect();
    let (width, last) = (boxes[(boxes.len() - 1) / 2].len(), boxes.len() - 1);
    if let Some((cells, _)) = boxes[last].split_at_checked(width).filter(|(_, rest)| rest.trim().is_empty()) {
        boxes[last] = cells;
    }
    let inner = boxes.get(1..last).unwrap_or_default();
    let is_regular = boxes.iter().all(|it| it.is_ascii() && it.len().abs_diff(width) <= 1);
    (is_regular && inner.iter().all(|it| it.len() == width)).then_some(boxes)
}

/// The cells of a row of this size. A blank is returned as one space, where its digit can be written.
pub(crate) fn cells(row: &str, size: usize) -> Option<Vec<&str>> {
    let boxes = boxes(row).filter(|boxes| size.is_multiple_of(boxes.len()) && boxes.len() < size - 1)?;
    // Without bars, a heading may have the width of a row by chance.
    if boxes.len() == 1 && (size != 9 || !row.bytes().all(|symbol| matches!(symbol, b'1'..=b'9' | b' '))) {
        return None;
    }
    let (count, widest) = (size / boxes.len(), boxes.iter().map(|it| it.len()).max()?);
    let step = (widest + 1) / count;
    // A box is like `|12 |`, `| 1 2   |`, `| 01 02    |` or `| 1   2     |`.
    let (step, length) = match step {
        1 if widest == count => (1, 1),
        2 if boxes.len() == 1 => (2, 1),
        2 | 3 if widest == step * count + 1 => (step, step - 1),
        WIDEST_CELL if widest == step * count - 1 => (step, step - 1),
        _ => return None,
    };
    let margin = usize::from(widest == step * count + 1);
    let mut cells = Vec::new();
    for (at, text) in boxes.iter().enumerate() {
        let mut end = 0;
        let first = margin - usize::from(margin == 1 && at == 0 && text.len() < widest);
        for start in (first..).step_by(step).take(count) {
            let cell = text.get(start..start + length)?;
            if !text[end..start].trim().is_empty() {
                return None;
            }
            cells.push(if cell.trim().is_empty() { &cell[length / 2..=length / 2] } else { cell.trim() });
            end = start + length;
        }
        if !text[end..].trim().is_empty() {
            return None;
        }
    }
    Some(cells)
}

/// Restores the trailing spaces of a row of three boxes without a frame, if an editor has trimmed them.
#[inline]
pub(crate) fn with_lost_spaces(row: &str) -> Option<String> {
    // The first box is like `12 |` or `1 2   |`, perhaps with a margin.
    let first = [3, 4, 6, 7, 8].into_iter().find(|&at| row.as_bytes().get(at) == Some(&b'|'))?;
    let (width, length) = if first < 6 { (3, first + 8) } else { (7, first + 15) };
    let has_two_bars = row.as_bytes().get(first + width + 1) == Some(&b'|') && row.matches('|').count() == 2;
    let has_written_blank = row.contains(['.', '0', '-', '_', '*', '?']);
    (row.len() < length && has_two_bars && !has_written_blank).then(|| format!("{row:length$}"))
}
