//! Laying clues over a full grid, as a setter would draw them.

use super::rules::Rules;
use std::ops::RangeInclusive;

/// The moves of a line in order round the compass, as rows down and columns across.
const MOVES: [[isize; 2]; 8] = [[0, 1], [1, 1], [1, 0], [1, -1], [0, -1], [-1, -1], [-1, 0], [-1, 1]];
/// All lines together cover at most this many cells in a hundred.
const COVER: usize = 60;

pub(crate) struct Sketch<'a> {
    pub(crate) rules: &'a Rules,
    pub(crate) solution: &'a [u8],
    /// Gives a random number below its argument. Seeds depend on every draw.
    draw: &'a mut dyn FnMut(usize) -> usize,
    /// The kinds of line that share the grid.
    kinds: usize,
    lines: Vec<Vec<usize>>,
}

impl<'a> Sketch<'a> {
    pub(crate) fn new(
        rules: &'a Rules,
        solution: &'a [u8],
        kinds: usize,
        draw: &'a mut dyn FnMut(usize) -> usize,
    ) -> Self {
        Self { rules, solution, draw, kinds, lines: Vec::new() }
    }

    /// The pairs of cells that share a wall, with their digits.
    pub(crate) fn walls(&self) -> impl Iterator<Item = ([usize; 2], [usize; 2])> {
        self.rules.outline().neighbours().map(|cells| (cells, cells.map(|cell| self.solution[cell].into())))
    }

    /// Lines that neither cross nor share a cell, the longest first. Every start of a line's digits `may_grow`, and
    /// all of them are `is_whole`.
    pub(crate) fn lines(&mut self, lengths: RangeInclusive<usize>, may_grow: Test, is_whole: Test) -> Vec<Vec<usize>> {
        let (first, mut room) = (self.lines.len(), self.solution.len() * COVER / 100 / self.kinds);
        for length in lengths.rev().filter(|&length| length <= self.rules.size()) {
            let starts = in_order((0..self.solution.len()).map(|cell| ((self.draw)(1 << 16), cell)));
            // No length takes more than half of what is left, for variety.
            let spared = room / 2;
            for &start in &starts {
                let mut line = vec![start];
                if room > spared
                    && room >= length
                    && self.is_free(start)
                    && self.grow(&mut line, None, length, [may_grow, is_whole])
                {
                    room -= length;
                    self.lines.push(line);
                }
            }
        }
        self.lines[first..].to_vec()
    }

    fn is_free(&self, cell: usize) -> bool {
        !self.lines.iter().any(|line| line.contains(&cell))
    }

    /// Tries straight and square moves first, and never turns by more than a right angle.
    fn grow(&mut self, line: &mut Vec<usize>, heading: Option<usize>, length: usize, tests: [Test; 2]) -> bool {
        let digits: Vec<usize> = line.iter().map(|&cell| self.solution[cell].into()).collect();
        if !tests[0](&digits, self.rules.size()) {
            return false;
        } else if line.len() == length {
            return tests[1](&digits, self.rules.size());
        }
        let turn = |way: usize| heading.map_or(0, |heading| way.abs_diff(heading).min(8 - way.abs_diff(heading)));
        let ways = (0..8).filter(|&way| turn(way) <= 1 || (turn(way) == 2 && way % 2 == 0));
        let ways = in_order(ways.map(|way| (2 * (way % 2) + turn(way) + (self.draw)(3), way)));
        ways.into_iter().any(|way| {
            let Some(next) = self.step(line, MOVES[way]) else { return false };
            line.push(next);
            self.grow(line, Some(way), length, tests) || line.pop().is_none()
        })
    }

    /// The cell after a move, unless it is taken or a line is in the way.
    fn step(&self, line: &[usize], way: [isize; 2]) -> Option<usize> {
        let (outline, last) = (self.rules.outline(), *line.last()?);
        let next = outline.moved(last, way)?;
        let across = [outline.moved(last, [0, way[1]])?, outline.moved(last, [way[0], 0])?];
        let mut strokes = self.lines.iter().map(Vec::as_slice).chain([line]).flat_map(|line| line.windows(2));
        let is_crossed = strokes.any(|stroke| across.iter().all(|cell| stroke.contains(cell)));
        (self.is_free(next) && !line.contains(&next) && !is_crossed).then_some(next)
    }
}

/// Takes some digits and the size of the grid.
type Test = fn(&[usize], usize) -> bool;

fn in_order(ranked: impl Iterator<Item = (usize, usize)>) -> Vec<usize> {
    ranked.collect::<std::collections::BTreeSet<_>>().into_iter().map(|(_, item)| item).collect()
}
