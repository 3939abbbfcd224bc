//! Reads the list of puzzles that a program passes in a request. Each item must be exactly one record.

use crate::read::cells::Cells;
use crate::read::cells::symbols::read_clean;
use crate::read::input::Input;
use crate::read::json::{members, text_of};
use crate::read::problem::{InputError, ProblemKind};
use crate::read::record::block::Block;
use crate::read::record::context::ReadContext;
use crate::read::scanner::Scanner;
use std::collections::VecDeque;
use std::ops::Range;

#[derive(Default)]
pub(crate) struct PuzzleList {
    texts: String,
    /// For each item, the range of its puzzle in `texts`, and of a claimed solution that overrides any in the puzzle's
    /// own text.
    items: VecDeque<(Range<usize>, Option<Range<usize>>)>,
    taken: usize,
}

impl PuzzleList {
    /// Both arguments are JSON: a string, an array or a record.
    pub(crate) fn push(&mut self, puzzle: &str, claim: Option<&str>) {
        let mut keep = |json: &str| {
            let start = self.texts.len();
            self.texts += &text_of(json);
            start..self.texts.len()
        };
        let item = (keep(puzzle), claim.map(keep));
        self.items.push_back(item);
    }

    pub(super) fn is_empty(&self) -> bool {
        self.items.is_empty()
    }

    /// Fills the block with up to `most` items. An item's number in the list serves as its line number.
    pub(super) fn read(&mut self, block: &mut Block, most: usize, context: &ReadContext) {
        (block.context, block.records_before) = (context.clone(), self.taken);
        while block.room(most) > 0
            && let Some((text, claim)) = self.items.pop_front()
        {
            self.taken += 1;
            let (text, claim) = (&self.texts[text], claim.map(|claim| &self.texts[claim]));
            let clean = text.as_bytes().try_into().ok().and_then(read_clean);
            match clean {
                Some(digits) if context.answer_column.is_none() && context.board.is_none() => {
                    _ = block.push(self.taken as u64, Ok(Cells::Givens(digits))).answer(claim)
                }
                _ => read_alone(text, claim, self.taken as u64, context, block),
            }
        }
    }
}

fn read_alone(text: &str, claim: Option<&str>, number: u64, context: &ReadContext, block: &mut Block) {
    let mut warnings = Vec::new();
    match only_record(text, context, &mut warnings) {
        Ok(own) => block.adopt(number, own.record(0), claim),
        Err(error) => block.refuse(number, error, text.as_bytes()),
    }
    for warning in warnings {
        block.report(ProblemKind::Warning, InputError::new(warning).on_line(number));
    }
}

/// Refuses an array with a cell such as `true` or `NaN`. In a file, `NaN` is how pandas writes a blank, but in a
/// program's array it is a bug, such as a failed conversion. JSON has no such numbers, so JavaScript sends their names.
fn check_cells(json: &str) -> Result<(), InputError> {
    const ODD: [&str; 5] = ["true", "false", r#""NaN""#, r#""Infinity""#, r#""-Infinity""#];
    if !json.starts_with(['[', '{']) || !ODD.iter().any(|value| json.contains(value)) {
        return Ok(());
    }
    let members = members(json.as_bytes()).unwrap_or_default();
    let cells = members.iter().find(|(key, _)| key == "puzzle").map_or(json, |(_, value)| value.get());
    let mut values = cells.split(['[', ']', ',']).map(str::trim);
    match values.find(|value| ODD.contains(value)) {
        Some(value) if cells.starts_with('[') && !cells.contains('{') => Err(InputError::new(format!(
            "a cell is {}, where a digit is expected, or 0 for a blank",
            value.trim_matches('"')
        ))),
        _ => Ok(()),
    }
}

fn only_record(text: &str, context: &ReadContext, warnings: &mut Vec<String>) -> Result<Block, InputError> {
    check_cells(text)?;
    let mut context = context.clone();
    // The cells alone may not show whether A means 1 or 10, so a record in a list may name its symbols.
    if text.contains(r#""symbols""#) {
        let named = members(text.as_bytes()).unwrap_or_default().into_iter().find(|(key, _)| key == "symbols");
        context.symbols = named.and_then(|(_, name)| text_of(name.get()).parse().ok()).or(context.symbols);
    }
    let opened = Input::text("", text).open(&Default::default()).map_err(|error| InputError::new(error.to_string()))?;
    let mut scanner = Scanner::new("".into(), opened, context);
    let mut first = None;
    loop {
        let mut block = Block::new(true);
        let flow = scanner.read(&mut block, 2);
        for problem in std::mem::take(&mut block.problems) {
            if problem.kind() != ProblemKind::Warning {
                return Err(problem.error);
            }
            warnings.push(problem.error.cause);
        }
        if block.total() > 1 {
            let second = block.record(1 - block.records_before);
            return Err(second.puzzle().err().cloned().unwrap_or_else(|| InputError::second_puzzle(second.line())));
        }
        if first.is_none() && block.len() == 1 {
            first = Some(block);
        }
        if flow.is_break() {
            return first.ok_or_else(InputError::no_puzzle);
        }
    }
}
