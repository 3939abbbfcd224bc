//! A setter's own rule, as a regular expression that the digits of a line must match from end to end.
//!
//! The expression is compiled by Glushkov's construction, which gives an automaton with no empty moves: it has one
//! state for each digit or class in the pattern, and a move from each state to those that can follow it. `automaton.rs`
//! then lowers that.

use super::automaton::{lower, too_large};
use super::table::thin_line_with_dot;
use crate::grid::{Automaton, HIGHEST_DIGIT, Payload, Rule, RuleKind, Shape, Transition, Values};
use regex_syntax::ast::parse::ParserBuilder;
use regex_syntax::ast::{self, AssertionKind, Ast, ClassSet, ClassSetItem, RepetitionKind, RepetitionRange};

/// The limits on a pattern's length in bytes, and on the depth of its groups.
const LONGEST: usize = 20_000;
const DEEPEST: u32 = 100;
const ANY_DIGIT: u32 = (2 << HIGHEST_DIGIT) - 1;

pub(super) static PATTERN: RuleKind = RuleKind {
    name: "pattern",
    words: "Starting from its dot, the digits on a thin blue line match the pattern “{}”.",
    shape: Shape::Line(1),
    values: Values::Pattern,
    is_costly: true,
    objection: |rule, _| compile(rule).err(),
    lower: |rule, rules, out| {
        if let Ok(automaton) = compile(rule) {
            lower(&automaton, rule, rules, out);
        }
    },
    holds: |rule, _, grid| compile(rule).is_ok_and(|automaton| automaton.accepts(&rule.digits(grid))),
    figures: |rule, rules| thin_line_with_dot(&rule.cells, rules, 0x6E_9B_F0),
    ..RuleKind::PLAIN
};

/// Compiles the rule's pattern. An error is the end of a sentence that starts with the rule's name.
fn compile(rule: &Rule) -> Result<Automaton, String> {
    let pattern = if let Payload::Pattern(pattern) = &rule.payload { pattern } else { "" };
    if pattern.len() > LONGEST {
        return Err(format!("is past the limit of {LONGEST} characters"));
    } else if pattern.contains(char::is_control) {
        return Err(UNSUPPORTED_SYNTAX.to_owned());
    }
    let parsed = ParserBuilder::new().nest_limit(DEEPEST).ignore_whitespace(true).build().parse(pattern);
    let tree = parsed.map_err(|error| format!("is not a valid regular expression: {}", error.kind()))?;
    let mut builder = Builder { symbols: vec![0], moves: Vec::new(), steps: 0, length: pattern.len() };
    let whole = builder.fragment(&tree)?;
    let start = Fragment { firsts: Vec::new(), lasts: vec![0], may_be_empty: false };
    let accepting = builder.join(start, whole)?.lasts;
    Ok(Automaton { starts: vec![0], accepting, moves: builder.moves })
}

const UNSUPPORTED_SYNTAX: &str = "may have only digits, A to P for those above 9, dots, classes, groups, | and repeats";

/// A part of the pattern: the states that can match its first digit and its last, and whether it can match no digits.
struct Fragment {
    firsts: Vec<usize>,
    lasts: Vec<usize>,
    may_be_empty: bool,
}

impl Fragment {
    const EMPTY: Self = Self { firsts: Vec::new(), lasts: Vec::new(), may_be_empty: true };
}

struct Builder {
    /// For each state, the digits that lead into it.
    symbols: Vec<u32>,
    moves: Vec<Transition>,
    /// The number of parts compiled. It has a limit of its own, since repeating an empty group takes time but adds no
    /// state.
    steps: usize,
    /// The length of the pattern, since `$` is allowed only at its end.
    length: usize,
}

