//! One call that runs any command, with JSON in and out. The C, JavaScript and Python bindings are built on it.

mod reply;

use crate::grid::{Error, without_flags};
use crate::read::{Input, PuzzleList, Reader, text_of};
use crate::request::{Limit, OptionValue, Stream, Task, option_error};
use crate::solve::Solver;
use crate::write::Format;
use reply::{LimitedBuffer, SideOutput};
use serde::Deserialize;
use serde_json::value::RawValue;
use std::collections::BTreeMap;

const LONGEST_REQUEST: usize = 256 << 20;

impl Solver {
    /// Runs any command of the command line. The request is a JSON object with `command`, the command's options, and
    /// one of `puzzle`, `puzzles` and `text`. The reply has `records` or `text`, and `messages`. `docs/requests.md` has
    /// the details.
    ///
    /// The solver's threads and timeout are used, unless the request sets them.
    ///
    /// ```
    /// let request = r#"{"command": "count", "puzzle": "12..............", "limit": 5}"#;
    /// let reply = ninefold_core::Solver::new().call(request)?;
    /// assert!(reply.contains(r#""result":{"status":"solved","count":5,"complete":false}"#));
    /// # Ok::<(), ninefold_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// Fails if the request is invalid, the reply would be too long, or the work is interrupted. A puzzle that fails is
    /// not an error: its record in the reply gives the cause.
    pub fn call(&self, request: &str) -> Result<String, Error> {
        self.reply(request, None)
    }

    /// Like [`Solver::call`], but reads the puzzles from `file` instead of the request. `file` is the content of a
    /// photo, a workbook or any other input.
    ///
    /// # Errors
    /// As for [`Solver::call`].
    pub fn call_with_file(&self, request: &str, file: impl Into<Vec<u8>>) -> Result<String, Error> {
        self.reply(request, Some(Input::text("", file)))
    }

    fn reply(&self, request: &str, file: Option<Input>) -> Result<String, Error> {
        if request.len() > LONGEST_REQUEST {
            return Err(Error::new("a request is limited to 256 MiB"));
        }
        let keys =
            serde_json::from_str(request).map_err(|it| Error(format!("the request is not a JSON object: {it}")))?;
        answer(self, Keys(keys), file).map_err(|error| Error(without_flags(&error.0)))
    }
}

/// The keys of a request that have not yet been used. Those that are left at the end are the task's options.
struct Keys<'a>(BTreeMap<String, &'a RawValue>);

impl<'a> Keys<'a> {
    /// Removes a key and parses its value. `null` counts as a missing key.
    fn take<T: Deserialize<'a>>(&mut self, key: &str) -> Result<Option<T>, Error> {
        let Some(value) = self.0.remove(key) else { return Ok(None) };
        serde_json::from_str(value.get()).map_err(|error| {
            let text = error.to_string();
            option_error(key, text.rsplit_once(" at line ").map_or(&text[..], |(cause, _)| cause))
        })
    }

    fn take_list<T: Deserialize<'a>>(&mut self, key: &str) -> Result<Option<Vec<T>>, Error> {
        if self.0.get(key).is_some_and(|value| value.get().starts_with('"')) {
            return Err(option_error(key, "expected a list, not a string; a single item goes in a list of one"));
        }
        self.take(key)
    }

    /// The claimed solutions under `solution` or `solutions`.
    fn claims(&mut self) -> Result<Option<Vec<&'a RawValue>>, Error> {
        match (self.take("solution"), self.take_list("solutions")) {
            (Ok(Some(_)), Ok(Some(_))) => Err(Error::new("solution and solutions cannot be used together")),
            (one, many) => Ok(one?.map(|claim| vec![claim]).or(many?)),
        }
    }

    /// Reads the puzzles under `puzzle`, `puzzles` or `text`. With `has_claims`, they may come with solutions to test.
    fn reader(&mut self, has_claims: bool) -> Result<Reader, Error> {
        let claims = if has_claims { self.claims()? } else { None };
        let (one, many) = (self.take("puzzle")?, self.take_list::<&RawValue>("puzzles")?);
        match (one.map(|one| vec![one]), many, self.take::<String>("text")?, claims) {
            (None, None, Some(text), None) => Ok(Reader::new([Input::text("", text)])),
            (Some(puzzles), None, None, claims) | (None, Some(puzzles), None, claims) => list(&puzzles, claims),
            (None, None, Some(_), Some(_)) => {
                Err(Error::new("solutions can be used with puzzle or puzzles, but not with text"))
            }
            _ => Err(Error::new("expected exactly one of the keys puzzle, puzzles and text")),
        }
    }
}

