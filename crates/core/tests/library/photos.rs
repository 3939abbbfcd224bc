//! Photos and screenshots, all made from our own `print`. `PICTURES=overwrite` makes those in `examples` again.

use crate::camera::{photograph, render};
use crate::{puzzle, solver};
use chacha20::ChaCha8Rng;
use image::{DynamicImage, ImageFormat, RgbImage, imageops};
use ninefold_core::{Booklet, Event, Failure, Format, Generator, Hint, Input, Order, Puzzle, Reader, Stream, Task};
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use std::io::Cursor;

const PROPER: &str = ".2738..1..1...6735.......293.5692.8...........6.1745.364.......9518...7..8..6534.";
const SOLUTION: &str = "527389416819426735436751829375692184194538267268174593643217958951843672782965341";
const WIDTH: u32 = 420;

fn made(generator: Generator, count: usize) -> Vec<Puzzle> {
    generator.take(count).unwrap().into_iter().map(|made| made.puzzle).collect()
}

fn page(puzzles: &[Puzzle]) -> String {
    let mut booklet = Booklet::new().per_page(puzzles.len()).page_size("150x180mm".parse().unwrap());
    // An improper puzzle is printed all the same.
    puzzles.iter().for_each(|puzzle| _ = booklet.add(&solver(), puzzle.clone()));
    booklet.to_svg().unwrap()
}

fn encoded(image: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn png(image: impl Into<DynamicImage>) -> Vec<u8> {
    encoded(image, ImageFormat::Png)
}

fn screenshot(svg: &str) -> Vec<u8> {
    png(render(svg, WIDTH, 0))
}

/// The output, and the messages.
fn run(task: Task, format: Format, reader: Reader) -> (String, Vec<String>) {
    let (mut bytes, mut messages) = (Vec::new(), Vec::new());
    let observe = |event: Event<'_>| {
        if let Event::Problem(problem) = event {
            messages.push(problem.to_string());
        }
    };
    Stream::new(solver(), task).format(format).run(reader, &mut bytes, observe).unwrap();
    (String::from_utf8(bytes).unwrap(), messages)
}

fn reader(picture: &[u8]) -> Reader {
    Reader::new([Input::text("", picture)])
}

fn lines(picture: &[u8]) -> Vec<String> {
    run(Task::new("convert").unwrap(), Format::Line, reader(picture)).0.lines().map(str::to_owned).collect()
}

fn record(command: &str, picture: &[u8]) -> Value {
    run(Task::new(command).unwrap(), Format::Json, reader(picture)).0.parse().unwrap()
}

fn refusal(picture: &[u8]) -> String {
    reader(picture).only_puzzle().unwrap_err().to_string()
}

