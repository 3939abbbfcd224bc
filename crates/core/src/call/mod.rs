//! The whole library behind one call, with JSON in and out. C, JavaScript and Python are made from it.

mod commands;
mod documents;
mod layout;
mod reply;
mod request;

use crate::solve::Solver;
use request::Request;

impl Solver {
    /// Does what a command of the command line does. The request is a JSON object with `command`, its options, and
    /// `puzzle`, `puzzles` or `text`. The reply has `records` or `text`, and `messages`. `docs/requests.md` has it all.
    ///
    /// The solver gives the threads and the time limit, unless the request does.
    ///
    /// ```
    /// let reply = ninefold_core::Solver::new().call(r#"{"command": "count", "puzzle": "12..............", "limit": 5}"#)?;
    /// assert!(reply.contains(r#""result":{"status":"solved","count":5,"complete":false}"#));
    /// # Ok::<(), ninefold_core::BadRequest>(())
    /// ```
    ///
    /// # Errors
    /// The request makes no sense, its reply would be too long, or the work was interrupted. A puzzle that fails is no
    /// error, but a record.
    pub fn call(&self, request: &str) -> Result<String, BadRequest> {
        commands::run(Request::parse(request, self.clone())?)
    }
}

pub use request::BadRequest;
