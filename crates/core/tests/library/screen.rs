//! What `layout` gives a program that shows a grid: its drawings, light and dark, and the room for pencilmarks.
//! The checks read the SVG, or look at its pixels.

use crate::camera::render;
use crate::solver;
use image::RgbImage;
use serde_json::{Value, json};
use std::collections::BTreeSet;

type Pixel = [u8; 3];

const BACKGROUND: Pixel = [0x1C, 0x21, 0x2C];
/// The dimmer of the colours that the page writes digits in.
const ENTRY: Pixel = [0x93, 0xAA, 0xFF];

fn layout(record: &Value) -> Value {
    let request = json!({"command": "layout", "puzzle": record});
    solver().call(&request.to_string()).unwrap().parse::<Value>().unwrap()["records"][0]["result"].take()
}

fn examples() -> Vec<Value> {
    let text = std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/rules.jsonl")).unwrap();
    text.lines().map(|line| line.parse().unwrap()).collect()
}

fn with_rules(constraints: Value) -> Value {
    layout(&json!({"puzzle": ".".repeat(81), "constraints": constraints}))
}

fn with_drawings(drawings: Value) -> Value {
    layout(&json!({"puzzle": ".".repeat(81), "imported_with": {"drawings": drawings}}))
}

fn circle(centre: [f64; 2], side: f64, fill: Option<&str>, outline: Option<&str>) -> Value {
    json!({"type": "circle", "points": [centre], "size": [side, side], "fill": fill, "colour": outline})
}

fn numbers<const N: usize>(list: &Value) -> [f32; N] {
    std::array::from_fn(|at| list[at].as_f64().unwrap() as f32)
}

fn places(layout: &Value) -> impl Iterator<Item = [f32; 2]> {
    layout["places"].as_array().unwrap().iter().map(numbers)
}

/// A drawing as pixels, 100 to the side of a cell.
struct Picture {
    pixels: RgbImage,
    inset: f32,
}

impl Picture {
    fn new(layout: &Value, svg: &str) -> Self {
        let inset = layout["inset"].as_f64().unwrap() as f32;
        let columns = places(layout).map(|[_, column]| column + 1.0).fold(0.0, f32::max);
        let width = 100.0 * columns / (1.0 - 2.0 * inset);
        let pixels = render(svg, width.round() as u32, 0);
        Self { pixels, inset: inset * width }
    }

    fn of(layout: &Value, key: &str) -> Self {
        Self::new(layout, layout[key].as_str().unwrap())
    }

    /// In cells, from the top left of the grid.
    fn at(&self, x: f32, y: f32) -> Pixel {
        self.pixels.get_pixel((self.inset + 100.0 * x) as u32, (self.inset + 100.0 * y) as u32).0
    }

    /// A pixel for each hundredth of a cell, within the margins of `room`.
    fn within(&self, [row, column]: [f32; 2], room: [f32; 4]) -> impl Iterator<Item = Pixel> {
        let [left, top, right, bottom] = room.map(|it| it as u32);
        let middle = |step: u32| (step as f32 + 0.5) / 100.0;
        (top..100 - bottom)
            .flat_map(move |y| (left..100 - right).map(move |x| self.at(column + middle(x), row + middle(y))))
    }
}

/// As the Web Content Accessibility Guidelines define it.
fn contrast(one: Pixel, other: Pixel) -> f32 {
    let [one, other] = [one, other].map(|pixel| {
        let [red, green, blue] = pixel.map(|part| ((f32::from(part) / 255.0 + 0.055) / 1.055).powf(2.4));
        0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    });
    one.max(other) / one.min(other)
}

