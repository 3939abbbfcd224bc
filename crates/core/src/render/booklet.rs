//! Puzzles laid out on pages, with numbers, levels and answers.

use super::page::{Mark, Point, Text};
use crate::grid::{Puzzle, Rules};
use crate::logic::{self, Level};
use crate::solve::{Failure, Solver};
use crate::write::Status;

/// The whole booklet is made in memory. This many cells are 2,000 classic puzzles.
const MOST_CELLS: usize = 2000 * 81;
const MARGIN: f32 = 48.0;
const GUTTER: f32 = 26.0;
const HEADER: f32 = 38.0;
const CAPTION: f32 = 18.0;
const TITLE_SIZE: f32 = 20.0;
const SMALLEST_TITLE: f32 = 9.0;

named! {
    /// A size of paper. It prints and parses in lower case.
    #[derive(Default)]
    Paper {
        /// 210 by 297 mm.
        #[default]
        A4 = "a4",
        /// 8.5 by 11 inches.
        Letter = "letter",
    }
}

/// Why a [`Booklet`] cannot be made. It prints as a sentence.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct PrintError(String);

/// Pages of puzzles to hand out.
///
/// ```
/// use ninefold_core::{Booklet, Generator, Solver};
///
/// let mut booklet = Booklet::new().title("Friday").per_page(4).answers(true);
/// for made in Generator::new(Solver::new(), 1).take(8)? {
///     booklet.add(&Solver::new(), made.puzzle)?;
/// }
/// assert!(booklet.to_svg()?.contains("Friday: answers"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Booklet {
    title: String,
    per_page: usize,
    paper: Paper,
    has_answers: bool,
    entries: Vec<Entry>,
    cells: usize,
}

#[derive(Clone, Debug)]
struct Entry {
    puzzle: Option<Puzzle>,
    solution: Result<Vec<u8>, Status>,
    level: Option<Level>,
}

impl Default for Booklet {
    fn default() -> Self {
        Self::new()
    }
}

impl Booklet {
    /// Four puzzles to an A4 page, under the title "Sudoku", without answers.
    pub fn new() -> Self {
        Self {
            title: "Sudoku".to_owned(),
            per_page: 4,
            paper: Paper::A4,
            has_answers: false,
            entries: Vec::new(),
            cells: 0,
        }
    }

    /// The heading of each page. In a PDF it must be in the Latin letters of Western Europe.
    #[must_use]
    pub fn title(self, title: &str) -> Self {
        Self { title: title.to_owned(), ..self }
    }

    /// 1, 2, 4 or 6.
    #[must_use]
    pub fn per_page(self, per_page: usize) -> Self {
        Self { per_page, ..self }
    }

    /// The size of the pages.
    #[must_use]
    pub fn paper(self, paper: Paper) -> Self {
        Self { paper, ..self }
    }

    /// Whether pages of solutions follow the puzzles.
    #[must_use]
    pub fn answers(self, has_answers: bool) -> Self {
        Self { has_answers, ..self }
    }

    /// Adds the next puzzle, with its level if it is classic.
    ///
    /// # Errors
    /// A puzzle without exactly one solution is added all the same, with the word for that in place of its level.
    pub fn add(&mut self, solver: &Solver, puzzle: Puzzle) -> Result<(), Failure> {
        if self.is_over_limit() {
            return Ok(());
        }
        let (solution, grade) = solver.with_worker(|worker| {
            let most = *Level::Expert.ratings().end();
            (worker.only_solution(puzzle.as_ref()), logic::rate(worker, puzzle.as_ref(), None, most))
        });
        let level = grade.ok().map(|grade| grade.map_or(Level::Extreme, |grade| grade.er.level()));
        self.cells += puzzle.rules().cell_count();
        self.entries.push(Entry {
            puzzle: Some(puzzle),
            solution: solution.clone().map_err(|it| Status::of(&it)),
            level,
        });
        solution.map(drop)
    }

    /// Leaves the next place empty, so that the puzzles after an unreadable one keep their numbers.
    pub fn skip(&mut self) {
        if !self.is_over_limit() {
            self.cells += 81;
            self.entries.push(Entry { puzzle: None, solution: Err(Status::Invalid), level: None });
        }
    }

    /// Whether it has more cells than 2,000 classic puzzles. Then it takes no more, and cannot be printed.
    pub fn is_over_limit(&self) -> bool {
        self.cells > MOST_CELLS
    }

    /// One image, with the pages one below the other.
    pub fn to_svg(&self) -> Result<String, PrintError> {
        self.check(|symbol| !symbol.is_control() && !matches!(symbol, '\u{FFFE}' | '\u{FFFF}'), "")?;
        Ok(super::svg::write(self.pages().map(|marks| (marks, self.page_size()))))
    }

    /// The bytes of a PDF file.
    #[cfg(feature = "pdf")]
    pub fn to_pdf(&self) -> Result<Vec<u8>, PrintError> {
        self.check(|symbol| super::pdf::encode(symbol).is_some(), "; a PDF has only Western letters, and SVG has all")?;
        Ok(super::pdf::write(self.pages(), self.page_size(), &self.title))
    }

