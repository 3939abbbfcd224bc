//! From a block of records to its answers: first one search of all its classic puzzles, then each record in turn.

use super::feed::Ticket;
use super::making::key;
use super::order::{Outlet, Piece};
use super::sieve::{Passed, Sieve};
use super::solving::count;
use super::task::{Kind, Task};
use crate::grid::{Digits, Puzzle, PuzzleRef};
use crate::logic::Language;
use crate::make::Classes;
use crate::read::{Block, Claim, Flaw, Problem, ProblemKind, RecordRef};
use crate::solve::{Engine, Failure, Outcome, Question, Results, Worker, estimate};
use crate::write::{Answer, Detail, Format, Header, Place, Shape, Status, Writer, write_solution_lines};
use ninefold_kernel::{Found, Puzzles};
use std::sync::Mutex;

const DROPS_RULES: Failure =
    Failure::Unsupported("this format would lose the rules that are in the puzzle's own text; use --format json");

/// What the threads of a stream share.
pub(super) struct Job<'a> {
    pub(super) task: Task,
    pub(super) format: Format,
    pub(super) colour: bool,
    pub(super) language: Language,
    pub(super) header: &'a Header,
    pub(super) original: Option<Puzzle>,
    pub(super) excluded: Classes,
    pub(super) sieve: Option<Sieve>,
    pub(super) tells_failures: bool,
    pub(super) passed: Mutex<Passed>,
}

pub(super) struct Responder<'a> {
    of_givens: Results,
    of_pencilmarks: Results,
    answerer: Answerer<'a>,
}

pub(super) struct Answerer<'a> {
    pub(super) worker: Worker<'a>,
    pub(super) job: &'a Job<'a>,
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
    pub(super) fn new(worker: Worker<'a>, job: &'a Job<'a>) -> Self {
        let writer = Writer::new(job.format, written_shape(job.task, job.sieve.as_ref()), job.colour, job.header);
        let answerer = Answerer { worker, job, writer, minimized: Default::default(), passing: Vec::new() };
        Self { of_givens: Results::default(), of_pencilmarks: Results::default(), answerer }
    }

    pub(super) fn respond(&mut self, block: &Block, ticket: &Ticket, outlet: &mut Outlet<'_, '_>) {
        match self.answerer.job.task.0 {
            Kind::Filter { dedupes } => self.answerer.filter(block, dedupes, outlet),
            _ => self.respond_to_each(block, ticket, outlet),
        }
        if self.answerer.job.sieve.is_some() {
            self.answerer.pass_on(block, outlet);
        }
        let piece = &mut outlet.piece;
        let count = |kind| block.problems.iter().filter(|problem| problem.kind() == kind).count();
        let carried = if self.answerer.job.format.needs_originals() { block.field_warnings } else { 0 };
        piece.summary.errors += count(ProblemKind::Input) as u64;
        piece.summary.may_lose_puzzles |= count(ProblemKind::Warning) > carried;
        piece.summary.is_cut_short |= block.is_cut_short;
        piece.problems.extend_from_slice(&block.problems);
    }

    fn respond_to_each(&mut self, block: &Block, ticket: &Ticket, outlet: &mut Outlet<'_, '_>) {
        let answerer = &mut self.answerer;
        let (worker, kind, question) = (answerer.worker, answerer.job.task.0, answerer.question());
        let (mut of_givens, mut of_pencilmarks): (&[Found], &[Found]) = (&[], &[]);
        if let Some(question) = question {
            of_givens = worker.ask_all(Puzzles::Givens(&block.givens), question, &mut self.of_givens);
            of_pencilmarks =
                worker.ask_all(Puzzles::Candidates(&block.pencilmarks), question, &mut self.of_pencilmarks);
        }
        let is_main_job = answerer.job.format == Format::Line && matches!(kind, Kind::Solve(_));
        if is_main_job && of_givens.len() == block.len() && of_givens.iter().all(|found| found.count == 1) {
            write_solution_lines(&mut outlet.piece.bytes, of_givens);
            return outlet.piece.summary.add_records(Status::Solved, block.len() as u64);
        }
        if let Kind::Minimize(how) = kind {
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
            match (record.puzzle(), question) {
                (Ok(PuzzleRef::Givens(_)), Some(_)) => {
                    answerer.answer(turn, Some((&of_givens[record.index_in_kind()]).into()), outlet)
                }
                (Ok(PuzzleRef::Pencilmarks(_)), Some(_)) => {
                    answerer.answer(turn, Some((&of_pencilmarks[record.index_in_kind()]).into()), outlet)
                }
                (Ok(puzzle), Some(question)) if answerer.admit(puzzle).is_ok() => {
                    let timed = worker.for_one_puzzle();
                    answerer.worker = timed;
                    timed.ask(puzzle, question, |outcome| answerer.answer(turn, Some(outcome), outlet));
                    answerer.worker = worker;
                }
                _ => answerer.answer(turn, None, outlet),
            }
            if outlet.spill().is_break() {
                return;
            }
        }
    }
}

