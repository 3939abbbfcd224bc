//! Translates each item of Interactive Sudoku Solver into our rules.

use crate::grid::{Error, Rule, Rules};
use crate::read::import::iss_codes::{bit_string, text, with_automaton};
use crate::read::problem::quoted;
use percent_encoding::percent_decode_str;

/// The items without variable arguments, and the rules that they stand for.
pub(crate) const FLAGS: &[(&str, &[&str])] = &[
    ("Diagonal~-1", &["falling-diagonal"]),
    ("Diagonal~1", &["rising-diagonal"]),
    ("Windoku", &["windoku"]),
    ("AntiKnight", &["antiknight"]),
    ("AntiKing", &["antiking"]),
    ("DisjointSets", &["disjoint"]),
    ("StrictKropki", &["no-white-dots", "no-black-dots"]),
    ("AntiConsecutive", &["non-consecutive"]),
    ("StrictXV", &["no-xv"]),
    ("GlobalEntropy", &["global-entropy"]),
    ("GlobalMod", &["modular-squares"]),
    ("AntiTaxicab", &["anti-taxicab"]),
    ("DutchFlatmates", &["dutch-flatmates"]),
];

/// Completes a rule, which has only its kind, from an item's arguments. `None` if they are malformed.
type ArgumentReader = fn(ItemContext<'_>, Rule, &[&str]) -> Option<Vec<Rule>>;

/// For every other item: its name, our name for its rule, and the function that reads its arguments.
const ITEMS: &[(&str, &str, ArgumentReader)] = &[
    ("", "candidates", givens),
    ("Cage", "cage", cells),
    ("Thermo", "thermo", cells),
    ("Arrow", "arrow", arrow),
    ("PillArrow", "arrow", arrow),
    ("WhiteDot", "white-dot", neighbours),
    ("BlackDot", "black-dot", neighbours),
    ("X", "x-sign", neighbours),
    ("V", "v-sign", neighbours),
    ("GreaterThan", "greater-than", neighbours),
    ("Palindrome", "palindrome", cells),
    ("Whisper", "whisper", whisper),
    ("Renban", "renban", cells),
    ("RegionSumLine", "region-sum", cells),
    ("Between", "between", cells),
    ("Lockout", "lockout", cells),
    ("Entropic", "entropic", cells),
    ("Modular", "modular", cells),
    ("Zipper", "zipper", cells),
    ("DoubleArrow", "double-arrow", cells),
    ("Sum", "sum", sum),
    ("LittleKiller", "little-killer", diagonal),
    ("AllDifferent", "distinct", cells),
    ("Quad", "quadruple", corner),
    ("SameValues", "same-digits", cells),
    ("Indexing~R", "row-indexer", cells),
    ("Indexing~C", "column-indexer", cells),
    ("Sandwich", "sandwich", outside),
    ("XSum", "x-sum", outside),
    ("Skyscraper", "skyscraper", outside),
    ("NumberedRoom", "numbered-room", outside),
    ("HiddenSkyscraper", "hidden-skyscraper", outside),
    ("Pair", "table", table),
    ("PairX", "all-pairs", table),
    ("Binary", "table", old_table),
    ("BinaryX", "all-pairs", old_table),
    ("Regex", "pattern", pattern),
    ("NFA", "automaton", automaton),
    ("EqualSum", "equal-sums", |context, rule, arguments| Some(vec![context.with_parts(rule, arguments)?])),
    ("ContainAtLeast", "contains", listed_digits),
    ("ContainExact", "contains-exactly", listed_digits),
    ("LookAndSay", "look-and-say", counts),
    ("CountingCircles", "counting-circles", cells),
    ("CountDistinct", "count-distinct", cells),
    ("SumLine", "sum-line", cells),
    ("Lunchbox", "lunchbox", cells),
    ("ValueIndexing", "value-indexing", cells),
    ("RellikCage", "rellik", cells),
    ("EqualityCage", "equality-cage", cells),
];

#[derive(Clone, Copy)]
pub(crate) struct ItemContext<'a> {
    /// The board, with no rules yet.
    pub(crate) rules: &'a Rules,
    /// The rows and columns by which `Replicate` has moved the item.
    pub(crate) shift: [isize; 2],
}

pub(crate) fn not_read(item: &str) -> Error {
    Error(format!(
        "the ISS item {} is unsupported or malformed, or has a clue off the grid; remove or correct it",
        quoted(item)
    ))
}

/// Reads a row or a column, which is written `1` to `9` and then `a` or `10`, as an index from 0.
fn index(text: &str) -> Option<isize> {
    Some(isize::from(u8::from_str_radix(text, if text.len() == 1 { 36 } else { 10 }).ok()?) - 1)
}

fn numbers<'a, T: std::str::FromStr>(texts: impl IntoIterator<Item = &'a str>) -> Option<Vec<T>> {
    texts.into_iter().map(|text| text.parse().ok()).collect()
}

fn is_place(argument: &&str) -> bool {
    argument.starts_with(['R', 'r', 'C', 'c'])
}

