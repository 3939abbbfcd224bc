//! A book's chapters, each with its opening page, and the answers at the back.

use super::column::{BODY, Column, PART, SMALL, SUBTITLE, Style};
use super::front::ContentsLine;
use super::pages::{BookPage, BookPages, frame, thin_line};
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

/// A kind of puzzle gets a chapter for each level only if its levels have this many puzzles on average.
const ENOUGH_FOR_A_CHAPTER: usize = 10;

pub(super) struct Chapter<'a> {
    /// Such as "Killer Sudoku".
    title: String,
    /// The range of levels, such as "easy to hard". It is empty if the title already says that.
    levels: String,
    pub(super) cards: Vec<Card<'a>>,
    /// The index of the lesson that its opening page points to.
    pub(super) lesson: usize,
    /// The hardest level in the whole book.
    hardest: Option<Level>,
}

impl<'a> Chapter<'a> {
    pub(super) fn all(design: &Design, entries: &'a [Entry]) -> Vec<Self> {
        let language = design.language;
        let mut counts = HashMap::new();
        for entry in entries {
            *counts.entry(entry.kind(language)).or_insert(0) += 1;
        }
        // In a setter's collection, each puzzle may be the only one of its kind. Those share a chapter.
        let mixed = language.printed("mixed", &[]);
        let lone_kinds = counts.values().filter(|&&count| count == 1).count();
        let kind_of = |entry: &Entry| match entry.kind(language) {
            kind if counts[&kind] == 1 && lone_kinds > 1 => mixed.clone(),
            kind => kind,
        };
        // The title of a kind gets the word "Sudoku" added, unless it ends in it already, as "classic" does in Chinese.
        let sudoku = language.printed("title", &[]);
        let hardest = entries.iter().filter_map(|entry| entry.level).max();
        let mut chapters = Vec::new();
        for section in gather(design, entries, &kind_of, ENOUGH_FOR_A_CHAPTER) {
            let (title, levels) = match (&section.kind, levels(section.cards.iter(), language)) {
                (kind, _) if kind.is_empty() => (section.heading(design), None),
                (kind, levels) if *kind == mixed || kind.ends_with(&sudoku) => (kind.clone(), levels),
                (kind, levels) => (language.printed("book.kind", &[("kind", kind)]), levels),
            };
            let mut cards = section.cards;
            for card in &mut cards {
                card.captions = card.captions.clone().map(capitalised);
            }
            let (title, levels) = (capitalised(title), levels.unwrap_or_default());
            chapters.push(Self { title, levels, cards, lesson: 0, hardest });
        }
        chapters
    }

    /// The name in the contents and the running head, such as "Killer Sudoku: easy to hard".
    fn name(&self, language: Language) -> String {
        if self.levels.is_empty() {
            return self.title.clone();
        }
        language.printed("book.with-levels", &[("title", &self.title), ("levels", &self.levels)])
    }

    /// The numbers of its puzzles, such as "Puzzles 1–16".
    fn puzzles(&self, language: Language) -> String {
        match &self.cards[..] {
            [only] => language.printed("book.puzzle", &[("number", &only.number)]),
            cards => language.printed("book.puzzles", &[("numbers", &span(cards.iter().map(|card| card.number)))]),
        }
    }
}

