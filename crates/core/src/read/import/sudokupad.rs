//! Imports SudokuPad's own format. It states little more than the board and the givens. Other rules are only drawings
//! and prose, which are kept for `infer` to interpret.

use crate::grid::{Drawing, DrawingKind, Error, Geometry, Point, Rule, Rules, Source, WHITE, faded};
use crate::read::cells::PuzzleWithRules;
use crate::read::import::link;
use crate::read::import::lz;
use crate::read::import::sudokupad_short;
use crate::read::import::svg_path::strokes;
use crate::read::import::values::{colour, is_no_cage, length, list, metadata, text, whole_number};
use crate::rules::kind_named;
use serde_json::Value;

/// The pixels across one cell. Line thicknesses, font sizes and SVG paths are given in pixels.
const PIXELS: f32 = 64.0;

fn payload(text: &str) -> Option<&str> {
    link::payload(text, &["scl", "ctc"])
}

pub(crate) fn recognises(text: &str) -> bool {
    let is_its_json = || serde_json::from_str::<Value>(text).is_ok_and(|json| json["cells"][0][0].is_object());
    let may_be_json = text.starts_with('{') && text.contains("\"cells\"") && text.contains("\"regions\"");
    payload(text).is_some() || (may_be_json && !text.contains("\"puzzle\"") && is_its_json())
}

pub(crate) fn read(text: &str) -> Result<PuzzleWithRules, Error> {
    let text = link::unpacked(payload(text), text)?;
    let json = serde_json::from_str(&text).or_else(|_| serde_json::from_str(&sudokupad_short::to_json(&text)));
    let json: Value = json.map_err(|_| lz::damaged())?;
    let area = GridArea::new(&json)?;
    let said = |name: &str| metadata(&json, &json["cages"], name);
    let mut source = Source { title: said("title"), author: said("author"), prose: said("rules"), ..Source::default() };
    let (values, stored) = (area.values(&json), area.crop(&said("solution")));
    let mut geometry = area.divide(&json, &mut source)?;
    let has = |digit: usize| values.contains(&digit.to_string()) || stored.contains(&char::from(b'0' + digit as u8));
    if geometry.digit_count <= 9 && has(0) && !has(geometry.digit_count) && !stored.contains(&'.') {
        geometry = geometry.clone().with_digits(0..=geometry.digit_count - 1)?;
    }
    let digits: Vec<_> = values.iter().map(|it| it.parse().map_or(0, |it| geometry.rank_or_blank(it).into())).collect();
    source.solution = stored.iter().map(|&symbol| geometry.rank_of_symbol(symbol)).collect();
    if stored
        .iter()
        .zip(&source.solution)
        .any(|(symbol, &rank)| rank == 0 && symbol.is_alphanumeric() && *symbol != '0')
    {
        source.unread.push("a stored solution with other symbols than the grid's digits".to_owned());
    }
    if json["metadata"]["norowcol"] == true || said("norowcol") == "true" {
        source.unread.push("rows and columns that may repeat digits".to_owned());
    }
    source.drawings.extend(area.drawings(&json, &digits));
    let mut rules = Rules::on(geometry);
    for kind in ["antiknight", "antiking"].into_iter().filter_map(kind_named) {
        let is_global = list(&json["global"]).iter().any(|name| name == kind.name);
        if json["metadata"][kind.name] == true || said(kind.name) == "true" || is_global {
            rules = rules.with(Rule::new(kind, [], []))?;
        }
    }
    PuzzleWithRules::new(rules.with_source(source.imported())?, &digits)
}

/// Where the grid lies among the `cells`, which may include a margin for outside clues. Every pair is `[row, column]`.
struct GridArea {
    all: [usize; 2],
    corner: [usize; 2],
    sides: [usize; 2],
}

fn places(cells: &Value) -> impl Iterator<Item = [usize; 2]> {
    list(cells).iter().filter_map(|cell| Some([whole_number(&cell[0])?, whole_number(&cell[1])?]))
}

