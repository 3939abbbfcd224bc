//! [`Generator`], the builder that describes which puzzles to make. `feasible` checks it, and `rounds` runs it.

use super::{Pattern, Symmetry};
use crate::grid::{ClueGenerator, Error, Layout, Puzzle, Rules, Solution, Symbols};
use crate::logic::{
    ClassicPosition, Difficulty, Grade, Level, Rating, Resources, Technique, difficulty_of_solved, effort_of_solved,
    grade, level_up_to,
};
use crate::rules::{Variant, clue_generators};
use crate::solve::{Solver, TimedOut};
use std::ops::{ControlFlow, RangeInclusive};
use std::time::Duration;

pub(super) const ANY_GIVENS: RangeInclusive<usize> = 0..=usize::MAX;

/// A puzzle with exactly one solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Generated {
    /// The puzzle, with its rules.
    pub puzzle: Puzzle,
    /// Its solution.
    pub solution: Solution,
    /// The grade of a classic puzzle, if the generator is [`Generator::graded`].
    pub grade: Option<Grade>,
    /// Its difficulty, if a player's technique was asked for, or beyond classic 9x9 a level or the effort.
    pub difficulty: Option<Difficulty>,
    /// Its [effort](Solver::effort), if that was [asked for](Generator::effort), or it is one of a [`Generator::ramp`].
    pub effort: Option<u32>,
}

impl Generated {
    /// Adds the grade, difficulty and effort that the request asks for. Ratings that the round already found are
    /// reused.
    pub(super) fn graded(mut self, request: &Generator, resources: Resources<'_>) -> Result<Self, TimedOut> {
        if request.has_effort || request.ramp.is_some() {
            self.effort = Some(effort_of_solved(self.puzzle.as_ref(), self.solution.digits(), resources)?);
        }
        if request.has_effort && self.difficulty.is_none() && self.puzzle.as_ref().classic().is_none() {
            self.difficulty = Some(difficulty_of_solved(self.puzzle.as_ref(), resources)?);
        }
        let puzzle = match self.puzzle.as_ref().classic() {
            Some(puzzle) if request.is_graded => puzzle,
            _ => return Ok(Self { grade: None, ..self }),
        };
        let ratings = match self.grade {
            None => grade(ClassicPosition::of_puzzle(puzzle), Rating::BEYOND, resources, |_| {})?,
            known => known,
        };
        let level = request.level.map_or_else(|| level_up_to(puzzle.puzzle(), Level::Extreme, resources), Ok)?;
        Ok(Self { grade: ratings.map(|grade| Grade { level, ..grade }), ..self })
    }

    pub(super) fn in_symbols(self, symbols: Symbols) -> Self {
        if symbols == Symbols::Digits {
            return self;
        }
        let Ok(puzzle) = Puzzle::in_symbols(self.puzzle.as_ref(), symbols) else { return self };
        Self { solution: Solution::of(puzzle.as_ref(), self.solution.digits()), puzzle, ..self }
    }
}

/// Why a [`Generator`] stopped before it was told to.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// No puzzle can be what was asked for. The text says why.
    #[error("{0}")]
    Impossible(String),
    /// The time limit was reached, or the work was interrupted.
    #[error("the time limit was reached")]
    TimeLimit,
    /// No time limit was set, and the solver's timeout passed with no new puzzle.
    #[error("the timeout passed with no new puzzle")]
    NothingNew,
}

impl From<Error> for GenerateError {
    fn from(error: Error) -> Self {
        Self::Impossible(error.0)
    }
}

/// Generates puzzles of a chosen size, rules and difficulty.
///
/// A seed and a request give the same puzzles in the same order, with any threads and on any machine, within one
/// version of this library. Plain puzzles up to 9x9 are minimal within their symmetry, unless a level is asked for.
/// A variant is at most [`Level::Medium`], unless a level is asked for.
///
/// ```
/// use ninefold_core::{Generator, Level, Solver};
///
/// for made in Generator::new(Solver::new(), 42).difficulty(Level::Medium).take(3)? {
///     assert_eq!(Solver::new().rate(&made.puzzle)?.level, Level::Medium);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Generator {
    pub(super) solver: Solver,
    pub(super) seed: u64,
    pub(super) symmetry: Option<Symmetry>,
    pub(super) level: Option<Level>,
    /// The levels of a ramp: two or more. `level` is the one that is being made.
    pub(super) ramp: Option<&'static [Level]>,
    pub(super) pattern: Option<Pattern>,
    pub(super) ratings: Option<RangeInclusive<Rating>>,
    pub(super) technique: Option<Technique>,
    pub(super) givens: RangeInclusive<usize>,
    /// For a level, the range of givens at which thinning stops.
    pub(super) level_givens: Option<RangeInclusive<usize>>,
    pub(super) is_graded: bool,
    pub(crate) has_effort: bool,
    pub(super) is_killer: bool,
    pub(super) is_jigsaw: bool,
    pub(super) time_limit: Option<Duration>,
    pub(crate) symbols: Symbols,
    pub(super) size: Option<usize>,
    pub(super) box_shape: Option<[usize; 2]>,
    pub(super) layout: Option<Layout>,
    pub(super) variants: Vec<Variant>,
    /// The kinds of clue that are made up for each solution, in order of name.
    pub(super) clue_generators: Vec<ClueGenerator>,
}

