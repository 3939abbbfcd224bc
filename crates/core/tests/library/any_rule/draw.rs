//! Random rules. Their numbers mostly come from a grid, so that it has a fair chance to obey them.

use super::clues::filling;
use super::patterns::symbol;
use super::{Board, LOOPS, WHOLE_GRID};
use rand::prelude::*;
use serde_json::{Value, json};

/// The kinds in which any cell may come twice.
const REPEATING: [&str; 8] =
    ["sum", "table", "pattern", "automaton", "weighted-sum", "equal-sums", "count-distinct", "value-indexing"];

struct Draw<'a, R> {
    board: &'a Board,
    /// Digits, and no ranks.
    grid: Vec<usize>,
    /// The cells that a rule may start at.
    starts: &'a [usize],
    random: &'a mut R,
}

impl Board {
    /// The best of some tries: one that `grid` obeys, and if possible that one of its `rivals` breaks.
    pub(crate) fn rule_for(&self, kind: &str, grid: &[u8], rivals: &[&Vec<u8>], random: &mut impl Rng) -> Value {
        if WHOLE_GRID.contains(&kind) {
            return json!({"type": kind});
        }
        let varies = |&cell: &usize| rivals.is_empty() || rivals.iter().any(|rival| rival[cell] != grid[cell]);
        let mut starts: Vec<_> = (0..grid.len()).filter(varies).collect();
        if starts.is_empty() {
            starts.push(0);
        }
        let mut draw = Draw { board: self, grid: self.digits_of(grid), starts: &starts, random };
        let mut best = draw.rule(kind, 0);
        for _ in 0..60 {
            let rule = draw.rule(kind, 0);
            if self.holds(&draw.grid, &rule, &[]) {
                if rivals.is_empty() || rivals.iter().any(|rival| !self.holds(&self.digits_of(rival), &rule, &[])) {
                    return rule;
                }
                best = rule;
            }
        }
        best
    }

    /// The first that comes, which no solution may obey.
    pub(super) fn any_rule(&self, kind: &str, grid: &[u8], random: &mut impl Rng) -> Value {
        let starts = Vec::from_iter(0..grid.len());
        Draw { board: self, grid: self.digits_of(grid), starts: &starts, random }.rule(kind, 0)
    }
}

