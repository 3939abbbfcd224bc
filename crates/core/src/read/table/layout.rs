//! Finding a table's header, and which columns hold the puzzle and its claimed solution.

use crate::read::cells::likeness::{Likeness, is_puzzle, likeness};
use crate::read::cells::names::{
    KEY_NAME, NO_VALUES, PUZZLE_NAMES, SHORTEST_PACKED_PUZZLE, SOLUTION_NAMES, is_named, is_solution_name,
    may_name_puzzle,
};
use crate::read::cells::regions::read_map;
use crate::read::input::normalise::normalise;
use crate::read::problem::{Flaw, counted, quoted};
use crate::read::record::rules::is_understood;
use crate::read::record::setting::Setting;
use crate::read::table::columns::Columns;
use crate::read::table::fields::Fields;
use crate::read::table::formula::without_escape;
use crate::read::text::prompt;

/// What the first rows of a table show.
pub(crate) struct Layout {
    pub(crate) columns: Columns,
    /// The columns of claimed solutions.
    pub(crate) claims: Vec<usize>,
    /// The column that maps a jigsaw's regions, whatever its name.
    pub(crate) regions: Option<usize>,
    /// The index of the first row that is a record.
    pub(crate) first_record: usize,
}

/// How many of a column's fields are of each kind.
#[derive(Clone, Copy, Default)]
struct Tally {
    with_blanks: usize,
    full: usize,
    /// Unreadable, but of about the length of a solution and without its blanks.
    nearly_full: usize,
    like_puzzles: usize,
    /// Prose with a puzzle in it.
    prompts: usize,
    maps: usize,
    /// Long enough for a puzzle in any form.
    long: usize,
}

/// Such a row is a record, though it has no puzzle and may look like a header or a comment.
pub(crate) fn lacks_value(fields: &Fields, row: &[u8]) -> bool {
    fields.iter(row).any(|field| is_named(field, &NO_VALUES))
}

pub(crate) fn holds_puzzle(fields: &Fields, row: &[u8]) -> bool {
    fields.iter(row).map(normalise).any(|field| is_puzzle(&field) || prompt::read(&field).is_some())
}

