//! Grids in box-drawing characters, with their regions, cages and marked houses.

use crate::grid::{HouseKind, Notation, Rules};
use anstyle::{AnsiColor, Style};

/// Text that may have colour codes in it, and its width on the screen.
#[derive(Clone)]
pub(super) struct Drawn {
    text: String,
    width: usize,
}

impl Drawn {
    pub(super) fn plain(text: &str) -> Self {
        Self { text: text.to_owned(), width: text.chars().count() }
    }

    pub(super) fn and(self, next: Self) -> Self {
        Self { text: self.text + &next.text, width: self.width + next.width }
    }

    fn padded(&self, width: usize) -> String {
        self.text.clone() + &" ".repeat(width - self.width)
    }
}

/// Whether there is colour.
#[derive(Clone, Copy)]
pub(super) struct Palette(pub(super) bool);

impl Palette {
    fn styled(self, text: &str, style: Style) -> Drawn {
        let plain = Drawn::plain(text);
        if self.0 && !text.trim().is_empty() {
            Drawn { text: format!("{style}{text}{style:#}"), ..plain }
        } else {
            plain
        }
    }

    pub(super) fn given(self, text: &str) -> Drawn {
        self.styled(text, Style::new().bold())
    }

    pub(super) fn evidence(self, text: &str) -> Drawn {
        self.styled(text, AnsiColor::Cyan.on_default())
    }

    pub(super) fn noted(self, text: &str) -> Drawn {
        self.styled(text, AnsiColor::Red.on_default().bold())
    }

    /// A digit with a margin. Without colour, a given is in `[ ]` and a cell of note in `( )`.
    pub(super) fn cell(self, digit: &str, is_given: bool, is_noted: bool) -> Drawn {
        let (drawn, margins) = match () {
            () if is_noted => (self.noted(digit), ["(", ")"]),
            () if is_given => (self.given(digit), ["[", "]"]),
            () => (Drawn::plain(digit), [" ", " "]),
        };
        self.between(drawn, margins)
    }

    pub(super) fn between(self, drawn: Drawn, margins: [&str; 2]) -> Drawn {
        let [before, after] = if self.0 { [" ", " "] } else { margins }.map(Drawn::plain);
        before.and(drawn).and(after)
    }
}

pub(super) fn pad(notation: Notation, digit: u8) -> String {
    format!("{:>1$}", notation.digit(digit), notation.width())
}

/// These have no room among the characters, and are listed. So are cages that overlap or whose label is too long.
pub(super) fn lines_and_dots(rules: &Rules) -> String {
    let lacks_room =
        rules.outlines().iter().any(|cage| cage.depth > 0 || cage.labels.iter().any(|(_, it)| it.len() > 3));
    let listed: Vec<_> = if lacks_room { rules.list.iter().collect() } else { rules.constraints().collect() };
    listed.iter().filter(|rule| !rule.cells.is_empty()).map(|rule| rule.listing(&rules.outline()) + "\n").collect()
}

