//! Clause learning, with a variable for each candidate that the rules leave open.

use super::board::{digit_of, is_single};
use super::{Mask, Model, Search};
use crate::grid::bits;
use crate::solve::{Clock, TimedOut};
use batsat::{BasicSolver, Lit, SolverInterface, lbool};

pub(super) struct Solver {
    solver: BasicSolver,
    masks: Vec<Mask>,
    /// For each open cell, its digits and their variables.
    open: Vec<(usize, Vec<(u8, Lit)>)>,
}

impl Solver {
    pub(super) fn new(model: &Model, masks: &[Mask], avoided: &[Vec<u8>]) -> Self {
        let mut solver = BasicSolver::default();
        let masks = Search::narrowed(model, masks).unwrap_or_else(|| masks.to_vec());
        let mut variables = vec![vec![None; model.size]; masks.len()];
        let mut open = Vec::new();
        for cell in (0..masks.len()).filter(|&cell| !is_single(masks[cell])) {
            bits(masks[cell]).for_each(|digit| variables[cell][digit] = Some(Lit::new(solver.new_var_default(), true)));
            let own: Vec<(u8, Lit)> =
                (1..).zip(&variables[cell]).filter_map(|(digit, lit)| Some((digit, (*lit)?))).collect();
            solver.add_clause_reuse(&mut own.iter().map(|&(_, lit)| lit).collect());
            for (at, &(digit, lit)) in own.iter().enumerate() {
                let earlier_peers = model.peers[cell].iter().take_while(|&&peer| peer < cell);
                let rivals = earlier_peers.filter_map(|&peer| variables[peer][usize::from(digit) - 1]);
                for rival in own[..at].iter().map(|&(_, lit)| lit).chain(rivals) {
                    solver.add_clause_reuse(&mut vec![!lit, !rival]);
                }
            }
            open.push((cell, own));
        }
        for (house, digit) in model.houses.iter().flat_map(|house| (0..model.size).map(move |digit| (house, digit))) {
            if house.iter().all(|&cell| masks[cell] != 1 << digit) {
                solver.add_clause_reuse(&mut house.iter().filter_map(|&cell| variables[cell][digit]).collect());
            }
        }
        let mut this = Self { solver, masks, open };
        avoided.iter().for_each(|solution| this.avoid(solution));
        this
    }

    fn avoid(&mut self, solution: &[u8]) {
        let held = self.open.iter().filter_map(|(cell, own)| own.iter().find(|(digit, _)| *digit == solution[*cell]));
        self.solver.add_clause_reuse(&mut held.map(|&(_, lit)| !lit).collect());
    }

    pub(super) fn next_solution(&mut self, clock: &Clock) -> Result<Option<Vec<u8>>, TimedOut> {
        let own_clock = clock.clone();
        self.solver.cb_mut().set_stop(move || own_clock.check().is_err());
        match self.solver.solve_limited(&[]) {
            answer if answer == lbool::FALSE => return Ok(None),
            answer if answer != lbool::TRUE => return Err(TimedOut),
            _ => {}
        }
        let mut solution: Vec<u8> = self.masks.iter().map(|&mask| digit_of(mask) as u8).collect();
        for (cell, own) in &self.open {
            let held = own.iter().filter(|(_, lit)| self.solver.value_lit(*lit) == lbool::TRUE);
            held.for_each(|&(digit, _)| solution[*cell] = digit);
        }
        self.avoid(&solution);
        Ok(Some(solution))
    }
}
