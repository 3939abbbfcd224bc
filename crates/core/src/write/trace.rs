//! The moves of the textbook search, as an indented tree or as JSON.

use super::{Answer, Format, Place, Status, json, put};
use crate::grid::Notation;
use crate::read::RecordRef;
use crate::solve::textbook::Move;

#[derive(Clone, Copy, Default)]
pub(crate) struct TraceTotals {
    pub(crate) placements: u64,
    pub(crate) undos: u64,
    pub(crate) solutions: u64,
    /// Whether the whole tree was searched, so that there are no more solutions.
    pub(crate) is_complete: bool,
}

/// Writes one record's trace a move at a time, since it may be longer than memory.
pub(crate) struct TraceWriter {
    is_json: bool,
    has_moves: bool,
}

impl TraceWriter {
    pub(crate) fn start(out: &mut Vec<u8>, record: RecordRef<'_>, format: Format, place: Place) -> Self {
        let is_json = format == Format::Json;
        if is_json {
            json::open_result(out, record);
            out.extend_from_slice(br#""steps":["#);
        } else {
            out.extend((place != Place::StartOfOutput).then_some(b'\n'));
            if let Ok(puzzle) = record.puzzle() {
                put!(out, "puzzle {puzzle}\n");
            }
        }
        Self { is_json, has_moves: false }
    }

    pub(crate) fn write_move(&mut self, out: &mut Vec<u8>, made: &Move<'_>) {
        if std::mem::replace(&mut self.has_moves, true) && self.is_json {
            out.push(b',');
        }
        let name = if matches!(made, Move::Place { .. }) { "place" } else { "undo" };
        match *made {
            Move::Place { cell, digit, depth } | Move::Undo { cell, digit, depth } if self.is_json => {
                put!(out, r#"{{"move":"{name}","depth":{depth},"cell":{},"digit":{digit}}}"#, cell.index());
            }
            Move::Place { cell, digit, depth } | Move::Undo { cell, digit, depth } => {
                put!(out, "{:depth$}{name} {digit} at {cell}\n", "");
            }
            Move::Solved { grid, depth } if self.is_json => {
                put!(out, r#"{{"move":"solution","depth":{depth},"solution":"{grid}"}}"#)
            }
            Move::Solved { grid, depth } => put!(out, "{:depth$}solution {grid}\n", ""),
        }
    }

    pub(crate) fn finish(self, out: &mut Vec<u8>, answer: &Answer<'_>, totals: TraceTotals) {
        let TraceTotals { placements, undos, solutions, is_complete } = totals;
        if self.is_json {
            out.extend_from_slice(b"],");
            json::write_status(out, answer);
            if let Some(solution) = answer.solution() {
                json::write_solution(out, solution, Notation::CLASSIC);
            }
            put!(out, r#","placements":{placements},"undos":{undos},"count":{solutions},"complete":{is_complete}"#);
            out.extend_from_slice(b"}}\n");
        } else if answer.status != Status::Invalid {
            put!(out, "{}: placements {placements}, undos {undos}, solutions {solutions}\n", answer.status);
        } else {
            put!(out, "{}\n", answer.status);
        }
    }
}
