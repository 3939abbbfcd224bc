//! Listing the rules that each group of drawings may stand for, and what each option costs.
//!
//! The lower the cost, the likelier the option. A sentence that has both a rule's phrase and the group's colour costs
//! from 0 to 16, by how well the colour fits. The constants below are the costs of weaker evidence.

use super::colours::misfit;
use super::lines::joined;
use super::phrases::{MEANINGS, Meaning, NEGATIVES, NO_REPEATS_ON_A_LINE, WHOLE_GRID};
use super::prose::{Prose, Sentence};
use super::shapes::{Group, Item, Look, united};
use crate::grid::{Rule, Rules};
use crate::rules::kind_named;

/// The options for one group or one whole-grid rule, each as its cost and its rules.
pub(super) type Choice = Vec<(usize, Vec<Rule>)>;

/// The prose mentions the rule, but names no colour in that sentence.
const MENTIONED: usize = 20;
/// The drawing usually has this meaning, and there is no prose about any rule.
const USUAL: usize = 30;
/// The drawings are only decoration.
pub(super) const NO_RULE: usize = 50;
/// The prose gives the rule another colour, or speaks only of other rules.
const UNLIKELY: usize = 58;

/// A choice for each group, and then one for each whole-grid rule that the prose mentions.
pub(super) fn choices(groups: &[Group], prose: &Prose, stated: &Rules) -> Vec<Choice> {
    let is_silent = MEANINGS.iter().all(|meaning| !prose.has(meaning.phrase));
    // A stored solution rarely obeys a rule by chance, so with one a drawing may be tried as any rule.
    let may_guess = stated.doubt().is_some_and(|source| source.full_solution().is_some());
    let mut choices: Vec<Choice> = Vec::new();
    for group in groups {
        let (mut choice, mut likely) = (Choice::new(), Choice::new());
        for meaning in MEANINGS.iter().filter(|meaning| meaning.looks.contains(&group.look)) {
            // If some group has the rule's usual look, the rule is unlikely for others: "a shaded circle is odd" is not
            // about shaded cells when there are circles.
            let has_own_look =
                !matches!(group.look, Look::Dumbbell) && groups.iter().any(|it| it.look == meaning.looks[0]);
            let least = if has_own_look && group.look != meaning.looks[0] { NO_RULE + 2 } else { 0 };
            let mut costs = costs(meaning, group, prose, is_silent);
            if may_guess && matches!(group.look, Look::Line | Look::Dumbbell | Look::Outside) {
                costs.push((UNLIKELY + 2, None));
            }
            costs.sort_by_cached_key(|(cost, _)| *cost);
            for (at, &(cost, value)) in
                costs.iter().enumerate().filter(|(at, it)| costs[..*at].iter().all(|other| other.1 != it.1))
            {
                let ways = ways_to_read(meaning.kind, group, value, stated).into_iter().enumerate();
                let first = choice.len();
                choice.extend(
                    ways.filter(|(_, rules)| !rules.is_empty()).map(|(at, rules)| (cost.max(least) + 6 * at, rules)),
                );
                if at == 0 && cost < USUAL && group.look == Look::Line {
                    likely.extend(choice.get(first).cloned());
                }
            }
        }
        // One line may have several rules, so all the likely ones together are an option too.
        if let Some(highest) = likely.iter().map(|(cost, _)| cost + 8).max() {
            choice.push((highest, likely.into_iter().flat_map(|(_, rules)| rules).collect()));
        }
        // If the prose plainly states a rule, "no rule" is not offered. Should that rule fail, the puzzle has a twist,
        // and dropping the rule would answer a different puzzle.
        let has_plain_look =
            !matches!(group.look, Look::Line | Look::Circle | Look::Square | Look::Shading | Look::BareCage);
        let is_plain =
            choice.iter().any(|(cost, _)| *cost < if has_plain_look { MENTIONED + 2 } else { MENTIONED - 4 });
        if may_guess || !is_plain || group.look == Look::HiddenCage {
            choice.push((NO_RULE, Vec::new()));
        } else {
            choice.retain(|(cost, _)| *cost < NO_RULE);
        }
        choices.push(choice);
        let is_about_group = |sentence: &Sentence| colour_cost(sentence, group).is_some();
        if group.look == Look::Line && prose.mentions(NO_REPEATS_ON_A_LINE).any(is_about_group) {
            let ways = ways_to_read("distinct", group, None, stated).into_iter().map(|it| (USUAL, it));
            choices.push(ways.chain([(NO_RULE, Vec::new())]).collect());
        }
    }
    let has = |look: Look| groups.iter().any(|group| group.look == look);
    let is_stated = |name: &str| stated.list.iter().any(|rule| rule.kind.name == name);
    let has_diagonals = has(Look::Diagonal) || ["falling-diagonal", "rising-diagonal"].into_iter().any(is_stated);
    for &(name, phrase) in WHOLE_GRID.iter().chain(&NEGATIVES) {
        let is_settled = match name {
            "x" => has_diagonals,
            "non-consecutive" => is_stated("no-white-dots"),
            "column-indexer" => is_stated(name),
            _ => false,
        };
        if prose.has(phrase) && !is_settled {
            choices.push(vec![(MENTIONED, for_whole_grid(name, stated)), (NO_RULE, Vec::new())]);
        }
    }
    choices.into_iter().map(without_repeats).collect()
}

