"""How bad input is reported."""

from ._enums import ErrorCode


class Error(ValueError):
    """Input that the library refuses. The message says why."""

    __module__ = "matecore"

    def __init__(self, message: str, code: ErrorCode = ErrorCode.malformed, offset: int = 0) -> None:
        super().__init__(message)
        self.code = code
        self.offset = offset
        """The place of the fault, in bytes of UTF-8 from the start of the text."""


class InputWarning(UserWarning):
    """A part of a file was skipped, cut short or repaired. Reading goes on."""

    __module__ = "matecore"
