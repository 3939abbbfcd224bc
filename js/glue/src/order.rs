//! An order of a module's functions that compresses well.
//!
//! gzip finds a repeat only within the last 32 KB, and the compiler leaves the many copies of a generic function far
//! apart. So each next function is the one that has the most in common with those just before it.

use std::collections::HashMap;

/// Functions are compared by their runs of so many bytes.
const RUN: usize = 6;
/// The bytes that count as just before. Near repeats cost fewer bits, so this is less than gzip's window.
const WINDOW: usize = 16_000;

/// The places in `bodies`, in their new order.
pub fn by_likeness(bodies: &[&[u8]]) -> Vec<usize> {
    let mut window = Window::new(bodies);
    let (mut order, mut left) = (Vec::new(), Vec::from_iter(0..bodies.len()));
    let (mut oldest, mut bytes) = (0, 0);
    while let Some(best) = (0..left.len()).max_by_key(|&at| window.likeness(left[at])) {
        let function = left.swap_remove(best);
        order.push(function);
        window.count(function, 1);
        bytes += bodies[function].len();
        while bytes - bodies[order[oldest]].len() > WINDOW {
            window.count(order[oldest], -1);
            bytes -= bodies[order[oldest]].len();
            oldest += 1;
        }
    }
    order
}

/// The runs that the latest functions have.
struct Window {
    /// For each function, the numbers of its runs.
    runs: Vec<Vec<usize>>,
    /// For each run, the functions that have it, and how many of those are in the window.
    owners: Vec<Vec<usize>>,
    present: Vec<i64>,
    /// For each function, the worth of those of its runs that are in the window.
    shared: Vec<i64>,
}

impl Window {
    fn new(bodies: &[&[u8]]) -> Self {
        let (mut numbers, mut owners) = (HashMap::new(), Vec::<Vec<usize>>::new());
        let mut runs = vec![Vec::new(); bodies.len()];
        for (function, body) in bodies.iter().enumerate() {
            for run in body.windows(RUN) {
                let number = *numbers.entry(run).or_insert(owners.len());
                if number == owners.len() {
                    owners.push(Vec::new());
                }
                if owners[number].last() != Some(&function) {
                    owners[number].push(function);
                    runs[function].push(number);
                }
            }
        }
        Self { runs, present: vec![0; owners.len()], owners, shared: vec![0; bodies.len()] }
    }

    /// A function enters with a `change` of 1, and leaves with one of -1.
    fn count(&mut self, function: usize, change: i64) {
        for &run in &self.runs[function] {
            let before = self.present[run];
            self.present[run] += change;
            if before == 0 || self.present[run] == 0 {
                // A common run is likely to be near in any order, so it is worth less.
                let worth = (1e6 / (self.owners[run].len() as f64).sqrt()) as i64;
                self.owners[run].iter().for_each(|&owner| self.shared[owner] += change * worth);
            }
        }
    }

    /// How much of the function is in the window. It is a proportion, so that long functions have no advantage, and the
    /// constant keeps very short ones from having one.
    fn likeness(&self, function: usize) -> i64 {
        self.shared[function] / (self.runs[function].len() as i64 + 20)
    }
}
