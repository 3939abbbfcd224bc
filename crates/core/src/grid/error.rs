/// A name, an option, a rule or a claimed solution that makes no sense. It prints as a sentence that says why.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(pub(crate) String);

impl Error {
    pub(crate) fn new(cause: impl std::fmt::Display) -> Self {
        Self(cause.to_string())
    }

    /// For a user's text that is not of the kind that was expected.
    pub(crate) fn expected(text: &str, expected: impl std::fmt::Display) -> Self {
        Self(format!("{:?} is not {expected}", text.chars().take(40).collect::<String>()))
    }
}

/// A [`Stream`](crate::Stream) refuses a task in this form.
impl From<Error> for std::io::Error {
    fn from(error: Error) -> Self {
        Self::new(std::io::ErrorKind::InvalidInput, error)
    }
}

/// A message of this library as a program should show it, with the keys of a request in place of the command line's flags.
///
/// ```
/// use ninefold_core::without_flags;
///
/// assert_eq!(without_flags("raise --max-steps, or use --format json"), "raise `max_steps`, or use `format: json`");
/// assert_eq!(without_flags(r#"--variant: "a --b" is unknown"#), r#"variants: "a --b" is unknown"#);
/// ```
pub fn without_flags(message: &str) -> String {
    /// The words that messages have after a flag, as its value.
    const VALUES: [&str; 5] = [" json", " letters", " player", " se", " 4x4"];
    let (mut plain, mut rest, mut is_quoted) = (String::new(), message, false);
    while let Some(symbol) = rest.chars().next() {
        let starts_word = !is_quoted && (plain.is_empty() || plain.ends_with(' '));
        let Some(text) = rest.strip_prefix("--").filter(|text| starts_word && text.starts_with(char::is_lowercase))
        else {
            // What stands in quotes is the user's own text.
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
