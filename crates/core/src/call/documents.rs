//! The commands whose reply is one picture, or one book.

use super::reply::Messages;
use super::request::{Request, Result, bad, refusal};
use crate::grid::{Puzzle, UnknownName};
use crate::read::{ProblemKind, Reader};
use crate::render::{Booklet, SearchTrees};
use crate::solve::Failure;
#[cfg(feature = "pdf")]
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::Value;
use serde_json::value::RawValue;

/// Shows `add` each puzzle, and `None` for a record that cannot be read.
fn gather(reader: Reader, mut add: impl FnMut(Option<&Puzzle>) -> std::result::Result<(), Failure>) -> Messages {
    let mut messages = Messages::default();
    for item in reader {
        match item {
            Ok(record) => add(Some(record.puzzle())).err().iter().for_each(|it| messages.push(record.problem(it))),
            Err(problem) => {
                let _ = (problem.kind() == ProblemKind::Record).then(|| add(None));
                messages.push(problem);
            }
        }
    }
    messages
}

fn booklet(request: &mut Request<'_>) -> Result<Booklet> {
    let mut booklet = Booklet::new().answers(request.flag("answers")?);
    booklet = request.take::<String>("title")?.iter().fold(booklet, |booklet, title| booklet.title(title));
    booklet = request.name("lang")?.into_iter().fold(booklet, Booklet::language);
    booklet = request.take("per_page")?.into_iter().fold(booklet, Booklet::per_page);
    booklet = request.name("paper")?.into_iter().fold(booklet, Booklet::page_size);
    booklet = request.name("margin")?.into_iter().fold(booklet, Booklet::margin);
    booklet = request.name("gutter")?.into_iter().fold(booklet, Booklet::gutter);
    booklet = request.take("start")?.into_iter().fold(booklet, Booklet::start);
    booklet = request.take("first_page")?.into_iter().fold(booklet, Booklet::first_page);
    Ok(request.name("sections")?.into_iter().fold(booklet, Booklet::sections))
}

/// They come in base64, since a request from a stranger must not name a file.
#[cfg(feature = "pdf")]
fn with_fonts(request: &mut Request<'_>, booklet: Booklet) -> Result<Booklet> {
    request.names("fonts")?.iter().try_fold(booklet, |booklet, text| {
        booklet.font(BASE64_STANDARD.decode(text).map_err(|it| bad("fonts", it))?).map_err(|it| bad("fonts", it))
    })
}

pub(super) fn print(mut request: Request<'_>) -> Result<String> {
    let (mut booklet, format) = (booklet(&mut request)?, request.take::<String>("format")?);
    let split = match format.as_deref() {
        #[cfg(feature = "pdf")]
        Some("pdf") => {
            booklet = with_fonts(&mut request, booklet)?;
            None
        }
        None | Some("svg") => request.name("split")?,
        Some(other) => {
            let formats = if cfg!(feature = "pdf") { "one of: svg, pdf" } else { "svg, the only one in this build" };
            return Err(bad("format", UnknownName::new(other, formats)));
        }
    };
    let reader = request.reader()?;
    request.finish()?;
    let messages = gather(reader, |puzzle| match puzzle {
        Some(puzzle) => booklet.add(&request.solver, puzzle.clone()),
        None => {
            booklet.skip();
            Ok(())
        }
    });
    Ok(match (format.as_deref(), split) {
        #[cfg(feature = "pdf")]
        (Some("pdf"), _) => {
            messages.after("base64", Value::from(BASE64_STANDARD.encode(booklet.to_pdf().map_err(refusal)?)))
        }
        (_, Some(split)) => messages.after("files", Value::from_iter(booklet.to_svg_files(split).map_err(refusal)?)),
        (_, None) => messages.after("text", Value::from(booklet.to_svg().map_err(refusal)?)),
    })
}

pub(super) fn tree(mut request: Request<'_>) -> Result<String> {
    let solver = request.solver.clone().engine(request.name("engine")?.unwrap_or_default());
    let mut trees = SearchTrees::new().all(request.flag("all")?).max_steps(request.take("max_steps")?.unwrap_or(0));
    trees.is_bare = request.take("legend")? == Some(false);
    let reader = request.reader()?;
    request.finish()?;
    let messages = gather(reader, |puzzle| puzzle.map_or(Ok(()), |puzzle| trees.add(&solver, puzzle)));
    if trees.is_empty() {
        return Err(refusal(messages.first().unwrap_or("there is no tree to draw")));
    }
    Ok(messages.after("text", Value::from(trees.to_svg())))
}

pub(super) fn draw(mut request: Request<'_>) -> Result<String> {
    let (claim, reader) = (request.take::<&RawValue>("solution")?.map(RawValue::get), request.reader()?);
    request.finish()?;
    let (puzzle, messages) = only_puzzle(reader)?;
    let solution = claim.map(|json| puzzle.verify(&crate::read::text_of(json))).transpose().map_err(refusal)?;
    Ok(messages.after("text", Value::from(puzzle.to_svg(solution.as_ref()))))
}

pub(super) fn only_puzzle(reader: Reader) -> Result<(Puzzle, Messages)> {
    let mut messages = Messages::default();
    let puzzle = reader.only_puzzle_with(|warning| messages.push(warning)).map_err(refusal)?;
    Ok((puzzle, messages))
}
