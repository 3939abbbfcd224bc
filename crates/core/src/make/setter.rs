//! The cages, lines or marks of one puzzle, made as a setter would: by trying a draft and changing it.
//!
//! A change lays some cages anew, redraws a line, or moves digits of the solution, which moves the dots and signs.
//! It stays unless the draft is then further from its aim. A draft has no givens.

use super::aim::{Aim, Miss, Trial};
use super::cages::{Cages, Ground};
use super::filling::Filler;
use super::symmetry::Image;
use super::{Generator, Random, Symmetry, lines};
use crate::grid::{Clues, General, PuzzleRef, Rule, RuleKind, Rules, Symbols};
use crate::logic::{Level, Resources};
use crate::rules::{CAGE, DISTINCT};
use crate::solve::TimedOut;
use std::sync::Arc;

/// For each 81 cells: the changes after which a draft is given up.
const MOST_CHANGES: usize = 150;
/// By level, those after which it gets givens, if it may. At the harder levels a change is slow and seldom helps.
const CHANGES_BEFORE_GIVENS: [usize; 5] = [40, 40, 4, 4, 0];
/// Lines are added until they cover this many cells in a hundred.
const COVER: usize = 70;
const SHORTEST: usize = 3;
/// A change of the solution moves this many digits.
const MOVED_DIGITS: usize = 3;

pub(super) struct Setter<'a> {
    pub(super) request: &'a Generator,
    pub(super) aim: Aim,
    /// The rules before any clues.
    pub(super) board: &'a Rules,
    pub(super) images: &'a [Image],
    pub(super) resources: Resources<'a>,
    pub(super) filler: Filler<'a>,
    pub(super) random: &'a mut Random,
}

#[derive(Clone)]
struct Draft {
    solution: Vec<u8>,
    cages: Option<Cages>,
    /// Each line, with its images.
    lines: Vec<Vec<Rule>>,
}

/// Rules with their clues, and a solution.
pub(super) struct Design {
    pub(super) rules: Arc<Rules>,
    pub(super) solution: Vec<u8>,
    /// If not, they meet the aim as they are.
    pub(super) needs_givens: bool,
}

impl<'a> Setter<'a> {
    /// `None` if the changes run out, and givens cannot help.
    pub(super) fn run(mut self, solution: Vec<u8>) -> Result<Option<Design>, TimedOut> {
        let (scale, givens) = (solution.len().div_ceil(81), &self.request.givens);
        let Some(mut draft) = self.first_draft(solution)? else { return Ok(None) };
        if *givens.start() > 0 {
            return Ok(Some(self.design(draft, true)));
        }
        let mut trial = self.try_out(&draft)?;
        for change in 0..scale * MOST_CHANGES {
            let is_time_for_givens = change >= scale * CHANGES_BEFORE_GIVENS[self.aim.level() as usize];
            match trial.miss {
                Miss::None => return Ok(Some(self.design(draft, false))),
                Miss::TooHard(_) | Miss::Improper(_) if is_time_for_givens && *givens.end() > 0 => {
                    return Ok(Some(self.design(draft, true)));
                }
                _ => {}
            }
            if let Some(next) = self.changed(&draft, &trial)? {
                let next_trial = self.try_out(&next)?;
                // Moving on a tie lets the draft cross level ground.
                if next_trial.miss <= trial.miss {
                    (draft, trial) = (next, next_trial);
                }
            }
        }
        while self.needs_lone_cells() && !trial.open.is_empty() {
            let cell = trial.open[self.random.below(trial.open.len())];
            draft.cages.iter_mut().for_each(|cages| _ = cages.break_up(cell, self.images));
            trial = self.try_out(&draft)?;
        }
        Ok((trial.miss == Miss::None).then(|| self.design(draft, false)))
    }

    /// Whether it is an easy killer that is hardly ever found without cages of one cell. On a large grid few sums tell
    /// much, and both diagonals leave no room for small cages.
    fn needs_lone_cells(&self) -> bool {
        let is_awkward = self.board.size() > 12 || self.request.symmetry == Some(Symmetry::Diagonals);
        self.request.is_killer && self.aim.level() == Level::Easy && is_awkward
    }

    fn design(&self, draft: Draft, needs_givens: bool) -> Design {
        Design { rules: self.rules_of(&draft), solution: draft.solution, needs_givens }
    }

    fn try_out(&self, draft: &Draft) -> Result<Trial, TimedOut> {
        let general =
            General { rules: self.rules_of(draft), digits: vec![0; draft.solution.len()], symbols: Symbols::Digits };
        self.aim.try_out(PuzzleRef::General(&general), self.filler.backend, self.resources)
    }

    fn rules_of(&self, draft: &Draft) -> Arc<Rules> {
        let mut clues = draft.lines.concat();
        for generator in &self.request.clue_generators {
            if let Clues::Marks(marks) = generator.clues {
                clues.extend(marks(self.board, &draft.solution));
            }
        }
        for cells in draft.cages.iter().flat_map(Cages::cells) {
            let sum = cells.iter().map(|&cell| usize::from(draft.solution[cell])).sum();
            clues.push(Rule::new(&CAGE, cells, [sum]));
        }
        Arc::new(self.with_clues(clues))
    }

