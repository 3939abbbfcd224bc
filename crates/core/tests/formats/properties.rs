//! Property tests: damage to one record spares the others, and the timing of a pipe changes no result.

use crate::catalogue::{self, Form, Separator};
use crate::support::{PUZZLES, items, read, reader, run, seeded, trickle};
use ninefold_core::{Format, Input, Reader, Task};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use std::io::{self, Cursor, Read};

/// A typing mistake within one record.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Damage {
    Lose,
    Add(char),
    Replace(char),
    /// The end of a line is lost, but at least half of the line stays.
    CutShort,
    LoseLine,
    DoubleLine,
}

/// A mistake, the line that it is on, and its place in that line.
pub(crate) type Slip = (Damage, Index, Index);

/// A brace or an opening bracket may truly start or end a record, and so cost its neighbours.
fn damage(has_brackets: bool) -> impl Strategy<Value = Damage> {
    let brackets = if has_brackets { "[{}()<" } else { "" };
    let symbol = || select("z5.0 ,;\t\"'#|-]é".chars().chain(brackets.chars()).collect::<Vec<_>>());
    prop_oneof![
        Just(Damage::Lose),
        symbol().prop_map(Damage::Add),
        symbol().prop_map(Damage::Replace),
        Just(Damage::CutShort),
        select(vec![Damage::LoseLine, Damage::DoubleLine]),
    ]
}

pub(crate) fn damaged(record: &str, (damage, line, place): Slip) -> String {
    let mut lines: Vec<Vec<char>> = record.lines().map(|line| line.chars().collect()).collect();
    let (line, is_drawn) = (line.index(lines.len()), lines.len() > 1);
    let length = lines[line].len();
    match damage {
        Damage::LoseLine if is_drawn => drop(lines.remove(line)),
        Damage::DoubleLine if is_drawn => lines.insert(line, lines[line].clone()),
        Damage::Add(symbol) => lines[line].insert(place.index(length + 1), symbol),
        _ if length == 0 => {}
        Damage::Replace(symbol) => lines[line][place.index(length)] = symbol,
        Damage::CutShort => lines[line].truncate(place.index(length).max(length / 2)),
        _ => drop(lines[line].remove(place.index(length))),
    }
    lines.iter().map(|line| line.iter().collect::<String>() + "\n").collect()
}

fn damaged_text(form: &Form, victim: usize, slip: Slip) -> String {
    let mut records = PUZZLES.map(form.record);
    records[victim] = damaged(&records[victim], slip);
    form.join(&records)
}

pub(crate) fn slip(has_brackets: bool) -> impl Strategy<Value = Slip> {
    (damage(has_brackets), any::<Index>(), any::<Index>())
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn damage_to_one_record_changes_no_other(victim in 0..3usize, slip in slip(false)) {
        for form in catalogue::all().iter().filter(|form| !matches!(form.separator, Separator::Other(_))) {
            let text = damaged_text(form, victim, slip);
            let mut items = read(&text);
            // An array over several lines that has lost a closing bracket takes the rest of the input with it.
            // So may a value whose closing bracket a `#` has turned into a comment.
            let has = |words: &str| items.iter().any(|item| item.contains(words));
            if (form.separator == Separator::EmptyLine && has("never closed"))
                || (has("a comment holds") && has("invalid"))
            {
                continue;
            }
            // The warning for a record that has become a comment stands in its place.
            items.retain(|item| !item.starts_with("error") && !item.contains("the count says"));
            let (before, after) = (&PUZZLES[..victim], &PUZZLES[victim + 1..]);
            // A drawing may split into several bad records, and spoil others if empty lines separate its bands.
            let most = if form.separator == Separator::LineEnd { 3 } else { 5 };
            let is_refused =
                form.name == "bands apart" && items[victim..].iter().all(|item| item.starts_with("invalid"));
            let is_unharmed = (3..=most).contains(&items.len())
                && items[..victim] == *before
                && (is_refused || items[items.len() - after.len()..] == *after);
            prop_assert!(is_unharmed, "{}:\n{text}\n{items:#?}", form.name);
        }
    }

    #[test]
    fn no_result_depends_on_when_bytes_arrive(
        form in any::<Index>(),
        victim in 0..3usize,
        slip in slip(false),
        ending in select(vec!["\n", "\r\n", "\r"]),
        sizes in prop::collection::vec(prop_oneof![1..4usize, 1..200usize], 1..5),
        format in select(vec![Format::Line, Format::Same, Format::Csv, Format::Json]),
    ) {
        let text = damaged_text(form.get(&catalogue::all()), victim, slip).replace('\n', ending);
        prop_assert_eq!(items(trickle(text.as_str(), sizes.clone())), read(&text));
        let convert = |reader| run(Task::convert(), format, reader);
        prop_assert_eq!(convert(trickle(text.as_str(), sizes)), convert(reader(&text)));
    }
}

/// Stands for a person who waits for the answer before typing more.
struct Waiting;

impl Read for Waiting {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::Error::other("the reader waited for more"))
    }
}

#[test]
fn a_finished_record_is_given_before_more_is_read() {
    // A Markdown table needs a look ahead, for a tenth row. An object may yet state a rule for the lists in it.
    // A short list of 9x9 arrays may yet be the grids of a samurai.
    let may_wait =
        |form: &&Form| form.name.starts_with("Markdown") || form.head.starts_with('{') || form.name == "list of grids";
    for form in catalogue::all().iter().filter(|form| !may_wait(form)) {
        let text = Form { tail: "", ..*form }.write(&PUZZLES);
        let reader = Reader::new([Input::stream("", Cursor::new(text).chain(Waiting))]);
        let items = items(reader);
        assert_eq!(items[..3], PUZZLES, "{}", form.name);
    }
}
