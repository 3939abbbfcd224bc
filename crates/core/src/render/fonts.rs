//! Shaping text into glyphs for a PDF. Each character comes from the user's fonts if they have it, then from the
//! bundled font, and then from one of the system's fonts.

use crate::grid::Error;
use krilla::text::{Font, GlyphId, KrillaGlyph};
use rustybuzz::{Direction, UnicodeBuffer, ttf_parser};
use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::fmt;
use std::sync::Arc;
use unicode_bidi::ParagraphBidiInfo;

/// A font file, and the index of one face in it.
#[derive(Clone)]
pub(super) struct FontFile {
    bytes: Arc<Vec<u8>>,
    index: u32,
}

impl fmt::Debug for FontFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "FontFile({} bytes)", self.bytes.len())
    }
}

impl FontFile {
    pub(super) fn new(bytes: Vec<u8>) -> Result<Self, Error> {
        if with_outlines(&bytes, 0).is_some_and(|face| !may_be_embedded(&face)) {
            return Err(Error("its licence forbids embedding it, or a part of it, in a PDF".into()));
        }
        let file = Self { bytes: Arc::new(bytes), index: 0 };
        match Face::new(file.clone()) {
            Some(_) => Ok(file),
            None => Err(Error::new("it is not a TrueType or OpenType font with outlines")),
        }
    }
}

/// Parses a face, unless it has only bitmaps, as emoji fonts do. Such a font would leave gaps in the text.
fn with_outlines(bytes: &[u8], index: u32) -> Option<ttf_parser::Face<'_>> {
    let face = ttf_parser::Face::parse(bytes, index).ok()?;
    let tables = face.tables();
    (tables.glyf.is_some() || tables.cff.is_some() || tables.cff2.is_some()).then_some(face)
}

/// Whether the font's licence allows us to embed the outlines of some of its glyphs.
fn may_be_embedded(face: &ttf_parser::Face<'_>) -> bool {
    face.tables().os2.is_none_or(|terms| {
        terms.permissions() != Some(ttf_parser::Permissions::Restricted)
            && terms.is_subsetting_allowed()
            && terms.is_outline_embedding_allowed()
    })
}

fn has(face: &ttf_parser::Face<'_>, symbol: char) -> bool {
    face.glyph_index(symbol).is_some_and(|glyph| glyph.0 != 0)
}

struct Face {
    file: FontFile,
    font: Font,
    is_bold: bool,
}

impl Face {
    fn new(file: FontFile) -> Option<Self> {
        let is_bold = with_outlines(&file.bytes, file.index)?.weight().to_number() >= 600;
        Some(Self { font: Font::new(Arc::clone(&file.bytes).into(), file.index)?, file, is_bold })
    }

    fn has(&self, symbol: char) -> bool {
        with_outlines(&self.file.bytes, self.file.index).is_some_and(|face| has(&face, symbol))
    }

    fn shape(&self, text: &str, direction: Direction) -> Option<Run> {
        let face = rustybuzz::Face::from_slice(&self.file.bytes, self.file.index)?;
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        buffer.set_direction(direction);
        let shaped = rustybuzz::shape(&face, &[], buffer);
        let starts = || shaped.glyph_infos().iter().map(|glyph| glyph.cluster as usize);
        let in_ems = |units: i32| units as f32 / self.font.units_per_em();
        let glyphs =
            shaped.glyph_infos().iter().zip(shaped.glyph_positions()).zip(starts()).map(|((glyph, at), start)| {
                let end = starts().filter(|&next| next > start).min().unwrap_or(text.len());
                let [advance, right, up] = [at.x_advance, at.x_offset, at.y_offset].map(in_ems);
                KrillaGlyph::new(GlyphId::new(glyph.glyph_id), advance, right, up, 0.0, start..end, None)
            });
        Some(Run { font: self.font.clone(), is_bold: self.is_bold, text: text.to_owned(), glyphs: glyphs.collect() })
    }
}

/// A part of a text in one font and one direction.
pub(super) struct Run {
    pub(super) font: Font,
    pub(super) is_bold: bool,
    pub(super) text: String,
    pub(super) glyphs: Vec<KrillaGlyph>,
}

impl Run {
    /// The width in ems.
    pub(super) fn width(&self) -> f32 {
        self.glyphs.iter().map(|glyph| glyph.x_advance).sum()
    }
}

pub(super) struct Fonts {
    faces: Vec<Face>,
    /// How many of the first faces are the user's. The two bundled faces come next, and then any of the system's.
    given: usize,
    /// The system's fonts, which are listed only when one is needed.
    system: Option<fontdb::Database>,
    /// A cache of shaped texts, by text and boldness. Most texts are one of a few digits.
    runs: HashMap<(String, bool), Vec<Run>>,
    /// The characters that no font has.
    missing: HashSet<char>,
}

