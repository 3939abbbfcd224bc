"""The exception, which the native module raises too."""


class PuzzleError(ValueError):
    """A puzzle that cannot be read or has no answer, or an option that makes no sense.

    Attributes:
        status: The command line's word for it: "invalid", "conflict", "unsolvable", "multiple" or "unsure".
    """

    # A traceback shows this, and should give the name by which the exception is caught.
    __module__ = "ninefold"

    def __init__(self, message: str, status: str = "invalid") -> None:
        super().__init__(message)
        self.status = status
