//! Answers a block of records.
//!
//! The kernel is fastest on many puzzles at once, so all the classic 9x9 puzzles of a block are first searched in one
//! batch. Then each record is answered in order, from the batch's result if it has one, and otherwise by a search of
//! its own. The methods that make each command's answer are in the neighbouring files.

use super::feed::BlockInfo;
use super::job::{Job, JobKind};
use super::reorder::{Chunk, ChunkWriter};
use crate::grid::{Digits, PuzzleRef, without_flags};
use crate::read::{Block, ClaimedSolution, Form, InputError, Problem, ProblemKind, RecordRef};
use crate::solve::{Failure, Outcome, Question, Results, Totals, Worker};
use crate::write::{Answer, AnswerShape, Format, Header, Place, Status, TraceWriter, Writer, write_solution_lines};
use ninefold_kernel::{Found, Puzzles};

const LOSES_RULES: Failure = Failure::Unsupported(
    "this format would lose the rules that are in the puzzle's own text, or in the options; use --format json",
);

/// One thread's state for answering blocks. The two `Results` are reused buffers for the batch searches.
pub(super) struct BlockAnswerer<'a> {
    of_givens: Results,
    of_pencilmarks: Results,
    answerer: Answerer<'a>,
}

/// Makes and writes the answer to one record at a time.
pub(super) struct Answerer<'a> {
    pub(super) worker: Worker<'a>,
    pub(super) job: &'a Job,
    pub(super) header: &'a Header,
    writer: Writer<'a>,
    /// For `minimize`, the results for those classic puzzles of the block that have exactly one solution, in order.
    pub(super) minimized: std::vec::IntoIter<Result<Digits, Failure>>,
    /// With `--only`, whether each record of the block so far is kept.
    pub(super) passing: Vec<bool>,
}

/// A record with its position in the stream.
#[derive(Clone, Copy)]
pub(super) struct NumberedRecord<'a> {
    pub(super) record: RecordRef<'a>,
    /// Its index among all records, from 0.
    pub(super) number: u64,
    pub(super) place: Place,
    claim: Option<&'a ClaimedSolution>,
}

impl<'a> BlockAnswerer<'a> {
    pub(super) fn new(worker: Worker<'a>, job: &'a Job, header: &'a Header) -> Self {
        let writer = Writer::new(job.format, job.written_shape(), job.colour, header);
        let answerer = Answerer { worker, job, header, writer, minimized: Default::default(), passing: Vec::new() };
        Self { of_givens: Results::default(), of_pencilmarks: Results::default(), answerer }
    }

    pub(super) fn respond(&mut self, block: &Block, info: &BlockInfo, out: &mut ChunkWriter<'_, '_>) {
        match self.answerer.job.kind {
            JobKind::Filter { dedupes, by } => self.answerer.filter(block, dedupes, by, out),
            _ => self.respond_to_each(block, info, out),
        }
        if self.answerer.job.only.is_some() {
            self.answerer.write_kept(block, out);
        }
        let chunk = &mut out.chunk;
        let count = |kind| block.problems.iter().filter(|problem| problem.kind() == kind).count();
        let carried = if self.answerer.job.format.needs_originals() { block.field_warnings } else { 0 };
        chunk.summary.errors += count(ProblemKind::Input) as u64;
        chunk.summary.loses_input |= count(ProblemKind::Warning) > carried || block.has_loose_text;
        chunk.summary.is_cut_short |= block.is_cut_short;
        chunk.problems.extend_from_slice(&block.problems);
    }

