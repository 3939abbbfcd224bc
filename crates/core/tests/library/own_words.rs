//! A setter's own name and sentence for a rule.

use crate::constraints::output;
use crate::{puzzle, solver};
use ninefold_core::{Booklet, Format, Language, Order, Puzzle, Task};
use serde_json::json;

/// Its one solution is 1423 2314 4231 3142. Without its rule, 2413 1324 4231 3142 would be another.
fn record(name: &str, sentence: &str) -> String {
    let rule = json!({"type": "pattern", "cells": [0, 1, 2], "pattern": "1..", "name": name, "sentence": sentence});
    json!({"puzzle": ".4.3.3.442313142", "constraints": [rule]}).to_string()
}

fn complaint(puzzle: &Puzzle) -> String {
    puzzle.verify("2413132442313142").unwrap_err().to_string()
}

fn hint(puzzle: &Puzzle, language: Language) -> String {
    solver().hint(puzzle, None, Order::Player).unwrap().text(language)
}

fn printed(puzzle: &Puzzle, language: Language) -> String {
    let mut booklet = Booklet::new().per_page(1).language(language);
    booklet.add(&solver(), puzzle.clone()).unwrap();
    booklet.to_svg().unwrap()
}

/// The names of its elements, and all their text, read as a browser would.
fn parsed(svg: &str) -> (Vec<String>, String) {
    use quick_xml::events::Event;
    let (mut reader, mut names, mut texts) = (quick_xml::Reader::from_str(svg), Vec::new(), Vec::new());
    loop {
        match reader.read_event().unwrap() {
            Event::Start(tag) if tag.name().as_ref() == "text" => {
                let text = reader.read_text(tag.name()).unwrap();
                assert!(!text.as_ref().contains('<'), "{svg}");
                texts.push(quick_xml::escape::unescape(text.as_ref()).unwrap().into_owned());
            }
            Event::Start(tag) | Event::Empty(tag) => names.push(tag.name().as_ref().to_owned()),
            Event::Eof => return (names, texts.join(" ")),
            _ => {}
        }
    }
}

fn assert_shown(puzzle: &Puzzle, name: &str, sentence: &str) {
    let mut texts = vec![complaint(puzzle) + "."];
    for language in [Language::English, Language::Chinese] {
        texts.extend([hint(puzzle, language), parsed(&printed(puzzle, language)).1]);
    }
    for text in texts {
        assert!(text.contains(name) && text.contains(sentence), "{text}");
        assert!(!text.contains("1..") && !text.contains(char::is_control), "{text:?}");
    }
}

#[test]
fn they_show_in_a_complaint_in_a_hint_and_in_print() {
    let puzzle = puzzle(&record("low start", "The line starts low."));
    assert_shown(&puzzle, "low start", "The line starts low.");
    assert_eq!(complaint(&puzzle), "the claimed solution breaks low start 1, at r1c1. The line starts low");
}

#[test]
fn they_are_kept_in_every_form() {
    let record = record("a \"low\", start", "从低处开始");
    for format in [Format::Line, Format::Csv, Format::FPuzzles] {
        let written = output(Task::convert(), format, &record);
        assert_eq!(puzzle(&written).rules(), puzzle(&record).rules(), "{written}");
    }
}

#[test]
fn markup_and_braces_stay_text() {
    let (name, sentence) = ("<b>{cell}</b>", "</text><script>a &amp; b</script> ]]> {} {words}.");
    let marked = puzzle(&record(name, sentence));
    assert_shown(&marked, name, sentence);
    let plain = puzzle(&record("name", "Sentence."));
    assert_eq!(parsed(&printed(&marked, Language::English)).0, parsed(&printed(&plain, Language::English)).0);
    assert_eq!(parsed(&marked.to_svg(None)).0, parsed(&plain.to_svg(None)).0);
}

#[test]
fn control_characters_become_spaces() {
    let record = record("red\u{1b}[31m\0name", "One\r\ntwo\u{7}\u{9b}three\u{2028}four.");
    assert_shown(&puzzle(&record), "red [31m name", "One two three four.");
    let pretty = output(Task::convert(), Format::Pretty, &record);
    assert!(
        pretty.contains("red [31m name") && !pretty.contains(|it: char| it.is_control() && it != '\n'),
        "{pretty:?}"
    );
}

/// XML has no way to write these two, so a picture with one would not open.
#[test]
fn a_picture_has_no_noncharacters() {
    let svg = printed(&puzzle(&record("a\u{fffe}b", "c\u{ffff}d.")), Language::English);
    assert!(!svg.contains(['\u{fffe}', '\u{ffff}']));
}

#[test]
fn a_table_keeps_the_punctuation_of_a_sentence() {
    let record = record("“山”", "从 1 开始。");
    assert_eq!(puzzle(&output(Task::convert(), Format::Csv, &record)), puzzle(&record));
}
