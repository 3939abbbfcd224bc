//! A task done for every record of a reader: in order, on all cores, in constant memory.
//!
//! Each thread reads a block, searches it and writes out its answers, so a block never leaves its core.
//! A thread that waits for input holds no block, and so every answer owed is written meanwhile.

mod answers;
mod audit;
mod feed;
mod generated;
mod making;
mod order;
mod reasoning;
mod respond;
mod sieve;
mod solving;
mod summary;
mod task;
mod trace;

pub use summary::Summary;
pub use task::Task;

use crate::grid::{Puzzle, UnknownName};
use crate::logic::Language;
use crate::make::Classes;
use crate::read::{Block, Problem, Reader};
use crate::solve::{Crew, Solver, Worker, lock};
use crate::write::{EarlierResults, Format, Header, Shape};
use answers::Answers;
use feed::{Feed, lock_briefly};
use order::{Order, Outlet, Piece};
use respond::{Job, Responder, written_shape};
use sieve::Sieve;
use std::io::{self, Write};
use std::sync::Mutex;
use std::sync::atomic::Ordering::Relaxed;
use task::Kind;

/// What a [`Stream`] tells as it goes. Events come in the order of the input.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Event<'a> {
    /// Something that the user should be told. For `check` and `count`, a verdict is not a problem.
    Problem(&'a Problem),
    /// More answers have been written.
    #[non_exhaustive]
    Progress {
        /// The records that have been answered.
        records: u64,
        /// The bytes that have been taken from all inputs, before any unpacking.
        bytes: u64,
    },
}

/// Reads records, does a task for each, and writes the answers in the same order.
///
/// ```
/// use ninefold_core::{Input, Reader, Solver, Status, Stream, Task};
///
/// let text = format!("{}\n11{}\n", ".".repeat(81), ".".repeat(79));
/// let mut output = Vec::new();
/// let summary = Stream::new(Solver::new(), Task::check())
///     .run(Reader::new([Input::text("two lines", text)]), &mut output, |_| {})?;
/// assert_eq!(output, b"multiple\nconflict\n");
/// assert_eq!(summary.count(Status::Conflict), 1);
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Debug)]
pub struct Stream {
    solver: Solver,
    task: Task,
    format: Format,
    colour: bool,
    language: Language,
    answers: Option<Reader>,
    original: Option<Puzzle>,
    excluded: Classes,
    sieve: Option<Sieve>,
    keeps_results: bool,
    /// Whether the cause of a record's failure is also an [`Event::Problem`].
    pub(crate) tells_failures: bool,
}

impl Stream {
    /// A stream that writes one line for each record.
    pub fn new(solver: Solver, task: Task) -> Self {
        Self {
            solver,
            task,
            format: Format::Line,
            colour: false,
            language: Language::English,
            answers: None,
            original: None,
            excluded: Classes::new(),
            sieve: None,
            keeps_results: false,
            tells_failures: true,
        }
    }

    /// The form of the output.
    #[must_use]
    pub fn format(self, format: Format) -> Self {
        Self { format, ..self }
    }

    /// The formats that have room for its answers. Any other gets lines.
    pub fn formats(&self) -> Vec<Format> {
        Format::ALL
            .iter()
            .copied()
            .filter(|format| format.can_hold(written_shape(self.task, self.sieve.as_ref())))
            .collect()
    }

    /// Whether [`Format::Pretty`] uses a terminal's colours.
    #[must_use]
    pub fn colour(self, colour: bool) -> Self {
        Self { colour, ..self }
    }

    /// For [`Task::check`], takes the claimed solutions from here, one for each puzzle in turn.
    /// They are tested instead of any that the records hold, and are not written out.
    #[must_use]
    pub fn answers(self, answers: Reader) -> Self {
        Self { answers: Some(answers), ..self }
    }

    /// The language of hints and explanations. Messages and the words for failures stay English.
    #[must_use]
    pub fn language(self, language: Language) -> Self {
        Self { language, ..self }
    }

