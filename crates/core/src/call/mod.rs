//! The whole library behind one call, with JSON in and out. C, JavaScript and Python are made from it.

mod reply;

use crate::grid::{Error, without_flags};
use crate::read::{Input, Listed, Reader, text_of};
use crate::request::{Limit, Stream, Task, Value, about};
use crate::solve::Solver;
use crate::write::Format;
use reply::{Notes, Output};
use serde::Deserialize;
use serde_json::value::RawValue;
use std::collections::BTreeMap;

const LONGEST_REQUEST: usize = 256 << 20;

impl Solver {
    /// Does what a command of the command line does. The request is a JSON object with `command`, its options, and
    /// `puzzle`, `puzzles` or `text`. The reply has `records` or `text`, and `messages`. `docs/requests.md` has it all.
    ///
    /// The solver gives the threads and the time limit, unless the request does.
    ///
    /// ```
    /// let reply = ninefold_core::Solver::new().call(r#"{"command": "count", "puzzle": "12..............", "limit": 5}"#)?;
    /// assert!(reply.contains(r#""result":{"status":"solved","count":5,"complete":false}"#));
    /// # Ok::<(), ninefold_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// The request makes no sense, its reply would be too long, or the work was interrupted. A puzzle that fails is no
    /// error, but a record.
    pub fn call(&self, request: &str) -> Result<String, Error> {
        self.reply(request, None)
    }

    /// As [`Solver::call`], for a request without puzzles. They are in `file`, the content of a photo, a workbook or any
    /// other input.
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

/// Each is taken once. Those that are left at the end are the task's options.
struct Keys<'a>(BTreeMap<String, &'a RawValue>);

impl<'a> Keys<'a> {
    /// `null` is the same as no key.
    fn take<T: Deserialize<'a>>(&mut self, key: &str) -> Result<Option<T>, Error> {
        let Some(value) = self.0.remove(key) else { return Ok(None) };
        serde_json::from_str(value.get()).map_err(|error| {
            let text = error.to_string();
            about(key, text.rsplit_once(" at line ").map_or(&text[..], |(cause, _)| cause))
        })
    }

    fn take_list<T: Deserialize<'a>>(&mut self, key: &str) -> Result<Option<Vec<T>>, Error> {
        if self.0.get(key).is_some_and(|value| value.get().starts_with('"')) {
            return Err(about(key, "expected a list, not a string; a single item goes in a list of one"));
        }
        self.take(key)
    }

    /// The puzzles of `puzzle`, `puzzles` or `text`. With `has_claims`, they may come with solutions.
    fn reader(&mut self, has_claims: bool) -> Result<Reader, Error> {
        let claims = match has_claims.then(|| (self.take("solution"), self.take_list("solutions"))) {
            Some((Ok(Some(_)), Ok(Some(_)))) => {
                return Err(Error::new("solution and solutions cannot be used together"));
            }
            Some((one, many)) => one?.map(|claim| vec![claim]).or(many?),
            None => None,
        };
        let (one, many) = (self.take("puzzle")?, self.take_list::<&RawValue>("puzzles")?);
        match (one.map(|one| vec![one]), many, self.take::<String>("text")?, claims) {
            (None, None, Some(text), None) => Ok(Reader::new([Input::text("", text)])),
            (Some(puzzles), None, None, claims) | (None, Some(puzzles), None, claims) => list(&puzzles, claims),
            (None, None, Some(_), Some(_)) => Err(Error::new("solutions go with puzzle or puzzles, not text")),
            _ => Err(Error::new("expected exactly one of the keys puzzle, puzzles and text")),
        }
    }
}

fn answer(solver: &Solver, mut keys: Keys<'_>, file: Option<Input>) -> Result<String, Error> {
    let command: String = keys.take("command")?.unwrap_or_default();
    let mut task = Task::new(&command).map_err(|error| about("command", error))?;
    let has_claims = ["solution", "solutions"].iter().any(|&key| keys.0.get(key).is_some_and(|it| it.get() != "null"));
    let reader = match (task.reads_puzzles(), file) {
        (true, None) => keys.reader(command == "check")?,
        (false, Some(_)) => return Err(about("command", "it reads no file")),
        (_, file) => Reader::new(file),
    };
    // A reply has room for records in JSON, and for a picture as text.
    let format = match keys.take::<String>("format")?.map(|name| name.parse()) {
        None if ["print", "tree", "draw"].contains(&command.as_str()) => Format::Svg,
        None | Some(Ok(Format::Json)) => Format::JsonArray,
        Some(format) => format.map_err(|error| about("format", error))?,
    };
    let max_bytes = keys.take::<&RawValue>("max_bytes")?.map(|value| Limit::read(&text_of(value.get())));
    let mut output = Output::new(max_bytes.transpose().map_err(|error| about("max_bytes", error))?, solver.clone());
    let original =
        if ["hint", "draw"].contains(&command.as_str()) { keys.take::<&RawValue>("original")? } else { None };
    let excluded = if command == "canon" { keys.take_list::<&RawValue>("exclude")? } else { None };
    #[cfg(feature = "pdf")]
    let fonts = if command == "print" { keys.take_list::<String>("fonts")? } else { None };
    for (key, value) in keys.0.iter().filter(|(_, value)| value.get() != "null") {
        task = task.with(key, text_of(value.get()))?;
    }

    let mut stream = Stream::new(solver.clone(), task).format(format);
    (stream.is_for_program, stream.has_claims) = (true, has_claims);
    if let Some(original) = original {
        stream = stream.original(list(&[original], None)?);
    }
    if let Some(excluded) = excluded {
        stream = stream.exclude(list(&excluded, None)?);
    }
    // They come in base64, since a request from a stranger must not name a file.
    #[cfg(feature = "pdf")]
    for font in fonts.unwrap_or_default() {
        use base64::prelude::{BASE64_STANDARD, Engine};
        stream = stream.font(BASE64_STANDARD.decode(font).map_err(|error| about("fonts", error))?);
    }
    let mut notes = Notes::default();
    match stream.run(reader, &mut output, |event| notes.observe(event)) {
        Ok(_) => notes.into_reply(output, format),
        Err(error) => Err(notes.into_refusal(&error)),
    }
}

/// A `null` among the claims is an empty one.
fn list(puzzles: &[&RawValue], claims: Option<Vec<&RawValue>>) -> Result<Reader, Error> {
    if let Some(count) = claims.as_ref().map(Vec::len).filter(|&count| count != puzzles.len()) {
        return Err(about("solutions", format_args!("there are {count}, for {} puzzles", puzzles.len())));
    }
    let (mut listed, mut claims) = (Listed::default(), claims.into_iter().flatten());
    puzzles.iter().for_each(|puzzle| listed.push(puzzle.get(), claims.next().map(RawValue::get)));
    Ok(Reader::of_list(listed))
}
