//! Drawing one grid as marks: its shading, clues, walls, cages and digits.

use super::drawings;
use super::page::{Mark, Point, Text};
use super::scale::{Medium, Scale};
use crate::grid::{Figure, HouseKind, PuzzleRef, Rules};

/// How far a cage's outline lies inside its cells, in cells.
const INSET: f32 = 0.08;
/// How much further in an outline lies for each overlapping cage that is drawn outside it.
const INSET_STEP: f32 = 0.06;
/// The height of the type in a cage's corner.
const SUM_HEIGHT: f32 = 0.29;

struct Canvas<'a> {
    marks: &'a mut Vec<Mark>,
    rules: &'a Rules,
    scale: Scale,
}

/// Draws a puzzle with its top left at `corner`, and with the length `side` for the longer side of the picture. With a
/// solution, the givens are bold. Returns the width of the margin that it leaves for outside clues.
pub(super) fn draw(
    marks: &mut Vec<Mark>,
    puzzle: PuzzleRef<'_>,
    solution: Option<&[u8]>,
    corner: Point,
    side: f32,
    medium: Medium,
) -> f32 {
    let rules = puzzle.rules();
    let figures: Vec<_> = rules.figures().collect();
    let has_cages = !rules.drawn_cages().is_empty();
    let margin = outer_cells(rules) as f32;
    let cell = side / longer_side(rules) as f32;
    let scale = Scale { corner: corner.map(|at| at + margin * cell), cell, medium };
    let mut canvas = Canvas { marks, rules, scale };
    drawings::draw(canvas.marks, rules, false, scale);
    canvas.shade();
    // Shading lies lowest, lines under the walls, and dots and signs over them.
    let draw_layer = |canvas: &mut Canvas<'_>, layer| {
        for figure in figures.iter().filter(|figure| layer_of(figure) == layer) {
            canvas.figure(figure);
        }
    };
    for layer in 0..3 {
        draw_layer(&mut canvas, layer);
    }
    canvas.walls(side.min(16.0 * cell));
    canvas.cages();
    draw_layer(&mut canvas, 3);
    drawings::draw(canvas.marks, rules, true, scale);
    let (givens, notation, masks) = (puzzle.digits(), puzzle.notation(), puzzle.masks());
    let height = if notation.width() > 1 || has_cages { 0.5 } else { 0.62 };
    // Digits move down to keep clear of a cage's sum, and further if the sum's type has been enlarged.
    let drop = if has_cages { 0.56 + 0.8 * (scale.type_size(SUM_HEIGHT) / cell - SUM_HEIGHT) } else { 0.5 };
    for (cell, &given) in givens.iter().enumerate() {
        let digit = solution.map_or(given, |solution| solution[cell]);
        if digit != 0 {
            let text = scale.text(notation.digit(digit), canvas.in_cells(cell, [0.5, drop]), height);
            let grey = if given == 0 { medium.solved } else { 0.0 };
            canvas.marks.push(Mark::Text(Text { is_bold: solution.is_some() && given != 0, grey, ..text }));
        } else if matches!(puzzle, PuzzleRef::Pencilmarks(_)) {
            for at in crate::grid::bits(masks[cell]) {
                let centre = canvas.in_cells(cell, [at % 3, at / 3].map(|step| 0.22 + 0.28 * step as f32));
                canvas.marks.push(Mark::Text(scale.text((at + 1).to_string(), centre, 0.25)));
            }
        }
    }
    margin * cell
}

/// The width of the margin that outside clues and drawings need on each side of the grid, in cells.
fn outer_cells(rules: &Rules) -> usize {
    let [rows, columns] = rules.outline().extent();
    let is_outside = |[x, y]: Point| !(0.0..columns as f32).contains(&x) || !(0.0..rows as f32).contains(&y);
    let has_clues = rules.figures().any(|figure| matches!(figure, Figure::Label { centre, .. } if is_outside(centre)));
    drawings::margin(rules).max(has_clues.into())
}

