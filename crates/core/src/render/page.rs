//! The few kinds of mark that everything is drawn with, and the measuring and wrapping of text. Lengths are in points
//! (1/72 inch), from the top left of the page.

use crate::grid::Colour;

pub(super) type Point = [f32; 2];

/// 0 is black and 1 is white.
pub(super) type Grey = f32;

#[derive(Clone)]
pub(super) enum Mark {
    /// A grey rectangle.
    Fill {
        corner: Point,
        size: Point,
        grey: Grey,
    },
    /// A straight grey line.
    Line {
        ends: [Point; 2],
        width: f32,
        grey: Grey,
        is_dashed: bool,
    },
    /// A line through some points, with round ends and corners. If the points are all the same, it is a disc.
    Stroke {
        points: Vec<Point>,
        width: f32,
        colour: Colour,
    },
    /// A coloured square.
    Patch {
        corner: Point,
        side: f32,
        colour: Colour,
    },
    Polygon {
        corners: Vec<Point>,
        colour: Colour,
    },
    Text(Text),
}

impl Mark {
    pub(super) fn colour(&self) -> Colour {
        match *self {
            Self::Fill { grey, .. } | Self::Line { grey, .. } | Self::Text(Text { grey, .. }) => {
                0x01_01_01 * Colour::from((255.0 * grey) as u8)
            }
            Self::Stroke { colour, .. } | Self::Patch { colour, .. } | Self::Polygon { colour, .. } => colour,
        }
    }
}

#[derive(Clone)]
pub(super) struct Text {
    pub(super) text: String,
    /// The point on the baseline that the text is anchored to.
    pub(super) at: Point,
    /// How much of the text's width lies left of `at`: 0, a half or all.
    pub(super) anchor: f32,
    pub(super) size: f32,
    pub(super) is_bold: bool,
    pub(super) grey: Grey,
    /// The most width that it may take, in whatever font it is set.
    #[cfg_attr(not(feature = "pdf"), expect(dead_code, reason = "only a PDF knows its fonts"))]
    pub(super) room: f32,
    /// Whether the text may be a setter's. A character that no font has, such as an emoji, is then replaced and is not
    /// an error.
    #[cfg_attr(not(feature = "pdf"), expect(dead_code, reason = "only a PDF knows its fonts"))]
    pub(super) is_quoted: bool,
}

pub(super) const DASH: [f32; 2] = [2.0, 1.5];
/// The thinnest line and the smallest type that print-on-demand services accept.
pub(super) const THINNEST_LINE: f32 = 0.75;
pub(super) const SMALLEST_TYPE: f32 = 7.0;

/// The size of the smallest type, or infinity if there is none.
pub(super) fn smallest_type(marks: &[Mark]) -> f32 {
    let size = |mark: &Mark| match mark {
        Mark::Text(text) if !text.text.is_empty() => text.size,
        _ => f32::INFINITY,
    };
    marks.iter().map(size).fold(f32::INFINITY, f32::min)
}

impl Text {
    pub(super) fn new(text: impl Into<String>, at: Point, anchor: f32, size: f32) -> Self {
        Self { text: text.into(), at, anchor, size, is_bold: false, grey: 0.0, room: f32::INFINITY, is_quoted: false }
    }

    /// Shrinks the type if the text is wider than `room`.
    pub(super) fn fitted(self, room: f32) -> Self {
        let width = self.width();
        Self { size: if width > room { self.size * room / width } else { self.size }, room, ..self }
    }

    /// Like [`Text::fitted`], but cuts off the end of the text before its type gets too small to print.
    pub(super) fn shortened(self, room: f32) -> Self {
        let mut line = self.fitted(room);
        if line.size < SMALLEST_TYPE {
            line.size = SMALLEST_TYPE;
            let mut left = room - line.width_of('…');
            let fits = |&symbol: &char| {
                left -= line.width_of(symbol);
                left >= 0.0
            };
            line.text = line.text.chars().take_while(fits).chain(['…']).collect();
        }
        line
    }

    /// Wraps the text into lines of this width. `leading` is the distance between lines, in ems.
    pub(super) fn wrapped(mut self, width: f32, leading: f32) -> Vec<Self> {
        let stay_together = |&before: &char, &after: &char| before != ' ' && !(is_wide(after) && after.is_alphabetic());
        let text = std::mem::take(&mut self.text);
        let mut lines = Vec::<Self>::new();
        for paragraph in text.lines().map(|paragraph| Vec::from_iter(paragraph.trim().chars())) {
            let mut left = f32::NEG_INFINITY;
            for word in paragraph.chunk_by(stay_together) {
                let whole: f32 = word.iter().filter(|&&symbol| symbol != ' ').map(|&it| self.width_of(it)).sum();
                for (at, &symbol) in word.iter().enumerate() {
                    // A word that is longer than a line is broken where the line ends.
                    let needed = if at == 0 { whole } else { self.width_of(symbol) - 0.01 };
                    if symbol != ' ' && needed > left {
                        let baseline = self.at[1] + leading * self.size * lines.len() as f32;
                        lines.push(Self { at: [self.at[0], baseline], room: width, ..self.clone() });
                        left = width;
                    }
                    left -= self.width_of(symbol);
                    if let Some(line) = lines.last_mut() {
                        line.text.push(symbol);
                    }
                }
            }
        }
        for line in &mut lines {
            line.text.truncate(line.text.trim_end().len());
        }
        lines
    }

    /// The estimated width, since the viewer of an SVG chooses the font. For digits in Helvetica it is exact.
    pub(super) fn width(&self) -> f32 {
        self.text.chars().map(ems).sum::<f32>() * self.size * self.stretch()
    }

    fn width_of(&self, symbol: char) -> f32 {
        ems(symbol) * self.size * self.stretch()
    }

    fn stretch(&self) -> f32 {
        if self.is_bold { 1.1 } else { 1.0 }
    }
}

/// The approximate width of a symbol, in ems.
fn ems(symbol: char) -> f32 {
    match symbol {
        ' ' | ',' | '.' | ':' | 'i' | 'l' => 0.278,
        _ if is_wide(symbol) || symbol == '…' => 1.0,
        _ if symbol.is_uppercase() => 0.7,
        _ => 0.556,
    }
}

/// Whether a symbol is East Asian. Those are square, and a line may break between any two.
fn is_wide(symbol: char) -> bool {
    symbol >= '\u{2E80}'
}