impl<R: Rng> Draw<'_, R> {
    fn up_to(&mut self, least: usize, most: usize) -> usize {
        self.random.random_range(least..=most)
    }

    fn one_in(&mut self, times: u32) -> bool {
        self.random.random_ratio(1, times)
    }

    fn start(&mut self) -> usize {
        *self.starts.choose(self.random).unwrap()
    }

    fn digit(&mut self) -> usize {
        self.random.random_range(self.board.digits.clone())
    }

    fn digits_in(&self, cells: &[usize]) -> Vec<usize> {
        cells.iter().map(|&cell| self.grid[cell]).collect()
    }

    /// So many, which are mostly among these.
    fn digits_like(&mut self, own: &[usize], count: usize) -> Vec<usize> {
        (0..count).map(|_| if self.one_in(4) { self.digit() } else { *own.choose(self.random).unwrap() }).collect()
    }

    /// Different cells, most of which touch the one before.
    fn walk(&mut self, length: usize) -> Vec<usize> {
        let mut walk = vec![self.start()];
        while walk.len() < length {
            let step = [(); 2].map(|()| self.up_to(0, 2) as isize - 1);
            let next = if self.one_in(8) {
                Some(self.up_to(0, self.grid.len() - 1))
            } else {
                self.board.moved(walk[walk.len() - 1], step)
            };
            walk.extend(next.filter(|next| !walk.contains(next)));
        }
        walk
    }

    fn wall(&mut self) -> Vec<usize> {
        let cell = self.start();
        vec![cell, *self.board.neighbours(cell).choose(self.random).unwrap()]
    }

    fn square(&mut self) -> Vec<usize> {
        loop {
            let (cell, step) = (self.start(), [(); 2].map(|()| -(self.up_to(0, 1) as isize)));
            if let Some(square) = self.board.moved(cell, step).and_then(|corner| self.board.square(corner)) {
                return square;
            }
        }
    }

    /// From one edge of the picture to the next.
    fn diagonal(&mut self) -> Vec<usize> {
        let (board, [down, across]) = (self.board, [(); 2].map(|()| 2 * self.up_to(0, 1) as isize - 1));
        let first = std::iter::successors(Some(self.start()), |&cell| board.moved(cell, [-down, -across])).last();
        std::iter::successors(first, |&cell| board.moved(cell, [down, across])).collect()
    }

    /// A grid's row or column, from an end that has room for a clue.
    fn outside_line(&mut self) -> Vec<usize> {
        let mut lines = self.board.lines(self.up_to(0, 1));
        if self.one_in(2) {
            lines.iter_mut().for_each(|line| line.reverse());
        }
        lines.retain(|line| {
            let [first, second] = [0, 1].map(|at| self.board.places[line[at]]);
            self.board.cell_at([2 * first[0] - second[0], 2 * first[1] - second[1]]).is_none()
        });
        let cell = self.start();
        lines.iter().find(|line| line.contains(&cell)).or(lines.choose(self.random)).unwrap().clone()
    }

    fn cells(&mut self, kind: &str) -> Vec<usize> {
        let digits = self.board.digit_count();
        let length = match kind {
            "white-dot" | "black-dot" | "x-sign" | "v-sign" | "greater-than" => return self.wall(),
            "sandwich" | "x-sum" | "skyscraper" | "numbered-room" | "hidden-skyscraper" => return self.outside_line(),
            "quadruple" => return self.square(),
            "little-killer" => return self.diagonal(),
            "candidates" | "odd" | "even" | "minimum" | "maximum" => self.up_to(1, 3),
            "row-indexer" | "column-indexer" | "box-indexer" => self.up_to(1, 2),
            "cage" | "rellik" => self.up_to(1, digits.min(5)),
            "distinct" | "renban" | "nabner" | "lunchbox" | "equality-cage" => self.up_to(2, digits.min(6)),
            "clone" => 2 * self.up_to(1, 3),
            "same-digits" => 2 * self.up_to(2, 3),
            "counting-circles" | "contains" | "contains-exactly" | "look-and-say" => self.up_to(1, 7),
            "table" | "all-pairs" | "parity-line" | "sum-line" => self.up_to(2, 5),
            _ => self.up_to(3, 6),
        };
        let mut cells = self.walk(length);
        if REPEATING.contains(&kind) && self.one_in(4) {
            cells.insert(self.up_to(1, length), *cells.choose(self.random).unwrap());
        } else if (LOOPS.contains(&kind) || kind == "parity-line") && self.one_in(4) {
            cells.push(cells[0]);
        }
        cells
    }

    /// It lies in `depth` others.
    fn rule(&mut self, kind: &str, depth: usize) -> Value {
        let mut rule = match kind {
            "any-of" | "all-of" => json!({"constraints": self.inner_rules(kind, depth)}),
            _ if WHOLE_GRID.contains(&kind) => json!({}),
            _ => {
                let cells = self.cells(kind);
                let mut rule = self.payload(kind, &cells);
                if rule["parts"].is_null() {
                    rule["cells"] = cells.into();
                }
                rule
            }
        };
        rule["type"] = kind.into();
        rule
    }

    fn inner_rules(&mut self, kind: &str, depth: usize) -> Vec<Value> {
        let mut kinds = self.board.kinds();
        kinds.retain(|it| !WHOLE_GRID.contains(it) && !it.ends_with("-of"));
        let mut rules = Vec::new();
        for _ in 0..self.up_to(1, 3) {
            let other = if kind == "any-of" { "all-of" } else { "any-of" };
            let inner = if depth < 2 && self.one_in(5) { other } else { kinds.choose(self.random).unwrap() };
            rules.push(self.rule(inner, depth + 1));
        }
        rules
    }

    /// The keys besides the type and the cells.
    fn payload(&mut self, kind: &str, cells: &[usize]) -> Value {
        let (own, count, few) = (self.digits_in(cells), cells.len(), self.up_to(1, 3));
        let total: usize = own.iter().sum();
        let value = match kind {
            "white-dot" | "black-dot" | "whisper" | "lockout" | "modular" | "arrow" if self.one_in(4) => {
                return json!({});
            }
            "white-dot" | "black-dot" | "whisper" | "lockout" => few,
            "modular" => few + 1,
            "arrow" if count > 3 && *self.board.digits.end() < 10 => few,
            "same-digits" if count == 6 => self.up_to(2, 3),
            "sum" | "little-killer" => total,
            "cage" => {
                // A cage whose sum is out of reach is refused.
                let any: usize = self.board.digits.clone().sample(self.random, count).iter().sum();
                if super::differ(&own) { total } else { any }
            }
            "sandwich" | "lunchbox" => filling(&own),
            "x-sum" => own.iter().take(own[0]).sum(),
            "skyscraper" => self.up_to(1, count.min(5)),
            "numbered-room" | "hidden-skyscraper" => self.digit(),
            "rellik" => self.up_to(0, total + 2),
            "sum-line" => own[self.up_to(0, 1)..].iter().take(few).sum::<usize>().max(1),
            "candidates" => return json!({"digits": self.digits_like(&own, 2 * few)}),
            "quadruple" | "contains" | "contains-exactly" => return json!({"digits": self.digits_like(&own, few)}),
            "look-and-say" => {
                let counts = self.digits_like(&own, few).into_iter().map(|digit| [self.up_to(0, 2), digit]);
                return json!({"counts": counts.collect::<Vec<_>>()});
            }
            "table" | "all-pairs" => return json!({"pairs": self.pairs()}),
            "pattern" => return json!({"pattern": self.pattern(&own, 0)}),
            "automaton" => return self.automaton(cells),
            "equal-sums" => return json!({"parts": self.parts(cells, few.max(2))}),
            "weighted-sum" => {
                let coefficients: Vec<_> = own.iter().map(|_| self.up_to(0, 4 * few) as i64 - 2 * few as i64).collect();
                let total: i64 = coefficients.iter().zip(&own).map(|(times, &digit)| times * digit as i64).sum();
                return json!({"coefficients": coefficients, "value": total});
            }
            _ => return json!({}),
        };
        json!({"value": value})
    }

    fn pairs(&mut self) -> Vec<[usize; 2]> {
        let digits = self.board.digits.clone();
        let all = digits.clone().flat_map(|a| digits.clone().map(move |b| [a, b]));
        all.filter(|_| !self.one_in(3)).collect()
    }

    fn parts(&mut self, cells: &[usize], count: usize) -> Vec<Vec<usize>> {
        let mut cuts = (1..cells.len()).sample(self.random, count - 1);
        cuts.extend([0, cells.len()]);
        cuts.sort_unstable();
        cuts.windows(2).map(|two| cells[two[0]..two[1]].to_vec()).collect()
    }

    fn pattern(&mut self, own: &[usize], depth: usize) -> String {
        let mut pattern = String::new();
        for _ in 0..self.up_to(1, 4 - depth) {
            let some = self.digits_like(own, 3);
            let [a, b, c] = [0, 1, 2].map(|at| symbol(some[at]));
            pattern += &match self.up_to(0, if depth < 2 { 6 } else { 4 }) {
                0 => ".".to_owned(),
                1 => a.to_string(),
                2 => format!("[{a}{b}{c}]"),
                3 => format!("[^{a}]"),
                4 => format!("[{}-{}]", a.min(b), a.max(b)),
                5 => format!("({})", self.pattern(own, depth + 1)),
                _ => format!("({}|{})", self.pattern(own, depth + 1), self.pattern(own, depth + 1)),
            };
            pattern += ["", "", "*", "*", "+", "?", "{2}", "{1,3}", "{2,}"].choose(self.random).unwrap();
        }
        if self.one_in(6) { format!("{pattern}|{}", self.pattern(own, 2)) } else { pattern }
    }

    /// A state may have several moves on a digit, or none.
    fn automaton(&mut self, cells: &[usize]) -> Value {
        let (last, mut moves) = (self.up_to(1, 4), Vec::new());
        for from in (0..=last).flat_map(|state| [state; 3]) {
            let symbols = self.board.digits.clone().map(Value::from).chain(["-".into()]);
            let symbols: Vec<_> = symbols.filter(|_| self.one_in(2)).collect();
            moves.push(json!([from, symbols, self.up_to(0, last)]));
        }
        let start = if self.one_in(3) { json!([0, last]) } else { json!(self.up_to(0, last)) };
        let accept = [(); 2].map(|()| self.up_to(0, last));
        let mut rule = json!({"start": start, "accept": accept, "moves": moves});
        if self.one_in(2) {
            let count = self.up_to(1, 3);
            rule["parts"] = json!(self.parts(cells, count));
        }
        rule
    }
}
