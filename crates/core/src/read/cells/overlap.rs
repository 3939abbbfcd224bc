//! Infers the layout of overlapping grids, such as a samurai, from the cells alone.
//!
//! Three kinds of evidence are tried, from the strongest. Grids that are written one after another must agree in the
//! boxes that they share. Gaps that look different from blanks outline the board directly. Failing both, the givens are
//! placed on each named layout, and the layouts on which they fit without a clash remain. If several remain, the user
//! is asked to choose.

use ninefold_kernel::Backend;

use crate::general::{Model, NarrowSearch, Progress};
use crate::grid::{Conflict, General, Geometry, Layout, Notation, Outline, PuzzleRef, Rules, Symbols, list};
use crate::read::cells::cell_rows::CellRows;
use crate::read::cells::raw_grid::{BLANK, MINUS_ONE};
use crate::read::problem::InputError;

/// The cells of the smallest board: two grids that share six boxes.
pub(crate) const FEWEST_CELLS: usize = 108;
/// The columns of the widest named layout, the shogun.
pub(crate) const WIDEST_LAYOUT: usize = 45;
/// A square with fewer givens is taken for the draft of one large grid. If they do not clash in that large grid, twice
/// as many are needed.
const FEWEST_GIVENS: usize = 17;
/// Separate grids that agree less than this in their shared cells may be unrelated puzzles.
const LEAST_AGREEMENT: isize = 2;
/// A layout that this many guesses do not refute counts as solvable.
const MOST_GUESSES: u64 = 20_000;
const ADVICE: &str = "name the layout with --layout, or state \"grids\" in a JSON record";

fn board_of(corners: &[[usize; 2]]) -> Option<Geometry> {
    Rules::default().geometry.with_grids(corners).ok()
}

/// The boards of this layout, or of every named layout. The twodoku has a mirrored form too.
pub(crate) fn named_boards(name: Option<Layout>) -> Vec<Geometry> {
    let mut all: Vec<_> = Layout::ALL.iter().map(|&layout| (layout, layout.grids())).collect();
    all.push((Layout::Twodoku, vec![[0, 6], [6, 0]]));
    all.iter().filter(|(own, _)| name.is_none_or(|name| name == *own)).filter_map(|(_, it)| board_of(it)).collect()
}

pub(crate) fn no_layout() -> InputError {
    InputError::new(format!("this looks like overlapping grids, but their layout is unclear; {ADVICE}"))
}

/// Whether the rows differ in length as the rows of overlapping grids do, rather than by a typo.
pub(crate) fn is_uneven(cell_rows: &CellRows) -> bool {
    let lengths = &cell_rows.lengths;
    let is_common = |length: usize| lengths.iter().filter(|&&other| other == length).count() > 2;
    let mut common = lengths.iter().filter(|&&length| (9..=64).contains(&length) && is_common(length));
    lengths.len() >= 12 && common.next().is_some_and(|first| common.any(|other| other != first))
}

/// Reads the text as rows of cells, if it looks like overlapping grids.
pub(crate) fn read(text: &str) -> Option<CellRows> {
    // A link or a text of Interactive Sudoku Solver is long too, and its `~` rules it out quickly.
    if text.len() < FEWEST_CELLS || text.contains('~') {
        return None;
    }
    CellRows::read(text).ok().filter(|cell_rows| infer(cell_rows, None).is_some())
}

