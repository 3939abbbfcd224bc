//! A grid with clues but no digits, for a program such as the web page that draws the digits itself. The picture is
//! equally large for every size of grid.

use super::scale::{SCREEN, Scale};
use super::{dark, grid, room, svg};
use crate::grid::{General, PuzzleRef, Rules, Symbols};

const SIDE: f32 = 300.0;

pub(crate) struct EmptyGrid {
    pub(crate) svg: String,
    pub(crate) dark_svg: String,
    /// The fraction of the picture's width that lies outside the cells, on each side.
    pub(crate) inset: f32,
    /// For each cell, the margins that pencilmarks must leave on the left, top, right and bottom, in hundredths of a
    /// cell.
    pub(crate) room: Vec<[usize; 4]>,
}

impl EmptyGrid {
    pub(crate) fn new(rules: &Rules) -> Self {
        let empty =
            General { rules: rules.clone().into(), digits: vec![0; rules.cell_count()], symbols: Symbols::Digits };
        let (marks, size, edge) = svg::lone_grid(PuzzleRef::General(&empty), None, SIDE, SCREEN);
        let scale = Scale { corner: [edge; 2], cell: SIDE / grid::longer_side(rules) as f32, medium: SCREEN };
        Self {
            dark_svg: svg::in_colours(&dark::recoloured(&marks, scale), dark::BACKGROUND, size),
            room: room::of_cells(&marks, rules, scale),
            svg: svg::write([(marks, size)].into_iter()),
            inset: edge / size[0],
        }
    }
}
