//! The library's one call, and a search that can be paused. `../src` gives them their types.

#![forbid(unsafe_code)]

#[cfg(all(target_arch = "wasm32", not(target_feature = "simd128")))]
compile_error!("SIMD is off: build from js/, and with RUSTFLAGS unset, so that .cargo/config.toml applies");

mod trace;

use ninefold_core::{Grid, Solver};
use wasm_bindgen::prelude::*;

/// A panic throws its message, so that `../src/loader.ts` can tell it from the bare trap of a failed allocation.
#[wasm_bindgen(start, private)]
fn throw_panics() {
    std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
}

/// An invalid request is thrown as a string, which sets it apart from a crash. The instance can still be used after it.
fn refusal(error: impl ToString) -> String {
    error.to_string()
}

/// From a request in JSON to its reply.
#[wasm_bindgen]
pub fn call(request: &str) -> Result<String, String> {
    Solver::new().call(request).map_err(refusal)
}

/// Solves a line of 81 characters without the cost of JSON. If this gives no solution, the caller falls back on `call`.
#[wasm_bindgen]
pub fn solve_line(line: &str) -> Option<String> {
    Some(Solver::new().solve(&line.parse::<Grid>().ok()?.into()).ok()?.to_string())
}
