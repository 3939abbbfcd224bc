//! Finds a table's header, and the columns that hold the puzzle and its claimed solution.
//!
//! Content counts for more than names: the puzzle's column is the one with the most grids that have blanks, and a
//! column of full grids is the solution. If the rows so far leave a doubt, the caller reads more and asks again.

use crate::read::cells::likeness::{PuzzleLikeness, likeness};
use crate::read::cells::names::{
    KEY_NAME, NO_VALUES, PUZZLE_NAMES, SHORTEST_PACKED_PUZZLE, SOLUTION_NAMES, is_named, is_solution_name,
    may_name_puzzle,
};
use crate::read::cells::regions::read_map;
use crate::read::input::normalise::normalise;
use crate::read::problem::{InputError, counted, quoted};
use crate::read::record::context::ReadContext;
use crate::read::record::rules::is_understood;
use crate::read::table::columns::Columns;
use crate::read::table::fields::Fields;
use crate::read::table::formula::without_escape;
use crate::read::text::prompt;
use crate::read::text::prose::width_as_row;

/// What the first rows of a table show.
pub(crate) struct TableLayout {
    pub(crate) columns: Columns,
    /// The columns of claimed solutions.
    pub(crate) claims: Vec<usize>,
    /// The column with a jigsaw's region map, whatever its name.
    pub(crate) regions: Option<usize>,
    /// The index of the first row that is a record.
    pub(crate) first_record: usize,
}

/// One of the first rows of a table, which are kept until its columns are known.
pub(crate) struct FirstRow {
    pub(crate) line: u64,
    pub(crate) text: Vec<u8>,
    fields: Vec<Field>,
}

struct Field {
    text: Vec<u8>,
    likeness: PuzzleLikeness,
    /// It is prose with a puzzle in it.
    is_prompt: bool,
}

impl Field {
    fn is_empty(&self) -> bool {
        self.text.trim_ascii().is_empty()
    }

    fn is_puzzle(&self) -> bool {
        self.likeness >= PuzzleLikeness::Damaged
    }

    fn is_number(&self) -> bool {
        self.text.len() < 16 && normalise(&self.text).trim().parse::<f64>().is_ok_and(f64::is_finite)
    }
}

impl FirstRow {
    /// The row must have just been split.
    pub(crate) fn new(line: u64, row: &[u8], fields: &Fields) -> Self {
        let field = |text: &[u8]| {
            let likeness = likeness(&normalise(text));
            let is_prompt = likeness < PuzzleLikeness::Damaged && prompt::read(&normalise(text)).is_some();
            Field { text: text.to_vec(), likeness, is_prompt }
        };
        Self { line, text: row.to_vec(), fields: fields.iter(row).map(field).collect() }
    }

    pub(crate) fn bytes(&self) -> usize {
        self.text.len() + size_of_val(&self.fields[..])
    }

    pub(crate) fn holds_puzzle(&self) -> bool {
        self.fields.iter().any(|field| field.is_puzzle() || field.is_prompt)
    }

    fn has_name(&self, names: &[&str]) -> bool {
        self.fields.iter().any(|field| is_named(&field.text, names))
    }

    /// Whether this row is a record whose puzzle is missing, rather than a header. It then has a word such as `NULL`,
    /// or has numbers where the `model` record has numbers. A data frame's header has numbers too, but they count the
    /// columns.
    fn has_lost_puzzle(&self, model: &Self) -> bool {
        let mut under_numbers = self.fields.iter().zip(&model.fields).filter(|(_, it)| it.is_number()).peekable();
        let has_numbers = under_numbers.peek().is_some() && under_numbers.all(|(field, _)| field.is_number());
        let named = || self.fields.iter().skip_while(|field| field.is_empty());
        let counts_from =
            |first: usize| named().zip(first..).all(|(field, at)| field.text == at.to_string().as_bytes());
        self.fields.len() == model.fields.len()
            && (self.has_name(&NO_VALUES) || (has_numbers && !counts_from(0) && !counts_from(1)))
    }

    /// Whether it is as wide as another row, but for empty fields at the end of either.
    fn is_as_wide_as(&self, other: &Self) -> bool {
        self.fields
            .iter()
            .skip(other.fields.len())
            .chain(other.fields.iter().skip(self.fields.len()))
            .all(Field::is_empty)
    }
}

/// A column's name, and its fields in the first records.
struct Column<'a> {
    at: usize,
    name: &'a [u8],
    fields: Vec<&'a Field>,
}