    fn with_clues(&self, clues: Vec<Rule>) -> Rules {
        // No grid that is generated has room for clues beyond the limits.
        clues.into_iter().try_fold(self.board.clone(), Rules::with).unwrap_or_else(|_| self.board.clone())
    }

    /// `None` if some kind of line has found no room.
    fn first_draft(&mut self, solution: Vec<u8>) -> Result<Option<Draft>, TimedOut> {
        let mut draft = Draft { solution, cages: None, lines: Vec::new() };
        for _ in 0..2 + draft.solution.len() / self.images.len() / 3 {
            for generator in &self.request.clue_generators {
                if let Clues::Lines(kind, longest) = generator.clues {
                    draft = self.with_line(draft.clone(), kind, longest)?.unwrap_or(draft);
                }
            }
        }
        if self.request.is_killer {
            draft.cages = Some(Cages::new(self.ground(&draft.solution), self.random));
        }
        Ok(self.has_every_kind(&draft).then_some(draft))
    }

    fn changed(&mut self, draft: &Draft, trial: &Trial) -> Result<Option<Draft>, TimedOut> {
        let (clue_generators, mut next) = (&self.request.clue_generators, draft.clone());
        let choice = self.random.below(clue_generators.len() + usize::from(self.request.is_killer));
        match clue_generators.get(choice).map(|it| it.clues) {
            None => {
                let ground = self.ground(&draft.solution);
                next.cages = draft.cages.as_ref().and_then(|cages| cages.changed(&trial.open, ground, self.random));
                Ok(next.cages.is_some().then_some(next))
            }
            Some(Clues::Marks(_)) => self.refilled(next, MOVED_DIGITS),
            Some(Clues::Lines(kind, longest)) => {
                let is_too_easy = trial.miss == Miss::TooEasy;
                if is_too_easy || self.random.below(3) > 0 {
                    next.lines.remove(self.random.below(next.lines.len()));
                }
                let is_done = is_too_easy && self.random.below(2) == 0;
                let next = if is_done { Some(next) } else { self.with_line(next, kind, longest)? };
                Ok(next.filter(|next| self.has_every_kind(next)))
            }
        }
    }

    /// With another solution, in which up to so many digits have moved.
    fn refilled(&mut self, draft: Draft, moved: usize) -> Result<Option<Draft>, TimedOut> {
        let cages = draft.cages.iter().flat_map(Cages::cells).filter(|cells| cells.len() > 1);
        let clues = draft.lines.concat().into_iter().chain(cages.map(|cells| Rule::new(&DISTINCT, cells, [])));
        let (rules, moved) = (self.with_clues(clues.collect()), self.random.widen(0, moved, self.board.size()));
        let solution = self.filler.refill(&rules, &draft.solution, moved, self.random)?;
        Ok(solution.map(|solution| Draft { solution, ..draft }))
    }

    fn has_every_kind(&self, draft: &Draft) -> bool {
        self.request.clue_generators.iter().all(|generator| match generator.clues {
            Clues::Lines(kind, _) => draft.lines.iter().any(|lines| lines[0].kind == kind),
            Clues::Marks(_) => true,
        })
    }

    fn with_line(
        &mut self,
        mut draft: Draft,
        kind: &'static RuleKind,
        longest: usize,
    ) -> Result<Option<Draft>, TimedOut> {
        let drawn: Vec<&[usize]> = draft.lines.iter().flatten().map(|line| &line.cells[..]).collect();
        let room = COVER * draft.solution.len() / 100;
        let kinds = self.request.clue_generators.iter().filter(|it| matches!(it.clues, Clues::Lines(..))).count();
        // A line with every digit would give them all away, or say only that they differ.
        let longest = longest.min(self.board.size() - 1).min(room / kinds / self.images.len());
        let lengths = longest.max(SHORTEST) + 1 - SHORTEST;
        // Long lines tell more, and fit less often.
        let length = SHORTEST + self.random.below(lengths).max(self.random.below(lengths));
        let Some(lines) = lines::draw(length, &drawn, self.board.outline(), self.images, self.random) else {
            return Ok(None);
        };
        let is_first_of_its_kind = draft.lines.iter().all(|lines| lines[0].kind != kind);
        if !is_first_of_its_kind && drawn.concat().len() + length * lines.len() > room {
            return Ok(None);
        }
        draft.lines.push(lines.into_iter().map(|line| Rule::new(kind, line, [])).collect());
        self.refilled(draft, self.board.size())
    }

    fn ground<'g>(&self, solution: &'g [u8]) -> Ground<'g>
    where
        'a: 'g,
    {
        let (outline, digit_count) = (self.board.outline(), self.board.size());
        Ground { outline, images: self.images, solution, digit_count, level: self.aim.level() }
    }
}
