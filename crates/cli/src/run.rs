//! Runs a command: opens the output, runs the library's stream, reports, and decides whether to keep the output file.

use crate::exit::{Exit, report_fatal};
use crate::inputs::Source;
use crate::invocation::Invocation;
use crate::output::{Output, is_standard_output};
use crate::report::{Progress, Report, check_summary, filter_summary, say};
use anstream::{AutoStream, ColorChoice};
use anyhow::{Context, Result, bail};
use clap::ArgMatches;
use ninefold_core::{Event, Format, Reader, Status, Summary};
use std::io::{self, Write};
use std::path::Path;
use std::time::Instant;

const HINT: &str = "type or paste puzzles, and finish with `end`; see `ninefold --help` for more";

pub(crate) fn run(command: &str, matches: &ArgMatches) -> Result<Exit> {
    let Invocation { stream, sources, output: path, format } = Invocation::new(command, matches)?;
    let start = Instant::now();
    let is_quiet = matches.get_flag("quiet");
    let text_of = |name| text_of(matches, name);
    let is_document = command == "print" || format == Some(Format::Svg);
    let file = path.filter(|path| !is_standard_output(path));
    if file.is_none() && sources.iter().any(Source::is_standard_output) {
        bail!("standard output is also an input; use -o to write to a file");
    }
    let stem = text_of("split").map(|_| stem_of_files(file)).transpose()?;
    let mut output = if stem.is_some() { Output::open(None)? } else { open(path, &sources, is_document)? };
    if command == "print" && format.is_none_or(|format| format == Format::Pdf) && output.is_terminal {
        bail!("a PDF cannot be shown on a terminal; name a file with -o");
    } else if !is_document {
        output.keep_at_interrupt(format.map_or("", Format::closing))?;
    }

    let is_typed = sources.iter().any(Source::is_keyboard);
    if is_typed && !matches.contains_id("inputs") && !is_quiet {
        say(HINT);
    }
    // The progress bar counts the bytes of the inputs, or for `generate` the puzzles made.
    let size =
        || if sources.is_empty() { text_of("number")?.parse().ok() } else { sources.iter().map(Source::size).sum() };
    let shows_progress = !is_typed && !is_quiet && !is_document;
    let progress = if shows_progress { Progress::on_terminal(size, text_of("threads") != Some("1")) } else { None };
    let mut report = Report::new(is_quiet, progress.clone());
    let mut files = Vec::new();
    let observe = |event: Event<'_>| match event {
        Event::File(ending, image) => files.push((ending.to_owned(), image.to_owned())),
        _ => report.observe(event),
    };
    let colour = file.is_none() && AutoStream::choice(&io::stdout()) != ColorChoice::Never;
    let reader = Reader::new(sources.iter().map(Source::to_input));
    let result = stream.colour(colour).run(reader, GuardedOutput { output: &mut output, progress }, observe);
    report.finish();
    let summary = match result.map_err(io::Error::downcast::<ninefold_core::Error>) {
        Ok(summary) => summary,
        Err(Ok(refusal)) => return Err(refusal.into()),
        Err(Err(error)) => return Err(output.abandon(error)),
    };

    for (ending, image) in files {
        let mut name = stem.clone().unwrap_or_default().into_os_string();
        name.push(format!("-{ending}.svg"));
        let mut output = open(Some(name.as_ref()), &sources, true)?;
        output.write_all(image.as_bytes()).map_err(|error| output.explain(error))?;
        close(output, &summary, false)?;
    }
    close(output, &summary, file.is_some_and(|path| sources.iter().any(|source| source.is_file(path))))?;
    let dedupes = command == "canon" && matches.get_flag("dedupe");
    let excludes = command == "canon" && matches.contains_id("exclude");
    if !is_quiet && command == "check" && summary.records() > 0 {
        say(check_summary(&summary, start.elapsed()));
    } else if !is_quiet && (dedupes || excludes) {
        say(filter_summary(&summary, dedupes, excludes));
    }
    Ok(if summary.errors() > 0 || summary.count(Status::Invalid) > 0 {
        Exit::Error
    } else if summary.has_failures() {
        Exit::Failure
    } else {
        Exit::Success
    })
}

/// The value of an option, if the command has it.
fn text_of<'a>(matches: &'a ArgMatches, name: &str) -> Option<&'a str> {
    matches.try_get_one::<String>(name).ok().flatten().map(String::as_str)
}

/// For `--split`, the path of the output without its `.svg`.
fn stem_of_files(path: Option<&Path>) -> Result<std::path::PathBuf> {
    let path = path.filter(|path| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("svg")));
    Ok(path.context("--split writes SVG files; give -o a name that ends in .svg")?.with_extension(""))
}

fn open(path: Option<&Path>, sources: &[Source], is_document: bool) -> Result<Output> {
    if is_document && path.is_some_and(|path| sources.iter().any(|source| source.is_file(path))) {
        bail!("the output is also an input, and its puzzles would be lost; write to another file");
    }
    Output::open(path)
}

/// Puts the finished output file in place, unless that could destroy data. `is_input` says that the file is also an
/// input.
fn close(output: Output, summary: &Summary, is_input: bool) -> Result<()> {
    if !output.replaces_file() {
        output.commit()
    } else if summary.records() == 0 && (summary.errors() > 0 || summary.has_failures()) {
        say(format_args!("{} is not written, since there are no puzzles to write", output.name));
        Ok(())
    } else if summary.is_cut_short() {
        Err(output.set_aside("an input was cut short"))
    } else if is_input && summary.loses_input() {
        Err(output.set_aside("it is also an input, and some of its puzzles, fields or comments would be lost"))
    } else {
        output.commit()
    }
}

/// Wraps the output. It hides the progress bar while results go to the terminal, and ends the process as soon as a
/// write fails.
struct GuardedOutput<'a> {
    output: &'a mut Output,
    progress: Option<Progress>,
}

impl Write for GuardedOutput<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let in_the_way = if self.output.is_terminal { self.progress.as_ref() } else { None };
        match Progress::around(in_the_way, || self.output.write_all(bytes)) {
            // If we returned the error, the stream would wait for its other threads, and one may be blocked on input
            // forever.
            Err(error) => {
                if let Some(progress) = &self.progress {
                    progress.clear();
                }
                std::process::exit(report_fatal(&self.output.abandon(error)) as i32)
            }
            Ok(()) => Ok(bytes.len()),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.output.flush()
    }
}
