//! The `options!` macro, with which a command declares its options, and helpers for checking them.

use super::values::{OptionValue, items};
use crate::grid::Error;

/// Describes one option of a [`Task`](super::Task), for a program that lists them, as `--help` does.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TaskOption {
    /// The name that [`Task::with`](super::Task::with) takes, such as `max_steps`.
    pub name: &'static str,
    /// The name on the command line, without its leading dashes, such as `max-steps`.
    pub flag: String,
    /// The placeholder for its value in the help, such as `N`. It is empty for a flag, which takes no value.
    pub value_name: &'static str,
    /// Its help text.
    pub help: String,
    /// The values that it accepts, if they are a fixed list of names. Otherwise this is empty.
    pub choices: Vec<&'static str>,
    /// Whether it may be repeated, to give several values.
    pub is_list: bool,
    /// Whether it is one of the options that all commands share, such as `threads`.
    pub is_common: bool,
}

/// The command line's name for an option.
fn flag(name: &str) -> String {
    if name == "variants" { "variant".to_owned() } else { name.replace('_', "-") }
}

/// A struct of options, whose fields can be set by name.
pub(super) trait Options {
    fn fields(&mut self) -> Vec<(&'static str, &mut dyn OptionField)>;
}

/// Declares a struct of options. Each field has a type and, unless it is a flag, a placeholder for its value. Its doc
/// comment becomes its text in `--help`. An option that is not given is `None`, `false` or an empty list.
macro_rules! options {
    ($(#[doc = $about:literal])+ $name:ident {
        $($(#[doc = $help:literal])+ $field:ident: $type:ty $(= $value_name:literal)?,)*
    }) => {
        $(#[doc = $about])+
        #[derive(Clone, Debug, Default)]
        pub(super) struct $name {
            $($(#[doc = $help])+ pub(super) $field: $type,)*
        }

        impl $crate::request::options::Options for $name {
            fn fields(&mut self) -> Vec<(&'static str, &mut dyn $crate::request::options::OptionField)> {
                vec![$((stringify!($field).trim_start_matches("r#"), &mut self.$field)),*]
            }
        }

        impl $name {
            pub(super) fn described(_is_common: bool) -> Vec<$crate::request::TaskOption> {
                vec![$($crate::request::options::describe::<$type>(
                    stringify!($field).trim_start_matches("r#"),
                    concat!($($value_name)?),
                    concat!($($help),+),
                    _is_common,
                )),*]
            }
        }
    };
}

pub(super) fn describe<F: OptionField>(
    name: &'static str,
    value_name: &'static str,
    help: &str,
    is_common: bool,
) -> TaskOption {
    let (choices, is_list) = F::values();
    TaskOption { name, flag: flag(name), value_name, help: help.trim().to_owned(), choices, is_list, is_common }
}

/// The storage of one option: a flag, an optional value, or a list.
pub(super) trait OptionField {
    fn set(&mut self, text: &str) -> Result<(), Error>;

    /// Returns the names that the option accepts, if those are fixed, and whether it is a list.
    fn values() -> (Vec<&'static str>, bool)
    where
        Self: Sized;
}

impl OptionField for bool {
    fn set(&mut self, text: &str) -> Result<(), Error> {
        *self = bool::read(text)?;
        Ok(())
    }

    fn values() -> (Vec<&'static str>, bool) {
        (Vec::new(), false)
    }
}

impl<T: OptionValue> OptionField for Option<T> {
    fn set(&mut self, text: &str) -> Result<(), Error> {
        *self = Some(T::read(text)?);
        Ok(())
    }

    fn values() -> (Vec<&'static str>, bool) {
        (T::choices(), false)
    }
}

impl<T: OptionValue> OptionField for Vec<T> {
    fn set(&mut self, text: &str) -> Result<(), Error> {
        for item in items(text, ",") {
            self.push(T::read(item.trim())?);
        }
        Ok(())
    }

    fn values() -> (Vec<&'static str>, bool) {
        (T::choices(), true)
    }
}

/// Makes an error that starts with the option's flag.
pub(crate) fn option_error(option: &str, cause: impl std::fmt::Display) -> Error {
    Error(format!("--{}: {cause}", flag(option)))
}

/// Refuses a pair of options that cannot be used together, if `are_given` says that both were set.
pub(super) fn refuse_together([one, other]: [&str; 2], are_given: bool) -> Result<(), Error> {
    if are_given { Err(Error(format!("--{} cannot be used with --{}", flag(one), flag(other)))) } else { Ok(()) }
}

/// Calls a builder's setter with the option's value, if the option was given.
pub(super) fn set_if_given<B, T>(builder: B, option: Option<T>, set: impl FnOnce(B, T) -> B) -> B {
    match option {
        Some(value) => set(builder, value),
        None => builder,
    }
}