/// Keeps each option once, at its lowest cost.
fn without_repeats(mut choice: Choice) -> Choice {
    choice.sort_by_cached_key(|(cost, _)| *cost);
    let mut kept = Choice::new();
    for option in choice {
        if kept.iter().all(|(_, rules)| *rules != option.1) {
            kept.push(option);
        }
    }
    kept
}

/// How badly a sentence's colours fit a group. `None` if it names colours, and none of them fits.
fn colour_cost(sentence: &Sentence, group: &Group) -> Option<usize> {
    if sentence.colours.is_empty() {
        return Some(MENTIONED);
    }
    let least = sentence.colours.iter().filter_map(|name| misfit(name, group.colour)).min()?;
    Some(least + if sentence.is_split { 8 } else { 0 })
}

/// What it costs to give a group this meaning, with each value that the prose has for it.
fn costs(meaning: &Meaning, group: &Group, prose: &Prose, is_silent: bool) -> Vec<(usize, Option<usize>)> {
    let has_usual_colour = meaning.usual.split(' ').any(|name| name == "any" || misfit(name, group.colour).is_some());
    let is_usual = has_usual_colour && group.look == meaning.looks[0];
    let mentions: Vec<&Sentence> = prose.mentions(meaning.phrase).take(8).collect();
    let is_coloured = mentions.iter().any(|sentence| !sentence.colours.is_empty());
    // The shape of a cage or an arrow says enough, whatever colours its sentence has.
    let shape_tells = is_usual && meaning.usual == "any";
    let mut costs: Vec<_> = Vec::new();
    for sentence in &mentions {
        let cost = match colour_cost(sentence, group) {
            Some(MENTIONED) if is_coloured && !shape_tells => NO_RULE - 10,
            Some(cost) => cost,
            None if shape_tells => USUAL,
            None => UNLIKELY,
        };
        let value = value_in(meaning.kind, sentence);
        costs.push((cost + if is_usual { 0 } else { 4 } + usize::from(value.is_none()), value));
    }
    if is_usual && (mentions.is_empty() || meaning.usual == "any") {
        costs.push((if is_silent || shape_tells { USUAL + 5 } else { UNLIKELY }, None));
    }
    costs
}

