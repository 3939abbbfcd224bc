//! Separates givens from a player's entries.
//!
//! On paper, entries are handwritten. In an app they differ from givens in colour, background or font, but so may a
//! highlighted given. So the digits are clustered by each of those traits. The picture alone cannot always say which
//! cluster is the puzzle, so several *splits* are offered, and `settle` tests them with a solver.

use crate::found::FoundGrid;
use crate::handwriting::by_hand;
use crate::math::{most_likely, quantile};
use crate::network::Prediction;
use crate::pixels::Pixels;
use crate::style::{CellColours, distance};

/// Inks whose tints are this far apart differ in colour.
const OTHER_TINT: f32 = 22.0;

/// The large digits of a grid.
struct Digits<'a> {
    predictions: &'a [Prediction],
    styles: &'a [CellColours],
    cells: Vec<usize>,
    fewest_givens: usize,
}

/// The splits, the likeliest first. Each has, for each cell, the probability that a digit in it is an entry.
pub(crate) fn splits(pixels: Pixels<'_>, FoundGrid { outline, predictions, .. }: &FoundGrid) -> Vec<Vec<f32>> {
    let styles: Vec<CellColours> = outline.cells().map(|cell| CellColours::of(pixels, cell)).collect();
    // Only in a screenshot is the grid level with the picture, with many cells of exactly the same background.
    let sharing =
        |own: &CellColours| styles.iter().filter(|other| distance(own.background, other.background) < 1.0).count();
    let is_screenshot = outline.is_axis_aligned() && styles.iter().any(|style| sharing(style) * 4 > styles.len());
    let is_stain = stains(predictions, &styles);
    let mut by_hand = by_hand(predictions, &styles, is_screenshot);
    for (by_hand, &is_stain) in by_hand.iter_mut().zip(&is_stain) {
        if is_stain {
            *by_hand = 1.0;
        }
    }
    let cells =
        (0..predictions.len()).filter(|&cell| predictions[cell].digit_probability() > 0.5 && !is_stain[cell]).collect();
    let digits = Digits { predictions, styles: &styles, cells, fewest_givens: [4, 8, 17][outline.size / 3 - 1] };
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
        let split: Vec<f32> = (0..predictions.len()).map(entry).collect();
        if !splits.contains(&split) {
            splits.push(split);
        }
    }
    splits
}

/// Which cells have only a stain. The network sees one cell at a time, and may take the grain of paper for a digit. A
/// mark that is unclear and far fainter than the grid's digits is not a given, unless something covers the cell.
fn stains(predictions: &[Prediction], styles: &[CellColours]) -> Vec<bool> {
    let is_clear = |prediction: &Prediction| prediction.content[1..].iter().any(|&probability| probability > 0.95);
    let cells = || predictions.iter().zip(styles);
    let usual =
        quantile(cells().filter(|(prediction, _)| is_clear(prediction)).map(|(_, style)| style.darkness()), 0.5);
    cells()
        .map(|(prediction, style)| {
            !is_clear(prediction) && prediction.unreadable() < 0.5 && style.darkness() < 0.3 * usual
        })
        .collect()
}

impl Digits<'_> {
    fn on_a_screen(&self) -> Vec<Vec<usize>> {
        let (by_background, mut by_ink) = (self.by_background(), self.by_ink());
        // An app that shades its givens may colour only some of its entries.
        if !by_background.is_empty() {
            for givens in &mut by_ink {
                givens.retain(|&cell| !self.has_background_of_blanks(cell));
            }
            by_ink.retain(|givens| givens.len() >= self.fewest_givens);
        }
        [by_ink, by_background, self.by_font()].concat()
    }

    /// Givens have the plainer and stronger ink.
    fn by_ink(&self) -> Vec<Vec<usize>> {
        let ink = |cell: usize| self.styles[cell].ink;
        let colourfulness = |cell: usize| distance(ink(cell), [ink(cell)[1], ink(cell)[2], ink(cell)[0]]);
        let oddness = |cell: usize| colourfulness(cell) - 0.5 * distance(ink(cell), self.styles[cell].background);
        self.choices(|a, b| distance(ink(a), ink(b)) < 30.0, oddness)
    }

    /// Like [`Digits::by_ink`], but it ignores brightness, which varies across a photo of a screen.
    fn by_tint(&self) -> Vec<Vec<usize>> {
        let tint = |cell: usize| self.styles[cell].tint();
        self.choices(|a, b| distance(tint(a), tint(b)) < OTHER_TINT, |cell| distance(tint(cell), [0.0; 3]))
    }

    /// Entries have the same background as the blank cells.
    fn by_background(&self) -> Vec<Vec<usize>> {
        let brightness = |cell: usize| -distance(self.styles[cell].background, [255.0; 3]);
        let mut choices = self.choices(|a, b| self.have_same_background(a, b), brightness);
        choices.retain(|givens| !givens.iter().any(|&cell| self.has_background_of_blanks(cell)));
        choices
    }

    fn have_same_background(&self, a: usize, b: usize) -> bool {
        distance(self.styles[a].background, self.styles[b].background) < 6.0
    }

    fn has_background_of_blanks(&self, cell: usize) -> bool {
        let blanks = || (0..self.predictions.len()).filter(|&blank| self.predictions[blank].digit_probability() <= 0.5);
        blanks().filter(|&blank| self.have_same_background(cell, blank)).count() > blanks().count() / 4
    }

    /// Givens have the larger and bolder font.
    fn by_font(&self) -> Vec<Vec<usize>> {
        let size = |cell: usize| self.predictions[cell].font_size;
        let are_alike =
            |a: usize, b: usize| ((size(a)[0] - size(b)[0]) / 0.08).hypot((size(a)[1] - size(b)[1]) / 0.15) < 1.0;
        self.choices(are_alike, |cell| -size(cell)[0] - size(cell)[1])
    }

    /// Clusters the digits by single linkage, and lists the sets of cells that may be the givens. Clusters with low
    /// `oddness` come first.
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

    /// Whether `others`, which look different from the cell `given`, are more likely a highlight (or, in a photo, a
    /// stain) than entries.
    fn may_be_highlight(&self, others: &[usize], given: usize, is_screenshot: bool) -> bool {
        let digit = |cell: usize| most_likely(&self.predictions[cell].content);
        match *others {
            [] => false,
            [_] | [_, _] if !is_screenshot => true,
            [only] => distance(self.styles[only].tint(), self.styles[given].tint()) < OTHER_TINT,
            [first, ..] => others.iter().all(|&cell| digit(cell) == digit(first)),
        }
    }
}
