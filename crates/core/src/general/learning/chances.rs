//! How likely each candidate is to hold, by belief propagation.

use super::trail::Literal;

/// With many more, the estimates grow too sure of themselves.
const PASSES: usize = 14;

/// Each of the `needs` is met by exactly one of its candidates. The result is by variable, and above 0.
pub(super) fn estimate(variables: usize, needs: &[Vec<Literal>]) -> Vec<f32> {
    // A candidate's odds are the product of what each of its needs says of it.
    let mut odds = vec![1.0_f32; variables];
    let mut opinions: Vec<Vec<f32>> = needs.iter().map(|need| vec![1.0; need.len()]).collect();
    for _ in 0..PASSES {
        for (need, opinions) in needs.iter().zip(&mut opinions) {
            let by_others = need.iter().zip(&*opinions).map(|(candidate, own)| odds[candidate.variable()] / own);
            let total: f32 = by_others.sum();
            for (candidate, own) in need.iter().zip(opinions) {
                let by_others = odds[candidate.variable()] / *own;
                // Half steps and bounds keep the many short loops of a grid from driving it to certainty.
                *own = (*own / (total - by_others).max(1e-9)).sqrt().clamp(1e-2, 1e2);
                odds[candidate.variable()] = by_others * *own;
            }
        }
    }
    odds.iter().map(|odds| (odds / (1.0 + odds)).max(1e-6)).collect()
}
