//! Gives a request for puzzles its defaults, and refuses one that is plainly impossible, with the reason.

use super::generator::ANY_GIVENS;
use super::target::Target;
use super::{GenerateError, Generator, Symmetry};
use crate::general::Model;
use crate::grid::{Error, Rules, check_size};
use crate::logic::{Level, Rating, Technique};

const LARGEST_SIZE: usize = 16;
/// The fewest givens that a plain puzzle of each size can have. McGuire, Tugemann and Civario proved the 17 for 9x9.
const FEWEST_GIVENS: [(usize, usize); 3] = [(4, 4), (6, 8), (9, 17)];
/// With fewer blanks, hidden singles always solve a puzzle. Without a hidden single, each missing digit is missing at
/// least twice; and if only two digits were missing, they could be swapped.
const FEWEST_BLANKS_BEYOND_SINGLES: usize = 6;
/// With fewer blanks, one of them is always the last of its row or column.
const FEWEST_BLANKS_BEYOND_LAST_DIGITS: usize = 4;
/// The fewest and the most givens of a classic puzzle at each level, much as newspapers have them.
const GIVENS_BY_LEVEL: [[usize; 2]; 5] = [[34, 40], [30, 33], [28, 30], [25, 28], [22, 26]];
/// In a ramp, the easy puzzles must reach up to the effort of the medium ones.
const EASY_GIVENS_IN_A_RAMP: [usize; 2] = [24, 38];
const HIGHEST_KNOWN_RATING: Rating = Rating(119);

impl Generator {
    /// Checks that the request is possible, at each level if it is a ramp. Returns the rules that all its puzzles
    /// share, before any clues or regions are added.
    pub(crate) fn check(&self) -> Result<Rules, GenerateError> {
        for &level in self.ramp.unwrap_or_default() {
            self.at_level(level).resolved()?;
        }
        Ok(self.resolved()?.1)
    }

    /// The request with its defaults filled in, and the rules that all its puzzles share; or why it is impossible.
    pub(super) fn resolved(&self) -> Result<(Self, Rules), GenerateError> {
        let rules = match (self.box_shape, self.size.unwrap_or(9)) {
            (Some([rows, columns]), _) => Rules::of_box(rows, columns)?,
            (None, size) if self.is_jigsaw => check_size(size).map(|()| Rules::plain(size))?,
            (None, size) => {
                check_size(size)?;
                Rules::of_size(size)
                    .map_err(|refusal| Error(format!("{refusal}; ask for the variant jigsaw to get them")))?
            }
        };
        let rules = match self.layout {
            Some(_) if self.is_jigsaw || !rules.is_classic() => {
                return Err(Error::new("overlapping grids can only be generated at 9x9, with boxes of 3x3").into());
            }
            Some(layout) => Rules::of_layout(layout),
            None => rules,
        };
        let rules = self.variants.iter().try_fold(rules, |rules, &variant| rules.variant(variant))?;
        self.symbols.for_board(&rules.geometry).map_err(|why| Error(why.to_owned()))?;
        let request = self.clone().with_defaults(&rules);
        if let Some(why) = request.why_impossible(&rules) {
            return Err(GenerateError::Impossible(why));
        }
        request.target(&rules)?;
        Ok((request, rules))
    }

    /// Fills in what the request leaves open. A level or a variant implies a symmetry, and a level or cages imply a
    /// number of givens.
    fn with_defaults(mut self, rules: &Rules) -> Self {
        if self.pattern.is_some() {
            return self;
        }
        let is_published = self.level.is_some() || (self.is_variant(rules) && self.givens == ANY_GIVENS);
        if is_published && Symmetry::HalfTurn.images(&rules.outline()).is_some() {
            self.symmetry.get_or_insert(Symmetry::HalfTurn);
        }
        if self.is_killer && self.givens == ANY_GIVENS {
            self.givens = 0..=0;
        }
        let Some(level) = self.level else { return self };
        if self.givens != ANY_GIVENS || self.technique.is_some() || self.has_clues() {
            return self;
        }
        let is_widened = level == Level::Easy && self.ramp.is_some();
        let level_givens = if is_widened { EASY_GIVENS_IN_A_RAMP } else { GIVENS_BY_LEVEL[level as usize] };
        let [fewest, most] = level_givens.map(|givens| (givens * rules.cell_count()).div_ceil(81));
        if self.is_classic(rules) {
            self.givens = fewest..=most;
        }
        // Under other rules a harder level is rare enough as it is. Its puzzles keep only the givens that it needs.
        if self.is_classic(rules) || level == Level::Easy {
            self.level_givens = Some(fewest..=most);
        }
        self
    }