    /// For [`Task::hint`], the puzzle that the player began with. The records are positions in it.
    #[must_use]
    pub fn original(self, original: Puzzle) -> Self {
        Self { original: Some(original), ..self }
    }

    /// For [`Task::filter`] and [`Task::dedupe`], the puzzles whose equivalents are dropped.
    #[must_use]
    pub fn exclude(self, excluded: Classes) -> Self {
        Self { excluded, ..self }
    }

    /// Makes a check or a rating write no answers, but pass on the records with this verdict or level.
    /// Each call adds a word.
    pub fn only(mut self, word: &str) -> Result<Self, UnknownName> {
        self.sieve.get_or_insert_default().add(word, self.task.0)?;
        Ok(self)
    }

    /// Keeps the results that a record in a table or in JSON has from an earlier run, unless a new one has their name.
    #[must_use]
    pub fn keep_results(self) -> Self {
        Self { keeps_results: true, ..self }
    }

    /// Runs until the inputs end. `output` needs no buffer, and is flushed after each block.
    ///
    /// # Errors
    /// Only a failure to write, which is returned once any read that is under way has come back.
    /// Whatever is wrong with an input goes to `observe`, and the run goes on.
    pub fn run(
        self,
        reader: Reader,
        mut output: impl Write + Send,
        mut observe: impl FnMut(Event<'_>) + Send,
    ) -> io::Result<Summary> {
        let [opening, closing] = self.format.frame();
        output.write_all(opening.as_bytes())?;
        let bytes_read = std::sync::Arc::clone(&reader.bytes_read);
        let mut summary = Summary::default();
        self.run_blocks(reader, &mut |piece| {
            output.write_all(&piece.bytes)?;
            output.flush()?;
            piece.problems.iter().for_each(|problem| observe(Event::Problem(problem)));
            summary.add(&piece.summary);
            observe(Event::Progress { records: summary.records(), bytes: bytes_read.load(Relaxed) });
            Ok(())
        })?;
        output.write_all(closing.as_bytes())?;
        output.flush()?;
        Ok(summary)
    }

    fn run_blocks(self, reader: Reader, deliver: &mut (dyn FnMut(&Piece) -> io::Result<()> + Send)) -> io::Result<()> {
        let Self { solver, mut task, format, colour, language, answers, original, excluded, sieve, .. } = self;
        match (&mut task.0, &sieve) {
            (Kind::Check { scores, .. }, _) => *scores = reader.setting.answer_column.is_some(),
            (Kind::Rate { most, .. }, Some(sieve)) => *most = sieve.highest_rating(),
            _ => {}
        }
        let shape = written_shape(task, sieve.as_ref());
        let earlier = match task.earlier_results() {
            _ if shape == Shape::Puzzle && (self.keeps_results || sieve.is_some()) => EarlierResults::Kept,
            _ if self.keeps_results => EarlierResults::Beside(shape),
            usual => usual,
        };
        let (crew, header, tells_failures) = (solver.crew(), Header::new(format, earlier), self.tells_failures);
        let is_slow = task.is_slow() || solver.is_slow();
        let feed = Mutex::new(Feed::new(reader, answers.map(Answers::new), &header, crew.threads(), is_slow));
        let (order, passed) = (Order::new(deliver), Mutex::default());
        let job =
            Job { task, format, colour, language, header: &header, original, excluded, sieve, tells_failures, passed };

        let work = |most_blocks: usize| {
            let mut responder = Responder::new(Worker::new(&solver, &crew), &job);
            let mut block = Block::new(format.needs_originals());
            let mut outlet = Outlet::new(&order, &crew);
            let mut pace = None;
            for _ in (0..most_blocks).take_while(|_| !order.has_failed()) {
                let Some(ticket) = lock_briefly(&feed).next_block(&mut block, pace) else { break };
                let time = outlet.write_piece(ticket.sequence, |outlet| responder.respond(&block, &ticket, outlet));
                pace = Some((block.len(), time));
            }
        };
        // An input that fits in the first block is not worth a thread.
        work(1);
        if lock(&feed).has_more() {
            Crew::together(crew.threads() - 1, || work(usize::MAX));
        }
        order.finish()
    }
}
