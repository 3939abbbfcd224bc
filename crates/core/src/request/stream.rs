//! Running a task, from its inputs to its output.

use super::context::{Context, Extras, Work};
use super::task::Task;
use crate::read::Reader;
use crate::solve::Solver;
use crate::stream::{Event, JobKind, Observer, Summary};
use crate::write::{AnswerShape, Format};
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
    pub(crate) extras: Extras,
}

impl Stream {
    /// The solver's threads and timeout are used, unless the task's options set them.
    pub fn new(solver: Solver, task: Task) -> Self {
        Self { solver, task, extras: Extras::default() }
    }

    /// Sets the output format. For most commands, the default is one line for each record.
    #[must_use]
    pub fn format(mut self, format: Format) -> Self {
        self.extras.format = Some(format);
        self
    }

    /// Whether [`Format::Pretty`] uses a terminal's colours.
    #[must_use]
    pub fn colour(mut self, colour: bool) -> Self {
        self.extras.colour = colour;
        self
    }

    /// For `check`, reads the solutions to test from this input, which has one for each puzzle, in the same order. They
    /// are tested instead of any solutions in the puzzles' own records, and are not written out.
    #[must_use]
    pub fn answers(mut self, answers: Reader) -> Self {
        self.extras.answers = Some(answers);
        self
    }

    /// For `hint`, sets the puzzle that the player started from. Each input record is then a position in that puzzle.
    #[must_use]
    pub fn original(mut self, original: Reader) -> Self {
        self.extras.original = Some(original);
        self
    }

    /// For `canon`, drops every record that is equivalent to one of these puzzles.
    #[must_use]
    pub fn exclude(mut self, excluded: Reader) -> Self {
        self.extras.excluded.push(excluded);
        self
    }

    /// For `print`, adds a font, given as the content of a TrueType or OpenType file.
    #[must_use]
    pub fn font(mut self, bytes: Vec<u8>) -> Self {
        self.extras.fonts.push(bytes);
        self
    }

    /// Runs until the inputs end. `output` needs no buffer, and is flushed after each block.
    ///
    /// # Errors
    /// If the task's options are wrong, the error is of the kind [`io::ErrorKind::InvalidInput`], with an
    /// [`Error`](crate::Error) inside. Any other error is a failure to write, and is returned only after any pending
    /// read has finished. A problem with an input is not an error: it goes to `observe`, and the run continues.
    pub fn run(
        self,
        reader: Reader,
        mut output: impl Write + Send,
        mut observe: impl FnMut(Event<'_>) + Send,
    ) -> io::Result<Summary> {
        self.run_dynamically(reader, &mut output, &mut observe)
    }

    /// The body of `run`, which is not generic so that it is compiled only once.
    fn run_dynamically(
        self,
        reader: Reader,
        output: &mut (dyn Write + Send),
        observe: Observer<'_>,
    ) -> io::Result<Summary> {
        let solver = self.task.solver(self.solver);
        let mut context = Context { reader: self.task.reader(reader), extras: self.extras, solver, observe };
        match self.task.request.into_work(&mut context)? {
            Work::Records(mut job) => {
                let usual = match job.kind {
                    _ if job.is_filter() => Format::Same,
                    JobKind::Key(_) => Format::Csv,
                    _ => Format::Line,
                };
                job.format = context.format(usual, |format| format.can_hold(job.written_shape()))?;
                let Context { extras, solver, reader, observe } = context;
                job.colour = extras.colour;
                job.is_for_program = extras.is_for_program;
                let answers = extras.answers.map(|answers| answers.with_rules_of(&reader));
                job.run(&solver, reader, answers, output, observe)
            }
            Work::Generate(generator, count) => {
                let format = context.format(Format::Line, |format| format.can_hold(AnswerShape::Puzzle))?;
                generator.write(count, format, output, context.observe)
            }
            Work::Document(bytes, summary) => output.write_all(&bytes).and_then(|()| output.flush()).map(|()| summary),
        }
    }
}
