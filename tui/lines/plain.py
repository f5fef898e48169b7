"""`hablo --plain`: chooses a course, then holds one dialogue after another."""

from contextlib import suppress
from dataclasses import replace
from importlib import import_module

import click

from engine.course.catalog import course_ids, list_courses
from engine.folders import folded
from tui.launch import Launch
from tui.lines.dialogue import Dialogue


def run(launch: Launch) -> None:
    with suppress(ImportError):
        import_module("readline")  # Without it, an arrow key types its escape code into the answer.
    with suppress(EOFError):
        course = launch.course_id()
        if not launch.course and course not in course_ids():  # A first start, or the last course is gone.
            course = _choose_course()
        while True:
            _practise(launch, course)
            course = _choose_course()


def _practise(launch: Launch, course: str) -> None:
    with launch.open_tutor(course) as tutor:
        settings = replace(tutor.settings, course=course)
        dialogue = Dialogue(tutor, launch.profile)
        dialogue.keep_settings(settings)
        click.echo(f"{tutor.course.outline.title}. Type your answers, or :help for the commands.")
        if not tutor.memory.answers and course not in settings.placed:
            click.echo("If you already know some of the language, type :place for a short placement.")
        dialogue.run()


def _choose_course() -> str:
    outlines = list_courses()
    click.echo("\n".join(f"{outline.id}: {outline.title}" for outline in outlines))
    while True:
        choice = folded(input("Which course? ").strip())
        if choice in {outline.id for outline in outlines}:
            return choice
        click.echo(f"Type one of {', '.join(outline.id for outline in outlines)}.")
