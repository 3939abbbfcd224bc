//! One rule of a puzzle, and all that makes a kind of rule. The kinds themselves are in `rules`.

use super::automaton::Automaton;
use super::figure::Figure;
use super::house::HouseKind;
use super::primitive::Primitives;
use super::rules::Rules;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

/// A thermometer, a cage, a dot; or a rule for the whole grid, which has no cells.
///
/// It is built from the same name and parts as in JSON, and checked when [`Rules::with`] adds it.
///
/// ```
/// use ninefold_core::{Puzzle, Rule, Rules, Solver};
///
/// let rules = Rules::of_size(4)?
///     .with(Rule::named("thermo")?.cells([0, 1, 2]))?
///     .with(Rule::named("pattern")?.cells([12, 13, 14, 15]).pattern("4.*1").called("fall", "From 4 down to 1."))?;
/// assert_eq!(Solver::new().count(&Puzzle::new(rules, &[0; 16])?, 0)?.solutions, 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rule {
    pub(crate) kind: &'static RuleKind,
    pub(crate) cells: Vec<usize>,
    /// If its cells come in parts, where each but the first starts.
    pub(crate) breaks: Vec<usize>,
    pub(crate) payload: Payload,
    pub(crate) label: Option<Arc<Label>>,
    /// It was inferred from the setter's drawings or prose, and may not be theirs.
    pub(crate) is_inferred: bool,
}

/// What a rule states besides its cells. Digits here are the numbers that a player writes, and no ranks.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Payload {
    /// Nothing, a value, some digits, or pairs one after the other.
    Numbers(Vec<usize>),
    Equation {
        coefficients: Vec<isize>,
        total: isize,
    },
    Pattern(Arc<str>),
    Automaton(Arc<Automaton>),
    Rules(Vec<Rule>),
}

/// What a setter calls a rule, and tells the player. Either may be empty.
#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) struct Label {
    pub(crate) name: String,
    pub(crate) sentence: String,
}

/// Cells that differ, and what they are called.
pub(crate) type DistinctSet = (HouseKind, Vec<usize>);

pub(crate) struct RuleKind {
    /// Its one name: the `type` in JSON, and what `--variant` and messages call it.
    pub(crate) name: &'static str,
    /// What it demands, as a player is told. `{}` stands for its value.
    pub(crate) words: &'static str,
    pub(crate) shape: Shape,
    pub(crate) values: Values,
    /// Whether compiling it could take any time, so that it must be tried against a limit when it is added.
    pub(crate) is_costly: bool,
    /// Why it makes no sense, beyond what its shape says, as the end of a sentence.
    pub(crate) objection: fn(&Rule, &Rules) -> Option<String>,
    /// The sets of cells that it makes differ. Those that hold every digit are houses.
    pub(crate) sets: fn(&Rule, &Rules) -> Vec<DistinctSet>,
    /// All else that it demands, for the search.
    pub(crate) lower: fn(&Rule, &Rules, &mut Primitives),
    /// Whether a full grid of digits, not ranks, obeys it. This is plain code, which shares nothing with the primitives.
    pub(crate) holds: fn(&Rule, &Rules, &[u8]) -> bool,
    pub(crate) figures: fn(&Rule, &Rules) -> Vec<Figure>,
    pub(crate) generator: Option<ClueGenerator>,
}

/// How the generator makes up clues of a kind.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ClueGenerator {
    /// By which it is asked for: the name of its kind, or that of a genre with several kinds of clue.
    pub(crate) name: &'static str,
    pub(crate) clues: Clues,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Clues {
    /// Lines of a kind, with at most so many cells. They are drawn first, and a solution is found to fit.
    Lines(&'static RuleKind, usize),
    /// All the rules that can be read off a solution.
    Marks(fn(&Rules, &[u8]) -> Vec<Rule>),
}

/// The cells that a kind of rule takes.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Shape {
    WholeGrid,
    /// At least so many, each once.
    Set(usize),
    /// At least so many, in order. A loop has its first cell again. Where a line's ends matter, that cell is both.
    Line(usize),
    Exactly(usize),
    /// A whole row or column, from the side of its clue.
    Outside,
    /// At least so many lists of cells.
    Parts(usize),
    /// Those of the rules in it.
    Nested,
}

