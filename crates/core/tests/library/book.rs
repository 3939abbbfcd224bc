//! Whole books, read back from their PDF.

use crate::{puzzle, solver};
use lopdf::{Document, Object};
use ninefold_core::{Book, Booklet, Puzzle, Sections};
use serde_json::json;

/// Three classic puzzles, and two each of killers, jigsaws, samurai and thermos, in no order.
fn collection() -> Vec<Puzzle> {
    include_str!("book.jsonl").lines().map(puzzle).collect()
}

fn book() -> Booklet {
    Booklet::new().title("Rainy Days").book(Book::new().author("Your Name").imprint("© Your Name\nISBN 0"))
}

/// An improper puzzle is printed too.
fn print(mut booklet: Booklet, puzzles: &[Puzzle]) -> Result<Vec<u8>, String> {
    puzzles.iter().for_each(|puzzle| _ = booklet.add(&solver(), puzzle.clone()));
    booklet.to_pdf().map_err(|error| error.to_string())
}

#[derive(Default)]
struct Page {
    /// In the order in which they are drawn.
    texts: Vec<String>,
    type_sizes: Vec<f32>,
    line_widths: Vec<f32>,
}

impl Page {
    fn read(document: &Document, id: lopdf::ObjectId) -> Self {
        let fonts = document.get_page_fonts(id).unwrap();
        let (mut page, mut encoding, mut width) = (Self::default(), None, 1.0);
        for operation in document.get_and_decode_page_content(id).unwrap().operations {
            let number = |at: usize| operation.operands[at].as_float().unwrap();
            match &operation.operator[..] {
                "q" => width = 1.0,
                "w" => width = number(0),
                "S" | "s" => page.line_widths.push(width),
                "cm" | "Tm" => assert_eq!(number(3).abs(), 1.0, "sizes are taken as they are stated"),
                "Tf" => {
                    encoding = fonts[operation.operands[0].as_name().unwrap()].get_font_encoding(document).ok();
                    page.type_sizes.push(number(1));
                }
                "BT" => page.texts.push(String::new()),
                "Tj" | "TJ" => {
                    let parts = operation.operands[0].as_array().map_or(&operation.operands[..], Vec::as_slice);
                    for bytes in parts.iter().flat_map(Object::as_str) {
                        let text = Document::decode_text(encoding.as_ref().unwrap(), bytes).unwrap();
                        page.texts.last_mut().unwrap().push_str(&text);
                    }
                }
                _ => {}
            }
        }
        page
    }

    fn has(&self, text: &str) -> bool {
        self.texts.iter().any(|own| own == text)
    }

    /// The number after the first text that starts so.
    fn number_after(&self, start: &str) -> usize {
        let rest = self.texts.iter().find_map(|text| text.strip_prefix(start)).unwrap();
        rest.trim_start_matches(['s', ' ']).split('–').next().unwrap().parse().unwrap()
    }
}

fn pages(pdf: &[u8]) -> Vec<Page> {
    let document = Document::load_mem(pdf).unwrap();
    document.page_iter().map(|id| Page::read(&document, id)).collect()
}

/// The depth, the title and the page of each.
fn bookmarks(pdf: &[u8]) -> Vec<(usize, String, usize)> {
    let outline = Document::load_mem(pdf).unwrap().get_toc().unwrap().toc;
    outline.into_iter().map(|item| (item.level, item.title, item.page)).collect()
}

fn prose(pages: &[Page]) -> String {
    pages.iter().flat_map(|page| page.texts.clone()).collect::<Vec<_>>().join(" ")
}

fn assert_printable(pdf: &[u8]) {
    let pages = pages(pdf);
    assert!(pages.iter().any(|page| !page.line_widths.is_empty() && !page.type_sizes.is_empty()));
    for (page, number) in pages.iter().zip(1..) {
        assert_eq!(page.line_widths.iter().find(|&&width| width < 0.75), None, "page {number}");
        assert_eq!(page.type_sizes.iter().find(|&&size| size < 7.0), None, "page {number}");
    }
}

