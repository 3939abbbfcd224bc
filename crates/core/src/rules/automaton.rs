//! A setter's own rule, as an automaton that reads the digits of some cells in order.

use super::table::own_line;
use crate::grid::{Automaton, BREAK, Kind, NO_DIGIT, Payload, Primitives, Rule, Rules, Shape, Values};
use rustc_hash::FxHashMap;
use std::cell::Cell;

pub(super) static AUTOMATON: Kind = Kind {
    name: "automaton",
    words: "From the dot on, the digits on a thin red line obey the setter's own rule.",
    shape: Shape::Parts(1),
    values: Values::Automaton,
    is_costly: true,
    objection: |rule, _| objection(automaton_of(rule)?),
    lower: |rule, rules, out| automaton_of(rule).into_iter().for_each(|it| lower(it, rule, rules, out)),
    holds: |rule, _, grid| {
        let digits = |cells: &[usize]| cells.iter().map(|&cell| usize::from(grid[cell])).collect::<Vec<_>>();
        let symbols = rule.each_part().map(digits).collect::<Vec<_>>().join(&BREAK);
        automaton_of(rule).is_some_and(|automaton| automaton.accepts(&symbols))
    },
    figures: |rule, rules| rule.each_part().flat_map(|cells| own_line(cells, rules, 0xF0_82_82)).collect(),
    ..Kind::PLAIN
};

fn automaton_of(rule: &Rule) -> Option<&Automaton> {
    if let Payload::Automaton(automaton) = &rule.payload { Some(automaton) } else { None }
}

fn objection(automaton: &Automaton) -> Option<String> {
    if automaton.state_count() > Automaton::MOST_STATES || automaton.moves.len() > Automaton::MOST_MOVES {
        return Some(too_large());
    }
    let has_no_digit = automaton.moves.iter().any(|it| it.symbols >> NO_DIGIT & 1 == 1);
    has_no_digit.then(|| "has a move on a number that is too high to be a digit".to_owned())
}

pub(super) fn too_large() -> String {
    format!("is past the limit of {} states and {} moves", Automaton::MOST_STATES, Automaton::MOST_MOVES)
}

/// A state of the machine is a set of the automaton's. Leaving out those from which the cells that are left cannot lead
/// to an end keeps the sets few.
pub(super) fn lower(automaton: &Automaton, rule: &Rule, rules: &Rules, out: &mut Primitives) {
    let digits: u32 = rules.geometry.digits().map(|digit| 1 << digit).sum();
    let symbols: Vec<u32> =
        rule.each_part().map(|part| vec![digits; part.len()]).collect::<Vec<_>>().join(&(1 << BREAK));
    if !out.spend(symbols.len() * (automaton.moves.len() + automaton.state_count()) / 8) {
        return;
    }
    // For each symbol from the last back, the states after it that can still lead to an end.
    let mut alive = vec![automaton.marked(&automaton.accepting)];
    for offered in symbols.iter().rev() {
        let (later, mut earlier) = (&alive[alive.len() - 1], vec![false; alive[0].len()]);
        automaton.moves.iter().for_each(|it| earlier[it.from] |= later[it.to] && it.symbols & offered != 0);
        alive.push(earlier);
    }
    let mut moves_from = vec![Vec::new(); alive[0].len()];
    automaton.moves.iter().for_each(|it| moves_from[it.from].push(it));
    let (work, room) = (Cell::new(0), out.room);
    let follow = |states: &[usize], at: usize, symbol: usize| {
        let (is_alive, mut next) = (&alive[symbols.len() - 1 - at], Vec::new());
        for moves in states.iter().map(|&state| &moves_from[state]) {
            work.set(work.get() + 1 + moves.len() / 8);
            next.extend(moves.iter().filter(|it| it.symbols >> symbol & 1 == 1 && is_alive[it.to]).map(|it| it.to));
        }
        next.sort_unstable();
        next.dedup();
        // A set takes memory too.
        work.set(work.get() + next.len());
        next
    };
    let past_breaks = |mut states: Vec<usize>, first: usize| {
        for at in (first..symbols.len()).take_while(|&at| symbols[at] == 1 << BREAK) {
            states = follow(&states, at, BREAK);
        }
        states
    };
    let (mut sets, mut numbers) = (vec![past_breaks(automaton.starts.clone(), 0)], FxHashMap::default());
    let step = |set: usize, place: usize, digit: usize| {
        if work.get() >= room {
            return None;
        }
        let at = place + rule.breaks.partition_point(|&start| start <= place);
        let next = past_breaks(follow(&sets[set], at, digit), at + 1);
        if next.is_empty() {
            return None;
        }
        Some(*numbers.entry(next).or_insert_with_key(|next| {
            sets.push(next.clone());
            sets.len() - 1
        }))
    };
    out.machine(&rule.cells, 0, step, |_| true);
    out.spend(work.get());
}
