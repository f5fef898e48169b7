"""Choosing a course, and where to begin it."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, Any

from textual.app import App
from textual.content import Content

from engine.folders import folded
from tui.launch import Launch
from tui.practice.sitting import Sitting
from tui.shell.dialogs import Entry, Menu, numbered
from tui.shell.text import MUTED, paragraphs, text
from tui.words import counted

if TYPE_CHECKING:
    from engine.course.course import Outline

# What an entry of the course menu does. It returns whether it opened a course.
Errand = Callable[[App[Any], Sitting], Awaitable[bool]]

_WELCOME = paragraphs(
    text("A tutor that asks for one sentence at a time, marks every word, and picks what will teach you most.", MUTED),
    text("What would you like to learn?", "bold"),
)


async def start(app: App[Any], sitting: Sitting) -> bool:
    """Opens the course that was named or last used, or else one that the learner chooses."""
    launch = sitting.launch
    return await (open_course(launch, launch.course, app, sitting) if launch.course else resume(launch, app, sitting))


async def resume(launch: Launch, app: App[Any], sitting: Sitting) -> bool:
    """Opens a profile's last course, if it has one and that is still installed."""
    last, outlines = launch.profile.load_settings().course, await sitting.background.run(_list_courses)
    if last in {outline.id for outline in outlines}:
        return await open_course(launch, last, app, sitting)
    sitting.background.start(partial(import_module, "engine.tutor.tutor"))  # While the learner reads.

    async def import_first(app: App[Any], sitting: Sitting) -> bool:
        return await _import_course(launch, app, sitting) or await resume(launch, app, sitting)

    entries: list[Entry[Errand]] = [
        *_course_entries(launch, outlines, ""),
        Entry(import_first, "Import a deck…", letter="i"),
    ]
    return await _choose(app, sitting, "Welcome to hablo", _WELCOME, entries)


async def switch_course(app: App[Any], sitting: Sitting) -> bool:
    from tui.start.profiles import switch_profile

    launch, outlines = sitting.launch, await sitting.background.run(_list_courses)
    errands: list[Entry[Errand]] = [
        Entry(partial(_import_course, launch), "Import a deck…", letter="i"),
        Entry(_remove_imported, "Remove an imported course…", letter="r"),
        Entry(switch_profile, "Switch profile…", launch.profile.name, "p"),
    ]
    courses = _course_entries(launch, outlines, sitting.settings.course)
    return await _choose(app, sitting, "Courses", None, [*courses, *errands])


async def open_course(launch: Launch, course: str, app: App[Any], sitting: Sitting) -> bool:
    """A course without answers begins from zero or with a placement."""
    course = folded(course)
    await sitting.switch(replace(launch, course=None), course)
    title, answers = await sitting.read(lambda tutor: (tutor.course.outline.title, tutor.memory.answers))
    if not answers:
        entries = [
            Entry(False, "Start from zero", "every word is taught first"),
            Entry(True, "Find my level", "at most 15 questions"),
        ]
        intro = text("Where would you like to begin?", "bold")
        places = await app.push_screen_wait(Menu(title, numbered(entries), intro))
        others = tuple(each for each in sitting.settings.placed if each != course)
        await sitting.adjust(replace(sitting.settings, placed=(*others, course) if places else others))
    return True


async def _import_course(launch: Launch, app: App[Any], sitting: Sitting) -> bool:
    from tui.importing.dialogs import import_course

    course = await import_course(app, sitting, launch.profile)
    return course is not None and await open_course(launch, course, app, sitting)


async def _remove_imported(app: App[Any], sitting: Sitting) -> bool:
    from tui.importing.dialogs import remove_imported

    await remove_imported(app, sitting)
    return False


async def _choose(
    app: App[Any], sitting: Sitting, title: str, intro: Content | None, entries: list[Entry[Errand]]
) -> bool:
    errand = await app.push_screen_wait(Menu(title, entries, intro))
    return errand is not None and await errand(app, sitting)


def _course_entries(launch: Launch, outlines: "list[Outline]", current: str) -> list[Entry[Errand]]:
    def entry(outline: "Outline") -> Entry[Errand]:
        details = ("current" * (outline.id == current), counted(len(outline.units), "unit") * (len(outline.units) > 1))
        return Entry(partial(open_course, launch, outline.id), outline.title, " · ".join(filter(None, details)))

    # Those that are taught in English come first, as the app is in English.
    return numbered([entry(outline) for outline in sorted(outlines, key=lambda each: each.prompt_language != "en")])


def _list_courses() -> "list[Outline]":
    from engine.course.catalog import list_courses

    return list_courses()