impl GridArea {
    fn new(json: &Value) -> Result<Self, Error> {
        let all = [list(&json["cells"]).len(), list(&json["cells"][0]).len()];
        let in_regions = list(&json["regions"]).iter().flat_map(places).filter(|it| it[0] < all[0] && it[1] < all[1]);
        let in_regions: Vec<_> = in_regions.collect();
        let along = |axis: usize| in_regions.iter().map(move |place| place[axis]);
        let corner = [0, 1].map(|axis| along(axis).min().unwrap_or(0));
        let sides = [0, 1].map(|axis| along(axis).max().map_or(all[axis], |last| last + 1 - corner[axis]));
        // If the regions cover too little, as when the player must find the rest, they do not show where the grid is.
        let is_grid = 2 * in_regions.len() > sides[0].saturating_mul(sides[1]) && sides[0] > 3 && sides[1] > 3;
        let area = if is_grid { Self { all, corner, sides } } else { Self { all, corner: [0; 2], sides: all } };
        Geometry::of_grid(area.sides[0], area.sides[1]).map(|_| area)
    }

    fn cell(&self, place: [usize; 2]) -> Option<usize> {
        let [row, column] = [0, 1].map(|axis| place[axis].wrapping_sub(self.corner[axis]));
        (row < self.sides[0] && column < self.sides[1]).then(|| row * self.sides[1] + column)
    }

    fn grid_places(&self) -> impl Iterator<Item = [usize; 2]> {
        let [top, left] = self.corner;
        (top..top + self.sides[0]).flat_map(move |row| (left..left + self.sides[1]).map(move |column| [row, column]))
    }

    /// What is written in each cell of the grid.
    fn values(&self, json: &Value) -> Vec<String> {
        self.grid_places().map(|[row, column]| text(&json["cells"][row][column]["value"]).trim().to_owned()).collect()
    }

    /// A stored solution without its margin.
    fn crop(&self, solution: &str) -> Vec<char> {
        let symbols: Vec<char> = solution.chars().collect();
        if symbols.len() == self.all[0] * self.all[1] {
            return self.grid_places().map(|[row, column]| symbols[row * self.all[1] + column]).collect();
        }
        symbols
    }

    /// The board, with the regions if they divide it evenly. Any others are only drawn.
    fn divide(&self, json: &Value, source: &mut Source) -> Result<Geometry, Error> {
        let [rows, columns] = self.sides;
        let (plain, size) = (Geometry::of_grid(rows, columns)?, rows.max(columns));
        let regions = list(&json["regions"]).iter().map(|it| places(it).filter_map(|place| self.cell(place)).collect());
        let regions: Vec<Vec<usize>> = regions.take(rows * columns).collect();
        let (mut labels, mut taken) = (vec![None; rows * columns], Vec::new());
        for (number, region) in regions.iter().enumerate() {
            if region.len() == size && region.iter().all(|&cell| labels[cell].is_none()) {
                for &cell in region {
                    labels[cell] = Some(number);
                }
                taken.push(number);
            }
        }
        let labels: Option<Vec<usize>> = labels.into_iter().collect();
        for (number, region) in regions.iter().enumerate() {
            if !(labels.is_some() && taken.contains(&number)) && region.len() < rows * columns {
                source.drawings.extend(Drawing::of_walls(region, &plain.outline));
            }
        }
        labels.map_or_else(|| plain.clone().with_boxes(None), |labels| plain.clone().with_boxes_or_regions(&labels))
    }

    fn point(&self, place: &Value) -> Option<Point> {
        Some([length(&place[1])? - self.corner[1] as f32, length(&place[0])? - self.corner[0] as f32])
    }

    fn centre(&self, place: [usize; 2]) -> Point {
        [1, 0].map(|axis| place[axis] as f32 + 0.5 - self.corner[axis] as f32)
    }

