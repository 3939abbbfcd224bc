//! Steps on any board and under any rule: what they do is sound, and what they say is true.

use crate::any_rule::{Board, KINDS, WHOLE_GRID, layout_boards, random_boards, seeded_random, symbol};
use crate::solver;
use chacha20::ChaCha8Rng;
use ninefold_core::{Language, Layout, Order, Puzzle, Rules, Step};
use rand::prelude::*;
use serde_json::{Value, json};
use std::collections::{BTreeMap, BTreeSet};

/// Holds English sentences against a solution, and counts those of each sort that it understood.
struct Audit<'a> {
    board: &'a Board,
    /// Digits, and no ranks.
    solution: Vec<usize>,
    counts: &'a mut BTreeMap<&'static str, usize>,
    context: String,
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|symbol: char| !symbol.is_ascii_alphanumeric()).filter(|word| !word.is_empty())
}

/// Those that stand alone.
fn symbols(text: &str) -> Vec<&str> {
    words(text).filter(|word| word.len() == 1).collect()
}

impl Audit<'_> {
    fn assert(&mut self, sort: &'static str, is_true: bool, text: &str) {
        assert!(is_true, "{text:?} is false of {:?} in {}", self.solution, self.context);
        *self.counts.entry(sort).or_default() += 1;
    }

    /// For a name such as `r1c2`.
    fn digit_in(&self, name: &str) -> Option<usize> {
        let (row, column) = name.strip_prefix('r')?.split_once('c')?;
        let place = [row.parse::<isize>().ok()? - 1, column.parse::<isize>().ok()? - 1];
        Some(self.solution[self.board.cell_at(place).expect("a cell that exists")])
    }

    /// What the solution has in the cells that a text names.
    fn symbols_in(&self, text: &str) -> Vec<String> {
        words(text).filter_map(|word| self.digit_in(word)).map(|digit| symbol(digit).to_string()).collect()
    }

    /// `r1c1 + 2×r1c2 + 3`
    fn total(&self, side: &str) -> Option<usize> {
        let term = |term: &str| {
            let (times, name) = term.split_once('×').unwrap_or(("1", term));
            Some(times.parse::<usize>().ok()? * self.digit_in(name).or(name.parse().ok())?)
        };
        side.split(" + ").map(term).sum()
    }

    /// They stand in brackets after a clue's name, or end a sentence.
    fn equations(&mut self, sentence: &str) {
        let bracketed = sentence.split(" (").skip(1).filter_map(|rest| Some(rest.split_once(')')?.0));
        for equation in bracketed.chain(sentence.strip_prefix("The difference gives ")) {
            let Some((left, right)) = equation.split_once(" = ") else { continue };
            if let (Some(left), Some(right)) = (self.total(left), self.total(right)) {
                self.assert("equation", left == right, equation);
            }
        }
    }

    /// `r1c1 is 3 or 4; r1c2 and r1c3 can only be 5 or 6`
    fn facts(&mut self, text: &str) {
        for fact in text.split("; ") {
            let (cells, digits) = fact.split_once(" is ").or(fact.split_once(" can only be ")).expect(text);
            let is_true = self.symbols_in(cells).iter().all(|own| symbols(digits).contains(&&own[..]));
            self.assert("fact", is_true, fact);
        }
    }

    fn conclusion(&mut self, sentence: &str) {
        let Some(removals) = sentence.strip_prefix("Remove ") else { return self.facts(sentence) };
        for removal in removals.split("; ") {
            let (digits, cells) = removal.split_once(" from ").unwrap();
            let is_true = self.symbols_in(cells).iter().all(|own| !symbols(digits).contains(&&own[..]));
            self.assert("removal", is_true, removal);
        }
    }

    fn reason(&mut self, sentence: &str) {
        self.equations(sentence);
        if let Some(facts) = sentence.strip_prefix("Here ") {
            self.facts(facts.split(", which").next().unwrap());
        } else if let Some((_, rest)) = sentence.split_once(" to fill ")
            && sentence.ends_with(')')
        {
            let (cells, ways) = rest.split_once('(').unwrap();
            let way = format!("({})", self.symbols_in(cells).join(" "));
            self.assert("arrangement", format!("({ways}").contains(&way), sentence);
        } else if let Some((houses, rest)) = sentence.split_once(" add up to ")
            && houses.starts_with("The digits of ")
        {
            let count = houses.replace(" and ", ", ").split(", ").count();
            let total = count * self.board.digits.clone().sum::<usize>();
            self.assert("total of houses", rest.starts_with(&format!("{total},")), sentence);
        } else if let Some((digit, cells)) = sentence.split_once(" can go only in ")
            && let Some((_, digit)) = digit.rsplit_once(", the ").filter(|(_, digit)| digit.len() == 1)
        {
            self.assert("places", self.symbols_in(cells).iter().any(|own| own == digit), sentence);
        }
    }

    fn effect(&mut self, step: &Step, grid: &[u8]) {
        let places_truly = step.placements().iter().all(|it| grid[it.cell] == it.digit);
        let removes_falsely = step.removals().iter().any(|it| grid[it.cell] == it.digit);
        assert!(places_truly && !removes_falsely, "{step} in {}", self.context);
        *self.counts.entry("step").or_default() += 1;
    }

    fn words(&mut self, step: &Step) {
        let text = step.text(Language::English);
        let mut sentences = text.split_once(": ").unwrap().1.trim_end_matches('.').split(". ");
        self.conclusion(sentences.next().unwrap());
        sentences.for_each(|sentence| self.reason(sentence));

        let chinese = step.text(Language::Chinese);
        assert_ne!(text, chinese);
        for text in [text, chinese, step.nudge(Language::English), step.nudge(Language::Chinese)] {
            // A pattern's own braces hold a number.
            let has_blank = text.split('{').skip(1).any(|rest| !rest.starts_with(|it: char| it.is_ascii_digit()));
            let has_gap = ["  ", " ,", "()", " 。"].iter().any(|gap| text.contains(gap));
            assert!(!has_blank && !has_gap, "{text} in {}", self.context);
        }
    }
}