/// The page of [`PROPER`], with further marks. In them a cell has the side 10, and the grid starts at the origin.
fn with_marks(marks: &str) -> String {
    let svg = page(&[puzzle(PROPER)]);
    let border = svg.lines().find(|line| line.starts_with("<path") && line.contains("#000000")).unwrap();
    let path = border.split('"').nth(1).unwrap().split(['M', 'L', ' ']);
    let [left, top, _, bottom] = path.filter_map(|it| it.parse::<f32>().ok()).collect::<Vec<_>>()[..] else { panic!() };
    let place = format!("translate({left} {top}) scale({})", (bottom - top) / 90.0);
    svg.replace("</svg>", &format!(r#"<g transform="{place}" text-anchor="middle">{marks}</g></svg>"#))
}

fn typed(cell: usize, digit: char, style: &str) -> String {
    format!(
        r#"<text x="{}" y="{}" font-size="6.2" {style}>{digit}</text>"#,
        cell % 9 * 10 + 5,
        (cell / 9 * 10) as f32 + 7.2
    )
}

/// An app's game with two right entries, a wrong one in r5c5, and pencilmarks.
fn game(style: &str) -> String {
    let entries = [(0, '5'), (9, '8'), (40, '5')].map(|(cell, digit)| typed(cell, digit, style)).concat();
    let marks = r##"<g font-size="2.6" fill="#555"><text x="22" y="23">4</text><text x="35" y="26">57</text></g>"##;
    with_marks(&(entries + marks))
}

fn entries_of_game() -> String {
    (0..81)
        .map(|cell| match cell {
            0 | 40 => '5',
            9 => '8',
            _ => '.',
        })
        .collect()
}

#[test]
fn distorted_pages_are_read_exactly_and_in_order() {
    let mut rng = ChaCha8Rng::seed_from_u64(9);
    for (seed, (size, count, side)) in
        (0..).zip([(9, 1, 700), (9, 1, 700), (9, 1, 700), (6, 1, 600), (4, 2, 700), (9, 4, 1100)])
    {
        let puzzles = made(Generator::new(solver(), seed).size(size), count);
        let photo = photograph(&render(&page(&puzzles), side * 7 / 10, seed as usize), side, &mut rng);
        assert_eq!(lines(&photo), puzzles.iter().map(Puzzle::to_string).collect::<Vec<_>>(), "seed {seed}");
    }
}

#[test]
fn any_format_depth_theme_and_pose_gives_the_same_puzzle() {
    let plain = render(&page(&[puzzle(PROPER)]), WIDTH, 0);
    let mut dark = plain.clone();
    imageops::invert(&mut dark);
    let transparent = image::GrayAlphaImage::from_fn(WIDTH, plain.height(), |x, y| [0, 255 - plain[(x, y)][0]].into());
    let pictures = [
        encoded(plain.clone(), ImageFormat::WebP),
        encoded(DynamicImage::from(plain.clone()).into_luma8(), ImageFormat::Jpeg),
        png(DynamicImage::from(plain.clone()).into_rgb16()),
        png(transparent),
        png(dark),
        png(imageops::rotate90(&plain)),
        png(imageops::rotate180(&plain)),
        png(imageops::flip_horizontal(&plain)),
        png(imageops::flip_horizontal(&imageops::rotate90(&plain))),
    ];
    for (at, picture) in pictures.iter().enumerate() {
        assert_eq!(lines(picture), [PROPER], "picture {at}");
    }
}

#[test]
fn grain_is_no_digit_and_a_close_neighbour_is_no_part_of_a_grid() {
    for (size, paper, seed) in [(9, "150x180mm", 0), (4, "a4", 0), (4, "a4", 1), (4, "a4", 2)] {
        let puzzles = made(Generator::new(solver(), seed).size(size), 4);
        let mut booklet = Booklet::new().per_page(4).page_size(paper.parse().unwrap());
        puzzles.iter().for_each(|puzzle| booklet.add(&solver(), puzzle.clone()).unwrap());
        let page = render(&booklet.to_svg().unwrap(), 700, seed as usize);
        let photo = photograph(&page, 1000, &mut ChaCha8Rng::seed_from_u64(seed));
        assert_eq!(lines(&photo), puzzles.iter().map(Puzzle::to_string).collect::<Vec<_>>(), "{size}, seed {seed}");
    }
}

#[test]
fn a_grid_may_have_tiles_or_boxes_alone() {
    let svg = page(&[puzzle(PROPER)]);
    let boxes: String = svg.lines().filter(|line| !line.contains("#727272")).collect();
    let tiles =
        svg.replace(r#"fill="white""#, r##"fill="#dde""##).replace(r##"stroke="#000000""##, r##"stroke="#727272""##);
    let tiles = tiles.replace("#727272", "white").replace(r#"stroke-width=""#, r#"stroke-width="4" data-was=""#);
    assert_eq!([boxes, tiles].map(|svg| lines(&screenshot(&svg))), [[PROPER], [PROPER]]);
}

#[test]
fn the_thick_lines_give_the_shape_of_a_box_however_the_page_is_turned() {
    let tall = made(Generator::new(solver(), 1).box_shape(3, 2), 1);
    let record = record("convert", &png(imageops::rotate90(&render(&page(&tall), WIDTH, 0))));
    assert_eq!((&record["puzzle"], &record["box"]), (&json!(tall[0].to_string()), &json!([3, 2])));
}

#[test]
fn entries_are_told_from_givens_and_a_wrong_one_is_told_first() {
    for style in [r##"fill="#2255cc""##, r##"fill="#888""##] {
        let picture = screenshot(&game(style));
        let converted = record("convert", &picture);
        assert_eq!(converted, json!({"puzzle": PROPER, "entries": entries_of_game(), "doubtful": []}));
        assert_eq!(record("solve", &picture)["result"]["solution"], SOLUTION);
        let hint = record("hint", &picture)["result"].take();
        assert_eq!(hint["wrong"], json!([{"cell": 40, "digit": 5}]), "{hint}");
        assert_eq!(record("hint", converted.to_string().as_bytes())["result"], hint);
        let piped = run(Task::new("hint").unwrap(), Format::Line, reader(converted.to_string().as_bytes()));
        assert_eq!(piped, ("Mistake: r5c5 is not 5.\n".to_owned(), Vec::new()));
        let game = reader(&picture).only_puzzle().unwrap();
        assert_eq!(puzzle(&game.to_json()).to_json(), game.to_json());
        let told = solver().hint(&game, None, Order::Player).unwrap();
        assert!(matches!(told, Hint::Mistakes { .. }), "{told:?}");
    }
}

#[test]
fn entries_move_with_their_puzzle() {
    let game = json!({"puzzle": PROPER, "entries": format!("{:.<81}", "5")}).to_string();
    for command in ["shuffle", "canon"] {
        let moved = record(command, game.as_bytes());
        let solved = record("solve", moved.to_string().as_bytes());
        let [entries, solution] = [&moved["entries"], &solved["result"]["solution"]].map(|it| it.as_str().unwrap());
        let cell = entries.find(|symbol| symbol != '.').unwrap();
        assert_eq!(
            (entries.trim_matches('.'), &moved["puzzle"].as_str().unwrap()[cell..=cell]),
            (&solution[cell..=cell], ".")
        );
    }
}

#[test]
fn handwritten_digits_are_entries() {
    let strokes = "M7 2.5 L3.6 2.2 L3 5 Q7.5 3.8 6.8 6.8 T2.5 7.6 M32 12.8 L31.6 15.6 L38 15 M36.2 12 L35.4 18.6 \
                   M42.6 13.4 Q46 10.5 46.4 14 L42.8 18 L48 17.4";
    let svg = with_marks(&format!(r##"<path d="{strokes}" fill="none" stroke="#555" stroke-width="0.45"/>"##));
    let photo = photograph(&render(&svg, 600, 1), 900, &mut ChaCha8Rng::seed_from_u64(2));
    let record = record("convert", &photo);
    assert_eq!(record, json!({"puzzle": PROPER, "entries": format!("{:.<81}", "5...........42"), "doubtful": []}));
}

#[test]
fn an_improper_puzzle_is_read_as_it_is_and_never_mended() {
    let clashing = PROPER.replacen('.', "2", 1);
    let sparse = format!("{:.<81}", &PROPER[..60]);
    for (givens, doubtful) in [(clashing, json!([0, 1])), (sparse, json!([]))] {
        let picture = screenshot(&page(&[puzzle(&givens)]));
        for command in ["solve", "convert", "check", "hint", "rate"] {
            let record = record(command, &picture);
            assert_eq!((&record["puzzle"], &record["doubtful"]), (&json!(givens), &doubtful), "{command}");
            assert_eq!(record["result"]["status"], "unsure", "{command}");
            assert!(record["result"]["message"].as_str().unwrap().ends_with(&givens));
        }
        // The doubt goes along a pipe.
        assert_eq!(record("solve", record("convert", &picture).to_string().as_bytes())["result"]["status"], "unsure");
        assert!(run(Task::new("print").unwrap(), Format::Svg, reader(&picture)).1[0].ends_with(&givens));
        assert_eq!(run(Task::new("convert").unwrap(), Format::Line, reader(&picture).as_read(true)).0.trim(), givens);
    }
}

#[test]
fn pictures_and_lines_share_a_table() {
    let unsure = screenshot(&page(&[puzzle(&PROPER.replacen('.', "2", 1))]));
    let inputs = [unsure, screenshot(&game(r#"fill="blue""#)), PROPER.into()].map(|bytes| Input::text("", bytes));
    let table = run(Task::solve(), Format::Csv, Reader::new(inputs)).0;
    let statuses: Vec<_> = table.lines().map(|row| row.split(',').nth(2).unwrap()).collect();
    assert_eq!(statuses, ["result_status", "unsure", "solved", "solved"]);
}

#[test]
fn an_entry_that_cannot_be_read_is_left_out_and_named() {
    let blue = r#"fill="blue""#;
    let picture = screenshot(&with_marks(
        &[(0, '5'), (9, '8'), (40, '2'), (40, '6'), (40, '4')].map(|(cell, digit)| typed(cell, digit, blue)).concat(),
    ));
    let record = record("convert", &picture);
    assert_eq!(record, json!({"puzzle": PROPER, "entries": format!("{:.<81}", "5........8"), "doubtful": [40]}));
    let (_, messages) = run(Task::new("hint").unwrap(), Format::Line, reader(&picture));
    assert_eq!(messages, ["the picture is not clear in r5c5; any entry there is left out"]);
}

#[test]
fn a_hidden_given_is_not_passed_over() {
    // The puzzle has one solution without its 3 in r1c4, too.
    assert!(solver().check(&puzzle(&PROPER.replacen('3', ".", 1))).is_ok());
    let page = render(&with_marks(r##"<circle cx="33" cy="0" r="9.5" fill="#a76"/>"##), WIDTH, 0);
    let photos = (0..3).map(|seed| photograph(&page, 800, &mut ChaCha8Rng::seed_from_u64(seed)));
    for picture in photos.chain([png(page.clone())]) {
        let record = record("convert", &picture);
        assert_eq!(record["result"]["status"], "unsure", "{record}");
        assert!(record["doubtful"].as_array().unwrap().contains(&json!(3)), "{record}");
    }
}

#[test]
fn a_variant_is_never_answered_as_a_classic_puzzle() {
    for rule in ["killer", "thermo", "arrow", "kropki", "x"] {
        let variant = Generator::new(solver(), 1).rule(rule).unwrap().take(1).unwrap().remove(0);
        // With this many givens the classic rules alone leave one solution, so only the marks can tell.
        let mut givens = variant.solution.digits().to_vec();
        givens.iter_mut().step_by(4).for_each(|given| *given = 0);
        for puzzle in [Puzzle::new(variant.puzzle.rules().clone(), &givens).unwrap(), variant.puzzle] {
            let found = solver().solve(&reader(&screenshot(&page(&[puzzle]))).only_puzzle().unwrap());
            assert!(matches!(&found, Err(Failure::Unsure(why)) if why.contains("variant")), "{rule}: {found:?}");
        }
    }
    for size in [6, 9] {
        let jigsaw = made(Generator::new(solver(), 1).size(size).rule("jigsaw").unwrap(), 1);
        assert_eq!(lines(&screenshot(&page(&jigsaw))), ["unsure"]);
    }
}

#[test]
fn a_rule_from_the_options_explains_the_marks() {
    let diagonal = made(Generator::new(solver(), 2).rule("x").unwrap(), 1);
    let read = reader(&screenshot(&page(&diagonal))).variant("x".parse().unwrap()).only_puzzle().unwrap();
    assert_eq!(solver().solve(&read).unwrap(), solver().solve(&diagonal[0]).unwrap());
}

#[test]
fn a_printed_solution_beside_a_puzzle_is_skipped_with_a_warning() {
    let picture = png(render(&page(&[puzzle(SOLUTION), puzzle(PROPER)]), 700, 0));
    let (text, messages) = run(Task::new("convert").unwrap(), Format::Line, reader(&picture));
    assert_eq!((text.trim(), messages.len()), (PROPER, 1));
    assert_eq!(lines(&screenshot(&page(&[puzzle(SOLUTION)]))), [SOLUTION]);
}

#[test]
fn what_has_no_whole_grid_gets_advice() {
    let whole = render(&page(&[puzzle(PROPER)]), WIDTH, 0);
    let large = render(&page(&made(Generator::new(solver(), 1).size(12), 1)), 600, 0);
    let cropped = imageops::crop_imm(&whole, 0, 0, WIDTH * 7 / 10, whole.height()).to_image();
    let empty = render(&page(&[puzzle(&".".repeat(81))]), WIDTH, 0);
    for (at, image) in [cropped, large, empty, RgbImage::new(300, 200), RgbImage::new(1, 900)].into_iter().enumerate() {
        assert!(refusal(&png(image)).starts_with("no puzzle was found in the picture; it must show"), "picture {at}");
    }
    assert!(refusal(b"\0\0\0\x18ftypheic\0\0\0\0mif1").contains("export it as JPEG"));
    assert!(refusal(b"%PDF-1.7\n").contains("take a screenshot"));
    assert!(refusal(b"GIF89a\x01\0").contains("save it as PNG"));
    assert_eq!(lines(format!("RIFF\n{PROPER}").as_bytes()), [PROPER]);
}

#[test]
fn too_many_pixels_are_refused_by_the_header() {
    let mut jpeg = encoded(RgbImage::new(8, 8), ImageFormat::Jpeg);
    let frame = jpeg.windows(2).position(|marker| marker == b"\xFF\xC0").unwrap();
    jpeg[frame + 5..frame + 9].copy_from_slice(&[0x3E, 0x80, 0x3E, 0x80]);
    assert_eq!(refusal(&jpeg), "16000x16000 pixels exceed the limit of 250 million; scale it down");
}

#[test]
fn a_file_that_is_cut_off_after_its_first_grid_is_refused() {
    let image = render(&page(&[puzzle(PROPER), puzzle(PROPER)]), WIDTH, 0);
    let (jpeg, thumbnail) = (encoded(image.clone(), ImageFormat::Jpeg), b"\xFF\xEF\0\x08\xFF\xD8\xFF\xDA\xFF\xD9");
    let jpeg = [&jpeg[..2], thumbnail, &jpeg[2..]].concat();
    // A phone may append a film.
    assert_eq!(lines(&[&jpeg[..], b"\0\0\0\x18ftypmp42\xFF\xDA"].concat()), [PROPER; 2]);
    for whole in [jpeg, encoded(image.clone(), ImageFormat::WebP), png(image)] {
        assert!(refusal(&whole[..whole.len() * 3 / 4]).starts_with("the picture is damaged or cut off"));
    }
}

#[test]
fn a_damaged_file_gives_the_puzzle_or_a_message() {
    let (image, mut rng) = (render(&page(&[puzzle(PROPER)]), 280, 0), ChaCha8Rng::seed_from_u64(9));
    for format in [ImageFormat::Jpeg, ImageFormat::Png, ImageFormat::WebP] {
        let whole = encoded(image.clone(), format);
        for round in 0..16 {
            let (mut bytes, at) = (whole.clone(), rng.random_range(12..whole.len() >> (round / 2 % 4 * 2)));
            if round % 2 == 0 {
                bytes.truncate(at)
            } else {
                bytes[at] ^= 1 << rng.random_range(0..8)
            }
            let (text, messages) = run(Task::solve(), Format::Line, reader(&bytes));
            assert!(text.trim() == SOLUTION || !messages.is_empty(), "{format:?}, round {round}: {text}");
        }
    }
}

#[test]
fn the_examples_are_what_the_manual_says() {
    let path = |name: &str| format!("{}/../../examples/{name}", env!("CARGO_MANIFEST_DIR"));
    if std::env::var("PICTURES").is_ok_and(|it| it == "overwrite") {
        let photo = photograph(&render(&page(&[puzzle(PROPER)]), 500, 1), 640, &mut ChaCha8Rng::seed_from_u64(6));
        std::fs::write(path("photo.jpg"), photo).unwrap();
        std::fs::write(path("screenshot.png"), screenshot(&game(r##"fill="#2255cc""##))).unwrap();
    }
    let [photo, game] = ["photo.jpg", "screenshot.png"].map(|name| std::fs::read(path(name)).unwrap());
    assert_eq!(
        (lines(&photo), record("convert", &game)["entries"].take()),
        (vec![PROPER.to_owned()], json!(entries_of_game()))
    );
}
