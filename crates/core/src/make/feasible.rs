//! What a request means, and the refusal of one that cannot be met.

use super::aim::Aim;
use super::generator::ANY_GIVENS;
use super::{GenerateError, Generator, Symmetry};
use crate::general::Model;
use crate::grid::{Error, Rules, check_size};
use crate::logic::{Level, Rating, Technique};

const LARGEST_SIZE: usize = 16;
/// For each size, what no plain puzzle has fewer than. McGuire, Tugemann and Civario showed it for 9x9.
const FEWEST_GIVENS: [(usize, usize); 3] = [(4, 4), (6, 8), (9, 17)];
/// Without a hidden single, each missing digit is missing twice. Were there only two, they could be swapped.
const FEWEST_BLANKS_BEYOND_SINGLES: usize = 6;
/// Among fewer, one is always the last of its row or column.
const FEWEST_BLANKS_BEYOND_LAST_DIGITS: usize = 4;
/// The fewest and the most givens of a classic puzzle at each level, much as newspapers have them.
const GIVENS_BY_LEVEL: [[usize; 2]; 5] = [[34, 40], [30, 33], [28, 30], [25, 28], [22, 26]];
/// In a ramp, the easy puzzles must reach up to the effort of the medium ones.
const EASY_GIVENS_IN_A_RAMP: [usize; 2] = [24, 38];
const HIGHEST_KNOWN_RATING: Rating = Rating(119);

impl Generator {
    /// Its rules before any clues or regions, if each of its levels is possible.
    pub(crate) fn check(&self) -> Result<Rules, GenerateError> {
        for &level in self.ramp.unwrap_or_default() {
            self.step_of_ramp(level).settled()?;
        }
        Ok(self.settled()?.1)
    }

    /// The request with its defaults, and its rules before any clues or regions, if it is possible.
    pub(super) fn settled(&self) -> Result<(Self, Rules), GenerateError> {
        let rules = match (self.box_shape, self.size.unwrap_or(9)) {
            (Some([rows, columns]), _) => Rules::of_box(rows, columns)?,
            (None, size) if self.is_jigsaw => check_size(size).map(|()| Rules::plain(size))?,
            (None, size) => {
                check_size(size)?;
                Rules::of_size(size).map_err(|refusal| Error(format!("{refusal}, which the variant jigsaw makes")))?
            }
        };
        let rules = match self.layout {
            Some(_) if self.is_jigsaw || !rules.is_classic() => {
                return Err(Error::new("overlapping grids are generated as 9x9 grids with boxes of 3x3").into());
            }
            Some(layout) => Rules::of_layout(layout),
            None => rules,
        };
        let rules = self.variants.iter().try_fold(rules, |rules, &variant| rules.variant(variant))?;
        self.symbols.for_board(&rules.geometry).map_err(|why| Error(why.to_owned()))?;
        let request = self.clone().with_defaults(&rules);
        request.objection(&rules).map_or(Ok(()), |why| Err(GenerateError::Impossible(why)))?;
        request.aim(&rules)?;
        Ok((request, rules))
    }

