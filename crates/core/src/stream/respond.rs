//! From a block of records to its answers: first one search of all its classic puzzles, then each record in turn.

use super::feed::Ticket;
use super::job::{Job, JobKind};
use super::order::{Outlet, Piece};
use super::solving::count;
use crate::grid::{Digits, PuzzleRef, without_flags};
use crate::read::{Block, Claim, Flaw, Form, Problem, ProblemKind, RecordRef};
use crate::solve::{Failure, Outcome, Question, Results, Totals, Worker};
use crate::write::{Answer, Format, Header, Place, Shape, Status, TraceWriter, Writer, write_solution_lines};
use ninefold_kernel::{Found, Puzzles};

const DROPS_RULES: Failure = Failure::Unsupported(
    "this format would lose the rules that are in the puzzle's own text, or in the options; use --format json",
);

pub(super) struct Responder<'a> {
    of_givens: Results,
    of_pencilmarks: Results,
    answerer: Answerer<'a>,
}

pub(super) struct Answerer<'a> {
    pub(super) worker: Worker<'a>,
    pub(super) job: &'a Job,
    pub(super) header: &'a Header,
    writer: Writer<'a>,
    /// For `minimize`, the results for the block's proper classic puzzles, in order.
    pub(super) minimized: std::vec::IntoIter<Result<Digits, Failure>>,
    /// With a sieve, whether each record of the block so far passes.
    pub(super) passing: Vec<bool>,
}

/// A record, and where it stands.
#[derive(Clone, Copy)]
pub(super) struct Turn<'a> {
    pub(super) record: RecordRef<'a>,
    /// Its place among all records, from 0.
    pub(super) number: u64,
    pub(super) place: Place,
    claim: Option<&'a Claim>,
}

impl<'a> Responder<'a> {
    pub(super) fn new(worker: Worker<'a>, job: &'a Job, header: &'a Header) -> Self {
        let writer = Writer::new(job.format, job.written_shape(), job.colour, header);
        let answerer = Answerer { worker, job, header, writer, minimized: Default::default(), passing: Vec::new() };
        Self { of_givens: Results::default(), of_pencilmarks: Results::default(), answerer }
    }

    pub(super) fn respond(&mut self, block: &Block, ticket: &Ticket, outlet: &mut Outlet<'_, '_>) {
        match self.answerer.job.kind {
            JobKind::Filter { dedupes, by } => self.answerer.filter(block, dedupes, by, outlet),
            _ => self.respond_to_each(block, ticket, outlet),
        }
        if self.answerer.job.sieve.is_some() {
            self.answerer.pass_on(block, outlet);
        }
        let piece = &mut outlet.piece;
        let count = |kind| block.problems.iter().filter(|problem| problem.kind() == kind).count();
        let carried = if self.answerer.job.format.needs_originals() { block.field_warnings } else { 0 };
        piece.summary.errors += count(ProblemKind::Input) as u64;
        piece.summary.loses_input |= count(ProblemKind::Warning) > carried || block.has_loose_text;
        piece.summary.is_cut_short |= block.is_cut_short;
        piece.problems.extend_from_slice(&block.problems);
    }

