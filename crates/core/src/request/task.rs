//! [`Task`], which is a command with its options, and the table of all commands.

use super::common::{ReadingOptions, RunningOptions};
use super::context::{Context, Work};
use super::documents::{DrawArgs, PrintArgs, TreeArgs};
use super::layout::LayoutArgs;
use super::making::{CanonArgs, ConvertArgs, GenerateArgs, MinimizeArgs, ShuffleArgs};
use super::options::{OptionField, Options, TaskOption, option_error};
use super::reasoning::{ExplainArgs, HintArgs, RateArgs};
use super::solving::{CandidatesArgs, CheckArgs, CountArgs, SolveArgs, TraceArgs};
use super::values::Limit;
use crate::grid::Error;
use crate::logic::Order;
use crate::read::Reader;
use crate::solve::Solver;

macro_rules! commands {
    ($($name:literal => $request:ident($options:ty),)+) => {
        #[derive(Clone, Debug)]
        pub(super) enum Request {
            $($request($options),)+
        }

        impl Request {
            fn new(command: &str) -> Result<Self, Error> {
                match command {
                    $($name => Ok(Self::$request(<$options>::default())),)+
                    _ => Err(Error::expected(command, format!("one of: {}", [$($name),+].join(", ")))),
                }
            }

            fn options(&mut self) -> &mut dyn Options {
                match self { $(Self::$request(request) => request,)+ }
            }

            fn described(&self) -> Vec<TaskOption> {
                match self { $(Self::$request(_) => <$options>::described(false),)+ }
            }

            pub(super) fn into_work(self, context: &mut Context<'_>) -> Result<Work, Error> {
                match self { $(Self::$request(request) => request.into_work(context),)+ }
            }
        }
    };
}

commands! {
    "solve" => Solve(SolveArgs),
    "check" => Check(CheckArgs),
    "count" => Count(CountArgs),
    "candidates" => Candidates(CandidatesArgs),
    "convert" => Convert(ConvertArgs),
    "trace" => Trace(TraceArgs),
    "rate" => Rate(RateArgs),
    "explain" => Explain(ExplainArgs),
    "hint" => Hint(HintArgs),
    "generate" => Generate(GenerateArgs),
    "minimize" => Minimize(MinimizeArgs),
    "canon" => Canon(CanonArgs),
    "shuffle" => Shuffle(ShuffleArgs),
    "print" => Print(PrintArgs),
    "tree" => Tree(TreeArgs),
    "draw" => Draw(DrawArgs),
    "layout" => Layout(LayoutArgs),
}

/// A command with its options, for a [`Stream`](crate::Stream) to run. The options have the same names and defaults as
/// on the command line.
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
    pub(super) request: Request,
    reading: ReadingOptions,
    running: RunningOptions,
}

impl Task {
    /// Makes a task for the command with this name. `docs/requests.md` lists the commands.
    pub fn new(command: &str) -> Result<Self, Error> {
        Request::new(command).map(Self::of)
    }

    fn of(request: Request) -> Self {
        Self { request, reading: ReadingOptions::default(), running: RunningOptions::default() }
    }

    /// Sets an option. Write its name with `_` in place of `-`, and its value as on the command line. A flag takes
    /// `true`.
    pub fn with(mut self, option: &str, value: impl std::fmt::Display) -> Result<Self, Error> {
        let mut fields = self.fields();
        let Some((_, field)) = fields.iter_mut().find(|(name, _)| *name == option) else {
            let names: Vec<_> = fields.iter().map(|(name, _)| *name).collect();
            return Err(Error::expected(option, format!("one of the options: {}", names.join(", "))));
        };
        field.set(&value.to_string()).map_err(|error| option_error(option, error))?;
        Ok(self)
    }

    fn fields(&mut self) -> Vec<(&'static str, &mut dyn OptionField)> {
        let reads = self.reads_puzzles();
        let mut fields = self.request.options().fields();
        if reads {
            fields.extend(self.reading.fields());
        }
        fields.extend(self.running.fields());
        fields
    }

    /// Describes every option that [`Task::with`] accepts for this command.
    pub fn options(&self) -> Vec<TaskOption> {
        let reading = if self.reads_puzzles() { ReadingOptions::described(true) } else { Vec::new() };
        [self.request.described(), reading, RunningOptions::described(true)].concat()
    }

    /// Whether the command reads puzzles. Only `generate` does not.
    pub fn reads_puzzles(&self) -> bool {
        !matches!(self.request, Request::Generate(_))
    }

    /// Applies the task's `threads`, `simd` and `timeout` options, if they are set, to a solver.
    pub fn solver(&self, solver: Solver) -> Solver {
        self.running.apply(solver)
    }

    /// Applies the task's reading options, such as `column` and `variants`, to a reader.
    pub fn reader(&self, reader: Reader) -> Reader {
        self.reading.apply(reader)
    }
}

/// Shorthands for common commands.
impl Task {
    /// The command `solve`.
    pub fn solve() -> Self {
        Self::of(Request::Solve(SolveArgs::default()))
    }

    /// The command `check`.
    pub fn check() -> Self {
        Self::of(Request::Check(CheckArgs::default()))
    }

    /// The command `count`, up to `limit`; 0 is no limit.
    pub fn count(limit: u64) -> Self {
        Self::of(Request::Count(CountArgs { limit: Some(Limit(limit)), estimate: false }))
    }

    /// The command `count --estimate`.
    pub fn estimate() -> Self {
        Self::of(Request::Count(CountArgs { limit: None, estimate: true }))
    }

    /// The command `candidates`.
    pub fn candidates() -> Self {
        Self::of(Request::Candidates(CandidatesArgs {}))
    }

    /// The command `convert`.
    pub fn convert() -> Self {
        Self::of(Request::Convert(ConvertArgs::default()))
    }

    /// The command `rate`.
    pub fn rate() -> Self {
        Self::of(Request::Rate(RateArgs::default()))
    }

    /// The command `explain`.
    pub fn explain(order: Order) -> Self {
        Self::of(Request::Explain(ExplainArgs { order: Some(order), ..ExplainArgs::default() }))
    }

    /// The command `hint`.
    pub fn hint(order: Order) -> Self {
        Self::of(Request::Hint(HintArgs { order: Some(order), ..HintArgs::default() }))
    }

    /// The command `minimize`.
    pub fn minimize() -> Self {
        Self::of(Request::Minimize(MinimizeArgs::default()))
    }

    /// The command `canon`.
    pub fn canon() -> Self {
        Self::of(Request::Canon(CanonArgs::default()))
    }
}
