//! Parsing the values of options from text.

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

named! {
    /// The scale on which `rate` expresses difficulty.
    Scale {
        /// The numbers of Sudoku Explainer, for classic 9x9 puzzles.
        Se = "se",
        /// The level and the hardest technique, for any size and rules.
        Player = "player",
    }
}

/// Splits a list into its items. Requests write a list as a JSON array, and the command line with a separator.
pub(super) fn items(text: &str, separator: &str) -> Vec<String> {
    match serde_json::from_str::<Vec<&RawValue>>(text) {
        Ok(items) => items.iter().map(|item| text_of(item.get()).into_owned()).collect(),
        Err(_) => text.split(separator).map(str::to_owned).collect(),
    }
}

/// A type that an option's value can have.
pub(crate) trait OptionValue: Sized {
    fn read(text: &str) -> Result<Self, Error>;

    fn choices() -> Vec<&'static str> {
        Vec::new()
    }
}

macro_rules! values {
    (names: $($name:ty),+; others: $($other:ty),+; plain: $($plain:ty = $expected:literal),+) => {
        $(impl OptionValue for $name {
            fn read(text: &str) -> Result<Self, Error> {
                text.parse()
            }

            fn choices() -> Vec<&'static str> {
                Self::ALL.iter().map(|it| it.name()).collect()
            }
        })+
        $(impl OptionValue for $other {
            fn read(text: &str) -> Result<Self, Error> {
                text.parse()
            }
        })+
        $(impl OptionValue for $plain {
            fn read(text: &str) -> Result<Self, Error> {
                text.parse().map_err(|_| Error::expected(text, $expected))
            }
        })+
    };
}

values! {
    names: Compared, Engine, Language, Layout, Level, Order, Scale, Sections, Split, StepKeys, Symbols, Symmetry,
        Technique, Variant;
    others: Length, PageSize, Pattern, Rating;
    plain: bool = "true or false", String = "text",
        u32 = "a whole number, 0 or more", usize = "a whole number, 0 or more",
        u64 = "a whole number from 0 to 18446744073709551615", NonZero<usize> = "a whole number, 1 or more"
}

impl OptionValue for InputFormat {
    /// A file extension, such as `sdk`, is accepted as a name for its format.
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

impl OptionValue for Simd {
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

/// Whether the text is a number too large for a `u64`, such as JavaScript's `Infinity` or Python's `inf`.
fn is_infinite(text: &str) -> bool {
    text.parse::<f64>().is_ok_and(|number| number > u64::MAX as f64)
}

/// An upper limit on a count. Both 0 and infinity mean no limit.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Limit(pub(crate) u64);

impl OptionValue for Limit {
    fn read(text: &str) -> Result<Self, Error> {
        if is_infinite(text) { Ok(Self(0)) } else { u64::read(text).map(Self) }
    }
}

/// The highest rating to look for. Infinity is no limit.
#[derive(Clone, Copy, Debug)]
pub(super) struct RatingLimit(pub(super) Option<Rating>);

impl OptionValue for RatingLimit {
    fn read(text: &str) -> Result<Self, Error> {
        Ok(Self(if is_infinite(text) { None } else { Some(text.parse()?) }))
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Seed(pub(super) u64);

impl OptionValue for Seed {
    fn read(text: &str) -> Result<Self, Error> {
        Ok(Self(seed_of(text)))
    }
}

/// A number of seconds. 0 is no limit.
#[derive(Clone, Copy, Debug)]
pub(super) struct TimeLimit(pub(super) Option<Duration>);

impl OptionValue for TimeLimit {
    fn read(text: &str) -> Result<Self, Error> {
        let seconds = text.parse::<f64>().ok().filter(|seconds| *seconds >= 0.0);
        let seconds = seconds.ok_or_else(|| Error::expected(text, "a number of seconds, 0 or more"))?;
        Ok(Self(if seconds > 0.0 { Duration::try_from_secs_f64(seconds).ok() } else { None }))
    }
}

/// The rows and columns of a box.
impl OptionValue for [usize; 2] {
    fn read(text: &str) -> Result<Self, Error> {
        let sides =
            items(&text.to_ascii_lowercase(), "x").iter().map(|side| side.parse().ok()).collect::<Option<Vec<_>>>();
        let [rows, columns] = sides
            .and_then(|sides| sides.try_into().ok())
            .ok_or_else(|| Error::expected(text, "rows by columns, like 2x3"))?;
        Rules::of_box(rows, columns).map(|_| [rows, columns])
    }
}

/// The name of a rule or a kind of clue, for `generate --variant`.
#[derive(Clone, Debug)]
pub(super) struct RuleName(pub(super) String);

impl OptionValue for RuleName {
    fn read(text: &str) -> Result<Self, Error> {
        Ok(Self(text.to_owned()))
    }

    fn choices() -> Vec<&'static str> {
        Generator::rule_names()
    }
}

impl OptionValue for RangeInclusive<usize> {
    fn read(text: &str) -> Result<Self, Error> {
        range(text, 0..=crate::grid::MOST_CELLS)
    }
}

impl OptionValue for RangeInclusive<Rating> {
    fn read(text: &str) -> Result<Self, Error> {
        range(text, Rating(0)..=Rating::BEYOND)
    }
}

impl OptionValue for RangeInclusive<Level> {
    fn read(text: &str) -> Result<Self, Error> {
        range(text, Level::Easy..=Level::Extreme)
    }

    fn choices() -> Vec<&'static str> {
        Level::choices()
    }
}

/// Parses `LO..HI`, `LO..`, `..HI`, or one value for both ends. A missing end is taken from `widest`.
fn range<T: OptionValue + Copy + Ord>(text: &str, widest: RangeInclusive<T>) -> Result<RangeInclusive<T>, Error> {
    let end = |text: &str, sign: &str, open: &T| {
        if text.is_empty() || text.strip_prefix(sign).is_some_and(is_infinite) { Ok(*open) } else { T::read(text) }
    };
    let range = match &items(text, "..")[..] {
        [both] => T::read(both).map(|both| both..=both),
        [low, high] => end(low, "-", widest.start()).and_then(|low| Ok(low..=end(high, "", widest.end())?)),
        _ => Err(Error::expected(text, "a range")),
    };
    let range = range.map_err(|error| Error(format!("{error}; a range is written LO..HI")))?;
    if range.is_empty() { Err(Error::new("in a range, the low end must come first")) } else { Ok(range) }
}
