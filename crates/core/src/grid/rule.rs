//! One rule of a puzzle, and the description of a kind of rule. The kinds themselves are in the `rules` folder.

use super::automaton::Automaton;
use super::figure::Figure;
use super::house::HouseKind;
use super::primitive::Primitives;
use super::rules::Rules;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

/// One rule of a puzzle, such as a thermometer, a cage or a dot. A rule for the whole grid, such as `antiknight`, has
/// no cells.
///
/// Start with [`Rule::named`], and then give the same parts as in JSON. The rule is checked when [`Rules::with`] adds
/// it.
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
    /// If its cells come in several parts, the index in `cells` at which each part after the first starts.
    pub(crate) breaks: Vec<usize>,
    pub(crate) payload: Payload,
    pub(crate) label: Option<Arc<Label>>,
    /// Whether it was inferred from the setter's drawings or prose, and so may not be what the setter meant.
    pub(crate) is_inferred: bool,
}

/// What a rule states besides its cells. Digits here are the numbers that a player writes, not ranks.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Payload {
    /// No number, one value, a list of digits, or a flattened list of pairs.
    Numbers(Vec<usize>),
    Equation {
        coefficients: Vec<isize>,
        total: isize,
    },
    Pattern(Arc<str>),
    Automaton(Arc<Automaton>),
    Rules(Vec<Rule>),
}

/// The setter's own name for a rule, and their sentence for the player. Either may be empty.
#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) struct Label {
    pub(crate) name: String,
    pub(crate) sentence: String,
}

/// Cells that must differ, and the word that messages use for them.
pub(crate) type DistinctSet = (HouseKind, Vec<usize>);

/// All that the library knows about one kind of rule. Start from [`RuleKind::PLAIN`], and set the fields that differ.
pub(crate) struct RuleKind {
    /// Its name: the `type` in JSON, and what `--variant` and messages call it.
    pub(crate) name: &'static str,
    /// The sentence that tells a player the rule. `{}` stands for the rule's payload.
    ///
    /// Our f-puzzles links are recognised by these sentences, so the old form of one that was released must be added to
    /// `read/import/fpuzzles_old_sentences.txt`. `infer` may also read one, so it should match no other kind's phrases.
    pub(crate) words: &'static str,
    pub(crate) shape: Shape,
    pub(crate) values: Values,
    /// Whether lowering it could take very long. If so, it is lowered once within a budget when it is added.
    pub(crate) is_costly: bool,
    /// Any check beyond `shape` and `values`. It returns what is wrong as the end of a sentence, such as "needs boxes".
    pub(crate) objection: fn(&Rule, &Rules) -> Option<String>,
    /// The sets of cells that must differ. A set with a cell for every digit counts as a house, unless it is a cage.
    pub(crate) sets: fn(&Rule, &Rules) -> Vec<DistinctSet>,
    /// Adds the primitives for everything that it demands beyond `sets`.
    pub(crate) lower: fn(&Rule, &Rules, &mut Primitives),
    /// Whether a full grid obeys it. The grid holds digits, not ranks. Write this as plain code that shares nothing
    /// with `lower`, so that each checks the other.
    pub(crate) holds: fn(&Rule, &Rules, &[u8]) -> bool,
    /// Its drawing.
    pub(crate) figures: fn(&Rule, &Rules) -> Vec<Figure>,
    /// How `generate` makes clues of this kind, if it can.
    pub(crate) generator: Option<ClueGenerator>,
}

/// How the generator makes up clues of a kind.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ClueGenerator {
    /// The name that a user asks for: that of the kind, or of a genre with several kinds of clue, such as `kropki`.
    pub(crate) name: &'static str,
    pub(crate) clues: Clues,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Clues {
    /// Lines of this kind, with at most this many cells. They are drawn first, and a solution is then found to fit.
    Lines(&'static RuleKind, usize),
    /// A function that lists every clue that is true of a solution.
    Marks(fn(&Rules, &[u8]) -> Vec<Rule>),
}

/// The cells that a kind of rule takes.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Shape {
    WholeGrid,
    /// At least this many cells, with none twice.
    Set(usize),
    /// At least this many cells, in order. A loop ends with its first cell again. If the rule gives the ends of a line
    /// a meaning, that cell is both ends.
    Line(usize),
    /// Exactly this many cells, with none twice.
    Exactly(usize),
    /// A whole row or column, from the side of its clue.
    Outside,
    /// At least this many lists of cells.
    Parts(usize),
    /// The cells of the rules that are nested in it.
    Nested,
}

/// The payload that a kind of rule takes.
#[derive(Clone, Copy)]
pub(crate) enum Values {
    None,
    /// One number.
    Required,
    /// One number. If it is left out, the function gives the default for the number of digits.
    Optional(fn(usize) -> usize),
    Digits,
    /// A list of pairs of digits.
    Pairs,
    /// A list of pairs, each of a count and a digit.
    Counts,
    Equation,
    Pattern,
    Automaton,
    Rules,
}

impl RuleKind {
    /// The defaults: a rule for the whole grid that takes no payload, demands only its `sets`, and is not drawn.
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
    /// The largest number that a rule may state. No sum of a grid's cells comes near it.
    pub(crate) const LARGEST_VALUE: usize = 1_000_000;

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

    /// Its first number, or 0 if it has none.
    pub(crate) fn value(&self) -> usize {
        self.values().first().copied().unwrap_or(0)
    }

    /// The rules that are nested directly in it.
    pub(crate) fn inner(&self) -> &[Self] {
        if let Payload::Rules(rules) = &self.payload { rules } else { &[] }
    }

    /// The rule itself, and then the rules that are nested in it at any depth.
    pub(crate) fn with_all_inner(&self) -> Vec<&Self> {
        let (mut all, mut at) = (vec![self], 0);
        while let Some(&rule) = all.get(at) {
            all.extend(rule.inner());
            at += 1;
        }
        all
    }

    pub(crate) fn each_part(&self) -> impl Iterator<Item = &[usize]> {
        let starts = [0].into_iter().chain(self.breaks.clone());
        let ends = self.breaks.iter().copied();
        starts.zip(ends.chain([self.cells.len()])).map(|(start, end)| &self.cells[start..end])
    }

    /// The digits that a grid has in the rule's cells, in order.
    pub(crate) fn digits(&self, grid: &[u8]) -> Vec<usize> {
        self.cells.iter().map(|&cell| usize::from(grid[cell])).collect()
    }

    /// If the line is a loop, its cells without the repeat of the first.
    pub(crate) fn as_loop(&self) -> Option<&[usize]> {
        let (last, ring) = self.cells.split_last()?;
        (ring.first() == Some(last)).then_some(ring)
    }

    /// The cells of a line. A loop is continued past its start, so that every run of `width` cells around it is a run
    /// in this list.
    pub(crate) fn unrolled(&self, width: usize) -> Vec<usize> {
        match self.as_loop() {
            Some(ring) if ring.len() > width => [ring, &ring[..width - 1]].concat(),
            // A short loop is not continued, since a run would then have the same cell twice.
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
