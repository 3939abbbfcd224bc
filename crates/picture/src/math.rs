//! Small numerical helpers.

/// The index of the largest value.
pub(crate) fn most_likely(probabilities: &[f32]) -> usize {
    (0..probabilities.len()).max_by(|&a, &b| probabilities[a].total_cmp(&probabilities[b])).unwrap_or_default()
}

/// The value that has this `share` of the values below it, or 0 if there are no values.
pub(crate) fn quantile(values: impl IntoIterator<Item = f32>, share: f32) -> f32 {
    let mut values: Vec<f32> = values.into_iter().collect();
    let at = (values.len() as f32 * share) as usize;
    if at < values.len() { *values.select_nth_unstable_by(at, f32::total_cmp).1 } else { 0.0 }
}

pub(crate) fn softmax<const N: usize>(logits: &[f32]) -> [f32; N] {
    let most = logits[..N].iter().fold(f32::MIN, |most, &logit| most.max(logit));
    let weights: [f32; N] = std::array::from_fn(|at| (logits[at] - most).exp());
    let total: f32 = weights.iter().sum();
    weights.map(|weight| weight / total)
}

pub(crate) fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}
