//! The chapters, each behind a page that opens it, and their answers.

use super::column::{BODY, Column, PART, SMALL, SUBTITLE, Style};
use super::front::Listed;
use super::leaf::{Leaf, Leaves, frame, rule};
use crate::grid::{BLACK, Error, WHITE};
use crate::logic::{Language, Level};
use crate::render::card::Card;
use crate::render::design::Design;
use crate::render::entry::Entry;
use crate::render::layout::Page;
use crate::render::page::{Mark, THINNEST_LINE};
use crate::render::pdf::Bookmark;
use crate::render::sections::{capitalised, gather, levels};
use std::collections::HashMap;

/// Fewer puzzles of a level are not worth an opening page of their own.
const ENOUGH_FOR_A_CHAPTER: usize = 10;

pub(super) struct Chapter<'a> {
    /// "Killer Sudoku"
    title: String,
    /// "Easy to hard", or empty if the title says that.
    levels: String,
    pub(super) cards: Vec<Card<'a>>,
    /// Which of the lessons it needs most.
    pub(super) lesson: usize,
    /// The hardest level in the whole book.
    hardest: Option<Level>,
}

impl<'a> Chapter<'a> {
    pub(super) fn all(design: &Design, entries: &'a [Entry]) -> Vec<Self> {
        let (language, mut counts) = (design.language, HashMap::new());
        entries.iter().for_each(|entry| *counts.entry(entry.kind(language)).or_insert(0) += 1);
        // In a setter's collection, each puzzle may be the only one of its kind. Those share a chapter.
        let (mixed, lone_kinds) = (language.printed("mixed", &[]), counts.values().filter(|&&it| it == 1).count());
        let kind_of = |entry: &Entry| match entry.kind(language) {
            kind if counts[&kind] == 1 && lone_kinds > 1 => mixed.clone(),
            kind => kind,
        };
        // In Chinese, the name of the classic kind already ends in this word.
        let sudoku = language.printed("title", &[]);
        let (mut chapters, hardest) = (Vec::new(), entries.iter().filter_map(|entry| entry.level).max());
        for section in gather(design, entries, &kind_of, ENOUGH_FOR_A_CHAPTER) {
            let (title, levels) = match (&section.kind, levels(section.cards.iter(), language)) {
                (kind, _) if kind.is_empty() => (section.heading(design), None),
                (kind, levels) if *kind == mixed || kind.ends_with(&sudoku) => (kind.clone(), levels),
                (kind, levels) => (language.printed("book.kind", &[("kind", kind)]), levels),
            };
            let mut cards = section.cards;
            cards.iter_mut().for_each(|card| card.captions = card.captions.clone().map(capitalised));
            let (title, levels) = (capitalised(title), levels.unwrap_or_default());
            chapters.push(Self { title, levels, cards, lesson: 0, hardest });
        }
        chapters
    }

    /// "Killer Sudoku: easy to hard"
    fn name(&self, language: Language) -> String {
        if self.levels.is_empty() {
            return self.title.clone();
        }
        language.printed("book.with-levels", &[("title", &self.title), ("levels", &self.levels)])
    }

    /// "Puzzles 1–16"
    fn puzzles(&self, language: Language) -> String {
        match &self.cards[..] {
            [only] => language.printed("book.puzzle", &[("number", &only.number)]),
            cards => language.printed("book.puzzles", &[("numbers", &span(cards.iter().map(|card| card.number)))]),
        }
    }
}