/// No ink of the lines of the SVG that `is_kept` picks lies in any cell's room.
fn assert_clear(layout: &Value, is_kept: impl Fn(&str) -> bool, name: &str) {
    let is_frame = |line: &str| line.contains("svg") || line.contains(r#"fill="white""#);
    let svg: String = layout["svg"].as_str().unwrap().lines().filter(|&it| is_frame(it) || is_kept(it)).collect();
    let picture = Picture::new(layout, &svg);
    assert!(picture.pixels.iter().any(|&level| level < 100), "{name} has no ink");
    for (cell, place) in places(layout).enumerate() {
        let room = numbers(&layout["room"][cell]);
        assert!(room[0] + room[2] <= 60.0 && room[1] + room[3] <= 60.0, "{name}, cell {cell}: {room:?}");
        assert!(picture.within(place, room).all(|it| it == [255; 3]), "{name}, cell {cell}: {room:?}");
    }
}

#[test]
fn no_text_wall_or_cage_lies_in_the_room_for_pencilmarks() {
    let large = [json!({"puzzle": ".".repeat(256)}), json!({"puzzle": ".".repeat(369), "layout": "samurai"})];
    for record in examples().iter().chain(&large) {
        // The diagonals are the only other lines with square ends.
        let is_wall = |line: &str| line.contains(r#"linecap="square""#) && !line.contains("#bfbfbf");
        let is_kept = |line: &str| line.starts_with("<text") || line.contains("dasharray") || is_wall(line);
        assert_clear(&layout(record), is_kept, &record["name"].to_string());
    }
}

#[test]
fn no_dot_or_sign_lies_in_the_room_for_pencilmarks() {
    let ours = with_rules(json!([
        {"type": "black-dot", "cells": [0, 1]},
        {"type": "white-dot", "cells": [1, 10]},
        {"type": "greater-than", "cells": [30, 31]},
        {"type": "quadruple", "cells": [60, 61, 69, 70], "digits": [1, 2]},
    ]));
    assert_clear(&ours, |line| line.starts_with("<path"), "ours");
    let theirs = with_drawings(json!([
        circle([4.0, 4.0], 0.6, Some("#ffffff"), Some("#000000")),
        {"type": "rectangle", "points": [[1.0, 1.5]], "size": [0.25, 0.25], "angle": 45, "fill": "#ff0000"},
        {"type": "line", "points": [[7, 0], [7, 2], [8, 2]], "size": [0.2, 0], "colour": "#000000"},
    ]));
    assert_clear(&theirs, |line| line.starts_with("<path"), "theirs");
}

#[test]
fn a_cell_loses_room_only_for_what_it_has() {
    let plain = with_rules(json!([]))["room"].take();
    assert!(plain[0][0].as_u64() > plain[0][2].as_u64(), "a thick wall needs more than a thin one");
    assert!(numbers::<4>(&plain[0]).iter().all(|&margin| margin <= 6.0));
    let lines = json!([{"type": "thermo", "cells": [0, 1, 11]}, {"type": "arrow", "cells": [40, 41, 51]}]);
    assert_eq!(with_rules(lines)["room"], plain);
    for sum in [4, 12] {
        let caged = with_rules(json!([{"type": "cage", "cells": [0, 1], "value": sum}]))["room"].take();
        assert!(numbers::<4>(&caged[0])[1] > 25.0, "the marks lie under the sum {sum}, and not beside it");
        assert!(numbers::<4>(&caged[1]).iter().all(|&margin| margin <= 12.0));
    }
    let letter = json!({"type": "text", "points": [[4.5, 4.5]], "size": [0, 0.7], "text": "W", "colour": "#000000"});
    assert_eq!(with_drawings(json!([letter]))["room"], plain, "beside it there is no use for the room");
}

#[test]
fn on_a_dark_screen_any_fill_keeps_its_hue_and_a_digit_readable() {
    let levels = [0_u8, 128, 200, 255];
    let colours: Vec<Pixel> = (0..64).map(|at| [at / 16, at / 4 % 4, at % 4].map(|it| levels[it])).collect();
    let centre = |at: usize| [at % 9, at / 9].map(|it| it as f64 + 0.5);
    let fill = |(at, [red, green, blue]): (usize, &Pixel)| {
        circle(centre(at), 0.8, Some(&format!("#{red:02x}{green:02x}{blue:02x}")), None)
    };
    let picture = Picture::of(&with_drawings(colours.iter().enumerate().map(fill).collect()), "dark_svg");
    for (at, colour) in colours.iter().enumerate() {
        let shown = picture.at(centre(at)[0] as f32, centre(at)[1] as f32);
        assert!(contrast(shown, ENTRY) >= 3.0, "{colour:?} is {shown:?}");
        assert_eq!(contrast(shown, BACKGROUND) > 1.4, *colour != [255; 3], "{colour:?} is {shown:?}");
        for (one, other) in (0..9).map(|pair| (pair / 3, pair % 3)) {
            assert!(colour[one] <= colour[other] || shown[one] > shown[other], "{colour:?} is {shown:?}");
        }
    }
}

#[test]
fn on_a_dark_screen_dots_stay_black_and_white_and_masks_vanish() {
    let ours = with_rules(json!([
        {"type": "black-dot", "cells": [0, 1]},
        {"type": "white-dot", "cells": [9, 10]},
        {"type": "greater-than", "cells": [18, 19]},
    ]));
    let drawn = |black_outline, white_fill| {
        with_drawings(json!([
            circle([1.0, 0.5], 0.24, Some("#000000"), black_outline),
            circle([1.0, 1.5], 0.24, white_fill, Some("#000000")),
            circle([1.0, 2.5], 0.24, Some("#ffffff"), None),
        ]))
    };
    for layout in [ours, drawn(None, Some("#ffffff")), drawn(Some("#010101"), None)] {
        let picture = Picture::of(&layout, "dark_svg");
        assert_eq!([0.5, 1.5, 2.5].map(|y| picture.at(1.0, y)), [[0; 3], [255; 3], BACKGROUND]);
        assert!((10..20).any(|step| contrast(picture.at(1.0 + step as f32 / 100.0, 0.5), BACKGROUND) > 7.0), "a rim");
        assert!(contrast(picture.at(3.0, 4.5), BACKGROUND) > 7.0, "a wall");
    }
}

#[test]
fn on_a_dark_screen_a_text_stands_out_from_what_it_is_on() {
    let cases = [(0.4, "#000000", "#ffffff"), (0.4, "#ffffff", "#000000"), (1.0, "#000000", "#ffffff")];
    for (side, fill, colour) in cases.into_iter().chain([(1.0, "#ffffff", "#000000")]) {
        let text = json!({"type": "text", "points": [[1, 0.5]], "size": [0, 0.3], "text": "8", "colour": colour});
        let layout = with_drawings(json!([circle([1.0, 0.5], side, Some(fill), Some("#000000")), text]));
        let picture = Picture::of(&layout, "dark_svg");
        let face = picture.at(1.13, 0.5);
        let is_clear = |step: u8| contrast(picture.at(1.04, 0.4 + f32::from(step) / 100.0), face) > 4.5;
        assert!((0..20).any(is_clear), "{colour} on {fill} of {side}");
    }
}

#[test]
fn shapes_share_a_tint_only_if_rules_tie_them_together() {
    // The third rule joins the first two. The fourth shares a cell with them, but no shape.
    let tied = [[0, 1, 12, 13], [24, 25, 27, 28], [13, 12, 27, 28], [1, 2, 39, 40]].map(Vec::from);
    let unrelated = (0..12).map(|at| vec![45 + at, 66 + at]);
    for kind in ["clone", "same-digits"] {
        let rules = tied.iter().cloned().chain(unrelated.clone()).map(|cells| json!({"type": kind, "cells": cells}));
        let layout = with_rules(rules.collect());
        for key in ["svg", "dark_svg"] {
            let picture = Picture::of(&layout, key);
            let tint = |cell: usize| picture.at((cell % 9) as f32 + 0.5, (cell / 9) as f32 + 0.5);
            assert_eq!([12, 24, 27].map(tint), [tint(0); 3]);
            assert!((45..57).all(|cell| tint(cell) == tint(cell + 21)));
            assert_eq!([0, 39, 80].into_iter().chain(45..57).map(tint).collect::<BTreeSet<_>>().len(), 15);
        }
    }
}