    fn respond_to_each(&mut self, block: &Block, ticket: &Ticket, outlet: &mut Outlet<'_, '_>) {
        let answerer = &mut self.answerer;
        let (worker, kind) = (answerer.worker, answerer.job.kind);
        let (question, doubtful) = (kind.question(worker.engine()), block.with_unread_text);
        // The block is asked what most of it needs.
        let shared = question.map(|it| it.for_record(2 * doubtful > block.len() && !block.setting.as_read));
        let (mut of_givens, mut of_pencilmarks): (&[Found], &[Found]) = (&[], &[]);
        if let Some(question) = shared {
            of_givens = worker.ask_all(Puzzles::Givens(&block.givens), question, &mut self.of_givens);
            of_pencilmarks =
                worker.ask_all(Puzzles::Candidates(&block.pencilmarks), question, &mut self.of_pencilmarks);
        }
        let is_answered = of_givens.len() == block.len() && (doubtful == 0 || shared == Some(Question::UNIQUE));
        let has_claims = block.has_claims() || !ticket.claims.is_empty();
        if is_answered && answerer.write_at_once(&block.givens, of_givens, has_claims, &mut outlet.piece) {
            return;
        }
        if let JobKind::Minimize(how) = kind {
            let proper =
                (0..block.len()).filter_map(|index| match (block.record(index), block.record(index).puzzle()) {
                    (record, Ok(PuzzleRef::Givens(givens))) if of_givens[record.index_in_kind()].count == 1 => {
                        Some((*givens, ticket.records_before + index as u64))
                    }
                    _ => None,
                });
            answerer.minimized = how.of_all(&worker, proper).unwrap_or_default().into_iter();
        }
        for index in 0..block.len() {
            let (record, number) = (block.record(index), ticket.records_before + index as u64);
            let place = match index {
                0 if number == 0 => Place::StartOfOutput,
                0 if block.records_before == 0 => Place::StartOfInput,
                _ => Place::NextPuzzle,
            };
            let turn = Turn { record, number, place, claim: ticket.claims.get(index).or(record.claim()) };
            let own_question = question.map(|question| question.for_record(record.may_state_rule()));
            let found = match record.puzzle() {
                _ if own_question != shared => None,
                Ok(PuzzleRef::Givens(_)) => of_givens.get(record.index_in_kind()),
                Ok(PuzzleRef::Pencilmarks(_)) => of_pencilmarks.get(record.index_in_kind()),
                _ => None,
            };
            match found {
                Some(found) => answerer.answer(turn, Some(found.into()), outlet),
                None => answerer.answer_alone(turn, own_question, outlet),
            }
            if outlet.spill().is_break() {
                return;
            }
        }
    }
}

