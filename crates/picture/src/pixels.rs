//! A picture in memory, and an image pyramid of its brightness.

use crate::point::Point;

/// What shows through transparent pixels. Both black and white ink stand out from it.
const BACKDROP: u32 = 200;

/// A picture in memory: rows from the top, and one byte for each channel.
#[derive(Clone, Copy, Debug)]
pub struct Pixels<'a> {
    bytes: &'a [u8],
    width: usize,
    height: usize,
    channels: usize,
}

impl<'a> Pixels<'a> {
    /// The length of `bytes` decides whether the pixels are grey, grey with alpha, RGB or RGBA. `None` if it fits none.
    pub fn new(bytes: &'a [u8], width: usize, height: usize) -> Option<Self> {
        let count = width.checked_mul(height)?;
        let channels = bytes.len().checked_div(count)?;
        ((1..=4).contains(&channels) && channels * count == bytes.len()).then_some(Self {
            bytes,
            width,
            height,
            channels,
        })
    }

    /// The colour of the nearest pixel.
    pub(crate) fn colour(self, point: Point) -> [f32; 3] {
        let (x, y) = ((point.x as usize).min(self.width - 1), (point.y as usize).min(self.height - 1));
        rgb(&self.bytes[(y * self.width + x) * self.channels..][..self.channels]).map(|channel| channel as f32)
    }

    fn brightness(self) -> Level {
        // With the number of channels known, the compiler makes a tight loop.
        fn convert<const CHANNELS: usize>(bytes: &[u8]) -> Vec<u8> {
            let luma = |[red, green, blue]: [u32; 3]| ((77 * red + 150 * green + 29 * blue) >> 8) as u8;
            bytes.as_chunks::<CHANNELS>().0.iter().map(|pixel| luma(rgb(pixel))).collect()
        }
        let convert = [convert::<1>, convert::<2>, convert::<3>, convert::<4>][self.channels - 1];
        Level { values: convert(self.bytes), width: self.width, height: self.height, scale: 1.0 }
    }
}

#[inline(always)]
fn rgb(pixel: &[u8]) -> [u32; 3] {
    let (colour, alpha) = match *pixel {
        [red, green, blue, alpha] => ([red, green, blue], alpha),
        [red, green, blue] => ([red, green, blue], 255),
        [grey, alpha] => ([grey; 3], alpha),
        _ => ([pixel[0]; 3], 255),
    };
    let alpha = u32::from(alpha);
    if alpha == 255 {
        return colour.map(u32::from);
    }
    colour.map(|channel| (u32::from(channel) * alpha + BACKDROP * (255 - alpha)) / 255)
}

/// The brightness of a picture, at one scale.
pub(crate) struct Level {
    pub(crate) values: Vec<u8>,
    pub(crate) width: usize,
    pub(crate) height: usize,
    /// Its width as a fraction of the picture's.
    pub(crate) scale: f32,
}

impl Level {
    fn halved(&self) -> Self {
        let mut values = Vec::with_capacity(self.values.len() / 4);
        for rows in self.values.chunks_exact(2 * self.width) {
            let (upper, lower) = rows.split_at(self.width);
            let sum = |&[left, right]: &[u8; 2]| u16::from(left) + u16::from(right);
            let blocks = upper.as_chunks().0.iter().zip(lower.as_chunks().0);
            values.extend(blocks.map(|(upper, lower)| ((sum(upper) + sum(lower) + 2) / 4) as u8));
        }
        Self { values, width: self.width / 2, height: self.height / 2, scale: self.scale / 2.0 }
    }

    /// The brightness at a point of the picture, by bilinear interpolation. Outside the picture, the edge is repeated.
    #[inline]
    pub(crate) fn at(&self, point: Point) -> f32 {
        let split = |place: f32, length: usize| {
            let place = (place * self.scale - 0.5).max(0.0).min(length as f32 - 1.0);
            let whole = (place as i32 as usize).min(length - 2);
            (whole, place - whole as i32 as f32)
        };
        let ((x, right), (y, low)) = (split(point.x, self.width), split(point.y, self.height));
        let block = &self.values[y * self.width + x..][..self.width + 2];
        let row = |at: usize| f32::from(block[at]) + (f32::from(block[at + 1]) - f32::from(block[at])) * right;
        row(0) + (row(self.width) - row(0)) * low
    }
}

/// The brightness at full size, and then at half the size, a quarter, and so on.
pub(crate) struct Pyramid(pub(crate) Vec<Level>);

impl Pyramid {
    /// `None` for a picture that is too small for any grid.
    pub(crate) fn new(pixels: Pixels<'_>) -> Option<Self> {
        let is_large = |width: usize, height: usize| width.min(height) >= 32;
        if !is_large(pixels.width, pixels.height) {
            return None;
        }
        let mut levels = vec![pixels.brightness()];
        while let Some(last) = levels.last().filter(|last| is_large(last.width / 2, last.height / 2)) {
            levels.push(last.halved());
        }
        Some(Self(levels))
    }

    /// The coarsest level at which a `length` in the picture still spans `least` pixels.
    pub(crate) fn level(&self, length: f32, least: f32) -> &Level {
        self.0.iter().rfind(|level| length * level.scale >= least).unwrap_or(&self.0[0])
    }

    pub(crate) fn contains(&self, point: Point) -> bool {
        (0.0..self.0[0].width as f32).contains(&point.x) && (0.0..self.0[0].height as f32).contains(&point.y)
    }
}