/// The default subtitle, such as "120 puzzles, easy to expert".
pub(super) fn summary(chapters: &[Chapter<'_>], language: Language) -> String {
    let cards = chapters.iter().flat_map(|chapter| &chapter.cards);
    let count = match cards.clone().filter(|card| card.entry.puzzle.is_some()).count() {
        1 => language.printed("book.one-puzzle", &[]),
        count => language.printed("book.count", &[("count", &count)]),
    };
    language.listed([count].into_iter().chain(levels(cards, language)))
}

/// The range of some rising numbers, such as "7–12", or "7" if they are all the same.
fn span(mut numbers: impl Iterator<Item = u64>) -> String {
    let first = numbers.next().unwrap_or_default();
    match numbers.last() {
        Some(last) if last != first => format!("{first}–{last}"),
        _ => first.to_string(),
    }
}

/// Adds every chapter, and then the answers. Returns their lines in the contents.
pub(super) fn add_pages<'a>(
    book: &mut BookPages<'a>,
    chapters: &[Chapter<'a>],
    usual_size: usize,
    how_to_play: &Bookmark,
) -> Result<(Vec<ContentsLine>, ContentsLine), Error> {
    let (design, language) = (book.design, book.design.language);
    // Each page of puzzles names the page of its answers, so blank pages hold their places until those are known.
    let mut plans = Vec::new();
    for chapter in chapters {
        let opener = book.turn_to_right();
        let pages = frame(design).pages(chapter.cards.clone(), usual_size);
        for _ in 0..=pages.len() {
            book.push(BookPage::default());
        }
        plans.push((opener, pages));
    }
    let (mut answers, answer_pages) = add_answers(book, chapters, usual_size)?;
    let answer_page = |card: &Card<'_>| answer_pages[&card.number];

    let mut listed = Vec::new();
    for (at, (chapter, (opener, pages))) in chapters.iter().zip(plans).enumerate() {
        let (lesson, first_answer) = (how_to_play.children[chapter.lesson].page, answer_page(&chapter.cards[0]));
        book.page(opener).marks = chapter_opener(design, opener, at + 1, chapter, [lesson, first_answer])?;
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
            *book.page(page) = with_grids(grids, bookmark.title.clone(), foot);
        }
        answers.children.push(Bookmark::new(bookmark.title.clone(), first_answer));
        listed.push(ContentsLine { bookmark, puzzles: chapter.puzzles(language) });
    }
    Ok((listed, ContentsLine::plain(answers)))
}

fn with_grids(grids: Page<'_>, head: String, foot: String) -> BookPage<'_> {
    BookPage { marks: Vec::new(), grids: Some(grids), head: Some(head), foot: Some(foot) }
}

/// Adds the pages of answers. Returns their bookmark, and the page of each answer by its puzzle's number.
fn add_answers<'a>(
    book: &mut BookPages<'a>,
    chapters: &[Chapter<'a>],
    usual_size: usize,
) -> Result<(Bookmark, HashMap<u64, usize>), Error> {
    let (design, language) = (book.design, book.design.language);
    let bookmark = Bookmark::new(language.printed("answers", &[]), book.turn_to_right());
    book.push(BookPage::bare(opener(design, bookmark.page, |column| {
        column.headline(&bookmark.title, PART);
        divider(column);
        column.paragraph(&language.printed("book.bold", &[]), BODY);
    })?));
    let cards = chapters.iter().flat_map(|chapter| &chapter.cards).map(Card::answer).collect();
    let mut pages = HashMap::new();
    for grids in frame(design).pages(cards, usual_size) {
        pages.extend(grids.cards().map(|card| (card.number, book.next_page())));
        let head = language.printed("book.answers-to", &[("numbers", &span(grids.cards().map(|card| card.number)))]);
        book.push(with_grids(grids, head, String::new()));
    }
    Ok((bookmark, pages))
}

/// A page that opens a part of the book, with its text centred a little above the middle.
fn opener(design: &Design, page: usize, write: impl Fn(&mut Column)) -> Result<Vec<Mark>, Error> {
    Column::display(design, page, 0.38, write).ok_or_else(|| Error::new("the name of a chapter is too long for a page"))
}

/// The page that opens a chapter. It points to the pages of its lesson and its answers.
fn chapter_opener(
    design: &Design,
    page: usize,
    number: usize,
    chapter: &Chapter<'_>,
    pointed_to: [usize; 2],
) -> Result<Vec<Mark>, Error> {
    let language = design.language;
    let [lesson, answers] = pointed_to.map(|page| design.page_number(page));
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
            level_dots(column, level, chapter.hardest.unwrap_or(level).max(Level::Hard));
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
    column.marks.push(thin_line([column.at[0] + 0.35 * column.width, column.at[1]], 0.3 * column.width));
    column.skip(2.0);
}

/// A disc for each level up to the hardest. Those up to `level` are filled.
fn level_dots(column: &mut Column, level: Level, hardest: Level) {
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
