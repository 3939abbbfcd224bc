//! How a command declares its options, and how their values are read from text.

use crate::grid::{Error, Layout, Rules, Symbols};
use crate::logic::{Language, Level, Order, Rating, Technique};
use crate::make::{Compared, Generator, Pattern, Symmetry, seed_of};
use crate::read::{InputFormat, text_of};
use crate::render::{Length, PageSize, Sections, Split};
use crate::rules::Variant;
use crate::solve::{Engine, Simd};
use crate::write::StepKeys;
use serde_json::value::RawValue;
use std::num::NonZero;
use std::ops::RangeInclusive;
use std::time::Duration;

/// An option of a [`Task`](super::Task), for a program that lists them.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TaskOption {
    /// As [`Task::with`](super::Task::with) takes it.
    pub name: &'static str,
    /// As the command line has it, without the dashes in front.
    pub flag: String,
    /// What stands for its value in a synopsis, such as `N`. It is empty if the option is only on or off.
    pub value_name: &'static str,
    /// What it does.
    pub help: String,
    /// Its values, if they are a few names.
    pub choices: Vec<&'static str>,
    /// Whether it takes a list, to which each further value adds.
    pub is_list: bool,
    /// Whether it is one of those on reading and running, which the commands share.
    pub is_common: bool,
}

/// The command line's name for an option.
pub(super) fn flag(name: &str) -> String {
    if name == "variants" { "variant".to_owned() } else { name.replace('_', "-") }
}

pub(super) trait Options {
    fn fields(&mut self) -> Vec<(&'static str, &mut dyn Field)>;
}

/// Declares a struct of options. Each has its help, its type and, unless it is a flag, a word for its value.
/// `None`, `false` and an empty list stand for an option that is not given.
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
            fn fields(&mut self) -> Vec<(&'static str, &mut dyn $crate::request::options::Field)> {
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

pub(super) fn describe<F: Field>(
    name: &'static str,
    value_name: &'static str,
    help: &str,
    is_common: bool,
) -> TaskOption {
    let (help, (choices, is_list)) = (help.trim().to_owned(), F::values());
    TaskOption { name, flag: flag(name), value_name, help, choices, is_list, is_common }
}

pub(super) trait Field {
    fn set(&mut self, text: &str) -> Result<(), Error>;

    /// Its choices, and whether it takes several.
    fn values() -> (Vec<&'static str>, bool)
    where
        Self: Sized;
}

impl Field for bool {
    fn set(&mut self, text: &str) -> Result<(), Error> {
        *self = bool::read(text)?;
        Ok(())
    }

    fn values() -> (Vec<&'static str>, bool) {
        (Vec::new(), false)
    }
}

impl<T: Value> Field for Option<T> {
    fn set(&mut self, text: &str) -> Result<(), Error> {
        *self = Some(T::read(text)?);
        Ok(())
    }

    fn values() -> (Vec<&'static str>, bool) {
        (T::choices(), false)
    }
}

impl<T: Value> Field for Vec<T> {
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

/// The items of a list in JSON, or else the parts of a text.
fn items(text: &str, separator: &str) -> Vec<String> {
    match serde_json::from_str::<Vec<&RawValue>>(text) {
        Ok(items) => items.iter().map(|item| text_of(item.get()).into_owned()).collect(),
        Err(_) => text.split(separator).map(str::to_owned).collect(),
    }
}

pub(crate) trait Value: Sized {
    fn read(text: &str) -> Result<Self, Error>;

    fn choices() -> Vec<&'static str> {
        Vec::new()
    }
}

macro_rules! values {
    (names: $($name:ty),+; others: $($other:ty),+; plain: $($plain:ty = $expected:literal),+) => {
        $(impl Value for $name {
            fn read(text: &str) -> Result<Self, Error> {
                text.parse()
            }

            fn choices() -> Vec<&'static str> {
                Self::ALL.iter().map(|it| it.name()).collect()
            }
        })+
        $(impl Value for $other {
            fn read(text: &str) -> Result<Self, Error> {
                text.parse()
            }
        })+
        $(impl Value for $plain {
            fn read(text: &str) -> Result<Self, Error> {
                text.parse().map_err(|_| Error::expected(text, $expected))
            }
        })+
    };
}

values! {
    names: Compared, Engine, Language, Layout, Level, Order, super::reasoning::Scale, Sections, Split, StepKeys, Symbols, Symmetry, Technique, Variant;
    others: Length, PageSize, Pattern, Rating;
    plain: bool = "true or false", String = "text", u32 = "a whole number, 0 or more", usize = "a whole number, 0 or more",
        u64 = "a whole number from 0 to 18446744073709551615", NonZero<usize> = "a whole number, 1 or more"
}

impl Value for InputFormat {
    /// A file's extension names its family.
    fn read(text: &str) -> Result<Self, Error> {
        match text {
            "sdm" => Ok(Self::Line),
            "sdk" | "ss" => Ok(Self::Grid),
            "sdx" => Ok(Self::Pencilmarks),
            "tsv" => Ok(Self::Csv),
            "jsonl" => Ok(Self::Json),
            name => name.parse(),
        }
    }

    fn choices() -> Vec<&'static str> {
        Self::ALL.iter().map(|it| it.name()).collect()
    }
}

impl Value for Simd {
    fn read(text: &str) -> Result<Self, Error> {
        Self::available().find(|simd| text == "auto" || simd.name() == text).ok_or_else(|| {
            let names: Vec<_> = Self::available().map(Self::name).collect();
            Error(format!("this processor cannot run {text:?}; it has {}", names.join(", ")))
        })
    }

