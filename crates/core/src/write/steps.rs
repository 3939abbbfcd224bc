//! Steps and hints: as lines, as JSON, and drawn on their grids.

use super::drawing::{Drawn, Palette, draw, pad};
use super::put;
use crate::grid::bits;
use crate::logic::{Candidate, Cause, Explanation, Hint, Link, Sheet, Step};
use serde_json::{Value, json};

const LINE_WIDTH: usize = 100;
const LEGEND: &str = "( ) is placed, - is removed, * marks the evidence";

/// An explanation that stops short ends with the word for that.
pub(super) fn as_lines(explanation: &Explanation) -> String {
    let steps = explanation.steps.iter().zip(1..).map(|(step, number)| format!("{number}. {step}"));
    let ending = match (explanation.complete, explanation.steps.is_empty()) {
        (true, is_empty) => is_empty.then(|| Hint::Finished.to_string()),
        (false, _) => Some("unknown".to_owned()),
    };
    steps.chain(ending).collect::<Vec<_>>().join("\n")
}

fn candidates_json(candidates: &[Candidate]) -> Value {
    candidates.iter().map(|candidate| json!({"cell": candidate.cell, "digit": candidate.digit})).collect()
}

fn link_json(link: &Link) -> Value {
    let Link { candidate, holds, premises, .. } = link;
    let mut object = json!({"cell": candidate.cell, "digit": candidate.digit, "holds": holds, "premises": premises});
    let (cause, detail) = match &link.cause {
        Cause::Assumed => ("assumed", None),
        Cause::Cell => ("cell", None),
        Cause::House(house) => ("house", Some(house.to_string().into())),
        Cause::Step(step) => ("step", Some(step_json(step))),
    };
    object["cause"] = cause.into();
    detail.into_iter().for_each(|detail| object[cause] = detail);
    object
}

fn step_json(step: &Step) -> Value {
    let evidence = step.evidence();
    let mut cells: Vec<usize> = evidence.iter().map(|candidate| candidate.cell).collect();
    cells.dedup();
    json!({
        "technique": step.technique().name(),
        "rating": f64::from(step.rating().tenths()) / 10.0,
        "title": step.technique().title(),
        "paragraphs": step.paragraphs(),
        "placements": candidates_json(step.placements()),
        "removals": candidates_json(step.removals()),
        "cells": cells,
        "candidates": candidates_json(&evidence),
        "houses": step.houses().iter().map(ToString::to_string).collect::<Value>(),
        "chains": step.chains().map(|chain| chain.iter().map(link_json).collect::<Value>()).collect::<Value>(),
    })
}

