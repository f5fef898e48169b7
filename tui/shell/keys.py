"""Keys as they are shown. A click on one presses it."""

from collections import deque
from collections.abc import Callable, Sequence
from functools import cache, partial
from itertools import starmap

from textual import events
from textual.content import Content
from textual.style import Style
from textual.visual import Visual
from textual.widgets import Static

from tui.shell.text import MUTED, Fitted, joined, spread, text

Keys = Sequence[tuple[str, str]]  # Each key, as Textual names it, with its label.

_DRAWINGS_KEPT = 8
_NAMES = {"escape": "esc", "up": "↑", "down": "↓", "left": "←", "right": "→", "plus": "+", "minus": "-"}


def key_name(key: str) -> str:
    """Such as "^t". Of keys that pair up, such as "up,down", both."""
    return "".join(_NAMES.get(each, each).replace("ctrl+", "^") for each in key.split(","))


@cache
def keycap(key: str, label: str) -> Content:
    cap = text(key_name(key), "bold") + text(f" {label}", MUTED)
    return cap.stylize(Style.from_meta({"key": key.split(",")[-1]}))


class Text(Static):
    """Takes content, never markup."""

    def __init__(self, content: Content | Fitted | None = None, id: str | None = None) -> None:
        super().__init__(content or Content(), markup=False, id=id)
        self.auto_links = False
        self._drawings: deque[tuple[object, Fitted]] = deque(maxlen=_DRAWINGS_KEPT)

    def draw(self, drawing: Callable[..., Content], *parts: object, layout: bool = True) -> None:
        """Shows `drawing(*parts, width)`. What has not changed is not painted again."""
        if (fitted := self._fitted(drawing, parts)) is not self.content:
            self.update(
                fitted, layout=layout and (not self.size or self.height_of(fitted) != self.height_of(self.visual))
            )

    def draw_ahead(self, drawing: Callable[..., Content], *parts: object) -> None:
        """Shows nothing, but does most of the work of a later `draw`."""
        fitted = self._fitted(drawing, parts)
        self.height_of(fitted)
        Visual.to_strips(self, fitted, *self.size, self.visual_style)

    def height_of(self, visual: Visual) -> int:
        return visual.get_height({}, max(self.size.width, 1))

    def on_click(self, event: events.Click) -> None:
        if key := event.style.meta.get("key"):
            self.app.simulate_key(key)

    def _fitted(self, drawing: Callable[..., Content], parts: tuple[object, ...]) -> Fitted:
        recipe = drawing, parts
        fitted = next((fitted for known, fitted in self._drawings if known == recipe), None)
        if fitted is None:
            self._drawings.append((recipe, fitted := Fitted(partial(drawing, *parts))))
        return fitted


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