impl Builder {
    fn fragment(&mut self, tree: &Ast) -> Result<Fragment, String> {
        self.steps += 1;
        if self.steps > Automaton::MOST_MOVES || self.symbols.len() >= Automaton::MOST_STATES {
            return Err(too_large());
        }
        let digits = match tree {
            Ast::Empty(_) => return Ok(Fragment::EMPTY),
            Ast::Assertion(it) if it.kind == AssertionKind::StartLine && it.span.start.offset == 0 => {
                return Ok(Fragment::EMPTY);
            }
            Ast::Assertion(it) if it.kind == AssertionKind::EndLine && it.span.end.offset == self.length => {
                return Ok(Fragment::EMPTY);
            }
            Ast::Group(group) => return self.fragment(&group.ast),
            Ast::Repetition(repetition) => return self.repeat(repetition),
            Ast::Concat(parts) => {
                return parts.asts.iter().try_fold(Fragment::EMPTY, |before, part| {
                    let next = self.fragment(part)?;
                    self.join(before, next)
                });
            }
            Ast::Alternation(parts) => {
                let mut any = Fragment { may_be_empty: false, ..Fragment::EMPTY };
                for part in &parts.asts {
                    let Fragment { firsts, lasts, may_be_empty } = self.fragment(part)?;
                    any.firsts.extend(firsts);
                    any.lasts.extend(lasts);
                    any.may_be_empty |= may_be_empty;
                }
                return Ok(any);
            }
            Ast::Dot(_) => Some(ANY_DIGIT),
            Ast::Literal(literal) => digit_of(literal).map(|digit| 1 << digit),
            Ast::ClassPerl(class) => (class.kind == ast::ClassPerlKind::Digit && !class.negated).then_some(ANY_DIGIT),
            Ast::ClassBracketed(class) => match &class.kind {
                ClassSet::Item(item) => {
                    digits_of(item).map(|digits| if class.negated { ANY_DIGIT ^ digits } else { digits })
                }
                ClassSet::BinaryOp(_) => None,
            },
            Ast::Assertion(_) | Ast::Flags(_) | Ast::ClassUnicode(_) => None,
        };
        self.symbols.push(digits.ok_or(UNSUPPORTED_SYNTAX)?);
        let state = vec![self.symbols.len() - 1];
        Ok(Fragment { firsts: state.clone(), lasts: state, may_be_empty: false })
    }

    /// Compiles a copy of the repeated part for each repeat. Without an upper limit, the last copy loops.
    fn repeat(&mut self, repetition: &ast::Repetition) -> Result<Fragment, String> {
        let (least, most) = match repetition.op.kind {
            RepetitionKind::ZeroOrOne => (0, Some(1)),
            RepetitionKind::ZeroOrMore => (0, None),
            RepetitionKind::OneOrMore => (1, None),
            RepetitionKind::Range(RepetitionRange::Exactly(count)) => (count, Some(count)),
            RepetitionKind::Range(RepetitionRange::AtLeast(least)) => (least, None),
            RepetitionKind::Range(RepetitionRange::Bounded(least, most)) => (least, Some(most)),
        };
        let (mut all, copies) = (Fragment::EMPTY, most.unwrap_or(least.max(1)));
        for at in 0..copies {
            let mut copy = self.fragment(&repetition.ast)?;
            if most.is_none() && at + 1 == copies {
                self.link(&copy.lasts, &copy.firsts)?;
            }
            copy.may_be_empty |= at >= least;
            all = self.join(all, copy)?;
        }
        Ok(all)
    }

    /// Concatenates two parts.
    fn join(&mut self, mut before: Fragment, mut after: Fragment) -> Result<Fragment, String> {
        self.link(&before.lasts, &after.firsts)?;
        if before.may_be_empty {
            before.firsts.append(&mut after.firsts);
        }
        if after.may_be_empty {
            before.lasts.append(&mut after.lasts);
            after.lasts = before.lasts;
        }
        Ok(Fragment {
            firsts: before.firsts,
            lasts: after.lasts,
            may_be_empty: before.may_be_empty && after.may_be_empty,
        })
    }

    /// Adds a move from each of `lasts` to each of `firsts`.
    fn link(&mut self, lasts: &[usize], firsts: &[usize]) -> Result<(), String> {
        if self.moves.len() + lasts.len() * firsts.len() > Automaton::MOST_MOVES {
            return Err(too_large());
        }
        for &to in firsts {
            self.moves.extend(lasts.iter().map(|&from| Transition { from, symbols: self.symbols[to], to }));
        }
        Ok(())
    }
}

fn digit_of(literal: &ast::Literal) -> Option<u32> {
    literal.c.to_digit(HIGHEST_DIGIT as u32 + 1)
}

fn digits_of(item: &ClassSetItem) -> Option<u32> {
    match item {
        ClassSetItem::Literal(literal) => Some(1 << digit_of(literal)?),
        ClassSetItem::Range(range) => Some((digit_of(&range.start)?..=digit_of(&range.end)?).map(|it| 1 << it).sum()),
        ClassSetItem::Union(union) => union.items.iter().try_fold(0, |all, item| Some(all | digits_of(item)?)),
        _ => None,
    }
}
