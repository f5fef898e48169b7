"""Builds a shipped course and its language's lexicon from the sources."""

from dataclasses import dataclass, replace
from pathlib import Path

from engine.course import catalog
from engine.course.assembly import assemble, find_mistakes
from engine.course.course import Course
from engine.course.source import Mistake, Source, read_source
from engine.course.storage import write_course
from engine.errors import HabloError
from engine.language import lexicon as lexicons
from engine.language.entry import Entry
from engine.language.lexicon import Lexicon
from engine.language.morphology import morphology_of
from engine.language.tables import read_exceptions
from export.courses.checks import check_meanings, check_units, check_words
from export.courses.dependencies import correct_dependencies
from export.courses.parse_file import read_parses, update_parses
from export.courses.reversal import reverse

SOURCES = Path(__file__).parents[1] / "sources"
PARSES = "parses.tsv"


@dataclass(frozen=True)
class Build:
    course: Course
    lexicon: Lexicon
    mistakes: list[Mistake]

    def ship(self) -> None:
        write_course(self.course, catalog.SHIPPED / f"{self.course.outline.id}{catalog.SUFFIX}")
        draft = lexicons.SHIPPED / f"{self.lexicon.language}.draft"
        draft.write_text(self.lexicon.dump(), encoding="utf-8", newline="\n")
        draft.replace(draft.with_suffix(".lexicon"))


def course_ids() -> list[str]:
    return sorted(folder.name for folder in SOURCES.iterdir() if folder.is_dir())


def build(folder: Path, reparse: bool = False) -> Build:
    """Build the course in a folder. With `reparse`, sentences that have no parse yet get one from spaCy."""
    source = _read(folder)
    if "language" not in source.header:
        raise HabloError(f"The sources in {folder} name no language; add a line such as `language: es`.")
    lexicon = _lexicon(source)
    original = _read(folder.with_name(source.header["reverses"])) if "reverses" in source.header else None
    if reparse:
        sides = [s.prompt for s in original.sentences] if original else [s.answer for s in source.sentences]
        update_parses(folder / PARSES, (side.text for side in sides), lexicon)
    parses = read_parses(folder / PARSES)
    if original:
        source = reverse(source, original, lexicon, parses)
    course = _with_dependencies(assemble(folder.name, source, lexicon, parses))
    mistakes = [
        *find_mistakes(source, lexicon.language),
        *check_words(source, lexicon),
        *check_meanings(source, course, lexicon),
        *check_units(source, course),
    ]
    return Build(course, lexicon, sorted(set(mistakes)))


def _read(folder: Path) -> Source:
    paths = sorted(folder.glob("*.txt"))
    return read_source((f"{folder.name}/{path.name}", path.read_text(encoding="utf-8-sig")) for path in paths)


def _lexicon(source: Source) -> Lexicon:
    """The declared words, and every verb in the language's table whether declared or not."""
    language = source.header["language"]
    entries = list(filter(morphology_of(language).can_inflect, source.entries.values()))
    declared = {(entry.lemma, entry.pos): entry for entry in reversed(entries)}
    verbs = [Entry(verb, "verb") for verb in read_exceptions(language, "verbs") if (verb, "VERB") not in declared]
    return Lexicon(language).extended([*(e for e in entries if declared[e.lemma, e.pos] is e), *verbs])


def _with_dependencies(course: Course) -> Course:
    language = course.outline.language
    exercises = [replace(e, words=correct_dependencies(e.words, e.answer, language)) for e in course.exercises]
    return Course.of(course.outline, exercises)
