//! How to play: the basic rules, and a lesson for each further rule that the book has.

use super::chapters::Chapter;
use super::column::{BODY, Column, LESSON, PART};
use super::examples::Example;
use super::pages::{BookPage, BookPages, FOOT, HEAD};
use crate::grid::{Error, Rules};
use crate::logic::Language;
use crate::render::pdf::Bookmark;
use crate::render::sections::capitalised;

pub(super) struct Lesson {
    title: String,
    /// The topics that it covers. Kinds of rule that go by one name, such as the two Kropki dots, share a lesson.
    topics: Vec<Topic>,
    paragraphs: Vec<String>,
    example: Option<Example>,
}

/// Something that sets a puzzle apart from a plain one.
struct Topic {
    /// The name of a kind of rule, or "jigsaw", "no-boxes" or "overlap".
    key: &'static str,
    name: String,
    /// What a worksheet says about it under the grid, if anything.
    sentence: Option<String>,
}

/// The topics that a puzzle needs. A setter's own rules are left out, since they hold for one puzzle and stay under its
/// grid.
fn topics(rules: &Rules, language: Language) -> Vec<Topic> {
    let board = Rules::on(rules.geometry.clone());
    let mut topics = Vec::new();
    if !board.outline().is_one_grid() {
        let name = language.names_of(&board).swap_remove(0);
        topics.push(Topic { key: "overlap", name, sentence: language.rules(&board).into_iter().next() });
    }
    for (key, applies) in
        [("jigsaw", board.geometry.regions.is_some()), ("no-boxes", !board.geometry.has_boxes_or_regions())]
    {
        if applies {
            topics.push(Topic { key, name: language.printed(key, &[]), sentence: None });
        }
    }
    for kind in rules.kinds() {
        let mut alone = board.clone();
        alone.list.extend(rules.of_kind(kind).filter(|rule| !rule.is_tagged() && !rule.is_inferred).cloned());
        if !alone.list.is_empty() {
            let name = language.names_of(&alone).pop().unwrap_or_default();
            topics.push(Topic { key: kind.name, name, sentence: language.rules(&alone).pop() });
        }
    }
    topics
}

