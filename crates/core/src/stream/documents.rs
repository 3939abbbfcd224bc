//! Reading the puzzles for one book or picture.

use super::{Event, Observer, Summary};
use crate::read::{ProblemKind, Reader, Record};
use crate::solve::Failure;
use crate::write::Status;

/// Passes each record to `add`, with `None` for a record that cannot be read. Stops early if `add` returns `None`.
pub(crate) fn gather(
    reader: &mut Reader,
    observe: Observer<'_>,
    mut add: impl FnMut(Option<&Record>) -> Option<Result<(), Failure>>,
) -> Summary {
    let mut summary = Summary { loses_input: true, ..Summary::default() };
    for item in reader.by_ref() {
        let (status, problem) = match item {
            Ok(record) => match add(Some(&record)) {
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
        if let Some(problem) = problem {
            summary.has_failures = true;
            observe(Event::Problem(&problem));
        }
    }
    Summary { is_cut_short: reader.is_cut_short(), ..summary }
}