/// `None` if more rows are needed to tell, which cannot be when these are the `last`.
pub(crate) fn find_layout(
    rows: &[(u64, Vec<u8>)],
    fields: &mut Fields,
    setting: &Setting,
    last: bool,
) -> Result<Option<Layout>, Flaw> {
    let chosen = setting.column.as_deref();
    let Some(first_puzzle) = rows.iter().position(|(_, row)| {
        fields.split(row);
        holds_puzzle(fields, row)
    }) else {
        return if last { Err(Flaw::new("the table has no column of puzzles")) } else { Ok(None) };
    };
    let (mut model, mut width) = (first_puzzle, fields.len());
    let starts_empty = fields.get(&rows[first_puzzle].1, 0).is_some_and(<[u8]>::is_empty);
    let numbers: Vec<bool> = fields.iter(&rows[first_puzzle].1).map(is_number).collect();
    let is_record = |fields: &Fields, row: &[u8]| has_lost_puzzle(fields, row, &numbers);
    // No header or title has most of a puzzle in one field.
    let first_sure = rows[..first_puzzle].iter().position(|(_, row)| {
        fields.split(row);
        !row.starts_with(b"#") && fields.iter(row).any(|field| likeness(&normalise(field)) == Likeness::Hidden)
    });
    let first_sure = first_sure.unwrap_or(first_puzzle);
    let header = find_header(&rows[..first_sure], fields, width, chosen, is_record);
    // A stray separator before the first row must not move the puzzle's column for all.
    if header.is_none() && starts_empty {
        match rows.get(first_puzzle + 1) {
            Some((_, row)) if fields.split(row) && fields.len() + 1 == width && holds_puzzle(fields, row) => {
                (model, width) = (first_puzzle + 1, width - 1);
            }
            None if !last => return Ok(None),
            _ => {}
        }
    }
    let mut names: Vec<Vec<u8>> = header.map_or_else(Vec::new, |at| {
        fields.split(&rows[at].1);
        fields.iter(&rows[at].1).map(|name| without_escape(name).to_vec()).collect()
    });
    // In a row with a separator lost or added, the puzzle may stand in another column.
    let mut sample: Vec<_> = rows[model..].iter().map(|(_, row)| row.as_slice()).collect();
    let mut fits = |row: &&[u8]| header.is_none() || fits_header(row, &names, fields);
    if sample.iter().any(&mut fits) {
        sample.retain(fits);
    } else if !last {
        return Ok(None);
    }
    let tallies = tally(&sample, fields, width.max(names.len()));
    let name = |column: usize| names.get(column).map_or(&[][..], Vec::as_slice);

    let answer =
        setting.answer_column.as_deref().map(|answer| find_chosen(answer, &names, tallies.len())).transpose()?;
    let regions = (0..tallies.len()).find(|&column| name(column) == b"regions");
    let regions = regions.or_else(|| tallies.iter().position(|tally| tally.maps > 0));
    let is_key = |column: usize| name(column) == KEY_NAME.as_bytes() || regions == Some(column);
    let is_other = |column: usize| is_named(name(column), &SOLUTION_NAMES) || answer == Some(column) || is_key(column);
    let puzzle = match chosen {
        Some(chosen) => find_chosen(chosen, &names, tallies.len())?,
        None => match find_puzzle(&tallies, &name, is_other, last)? {
            Some(puzzle) => puzzle,
            None => return Ok(None),
        },
    };
    let others = || (0..tallies.len()).filter(|&column| column != puzzle && !is_key(column));
    let mut claims: Vec<_> =
        others().filter(|&column| answer.map_or(is_solution_name(name(column)), |answer| answer == column)).collect();
    if answer.is_none() && claims.iter().all(|&column| tallies[column].like_puzzles == 0) {
        let by_content = others().find(|&column| tallies[column].full > 0);
        claims.splice(..0, by_content.or_else(|| others().find(|&column| tallies[column].nearly_full > 0)));
    }

    // A separator at the end of every line makes no column.
    fields.split(&rows[model].1);
    let ends_empty = fields.iter(&rows[model].1).last().is_some_and(|field| field.trim_ascii().is_empty());
    if header.is_none() {
        let made_up = |column: usize| match column {
            _ if column == puzzle => "puzzle".to_owned(),
            _ if Some(&column) == claims.first() => "solution".to_owned(),
            _ if Some(column) == regions => "regions".to_owned(),
            _ => format!("column{}", column + 1),
        };
        names = (0..width - usize::from(ends_empty)).map(|column| made_up(column).into_bytes()).collect();
    } else if ends_empty && names.last().is_some_and(|name| name.trim_ascii().is_empty()) {
        names.pop();
    }
    let columns = Columns { delimiter: fields.delimiter(), names, has_header: header.is_some(), puzzle };
    let first_record = header
        .map(|at| at + 1)
        .or_else(|| rows[..first_sure].iter().position(|(_, row)| fields.split(row) && is_record(fields, row)));
    Ok(Some(Layout { columns, claims, regions, first_record: first_record.unwrap_or(first_sure) }))
}

/// Whether a row is a record without a puzzle: it says that it has no value, or has numbers where the others have
/// theirs. A data frame's header has numbers too, but they count the columns.
fn has_lost_puzzle(fields: &Fields, row: &[u8], numbers: &[bool]) -> bool {
    let has_numbers =
        numbers.contains(&true) && fields.iter(row).zip(numbers).all(|(field, &it)| !it || is_number(field));
    let named = || fields.iter(row).skip_while(|field| field.is_empty());
    let counts_from = |first: usize| named().zip(first..).all(|(field, number)| field == number.to_string().as_bytes());
    fields.len() == numbers.len() && (lacks_value(fields, row) || (has_numbers && !counts_from(0) && !counts_from(1)))
}

fn is_number(field: &[u8]) -> bool {
    (1..16).contains(&field.len()) && normalise(field).trim().parse::<f64>().is_ok_and(f64::is_finite)
}

/// The header is the first row that has a telling name, or else the last that is as wide as the table.
/// A title that a spreadsheet has padded to that width has only one field filled.
fn find_header(
    rows: &[(u64, Vec<u8>)],
    fields: &mut Fields,
    width: usize,
    chosen: Option<&str>,
    is_record: impl Fn(&Fields, &[u8]) -> bool,
) -> Option<usize> {
    let mut fitting = None;
    for (at, (_, row)) in rows.iter().enumerate() {
        fields.split(row);
        let filled = fields.iter(row).filter(|field| !field.trim_ascii().is_empty()).count();
        let is_telling =
            |field: &[u8]| is_named(field, &PUZZLE_NAMES) || chosen.is_some_and(|chosen| is_named(field, &[chosen]));
        let is_as_wide = fields.len().abs_diff(width) <= usize::from(fields.len() > 1);
        if is_as_wide && filled >= 2.min(width) && fields.iter(row).any(is_telling) {
            return Some(at);
        }
        if is_as_wide
            && 2 * filled >= width
            && !row.starts_with(b"sep=")
            && !lacks_value(fields, row)
            && !is_record(fields, row)
        {
            fitting = Some(at);
        }
    }
    fitting
}

