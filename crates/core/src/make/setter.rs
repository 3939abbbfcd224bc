//! Lays the clues of one variant puzzle (its cages, lines or marks) by hill climbing.
//!
//! A draft has clues and no givens. Each change lays some cages anew, redraws a line, or moves digits of the solution,
//! which moves the dots and signs. The players' techniques are then run on the draft, and the change stays unless the
//! draft is further from the target. A draft that stays too hard gets givens, if the request allows them.

use super::cages::{CageSpec, Cages};
use super::filling::GridFiller;
use super::symmetry::Image;
use super::target::{Evaluation, Target, Verdict};
use super::{Generator, Random, Symmetry, lines};
use crate::grid::{Clues, General, PuzzleRef, Rule, RuleKind, Rules, Symbols};
use crate::logic::{Level, Resources};
use crate::rules::{CAGE, DISTINCT};
use crate::solve::TimedOut;
use std::sync::Arc;

/// A draft is given up after this many changes for each 81 cells.
const MOST_CHANGES: usize = 150;
/// For each level, a draft that is too hard gets givens after this many changes for each 81 cells. At the harder levels
/// a change is slow and seldom helps.
const CHANGES_BEFORE_GIVENS: [usize; 5] = [40, 40, 4, 4, 0];
/// Lines are added until they cover this many cells in a hundred.
const COVER: usize = 70;
const SHORTEST: usize = 3;
/// A change of the solution moves this many digits.
const MOVED_DIGITS: usize = 3;

pub(super) struct Setter<'a> {
    pub(super) request: &'a Generator,
    pub(super) target: Target,
    /// The rules before any clues.
    pub(super) board: &'a Rules,
    pub(super) images: &'a [Image],
    pub(super) resources: Resources<'a>,
    pub(super) filler: GridFiller<'a>,
    pub(super) random: &'a mut Random,
}

#[derive(Clone)]
struct ClueDraft {
    solution: Vec<u8>,
    cages: Option<Cages>,
    /// Each line, with its images.
    lines: Vec<Vec<Rule>>,
}

