//! Reading and writing, through the public interface.

mod boards;
mod catalogue;
mod claims;
mod conservation;
mod forms;
mod iss_lines;
mod jigsaws_and_killers;
mod links;
mod mistakes;
mod nothing_lost;
mod prompts;
mod properties;
mod recovery;
mod reports;
mod stream;
mod support;
#[cfg(feature = "workbooks")]
mod workbooks;
mod writers;
