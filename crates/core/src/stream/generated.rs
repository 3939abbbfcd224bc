//! Writing puzzles as they are generated.

use crate::grid::Notation;
use crate::make::{GenerateError, Generated, Generator};
use crate::read::{Block, read_object};
use crate::write::{Answer, Detail, EarlierResults, Format, Header, Place, Shape, Status, Writer};
use std::io::Write;
use std::ops::ControlFlow;

impl Generated {
    /// The JSON record: the puzzle and its rules, `solution`, `givens`, with a grade `rating` and `level`, and with
    /// a difficulty `level` and `technique`.
    pub fn to_json(&self) -> String {
        let mut record = self.puzzle.to_json();
        record.pop();
        record += &format!(r#","solution":"{}""#, self.solution);
        record.extend(self.grade.map(|grade| format!(r#","rating":{},"level":"{}""#, grade.er, grade.er.level())));
        record.extend(self.difficulty.map(|difficulty| format!(",{}", difficulty.members())));
        record + &format!(r#","givens":{}}}"#, self.puzzle.as_ref().count_givens())
    }
}

impl Generator {
    /// Writes the first `count` puzzles as they are found, and tells `progress` how many have been written.
    /// In a table and in JSON, a record is that of [`Generated::to_json`], with its grade.
    ///
    /// # Errors
    /// After a time limit, all that was found has been written, and the output is whole.
    pub fn write(
        &self,
        count: u64,
        format: Format,
        mut output: impl Write + Send,
        mut progress: impl FnMut(u64) + Send,
    ) -> Result<(), GenerateError> {
        let generator = self.clone().graded(format.needs_originals());
        let rules = generator.rules()?;
        let notation = Notation { size: rules.size, symbols: self.symbols };
        if let Some(objection) = format.objection_to(notation, rules.fits_line() && !self.adds_rules()) {
            return Err(GenerateError::Impossible(objection.to_owned()));
        }
        let (header, [opening, closing]) = (Header::new(format, EarlierResults::Dropped), format.frame());
        let mut writer = Writer::new(format, Shape::Puzzle, false, &header);
        let (mut block, mut bytes, mut written) = (Block::new(true), Vec::new(), 0);
        let mut result = output.write_all(opening.as_bytes());
        let ending = generator.for_first(count, |made| {
            block.clear();
            bytes.clear();
            let record = if format.needs_originals() { made.to_json() } else { made.puzzle.to_json() };
            read_object(record.as_bytes(), written + 1, &mut block);
            let place = if written == 0 { Place::StartOfOutput } else { Place::NextPuzzle };
            // Every record has the same keys, so none can be left out of a CSV.
            if written == 0 {
                let _ = header.admit(block.record(0));
            }
            let answer = Answer::good(Status::Solved, Detail::Puzzle(made.puzzle.as_ref(), None));
            let _ = writer.write(&mut bytes, block.record(0), &answer, place);
            result = std::mem::replace(&mut result, Ok(()))
                .and_then(|()| output.write_all(&bytes))
                .and_then(|()| output.flush());
            written += 1;
            progress(written);
            if result.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        result.and_then(|()| output.write_all(closing.as_bytes())).and_then(|()| output.flush())?;
        ending
    }
}