impl ItemContext<'_> {
    pub(crate) fn read(self, item: &str) -> Result<Vec<Rule>, Error> {
        if let Some((_, names)) = FLAGS.iter().find(|(flag, _)| *flag == item) {
            return names.iter().map(|name| Rule::named(name)).collect();
        }
        let rules = ITEMS.iter().find_map(|(theirs, ours, form)| {
            let arguments: Vec<_> = item.strip_prefix(theirs)?.strip_prefix('~')?.split('~').collect();
            form(self, Rule::named(ours).ok()?, &arguments)
        });
        Ok(rules
            .ok_or_else(|| not_read(item))?
            .into_iter()
            .flat_map(|rule| self.rules.split_foreign_cage(rule))
            .collect())
    }

    pub(crate) fn cell(self, name: &str) -> Option<usize> {
        let (row, column) = match name.as_bytes() {
            // The row may be a `c` too.
            [b'R' | b'r', _, b'C' | b'c', _] => (name.get(1..2)?, name.get(3..)?),
            _ => name.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?,
        };
        let [row, column] = [index(row)? + self.shift[0], index(column)? + self.shift[1]];
        self.rules.outline().cell_at([row.try_into().ok()?, column.try_into().ok()?])
    }

    fn cells(self, names: &[&str]) -> Option<Vec<usize>> {
        names.iter().map(|name| self.cell(name)).collect()
    }

    /// Gives the rule its numbers and cells, which may come in any order. A last argument `LOOP` closes a line.
    fn with_cells(self, rule: Rule, arguments: &[&str]) -> Option<Rule> {
        let (arguments, is_loop) = arguments.strip_suffix(&["LOOP"]).map_or((arguments, false), |rest| (rest, true));
        let (names, values): (Vec<&str>, Vec<&str>) = arguments.iter().copied().partition(is_place);
        let mut cells = self.cells(&names)?;
        if is_loop {
            cells.push(*cells.first()?);
        }
        Some(rule.cells(cells).with_digits(numbers(values)?))
    }

    fn with_parts(self, rule: Rule, arguments: &[&str]) -> Option<Rule> {
        let parts = arguments.split(|argument| *argument == "-").map(|names| self.cells(names));
        Some(rule.parts(&parts.collect::<Option<Vec<_>>>()?))
    }

    /// Copies the rule for each list of at least `fewest` cells. A list starts at `_name`, or at an empty argument.
    fn for_each_list(self, rule: &Rule, arguments: &[&str], fewest: usize) -> Option<Vec<Rule>> {
        let (mut rules, mut name) = (Vec::new(), String::new());
        let is_start = |argument: &str| argument.is_empty() || argument.starts_with('_');
        for mut list in arguments.chunk_by(|_, next| !is_start(next)) {
            if let Some(encoded) = list[0].strip_prefix('_') {
                name = percent_decode_str(encoded).decode_utf8_lossy().into_owned();
            }
            list = &list[usize::from(is_start(list[0]))..];
            let copy = self.with_parts(rule.clone(), list)?.called(&name, "");
            if list.len() >= fewest {
                rules.push(copy);
            }
        }
        Some(rules)
    }
}

fn cells(context: ItemContext<'_>, rule: Rule, arguments: &[&str]) -> Option<Vec<Rule>> {
    Some(vec![context.with_cells(rule, arguments)?])
}

/// Each argument is a given such as `R1C1_5`, or candidates such as `R1C1_1_3`.
fn givens(context: ItemContext<'_>, rule: Rule, arguments: &[&str]) -> Option<Vec<Rule>> {
    let given = |argument: &&str| context.with_cells(rule.clone(), &Vec::from_iter(argument.split('_')));
    arguments.iter().map(|it| given(it).filter(|rule| rule.cells.len() == 1 && !rule.values().is_empty())).collect()
}

fn whisper(context: ItemContext<'_>, rule: Rule, arguments: &[&str]) -> Option<Vec<Rule>> {
    let rule = context.with_cells(rule, arguments)?;
    Some(vec![if rule.values().is_empty() { rule.with_value(5) } else { rule }])
}

/// The cells of a pill form a number in reading order, however they are listed.
fn arrow(context: ItemContext<'_>, rule: Rule, arguments: &[&str]) -> Option<Vec<Rule>> {
    let mut rule = context.with_cells(rule, arguments)?;
    let pill = rule.value();
    rule.cells.get_mut(..pill)?.sort_unstable();
    Some(vec![rule])
}

/// Makes a rule for each pair of the cells that are adjacent.
fn neighbours(context: ItemContext<'_>, rule: Rule, arguments: &[&str]) -> Option<Vec<Rule>> {
    let rule = context.with_cells(rule, arguments).filter(|rule| rule.cells.len() <= context.rules.cell_count())?;
    let pairs = rule.cells.iter().enumerate().flat_map(|(at, &a)| rule.cells[at + 1..].iter().map(move |&b| [a, b]));
    let pairs = pairs.filter(|&[a, b]| context.rules.outline().are_adjacent(a, b));
    Some(pairs.map(|pair| Rule::new(rule.kind, pair, rule.values())).collect())
}

