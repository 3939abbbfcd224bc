//! A request's keys. Each is taken once, and one that is left over is an error.

use crate::grid::{Puzzle, Rules, UnknownName, Variant};
use crate::read::{Input, Listed, Reader};
use crate::solve::Solver;
use serde::Deserialize;
use serde_json::value::RawValue;
use std::collections::BTreeMap;
use std::fmt::Display;
use std::hash::{BuildHasher, RandomState};
use std::str::FromStr;
use std::time::Duration;

const LONGEST_REQUEST: usize = 256 << 20;

/// Why [`Solver::call`] has no reply. It prints as a sentence that names the key.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BadRequest(String);

pub(super) type Result<T> = std::result::Result<T, BadRequest>;

pub(super) fn refusal(cause: impl Display) -> BadRequest {
    BadRequest(cause.to_string())
}

pub(super) fn bad(key: &str, cause: impl Display) -> BadRequest {
    refusal(format_args!("{key}: {cause}"))
}

pub(super) struct Request<'a> {
    keys: BTreeMap<String, &'a RawValue>,
    /// Those that the command has asked for.
    known: Vec<&'static str>,
    pub(super) solver: Solver,
}

impl<'a> Request<'a> {
    pub(super) fn parse(json: &'a str, solver: Solver) -> Result<Self> {
        if json.len() > LONGEST_REQUEST {
            return Err(refusal("a request is limited to 256 MiB"));
        }
        let keys = serde_json::from_str(json).map_err(|error| bad("the request is not a JSON object", error))?;
        let mut request = Self { keys, known: Vec::new(), solver };
        if let Some(threads) = request.take("threads")? {
            request.solver = request.solver.threads(threads);
        }
        if let Some(limit) = request.time_limit("timeout")? {
            request.solver = request.solver.timeout(limit);
        }
        Ok(request)
    }

    /// `null` is the same as no key.
    pub(super) fn take<T: Deserialize<'a>>(&mut self, key: &'static str) -> Result<Option<T>> {
        self.known.push(key);
        let Some(value) = self.keys.remove(key) else { return Ok(None) };
        serde_json::from_str(value.get()).map_err(|error| {
            let text = error.to_string();
            bad(key, text.rsplit_once(" at line ").map_or(&text[..], |(cause, _)| cause))
        })
    }

    pub(super) fn has(&self, key: &str) -> bool {
        self.keys.get(key).is_some_and(|value| value.get() != "null")
    }

    pub(super) fn flag(&mut self, key: &'static str) -> Result<bool> {
        Ok(self.take(key)?.unwrap_or_default())
    }

    pub(super) fn name<T: FromStr<Err = UnknownName>>(&mut self, key: &'static str) -> Result<Option<T>> {
        self.take::<String>(key)?.map(|name| parse(key, &name)).transpose()
    }

    /// One name, or a list.
    pub(super) fn names(&mut self, key: &'static str) -> Result<Vec<String>> {
        if self.keys.get(key).is_some_and(|value| value.get().starts_with('"')) {
            return Ok(self.take::<String>(key)?.iter().flat_map(|all| all.split(',')).map(str::to_owned).collect());
        }
        Ok(self.take(key)?.unwrap_or_default())
    }

    /// In seconds, where 0 is no limit.
    pub(super) fn time_limit(&mut self, key: &'static str) -> Result<Option<Option<Duration>>> {
        match self.take::<f64>(key)? {
            Some(..0.0) => Err(bad(key, "expected a number of seconds, 0 or more")),
            seconds => Ok(seconds.map(|it| Duration::try_from_secs_f64(it).ok().filter(|_| it > 0.0))),
        }
    }

    /// It may be in quotes, as many programs cannot write every number of 64 bits.
    pub(super) fn seed(&mut self) -> Result<Option<u64>> {
        let expected = |_| bad("seed", format_args!("expected a whole number from 0 to {}", u64::MAX));
        self.take::<&RawValue>("seed")?.map(|it| it.get().trim_matches('"').parse().map_err(expected)).transpose()
    }

    pub(super) fn seed_or_fresh(&mut self) -> Result<u64> {
        Ok(self.seed()?.unwrap_or_else(|| RandomState::new().hash_one(web_time::SystemTime::now())))
    }

    /// The puzzles of `puzzle`, `puzzles` or `text`, as the options say they are to be read.
    pub(super) fn reader(&mut self) -> Result<Reader> {
        self.reader_with_claims(None)
    }

    pub(super) fn reader_with_claims(&mut self, claims: Option<Vec<Option<&RawValue>>>) -> Result<Reader> {
        let (one, many) = (self.take::<&RawValue>("puzzle")?, self.take::<Vec<&RawValue>>("puzzles")?);
        let mut reader = match (one.map(|one| vec![one]), many, self.take::<String>("text")?, claims) {
            (None, None, Some(text), None) => Reader::new([Input::text("", text)]),
            (Some(puzzles), None, None, claims) | (None, Some(puzzles), None, claims) => list(&puzzles, claims)?,
            (None, None, Some(_), Some(_)) => return Err(refusal("solutions go with puzzle or puzzles, not text")),
            _ => return Err(refusal("expected exactly one of the keys puzzle, puzzles and text")),
        };
        reader = reader.format(self.name("input_format")?.unwrap_or_default()).ignore_end(self.flag("ignore_end")?);
        reader = self.name("input_symbols")?.into_iter().fold(reader, Reader::symbols);
        reader = self.take::<String>("column")?.iter().fold(reader, |reader, column| reader.column(column));
        if let Some([rows, columns]) = self.take::<[usize; 2]>("box")? {
            Rules::of_box(rows, columns).map_err(|cause| bad("box", cause))?;
            reader = reader.box_shape(rows, columns);
        }
        let add = |reader: Reader, name: &String| Ok(reader.variant(parse::<Variant>("variants", name)?));
        self.names("variants")?.iter().try_fold(reader, add)
    }

    /// The puzzles of a further key, under the rules of `like`. One that cannot be read is an error.
    pub(super) fn puzzles(key: &str, puzzles: &[&RawValue], like: &Reader) -> Result<Vec<Puzzle>> {
        let read = |puzzle| list(&[puzzle], None)?.with_rules_of(like).only_puzzle().map_err(|cause| bad(key, cause));
        puzzles.iter().copied().map(read).collect()
    }

    /// Call this when the command has taken its keys, and before it works.
    pub(super) fn finish(&self) -> Result<()> {
        match self.keys.iter().find(|(_, value)| value.get() != "null") {
            Some((key, _)) => {
                Err(refusal(UnknownName::new(key, format!("one of the keys: {}", self.known.join(", ")))))
            }
            None => Ok(()),
        }
    }
}

pub(super) fn parse<T: FromStr<Err = UnknownName>>(key: &str, name: &str) -> Result<T> {
    name.parse().map_err(|cause| bad(key, cause))
}

fn list(puzzles: &[&RawValue], claims: Option<Vec<Option<&RawValue>>>) -> Result<Reader> {
    if let Some(count) = claims.as_ref().map(Vec::len).filter(|&count| count != puzzles.len()) {
        return Err(bad("solutions", format_args!("there are {count}, for {} puzzles", puzzles.len())));
    }
    let (mut listed, mut claims) = (Listed::default(), claims.into_iter().flatten());
    puzzles.iter().for_each(|puzzle| listed.push(puzzle.get(), claims.next().flatten().map(RawValue::get)));
    Ok(Reader::of_list(listed))
}
