//! The library's general error, and the wording of messages for programs that have no command line.

/// The error for an invalid name, option, rule or claimed solution. It prints as a sentence that says what is wrong.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(pub(crate) String);

impl Error {
    pub(crate) fn new(cause: impl std::fmt::Display) -> Self {
        Self(cause.to_string())
    }

    /// An error such as `"abc" is not a length`, which quotes the start of the user's text.
    pub(crate) fn expected(text: &str, expected: impl std::fmt::Display) -> Self {
        Self(format!("{:?} is not {expected}", text.chars().take(40).collect::<String>()))
    }
}

/// A [`Stream`](crate::Stream) reports an invalid task as an I/O error of the kind `InvalidInput`.
impl From<Error> for std::io::Error {
    fn from(error: Error) -> Self {
        Self::new(std::io::ErrorKind::InvalidInput, error)
    }
}

/// Rewrites one of this library's messages for a program that has no command line. Each flag, such as `--max-steps`,
/// becomes the matching key of a request.
///
/// ```
/// use ninefold_core::without_flags;
///
/// assert_eq!(without_flags("raise --max-steps, or use --format json"), "raise `max_steps`, or use `format: json`");
/// assert_eq!(without_flags(r#"--variant: "a --b" is unknown"#), r#"variants: "a --b" is unknown"#);
/// ```
pub fn without_flags(message: &str) -> String {
    /// The values that follow a flag in some message.
    const VALUES: [&str; 5] = [" json", " letters", " player", " se", " 4x4"];
    let mut plain = String::new();
    let mut rest = message;
    let mut is_quoted = false;
    while let Some(symbol) = rest.chars().next() {
        let starts_word = !is_quoted && (plain.is_empty() || plain.ends_with(' '));
        let Some(text) = rest.strip_prefix("--").filter(|text| starts_word && text.starts_with(char::is_lowercase))
        else {
            // Quoted text is the user's own, so it is copied unchanged.
            let length = if rest.starts_with("\\\"") || rest.starts_with("\\\\") { 2 } else { symbol.len_utf8() };
            is_quoted ^= symbol == '"';
            plain += &rest[..length];
            rest = &rest[length..];
            continue;
        };
        let (flag, after) = text.split_at(text.find(|it: char| !it.is_lowercase() && it != '-').unwrap_or(text.len()));
        let key = if ["variant", "font"].contains(&flag) { format!("{flag}s") } else { flag.replace('-', "_") };
        let is_value = |value: &&str| after.strip_prefix(value).is_some_and(|it| !it.starts_with(char::is_alphabetic));
        let value = VALUES.into_iter().find(is_value).unwrap_or_default();
        plain += &match value {
            "" if plain.is_empty() && after.starts_with(':') => key,
            "" => format!("`{key}`"),
            _ => format!("`{key}:{value}`"),
        };
        rest = &after[value.len()..];
    }
    plain
}