/// The value that a sentence gives a kind of rule, if it is one that takes any.
fn value_in(kind: &str, sentence: &Sentence) -> Option<usize> {
    match kind {
        "whisper" => sentence
            .number(&["least#", "#or more", "#or greater", "#or higher", "minimum of#", "minimum difference of#"])
            .or(sentence.number(&["more than#", "greater than#"]).map(|number| number + 1))
            .or(sentence.has("dutch").then_some(4)),
        "white-dot" => {
            sentence.number(&["differ by#", "differ by exactly#", "difference of#", "difference of exactly#"])
        }
        "black-dot" => sentence.number(&[" 1#ratio", "ratio of 1#", "ratio of#1 ", "#1 ratio", "#times"]),
        "sum-line" => sentence.number(&["sum to#", "sum of#", "sum up to#", "#line"]),
        "sum" => sentence.number(&["sum to#", "sum of#", "sum up to#"]),
        _ => None,
    }
}

fn rule(name: &str, cells: Vec<usize>, values: Vec<usize>) -> Option<Rule> {
    Some(Rule::new(kind_named(name)?, cells, values))
}

/// The ways to read a group as rules of one kind, from the likeliest. They differ in how the drawings are cut into
/// clues.
fn ways_to_read(kind: &str, group: &Group, value: Option<usize>, stated: &Rules) -> Vec<Vec<Rule>> {
    let outline = stated.outline();
    let size = stated.size();
    let lists: Vec<Vec<usize>> = group.items.iter().map(|item| item.cells.clone()).collect();
    let all = || united(&lists, |_, _| true);
    let touch = |a: &[usize], b: &[usize]| a.iter().any(|&a| b.iter().any(|&b| a == b || outline.are_adjacent(a, b)));
    let ends_on = |a: &[usize], b: &[usize]| b.contains(&a[0]) || b.contains(&a[a.len() - 1]);
    let cuts: Vec<Vec<Vec<usize>>> = match (kind, group.look) {
        ("renban" | "nabner" | "distinct", Look::Line) => vec![
            united(&lists, |a, b| ends_on(a, b) || ends_on(b, a)),
            united(&lists, |_, _| false),
            united(&lists, |a, b| a.iter().any(|cell| b.contains(cell))),
        ],
        ("region-sum", _) => return region_sums(&lists, stated),
        // Two circles that touch have nothing between them.
        ("between" | "double-arrow" | "lockout", _) => vec![lists.iter().filter(|it| it.len() > 2).cloned().collect()],
        (_, Look::Line) => vec![joined(lists.clone()), lists.clone()],
        (_, Look::Diagonal) => return vec![diagonals(&lists, stated)],
        ("distinct", Look::Shading) if all()[0].len() > size => vec![united(&lists, touch)],
        ("renban", Look::Shading) => vec![united(&lists, touch)],
        ("clone", Look::Shading) => vec![clones(united(&lists, touch), stated)],
        ("clone", _) => vec![clones(lists.clone(), stated)],
        (_, Look::Circle | Look::Square | Look::Shading) => vec![all()],
        ("distinct", _) => vec![lists.iter().filter(|cells| (2..=size).contains(&cells.len())).cloned().collect()],
        _ => {
            let of_item = |Item { cells, numbers }: &Item| {
                // A cage that is larger than a row must repeat digits.
                let kind = if kind == "cage" && cells.len() > size { "sum" } else { kind };
                rule(kind, cells.clone(), if numbers.is_empty() { Vec::from_iter(value) } else { numbers.clone() })
            };
            return vec![group.items.iter().filter_map(of_item).collect()];
        }
    };
    let of_cut =
        |cut: Vec<Vec<usize>>| cut.into_iter().filter_map(|it| rule(kind, it, Vec::from_iter(value))).collect();
    cuts.into_iter().map(of_cut).collect()
}