    /// Whether each puzzle must offer two or more hidden singles at every step. That is required only of easy puzzles
    /// with many givens.
    pub(super) fn forbids_bottlenecks(&self, rules: &Rules) -> bool {
        let fewest = *self.level_givens.as_ref().unwrap_or(&self.givens).start();
        let has_enough = 81 * fewest >= GIVENS_BY_LEVEL[0][0] * rules.cell_count();
        self.level == Some(Level::Easy)
            && has_enough
            && rules.cell_count() <= 81
            && self.technique.is_none()
            && !self.has_clues()
    }

    fn is_variant(&self, rules: &Rules) -> bool {
        self.adds_rules() || !rules.list.is_empty() || self.layout.is_some()
    }

    pub(super) fn has_clues(&self) -> bool {
        self.is_killer || !self.clue_generators.is_empty()
    }

    /// Whether the request needs a step rated above `rating` or, if it is for the players' techniques, a level above
    /// easy.
    fn is_harder_than(&self, rating: Rating, rules: &Rules) -> bool {
        match self.target(rules) {
            Ok(Some(target)) => target.level() > Level::Easy,
            _ => self.rating_bounds().0 > rating || self.level > Some(Level::Easy),
        }
    }

    /// Whether the difficulty is judged by the players' techniques, and not by Sudoku Explainer's.
    fn is_for_players(&self, rules: &Rules) -> bool {
        (self.asks_difficulty() && !self.is_classic(rules))
            || self.technique.is_some_and(|it| !it.is_in_sudoku_explainer() || self.level.is_some())
    }

    /// The target for the players' techniques, if the request has one; or why it cannot be met.
    pub(super) fn target(&self, rules: &Rules) -> Result<Option<Target>, GenerateError> {
        if !self.is_for_players(rules) {
            return Ok(self.is_variant(rules).then(Target::ordinary));
        }
        let (level, has_clues) = (self.level, self.has_clues());
        let is_plain = rules.list.is_empty() && !has_clues && self.layout.is_none();
        let is_useless = |technique: Technique| match technique {
            Technique::Leftovers => !self.is_jigsaw,
            Technique::WhatIf => self.is_classic(rules),
            Technique::AllowedDigits => true,
            _ if technique.reads_clues() => !has_clues,
            _ if technique.needs_uniqueness() => !is_plain,
            _ => technique.is_in_sudoku_explainer() && technique >= Technique::Nishio,
        };
        Err(GenerateError::Impossible(match (Target::new(level, self.technique), self.technique) {
            _ if self.ratings.is_some() => {
                "a rating can be asked for only with classic 9x9 puzzles and Sudoku Explainer's techniques; \
                 ask for a level instead"
                    .to_owned()
            }
            (Some(_), Some(technique)) if is_useless(technique) => {
                format!("puzzles with these rules have no use for the technique {technique}")
            }
            (Some(target), _) if target.level() > Level::Easy && rules.size() == 4 && is_plain && !self.is_jigsaw => {
                "singles solve every plain 4x4 puzzle, so all are easy".to_owned()
            }
            (Some(target), _) => return Ok(Some(target)),
            (None, technique) => {
                let technique = technique.map_or("", Technique::name);
                match level {
                    Some(level) => {
                        format!("the technique {technique} does not belong to the level {level}; leave one of them out")
                    }
                    None => format!("with these rules, the technique {technique} cannot be asked for; ask for a level"),
                }
            }
        }))
    }

