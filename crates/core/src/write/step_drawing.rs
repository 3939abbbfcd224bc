//! Steps and hints, drawn on their grids.

use super::drawing::{Drawn, Palette, draw, lines_and_dots, pad};
use super::put;
use super::steps::{ExplanationAnswer, HintAnswer};
use crate::grid::bits;
use crate::logic::{Candidate, Hint, Language, Position, Step};

const LINE_WIDTH: usize = 100;

pub(super) fn write_explanation(
    out: &mut Vec<u8>,
    ExplanationAnswer { explanation, start, language, .. }: &ExplanationAnswer,
    palette: Palette,
) {
    put!(out, "{}\n{}", language.legend(), lines_and_dots(start.rules()));
    let mut position = start.clone();
    for (step, number) in explanation.steps.iter().zip(1..) {
        put!(out, "\n{number}. ");
        draw_step(out, step, &position, *language, palette);
        position.apply(step);
    }
    put!(out, "\n{}\n", if explanation.complete { Hint::Finished } else { Hint::Stuck }.text(*language));
}

pub(super) fn write_hint(out: &mut Vec<u8>, hinted: &HintAnswer, palette: Palette) {
    let HintAnswer { hint, position, language, is_nudge, .. } = hinted;
    match hint {
        Hint::Finished | Hint::Stuck => put!(out, "{}\n", hinted.text()),
        Hint::Mistakes(mistakes) => {
            put!(out, "{}", wrap(&hinted.text()));
            let faulty = |cell| mistakes.wrong.iter().chain(&mistakes.removed).any(|mistake| mistake.cell == cell);
            let cell = |(cell, &digit): (usize, &u8)| palette.cell(&pad(position.notation, digit), false, faulty(cell));
            draw_lines(out, position, &position.digits.iter().enumerate().map(cell).collect::<Vec<_>>());
        }
        Hint::Step(_) | Hint::Steps(_) | Hint::Open(_) if *is_nudge => {
            for line in hinted.text().lines() {
                put!(out, "{}", wrap(line));
            }
            let focus = hint.steps()[0].focus();
            let is_marked = |cell| focus.cells.contains(&cell) || position.is_in_any(&focus.houses, cell);
            let cell =
                |(cell, &digit): (usize, &u8)| marked_digit(&pad(position.notation, digit), is_marked(cell), palette);
            draw_lines(out, position, &position.digits.iter().enumerate().map(cell).collect::<Vec<_>>());
        }
        Hint::Step(_) | Hint::Steps(_) | Hint::Open(_) => {
            let mut position = position.clone();
            for (step, number) in hint.steps().iter().zip(1..) {
                if !matches!(hint, Hint::Step(_)) {
                    put!(out, "{}{number}. ", if number == 1 { "" } else { "\n" });
                }
                draw_step(out, step, &position, *language, palette);
                if matches!(hint, Hint::Steps(_)) {
                    position.apply(step);
                }
            }
            put!(out, "{}{}\n", lines_and_dots(position.rules()), language.legend());
        }
    }
}

fn marked_digit(digit: &str, is_marked: bool, palette: Palette) -> Drawn {
    palette.evidence(if is_marked { "*" } else { " " }).and(Drawn::plain(&format!("{digit} ")))
}

fn draw_lines(out: &mut Vec<u8>, position: &Position, cells: &[Drawn]) {
    for line in draw(position.rules(), cells) {
        put!(out, "{line}\n");
    }
}

fn draw_step(out: &mut Vec<u8>, step: &Step, position: &Position, language: Language, palette: Palette) {
    put!(out, "{}\n", step.heading(language));
    for paragraph in step.paragraphs(language) {
        put!(out, "{}", wrap(&paragraph));
    }
    let (evidence, notation) = (step.evidence(), position.notation);
    let shows_candidates = !position.shows_without_marks(step);
    let draw_cell = |cell: usize| {
        let is_placed = step.placements().iter().find(|placed| placed.cell == cell);
        if !shows_candidates {
            let is_in_house = position.is_in_any(step.houses(), cell);
            let digit = pad(notation, is_placed.map_or(position.digits[cell], |placed| placed.digit));
            return if is_placed.is_some() {
                palette.cell(&digit, false, true)
            } else {
                marked_digit(&digit, is_in_house, palette)
            };
        }
        let mut drawn = palette.evidence(if evidence.iter().any(|it| it.cell == cell) { "*" } else { " " });
        let (removed, kept): (Vec<_>, Vec<_>) =
            bits(position.masks[cell]).map(|at| Candidate::at(cell, at)).partition(|it| step.removals().contains(it));
        let separator = if notation.width() > 1 { "," } else { "" };
        for (at, candidate) in kept.iter().enumerate() {
            let symbol = format!("{}{}", if at == 0 { "" } else { separator }, notation.digit(candidate.digit));
            drawn = drawn.and(if is_placed == Some(candidate) {
                palette.highlighted(&format!("({symbol})"))
            } else if evidence.contains(candidate) {
                palette.evidence(&symbol)
            } else {
                Drawn::plain(&symbol)
            });
        }
        for candidate in removed {
            drawn = drawn.and(palette.highlighted(&format!("-{}", notation.digit(candidate.digit))));
        }
        let placed = if position.digits[cell] == 0 {
            String::new()
        } else {
            format!("[{}]", notation.digit(position.digits[cell]))
        };
        drawn.and(palette.given(&placed)).and(Drawn::plain(" "))
    };
    draw_lines(out, position, &(0..position.digits.len()).map(draw_cell).collect::<Vec<_>>());
}

fn wrap(paragraph: &str) -> String {
    let mut lines = vec![String::new()];
    for word in paragraph.split(' ') {
        match lines.last_mut().filter(|line| line.len() + word.len() < LINE_WIDTH) {
            Some(line) => line.extend([if line.is_empty() { "" } else { " " }, word]),
            None => lines.push(word.to_owned()),
        }
    }
    lines.join("\n") + "\n"
}