#[test]
fn the_contents_and_the_bookmarks_lead_to_right_hand_pages() {
    let pdf = print(book(), &collection()).unwrap();
    let (pages, parts) = (pages(&pdf), Vec::from_iter(bookmarks(&pdf).into_iter().filter(|it| it.0 == 1)));
    assert!(["Rainy Days", "11 puzzles, easy to hard", "Your Name"].iter().all(|text| pages[0].has(text)));
    assert_eq!(pages[1].texts, ["© Your Name", "ISBN 0"]);
    assert_eq!(pages.len() % 2, 0);
    let kinds = parts.iter().map(|(_, title, _)| title.split([' ', ':']).next().unwrap());
    let expected = ["Contents", "How", "Classic", "Killer", "Jigsaw", "Samurai", "Thermo", "Answers"];
    assert_eq!(Vec::from_iter(kinds), expected);
    for (_, title, page) in &parts[1..] {
        assert!(page % 2 == 1 && pages[page - 1].has(title.split(':').next().unwrap()), "{title}");
        let mut line = pages[2].texts.iter().skip_while(|text| *text != title);
        assert_eq!(line.find_map(|text| text.parse().ok()), Some(*page), "{title}");
    }
}

#[test]
fn each_puzzle_points_to_its_own_answer() {
    let (puzzles, order) = (collection(), [3, 10, 0, 8, 1, 9, 2, 4, 5, 6, 7]);
    let pdf = print(book().start(101), &puzzles).unwrap();
    let (pages, bookmarks) = (pages(&pdf), bookmarks(&pdf));
    // What follows a number and its caption.
    let grid = |page: &Page, number: &str| {
        page.texts.iter().skip_while(|text| *text != number).skip(2).cloned().collect::<String>()
    };
    for (puzzle, number) in order.map(|at| &puzzles[at]).into_iter().zip((101..).map(|it: u32| it.to_string())) {
        let at = bookmarks.iter().find(|it| it.1 == format!("Puzzle {number}")).unwrap().2;
        let digits = |digits: &[u8]| digits.iter().filter(|&&it| it != 0).map(u8::to_string).collect::<String>();
        assert!(pages[at - 1].has(&at.to_string()), "{number}");
        assert!(grid(&pages[at - 1], &number).contains(&digits(&puzzle.givens())), "{number}");
        let first = pages[at - 1].number_after("Answers: page");
        let answer = pages[first - 1..].iter().take(2).find(|page| page.has(&number)).unwrap();
        assert!(grid(answer, &number).starts_with(&digits(solver().solve(puzzle).unwrap().digits())), "{number}");
    }
}

#[test]
fn it_teaches_the_kinds_that_it_has_and_no_others() {
    let pdf = print(book(), &collection()).unwrap();
    let (all, bookmarks) = (pages(&pdf), bookmarks(&pdf));
    let lessons = bookmarks.iter().skip(2).take_while(|it| it.0 == 2);
    let titles = Vec::from_iter(lessons.clone().map(|it| &it.1));
    assert_eq!(titles, ["The basic rules", "Killer", "Jigsaw", "Samurai", "Thermo"]);
    let openers = all.iter().filter(|page| page.texts.first().is_some_and(|text| text.starts_with("Chapter")));
    for ((_, title, page), opener) in lessons.zip(openers) {
        assert!(all[page - 1].has(title) && opener.number_after("How to play: page") == *page, "{title}");
    }
    assert!(prose(&all).contains("add up to the small number in its corner"));
    let classic = prose(&pages(&print(book(), &collection()[..1]).unwrap()));
    assert!(classic.contains("from 1 to 9") && classic.contains("exactly one solution") && !classic.contains("cage"));
}

