//! Grids in box-drawing characters, with their regions, cages and marked houses.

use crate::grid::{HouseKind, Notation, Rules, Values};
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

pub(super) fn draw(rules: &Rules, cells: &[Drawn]) -> Vec<String> {
    let size = rules.size;
    let width = |column: usize| cells[column..].iter().step_by(size).map(|cell| cell.width).max().unwrap_or_default();
    let widths: Vec<usize> = (0..size).map(width).collect();
    match rules.box_shape {
        Some(shape) if rules.regions.is_none() && rules.list.is_empty() => frame(shape, cells, &widths),
        _ => walls(rules, cells, &widths),
    }
}

/// These have no room among the characters, and are listed.
pub(super) fn lines_and_dots(rules: &Rules, notation: Notation) -> String {
    let mut text = String::new();
    for rule in rules.constraints().filter(|rule| !rule.cells.is_empty()) {
        let is_usual = matches!(rule.kind.values, Values::Optional(usual) if usual(notation.size) == rule.value());
        let values: String = rule.values.iter().filter(|_| !is_usual).map(|value| format!(" {value}")).collect();
        let cells: String = rule.cells.iter().map(|&cell| format!(" {}", notation.cell(cell))).collect();
        text += &format!("{}{values}:{cells}\n", rule.kind.name);
    }
    text
}

/// Lines between the boxes only.
fn frame([height, width]: [usize; 2], cells: &[Drawn], widths: &[usize]) -> Vec<String> {
    let rule = |left: char, joint: &str, right: char| {
        let boxes: Vec<_> = widths.chunks(width).map(|widths| "─".repeat(widths.iter().sum())).collect();
        format!("{left}{}{right}", boxes.join(joint))
    };
    let mut lines = vec![rule('┌', "┬", '┐')];
    for (at, row) in cells.chunks(widths.len()).enumerate() {
        lines.extend((at > 0 && at.is_multiple_of(height)).then(|| rule('├', "┼", '┤')));
        let row: Vec<_> = row.iter().zip(widths).map(|(cell, &width)| cell.padded(width)).collect();
        lines.push(format!("│{}│", row.chunks(width).map(<[String]>::concat).collect::<Vec<_>>().join("│")));
    }
    lines.push(rule('└', "┴", '┘'));
    lines
}

/// A wall between two cells is heavy where it parts regions, and light where it parts cages.
/// In a killer, the cages need every wall, so a region's border that runs through a cage is dotted.
fn walls(rules: &Rules, cells: &[Drawn], widths: &[usize]) -> Vec<String> {
    let size = rules.size;
    let outlines = rules.outlines();
    let cage_of = |cell: usize| outlines.iter().position(|(cells, _)| cells.contains(&cell));
    let at = |row: usize, column: usize| (row < size && column < size).then(|| row * size + column);
    let wall = |a: Option<usize>, b: Option<usize>| match (a, b) {
        (None, None) => Wall::None,
        (Some(a), Some(b)) => match (rules.region_of(a) == rules.region_of(b), cage_of(a) == cage_of(b)) {
            (true, true) => Wall::None,
            (true, false) => Wall::Light,
            (false, true) if cage_of(a).is_some() => Wall::Dotted,
            (false, _) => Wall::Heavy,
        },
        _ => Wall::Heavy,
    };
    let above = |row: usize, column: usize| wall(at(row.wrapping_sub(1), column), at(row, column));
    let before = |row: usize, column: usize| wall(at(row, column.wrapping_sub(1)), at(row, column));
    let (marks, sums) = (marks(rules), sum_labels(rules));
    let mut lines = Vec::new();
    for row in 0..=size {
        let (mut border, mut content) = (String::new(), String::new());
        for column in 0..=size {
            let arms = [
                before(row.wrapping_sub(1), column),
                above(row, column),
                before(row, column),
                above(row, column.wrapping_sub(1)),
            ];
            border.push(joint(arms));
            content.push([' ', '│', '┇', '┃'][before(row, column) as usize]);
            let Some(width) = widths.get(column).map(|width| width + usize::from(!marks.is_empty())) else { break };
            let sum = at(row, column).map_or("", |cell| &sums[cell]);
            border += sum;
            border += &[" ", "─", "┅", "━"][above(row, column) as usize].repeat(width.saturating_sub(sum.len()));
            if let Some(cell) = at(row, column) {
                content += &cells[cell].padded(widths[column]);
                content.extend(marks.get(cell));
            }
        }
        lines.push(border);
        lines.extend((row < size).then_some(content));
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
    for (house, cells) in rules.houses() {
        for &cell in &cells {
            marks[cell] = match (house.kind, marks[cell]) {
                (HouseKind::Diagonal, '╲') => '╳',
                (HouseKind::Diagonal, _) if cells[0] == 0 => '╲',
                (HouseKind::Diagonal, _) => '╱',
                (HouseKind::Window, ' ') => '░',
                (_, mark) => mark,
            };
        }
    }
    if marks.iter().all(|&mark| mark == ' ') { Vec::new() } else { marks }
}

fn sum_labels(rules: &Rules) -> Vec<String> {
    let mut labels = vec![String::new(); rules.cell_count()];
    rules.cage_labels().into_iter().for_each(|(cell, label)| labels[cell] = label);
    labels
}