    /// The drawings, from the bottom layer to the top. A cell's value that is outside the grid, or is not a digit, is
    /// drawn as text.
    fn drawings(&self, json: &Value, digits: &[usize]) -> Vec<Drawing> {
        let mut drawings = Vec::new();
        drawings.extend(list(&json["underlays"]).iter().flat_map(|shape| self.shape(shape, true)));
        drawings.extend(list(&json["lines"]).iter().flat_map(|line| self.lines(line, DrawingKind::Line)));
        drawings.extend(list(&json["arrows"]).iter().flat_map(|line| self.lines(line, DrawingKind::Arrow)));
        drawings.extend(list(&json["cages"]).iter().filter_map(|cage| self.cage(cage)));
        drawings.extend(list(&json["overlays"]).iter().flat_map(|shape| self.shape(shape, false)));
        for (row, cells) in list(&json["cells"]).iter().enumerate() {
            for (column, value) in list(cells).iter().map(|cell| text(&cell["value"])).enumerate() {
                if !value.is_empty() && self.cell([row, column]).is_none_or(|cell| digits[cell] == 0) {
                    drawings.push(Drawing::of_text(self.centre([row, column]), &value, 0.6, None));
                }
            }
        }
        drawings
    }

    fn lines(&self, line: &Value, mark: DrawingKind) -> Vec<Drawing> {
        let (width, colour) = (length(&line["thickness"]).unwrap_or(2.0) / PIXELS, colour(&line["color"]));
        let in_cells = |[x, y]: Point| [x / PIXELS - self.corner[1] as f32, y / PIXELS - self.corner[0] as f32];
        let paths: Vec<Vec<Point>> = match line["d"].as_str() {
            Some(path) => strokes(path).into_iter().map(|it| it.into_iter().map(in_cells).collect()).collect(),
            None => vec![list(&line["wayPoints"]).iter().filter_map(|place| self.point(place)).collect()],
        };
        paths.into_iter().map(|points| Drawing::new(mark, points, [width, 0.0], colour)).collect()
    }

    /// A circle or a rectangle, and its text.
    fn shape(&self, item: &Value, is_underlay: bool) -> Vec<Drawing> {
        let Some(centre) = self.point(&item["center"]) else { return Vec::new() };
        let size = ["width", "height"].map(|key| length(&item[key]).unwrap_or(0.0));
        let angle = length(&item["angle"]).unwrap_or(0.0);
        let mark = if item["rounded"] == true { DrawingKind::Circle } else { DrawingKind::Rectangle };
        let mut shape = Drawing { angle, ..Drawing::new(mark, vec![centre], size, colour(&item["borderColor"])) };
        shape.fill = colour(&item["backgroundColor"]);
        // SudokuPad shades cells at half strength, unless their colour says otherwise.
        if is_underlay && size[0] > 0.95 && text(&item["backgroundColor"]).trim_start_matches('#').len() == 6 {
            (shape.fill, shape.colour) = (shape.fill.map(|fill| faded(fill, 128)), None);
        }
        let (height, ink) = (length(&item["fontSize"]).unwrap_or(24.0) + 4.0, colour(&item["textColor"]));
        let ink = ink.or(colour(&item["color"])).or(shape.fill.filter(|&fill| fill == 0).map(|_| WHITE));
        let label = Drawing { angle, ..Drawing::of_text(centre, &text(&item["text"]), height / PIXELS, ink) };
        if size.contains(&0.0) { vec![label] } else { vec![shape, label] }
    }

    fn cage(&self, cage: &Value) -> Option<Drawing> {
        let is_hidden = cage["hidden"] == true || cage["style"] == "hidden";
        if is_no_cage(cage) || cage["type"] == "rowcol" || (is_hidden && cage["unique"] != true) {
            return None;
        }
        let centres = places(&cage["cells"]).map(|place| self.centre(place)).collect();
        let mark = if is_hidden { DrawingKind::HiddenCage } else { DrawingKind::Cage };
        Some(Drawing::of_cage(mark, centres, &text(&cage["value"])))
    }
}
