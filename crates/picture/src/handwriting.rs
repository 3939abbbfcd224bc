//! Estimates which digits are handwritten and which are printed.
//!
//! One cell can be ambiguous: a neat handwritten 5 looks much like the 5 of some font. But a grid has only one font, so
//! its printed digits share one height, stroke weight and ink, and its copies of a digit look alike. Each digit is
//! therefore compared with the clearly printed ones, and the log-odds from each of these traits are added up.

use crate::copies::likeness;
use crate::math::{most_likely, quantile, sigmoid};
use crate::network::Prediction;
use crate::style::{CellColours, distance};

/// For height, weight, darkness and tint: the least spread among printed digits, and the spread of handwritten digits
/// around the printed ones.
const SPREADS: [[f32; 2]; 4] = [[0.03, 0.2], [0.08, 0.5], [0.04, 0.25], [5.0, 25.0]];

/// For each cell, the probability that a digit in it is handwritten.
pub(crate) fn by_hand(predictions: &[Prediction], styles: &[CellColours], is_screenshot: bool) -> Vec<f32> {
    let digits = || (0..predictions.len()).filter(|&cell| predictions[cell].digit_probability() > 0.9);
    let printed: Vec<usize> = digits().filter(|&cell| predictions[cell].handwritten < -2.0).collect();
    if is_screenshot && digits().all(|cell| predictions[cell].handwritten < 3.0) {
        // An app has several inks and fonts, and a highlight is no handwriting.
        return vec![0.0; predictions.len()];
    } else if printed.len() < 3 + predictions.len() / 27 {
        return predictions.iter().map(|prediction| sigmoid(prediction.handwritten)).collect();
    }
    let median = |value: &dyn Fn(usize) -> f32| quantile(printed.iter().map(|&cell| value(cell)), 0.5);
    let tint = [0, 1, 2].map(|channel| median(&|cell| styles[cell].tint()[channel]));
    let traits = |cell: usize| {
        let ([height, weight], style) = (predictions[cell].font_size, &styles[cell]);
        [height, weight, style.darkness(), distance(style.tint(), tint)]
    };
    let usual = [0, 1, 2, 3].map(|at| median(&|cell| traits(cell)[at]));
    let spread = [0, 1, 2, 3].map(|at| SPREADS[at][0].max(1.5 * median(&|cell| (traits(cell)[at] - usual[at]).abs())));
    let odds = |cell: usize| {
        let [height, weight, darkness, tint] = [0, 1, 2, 3].map(|at| {
            let deviation = traits(cell)[at] - usual[at];
            log_density(deviation, SPREADS[at][1].max(spread[at])) - log_density(deviation, spread[at])
        });
        // Height tells the most. Pencil has the same tint as print, so a matching tint is only weak evidence of print.
        0.8 * predictions[cell].handwritten + 1.5 * height + weight + darkness + tint.max(-0.3)
    };
    // A grid without any clear handwriting is unlikely to have unclear handwriting.
    let plainly_written = digits().filter(|&cell| predictions[cell].handwritten > 0.0 && odds(cell) > 4.0).count();
    let prior = ((plainly_written as f32 + 0.02) / printed.len() as f32).ln().min(0.0);
    let unlikeness = |cell: usize| {
        let digit = |cell: usize| most_likely(&predictions[cell].content);
        let copies =
            printed.iter().filter(|&&other| other != cell && digit(other) == digit(cell) && odds(other) < -3.0);
        let best = copies.map(|&other| likeness(&predictions[cell], &predictions[other])).reduce(f32::max);
        best.map_or(0.0, |best| (60.0 * (0.9 - best)).clamp(-4.0, 6.0))
    };
    let judge = |cell: usize| match (predictions[cell].digit_probability(), prior + odds(cell)) {
        // What is hardly a digit has no traits to go by.
        (..0.01, _) => prior,
        // Traits alone are too little to go by where nothing else is written: a cell may be cut out badly.
        _ if plainly_written == 0 && predictions[cell].handwritten < -2.0 => prior,
        // Template matching is slow, and matters only in close cases. Its evidence overlaps with that of the traits, so
        // the sum is scaled down.
        (0.5.., odds @ -10.0..10.0) => 0.7 * (odds + unlikeness(cell)),
        (_, odds) => odds,
    };
    (0..predictions.len()).map(judge).map(sigmoid).collect()
}

/// The log density of Student's t-distribution, up to a constant. Its long tails keep one odd trait from deciding.
fn log_density(deviation: f32, spread: f32) -> f32 {
    -spread.ln() - 2.5 * (1.0 + (deviation / spread).powi(2) / 4.0).ln()
}
