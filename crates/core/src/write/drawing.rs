//! Draws grids in box-drawing characters, with their regions, cages, diagonals and windows.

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

/// Styles text: with a terminal's colours if its flag is set, and otherwise with brackets.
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

    pub(super) fn highlighted(self, text: &str) -> Drawn {
        self.styled(text, AnsiColor::Red.on_default().bold())
    }

    /// A digit with a margin on each side. Without colour, a given is in `[ ]` and a highlighted digit in `( )`.
    pub(super) fn cell(self, digit: &str, is_given: bool, is_highlighted: bool) -> Drawn {
        let (drawn, margins) = if is_highlighted {
            (self.highlighted(digit), ["(", ")"])
        } else if is_given {
            (self.given(digit), ["[", "]"])
        } else {
            (Drawn::plain(digit), [" ", " "])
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

/// Lists the clues that cannot be drawn in characters, such as lines and dots. Cages are listed too if they overlap or
/// a label is too long.
pub(super) fn lines_and_dots(rules: &Rules) -> String {
    let lacks_room =
        rules.drawn_cages().iter().any(|cage| cage.depth > 0 || cage.labels.iter().any(|(_, it)| it.len() > 3));
    let listed: Vec<_> = if lacks_room { rules.list.iter().collect() } else { rules.constraints().collect() };
    listed.iter().filter(|rule| !rule.cells.is_empty()).map(|rule| rule.listing(&rules.outline()) + "\n").collect()
}

/// Draws a grid with the given contents in its cells, and returns the lines of text.
///
/// A wall is heavy between regions, and light between cages. In a killer, solid walls must show the cages, so a
/// region's border is dotted where it runs through a cage. A board with no extra rules has only light walls, and takes
/// up no space for walls elsewhere.
pub(super) fn draw(rules: &Rules, cells: &[Drawn]) -> Vec<String> {
    let outline = rules.outline();
    let cage_outlines = rules.drawn_cages();
    let areas = rules.geometry.areas();
    let [rows, columns] = outline.extent();
    let is_plain = rules.list.is_empty() && rules.geometry.regions.is_none();
    let marks = marks(rules);
    let mut labels = vec![String::new(); cells.len()];
    let mut cages = vec![Vec::new(); cells.len()];
    for (at, cage) in cage_outlines.iter().enumerate() {
        for (cell, label) in &cage.labels {
            labels[*cell].clone_from(label);
        }
        for &cell in &cage.cells {
            cages[cell].push(at);
        }
    }
    let mut widths = vec![0; columns];
    for ([_, column], cell) in outline.places().zip(cells) {
        widths[column] = cell.width.max(widths[column]);
    }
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
                border.push(junction([up, above(row, column), before(row, column), left]));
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

/// The character where four walls meet, given in the order up, right, down, left. If any is heavy, the light ones are
/// left out.
fn junction(arms: [Wall; 4]) -> char {
    let is_heavy = arms.iter().any(|&arm| arm > Wall::Light);
    let (too_light, characters) = if is_heavy {
        (Wall::Light, " ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋")
    } else {
        (Wall::None, " ╵╶└╷│┌├╴┘─┴┐┤┬┼")
    };
    let index: usize = (0..4).map(|at| usize::from(arms[at] > too_light) << at).sum();
    characters.chars().nth(index).unwrap_or(' ')
}

/// For each cell, a character that marks a diagonal or a window. The list is empty if the puzzle has neither.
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
