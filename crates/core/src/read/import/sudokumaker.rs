//! Imports the links and files of Sudoku Maker: the board, the drawings, and a note of whatever is not understood.

use crate::grid::{Drawing, DrawingKind, Error, Geometry, Point, Rules, Source};
use crate::read::cells::PuzzleWithRules;
use crate::read::import::link;
use crate::read::import::lz;
use crate::read::import::sudokumaker_rules::Constraints;
use crate::read::import::values::{colour, length, list, text, whole_number};
use serde_json::Value;

/// How `{"formatVersion` starts when it is compressed.
const START: &str = "N4IgZg9gTgtghg";
// Some of the numbers in a constraint's `type`.
const REGIONS: usize = 1;
const JAVASCRIPT: usize = 1000;
const ROWS_AND_COLUMNS: usize = 2003;
/// The limit on constraints. Real puzzles have up to about 40.
const MOST_ITEMS: usize = 500;
/// The limit on the JSON of the built-in constraints, since a few bytes may expand to many of our rules.
const MOST_BYTES: usize = 64 << 10;

fn payload(text: &str) -> Option<&str> {
    link::payload(text, &[""]).filter(|payload| payload.starts_with(START))
}

fn puzzle_in(text: &str) -> Option<Value> {
    let json: Value = serde_json::from_str(text).ok()?;
    [&json["puzzle"], &json["sudoku"]].into_iter().find(|puzzle| puzzle["cells"].is_array()).cloned()
}

pub(crate) fn recognises(text: &str) -> bool {
    payload(text).is_some()
        || (text.starts_with('{') && text.contains("\"formatVersion\"") && puzzle_in(text).is_some())
}

pub(crate) fn read(link: &str) -> Result<PuzzleWithRules, Error> {
    let puzzle = &puzzle_in(&link::unpacked(payload(link), link)?).ok_or_else(lz::damaged)?;
    let items: Vec<&Value> = list(&puzzle["constraints"]).iter().filter(|item| item["disabled"] != true).collect();
    let stated = items.iter().filter(|item| whole_number(&item["type"]) < Some(JAVASCRIPT));
    if items.len() > MOST_ITEMS || stated.map(|item| item.to_string().len()).sum::<usize>() > MOST_BYTES {
        return Err(Error(format!("the puzzle exceeds the limit of {MOST_ITEMS} constraints, or 64 KiB of them")));
    }
    let [title, author, prose] = ["name", "author", "comment"].map(|key| text(&puzzle[key]));
    let mut source = Source { title, author, prose, ..Source::default() };
    let mut rules = Rules::on(board(puzzle, &items, &mut source)?);
    let cells = list(&puzzle["cells"]);
    let rank = |cell: usize| whole_number(&cells.get(cell)?["value"]).map(|digit| rules.geometry.rank_or_blank(digit));
    let ranks: Vec<u8> = (0..rules.cell_count()).map(|cell| rank(cell).unwrap_or(0)).collect();
    let is_given = |cell: usize| cells.get(cell).is_some_and(|cell| cell["given"] == true);
    if (0..ranks.len()).any(|cell| is_given(cell) && rank(cell) == Some(0)) && rules.geometry.lowest_digit == 1 {
        source.unread.push("a given that is none of the grid's digits".to_owned());
    }
    let digits: Vec<usize> = (0..ranks.len()).map(|cell| if is_given(cell) { ranks[cell].into() } else { 0 }).collect();
    // Setters leave their solution in the cells that are not given.
    if !ranks.contains(&0) && digits.contains(&0) {
        source.solution = ranks;
    }
    let board = rules.clone();
    for item in &items {
        match whole_number(&item["type"]) {
            Some(0 | ROWS_AND_COLUMNS | 4000 | 4001) => {}
            Some(JAVASCRIPT) => {
                let name = [&item["name"], &item["definition"]["name"]].into_iter().find_map(Value::as_str);
                let name: String = name.unwrap_or_default().chars().take(80).collect();
                source.unread.push(format!("the setter's JavaScript {name:?}, which is never run"));
            }
            Some(2000..=2002) => source.drawings.extend(drawings(item, &board)),
            _ => {
                let found =
                    Constraints { all: &items, board: &board }.rules_of(item).ok_or(Error::new("it is not known"));
                match found.and_then(|found| found.into_iter().try_fold(rules.clone(), Rules::with_foreign)) {
                    Ok(more) => rules = more,
                    Err(why) => source.unread.push(format!("a rule of the type {} ({why})", text(&item["type"]))),
                }
            }
        }
    }
    source.unread.dedup();
    PuzzleWithRules::new(rules.with_source(source.imported())?, &digits)
}

