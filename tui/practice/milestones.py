"""The two moments at which practice pauses: the end of a placement, and the daily goal."""

from functools import partial
from typing import Any

from textual.app import App
from textual.content import Content

from engine.tutor.report import DayReview, review_day
from tui.practice.asking import draw_meaning
from tui.practice.sitting import Sitting
from tui.shell.dialogs import Reading
from tui.shell.drawing import Fitted
from tui.shell.figures import draw_figures
from tui.shell.text import MUTED, flowed, lines, meter, paragraphs, text
from tui.words import counted, minutes_in

_MOST_MISSED = 6
_BEGINNER = 0.05


async def show_placement(app: App[Any], sitting: Sitting) -> None:
    share = await sitting.read(lambda tutor: tutor.memory.knowledge(sitting.clock()))
    outlook = (
        "You will start from the beginning, and every new word is shown before it is asked for."
        if share < _BEGINNER
        else "Practice starts from there, and the estimate sharpens with every answer."
    )
    body = paragraphs(
        text(f"You know about {share:.0%} of the words that this course's sentences use.", "bold"),
        meter(share, 40),
        text(f"{outlook} F5 makes it easier, and F6 harder."),
    )
    await app.push_screen_wait(Reading("Placement done", body, enter="start"))


async def show_summary(app: App[Any], sitting: Sitting) -> bool:
    """Returns whether the learner wants to stop."""
    review = await sitting.read(lambda tutor: review_day(tutor, sitting.clock()))
    summary = Reading("✓ Today's goal is done", Fitted(partial(_draw_review, review)), "keep going", "stop for today")
    return not await app.push_screen_wait(summary)


def _draw_review(review: DayReview, width: int) -> Content:
    standing = review.standing
    figures = [
        (f"{standing.passed} of {standing.asked}", "right"),
        (f"{minutes_in(standing.seconds)} min", "of practice"),
        (f"{standing.words_known:,} ({review.gained:+,})", "words known"),
        (counted(standing.streak, "day"), "in a row"),
    ]
    missed = flowed(map(draw_meaning, review.missed[:_MOST_MISSED]), width, "    ")
    return paragraphs(draw_figures(figures, width), missed and lines(text("Worth another look", MUTED), missed))
