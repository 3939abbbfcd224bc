//! Writing puzzles as they are generated.

use super::{Event, Observer, Summary};
use crate::grid::{Error, Notation};
use crate::make::{GenerateError, Generated, Generator};
use crate::read::{Block, InputError, Problem, ProblemKind, read_object};
use crate::write::{Answer, AnswerShape, Changes, Detail, EarlierResults, Format, Header, Place, Status, Writer};
use std::io::{self, Write};
use std::ops::ControlFlow;

impl Generated {
    /// Returns a JSON record with the puzzle, its rules, its `solution` and its number of `givens`. The record also has
    /// `rating`, `level`, `technique` and `effort`, if those are known.
    pub fn to_json(&self) -> String {
        let mut record = self.puzzle.to_json();
        record.pop();
        record += &format!(r#","solution":"{}""#, self.solution);
        let level = self.grade.map(|it| it.level).or(self.difficulty.map(|it| it.level));
        if let Some(grade) = self.grade {
            record += &format!(r#","rating":{}"#, grade.er);
        }
        if let Some(level) = level {
            record += &format!(r#","level":"{level}""#);
        }
        if let Some(technique) = self.difficulty.and_then(|it| it.technique) {
            record += &format!(r#","technique":"{technique}""#);
        }
        if let Some(effort) = self.effort {
            record += &format!(r#","effort":{effort}"#);
        }
        record + &format!(r#","givens":{}}}"#, self.puzzle.as_ref().count_givens())
    }
}

impl Generator {
    /// Writes the first `count` puzzles as they are found. If the time runs out, the output is still well formed.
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
        let header = Header::new(format, EarlierResults::Dropped);
        let [opening, closing] = format.frame();
        let mut writer = Writer::new(format, AnswerShape::Puzzle, false, &header);
        let mut block = Block::new(true);
        let mut bytes = Vec::new();
        let mut written = 0;
        let mut result = Ok(());
        output.write_all(opening.as_bytes())?;
        let has_fields = format.needs_originals() && !format.is_link();
        let has_effort = self.has_effort;
        let ending = self.graded(has_fields).effort(has_effort && has_fields).for_first(count, |mut made| {
            // A range of levels always computes the effort, but it is written only on request.
            if !has_effort {
                made.effort = None;
            }
            block.clear();
            bytes.clear();
            let record = if format.needs_originals() { made.to_json() } else { made.puzzle.to_json() };
            read_object(record.as_bytes(), written + 1, &mut block);
            let place = if written == 0 { Place::StartOfOutput } else { Place::NextPuzzle };
            // Every record has the same keys, so the first gives all the columns of a table, and writing cannot fail.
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
                let error = InputError::new(format!("{limit}; {written} of {count} puzzles were found"));
                observe(Event::Problem(&Problem::new(ProblemKind::Input, &"".into(), error)));
            }
            Ok(()) => {}
        }
        Ok(summary)
    }
}
