"""What the command line asked for. The app reads it before its first paint, so this module imports nothing heavy."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from engine.folders import folded
from engine.history.profile import Profile

if TYPE_CHECKING:
    from engine.models.bundle import Bundle
    from engine.tracing.observation import Format
    from engine.tutor.tutor import Tutor


@dataclass(frozen=True, slots=True)
class Launch:
    profile: Profile
    course: str | None = None
    models: Path | None = None
    formats: "Collection[Format] | None" = None
    seed: int = 0

    def course_id(self) -> str:
        """The course that was named, or else the learner's last. Empty on a first start."""
        return folded(self.course or self.profile.load_settings().course)

    def bundle(self) -> "Bundle":
        from engine.models.bundle import SHIPPED, Bundle

        return Bundle(self.models or SHIPPED)

    @contextmanager
    def open_tutor(self, course_id: str) -> Iterator["Tutor"]:
        from engine.course.catalog import load_course
        from engine.tutor.tutor import Tutor

        course, bundle = load_course(course_id), self.bundle()
        with self.profile.open_history() as history:
            yield Tutor(course, bundle, history, self.profile.load_settings(), self.formats, self.seed)