/// The arguments are the top left cell of a 2x2 square, and digits.
fn corner(context: ItemContext<'_>, rule: Rule, arguments: &[&str]) -> Option<Vec<Rule>> {
    let rule = context.with_cells(rule, arguments)?;
    let [corner] = rule.cells[..] else { return None };
    Some(vec![rule.cells(context.rules.outline().square(corner)?)])
}

/// The arguments are a sum, and the cell where a diagonal starts.
fn diagonal(context: ItemContext<'_>, rule: Rule, arguments: &[&str]) -> Option<Vec<Rule>> {
    let (rule, outline) = (context.with_cells(rule, arguments)?, context.rules.outline());
    let [first] = rule.cells[..] else { return None };
    let [row, column] = outline.position(first);
    let [down, across] = match (row, column) {
        (_, 0) => [1, 1],
        (0, _) => [1, -1],
        _ if outline.moved(first, [0, 1]).is_none() => [-1, -1],
        _ => [-1, 1],
    };
    Some(vec![rule.cells(outline.ray([row - down, column - across], [down, across]))])
}

/// The arguments are a row or a column, and the clues at its two ends, of which either may be empty.
fn outside(context: ItemContext<'_>, rule: Rule, arguments: &[&str]) -> Option<Vec<Rule>> {
    let (names, clues): (Vec<&str>, Vec<&str>) = arguments.iter().copied().partition(is_place);
    let ([name], ..=2) = (&names[..], clues.len()) else { return None };
    let (at, outline) = (index(&name[1..])?, context.rules.outline());
    let line = if name.starts_with(['R', 'r']) {
        outline.ray([at + context.shift[0], -1], [0, 1])
    } else {
        outline.ray([-1, at + context.shift[1]], [1, 0])
    };
    let sides = [line.clone(), line.into_iter().rev().collect()];
    let clues = clues.iter().zip(sides).filter(|(clue, _)| !clue.is_empty());
    clues
        .map(|(clue, line)| {
            Some(rule.clone().cells(line).with_value(clue.parse().ok()?)).filter(|it| !it.cells.is_empty())
        })
        .collect()
}

/// The first argument is the sum `S`, or `S_=_1_-2` with a coefficient for each cell. The cells follow.
fn sum(context: ItemContext<'_>, rule: Rule, arguments: &[&str]) -> Option<Vec<Rule>> {
    let Some((total, coefficients)) = arguments[0].split_once("_=_") else { return cells(context, rule, arguments) };
    let rule = Rule::named("weighted-sum").ok()?.cells(context.cells(&arguments[1..])?);
    Some(vec![rule.equation(numbers(coefficients.split('_'))?, total.parse().ok()?)])
}

/// The arguments are digits such as `1_1_5`, and then cells.
fn listed_digits(context: ItemContext<'_>, rule: Rule, arguments: &[&str]) -> Option<Vec<Rule>> {
    Some(vec![rule.cells(context.cells(&arguments[1..])?).with_digits(numbers(arguments[0].split('_'))?)])
}

/// The arguments are a run of digits such as `1223`, and then cells.
fn counts(context: ItemContext<'_>, rule: Rule, arguments: &[&str]) -> Option<Vec<Rule>> {
    Some(vec![
        rule.cells(context.cells(&arguments[1..])?).with_digits(numbers(arguments[0].split_inclusive(|_| true))?),
    ])
}

/// The first argument has a bit for each allowed pair of digits. Lists of cells follow.
fn table(context: ItemContext<'_>, rule: Rule, arguments: &[&str]) -> Option<Vec<Rule>> {
    let (bits, geometry) = (bit_string(arguments[0])?, &context.rules.geometry);
    let count = geometry.digit_count;
    let allowed = (0..count * count).filter(|&at| bits.get(at) == Some(&true));
    let pairs: Vec<_> = allowed.map(|at| [at / count, at % count].map(|it| geometry.lowest_digit + it)).collect();
    context.for_each_list(&rule.with_pairs(&pairs), &arguments[1..], 2)
}

/// Reads the older form of a table, whose base64 has `-` and `_` swapped.
fn old_table(context: ItemContext<'_>, rule: Rule, arguments: &[&str]) -> Option<Vec<Rule>> {
    let key = arguments[0].replace('-', "~").replace('_', "-").replace('~', "_");
    table(context, rule, &[&[&key[..]], &arguments[1..]].concat())
}

fn pattern(context: ItemContext<'_>, rule: Rule, arguments: &[&str]) -> Option<Vec<Rule>> {
    context.for_each_list(&rule.pattern(&text(arguments[0])?), &arguments[1..], 1)
}

fn automaton(context: ItemContext<'_>, rule: Rule, arguments: &[&str]) -> Option<Vec<Rule>> {
    context.for_each_list(&with_automaton(rule, arguments[0], &context.rules.geometry)?, &arguments[1..], 1)
}