/// Whether a row holds a puzzle, and is as wide as the header but for empty fields at the end of either.
fn fits_header(row: &[u8], names: &[Vec<u8>], fields: &mut Fields) -> bool {
    fields.split(row);
    let is_empty = |field: &[u8]| field.trim_ascii().is_empty();
    holds_puzzle(fields, row)
        && fields.iter(row).skip(names.len()).all(is_empty)
        && names.iter().skip(fields.len()).all(|name| is_empty(name))
}

fn tally(rows: &[&[u8]], fields: &mut Fields, width: usize) -> Vec<Tally> {
    let mut tallies = vec![Tally::default(); width];
    for row in rows {
        fields.split(row);
        for (tally, field) in tallies.iter_mut().zip(fields.iter(row).map(normalise)) {
            tally.long += usize::from(field.len() >= SHORTEST_PACKED_PUZZLE);
            let likeness = likeness(&field);
            let is_like_solution = (65..100).contains(&field.len()) && !field.contains(['.', '0']);
            tally.like_puzzles += usize::from(likeness >= Likeness::Damaged);
            tally.nearly_full += usize::from(likeness == Likeness::Damaged && is_like_solution);
            tally.prompts += usize::from(likeness < Likeness::Damaged && prompt::read(&field).is_some());
            tally.maps += usize::from(read_map(&field).is_some());
            tally.full += usize::from(likeness == Likeness::Full);
            tally.with_blanks += usize::from(likeness == Likeness::Open);
        }
    }
    tallies
}

fn find_chosen(chosen: &str, names: &[Vec<u8>], width: usize) -> Result<usize, Flaw> {
    let by_number =
        || chosen.parse::<usize>().ok().filter(|number| (1..=width).contains(number)).map(|number| number - 1);
    let exact = names.iter().position(|name| name == chosen.as_bytes());
    exact.or_else(|| names.iter().position(|name| is_named(name, &[chosen]))).or_else(by_number).ok_or_else(|| {
        let known: Vec<_> = names.iter().take(20).map(|name| quoted(&normalise(name))).collect();
        let known =
            if known.is_empty() { format!("no header, and {}", counted(width, "column")) } else { known.join(", ") };
        Flaw::new(format!("there is no column {}; the table has {known}", quoted(chosen)))
    })
}

fn find_puzzle<'a>(
    tallies: &[Tally],
    name: &impl Fn(usize) -> &'a [u8],
    is_other: impl Fn(usize) -> bool,
    last: bool,
) -> Result<Option<usize>, Flaw> {
    let candidates = || (0..tallies.len()).filter(|&column| !is_other(column));
    let most = candidates().map(|column| tallies[column].with_blanks).max().unwrap_or(0);
    let mut leaders = candidates().filter(|&column| 2 * tallies[column].with_blanks > most);
    let like_puzzles = |column: &usize| tallies[*column].like_puzzles > 0;
    let describe = |column: usize| match name(column) {
        [] => format!("column {}", column + 1),
        name => format!("column {} ({})", column + 1, quoted(&normalise(name))),
    };
    let prompts = candidates().find(|&column| tallies[column].prompts > 0);
    Ok(match (leaders.next(), leaders.next()) {
        (Some(only), None) => Some(only),
        (Some(first), Some(second)) if last => {
            let cause =
                format!("both {} and {} hold puzzles; choose one with --column", describe(first), describe(second));
            return Err(Flaw::new(cause));
        }
        (Some(_), Some(_)) => None,
        (None, _) if prompts.is_some() => prompts,
        (None, _) => {
            let mut named = candidates().filter(|&column| is_named(name(column), &PUZZLE_NAMES));
            let sure = named.clone().find(like_puzzles);
            let best = || {
                candidates()
                    .find(like_puzzles)
                    .or_else(|| named.next())
                    .or_else(|| (0..tallies.len()).find(like_puzzles))
            };
            let puzzle = if last { sure.or_else(best) } else { sure };
            if let Some(full) = puzzle.filter(|&column| tallies[column].full > 0 && name(column) != b"puzzle") {
                let may_be_puzzle = |&column: &usize| {
                    let is_other = column != full && !is_understood(&normalise(name(column)));
                    let Tally { long, like_puzzles, full, .. } = tallies[column];
                    is_other && (long.max(like_puzzles) > full || may_name_puzzle(name(column)))
                };
                if let Some(other) = candidates().find(may_be_puzzle) {
                    return Err(Flaw::full_grid(&describe(full), &describe(other)));
                }
            }
            puzzle
        }
    })
}
