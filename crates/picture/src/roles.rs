//! Tells givens from a player's entries.
//!
//! On paper, entries are handwritten. In an app they differ in ink, in ground or in type, and so may a highlighted
//! given. A picture alone cannot always say which group is the puzzle, so several ways to part them are offered.

use crate::found::Found;
use crate::handwriting::by_hand;
use crate::network::Sight;
use crate::pixels::Pixels;
use crate::point::quantile;
use crate::settle::most_likely;
use crate::style::{Style, distance};

/// Inks whose tints are this far apart differ in colour.
const OTHER_TINT: f32 = 22.0;

/// The large digits of a grid.
struct Digits<'a> {
    sights: &'a [Sight],
    styles: &'a [Style],
    cells: Vec<usize>,
    fewest_givens: usize,
}

/// For each way to part the digits, from the likeliest, the probability for each cell that a digit in it is an entry.
pub(crate) fn splits(pixels: Pixels<'_>, Found { outline, sights, .. }: &Found) -> Vec<Vec<f32>> {
    let styles: Vec<Style> = outline.cells().map(|cell| Style::of(pixels, cell)).collect();
    // Only on a screen is a grid square to the picture, and do many cells have exactly one ground.
    let sharing = |own: &Style| styles.iter().filter(|other| distance(own.ground, other.ground) < 1.0).count();
    let is_screenshot = outline.is_level() && styles.iter().any(|style| sharing(style) * 4 > styles.len());
    let is_stain = stains(sights, &styles);
    let mut by_hand = by_hand(sights, &styles, is_screenshot);
    (0..sights.len()).filter(|&cell| is_stain[cell]).for_each(|cell| by_hand[cell] = 1.0);
    let cells = (0..sights.len()).filter(|&cell| sights[cell].inked() > 0.5 && !is_stain[cell]).collect();
    let digits = Digits { sights, styles: &styles, cells, fewest_givens: [4, 8, 17][outline.size / 3 - 1] };
    let printed: Vec<usize> = digits.cells.iter().copied().filter(|&cell| by_hand[cell] < 0.5).collect();
    if 2 * printed.len() < digits.fewest_givens {
        // The puzzle itself was copied by hand, or set in a font that looks like it.
        return vec![is_stain.into_iter().map(f32::from).collect()];
    }

    let mut choices = if is_screenshot { digits.on_a_screen() } else { digits.by_tint() };
    choices.push(digits.cells.clone());
    choices.sort_by_key(|givens| {
        let others: Vec<usize> = printed.iter().copied().filter(|cell| !givens.contains(cell)).collect();
        digits.may_be_highlight(&others, givens[0], is_screenshot)
    });
    let mut splits = Vec::new();
    for givens in choices {
        let entry =
            |cell: usize| if digits.cells.contains(&cell) && !givens.contains(&cell) { 1.0 } else { by_hand[cell] };
        let split: Vec<f32> = (0..sights.len()).map(entry).collect();
        if !splits.contains(&split) {
            splits.push(split);
        }
    }
    splits
}

/// The network sees one cell at a time, and may make a digit of grain. What is unclear and far fainter than the
/// grid's digits is no given, unless something covers the cell.
fn stains(sights: &[Sight], styles: &[Style]) -> Vec<bool> {
    let is_clear = |sight: &Sight| sight.content[1..].iter().any(|&probability| probability > 0.95);
    let cells = || sights.iter().zip(styles);
    let usual = quantile(cells().filter(|(sight, _)| is_clear(sight)).map(|(_, style)| style.darkness()), 0.5);
    cells()
        .map(|(sight, style)| !is_clear(sight) && sight.unreadable() < 0.5 && style.darkness() < 0.3 * usual)
        .collect()
}