/// The longer side of the picture in cells, including the margins for outside clues.
pub(super) fn longer_side(rules: &Rules) -> usize {
    rules.outline().longer_extent() + 2 * outer_cells(rules)
}

/// The width and the height of the picture, if its longer side has this length.
pub(super) fn size(rules: &Rules, side: f32) -> Point {
    let ([rows, columns], outer) = (rules.outline().extent(), 2 * outer_cells(rules));
    [columns, rows].map(|cells| side * ((cells + outer) as f32 / (rows.max(columns) + outer) as f32))
}

/// Figures are drawn in four layers: shading, coloured lines and bulbs, large circles and pills, and then, over the
/// walls, black signs, dots and labels.
fn layer_of(figure: &Figure) -> u8 {
    match figure {
        Figure::Square { .. } | Figure::Cage { .. } => 0,
        Figure::Stroke { width: 0.7.., .. } | Figure::Disc { radius: 0.39.., .. } => 2,
        Figure::Stroke { colour: 1.., .. } | Figure::Disc { radius: 0.31.., .. } => 1,
        Figure::Stroke { .. } | Figure::Disc { .. } | Figure::Label { .. } => 3,
    }
}

impl Canvas<'_> {
    /// Cages are drawn all together, by [`Canvas::cages`].
    fn figure(&mut self, figure: &Figure) {
        let scale = self.scale;
        let stroke = |points: &[Point], width: f32, colour| Mark::Stroke {
            points: scale.places(points),
            width: scale.line_width(width),
            colour,
        };
        match *figure {
            Figure::Stroke { ref points, width, colour } => self.marks.push(stroke(points, width, colour)),
            // A stroke of no length is a disc, so this draws the outline's disc and then a smaller one on it.
            Figure::Disc { centre, radius, fill, outline } => {
                let ring = scale.line_width(0.03) / scale.cell;
                self.marks.extend([
                    stroke(&[centre; 2], 2.0 * radius, outline),
                    stroke(&[centre; 2], 2.0 * (radius - ring), fill),
                ]);
            }
            Figure::Square { centre, side, colour } => {
                self.marks.push(Mark::Patch {
                    corner: scale.place(centre.map(|at| at - side / 2.0)),
                    side: side * scale.cell,
                    colour,
                });
            }
            Figure::Label { centre, ref text, height } => {
                self.marks.push(Mark::Text(scale.text(text.clone(), centre, height)));
            }
            Figure::Cage { .. } => {}
        }
    }

    /// The point at `within` from a cell's top left, in cells.
    fn in_cells(&self, cell: usize, within: Point) -> Point {
        let [row, column] = self.rules.outline().place(cell).map(|at| at as f32);
        [column + within[0], row + within[1]]
    }

    fn point(&self, cell: usize, within: Point) -> Point {
        self.scale.place(self.in_cells(cell, within))
    }

    fn line(&mut self, ends: [Point; 2], width: f32, grey: f32) {
        self.marks.push(Mark::Line { ends, width, grey, is_dashed: false });
    }

    /// Draws the windows and the diagonals, which are houses and have no figures.
    fn shade(&mut self) {
        let houses = self.rules.without_inferred().distinct_sets();
        for &cell in houses.iter().filter(|(house, _)| house.kind == HouseKind::Window).flat_map(|(_, cells)| cells) {
            self.marks.push(Mark::Fill { corner: self.point(cell, [0.0; 2]), size: [self.scale.cell; 2], grey: 0.88 });
        }
        for (_, cells) in houses.iter().filter(|(house, _)| house.kind == HouseKind::Diagonal) {
            let left = if self.rules.outline().moved(cells[0], [1, 1]) == Some(cells[1]) { 0.0 } else { 1.0 };
            let ends = [self.point(cells[0], [left, 0.0]), self.point(cells[cells.len() - 1], [1.0 - left, 1.0])];
            self.line(ends, self.scale.line_width(0.035), 0.75);
        }
    }

    /// Draws the thin lines between cells, and then the thick walls over them. The walls' width grows with `side`.
    fn walls(&mut self, side: f32) {
        let (outline, areas) = (self.rules.outline(), self.rules.geometry.areas());
        let extent = outline.extent();
        let thick = (side / 130.0).clamp(self.scale.medium.wall, 2.8);
        for (is_thick, width, grey) in [(false, self.scale.medium.line, 0.45), (true, thick, 0.0)] {
            for (axis, line) in [1, 0].into_iter().flat_map(|axis| (0..=extent[axis]).map(move |line| (axis, line))) {
                let place = |line: usize, along: usize| if axis == 0 { [line, along] } else { [along, line] };
                let is_drawn =
                    |along: usize| match [line.wrapping_sub(1), line].map(|it| outline.cell_at(place(it, along))) {
                        [None, None] => false,
                        [Some(a), Some(b)] => is_thick == (areas[a] != areas[b]),
                        _ => is_thick,
                    };
                let drawn: Vec<usize> = (0..extent[1 - axis]).filter(|&along| is_drawn(along)).collect();
                for run in drawn.chunk_by(|a, b| a + 1 == *b) {
                    let point = |[row, column]: [usize; 2]| self.scale.place([column as f32, row as f32]);
                    let ends = [run[0], run[0] + run.len()].map(|along| point(place(line, along)));
                    self.line(ends, width, grey);
                }
            }
        }
    }

    fn cages(&mut self) {
        let (outline, cages) = (self.rules.outline(), self.rules.drawn_cages());
        let Scale { cell: side, medium, .. } = self.scale;
        // In a small cell, the dashes must still stand clear of a thick wall.
        let outermost = ((medium.wall / 2.0 + 2.0 * medium.line) / side).clamp(INSET, 2.0 * INSET);
        for (cage, &cell) in cages.iter().flat_map(|cage| cage.cells.iter().map(move |cell| (cage, cell))) {
            let inset = outermost + INSET_STEP * (cage.depth % 4) as f32;
            let has = |[x, y]: [isize; 2]| outline.moved(cell, [y, x]).is_some_and(|other| cage.cells.contains(&other));
            for [x, y] in [[0, -1], [1, 0], [0, 1], [-1, 0]].into_iter().filter(|&out| !has(out)) {
                // An edge stops short at an outer corner, runs on beside a neighbour, and overshoots at an inner one.
                let end = |[along_x, along_y]: [isize; 2]| {
                    let reach = match (has([along_x, along_y]), has([along_x + x, along_y + y])) {
                        (false, _) => 0.5 - inset,
                        (true, false) => 0.5,
                        (true, true) => 0.5 + inset,
                    };
                    let offset = |out: isize, along: isize| 0.5 + out as f32 * (0.5 - inset) + along as f32 * reach;
                    self.point(cell, [offset(x, along_x), offset(y, along_y)])
                };
                let ends = [end([y, x]), end([-y, -x])];
                self.marks.push(Mark::Line { ends, width: medium.line, grey: 0.1, is_dashed: true });
            }
        }
        // The width that labels have taken in each cell so far.
        let mut filled = vec![0.0; self.rules.cell_count()];
        for (depth, (cell, label)) in
            cages.iter().flat_map(|cage| cage.labels.iter().map(|it| (cage.depth, it.clone())))
        {
            filled[cell] = f32::max(filled[cell], INSET_STEP * (depth % 4) as f32);
            let type_size = self.scale.type_size(SUM_HEIGHT);
            let edge = outermost - 0.03;
            let height = type_size / side - 0.01;
            let start = self.point(cell, [outermost + filled[cell], edge + height - 0.03]);
            let text = Text::new(label, start, 0.0, type_size);
            let text = Text { room: 1.05 * text.width(), is_quoted: true, ..text };
            let size = [text.width() + 0.05 * side, height * side];
            let corner = self.point(cell, [edge + filled[cell], edge]);
            filled[cell] += 0.1 + size[0] / side;
            self.marks.extend([Mark::Fill { corner, size, grey: 1.0 }, Mark::Text(text)]);
        }
    }
}
