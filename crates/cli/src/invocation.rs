//! Turns a command's arguments into the library's [`Stream`]: it sets the options, and opens the files that they name.

use crate::inputs::Source;
use crate::output::format_extension;
use anyhow::{Context, Result, bail};
use clap::ArgMatches;
use clap::parser::ValueSource;
use ninefold_core::{Format, Reader, Solver, Stream, Task};
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::Read;
use std::path::Path;

const LONGEST_PATTERN: u64 = 1 << 20;
/// The largest collections of Chinese fonts have about half as much.
const LARGEST_FONT: u64 = 256 << 20;
/// The extensions of files that other programs would refuse to open if they held plain text.
const NOT_TEXT: &str = "png jpg jpeg gif webp bmp tif tiff html doc docx odt xls xlsx xlsb ods numbers \
    parquet arrow feather ipc orc avro npy npz pkl pickle pt h5 hdf5 mat rds rdata sqlite sqlite3 duckdb \
    zip zst zstd xz bz2 lz4 lzma br 7z rar tar tgz";

pub(crate) struct Invocation<'a> {
    pub(crate) stream: Stream,
    pub(crate) sources: Vec<Source>,
    pub(crate) output: Option<&'a Path>,
    /// The format from `--format`, or else from the output's extension.
    pub(crate) format: Option<Format>,
}

/// The values of an option, if the command has it.
fn paths<'a>(matches: &'a ArgMatches, name: &str) -> Vec<&'a OsStr> {
    matches.try_get_many::<OsString>(name).ok().flatten().into_iter().flatten().map(OsString::as_os_str).collect()
}

impl<'a> Invocation<'a> {
    pub(crate) fn new(command: &str, matches: &'a ArgMatches) -> Result<Self> {
        let task = task(command, matches)?;
        let inputs = paths(matches, "inputs");
        if inputs.iter().any(|input| input.is_empty()) {
            bail!("an argument is empty, where a file or a puzzle was expected");
        }
        let sources = if task.reads_puzzles() { Source::all(&inputs) } else { Vec::new() };
        let output = paths(matches, "output").pop().map(Path::new);
        let format = matches.get_one("format").copied().map_or_else(|| format_of(output), |it| Ok(Some(it)))?;
        let mut stream = Stream::new(Solver::new(), task);
        if let Some(format) = format {
            stream = stream.format(format);
        }
        let further: [(_, _, fn(_, _) -> _); 3] = [
            ("answers", "the answers", Stream::answers),
            ("original", "the original puzzle", Stream::original),
            ("exclude", "the excluded puzzles", Stream::exclude),
        ];
        for (option, what, add) in further {
            for argument in paths(matches, option) {
                stream = add(stream, option_reader(Source::new(argument, inputs.len() + 1), what, &sources, output)?);
            }
        }
        let pattern = matches.try_get_raw("pattern").ok().flatten().and_then(|mut values| values.next());
        if pattern.zip(output).is_some_and(|(pattern, path)| Source::new(pattern, 1).is_file(path)) {
            bail!("the output is also the file of the pattern, which would be lost; write to another file");
        }
        for path in paths(matches, "font") {
            stream = stream.font(read_font(path).with_context(|| format!("--font {}", path.display()))?);
        }
        Ok(Self { stream, sources, output, format })
    }
}

fn task(command: &str, matches: &ArgMatches) -> Result<Task> {
    let mut task = Task::new(command)?;
    for name in task.options().into_iter().map(|option| option.name) {
        if matches.value_source(name) != Some(ValueSource::CommandLine) {
            continue;
        }
        for value in matches.get_raw(name).into_iter().flatten() {
            task = if name == "pattern" {
                task.with(name, read_pattern(value)?)
            } else {
                task.with(name, value.display())
            }?;
        }
    }
    Ok(task)
}

fn format_of(output: Option<&Path>) -> Result<Option<Format>> {
    let Some(extension) = output.and_then(format_extension) else { return Ok(None) };
    if NOT_TEXT.split(' ').any(|known| extension.eq_ignore_ascii_case(known)) {
        bail!(
            "cannot write .{extension} files; for pages, use `ninefold print` with .pdf or .svg, \
            and for a spreadsheet, use .csv"
        );
    }
    Ok(Format::of_extension(extension))
}

/// Opens the input that an option such as `--answers` names. It is refused if the output would overwrite it.
fn option_reader(source: Source, what: &str, inputs: &[Source], output: Option<&Path>) -> Result<Reader> {
    if output.is_some_and(|path| source.is_file(path)) {
        bail!("the output is also the file of {what}, which would be lost; write to another file");
    }
    match &source {
        Source::StandardInput if inputs.iter().any(|input| matches!(input, Source::StandardInput)) => {
            bail!("the puzzles and {what} cannot both come from standard input")
        }
        // Check now, or a mistyped file name would be reported as a failure of every puzzle.
        Source::File(path) => {
            let unreadable = || format!("{}: cannot be read", path.display());
            if path.metadata().with_context(unreadable)?.is_dir() {
                bail!("{}: it is a directory, not a file", unreadable());
            }
        }
        _ => {}
    }
    Ok(Reader::new([source.to_input()]))
}

fn read_pattern(argument: &OsStr) -> Result<String> {
    match File::open(argument) {
        Ok(file) => std::io::read_to_string(file.take(LONGEST_PATTERN)).context("--pattern"),
        Err(error) if argument.len() < 50 => {
            bail!("--pattern: the value is too short for a grid, and cannot be opened as a file: {error}")
        }
        Err(_) => Ok(argument.to_string_lossy().into_owned()),
    }
}

fn read_font(path: &OsStr) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if File::open(path)?.take(LARGEST_FONT + 1).read_to_end(&mut bytes)? as u64 > LARGEST_FONT {
        bail!("a font is limited to 256 MiB");
    }
    Ok(bytes)
}
