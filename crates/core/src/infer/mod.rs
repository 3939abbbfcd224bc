//! Inferring rules from a setter's drawings and prose.
//!
//! Drawings that look alike form a *group*. Each group, and each rule for the whole grid that the prose mentions, is a
//! *choice* among some *options*: the rules that it may stand for, and none. An option has a *cost*, which is low if the
//! prose pairs its rule with the group's colour. A stored solution strikes out the options that it breaks. A *reading*
//! takes one option of each choice, and `solve::confirm` tries the cheapest readings in turn.
//!
//! Nothing here searches, and nothing here makes a reading true.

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
/// More drawings or groups than these are a picture, and no clues.
const MOST_DRAWINGS: usize = 4000;
const MOST_GROUPS: usize = 100;

/// The stated rules with the likeliest further ones.
pub(crate) fn likeliest(rules: Rules) -> Rules {
    let first = rules.doubt().and_then(|_| readings(&rules).next());
    first.unwrap_or(rules)
}

/// The stated rules with each set of further ones that the source may mean, from the likeliest.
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

/// Strikes out the options that make no sense on the board, and those that the stored solution breaks.
fn possible(mut choices: Vec<Choice>, stated: &Rules) -> Vec<Choice> {
    let digit = |rank: &u8| rank - 1 + stated.geometry.lowest_digit as u8;
    let stored = stated.doubt().and_then(|source| source.full_solution());
    let stored: Option<Vec<u8>> = stored.map(|ranks| ranks.iter().map(digit).collect());
    // A rule about the walls that have no dot depends on the dots, which come before it.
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
        // Drawings that look alike may still differ in meaning, or some of them may be decoration.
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