    /// A level or a variant brings a symmetry, and a level or cages a number of givens, unless the request has its own.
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
        let band = if is_widened { EASY_GIVENS_IN_A_RAMP } else { GIVENS_BY_LEVEL[level as usize] };
        let [fewest, most] = band.map(|givens| (givens * rules.cell_count()).div_ceil(81));
        if self.is_classic(rules) {
            self.givens = fewest..=most;
        }
        // Under other rules a harder level is rare enough as it is. Its puzzles keep only the givens that it needs.
        if self.is_classic(rules) || level == Level::Easy {
            self.band = Some(fewest..=most);
        }
        self
    }

    /// Whether each puzzle must have two or more singles on offer at every step. That takes an easy one's many givens.
    pub(super) fn never_hangs(&self, rules: &Rules) -> bool {
        let fewest = *self.band.as_ref().unwrap_or(&self.givens).start();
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

    /// On the players' scale, that is harder than easy.
    fn is_harder_than(&self, rating: Rating, rules: &Rules) -> bool {
        match self.aim(rules) {
            Ok(Some(aim)) => aim.level() > Level::Easy,
            _ => self.rating_bounds().0 > rating || self.level > Some(Level::Easy),
        }
    }

    fn is_for_players(&self, rules: &Rules) -> bool {
        (self.asks_difficulty() && !self.is_classic(rules))
            || self.technique.is_some_and(|it| !it.is_of_scale() || self.level.is_some())
    }

    /// What is asked for on the players' scale, if anything.
    pub(super) fn aim(&self, rules: &Rules) -> Result<Option<Aim>, GenerateError> {
        if !self.is_for_players(rules) {
            return Ok(self.is_variant(rules).then(Aim::ordinary));
        }
        let (level, has_clues) = (self.level, self.has_clues());
        let is_plain = rules.list.is_empty() && !has_clues && self.layout.is_none();
        let is_useless = |technique: Technique| match technique {
            Technique::Leftovers => !self.is_jigsaw,
            Technique::WhatIf => self.is_classic(rules),
            Technique::AllowedDigits => true,
            _ if technique.reads_clues() => !has_clues,
            _ if technique.needs_uniqueness() => !is_plain,
            _ => technique.is_of_scale() && technique >= Technique::Nishio,
        };
        Err(GenerateError::Impossible(match (Aim::new(level, self.technique), self.technique) {
            _ if self.ratings.is_some() => {
                "a rating is for classic 9x9 puzzles and the techniques of its scale; ask for a level".to_owned()
            }
            (Some(_), Some(technique)) if is_useless(technique) => {
                format!("these rules give no use for the technique {technique}")
            }
            (Some(aim), _) if aim.level() > Level::Easy && rules.size() == 4 && is_plain && !self.is_jigsaw => {
                "singles solve every plain 4x4 puzzle, so all are easy".to_owned()
            }
            (Some(aim), _) => return Ok(Some(aim)),
            (None, technique) => {
                let place = level.map_or("the players' scale".to_owned(), |level| format!("the level {level}"));
                format!("the technique {} is not of {place}", technique.map_or("", Technique::name))
            }
        }))
    }

    fn objection(&self, rules: &Rules) -> Option<String> {
        let (size, (low, high)) = (rules.size(), self.rating_bounds());
        let is_plain = rules.list.is_empty() && !self.is_jigsaw;
        let fewest = match FEWEST_GIVENS.iter().find(|(known, _)| *known == size) {
            _ if self.has_clues() || !Model::new(rules).treats_digits_alike() => 0,
            Some(&(_, fewest)) if is_plain => fewest,
            _ => size - 1,
        };
        let symmetry = self.symmetry.unwrap_or_default();
        let mut totals = vec![false; rules.cell_count() + 1];
        totals[0] = true;
        let Some(orbits) = symmetry.orbits(&rules.outline()) else {
            return Some(format!("a {} does not have the symmetry {symmetry}", rules.outline()));
        };
        for orbit in orbits {
            (orbit.len()..totals.len()).rev().for_each(|total| totals[total] |= totals[total - orbit.len()]);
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
        let unfit = self.pattern.and_then(|pattern| pattern.objection(symmetry));
        // Wherever direct claiming applies, so does direct pointing or a hidden single, and the scale takes those.
        let is_taken = |it: &Technique| it.is_of_scale() && *it != Technique::DirectClaiming;
        let is_given = |it: &Technique| is_taken(it) && it.lowest_rating() <= high && low <= it.highest_rating();
        let misses_single = Rating(13) <= low && high <= Rating(14);
        Some(match () {
            () if size > LARGEST_SIZE => {
                format!("puzzles are generated up to {LARGEST_SIZE}x{LARGEST_SIZE}, not {size}x{size}")
            }
            () if self.size.is_some_and(|asked| asked != size) => {
                format!("the box makes a grid of {size}x{size}, not the size asked for")
            }
            () if on_pattern.is_some() && (!self.is_classic(rules) || self.is_for_players(rules)) => {
                "a pattern is for classic 9x9 puzzles, and the techniques of their scale".to_owned()
            }
            () if on_pattern.is_some_and(|count| !self.givens.contains(&count)) => {
                "the pattern does not have that number of givens".to_owned()
            }
            () if possible.peek().is_none() => {
                let count = on_pattern.map_or(String::new(), |count| format!(", and the pattern has {count}"));
                format!("such a puzzle has from {fewest} to {} givens{count}", rules.cell_count() - 1)
            }
            () if unfit.is_some() => return unfit,
            () if !possible.any(|total| totals[total]) => {
                format!("the symmetry {symmetry} allows no such number of givens")
            }
            () if !self.asks_difficulty() => return None,
            () if self.level.is_some() && self.ratings.is_some() => {
                "ask for a level or for a rating, not both".to_owned()
            }
            () if is_too_full && self.is_harder_than(ceiling, rules) => {
                format!("with so few blanks, no puzzle needs more than {needed}")
            }
            () if self.is_for_players(rules) || self.level.is_some() => return None,
            () if low > HIGHEST_KNOWN_RATING => {
                format!("no puzzle is known with a rating above {HIGHEST_KNOWN_RATING}")
            }
            () if self.technique.is_some_and(|it| !is_taken(&it)) => {
                "no rating uses direct claiming, since something easier always applies".to_owned()
            }
            () if low > high || misses_single || !Technique::ALL.iter().any(is_given) => match self.technique {
                Some(technique) => format!("the technique {technique} has no rating in that range"),
                None => "the scale has no rating in that range".to_owned(),
            },
            () => return None,
        })
    }
}