/// Makes the lessons that these chapters need, and points each chapter to one. A rule that a lesson explains in full is
/// removed from the notes under the grids.
pub(super) fn take_from(chapters: &mut [Chapter<'_>], language: Language) -> Vec<Lesson> {
    let mut lessons = Vec::<Lesson>::new();
    for chapter in chapters.iter_mut() {
        let mut first_needs = Vec::new();
        for card in &mut chapter.cards {
            let Some(rules) = card.entry.known_rules() else { continue };
            let mut needs = Vec::new();
            for topic in topics(rules, language) {
                if language.lesson(topic.key).is_some() {
                    card.notes.retain(|note| Some(note) != topic.sentence.as_ref());
                }
                // Add 1, since the lesson on the basic rules is inserted first below.
                needs.push(1 + teach(&mut lessons, topic, rules, language));
            }
            first_needs.push(needs.into_iter().min().unwrap_or(0));
        }
        chapter.lesson = first_needs.into_iter().min().unwrap_or(0);
    }
    lessons.insert(0, basics(chapters, language));
    lessons
}

/// Adds a topic to its lesson, which is made if it is new. Returns the lesson's index.
fn teach(lessons: &mut Vec<Lesson>, topic: Topic, rules: &Rules, language: Language) -> usize {
    let title = capitalised(topic.name.clone());
    let at = lessons.iter().position(|lesson| lesson.title == title).unwrap_or(lessons.len());
    if at == lessons.len() {
        let example = if topic.key == "overlap" { Some(Example::overlap(rules)) } else { Example::of(topic.key) };
        lessons.push(Lesson { title, topics: Vec::new(), paragraphs: Vec::new(), example });
    }
    let lesson = &mut lessons[at];
    match lesson.topics.iter().find(|known| known.key == topic.key) {
        None => {
            let in_brief = || Vec::from_iter(topic.sentence.clone());
            lesson.paragraphs.extend(language.lesson(topic.key).unwrap_or_else(in_brief));
            lesson.topics.push(topic);
        }
        // The same rule may have another value in another puzzle, as a whisper does in a smaller grid.
        Some(known) if known.sentence != topic.sentence && language.lesson(topic.key).is_none() => {
            let warning = language.printed("book.varies", &[]);
            if !lesson.paragraphs.contains(&warning) {
                lesson.paragraphs.push(warning);
            }
        }
        Some(_) => {}
    }
    at
}

fn basics(chapters: &[Chapter<'_>], language: Language) -> Lesson {
    let cards = || chapters.iter().flat_map(|chapter| &chapter.cards);
    let sizes = || cards().filter_map(|card| card.entry.rules()).map(Rules::size);
    let size = sizes().find(|size| [4, 6, 9].contains(size)).unwrap_or(9);
    let mut paragraphs = vec![language.printed("book.basics", &[("size", &size)])];
    if sizes().any(|other| other != size) {
        paragraphs.push(language.printed("book.other-sizes", &[]));
    }
    paragraphs.push(language.printed("book.first-step", &[]));
    if cards().all(|card| card.entry.solution.is_ok()) {
        paragraphs.push(language.printed("book.one-solution", &[]));
    }
    if cards().any(|card| !card.notes.is_empty()) {
        paragraphs.push(language.printed("book.own-rules", &[]));
    }
    let title = language.printed("book.basic-rules", &[]);
    Lesson { title, topics: Vec::new(), paragraphs, example: Example::basic(size) }
}

/// Text that runs on from page to page.
struct Flow<'l, 'a> {
    book: &'l mut BookPages<'a>,
    column: Column,
    /// The running head. The first page has none.
    head: Option<String>,
    title: String,
}

impl Flow<'_, '_> {
    /// Whether what `write` writes would fit on this page.
    fn has_room(&self, write: impl Fn(&mut Column)) -> bool {
        let (design, page) = (self.book.design, self.book.next_page());
        let mut trial = Column::new(design, page, 0.0);
        trial.at = self.column.at;
        write(&mut trial);
        trial.at[1] <= design.corner(page)[1] + design.area()[1] - FOOT
    }

    /// Calls `write` on this page if all of it fits, and otherwise on the next.
    fn keep_together(&mut self, write: impl Fn(&mut Column)) -> Result<(), Error> {
        if !self.has_room(&write) {
            self.end_page();
        }
        if !self.has_room(&write) {
            return Err(Error::new("a rule is too long for the pages on how to play; give a larger --paper"));
        }
        write(&mut self.column);
        Ok(())
    }

    fn end_page(&mut self) {
        let mut next = Column::new(self.book.design, self.book.next_page() + 1, 0.0);
        next.at[1] += HEAD + next.em;
        let marks = std::mem::replace(&mut self.column, next).marks;
        let head = self.head.replace(self.title.clone());
        self.book.push(BookPage { marks, grids: None, head, foot: Some(String::new()) });
    }
}

/// Adds the pages on how to play. Returns their bookmark, which has a child for each lesson.
pub(super) fn add_pages(book: &mut BookPages<'_>, lessons: &[Lesson]) -> Result<Bookmark, Error> {
    let (design, language) = (book.design, book.design.language);
    let mut bookmark = Bookmark::new(language.printed("book.how-to-play", &[]), book.turn_to_right());
    let column = Column::new(design, bookmark.page, 0.0);
    let mut flow = Flow { book, column, head: None, title: bookmark.title.clone() };
    flow.column.skip(2.0);
    flow.column.paragraph(&bookmark.title, PART);
    flow.column.skip(1.5);
    for (at, lesson) in lessons.iter().enumerate() {
        // A lesson that would be split starts on a new page, unless that would leave the first with only a heading.
        let whole = |column: &mut Column| {
            for part in 0..lesson.parts() {
                lesson.write(part, column, language);
            }
        };
        if at > 0 && !flow.has_room(whole) {
            flow.end_page();
        }
        for part in 0..lesson.parts() {
            flow.keep_together(|column| lesson.write(part, column, language))?;
            if part == 0 {
                bookmark.children.push(Bookmark::new(lesson.title.clone(), flow.book.next_page()));
            }
        }
        flow.column.skip(1.5);
    }
    flow.end_page();
    Ok(bookmark)
}

impl Lesson {
    /// The number of parts between which a page may end: each paragraph, and the example.
    fn parts(&self) -> usize {
        self.paragraphs.len() + 1
    }

    fn write(&self, part: usize, column: &mut Column, language: Language) {
        if part == 0 {
            column.paragraph(&self.title, LESSON);
            column.skip(0.3);
        }
        match (self.paragraphs.get(part), &self.example) {
            (Some(paragraph), _) => {
                column.paragraph(paragraph, BODY);
                column.skip(0.55);
            }
            (None, Some(example)) => example.draw(column, language),
            (None, None) => {}
        }
    }
}
