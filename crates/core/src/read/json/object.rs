//! Reads one JSON record, such as `{"puzzle": "...", "solution": "..."}`. The puzzle and its claimed solution may be
//! under other keys, and are then found by their content.

use crate::read::cells::Cells;
use crate::read::cells::cell_rows::CellRows;
use crate::read::cells::field::{is_huge_number, read_field};
use crate::read::cells::likeness::{PuzzleLikeness, likeness};
use crate::read::cells::names::{
    KEY_NAME, PUZZLE_NAMES, SHORTEST_PACKED_PUZZLE, is_about_solutions, is_named, is_solution_name, may_name_puzzle,
};
use crate::read::cells::overlap::infer;
use crate::read::cells::raw_grid::RawGrid;
use crate::read::cells::regions::read_map;
use crate::read::cells::symbols::read_clean;
use crate::read::import;
use crate::read::input::normalise::normalise;
use crate::read::json::list::holds_several;
use crate::read::json::{
    Member, ValueOutcome, holds_open_puzzle, holds_puzzle, last_line, malformed, members, python, text_of,
};
use crate::read::json::{chat, separate};
use crate::read::problem::{InputError, quoted};
use crate::read::record::block::{Block, Form, Original};
use crate::read::record::board_spec::BoardSpec;
use crate::read::record::claim::is_empty;
use crate::read::record::rules::{StatedRules, is_like_rule, is_understood};
use crate::read::text::prompt;

const OTHER_PUZZLE: &str =
    "another key holds a puzzle too, here and perhaps later; it is ignored unless you choose it with --column";

struct Object<'a> {
    members: Vec<Member<'a>>,
    puzzle_key: Option<&'a str>,
    answer_key: Option<&'a str>,
}

