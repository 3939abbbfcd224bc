//! Writing marks as SVG. Several pages stand one below the other in one image.

use super::page::{DASH, Mark, Point};
use super::scale::{Medium, SCREEN};
use crate::grid::{Colour, Puzzle, PuzzleRef, Rules, Solution};

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

fn path(points: &[Point]) -> String {
    points.iter().map(|[x, y]| format!("{x:.2} {y:.2}")).collect::<Vec<_>>().join("L")
}

fn element(mark: &Mark, colour: Colour) -> String {
    let colour = format!("#{colour:06x}");
    match mark {
        Mark::Fill { corner: [x, y], size: [width, height], .. } => {
            format!(r#"<rect x="{x:.2}" y="{y:.2}" width="{width:.2}" height="{height:.2}" fill="{colour}"/>"#)
        }
        Mark::Line { ends: [[x, y], [to_x, to_y]], width, is_dashed, .. } => {
            let style = if *is_dashed {
                format!(r#"dasharray="{} {}""#, DASH[0], DASH[1])
            } else {
                r#"linecap="square""#.to_owned()
            };
            let path = format!("M{x:.2} {y:.2}L{to_x:.2} {to_y:.2}");
            format!(r#"<path d="{path}" stroke="{colour}" stroke-width="{width:.2}" stroke-{style}/>"#)
        }
        Mark::Stroke { points, width, .. } => {
            let path = path(points);
            let style = r#"fill="none" stroke-linecap="round" stroke-linejoin="round""#;
            format!(r#"<path d="M{path}" stroke="{colour}" stroke-width="{width:.2}" {style}/>"#)
        }
        Mark::Patch { corner: [x, y], side, .. } => {
            format!(r#"<rect x="{x:.2}" y="{y:.2}" width="{side:.2}" height="{side:.2}" fill="{colour}"/>"#)
        }
        Mark::Polygon { corners, .. } => format!(r#"<path d="M{}Z" fill="{colour}"/>"#, path(corners)),
        Mark::Text(text) => format!(
            r#"<text x="{:.2}" y="{:.2}" font-size="{:.2}" text-anchor="{}" fill="{colour}"{}>{}</text>"#,
            text.at[0],
            text.at[1],
            text.size,
            ["start", "middle", "end"][(2.0 * text.anchor) as usize],
            if text.is_bold { r#" font-weight="bold""# } else { "" },
            escaped(&text.text),
        ),
    }
}

pub(super) fn write<M: AsRef<[Mark]>>(pages: impl Iterator<Item = (M, Point)>) -> String {
    let mut body = String::new();
    let (mut width, mut total) = (0.0_f32, 0.0_f64);
    for (marks, size) in pages {
        body += &format!("<g transform=\"translate(0 {})\">\n", total as f32);
        body.extend(marks.as_ref().iter().map(|mark| element(mark, mark.colour()) + "\n"));
        body += "</g>\n";
        (width, total) = (width.max(size[0]), total + f64::from(size[1]));
    }
    document(&body, [width, total as f32], "white")
}

/// Writes one page, with each mark in the colour that is paired with it.
pub(super) fn in_colours(marks: &[(Mark, Colour)], background: Colour, size: Point) -> String {
    let body: String = marks.iter().map(|(mark, colour)| element(mark, *colour) + "\n").collect();
    document(&body, size, &format!("#{background:06x}"))
}

fn document(body: &str, [width, height]: Point, background: &str) -> String {
    let size = format!(r#"width="{width}pt" height="{height}pt" viewBox="0 0 {width} {height}""#);
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="Helvetica, Arial, sans-serif">
<rect width="{width}" height="{height}" fill="{background}"/>
{body}</svg>
"#
    )
}

/// Room for the outer wall.
pub(super) const BORDER: f32 = 2.0;

/// The marks of a lone grid, the size of its picture, and how much of that lies outside the cells on each side.
pub(super) fn lone_grid(
    puzzle: PuzzleRef<'_>,
    solution: Option<&[u8]>,
    side: f32,
    medium: Medium,
) -> (Vec<Mark>, Point, f32) {
    let mut marks = Vec::new();
    let margin = super::grid::draw(&mut marks, puzzle, solution, [BORDER; 2], side, medium);
    let size = super::grid::size(puzzle.rules(), side).map(|length| length + 2.0 * BORDER);
    (marks, size, BORDER + margin)
}

impl Puzzle {
    /// Draws the puzzle's grid and clues as an SVG image. A `solution` fills in the other cells, and is ignored if it
    /// has a different number of cells. The setter's title and prose, if any, become the image's title and description.
    pub fn to_svg(&self, solution: Option<&Solution>) -> String {
        let digits = solution.map(Solution::digits).filter(|digits| digits.len() == self.rules().cell_count());
        self.image(digits, SCREEN)
    }

    pub(super) fn image(&self, solution: Option<&[u8]>, medium: Medium) -> String {
        let (marks, size, _) = lone_grid(self.as_ref(), solution, usual_side(self.rules()), medium);
        let image = write([(marks, size)].into_iter());
        let Some(source) = self.as_ref().source() else { return image };
        described(&image, &source.credit(), &source.prose)
    }
}

pub(super) fn usual_side(rules: &Rules) -> f32 {
    24.0 * rules.outline().longer_extent() as f32
}

/// Adds a title and a description to an image.
pub(super) fn described(image: &str, title: &str, description: &str) -> String {
    image.replacen('\n', &format!("\n<title>{}</title>\n<desc>{}</desc>\n", escaped(title), escaped(description)), 1)
}
