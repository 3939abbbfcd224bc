//! The command `layout`, which gives a program all that it needs to show a puzzle and let someone play it.

use super::context::{Context, Work};
use crate::grid::{Error, Puzzle};
use crate::logic::Language;
use crate::render::EmptyGrid;
use crate::stream::Summary;
use crate::write::{Format, digit_lists};
use serde_json::{Value, json};

options! {
    /// The shape and the rules of one puzzle.
    LayoutArgs {
        /// The language of the rules [default: en]
        lang: Option<Language> = "LANG",
    }
}

impl LayoutArgs {
    pub(super) fn into_work(self, context: &mut Context<'_>) -> Result<Work, Error> {
        context.format(Format::JsonArray, |format| format == Format::JsonArray)?;
        let puzzle = context.only_record()?.puzzle_with_source();
        // If an imported plain puzzle is confirmed to have lost no rule, we stop marking it as doubtful. A puzzle with
        // drawings stays marked, since only a doubtful record can carry drawings.
        let confirmed = match puzzle.rules().drawings() {
            [] => context.solver.with_worker(|worker| worker.confirm_if_plain(puzzle.as_ref())),
            _ => None,
        };
        let puzzle = confirmed.map_or(Ok(puzzle), |confirmed| confirmed.without_doubt())?;
        let records = records(&puzzle, self.lang.unwrap_or_default());
        Ok(Work::Document(records.into(), Summary::default()))
    }
}

fn records(puzzle: &Puzzle, language: Language) -> String {
    let (rules, notation) = (puzzle.rules(), puzzle.as_ref().notation());
    let allowed: Vec<_> = puzzle.as_ref().masks().iter().zip(rules.marks()).map(|(mask, marks)| mask & marks).collect();
    let houses = rules.houses().into_iter().map(|(house, cells)| json!({"name": house.to_string(), "cells": cells}));
    let drawn = EmptyGrid::new(&rules.without_marks());
    let blank = if notation.lowest_digit == 0 { -1 } else { 0 };
    let given = |rank: u8| if rank == 0 { blank } else { i32::from(notation.value(rank)) };
    let result = json!({
        "status": "solved",
        "size": rules.size(),
        "symbols": (1..=rules.size() as u8).map(|digit| notation.digit(digit)).collect::<Value>(),
        "places": rules.places(),
        "givens": puzzle.givens().into_iter().map(given).collect::<Value>(),
        "allowed": digit_lists(&allowed, notation),
        "houses": houses.collect::<Value>(),
        "peers": rules.peers(),
        "clashing": puzzle.clashes(),
        "rules": language.rules(&rules.without_marks()),
        "inferred": rules.inferred_names(),
        "svg": drawn.svg,
        "dark_svg": drawn.dark_svg,
        "inset": drawn.inset,
        "room": drawn.room,
    });
    let record = puzzle.to_json();
    let members = record.strip_suffix('}').unwrap_or(&record);
    format!(r#"[{members},"symbols":"{}","result":{result}}}]"#, notation.symbols)
}