impl Column<'_> {
    fn has(&self, test: impl Fn(&Field) -> bool) -> bool {
        self.fields.iter().any(|field| test(field))
    }

    fn count(&self, likeness: PuzzleLikeness) -> usize {
        self.fields.iter().filter(|field| field.likeness == likeness).count()
    }

    fn describe(&self) -> String {
        let name = if self.name.is_empty() { String::new() } else { format!(" ({})", quoted(&normalise(self.name))) };
        format!("column {}{name}", self.at + 1)
    }
}

/// `None` if these rows show no column of puzzles. If `last` is false, more rows can be read, so a doubt gives `None`
/// too.
pub(crate) fn find_layout(
    rows: &[FirstRow],
    delimiter: u8,
    context: &ReadContext,
    last: bool,
) -> Result<Option<TableLayout>, InputError> {
    let Some(first_puzzle) = rows.iter().position(FirstRow::holds_puzzle) else {
        return Ok(None);
    };
    let (above, records) = rows.split_at(first_puzzle);
    // A row is not a header or a title if it has most of a puzzle in one field, or is a grid's row that a stray quote
    // has left outside its field.
    let hides = |row: &FirstRow| match &row.fields[..] {
        [only] if width_as_row(&normalise(&only.text)) == Some(9) => true,
        fields => !row.text.starts_with(b"#") && fields.iter().any(|it| it.likeness == PuzzleLikeness::Embedded),
    };
    let above = &above[..above.iter().position(hides).unwrap_or(first_puzzle)];
    let header = find_header(above, &records[0], context.column.as_deref());
    // In a row with a separator lost or added, the puzzle may stand in another column.
    let fits = |row: &&FirstRow| match header {
        Some(at) => row.holds_puzzle() && row.is_as_wide_as(&rows[at]),
        None if records[0].fields[0].is_empty() => {
            row.holds_puzzle() && row.fields.len() + 1 == records[0].fields.len()
        }
        None => true,
    };
    let mut sample: Vec<_> = records.iter().filter(fits).collect();
    if sample.is_empty() && !last && (header.is_some() || records.len() == 1) {
        return Ok(None);
    } else if sample.is_empty() {
        sample.extend(records);
    }
    let header_fields = header.map_or(&[][..], |at| &rows[at].fields);
    let mut names: Vec<Vec<u8>> = header_fields.iter().map(|name| without_escape(&name.text).to_vec()).collect();
    let column = |at: usize| Column {
        at,
        name: names.get(at).map_or(&[], Vec::as_slice),
        fields: sample.iter().filter_map(|row| row.fields.get(at)).collect(),
    };
    let mut columns: Vec<_> = (0..sample[0].fields.len().max(names.len())).map(column).collect();
    let width = columns.len();
    let choose = |name: Option<&str>| name.map(|name| find_chosen(name, &names, width)).transpose();
    let (answer, chosen) = (choose(context.answer_column.as_deref())?, choose(context.column.as_deref())?);
    let regions = columns.iter().position(|column| column.name == b"regions");
    let is_map = |it: &Column<'_>| it.name != b"grids" && it.has(|field| read_map(&normalise(&field.text)).is_some());
    let regions = regions.or_else(|| columns.iter().position(is_map));
    columns.retain(|column| column.name != KEY_NAME.as_bytes() && Some(column.at) != regions);
    let puzzle = if chosen.is_some() { chosen } else { find_puzzle(&columns, answer, last)? };
    let Some(puzzle) = puzzle else { return Ok(None) };
    columns.retain(|column| column.at != puzzle);
    let claims = answer.map_or_else(|| find_claims(&columns), |answer| vec![answer]);

    // A separator at the end of every line makes no column.
    let ends_empty = sample[0].fields.last().is_some_and(Field::is_empty);
    if header.is_none() {
        let made_up = |column: usize| match column {
            _ if column == puzzle => "puzzle".to_owned(),
            _ if Some(&column) == claims.first() => "solution".to_owned(),
            _ if Some(column) == regions => "regions".to_owned(),
            _ => format!("column{}", column + 1),
        };
        names = (0..width - usize::from(ends_empty)).map(|column| made_up(column).into_bytes()).collect();
    } else if ends_empty && header_fields.last().is_some_and(Field::is_empty) {
        names.pop();
    }
    let columns = Columns { delimiter, names, has_header: header.is_some(), puzzle };
    let first_record =
        header.map(|at| at + 1).or_else(|| above.iter().position(|row| row.has_lost_puzzle(&records[0])));
    Ok(Some(TableLayout { columns, claims, regions, first_record: first_record.unwrap_or(above.len()) }))
}