impl Generator {
    /// Classic puzzles of any difficulty, on the solver's threads.
    pub fn new(solver: Solver, seed: u64) -> Self {
        Self {
            solver: solver.engine(crate::solve::Engine::Auto),
            seed,
            symmetry: None,
            level: None,
            ramp: None,
            pattern: None,
            ratings: None,
            technique: None,
            givens: ANY_GIVENS,
            level_givens: None,
            is_graded: false,
            has_effort: false,
            is_killer: false,
            is_jigsaw: false,
            time_limit: None,
            symbols: Symbols::Digits,
            size: None,
            box_shape: None,
            layout: None,
            variants: Vec::new(),
            clue_generators: Vec::new(),
        }
    }

    /// The symmetry of the givens, cages, regions and lines.
    #[must_use]
    pub fn symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry: Some(symmetry), ..self }
    }

    /// The level for a player. The puzzles are then as a newspaper would print them: the same upside down, and with
    /// fewer givens at each higher level, unless [`Generator::symmetry`] or [`Generator::givens`] says otherwise.
    #[must_use]
    pub fn difficulty(self, level: Level) -> Self {
        Self { level: Some(level), ramp: None, ..self }
    }

    /// An equal number of puzzles at each of these levels, in rising order of level and [effort](Solver::effort).
    /// The ramp is as long as [`Generator::take`] says; for [`Generator::for_each`] it has 1,024 puzzles.
    #[must_use]
    pub fn ramp(self, levels: RangeInclusive<Level>) -> Self {
        let [one, other] = [*levels.start(), *levels.end()].map(|level| level as usize);
        let levels = &Level::ALL[one.min(other)..=one.max(other)];
        Self { level: Some(levels[0]), ramp: (levels.len() > 1).then_some(levels), ..self }
    }

    pub(super) fn at_level(&self, level: Level) -> Self {
        Self { level: Some(level), ..self.clone() }
    }

    /// The exact cells of the givens, for classic puzzles. The puzzles need not be minimal, and no two are equivalent.
    #[must_use]
    pub fn pattern(self, pattern: Pattern) -> Self {
        Self { pattern: Some(pattern), ..self }
    }

    /// The range that a classic puzzle's rating must lie in.
    #[must_use]
    pub fn rating(self, ratings: RangeInclusive<Rating>) -> Self {
        Self { ratings: Some(ratings), ..self }
    }

    /// A technique that solving the puzzle must use, with nothing harder. The steps are those of Sudoku Explainer. They
    /// are those of [`Order::Player`](crate::Order::Player) instead if the puzzle is not classic 9x9, if a level is
    /// asked for too, or if Sudoku Explainer lacks the technique.
    #[must_use]
    pub fn technique(self, technique: Technique) -> Self {
        Self { technique: Some(technique), ..self }
    }

    /// The number of givens. Where minimal puzzles have too few, some that are not needed stay.
    #[must_use]
    pub fn givens(self, givens: RangeInclusive<usize>) -> Self {
        Self { givens, ..self }
    }

    /// Whether to rate every classic puzzle, which takes far longer than making it.
    #[must_use]
    pub fn graded(self, is_graded: bool) -> Self {
        Self { is_graded, ..self }
    }

    /// Whether to find the [effort](Solver::effort) of every puzzle, and beyond classic 9x9 its difficulty too.
    #[must_use]
    pub fn effort(self, has_effort: bool) -> Self {
        Self { has_effort, ..self }
    }

    /// The number of rows, from 4 to 16.
    #[must_use]
    pub fn size(self, size: usize) -> Self {
        Self { size: Some(size), ..self }
    }

    /// The rows and columns of a box, which also give the size.
    #[must_use]
    pub fn box_shape(self, rows: usize, columns: usize) -> Self {
        Self { box_shape: Some([rows, columns]), ..self }
    }

    /// Overlapping 9x9 grids. They need each other: the givens of at least one do not solve it alone.
    #[must_use]
    pub fn layout(self, layout: Layout) -> Self {
        Self { layout: Some(layout), ..self }
    }

    /// Adds a rule by one of the [`Generator::rule_names`]. Each puzzle gets its own cages, lines, dots or other clues.
    pub fn rule(mut self, name: &str) -> Result<Self, Error> {
        let unknown = || Error::expected(name, format!("one of: {}", Self::rule_names().join(", ")));
        // People speak of thermos and whispers.
        let is_named = |own: &str| own == name || Some(own) == name.strip_suffix('s');
        match (name, name.parse()) {
            ("killer" | "cage" | "cages", _) => self.is_killer = true,
            ("jigsaw", _) => self.is_jigsaw = true,
            (_, Ok(variant)) => self.variants.push(variant),
            _ => {
                let generator = clue_generators().find(|it| is_named(it.name)).ok_or_else(unknown)?;
                if let Err(at) = self.clue_generators.binary_search_by_key(&generator.name, |it| it.name) {
                    self.clue_generators.insert(at, generator);
                }
            }
        }
        Ok(self)
    }

    /// The names that [`Generator::rule`] takes: each [`Variant`], `killer`, `jigsaw`, `thermo` and others.
    pub fn rule_names() -> Vec<&'static str> {
        Variant::ALL
            .iter()
            .map(|it| it.name())
            .chain(["killer", "jigsaw"])
            .chain(clue_generators().map(|it| it.name))
            .collect()
    }

    /// The symbols that the puzzles are written in. They change nothing else.
    #[must_use]
    pub fn symbols(self, symbols: Symbols) -> Self {
        Self { symbols, ..self }
    }

    /// Ends the whole run after this long. Without it, a run ends when the solver's timeout passes with no new puzzle.
    #[must_use]
    pub fn time_limit(self, limit: Duration) -> Self {
        Self { time_limit: Some(limit), ..self }
    }

    /// The first `count` puzzles. To keep those of a run that ends early, use [`Generator::for_each`].
    pub fn take(&self, count: usize) -> Result<Vec<Generated>, GenerateError> {
        let mut all = Vec::new();
        self.for_first(count as u64, |made| {
            all.push(made);
            ControlFlow::Continue(())
        })?;
        Ok(all)
    }

    pub(crate) fn for_first(
        &self,
        mut count: u64,
        mut visit: impl FnMut(Generated) -> ControlFlow<()> + Send,
    ) -> Result<(), GenerateError> {
        if count == 0 {
            return self.check().map(drop);
        }
        self.for_each_expecting(count, |made| {
            count -= 1;
            visit(made)?;
            if count == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })
    }

    pub(super) fn is_classic(&self, rules: &Rules) -> bool {
        rules.is_classic() && !self.adds_rules()
    }

    /// Whether every puzzle that is drawn and thinned will do as it is, with nothing to work out about it.
    pub(super) fn takes_any_minimal(&self) -> bool {
        let is_judged = self.level.is_some() || self.ratings.is_some() || self.technique.is_some() || self.is_graded;
        !is_judged && !self.has_effort && self.pattern.is_none() && self.givens == ANY_GIVENS
    }

    /// Whether each puzzle gets rules of its own, such as cages, beyond those that [`Generator::check`] returns.
    pub(crate) fn adds_rules(&self) -> bool {
        self.is_killer || self.is_jigsaw || !self.clue_generators.is_empty()
    }

    pub(super) fn asks_difficulty(&self) -> bool {
        self.level.is_some() || self.ratings.is_some() || self.technique.is_some()
    }

    pub(super) fn rating_bounds(&self) -> (Rating, Rating) {
        let (low, high) = self.ratings.clone().map_or((Rating(0), Rating::BEYOND), RangeInclusive::into_inner);
        self.technique
            .filter(|it| it.is_in_sudoku_explainer())
            .map_or((low, high), |it| (low.max(it.lowest_rating()), high.min(it.highest_rating())))
    }

    /// The request as a fixed text, which is mixed into the seed. So one seed gives unrelated puzzles for different
    /// requests, and the same puzzles for one request however it was written. Changing this text changes every puzzle.
    pub(super) fn seed_key(&self, rules: &Rules) -> String {
        let (Rating(low), Rating(high)) = self.rating_bounds();
        let fewest = self.givens.start();
        let most = rules.cell_count().min(*self.givens.end());
        let size = rules.size();
        let box_rows = rules.geometry.box_shape.map_or(0, |[rows, _]| rows);
        let mut names: Vec<_> = rules.kinds().map(|kind| kind.name).collect();
        names.extend(self.layout.map(Layout::name));
        names.extend(self.technique.map(Technique::name));
        if self.is_killer {
            names.push("killer");
        }
        if self.is_jigsaw {
            names.push("jigsaw");
        }
        names.extend(self.clue_generators.iter().map(|it| it.name));
        names.extend(self.level.map(Level::name));
        names.push(self.symmetry.unwrap_or_default().name());
        names.sort_unstable();
        format!("{size} {box_rows} {low}-{high} {fewest}-{most} {}", names.join(" "))
    }
}
