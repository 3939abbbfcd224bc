//! Steps and hints as JSON.

use super::steps::kind;
use crate::grid::House;
use crate::logic::{
    Argument, Candidate, Cause, ChainLink, Clue, Hint, Joint, Language, Link, Origin, Part, Proof, Step,
};
use serde_json::{Value, json};

fn candidates_json(candidates: &[Candidate]) -> Value {
    candidates.iter().map(|candidate| json!({"cell": candidate.cell, "digit": candidate.digit})).collect()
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
    detail.into_iter().for_each(|detail| object[cause] = detail);
    object
}

fn clue_json(clue: &Clue) -> Value {
    match &clue.origin {
        Origin::Rule(rule) => json!({"type": rule.kind.name, "cells": clue.cells}),
        Origin::Area { houses, .. } => json!({"type": "area", "cells": clue.cells, "houses": houses_json(houses)}),
    }
}

fn joint_json((is_strong, [from, to], joint): ChainLink<'_>) -> Value {
    let (cause, detail) = match joint {
        Joint::Cell => ("cell", None),
        Joint::Sight => ("sight", None),
        Joint::House(house) => ("house", Some(house.to_string().into())),
        Joint::Set(set) => ("set", Some(candidates_json(set))),
        Joint::Clue(clue) => ("rule", Some(clue_json(clue))),
    };
    let mut object =
        json!({"strong": is_strong, "from": candidates_json(from), "to": candidates_json(to), "cause": cause});
    detail.into_iter().for_each(|detail| object[cause] = detail);
    object
}

fn step_json(step: &Step, language: Language) -> Value {
    let evidence = step.evidence();
    let mut cells: Vec<usize> = evidence.iter().map(|candidate| candidate.cell).collect();
    cells.dedup();
    let role = |(name, part)| match part {
        Part::Candidates(candidates) => (name, candidates_json(candidates)),
        Part::Houses(houses) => (name, houses_json(houses)),
    };
    let chain = |links: &[Link]| links.iter().map(|link| link_json(link, language)).collect::<Value>();
    let mut object = json!({
        "technique": step.technique().name(),
        "rating": f64::from(step.rating().tenths()) / 10.0,
        "title": step.technique().title_in(language),
        "paragraphs": step.paragraphs(language),
        "placements": candidates_json(step.placements()),
        "removals": candidates_json(step.removals()),
        "cells": cells,
        "candidates": candidates_json(&evidence),
        "houses": houses_json(step.houses()),
        "chains": step.chains().map(chain).collect::<Value>(),
        "roles": step.roles().into_iter().map(role).collect::<Value>(),
    });
    step.rung.into_iter().for_each(|(level, _)| object["level"] = level.name().into());
    match &step.proof {
        Proof::Pattern => {}
        Proof::Chain(chain) => {
            (object["eureka"], object["links"]) = (step.eureka().into(), chain.links().map(joint_json).collect())
        }
        Proof::Clue(clue, _) => object["rule"] = clue_json(clue),
        Proof::WhatIf(steps) => {
            let followed = steps.iter().filter(|step| step.argument != Argument::DeadEnd);
            object["consequences"] = followed.map(|step| step_json(step, language)).collect();
        }
    }
    object
}

fn nudge_json(step: &Step, language: Language) -> Value {
    let (technique, focus) = (step.technique(), step.focus());
    json!({
        "technique": technique.name(),
        "title": technique.title_in(language),
        "text": step.nudge(language),
        "houses": houses_json(&focus.houses),
        "cells": focus.cells,
        "digits": focus.digits,
    })
}

pub(super) fn list(steps: &[Step], language: Language) -> String {
    format!("[{}]", steps.iter().map(|step| step_json(step, language).to_string()).collect::<Vec<_>>().join(","))
}

pub(super) fn hint_members(hint: &Hint, language: Language, is_nudge: bool) -> String {
    let (text, steps) = if is_nudge { (hint.nudges(language), &[][..]) } else { (hint.text(language), hint.steps()) };
    let members =
        format!(r#""kind":"{}","text":{},"steps":{}"#, kind(hint, is_nudge), Value::from(text), list(steps, language));
    match hint {
        Hint::Mistakes(mistakes) => {
            format!(
                r#"{members},"wrong":{},"removed":{}"#,
                candidates_json(&mistakes.wrong),
                candidates_json(&mistakes.removed)
            )
        }
        _ if is_nudge => format!(
            r#"{members},"nudges":{}"#,
            hint.steps().iter().map(|step| nudge_json(step, language)).collect::<Value>()
        ),
        _ => members,
    }
}

impl Step {
    /// The step as an item of `steps` in the JSON output.
    pub fn to_json(&self) -> String {
        step_json(self, Language::English).to_string()
    }
}

impl Hint {
    /// An object with the keys that a hint has in the JSON output.
    pub fn to_json(&self) -> String {
        format!("{{{}}}", hint_members(self, Language::English, false))
    }
}
