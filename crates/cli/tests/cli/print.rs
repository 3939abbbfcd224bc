use crate::puzzles::*;
use crate::support::Folder;

#[test]
fn the_extension_chooses_the_format() {
    let folder = Folder::new();
    for (name, start) in [("a.pdf", "%PDF-"), ("a.svg", "<svg")] {
        folder.run(&["print", "--answers", EASY, SPARSE, "-o", name]).gives(0, &[]).says_nothing();
        assert!(std::fs::read(folder.path(name)).unwrap().starts_with(start.as_bytes()));
    }
}

#[test]
fn a_title_that_every_font_lacks_leaves_no_file() {
    let folder = Folder::new();
    folder.run(&["print", "--title", "\u{10FFFD}", EASY, "-o", "a.pdf"]).gives(2, &[]).says("U+10FFFD").says("--font");
    assert!(folder.names().is_empty());
}

#[test]
fn a_bad_puzzle_is_reported_and_keeps_its_number() {
    let folder = Folder::new();
    folder
        .run(&["print", TOO_SHORT, SIX_WAYS, EASY, "-o", "a.svg"])
        .gives(2, &[])
        .says("80 symbols")
        .says("more than one");
    assert!(["invalid", "multiple", "easy"].iter().all(|word| folder.read("a.svg").contains(word)));
}

#[test]
fn each_page_or_grid_can_have_a_file_of_its_own() {
    for (split, expected) in [
        ("page", &["a-001.svg", "a-002.svg"][..]),
        ("puzzle", &["a-009-answer.svg", "a-009.svg", "a-010-answer.svg", "a-010.svg"]),
    ] {
        let folder = Folder::new();
        folder
            .run(&["print", "--split", split, "--answers", "--start", "9", EASY, SPARSE, "-o", "a.svg"])
            .gives(0, &[]);
        assert_eq!(folder.names(), expected);
    }
    let folder = Folder::new().with("a-001.svg", &[EASY]);
    folder.run(&["print", "--split", "page", "a-001.svg", "-o", "a.svg"]).gives(2, &[]).says("also an input");
    folder.run(&["print", "--split", "page", EASY, "-o", "a.pdf"]).gives(2, &[]).says("ends in .svg");
}

#[test]
fn a_wrong_font_or_measure_is_named() {
    let folder = Folder::new().with("no.ttf", &["text"]);
    for (option, cause) in [
        ("--font=no.ttf", "not a TrueType"),
        ("--font=missing.ttf", "missing.ttf"),
        ("--paper=6x9", "6x9in"),
        ("--margin=wide", "15mm"),
        ("--margin=100", "no room"),
    ] {
        folder.run(&["print", option, EASY, "-o", "a.pdf"]).gives(2, &[]).says(cause);
    }
}

#[test]
fn a_book_is_a_pdf_and_its_options_need_it() {
    let folder = Folder::new();
    folder.run(&["print", "--book", "--author", "Your Name", EASY, SPARSE, "-o", "a.pdf"]).gives(0, &[]).says_nothing();
    let pdf = String::from_utf8_lossy(&std::fs::read(folder.path("a.pdf")).unwrap()).into_owned();
    assert!(["[0 0 432 648]", "/Outlines", "Your Name"].iter().all(|part| pdf.contains(part)));
    folder.run(&["print", "--book", EASY, "-o", "a.svg"]).gives(2, &[]).says("--book writes a PDF");
    folder.run(&["print", "--author", "Your Name", EASY, "-o", "b.pdf"]).gives(2, &[]).says("need --book");
    assert_eq!(folder.names(), ["a.pdf"]);
}
