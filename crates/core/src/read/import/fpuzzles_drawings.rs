//! Imports the cosmetic drawings and the cell colours of f-puzzles.

use crate::grid::{Drawing, DrawingKind, Point, Rules, faded};
use crate::read::import::values::{colour, is_no_cage, length, list, text};
use serde_json::Value;

/// A drawing with one of these tags only repeats a rule, for programs that do not support that rule's key.
const COPY_TAGS: [&str; 3] = ["fromConstraint", "isNewConstraint", "isLLConstraint"];

/// The drawings that may stand for an unknown rule: all but metadata, fog, and the copies of known rules.
pub(crate) fn unexplained(json: &Value, rules: &Rules) -> Vec<Drawing> {
    let items = |key: &str| list(&json[key]).iter().filter(|item| COPY_TAGS.iter().all(|tag| item[tag].is_null()));
    let mut drawings = Vec::new();
    for (cell, item) in list(&json["grid"]).iter().flat_map(list).enumerate() {
        if let Some(fill) = colour(&item["c"]).or(colour(&item["cArray"][0])) {
            let shading = Drawing::new(DrawingKind::Rectangle, vec![rules.centre(&[cell])], [1.0; 2], None);
            drawings.push(Drawing { fill: Some(faded(fill, 160)), ..shading });
        }
    }
    for item in items("line") {
        let width = length(&item["width"]).unwrap_or(0.25) / 2.0;
        for line in list(&item["lines"]).iter().map(centres) {
            let cells: Vec<_> = line.iter().filter_map(|&point| rules.outline().cell_under(point)).collect();
            if rules.list.iter().all(|rule| rule.cells != cells || cells.is_empty()) {
                drawings.push(Drawing::new(
                    DrawingKind::Line,
                    line,
                    [width, 0.0],
                    colour(&item["outlineC"]).or(Some(0)),
                ));
            }
        }
    }
    let cages = items("cage").filter(|cage| !is_no_cage(cage));
    drawings
        .extend(cages.map(|cage| Drawing::of_cage(DrawingKind::Cage, centres(&cage["cells"]), &text(&cage["value"]))));
    for (key, mark) in
        [("rectangle", DrawingKind::Rectangle), ("circle", DrawingKind::Circle), ("text", DrawingKind::Text)]
    {
        drawings.extend(items(key).flat_map(|item| shape(item, mark)));
    }
    drawings
}

/// The centres of cells with names like `R1C2`. In SudokuPad's extension, a row or a column may have a fraction.
fn centres(names: &Value) -> Vec<Point> {
    let centre = |name: &Value| {
        let (row, column) = name.as_str()?.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
        Some([column.parse::<f64>().ok()? as f32 - 0.5, row.parse::<f64>().ok()? as f32 - 0.5])
    };
    list(names).iter().filter_map(centre).collect()
}

/// A shape at the centre of its cells, and its text.
fn shape(item: &Value, mark: DrawingKind) -> Vec<Drawing> {
    let (cells, angle) = (centres(&item["cells"]), length(&item["angle"]).unwrap_or(0.0));
    let centre = [0, 1].map(|axis| cells.iter().map(|cell| cell[axis]).sum::<f32>() / cells.len() as f32);
    let size = ["width", "height"].map(|key| length(&item[key]).unwrap_or(0.5));
    let height = 0.7 * length(&item["size"]).unwrap_or(size[1]);
    let label = Drawing { angle, ..Drawing::of_text(centre, &text(&item["value"]), height, colour(&item["fontC"])) };
    let outline = Drawing::new(mark, vec![centre], size, colour(&item["outlineC"]));
    let shape = Drawing { angle, fill: colour(&item["baseC"]), ..outline };
    if cells.is_empty() { Vec::new() } else { vec![shape, label] }
}
