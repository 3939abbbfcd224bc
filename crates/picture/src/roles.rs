//! Tells givens from a player's entries.
//!
//! On paper, entries are handwritten. In an app they differ in ink, in ground or in type, and so may a highlighted
//! given. A picture alone cannot always say which group is the puzzle, so several ways to part them are offered.

use crate::network::sigmoid;
use crate::pixels::Pixels;
use crate::point::{Frame, quantile};
use crate::search::Found;
use crate::settle::most_likely;

type Colour = [f32; 3];

/// How one cell looks.
struct Style {
    ink: Colour,
    ground: Colour,
}

/// For each way to part the digits, from the likeliest, the probability for each cell that a digit in it is an entry.
pub(crate) fn splits(pixels: Pixels<'_>, found: &Found) -> Vec<Vec<f32>> {
    let Found { outline, sights } = found;
    let styles: Vec<Style> = outline.cells().map(|cell| style(pixels, cell)).collect();
    let by_hand: Vec<f32> = sights.iter().map(|sight| sigmoid(sight.handwritten)).collect();
    let (digits, blanks): (Vec<usize>, Vec<usize>) = (0..sights.len()).partition(|&cell| sights[cell].inked() > 0.5);
    let printed: Vec<usize> = digits.iter().copied().filter(|&cell| by_hand[cell] < 0.5).collect();
    let fewest_givens = [4, 8, 17][outline.size / 3 - 1];
    if printed.len() < fewest_givens {
        // The puzzle itself was copied by hand, or set in a font that looks like it.
        return vec![by_hand, vec![0.0; sights.len()]];
    }

    let mut givens = Vec::new();
    let mut offer =
        |mut groups: Vec<Vec<usize>>, oddness: &dyn Fn(usize) -> f32, may_be_givens: &dyn Fn(&[usize]) -> bool| {
            let odd = |group: &[usize]| quantile(group.iter().map(|&cell| oddness(cell)), 0.5);
            groups.sort_by(|a, b| odd(a).total_cmp(&odd(b)));
            for own in groups.iter().filter(|group| group.len() >= fewest_givens && may_be_givens(group)) {
                let Some(entries) = groups.iter().filter(|&other| other != own).max_by_key(|other| other.len()) else {
                    continue;
                };
                // Small groups are highlights, which may be on either kind of digit.
                givens.push(own.clone());
                givens.push(printed.iter().copied().filter(|cell| !entries.contains(cell)).collect());
            }
        };
    // Givens have the plainer and stronger ink.
    let faintness = |cell: usize| chroma(styles[cell].ink) - 0.5 * distance(styles[cell].ink, styles[cell].ground);
    offer(groups(&printed, |a, b| distance(styles[a].ink, styles[b].ink) < 30.0), &faintness, &|_| true);
    // Entries are on the ground of the blanks.
    let same_ground = |a: usize, b: usize| distance(styles[a].ground, styles[b].ground) < 8.0;
    let has_own_ground = |group: &[usize]| {
        blanks.iter().filter(|&&blank| group.iter().any(|&cell| same_ground(cell, blank))).count() <= blanks.len() / 4
    };
    let extremity = |cell: usize| distance(styles[cell].ground, [128.0; 3]);
    offer(groups(&printed, same_ground), &extremity, &has_own_ground);
    // Givens have the larger and bolder type.
    let size = |cell: usize| sights[cell].type_size;
    let same_type =
        |a: usize, b: usize| ((size(a)[0] - size(b)[0]) / 0.08).hypot((size(a)[1] - size(b)[1]) / 0.15) < 1.0;
    offer(groups(&printed, same_type), &|cell| -size(cell)[0] - size(cell)[1], &|_| true);
    givens.push(printed.clone());

    // Where all that stand out are one digit, the app is likely to be highlighting it.
    let is_highlight = |own: &Vec<usize>| {
        let others: Vec<usize> =
            printed.iter().filter(|cell| !own.contains(cell)).map(|&it| most_likely(&sights[it].content)).collect();
        others.len() > 1 && others.iter().all(|&digit| digit == others[0])
    };
    givens.sort_by_key(is_highlight);
    let mut splits = Vec::new();
    for own in givens {
        let entry = |cell: usize| if printed.contains(&cell) && !own.contains(&cell) { 1.0 } else { by_hand[cell] };
        let split: Vec<f32> = (0..sights.len()).map(entry).collect();
        if !splits.contains(&split) {
            splits.push(split);
        }
    }
    splits
}

/// Single-linkage clusters: cells that are alike are in one group.
fn groups(cells: &[usize], are_alike: impl Fn(usize, usize) -> bool) -> Vec<Vec<usize>> {
    let mut groups: Vec<Vec<usize>> = Vec::new();
    for &cell in cells {
        let joined = groups.extract_if(.., |group| group.iter().any(|&other| are_alike(cell, other)));
        let joined = joined.flatten().chain([cell]).collect();
        groups.push(joined);
    }
    groups
}

/// Most of a cell's middle is ground, and what differs most from that is ink.
fn style(pixels: Pixels<'_>, cell: Frame) -> Style {
    const SAMPLES: usize = 24;
    let place = |at: usize| ((at as f32 + 0.5) / SAMPLES as f32 - 0.5) * 0.72;
    let colour = |at: usize| pixels.colour(cell.at(place(at % SAMPLES), place(at / SAMPLES)));
    let mut colours: Vec<Colour> = (0..SAMPLES * SAMPLES).map(colour).collect();
    let median = |colours: &[Colour]| [0, 1, 2].map(|channel| quantile(colours.iter().map(|it| it[channel]), 0.5));
    let ground = median(&colours);
    colours.select_nth_unstable_by(SAMPLES, |&a, &b| distance(b, ground).total_cmp(&distance(a, ground)));
    Style { ink: median(&colours[..SAMPLES]), ground }
}

fn distance(a: Colour, b: Colour) -> f32 {
    (a[0] - b[0]).abs().max((a[1] - b[1]).abs()).max((a[2] - b[2]).abs())
}

fn chroma([red, green, blue]: Colour) -> f32 {
    red.max(green).max(blue) - red.min(green).min(blue)
}