/// Rules with their clues, and a solution.
pub(super) struct Design {
    pub(super) rules: Arc<Rules>,
    pub(super) solution: Vec<u8>,
    /// False if the clues alone meet the target.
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
        let mut evaluation = self.evaluate(&draft)?;
        for change in 0..scale * MOST_CHANGES {
            let is_time_for_givens = change >= scale * CHANGES_BEFORE_GIVENS[self.target.level() as usize];
            match evaluation.verdict {
                Verdict::Fits => return Ok(Some(self.design(draft, false))),
                Verdict::TooHard(_) | Verdict::Improper(_) if is_time_for_givens && *givens.end() > 0 => {
                    return Ok(Some(self.design(draft, true)));
                }
                _ => {}
            }
            if let Some(next) = self.changed(&draft, &evaluation)? {
                let next_evaluation = self.evaluate(&next)?;
                // Moving on a tie lets the climb cross a plateau.
                if next_evaluation.verdict <= evaluation.verdict {
                    (draft, evaluation) = (next, next_evaluation);
                }
            }
        }
        while self.needs_lone_cells() && !evaluation.open.is_empty() {
            let cell = evaluation.open[self.random.below(evaluation.open.len())];
            if let Some(cages) = &mut draft.cages {
                cages.break_up(cell, self.images);
            }
            evaluation = self.evaluate(&draft)?;
        }
        Ok((evaluation.verdict == Verdict::Fits).then(|| self.design(draft, false)))
    }

    /// Whether the request is for an easy killer that is hardly ever found without cages of one cell. On a large grid
    /// few sums have few combinations, and symmetry in both diagonals leaves no room for small cages.
    fn needs_lone_cells(&self) -> bool {
        let is_awkward = self.board.size() > 12 || self.request.symmetry == Some(Symmetry::Diagonals);
        self.request.is_killer && self.target.level() == Level::Easy && is_awkward
    }

    fn design(&self, draft: ClueDraft, needs_givens: bool) -> Design {
        Design { rules: self.rules_of(&draft), solution: draft.solution, needs_givens }
    }

    fn evaluate(&self, draft: &ClueDraft) -> Result<Evaluation, TimedOut> {
        let general =
            General { rules: self.rules_of(draft), digits: vec![0; draft.solution.len()], symbols: Symbols::Digits };
        self.target.evaluate(PuzzleRef::General(&general), self.filler.backend, self.resources)
    }

    fn rules_of(&self, draft: &ClueDraft) -> Arc<Rules> {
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
        // No generated grid has room for enough clues to exceed the limits on rules, so this does not fail.
        clues.into_iter().try_fold(self.board.clone(), Rules::with).unwrap_or_else(|_| self.board.clone())
    }

    /// `None` if some kind of line has found no room.
    fn first_draft(&mut self, solution: Vec<u8>) -> Result<Option<ClueDraft>, TimedOut> {
        let mut draft = ClueDraft { solution, cages: None, lines: Vec::new() };
        for _ in 0..2 + draft.solution.len() / self.images.len() / 3 {
            for generator in &self.request.clue_generators {
                if let Clues::Lines(kind, longest) = generator.clues {
                    draft = self.with_line(draft.clone(), kind, longest)?.unwrap_or(draft);
                }
            }
        }
        if self.request.is_killer {
            draft.cages = Some(Cages::new(self.spec(&draft.solution), self.random));
        }
        Ok(self.has_every_kind(&draft).then_some(draft))
    }

    fn changed(&mut self, draft: &ClueDraft, evaluation: &Evaluation) -> Result<Option<ClueDraft>, TimedOut> {
        let clue_generators = &self.request.clue_generators;
        let mut next = draft.clone();
        let choice = self.random.below(clue_generators.len() + usize::from(self.request.is_killer));
        match clue_generators.get(choice).map(|it| it.clues) {
            None => {
                let spec = self.spec(&draft.solution);
                next.cages = draft.cages.as_ref().and_then(|cages| cages.changed(&evaluation.open, spec, self.random));
                Ok(next.cages.is_some().then_some(next))
            }
            Some(Clues::Marks(_)) => self.refilled(next, MOVED_DIGITS),
            Some(Clues::Lines(kind, longest)) => {
                let is_too_easy = evaluation.verdict == Verdict::TooEasy;
                if is_too_easy || self.random.below(3) > 0 {
                    next.lines.remove(self.random.below(next.lines.len()));
                }
                let is_done = is_too_easy && self.random.below(2) == 0;
                let next = if is_done { Some(next) } else { self.with_line(next, kind, longest)? };
                Ok(next.filter(|next| self.has_every_kind(next)))
            }
        }
    }

    /// The draft with another solution, in which up to `moved` digits have changed places. `None` if none is found.
    fn refilled(&mut self, draft: ClueDraft, moved: usize) -> Result<Option<ClueDraft>, TimedOut> {
        let cages = draft.cages.iter().flat_map(Cages::cells).filter(|cells| cells.len() > 1);
        let clues = draft.lines.concat().into_iter().chain(cages.map(|cells| Rule::new(&DISTINCT, cells, [])));
        let rules = self.with_clues(clues.collect());
        let moved = self.random.widen(0, moved, self.board.size());
        let solution = self.filler.refill(&rules, &draft.solution, moved, self.random)?;
        Ok(solution.map(|solution| ClueDraft { solution, ..draft }))
    }

    fn has_every_kind(&self, draft: &ClueDraft) -> bool {
        self.request.clue_generators.iter().all(|generator| match generator.clues {
            Clues::Lines(kind, _) => draft.lines.iter().any(|lines| lines[0].kind == kind),
            Clues::Marks(_) => true,
        })
    }

    fn with_line(
        &mut self,
        mut draft: ClueDraft,
        kind: &'static RuleKind,
        longest: usize,
    ) -> Result<Option<ClueDraft>, TimedOut> {
        let drawn: Vec<&[usize]> = draft.lines.iter().flatten().map(|line| &line.cells[..]).collect();
        let room = COVER * draft.solution.len() / 100;
        let kinds = self.request.clue_generators.iter().filter(|it| matches!(it.clues, Clues::Lines(..))).count();
        // A line with every digit would give them all away, or say only that they differ.
        let longest = longest.min(self.board.size() - 1).min(room / kinds / self.images.len());
        let lengths = longest.max(SHORTEST) + 1 - SHORTEST;
        // Long lines constrain more but fit less often, so the longer of two draws is taken.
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

    fn spec<'g>(&self, solution: &'g [u8]) -> CageSpec<'g>
    where
        'a: 'g,
    {
        let (outline, digit_count) = (self.board.outline(), self.board.size());
        CageSpec { outline, images: self.images, solution, digit_count, level: self.target.level() }
    }
}