impl Digits<'_> {
    fn on_a_screen(&self) -> Vec<Vec<usize>> {
        let (by_ground, mut by_ink) = (self.by_ground(), self.by_ink());
        // An app that shades its givens may colour only some of its entries.
        if !by_ground.is_empty() {
            by_ink.iter_mut().for_each(|givens| givens.retain(|&cell| !self.has_ground_of_blanks(cell)));
            by_ink.retain(|givens| givens.len() >= self.fewest_givens);
        }
        [by_ink, by_ground, self.by_type()].concat()
    }

    /// Givens have the plainer and stronger ink.
    fn by_ink(&self) -> Vec<Vec<usize>> {
        let ink = |cell: usize| self.styles[cell].ink;
        let colourfulness = |cell: usize| distance(ink(cell), [ink(cell)[1], ink(cell)[2], ink(cell)[0]]);
        let oddness = |cell: usize| colourfulness(cell) - 0.5 * distance(ink(cell), self.styles[cell].ground);
        self.choices(|a, b| distance(ink(a), ink(b)) < 30.0, oddness)
    }

    /// The same in a photo of a screen, where the light varies.
    fn by_tint(&self) -> Vec<Vec<usize>> {
        let tint = |cell: usize| self.styles[cell].tint();
        self.choices(|a, b| distance(tint(a), tint(b)) < OTHER_TINT, |cell| distance(tint(cell), [0.0; 3]))
    }

    /// Entries are on the ground of the blanks.
    fn by_ground(&self) -> Vec<Vec<usize>> {
        let brightness = |cell: usize| -distance(self.styles[cell].ground, [255.0; 3]);
        let mut choices = self.choices(|a, b| self.have_one_ground(a, b), brightness);
        choices.retain(|givens| !givens.iter().any(|&cell| self.has_ground_of_blanks(cell)));
        choices
    }

    fn have_one_ground(&self, a: usize, b: usize) -> bool {
        distance(self.styles[a].ground, self.styles[b].ground) < 6.0
    }

    fn has_ground_of_blanks(&self, cell: usize) -> bool {
        let blanks = || (0..self.sights.len()).filter(|&blank| self.sights[blank].inked() <= 0.5);
        blanks().filter(|&blank| self.have_one_ground(cell, blank)).count() > blanks().count() / 4
    }

    /// Givens have the larger and bolder type.
    fn by_type(&self) -> Vec<Vec<usize>> {
        let size = |cell: usize| self.sights[cell].type_size;
        let are_alike =
            |a: usize, b: usize| ((size(a)[0] - size(b)[0]) / 0.08).hypot((size(a)[1] - size(b)[1]) / 0.15) < 1.0;
        self.choices(are_alike, |cell| -size(cell)[0] - size(cell)[1])
    }

    /// Clusters the digits by single linkage, and lists the sets that may be the givens, from the least odd.
    fn choices(&self, are_alike: impl Fn(usize, usize) -> bool, oddness: impl Fn(usize) -> f32) -> Vec<Vec<usize>> {
        let mut groups: Vec<Vec<usize>> = Vec::new();
        for &cell in &self.cells {
            let joined = groups.extract_if(.., |group| group.iter().any(|&other| are_alike(cell, other)));
            let joined = joined.flatten().chain([cell]).collect();
            groups.push(joined);
        }
        let odd = |group: &[usize]| quantile(group.iter().map(|&cell| oddness(cell)), 0.5);
        groups.sort_by(|a, b| odd(a).total_cmp(&odd(b)));
        let mut choices = Vec::new();
        for own in groups.iter().filter(|group| 2 * group.len() >= self.fewest_givens) {
            let Some(entries) = groups.iter().filter(|&other| other != own).max_by_key(|other| other.len()) else {
                continue;
            };
            choices.push(own.clone());
            // The remaining groups are highlights, which may be on either kind of digit.
            choices.push(self.cells.iter().copied().filter(|cell| !entries.contains(cell)).collect());
        }
        choices.retain(|givens| givens.len() >= self.fewest_givens);
        choices
    }

    /// Whether the digits that stand out from a given are better explained as a highlight, or in a photo as a stain.
    fn may_be_highlight(&self, others: &[usize], given: usize, is_screenshot: bool) -> bool {
        let digit = |cell: usize| most_likely(&self.sights[cell].content);
        match *others {
            [] => false,
            [_] | [_, _] if !is_screenshot => true,
            [only] => distance(self.styles[only].tint(), self.styles[given].tint()) < OTHER_TINT,
            [first, ..] => others.iter().all(|&cell| digit(cell) == digit(first)),
        }
    }
}
