//! Transforms that turn a puzzle into an equivalent one: renaming digits, reordering rows and columns, and transposing.

use super::Random;
use crate::grid::{Classic, Grid, HIGHEST_DIGIT, Puzzle, PuzzleRef, Rules, bits};
use crate::solve::Failure;

const NO_SHUFFLE: Failure = Failure::Unsupported("shuffling is for square grids with boxes and no further rule");

/// A renaming of the digits with a reordering of the rows and columns, which turns a puzzle into an equivalent one.
///
/// ```
/// use ninefold_core::{Puzzle, Solver, Transform};
///
/// let puzzle: Puzzle = ".42........1..4.".parse()?;
/// let solution = Solver::new().solve(&puzzle)?;
/// for transform in Transform::shuffles(puzzle.rules(), 7, 0)?.take(10) {
///     let (mut givens, mut solved) = ([0; 16], [0; 16]);
///     transform.apply(&puzzle.givens(), &mut givens);
///     transform.apply(solution.digits(), &mut solved);
///     assert_eq!(Solver::new().solve(&Puzzle::new(puzzle.rules().clone(), &givens)?)?.digits(), solved);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Transform {
    size: usize,
    is_transposed: bool,
    /// The line that each line is taken from, after any transposing.
    rows: [u8; HIGHEST_DIGIT],
    columns: [u8; HIGHEST_DIGIT],
    /// What each digit becomes. 0 stays.
    labels: [u8; HIGHEST_DIGIT + 1],
}

/// The shape of the boxes, if these rules are those of a plain grid. Any other rule may not survive a transform.
pub(super) fn plain_boxes(rules: &Rules) -> Option<[usize; 2]> {
    let geometry = &rules.geometry;
    let is_plain = rules.list.is_empty() && rules.doubt().is_none() && geometry.regions.is_none();
    geometry
        .box_shape
        .filter(|[height, width]| is_plain && geometry.is_usual_square() && height * width == rules.size())
}

impl Transform {
    /// Digits whose label is 0 get the labels that are left, in order.
    pub(super) fn new(is_transposed: bool, rows: &[u8], columns: &[u8], labels: &[u8]) -> Self {
        let size = rows.len();
        let mut transform = Self { size, is_transposed, rows: [0; _], columns: [0; _], labels: [0; _] };
        transform.rows[..size].copy_from_slice(rows);
        transform.columns[..size].copy_from_slice(columns);
        let mut highest = labels.iter().copied().max().unwrap_or(0);
        for (label, &given) in transform.labels.iter_mut().zip(labels).take(size + 1).skip(1) {
            highest += u8::from(given == 0);
            *label = if given == 0 { highest } else { given };
        }
        transform
    }

    /// An endless series of random transforms: those that the command `shuffle` with this seed applies to the record at
    /// `place`, counted from 0.
    ///
    /// # Errors
    /// The rules are not those of a square grid with boxes and nothing more.
    pub fn shuffles(rules: &Rules, seed: u64, place: u64) -> Result<impl Iterator<Item = Self> + use<>, Failure> {
        let box_shape = plain_boxes(rules).ok_or(NO_SHUFFLE)?;
        let mut random = Random::new(seed, place);
        Ok(std::iter::repeat_with(move || Self::random(box_shape, &mut random)))
    }

    pub(super) fn random([height, width]: [usize; 2], random: &mut Random) -> Self {
        let size = height * width;
        let rows = random_lines(width, height, random);
        let columns = random_lines(height, width, random);
        let mut labels = std::array::from_fn(|digit| digit as u8);
        random.shuffle(&mut labels[1..=size]);
        // Transposing would turn oblong boxes on their side.
        Self { size, is_transposed: height == width && random.below(2) == 1, rows, columns, labels }
    }

    fn source(&self, row: usize, column: usize) -> usize {
        let row = usize::from(self.rows[row]);
        let column = usize::from(self.columns[column]);
        if self.is_transposed { self.size * column + row } else { self.size * row + column }
    }

    /// Writes the cells of a grid, changed, into `changed`. A cell that is missing or is no digit counts as a blank.
    pub fn apply(&self, digits: &[u8], changed: &mut [u8]) {
        let labels = &self.labels[..=self.size];
        for (row, cells) in changed.chunks_mut(self.size).enumerate().take(self.size) {
            for (column, cell) in cells.iter_mut().enumerate() {
                let digit = digits.get(self.source(row, column)).copied().unwrap_or(0);
                *cell = labels.get(usize::from(digit)).copied().unwrap_or(0);
            }
        }
    }

    /// The changed puzzle, or `None` if it is of another size, or has rules that a transform would break.
    pub fn puzzle(&self, puzzle: &Puzzle) -> Option<Puzzle> {
        let [height, width] = plain_boxes(puzzle.rules())?;
        (height * width == self.size).then(|| self.of_plain(puzzle.as_ref()))
    }

    pub(crate) fn of_plain(&self, puzzle: PuzzleRef<'_>) -> Puzzle {
        match puzzle.classic() {
            Some(Classic::Givens(digits)) => Grid(self.classic(digits)).into(),
            Some(Classic::Pencilmarks(_)) => {
                let masks = self.masks(&puzzle.masks());
                Puzzle::from_candidates(std::array::from_fn(|cell| masks[cell] as u16))
            }
            None => puzzle.with_digits(&self.digits(&puzzle.digits()), Puzzle::without_source),
        }
    }

    pub(super) fn classic(&self, digits: &[u8; 81]) -> [u8; 81] {
        let mut changed = [0; 81];
        self.apply(digits, &mut changed);
        changed
    }

    pub(crate) fn digits(&self, digits: &[u8]) -> Vec<u8> {
        let mut changed = vec![0; digits.len()];
        self.apply(digits, &mut changed);
        changed
    }

    pub(crate) fn masks(&self, masks: &[u32]) -> Vec<u32> {
        let renamed = |mask: u32| bits(mask).map(|digit| 1 << (self.labels[digit + 1] - 1)).sum();
        (0..masks.len()).map(|cell| renamed(masks[self.source(cell / self.size, cell % self.size)])).collect()
    }
}

/// The bands in a random order, and the lines of each band too.
fn random_lines(bands: usize, height: usize, random: &mut Random) -> [u8; HIGHEST_DIGIT] {
    let mut starts: [u8; HIGHEST_DIGIT] = std::array::from_fn(|band| (band * height) as u8);
    random.shuffle(&mut starts[..bands]);
    let mut lines = [0; _];
    for (band, &start) in lines.chunks_exact_mut(height).zip(&starts[..bands]) {
        for (line, number) in band.iter_mut().zip(start..) {
            *line = number;
        }
        random.shuffle(band);
    }
    lines
}
