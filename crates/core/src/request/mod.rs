//! One typed request for each command: its options, their defaults and their checks.
//!
//! The command line, JSON and Python all set options by name, and decide nothing. A request is then turned into
//! [`Work`](stream::Work), which is where its options are checked against each other. A message names an option as the
//! command line does.

#[macro_use]
mod options;

mod common;
mod documents;
mod layout;
mod making;
mod reasoning;
mod solving;
mod stream;

pub use options::TaskOption;
pub use stream::Stream;

pub(crate) use options::{Limit, Value};

use crate::grid::Error;
use crate::logic::Order;
use crate::read::Reader;
use crate::solve::Solver;
use common::{Reading, Running};
use documents::{Draw, Print, Tree};
use layout::Layout;
use making::{Canon, Convert, Generate, Minimize, Shuffle};
use options::{Field, Options, flag};
use reasoning::{Explain, Hint, Rate};
use solving::{Candidates, Check, Count, Solve, Trace};
use stream::{Context, Work};

macro_rules! commands {
    ($($name:literal => $request:ident,)+) => {
        #[derive(Clone, Debug)]
        enum Request {
            $($request($request),)+
        }

        impl Request {
            fn new(command: &str) -> Result<Self, Error> {
                match command {
                    $($name => Ok(Self::$request($request::default())),)+
                    _ => Err(Error::expected(command, format!("one of: {}", [$($name),+].join(", ")))),
                }
            }

            fn options(&mut self) -> &mut dyn Options {
                match self { $(Self::$request(request) => request,)+ }
            }

            fn described(&self) -> Vec<TaskOption> {
                match self { $(Self::$request(_) => $request::described(false),)+ }
            }

            fn into_work(self, context: &mut Context<'_>) -> Result<Work, Error> {
                match self { $(Self::$request(request) => request.into_work(context),)+ }
            }
        }
    };
}

commands! {
    "solve" => Solve,
    "check" => Check,
    "count" => Count,
    "candidates" => Candidates,
    "convert" => Convert,
    "trace" => Trace,
    "rate" => Rate,
    "explain" => Explain,
    "hint" => Hint,
    "generate" => Generate,
    "minimize" => Minimize,
    "canon" => Canon,
    "shuffle" => Shuffle,
    "print" => Print,
    "tree" => Tree,
    "draw" => Draw,
    "layout" => Layout,
}

/// A command with its options, for a [`Stream`] to run. The names and the defaults are those of the command line.
///
/// ```
/// use ninefold_core::Task;
///
/// let first_ten = Task::solve().with("all", true)?.with("limit", 10)?;
/// let booklet = Task::new("print")?.with("paper", "6x9in")?;
/// assert!(Task::check().with("limit", 10).is_err());
/// # Ok::<(), ninefold_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Task {
    request: Request,
    reading: Reading,
    running: Running,
}

impl Task {
    /// Any command of `docs/requests.md`, by its name.
    pub fn new(command: &str) -> Result<Self, Error> {
        Request::new(command).map(Self::of)
    }

    fn of(request: Request) -> Self {
        Self { request, reading: Reading::default(), running: Running::default() }
    }

    /// Sets an option. Its name has `_` for `-`, and its value is as on the command line, or `true` for a flag.
    pub fn with(mut self, option: &str, value: impl std::fmt::Display) -> Result<Self, Error> {
        let mut fields = self.fields();
        let Some((_, field)) = fields.iter_mut().find(|(name, _)| *name == option) else {
            let names: Vec<_> = fields.iter().map(|(name, _)| *name).collect();
            return Err(Error::expected(option, format!("one of the options: {}", names.join(", "))));
        };
        field.set(&value.to_string()).map_err(|error| about(option, error))?;
        Ok(self)
    }

    fn fields(&mut self) -> Vec<(&'static str, &mut dyn Field)> {
        let reads = self.reads_puzzles();
        let mut fields = self.request.options().fields();
        if reads {
            fields.extend(self.reading.fields());
        }
        fields.extend(self.running.fields());
        fields
    }

    /// All that [`Task::with`] takes.
    pub fn options(&self) -> Vec<TaskOption> {
        let reading = if self.reads_puzzles() { Reading::described(true) } else { Vec::new() };
        [self.request.described(), reading, Running::described(true)].concat()
    }

    /// False for `generate`.
    pub fn reads_puzzles(&self) -> bool {
        !matches!(self.request, Request::Generate(_))
    }

    /// The solver, with the task's threads, instructions and timeout where it has any.
    pub fn solver(&self, solver: Solver) -> Solver {
        self.running.apply(solver)
    }

    /// The reader, with the task's options for reading where it has any.
    pub fn reader(&self, reader: Reader) -> Reader {
        self.reading.apply(reader)
    }
}

/// The questions of a [`Solver`], for every record.
impl Task {
    /// The command `solve`.
    pub fn solve() -> Self {
        Self::of(Request::Solve(Solve::default()))
    }

    /// The command `check`.
    pub fn check() -> Self {
        Self::of(Request::Check(Check::default()))
    }

    /// The command `count`, up to `limit`; 0 is no limit.
    pub fn count(limit: u64) -> Self {
        Self::of(Request::Count(Count { limit: Some(Limit(limit)), estimate: false }))
    }

    /// The command `count --estimate`.
    pub fn estimate() -> Self {
        Self::of(Request::Count(Count { limit: None, estimate: true }))
    }

    /// The command `candidates`.
    pub fn candidates() -> Self {
        Self::of(Request::Candidates(Candidates {}))
    }

    /// The command `convert`.
    pub fn convert() -> Self {
        Self::of(Request::Convert(Convert::default()))
    }

    /// The command `rate`.
    pub fn rate() -> Self {
        Self::of(Request::Rate(Rate::default()))
    }

    /// The command `explain`.
    pub fn explain(order: Order) -> Self {
        Self::of(Request::Explain(Explain { order: Some(order), ..Explain::default() }))
    }

    /// The command `hint`.
    pub fn hint(order: Order) -> Self {
        Self::of(Request::Hint(Hint { order: Some(order), ..Hint::default() }))
    }

    /// The command `minimize`.
    pub fn minimize() -> Self {
        Self::of(Request::Minimize(Minimize::default()))
    }

    /// The command `canon`.
    pub fn canon() -> Self {
        Self::of(Request::Canon(Canon::default()))
    }
}

/// Puts an option's name to what is wrong with it.
pub(crate) fn about(option: &str, cause: impl std::fmt::Display) -> Error {
    Error(format!("--{}: {cause}", flag(option)))
}

/// Refuses two options that are both given.
fn exclusive([one, other]: [&str; 2], are_given: bool) -> Result<(), Error> {
    if are_given { Err(Error(format!("--{} cannot be used with --{}", flag(one), flag(other)))) } else { Ok(()) }
}

/// Applies a builder's method, if its option is given.
fn given<B, T>(builder: B, option: Option<T>, set: impl FnOnce(B, T) -> B) -> B {
    match option {
        Some(value) => set(builder, value),
        None => builder,
    }
}
