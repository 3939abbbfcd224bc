//! Compares a digit with its copies. The network knows many fonts, but a grid has only one.

use crate::network::{PATCH, Sight};
use crate::settle::most_likely;
use std::array::from_fn;

/// Where a printed digit may be one of two, shifts the odds towards that whose clear copies it is more like.
pub(crate) fn sharpen(sights: &mut [Sight]) {
    let is_printed = |sight: &Sight| sight.inked() > 0.9 && sight.handwritten < 0.0;
    for cell in 0..sights.len() {
        let mut others = sights[cell].content;
        let first = most_likely(&others);
        others[first] = 0.0;
        let second = most_likely(&others);
        if !is_printed(&sights[cell]) || others[second] < 0.002 {
            continue;
        }
        let best = |digit: usize| {
            let is_copy =
                |&other: &usize| other != cell && is_printed(&sights[other]) && sights[other].content[digit] > 0.9;
            (0..sights.len()).filter(is_copy).map(|other| likeness(&sights[cell], &sights[other])).reduce(f32::max)
        };
        let (Some(as_first), Some(as_second)) = (best(first), best(second)) else { continue };
        // An app's entries may have another font than its givens.
        if as_first.max(as_second) < 0.95 {
            continue;
        }
        let (content, misfits) = (&mut sights[cell].content, (1.001 - as_second) / (1.001 - as_first));
        let odds = content[first] / content[second] * misfits.powi(3).clamp(0.05, 20.0);
        let both = content[first] + content[second];
        (content[first], content[second]) = (both * odds / (1.0 + odds), both / (1.0 + odds));
    }
}

/// The best correlation of the middles of two cells, as one is moved a little.
pub(crate) fn likeness(a: &Sight, b: &Sight) -> f32 {
    const MARGIN: usize = 7;
    const SIDE: usize = PATCH - 2 * MARGIN;
    type Middle = [f32; SIDE * SIDE];
    let dot = |a: &Middle, b: &Middle| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
    let centred = |at: usize| at as f32 - (SIDE - 1) as f32 / 2.0;
    // The level and the slopes of the light, as at the edge of a shadow, are taken out.
    let lights: [Middle; 3] = [[1.0; SIDE * SIDE], from_fn(|at| centred(at % SIDE)), from_fn(|at| centred(at / SIDE))];
    let middle = |sight: &Sight, left: usize, top: usize| {
        let values: Middle = from_fn(|at| sight.patch[(top + at / SIDE) * PATCH + left + at % SIDE]);
        lights.iter().fold(values, |values, light| {
            let share = dot(&values, light) / dot(light, light);
            from_fn(|at| values[at] - share * light[at])
        })
    };
    let (fixed, shifts) = (middle(a, MARGIN, MARGIN), || MARGIN - 2..=MARGIN + 2);
    let moved = shifts().flat_map(|top| shifts().map(move |left| middle(b, left, top)));
    moved.map(|moved| dot(&fixed, &moved) / dot(&moved, &moved).sqrt()).fold(0.0, f32::max) / dot(&fixed, &fixed).sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A 5 with this probability, or else a 6. Its patch has stripes of a period, under light that slopes.
    fn sight(five: f32, period: usize, slope: f32) -> Sight {
        let mut content = [0.0; 11];
        (content[5], content[6]) = (five, 1.0 - five);
        let patch = (0..PATCH * PATCH)
            .map(|at| f32::from((at / PATCH).is_multiple_of(period)) + slope * (at % PATCH) as f32)
            .collect();
        Sight { content, poses: [0.0; 8], handwritten: -5.0, marked: 0.0, type_size: [0.0; 2], patch }
    }

    #[test]
    fn a_doubtful_digit_goes_with_its_copies_in_any_light() {
        for (period, range) in [(3, 0.9..1.0), (4, 0.0..0.1), (7, 0.59..0.61)] {
            let mut sights = [sight(0.6, period, 0.2), sight(1.0, 3, 0.0), sight(0.0, 4, 0.0)];
            sharpen(&mut sights);
            assert!(range.contains(&sights[0].content[5]), "{period}: {:?}", sights[0].content);
        }
    }
}
