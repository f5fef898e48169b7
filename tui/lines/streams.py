"""Text on the standard streams."""

import io
import sys
from typing import NoReturn

from engine.errors import HabloError


class _ClosedInput(io.TextIOBase):
    def readline(self, size: int | None = -1, /) -> NoReturn:
        raise HabloError("Standard input is closed; run hablo in a terminal, or give it a pipe or a file to read.")


def prepare_streams() -> None:
    """Pipes and files are UTF-8 on every system, a terminal keeps its encoding, and no character raises an error."""
    # Python has None for a stream that was closed before it started.
    sys.stdin, sys.stderr = sys.stdin or _ClosedInput(), sys.stderr or io.StringIO()
    if sys.stdout is None:
        raise HabloError("Standard output is closed; run hablo in a terminal, or give it a pipe or a file to write.")
    for stream, encoding in ((sys.stdin, "utf-8-sig"), (sys.stdout, "utf-8")):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else encoding, errors="replace", newline=None)


def checked(line: str) -> str:
    """Refuses a line with undecodable bytes, which would be marked as the learner's mistake."""
    if "\ufffd" in line:
        raise HabloError("That line is not UTF-8 text; save the input as UTF-8, or set the terminal to it.")
    return line
