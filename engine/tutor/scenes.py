"""When a scene starts, and how far it has come."""

from collections.abc import Sequence

import numpy as np

from engine.clock import Moment
from engine.course.course import Course
from engine.history.answer import Answer
from engine.tracing.beliefs import Beliefs
from engine.tracing.observation import Format
from engine.tutor.question import Line

_READY = 0.3  # The highest predicted error rate, over a whole scene, at which it starts.
_MOST_NEW_IN_A_LINE = 2
_ANSWERS_BETWEEN_SCENES = 10


class Scenes:
    """A scene's progress is read from the history, so it survives a restart and follows an undo."""

    def __init__(self, course: Course) -> None:
        self._course = course
        self._places = {
            exchange.exercise: (scene, step)
            for scene in course.outline.scenes
            for step, exchange in enumerate(scene.exchanges)
        }

    def continuing(self, recent: Sequence[Answer], now: Moment) -> int | None:
        """The next reply of the scene under way."""
        if not recent or recent[-1].format is not Format.CONVERSE or recent[-1].moment.day != now.day:
            return None
        number = self._course.find(recent[-1].prompt)
        if number is None or number not in self._places:
            return None
        scene, step = self._places[number]
        return next((exchange.exercise for exchange in scene.exchanges[step + 1 :]), None)

    def opening(self, exercise: int, beliefs: Beliefs, recent: Sequence[Answer], now: Moment) -> int | None:
        """The first reply of the scene that an exercise is in, if the learner is ready for all of it."""
        if exercise not in self._places:
            return None
        replies = np.array([exchange.exercise for exchange in self._places[exercise][0].exchanges])
        prompts = {self._course.exercises[reply].prompt for reply in replies}
        if any(
            answer.format is Format.CONVERSE and (age < _ANSWERS_BETWEEN_SCENES or answer.prompt in prompts)
            for age, answer in enumerate(reversed(recent))
        ):
            return None
        words, starts = self._course.gather(replies)
        if np.add.reduceat(beliefs.memory.is_new(words), starts, dtype=int).max() > _MOST_NEW_IN_A_LINE:
            return None
        return int(replies[0]) if beliefs.predict(replies, now, Format.CONVERSE).mean() <= _READY else None

    def line_before(self, exercise: int) -> Line:
        scene, step = self._places[exercise]
        exchange = scene.exchanges[step]
        exercises = self._course.exercises
        earlier = tuple(
            text for each in scene.exchanges[:step] for text in (each.line, exercises[each.exercise].answer)
        )
        return Line(scene.title, exchange.line, exchange.translation, step + 1, len(scene.exchanges), earlier)
