//! Guessing the rules that a setter's drawings and prose stand for. Many puzzles from other programs have only lines
//! and shapes, and a text that tells a human what those mean.
//!
//! Drawings with the same shape and colour form a *group*. Each group is a *choice* among some *options*: the rules
//! that it may stand for, or no rule. A rule for the whole grid that the prose mentions is a choice too. Each option
//! has a *cost*, which is lowest if one sentence of the prose has both its rule and the group's colour. If the puzzle
//! has a stored solution, options that the solution breaks are dropped.
//!
//! A *reading* takes one option from each choice. A beam search finds the cheapest readings, and `solve::confirm` tries
//! them in turn.
//!
//! Nothing here solves a puzzle, so every reading is only a guess until it is confirmed.

mod colours;
mod lines;
mod marks;
mod meanings;
mod phrases;
mod prose;
mod shapes;

use crate::grid::{Rule, Rules};
use meanings::{Choice, NO_RULE};

const MOST_READINGS: usize = 32;
/// A puzzle with more drawings than this is taken to be decorated with a picture, and they are ignored.
const MOST_DRAWINGS: usize = 4000;
/// Groups beyond this many are ignored.
const MOST_GROUPS: usize = 100;

/// Adds the likeliest inferred rules to the stated ones.
pub(crate) fn likeliest(rules: Rules) -> Rules {
    if rules.doubt().is_none() {
        return rules;
    }
    readings(&rules).next().unwrap_or(rules)
}

/// Each reading as the stated rules plus the inferred ones, from the likeliest.
pub(crate) fn readings(rules: &Rules) -> impl Iterator<Item = Rules> + use<> {
    let stated = rules.without_inferred();
    let choices = possible(choices(&stated), &stated);
    // For each reading its cost, and the option that it takes of each choice.
    let mut cheapest: Vec<(usize, Vec<usize>)> = vec![(0, Vec::new())];
    for choice in &choices {
        let extended = cheapest.iter().flat_map(|(cost, taken)| {
            choice.iter().enumerate().map(move |(at, (more, _))| (cost + more, [taken, &[at][..]].concat()))
        });
        cheapest = extended.collect();
        cheapest.sort_by_cached_key(|(cost, _)| *cost);
        cheapest.truncate(MOST_READINGS);
    }
    cheapest.into_iter().filter_map(move |(_, taken)| {
        choices.iter().zip(taken).try_fold(stated.clone(), |rules, (choice, at)| with_inferred(rules, &choice[at].1))
    })
}

fn choices(stated: &Rules) -> Vec<Choice> {
    let Some(source) = stated.doubt() else { return Vec::new() };
    let prose = prose::Prose::new(&source.prose, &source.title);
    let drawings = if source.drawings.len() > MOST_DRAWINGS { &[][..] } else { &source.drawings };
    let (mut groups, bulbs) = lines::groups(drawings, stated, &prose);
    groups.extend(marks::groups(drawings, stated, &bulbs));
    groups.truncate(MOST_GROUPS);
    if groups.iter().flat_map(|group| &group.items).map(|item| item.cells.len()).sum::<usize>() > shapes::MOST_CELLS {
        groups.clear();
    }
    meanings::choices(&groups, &prose, stated)
}

/// Drops the options that do not fit the board, and those that the stored solution breaks.
fn possible(mut choices: Vec<Choice>, stated: &Rules) -> Vec<Choice> {
    let digit = |rank: &u8| rank - 1 + stated.geometry.lowest_digit as u8;
    let stored = stated.doubt().and_then(|source| source.full_solution());
    let stored: Option<Vec<u8>> = stored.map(|ranks| ranks.iter().map(digit).collect());
    // A negative rule, such as `no-white-dots`, depends on the dots. So rules for the whole grid are tested together
    // with the best options of the earlier choices.
    let mut earlier = stated.clone();
    for choice in &mut choices {
        let fits = |option: &[Rule]| {
            let is_local = option.iter().all(|rule| !rule.cells.is_empty());
            let others = if is_local { Rules::on(stated.geometry.clone()) } else { earlier.clone() };
            with_inferred(others, option).is_some_and(|all| {
                let mut inferred = all.list.iter().filter(|rule| rule.is_inferred);
                stored.as_ref().is_none_or(|grid| inferred.all(|rule| (rule.kind.holds)(rule, &all, grid)))
            })
        };
        let (mut kept, broken): (Choice, Choice) = std::mem::take(choice).into_iter().partition(|it| fits(&it.1));
        // No likely option fits the whole group. Its drawings may differ in meaning, or some may be decoration, so
        // offer the single rules that do fit.
        if kept.iter().all(|(cost, _)| *cost >= NO_RULE) {
            let likely = broken.into_iter().filter(|(cost, _)| *cost < NO_RULE).flat_map(|(_, option)| option);
            let some: Vec<_> = likely.filter(|rule| fits(std::slice::from_ref(rule))).collect();
            if !some.is_empty() {
                kept.push((NO_RULE + 10, some));
            }
        }
        if kept.is_empty() {
            kept.push((NO_RULE, Vec::new()));
        }
        kept.sort_by_cached_key(|(cost, _)| *cost);
        if let Some(more) = kept.first().and_then(|(_, best)| with_inferred(earlier.clone(), best)) {
            earlier = more;
        }
        *choice = kept;
    }
    choices
}

fn with_inferred(rules: Rules, option: &[Rule]) -> Option<Rules> {
    option.iter().try_fold(rules, |rules, rule| rules.with(Rule { is_inferred: true, ..rule.clone() })).ok()
}
