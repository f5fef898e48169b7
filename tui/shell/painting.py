"""Keeps other work out of the way of a frame that someone is waiting for."""

import asyncio
import gc
from collections.abc import Callable

from textual.widget import Widget

_PAINTING = 0.02  # Seconds.


def after_paint(widget: Widget, callback: Callable[[], object]) -> None:
    """Textual's `call_after_refresh` does not wait for a held frame, or for the thread that writes to the terminal."""
    asyncio.get_running_loop().call_later(_PAINTING, widget.call_later, callback)


def put_off_garbage_collection() -> None:
    """One collection can take as long as a whole frame."""
    gc.disable()
    asyncio.get_running_loop().call_later(_PAINTING, gc.enable)
