"""The report on an import, for the command and the app."""

from textwrap import shorten

from engine.importing.importer import Imported
from engine.importing.languages import name_of
from tui.words import counted

_SAMPLES = 3
_LONGEST_LINE = 150


def summarise(imported: Imported) -> list[str]:
    course, skipped = imported.course, imported.skipped.total()
    outline, count = course.outline, len(course.units)
    lines = [
        f"{'Updated' if imported.is_update else 'Imported'} {outline.id}: {counted(count, 'exercise')} "
        f"in {counted(len(outline.units), 'unit')}, "
        f"from {name_of(outline.prompt_language)} into {name_of(outline.language)}.",
        f"{counted(imported.notes, 'note')} read: {imported.notes - skipped:,} imported, {skipped:,} skipped.",
        *(f"  {number:,} skipped: {reason}" for reason, number in imported.skipped.most_common()),
    ]
    if imported.header:
        lines.append(shorten(f"The header is: {', '.join(imported.header)}.", _LONGEST_LINE, placeholder=" ..."))
    if count < imported.notes - skipped:
        lines.append("Notes that share a prompt make one exercise, which accepts all their answers.")
    if imported.reviews:
        lines.append(f"{counted(imported.new_reviews, 'new review')} from Anki added to your history.")
    if outline.attribution:
        lines.append(shorten(outline.attribution, _LONGEST_LINE, placeholder=" ..."))
    samples = [course.exercises[number] for number in sorted({count * n // _SAMPLES for n in range(_SAMPLES)})]
    return [*lines, "", "For example:", *(f"  {exercise.prompt} = {exercise.answer}" for exercise in samples)]
