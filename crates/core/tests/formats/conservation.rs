//! No puzzle vanishes. Files in any forms are concatenated and damaged at random, and each puzzle must still be read,
//! or have its line named in a message.

use crate::catalogue::{self, Form};
use crate::properties::{Damage, Slip, damaged, slip};
use crate::support::{reader, seeded};
use ninefold_core::{Generator, Problem, ProblemKind, Solver};
use proptest::prelude::*;
use proptest::sample::Index;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

static PUZZLES: LazyLock<Vec<String>> = LazyLock::new(|| {
    Generator::new(Solver::new(), 5).take(12).unwrap().iter().map(|made| made.puzzle.to_string()).collect()
});

/// A puzzle that was put into the input.
struct Entry {
    puzzle: &'static str,
    lines: RangeInclusive<u64>,
    is_damaged: bool,
}

/// Appends a file in one form, with a record for each item of `slips`. `None` leaves its record undamaged.
fn append(text: &mut String, entries: &mut Vec<Entry>, form: &Form, slips: &[Option<Slip>]) {
    let puzzles = &PUZZLES[entries.len()..][..slips.len()];
    let record = |(puzzle, slip): (&String, &Option<Slip>)| {
        let record = (form.record)(puzzle);
        slip.map_or(record.clone(), |slip| damaged(&record, slip))
    };
    let records: Vec<_> = puzzles.iter().zip(slips).map(record).collect();
    let (mut searched, file) = (text.len(), form.join(&records));
    *text += &file;
    for ((puzzle, record), slip) in puzzles.iter().zip(&records).zip(slips) {
        let start = searched + text[searched..].find(record.trim_end_matches('\n')).unwrap();
        searched = start + record.trim_end_matches('\n').len();
        let [first, last] = [start, searched].map(|at| text[..at].matches('\n').count() as u64 + 1);
        entries.push(Entry { puzzle, lines: first..=last, is_damaged: slip.is_some() });
    }
}

/// The line of a message, and the range that it names if it has one.
fn named_lines(problem: &Problem) -> Vec<RangeInclusive<u64>> {
    let range = problem.cause().split_once("(lines ").map(|(_, range)| {
        let words: Vec<_> = range.split(' ').collect();
        words[0].parse().unwrap()..=words[2].parse().unwrap()
    });
    let is_also_for_later = ["and perhaps later", "any other such", "the rest of the input is skipped"]
        .iter()
        .any(|it| problem.cause().contains(it));
    // A message without a line refuses the input as a whole.
    [problem.line().map_or(1..=u64::MAX, |line| line..=if is_also_for_later { u64::MAX } else { line })]
        .into_iter()
        .chain(range)
        .collect()
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn no_puzzle_vanishes(
        files in prop::collection::vec(
            (any::<Index>(), prop::collection::vec(prop::option::weighted(0.25, slip(true)), 1..4), any::<bool>()),
            1..5,
        ),
    ) {
        // With nothing between grids, a lost row and a doubled one cancel out, and no reader can tell.
        let slips = || files.iter().flat_map(|file| file.1.iter().flatten());
        let has = |is_it: fn(&Damage) -> bool| slips().any(|slip| is_it(&slip.0));
        if has(|it| matches!(it, Damage::LoseLine)) && has(|it| matches!(it, Damage::DoubleLine)) {
            return Ok(());
        }
        let forms = [catalogue::all(), catalogue::jigsaws(), catalogue::killers(), catalogue::links()].concat();
        let (mut text, mut entries) = (String::new(), Vec::new());
        for (form, slips, has_gap) in &files {
            append(&mut text, &mut entries, form.get(&forms), slips);
            text += if *has_gap { "\n" } else { "" };
        }
        let items: Vec<_> = reader(&text).ignore_end(true).collect();
        let problems = || items.iter().filter_map(|item| item.as_ref().err());
        // Errors make the exit status 2. A puzzle in a comment or in a record's other field gets a warning instead.
        let warnings = ["comment", "quoted field", "another column", "a header"];
        let is_noticeable = |problem: &&Problem| {
            problem.kind() != ProblemKind::Warning || warnings.iter().any(|it| problem.cause().contains(it))
        };
        for Entry { puzzle, lines, is_damaged } in &entries {
            let is_it = |record: &ninefold_core::Record| {
                // Rows that were assembled wrongly make a puzzle that fails, which is reported with its line.
                let is_reported = || *is_damaged || Solver::new().solve(record.puzzle()).is_err();
                [Some(record.puzzle()), record.claimed_solution()].iter().flatten().any(|it| it.to_string() == *puzzle)
                    || (lines.contains(&record.line()) && is_reported())
            };
            let is_named = |named: RangeInclusive<u64>| named.start() <= lines.end() && lines.start() <= named.end();
            let is_kept = items.iter().flatten().any(is_it)
                || problems().filter(is_noticeable).flat_map(named_lines).any(is_named);
            let shown = || crate::support::items(reader(&text).ignore_end(true));
            prop_assert!(is_kept, "lines {lines:?} of\n{text}\n{:#?}", shown());
        }
    }
}
