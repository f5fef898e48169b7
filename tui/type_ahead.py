"""Gets each key to the screen that it was meant for, however early it is pressed."""

from collections import deque
from collections.abc import Awaitable
from typing import TypeVar

from textual import events

from tui.practice.keyboard import Keyboard
from tui.shell.base import QUIT, Shell

T = TypeVar("T")


class TypeAhead(Shell):
    """Without it, a key for a dialog that is still opening would go to the practice screen, which lies behind it."""

    def __init__(self, theme: str) -> None:
        super().__init__(theme)
        self._held: deque[events.Key | events.Paste] = deque()
        self._is_opening = False

    def on_mount(self) -> None:
        # A new screen has no focus until it is painted.
        self.screen_change_signal.subscribe(self, lambda screen: screen.call_after_refresh(self._release_later))

    async def opening(self, dialogs: Awaitable[T]) -> T:
        """Runs one dialog after another, and holds the keys that are pressed while none is open."""
        self._is_opening = True
        try:
            return await dialogs
        finally:
            self._is_opening = False
            self._release_later()

    def drop_held_keys(self) -> None:
        self._held.clear()

    async def on_event(self, event: events.Event) -> None:
        is_quit = isinstance(event, events.Key) and event.key in QUIT.split(",")
        if isinstance(event, events.Key | events.Paste) and not event.is_forwarded and not is_quit:
            self._held.append(event)
            if len(self._held) == 1:
                await self._release()
        else:
            await super().on_event(event)

    @property
    def _is_between_dialogs(self) -> bool:
        return self._is_opening and len(self.screen_stack) == 1

    def _release_later(self) -> None:
        """In the app's own message loop, so that no newer key gets in between."""
        self.call_later(self._release)

    async def _release(self) -> None:
        while self._held and not self._is_between_dialogs:
            if isinstance(self.screen, Keyboard):
                self.app_focus = True
                self.screen.take(self._held.popleft())
            else:
                await super().on_event(self._held.popleft())