/// Infers the board. `None` if the cells are not overlapping grids, and an error if they are but the layout is unclear.
/// With a name, only the boards of that layout are tried.
pub(crate) fn infer(cell_rows: &CellRows, name: Option<Layout>) -> Option<Result<Outline, InputError>> {
    if cell_rows.cells.len() < FEWEST_CELLS || !cell_rows.is_classic() {
        return None;
    }
    let boards = named_boards(name);
    let outlines = || boards.iter().map(|board| board.outline);
    let separate = outlines().filter(|&it| cell_rows.has_grids_of(it)).map(|it| (cell_rows.best_order(it).1, it));
    if let Some((agreement, outline)) = separate.min_by_key(|(agreement, _)| -agreement) {
        // Several shared boxes that are all empty, in grids with many givens, are not a coincidence either.
        let grids = outline.corners().count();
        let least = if grids > 2 && cell_rows.count_givens() >= 8 * grids { 0 } else { LEAST_AGREEMENT };
        return (agreement >= least || name.is_some()).then_some(Ok(outline));
    }
    for mask in [None, Some(BLANK), Some(b'0'), Some(MINUS_ONE)].into_iter().filter_map(|gap| mask(cell_rows, gap)) {
        let named = outlines().find(|&outline| mask_of(outline) == mask);
        if let Some(outline) = named.or_else(|| if name.is_none() { own_grids(&mask) } else { None }) {
            return Some(Ok(outline));
        }
    }

    // The gaps do not show the layout, so only the givens can.
    let side = cell_rows.sides().filter(|&[rows, columns]| rows == columns && rows <= 25).map(|[side, _]| side);
    let is_sound = side.is_some_and(|side| name.is_none() && !clashes(Rules::plain(side), cell_rows.digits()));
    let fewest = if is_sound { 2 * FEWEST_GIVENS } else { FEWEST_GIVENS };
    if name.is_none() && side.is_some() && cell_rows.count_givens() < fewest {
        return None;
    }
    let placed = |board: &Geometry| {
        let (digits, _) = cell_rows.place_on_board(Notation::new(board, Symbols::Digits)).ok()?;
        // The givens of one large grid often fit a layout without a clash by chance, so look for a solution too.
        if is_sound && is_unsolvable(Rules::on(board.clone()), digits.clone()) {
            return None;
        }
        Some((board.outline, clashes(Rules::on(board.clone()), digits)))
    };
    let mut fits: Vec<_> = boards.iter().filter_map(placed).collect();
    // A single line with a layout's name is our own output, so its first fitting board is kept even if givens clash.
    if is_sound || (fits.iter().any(|(_, clashes)| !clashes) && (name.is_none() || cell_rows.lengths.len() > 1)) {
        fits.retain(|(_, clashes)| !clashes);
    }
    match (&fits[..], name) {
        ([], _) if is_sound => None,
        ([], _) => outlines().any(|it| Some(it.extent()) == side.map(|side| [side; 2])).then(|| Err(no_layout())),
        ([(only, _)], _) | ([(only, _), ..], Some(_)) => Some(Ok(*only)),
        _ => {
            let name = |(outline, _): &(Outline, bool)| outline.layout().map_or("mirrored twodoku", Layout::name);
            Some(Err(InputError::new(format!("this could be a {}; {ADVICE}", list(fits.iter().map(name), "or a")))))
        }
    }
}

fn clashes(rules: Rules, digits: Vec<u8>) -> bool {
    Conflict::find(PuzzleRef::General(&General { rules: rules.into(), digits, symbols: Symbols::Digits })).is_some()
}

pub(crate) fn is_unsolvable(rules: Rules, digits: Vec<u8>) -> bool {
    let puzzle = General { rules: rules.into(), digits, symbols: Symbols::Digits };
    let (model, masks) = (Model::new(&puzzle.rules), PuzzleRef::General(&puzzle).masks());
    let mut search = NarrowSearch::new(&model, &masks, Backend::best());
    matches!(search.advance(MOST_GUESSES), Progress::Exhausted)
}

/// For each row, a bit for each column that holds anything but `gap`. `None` if all the rows are alike.
fn mask(cell_rows: &CellRows, gap: Option<u8>) -> Option<Vec<u64>> {
    // Where gaps are spaces, the columns are the offsets at which any row has a cell.
    let mut offsets = std::collections::BTreeSet::new();
    for raw in &cell_rows.cells {
        offsets.insert(raw.offset);
    }
    let is_rectangle = cell_rows.sides().is_some();
    let mut rest = cell_rows.cells.iter();
    let mut mask = Vec::new();
    for &length in &cell_rows.lengths {
        let mut row = 0;
        for (index, raw) in rest.by_ref().take(length).enumerate().filter(|(_, raw)| Some(raw.code) != gap) {
            let column = if is_rectangle { index } else { offsets.range(..raw.offset).take(64).count() };
            row |= 1u64.checked_shl(column as u32)?;
        }
        mask.push(row);
    }
    mask.iter().any(|&row| row != mask[0]).then_some(mask)
}

fn mask_of(outline: Outline) -> Vec<u64> {
    let mut mask = vec![0; outline.extent()[0]];
    for [row, column] in outline.places() {
        mask[row] |= 1 << column;
    }
    mask
}

/// Finds a board without a name: all the 9x9 grids that fit in the mask. They must overlap and cover the mask. Each
/// must also have a cell of its own, since otherwise the setter may not have meant it as a grid.
fn own_grids(mask: &[u64]) -> Option<Outline> {
    let mut corners = Vec::new();
    for (top, rows) in mask.windows(9).enumerate().step_by(3) {
        let lefts = (0..55).step_by(3).filter(|left| rows.iter().all(|row| row >> left & 0x1FF == 0x1FF));
        corners.extend(lefts.map(|left| [top, left]));
    }
    let outline = board_of(&corners)?.outline;
    let mut is_needed = vec![false; corners.len()];
    for cell in 0..outline.cell_count() {
        if let [(grid, _)] = outline.grids_containing(cell).collect::<Vec<_>>()[..] {
            is_needed[grid] = true;
        }
    }
    // Two puzzles may follow each other with nothing between, and must not become one board.
    let is_joined =
        outline.cell_count() < 81 * corners.len() && corners.windows(2).all(|two| two[1][0] < two[0][0] + 9);
    (mask_of(outline) == mask && is_joined && !is_needed.contains(&false)).then_some(outline)
}
