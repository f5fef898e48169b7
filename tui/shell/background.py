"""The one thread that runs the models and the database, so that keys never wait for them."""

import asyncio
import os
import sys
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import TypeVar

T = TypeVar("T")

_PATIENCE = 5.0  # Seconds.
_TURN = 0.0005  # Seconds for which a busy thread keeps the interpreter. An echoed key waits for it many times.


class Background:
    """Jobs run in order."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="hablo")
        sys.setswitchinterval(_TURN)

    def start(self, job: Callable[[], T]) -> Future[T]:
        return self._thread.submit(job)

    def run(self, job: Callable[[], T]) -> asyncio.Future[T]:
        """The job is done even if its caller is cancelled, so an answer typed just before quitting is kept."""
        return asyncio.shield(asyncio.wrap_future(self.start(job)))

    def finish(self, last_job: Callable[[], T]) -> T:
        """If a job is stuck, it ends the process instead, which would otherwise wait for the thread."""
        future = self.start(last_job)
        self._thread.shutdown(wait=False)
        try:
            wait([future], _PATIENCE)
        finally:
            if not future.done():
                print(
                    "hablo was busy, and quit without waiting; no marked answer is lost.", file=sys.stderr, flush=True
                )
                os._exit(1)
        return future.result()
