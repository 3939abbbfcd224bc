//! Reads photos and screenshots. This file decodes the image, and `ninefold_picture` recognises the digits. Where a
//! digit is uncertain, that crate proposes readings, and this file tests each for a unique solution.

use crate::general::{Model, NarrowSearch, Progress, model_of};
use crate::grid::{General, PictureDetails, PuzzleRef, Rules, Source, Symbols};
use crate::read::cells::{Cells, PuzzleWithRules};
use crate::read::input::Bytes;
use crate::read::problem::{InputError, ProblemKind};
use crate::read::record::block::Block;
use image::{DynamicImage, ImageDecoder, ImageError, ImageReader};
use ninefold_kernel::Backend;
use ninefold_picture::{Grid, Pixels, Reading};
use std::io::{Cursor, Read};
use std::sync::Arc;

/// Phones take up to 200 megapixels.
const MOST_PIXELS: u64 = 250_000_000;
const LARGEST_FILE: u64 = 256 << 20;
/// Limits the search for all the readings of one grid. Only a variant that the options add comes near the limit.
const MOST_ROUNDS: u32 = 20_000;
const GUESSES_IN_A_ROUND: u64 = 20;

/// Adds a record for each grid. A picture has no lines, so they are all on line 0.
pub(super) fn read(bytes: Bytes, block: &mut Block) -> Result<(), InputError> {
    let image = decode(bytes)?;
    let pixels = Pixels::new(image.as_bytes(), image.width() as usize, image.height() as usize);
    let mut grids = pixels.map(ninefold_picture::read).unwrap_or_default();
    if grids.is_empty() {
        return Err(InputError::new(ninefold_picture::NO_PUZZLE));
    }
    block.has_loose_text = true;
    if let Some(warning) = ninefold_picture::drop_solutions(&mut grids) {
        block.report(ProblemKind::Warning, InputError::new(warning));
    }
    for grid in grids {
        let puzzle = puzzle(grid, block);
        block.push_interpreted(0, puzzle.map(Cells::General));
    }
    Ok(())
}

/// Ignores the rotation in the metadata, since it is often wrong. The digits show which way is up.
fn decode(bytes: Bytes) -> Result<DynamicImage, InputError> {
    let damaged =
        |error: ImageError| InputError::new(format!("the picture is damaged or cut off: {}", error.to_string().trim()));
    let mut file = Vec::new();
    bytes
        .take(LARGEST_FILE + 1)
        .read_to_end(&mut file)
        .map_err(|it| InputError::new(format!("cannot be read: {it}")))?;
    if file.len() as u64 > LARGEST_FILE {
        return Err(InputError::new("the picture is larger than the limit of 256 MiB; scale it down"));
    }
    if is_cut_off_jpeg(&file) {
        return Err(InputError::new("the picture is damaged or cut off: unexpected end of file"));
    }
    let reader = ImageReader::new(Cursor::new(file)).with_guessed_format().map_err(|error| damaged(error.into()))?;
    let decoder = reader.into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MOST_PIXELS {
        let limit = MOST_PIXELS / 1_000_000;
        return Err(InputError::new(format!(
            "{width}x{height} pixels exceed the limit of {limit} million; scale it down"
        )));
    }
    let image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    let has_byte_channels = image.color().bytes_per_pixel() == image.color().channel_count();
    Ok(if has_byte_channels { image } else { image.into_rgba8().into() })
}

/// Detects a truncated JPEG. The decoder would paint the missing part grey, and silently lose the puzzles in it.
fn is_cut_off_jpeg(file: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xDA;
    const PADDING: u8 = 0xFF;
    let Some(mut rest) = file.strip_prefix(b"\xFF\xD8") else { return false };
    // Skip the header, since a thumbnail in it has an end marker of its own.
    while let [0xFF, marker, high, low, ..] = *rest
        && ![START_OF_SCAN, PADDING].contains(&marker)
    {
        rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
    }
    memchr::memmem::find(rest, b"\xFF\xD9").is_none()
}

fn puzzle(mut grid: Grid, block: &mut Block) -> Result<General, InputError> {
    let (size, [rows, columns]) = (grid.size(), block.context.box_shape.unwrap_or(grid.box_shape));
    if rows.saturating_mul(columns) != size {
        return Err(InputError::new(format!("a {size}x{size} grid cannot have boxes of {rows}x{columns}")));
    }
    grid.box_shape = [rows, columns];
    let empty = PuzzleWithRules::new(Rules::of_box(rows, columns)?, &vec![0; grid.cells.len()])?;
    let rules = match block.context.interpret(Cells::WithRules(Box::new(empty)), None)? {
        Cells::General(general) => general.rules,
        _ => Arc::new(Rules::default()),
    };
    // Markings on the grid raise no doubt if the user has named a variant, or asked to ignore them.
    grid.has_marks &= block.context.variants.is_empty() && !block.context.as_read;

    let (model, mut rounds) = (model_of(&rules), MOST_ROUNDS);
    let Reading { givens, entries, doubtful, mut doubt, .. } = grid.settle(|givens| {
        let puzzle = General { rules: Arc::clone(&rules), digits: givens.to_vec(), symbols: Symbols::Digits };
        only_solution(&model, PuzzleRef::General(&puzzle), &mut rounds)
    });
    if rounds == 0 {
        doubt = Some("the readings of the picture take too long to test under these rules".to_owned());
    }
    if block.context.as_read {
        doubt = None;
    }
    let source = Source {
        needs_test: doubt.is_some(),
        unread: doubt.into_iter().collect(),
        picture_details: Some(PictureDetails { entries, doubtful }),
        ..Source::default()
    };
    Ok(General { rules: Arc::new(Rules::clone(&rules).with_source(source)?), digits: givens, symbols: Symbols::Digits })
}

/// The limit is on guesses and not on time, so that a picture reads the same on every machine.
fn only_solution(model: &Model, puzzle: PuzzleRef<'_>, rounds: &mut u32) -> Option<Vec<u8>> {
    let (mut search, mut found) = (NarrowSearch::new(model, &puzzle.masks(), Backend::best()), None);
    loop {
        match search.advance(GUESSES_IN_A_ROUND) {
            Progress::Exhausted => return found,
            Progress::Solved(_) if found.is_some() => return None,
            Progress::Solved(solution) => found = Some(solution.to_vec()),
            Progress::Paused => *rounds = rounds.checked_sub(1)?,
        }
    }
}
