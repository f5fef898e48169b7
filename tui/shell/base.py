"""What the tutor's app and the simulator's have in common: the look, a thread for the models, and ways to quit."""

import asyncio
import os
import signal
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import ClassVar, TypeVar

from textual.app import App
from textual.binding import Binding, BindingType
from textual.filter import ANSIToTruecolor, LineFilter

from engine.errors import HabloError
from tui.shell.background import Background
from tui.shell.themes import THEMES

T = TypeVar("T")

QUIT = "ctrl+c,ctrl+q"
_SIGNALS = ("SIGHUP", "SIGINT", "SIGTERM")


class Shell(App[HabloError | OSError]):
    """Its result is the error that stopped it, if any."""

    TITLE = "hablo"
    CSS_PATH = Path(__file__).with_name("shell.tcss")
    ALLOW_SELECT = False  # Or a quick second click on a tile would select the text.
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding(QUIT, "quit", priority=True)]

    def __init__(self, theme: str) -> None:
        super().__init__(ansi_color="NO_COLOR" in os.environ)
        self.background = Background()
        self.animation_level = "none"
        for each in THEMES:
            self.register_theme(each)
        # Assigning the theme would parse the stylesheet a second time before the first paint.
        self.set_reactive(App.theme, theme)
        self.stylesheet.set_variables(self.get_css_variables())

    def run_to_end(self, close: Callable[[], T]) -> T:
        """Runs the app and then `close`, however it ended. An error is raised once the terminal is restored."""
        try:
            error = self.run()
        finally:
            closed = close()
        if error:
            raise error
        if self.return_code:
            raise SystemExit(self.return_code)
        return closed

    def get_line_filters(self) -> Sequence[LineFilter]:
        """The themes use no ANSI colour, so no line needs to be searched for one."""
        return [each for each in super().get_line_filters() if not isinstance(each, ANSIToTruecolor)]

    def on_load(self) -> None:
        if self.is_headless:
            return
        with suppress(NotImplementedError, AttributeError):  # Windows has no such handlers, and no SIGHUP.
            for name in _SIGNALS:
                asyncio.get_running_loop().add_signal_handler(getattr(signal, name), self._quit_on, name)

    def _quit_on(self, signal_name: str) -> None:
        if signal_name == "SIGHUP":
            # The terminal has gone, and a write to it would fail before the history was closed.
            nowhere = os.open(os.devnull, os.O_WRONLY)
            for stream in (sys.__stdout__, sys.__stderr__):
                if stream:
                    os.dup2(nowhere, stream.fileno())
        self.exit()