impl Answerer<'_> {
    /// The main jobs, `solve` and `check` on lines, need no turn for each record of a block in which none fails.
    fn write_at_once(&self, givens: &[Digits], found: &[Found], has_claims: bool, piece: &mut Piece) -> bool {
        let status = match self.job.kind {
            _ if self.job.format != Format::Line || found.iter().any(|found| found.count != 1) => return false,
            JobKind::Solve(_) => {
                write_solution_lines(&mut piece.bytes, found);
                Status::Solved
            }
            JobKind::Check { minimal: false, scores: false } if !has_claims && self.job.sieve.is_none() => {
                givens.iter().for_each(|givens| piece.summary.add_givens(PuzzleRef::Givens(givens).count_givens()));
                piece.bytes.extend(format!("{}\n", Status::Unique).repeat(found.len()).as_bytes());
                Status::Unique
            }
            _ => return false,
        };
        piece.summary.loses_input |= !found.is_empty();
        piece.summary.add_records(status, found.len() as u64);
        true
    }

    /// Answers a record that the search of its block has not served.
    fn answer_alone(&mut self, turn: Turn<'_>, question: Option<Question>, outlet: &mut Outlet<'_, '_>) {
        let puzzle = match turn.record.puzzle() {
            Ok(puzzle) if question.is_some() || puzzle.source().is_some() => puzzle,
            _ => return self.answer(turn, None, outlet),
        };
        let (untimed, worker) = (self.worker, self.worker.for_one_puzzle());
        self.worker = worker;
        let confirmed = match self.job.kind {
            JobKind::Convert(_) if !puzzle.is_from_picture() => Ok(worker.confirm_if_plain(puzzle)),
            // The original has been tested, and the position may be wrong.
            JobKind::Hint { .. } if self.job.original.is_some() => Ok(None),
            _ => worker.confirm(puzzle),
        };
        match (confirmed, question) {
            (Err(failure), _) => self.refuse(turn, Answer::of_failure(&failure), outlet),
            (Ok(Some(sure)), _) => {
                let turn = Turn { record: turn.record.confirmed(&sure.puzzle, &sure.reading), ..turn };
                match sure.outcome() {
                    None => self.answer_alone(turn, question, outlet),
                    outcome => self.answer(turn, outcome, outlet),
                }
            }
            (Ok(None), Some(question)) if self.admit(puzzle).is_ok() => {
                worker.ask(puzzle, question, |outcome| self.answer(turn, Some(outcome), outlet));
            }
            (Ok(None), _) => self.answer(turn, None, outlet),
        }
        self.worker = untimed;
    }

    fn refuse(&mut self, turn: Turn<'_>, answer: Answer<'_>, outlet: &mut Outlet<'_, '_>) {
        if matches!(self.job.kind, JobKind::Trace(_)) {
            let answer = self.worded(answer);
            let writer = TraceWriter::start(&mut outlet.piece.bytes, turn.record, self.header, turn.place);
            writer.finish(&mut outlet.piece.bytes, &answer, Totals::default());
            outlet.piece.summary.loses_input |= !self.job.format.is_json();
            return self.conclude(turn.record, answer, &mut outlet.piece);
        }
        self.finish(turn.record, answer, turn.place, &mut outlet.piece);
    }

    /// Refuses a puzzle that the engine, the task or the format is not for.
    #[inline]
    fn admit(&self, puzzle: PuzzleRef<'_>) -> Result<(), Failure> {
        if matches!(puzzle, PuzzleRef::Givens(_)) {
            return Ok(());
        }
        let shape = self.job.kind.shape();
        let writes_its_cells = self.job.sieve.is_none()
            && (shape == Shape::Puzzle || (shape != Shape::Candidates && matches!(puzzle, PuzzleRef::General(_))));
        match (self.job.kind, self.job.format.objection(puzzle).filter(|_| writes_its_cells)) {
            (_, Some(objection)) => Err(Failure::Unsupported(objection)),
            (JobKind::Rate { has_fallback: false, .. }, _) if puzzle.classic().is_none() => {
                Err(crate::logic::NOT_RATED)
            }
            _ => self.worker.admit(puzzle),
        }
    }

    /// Whether the puzzle would take the place of a field, with no room for the rules of that field or of the options.
    fn would_drop_rules(&self, record: RecordRef<'_>, puzzle: PuzzleRef<'_>) -> bool {
        let Job { kind, format, .. } = *self.job;
        let has_own_columns = || format.is_table() && record.original().form == Form::Text;
        let has_own_keys = || format == Format::Same && matches!(record.original().form, Form::Object { .. });
        let are_added = || record.block.setting.adds_rules() && !has_own_columns() && !has_own_keys();
        kind.shape() == Shape::Puzzle
            && format.has_fields_in_place()
            && ((record.has_rules_inside() && kind != JobKind::Convert(None))
                || (are_added() && !puzzle.rules().fits_line()))
    }

    /// `outcome` is the answer to [`JobKind::question`].
    #[inline]
    fn answer(&mut self, turn: Turn<'_>, outcome: Option<Outcome<'_>>, outlet: &mut Outlet<'_, '_>) {
        let Turn { record, place, claim, .. } = turn;
        let answer = match (self.job.kind, record.puzzle(), outcome) {
            (_, Err(flaw), _) => return self.refuse(turn, invalid(flaw), outlet),
            (JobKind::Trace(walk), Ok(puzzle), _) => return self.trace(record, puzzle, walk, place, outlet),
            (kind, Ok(puzzle), outcome) => match (self.admit(puzzle), kind, outcome) {
                (Err(failure), ..) => Answer::of_failure(&failure),
                _ if self.would_drop_rules(record, puzzle) => Answer::of_failure(&DROPS_RULES),
                (_, JobKind::SolveAll { limit }, None | Some(Outcome { count: 2, .. })) => {
                    return self.list_solutions(record, puzzle, limit, place, outlet);
                }
                (_, JobKind::Solve(_) | JobKind::SolveAll { .. }, Some(outcome)) => self.solve(record, puzzle, outcome),
                (_, JobKind::Check { minimal, .. }, Some(outcome)) => {
                    self.check(record, puzzle, outcome, claim, minimal, &mut outlet.piece)
                }
                (_, JobKind::Count(question), Some(outcome)) => count(puzzle, question, outcome),
                (_, JobKind::Key(by), _) => self.key(puzzle, by),
                (_, JobKind::Totals(walk), _) => self.totals(puzzle, walk),
                (_, JobKind::Estimate, Some(outcome)) => self.estimate(puzzle, outcome),
                (_, JobKind::Candidates, Some(outcome)) => self.candidates(record, puzzle, outcome),
                (_, JobKind::Rate { .. } | JobKind::Difficulty, Some(outcome)) if self.job.sieve.is_some() => {
                    self.level(record, puzzle, outcome)
                }
                (_, JobKind::Rate { most, .. }, Some(outcome)) if puzzle.classic().is_some() => {
                    self.rate(record, puzzle, outcome, most)
                }
                (_, JobKind::Rate { .. } | JobKind::Difficulty, Some(outcome)) => {
                    self.difficulty(record, puzzle, outcome)
                }
                (_, JobKind::Explain(order), Some(outcome)) => self.explain(record, puzzle, outcome, order),
                (_, JobKind::Hint { scope, is_nudge }, _) => {
                    self.hint(record, puzzle, scope, is_nudge, &mut outlet.piece)
                }
                _ => return self.make(turn, puzzle, outcome, outlet),
            },
        };
        self.finish(record, answer, place, &mut outlet.piece);
    }

    /// The answer, with its message in the terms of whoever asked.
    #[inline]
    pub(super) fn worded<'a>(&self, mut answer: Answer<'a>) -> Answer<'a> {
        if let Some(message) = answer.message.as_mut().filter(|_| self.job.is_for_program) {
            *message = without_flags(message);
        }
        answer
    }

    #[inline]
    pub(super) fn finish(&mut self, record: RecordRef<'_>, answer: Answer<'_>, place: Place, piece: &mut Piece) {
        let answer = self.worded(answer);
        match &self.job.sieve {
            Some(sieve) => self.passing.push(sieve.passes(&answer)),
            None => self.write(record, &answer, place, piece),
        }
        self.conclude(record, answer, piece);
    }

    #[inline]
    pub(super) fn write(&mut self, record: RecordRef<'_>, answer: &Answer<'_>, place: Place, piece: &mut Piece) {
        let (format, shape) = (self.job.format, self.job.written_shape());
        piece.summary.loses_input = piece.summary.loses_input
            || (format.is_json() && str::from_utf8(record.original().text).is_err())
            || !format.keeps_puzzle(shape, record, answer.message.is_some())
            || ((record.has_unread_text() || record.block.columns.is_some()) && !format.keeps_fields(shape));
        if let Err(flaw) = self.writer.write(&mut piece.bytes, record, answer, place)
            && place != Place::SamePuzzle
        {
            piece.summary.errors += 1;
            report(piece, ProblemKind::Record, record, flaw);
        }
    }

    /// Counts the record, and reports its failure unless that is the verdict that was asked for.
    #[inline]
    pub(super) fn conclude(&self, record: RecordRef<'_>, answer: Answer<'_>, piece: &mut Piece) {
        piece.summary.add_records(answer.status, 1);
        piece.summary.has_failures |= self.job.kind.is_failure(answer.status);
        let Some(message) = answer.message.filter(|_| answer.status != Status::Solved) else { return };
        let is_verdict =
            matches!(self.job.kind.shape(), Shape::Verdict | Shape::Score | Shape::Count | Shape::Estimate)
                && !matches!(answer.status, Status::Invalid | Status::WrongSolution | Status::Unsure | Status::Unknown);
        if !is_verdict && !self.job.is_for_program {
            report(piece, ProblemKind::Record, record, record.puzzle().err().cloned().unwrap_or(Flaw::new(message)));
        }
    }
}

pub(super) fn report(piece: &mut Piece, kind: ProblemKind, record: RecordRef<'_>, flaw: Flaw) {
    piece.problems.push(Problem::new(kind, &record.block.input, flaw.on_line(record.line())));
}

pub(super) fn invalid(flaw: &Flaw) -> Answer<'static> {
    Answer::failed(Status::Invalid, flaw.to_string())
}
