//! From a block of records to its answers: first one search of all its puzzles, then each record in turn.

use super::claim::fault;
use super::order::{Outlet, Piece};
use super::task::{Kind, Task};
use crate::grid::{Digits, PuzzleRef, clashing_cells};
use crate::read::{Block, Claim, Flaw, Problem, ProblemKind, RecordRef};
use crate::solve::questions::{redundant_givens, replaceable_givens, two_solutions};
use crate::solve::textbook::Move;
use crate::solve::{Engine, Failure, Question, Results, TimedOut, Worker};
use crate::write::{
    Answer, Detail, Format, Header, Place, Shape, Status, TraceTotals, TraceWriter, Writer, write_solution_line,
};
use ninefold_kernel::{Found, Puzzles};
use std::ops::ControlFlow;

pub(super) struct Responder<'a> {
    of_givens: Results,
    of_pencilmarks: Results,
    answerer: Answerer<'a>,
}

struct Answerer<'a> {
    worker: Worker<'a>,
    task: Task,
    format: Format,
    writer: Writer<'a>,
}

impl<'a> Responder<'a> {
    pub(super) fn new(worker: Worker<'a>, task: Task, format: Format, colour: bool, header: &'a Header) -> Self {
        let writer = Writer::new(format, task.shape(), colour, header);
        Self {
            of_givens: Results::default(),
            of_pencilmarks: Results::default(),
            answerer: Answerer { worker, task, format, writer },
        }
    }

    /// `claims` is empty unless the answers come from an input of their own.
    pub(super) fn respond(
        &mut self,
        block: &Block,
        claims: &[Claim],
        records_before: u64,
        outlet: &mut Outlet<'_, '_>,
    ) {
        let answerer = &mut self.answerer;
        let (mut of_givens, mut of_pencilmarks): (&[Found], &[Found]) = (&[], &[]);
        if let Some(question) = answerer.question() {
            of_givens = answerer.worker.ask_all(Puzzles::Givens(&block.givens), question, &mut self.of_givens);
            of_pencilmarks =
                answerer.worker.ask_all(Puzzles::Candidates(&block.pencilmarks), question, &mut self.of_pencilmarks);
        }
        let is_main_job = answerer.format == Format::Line && matches!(answerer.task.0, Kind::Solve(_));
        for index in 0..block.len() {
            let record = block.record(index);
            let results =
                if matches!(record.puzzle(), Ok(PuzzleRef::Pencilmarks(_))) { of_pencilmarks } else { of_givens };
            let found = results.get(record.index_in_kind()).filter(|_| record.puzzle().is_ok());
            if let Some(Found { count: 1, solution }) = found.filter(|_| is_main_job) {
                write_solution_line(&mut outlet.piece.bytes, solution);
                outlet.piece.summary.add_records(Status::Solved, 1);
                continue;
            }
            let place = match index {
                0 if records_before == 0 => Place::StartOfOutput,
                0 if block.is_first => Place::StartOfInput,
                _ => Place::NextPuzzle,
            };
            answerer.answer(record, found, claims.get(index).or(record.claim()), place, outlet);
            if outlet.spill().is_break() {
                return;
            }
        }
        let piece = &mut outlet.piece;
        piece.summary.errors +=
            block.problems.iter().filter(|problem| problem.kind() == ProblemKind::Input).count() as u64;
        piece.problems.extend_from_slice(&block.problems);
    }
}

