//! Writing puzzles as they are generated.

use super::{Event, Observer, Summary};
use crate::grid::{Error, Notation};
use crate::make::{GenerateError, Generated, Generator};
use crate::read::{Block, Flaw, Problem, ProblemKind, read_object};
use crate::write::{Answer, Changes, Detail, EarlierResults, Format, Header, Place, Shape, Status, Writer};
use std::io::{self, Write};
use std::ops::ControlFlow;

impl Generated {
    /// The JSON record: the puzzle and its rules, `solution`, and `givens`. A grade adds `rating` and `level`, a
    /// difficulty `level` and `technique`, and an effort `effort`.
    pub fn to_json(&self) -> String {
        let mut record = self.puzzle.to_json();
        record.pop();
        record += &format!(r#","solution":"{}""#, self.solution);
        let level = self.grade.map(|it| it.level).or(self.difficulty.map(|it| it.level));
        record.extend(self.grade.map(|grade| format!(r#","rating":{}"#, grade.er)));
        record.extend(level.map(|level| format!(r#","level":"{level}""#)));
        record.extend(self.difficulty.and_then(|it| it.technique).map(|it| format!(r#","technique":"{it}""#)));
        record.extend(self.effort.map(|effort| format!(r#","effort":{effort}"#)));
        record + &format!(r#","givens":{}}}"#, self.puzzle.as_ref().count_givens())
    }
}

impl Generator {
    /// Writes the first `count` puzzles as they are found. After a time limit the output is whole all the same.
    pub(crate) fn write(
        self,
        count: u64,
        format: Format,
        output: &mut (dyn Write + Send),
        observe: Observer<'_>,
    ) -> io::Result<Summary> {
        let rules = self.check().map_err(Error::new)?;
        let notation = Notation::new(&rules.geometry, self.symbols);
        if let Some(objection) = format.objection_to(notation, rules.fits_line() && !self.adds_rules()) {
            return Err(Error::new(objection).into());
        }
        let (header, [opening, closing]) = (Header::new(format, EarlierResults::Dropped), format.frame());
        let mut writer = Writer::new(format, Shape::Puzzle, false, &header);
        let (mut block, mut bytes, mut written, mut result) = (Block::new(true), Vec::new(), 0, Ok(()));
        output.write_all(opening.as_bytes())?;
        let (has_fields, has_effort) = (format.needs_originals() && !format.is_link(), self.has_effort);
        let ending = self.graded(has_fields).effort(has_effort && has_fields).for_first(count, |mut made| {
            // A ramp knows it unasked.
            made.effort = made.effort.filter(|_| has_effort);
            block.clear();
            bytes.clear();
            let record = if format.needs_originals() { made.to_json() } else { made.puzzle.to_json() };
            read_object(record.as_bytes(), written + 1, &mut block);
            let place = if written == 0 { Place::StartOfOutput } else { Place::NextPuzzle };
            // Every record has the same keys, so none can be left out of a CSV.
            if written == 0 {
                let _ = header.admit(block.record(0));
            }
            let answer = Answer::good(Status::Solved, Detail::Puzzle(made.puzzle.as_ref(), Changes::default()));
            let _ = writer.write(&mut bytes, block.record(0), &answer, place);
            result = output.write_all(&bytes).and_then(|()| output.flush());
            written += 1;
            observe(Event::Progress { records: written, bytes: 0 });
            if result.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        result.and_then(|()| output.write_all(closing.as_bytes())).and_then(|()| output.flush())?;
        let mut summary = Summary { has_failures: ending.is_err(), ..Summary::default() };
        summary.add_records(Status::Solved, written);
        match ending {
            Err(GenerateError::Impossible(why)) => return Err(Error(why).into()),
            Err(limit) => {
                let flaw = Flaw::new(format!("{limit}; {written} of {count} puzzles were found"));
                observe(Event::Problem(&Problem::new(ProblemKind::Input, &"".into(), flaw)));
            }
            Ok(()) => {}
        }
        Ok(summary)
    }
}
