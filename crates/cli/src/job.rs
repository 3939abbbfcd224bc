//! What every command that reads puzzles does: open, stream, report.

use crate::Exit;
use crate::inputs::Source;
use crate::options::Options;
use crate::output::{Output, is_standard_output};
use crate::report::{Progress, Report, say};
use anstream::{AutoStream, ColorChoice};
use anyhow::{Result, bail};
use ninefold_core::{Format, Status, Stream, Summary};
use std::io::{self, Write};

pub(crate) const HINT: &str = "type or paste puzzles, and finish with `end`; see `ninefold --help` for more";

pub(crate) const CUT_SHORT: &str = "an input was cut short";

/// Runs the stream over the inputs.
pub(crate) fn run(options: &Options, stream: Stream) -> Result<Summary> {
    let format = options.writing.format(&stream.formats())?;
    let has_fields = matches!(format, Format::Csv | Format::Tsv | Format::Json | Format::JsonArray | Format::Same);
    if options.keep_results && !has_fields {
        bail!("--keep-results needs a format with room for them, such as --format csv or --format json");
    }
    let stream = if options.keep_results { stream.keep_results() } else { stream };
    let sources = options.reading.sources()?;
    let goes_to_standard_output = options.writing.output.as_deref().is_none_or(is_standard_output);
    if goes_to_standard_output && sources.iter().any(Source::is_standard_output) {
        bail!("standard output is also an input; use -o to replace a file with its results");
    }
    let reader = options.reading.reader(&sources);
    let mut output = Output::open(options.writing.output.as_deref())?;
    output.keep_at_interrupt(format.closing())?;
    let colour =
        format == Format::Pretty && goes_to_standard_output && AutoStream::choice(&io::stdout()) != ColorChoice::Never;

    let is_typed = sources.iter().any(Source::is_keyboard);
    if is_typed && options.reading.inputs.is_empty() && !options.running.quiet {
        say(HINT);
    }
    let size = || sources.iter().map(Source::size).sum();
    let progress = (!is_typed && !options.running.quiet)
        .then(|| Progress::on_terminal(size, options.running.threads != Some(1)))
        .flatten();
    let mut report = Report::new(options.running.quiet, progress.clone());
    let guarded = Guarded { output: &mut output, progress };
    let result = stream.format(format).colour(colour).run(reader, guarded, |event| report.observe(event));
    report.finish();
    let summary = result.map_err(|error| output.explain(error))?;

    if let Some(path) = options.writing.output.as_deref().filter(|_| output.replaces_file()) {
        if summary.errors() > 0 && summary.records() == 0 {
            bail!("{} is not written, since no puzzle could be read", path.display());
        }
        if summary.is_cut_short() {
            return Err(output.set_aside(CUT_SHORT));
        }
        if summary.may_lose_puzzles() && sources.iter().any(|source| source.is_file(path)) {
            return Err(output.set_aside("the puzzles in it that failed or were not read would be lost"));
        }
    }
    output.commit()?;
    Ok(summary)
}

/// The exit status of a run in which the records that are `good` are no failure.
pub(crate) fn exit(summary: &Summary, good: &[Status]) -> Exit {
    if summary.errors() > 0 || summary.count(Status::Invalid) > 0 {
        Exit::Error
    } else if summary.counts().any(|(status, _)| !good.contains(&status)) {
        Exit::Failure
    } else {
        Exit::Success
    }
}

/// Keeps the progress bar out of the results, and ends the run as soon as they cannot be written.
pub(crate) struct Guarded<'a> {
    pub(crate) output: &'a mut Output,
    pub(crate) progress: Option<Progress>,
}

impl Write for Guarded<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let in_the_way = self.progress.as_ref().filter(|_| self.output.is_terminal);
        match Progress::around(in_the_way, || self.output.write_all(bytes)) {
            // Returning would wait for a thread that may be waiting for input that never comes.
            Err(error) if !self.output.replaces_file() => {
                self.progress.iter().for_each(Progress::clear);
                std::process::exit(crate::conclude(&self.output.explain(error)) as i32)
            }
            written => written.map(|()| bytes.len()),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.output.flush()
    }
}
