//! A setter's own rule, as a regular expression that the digits of a line must match from end to end.
//!
//! It becomes Glushkov's automaton, which has a state for each digit or class that the pattern names.

use super::automaton::{lower, too_large};
use super::table::own_line;
use crate::grid::{Automaton, HIGHEST_DIGIT, Move, Payload, Rule, RuleKind, Shape, Values};
use regex_syntax::ast::parse::ParserBuilder;
use regex_syntax::ast::{self, AssertionKind, Ast, ClassSet, ClassSetItem, RepetitionKind, RepetitionRange};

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
    lower: |rule, rules, out| compile(rule).iter().for_each(|automaton| lower(automaton, rule, rules, out)),
    holds: |rule, _, grid| compile(rule).is_ok_and(|automaton| automaton.accepts(&rule.digits(grid))),
    figures: |rule, rules| own_line(&rule.cells, rules, 0x6E_9B_F0),
    ..RuleKind::PLAIN
};

/// A refusal is the end of a sentence.
fn compile(rule: &Rule) -> Result<Automaton, String> {
    let pattern = if let Payload::Pattern(pattern) = &rule.payload { pattern } else { "" };
    if pattern.len() > LONGEST {
        return Err(format!("is past the limit of {LONGEST} characters"));
    } else if pattern.contains(char::is_control) {
        return Err(NOT_READ.to_owned());
    }
    let parsed = ParserBuilder::new().nest_limit(DEEPEST).ignore_whitespace(true).build().parse(pattern);
    let tree = parsed.map_err(|error| format!("is no regular expression: {}", error.kind()))?;
    let mut builder = Builder { symbols: vec![0], moves: Vec::new(), steps: 0, length: pattern.len() };
    let whole = builder.piece(&tree)?;
    let start = Piece { firsts: Vec::new(), lasts: vec![0], may_be_empty: false };
    let accepting = builder.join(start, whole)?.lasts;
    Ok(Automaton { starts: vec![0], accepting, moves: builder.moves })
}

const NOT_READ: &str = "may have only digits, A to P for those above 9, dots, classes, groups, | and repeats";

/// The states in which a part of the pattern can start and end.
struct Piece {
    firsts: Vec<usize>,
    lasts: Vec<usize>,
    may_be_empty: bool,
}

impl Piece {
    const EMPTY: Self = Self { firsts: Vec::new(), lasts: Vec::new(), may_be_empty: true };
}

struct Builder {
    /// For each state, the digits that lead into it.
    symbols: Vec<u32>,
    moves: Vec<Move>,
    /// Repeats of nothing add no state, but take time.
    steps: usize,
    length: usize,
}

impl Builder {
    fn piece(&mut self, tree: &Ast) -> Result<Piece, String> {
        self.steps += 1;
        if self.steps > Automaton::MOST_MOVES || self.symbols.len() >= Automaton::MOST_STATES {
            return Err(too_large());
        }
        let digits = match tree {
            Ast::Empty(_) => return Ok(Piece::EMPTY),
            Ast::Assertion(it) if it.kind == AssertionKind::StartLine && it.span.start.offset == 0 => {
                return Ok(Piece::EMPTY);
            }
            Ast::Assertion(it) if it.kind == AssertionKind::EndLine && it.span.end.offset == self.length => {
                return Ok(Piece::EMPTY);
            }
            Ast::Group(group) => return self.piece(&group.ast),
            Ast::Repetition(repetition) => return self.repeat(repetition),
            Ast::Concat(parts) => {
                return parts.asts.iter().try_fold(Piece::EMPTY, |before, part| {
                    let next = self.piece(part)?;
                    self.join(before, next)
                });
            }
            Ast::Alternation(parts) => {
                let mut any = Piece { may_be_empty: false, ..Piece::EMPTY };
                for part in &parts.asts {
                    let Piece { firsts, lasts, may_be_empty } = self.piece(part)?;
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
        self.symbols.push(digits.ok_or(NOT_READ)?);
        let state = vec![self.symbols.len() - 1];
        Ok(Piece { firsts: state.clone(), lasts: state, may_be_empty: false })
    }

    fn repeat(&mut self, repetition: &ast::Repetition) -> Result<Piece, String> {
        let (least, most) = match repetition.op.kind {
            RepetitionKind::ZeroOrOne => (0, Some(1)),
            RepetitionKind::ZeroOrMore => (0, None),
            RepetitionKind::OneOrMore => (1, None),
            RepetitionKind::Range(RepetitionRange::Exactly(count)) => (count, Some(count)),
            RepetitionKind::Range(RepetitionRange::AtLeast(least)) => (least, None),
            RepetitionKind::Range(RepetitionRange::Bounded(least, most)) => (least, Some(most)),
        };
        let (mut all, copies) = (Piece::EMPTY, most.unwrap_or(least.max(1)));
        for at in 0..copies {
            let mut copy = self.piece(&repetition.ast)?;
            if most.is_none() && at + 1 == copies {
                self.link(&copy.lasts, &copy.firsts)?;
            }
            copy.may_be_empty |= at >= least;
            all = self.join(all, copy)?;
        }
        Ok(all)
    }

    fn join(&mut self, mut before: Piece, mut after: Piece) -> Result<Piece, String> {
        self.link(&before.lasts, &after.firsts)?;
        if before.may_be_empty {
            before.firsts.append(&mut after.firsts);
        }
        if after.may_be_empty {
            before.lasts.append(&mut after.lasts);
            after.lasts = before.lasts;
        }
        Ok(Piece { firsts: before.firsts, lasts: after.lasts, may_be_empty: before.may_be_empty && after.may_be_empty })
    }

    fn link(&mut self, lasts: &[usize], firsts: &[usize]) -> Result<(), String> {
        if self.moves.len() + lasts.len() * firsts.len() > Automaton::MOST_MOVES {
            return Err(too_large());
        }
        for &to in firsts {
            self.moves.extend(lasts.iter().map(|&from| Move { from, symbols: self.symbols[to], to }));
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