pub(crate) fn read(text: &[u8], line: u64, block: &mut Block) -> ValueOutcome {
    let over_lines = |error: InputError| error.over_lines(line, last_line(text, line));
    let keys = [&block.context.column, &block.context.answer_column].map(Clone::clone);
    let text = &*python::as_json(text);
    let object = match members(text) {
        Ok(members) => Object { members, puzzle_key: keys[0].as_deref(), answer_key: keys[1].as_deref() },
        Err(error) => return ValueOutcome::Malformed(malformed(&error, text, line)),
    };
    // Other programs keep their cells as objects. Asking the importers about every record would be slow.
    let has_inner_object = memchr::memrchr(b'{', text) != Some(0);
    if has_inner_object
        && let Some(imported) = str::from_utf8(text).ok().filter(|text| import::has_puzzle(text)).and_then(import::read)
    {
        // It is kept as one line, as a link would be.
        let text = &text.split(|&byte| byte == b'\n').flat_map(<[u8]>::trim_ascii).copied().collect::<Vec<_>>();
        let all = 0..text.len();
        let original = Original { text, slots: std::slice::from_ref(&all), ..Original::default() };
        block.push(line, imported.map(|imported| Cells::WithRules(Box::new(imported)))).original(original);
        return ValueOutcome::Done;
    }
    let found = object.find_puzzle().map_err(over_lines);
    let puzzle = found.clone().ok();
    let mut stated = StatedRules::default();
    let others = || object.all().filter(move |&(at, ..)| Some(at) != puzzle);
    let rules =
        others().filter(|&(_, key, _)| key != "solution").try_for_each(|(_, key, json)| stated.add_member(key, json));
    stated.add_texts(|name| others().find(|&(_, key, _)| key == name).map(|(.., json)| text_of(json).into()));
    let board = block.context.board_for(&stated);
    let as_usual = |json| read_value(json).or_else(|error| read_prose(json).unwrap_or(Err(error)));
    let read = |json| board.read_marks(json).unwrap_or_else(|| board.read(&text_of(json), &|| as_usual(json)));
    let mut cells = found.and_then(|at| read(object.json(at)));
    let is_cell_rows = matches!(cells, Ok(Cells::CellRows(_)));
    let is_wrapper = !is_cell_rows && object.is_wrapper(puzzle, cells.is_ok());
    let may_have_grids = (is_wrapper || puzzle.is_none()) && rules.is_ok() && keys == [None, None];
    if may_have_grids && push_separate_grids(text, line, &board, &mut stated, block).is_some() {
        return ValueOutcome::Done;
    } else if is_wrapper {
        if rules.is_ok() && stated.is_empty() {
            return ValueOutcome::Several;
        }
        cells = Err(over_lines(rule_outside_records()));
    }

    let claims = object.find_claims(puzzle);
    if let Some(key) = object.answer_key
        && claims.is_empty()
    {
        cells = cells.and(Err(no_key(key)));
    }
    let is_ignored_puzzle =
        |(at, key, json)| !claims.contains(&at) && !is_ours(key) && key != "entries" && holds_open_puzzle(json);
    if cells.is_ok() && object.puzzle_key.is_none() && others().any(is_ignored_puzzle) {
        block.warn_of_field(line, OTHER_PUZZLE);
    }
    // When the puzzle is transformed, a solution that is a grid is transformed too, but prose is left alone.
    let is_grid = |json| read_value(json).is_ok() || (is_cell_rows && CellRows::read(&text_of(json)).is_ok());
    let solution = claims.first().copied().filter(|&at| block.keeps_originals && is_grid(object.json(at)));
    let reply = match puzzle {
        Some(at) if object.answer_key.is_none() => chat::last_message(object.json(at), "assistant"),
        _ => None,
    };
    let inner = if reply.is_none() && claims.is_empty() { object.inner_solution() } else { reply };
    let texts: Vec<_> = claims.iter().map(|&at| object.json(at)).chain(inner).map(text_of).collect();
    let original = Original { form: Form::Object { puzzle, solution }, text, ..Original::default() };
    // Under `constraints`, anything but a list of objects is prose or names.
    let is_prose = |key, json: &str| key == "constraints" && !json.contains('{');
    let is_unread = |key, json| !(is_understood(key) || stated.board.has(key)) || is_prose(key, json);
    let has_unread_text = others().any(|(_, key, json)| is_unread(key, json) && !is_empty(text_of(json).as_bytes()));
    let pushed = block.push_with_rules(line, rules.and(cells), Some(&stated)).unread_text(has_unread_text);
    let mut texts = texts.iter().map(|text| text.as_bytes());
    if object.answer_key.is_some() { pushed.answer(texts.next()) } else { pushed.claims(texts) }.original(original);
    ValueOutcome::Done
}

/// Reads all the grids in an object as one overlapping puzzle, if they are as many as its board has, or agree where
/// they overlap.
fn push_separate_grids(
    text: &[u8],
    line: u64,
    board: &BoardSpec,
    stated: &mut StatedRules,
    block: &mut Block,
) -> Option<()> {
    let [grids, solved] = separate::grids(str::from_utf8(text).ok()?)?;
    let cell_rows = CellRows::read(&grids).ok()?;
    // The shared boxes may have no givens.
    let shown = |grids: &str| infer(&CellRows::read(grids).ok()?, None)?.ok();
    let outline = board.geometry(&cell_rows, false).ok().map(|board| board.outline).filter(|it| !it.is_one_grid());
    let outline = shown(&solved).or(shown(&grids)).or(outline).filter(|&outline| cell_rows.has_grids_of(outline))?;
    stated.board.grids.get_or_insert(outline.corners().collect());
    block.skip_text();
    block.push_with_rules(line, Ok(Cells::CellRows(cell_rows)), Some(stated)).claims([solved]);
    Some(())
}

impl<'a> Object<'a> {
    /// The place, key and JSON of each member.
    fn all(&self) -> impl Iterator<Item = (usize, &str, &'a str)> {
        self.members.iter().enumerate().map(|(at, (key, value))| (at, key.as_ref(), value.get()))
    }