/// A wall between two cells is heavy where it parts regions, and light where it parts cages.
/// In a killer, the cages need every wall, so a region's border that runs through a cage is dotted.
/// A board with no further rule has light walls, and room for them only where there are any.
pub(super) fn draw(rules: &Rules, cells: &[Drawn]) -> Vec<String> {
    let (outline, outlines, areas) = (rules.outline(), rules.outlines(), rules.geometry.areas());
    let ([rows, columns], is_plain) = (outline.extent(), rules.list.is_empty() && rules.geometry.regions.is_none());
    let (marks, mut labels, mut widths) = (marks(rules), vec![String::new(); cells.len()], vec![0; columns]);
    outlines.iter().flat_map(|cage| &cage.labels).for_each(|(cell, label)| labels[*cell].clone_from(label));
    outline.places().zip(cells).for_each(|([_, column], cell)| widths[column] = cell.width.max(widths[column]));
    let mut cages = vec![Vec::new(); cells.len()];
    outlines.iter().enumerate().for_each(|(at, cage)| cage.cells.iter().for_each(|&cell| cages[cell].push(at)));
    let at = |row: usize, column: usize| outline.cell_at([row, column]);
    let heavy = if is_plain { Wall::Light } else { Wall::Heavy };
    let wall = |a: Option<usize>, b: Option<usize>| match (a, b) {
        (None, None) => Wall::None,
        (Some(a), Some(b)) => match (areas[a] == areas[b], cages[a] == cages[b]) {
            (true, true) => Wall::None,
            (true, false) => Wall::Light,
            (false, true) if !cages[a].is_empty() => Wall::Dotted,
            (false, _) => heavy,
        },
        _ => heavy,
    };
    let above = |row: usize, column: usize| wall(at(row.wrapping_sub(1), column), at(row, column));
    let before = |row: usize, column: usize| wall(at(row, column.wrapping_sub(1)), at(row, column));
    let has_walls: Vec<bool> =
        (0..=columns).map(|column| !is_plain || (0..rows).any(|row| before(row, column) != Wall::None)).collect();
    let mut lines = Vec::new();
    for row in 0..=rows {
        let (mut border, mut content) = (String::new(), String::new());
        for column in 0..=columns {
            if has_walls[column] {
                let (up, left) = (before(row.wrapping_sub(1), column), above(row, column.wrapping_sub(1)));
                border.push(joint([up, above(row, column), before(row, column), left]));
                content.push([' ', '│', '┇', '┃'][before(row, column) as usize]);
            }
            let Some(width) = widths.get(column).map(|width| width + usize::from(!marks.is_empty())) else { break };
            let label = at(row, column).map(|cell| &labels[cell][..]).filter(|label| label.chars().count() <= width);
            border += label.unwrap_or_default();
            let length = width - label.map_or(0, |label| label.chars().count());
            border += &[" ", "─", "┅", "━"][above(row, column) as usize].repeat(length);
            match at(row, column) {
                Some(cell) => {
                    content += &cells[cell].padded(widths[column]);
                    content.extend(marks.get(cell));
                }
                None => content += &" ".repeat(width),
            }
        }
        if !is_plain || (0..columns).any(|column| above(row, column) != Wall::None) {
            lines.push(border.trim_end().to_owned());
        }
        if row < rows {
            lines.push(content.trim_end().to_owned());
        }
    }
    lines
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Wall {
    None,
    Light,
    Dotted,
    Heavy,
}

/// The arms go up, right, down and left. Where heavy walls meet, light ones are left out.
fn joint(arms: [Wall; 4]) -> char {
    let is_heavy = arms.iter().any(|&arm| arm > Wall::Light);
    let index: usize =
        (0..4).map(|at| usize::from(arms[at] > if is_heavy { Wall::Light } else { Wall::None }) << at).sum();
    if is_heavy {
        " ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋"
    } else {
        " ╵╶└╷│┌├╴┘─┴┐┤┬┼"
    }
    .chars()
    .nth(index)
    .unwrap_or(' ')
}

/// A character after each cell for the diagonals and windows, if there are any.
fn marks(rules: &Rules) -> Vec<char> {
    let mut marks = vec![' '; rules.cell_count()];
    for (house, cells) in rules.distinct_sets() {
        for &cell in &cells {
            marks[cell] = match (house.kind, marks[cell]) {
                (HouseKind::Diagonal, '╲') => '╳',
                (HouseKind::Diagonal, _) if rules.outline().moved(cells[0], [1, 1]) == Some(cells[1]) => '╲',
                (HouseKind::Diagonal, _) => '╱',
                (HouseKind::Window, ' ') => '░',
                (_, mark) => mark,
            };
        }
    }
    if marks.iter().all(|&mark| mark == ' ') { Vec::new() } else { marks }
}
