"""Takes the practice screen's keys and clicks strictly in order."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

from textual import events

from tui.practice.bank import Bank
from tui.practice.commands import commands_for
from tui.practice.turn import Turn
from tui.practice.view import TurnView
from tui.shell.page import Page

_SCROLLS = {"up": "scroll_up", "down": "scroll_down", "pageup": "page_up", "pagedown": "page_down"}


class Keyboard(Page[None]):
    """Textual types a letter at once but runs a binding later, which would scramble keys typed ahead of the tutor.

    So the app hands them straight to `take`, and the field gets none itself.
    """

    def __init__(self) -> None:
        super().__init__()
        self.view = TurnView()
        self.turn: Turn | None = None
        self._steps: asyncio.Queue[Callable[[], Awaitable[object]]] = asyncio.Queue()

    def on_mount(self) -> None:
        self.run_worker(self._take_steps())

    def queue(self, step: Callable[[], Awaitable[object]]) -> None:
        self._steps.put_nowait(step)

    def take(self, event: events.Key | events.Paste) -> None:
        if isinstance(event, events.Paste):
            self.queue(partial(self._type, event.text.strip("\r\n")))
        elif event.is_printable and event.character:
            self.queue(partial(self._type, event.character))
        else:
            self.queue(partial(self._press, event.key))

    def on_click(self, event: events.Click) -> None:
        if (tile := event.style.meta.get("tile")) is not None:
            self.queue(partial(self._pick, tile))

    def on_input_changed(self) -> None:
        if self.turn and self.turn.tiles:
            self.view.show_aids(self.turn)

    def action_accent(self) -> None:
        self.view.field.accent()

    def action_complete(self) -> None:
        self.view.field.fill(self._bank.complete())

    @property
    def _bank(self) -> Bank:
        tiles, language = (self.turn.tiles, self.turn.language) if self.turn else ((), "")
        return Bank(tiles, self.view.field.value, language)

    async def _take_steps(self) -> None:
        while True:
            step = await self._steps.get()
            with self.explaining():
                await step()

    async def _type(self, typed: str) -> None:
        if self.turn and self.turn.can_be_retyped and typed.strip():
            await self.run_action("again")
        if not self.turn or not self.turn.is_open:
            return
        if len(typed) == 1 and typed in self._bank.digits:
            await self._pick(self._bank.digits.index(typed))
        else:
            self.view.field.replace(typed, *self.view.field.selection)

    async def _press(self, key: str) -> None:
        field = self.view.field
        if not self.turn:
            return
        if command := commands_for(self.turn).get(key):
            self.say()
            await self.run_action(command.action)
        elif key in _SCROLLS:
            await self.view.run_action(_SCROLLS[key])
        elif key == "backspace" and field.cursor_at_end and (shorter := self._bank.without_last()) is not None:
            field.fill(shorter)
        elif self.turn.is_open and (editing := self.active_bindings.get(key)) and editing.node is field:
            await field.run_action(editing.binding.action)

    async def _pick(self, tile: int) -> None:
        if tile < len(self._bank.tiles):
            self.view.field.fill(self._bank.toggle(tile))
