//! Reading the puzzles for one book or picture.

use super::{Event, Observer, Summary};
use crate::grid::Puzzle;
use crate::read::{ProblemKind, Reader};
use crate::solve::Failure;
use crate::write::Status;

/// Shows `add` each puzzle, and `None` for a record that cannot be read, until it answers `None`.
pub(crate) fn gather(
    reader: &mut Reader,
    observe: Observer<'_>,
    mut add: impl FnMut(Option<&Puzzle>) -> Option<Result<(), Failure>>,
) -> Summary {
    let mut summary = Summary { loses_input: true, ..Summary::default() };
    for item in reader.by_ref() {
        let (status, problem) = match item {
            Ok(record) => match add(Some(&record.puzzle_with_source())) {
                Some(Ok(())) => (Status::Solved, None),
                Some(Err(failure)) => (Status::of(&failure), Some(record.problem(&failure))),
                None => break,
            },
            Err(problem) if problem.kind() != ProblemKind::Record => {
                summary.errors += u64::from(problem.kind() == ProblemKind::Input);
                observe(Event::Problem(&problem));
                continue;
            }
            Err(_) if add(None).is_none() => break,
            Err(problem) => (Status::Invalid, Some(problem)),
        };
        summary.add_records(status, 1);
        summary.has_failures |= problem.is_some();
        problem.iter().for_each(|problem| observe(Event::Problem(problem)));
    }
    Summary { is_cut_short: reader.is_cut_short(), ..summary }
}
