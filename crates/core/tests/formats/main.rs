//! Reading and writing, through the public interface.

mod catalogue;
mod forms;
mod mistakes;
mod properties;
mod recovery;
mod stream;
mod support;
mod writers;
