//! Plain worksheets: each page has the title, its grids and its number.

use super::card::Card;
use super::design::{Design, check_text};
use super::entry::Entry;
use super::layout::{Frame, Page, usual_size};
use super::page::{Mark, SMALLEST_TYPE, Text};
use super::sections::{Section, gather};
use crate::grid::Error;

/// The heights that the title, a section's heading and the page number take, in points.
const TITLE: f32 = 32.0;
const SECTION: f32 = 14.0;
const FOOTER: f32 = 16.0;
/// This many puzzles of one level fill a page, and are worth a section of their own.
const ENOUGH_FOR_A_SECTION: usize = 4;

pub(super) fn check(design: &Design) -> Result<(), Error> {
    check_text(&design.title(), "title")?;
    frame(design, false).check()?;
    if heading(design, design.has_answers, 0).size < SMALLEST_TYPE {
        return Err(Error::new("the title is too long for the page"));
    }
    Ok(())
}

pub(super) fn sections<'a>(design: &Design, entries: &'a [Entry]) -> Vec<Section<'a>> {
    gather(design, entries, &|entry| entry.kind(design.language), ENOUGH_FOR_A_SECTION)
}

pub(super) fn pages(design: &Design, entries: &[Entry]) -> impl Iterator<Item = Vec<Mark>> {
    let (mut pages, mut answers) = (Vec::new(), Vec::new());
    let usual_size = usual_size(entries);
    for section in sections(design, entries) {
        let name = if design.sections.is_some() { section.heading(design) } else { String::new() };
        if design.has_answers {
            answers.extend(section.cards.iter().map(Card::answer));
        }
        for page in frame(design, false).pages(section.cards, usual_size) {
            pages.push((page, name.clone()));
        }
    }
    for page in frame(design, true).pages(answers, usual_size) {
        pages.push((page, String::new()));
    }
    pages.into_iter().enumerate().map(|(at, (page, section))| marks(design, at, &page, section))
}

fn header(design: &Design, of_answers: bool) -> f32 {
    if design.sections.is_some() && !of_answers { TITLE + SECTION } else { TITLE }
}

fn frame(design: &Design, of_answers: bool) -> Frame<'_> {
    Frame::new(design, header(design, of_answers) + FOOTER)
}

fn heading(design: &Design, of_answers: bool, page: usize) -> Text {
    let text = match (of_answers, design.title()) {
        (true, title) if title.is_empty() => design.language.printed("answers", &[]),
        (true, title) => design.language.printed("answers-to", &[("title", &title)]),
        (false, title) => title,
    };
    let [left, top] = design.corner(page);
    Text { is_bold: true, ..Text::new(text, [left, top + 18.0], 0.0, 20.0) }.fitted(design.area()[0])
}

fn marks(design: &Design, at: usize, page: &Page<'_>, section: String) -> Vec<Mark> {
    let ([left, top], [width, height]) = (design.corner(at), design.area());
    let of_answers = page.cards().any(|card| card.is_answer);
    let footer = Text::new(design.page_number(at).to_string(), [left + width / 2.0, top + height - 2.5], 0.5, 9.0);
    let mut marks = vec![Mark::Text(heading(design, of_answers, at)), Mark::Text(Text { grey: 0.4, ..footer })];
    if !section.is_empty() {
        let section = Text { grey: 0.2, ..Text::new(section, [left, top + TITLE + 4.0], 0.0, 13.0) };
        marks.push(Mark::Text(section.shortened(width)));
    }
    page.draw(&mut marks, [left, top + header(design, of_answers)]);
    marks
}