/// A full grid, and rules that it obeys. Most are of these kinds.
fn grid_and_rules(board: &Board, kinds: &[&str], random: &mut ChaCha8Rng) -> (Vec<u8>, Vec<Value>) {
    let whole = kinds.iter().find(|kind| WHOLE_GRID.contains(kind));
    let fitting = whole.and_then(|kind| board.random_grid(&[json!({"type": kind})], random));
    let grid = fitting.or_else(|| board.random_grid(&[], random)).unwrap();
    let mut rules: Vec<Value> = Vec::new();
    for kind in kinds.iter().chain(kinds) {
        let rule = board.rule_for(kind, &grid, &[], random);
        // Two outside clues cannot stand in one place.
        if rules.iter().all(|other| other["type"] != rule["type"] || other["cells"] != rule["cells"]) {
            rules.push(rule);
            if !board.obeys(&grid, &rules) {
                rules.pop();
            }
        }
    }
    (grid, rules)
}

/// It has one solution. A large one keeps some givens that it could spare, or it might take thousands of steps.
fn thinned(rules: &Rules, grid: &[u8], random: &mut ChaCha8Rng) -> Puzzle {
    let (mut givens, mut cells) = (grid.to_vec(), Vec::from_iter(0..grid.len()));
    cells.shuffle(random);
    for &cell in &cells[(grid.len() - 16) / 4..] {
        givens[cell] = 0;
        if solver().check(&Puzzle::new(rules.clone(), &givens).unwrap()).is_err() {
            givens[cell] = grid[cell];
        }
    }
    Puzzle::new(rules.clone(), &givens).unwrap()
}

/// Returns the kinds of rule that some step rests on.
fn audit(
    board: &Board,
    kinds: &[&str],
    counts: &mut BTreeMap<&'static str, usize>,
    random: &mut ChaCha8Rng,
) -> Vec<String> {
    let (grid, rules) = grid_and_rules(board, kinds, random);
    let puzzle = thinned(&board.rules(&rules), &grid, random);
    let context = format!("{} on {board:?}, givens {:?}", json!(rules), puzzle.givens());
    let mut audit = Audit { board, solution: board.digits_of(&grid), counts, context };
    let (way, open) = (solver().explain(&puzzle, Order::Player).unwrap(), solver().all_hints(&puzzle, None).unwrap());
    let mut used = Vec::new();
    way.steps.iter().chain(open.steps()).for_each(|step| audit.effect(step, &grid));
    for step in way.steps.iter().chain(open.steps().sample(random, 20)) {
        audit.words(step);
        let json = step.to_json();
        used.extend(json.split(r#""type":""#).skip(1).map(|rest| rest.split('"').next().unwrap().to_owned()));
    }
    used
}

#[test]
fn steps_are_sound_and_their_words_true_on_any_board() {
    let random = &mut seeded_random(7);
    let (mut counts, mut used) = (BTreeMap::new(), BTreeSet::new());
    for (at, board) in random_boards(random).iter().enumerate() {
        // The boards take turns at the kinds.
        let mut kinds: Vec<_> = board.kinds().into_iter().skip(at % 3).step_by(3).collect();
        kinds.shuffle(random);
        // Many cages make steps about the totals of houses.
        for kinds in kinds.chunks(6).chain([&["cage"; 6][..]]) {
            used.extend(audit(board, kinds, &mut counts, random));
        }
    }
    println!("{counts:?}");
    assert!(counts.len() == 7 && counts.values().all(|&count| count >= 10), "{counts:?}");
    // No step names a rule that only adds houses or peers, or sets the first candidates. A few more are rare.
    let unused: Vec<_> = KINDS.split_whitespace().filter(|&kind| !used.contains(kind)).collect();
    assert!(unused.len() <= 15, "no step rests on {unused:?}");
}

#[test]
fn steps_are_sound_and_their_words_true_in_named_layouts() {
    let (random, mut counts) = (&mut seeded_random(8), BTreeMap::new());
    for (layout, board) in layout_boards() {
        if [Layout::Twodoku, Layout::Butterfly].contains(&layout) {
            audit(&board, &["cage", "arrow", "column-indexer", "x-sum"], &mut counts, random);
        }
    }
    assert!(counts["step"] > 200, "{counts:?}");
}
