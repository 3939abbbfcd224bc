//! The library's calls, for the page's workers.
//!
//! A puzzle goes in as one line. An answer comes out as JSON, whose types are in `src/protocol.ts`.

#![forbid(unsafe_code)]

#[cfg(all(target_arch = "wasm32", not(target_feature = "simd128")))]
compile_error!("SIMD is off: build from web/, and with RUSTFLAGS unset, so that .cargo/config.toml applies");

mod trace;

use ninefold_core::{
    Failure, Generator, Input, Level, Order, ProblemKind, Puzzle, Reader, Rules, Solver, Step, Symmetry, Technique,
};
use serde_json::json;
use wasm_bindgen::prelude::*;

/// The page has a button to cancel, in place of a time limit.
fn solver() -> Solver {
    Solver::new().timeout(None)
}

/// The first puzzle of a text in any format, and whether more records follow.
#[wasm_bindgen]
pub fn read(text: &str) -> Result<String, JsError> {
    let mut records = Reader::new([Input::text("", text)])
        .filter(|record| !matches!(record, Err(problem) if problem.kind() == ProblemKind::Warning));
    let puzzle = records.next().ok_or_else(|| JsError::new("there is no puzzle"))??.into_puzzle();
    if *puzzle.rules() != Rules::default() {
        return Err(JsError::new("this page is for classic 9x9 puzzles; the command line takes other sizes and rules"));
    }
    // A grid that came in letters would print in them.
    let puzzle =
        if puzzle.to_candidates().is_some() { puzzle } else { Puzzle::new(Rules::default(), &puzzle.givens())? };
    Ok(json!({"line": puzzle.to_string(), "hasMore": records.next().is_some()}).to_string())
}

/// The verdict, in the words of the command line.
#[wasm_bindgen]
pub fn check(line: &str) -> Result<String, JsError> {
    let verdict = match solver().check(&line.parse()?) {
        Ok(_) => json!({"status": "unique"}),
        Err(Failure::Multiple) => json!({"status": "multiple"}),
        Err(Failure::Unsolvable) => json!({"status": "unsolvable"}),
        Err(Failure::Conflict(conflict)) => json!({"status": "conflict", "message": conflict.to_string()}),
        Err(failure) => return Err(failure.into()),
    };
    Ok(verdict.to_string())
}

/// The digits of the first solution.
#[wasm_bindgen]
pub fn solve(line: &str) -> Result<String, JsError> {
    Ok(json!(solver().solve(&line.parse()?)?.digits()).to_string())
}

/// The rating, its level, and the hardest technique.
#[wasm_bindgen]
pub fn rate(line: &str) -> Result<String, JsError> {
    let grade = solver().rate(&line.parse()?)?;
    let technique = grade.technique.map(Technique::title);
    Ok(json!({"rating": grade.er.to_string(), "level": grade.er.level().name(), "technique": technique}).to_string())
}

/// The next step from a position in the original puzzle, or the player's mistakes.
#[wasm_bindgen]
pub fn hint(position: &str, original: &str) -> Result<String, JsError> {
    Ok(solver().hint(&position.parse()?, Some(&original.parse()?), Order::Learner)?.to_json())
}

/// Every step to the solution.
#[wasm_bindgen]
pub fn explain(line: &str) -> Result<String, JsError> {
    let steps = solver().explain(&line.parse()?, Order::Learner)?.steps;
    Ok(format!("[{}]", steps.iter().map(Step::to_json).collect::<Vec<_>>().join(",")))
}

/// A new puzzle of a level, with the symmetry that newspapers use.
#[wasm_bindgen]
pub fn generate(level: &str, seed: u32) -> Result<String, JsError> {
    let ratings = level.parse::<Level>()?.ratings();
    let made = Generator::new(solver(), seed.into()).rating(ratings).symmetry(Symmetry::HalfTurn).take(1)?;
    Ok(json!(made.first().map(|made| made.puzzle.to_string())).to_string())
}
