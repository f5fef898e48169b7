"""What a learner can ask about a question: its words, its grammar, and why it was chosen."""

from functools import partial
from typing import TYPE_CHECKING, Any

from textual.app import App
from textual.content import Content

from engine.course.exercise import Word
from engine.errors import HabloError
from engine.language.names import describe
from engine.tracing.observation import Format, Help
from engine.tutor.question import Question
from tui.practice.asking import draw_meaning
from tui.practice.sitting import Sitting
from tui.practice.turn import Turn
from tui.shell.dialogs import Entry, Menu, Reading, numbered
from tui.shell.drawing import Fitted
from tui.shell.text import MUTED, cell, hanging, lines, meter, paragraphs, spread, text

if TYPE_CHECKING:
    from engine.scheduling.choice import WordReason
    from engine.tutor.reasons import Reasons


async def look_up(app: App[Any], turn: Turn) -> Question:
    """Returns the question, with the word that was asked for in view."""
    question = turn.question
    if not turn.is_open or question.format is Format.STUDY:
        words = [marked.word for marked in turn.answer.marked.words if marked.word.text] if turn.answer else None
        await app.push_screen_wait(Reading("Words", Fitted(partial(_draw_words, words or list(question.words)))))
        return question
    entries = [
        Entry(n, f"word {n + 1}" if turn.is_heard else word.meaning or f"word {n + 1}", word.text * (aid is Help.SHOWN))
        for n, (word, aid) in enumerate(zip(question.words, question.help, strict=True))
    ]
    line = question.line and text(question.line.text, "$secondary") + text(f"  {question.line.translation}", MUTED)
    intro = paragraphs(line, text("Which word do you need?"))
    position = await app.push_screen_wait(Menu("Look up a word", numbered(entries), intro))
    return question if position is None else question.showing(position)


async def show_note(app: App[Any], sitting: Sitting, turn: Turn) -> None:
    note = await sitting.read(lambda tutor: tutor.note_for(turn.question))
    if note is None:
        raise HabloError("This sentence has no grammar note.")
    await app.push_screen_wait(Reading(note.point, paragraphs(*map(text, note.text.splitlines()))))


async def show_reasons(app: App[Any], sitting: Sitting, turn: Turn) -> None:
    reasons = await sitting.why(turn.question)
    await app.push_screen_wait(Reading("Why this sentence?", Fitted(partial(_draw_reasons, reasons, turn))))


def _draw_words(words: list[Word], width: int) -> Content:
    return lines(*(hanging(draw_meaning(word) + "  ", text(describe(word), "italic"), width) for word in words))


def _draw_reasons(reasons: "Reasons", turn: Turn, width: int) -> Content:
    """The words would give the answer away, and the candidates the meaning of what is heard."""
    summary = text(reasons.summary)
    header = text(f"{'Word':<16}{'Known':<17}{'Miss':>4}  Teaches", MUTED)
    words = lines(header, *map(_draw_reason, reasons.words))
    rivals = lines(
        spread(text("Best candidates", MUTED), text("New  Miss  Q-value", MUTED), width),
        *(
            spread(text(prompt), text(f"{each.new_words:>3}  {each.error:>4.0%}  {each.value:>7.3f}"), width)
            for prompt, each in reasons.candidates
        ),
    )
    later = text("Ask again after you answer, for the numbers behind each word.", MUTED)
    return (
        paragraphs(summary, None if turn.hides_prompt else rivals, later)
        if turn.is_open
        else paragraphs(summary, words, rivals)
    )


def _draw_reason(word: "WordReason") -> Content:
    numbers = text(f" {word.known:>4.0%}  {word.mistake:>4.0%}  {word.credit:>7.0%}")
    remark = text("  new" if word.new else "  missed" if word.last_missed else "", MUTED)
    return cell(text(word.text, "bold"), 15) + " " + meter(word.known, 10) + numbers + remark