impl Fonts {
    pub(super) fn new(given: &[FontFile]) -> Self {
        let bundled = [dejavu::sans_condensed::regular(), dejavu::sans_condensed::bold()];
        let bundled = bundled.map(|bytes| FontFile { bytes: Arc::new(bytes.to_vec()), index: 0 });
        let faces = given.iter().cloned().chain(bundled).filter_map(Face::new).collect();
        Self { faces, given: given.len(), system: None, runs: HashMap::new(), missing: HashSet::new() }
    }

    /// The text, with U+FFFD for each symbol that no font has.
    pub(super) fn showable(&mut self, text: &str) -> String {
        let mut shown = |symbol: char| {
            if self.missing.contains(&symbol) || self.face_for(symbol, false, text).is_err() {
                self.missing.insert(symbol);
                return char::REPLACEMENT_CHARACTER;
            }
            symbol
        };
        text.chars().map(&mut shown).collect()
    }

    /// Shapes a text, and returns its runs from left to right.
    pub(super) fn runs(&mut self, text: &str, is_bold: bool) -> Result<&[Run], Error> {
        let key = (text.to_owned(), is_bold);
        if !self.runs.contains_key(&key) {
            let runs = self.set(text, is_bold)?;
            self.runs.insert(key.clone(), runs);
        }
        Ok(&self.runs[&key])
    }

    fn set(&mut self, text: &str, is_bold: bool) -> Result<Vec<Run>, Error> {
        let mut runs = Vec::new();
        if text.is_empty() {
            return Ok(runs);
        }
        let (levels, parts) = ParagraphBidiInfo::new(text, None).visual_runs(0..text.len());
        for part in parts {
            let is_backwards = levels[part.start].is_rtl();
            let mut pieces = Vec::<(usize, String)>::new();
            for symbol in text[part].chars() {
                // An accent must be in the font of its letter.
                let before =
                    pieces.last().map(|it| it.0).filter(|&at| !symbol.is_alphanumeric() && self.faces[at].has(symbol));
                let face = before.map_or_else(|| self.face_for(symbol, is_bold, text), Ok)?;
                match pieces.last_mut().filter(|piece| piece.0 == face) {
                    Some((_, piece)) => piece.push(symbol),
                    None => pieces.push((face, symbol.into())),
                }
            }
            if is_backwards {
                pieces.reverse();
            }
            let direction = if is_backwards { Direction::RightToLeft } else { Direction::LeftToRight };
            runs.extend(pieces.iter().filter_map(|(face, piece)| self.faces[*face].shape(piece, direction)));
        }
        Ok(runs)
    }

    /// The index of the face to set a symbol in. A face of the system is loaded if that is needed.
    fn face_for(&mut self, symbol: char, is_bold: bool, text: &str) -> Result<usize, Error> {
        let having = (0..self.faces.len()).filter(|&at| self.faces[at].has(symbol));
        let best = having.min_by_key(|&at| (at >= self.given, self.faces[at].is_bold != is_bold));
        // A font of the system may have a sibling of the right weight.
        let is_final = |&at: &usize| at < self.given + 2 || self.faces[at].is_bold == is_bold;
        if let Some(best) = best.filter(is_final) {
            return Ok(best);
        }
        match (self.system_face(symbol, is_bold, text), best) {
            (Some(face), _) if best.is_none() || face.is_bold == is_bold => {
                self.faces.push(face);
                Ok(self.faces.len() - 1)
            }
            _ => best.ok_or_else(|| {
                let code = u32::from(symbol);
                Error(format!("the fonts here cannot show {symbol:?} (U+{code:04X}); give one that can with --font"))
            }),
        }
    }

    /// Picks a system font that has the symbol. It prefers one that covers most of `text`, and then one that looks like
    /// the bundled font.
    fn system_face(&mut self, symbol: char, is_bold: bool, text: &str) -> Option<Face> {
        let system = self.system.get_or_insert_with(|| {
            let mut system = fontdb::Database::new();
            system.load_system_fonts();
            system
        });
        // Chinese and Japanese draw the same characters differently.
        let region = if text.chars().any(|it| ('ぁ'..='ヿ').contains(&it)) { "JP" } else { "SC" };
        let ranked = system.faces().filter(|info| info.post_script_name != "LastResort").filter_map(|info| {
            let covered = system.with_face_data(info.id, |bytes, index| {
                let face = with_outlines(bytes, index).filter(|face| has(face, symbol) && may_be_embedded(face))?;
                Some(text.chars().filter(|&it| has(&face, it)).count())
            })??;
            let lacks = |word| !info.families.iter().any(|(family, _)| family.contains(word));
            let weight = info.weight.0.abs_diff(if is_bold { 700 } else { 400 });
            let looks = (info.style != fontdb::Style::Normal, lacks("Sans"), lacks(region), !lacks("Mono"), weight);
            Some(((Reverse(covered), looks, &info.post_script_name), info.id))
        });
        let (_, best) = ranked.min()?;
        Face::new(system.with_face_data(best, |bytes, index| FontFile { bytes: Arc::new(bytes.to_vec()), index })?)
    }
}
