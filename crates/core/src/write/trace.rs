//! The moves of a textbook search, as an indented tree or as JSON.

use super::{Answer, Detail, Header, Place, Status, json, put};
use crate::grid::{Notation, PuzzleRef};
use crate::read::RecordRef;
use crate::solve::{Move, Totals, Trace};

/// Writes one record's trace a move at a time, since the whole trace may not fit in memory.
pub(crate) struct TraceWriter {
    is_json: bool,
    has_moves: bool,
    notation: Notation,
}

impl TraceWriter {
    pub(crate) fn start(out: &mut Vec<u8>, record: RecordRef<'_>, header: &Header, place: Place) -> Self {
        let format = header.format;
        let is_json = format.is_json();
        if is_json {
            json::start_item(out, format, place);
            json::open_result(out, record, &Answer::good(Status::Solved, Detail::None), header.earlier);
            out.extend_from_slice(br#""steps":["#);
        } else {
            if place != Place::StartOfOutput {
                out.push(b'\n');
            }
            if let Ok(puzzle) = record.puzzle() {
                put!(out, "puzzle {puzzle}\n");
            }
        }
        // The moves in a classic grid are in digits, whatever its symbols.
        let other = record.puzzle().ok().filter(|puzzle| puzzle.classic().is_none());
        Self { is_json, has_moves: false, notation: other.map_or(Notation::CLASSIC, PuzzleRef::notation) }
    }

    pub(crate) fn write_move(&mut self, out: &mut Vec<u8>, made: Move, trace: &Trace) {
        if std::mem::replace(&mut self.has_moves, true) && self.is_json {
            out.push(b',');
        }
        let notation = self.notation;
        let is_placement = matches!(made, Move::Place { .. });
        let name = if is_placement { "place" } else { "undo" };
        let depth = trace.depth() - usize::from(is_placement);
        match made {
            Move::Place { cell, digit } | Move::Undo { cell, digit } if self.is_json => {
                put!(out, r#"{{"move":"{name}","depth":{depth},"cell":{cell},"digit":{digit}}}"#);
            }
            Move::Place { cell, digit } | Move::Undo { cell, digit } => {
                put!(out, "{:depth$}{name} {} at {}\n", "", notation.digit(digit), notation.cell(cell));
            }
            Move::Solution if self.is_json => {
                put!(out, r#"{{"move":"solution","depth":{depth},"solution":"{}"}}"#, notation.line(trace.digits()))
            }
            Move::Solution => put!(out, "{:depth$}solution {}\n", "", notation.line(trace.digits())),
        }
    }

    pub(crate) fn finish(self, out: &mut Vec<u8>, answer: &Answer<'_>, totals: Totals) {
        let Totals { placements, undos, solutions, complete, .. } = totals;
        if self.is_json {
            out.extend_from_slice(b"],");
            json::write_answer(out, answer, self.notation);
            put!(out, r#","placements":{placements},"undos":{undos},"count":{solutions},"complete":{complete}"#);
            out.extend_from_slice(b"}}\n");
        } else if !matches!(answer.status, Status::Invalid | Status::Unsure) {
            put!(out, "{}: placements {placements}, undos {undos}, solutions {solutions}\n", answer.status);
        } else {
            put!(out, "{}\n", answer.status);
        }
    }
}
