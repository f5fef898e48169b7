"""A dialog of values that the arrow keys step through."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from functools import partial
from typing import Any, ClassVar, NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalGroup
from textual.content import Content
from textual.widgets import OptionList

from tui.shell.dialogs import Dialog
from tui.shell.drawing import Fitted
from tui.shell.text import MUTED, spread, text


class Dial(NamedTuple):
    field: str
    name: str
    values: Mapping[Any, str]  # In order, each with its name.
    help: str


class Dials(Dialog[None]):
    """A dial moves only if `turn` takes its field and new value without an error."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "step(-1)", priority=True),
        Binding("right,space", "step(1)", priority=True),
    ]
    DEFAULT_CSS = "Dials #notice { margin: 1 1 0 1; min-height: 2; }"

    def __init__(
        self,
        title: str,
        dials: Sequence[Dial],
        values: Mapping[str, Any],
        turn: Callable[[str, Any], Awaitable[None]],
        escape: str = "close",
    ) -> None:
        super().__init__(title, [("up,down", "move"), ("left,right", "change")], escape)
        self._dials, self._values, self._turn = dials, dict(values), turn
        self._list = OptionList(*map(self._row, dials))
        self._in_order = asyncio.Lock()
        self.add_class("-narrow")

    def compose_body(self) -> ComposeResult:
        yield VerticalGroup(self._list, id="body")

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        self.say(self._dials[event.option_index].help, MUTED)

    def on_option_list_option_selected(self) -> None:
        self.action_step(1)

    def action_step(self, step: int) -> None:
        self.attempt(self._step(self._list.highlighted or 0, step))

    async def _step(self, row: int, step: int) -> None:
        dial, values = self._dials[row], list(self._dials[row].values)
        async with self._in_order:
            value = values[(values.index(self._values[dial.field]) + step) % len(values)]
            await self._turn(dial.field, value)
            self._values[dial.field] = value
        self._list.replace_option_prompt_at_index(row, self._row(dial))

    def _row(self, dial: Dial) -> Fitted:
        return Fitted(partial(_draw, dial.name, dial.values[self._values[dial.field]]))


def _draw(name: str, value: str, width: int) -> Content:
    return spread(text(f" {name}"), text("‹ ", MUTED) + text(f"{value:^13}", "$primary") + text(" › ", MUTED), width)
