"""A progress bar for a job on the background thread."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from textual.app import App, ComposeResult
from textual.containers import VerticalGroup

from engine.errors import HabloError
from engine.importing.progress import Progress
from tui.shell.dialogs import Dialog
from tui.shell.drawing import Fitted, Text
from tui.shell.text import MUTED, lines, meter, spread, text

_REDRAW = 0.1  # Seconds.


class Waiting(Dialog[None]):
    """Escape, or quitting, stops the job when it next reports."""

    def __init__(self, title: str) -> None:
        super().__init__(title, [], "stop")
        self._bar = Text()
        self._latest = ("Starting", 0.0)
        self._is_stopped = False

    @asynccontextmanager
    async def shown(self, app: App[Any]) -> AsyncIterator[Progress]:
        await app.push_screen(self)
        try:
            yield self._report
        finally:
            if self.is_attached and app.is_running:
                await self.dismiss()

    def compose_body(self) -> ComposeResult:
        yield VerticalGroup(self._bar, id="body")

    def on_mount(self) -> None:
        self._draw()
        self.set_interval(_REDRAW, self._draw)

    def on_unmount(self) -> None:
        self._is_stopped = True

    def action_close(self, result: None = None) -> None:
        self._is_stopped = True
        self.say("Stopping…")

    def _report(self, doing: str, done: float) -> None:
        if self._is_stopped:
            raise HabloError("The import was stopped, and nothing has changed.")
        self._latest = doing, done

    def _draw(self) -> None:
        doing, done = self._latest
        share = text(f"{done:.0%}", MUTED)
        self._bar.update(Fitted(lambda width: lines(spread(text(doing), share, width), meter(done, width))))