    fn respond_to_each(&mut self, block: &Block, info: &BlockInfo, out: &mut ChunkWriter<'_, '_>) {
        let answerer = &mut self.answerer;
        let (worker, kind) = (answerer.worker, answerer.job.kind);
        let question = kind.question(worker.engine());
        let doubtful = block.with_unread_text;
        // A record with unread text needs a test for uniqueness, even in plain `solve`. The batch does whichever search
        // most records need, and the others are searched one by one.
        let shared = question.map(|it| it.for_record(2 * doubtful > block.len() && !block.context.as_read));
        let (mut of_givens, mut of_pencilmarks): (&[Found], &[Found]) = (&[], &[]);
        if let Some(question) = shared {
            of_givens = worker.ask_all(Puzzles::Givens(&block.givens), question, &mut self.of_givens);
            of_pencilmarks =
                worker.ask_all(Puzzles::Candidates(&block.pencilmarks), question, &mut self.of_pencilmarks);
        }
        let is_answered = of_givens.len() == block.len() && (doubtful == 0 || shared == Some(Question::UNIQUE));
        let has_claims = block.has_claims() || !info.claims.is_empty();
        if is_answered && answerer.write_at_once(&block.givens, of_givens, has_claims, &mut out.chunk) {
            return;
        }
        if let JobKind::Minimize(how) = kind {
            let proper =
                (0..block.len()).filter_map(|index| match (block.record(index), block.record(index).puzzle()) {
                    (record, Ok(PuzzleRef::Givens(givens))) if of_givens[record.index_in_kind()].count == 1 => {
                        Some((*givens, info.records_before + index as u64))
                    }
                    _ => None,
                });
            answerer.minimized = how.of_all(&worker, proper).unwrap_or_default().into_iter();
        }
        for index in 0..block.len() {
            let (record, number) = (block.record(index), info.records_before + index as u64);
            let place = match index {
                0 if number == 0 => Place::StartOfOutput,
                0 if block.records_before == 0 => Place::StartOfInput,
                _ => Place::NextPuzzle,
            };
            let item = NumberedRecord { record, number, place, claim: info.claims.get(index).or(record.claim()) };
            let own_question = question.map(|question| question.for_record(record.may_state_rule()));
            let found = match record.puzzle() {
                _ if own_question != shared => None,
                Ok(PuzzleRef::Givens(_)) => of_givens.get(record.index_in_kind()),
                Ok(PuzzleRef::Pencilmarks(_)) => of_pencilmarks.get(record.index_in_kind()),
                _ => None,
            };
            match found {
                Some(found) => answerer.answer(item, Some(found.into()), out),
                None => answerer.answer_alone(item, own_question, out),
            }
            if out.flush_if_large().is_break() {
                return;
            }
        }
    }
}

