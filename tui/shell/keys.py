"""Keys as they are shown. A click on one presses it."""

from collections.abc import Sequence
from functools import cache
from itertools import starmap

from textual.content import Content
from textual.style import Style

from tui.shell.drawing import Text
from tui.shell.text import MUTED, joined, spread, text

Keys = Sequence[tuple[str, str]]  # Each key, as Textual names it, with its label.

_NAMES = {"escape": "esc", "up": "↑", "down": "↓", "left": "←", "right": "→", "plus": "+", "minus": "-"}


def key_name(key: str) -> str:
    """Such as "^t". Of keys that pair up, such as "up,down", both."""
    return "".join(_NAMES.get(each, each).replace("ctrl+", "^") for each in key.split(","))


@cache
def keycap(key: str, label: str) -> Content:
    cap = text(key_name(key), "bold") + text(f" {label}", MUTED)
    return cap.stylize(Style.from_meta({"key": key.split(",")[-1]}))


class KeyBar(Text):
    DEFAULT_CSS = "KeyBar { height: 1; }"

    def show(self, keys: Keys, always: Keys = ()) -> None:
        self.draw(_draw_bar, keys, always, layout=False)

    def show_ahead(self, keys: Keys, always: Keys = ()) -> None:
        self.draw_ahead(_draw_bar, keys, always)


def _draw_bar(keys: Keys, always: Keys, width: int) -> Content:
    """Where the line is too short, the last of `keys` are left out whole."""
    right = joined("  ", starmap(keycap, always))
    caps = list(starmap(keycap, keys))
    while caps and sum(cap.cell_length + 2 for cap in caps) + right.cell_length > width:
        caps.pop()
    return spread(joined("  ", caps), right, width)
