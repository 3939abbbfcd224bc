//! What a command's options are checked against, and the work that results.

use super::options::option_error;
use super::values::Seed;
use crate::grid::{Error, Puzzle};
use crate::make::Generator;
use crate::read::{BoardSpec, Reader, Record};
use crate::solve::Solver;
use crate::stream::{Event, Job, JobKind, Observer, Summary};
use crate::write::Format;
use std::hash::{BuildHasher, RandomState};

/// The settings that are made on a [`Stream`](crate::Stream), and not by name on its task: mostly further inputs.
#[derive(Debug, Default)]
pub(crate) struct Extras {
    pub(super) format: Option<Format>,
    pub(super) colour: bool,
    pub(super) answers: Option<Reader>,
    pub(super) original: Option<Reader>,
    pub(super) excluded: Vec<Reader>,
    pub(super) fonts: Vec<Vec<u8>>,
    /// Whether the request came from a binding. See [`Job::is_for_program`].
    pub(crate) is_for_program: bool,
    /// Whether claimed solutions were passed beside the puzzles.
    pub(crate) has_claims: bool,
}

/// Everything that a command needs besides its own options.
pub(super) struct Context<'a> {
    pub(super) extras: Extras,
    pub(super) solver: Solver,
    pub(super) reader: Reader,
    pub(super) observe: Observer<'a>,
}

/// What is left to do once a command's options have been checked.
pub(super) enum Work {
    /// Run a job on every record of the input.
    Records(Box<Job>),
    /// Generate this many puzzles.
    Generate(Box<Generator>, u64),
    /// Write this document, which has already been made in memory.
    Document(Vec<u8>, Summary),
}

impl From<JobKind> for Work {
    fn from(kind: JobKind) -> Self {
        Self::Records(Job::new(kind).into())
    }
}

impl Context<'_> {
    /// The format that the user asked for, or else `usual`. It is an error if the command cannot write it.
    pub(super) fn format(&self, usual: Format, is_allowed: impl Fn(Format) -> bool) -> Result<Format, Error> {
        let format = self.extras.format.unwrap_or(usual);
        if is_allowed(format) {
            return Ok(format);
        }
        let names: Vec<_> = Format::ALL.iter().copied().filter(|&it| is_allowed(it)).map(Format::name).collect();
        Err(Error(format!("this command cannot write {format}; --format must be one of {}", names.join(", "))))
    }

    pub(super) fn seed_or_fresh(&mut self, seed: Option<Seed>) -> u64 {
        seed.map(|seed| seed.0).unwrap_or_else(|| {
            // 48 bits are short enough to type, and fit exactly in a JavaScript number.
            let seed = RandomState::new().hash_one(web_time::SystemTime::now()) >> 16;
            (self.observe)(Event::Seed(seed));
            seed
        })
    }

    pub(super) fn only_record(&mut self) -> Result<Record, Error> {
        let record = self.reader.only_record(|warning| (self.observe)(Event::Problem(warning))).map_err(Error::new)?;
        match record.puzzle().as_ref().source().and_then(|source| source.unclear_picture()) {
            Some(doubt) => Err(Error::new(doubt)),
            None => Ok(record),
        }
    }

    /// The puzzle that a player started from, if one was given. The player's positions are then read with its size and
    /// shape.
    pub(super) fn original(&mut self) -> Result<Option<Puzzle>, Error> {
        let Some(reader) = self.extras.original.take() else { return Ok(None) };
        let original = reader.with_rules_of(&self.reader).only_puzzle().map_err(|it| option_error("original", it))?;
        self.solver.check(&original).map_err(|failure| option_error("original", failure))?;
        if let Some(board) = BoardSpec::like(&original.rules().geometry) {
            self.reader.expect_board(Some(board));
        }
        Ok(Some(original.as_read()))
    }
}
