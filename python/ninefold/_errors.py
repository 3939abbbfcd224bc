"""The exception, which the native module raises too."""


class PuzzleError(ValueError):
    """Raised for a puzzle that cannot be read or has no answer, and for an invalid option.

    Attributes:
        status: The kind of failure: "invalid", "conflict", "unsolvable", "multiple" or "unsure".
    """

    # A traceback shows this, and should give the name by which the exception is caught.
    __module__ = "ninefold"

    def __init__(self, message: str, status: str = "invalid") -> None:
        super().__init__(message)
        self.status = status
