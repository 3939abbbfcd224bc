//! The commands, each from its keys to a task.

use super::reply::{Messages, Output};
use super::request::{Request, Result, bad, parse, refusal};
use super::{documents, layout};
use crate::grid::UnknownName;
use crate::logic::{Level, Order, Rating};
use crate::make::{Classes, GenerateError, Generator};
use crate::read::Reader;
use crate::stream::{Event, Stream, Task};
use crate::write::Format;
use serde_json::value::RawValue;
use std::time::Duration;

type Command = fn(Request<'_>) -> Result<String>;

const COMMANDS: &[(&str, Command)] = &[
    ("solve", |request| answer(request, solve)),
    ("check", check),
    ("count", |request| answer(request, count)),
    ("candidates", |request| answer(request, |_| Ok(Task::candidates()))),
    ("convert", |request| answer(request, |it| Ok(it.name("symbols")?.map_or(Task::convert(), Task::convert_to)))),
    ("trace", trace),
    ("rate", rate),
    ("explain", explain),
    ("hint", hint),
    ("generate", generate),
    ("minimize", |request| {
        answer(request, |it| Ok(Task::minimize_with(it.name("symmetry")?.unwrap_or_default(), it.seed()?)))
    }),
    ("canon", canon),
    ("shuffle", |request| answer(request, shuffle)),
    ("print", documents::print),
    ("tree", documents::tree),
    ("draw", documents::draw),
    ("layout", layout::run),
];

pub(super) fn run(mut request: Request<'_>) -> Result<String> {
    let name: String = request.take("command")?.unwrap_or_default();
    let Some((_, command)) = COMMANDS.iter().find(|(known, _)| *known == name) else {
        let names: Vec<_> = COMMANDS.iter().map(|(name, _)| *name).collect();
        return Err(bad("command", UnknownName::new(&name, format!("one of: {}", names.join(", ")))));
    };
    command(request)
}

/// JSON comes as `records`, and any other format as `text`.
fn format(request: &mut Request<'_>, allowed: &[Format]) -> Result<Format> {
    match request.name("format")?.unwrap_or(Format::Json) {
        Format::Json => Ok(Format::JsonArray),
        format if allowed.contains(&format) => Ok(format),
        format => Err(bad("format", format_args!("this command cannot write {format}"))),
    }
}

fn stream(mut request: Request<'_>, reader: Reader, mut stream: Stream) -> Result<String> {
    if request.flag("keep_results")? {
        stream = stream.keep_results();
    }
    let (format, mut output) = (format(&mut request, &stream.formats())?, Output::new(&mut request)?);
    request.finish()?;
    let mut messages = Messages::default();
    stream.tells_failures = false;
    let observe = |event: Event<'_>| {
        if let Event::Problem(problem) = event {
            messages.push(problem);
        }
    };
    stream.format(format).run(reader, &mut output, observe).map_err(refusal)?;
    output.into_reply(format, messages)
}

/// For a command that is a task and nothing more.
fn answer(mut request: Request<'_>, task: fn(&mut Request<'_>) -> Result<Task>) -> Result<String> {
    let (task, reader) = (task(&mut request)?, request.reader()?);
    let solver = request.solver.clone();
    stream(request, reader, Stream::new(solver, task))
}

fn solve(request: &mut Request<'_>) -> Result<Task> {
    request.solver = request.solver.clone().engine(request.name("engine")?.unwrap_or_default());
    match (request.flag("all")?, request.flag("unique")?, request.take("limit")?) {
        (true, false, limit) => Ok(Task::solve_all(limit.unwrap_or(1000))),
        (false, true, None) => Ok(Task::solve_unique()),
        (false, false, None) => Ok(Task::solve()),
        _ => Err(refusal("limit goes with all, and unique does not")),
    }
}

fn check(mut request: Request<'_>) -> Result<String> {
    let task = if request.flag("minimal")? { Task::check_minimal() } else { Task::check() };
    let claims = match (request.take("solution")?, request.take("solutions")?) {
        (Some(_), Some(_)) => return Err(refusal("solution and solutions cannot be used together")),
        (one, many) => one.map(|claim| vec![Some(claim)]).or(many),
    };
    let reader = request.reader_with_claims(claims)?;
    let reader = request.take::<String>("answer_column")?.iter().fold(reader, |reader, it| reader.answer_column(it));
    sift(request, reader, task)
}

fn sift(mut request: Request<'_>, reader: Reader, task: Task) -> Result<String> {
    let all = Stream::new(request.solver.clone(), task);
    let chosen = request.names("only")?.iter().try_fold(all, |it, word| it.only(word)).map_err(|it| bad("only", it))?;
    stream(request, reader, chosen)
}

fn count(request: &mut Request<'_>) -> Result<Task> {
    match (request.flag("estimate")?, request.take("limit")?) {
        (true, Some(_)) => Err(refusal("estimate and limit cannot be used together")),
        (true, None) => Ok(Task::estimate()),
        (false, limit) => Ok(Task::count(limit.unwrap_or(1_000_000))),
    }
}

fn trace(mut request: Request<'_>) -> Result<String> {
    request.solver = request.solver.clone().engine(request.name("engine")?.unwrap_or_default());
    answer(request, |request| {
        let is_summary = request.flag("summary")?;
        let max_steps = request.take("max_steps")?.unwrap_or(if is_summary { 0 } else { 10_000 });
        let task = if request.flag("all")? { Task::trace_all(max_steps) } else { Task::trace(max_steps) };
        Ok(if is_summary { task.summing() } else { task })
    })
}

fn rating(key: &str, number: f64) -> Result<Rating> {
    parse(key, &number.to_string())
}

