//! Imports links to SudokuWiki's solvers of variants. The page names the rules, `bd` has the cells, and `jigmap` has
//! the regions.
//!
//! A killer's `bd` has a colour for each cell, then a comma, then two digits for each cell that give the sums. Touching
//! cells of one colour are a cage. A link to the classic solver is read like any other labelled line.

use crate::grid::{Error, Rules};
use crate::read::cells::PuzzleWithRules;
use crate::read::cells::symbols::value_of;
use crate::read::import::areas::{connected, rules_of_map, with_cages};
use crate::read::import::link::{decoded, parameter};
use crate::rules::Variant;

/// The name of the page in lower case, if it is the solver of a variant.
fn page(text: &str) -> Option<String> {
    let (address, _) = text.split_once('?')?;
    if text.contains([' ', '\t', '"']) {
        return None;
    }
    let page = address.to_ascii_lowercase().split_once("sudokuwiki.org/")?.1.to_owned();
    let is_variant = ["sudokux", "jigsaw", "killer", "windoku"].iter().any(|name| page.contains(name));
    is_variant.then_some(page)
}

pub(super) fn recognises(text: &str) -> bool {
    page(text).is_some() && text.contains("bd=")
}

pub(super) fn read(link: &str) -> Result<PuzzleWithRules, Error> {
    let (page, board) = (page(link).unwrap_or_default(), decoded(parameter(link, "bd").unwrap_or_default()));
    let mut rules = match parameter(link, "jigmap").map(|map| map.chars().collect::<Vec<_>>()) {
        Some(map) if map.len() == 81 => rules_of_map(&map)?,
        None if !page.contains("jigsaw") => Rules::default(),
        _ => return Err(Error::new("SudokuWiki's jigsaw link needs the regions of 81 cells in jigmap=")),
    };
    for (name, variant) in [("sudokux", Variant::X), ("windoku", Variant::Windoku)] {
        if page.contains(name) {
            rules = rules.variant(variant)?;
        }
    }
    let digits = |text: &str, count: usize| {
        let digits: Option<Vec<usize>> = text.chars().map(|symbol| value_of(symbol).map(usize::from)).collect();
        let cause = "SudokuWiki's link is cut short, or its bd= is in an unsupported packed form";
        digits.filter(|digits| digits.len() == count).ok_or_else(|| Error::new(cause))
    };
    if !page.contains("killer") {
        return PuzzleWithRules::new(rules, &digits(&board, 81)?);
    }
    let (colours, sums) = board.split_once(',').unwrap_or_default();
    let (colours, sums) = (digits(colours, 81)?, digits(sums, 162)?);
    let sums: Vec<usize> = sums.chunks(2).map(|pair| 10 * pair[0] + pair[1]).collect();
    PuzzleWithRules::new(with_cages(rules, &connected(9, |a, b| colours[a] == colours[b]), &sums)?, &[0; 81])
}
