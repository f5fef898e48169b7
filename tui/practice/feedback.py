"""Draws the marks. Each one is also put in words, so that none rests on colour."""

from collections.abc import Sequence
from itertools import groupby

from rich.highlighter import Highlighter
from rich.text import Text
from textual.content import Content
from textual.theme import Theme

from engine.grading.grade import Grade, Mark, MarkedWord, Verdict
from engine.history.answer import Answer, Status
from engine.language.text import word_spans
from tui.practice.asking import draw_meaning
from tui.shell.text import MUTED, flowed, hanging, lines, paragraphs, text
from tui.words import VERDICTS, correction

_SIGNS = {Verdict.CORRECT: "✓", Verdict.ALMOST: "≈", Verdict.WRONG: "✗"}
_SLIPS = {Mark.ACCENT: "mind the accent", Mark.TYPO: "mind the spelling"}
_RUNS = {Mark.MISSING: "are missing", Mark.EXTRA: "do not belong"}


def verdict_of(answer: Answer) -> str:
    if answer.status is Status.CLAIMED:
        return "✓ Accepted, now and from now on"
    return f"{_SIGNS[answer.grade.verdict]} {VERDICTS[answer.grade.verdict]}" if answer.typed else "The answer"


def draw_feedback(grade: Grade, attempted: bool, model_answer: str, language: str, width: int) -> Content:
    """All that goes below the field once it is answered."""
    # Where the note names the right form, the meaning was not the trouble.
    missed = [marked.word for marked in grade.words if marked.mark.is_mistake and not _is_named(marked)]
    missed = [word for word in missed if word.meaning and word.pos != "PROPN"]
    meanings = flowed(map(draw_meaning, {word.form: word for word in missed}.values()), width, "    ")
    if not attempted:
        return paragraphs(text(grade.answer, "bold"), meanings)
    if grade.verdict is Verdict.CORRECT:
        also = text("Also: ", MUTED) + text(model_answer) if grade.answer != model_answer else None
        return lines(text(grade.answer, "bold $success"), also)
    return paragraphs(_draw_answer(grade, language), lines(*_draw_corrections(grade, width)), meanings)


class Marks(Highlighter):
    """Marks the words in the field that were not right."""

    def __init__(self, grade: Grade, language: str, theme: Theme) -> None:
        self._words, self._language, self._theme = grade.words, language, theme

    def highlight(self, text: Text) -> None:
        spans = _locate(text.plain, [marked.typed for marked in self._words], self._language)
        for marked, (start, end) in zip(self._words, spans, strict=True):
            if marked.mark in (Mark.WRONG, Mark.EXTRA):
                text.stylize(f"strike {self._theme.error}", start, end)
            elif marked.mark is not Mark.RIGHT:
                text.stylize(f"underline {self._theme.warning}", start, end)


def _draw_answer(grade: Grade, language: str) -> Content:
    answer = text(grade.answer, "bold")
    spans = _locate(answer.plain, [marked.word.text for marked in grade.words], language)
    for marked, (start, end) in zip(grade.words, spans, strict=True):
        if marked.mark is not Mark.RIGHT and end:
            answer = answer.stylize("underline $success", start, end)
    return answer


def _draw_corrections(grade: Grade, width: int) -> list[Content]:
    """A run of missing words takes one line, and so does a run of extra ones."""
    rows = []
    for mark, group in groupby((marked for marked in grade.words if correction(marked)), lambda marked: marked.mark):
        sign, run = text("✗ ", "$error") if mark.is_mistake else text("≈ ", "$warning"), list(group)
        if len(run) > 1 and mark in _RUNS:
            words = ", ".join(f'"{marked.word.text or marked.typed}"' for marked in run)
            rows.append(hanging(sign, text(f"{words} {_RUNS[mark]}"), width))
        else:
            rows += [_draw_correction(sign, marked, width) for marked in run]
    return rows


def _draw_correction(sign: Content, marked: MarkedWord, width: int) -> Content:
    if marked.mark not in (Mark.WRONG, *_SLIPS):
        return hanging(sign, text(correction(marked)), width)
    change = text(f"{marked.typed} → ") + text(marked.word.text, "bold")
    note = text(_SLIPS.get(marked.mark, marked.note), MUTED)
    if change.cell_length > width // 2:
        return hanging(sign, lines(change, note), width)
    return hanging(sign + change + "   ", note, width)


def _is_named(marked: MarkedWord) -> bool:
    return marked.note.endswith(f" {marked.word.form}")


def _locate(sentence: str, words: Sequence[str], language: str) -> list[tuple[int, int]]:
    """Where each word stands, taking twins from left to right. One that is not there gets an empty span."""
    spans: dict[str, list[tuple[int, int]]] = {}
    straight = sentence.replace("’", "'")
    for start, end in reversed(word_spans(straight, language)):
        spans.setdefault(straight[start:end].lower(), []).append((start, end))
    return [found.pop() if (found := spans.get(word.lower())) else (0, 0) for word in words]