fn rate(mut request: Request<'_>) -> Result<String> {
    if request.has("max") && request.has("only") {
        return Err(refusal("max and only cannot be used together"));
    }
    let (task, reader) = (scale(&mut request)?, request.reader()?);
    sift(request, reader, task)
}

fn scale(request: &mut Request<'_>) -> Result<Task> {
    let most = request.take("max")?.map(|most| rating("max", most)).transpose()?;
    match (request.take::<String>("scale")?.as_deref(), most) {
        (None, None) => Ok(Task::rate()),
        (None | Some("se"), most) => Ok(Task::rate_up_to(most.unwrap_or(Rating::BEYOND))),
        (Some("player"), None) => Ok(Task::difficulty()),
        (Some("player"), Some(_)) => Err(bad("max", "it is for the scale se")),
        (Some(other), _) => Err(bad("scale", UnknownName::new(other, "one of: se, player"))),
    }
}

fn reasoning(request: &mut Request<'_>, task: impl FnOnce(Order) -> Result<Task>) -> Result<Stream> {
    let task = task(request.name("order")?.unwrap_or(Order::Player))?;
    Ok(Stream::new(request.solver.clone(), task).language(request.name("lang")?.unwrap_or_default()))
}

fn explain(mut request: Request<'_>) -> Result<String> {
    let (steps, reader) = (reasoning(&mut request, |order| Ok(Task::explain(order)))?, request.reader()?);
    stream(request, reader, steps)
}

fn hint(mut request: Request<'_>) -> Result<String> {
    let (is_all, is_nudge, reader) = (request.flag("all")?, request.flag("nudge")?, request.reader()?);
    let hints = reasoning(&mut request, |order| {
        let task = match (is_all, order) {
            (false, order) => Task::hint(order),
            (true, Order::Player) => Task::all_hints(),
            (true, _) => return Err(bad("all", "it is for the order player")),
        };
        Ok(if is_nudge { task.nudging() } else { task })
    })?;
    let original = Request::puzzles("original", request.take("original")?.as_slice(), &reader)?;
    stream(request, reader, original.into_iter().fold(hints, Stream::original))
}

fn canon(mut request: Request<'_>) -> Result<String> {
    let (exclude, reader) = (request.take::<Vec<&RawValue>>("exclude")?, request.reader()?);
    let task = match (request.flag("key")?, request.flag("dedupe")?, &exclude) {
        (true, false, None) => Task::canon_key(),
        (true, ..) => return Err(refusal("key cannot be used with dedupe or exclude")),
        (false, true, _) => Task::dedupe(),
        (false, false, Some(_)) => Task::filter(),
        (false, false, None) => Task::canon(),
    };
    let mut excluded = Classes::new();
    for puzzle in Request::puzzles("exclude", &exclude.unwrap_or_default(), &reader)? {
        excluded.insert(&puzzle.to_grid().ok_or_else(|| bad("exclude", "one is not a classic 9x9 grid"))?);
    }
    let forms = Stream::new(request.solver.clone(), task).exclude(excluded);
    stream(request, reader, forms)
}

fn shuffle(request: &mut Request<'_>) -> Result<Task> {
    match request.take("number")?.unwrap_or(1) {
        0 => Err(bad("number", "expected 1 or more")),
        copies => Ok(Task::shuffle(copies, request.seed_or_fresh()?)),
    }
}

fn generator(request: &mut Request<'_>) -> Result<Generator> {
    let mut generator = Generator::new(request.solver.clone(), request.seed_or_fresh()?);
    generator = match (request.name::<Level>("difficulty")?, request.take::<[f64; 2]>("rating")?) {
        (Some(_), Some(_)) => return Err(refusal("difficulty and rating cannot be used together")),
        (Some(level), None) => generator.rating(level.ratings()),
        (None, Some([low, high])) => generator.rating(rating("rating", low)?..=rating("rating", high)?),
        (None, None) => generator,
    };
    generator = request.name("technique")?.into_iter().fold(generator, Generator::technique);
    generator = request.name("symmetry")?.into_iter().fold(generator, Generator::symmetry);
    let pattern = request.take::<String>("pattern")?.map(|text| text.parse().map_err(|it| bad("pattern", it)));
    generator = pattern.transpose()?.into_iter().fold(generator, Generator::pattern);
    generator = request.name("symbols")?.into_iter().fold(generator, Generator::symbols);
    generator = request.take("size")?.into_iter().fold(generator, Generator::size);
    generator =
        request.take("givens")?.into_iter().fold(generator, |it, [fewest, most]: [_; 2]| it.givens(fewest..=most));
    generator =
        request.take("box")?.into_iter().fold(generator, |it, [rows, columns]: [_; 2]| it.box_shape(rows, columns));
    let time_limit = request.time_limit("time_limit")?.map(|limit| limit.unwrap_or(Duration::MAX));
    generator = time_limit.into_iter().fold(generator, Generator::time_limit);
    request.names("variants")?.iter().try_fold(generator, |it, name| it.rule(name)).map_err(|it| bad("variants", it))
}

fn generate(mut request: Request<'_>) -> Result<String> {
    let (generator, number) = (generator(&mut request)?, request.take("number")?.unwrap_or(1));
    let (format, mut output) = (format(&mut request, Format::ALL)?, Output::new(&mut request)?);
    request.finish()?;
    let (mut messages, mut found) = (Messages::default(), 0);
    match generator.write(number, format, &mut output, |written| found = written) {
        Err(limit @ (GenerateError::TimeLimit | GenerateError::NothingNew)) => {
            messages.push(format_args!("{limit}; {found} of {number} puzzles were found"));
        }
        ending => ending.map_err(refusal)?,
    }
    output.into_reply(format, messages)
}