/// "120 puzzles, easy to expert"
pub(super) fn summary(chapters: &[Chapter<'_>], language: Language) -> String {
    let cards = chapters.iter().flat_map(|chapter| &chapter.cards);
    let count = match cards.clone().filter(|card| card.entry.puzzle.is_some()).count() {
        1 => language.printed("book.one-puzzle", &[]),
        count => language.printed("book.count", &[("count", &count)]),
    };
    language.listed([count].into_iter().chain(levels(cards, language)))
}

/// "7–12" for rising numbers, or "7" if they are all the same.
fn span(mut numbers: impl Iterator<Item = u64>) -> String {
    let first = numbers.next().unwrap_or_default();
    match numbers.last() {
        Some(last) if last != first => format!("{first}–{last}"),
        _ => first.to_string(),
    }
}

/// Adds every chapter, and then the answers. Returns their lines in the contents.
pub(super) fn add_pages<'a>(
    leaves: &mut Leaves<'a>,
    chapters: &[Chapter<'a>],
    usual_size: usize,
    how_to_play: &Bookmark,
) -> Result<(Vec<Listed>, Listed), Error> {
    let (design, language) = (leaves.design, leaves.design.language);
    let mut plans = Vec::new();
    for chapter in chapters {
        let opener = leaves.turn_to_right();
        let pages = frame(design).pages(chapter.cards.clone(), usual_size);
        (0..=pages.len()).for_each(|_| _ = leaves.push(Leaf::default()));
        plans.push((opener, pages));
    }
    let (mut answers, answer_pages) = add_answers(leaves, chapters, usual_size)?;
    let answer_page = |card: &Card<'_>| answer_pages[&card.number];

    let mut listed = Vec::new();
    for (at, (chapter, (opener, pages))) in chapters.iter().zip(plans).enumerate() {
        let (lesson, first_answer) = (how_to_play.children[chapter.lesson].page, answer_page(&chapter.cards[0]));
        leaves.page(opener).marks = opening(design, opener, at + 1, chapter, [lesson, first_answer])?;
        let mut bookmark = Bookmark::new(chapter.name(language), opener);
        for (page, grids) in (opener + 1..).zip(pages) {
            for card in grids.cards() {
                let name = language.printed("book.puzzle", &[("number", &card.number)]);
                bookmark.children.push(Bookmark::new(format!("{name} {}", card.entry.credit()).trim().into(), page));
            }
            let pages = span(grids.cards().map(|card| design.page_number(answer_page(card))));
            let foot = if pages.contains('–') {
                language.printed("book.answers-across", &[("pages", &pages)])
            } else {
                language.printed("book.answers-at", &[("page", &pages)])
            };
            *leaves.page(page) = with_grids(grids, bookmark.title.clone(), foot);
        }
        answers.children.push(Bookmark::new(bookmark.title.clone(), first_answer));
        listed.push(Listed { bookmark, puzzles: chapter.puzzles(language) });
    }
    Ok((listed, Listed::plain(answers)))
}

fn with_grids(grids: Page<'_>, head: String, foot: String) -> Leaf<'_> {
    Leaf { marks: Vec::new(), grids: Some(grids), head: Some(head), foot: Some(foot) }
}

/// Also returns the page of each puzzle's answer, by the puzzle's number.
fn add_answers<'a>(
    leaves: &mut Leaves<'a>,
    chapters: &[Chapter<'a>],
    usual_size: usize,
) -> Result<(Bookmark, HashMap<u64, usize>), Error> {
    let (design, language) = (leaves.design, leaves.design.language);
    let bookmark = Bookmark::new(language.printed("answers", &[]), leaves.turn_to_right());
    leaves.push(Leaf::bare(opener(design, bookmark.page, |column| {
        column.headline(&bookmark.title, PART);
        divider(column);
        column.paragraph(&language.printed("book.bold", &[]), BODY);
    })?));
    let cards = chapters.iter().flat_map(|chapter| &chapter.cards).map(Card::answer).collect();
    let mut pages = HashMap::new();
    for grids in frame(design).pages(cards, usual_size) {
        pages.extend(grids.cards().map(|card| (card.number, leaves.next_page())));
        let head = language.printed("book.answers-to", &[("numbers", &span(grids.cards().map(|card| card.number)))]);
        leaves.push(with_grids(grids, head, String::new()));
    }
    Ok((bookmark, pages))
}

fn opener(design: &Design, page: usize, write: impl Fn(&mut Column)) -> Result<Vec<Mark>, Error> {
    Column::display(design, page, 0.38, write).ok_or_else(|| Error::new("the name of a chapter is too long for a page"))
}

/// The page that opens a chapter. It points to the pages of its lesson and its answers.
fn opening(
    design: &Design,
    page: usize,
    number: usize,
    chapter: &Chapter<'_>,
    pointed_to: [usize; 2],
) -> Result<Vec<Mark>, Error> {
    let (language, [lesson, answers]) = (design.language, pointed_to.map(|page| design.page_number(page)));
    let levels = || chapter.cards.iter().filter_map(|card| card.entry.level);
    let only_level = levels().min().filter(|&lowest| levels().max() == Some(lowest));
    opener(design, page, |column| {
        column.paragraph(&language.printed("book.chapter", &[("number", &number)]), Style { grey: 0.3, ..BODY });
        column.skip(0.8);
        column.is_quoted = true;
        column.headline(&chapter.title, Style { size: 2.7, ..PART });
        column.skip(0.4);
        column.paragraph(&capitalised(chapter.levels.clone()), SUBTITLE);
        if let Some(level) = only_level {
            column.skip(1.0);
            pips(column, level, chapter.hardest.unwrap_or(level).max(Level::Hard));
        }
        divider(column);
        if let Some(level) = only_level {
            column.paragraph(&language.printed(&format!("book.about-{level}"), &[]), BODY);
            column.skip(1.5);
        }
        column.paragraph(&chapter.puzzles(language), Style { is_bold: true, ..BODY });
        column.skip(0.5);
        column.paragraph(&language.printed("book.lesson-at", &[("page", &lesson)]), SMALL);
        column.paragraph(&language.printed("book.answers-at", &[("page", &answers)]), SMALL);
    })
}

fn divider(column: &mut Column) {
    column.skip(2.0);
    column.marks.push(rule([column.at[0] + 0.35 * column.width, column.at[1]], 0.3 * column.width));
    column.skip(2.0);
}

/// A disc for each level up to the hardest. Those up to `level` are filled.
fn pips(column: &mut Column, level: Level, hardest: Level) {
    let steps = &Level::ALL[..=hardest as usize];
    let (size, middle) = (0.9 * column.em, column.at[0] + column.width / 2.0);
    for (at, &step) in steps.iter().enumerate() {
        let from_middle = at as f32 - (steps.len() - 1) as f32 / 2.0;
        let centre = [middle + 1.6 * size * from_middle, column.at[1] + size / 2.0];
        let disc = |width: f32, colour| Mark::Stroke { points: vec![centre; 2], width, colour };
        column.marks.push(disc(size, BLACK));
        if step > level {
            column.marks.push(disc(size - 2.0 * THINNEST_LINE, WHITE));
        }
    }
    column.at[1] += size;
}
