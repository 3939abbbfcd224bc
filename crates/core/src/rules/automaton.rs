//! A setter's own rule, as an automaton that reads the digits of some cells in order.

use super::table::own_line;
use crate::grid::{
    Automaton, BREAK, Edge, Move, NO_DIGIT, Payload, Primitives, Rule, RuleKind, Rules, Shape, Values, bits,
};
use rustc_hash::FxHashMap;
use std::ops::Range;

/// After this much work on sets of states, an automaton is unrolled as it is.
const MOST_WORK_ON_SETS: usize = 500_000;

pub(super) static AUTOMATON: RuleKind = RuleKind {
    name: "automaton",
    words: "Starting from its dot, the digits on a thin red line obey the setter's own rule.",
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

/// The machine's states are sets of the automaton's, if those are few, since all engines can then use it.
pub(super) fn lower(automaton: &Automaton, rule: &Rule, rules: &Rules, out: &mut Primitives) {
    let digits: u32 = rules.geometry.digits().map(|digit| 1 << digit).sum();
    let symbols = rule.each_part().map(|part| vec![digits; part.len()]).collect::<Vec<_>>().join(&(1 << BREAK));
    if !out.spend(symbols.len() * (automaton.moves.len() + automaton.state_count()) / 8) {
        return;
    }
    let mut unroller = Unroller::new(automaton, symbols);
    for (in_sets, most_work) in [(true, MOST_WORK_ON_SETS), (false, usize::MAX)] {
        let unrolled =
            unroller.unroll(&automaton.starts, rules.geometry.lowest_digit, in_sets, most_work.min(out.room));
        out.spend(std::mem::take(&mut unroller.work));
        if let Some((layers, last_states)) = unrolled {
            return out.add_machine(&rule.cells, layers, last_states, in_sets);
        }
    }
}

struct Unroller {
    /// For each cell or break in turn, the symbols that may stand there.
    symbols: Vec<u32>,
    /// For each of those, the states after it that can still lead to an end. Keeping only these keeps the sets few.
    alive: Vec<Vec<bool>>,
    moves_from: Vec<Vec<Move>>,
    work: usize,
}

impl Unroller {
    fn new(automaton: &Automaton, symbols: Vec<u32>) -> Self {
        let (mut alive, count) = (vec![automaton.marked(&automaton.accepting)], automaton.state_count());
        for offered in symbols[1..].iter().rev() {
            let (later, mut earlier) = (&alive[alive.len() - 1], vec![false; count]);
            automaton.moves.iter().for_each(|it| earlier[it.from] |= later[it.to] && it.symbols & offered != 0);
            alive.push(earlier);
        }
        alive.reverse();
        let mut moves_from = vec![Vec::new(); count];
        automaton.moves.iter().for_each(|it| moves_from[it.from].push(*it));
        Self { symbols, alive, moves_from, work: 0 }
    }

    /// Leaves in `next` the states that the symbol leads to.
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

    fn pass_breaks(&mut self, states: &mut Vec<usize>, mut at: usize) {
        while self.symbols.get(at) == Some(&(1 << BREAK)) && !states.is_empty() {
            self.follow(&std::mem::take(states), at, BREAK, states);
            at += 1;
        }
    }

    /// The edges for each cell, and the states after the last. `None` if that takes more than `most_work`.
    fn unroll(
        &mut self,
        starts: &[usize],
        lowest_digit: usize,
        in_sets: bool,
        most_work: usize,
    ) -> Option<(Vec<Vec<Edge>>, Range<usize>)> {
        let mut reached = starts.to_vec();
        self.pass_breaks(&mut reached, 0);
        let (mut current, mut first, mut layers) = (vec![reached.clone()], 0, Vec::new());
        for (at, digits) in self.symbols.clone().into_iter().enumerate().filter(|it| it.1 != 1 << BREAK) {
            let (mut next, mut numbers, mut edges) =
                (Vec::new(), FxHashMap::<Vec<usize>, usize>::default(), Vec::new());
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
