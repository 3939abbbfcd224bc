//! A textbook search, kept between the frames that a page draws.

use crate::refusal;
use ninefold_core::{Input, Move, Reader, Totals};
use serde_json::json;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Trace {
    moves: ninefold_core::Trace,
    goes_on_after_solution: bool,
}

#[wasm_bindgen]
impl Trace {
    #[wasm_bindgen(constructor)]
    pub fn new(record: &str, symbols: &str, engine: &str, all: bool) -> Result<Trace, String> {
        let reader = Reader::new([Input::text("", record)]).symbols(symbols.parse().map_err(refusal)?);
        let puzzle = reader.only_puzzle().map_err(refusal)?;
        let moves = ninefold_core::Trace::new(&puzzle, engine.parse().map_err(refusal)?).map_err(refusal)?;
        Ok(Self { moves, goes_on_after_solution: all })
    }

    /// Makes up to `count` moves, and gives the grid, the totals and the last move.
    pub fn advance(&mut self, count: usize) -> String {
        let mut last = None;
        for _ in 0..count {
            let Some(made) = (!self.is_over()).then(|| self.moves.next()).flatten() else { break };
            last = Some(made);
        }
        let last = last.map(|made| match made {
            Move::Place { cell, digit } => json!({"move": "place", "cell": cell, "digit": digit}),
            Move::Undo { cell, digit } => json!({"move": "undo", "cell": cell, "digit": digit}),
            _ => json!({"move": "solution"}),
        });
        let Totals { placements, undos, depth, solutions, complete, .. } = self.moves.totals();
        json!({
            "digits": self.moves.digits(),
            "last": last,
            "placements": placements,
            "undos": undos,
            "depth": depth,
            "count": solutions,
            "complete": complete,
            "over": self.is_over(),
        })
        .to_string()
    }

    fn is_over(&self) -> bool {
        let totals = self.moves.totals();
        totals.complete || (totals.solutions > 0 && !self.goes_on_after_solution)
    }
}