fn answer(solver: &Solver, mut keys: Keys<'_>, file: Option<Input>) -> Result<String, Error> {
    let command: String = keys.take("command")?.unwrap_or_default();
    let mut task = Task::new(&command).map_err(|error| option_error("command", error))?;
    let has_claims = ["solution", "solutions"].iter().any(|&key| keys.0.get(key).is_some_and(|it| it.get() != "null"));
    let reader = match (task.reads_puzzles(), file) {
        (true, None) => keys.reader(command == "check")?,
        (false, Some(_)) => return Err(option_error("command", "this command reads no file")),
        (_, file) => Reader::new(file),
    };
    // A reply is JSON, so by default it holds records as a JSON array, and a document as SVG text.
    let format = match keys.take::<String>("format")?.map(|name| name.parse()) {
        None if ["print", "tree", "draw"].contains(&command.as_str()) => Format::Svg,
        None | Some(Ok(Format::Json)) => Format::JsonArray,
        Some(format) => format.map_err(|error| option_error("format", error))?,
    };
    let max_bytes = keys.take::<&RawValue>("max_bytes")?.map(|value| Limit::read(&text_of(value.get())));
    let mut output =
        LimitedBuffer::new(max_bytes.transpose().map_err(|error| option_error("max_bytes", error))?, solver.clone());
    let original =
        if ["hint", "draw"].contains(&command.as_str()) { keys.take::<&RawValue>("original")? } else { None };
    let excluded = if command == "canon" { keys.take_list::<&RawValue>("exclude")? } else { None };
    #[cfg(feature = "pdf")]
    let fonts = if command == "print" { keys.take_list::<String>("fonts")? } else { None };
    for (key, value) in keys.0.iter().filter(|(_, value)| value.get() != "null") {
        task = task.with(key, text_of(value.get()))?;
    }

    let mut stream = Stream::new(solver.clone(), task).format(format);
    stream.extras.is_for_program = true;
    stream.extras.has_claims = has_claims;
    if let Some(original) = original {
        stream = stream.original(list(&[original], None)?);
    }
    if let Some(excluded) = excluded {
        stream = stream.exclude(list(&excluded, None)?);
    }
    // Fonts come as base64 and not as paths, since an untrusted request must not be able to read files.
    #[cfg(feature = "pdf")]
    for font in fonts.unwrap_or_default() {
        use base64::prelude::{BASE64_STANDARD, Engine};
        stream = stream.font(BASE64_STANDARD.decode(font).map_err(|error| option_error("fonts", error))?);
    }
    let mut side_output = SideOutput::default();
    match stream.run(reader, &mut output, |event| side_output.observe(event)) {
        Ok(_) => side_output.into_reply(output, format),
        Err(error) => Err(side_output.into_refusal(&error)),
    }
}

/// Makes a reader of a list of puzzles, and of their claimed solutions. A `null` solution counts as an empty one.
fn list(puzzles: &[&RawValue], claims: Option<Vec<&RawValue>>) -> Result<Reader, Error> {
    if let Some(count) = claims.as_ref().map(Vec::len).filter(|&count| count != puzzles.len()) {
        return Err(option_error("solutions", format_args!("there are {count}, for {} puzzles", puzzles.len())));
    }
    let mut listed = PuzzleList::default();
    let mut claims = claims.into_iter().flatten();
    for puzzle in puzzles {
        listed.push(puzzle.get(), claims.next().map(RawValue::get));
    }
    Ok(Reader::of_list(listed))
}
