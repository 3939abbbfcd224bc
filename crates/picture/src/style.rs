//! Measures the colours of a cell's ink and background.

use crate::math::quantile;
use crate::pixels::Pixels;
use crate::point::Frame;

pub(crate) type Colour = [f32; 3];

pub(crate) struct CellColours {
    pub(crate) ink: Colour,
    pub(crate) background: Colour,
}

impl CellColours {
    /// Most of a cell's middle is background, so that is the median colour. The samples farthest from it are the ink.
    pub(crate) fn of(pixels: Pixels<'_>, cell: Frame) -> Self {
        const SAMPLES: usize = 24;
        const INK_SAMPLES: usize = 12;
        let place = |at: usize| ((at as f32 + 0.5) / SAMPLES as f32 - 0.5) * 0.72;
        let colour = |at: usize| pixels.colour(cell.at(place(at % SAMPLES), place(at / SAMPLES)));
        let mut colours: Vec<Colour> = (0..SAMPLES * SAMPLES).map(colour).collect();
        let median = |colours: &[Colour]| [0, 1, 2].map(|channel| quantile(colours.iter().map(|it| it[channel]), 0.5));
        let background = median(&colours);
        colours
            .select_nth_unstable_by(INK_SAMPLES, |&a, &b| distance(b, background).total_cmp(&distance(a, background)));
        Self { ink: median(&colours[..INK_SAMPLES]), background }
    }

    /// The share of the light that the ink takes in each channel. A shadow does not change it.
    fn absorbed(&self) -> Colour {
        [0, 1, 2].map(|at| (self.background[at] - self.ink[at]).abs() / (self.background[at].max(self.ink[at]) + 10.0))
    }

    /// How dark the ink is against its background, from 0 to 1.
    pub(crate) fn darkness(&self) -> f32 {
        self.absorbed().iter().sum::<f32>() / 3.0
    }

    /// The colour of the ink without its darkness, on the scale of a pixel's channels.
    pub(crate) fn tint(&self) -> Colour {
        let darkness = self.darkness();
        self.absorbed().map(|share| 255.0 * (darkness - share))
    }
}

pub(crate) fn distance(a: Colour, b: Colour) -> f32 {
    (a[0] - b[0]).abs().max((a[1] - b[1]).abs()).max((a[2] - b[2]).abs())
}
