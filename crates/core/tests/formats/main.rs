//! Reading and writing, through the public interface.

mod boards;
mod catalogue;
mod claims;
mod conservation;
mod forms;
mod iss_lines;
mod layers;
mod links;
mod mistakes;
mod nothing_lost;
mod properties;
mod recovery;
mod reports;
mod stream;
mod support;
mod writers;
