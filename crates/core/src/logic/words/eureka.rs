//! Eureka notation, which is the same in every language: `(1=2)r1c1 - (2)r1c5 = (2)r9c5 => r1c9<>1`.

use super::names::mask_of;
use crate::general::Mask;
use crate::grid::{Notation, bits};
use crate::logic::roles::distinct;
use crate::logic::step::Proof;
use crate::logic::{Candidate, LinkReason, Step};

impl Step {
    /// The step in Eureka notation, if it is an alternating chain.
    pub(crate) fn eureka(&self) -> Option<String> {
        let (Proof::Chain(chain), notation) = (&self.proof, self.notation) else { return None };
        // A link within a cell or a set goes inside the parentheses.
        let mut text = String::new();
        let mut inside = digits(notation, mask_of(&chain.nodes[0]));
        let mut place = &chain.nodes[0][..];
        for (is_strong, [from, to], reason) in chain.links().take(chain.nodes.len() - 1) {
            let sign = if is_strong { '=' } else { '-' };
            let digit = digits(notation, mask_of(to));
            match reason {
                LinkReason::Cell => inside += &format!("{sign}{digit}"),
                LinkReason::Set(set) => {
                    if inside.contains('-') {
                        // The cell's own link must not seem to be the set's.
                        let own = inside.rsplit_once('-').map_or(String::new(), |(before, _)| before.to_owned());
                        text += &format!("({own}){} - ", cells(notation, place));
                        inside = digits(notation, mask_of(from));
                    }
                    let between = digits(notation, mask_of(set) ^ mask_of(from) ^ mask_of(to));
                    inside += &format!("={between}{}{digit}", if notation.width() > 1 { "," } else { "" });
                    place = set;
                }
                _ => {
                    text += &format!("({inside}){} {sign} ", cells(notation, place));
                    (inside, place) = (digit, to);
                }
            }
        }
        let closing = if chain.is_loop() { " - loop" } else { "" };
        Some(format!("{text}({inside}){}{closing} => {}", cells(notation, place), self.result()))
    }

    fn result(&self) -> String {
        let (sign, changed) = if self.placements.is_empty() { ("<>", &self.removals) } else { ("=", &self.placements) };
        let of_digit = |digit: usize| {
            let own: Vec<_> = changed.iter().copied().filter(|it| it.digit_index() == digit).collect();
            format!("{}{sign}{}", cells(self.notation, &own), digits(self.notation, 1 << digit))
        };
        bits(mask_of(changed)).map(of_digit).collect::<Vec<_>>().join(", ")
    }
}

fn digits(notation: Notation, mask: Mask) -> String {
    let separator = if notation.width() > 1 { "," } else { "" };
    bits(mask).map(|digit| notation.digit(digit as u8 + 1)).collect::<Vec<_>>().join(separator)
}

/// `r1c23` is r1c2 and r1c3. Above nine rows, each cell is written out.
fn cells(notation: Notation, candidates: &[Candidate]) -> String {
    let places = distinct(candidates.iter().map(|it| it.cell)).into_iter().map(|cell| notation.outline.place(cell));
    let (places, is_small): (Vec<_>, _) = (places.collect(), notation.outline.extent().iter().all(|&side| side <= 9));
    let mut groups: Vec<(String, String)> = Vec::new();
    for row in places.chunk_by(|a, b| is_small && a[0] == b[0]) {
        let columns: String = row.iter().map(|[_, column]| (column + 1).to_string()).collect();
        match groups.iter_mut().find(|group| is_small && group.1 == columns) {
            Some(group) => group.0 += &(row[0][0] + 1).to_string(),
            None => groups.push(((row[0][0] + 1).to_string(), columns)),
        }
    }
    groups.iter().map(|(rows, columns)| format!("r{rows}c{columns}")).collect::<Vec<_>>().join(",")
}
