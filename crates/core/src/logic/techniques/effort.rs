//! The *effort*: one number for how long a person takes over a puzzle. It is found by simulating a player.
//!
//! A player searches the open cells for any step. So a step costs the number of open cells, divided by the weight of
//! all the available steps, where a step that is harder to spot weighs less. People's times grow more slowly than the
//! sum of those costs, so the effort is ten times its square root.
//!
//! The cost of the easy steps depends on their order, so they are taken at random and several runs are averaged. All
//! runs end in the same position, so each harder step has to be found only once.

use super::Position;
use super::ladder::LADDER;
use super::path::TechniqueSet;
use super::scan::{FinderContext, Scan};
use crate::general::Lcg;
use crate::grid::bits;
use crate::logic::{Candidate, Level, Step};
use crate::solve::TimedOut;

/// The weights of a hidden single in a line and of a naked single, where a hidden single in a box weighs 1. They are
/// fitted to players' times.
const IN_A_LINE: f32 = 0.7;
const NAKED: f32 = 0.1;
/// The weight of any other step, by its level. The last is that of a guess, where the techniques run out.
const BY_LEVEL: [f32; 5] = [1.0, 1.0 / 15.0, 1.0 / 45.0, 1.0 / 135.0, 1.0 / 405.0];
/// More steps of one harder technique than this make it no easier to find one.
const MOST_HARDER_STEPS: usize = 4;
const RUNS: u8 = 24;
/// With clues a run is several times as long, and its total varies less, so fewer runs are enough.
const RUNS_WITH_CLUES: u8 = 4;
/// After each look at the grid, a run takes one step, and one more for every so many that are available.
const AVAILABLE_FOR_EACH_TAKEN: usize = 8;

struct AvailableStep {
    weight: f32,
    placement: Option<Candidate>,
    removals: Vec<Candidate>,
}

impl AvailableStep {
    fn of_step(step: Step, weight: f32) -> Self {
        Self { weight, placement: step.placements.first().copied(), removals: step.removals }
    }
}

#[derive(Clone)]
struct Player {
    position: Position,
    open_cells: usize,
    /// The cells in which a step has struck out a candidate. There a naked single is seen at once.
    is_pencilled: Vec<bool>,
}

pub(crate) fn effort(position: Position, solution: &[u8], context: FinderContext<'_>) -> Result<u32, TimedOut> {
    let runs = if position.structure.clues.is_empty() { RUNS } else { RUNS_WITH_CLUES };
    let open_cells = position.digits.iter().filter(|&&digit| digit == 0).count();
    let mut player = Player { is_pencilled: vec![false; position.digits.len()], open_cells, position };
    let (mut total, mut random) = (0.0_f32, Lcg(0));
    while player.open_cells > 0 {
        let mut available = Vec::new();
        player.list_easy_steps(context, &mut available)?;
        if available.is_empty() {
            total += player.take_harder_step(solution, context)?;
            continue;
        }
        let start = player.clone();
        for _ in 0..runs {
            player.clone_from(&start);
            total += player.take_easy_steps(context, &mut random)? / f32::from(runs);
        }
    }
    Ok((10.0 * total.sqrt()).round() as u32)
}

impl Player {
    /// Goes on until no easy step is left, and returns the cost.
    fn take_easy_steps(&mut self, context: FinderContext<'_>, random: &mut Lcg) -> Result<f32, TimedOut> {
        let (mut cost, mut available) = (0.0, Vec::new());
        context.resources.clock.check()?;
        loop {
            self.list_easy_steps(context, &mut available)?;
            if available.is_empty() {
                return Ok(cost);
            }
            let weight: f32 = available.iter().map(|choice| choice.weight).sum();
            for _ in 0..=available.len() / AVAILABLE_FOR_EACH_TAKEN {
                let mut left = weight * fraction(random);
                let open_cells = self.open_cells;
                let drawn = available.iter().find(|choice| {
                    left -= choice.weight;
                    left < 0.0
                });
                if self.take(drawn.unwrap_or(&available[0])) {
                    cost += open_cells as f32 / weight;
                }
            }
        }
    }

    /// Singles are read straight from the position, since their finders would build a whole `Step` for each.
    fn list_easy_steps(&self, context: FinderContext<'_>, available: &mut Vec<AvailableStep>) -> Result<(), TimedOut> {
        let position = &self.position;
        available.clear();
        let mut add_single = |cell: usize, digit: usize, weight: f32| {
            available.push(AvailableStep { weight, placement: Some(Candidate::at(cell, digit)), removals: Vec::new() });
        };
        for (house, info) in position.structure.houses.iter().enumerate() {
            let places = position.places_in(house);
            let weight = if info.is_box() { 1.0 } else { IN_A_LINE };
            // A branch for each digit would be mispredicted.
            let singles = places.iter().rfold(0, |later, places| 2 * later + u32::from(places.is_power_of_two()));
            for digit in bits(singles) {
                add_single(info.cells[places[digit].ilog2() as usize], digit, weight);
            }
        }
        for cell in position.cells_of_size(1) {
            add_single(cell, position.masks[cell].ilog2() as usize, if self.is_pencilled[cell] { 1.0 } else { NAKED });
        }
        if !position.structure.clues.is_empty() {
            let scan = Scan::new(position, context);
            for rung in LADDER.iter().filter(|rung| rung.level == Level::Easy && rung.techniques[0].reads_clues()) {
                let steps = scan.up_to(usize::MAX, rung.find)?;
                available.extend(steps.into_iter().map(|step| AvailableStep::of_step(step, BY_LEVEL[0])));
            }
        }
        Ok(())
    }

    /// Takes the easiest step that there is, or else guesses right in a cell with few candidates. Returns the cost.
    fn take_harder_step(&mut self, solution: &[u8], context: FinderContext<'_>) -> Result<f32, TimedOut> {
        let steps = TechniqueSet::of_level(Level::Expert).next_steps(&self.position, context, MOST_HARDER_STEPS)?;
        let count = steps.len() as f32;
        let choice = match steps.into_iter().next() {
            Some(step) => {
                let weight = count * BY_LEVEL[step.level() as usize];
                AvailableStep::of_step(step, weight)
            }
            None => {
                let open = (0..solution.len()).filter(|&cell| self.position.digits[cell] == 0);
                let cell = open.min_by_key(|&cell| self.position.masks[cell].count_ones()).unwrap_or_default();
                let placement = Some(Candidate { cell, digit: solution[cell] });
                AvailableStep { weight: BY_LEVEL[Level::Extreme as usize], placement, removals: Vec::new() }
            }
        };
        let cost = self.open_cells as f32 / choice.weight;
        self.take(&choice);
        Ok(cost)
    }

    /// Applies the step, and returns whether it still changed anything.
    fn take(&mut self, choice: &AvailableStep) -> bool {
        let mut has_changed = false;
        for &removed in &choice.removals {
            self.is_pencilled[removed.cell] = true;
            self.position.remove(removed, &mut |_| has_changed = true);
        }
        if let Some(placed) = choice.placement.filter(|placed| self.position.digits[placed.cell] == 0) {
            self.position.place(placed, &mut |_| {});
            (self.open_cells, has_changed) = (self.open_cells - 1, true);
        }
        has_changed
    }
}

/// A random number from 0 up to, but not including, 1.
fn fraction(random: &mut Lcg) -> f32 {
    (random.draw() >> 8) as f32 / (1 << 24) as f32
}
