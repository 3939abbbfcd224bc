//! The macro that the writers format their text with.

/// Appends formatted text to a `Vec<u8>`, which cannot fail.
macro_rules! put {
    ($out:expr, $($format:tt)+) => {{
        let _ = std::io::Write::write_fmt($out, format_args!($($format)+));
    }};
}
pub(super) use put;
