"""Everything that is derived from the history, kept in step with it."""

from collections import deque
from contextlib import suppress

import numpy as np

from engine import __version__
from engine.course.course import Course
from engine.errors import StorageError
from engine.history.answer import Answer, Purpose
from engine.history.history import START, History
from engine.models.bundle import Bundle
from engine.tracing.beliefs import Beliefs
from engine.tracing.memory import Memory
from engine.tracing.snapshot import pack, unpack
from engine.tutor.progress import count_known

RECENT = 200  # Enough for the last 100 questions, even if each was typed again.
_SNAPSHOT_EVERY = 25
_LONG_REPLAY = 2000


class Replay:
    """The state only ever moves by reading the history, so the live state and a rebuilt one are the same."""

    def __init__(self, course: Course, bundle: Bundle, history: History) -> None:
        self._course, self._bundle, self._history = course, bundle, history
        self._id = course.outline.id
        self._basis = f"{_memory_basis(course)} {bundle.card('tracer').fingerprint}"
        self._rewind()

    def catch_up(self) -> None:
        """Takes in the answers since the last call, whichever copy of hablo stored them."""
        if self._rewrites != self._history.rewrites(self._id):
            self._rewind()
        for answer in self._history.answers(self._id, after=self._position):
            # A long replay, as after an upgrade, need not start over if the learner quits.
            if self._unsaved >= _LONG_REPLAY and answer.position > self._position:
                self._save()
            self._take(answer)
        if self._unsaved >= _SNAPSHOT_EVERY:
            self._save()

    def without_retries(self) -> list[Answer]:
        """The recent answers to questions that the tutor chose."""
        return [answer for answer in self.recent if answer.purpose is not Purpose.RETRY]

    def state(self) -> bytes:
        return pack(
            {
                "beliefs": np.frombuffer(self.beliefs.snapshot(), np.uint8),
                "notes": np.array(sorted(self.notes_met), np.str_),
                "known": np.array(list(self.known_by_day.items()), np.int64),
            }
        )

    def _save(self) -> None:
        self._history.save_snapshot(self._id, self._basis, self._position, self.state(), self._rewrites)
        self._unsaved = 0

    def _rewind(self) -> None:
        """Goes back to the last snapshot. A change to the past deletes those that came after it."""
        self._rewrites = self._history.rewrites(self._id)
        self._position, self._unsaved = START, 0
        self.beliefs = Beliefs(self._course, self._bundle)
        self.notes_met: set[str] = set()
        self.known_by_day: dict[int, int] = {}  # Words known at the end of each day but the latest.
        if snapshot := self._history.snapshot(self._id, self._basis):
            self._position, saved = snapshot[0], unpack(snapshot[1])
            self.beliefs.restore(saved["beliefs"].tobytes())
            self.notes_met = set(saved["notes"].tolist())
            self.known_by_day = dict(saved["known"].tolist())
        self.recent: deque[Answer] = deque(self._history.latest(self._id, RECENT, self._position), RECENT)

    def _take(self, answer: Answer) -> None:
        if self.recent and (last := self.recent[-1].moment).day != answer.moment.day:
            self.known_by_day[last.day] = count_known(self.beliefs.memory, last)
        self.beliefs.observe(answer.observation)
        if answer.note:
            self.notes_met.add(answer.note)
        self.recent.append(answer)
        self._position = answer.position
        self._unsaved += 1


def replay_memory(course: Course, history: History) -> Memory:
    """The per-skill memory alone, which needs no model."""
    course_id, basis = course.outline.id, _memory_basis(course)
    memory, position, rewrites = Memory(course), START, history.rewrites(course_id)
    if snapshot := history.snapshot(course_id, basis):
        position = snapshot[0]
        memory.load(unpack(unpack(snapshot[1])["beliefs"].tobytes()))
    saved = memory.answers
    for answer in history.answers(course_id, after=position):
        memory.observe(answer.observation)
        position = answer.position
    if memory.answers - saved >= _LONG_REPLAY:
        # Its basis names no tracer, so `Replay` passes it over.
        state = pack({"beliefs": np.frombuffer(pack(memory.save()), np.uint8)})
        with suppress(StorageError):  # A read-only history can still be reported on.
            history.save_snapshot(course_id, basis, position, state, rewrites)
    return memory


def _memory_basis(course: Course) -> str:
    return f"{__version__} {course.fingerprint}"