    fn json(&self, at: usize) -> &'a str {
        self.members[at].1.get()
    }

    fn is_claim(&self, key: &str, json: &str) -> bool {
        let is_named =
            || is_solution_name(key.as_bytes()) && !is_about_solutions(key.as_bytes(), text_of(json).as_bytes());
        self.answer_key.map_or_else(is_named, |answer| answer == key)
    }

    /// Finds the member that holds the puzzle: the one that the user named, or else `puzzle`, or else the only one that
    /// holds a puzzle or is named like one.
    fn find_puzzle(&self) -> Result<usize, InputError> {
        let wanted = self.puzzle_key.unwrap_or("puzzle");
        let find = |test: &dyn Fn(&str, &str) -> bool| -> Vec<usize> {
            self.all().filter(|&(_, key, json)| test(key, json)).map(|(at, ..)| at).take(2).collect()
        };
        let cells = |key: &str, json: &str| {
            // Our own key `grids` lists the corners of overlapping grids, which must not be mistaken for cells.
            let cells = read_value(json).ok().filter(|cells| key != "grids" || !matches!(cells, Cells::CellRows(_)));
            let is_other_data =
                || self.is_claim(key, json) || is_like_rule(key) || key == KEY_NAME || read_map(json).is_some();
            if cells.is_some() && is_other_data() { None } else { cells }
        };
        let is_sure = |json: &str, cells: Cells| !cells.is_full() && (cells.size() == 9 || json.starts_with('"'));
        let is_likely = |cells: Cells| cells.fits() && (cells.size() == 9 || !cells.is_full());
        let mut found = find(&|key, _| key == wanted);
        // `puzzle` may only name the kind of puzzle that another member holds.
        if let ([at], None) = (&found[..], self.puzzle_key)
            && self.json(*at).len() < 32
            && self.json(*at).contains(char::is_lowercase)
            && read_value(self.json(*at)).is_err()
            && let [other, ..] = find(&|key, json| cells(key, json).is_some_and(is_likely))[..]
        {
            let (kind, other) = (text_of(self.json(*at)), quoted(&self.members[other].0));
            if !is_named(kind.as_bytes(), &["sudoku", "classic", "classic sudoku"]) {
                let cause = format!(
                    "\"puzzle\" is {}; if {other} holds a plain Sudoku, choose it with --column",
                    quoted(&kind)
                );
                return Err(InputError::new(cause));
            }
            found.clear();
        }
        if found.is_empty() && self.puzzle_key.is_none() {
            found = find(&|key, json| json.len() > 81 && cells(key, json).is_some_and(|cells| is_sure(json, cells)));
            if found.is_empty() {
                found = find(&|key, json| {
                    PUZZLE_NAMES.contains(&key) && key != wanted && (json.starts_with('"') || read_value(json).is_ok())
                });
                found.truncate(1);
            }
            if found.is_empty() {
                let is_prompt = |key: &str| may_name_puzzle(key.as_bytes()) || key == "messages";
                found = find(&|key, json| is_prompt(key) && json.len() > 32 && read_prose(json).is_some());
            }
            if found.is_empty() {
                found = find(&|key, json| cells(key, json).is_some_and(is_likely));
            }
        }
        let is_full = |at: usize| read_value(self.json(at)).is_ok_and(|cells| cells.is_full());
        match found[..] {
            [only] if self.members[only].0 != wanted && is_full(only) => {
                let may_be_puzzle = |&(at, key, json): &(usize, &str, &str)| {
                    let is_other = at != only && key != wanted && !is_understood(key) && !self.is_claim(key, json);
                    let is_long = json.len() > SHORTEST_PACKED_PUZZLE + 1 || is_huge_number(&text_of(json));
                    is_other && (is_long || may_name_puzzle(key.as_bytes()))
                };
                let other = self.all().find(may_be_puzzle);
                other.map_or(Ok(only), |(_, key, _)| {
                    Err(InputError::full_grid(&quoted(&self.members[only].0), &quoted(key)))
                })
            }
            [only] => Ok(only),
            [first, second] => {
                let [first, second] = [first, second].map(|at| quoted(&self.members[at].0));
                Err(InputError::new(format!("both {first} and {second} hold puzzles; choose one with --column")))
            }
            _ => Err(no_key(wanted)),
        }
    }

    /// Whether the object's puzzles are in lists or objects further down. A member that is a list of one puzzle counts
    /// as the record's own puzzle only if no other member has such a list.
    fn is_wrapper(&self, puzzle: Option<usize>, is_good: bool) -> bool {
        let is_list = |json: &str| holds_several(json.as_bytes());
        let is_one_puzzle =
            |json: &str| json.starts_with('{') || chat::last_message(json, "user").is_some() || !is_list(json);
        let is_own = |json: &str| json.starts_with('"') || (is_good && is_one_puzzle(json));
        let is_nested = |(at, key, json): (usize, &str, &str)| {
            let is_taken = (is_good && Some(at) == puzzle) || is_ours(key) || self.is_claim(key, json);
            !is_taken && json.starts_with(['[', '{']) && holds_puzzle(json) && is_list(json)
        };
        !puzzle.is_some_and(|at| is_own(self.json(at))) && self.all().any(is_nested)
    }

    /// The members that are named as the solution, with `solution` first. Or else, as in a table, a full grid.
    fn find_claims(&self, puzzle: Option<usize>) -> Vec<usize> {
        let others = || self.all().filter(move |&(at, ..)| Some(at) != puzzle);
        let mut claims: Vec<_> =
            others().filter(|&(_, key, json)| self.is_claim(key, json)).map(|(at, ..)| at).collect();
        claims.sort_by_cached_key(|&at| usize::from(self.members[at].0 != "solution"));
        if claims.is_empty() && self.answer_key.is_none() {
            claims.extend(
                others()
                    .find(|&(_, key, json)| is_full_grid(json) && !is_like_rule(key) && key != KEY_NAME)
                    .map(|(at, ..)| at),
            );
        }
        claims
    }

    /// Finds a solution one level down, where our own output has it under `result`.
    fn inner_solution(&self) -> Option<&'a str> {
        let objects = self.all().filter(|(.., json)| json.starts_with('{') && self.puzzle_key != Some("solution"));
        let mut inner = objects.flat_map(|(.., json)| members(json.as_bytes()).unwrap_or_default());
        inner.find(|(key, _)| key == "solution" && self.answer_key.is_none()).map(|(_, value)| value.get())
    }
}

