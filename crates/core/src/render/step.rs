//! Drawing one solving step on the position before it, with its houses shaded, its candidates coloured and its chains
//! as arrows.

use super::page::{Mark, Point, Text};
use super::scale::{SCREEN, Scale};
use super::{grid, svg};
use crate::grid::{Colour, Figure, General, PuzzleRef, arrowhead, bits, towards};
use crate::logic::{Candidate, Position, Proof, Step};

const HOUSE: Colour = 0xFF_F3_C4;
const EVIDENCE: Colour = 0xA8_D1_FF;
const PLACED: Colour = 0x9B_E2_A5;
const REMOVED: Colour = 0xFF_B3_AD;
const STRIKE: Colour = 0xC6_28_28;
const LINK: Colour = 0x6A_3F_B5;

/// The length of a dash, in cells.
const DASH: f32 = 0.08;

/// The picture so far. Its methods take lengths in cells.
struct Canvas<'a> {
    marks: Vec<Mark>,
    position: &'a Position,
    scale: Scale,
    /// The number of candidates in each row of a cell.
    across: usize,
    /// The top left and the bottom right of the part of a cell that its candidates share.
    room: [Point; 2],
}

/// An SVG with the step's `text` as its title. The `givens` are bold.
pub(crate) fn image(step: &Step, text: &str, position: &Position, givens: &[u8]) -> String {
    let rules = position.rules().without_marks();
    let givens = givens.iter().zip(&position.digits).map(|(&given, &digit)| given.min(digit)).collect();
    let side = svg::usual_side(&rules);
    let has_cages = !rules.drawn_cages().is_empty();
    let (size, cell) = (grid::size(&rules, side), side / grid::longer_side(&rules) as f32);
    let across = (rules.size() - 1).isqrt() + 1;
    let puzzle = General { rules: rules.into(), digits: givens, symbols: position.notation.symbols };
    let mut digits = position.digits.clone();
    let shows_candidates = !position.shows_without_marks(step);
    if !shows_candidates {
        for placed in step.placements() {
            digits[placed.cell] = placed.digit;
        }
    }
    let mut grid = Vec::new();
    let margin = grid::draw(&mut grid, PuzzleRef::General(&puzzle), Some(&digits), [svg::BORDER; 2], side, SCREEN);
    let scale = Scale { corner: [svg::BORDER + margin; 2], cell, medium: SCREEN };
    let room = if has_cages { [[0.12, 0.32], [0.88, 0.92]] } else { [[0.06; 2], [0.94; 2]] };
    let mut canvas = Canvas { marks: Vec::new(), position, scale, across, room };
    canvas.shade(step, shows_candidates);
    canvas.marks.append(&mut grid);
    if shows_candidates {
        canvas.links(step);
        canvas.candidates(step);
    }
    let image = svg::write([(canvas.marks, size.map(|length| length + 2.0 * svg::BORDER))].into_iter());
    svg::described(&image, text, "")
}

