//! Guards against answering a different puzzle from the one that its setter meant.
//!
//! A puzzle from another program may state a rule only in prose or in a drawing, and that rule may have been lost in
//! reading. A lost rule nearly always shows in the same way: the puzzle as read has no unique solution, or its solution
//! is not the stored one. So such a puzzle is solved first. If it fails that test, other *readings* of its prose and
//! drawings are tried, and if none passes, the puzzle is refused as [`Failure::Unsure`].

use super::{Engine, Failure, Outcome, Question, Worker};
use crate::grid::{Error, Puzzle, PuzzleRef, Rules, Source};
use crate::infer;
use std::time::Duration;
use web_time::Instant;

/// The time allowed for all the alternative readings together, and for each one.
const TIME_FOR_READINGS: [Duration; 2] = [Duration::from_secs(4), Duration::from_secs(2)];

/// A puzzle that has passed the test, or that did not need it.
pub(crate) struct Confirmed {
    /// The puzzle without the setter's prose and drawings, as the engines take it.
    pub(crate) puzzle: Puzzle,
    /// The puzzle with its prose and drawings, and with the inferred rules that passed the test.
    pub(crate) reading: Puzzle,
    solution: Option<Vec<u8>>,
}

impl Confirmed {
    fn new(reading: PuzzleRef<'_>) -> Self {
        Self { puzzle: Puzzle::without_source(reading), reading: Puzzle::of(reading), solution: None }
    }

    /// The puzzle with its setter's prose and drawings, marked so that it is not tested again.
    pub(crate) fn without_doubt(&self) -> Result<Puzzle, Error> {
        let (reading, bare) = (self.reading.as_ref(), self.puzzle.rules().clone());
        let source = Source { needs_test: false, ..reading.source().cloned().unwrap_or_default() };
        Ok(Puzzle::of(PuzzleRef::General(&reading.under(bare.with_source(source)?))))
    }

    /// The unique solution that the test found, if it ran. That answers every [`Question`].
    pub(crate) fn outcome(&self) -> Option<Outcome<'_>> {
        self.solution.as_deref().map(|solution| Outcome { count: 1, solution })
    }
}

impl Question {
    /// If part of a record was not understood, it may state a rule. Then "any solution" becomes "the only solution".
    #[inline]
    pub(crate) fn for_record(self, has_unread_text: bool) -> Self {
        if has_unread_text && self == Self::ANY { Self::UNIQUE } else { self }
    }
}

impl Worker<'_> {
    /// Tests another program's puzzle, whose prose or drawings may be rules. `None` for a puzzle without a source.
    #[inline]
    pub(crate) fn confirm(&self, puzzle: PuzzleRef<'_>) -> Result<Option<Confirmed>, Failure> {
        match puzzle.source() {
            Some(source) if source.needs_test => self.find_reading(puzzle, source).map(Some),
            source => Ok(source.map(|_| Confirmed::new(puzzle))),
        }
    }

    /// Tries the puzzle as it was read, and then the other readings of its drawings and prose.
    fn find_reading(&self, puzzle: PuzzleRef<'_>, source: &Source) -> Result<Confirmed, Failure> {
        const ADVICE: &str = "use --as-read to get an answer for the puzzle as it was read";
        if let Some(doubt) = source.unclear_picture() {
            return Err(Failure::Unsure(doubt.to_owned()));
        } else if !source.unread.is_empty() {
            let unread = source.unread.join("; ");
            return Err(Failure::Unsure(format!("part of the puzzle is not read: {unread}; {ADVICE}")));
        }
        let finding = match self.test(puzzle, source, self.solver.timeout) {
            Err(Failure::Unknown) => return Err(Failure::Unknown),
            Err(Failure::Conflict(clash)) => format!("the puzzle has {clash}"),
            Err(Failure::Unsure(finding)) => finding,
            Err(failure) => failure.to_string(),
            passed => return passed,
        };
        let (start, [for_all, for_each]) = (Instant::now(), TIME_FOR_READINGS);
        let for_all = self.solver.timeout.map_or(for_all, |timeout| timeout.min(for_all));
        let is_new = |rules: &Rules| rules.list != puzzle.rules().list;
        for rules in infer::readings(puzzle.rules()).filter(is_new) {
            let Some(left) = for_all.checked_sub(start.elapsed()) else { break };
            if let Ok(passed) = self.test(PuzzleRef::General(&puzzle.under(rules)), source, Some(left.min(for_each))) {
                return Ok(passed);
            } else if self.solver.is_interrupted() {
                return Err(Failure::Unknown);
            }
        }
        let inferred = puzzle.rules().inferred_names().join(", ");
        let inferred = if inferred.is_empty() { inferred } else { format!(" with {inferred} inferred") };
        Err(Failure::Unsure(format!("as read{inferred}, {finding}; {source}; {ADVICE}")))
    }

    /// Passes a reading if it has exactly one solution, and that matches the stored solution if there is one.
    fn test(&self, reading: PuzzleRef<'_>, source: &Source, timeout: Option<Duration>) -> Result<Confirmed, Failure> {
        let (confirmed, solver) = (Confirmed::new(reading), self.solver.clone().engine(Engine::Auto).timeout(timeout));
        let solution = Worker::new(&solver, self.pool).only_solution(confirmed.puzzle.as_ref())?;
        if source.full_solution().is_some_and(|stored| stored != solution) {
            return Err(Failure::Unsure("the puzzle's solution differs from the one stored with it".to_owned()));
        }
        Ok(Confirmed { solution: Some(solution), ..confirmed })
    }

    /// The puzzle to answer: itself if it needs no test, or else the reading that passed.
    pub(crate) fn confirmed(&self, puzzle: PuzzleRef<'_>) -> Result<Puzzle, Failure> {
        Ok(self.confirm(puzzle)?.map_or_else(|| Puzzle::of(puzzle), |confirmed| confirmed.puzzle))
    }

    /// Tests a puzzle only if it is a plain grid, for commands that merely convert it. A plain grid is quick to test,
    /// and once it passes, any format can hold it.
    pub(crate) fn confirm_if_plain(&self, puzzle: PuzzleRef<'_>) -> Option<Confirmed> {
        let is_plain = puzzle.source().is_some() && Puzzle::without_source(puzzle).rules().fits_line();
        let confirmed = if is_plain { self.confirm(puzzle).ok().flatten() } else { None };
        confirmed.filter(|confirmed| confirmed.puzzle.rules().fits_line())
    }
}