pub(super) fn write_list(out: &mut Vec<u8>, steps: &[Step]) {
    put!(out, r#","steps":[{}]"#, steps.iter().map(Step::to_json).collect::<Vec<_>>().join(","));
}

pub(super) fn hint_members(hint: &Hint) -> String {
    let step = if let Hint::Step(step) = hint { step.to_json() } else { String::new() };
    let kind = hint_kind(hint);
    let mut members = format!(r#""kind":"{kind}","text":{},"steps":[{step}]"#, Value::from(hint.to_string()));
    if let Hint::Mistakes(mistakes) = hint {
        members += &format!(
            r#","wrong":{},"removed":{}"#,
            candidates_json(&mistakes.wrong),
            candidates_json(&mistakes.removed)
        );
    }
    members
}

pub(super) fn hint_kind(hint: &Hint) -> &'static str {
    match hint {
        Hint::Step(_) => "step",
        Hint::Mistakes(_) => "mistakes",
        Hint::Finished => "finished",
        Hint::Stuck => "stuck",
    }
}

impl Step {
    /// The step as an item of `steps` in the JSON output.
    pub fn to_json(&self) -> String {
        step_json(self).to_string()
    }
}

impl Hint {
    /// An object with the keys that a hint has in the JSON output.
    pub fn to_json(&self) -> String {
        format!("{{{}}}", hint_members(self))
    }
}

pub(super) fn draw_explanation(out: &mut Vec<u8>, (explanation, start): &(Explanation, Sheet), palette: Palette) {
    let mut sheet = start.clone();
    put!(out, "{LEGEND}\n");
    for (step, number) in explanation.steps.iter().zip(1..) {
        put!(out, "\n{number}. ");
        draw_step(out, step, &sheet, palette);
        sheet.apply(step);
    }
    put!(out, "\n{}\n", if explanation.complete { Hint::Finished } else { Hint::Stuck });
}

pub(super) fn draw_hint(out: &mut Vec<u8>, hint: &Hint, sheet: &Sheet, palette: Palette) {
    match hint {
        Hint::Step(step) => {
            draw_step(out, step, sheet, palette);
            put!(out, "{LEGEND}\n");
        }
        Hint::Mistakes(mistakes) => {
            put!(out, "{}", wrap(&hint.to_string()));
            let faulty = |cell| mistakes.wrong.iter().chain(&mistakes.removed).any(|mistake| mistake.cell == cell);
            let cell = |(cell, &digit): (usize, &u8)| palette.cell(&pad(sheet.notation, digit), false, faulty(cell));
            draw_lines(out, sheet, &sheet.digits.iter().enumerate().map(cell).collect::<Vec<_>>());
        }
        Hint::Finished | Hint::Stuck => put!(out, "{hint}\n"),
    }
}

fn draw_lines(out: &mut Vec<u8>, sheet: &Sheet, cells: &[Drawn]) {
    draw(&sheet.rules, cells).iter().for_each(|line| put!(out, "{line}\n"));
}

/// A hidden single is seen among the digits. All else needs the candidates.
fn draw_step(out: &mut Vec<u8>, step: &Step, sheet: &Sheet, palette: Palette) {
    put!(out, "{}\n", step.heading());
    step.paragraphs().iter().for_each(|paragraph| put!(out, "{}", wrap(paragraph)));
    let (evidence, notation) = (step.evidence(), sheet.notation);
    let shows_candidates = step.rating().tenths() > 15;
    let draw_cell = |cell: usize| {
        let is_placed = step.placements().iter().find(|placed| placed.cell == cell);
        if !shows_candidates {
            let is_in_house = sheet.is_in_any(step.houses(), cell);
            let digit = pad(notation, is_placed.map_or(sheet.digits[cell], |placed| placed.digit));
            let is_evidence = is_in_house && is_placed.is_none();
            return if is_evidence {
                palette.evidence("*").and(Drawn::plain(&format!("{digit} ")))
            } else {
                palette.cell(&digit, false, is_placed.is_some())
            };
        }
        let mut drawn = palette.evidence(if evidence.iter().any(|it| it.cell == cell) { "*" } else { " " });
        let (removed, kept): (Vec<_>, Vec<_>) =
            bits(sheet.masks[cell]).map(|at| Candidate::at(cell, at)).partition(|it| step.removals().contains(it));
        let joint = if notation.width() > 1 { "," } else { "" };
        for (at, candidate) in kept.iter().enumerate() {
            let symbol = format!("{}{}", if at == 0 { "" } else { joint }, notation.digit(candidate.digit));
            drawn = drawn.and(match () {
                () if is_placed == Some(candidate) => palette.noted(&format!("({symbol})")),
                () if evidence.contains(candidate) => palette.evidence(&symbol),
                () => Drawn::plain(&symbol),
            });
        }
        for candidate in removed {
            drawn = drawn.and(palette.noted(&format!("-{}", notation.digit(candidate.digit))));
        }
        let placed =
            if sheet.digits[cell] == 0 { String::new() } else { format!("[{}]", notation.digit(sheet.digits[cell])) };
        drawn.and(palette.given(&placed)).and(Drawn::plain(" "))
    };
    draw_lines(out, sheet, &(0..sheet.digits.len()).map(draw_cell).collect::<Vec<_>>());
}

fn wrap(paragraph: &str) -> String {
    let mut lines = vec![String::new()];
    for word in paragraph.split(' ') {
        match lines.last_mut().filter(|line| line.len() + word.len() < LINE_WIDTH) {
            Some(line) => line.extend([if line.is_empty() { "" } else { " " }, word]),
            None => lines.push(word.to_owned()),
        }
    }
    lines.join("\n") + "\n"
}