impl Answerer<'_> {
    /// What is asked of a whole block at once.
    fn question(&self) -> Option<Question> {
        match self.task.0 {
            Kind::Solve(question) | Kind::Count(question) => Some(question),
            Kind::Check { .. } => Some(Question::UNIQUE),
            // Most puzzles have one solution, and need no search of their own after this.
            Kind::SolveAll { .. } if self.worker.engine() == Engine::Auto => Some(Question::UNIQUE),
            Kind::SolveAll { .. } | Kind::Convert | Kind::Trace { .. } => None,
        }
    }

    fn answer(
        &mut self,
        record: RecordRef<'_>,
        found: Option<&Found>,
        claim: Option<&Claim>,
        place: Place,
        outlet: &mut Outlet<'_, '_>,
    ) {
        let answer = match (self.task.0, record.puzzle(), found) {
            (Kind::Trace { max_steps, all }, ..) => return self.trace(record, max_steps, all, place, outlet),
            (_, Err(flaw), _) => invalid(flaw),
            (Kind::SolveAll { limit }, Ok(puzzle), None | Some(Found { count: 2, .. })) => {
                return self.list_solutions(record, puzzle, limit, place, outlet);
            }
            (Kind::Check { minimal }, Ok(puzzle), Some(found)) => {
                self.check(record, puzzle, found, claim, minimal, &mut outlet.piece)
            }
            (Kind::Count(question), Ok(puzzle), Some(found)) => count(puzzle, question, found),
            (_, Ok(puzzle), Some(found)) => match Question::solution(puzzle, found) {
                Ok(solution) => Answer::good(Status::Solved, Detail::Solution(solution)),
                Err(failure) => self.failed(record, puzzle, &failure),
            },
            (_, Ok(puzzle), None) if self.format.can_hold(puzzle) => Answer::good(Status::Solved, Detail::None),
            (_, Ok(_), None) => Answer::failed(Status::Invalid, "this format cannot hold pencilmarks".to_owned()),
        };
        self.write(record, &answer, place, &mut outlet.piece);
        self.conclude(record, answer, &mut outlet.piece);
    }

    fn write(&mut self, record: RecordRef<'_>, answer: &Answer<'_>, place: Place, piece: &mut Piece) {
        if let Err(flaw) = self.writer.write(&mut piece.bytes, record, answer, place)
            && place != Place::SamePuzzle
        {
            piece.summary.errors += 1;
            report(piece, ProblemKind::Record, record, flaw);
        }
    }

    /// Counts the record, and reports its failure unless that is the verdict that was asked for.
    fn conclude(&self, record: RecordRef<'_>, answer: Answer<'_>, piece: &mut Piece) {
        piece.summary.add_records(answer.status, 1);
        let Some(message) = answer.message else { return };
        let is_verdict = matches!(self.task.shape(), Shape::Verdict | Shape::Count)
            && !matches!(answer.status, Status::Invalid | Status::WrongSolution | Status::Unknown);
        if !is_verdict {
            report(piece, ProblemKind::Record, record, record.puzzle().err().cloned().unwrap_or(Flaw::new(message)));
        }
    }

    /// The answer for a failure, with help for a person who has made a typo if the format shows it.
    fn failed(&self, record: RecordRef<'_>, puzzle: PuzzleRef<'_>, failure: &Failure) -> Answer<'static> {
        let mut message = failure.to_string();
        if matches!(failure, Failure::Conflict(_)) && record.is_unseparated() {
            message += "; with nothing between the grids, a row lost from an earlier one may be the cause";
        }
        let help = match failure {
            _ if !self.format.shows_help() => None,
            Failure::Conflict(_) => Some(Detail::Clashing(clashing_cells(&puzzle.givens()))),
            Failure::Unsolvable => replaceable_givens(&self.worker, puzzle).ok().map(Detail::Suspects),
            Failure::Multiple => two_solutions(&self.worker, puzzle).map(|two| Detail::TwoSolutions(Box::new(two))),
            Failure::Unknown => None,
        };
        Answer { detail: help.unwrap_or(Detail::None), ..Answer::failed(Status::of(failure), message) }
    }

    fn check<'f>(
        &self,
        record: RecordRef<'_>,
        puzzle: PuzzleRef<'_>,
        found: &'f Found,
        claim: Option<&Claim>,
        minimal: bool,
        piece: &mut Piece,
    ) -> Answer<'f> {
        piece.summary.add_givens(puzzle.count_givens());
        let verdict = Question::solution(puzzle, found);
        if let (Ok(_) | Err(Failure::Multiple), Some(claim)) = (&verdict, claim) {
            let solution = verdict.as_ref().ok().copied();
            if let Some(why) = why_wrong(puzzle, claim, solution) {
                return Answer {
                    detail: solution.map_or(Detail::None, Detail::Solution),
                    ..Answer::failed(Status::WrongSolution, why)
                };
            }
            piece.summary.right_claims += 1;
        }
        let solution = match verdict {
            Ok(solution) => solution,
            Err(failure) => return self.failed(record, puzzle, &failure),
        };
        match minimal.then(|| redundant_givens(&self.worker, puzzle)) {
            Some(Err(TimedOut)) => self.failed(record, puzzle, &Failure::Unknown),
            Some(Ok(cells)) if !cells.is_empty() => {
                let message = format!("any one of these givens could go: {cells}");
                Answer { detail: Detail::Redundant(cells, solution), ..Answer::failed(Status::NotMinimal, message) }
            }
            Some(Ok(_)) | None => Answer::good(Status::Unique, Detail::Solution(solution)),
        }
    }

    fn list_solutions(
        &mut self,
        record: RecordRef<'_>,
        puzzle: PuzzleRef<'_>,
        limit: u64,
        mut place: Place,
        outlet: &mut Outlet<'_, '_>,
    ) {
        let (worker, mut listed) = (self.worker, 0);
        let search = worker.each_solution(puzzle, |solution| {
            if listed == limit && limit > 0 {
                let cause = format!("there are more solutions than the limit of {limit}; raise --limit to see them");
                report(&mut outlet.piece, ProblemKind::Record, record, Flaw::new(cause));
                return ControlFlow::Break(());
            }
            self.write(record, &Answer::good(Status::Solved, Detail::Solution(solution)), place, &mut outlet.piece);
            (listed, place) = (listed + 1, Place::SamePuzzle);
            outlet.spill()
        });
        let failure = match search {
            Ok(()) if listed > 0 => return outlet.piece.summary.add_records(Status::Solved, 1),
            Ok(()) => Failure::of_no_solution(puzzle),
            Err(TimedOut) => Failure::Unknown,
        };
        let answer = self.failed(record, puzzle, &failure);
        self.write(record, &answer, place, &mut outlet.piece);
        self.conclude(record, answer, &mut outlet.piece);
    }

    fn trace(&self, record: RecordRef<'_>, max_steps: u64, all: bool, place: Place, outlet: &mut Outlet<'_, '_>) {
        let mut writer = TraceWriter::start(&mut outlet.piece.bytes, record, self.format, place);
        let (mut totals, mut first, mut is_cut_short) = (TraceTotals::default(), None, false);
        let search = record.puzzle().map(|puzzle| {
            let ending = self.worker.each_move(puzzle, |made, clock| {
                is_cut_short = !matches!(made, Move::Solved { .. })
                    && max_steps > 0
                    && totals.placements + totals.undos == max_steps;
                match made {
                    _ if is_cut_short => return ControlFlow::Break(()),
                    Move::Place { .. } => totals.placements += 1,
                    Move::Undo { .. } => totals.undos += 1,
                    Move::Solved { grid, .. } => {
                        (totals.solutions, first) = (totals.solutions + 1, first.or(Some(*grid)))
                    }
                }
                writer.write_move(&mut outlet.piece.bytes, &made);
                if first.is_some() && !all { ControlFlow::Break(()) } else { clock.paused(|| outlet.spill()) }
            });
            (puzzle, ending)
        });
        let answer = match (search, &first) {
            (Err(flaw), _) => invalid(flaw),
            _ if is_cut_short => {
                Answer::failed(Status::Unknown, format!("stopped at step {max_steps}; raise --max-steps to go on"))
            }
            (Ok((puzzle, Err(TimedOut))), _) => self.failed(record, puzzle, &Failure::Unknown),
            (Ok(_), Some(solution)) => Answer::good(Status::Solved, Detail::Solution(solution.digits())),
            (Ok((puzzle, _)), None) => {
                let failure = Failure::of_no_solution(puzzle);
                Answer::failed(Status::of(&failure), failure.to_string())
            }
        };
        totals.is_complete = match answer.status {
            Status::Solved => all,
            status => matches!(status, Status::Unsolvable | Status::Conflict),
        };
        writer.finish(&mut outlet.piece.bytes, &answer, totals);
        self.conclude(record, answer, &mut outlet.piece);
    }
}

