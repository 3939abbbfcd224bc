//! The small convolutional network that reads one cell. `training/train.py` trains the same layers, and writes
//! `weights.bin`.

use crate::math::{sigmoid, softmax};
use crate::pixels::Pyramid;
use crate::point::Frame;
use std::sync::LazyLock;

/// The network's input is a square patch with this many pixels to a side.
pub(crate) const PATCH: usize = 32;
/// The width of a patch, in cells.
const SPAN: f32 = 1.2;

/// Each layer's channels, kernel size and stride. All are convolutions, and all but the last are followed by a ReLU.
const LAYERS: [[usize; 3]; 7] = [[16, 5, 2], [32, 3, 2], [48, 3, 1], [64, 3, 2], [96, 3, 2], [96, 2, 1], [32, 1, 1]];
/// How often each pose (a rotation, perhaps mirrored) came up in training. That prior is divided out of the output.
const TRAINED_POSES: [f32; 8] = [0.88, 0.024, 0.024, 0.024, 0.012, 0.012, 0.012, 0.012];

static NETWORK: LazyLock<Vec<Layer>> = LazyLock::new(|| unpack(include_bytes!("../weights.bin")));

/// The network's output for one cell.
#[derive(Clone)]
pub(crate) struct Prediction {
    /// The probabilities that the cell has no large digit, that it has each of 1 to 9, and that it is not a cell at
    /// all.
    pub(crate) content: [f32; 11],
    /// The probabilities of the poses that [`Outline::upright`](crate::outline::Outline::upright) undoes.
    pub(crate) poses: [f32; 8],
    /// The logarithm of the odds that the digit is written by hand.
    pub(crate) handwritten: f32,
    /// The probability of a cage, a line or a dot.
    pub(crate) marked: f32,
    /// The logarithms of the digit's height, and of the width of its strokes over that height.
    pub(crate) font_size: [f32; 2],
    /// The network's input.
    pub(crate) patch: Vec<f32>,
}

impl Prediction {
    pub(crate) fn of(pyramid: &Pyramid, cell: Frame) -> Self {
        let patch = patch(pyramid, cell);
        let (mut values, mut side) = (patch.clone(), PATCH);
        for (depth, layer) in NETWORK.iter().enumerate() {
            (values, side) = layer.apply(&values, side, depth > 0);
        }
        Self {
            content: softmax(&values),
            poses: softmax(&[0, 1, 2, 3, 4, 5, 6, 7].map(|pose| values[11 + pose] - TRAINED_POSES[pose].ln())),
            handwritten: values[19],
            marked: sigmoid(values[20]),
            font_size: [values[21], values[22]],
            patch,
        }
    }

    pub(crate) fn unreadable(&self) -> f32 {
        self.content[10]
    }

    /// The probability of a large digit.
    pub(crate) fn digit_probability(&self) -> f32 {
        self.content[1..10].iter().sum()
    }
}

/// Samples a cell, and normalises its contrast. Each value is the mean of four samples, so that no thin stroke is
/// missed.
fn patch(pyramid: &Pyramid, cell: Frame) -> Vec<f32> {
    let level = pyramid.level(cell.pitch(), 36.0);
    let place = |at: usize| ((at as f32 + 0.5) / (2 * PATCH) as f32 - 0.5) * SPAN;
    let mut values = vec![0.0; PATCH * PATCH];
    for y in 0..2 * PATCH {
        for x in 0..2 * PATCH {
            values[y / 2 * PATCH + x / 2] += level.at(cell.at(place(x), place(y))) / 4.0;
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
    /// By the kernel's row, its column, the input channel and the output channel.
    weights: Vec<f32>,
}

impl Layer {
    /// The input and the output are squares of pixels, each pixel with its channels together. Returns the output and
    /// the length of its side. If `rectifies`, a ReLU is applied to the input first.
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
            // The ReLU turns most inputs to 0, so list only the others.
            let (mut count, columns) = (0, taps(x));
            for row in taps(y) {
                let pixel = (y * self.stride + row - padding) * side + x * self.stride + columns.start - padding;
                let first = (row * self.kernel + columns.start) * channels;
                for (weight, &value) in (first as u32..).zip(&input[pixel * channels..][..columns.len() * channels]) {
                    terms[count] = (weight, value);
                    count += usize::from(value > 0.0 || !rectifies);
                }
            }
            let sum = match self.biases.len() {
                16 => sum::<16>,
                32 => sum::<32>,
                48 => sum::<48>,
                64 => sum::<64>,
                _ => sum::<96>,
            };
            sum(self, &terms[..count], &mut output);
        }
        (output, new_side)
    }
}

/// With the number of channels known, their sums stay in registers.
fn sum<const CHANNELS: usize>(layer: &Layer, terms: &[(u32, f32)], output: &mut Vec<f32>) {
    let (rows, mut sums) = (layer.weights.as_chunks::<CHANNELS>().0, layer.biases.as_chunks::<CHANNELS>().0[0]);
    for &(row, value) in terms {
        let weights = &rows[row as usize];
        for channel in 0..CHANNELS {
            sums[channel] += value * weights[channel];
        }
    }
    output.extend_from_slice(&sums);
}

/// Decodes the weights. Each layer has a scale and a bias for each channel, as floats, and then its weights as bytes.
fn unpack(mut bytes: &[u8]) -> Vec<Layer> {
    let mut take = |length: usize| bytes.split_off(..length).expect("the weights fit the layers");
    let floats = |bytes: &[u8]| bytes.as_chunks().0.iter().map(|&it| f32::from_le_bytes(it)).collect::<Vec<_>>();
    let mut inputs = 1;
    let layer = |[outputs, kernel, stride]: [usize; 3]| {
        let (scales, biases) = (floats(take(4 * outputs)), floats(take(4 * outputs)));
        let weights = take(kernel * kernel * inputs * outputs).iter().zip(scales.iter().cycle());
        inputs = outputs;
        Layer { kernel, stride, biases, weights: weights.map(|(&byte, scale)| f32::from(byte as i8) * scale).collect() }
    };
    LAYERS.map(layer).into()
}
