//! Settles a doubtful digit by comparing it with the clear digits of the same grid.
//!
//! The network must allow for many fonts, but one grid has only one. So a printed digit looks almost exactly like its
//! other copies, and template matching can tell a 5 from a 6 where the network could not.

use crate::math::most_likely;
use crate::network::{PATCH, Prediction};
use std::array::from_fn;

/// Where a printed digit may be one of two, shifts the odds towards the digit whose clear copies it resembles more.
pub(crate) fn sharpen(predictions: &mut [Prediction]) {
    let is_printed = |prediction: &Prediction| prediction.digit_probability() > 0.9 && prediction.handwritten < 0.0;
    for cell in 0..predictions.len() {
        let mut others = predictions[cell].content;
        let first = most_likely(&others);
        others[first] = 0.0;
        let second = most_likely(&others);
        if !is_printed(&predictions[cell]) || others[second] < 0.002 {
            continue;
        }
        let best = |digit: usize| {
            let is_copy = |&other: &usize| {
                other != cell && is_printed(&predictions[other]) && predictions[other].content[digit] > 0.9
            };
            (0..predictions.len())
                .filter(is_copy)
                .map(|other| likeness(&predictions[cell], &predictions[other]))
                .reduce(f32::max)
        };
        let (Some(as_first), Some(as_second)) = (best(first), best(second)) else { continue };
        // An app's entries may have another font than its givens.
        if as_first.max(as_second) < 0.95 {
            continue;
        }
        let (content, misfits) = (&mut predictions[cell].content, (1.001 - as_second) / (1.001 - as_first));
        let odds = content[first] / content[second] * misfits.powi(3).clamp(0.05, 20.0);
        let both = content[first] + content[second];
        (content[first], content[second]) = (both * odds / (1.0 + odds), both / (1.0 + odds));
    }
}

/// The normalised cross-correlation of the middles of two cells, at the best of a few small offsets.
pub(crate) fn likeness(a: &Prediction, b: &Prediction) -> f32 {
    const MARGIN: usize = 7;
    const SIDE: usize = PATCH - 2 * MARGIN;
    type Middle = [f32; SIDE * SIDE];
    let dot = |a: &Middle, b: &Middle| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
    let centred = |at: usize| at as f32 - (SIDE - 1) as f32 / 2.0;
    // Subtract the mean and the gradients of the lighting, which differ at the edge of a shadow.
    let lights: [Middle; 3] = [[1.0; SIDE * SIDE], from_fn(|at| centred(at % SIDE)), from_fn(|at| centred(at / SIDE))];
    let middle = |prediction: &Prediction, left: usize, top: usize| {
        let values: Middle = from_fn(|at| prediction.patch[(top + at / SIDE) * PATCH + left + at % SIDE]);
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

    /// A 5 with probability `five`, or else a 6. Its patch has stripes every `period` rows, and a gradient of `slope`.
    fn prediction(five: f32, period: usize, slope: f32) -> Prediction {
        let mut content = [0.0; 11];
        (content[5], content[6]) = (five, 1.0 - five);
        let patch = (0..PATCH * PATCH)
            .map(|at| f32::from((at / PATCH).is_multiple_of(period)) + slope * (at % PATCH) as f32)
            .collect();
        Prediction { content, poses: [0.0; 8], handwritten: -5.0, marked: 0.0, font_size: [0.0; 2], patch }
    }

    #[test]
    fn a_doubtful_digit_goes_with_its_copies_in_any_light() {
        for (period, range) in [(3, 0.9..1.0), (4, 0.0..0.1), (7, 0.59..0.61)] {
            let mut predictions = [prediction(0.6, period, 0.2), prediction(1.0, 3, 0.0), prediction(0.0, 4, 0.0)];
            sharpen(&mut predictions);
            assert!(range.contains(&predictions[0].content[5]), "{period}: {:?}", predictions[0].content);
        }
    }
}
