//! Turns our own pages into screenshots and photos. The benchmark uses this too.

use image::codecs::jpeg::JpegEncoder;
use image::{Rgb, RgbImage};
use rand::{Rng, RngExt};
use resvg::{tiny_skia, usvg};
use std::f32::consts::{PI, TAU};

type Face = fn() -> &'static [u8];

/// Each has its regular and its bold face.
const FONTS: [[Face; 2]; 4] = [
    [dejavu::sans::regular, dejavu::sans::bold],
    [dejavu::serif::regular, dejavu::serif::bold],
    [dejavu::sans_condensed::regular, dejavu::sans_condensed::bold],
    [dejavu::sans_mono::regular, dejavu::sans_mono::bold],
];

/// Draws an SVG at this width, in one of the fonts.
pub(crate) fn render(svg: &str, width: u32, font: usize) -> RgbImage {
    let mut fonts = usvg::fontdb::Database::new();
    FONTS[font % FONTS.len()].iter().for_each(|face| fonts.load_font_data(face().to_vec()));
    let family = fonts.faces().next().unwrap().families[0].0.clone();
    fonts.set_sans_serif_family(family);
    let resolvers = usvg::Resolvers { font: &usvg::FontdbResolver::new(|| fonts), ..Default::default() };
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default(), &resolvers).unwrap();
    let scale = width as f32 / tree.size().width();
    let mut canvas = tiny_skia::Pixmap::new(width, (tree.size().height() * scale).ceil() as u32).unwrap();
    canvas.fill(tiny_skia::Color::WHITE);
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut canvas.as_mut());
    let colours = canvas.data().as_chunks().0.iter().flat_map(|&[red, green, blue, _]| [red, green, blue]).collect();
    RgbImage::from_raw(width, canvas.height(), colours).unwrap()
}

/// A square JPEG of the page on a desk: at any angle, tilted, curved, partly in shadow, out of focus and noisy.
pub(crate) fn photograph(page: &RgbImage, side: u32, rng: &mut impl Rng) -> Vec<u8> {
    let mut between = |low: f32, high: f32| rng.random_range(low..high);
    let ((sin, cos), tilt) = (between(0.0, TAU).sin_cos(), [between(-0.3, 0.3), between(-0.3, 0.3)]);
    let (curl, wave, phase) = (between(0.0, 0.02), between(PI, 1.5 * TAU), between(0.0, TAU));
    let (shadow, shadow_edge, (shadow_sin, shadow_cos)) =
        (between(0.0, 0.6), between(5.0, 80.0), between(0.0, TAU).sin_cos());
    let (paper, ink) = ([0; 3].map(|_| between(185.0, 235.0)), between(10.0, 70.0));
    let (focus, noise, quality) = (between(0.3, 1.3), between(0.5, 8.0), between(50.0, 95.0));
    let (width, height) = (page.width() as f32, page.height() as f32);
    let reach = width.hypot(height) * between(1.0, 1.15);

    let sharp = RgbImage::from_fn(side, side, |x, y| {
        let [x, y] = [x, y].map(|at| at as f32 / side as f32 - 0.5);
        let depth = 1.0 + tilt[0] * x + tilt[1] * y;
        let (across, down) = ((cos * x + sin * y) / depth, (cos * y - sin * x) / depth);
        let down = down + curl * (wave * across + phase).sin();
        let seen =
            image::imageops::interpolate_bilinear(page, across * reach + width / 2.0, down * reach + height / 2.0);
        let light = 1.0 - shadow / (1.0 + (shadow_edge * (shadow_cos * x + shadow_sin * y)).exp());
        let Rgb(seen) = seen.unwrap_or(Rgb([120, 90, 60]));
        Rgb([0, 1, 2].map(|at| (light * (ink + (paper[at] - ink) * f32::from(seen[at]) / 255.0)) as u8))
    });
    let mut photo = image::imageops::fast_blur(&sharp, focus);
    for Rgb(pixel) in photo.pixels_mut() {
        let grain = between(-noise, noise);
        *pixel = pixel.map(|channel| (f32::from(channel) + grain) as u8);
    }
    let mut jpeg = Vec::new();
    JpegEncoder::new_with_quality(&mut jpeg, quality as u8).encode_image(&photo).unwrap();
    jpeg
}