    fn check(&self, can_show: impl Fn(char) -> bool, advice: &str) -> Result<(), PrintError> {
        Err(PrintError(match self.title.chars().find(|&symbol| !can_show(symbol)) {
            Some(symbol) => format!("the font cannot show {symbol:?} in the title{advice}"),
            None if self.heading(true).size < SMALLEST_TITLE => "the title is too long for the page".to_owned(),
            None if ![1, 2, 4, 6].contains(&self.per_page) => {
                format!("a page has 1, 2, 4 or 6 puzzles, not {}", self.per_page)
            }
            None if self.is_over_limit() => {
                "a booklet is limited to 2,000 classic puzzles, or as many cells".to_owned()
            }
            None if self.entries.iter().all(|entry| entry.puzzle.is_none()) => "there is no puzzle to print".to_owned(),
            None => return Ok(()),
        }))
    }

    fn page_size(&self) -> Point {
        match self.paper {
            Paper::A4 => [595.28, 841.89],
            Paper::Letter => [612.0, 792.0],
        }
    }

    fn heading(&self, of_answers: bool) -> Text {
        let text = match (of_answers, self.title.as_str()) {
            (true, "") => "Answers".to_owned(),
            (true, title) => format!("{title}: answers"),
            (false, title) => title.to_owned(),
        };
        let text = Text { is_bold: true, ..Text::new(text, [MARGIN, MARGIN + 12.0], 0.0, TITLE_SIZE) };
        // Bold is up to a tenth wider than the widths that we know.
        text.fitted((self.page_size()[0] - 2.0 * MARGIN) / 1.1)
    }

    fn pages(&self) -> impl ExactSizeIterator<Item = Vec<Mark>> {
        // Answers are only looked up, so they can be small, unless the grids are large.
        let is_large = self.entries.iter().flat_map(|entry| &entry.puzzle).any(|puzzle| puzzle.rules().size > 12);
        let answers_per_page = if is_large { self.per_page } else { 6 };
        let part = |per_page: usize, of_answers: bool| {
            (0..self.entries.len()).step_by(per_page).map(move |first| (first, per_page, of_answers))
        };
        let plan: Vec<_> =
            part(self.per_page, false).chain(part(answers_per_page, true).filter(|_| self.has_answers)).collect();
        plan.into_iter()
            .enumerate()
            .map(|(at, (first, per_page, of_answers))| self.page(at + 1, first, per_page, of_answers))
    }

    fn page(&self, number: usize, first: usize, per_page: usize, of_answers: bool) -> Vec<Mark> {
        let [width, height] = self.page_size();
        let footer =
            Text { grey: 0.4, ..Text::new(number.to_string(), [width / 2.0, height - MARGIN + 18.0], 0.5, 9.0) };
        let mut marks = vec![Mark::Text(self.heading(of_answers)), Mark::Text(footer)];
        let columns = if per_page > 2 { 2 } else { 1 };
        let rows = per_page / columns;
        let slot =
            [(width - 2.0 * MARGIN + GUTTER) / columns as f32, (height - 2.0 * MARGIN - HEADER + GUTTER) / rows as f32];
        let side = (slot[0] - GUTTER).min(slot[1] - GUTTER - CAPTION);
        for (at, entry) in self.entries[first..].iter().take(per_page).enumerate() {
            let left = MARGIN + slot[0] * (at % columns) as f32 + (slot[0] - GUTTER - side) / 2.0;
            let top =
                MARGIN + HEADER + slot[1] * (at / columns) as f32 + CAPTION + (slot[1] - GUTTER - CAPTION - side) / 3.0;
            let label = Text::new((first + at + 1).to_string(), [left, top - 7.0], 0.0, 12.0);
            let caption = Text { grey: 0.3, ..Text::new(entry.caption(), [left + side, top - 7.0], 1.0, 10.0) };
            marks.extend([Mark::Text(Text { is_bold: true, ..label }), Mark::Text(caption.fitted(side - 30.0))]);
            if let Some(puzzle) = &entry.puzzle {
                let solution = entry.solution.as_deref().ok().filter(|_| of_answers);
                super::grid::draw(&mut marks, puzzle.as_ref(), solution, [left, top], side);
                marks.extend(
                    rules_in_words(puzzle.rules(), [left, top + side], side).into_iter().filter(|_| !of_answers),
                );
            }
        }
        marks
    }
}

impl Entry {
    fn caption(&self) -> String {
        let rules = self.puzzle.iter().map(|puzzle| puzzle.rules().summary()).filter(|rules| !rules.is_empty());
        let failure = self.solution.as_ref().err().map(Status::to_string);
        rules.chain(self.level.map(|level| level.to_string())).chain(failure).collect::<Vec<_>>().join(", ")
    }
}

/// The lines under a grid that has constraints. The type shrinks until they fit into the gutter.
fn rules_in_words(rules: &Rules, [left, bottom]: Point, width: f32) -> Vec<Mark> {
    let sentences: Vec<_> =
        logic::Language::English.rules(rules).into_iter().filter(|_| rules.constraints().next().is_some()).collect();
    let length = Text::new(sentences.join(" "), [0.0; 2], 0.0, 1.0).width();
    let size = (0.6 * GUTTER * width / length.max(1.0)).sqrt().min(8.0);
    let mut lines: Vec<Text> = Vec::new();
    for word in sentences.iter().flat_map(|sentence| sentence.split(' ')) {
        let next = Text {
            grey: 0.2,
            ..Text::new(word, [left, bottom + 3.0 + 1.1 * size * (lines.len() + 1) as f32], 0.0, size)
        };
        match lines.last_mut().filter(|line| line.width() + size / 3.0 + next.width() <= width) {
            Some(line) => line.text += &format!(" {word}"),
            None => lines.push(next),
        }
    }
    lines.into_iter().map(Mark::Text).collect()
}