#[test]
fn a_rule_without_a_lesson_of_its_own_stays_under_its_grid() {
    let whisper = |value: usize| {
        let rules = [
            json!({"type": "whisper", "cells": [0, 1], "value": value}),
            json!({"type": "thermo", "cells": [2, 3], "name": "Riser", "sentence": "It goes up."}),
        ];
        puzzle(&json!({"puzzle": ".".repeat(81), "constraints": rules, "rules": "Have fun."}).to_string())
    };
    let pages = pages(&print(book().per_page(1), &[whisper(4), whisper(5)]).unwrap());
    for value in [4, 5] {
        let rule = format!("differ by at least {value}.");
        let mut texts = pages.chunks(1).map(prose);
        assert!(texts.any(|text| text.contains(&rule) && text.contains("It goes up.")), "{value}");
    }
    let prose = prose(&pages);
    assert!(prose.contains("differ between puzzles") && !prose.contains("exactly one solution"));
}

#[test]
fn no_line_is_thinner_and_no_type_smaller_than_a_printer_takes() {
    let every_rule = include_str!("../../../../examples/rules.jsonl").lines().map(puzzle);
    let drawings = [
        json!({"type": "line", "points": [[0.5, 0.5], [1.5, 0.5]], "size": [0.005, 0.005], "colour": "#f00"}),
        json!({"type": "text", "points": [[2.5, 0.5]], "size": [0.05, 0.05], "text": "tiny", "colour": "#000"}),
    ];
    let wordy = json!({
        "puzzle": collection()[0].to_string(), "title": "WM".repeat(60), "rules": "Mind the rules. ".repeat(150),
        "imported_with": {"drawings": drawings},
    });
    let mut caged: serde_json::Value = serde_json::from_str(&collection()[4].to_json()).unwrap();
    caged["cages"] =
        json!([{"cells": [0, 1], "sum": solver().solve(&collection()[4]).unwrap().digits()[..2].iter().sum::<u8>()}]);
    let hard_cases = [wordy, caged].map(|record| puzzle(&record.to_string()));
    let puzzles: Vec<_> = collection().into_iter().chain(every_rule).chain(hard_cases).collect();
    assert_printable(&print(book(), &puzzles).unwrap());
    let sheets = Booklet::new().answers(true).sections(Sections::Both);
    assert_printable(&print(sheets.page_size("6x9in".parse().unwrap()), &puzzles).unwrap());
    // The layout counts on narrower letters than these.
    let wide = book().title(&"WOW ".repeat(40)).font(dejavu::serif::bold().to_vec()).unwrap();
    assert_printable(&print(wide.page_size("a5".parse().unwrap()), &collection()).unwrap());
}

#[test]
fn a_book_that_a_printer_would_not_take_is_refused() {
    let refusal = |booklet: Booklet| print(booklet, &collection()[..2]).unwrap_err();
    let crowded = print(book().page_size("a6".parse().unwrap()).per_page(6), &collection()).unwrap_err();
    assert!(crowded.contains("the page of puzzle 1 would need type below 7 pt"), "{crowded}");
    assert!(refusal(book().first_page(2)).contains("must be odd"));
    assert!(refusal(book().page_size("70x100mm".parse().unwrap())).contains("75 mm"));
    assert!(refusal(book().title(&"long ".repeat(500))).contains("past the limit"));
    assert!(refusal(book().book(Book::new().imprint(&"a\n".repeat(200)))).contains("imprint is too long"));
    assert!(refusal(book().book(Book::new().author("a\u{7}"))).contains("in the author"));
    assert!(book().to_svg().unwrap_err().to_string().contains("is a PDF"));
}

#[test]
fn puzzles_that_are_alone_of_their_kind_share_a_chapter() {
    let pdf = print(book(), &collection()[..4]).unwrap();
    let titles = Vec::from_iter(bookmarks(&pdf).into_iter().filter(|it| it.0 == 1).map(|it| it.1));
    assert_eq!(titles[2..4], ["Classic Sudoku: easy to medium", "Mixed puzzles: medium to hard"]);
}
