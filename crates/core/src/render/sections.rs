//! Grouping a booklet's puzzles into sections, which also decides their order and their numbers.

use super::card::Card;
use super::design::{Design, Sections};
use super::entry::Entry;
use crate::logic::{Language, Level};

pub(super) struct Section<'a> {
    /// The name of the puzzles' size and rules. It is empty if the booklet is not divided by kind.
    pub(super) kind: String,
    pub(super) cards: Vec<Card<'a>>,
}

/// Puts the entries in sections, and numbers them in that order. Without sections there is one, in the given order.
///
/// Kinds come in the order of their first puzzles. A kind gets a section for each level if its levels have `enough`
/// puzzles on average.
pub(super) fn gather<'a>(
    design: &Design,
    entries: &'a [Entry],
    kind_of: &dyn Fn(&Entry) -> String,
    enough: usize,
) -> Vec<Section<'a>> {
    let by_kind = matches!(design.sections, Some(Sections::Kind | Sections::Both));
    let by_level = matches!(design.sections, Some(Sections::Level | Sections::Both));
    let mut kinds: Vec<(String, Vec<&Entry>)> = Vec::new();
    for entry in entries {
        let kind = if by_kind { kind_of(entry) } else { String::new() };
        match kinds.iter_mut().find(|known| known.0 == kind) {
            Some((_, members)) => members.push(entry),
            None => kinds.push((kind, vec![entry])),
        }
    }
    let mut sections = Vec::<Section<'_>>::new();
    let mut number = u64::from(design.first_puzzle);
    for (kind, members) in kinds {
        let count = members.len();
        let groups = if by_level { by_rising_level(&members) } else { vec![members] };
        let is_divided = !by_kind || count >= enough * groups.len();
        for (at, group) in groups.into_iter().enumerate() {
            if at == 0 || is_divided {
                sections.push(Section { kind: kind.clone(), cards: Vec::new() });
            }
            for entry in group {
                let last = sections.len() - 1;
                sections[last].cards.push(Card::new(entry, number, design.language));
                number += 1;
            }
        }
    }
    sections
}

/// Groups entries by level, from the easiest. Entries without a level come last.
fn by_rising_level<'a>(entries: &[&'a Entry]) -> Vec<Vec<&'a Entry>> {
    let mut groups = vec![Vec::new(); Level::ALL.len() + 1];
    for &entry in entries {
        groups[entry.level.map_or(Level::ALL.len(), |level| level as usize)].push(entry);
    }
    groups.retain(|group| !group.is_empty());
    groups
}

/// The range of the cards' levels, such as "easy" or "easy to hard".
pub(super) fn levels<'a>(cards: impl Iterator<Item = &'a Card<'a>> + Clone, language: Language) -> Option<String> {
    let levels = || cards.clone().filter_map(|card| card.entry.level);
    let [low, high] = [levels().min()?, levels().max()?].map(|level| language.printed(level.name(), &[]));
    Some(if low == high { low } else { language.printed("levels", &[("low", &low), ("high", &high)]) })
}

pub(super) fn capitalised(mut text: String) -> String {
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

impl Section<'_> {
    pub(super) fn heading(&self, design: &Design) -> String {
        let language = design.language;
        let levels = if design.sections == Some(Sections::Kind) { None } else { levels(self.cards.iter(), language) };
        capitalised(match levels {
            Some(levels) if self.kind.is_empty() => levels,
            Some(levels) => language.listed(vec![self.kind.clone(), levels]),
            None if self.kind.is_empty() => language.printed("mixed", &[]),
            None => self.kind.clone(),
        })
    }
}
