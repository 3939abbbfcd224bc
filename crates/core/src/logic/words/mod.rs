//! Turns steps into sentences. The code chooses a sentence by its key and fills in the blanks. The sentences themselves
//! are in a `.txt` file for each language.

/// The sentence with this key. A blank is filled by `name = text`, or by a variable of that name.
/// The key must be a literal, so that a test can check every use against the catalogues.
macro_rules! say {
    (@value $name:ident $value:expr) => { $value };
    (@value $name:ident) => { $name };
    ($words:expr, $key:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $words.language.fill(
            $key,
            &[$((stringify!($name), &say!(@value $name $($value)?) as &dyn std::fmt::Display)),*],
        )
    };
}

mod alternating;
mod catalogue;
mod clues;
mod eureka;
mod forcing;
mod hints;
mod names;
mod patterns;
mod printing;
mod steps;

pub use catalogue::Language;
