"""Content that is drawn to fit, and the widget that shows it."""

from collections import deque
from collections.abc import Callable
from functools import lru_cache, partial

from textual import events
from textual.content import Content
from textual.css.styles import RulesMap
from textual.strip import Strip
from textual.style import Style
from textual.visual import RenderOptions, Visual
from textual.widgets import Static

_DRAWINGS_KEPT = 8


class Fitted(Visual):
    """Content that is drawn for the width that it gets, and only once."""

    def __init__(self, draw: Callable[[int], Content]) -> None:
        self._draw = lru_cache(maxsize=2)(draw)
        self._look: object = None
        self._strips: list[Strip] = []
        self._heights: dict[int, int] = {}

    def render_strips(self, width: int, height: int | None, style: Style, options: RenderOptions) -> list[Strip]:
        # The style is a new one under another theme.
        if self._look != (width, height, style):
            self._look = width, height, style
            self._strips = self._draw(width).render_strips(width, height, style, options)
        return self._strips

    def get_optimal_width(self, rules: RulesMap, container_width: int) -> int:
        return container_width

    def get_height(self, rules: RulesMap, width: int) -> int:
        if width not in self._heights:
            content = self._draw(width)
            self._heights[width] = content.get_height(rules, width) if content else 0
        return self._heights[width]


class Text(Static):
    """Takes content, never markup. A click on a key in it presses that key."""

    def __init__(self, content: Content | Fitted | None = None, id: str | None = None) -> None:
        super().__init__(content or Content(), markup=False, id=id)
        self.auto_links = False
        self._drawings: deque[tuple[object, Fitted]] = deque(maxlen=_DRAWINGS_KEPT)

    def draw(self, drawing: Callable[..., Content], *parts: object, layout: bool = True) -> None:
        """Shows `drawing(*parts, width)`. What has not changed is not painted again."""
        if (fitted := self._fitted(drawing, parts)) is not self.content:
            may_resize = layout and (not self.size or self.height_of(fitted) != self.height_of(self.visual))
            self.update(fitted, layout=may_resize)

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
