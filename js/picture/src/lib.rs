//! Reads pixels. It borrows the solver of the main module, so that this one stays small.

#![deny(unsafe_code)]

use ninefold_picture::{Grid, NO_PUZZLE, Pixels, drop_solutions};
use serde_json::json;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    pub type Solver;

    #[wasm_bindgen(method, js_name = onlySolution)]
    fn only_solution(this: &Solver, givens: &[u8], rows: usize, columns: usize) -> Option<Vec<u8>>;
}

/// A panic throws its message, so that `../src/loader.ts` can tell it from the bare trap of a failed allocation.
#[wasm_bindgen(start, private)]
fn throw_panics() {
    std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
}

/// The `grids` and the `messages`, as JSON.
#[wasm_bindgen]
pub fn read(bytes: &[u8], width: usize, height: usize, solver: &Solver) -> String {
    let mut grids = Pixels::new(bytes, width, height).map(ninefold_picture::read).unwrap_or_default();
    let message = if grids.is_empty() { Some(NO_PUZZLE) } else { drop_solutions(&mut grids) };
    let describe = |grid: &Grid| {
        let [rows, columns] = grid.box_shape;
        let reading = grid.settle(|givens| solver.only_solution(givens, rows, columns));
        json!({
            "givens": reading.givens,
            "entries": reading.entries,
            "doubtful": reading.doubtful,
            "doubt": reading.doubt,
            "box": grid.box_shape,
            "corners": grid.corners,
        })
    };
    json!({"grids": grids.iter().map(describe).collect::<Vec<_>>(), "messages": message.as_slice()}).to_string()
}
