//! What `lines` and `marks` share: the groups that they sort drawings into, and the geometry of points on a board.

use crate::grid::{Colour, Outline, Point};

/// Drawings that cover more cells than this in all are taken to be a picture, not clues.
pub(super) const MOST_CELLS: usize = 3000;

/// What a group of drawings looks like, which limits what it may mean.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Look {
    Line,
    /// A line from a filled circle.
    Thermo,
    Arrow,
    /// A line from one circle to another.
    Dumbbell,
    /// A line along the diagonals of cells, from corner to corner.
    Diagonal,
    /// A dot on the wall between two cells.
    Dot,
    X,
    V,
    /// A sign that points across a wall. The cell that it points to comes last.
    Pointer,
    /// Digits on the corner of four cells.
    Corner,
    Circle,
    Square,
    Shading,
    /// A cage with a number.
    Cage,
    /// A cage without a number.
    BareCage,
    HiddenCage,
    /// A number outside the grid, by a row or a column.
    Outside,
    /// A number outside the grid, with an arrow along a diagonal.
    OutsideDiagonal,
}

/// One clue: its cells, and the numbers that are written on it.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Item {
    pub(super) cells: Vec<usize>,
    pub(super) numbers: Vec<usize>,
}

impl From<Vec<usize>> for Item {
    fn from(cells: Vec<usize>) -> Self {
        Self { cells, numbers: Vec::new() }
    }
}

/// All the clues that have one look and one colour, and so probably one meaning.
pub(super) struct Group {
    pub(super) look: Look,
    pub(super) colour: Colour,
    pub(super) items: Vec<Item>,
}

/// Adds an item to the group of its look and colour.
pub(super) fn add(groups: &mut Vec<Group>, look: Look, colour: Colour, item: impl Into<Item>) {
    let item: Item = item.into();
    if item.cells.is_empty() {
        return;
    }
    match groups.iter_mut().find(|group| (group.look, group.colour) == (look, colour)) {
        Some(group) => group.items.push(item),
        None => groups.push(Group { look, colour, items: vec![item] }),
    }
}

pub(super) fn distance(a: Point, b: Point) -> f32 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}

/// How far a point is from the centre of its cell, along the axis on which it is further.
pub(super) fn off_centre(point: Point) -> f32 {
    let [x, y] = point.map(|at| (at - at.floor() - 0.5).abs());
    x.max(y)
}

/// The cells that touch a point: one, the two of a wall, or the four of a corner. `None` if any is off the board.
pub(super) fn cells_around(point: Point, slack: f32, outline: &Outline) -> Option<Vec<usize>> {
    let sides = |at: f32| if (at - at.round()).abs() <= slack { vec![at - 0.5, at + 0.5] } else { vec![at] };
    let [xs, ys] = point.map(sides);
    ys.iter().flat_map(|&y| xs.iter().map(move |&x| outline.cell_under([x, y]))).collect()
}

/// The cells whose centres lie in a rectangle.
pub(super) fn cells_within(centre: Point, size: [f32; 2], outline: &Outline) -> Vec<usize> {
    let is_within = |[row, column]: [usize; 2]| {
        [column, row].iter().enumerate().all(|(axis, &at)| (at as f32 + 0.5 - centre[axis]).abs() < size[axis] / 2.0)
    };
    outline.places().enumerate().filter(|(_, place)| is_within(*place)).map(|(cell, _)| cell).collect()
}

/// Unites the lists of cells that belong together, directly or through others. Each cell is then listed once.
pub(super) fn united(lists: &[Vec<usize>], belong: impl Fn(&[usize], &[usize]) -> bool) -> Vec<Vec<usize>> {
    let mut families: Vec<Vec<&Vec<usize>>> = Vec::new();
    for list in lists {
        let (near, mut far): (Vec<_>, Vec<_>) =
            families.into_iter().partition(|family| family.iter().any(|other| belong(list, other)));
        far.push(near.into_iter().flatten().chain([list]).collect());
        families = far;
    }
    let cells = |family: Vec<&Vec<usize>>| {
        let mut cells: Vec<usize> = Vec::new();
        for &cell in family.into_iter().flatten() {
            if !cells.contains(&cell) {
                cells.push(cell);
            }
        }
        cells
    };
    families.into_iter().map(cells).collect()
}