impl Answerer<'_> {
    /// The fast path for `solve` and `check` with line output: if every puzzle of a block has its solution, all the
    /// lines are written at once. Returns false, having written nothing, if the fast path does not apply.
    fn write_at_once(&self, givens: &[Digits], found: &[Found], has_claims: bool, chunk: &mut Chunk) -> bool {
        let status = match self.job.kind {
            _ if self.job.format != Format::Line || found.iter().any(|found| found.count != 1) => return false,
            JobKind::Solve(_) => {
                write_solution_lines(&mut chunk.bytes, found);
                Status::Solved
            }
            JobKind::Check { minimal: false, scores: false } if !has_claims && self.job.only.is_none() => {
                for givens in givens {
                    chunk.summary.add_givens(PuzzleRef::Givens(givens).count_givens());
                }
                chunk.bytes.extend(format!("{}\n", Status::Unique).repeat(found.len()).as_bytes());
                Status::Unique
            }
            _ => return false,
        };
        chunk.summary.loses_input |= !found.is_empty();
        chunk.summary.add_records(status, found.len() as u64);
        true
    }

    /// Answers a record that has no result from the batch. An imported puzzle is first tested for a lost rule.
    fn answer_alone(&mut self, item: NumberedRecord<'_>, question: Option<Question>, out: &mut ChunkWriter<'_, '_>) {
        let puzzle = match item.record.puzzle() {
            Ok(puzzle) if question.is_some() || puzzle.source().is_some() => puzzle,
            _ => return self.answer(item, None, out),
        };
        let (untimed, worker) = (self.worker, self.worker.for_one_puzzle());
        self.worker = worker;
        let confirmed = match self.job.kind {
            JobKind::Convert(_) if !puzzle.is_from_picture() => Ok(worker.confirm_if_plain(puzzle)),
            // The original puzzle has already been tested, and the player's position may have mistakes.
            JobKind::Hint { .. } if self.job.original.is_some() => Ok(None),
            _ => worker.confirm(puzzle),
        };
        match (confirmed, question) {
            (Err(failure), _) => self.refuse(item, Answer::of_failure(&failure), out),
            (Ok(Some(sure)), _) => {
                let item = NumberedRecord { record: item.record.confirmed(&sure.puzzle, &sure.reading), ..item };
                match sure.outcome() {
                    None => self.answer_alone(item, question, out),
                    outcome => self.answer(item, outcome, out),
                }
            }
            (Ok(None), Some(question)) if self.admit(puzzle).is_ok() => {
                worker.ask(puzzle, question, |outcome| self.answer(item, Some(outcome), out));
            }
            (Ok(None), _) => self.answer(item, None, out),
        }
        self.worker = untimed;
    }

    /// Writes the failure of a record on which no work was done.
    fn refuse(&mut self, item: NumberedRecord<'_>, answer: Answer<'_>, out: &mut ChunkWriter<'_, '_>) {
        if matches!(self.job.kind, JobKind::Trace(_)) {
            let answer = self.reworded_for_caller(answer);
            let writer = TraceWriter::start(&mut out.chunk.bytes, item.record, self.header, item.place);
            writer.finish(&mut out.chunk.bytes, &answer, Totals::default());
            out.chunk.summary.loses_input |= !self.job.format.is_json();
            return self.count_and_report(item.record, answer, &mut out.chunk);
        }
        self.finish(item.record, answer, item.place, &mut out.chunk);
    }

    /// Refuses a puzzle that the engine, the command or the output format does not support.
    #[inline]
    fn admit(&self, puzzle: PuzzleRef<'_>) -> Result<(), Failure> {
        if matches!(puzzle, PuzzleRef::Givens(_)) {
            return Ok(());
        }
        let shape = self.job.kind.shape();
        let writes_its_cells = self.job.only.is_none()
            && (shape == AnswerShape::Puzzle
                || (shape != AnswerShape::Candidates && matches!(puzzle, PuzzleRef::General(_))));
        match (self.job.kind, self.job.format.objection(puzzle)) {
            (_, Some(objection)) if writes_its_cells => Err(Failure::Unsupported(objection)),
            (JobKind::Rate { has_fallback: false, .. }, _) if puzzle.classic().is_none() => {
                Err(crate::logic::NOT_RATED)
            }
            _ => self.worker.admit(puzzle),
        }
    }

    /// Whether writing the puzzle back into its own field would lose rules: either those that the field's text held, as
    /// a link does, or those that the options added.
    fn would_lose_rules(&self, record: RecordRef<'_>, puzzle: PuzzleRef<'_>) -> bool {
        let Job { kind, format, .. } = *self.job;
        let has_own_columns = || format.is_table() && record.original().form == Form::Text;
        let has_own_keys = || format == Format::Same && matches!(record.original().form, Form::Object { .. });
        let are_added = || record.block.context.adds_rules() && !has_own_columns() && !has_own_keys();
        kind.shape() == AnswerShape::Puzzle
            && format.has_fields_in_place()
            && ((record.has_rules_inside() && kind != JobKind::Convert(None))
                || (are_added() && !puzzle.rules().fits_line()))
    }

    /// Makes and writes a record's answer. `outcome` is the result of the search that [`JobKind::question`] asked for.
    #[inline]
    fn answer(&mut self, item: NumberedRecord<'_>, outcome: Option<Outcome<'_>>, out: &mut ChunkWriter<'_, '_>) {
        let NumberedRecord { record, place, claim, .. } = item;
        let answer = match (self.job.kind, record.puzzle(), outcome) {
            (_, Err(error), _) => return self.refuse(item, invalid(error), out),
            (JobKind::Trace(options), Ok(puzzle), _) => return self.trace(record, puzzle, options, place, out),
            (kind, Ok(puzzle), outcome) => match (self.admit(puzzle), kind, outcome) {
                (Err(failure), ..) => Answer::of_failure(&failure),
                _ if self.would_lose_rules(record, puzzle) => Answer::of_failure(&LOSES_RULES),
                (_, JobKind::SolveAll { limit }, None | Some(Outcome { count: 2, .. })) => {
                    return self.list_solutions(record, puzzle, limit, place, out);
                }
                (_, JobKind::Solve(_) | JobKind::SolveAll { .. }, Some(outcome)) => self.solve(record, puzzle, outcome),
                (_, JobKind::Check { minimal, .. }, Some(outcome)) => {
                    self.check(record, puzzle, outcome, claim, minimal, &mut out.chunk)
                }
                (_, JobKind::Count(question), Some(outcome)) => Self::count(puzzle, question, outcome),
                (_, JobKind::Key(by), _) => self.key(puzzle, by),
                (_, JobKind::Totals(options), _) => self.totals(puzzle, options),
                (_, JobKind::Estimate, Some(outcome)) => self.estimate(puzzle, outcome),
                (_, JobKind::Candidates, Some(outcome)) => self.candidates(record, puzzle, outcome),
                (_, JobKind::Rate { .. } | JobKind::Difficulty, Some(outcome)) if self.job.only.is_some() => {
                    self.level(record, puzzle, outcome)
                }
                (_, JobKind::Rate { most, .. }, Some(outcome)) if puzzle.classic().is_some() => {
                    self.rate(record, puzzle, outcome, most)
                }
                (_, JobKind::Rate { .. } | JobKind::Difficulty, Some(outcome)) => {
                    self.difficulty(record, puzzle, outcome)
                }
                (_, JobKind::Explain(order), Some(outcome)) => self.explain(record, puzzle, outcome, order),
                (_, JobKind::Hint { scope, is_nudge }, _) => self.hint(record, puzzle, scope, is_nudge, &mut out.chunk),
                _ => return self.make(item, puzzle, outcome, out),
            },
        };
        self.finish(record, answer, place, &mut out.chunk);
    }

    /// For a binding, rewrites the flags in the answer's message as the keys of a request.
    #[inline]
    pub(super) fn reworded_for_caller<'a>(&self, mut answer: Answer<'a>) -> Answer<'a> {
        if self.job.is_for_program
            && let Some(message) = &mut answer.message
        {
            *message = without_flags(message);
        }
        answer
    }

    /// Writes the answer, or with `--only` notes whether the record is kept. Then counts the record.
    #[inline]
    pub(super) fn finish(&mut self, record: RecordRef<'_>, answer: Answer<'_>, place: Place, chunk: &mut Chunk) {
        let answer = self.reworded_for_caller(answer);
        match &self.job.only {
            Some(only) => self.passing.push(only.passes(&answer)),
            None => self.write(record, &answer, place, chunk),
        }
        self.count_and_report(record, answer, chunk);
    }

    #[inline]
    pub(super) fn write(&mut self, record: RecordRef<'_>, answer: &Answer<'_>, place: Place, chunk: &mut Chunk) {
        let (format, shape) = (self.job.format, self.job.written_shape());
        chunk.summary.loses_input = chunk.summary.loses_input
            || (format.is_json() && str::from_utf8(record.original().text).is_err())
            || !format.keeps_puzzle(shape, record, answer.message.is_some())
            || ((record.has_unread_text() || record.block.columns.is_some()) && !format.keeps_fields(shape));
        if let Err(error) = self.writer.write(&mut chunk.bytes, record, answer, place)
            && place != Place::SamePuzzle
        {
            chunk.summary.errors += 1;
            report(chunk, ProblemKind::Record, record, error);
        }
    }

    /// Counts the record, and reports its failure unless that is the verdict that was asked for.
    #[inline]
    pub(super) fn count_and_report(&self, record: RecordRef<'_>, answer: Answer<'_>, chunk: &mut Chunk) {
        chunk.summary.add_records(answer.status, 1);
        chunk.summary.has_failures |= self.job.kind.is_failure(answer.status);
        let Some(message) = answer.message else { return };
        if answer.status == Status::Solved {
            return;
        }
        let is_verdict =
            matches!(
                self.job.kind.shape(),
                AnswerShape::Verdict | AnswerShape::Score | AnswerShape::Count | AnswerShape::Estimate
            ) && !matches!(answer.status, Status::Invalid | Status::WrongSolution | Status::Unsure | Status::Unknown);
        if !is_verdict && !self.job.is_for_program {
            report(
                chunk,
                ProblemKind::Record,
                record,
                record.puzzle().err().cloned().unwrap_or(InputError::new(message)),
            );
        }
    }
}

pub(super) fn report(chunk: &mut Chunk, kind: ProblemKind, record: RecordRef<'_>, error: InputError) {
    chunk.problems.push(Problem::new(kind, &record.block.input, error.on_line(record.line())));
}

pub(super) fn invalid(error: &InputError) -> Answer<'static> {
    Answer::failed(Status::Invalid, error.to_string())
}