/// The header is the first row that names the puzzle's column, or else the last that is as wide as the table. A title
/// that a spreadsheet has padded to that width has only one field filled.
fn find_header(rows: &[FirstRow], model: &FirstRow, chosen: Option<&str>) -> Option<usize> {
    let width = model.fields.len();
    let is_wide = |row: &FirstRow| row.fields.len().abs_diff(width) <= usize::from(row.fields.len() > 1);
    let filled = |row: &FirstRow| row.fields.iter().filter(|field| !field.is_empty()).count();
    let names_puzzle = |row: &FirstRow| row.has_name(&PUZZLE_NAMES) || row.has_name(chosen.as_slice());
    let is_other =
        |row: &FirstRow| row.text.starts_with(b"sep=") || row.has_name(&NO_VALUES) || row.has_lost_puzzle(model);
    let telling = rows.iter().position(|row| is_wide(row) && filled(row) >= 2.min(width) && names_puzzle(row));
    telling.or_else(|| rows.iter().rposition(|row| is_wide(row) && 2 * filled(row) >= width && !is_other(row)))
}

/// The columns that are named as solutions. If they hold no grid, the first column of full or nearly full grids is put
/// before them.
fn find_claims(columns: &[Column<'_>]) -> Vec<usize> {
    let named = || columns.iter().filter(|column| is_solution_name(column.name));
    let is_nearly_full = |field: &Field| {
        field.likeness == PuzzleLikeness::Damaged
            && (65..100).contains(&field.text.len())
            && !field.text.iter().any(|it| b".0".contains(it))
    };
    let full = columns.iter().find(|column| column.count(PuzzleLikeness::Full) > 0);
    let by_content = full.or_else(|| columns.iter().find(|column| column.has(is_nearly_full)));
    let first = if named().any(|column| column.has(Field::is_puzzle)) { None } else { by_content };
    first.into_iter().chain(named()).map(|column| column.at).collect()
}

fn find_chosen(chosen: &str, names: &[Vec<u8>], width: usize) -> Result<usize, InputError> {
    let by_number =
        || chosen.parse::<usize>().ok().filter(|number| (1..=width).contains(number)).map(|number| number - 1);
    let exact = names.iter().position(|name| name == chosen.as_bytes());
    exact.or_else(|| names.iter().position(|name| is_named(name, &[chosen]))).or_else(by_number).ok_or_else(|| {
        let known: Vec<_> = names.iter().take(20).map(|name| quoted(&normalise(name))).collect();
        let known =
            if known.is_empty() { format!("no header, and {}", counted(width, "column")) } else { known.join(", ") };
        InputError::new(format!("there is no column {}; the table has {known}", quoted(chosen)))
    })
}

fn find_puzzle(columns: &[Column<'_>], answer: Option<usize>, last: bool) -> Result<Option<usize>, InputError> {
    let candidates = || columns.iter().filter(|it| !is_named(it.name, &SOLUTION_NAMES) && Some(it.at) != answer);
    let most = candidates().map(|column| column.count(PuzzleLikeness::WithBlanks)).max().unwrap_or(0);
    let mut leaders = candidates().filter(|column| 2 * column.count(PuzzleLikeness::WithBlanks) > most);
    match (leaders.next().or_else(|| candidates().find(|it| it.has(|field| field.is_prompt))), leaders.next()) {
        (Some(only), None) => return Ok(Some(only.at)),
        (Some(first), Some(second)) if last => {
            let [first, second] = [first, second].map(Column::describe);
            return Err(InputError::new(format!("both {first} and {second} hold puzzles; choose one with --column")));
        }
        (Some(_), Some(_)) => return Ok(None),
        (None, _) => {}
    }
    let has_puzzles = |column: &&Column<'_>| column.has(Field::is_puzzle);
    let named = || candidates().filter(|column| is_named(column.name, &PUZZLE_NAMES));
    let best = || candidates().filter(has_puzzles).chain(named()).chain(columns.iter().filter(has_puzzles)).next();
    let Some(puzzle) = named().find(has_puzzles).or(if last { best() } else { None }) else { return Ok(None) };
    let may_be_puzzle = |column: &&Column<'_>| {
        let is_long = |field: &Field| field.is_puzzle() || field.text.len() >= SHORTEST_PACKED_PUZZLE;
        let is_like = column.has(|field| is_long(field) && field.likeness != PuzzleLikeness::Full)
            || may_name_puzzle(column.name);
        is_like && column.at != puzzle.at && !is_understood(&normalise(column.name))
    };
    match candidates().find(may_be_puzzle) {
        Some(other) if puzzle.count(PuzzleLikeness::Full) > 0 && puzzle.name != b"puzzle" => {
            Err(InputError::full_grid(&puzzle.describe(), &other.describe()))
        }
        _ => Ok(Some(puzzle.at)),
    }
}