/// The payload that it takes.
#[derive(Clone, Copy)]
pub(crate) enum Values {
    None,
    Required,
    /// With the usual one for a size.
    Optional(fn(usize) -> usize),
    Digits,
    /// Digits, two by two.
    Pairs,
    /// A count and a digit, again and again.
    Counts,
    Equation,
    Pattern,
    Automaton,
    Rules,
}

impl RuleKind {
    /// What a kind is, unless it says otherwise.
    pub(crate) const PLAIN: Self = Self {
        name: "",
        words: "",
        shape: Shape::WholeGrid,
        values: Values::None,
        is_costly: false,
        objection: |_, _| None,
        sets: |_, _| Vec::new(),
        lower: |_, _, _| {},
        holds: |rule, rules, grid| (rule.kind.sets)(rule, rules).iter().all(|(_, cells)| are_different(cells, grid)),
        figures: |_, _| Vec::new(),
        generator: None,
    };
}

pub(crate) fn are_different(cells: &[usize], grid: &[u8]) -> bool {
    cells.iter().all(|&a| cells.iter().all(|&b| a == b || grid[a] != grid[b]))
}

impl Rule {
    pub(crate) fn new(kind: &'static RuleKind, cells: impl Into<Vec<usize>>, values: impl Into<Vec<usize>>) -> Self {
        Self {
            kind,
            cells: cells.into(),
            breaks: Vec::new(),
            payload: Payload::Numbers(values.into()),
            label: None,
            is_inferred: false,
        }
    }

    pub(crate) fn values(&self) -> &[usize] {
        if let Payload::Numbers(values) = &self.payload { values } else { &[] }
    }

    pub(crate) fn value(&self) -> usize {
        self.values().first().copied().unwrap_or(0)
    }

    /// The rules in it.
    pub(crate) fn inner(&self) -> &[Self] {
        if let Payload::Rules(rules) = &self.payload { rules } else { &[] }
    }

    /// Itself, and then the rules in it at every depth.
    pub(crate) fn with_all_inner(&self) -> Vec<&Self> {
        let (mut all, mut at) = (vec![self], 0);
        while let Some(&rule) = all.get(at) {
            all.extend(rule.inner());
            at += 1;
        }
        all
    }

    pub(crate) fn each_part(&self) -> impl Iterator<Item = &[usize]> {
        let (starts, ends) = ([0].into_iter().chain(self.breaks.clone()), self.breaks.iter().copied());
        starts.zip(ends.chain([self.cells.len()])).map(|(start, end)| &self.cells[start..end])
    }

    /// What a grid has in its cells.
    pub(crate) fn digits(&self, grid: &[u8]) -> Vec<usize> {
        self.cells.iter().map(|&cell| usize::from(grid[cell])).collect()
    }

    /// If it ends with its first cell, its cells without that repeat.
    pub(crate) fn ring(&self) -> Option<&[usize]> {
        let (last, ring) = self.cells.split_last()?;
        (ring.first() == Some(last)).then_some(ring)
    }

    /// The cells of a line. A loop goes on past its start, so that any `width` cells in a row are so in this list.
    pub(crate) fn unrolled(&self, width: usize) -> Vec<usize> {
        match self.ring() {
            Some(ring) if ring.len() > width => [ring, &ring[..width - 1]].concat(),
            // No cell of a short loop is its own neighbour.
            ring => ring.unwrap_or(&self.cells).to_vec(),
        }
    }

    /// Its cells in order of number, each once.
    pub(crate) fn cell_set(&self) -> Vec<usize> {
        let mut cells = self.cells.clone();
        cells.sort_unstable();
        cells.dedup();
        cells
    }
}

impl PartialEq for RuleKind {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for RuleKind {}

impl Hash for RuleKind {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name.hash(state);
    }
}

impl fmt::Debug for RuleKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}
