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