impl Canvas<'_> {
    fn corner(&self, cell: usize) -> Point {
        let [row, column] = self.position.notation.outline.place(cell);
        [column as f32, row as f32]
    }

    /// The width and the height that one candidate has.
    fn pitch(&self) -> Point {
        let (counts, [start, end]) = ([self.across, self.position.notation.size().div_ceil(self.across)], self.room);
        [0, 1].map(|axis| (end[axis] - start[axis]) / counts[axis] as f32)
    }

    fn diameter(&self) -> f32 {
        let [width, height] = self.pitch();
        width.min(height)
    }

    fn centre(&self, candidate: Candidate) -> Point {
        let (at, corner, pitch) = (candidate.digit_index(), self.corner(candidate.cell), self.pitch());
        let place = [at % self.across, at / self.across];
        [0, 1].map(|axis| corner[axis] + self.room[0][axis] + (place[axis] as f32 + 0.5) * pitch[axis])
    }

    fn stroke(&mut self, points: &[Point], width: f32, colour: Colour) {
        self.marks.push(Mark::Stroke { points: self.scale.places(points), width: width * self.scale.cell, colour });
    }

    /// Shades the houses and the clue that the step uses. If candidates are not shown, it also shades the digits that
    /// prove a single.
    fn shade(&mut self, step: &Step, shows_candidates: bool) {
        let clue = if let Proof::Clue(clue, _) = &step.proof { &clue.cells[..] } else { &[] };
        let single = if shows_candidates { None } else { step.placements().first() };
        for (cell, &digit) in self.position.digits.iter().enumerate() {
            let colour = match single {
                Some(single) if single.cell == cell => PLACED,
                Some(single) if single.digit == digit => EVIDENCE,
                _ if self.position.is_in_any(step.houses(), cell) || clue.contains(&cell) => HOUSE,
                _ => continue,
            };
            self.marks.push(Mark::Patch { corner: self.scale.place(self.corner(cell)), side: self.scale.cell, colour });
        }
    }

    fn candidates(&mut self, step: &Step) {
        let diameter = self.diameter();
        let mut evidence = step.evidence();
        if let Proof::WhatIf(consequences) = &step.proof {
            evidence.extend(consequences.iter().flat_map(Step::placements));
        }
        for (cell, &mask) in self.position.masks.iter().enumerate() {
            for candidate in bits(mask).map(|digit| Candidate::at(cell, digit)) {
                let parts = [(step.placements(), PLACED), (step.removals(), REMOVED), (&evidence[..], EVIDENCE)];
                let colour = parts.iter().find(|(candidates, _)| candidates.contains(&candidate)).map(|it| it.1);
                let centre @ [x, y] = self.centre(candidate);
                if let Some(colour) = colour {
                    self.stroke(&[centre; 2], 1.05 * diameter, colour);
                }
                let text = self.scale.text(self.position.notation.digit(candidate.digit), centre, 0.88 * diameter);
                let text = Text { grey: if colour.is_some() { 0.0 } else { 0.35 }, ..text };
                self.marks.push(Mark::Text(text.fitted(diameter * self.scale.cell)));
                // A removal is also struck through, since colour alone is lost in grey print and on colour-blind
                // readers.
                if colour == Some(REMOVED) {
                    let reach = 0.37 * diameter;
                    self.stroke(&[[x - reach, y + reach], [x + reach, y - reach]], 0.07 * diameter, STRIKE);
                }
            }
        }
    }

    /// A solid arrow leads to what is then true, and a dashed one to what is then false.
    fn links(&mut self, step: &Step) {
        if let Proof::Chain(chain) = &step.proof {
            for (is_strong, [from, to], _) in chain.links() {
                // Between two groups of candidates, the arrow joins the nearest pair, so that it still ends on a member
                // of each.
                let pairs = from.iter().flat_map(|&from| to.iter().map(move |&to| [from, to]));
                let ends = pairs.map(|pair| pair.map(|candidate| self.centre(candidate)));
                if let Some(ends) = ends.min_by(|a, b| distance(*a).total_cmp(&distance(*b))) {
                    self.arrow(ends, is_strong);
                }
            }
        }
        for chain in &step.chains {
            for link in chain {
                for &premise in &link.premises {
                    self.arrow([chain[premise].candidate, link.candidate].map(|it| self.centre(it)), link.holds);
                }
            }
        }
    }

    /// Draws an arrow as a quadratic Bézier curve. The bend keeps it off the candidates that are in line with its ends.
    fn arrow(&mut self, [from, to]: [Point; 2], is_solid: bool) {
        let (length, radius) = (distance([from, to]).max(f32::EPSILON), 0.55 * self.diameter());
        let (middle, bend) = (towards(from, to, 0.5), f32::max(0.1, 0.3 / length));
        let control = [middle[0] + bend * (to[1] - from[1]), middle[1] - bend * (to[0] - from[0])];
        let [start, end] = [from, to].map(|end| towards(end, control, radius / distance([end, control]).max(radius)));
        let pieces = 2 * (length / (2.0 * DASH)) as usize + 3;
        let point = |share: f32| towards(towards(start, control, share), towards(control, end, share), share);
        let points: Vec<Point> = (0..=pieces).map(|at| point(at as f32 / pieces as f32)).collect();
        for piece in points.chunks(if is_solid { points.len() } else { 2 }) {
            self.stroke(piece, 0.025, LINK);
        }
        if let Figure::Stroke { points, .. } = arrowhead(control, end, 0.1, LINK) {
            self.stroke(&points, 0.025, LINK);
        }
    }
}

fn distance([from, to]: [Point; 2]) -> f32 {
    ((to[0] - from[0]).powi(2) + (to[1] - from[1]).powi(2)).sqrt()
}
