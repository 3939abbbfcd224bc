//! A setter's own rule, as an automaton that reads the digits of some cells in order.
//!
//! It is lowered by unrolling it over the cells, with one layer of edges for each. The setter's automaton may be
//! nondeterministic, but only a deterministic machine can be used by every engine, so the subset construction is tried
//! first: each state of the machine is a set of the automaton's states. If that takes too much work, the automaton is
//! unrolled as it is.

use super::table::thin_line_with_dot;
use crate::grid::{
    Automaton, BREAK, Edge, NO_DIGIT, Payload, Primitives, Rule, RuleKind, Rules, Shape, Transition, Values, bits,
};
use rustc_hash::FxHashMap;
use std::ops::Range;

/// The subset construction is given up after this much work.
const MOST_WORK_ON_SETS: usize = 500_000;

pub(super) static AUTOMATON: RuleKind = RuleKind {
    name: "automaton",
    words: "Starting from its dot, the digits on a thin red line obey the setter's own rule.",
    shape: Shape::Parts(1),
    values: Values::Automaton,
    is_costly: true,
    objection: |rule, _| objection(automaton_of(rule)?),
    lower: |rule, rules, out| {
        if let Some(automaton) = automaton_of(rule) {
            lower(automaton, rule, rules, out);
        }
    },
    holds: |rule, _, grid| {
        let digits = |cells: &[usize]| cells.iter().map(|&cell| usize::from(grid[cell])).collect::<Vec<_>>();
        let symbols = rule.each_part().map(digits).collect::<Vec<_>>().join(&BREAK);
        automaton_of(rule).is_some_and(|automaton| automaton.accepts(&symbols))
    },
    figures: |rule, rules| rule.each_part().flat_map(|cells| thin_line_with_dot(cells, rules, 0xF0_82_82)).collect(),
    ..RuleKind::PLAIN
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

/// Adds a machine that runs the automaton over the rule's cells.
pub(super) fn lower(automaton: &Automaton, rule: &Rule, rules: &Rules, out: &mut Primitives) {
    let digits: u32 = rules.geometry.digits().map(|digit| 1 << digit).sum();
    let symbols = rule.each_part().map(|part| vec![digits; part.len()]).collect::<Vec<_>>().join(&(1 << BREAK));
    if !out.spend(symbols.len() * (automaton.moves.len() + automaton.state_count()) / 8) {
        return;
    }
    let mut unroller = Unroller::new(automaton, symbols);
    for (in_sets, most_work) in [(true, MOST_WORK_ON_SETS), (false, usize::MAX)] {
        let unrolled =
            unroller.unroll(&automaton.starts, rules.geometry.lowest_digit, in_sets, most_work.min(out.budget));
        out.spend(std::mem::take(&mut unroller.work));
        if let Some((layers, last_states)) = unrolled {
            return out.add_machine(&rule.cells, layers, last_states, in_sets);
        }
    }
}

struct Unroller {
    /// For each cell or break in turn, the symbols that may stand there.
    symbols: Vec<u32>,
    /// For each cell or break, the states after it from which an accepting state can still be reached. Dropping all
    /// other states leaves far fewer sets.
    alive: Vec<Vec<bool>>,
    moves_from: Vec<Vec<Transition>>,
    work: usize,
}

impl Unroller {
    fn new(automaton: &Automaton, symbols: Vec<u32>) -> Self {
        let count = automaton.state_count();
        let mut alive = vec![automaton.marked(&automaton.accepting)];
        for offered in symbols[1..].iter().rev() {
            let later = &alive[alive.len() - 1];
            let mut earlier = vec![false; count];
            for it in &automaton.moves {
                earlier[it.from] |= later[it.to] && it.symbols & offered != 0;
            }
            alive.push(earlier);
        }
        alive.reverse();
        let mut moves_from = vec![Vec::new(); count];
        for it in &automaton.moves {
            moves_from[it.from].push(*it);
        }
        Self { symbols, alive, moves_from, work: 0 }
    }

    /// Sets `next` to the live states that `symbol` leads to from `states`, at index `at` of the symbols.
    fn follow(&mut self, states: &[usize], at: usize, symbol: usize, next: &mut Vec<usize>) {
        next.clear();
        for moves in states.iter().map(|&state| &self.moves_from[state]) {
            self.work += 1 + moves.len() / 8;
            next.extend(
                moves.iter().filter(|it| it.symbols >> symbol & 1 == 1 && self.alive[at][it.to]).map(|it| it.to),
            );
        }
        self.work += next.len();
        next.sort_unstable();
        next.dedup();
    }

    /// Follows any breaks that stand at index `at`, since a break has no cell and so gets no layer.
    fn pass_breaks(&mut self, states: &mut Vec<usize>, mut at: usize) {
        while self.symbols.get(at) == Some(&(1 << BREAK)) && !states.is_empty() {
            self.follow(&std::mem::take(states), at, BREAK, states);
            at += 1;
        }
    }

    /// The edges for each cell, and the states after the last cell. `in_sets` chooses the subset construction. Returns
    /// `None` if it takes more than `most_work`.
    fn unroll(
        &mut self,
        starts: &[usize],
        lowest_digit: usize,
        in_sets: bool,
        most_work: usize,
    ) -> Option<(Vec<Vec<Edge>>, Range<usize>)> {
        let mut reached = starts.to_vec();
        self.pass_breaks(&mut reached, 0);
        // The states before this cell are numbered from `first`, and those after it from `after`.
        let mut current = vec![reached.clone()];
        let mut first = 0;
        let mut layers = Vec::new();
        for (at, digits) in self.symbols.clone().into_iter().enumerate().filter(|it| it.1 != 1 << BREAK) {
            let mut next = Vec::new();
            let mut numbers = FxHashMap::<Vec<usize>, usize>::default();
            let mut edges = Vec::new();
            let after = first + current.len();
            for (states, digit, from) in
                current.iter().zip(first..).flat_map(|(set, from)| bits(digits).map(move |it| (set, it, from)))
            {
                self.follow(states, at, digit, &mut reached);
                self.pass_breaks(&mut reached, at + 1);
                if self.work >= most_work {
                    return None;
                }
                for set in reached.chunks(if in_sets { usize::MAX } else { 1 }) {
                    let to = numbers.get(set).copied().unwrap_or_else(|| {
                        numbers.insert(set.to_vec(), after + next.len());
                        next.push(set.to_vec());
                        after + next.len() - 1
                    });
                    edges.push(Edge { from: from as u32, to: to as u32, digits: 1 << (digit - lowest_digit) });
                }
            }
            (current, first) = (next, after);
            layers.push(edges);
        }
        Some((layers, first..first + current.len()))
    }
}
