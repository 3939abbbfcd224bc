//! Lists the fields of an answer by name. JSON and tables are written from this list, and the bindings read the JSON.

use super::answer::{Answer, AnswerShape, Detail, differences};
use super::steps::{HintAnswer, StepKeys, kind};
use super::{line, step_json};
use crate::grid::{Notation, Rule};
use crate::logic::{Hint, Step, Technique};
use crate::solve::Totals;
use crate::solve::diagnosis::Diagnosis;
use crate::solve::parts::Selection;
use serde_json::json;
use std::fmt::Display;

/// The value of one field. A field that differs between JSON and tables is listed twice, as `Json` and as `Cell`.
pub(super) enum FieldValue<'a> {
    Text(&'a str),
    /// A name, or else `null` in JSON and an empty cell in a table.
    Name(Option<&'static str>),
    /// A number, `true` or `false`.
    Plain(&'a dyn Display),
    Grid(&'a [u8]),
    /// A value for JSON only.
    Json(&'a dyn Fn() -> serde_json::Value),
    /// A value for tables only.
    Cell(&'a dyn Fn() -> String),
}

use FieldValue::*;

/// The keys that explain a failure. When a new `status` replaces an earlier one, these are dropped with it.
const HELP_KEYS: &str =
    "clashing suspects suspect_clues contradicting contradicting_clues typos solutions differences cut_short";

impl AnswerShape {
    /// The fields that a table has columns for, between `status` and `message`, in the order of [`Answer::fields`].
    pub(super) fn columns(self) -> &'static [&'static str] {
        match self {
            Self::Solution | Self::Solutions | Self::Verdict => &["solution"],
            Self::Score => &["solution", "right_cells", "right_blanks", "blanks"],
            Self::Count => &["count", "complete"],
            Self::Estimate => &["estimate", "error"],
            Self::Totals => &["placements", "undos", "depth", "count", "complete"],
            Self::Candidates => &["candidates"],
            Self::Key => &["canon"],
            Self::Grade => &["er", "ep", "ed", "level", "technique", "effort"],
            Self::Difficulty => &["level", "technique", "effort"],
            Self::Steps => &["steps"],
            Self::Hint | Self::Hints => &["kind", "steps"],
            Self::Moves => &["steps", "solution", "placements", "undos", "count", "complete"],
            Self::Puzzle => &[],
        }
    }

    pub(super) fn has_column(self, name: &[u8]) -> bool {
        self.columns().iter().chain(&["status", "message"]).any(|it| it.as_bytes() == name)
    }

    /// Whether an answer of this shape replaces an earlier result under this JSON key. That includes keys that would
    /// mislead if they were kept beside the new results.
    pub(super) fn has_key(self, key: &str) -> bool {
        let json_only: &[&str] = match self {
            Self::Verdict | Self::Score => &["right_cells", "right_blanks", "blanks", "redundant", "redundant_clues"],
            Self::Grade | Self::Difficulty => &["above"],
            Self::Steps | Self::Hint | Self::Hints | Self::Moves => {
                &["kind", "text", "nudges", "wrong", "removed", "hardest", "pencilmarks"]
            }
            _ => &[],
        };
        self.has_column(key.as_bytes()) || json_only.contains(&key) || HELP_KEYS.split(' ').any(|it| it == key)
    }

    /// Whether any command writes a result column with this name.
    pub(super) fn is_column(name: &[u8]) -> bool {
        let widest = [Self::Score, Self::Estimate, Self::Totals, Self::Candidates, Self::Key, Self::Grade, Self::Hint];
        widest.into_iter().any(|shape| shape.has_column(name))
    }
}

impl Answer<'_> {
    /// Calls `field` for each of the answer's fields, except its status and message.
    #[inline]
    pub(super) fn fields(&self, notation: Notation, mut field: impl FnMut(&'static str, FieldValue<'_>)) {
        if let Detail::Solution(digits) | Detail::Redundant { solution: digits, .. } = self.detail {
            field("solution", Grid(digits));
        }
        if let Some(score) = &self.score {
            field("right_cells", Plain(&score.right_cells));
            field("right_blanks", Plain(&score.right_blanks));
            field("blanks", Plain(&score.blanks));
        }
        if !matches!(self.detail, Detail::Solution(_)) {
            self.detail.fields(notation, &mut field);
        }
    }
}

type Field<'a> = &'a mut dyn FnMut(&'static str, FieldValue<'_>);

impl Detail<'_> {
    fn fields(&self, notation: Notation, field: Field<'_>) {
        match self {
            Self::None | Self::Solution(_) | Self::Puzzle(..) | Self::Unchanged | Self::Level(_) => {}
            Self::Count(count) => {
                field("count", Plain(&count.solutions));
                field("complete", Plain(&count.complete));
            }
            Self::Estimate(estimate) => {
                let [mean, error] = estimate.numbers();
                field("estimate", Plain(&mean));
                field("error", Plain(&error));
            }
            Self::Totals(Totals { placements, undos, depth, solutions, complete }) => {
                field("placements", Plain(placements));
                field("undos", Plain(undos));
                field("depth", Plain(depth));
                field("count", Plain(solutions));
                field("complete", Plain(complete));
            }
            Self::Candidates(masks) => {
                field("candidates", Json(&|| step_json::digit_lists(masks, notation)));
                field("candidates", Cell(&|| line::candidates(masks, notation)));
            }
            Self::Clashing(cells) => field("clashing", Json(&|| json!(cells))),
            Self::Unsolvable(diagnosis) => {
                selection_fields(["suspects", "suspect_clues"], &diagnosis.suspects, field);
                selection_fields(["contradicting", "contradicting_clues"], &diagnosis.contradiction, field);
                typo_fields(diagnosis, notation, field);
            }
            Self::Redundant { parts, is_cut_short, .. } => {
                selection_fields(["redundant", "redundant_clues"], parts, field);
                if *is_cut_short {
                    field("cut_short", Plain(&true));
                }
            }
            Self::Multiple(help) => {
                let (solutions, diagnosis) = &**help;
                field("solutions", Json(&|| solutions.iter().map(|solution| notation.line(solution)).collect()));
                field("differences", Json(&|| json!(differences(solutions))));
                typo_fields(diagnosis, notation, field);
            }
            Self::Key(form) => field("canon", Text(form)),
            Self::Grade(grade, effort) => {
                field("er", Plain(&grade.er));
                field("ep", Plain(&grade.ep));
                field("ed", Plain(&grade.ed));
                field("level", Text(grade.level.name()));
                field("technique", Name(grade.technique.map(Technique::name)));
                if let Some(effort) = effort {
                    field("effort", Plain(effort));
                }
            }
            Self::Above(most) => {
                field("above", Plain(most));
                field("er", Cell(&|| format!(">{most}")));
            }
            Self::Difficulty(difficulty, effort) => {
                field("level", Text(difficulty.level.name()));
                field("technique", Name(difficulty.technique.map(Technique::name)));
                if let Some(effort) = effort {
                    field("effort", Plain(effort));
                }
            }
            Self::Explanation(explained) => {
                let (steps, start) = (&explained.explanation.steps, &explained.start);
                field("steps", Json(&|| step_json::list(steps, explained.language, explained.keys, start, true)));
                field("steps", Cell(&|| explained.text(false)));
                if explained.keys == StepKeys::Full {
                    field("pencilmarks", Json(&|| step_json::digit_lists(&start.masks, start.notation)));
                }
                if let Some(at) = Step::hardest(steps) {
                    field("hardest", Plain(&at));
                }
            }
            Self::Hint(hinted) => {
                hint_fields(hinted, field);
            }
        }
    }
}

fn selection_fields([givens, clues]: [&'static str; 2], selection: &Selection, field: Field<'_>) {
    field(givens, Json(&|| json!(selection.givens)));
    if !selection.clues.is_empty() {
        field(clues, Json(&|| selection.clues.iter().map(Rule::to_json).collect()));
    }
}

fn typo_fields(diagnosis: &Diagnosis, notation: Notation, field: Field<'_>) {
    let candidate = |&(cell, rank): &(usize, u8)| json!({"cell": cell, "digit": notation.value(rank)});
    field("typos", Json(&|| diagnosis.typos.iter().map(candidate).collect()));
    if diagnosis.is_cut_short {
        field("cut_short", Plain(&true));
    }
}

fn hint_fields(&HintAnswer { ref hint, ref position, language, is_nudge, keys }: &HintAnswer, field: Field<'_>) {
    let (text, steps) = if is_nudge { (hint.nudges(language), &[][..]) } else { (hint.text(language), hint.steps()) };
    field("kind", Text(kind(hint, is_nudge)));
    field("text", Text(&text));
    field("steps", Json(&|| step_json::list(steps, language, keys, position, !matches!(hint, Hint::Open(_)))));
    field("steps", Cell(&|| text.clone()));
    match hint {
        Hint::Mistakes(mistakes) => {
            field("wrong", Json(&|| step_json::candidates_json(&mistakes.wrong, position.notation)));
            field("removed", Json(&|| step_json::candidates_json(&mistakes.removed, position.notation)));
        }
        _ if is_nudge => {
            field("nudges", Json(&|| hint.steps().iter().map(|step| step_json::nudge(step, language)).collect()));
        }
        _ if keys != StepKeys::Full => {}
        _ => field("pencilmarks", Json(&|| step_json::digit_lists(&position.masks, position.notation))),
    }
}