    fn choices() -> Vec<&'static str> {
        vec!["auto", "avx512", "avx2", "neon", "portable"]
    }
}

/// Whether a text is a number beyond all whole ones, such as JavaScript's `Infinity` or Python's `inf`.
fn is_endless(text: &str) -> bool {
    text.parse::<f64>().is_ok_and(|number| number > u64::MAX as f64)
}

/// The most of something. 0 is no limit, and so is infinity.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Limit(pub(crate) u64);

impl Value for Limit {
    fn read(text: &str) -> Result<Self, Error> {
        if is_endless(text) { Ok(Self(0)) } else { u64::read(text).map(Self) }
    }
}

/// The highest rating to look for. Infinity is no limit.
#[derive(Clone, Copy, Debug)]
pub(super) struct RatingLimit(pub(super) Option<Rating>);

impl Value for RatingLimit {
    fn read(text: &str) -> Result<Self, Error> {
        Ok(Self(if is_endless(text) { None } else { Some(text.parse()?) }))
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Seed(pub(super) u64);

impl Value for Seed {
    fn read(text: &str) -> Result<Self, Error> {
        Ok(Self(seed_of(text)))
    }
}

/// A number of seconds. 0 is no limit.
#[derive(Clone, Copy, Debug)]
pub(super) struct TimeLimit(pub(super) Option<Duration>);

impl Value for TimeLimit {
    fn read(text: &str) -> Result<Self, Error> {
        let seconds = text.parse::<f64>().ok().filter(|seconds| *seconds >= 0.0);
        let seconds = seconds.ok_or_else(|| Error::expected(text, "a number of seconds, 0 or more"))?;
        Ok(Self(Duration::try_from_secs_f64(seconds).ok().filter(|_| seconds > 0.0)))
    }
}

/// The rows and columns of a box.
impl Value for [usize; 2] {
    fn read(text: &str) -> Result<Self, Error> {
        let sides =
            items(&text.to_ascii_lowercase(), "x").iter().map(|side| side.parse().ok()).collect::<Option<Vec<_>>>();
        let [rows, columns] = sides
            .and_then(|sides| sides.try_into().ok())
            .ok_or_else(|| Error::expected(text, "rows by columns, like 2x3"))?;
        Rules::of_box(rows, columns).map(|_| [rows, columns])
    }
}

/// A rule that `generate` takes.
#[derive(Clone, Debug)]
pub(super) struct RuleName(pub(super) String);

impl Value for RuleName {
    fn read(text: &str) -> Result<Self, Error> {
        Ok(Self(text.to_owned()))
    }

    fn choices() -> Vec<&'static str> {
        Generator::rule_names()
    }
}

impl Value for RangeInclusive<usize> {
    fn read(text: &str) -> Result<Self, Error> {
        range(text, 0..=crate::grid::MOST_CELLS)
    }
}

impl Value for RangeInclusive<Rating> {
    fn read(text: &str) -> Result<Self, Error> {
        range(text, Rating(0)..=Rating::BEYOND)
    }
}

impl Value for RangeInclusive<Level> {
    fn read(text: &str) -> Result<Self, Error> {
        range(text, Level::Easy..=Level::Extreme)
    }

    fn choices() -> Vec<&'static str> {
        Level::choices()
    }
}

/// `LO..HI`, `LO..`, `..HI`, or one value for both ends.
fn range<T: Value + Copy + Ord>(text: &str, widest: RangeInclusive<T>) -> Result<RangeInclusive<T>, Error> {
    let end = |text: &str, sign: &str, open: &T| {
        if text.is_empty() || text.strip_prefix(sign).is_some_and(is_endless) { Ok(*open) } else { T::read(text) }
    };
    let range = match &items(text, "..")[..] {
        [both] => T::read(both).map(|both| both..=both),
        [low, high] => end(low, "-", widest.start()).and_then(|low| Ok(low..=end(high, "", widest.end())?)),
        _ => Err(Error::expected(text, "a range")),
    };
    let range = range.map_err(|error| Error(format!("{error}; a range is written LO..HI")))?;
    if range.is_empty() { Err(Error::new("the low end must come first")) } else { Ok(range) }
}
