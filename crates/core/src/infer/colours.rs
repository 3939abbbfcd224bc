//! Matching the colour names in a setter's prose to the colours of the drawings.

use crate::grid::Colour;

/// The names of colours, each with its hue in degrees.
const HUES: [(&str, f32); 25] = [
    ("red", 0.0),
    ("salmon", 10.0),
    ("coral", 15.0),
    ("peach", 22.0),
    ("orange", 28.0),
    ("brown", 28.0),
    ("beige", 35.0),
    ("tan", 35.0),
    ("gold", 46.0),
    ("golden", 46.0),
    ("yellow", 55.0),
    ("lime", 90.0),
    ("green", 108.0),
    ("mint", 155.0),
    ("teal", 175.0),
    ("turquoise", 175.0),
    ("cyan", 185.0),
    ("blue", 208.0),
    ("navy", 230.0),
    ("lavender", 265.0),
    ("lilac", 270.0),
    ("violet", 272.0),
    ("purple", 285.0),
    ("magenta", 305.0),
    ("pink", 320.0),
];
const SHADES: [&str; 3] = ["white", "grey", "black"];
/// A name fits hues up to this many degrees from its own.
const WIDEST_HUE: f32 = 48.0;

pub(super) fn is_name(word: &str) -> bool {
    SHADES.contains(&word) || HUES.iter().any(|(name, _)| *name == word)
}

/// How badly a name fits a colour, from 0 to 16. `None` if it does not fit.
pub(super) fn misfit(name: &str, colour: Colour) -> Option<usize> {
    let [_, red, green, blue] = colour.to_be_bytes().map(f32::from);
    let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
    if most - least < 16.0 {
        let shade = if least > 240.0 {
            "white"
        } else if most < 70.0 {
            "black"
        } else {
            "grey"
        };
        let is_near = SHADES.contains(&name) && name != "white" && shade != "white";
        return if name == shade { Some(0) } else { is_near.then_some(12) };
    }
    let hue = (3_f32.sqrt() * (green - blue)).atan2(2.0 * red - green - blue).to_degrees();
    let (_, named) = HUES.iter().find(|(known, _)| *known == name)?;
    let apart = ((hue - named + 540.0) % 360.0 - 180.0).abs();
    (apart <= WIDEST_HUE).then_some(apart as usize / 3)
}