/// The ways to read region sum lines: with their pieces joined, as they were drawn, or with all lines that touch as one
/// tree, whose parts in each region have the same sum.
fn region_sums(lines: &[Vec<usize>], stated: &Rules) -> Vec<Vec<Rule>> {
    let of_lines = |lines: Vec<Vec<usize>>| lines.into_iter().filter_map(|it| rule("region-sum", it, Vec::new()));
    let share = |a: &[usize], b: &[usize]| a.iter().any(|cell| b.contains(cell));
    let are_together = |&a: &usize, &b: &usize| stated.geometry.region_of(a) == stated.geometry.region_of(b);
    let runs: Vec<_> = lines.iter().flat_map(|line| line.chunk_by(are_together)).map(<[usize]>::to_vec).collect();
    let equal_sums = |is_one_part: &dyn Fn(&[usize], &[usize]) -> bool| {
        let of_tree = |tree: &Vec<usize>| {
            let own: Vec<_> = runs.iter().filter(|run| tree.contains(&run[0])).cloned().collect();
            let parts = Some(united(&own, is_one_part)).filter(|parts| parts.len() > 1)?;
            Some(rule("equal-sums", Vec::new(), Vec::new())?.parts(&parts))
        };
        united(lines, share).iter().filter_map(of_tree).collect()
    };
    let joined = joined(lines.to_vec());
    let is_branch =
        |at: usize, end: usize| joined.iter().enumerate().any(|(other, it)| other != at && it.contains(&end));
    let has_branches =
        joined.iter().enumerate().any(|(at, it)| is_branch(at, it[0]) || is_branch(at, it[it.len() - 1]));
    let mut ways = vec![of_lines(joined.clone()).collect(), of_lines(lines.to_vec()).collect()];
    ways.insert(if has_branches { 0 } else { 2 }, equal_sums(&share));
    ways.push(equal_sums(&|a, b| are_together(&a[0], &b[0])));
    ways
}

/// The rules for lines from corner to corner. Pieces that cover a long diagonal become its rule, and any other line
/// only has different digits.
fn diagonals(pieces: &[Vec<usize>], stated: &Rules) -> Vec<Rule> {
    let mut others = pieces.to_vec();
    let mut rules = Vec::new();
    for name in ["falling-diagonal", "rising-diagonal"] {
        let Some(long) = rule(name, Vec::new(), Vec::new()) else { continue };
        let cells: Vec<usize> = (long.kind.sets)(&long, stated).into_iter().flat_map(|(_, cells)| cells).collect();
        let is_on_it = |piece: &Vec<usize>| piece.iter().all(|cell| cells.contains(cell));
        if !cells.is_empty() && cells.iter().all(|it| pieces.iter().any(|piece| is_on_it(piece) && piece.contains(it)))
        {
            others.retain(|piece| !is_on_it(piece));
            rules.push(long);
        }
    }
    rules.extend(others.into_iter().filter(|it| it.len() > 1).filter_map(|it| rule("distinct", it, Vec::new())));
    rules
}

/// Pairs each shape with the next one that is a shifted copy of it.
fn clones(mut shapes: Vec<Vec<usize>>, stated: &Rules) -> Vec<Vec<usize>> {
    for shape in &mut shapes {
        shape.sort_unstable();
    }
    let outline = stated.outline();
    let form = |shape: &[usize]| {
        let offset = |&cell: &usize| [0, 1].map(|axis| outline.position(cell)[axis] - outline.position(shape[0])[axis]);
        shape.iter().map(offset).collect::<Vec<_>>()
    };
    let with_next = |(at, shape): (usize, &Vec<usize>)| {
        Some([&shape[..], shapes[at + 1..].iter().find(|other| form(other) == form(shape))?].concat())
    };
    shapes.iter().enumerate().filter_map(with_next).collect()
}

fn for_whole_grid(name: &str, stated: &Rules) -> Vec<Rule> {
    // In 159 Sudoku, the cells of columns 1, 5 and 9 are indexers.
    let is_indexer = |&cell: &usize| name == "column-indexer" && stated.outline().place(cell)[1].is_multiple_of(4);
    Vec::from_iter(rule(name, (0..stated.cell_count()).filter(is_indexer).collect(), Vec::new()))
}
