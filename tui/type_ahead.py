"""Keys that are pressed for a dialog before it has appeared."""

from collections import deque
from collections.abc import Awaitable
from typing import TypeVar

from textual import events

from tui.shell.base import Shell

T = TypeVar("T")


class TypeAhead(Shell):
    """Without it, such keys would go to the practice screen, which lies behind every dialog."""

    def __init__(self, theme: str) -> None:
        super().__init__(theme)
        self._held: deque[events.Event] = deque()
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
        if (self._held or self._is_between_dialogs) and self._can_wait(event):
            self._held.append(event)
        else:
            await super().on_event(event)

    @property
    def _is_between_dialogs(self) -> bool:
        return self._is_opening and len(self.screen_stack) == 1

    def _can_wait(self, event: events.Event) -> bool:
        if not isinstance(event, events.Key | events.Paste) or event.is_forwarded:
            return False
        active = self.active_bindings.get(event.key) if isinstance(event, events.Key) else None
        return not (active and active.binding.action == "quit")

    def _release_later(self) -> None:
        """In the app's own message loop, so that no newer key gets in between."""
        self.call_later(self._release)

    async def _release(self) -> None:
        while self._held and not self._is_between_dialogs:
            await super().on_event(self._held.popleft())
