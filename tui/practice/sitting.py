"""The app's way to the Tutor, which loads and runs on the background thread."""

import gc
from collections.abc import Awaitable, Callable
from contextlib import ExitStack, suppress
from dataclasses import asdict, replace
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING, TypeVar

from engine.clock import Moment
from engine.errors import HabloError
from engine.history.answer import Answer
from engine.history.settings import Settings
from engine.tutor.question import Question
from engine.tutor.standing import Standing
from engine.tutor.upcoming import Upcoming
from tui.launch import Launch
from tui.shell.background import Background

if TYPE_CHECKING:
    from engine.speech import Voice
    from engine.tutor.reasons import Reasons
    from engine.tutor.tutor import Tutor

T = TypeVar("T")

_HANDOVER = 0.003  # Seconds.


class Sitting:
    """One learner in one course, until `switch`. Its private methods run on the background thread."""

    def __init__(self, launch: Launch, background: Background, clock: Callable[[], Moment]) -> None:
        self.launch, self.background, self.clock = launch, background, clock
        self.settings = replace(launch.profile.load_settings(), course=launch.course_id())
        self.focus = ""  # The name of the part of the course that practice is narrowed to.
        self._tutor: Tutor | None = None
        self._voice: Voice | None = None
        self._opened = ExitStack()
        self._upcoming: Upcoming | None = None
        self._reasons: dict[str, Reasons] = {}
        self._draft = ""

    def store(self, upcoming: Upcoming) -> None:
        with suppress(OSError):  # It only speeds up the next launch.
            self.launch.profile.keep_upcoming({"basis": self._basis, "upcoming": asdict(upcoming)})

    def stored(self) -> Upcoming | None:
        """What the last sitting would have asked next, if nothing has changed since."""
        record = self.launch.profile.upcoming()
        with suppress(KeyError, TypeError, ValueError):  # A cache of another shape is as good as lost.
            if record and record["basis"] == self._basis:
                return Upcoming.from_record(record["upcoming"]).resumed_on(self.clock().day)
        return None

    async def read(self, look: Callable[["Tutor"], T]) -> T:
        return await self.background.run(lambda: look(self._loaded()))

    async def change(self, act: Callable[["Tutor"], T]) -> T:
        """For whatever could change the next question."""
        return await self.background.run(lambda: act(self._changing()))

    async def answer(self, question: Question, typed: str, asked_at: Moment) -> tuple[Answer, Awaitable[Answer]]:
        """Returns while the answer is still being flushed. It is safe only once the awaitable is done."""
        now, marked = self.clock(), SimpleQueue[Answer]()
        seconds = now.utc - asked_at.utc
        stored = self.background.run(lambda: self._changing().answer(question, typed, now, seconds, marked.put))
        try:
            # Blocking hands the interpreter to the other thread, and takes it back just as the flush begins.
            return marked.get(timeout=_HANDOVER), stored
        except Empty:
            return await stored, stored

    async def upcoming(self) -> Upcoming:
        return await self.read(self._ask)

    async def resume(self, question: Question) -> bool:
        """Loads the tutor behind a stored question, and says whether that question still stands."""
        return await self.read(lambda tutor: tutor.can_ask(question) and bool(self._why(tutor, question)))

    async def why(self, question: Question) -> "Reasons":
        return await self.read(lambda tutor: self._why(tutor, question))

    async def mark_ahead(self, question: Question, draft: str) -> Answer | None:
        """So that Enter has only to store the answer. A draft is dropped once there is a later one."""

        def marking() -> Answer | None:
            with suppress(HabloError):  # Enter will report it.
                if self._tutor and self._draft == draft:
                    return self._tutor.mark(question, draft, self.clock())
            return None

        self._draft = draft
        answer = await self.background.run(marking)
        return answer if self._draft == draft else None

    async def adjust(self, settings: Settings) -> None:
        """Refuses to turn the sound on if there is no voice."""

        def adjusting(tutor: "Tutor") -> None:
            if settings.sound and not self.settings.sound:
                self._found_voice(tutor)
            self.launch.profile.save_settings(settings)
            self.settings = tutor.settings = settings

        await self.change(adjusting)

    async def speak(self, sentence: str, slow: bool = False) -> None:
        await self.read(lambda tutor: self._found_voice(tutor).speak(sentence, slow))

    def hush(self) -> None:
        if self._voice:
            self.background.start(self._voice.stop)

    async def switch(self, launch: Launch, course: str) -> None:
        """If the other course or profile cannot be opened, this one stays open."""
        await self.background.run(lambda: self._open(launch, course))

    def close(self) -> Standing | None:
        """Leaves a question ready for the next launch, and closes the history. Call it when the app has ended."""
        return self.background.finish(self._close)

    @property
    def _basis(self) -> str:
        return repr((self.settings, sorted(self.launch.formats or ()), self.launch.models))

    def _loaded(self) -> "Tutor":
        return self._tutor or self._open(self.launch, self.settings.course)

    def _changing(self) -> "Tutor":
        self._upcoming = None
        return self._loaded()

    def _open(self, launch: Launch, course: str) -> "Tutor":
        with ExitStack() as opening:
            tutor = opening.enter_context(launch.open_tutor(course))
            if tutor.settings.course != course:
                tutor.settings = replace(tutor.settings, course=course)
                launch.profile.save_settings(tutor.settings)
            tutor.history.expect_answers()
            self._opened.close()
            self._opened = opening.pop_all()
        self.launch, self.settings, self.focus = launch, tutor.settings, ""
        self._tutor, self._voice, self._upcoming, self._reasons = tutor, None, None, {}
        gc.freeze()  # A full collection would walk all that was just loaded, and stall a key for 50 ms.
        return tutor

    def _ask(self, tutor: "Tutor") -> Upcoming:
        if self._upcoming is None:
            now, outline = self.clock(), tutor.course.outline
            question = tutor.ask(now)
            # Taken now, because the numbers behind the choice have moved by the time that it is answered.
            self._reasons[question.prompt] = tutor.why(question, now)
            upcoming = Upcoming(question, tutor.standing(now), outline.title, outline.language)
            self.store(upcoming)
            self._upcoming = upcoming
        return self._upcoming

    def _why(self, tutor: "Tutor", question: Question) -> "Reasons":
        if question.prompt not in self._reasons:
            self._reasons[question.prompt] = tutor.why(question, self.clock())
        return self._reasons[question.prompt]

    def _found_voice(self, tutor: "Tutor") -> "Voice":
        from engine.speech import Voice

        if self._voice is None:
            self._voice = Voice(tutor.course.outline.language)
            self._opened.callback(self._voice.stop)
        return self._voice

    def _close(self) -> Standing | None:
        with self._opened, suppress(HabloError):
            return self._ask(self._tutor).standing if self._tutor else None
        return None
