"""A screen that can say what went wrong."""

from collections.abc import Awaitable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeVar

from textual.message import Message
from textual.screen import Screen

from engine.errors import HabloError, explain
from engine.history.backups import DamagedHistoryError
from tui.shell.drawing import Text
from tui.shell.keys import KeyBar
from tui.shell.text import text

T = TypeVar("T")


@dataclass
class HistoryDamaged(Message):
    error: DamagedHistoryError


class Page(Screen[T]):
    """A centred column. Subclasses compose `notice` and `key_bar` last."""

    VERTICAL_BREAKPOINTS = [(0, "-short"), (22, "-medium"), (32, "-tall")]  # noqa: RUF012
    DEFAULT_CSS = """
    Page {
        align: center middle;
        padding: 0 2;
        & > * { width: 100%; max-width: 84; }
        & > #banner { height: 2; border-bottom: solid $panel; }
        &.-short > #banner { height: 1; border: none; }
        &.-tall > KeyBar { height: 2; border-top: solid $panel; }
    }
    """

    def __init__(self) -> None:
        super().__init__()
        self.notice, self.key_bar = Text(id="notice"), KeyBar()
        self._said = ""

    def action_close(self, result: T | None = None) -> None:
        if self.is_active:  # A second key can arrive before the first has closed it.
            self.dismiss(result)

    def say(self, message: str = "", style: str = "$secondary") -> None:
        if message != self._said:
            self._said = message
            self.notice.update(text(message, style))

    @contextmanager
    def explaining(self) -> Iterator[None]:
        try:
            yield
        except DamagedHistoryError as error:
            self.app.post_message(HistoryDamaged(error))
        except (HabloError, OSError) as error:
            self.say(explain(error), "bold $error")

    def attempt(self, work: Awaitable[object]) -> None:
        """Outside the message loop, which quitting waits for."""

        async def explained() -> None:
            with self.explaining():
                await work

        self.run_worker(explained())