fn is_ours(key: &str) -> bool {
    ["result", "pencilmarks", KEY_NAME].contains(&key) || is_like_rule(key)
}

fn no_key(key: &str) -> InputError {
    InputError::new(format!("the record has no key {}", quoted(key)))
}

pub(crate) fn rule_outside_records() -> InputError {
    InputError::new("a rule is given outside the puzzles' records; put it in each record")
}

fn is_full_grid(json: &str) -> bool {
    json.len() >= 83
        && likeness(&text_of(json)) == PuzzleLikeness::Full
        && read_value(json).is_ok_and(|it| it.size() >= 9)
}

/// A puzzle in the prose of a prompt, or in the last question of a chat.
fn read_prose(json: &str) -> Option<Result<Cells, InputError>> {
    let Some(question) = chat::last_message(json, "user") else {
        return prompt::read(&normalise(text_of(json).as_bytes()));
    };
    read_value(question).ok().map(Ok).or_else(|| prompt::read(&normalise(text_of(question).as_bytes())))
}

fn read_value(json: &str) -> Result<Cells, InputError> {
    let text = text_of(json);
    if let Some(digits) = text.as_bytes().try_into().ok().and_then(read_clean) {
        return Ok(Cells::Givens(digits));
    }
    if !json.starts_with(|first: char| first.is_ascii_digit() || "\"[".contains(first)) && import::read(json).is_none()
    {
        return Err(InputError::new(format!("{} is not a puzzle", quoted(json))));
    }
    // A string in a record is meant as a grid, so report the symbol that does not fit its size rather than a wrong
    // length.
    let text = normalise(text.as_bytes());
    let of_other_size = || RawGrid::of_grid(&text).filter(|grid| grid.size() != 9 && json.starts_with('"'));
    read_field(&text).or_else(|error| of_other_size().map(Cells::RawGrid).ok_or_else(|| InputError::new(error.cause)))
}
