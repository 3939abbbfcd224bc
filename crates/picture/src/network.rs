//! The network that reads one cell. `training/train.py` makes its weights, and has the same layers.

use crate::pixels::Pyramid;
use crate::point::Frame;
use std::sync::LazyLock;

/// A patch has this side, and shows this many cells.
const PATCH: usize = 32;
const SPAN: f32 = 1.2;

/// Channels, kernel and stride. All are convolutions, and all but the last end in a rectifier.
const LAYERS: [[usize; 3]; 7] = [[16, 5, 2], [32, 3, 2], [48, 3, 1], [64, 3, 2], [96, 3, 2], [96, 2, 1], [32, 1, 1]];
/// Channels are summed this many at a time, in registers.
const BLOCK: usize = 16;

static NETWORK: LazyLock<Vec<Layer>> = LazyLock::new(|| unpack(include_bytes!("../weights.bin")));

/// What the network sees in a cell.
#[derive(Clone)]
pub(crate) struct Sight {
    /// The probabilities of no large digit, of each digit, and of something that is no cell.
    pub(crate) content: [f32; 11],
    /// The probabilities of the poses that [`Outline::upright`](crate::outline::Outline::upright) undoes.
    pub(crate) poses: [f32; 8],
    /// The logarithm of the odds that the digit is written by hand.
    pub(crate) handwritten: f32,
    /// The probability of a cage, a line or a dot.
    pub(crate) marked: f32,
    /// The logarithms of a printed digit's height, and of the width of its strokes.
    pub(crate) type_size: [f32; 2],
}

impl Sight {
    pub(crate) fn of(pyramid: &Pyramid, cell: Frame) -> Self {
        let (mut values, mut side) = (patch(pyramid, cell), PATCH);
        for (depth, layer) in NETWORK.iter().enumerate() {
            (values, side) = layer.apply(&values, side, depth > 0);
        }
        Self {
            content: softmax(&values),
            poses: softmax(&values[11..]),
            handwritten: values[19],
            marked: sigmoid(values[20]),
            type_size: [values[21], values[22]],
        }
    }

    /// The probability of a large digit.
    pub(crate) fn inked(&self) -> f32 {
        self.content[1..10].iter().sum()
    }
}

/// Each value is the mean of four samples, so that no thin stroke falls between them.
fn patch(pyramid: &Pyramid, cell: Frame) -> Vec<f32> {
    let plane = pyramid.plane(cell.pitch(), 36.0);
    let place = |at: usize| ((at as f32 + 0.5) / (2 * PATCH) as f32 - 0.5) * SPAN;
    let mut values = vec![0.0; PATCH * PATCH];
    for y in 0..2 * PATCH {
        for x in 0..2 * PATCH {
            values[y / 2 * PATCH + x / 2] += plane.at(cell.at(place(x), place(y))) / 4.0;
        }
    }
    let mean = values.iter().sum::<f32>() / values.len() as f32;
    let spread = (values.iter().map(|value| (value - mean).powi(2)).sum::<f32>() / values.len() as f32).sqrt();
    values.iter().map(|value| (value - mean) / (spread + 3.0)).collect()
}

struct Layer {
    kernel: usize,
    stride: usize,
    biases: Vec<f32>,
    /// For each block of output channels, by the kernel's row, its column and the input channel.
    weights: Vec<Vec<[f32; BLOCK]>>,
}

impl Layer {
    /// Takes and gives a square of pixels with their channels side by side, and the side of that square.
    fn apply(&self, input: &[f32], side: usize, rectifies: bool) -> (Vec<f32>, usize) {
        let (channels, padding) = (input.len() / (side * side), (self.kernel - 1) / 2);
        let new_side = (side + 2 * padding - self.kernel) / self.stride + 1;
        let taps = |at: usize| {
            let start = at * self.stride;
            padding.saturating_sub(start)..self.kernel.min(side + padding - start)
        };
        let mut output = Vec::with_capacity(new_side * new_side * self.biases.len());
        let mut terms = vec![(0, 0.0); self.kernel * self.kernel * channels];
        for (y, x) in (0..new_side * new_side).map(|at| (at / new_side, at % new_side)) {
            // The rectifier turns most inputs to 0, so list the others once for all blocks.
            let (mut count, columns) = (0, taps(x));
            for row in taps(y) {
                let pixel = (y * self.stride + row - padding) * side + x * self.stride + columns.start - padding;
                let first = (row * self.kernel + columns.start) * channels;
                for (weight, &value) in (first as u32..).zip(&input[pixel * channels..][..columns.len() * channels]) {
                    terms[count] = (weight, value);
                    count += usize::from(value > 0.0 || !rectifies);
                }
            }
            for (weights, &biases) in self.weights.iter().zip(self.biases.as_chunks::<BLOCK>().0) {
                let mut sums = biases;
                for &(weight, value) in &terms[..count] {
                    let weights = &weights[weight as usize];
                    for lane in 0..BLOCK {
                        sums[lane] += value * weights[lane];
                    }
                }
                output.extend_from_slice(&sums);
            }
        }
        (output, new_side)
    }
}

/// For each layer: a scale and a bias for each channel, as floats, then the weights as bytes.
fn unpack(mut bytes: &[u8]) -> Vec<Layer> {
    let mut take = |length: usize| bytes.split_off(..length).expect("the weights fit the layers");
    let floats = |bytes: &[u8]| bytes.as_chunks().0.iter().map(|&it| f32::from_le_bytes(it)).collect::<Vec<_>>();
    let mut inputs = 1;
    let layer = |[outputs, kernel, stride]: [usize; 3]| {
        let (scales, biases) = (floats(take(4 * outputs)), floats(take(4 * outputs)));
        let rows = take(kernel * kernel * inputs * outputs).chunks_exact(outputs);
        inputs = outputs;
        let block = |first: usize| {
            let scaled = |row: &[u8]| std::array::from_fn(|at| f32::from(row[first + at] as i8) * scales[first + at]);
            rows.clone().map(scaled).collect()
        };
        Layer { kernel, stride, biases, weights: (0..outputs).step_by(BLOCK).map(block).collect() }
    };
    LAYERS.map(layer).into()
}

fn softmax<const N: usize>(logits: &[f32]) -> [f32; N] {
    let most = logits[..N].iter().fold(f32::MIN, |most, &logit| most.max(logit));
    let weights: [f32; N] = std::array::from_fn(|at| (logits[at] - most).exp());
    let total: f32 = weights.iter().sum();
    weights.map(|weight| weight / total)
}

pub(crate) fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}