impl Answerer<'_> {
    /// What is asked of every puzzle, before anything else.
    fn question(&self) -> Option<Question> {
        match self.job.task.0 {
            Kind::Solve(question) | Kind::Count(question) => Some(question),
            Kind::Check { .. }
            | Kind::Rate { .. }
            | Kind::Difficulty
            | Kind::Explain(_)
            | Kind::Minimize(_)
            | Kind::Candidates => Some(Question::UNIQUE),
            Kind::Estimate => Some(Question::how_many(estimate::FEW)),
            // Most puzzles have one solution, and need no search of their own after this.
            Kind::SolveAll { .. } if self.worker.engine() == Engine::Auto => Some(Question::UNIQUE),
            _ => None,
        }
    }

    /// Refuses a puzzle that the engine, the task or the format is not for.
    #[inline]
    fn admit(&self, puzzle: PuzzleRef<'_>) -> Result<(), Failure> {
        if matches!(puzzle, PuzzleRef::Givens(_)) {
            return Ok(());
        }
        let shape = self.job.task.shape();
        let writes_its_cells = self.job.sieve.is_none()
            && (shape == Shape::Puzzle || (shape != Shape::Candidates && matches!(puzzle, PuzzleRef::General(_))));
        match (self.job.task.0, self.job.format.objection(puzzle).filter(|_| writes_its_cells)) {
            (_, Some(objection)) => Err(Failure::Unsupported(objection)),
            (Kind::Rate { has_fallback: false, .. }, _) if puzzle.classic().is_none() => Err(crate::logic::NOT_RATED),
            _ => self.worker.admit(puzzle),
        }
    }

    /// Whether a new puzzle would take the place of a field, with no room for the rules that were in that.
    fn would_drop_rules(&self) -> bool {
        let is_changed = self.job.task.shape() == Shape::Puzzle && self.job.task.0 != Kind::Convert(None);
        is_changed && self.job.format.has_fields_in_place()
    }

    /// `outcome` is the answer to [`Answerer::question`].
    #[inline]
    fn answer(&mut self, turn: Turn<'_>, outcome: Option<Outcome<'_>>, outlet: &mut Outlet<'_, '_>) {
        let Turn { record, place, claim, .. } = turn;
        let answer = match (self.job.task.0, record.puzzle(), outcome) {
            (Kind::Trace(walk), ..) => return self.trace(record, walk, place, outlet),
            (_, Err(flaw), _) => invalid(flaw),
            (kind, Ok(puzzle), outcome) => match (self.admit(puzzle), kind, outcome) {
                (Err(failure), ..) => Answer::of_failure(&failure),
                _ if record.has_rules_inside() && self.would_drop_rules() => Answer::of_failure(&DROPS_RULES),
                (_, Kind::SolveAll { limit }, None | Some(Outcome { count: 2, .. })) => {
                    return self.list_solutions(record, puzzle, limit, place, outlet);
                }
                (_, Kind::Solve(_) | Kind::SolveAll { .. }, Some(outcome)) => match Question::solution(puzzle, outcome)
                {
                    Ok(solution) => Answer::good(Status::Solved, Detail::Solution(solution)),
                    Err(failure) => self.failed(record, puzzle, &failure),
                },
                (_, Kind::Check { minimal, .. }, Some(outcome)) => {
                    self.check(record, puzzle, outcome, claim, minimal, &mut outlet.piece)
                }
                (_, Kind::Count(question), Some(outcome)) => count(puzzle, question, outcome),
                (_, Kind::Key, _) => key(puzzle),
                (_, Kind::Totals(walk), _) => self.totals(puzzle, walk),
                (_, Kind::Estimate, Some(outcome)) => self.estimate(puzzle, outcome),
                (_, Kind::Candidates, Some(outcome)) => self.candidates(record, puzzle, outcome),
                (_, Kind::Rate { most, .. }, _) if puzzle.classic().is_some() => {
                    self.rate(record, puzzle, outcome, most)
                }
                (_, Kind::Rate { .. } | Kind::Difficulty, Some(outcome)) => self.difficulty(record, puzzle, outcome),
                (_, Kind::Explain(order), Some(outcome)) => self.explain(record, puzzle, outcome, order),
                (_, Kind::Hint { wish, is_nudge }, _) => self.hint(record, puzzle, wish, is_nudge),
                _ => return self.make(turn, puzzle, outcome, outlet),
            },
        };
        self.finish(record, answer, place, &mut outlet.piece);
    }

    #[inline]
    pub(super) fn finish(&mut self, record: RecordRef<'_>, answer: Answer<'_>, place: Place, piece: &mut Piece) {
        match &self.job.sieve {
            Some(sieve) => self.passing.push(sieve.passes(&answer)),
            None => self.write(record, &answer, place, piece),
        }
        self.conclude(record, answer, piece);
    }

    #[inline]
    pub(super) fn write(&mut self, record: RecordRef<'_>, answer: &Answer<'_>, place: Place, piece: &mut Piece) {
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
        let Some(message) = answer.message else { return };
        piece.summary.may_lose_puzzles |= !self.job.format.keeps_failed_puzzles(self.job.task.shape());
        let is_verdict =
            matches!(self.job.task.shape(), Shape::Verdict | Shape::Score | Shape::Count | Shape::Estimate)
                && !matches!(answer.status, Status::Invalid | Status::WrongSolution | Status::Unknown);
        if !is_verdict && self.job.tells_failures {
            report(piece, ProblemKind::Record, record, record.puzzle().err().cloned().unwrap_or(Flaw::new(message)));
        }
    }
}

pub(super) fn written_shape(task: Task, sieve: Option<&Sieve>) -> Shape {
    if sieve.is_some() { Shape::Puzzle } else { task.shape() }
}

pub(super) fn report(piece: &mut Piece, kind: ProblemKind, record: RecordRef<'_>, flaw: Flaw) {
    piece.problems.push(Problem::new(kind, &record.block.input, flaw.on_line(record.line())));
}

pub(super) fn invalid(flaw: &Flaw) -> Answer<'static> {
    Answer::failed(Status::Invalid, flaw.to_string())
}
