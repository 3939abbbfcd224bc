//! The textbook search, kept between the frames that the page draws.

use ninefold_core::{Cell, Digit, Puzzle};
use serde_json::json;
use std::iter::Peekable;
use wasm_bindgen::prelude::*;

type Move = (Cell, Option<Digit>);

#[wasm_bindgen]
pub struct Trace {
    moves: Peekable<Box<dyn Iterator<Item = Move>>>,
    digits: Vec<u8>,
    placements: u64,
    undos: u64,
}

#[wasm_bindgen]
impl Trace {
    #[wasm_bindgen(constructor)]
    pub fn new(line: &str) -> Result<Trace, JsError> {
        let puzzle: Puzzle = line.parse()?;
        let moves: Box<dyn Iterator<Item = Move>> = Box::new(puzzle.trace()?);
        Ok(Self { moves: moves.peekable(), digits: puzzle.givens(), placements: 0, undos: 0 })
    }

    /// Makes up to `count` moves, and gives the grid, the totals and the last move.
    pub fn advance(&mut self, count: usize) -> String {
        let mut last = None;
        for (cell, digit) in self.moves.by_ref().take(count) {
            let before = std::mem::replace(&mut self.digits[cell.index()], digit.map_or(0, Digit::get));
            *(if digit.is_some() { &mut self.placements } else { &mut self.undos }) += 1;
            last = Some((cell.index(), digit.map_or(before, Digit::get)));
        }
        json!({
            "digits": self.digits,
            "last": last.map(|(cell, digit)| json!({"cell": cell, "digit": digit})),
            "placements": self.placements,
            "undos": self.undos,
            "isOver": self.moves.peek().is_none(),
        })
        .to_string()
    }
}
