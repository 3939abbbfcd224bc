//! Steps as JSON.

use super::StepKeys;
use crate::grid::{House, Notation, bits};
use crate::logic::{
    Argument, Candidate, Cause, ChainLink, Clue, Language, Link, LinkReason, Origin, Position, Proof, RoleMembers, Step,
};
use serde_json::{Value, json};

/// The digits of each cell.
pub(crate) fn digit_lists(masks: &[u32], notation: Notation) -> Value {
    masks.iter().map(|&mask| bits(mask).map(|at| notation.value(at as u8 + 1)).collect::<Value>()).collect()
}

pub(super) fn candidates_json(candidates: &[Candidate], notation: Notation) -> Value {
    candidates.iter().map(|it| json!({"cell": it.cell, "digit": notation.value(it.digit)})).collect()
}

fn houses_json(houses: &[House]) -> Value {
    houses.iter().map(ToString::to_string).collect()
}

fn link_json(link: &Link, language: Language) -> Value {
    let Link { candidate, holds, premises, .. } = link;
    let mut object = json!({"cell": candidate.cell, "digit": candidate.digit, "holds": holds, "premises": premises});
    let (cause, detail) = match &link.cause {
        Cause::Assumed => ("assumed", None),
        Cause::Cell => ("cell", None),
        Cause::House(house) => ("house", Some(house.to_string().into())),
        Cause::Step(step) => ("step", Some(step_json(step, language))),
    };
    object["cause"] = cause.into();
    if let Some(detail) = detail {
        object[cause] = detail;
    }
    object
}

fn clue_json(clue: &Clue) -> Value {
    match &clue.origin {
        Origin::Rule(rule) => {
            let mut object = json!({"type": rule.kind.name, "cells": clue.cells});
            if let Some(name) = rule.own_name() {
                object["name"] = name.into();
            }
            object
        }
        Origin::Area { houses, .. } => json!({"type": "area", "cells": clue.cells, "houses": houses_json(houses)}),
    }
}

fn chain_link_json((is_strong, [from, to], reason): ChainLink<'_>, notation: Notation) -> Value {
    let (cause, detail) = match reason {
        LinkReason::Cell => ("cell", None),
        LinkReason::Peers => ("sight", None),
        LinkReason::House(house) => ("house", Some(house.to_string().into())),
        LinkReason::Set(set) => ("set", Some(candidates_json(set, notation))),
        LinkReason::Clue(clue) => ("rule", Some(clue_json(clue))),
    };
    let [from, to] = [from, to].map(|candidates| candidates_json(candidates, notation));
    let mut object = json!({"strong": is_strong, "from": from, "to": to, "cause": cause});
    if let Some(detail) = detail {
        object[cause] = detail;
    }
    object
}

fn step_json(step: &Step, language: Language) -> Value {
    let (evidence, notation) = (step.evidence(), step.notation);
    let mut cells: Vec<usize> = evidence.iter().map(|candidate| candidate.cell).collect();
    cells.dedup();
    let role = |(name, part)| match part {
        RoleMembers::Candidates(candidates) => (name, candidates_json(candidates, notation)),
        RoleMembers::Houses(houses) => (name, houses_json(houses)),
    };
    let chain = |links: &Vec<Link>| links.iter().map(|link| link_json(link, language)).collect::<Value>();
    let mut object = json!({
        "technique": step.technique().name(),
        "rating": rating_json(step),
        "title": step.technique().title_in(language),
        "paragraphs": step.paragraphs(language),
        "placements": candidates_json(step.placements(), notation),
        "removals": candidates_json(step.removals(), notation),
        "cells": cells,
        "candidates": candidates_json(&evidence, notation),
        "houses": houses_json(step.houses()),
        "chains": step.chains.iter().map(chain).collect::<Value>(),
        "roles": step.roles().into_iter().map(role).collect::<Value>(),
    });
    if let Some((level, _)) = step.rung {
        object["level"] = level.name().into();
    }
    match &step.proof {
        Proof::Pattern => {}
        Proof::Chain(chain) => {
            object["eureka"] = step.eureka().into();
            object["links"] = chain.links().map(|link| chain_link_json(link, notation)).collect();
        }
        Proof::Clue(clue, _) => object["rule"] = clue_json(clue),
        Proof::WhatIf(steps) => {
            let followed = steps.iter().filter(|step| step.argument != Argument::DeadEnd);
            object["consequences"] = followed.map(|step| step_json(step, language)).collect();
        }
    }
    object
}

pub(super) fn nudge(step: &Step, language: Language) -> Value {
    let (technique, focus) = (step.technique(), step.focus());
    json!({
        "technique": technique.name(),
        "title": technique.title_in(language),
        "text": step.nudge(language),
        "houses": houses_json(&focus.houses),
        "cells": focus.cells,
        "digits": focus.digits.iter().map(|&rank| step.notation.value(rank)).collect::<Value>(),
    })
}

/// A list of steps. `start` is the position before the first. If `are_in_turn`, each step follows on from the one
/// before; otherwise all are alternatives in the same position.
pub(super) fn list(steps: &[Step], language: Language, keys: StepKeys, start: &Position, are_in_turn: bool) -> Value {
    match keys {
        StepKeys::Compact => return steps.iter().map(|step| compact_step(step, language)).collect(),
        StepKeys::Brief => return steps.iter().map(|step| brief_step(step, language)).collect(),
        StepKeys::Full => {}
    }
    let mut position = start.clone();
    let item = |step: &Step| {
        let mut object = whole_step(step, language);
        object["needs_pencilmarks"] = (!position.shows_without_marks(step)).into();
        if are_in_turn {
            position.apply(step);
        }
        object
    };
    steps.iter().map(item).collect()
}

/// Placements and removals share one list, which is therefore never empty. This helps programs that infer a column's
/// type from the first rows of a file.
fn compact_step(step: &Step, language: Language) -> Value {
    let mut moves = Vec::new();
    for (sign, candidates) in [("=", step.placements()), ("<>", step.removals())] {
        let spelt = |it: &Candidate| format!("{}{sign}{}", step.notation.cell(it.cell), step.notation.digit(it.digit));
        moves.extend(candidates.iter().map(spelt));
    }
    json!({"technique": step.technique().name(), "text": step.text(language), "moves": moves})
}

fn brief_step(step: &Step, language: Language) -> Value {
    json!({
        "technique": step.technique().name(),
        "rating": rating_json(step),
        "text": step.text(language),
        "placements": candidates_json(step.placements(), step.notation),
        "removals": candidates_json(step.removals(), step.notation),
        "candidates": candidates_json(&step.evidence(), step.notation),
    })
}

fn rating_json(step: &Step) -> Value {
    (f64::from(step.rating().tenths()) / 10.0).into()
}

/// A step that is not part of another.
fn whole_step(step: &Step, language: Language) -> Value {
    let mut object = step_json(step, language);
    let first_link = step.first_link(object["paragraphs"].as_array().map_or(0, Vec::len));
    if let Some(at) = first_link {
        object["first_link"] = at.into();
    }
    object["text"] = step.text(language).into();
    object
}

impl Step {
    /// The step as an item of `steps` in the JSON output.
    pub fn to_json(&self) -> String {
        whole_step(self, Language::English).to_string()
    }
}