fn report(piece: &mut Piece, kind: ProblemKind, record: RecordRef<'_>, flaw: Flaw) {
    piece.problems.push(Problem::new(kind, &record.block.input, flaw.on_line(record.line())));
}

fn invalid(flaw: &Flaw) -> Answer<'static> {
    Answer::failed(Status::Invalid, flaw.to_string())
}

fn count(puzzle: PuzzleRef<'_>, question: Question, found: &Found) -> Answer<'static> {
    let failed = |failure: Failure| Answer::failed(Status::of(&failure), failure.to_string());
    match question.count(found) {
        Ok(count) if count.solutions == 0 => {
            Answer { detail: Detail::Count(count), ..failed(Failure::of_no_solution(puzzle)) }
        }
        Ok(count) => Answer::good(Status::Solved, Detail::Count(count)),
        Err(failure) => failed(failure),
    }
}

fn why_wrong(puzzle: PuzzleRef<'_>, claim: &Claim, only_solution: Option<&Digits>) -> Option<String> {
    match claim {
        Claim::Grid(claimed) if Some(claimed) == only_solution => None,
        Claim::Grid(claimed) => fault(puzzle, claimed).map(|fault| format!("the claimed solution {fault}")),
        Claim::Unreadable(cause) => Some(format!("the claimed solution is not a grid: {cause}")),
        Claim::Wrong(why) => Some(why.clone()),
    }
}
