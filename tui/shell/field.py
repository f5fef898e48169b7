"""A line to type in."""

import unicodedata

from textual.widgets import Input

from tui.shell.accents import next_variant
from tui.shell.text import printable, text

_LONGEST = 5000  # The engine refuses far less, and says why.


class Field(Input):
    def __init__(self, title: str = "", value: str = "", language: str = "") -> None:
        super().__init__(printable(value), select_on_focus=False, max_length=_LONGEST)
        self.cursor_blink = self.auto_links = False
        self.border_title = text(title)
        self.language = language

    def replace(self, text: str, start: int, end: int) -> None:
        """All typing and pasting comes through here. A dead key's accent can arrive after its letter."""
        start, end = sorted((start, end))
        typed = printable(text).replace("\n", " ")
        super().replace(unicodedata.normalize("NFC", self.value[:start] + typed), 0, end)

    def fill(self, value: str) -> None:
        self.replace(value, 0, len(self.value))

    def accent(self) -> None:
        if end := self.cursor_position:
            self.replace(next_variant(self.value[end - 1], self.language), end - 1, end)
