"""Imports a deck as a course."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from engine.clock import Moment
from engine.course.catalog import imported_path, save_course
from engine.course.course import Course, Outline
from engine.errors import HabloError
from engine.folders import file_name
from engine.history.answer import Answer
from engine.history.profile import Profile
from engine.importing.anki import is_package, read_package
from engine.importing.building import make_exercises
from engine.importing.cards import make_cards
from engine.importing.deck import Deck, Skip
from engine.importing.files import check_file, read_texts
from engine.importing.languages import name_of, parse_language
from engine.importing.ordering import arrange
from engine.importing.progress import Progress, Stage, report
from engine.importing.reviews import answers_from
from engine.importing.sources import course_from_source, is_source
from engine.importing.tables import read_table


@dataclass(frozen=True, slots=True)
class Request:
    path: Path
    name: str
    language: str  # A code or a name.
    answer_column: int | None = None  # From 1.
    encoding: str | None = None


@dataclass(slots=True)
class Imported:
    course: Course
    notes: int  # All that the deck holds, the skipped ones too.
    skipped: Counter[Skip] = field(default_factory=Counter)
    reviews: Sequence[Answer] = ()
    header: Sequence[str] = ()
    new_reviews: int = 0
    is_update: bool = False


def import_deck(request: Request, profile: Profile, now: Moment, progress: Progress = lambda *_: None) -> Imported:
    """Nothing is stored until the whole course has been made. A course of the same name is replaced."""
    course_id, language = file_name(request.name, "course"), parse_language(request.language)
    is_update = imported_path(course_id).exists()
    check_file(request.path)
    report(Stage.READING, progress)
    imported = _read(replace(request, name=course_id, language=language), now, progress)
    if not len(imported.course.units):
        raise _nothing_to_learn(request.path, imported.skipped)
    report(Stage.SAVING, progress)

    if imported.reviews:
        # Closing takes a backup, which is slow and can fail, so it waits until the course is in place.
        with profile.open_history() as history:

            def merge_reviews() -> None:
                imported.new_reviews = history.merge(imported.reviews)

            save_course(imported.course, along_with=merge_reviews)
    else:
        save_course(imported.course)
    return replace(imported, is_update=is_update)


def _read(request: Request, now: Moment, progress: Progress) -> Imported:
    if is_package(request.path):
        return _from_deck(read_package(request.path), request, now, progress)
    texts = read_texts(request.path, request.encoding)
    if is_source(texts):
        course = course_from_source(texts, request.name, request.language)
        return Imported(course, len(course.units))
    if len(texts) > 1:
        raise HabloError(f"{request.path.name} holds {len(texts)} decks, such as {min(texts)!r}; import one at a time.")
    return _from_deck(read_table(*texts.popitem(), request.language, progress), request, now, progress)


def _from_deck(deck: Deck, request: Request, now: Moment, progress: Progress) -> Imported:
    course_id, language = request.name, request.language
    made = make_cards(deck, language, request.answer_column, progress)
    exercises = make_exercises(made.cards, language, made.prompt_language, progress)
    reviews = list(answers_from(made.cards, exercises, course_id, now))
    exercises, units = arrange(exercises, [card.unit for card in made.cards])
    title = name_of(language) if course_id == language else f"{name_of(language)}: {course_id}"
    outline = Outline(course_id, title, language, made.prompt_language, units, attribution=deck.attribution)
    return Imported(Course.of(outline, exercises), deck.size, made.skipped, reviews, deck.header)


def _nothing_to_learn(path: Path, skipped: Counter[Skip]) -> HabloError:
    reasons = ", ".join(f"{reason}: {count:,}" for reason, count in skipped.most_common())
    fault = f"makes no exercises ({reasons})" if skipped else "has no notes"
    return HabloError(f"{path.name} {fault}; choose a deck that has a prompt and an answer in each.")