fn board(puzzle: &Value, items: &[&Value], source: &mut Source) -> Result<Geometry, Error> {
    let (is_custom, number) = (puzzle["type"] == "custom", |key: &str| whole_number(&puzzle[key]));
    let [rows, columns] = if is_custom { ["height", "width"] } else { ["size"; 2] }.map(|key| number(key).unwrap_or(9));
    let mut geometry = Geometry::of_grid(rows, columns)?;
    if is_custom {
        match geometry.clone().with_digits(number("minDigit").unwrap_or(1)..=number("maxDigit").unwrap_or(9)) {
            Ok(own) if items.iter().any(|item| item["type"] == ROWS_AND_COLUMNS) => geometry = own,
            other => {
                source.unread.push("rows and columns that may repeat digits".to_owned());
                geometry = other.unwrap_or(geometry);
            }
        }
    }
    let divided = |item: &&Value| {
        let labels: Option<Vec<usize>> = list(&item["regions"]).iter().map(whole_number).collect();
        geometry.clone().with_boxes_or_regions(&labels?).ok()
    };
    items
        .iter()
        .filter(|item| item["type"] == REGIONS)
        .find_map(divided)
        .map_or_else(|| geometry.clone().with_boxes(None), Ok)
}

fn drawings(item: &Value, board: &Rules) -> Vec<Drawing> {
    let (style, mut drawings) = (&item["style"], Vec::new());
    for line in list(&item["lines"]) {
        let points = list(line).iter().filter_map(|point| Some([length(&point["x"])?, length(&point["y"])?]));
        let width = length(&style["thickness"]).unwrap_or(0.15);
        drawings.push(Drawing::new(DrawingKind::Line, points.collect(), [width, 0.0], colour(&style["color"])));
    }
    for cage in list(&item["cages"]) {
        let cells = list(&cage["cells"]).iter().filter_map(whole_number).filter(|&cell| cell < board.cell_count());
        let centres = cells.map(|cell| board.centre(&[cell])).collect();
        drawings.push(Drawing::of_cage(DrawingKind::Cage, centres, &text(&cage["value"])));
    }
    for symbol in list(&item["symbols"]) {
        let centre = [0, 1].map(|axis| length(&symbol[axis]).unwrap_or(0.0));
        drawings.push(drawing_of(&item["params"][whole_number(&symbol[2]).unwrap_or(0)], centre));
    }
    drawings
}

fn drawing_of(style: &Value, centre: Point) -> Drawing {
    let number = |key: &str| length(&style[key]).unwrap_or(0.0);
    let (angle, outline, fill) = (number("angle"), colour(&style["stroke"]), colour(&style["fill"]));
    let shape = |mark, size| Drawing { angle, fill, ..Drawing::new(mark, vec![centre], size, outline) };
    match style["type"].as_str() {
        Some("text") => Drawing { angle, ..Drawing::of_text(centre, &text(&style["text"]), number("size"), fill) },
        Some("ellipse") => shape(DrawingKind::Circle, [2.0 * number("rx"), 2.0 * number("ry")]),
        Some("arrow") => {
            let (sine, cosine) = angle.to_radians().sin_cos();
            let end = |share: f32| [centre[0] + share * cosine, centre[1] + share * sine];
            let ends = vec![end(-number("length") / 2.0), end(number("length") / 2.0)];
            Drawing::new(DrawingKind::Arrow, ends, [number("strokeWidth"), 0.0], outline)
        }
        _ => shape(DrawingKind::Rectangle, [number("width"), number("height")]),
    }
}
