//! Running a task, from its inputs to its output.

use super::options::Seed;
use super::{Task, about};
use crate::grid::{Error, Puzzle};
use crate::make::Generator;
use crate::read::{Board, Reader, Record};
use crate::solve::Solver;
use crate::stream::{Event, Job, JobKind, Observer, Summary};
use crate::write::{Format, Shape};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};

/// Runs a [`Task`] on all cores: it reads records, and writes their answers in the same order and in constant memory.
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
    pub(super) format: Option<Format>,
    colour: bool,
    pub(super) answers: Option<Reader>,
    pub(super) original: Option<Reader>,
    pub(super) excluded: Vec<Reader>,
    pub(super) fonts: Vec<Vec<u8>>,
    /// As for a [`Job`].
    pub(crate) is_for_program: bool,
    /// Whether claimed solutions were handed over beside the puzzles.
    pub(crate) has_claims: bool,
}

/// What a request has besides its own options.
pub(super) struct Context<'a> {
    pub(super) stream: Stream,
    pub(super) solver: Solver,
    pub(super) reader: Reader,
    pub(super) observe: Observer<'a>,
}

/// What is left to do for a request that has been checked.
pub(super) enum Work {
    Records(Box<Job>),
    /// With the number of puzzles.
    Generate(Box<Generator>, u64),
    /// A document is made in memory, and only has to be written.
    Document(Vec<u8>, Summary),
}

impl From<JobKind> for Work {
    fn from(kind: JobKind) -> Self {
        Self::Records(Job::new(kind).into())
    }
}

impl Stream {
    /// The solver gives the threads and the timeout, unless the task does.
    pub fn new(solver: Solver, task: Task) -> Self {
        Self {
            solver,
            task,
            format: None,
            colour: false,
            answers: None,
            original: None,
            excluded: Vec::new(),
            fonts: Vec::new(),
            is_for_program: false,
            has_claims: false,
        }
    }

    /// The form of the output. Without it, that is the command's own: for most, a line for each record.
    #[must_use]
    pub fn format(self, format: Format) -> Self {
        Self { format: Some(format), ..self }
    }

    /// Whether [`Format::Pretty`] uses a terminal's colours.
    #[must_use]
    pub fn colour(self, colour: bool) -> Self {
        Self { colour, ..self }
    }

    /// For `check`, takes the claimed solutions from here, one for each puzzle in turn.
    /// They are tested instead of any that the records hold, and are not written out.
    #[must_use]
    pub fn answers(self, answers: Reader) -> Self {
        Self { answers: Some(answers), ..self }
    }

    /// For `hint`, the puzzle that the player began with. The records are positions in it.
    #[must_use]
    pub fn original(self, original: Reader) -> Self {
        Self { original: Some(original), ..self }
    }

    /// For `canon`, adds puzzles whose equivalents are dropped.
    #[must_use]
    pub fn exclude(mut self, excluded: Reader) -> Self {
        self.excluded.push(excluded);
        self
    }

    /// For `print`, adds the content of a TrueType or OpenType file.
    #[must_use]
    pub fn font(mut self, bytes: Vec<u8>) -> Self {
        self.fonts.push(bytes);
        self
    }

    /// Runs until the inputs end. `output` needs no buffer, and is flushed after each block.
    ///
    /// # Errors
    /// A task that makes no sense is [`io::ErrorKind::InvalidInput`], with an [`Error`] inside. Any other is a failure
    /// to write, which is returned once any read that is under way has come back.
    /// Whatever is wrong with an input goes to `observe`, and the run goes on.
    pub fn run(
        self,
        reader: Reader,
        mut output: impl Write + Send,
        mut observe: impl FnMut(Event<'_>) + Send,
    ) -> io::Result<Summary> {
        self.run_dynamically(reader, &mut output, &mut observe)
    }

    fn run_dynamically(
        self,
        reader: Reader,
        output: &mut (dyn Write + Send),
        observe: Observer<'_>,
    ) -> io::Result<Summary> {
        let (request, solver) = (self.task.request.clone(), self.task.solver(self.solver.clone()));
        let mut context = Context { reader: self.task.reader(reader), stream: self, solver, observe };
        match request.into_work(&mut context)? {
            Work::Records(mut job) => {
                let usual = match job.kind {
                    _ if job.is_filter() => Format::Same,
                    JobKind::Key(_) => Format::Csv,
                    _ => Format::Line,
                };
                job.format = context.format(usual, |format| format.can_hold(job.written_shape()))?;
                let Context { stream, solver, reader, observe } = context;
                (job.colour, job.is_for_program) = (stream.colour, stream.is_for_program);
                let answers = stream.answers.map(|answers| answers.with_rules_of(&reader));
                job.run(&solver, reader, answers, output, observe)
            }
            Work::Generate(generator, count) => {
                let format = context.format(Format::Line, |format| format.can_hold(Shape::Puzzle))?;
                generator.write(count, format, output, context.observe)
            }
            Work::Document(bytes, summary) => output.write_all(&bytes).and_then(|()| output.flush()).map(|()| summary),
        }
    }
}

impl Context<'_> {
    /// The one that was asked for, if the command can write it.
    pub(super) fn format(&self, usual: Format, is_allowed: impl Fn(Format) -> bool) -> Result<Format, Error> {
        let format = self.stream.format.unwrap_or(usual);
        if is_allowed(format) {
            return Ok(format);
        }
        let names: Vec<_> = Format::ALL.iter().copied().filter(|&it| is_allowed(it)).map(Format::name).collect();
        Err(Error(format!("this command cannot write {format}; its --format is one of {}", names.join(", "))))
    }

    pub(super) fn seed_or_fresh(&mut self, seed: Option<Seed>) -> u64 {
        seed.map(|seed| seed.0).unwrap_or_else(|| {
            // It is short enough to type, and for JavaScript's numbers.
            let seed = RandomState::new().hash_one(web_time::SystemTime::now()) >> 16;
            (self.observe)(Event::Seed(seed));
            seed
        })
    }

    pub(super) fn only_record(&mut self) -> Result<Record, Error> {
        let record = self.reader.only_record(|warning| (self.observe)(Event::Problem(warning))).map_err(Error::new)?;
        match record.puzzle().as_ref().source().and_then(|source| source.unclear_picture()) {
            Some(doubt) => Err(Error::new(doubt)),
            None => Ok(record),
        }
    }

    /// The puzzle that a player began with, if one was given. The records are then read on its board.
    pub(super) fn original(&mut self) -> Result<Option<Puzzle>, Error> {
        let Some(reader) = self.stream.original.take() else { return Ok(None) };
        let original = reader.with_rules_of(&self.reader).only_puzzle().map_err(|it| about("original", it))?;
        self.solver.check(&original).map_err(|failure| about("original", failure))?;
        if let Some(board) = Board::like(&original.rules().geometry) {
            self.reader.expect_board(Some(board));
        }
        Ok(Some(original.as_read()))
    }
}