    /// Why the request is impossible, if its size, givens, symmetry, pattern or rating shows that.
    fn why_impossible(&self, rules: &Rules) -> Option<String> {
        let (size, (low, high)) = (rules.size(), self.rating_bounds());
        let is_plain = rules.list.is_empty() && !self.is_jigsaw;
        let fewest = match FEWEST_GIVENS.iter().find(|(known, _)| *known == size) {
            _ if self.has_clues() || !Model::new(rules).treats_digits_alike() => 0,
            Some(&(_, fewest)) if is_plain => fewest,
            _ => size - 1,
        };
        let symmetry = self.symmetry.unwrap_or_default();
        // `totals[n]` is whether some choice of orbits has `n` cells.
        let mut totals = vec![false; rules.cell_count() + 1];
        totals[0] = true;
        let Some(orbits) = symmetry.orbits(&rules.outline()) else {
            return Some(format!("a {} does not have the symmetry {symmetry}", rules.outline()));
        };
        for orbit in orbits {
            for total in (orbit.len()..totals.len()).rev() {
                totals[total] |= totals[total - orbit.len()];
            }
        }
        let on_pattern = self.pattern.map(|pattern| pattern.cells().len());
        let is_asked = |total: &usize| self.givens.contains(total) && on_pattern.is_none_or(|count| count == *total);
        let mut possible = (fewest..rules.cell_count()).filter(is_asked).peekable();
        let blanks = rules.cell_count() - possible.peek().unwrap_or(&0);
        let (ceiling, needed) = if blanks < FEWEST_BLANKS_BEYOND_LAST_DIGITS && !self.is_for_players(rules) {
            (Rating(10), "the last digit of a house")
        } else {
            (Rating(15), "hidden singles")
        };
        let is_too_full = blanks < FEWEST_BLANKS_BEYOND_SINGLES && rules.list.is_empty() && !self.has_clues();
        let unfit = self.pattern.and_then(|pattern| pattern.why_impossible(symmetry));
        // Wherever direct claiming applies, so does direct pointing or a hidden single, and the scale takes those.
        let is_taken = |it: &Technique| it.is_in_sudoku_explainer() && *it != Technique::DirectClaiming;
        let is_given = |it: &Technique| is_taken(it) && it.lowest_rating() <= high && low <= it.highest_rating();
        let misses_single = Rating(13) <= low && high <= Rating(14);
        if size > LARGEST_SIZE {
            return Some(format!("puzzles are generated up to {LARGEST_SIZE}x{LARGEST_SIZE}, not {size}x{size}"));
        }
        if self.size.is_some_and(|asked| asked != size) {
            return Some(format!("boxes of that shape make a grid of {size}x{size}, which is not the size asked for"));
        }
        if on_pattern.is_some() && (!self.is_classic(rules) || self.is_for_players(rules)) {
            let why = "a pattern is for classic 9x9 puzzles only; with a pattern, a technique must be one of \
                   Sudoku Explainer's, and cannot be combined with a level";
            return Some(why.to_owned());
        }
        if on_pattern.is_some_and(|count| !self.givens.contains(&count)) {
            return Some("the pattern does not have that number of givens".to_owned());
        }
        if possible.peek().is_none() {
            let count = on_pattern.map_or(String::new(), |count| format!(", and the pattern has {count}"));
            let most = rules.cell_count() - 1;
            return Some(format!("a puzzle of this size and rules needs from {fewest} to {most} givens{count}"));
        }
        if unfit.is_some() {
            return unfit;
        }
        if !possible.any(|total| totals[total]) {
            return Some(format!("no puzzle with the symmetry {symmetry} can have that number of givens"));
        }
        if !self.asks_difficulty() {
            return None;
        }
        if self.level.is_some() && self.ratings.is_some() {
            return Some("ask for a level or for a rating, not both".to_owned());
        }
        if is_too_full && self.is_harder_than(ceiling, rules) {
            return Some(format!("with so few blanks, no puzzle needs more than {needed}; ask for fewer givens"));
        }
        if self.is_for_players(rules) || self.level.is_some() {
            return None;
        }
        if low > HIGHEST_KNOWN_RATING {
            return Some(format!("no puzzle is known with a rating above {HIGHEST_KNOWN_RATING}"));
        }
        if self.technique.is_some_and(|it| !is_taken(&it)) {
            return Some("no puzzle needs direct claiming, since an easier step always applies".to_owned());
        }
        if low > high || misses_single || !Technique::ALL.iter().any(is_given) {
            return Some(match self.technique {
                Some(technique) => format!("the technique {technique} has no rating in that range"),
                None => "Sudoku Explainer's scale has no rating in that range".to_owned(),
            });
        }
        None
    }
}
